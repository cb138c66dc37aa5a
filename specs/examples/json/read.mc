// The grammar of JSON (RFC 8259).
import P (Parser) from "parser.mc";
import Value (Json) from "value.mc";

let space = P.charsWhile(fn(c) => c == ' ' || c == '\n' || c == '\r' || c == '\t');

fn symbol(text: Text): Parser(Text) = P.literal(text) |> P.before(space);

fn anyOf(texts: List(Text)): Parser(Text) =
  P.oneOf(Text.join(" or ", texts), map(P.literal, texts));

let number: Parser(Text) = {
  let digits = P.charsWhile1("a digit", Char.isDigit);
  let whole =
    P.oneOf("a digit", [P.literal("0"), digits]) |> P.after(P.optional("", P.literal("-")));
  let fraction = digits |> P.after(P.literal("."));
  let exponent = digits |> P.after(P.optional("", anyOf(["+", "-"]))) |> P.after(anyOf(["e", "E"]));
  P.matched(whole |> P.before(P.optional("", fraction)) |> P.before(P.optional("", exponent)))
};

// Joins the surrogate pairs of UTF-16. Half a pair becomes U+FFFD.
fn fromUtf16(units: List(Int)): List(Char) = match units {
  [] => [],
  [0xd800..=0xdbff as high, 0xdc00..=0xdfff as low, ..rest] =>
    [Char.of(0x10000 + ((high & 0x3ff) << 10 | low & 0x3ff)), ..fromUtf16(rest)],
  [unit, ..rest] => [Char.of(unit), ..fromUtf16(rest)],
};

let string: Parser(Text) = {
  let digit = P.token("a hexadecimal digit", Char.digit(16));
  let byte = P.both(fn(high, low) => high << 4 | low, digit, digit);
  let numbered = P.both(fn(high, low) => high << 8 | low, byte, byte) |> P.after(P.literal("u"));
  let names = zip(Text.chars(`"\/bfnrt`), Text.chars("\"\\/\u{8}\u{c}\n\r\t") |> map(Char.code));
  let named = P.token("an escape", fn(c) => List.lookup(c, names));
  let escape = P.oneOf("an escape", [numbered, named]) |> P.after(P.literal("\\"));
  let escapes =
    P.both(fn(first, rest) => Text.of(fromUtf16([first, ..rest])), escape, P.many(escape));
  let plain = P.charsWhile1("a character", fn(c) => c >= ' ' && c != '"' && c != '\\');
  P.many(P.oneOf("a character", [plain, escapes]))
    |> P.map(Text.join(""))
    |> P.after(P.literal("\""))
    |> P.before(symbol("\""))
};

fn enclosed(open: Text, close: Text, item: Parser(a)): Parser(List(a)) =
  P.separatedBy(symbol(","), item)
    |> P.after(symbol(open))
    |> P.before(P.oneOf("',' or '${close}'", [symbol(close)]));

let document: Parser(Json) = P.after(space, P.recursive(fn(value) => P.oneOf("a value", [
  string |> P.map(String),
  number |> P.before(space) |> P.map(Number),
  enclosed("{", "}", P.both(fn(key, x) => (key, x), string |> P.before(symbol(":")), value))
    |> P.map(Object),
  enclosed("[", "]", value) |> P.map(Array),
  symbol("true") |> P.map(const(Boolean(true))),
  symbol("false") |> P.map(const(Boolean(false))),
  symbol("null") |> P.map(const(Null)),
])));

fn describe(input: Text, failure: P.Failure): Text = {
  var line = 1;
  var column = 1;
  for c in Text.between(0, failure.offset, input) {
    if c == '\n' then line += 1;
    column = if c == '\n' then 1 else column + 1;
  }
  "${line}:${column}: expected ${failure.expected}"
};

// The value, or `LINE:COLUMN: expected ...`.
pub fn parse(input: Text): Result(Json, Text) =
  P.run(document, input) |> Result.mapError(describe(input));
