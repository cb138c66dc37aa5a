// IEEE 754 doubles. Angles are in radians. `pow`, `exp`, `log` and the trigonometric functions are
// Go's: their last digits may vary with the machine, and the error of `pow` grows with the
// exponent. The rest are the same everywhere.

// Half a turn.
pub let pi: Float = 3.141592653589793;

// The base of `log`.
pub let e: Float = 2.718281828459045;

// Above every other Float.
pub let infinity: Float = 1.0 / 0.0;

// Not a number.
pub let nan: Float = 0.0 / 0.0;

// Reads a decimal numeral (`1`, `-2.5`, `1e-7`), `NaN`, `Inf` or `-Inf`. A numeral out of range is
// infinite.
pub fn parse(text: Text): Option(Float) = match text {
  "NaN" => Some(nan),
  "Inf" | "+Inf" => Some(infinity),
  "-Inf" => Some(-infinity),
  _ => {
    let x = parseNumeral(text);
    if isNaN(x) then None else Some(x)
  },
};

extern fn parseNumeral(text: Text): Float = "%floatParse";

// Rounds toward zero, to the nearest Int that there is. NaN gives 0.
pub extern fn toInt(x: Float): Int = "%floatToInt";

// The shortest numeral that reads back as `x`, as `show` gives it.
pub extern fn toText(x: Float): Text = "%floatText";

// With that many digits after the point, ties to even: `fixed(2, 3.14159)` is `3.14`.
pub extern fn fixed(digits: Int, x: Float): Text = "%floatFixed";

// Whether it is NaN.
pub fn isNaN(x: Float): Bool = x != x;

// Whether it is neither infinite nor NaN.
pub fn isFinite(x: Float): Bool = x - x == 0.0;

// The absolute value.
pub extern fn abs(x: Float): Float = "%floatAbs";

// Rounds down to a whole number.
pub extern fn floor(x: Float): Float = "%floatFloor";

// Rounds up to a whole number.
pub fn ceil(x: Float): Float = -floor(-x);

// Rounds toward zero to a whole number.
pub fn truncate(x: Float): Float = if x < 0.0 then ceil(x) else floor(x);

// The nearest whole number, halves away from zero.
pub extern fn round(x: Float): Float = "%floatRound";

// The square root.
pub extern fn sqrt(x: Float): Float = "%floatSqrt";

// `base` to that power.
pub extern fn pow(base: Float, exponent: Float): Float = "%floatPow";

// `e` to that power.
pub extern fn exp(x: Float): Float = "%floatExp";

// The natural logarithm.
pub extern fn log(x: Float): Float = "%floatLog";

// The sine.
pub extern fn sin(x: Float): Float = "%floatSin";

// The cosine.
pub extern fn cos(x: Float): Float = "%floatCos";

// The tangent.
pub extern fn tan(x: Float): Float = "%floatTan";

// The angle whose sine is `x`.
pub fn asin(x: Float): Float = atan2(x, sqrt((1.0 - x) * (1.0 + x)));

// The angle whose cosine is `x`.
pub fn acos(x: Float): Float = atan2(sqrt((1.0 - x) * (1.0 + x)), x);

// The angle whose tangent is `x`.
pub fn atan(x: Float): Float = atan2(x, 1.0);

// The angle of the point (x, y), from `-pi` to `pi`.
pub extern fn atan2(y: Float, x: Float): Float = "%floatAtan2";

// The total, added from the left.
pub fn sum(xs: List(Float)): Float = fold(fn(total, x) => total + x, 0.0, xs);
