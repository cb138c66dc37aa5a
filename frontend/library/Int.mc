// Signed 64-bit integers. Arithmetic wraps.

// The least Int, -2^63.
pub let least: Int = -9223372036854775808;

// The greatest Int, 2^63 - 1.
pub let greatest: Int = 9223372036854775807;

// Reads an optional sign and decimal digits, and nothing else. A number that does not fit is
// `None`.
pub fn parse(text: Text): Option(Int) = parseIn(10, text);

// Like `parse`, in a base from 2 to 36 and without a prefix: `parseIn(16, "ff")` is `Some(255)`.
pub fn parseIn(base: Int, text: Text): Option(Int) = {
  let negative = peek(text, 0) == Char.code('-');
  let start = if negative || peek(text, 0) == Char.code('+') then 1 else 0;
  let limit = if negative then least else -greatest;
  // The number is gathered below zero, where there is room for one more. Only a large one needs the division.
  fn from(offset: Int, below: Int): Option(Int) =
    if offset >= Text.size(text) then Some(if negative then below else -below)
    else match Char.digit(base, Char.of(peek(text, offset))) {
      Some(digit) if below > least >> 6 || below >= (limit + digit) / base =>
        from(offset + 1, below * base - digit),
      _ => None,
    };
  if base < 2 || base > 36 || start == Text.size(text) then None else from(start, 0)
};

extern fn peek(t: Text, offset: Int): Int = "%textPeek";

// The nearest Float.
pub extern fn toFloat(n: Int): Float = "%intToFloat";

// In decimal.
pub extern fn toText(n: Int): Text = "%intText";

// The 64-bit pattern in hexadecimal, without leading zeros: `ff`. `Text.padLeft` gives it a width.
pub fn hex(n: Int): Text = digits(4, n);

// The 64-bit pattern in binary, without leading zeros.
pub fn binary(n: Int): Text = digits(1, n);

fn digits(bitsEach: Int, n: Int): Text = {
  let low = n & ((1 << bitsEach) - 1);
  let digit = Text.between(low, low + 1, "0123456789abcdef");
  let high = shiftRightUnsigned(bitsEach, n);
  if high == 0 then digit else digits(bitsEach, high) ++ digit
};

// `n >> count`, but filling with zeros.
pub fn shiftRightUnsigned(count: Int, n: Int): Int =
  if count == 0 then n else (n >> count) & (0x7fffffffffffffff >> (count - 1));

// The remainder that has the divisor's sign: `mod(-1, 5)` is 4, where `-1 % 5` is -1.
pub fn mod(n: Int, divisor: Int): Int = {
  let remainder = n % divisor;
  if remainder != 0 && remainder ^ divisor < 0 then remainder + divisor else remainder
};

// `base` to that power, wrapping. A negative exponent acts as 0.
pub fn pow(base: Int, exponent: Int): Int =
  if exponent <= 0 then 1
  else (if exponent & 1 == 1 then base else 1) * pow(base * base, exponent >> 1);

// The greatest common divisor.
pub fn gcd(m: Int, n: Int): Int = if n == 0 then abs(m) else gcd(n, m % n);

// The nearest to `n` from `lo` to `hi`, both included.
pub fn clamp(lo: Int, hi: Int, n: Int): Int = if n < lo then lo else if n > hi then hi else n;
