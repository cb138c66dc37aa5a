// Parser combinators over Text. A choice is made by the first character: a parser that fails after
// consuming input fails for good, which keeps parsing linear and puts each error where it belongs.

pub type Failure = Failure(offset: Int, expected: Text);

type Reply(a) = Done(a, Int) | Failed(Failure);

// Takes the input and an offset into it.
pub opaque type Parser(a) = Parser((Text, Int) -> Reply(a));

fn step(p: Parser(a), input: Text, at: Int): Reply(a) = match p {
  Parser(f) => f(input, at),
};

// Parses the whole input.
pub fn run(p: Parser(a), input: Text): Result(a, Failure) = match step(p, input, 0) {
  Done(x, end) => if end == Text.size(input) then Ok(x) else Err(Failure(end, "the end")),
  Failed(failure) => Err(failure),
};

pub fn succeed(x: a): Parser(a) = Parser(fn(_, at) => Done(x, at));

// What `read` makes of the next character.
pub fn token(expected: Text, read: Char -> Option(a)): Parser(a) = Parser(fn(input, at) => {
  let reply =
    Text.next(at, input)
      |> Option.andThen(fn((c, after)) => read(c) |> Option.map(fn(x) => Done(x, after)));
  withDefault(Failed(Failure(at, expected)), reply)
});

pub fn literal(text: Text): Parser(Text) = {
  let expected = "'${text}'";
  Parser(fn(input, at) => {
    let end = at + Text.size(text);
    if Text.between(at, end, input) == text then Done(text, end) else Failed(Failure(at, expected))
  })
};

// The characters that pass the test, perhaps none.
pub fn charsWhile(test: Char -> Bool): Parser(Text) = Parser(fn(input, at) => {
  let end = Text.skipWhile(test, at, input);
  Done(Text.between(at, end, input), end)
});

// The characters that pass the test, at least one.
pub fn charsWhile1(expected: Text, test: Char -> Bool): Parser(Text) =
  matched(token(expected, fn(c) => Option.filter(test, Some(c))) |> before(charsWhile(test)));

// The text that `p` consumes, in place of its value.
pub fn matched(p: Parser(a)): Parser(Text) = Parser(fn(input, at) => match step(p, input, at) {
  Done(_, end) => Done(Text.between(at, end, input), end),
  Failed(failure) => Failed(failure),
});

pub fn both(combine: (a, b) -> c, p: Parser(a), q: Parser(b)): Parser(c) =
  Parser(fn(input, at) => match step(p, input, at) {
    Failed(failure) => Failed(failure),
    Done(x, middle) => match step(q, input, middle) {
      Failed(failure) => Failed(failure),
      Done(y, end) => Done(combine(x, y), end),
    },
  });

pub fn map(f: a -> b, p: Parser(a)): Parser(b) = both(fn(x, _) => f(x), p, succeed(()));

// `p |> before(q)` parses `p` and then `q`, and keeps the value of `p`.
pub fn before(q: Parser(b), p: Parser(a)): Parser(a) = both(fn(x, _) => x, p, q);

// `p |> after(q)` parses `q` and then `p`, and keeps the value of `p`.
pub fn after(q: Parser(b), p: Parser(a)): Parser(a) = both(fn(_, x) => x, q, p);

// The first of the parsers that succeeds or consumes something.
pub fn oneOf(expected: Text, parsers: List(Parser(a))): Parser(a) = Parser(fn(input, at) => {
  for p in parsers {
    match step(p, input, at) {
      Failed(failure) if failure.offset == at => continue,
      reply => return reply,
    }
  }
  Failed(Failure(at, expected))
});

pub fn optional(fallback: a, p: Parser(a)): Parser(a) = oneOf("", [p, succeed(fallback)]);

// `p`, as often as it matches. It must consume something each time.
pub fn many(p: Parser(a)): Parser(List(a)) = Parser(fn(input, start) => {
  fn more(at: Int, found: List(a)): Reply(List(a)) = match step(p, input, at) {
    Done(x, end) => more(end, [x, ..found]),
    Failed(failure) => if failure.offset == at then Done(reverse(found), at) else Failed(failure),
  };
  more(start, [])
});

pub fn separatedBy(separator: Parser(b), p: Parser(a)): Parser(List(a)) =
  optional([], both(Cons, p, many(p |> after(separator))));

// A parser that may use itself: `define` is given the parser that it returns.
pub fn recursive(define: Parser(a) -> Parser(a)): Parser(a) = {
  let defined = Ref.new(oneOf("", []));
  let itself = Parser(fn(input, at) => step(Ref.get(defined), input, at));
  Ref.set(define(itself), defined);
  itself
};
