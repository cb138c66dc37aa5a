"""Writes long loops in which each round makes a value next to the last round's, and then can no longer reach that.

The live data is a few nodes throughout. If anything keeps the old value alive, every round's is kept, in a chain.
"""
from generator.forms import Grammar

PREAMBLE = """type Node = Node(id: Int, kids: List(Node)) | Flat(List(Int)) | Boxed(Vec(Node)) | Whole(Tree);
type Tree = Leaf | Two(Tree, Node, Tree);
fn isOld(node: Node): Bool = match node { Node(id, _) => id < 0, _ => false };
fn grow(depth: Int, top: Node): Tree =
  if depth == 0 then Leaf else Two(grow(depth - 1, Flat([])), top, grow(depth - 1, Flat([])));
fn left(tree: Tree): Tree = match tree { Two(side, _, _) => side, Leaf => Leaf };
fn numbers(node: Node): List(Int) = match node { Flat(xs) => xs, _ => [] };
"""
FORMS = {
    # Nodes and lists that cannot reach `last`.
    "node": ["Node(n, [])", "Node(n, <clean>)", "Node(n, <clean>)", "Flat(<flat>)", "Whole(left(grow(2, last)))",
             "{ let $v = Vec.of(<clean> ++ [<old>]); Vec.pop($v); Boxed($v) }",
             "{ let $v = Vec.of([Flat([]), <old>, <old>]); Vec.truncate(1, $v); Boxed($v) }"],
    "clean": [
        "drop(1, [last, Node(n, [])])", "drop(2, [<old>, <old>, ..<clean>])", "take(1, [<node>] ++ <mixed>)",
        "filter(fn(x) => !isOld(x), <mixed>)", "map(fn(x) => x, <clean>)", "reverse(<clean>)",
        "drop(1, reverse(<clean> ++ [<old>]))", "drop(1, map(fn(i) => if i == 0 then last else <node>, range(0, 3)))",
        "drop(9, [<old>, last, last, last, last, last, last, last, last, <node>])",
        "fst(List.partition(fn(x) => !isOld(x), <mixed>))",
        "{ var $a = []; for x in <clean> ++ [last] { $a = [x, ..$a]; } drop(1, $a) }",
    ],
    "flat": [
        "take(1, range(0, 2) ++ numbers(last))",
        "{ fn $split(xs: List(Int), evens: List(Int), odds: List(Int)): (List(Int), List(Int)) = match xs {"
        " [] => (evens, odds), [x, ..rest] =>"
        " if x % 2 == 0 then $split(rest, [x, ..evens], odds) else $split(rest, evens, [x, ..odds]) };"
        " fst($split(range(0, 2), [], numbers(last))) }",
    ],
    # These can, but only through nodes that are old.
    "old": ["Node(-1, [last])", "Node(-1, [last, <node>])"],
    "mixed": ["[Node(-1, [last]), Node(n, [])]", "([<old>] ++ <clean>)", "(<clean> ++ [<old>])", "reverse(<mixed>)"],
}
LOOPS = [
    "fn run(n: Int, last: Node): Node = if n == 0 then last else run(n - 1, @);",
    "fn run(rounds: Int, first: Node): Node = { var last = first; for n in 0..rounds { last = @; } last };",
    "fn run(n: Int, last: Node): Node = if n == 0 then last else rest(n, [@], last);\n"
    "fn rest(n: Int, made: List(Node), last: Node): Node = run(n - 1, withDefault(last, List.first(made)));",
]


def program(seed: int, rounds: int) -> str:
    grammar = Grammar(seed, FORMS)
    kids = [f"Node(n, {form})" for form in FORMS["clean"]] + FORMS["node"][3:]
    # Any three seeds in a row have every form between them.
    step = f"Node(n, [{', '.join(grammar.expand(kid, 1) for kid in kids[seed % 3::3])}])"
    return (PREAMBLE + grammar.random.choice(LOOPS).replace("@", step)
            + f"\npub fn main(): Unit = println(show(run({rounds}, Flat([]))));\n")
