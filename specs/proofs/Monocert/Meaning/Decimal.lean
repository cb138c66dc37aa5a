import Monocert.Syntax
/-!
# Floats to and from decimal

Everything is done on exact fractions, so that nothing here shares an algorithm with Go.
-/
namespace Monocert.Decimal

/-- A numerator and a denominator. -/
abbrev Fraction := Nat × Nat

def scale (fraction : Fraction) (base : Nat) (power : Int) : Fraction :=
  (fraction.1 * base ^ power.toNat, fraction.2 * base ^ (-power).toNat)

/-- The nearest whole number, ties to even. -/
def round (fraction : Fraction) : Nat :=
  let whole := fraction.1 / fraction.2
  let twiceRest := 2 * (fraction.1 % fraction.2)
  if twiceRest > fraction.2 || (twiceRest == fraction.2 && whole % 2 == 1) then whole + 1 else whole

/-- The size of a finite Float. -/
def exact (value : Float) : Fraction :=
  let bits := value.abs.toBits.toNat
  let exponent : Nat := bits / 2 ^ 52
  let mantissa : Nat := bits % 2 ^ 52
  if exponent == 0 then scale (mantissa, 1) 2 (-1074)
  else scale (mantissa + 2 ^ 52, 1) 2 (exponent - 1075 : Int)

def nearest (fraction : Fraction) : Float :=
  let guess : Int := fraction.1.log2 - fraction.2.log2
  let scaled := scale fraction 2 (-guess)
  let exponent := max (if scaled.1 < scaled.2 then guess - 1 else guess) (-1022)
  let bits := (exponent + 1022).toNat * 2 ^ 52 + round (scale fraction 2 (52 - exponent))
  if fraction.1 == 0 then 0 else Float.ofBits (min bits (2047 * 2 ^ 52)).toUInt64

def sign (value : Float) : String := if value.toBits >>> 63 == 1 then "-" else ""

/-- `digits` with a point before its last `places`. -/
def pointed (digits places : Nat) : String :=
  let written := (toString digits).toList.leftpad (places + 1) '0'
  let (whole, part) := written.splitAt (written.length - places)
  String.ofList (if places == 0 then whole else whole ++ '.' :: part)

def fixed (places : Nat) (value : Float) : String :=
  if value.isNaN then "NaN"
  else if value.isInf then sign value ++ "Inf"
  else sign value ++ pointed (round (scale (exact value) 10 places)) places

/-- The fewest digits that identify a positive Float, and the power of ten of the last. -/
def shortest (value : Float) : Nat × Int :=
  let size := exact value
  let top : Int := (toString size.1).length - (toString size.2).length + 1
  let candidates := (List.range 20).flatMap fun (count : Nat) =>
    let scaled := scale size 10 (count - top)
    [round scaled, scaled.1 / scaled.2 + 1].map (·, top - count)
  (candidates.find? fun (digits, power) => nearest (scale (digits, 1) 10 power) == value).getD (0, 0)

def «show» (value : Float) : String :=
  if !value.isFinite || value == 0 then fixed 1 value
  else
    let (digits, power) := shortest value.abs
    let places := (toString digits).length - 1
    sign value ++
      if value.abs ≥ 1e16 || value.abs < 1e-4 then s!"{pointed digits places}e{power + places}"
      else if power ≥ 0 then pointed (digits * 10 ^ (power.toNat + 1)) 1
      else pointed digits (-power).toNat

end Monocert.Decimal
