// Cuts each line of standard input into tokens, and evaluates them by recursive descent.
type Token = Number(Int) | Symbol(Char);

alias Parsed = Result((Int, List(Token)), Text);

fn tokens(chars: List(Char)): List(Token) = match chars {
  [] => [],
  [' ', ..rest] => tokens(rest),
  ['0'..='9', .._] => number(0, chars),
  [c, ..rest] => [Symbol(c), ..tokens(rest)],
};

fn number(n: Int, chars: List(Char)): List(Token) = match chars {
  ['0'..='9' as c, ..rest] => number(n * 10 + Char.code(c) - Char.code('0'), rest),
  _ => [Number(n), ..tokens(chars)],
};

fn atom(input: List(Token)): Parsed = match input {
  [Number(n), ..rest] => Ok((n, rest)),
  [Symbol('('), ..inner] => match total(inner)? {
    (n, [Symbol(')'), ..rest]) => Ok((n, rest)),
    _ => Err("expected )"),
  },
  _ => Err("expected a number"),
};

fn product(input: List(Token)): Parsed = match atom(input)? {
  (x, [Symbol('*'), ..more]) => {
    let (y, rest) = product(more)?;
    Ok((x * y, rest))
  },
  done => Ok(done),
};

fn total(input: List(Token)): Parsed = match product(input)? {
  (x, [Symbol('+'), ..more]) => {
    let (y, rest) = total(more)?;
    Ok((x + y, rest))
  },
  done => Ok(done),
};

fn main(): Unit = IO.eachLine(fn(line) => match total(tokens(Text.chars(line))) {
  Ok((n, _)) => println(show(n)),
  Err(why) => println(why),
});
