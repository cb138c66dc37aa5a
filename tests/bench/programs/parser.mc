// Evaluates arithmetic with parser combinators. A parser reads a value at an offset, and says where it ends.
type Parser(a) = Parser((Text, Int) -> Option((a, Int)));

fn run(p: Parser(a), input: Text, at: Int): Option((a, Int)) = match p { Parser(f) => f(input, at) };

fn satisfy(test: Char -> Bool): Parser(Char) = Parser(fn(input, at) => match Text.next(at, input) {
  Some((c, after)) if test(c) => Some((c, after)),
  _ => None,
});

fn symbol(wanted: Char): Parser(Char) = satisfy(fn(c) => c == wanted);

fn both(combine: (a, b) -> c, p: Parser(a), q: Parser(b)): Parser(c) = Parser(fn(input, at) => match run(p, input, at) {
  None => None,
  Some((x, middle)) => match run(q, input, middle) { None => None, Some((y, end)) => Some((combine(x, y), end)) },
});

fn either(p: Parser(a), q: Parser(a)): Parser(a) = Parser(fn(input, at) => match run(p, input, at) {
  None => run(q, input, at),
  found => found,
});

fn many(p: Parser(a)): Parser(List(a)) = Parser(fn(input, start) => {
  fn more(at: Int, found: List(a)): Option((List(a), Int)) = match run(p, input, at) {
    None => Some((reverse(found), at)),
    Some((x, after)) => more(after, [x, ..found]),
  };
  more(start, [])
});

fn chain(operator: Char, combine: (a, a) -> a, operand: Parser(a)): Parser(a) =
  both(fn(first, rest) => fold(combine, first, rest), operand, many(both(fn(_, x) => x, symbol(operator), operand)));

fn expression(): Parser(Int) = {
  let whole = Ref.new(Parser(fn(_, _) => None));
  let nested = Parser(fn(input, at) => run(Ref.get(whole), input, at));
  let digit = satisfy(Char.isDigit);
  let number = both(fn(d, ds) => fold(fn(n, c) => n * 10 + Char.code(c) - 48, 0, [d, ..ds]), digit, many(digit));
  let group = both(fn(_, x) => x, symbol('('), both(fn(x, _) => x, nested, symbol(')')));
  let product = chain('*', fn(x, y) => x * y % 1_000_003, either(number, group));
  Ref.set(chain('+', fn(x, y) => (x + y) % 1_000_003, product), whole);
  nested
};

fn sample(depth: Int, seed: Int): Text =
  if depth == 0 then show(seed % 1000)
  else "(${sample(depth - 1, seed * 3 + 1)}+${sample(depth - 1, seed * 5 + 2)}*${seed % 97}+7)";

fn main(): Int = {
  let parser = expression();
  let inputs = range(0, 10) |> map(sample(10));
  fn value(input: Text): Int = match run(parser, input, 0) { Some((n, end)) => n + end, None => crash("no parse") };
  range(0, 80) |> map(fn(_) => inputs |> map(value) |> sum) |> sum
};
