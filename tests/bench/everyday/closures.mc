// An interpreter with named environments, closures and errors. An environment is a persistent Map.
type Term =
  | Number(Int)
  | Name(Text)
  | Operate(Char, Term, Term)
  | If(Term, Term, Term)
  | Let(Text, Term, Term)
  | Function(self: Text, parameter: Text, body: Term)
  | Call(Term, Term);

type Value =
  | Integer(Int)
  | Closure(self: Text, parameter: Text, body: Term, scope: Map(Text, Value));

fn integer(term: Term, scope: Map(Text, Value)): Result(Int, Text) = match evaluate(term, scope)? {
  Integer(n) => Ok(n),
  _ => Err("not a number"),
};

fn evaluate(term: Term, scope: Map(Text, Value)): Result(Value, Text) = match term {
  Number(n) => Ok(Integer(n)),
  Name(name) => match Map.get(name, scope) {
    Some(value) => Ok(value),
    None => Err("unbound: ${name}"),
  },
  Operate(operator, left, right) => {
    let (x, y) = (integer(left, scope)?, integer(right, scope)?);
    Ok(Integer(match operator {
      '+' => x + y,
      '-' => x - y,
      _ => if x < y then 1 else 0,
    }))
  },
  If(test, yes, no) => evaluate(if integer(test, scope)? != 0 then yes else no, scope),
  Let(name, bound, body) => evaluate(body, Map.insert(name, evaluate(bound, scope)?, scope)),
  Function(self, parameter, body) => Ok(Closure(self, parameter, body, scope)),
  Call(callee, argument) => match evaluate(callee, scope)? {
    Closure(self, parameter, body, home) as closure => evaluate(
      body,
      home |> Map.insert(self, closure) |> Map.insert(parameter, evaluate(argument, scope)?),
    ),
    _ => Err("not a function"),
  },
};

fn main(): Text = {
  fn fibOfLess(n: Int): Term = Call(Name("fib"), Operate('-', Name("n"), Number(n)));
  let add = Function("add", "x", Function("addTo", "y", Operate('+', Name("x"), Name("y"))));
  let fib = If(
    Operate('<', Name("n"), Name("two")),
    Name("n"),
    Call(Call(Name("add"), fibOfLess(1)), fibOfLess(2)),
  );
  let program = Let("two", Number(2), Let("add", add, Call(Function("fib", "n", fib), Number(27))));
  match integer(program, Map.empty()) {
    Ok(n) => show(n),
    Err(why) => why,
  }
};
