// Unicode scalar values. Letters and cases follow the Unicode version of the Go release that builds
// the program.

// The code point.
pub extern fn code(c: Char): Int = "%charCode";

// The character at that code point, or U+FFFD if there is none.
pub extern fn of(code: Int): Char = "%charOf";

// The text of that one character.
pub extern fn toText(c: Char): Text = "%charText";

// Whether it is one of `0` to `9`.
pub fn isDigit(c: Char): Bool = c >= '0' && c <= '9';

// Whether it is a Unicode letter.
pub extern fn isAlpha(c: Char): Bool = "%charIsAlpha";

// Whether it is ASCII white space: a space, tab, line feed, vertical tab, form feed or carriage
// return.
pub fn isSpace(c: Char): Bool = c == ' ' || (c >= '\t' && c <= '\r');

// Whether `toLower` changes it.
pub fn isUpper(c: Char): Bool = toLower(c) != c;

// Whether `toUpper` changes it.
pub fn isLower(c: Char): Bool = toUpper(c) != c;

// Its lower case, by Unicode's one-to-one mapping.
pub extern fn toLower(c: Char): Char = "%charToLower";

// Its upper case, by Unicode's one-to-one mapping.
pub extern fn toUpper(c: Char): Char = "%charToUpper";

// Its value as a digit in a base up to 36: `digit(16, 'f')` is `Some(15)`.
pub fn digit(base: Int, c: Char): Option(Int) = {
  let value =
    if isDigit(c) then code(c) - code('0')
    else if c >= 'a' && c <= 'z' then code(c) - code('a') + 10
    else if c >= 'A' && c <= 'Z' then code(c) - code('A') + 10
    else base;
  if value < base then Some(value) else None
};
