// Walks the syntax tree of a small functional language. A variable is its distance down the environment.
type Term =
  | Literal(Int)
  | Variable(Int)
  | Add(Term, Term)
  | Subtract(Term, Term)
  | IfLess(Term, Term, Term, Term)
  | Function(Term) // its body sees the argument as variable 0, and the function itself as 1
  | Apply(Term, Term);

type Value = Number(Int) | Closure(Term, List(Value));

fn lookup(index: Int, environment: List(a)): a = match environment {
  [] => crash("unbound variable"),
  [value, ..outer] => if index == 0 then value else lookup(index - 1, outer),
};

fn number(value: Value): Int = match value { Number(n) => n, Closure(_, _) => crash("not a number") };

fn evaluate(environment: List(Value), term: Term): Value = match term {
  Literal(n) => Number(n),
  Variable(index) => lookup(index, environment),
  Add(x, y) => Number(number(evaluate(environment, x)) + number(evaluate(environment, y))),
  Subtract(x, y) => Number(number(evaluate(environment, x)) - number(evaluate(environment, y))),
  IfLess(x, y, yes, no) =>
    evaluate(environment, if number(evaluate(environment, x)) < number(evaluate(environment, y)) then yes else no),
  Function(body) => Closure(body, environment),
  Apply(callee, argument) => {
    let function = evaluate(environment, callee);
    match function {
      Closure(body, captured) => evaluate([evaluate(environment, argument), function, ..captured], body),
      Number(_) => crash("not a function"),
    }
  },
};

fn main(): Int = {
  fn earlier(steps: Int): Term = Apply(Variable(1), Subtract(Variable(0), Literal(steps)));
  let fibonacci = Function(IfLess(Variable(0), Literal(2), Variable(0), Add(earlier(1), earlier(2))));
  number(evaluate([], Apply(fibonacci, Literal(32))))
};
