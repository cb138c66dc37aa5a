// The grammar of JSON (RFC 8259).
import P from "parser.mc";
import Value from "value.mc";

let space = P.while(fn(c) => c == ' ' || c == '\n' || c == '\r' || c == '\t');

fn symbol(text: Text): P.Parser(Text) = P.literal(text) |> P.before(space);

fn anyOf(texts: List(Text)): P.Parser(Text) = P.oneOf(Text.join(" or ", texts), map(P.literal, texts));

let number: P.Parser(Text) = {
  let digits = P.while1("a digit", Char.isDigit);
  let whole = P.oneOf("a digit", [P.literal("0"), digits]) |> P.after(P.optional("", P.literal("-")));
  let fraction = digits |> P.after(P.literal("."));
  let exponent = digits |> P.after(P.optional("", anyOf(["+", "-"]))) |> P.after(anyOf(["e", "E"]));
  P.matched(whole |> P.before(P.optional("", fraction)) |> P.before(P.optional("", exponent)))
};

// Joins the surrogate pairs of UTF-16. Half a pair becomes U+FFFD.
fn fromUtf16(units: List(Int)): List(Char) = match units {
  [] => [],
  [high, low, ..rest] if high >> 10 == 0x36 && low >> 10 == 0x37 =>
    [Char.of(0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff)), ..fromUtf16(rest)],
  [unit, ..rest] => [Char.of(unit), ..fromUtf16(rest)],
};

let string: P.Parser(Text) = {
  let digit = P.token("a hexadecimal digit", Char.digit(16));
  let byte = P.both(fn(high, low) => high << 4 | low, digit, digit);
  let numbered = P.both(fn(high, low) => high << 8 | low, byte, byte) |> P.after(P.literal("u"));
  let names = zip(Text.chars("\"\\/bfnrt"), Text.chars("\"\\/\u{8}\u{c}\n\r\t") |> map(Char.code));
  let named = P.token("an escape", fn(c) => List.lookup(c, names));
  let escape = P.oneOf("an escape", [numbered, named]) |> P.after(P.literal("\\"));
  let escapes = P.both(fn(first, rest) => Text.of(fromUtf16([first, ..rest])), escape, P.many(escape));
  let plain = P.while1("a character", fn(c) => c >= ' ' && c != '"' && c != '\\');
  P.many(P.oneOf("a character", [plain, escapes]))
    |> P.map(Text.join(""))
    |> P.after(P.literal("\""))
    |> P.before(symbol("\""))
};

fn enclosed(open: Text, close: Text, item: P.Parser(a)): P.Parser(List(a)) =
  P.separatedBy(symbol(","), item) |> P.after(symbol(open)) |> P.before(P.oneOf("',' or '${close}'", [symbol(close)]));

let document: P.Parser(Value.Json) = P.after(space, P.recursive(fn(value) => P.oneOf("a value", [
  string |> P.map(Value.String),
  number |> P.before(space) |> P.map(Value.Number),
  enclosed("{", "}", P.both(fn(key, x) => (key, x), string |> P.before(symbol(":")), value)) |> P.map(Value.Object),
  enclosed("[", "]", value) |> P.map(Value.Array),
  symbol("true") |> P.map(const(Value.Boolean(true))),
  symbol("false") |> P.map(const(Value.Boolean(false))),
  symbol("null") |> P.map(const(Value.Null)),
])));

fn describe(input: Text, failure: P.Failure): Text = {
  let advance = fn((line, column), c) => if c == '\n' then (line + 1, 1) else (line, column + 1);
  let (line, column) = Text.between(0, failure.offset, input) |> Text.fold(advance, (1, 1));
  "${line}:${column}: expected ${failure.expected}"
};

// The value, or `LINE:COLUMN: expected ...`.
pub fn parse(input: Text): Result(Value.Json, Text) = P.run(document, input) |> Result.mapError(describe(input));
