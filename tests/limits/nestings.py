"""Each construct that can nest: a program that prints 1, and whose source or types nest n deep (n is even)."""


def nest(opening, inner, closing, n):
    """`#` stands for the level, and `@` for the one before."""
    def at(text, i):
        return text.replace("#", str(i + 1)).replace("@", str(i))
    if "#" not in opening + closing:
        return opening * n + inner + closing * n
    return "".join(at(opening, i) for i in range(n)) + at(inner, n) + "".join(at(closing, i) for i in reversed(range(n)))


def main(body, before=""):
    return f"{before}\nfn via(x: Int, f: Int -> Int): Int = f(x);\nfn one(): Int = 1 + length(IO.args());\nfn main(): Int = {body};\n"


def expression(opening, inner, closing, before="", levels=1):
    return lambda n: main("f(one())", f"{before}\nfn f(x0: Int): Int = {nest(opening, inner, closing, n if levels == 1 else (n - 1) // levels)};")


def written_type(opening, closing):
    return lambda n: main("f(None)", f"alias Deep = {nest(opening, 'Int', closing, n)};\n"
                                     "type Box = Box(Deep); fn f(x: Option(Box)): Int = if x == None then 1 else 0;")


def pattern(opening, closing):
    return lambda n: main("f(Z)", f"type N = Z | S(N) | L(List(N)) | P(N, N) | R(inner: N);\n"
                                  f"fn f(x: N): Int = match x {{ {nest(opening, 'L(_)', closing, n - 2)} => 0, _ => 1 }};")


def captures(opening, closing, levels):
    """The innermost function uses a variable of every level."""
    def program(n):
        everything = " & ".join(f"x{i}" for i in range((n - 1) // levels + 1))
        return main("f(one())", f"fn f(x0: Int): Int = {nest(opening, everything, closing, (n - 1) // levels)};")
    return program


NESTINGS = {
    "parentheses": expression("(", "x0", ")"),
    "signs": lambda n: main("abs(f(one()))", f"fn f(x: Int): Int = {'- ' * n}x;"),
    "negations": lambda n: main("if f(true) == f(false) then 0 else 1", f"fn f(x: Bool): Bool = {'!' * n}x;"),
    "operands": expression("x0 * (", "x0", ")"),
    "conjunctions": lambda n: main("if f(one()) then 1 else 0", f"fn f(x: Int): Bool = {nest('x > 0 && (x < 0 || ', 'x == 1', ')', n)};"),
    "arguments": expression("id(", "x0", ")"),
    "blocks": expression("{ ", "x0", " }"),
    "lets": expression("{ let y = ", "x0", "; y * x0 }"),
    "conditions": lambda n: main("if f(one()) then 1 else 0", f"fn f(x: Int): Bool = {nest('if ', 'x > 0', ' then x > 0 else x < 0', n)};"),
    "every precedence": expression("bit(x0 < 0 || x0 > 0 && x0 == x0 | x0 ^ x0 & x0 << x0 - x0 * ", "x0", " |> id)",
                                   "fn bit(x: Bool): Int = if x then 1 else 0;"),
    "branches": expression("if x0 < # + 1 then ", "x0", " else #"),
    "subjects": expression("match ", "x0", " { 1 => x0, _ => 0 }"),
    "arms": expression("match x0 { # if x0 > 1 => 0, _ => ", "x0", " }"),
    "guards": lambda n: main("if f(one()) then 1 else 0", f"fn f(x: Int): Bool = {nest('match x { 1 if ', 'true', ' => true, _ => false }', n)};"),
    "splices": lambda n: main("Text.length(f(one()))", "fn f(x: Int): Text = " + nest('"${', "x", '}"', n) + ";"),
    "constructors": lambda n: main("if f(Z) == Z then 0 else 1", f"type N = Z | S(N); fn f(x: N): N = {nest('S(', 'x', ')', n)};"),
    "constant constructors": lambda n: main("if c == Z then 0 else 1", f"type N = Z | S(N); let c = {nest('S(', 'Z', ')', n)};"),
    "updates": lambda n: main("f(R(a: 0, b: 0)).a", f"type R = R(a: Int, b: Int); fn f(r: R): R = {nest('R(..', 'r', ', a: 1)', n)};"),
    "lists": lambda n: main("length(c)", f"let c = {nest('[', '1', ']', n)};"),
    "shown lists": lambda n: main("min(1, Text.length(show(c)))", f"let c = {nest('[', '1', ']', n)};"),
    "tuples": lambda n: main("if c < c then 0 else 1", f"let c = {nest('(1, ', '1', ')', n)};"),
    "options": lambda n: main("if c == c then 1 else 0", f"let c = {nest('Some(', '1', ')', n)};"),
    "curried lambdas": lambda n: main("c" + "(1)" * n, f"let c = {nest('fn(x#: Int) => ', 'x1', '', n)};"),
    "lambdas": captures("via(x@, fn(x#) => ", ")", 2),
    "inner functions": captures("{ fn g#(x#: Int): Int = ", "; g#(x@) }", 1),
    "functions that only pass captures on": lambda n: main("f(" + "one(), " * 39 + "1)", "fn f({}): Int = {};".format(
        ", ".join(f"p{i}: Int" for i in range(40)),
        nest("{ fn g#(x: Int): Int = ", " & ".join(f"p{i}" for i in range(40)), "; g#(#) }", n - 1))),
    "inner loops": expression("{ fn g#(x#: Int): Int = if x# > 1 then g#(x# - 1) else ", "x0", "; g#(x@) }", levels=2),
    "for loops": lambda n: main("f(one())", f"fn f(x0: Int): Int = {{ {nest('for x# in x@..2 { ', 'return x0', ' }', n - 2)} 0 }};"),
    "returns": expression("return ", "x0", ""),
    "alternatives": pattern("(S(Z) | ", ")"),
    "type arguments": written_type("List(", ")"),
    "tuple types": written_type("(Int, ", ")"),
    "parenthesized types": written_type("(", ")"),
    "parameter types": lambda n: main("length(f(None))", f"alias Deep = {nest('(', 'Int', ') -> Int', n)};\n"
                                      "type Box = Box(Deep); fn f(x: Option(Box)): List(Option(Box)) = [x];"),
    "constructor patterns": pattern("S(", ")"),
    "patterns with siblings": pattern("P(_, ", ")"),
    "record patterns": pattern("R(inner: ", ")"),
    "parenthesized patterns": pattern("(", ")"),
    "list patterns": lambda n: main(f"match c {{ {nest('[', 'x', ']', n - 1)} => x, _ => 0 }}", f"let c = {nest('[', '1', ']', n - 1)};"),
    "tuple patterns": lambda n: main(f"{{ let {nest('(_, ', 'x', ')', n - 1)} = c; x }}", f"let c = {nest('(0, ', '1', ')', n - 1)};"),
    "indices": lambda n: main("f(Vec.of([0, one()]))", f"fn f(v: Vec(Int)): Int = {nest('v[', '1', ']', n)};"),
    "wirings": lambda n: main("g()", f"node a -> x: Int = 1; graph g = {nest('(() <> ', 'a', ')', n)};"),
    "counts": lambda n: main("g()", f"kind k(l) = -> l: Int = 1; let w = make({nest('(1 * ', '1', ')', n - 1)}, k); graph g = w;"),
}
