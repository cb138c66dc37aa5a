"""Writes pipelines whose stages may print, crash, or read and write shared state, which tempts fusion to reorder them.

Each program draws on only a few sorts of effect, so that many of its pipelines can be fused and many just cannot.
"""
from generator.forms import Grammar

PREAMBLE = """type Tree = Leaf | Two(Tree, Int, Tree);
fn hide(n: Int, x: a): a = if n > 0 then hide(n - 1, x) else x;
fn grow(n: Int): Tree = if n <= 0 then Leaf else Two(grow(n - 1), n, grow(n - 2));
fn weigh(t: Tree): Int = match t { Leaf => 0, Two(l, x, r) => weigh(l) + x + weigh(r) };
fn bump(r: Ref(Int), n: Int): Int = if n <= 0 then Ref.get(r) else { Ref.set(Ref.get(r) + 1, r); 1 + bump(r, n - 1) };
"""
# In these, `x` is the element at hand.
PURE = ["x", "x + 1", "x * 3 % 7", "n - x", "weigh(grow(x % 3))"]
EFFECTS = [['{ println("at ${x}"); x }'],
           ["60 / (x - 13)", "vec[x % 9]", 'if x == 11 then crash("eleven") else x', "60 % (x - 5)"],
           ["x + Ref.get(cell)", "{ Ref.set(x, cell); x }", "bump(cell, 1)", "bump(Ref.new(x), 1)"],
           ["x + total", "{ total += x; x }"],
           ["x + sum(Vec.toList(vec))", "{ Vec.push(x, vec); x }"]]
FORMS = {
    "source": [
        "range(0, n)", "range(2, 8)", "range(n, 0)", "kept", "[n, 2, 3]", "(if n > 3 then [n] else [])",
        "{ fn $f(x: Int): List(Int) = if x >= 7 then <end> else [<int>, ..$f(x + 1)]; $f(1) }",
        "{ fn $f(x: Int): List(Int) = if x <= 0 then <end> else if <test> then $f(x - 1) else [<int>, x, ..$f(x - 1)];"
        " $f(5) }",
        "{ fn $f(x: Int): List(Int) = if x == 0 then <end> else [<int>] ++ range(0, x) ++ $f(x - 1); $f(3) }",
        "{ fn $f(t: Tree): List(Int) = match t { Leaf => [], Two(l, x, r) => $f(l) ++ [<int>, ..$f(r)] };"
        " $f(grow(3)) }",
    ],
    "end": ["[]", "[]", "[x]", "[x, 1, 2]", "kept", "[x, ..kept]", "range(0, 2)"],
    "list": [
        "<source>", "<source>", "map(fn(x) => <int>, <list>)", "map(fn(x) => <int>, <list>)",
        "filter(fn(x) => <test>, <list>)", "flatMap(fn(x) => <few>, <list>)", "take(3, <list>)", "drop(1, <list>)",
        "reverse(<list>)", "(<list> ++ <list>)", "map(fn((x, y)) => (<int>) - y, zip(<list>, <list>))",
        "map(fn(t) => length(t), map(fn(x) => range(0, (<int>) % 3), <list>))",
    ],
    "few": ["[x]", "[<int>, x]", "(if <test> then [x] else [])", "range(0, x % 3)", "take(2, <list>)",
            "map(fn(x) => <int>, range(x, x + 2))"],
    "test": ["x % 2 == 0", "(<int>) % 3 != 0", "(<int>) > 4"],
    "use": [
        "sum(@)", "length(@)", "@", "any(fn(x) => <test>, @)", "each(fn(x) => println(show(<int>)), @)",
        "fold(fn(done, x) => done * 2 + (<int>), 1, @)", "if n > 4 then sum(@) else 0",
        "{ var $s = 0; for x in @ { if <test> then continue; if x == 6 then break; $s += <int>; } $s }",
        "{ fn $g(xs: List(Int), a: Int, b: Int): Int = match xs { [] => a - b,"
        " [x, ..rest] => $g(rest, b, a + (<int>)) }; $g(@, 0, 1) }",
        "{ fn $g(xs: List(Int)): List(Int) = match xs { [] => [], [x, ..rest] => if <test> then rest else $g(rest) };"
        " $g(@) }",
        "{ fn $g(k: Int, xs: List(Int)): Int = if k > 3 then k else match xs { [x, .._] => $g(k + 1, xs), [] => 0 };"
        " $g(0, @) }",
        "{ fn $g(k: Int, xs: List(Int)): Int = match xs { [] => if k % 5 > 1 then $g(k - 1, xs) else k,"
        " [x, ..rest] => if k % 3 != 0 && <test> then $g(k + 1, xs) else $g(k + (<int>), rest) }; $g(0, @) }",
        "{ fn $g(xs: List(Int)): List(Int) = match xs { [] => [], [x, ..rest] => if x % 3 == 0 then $h(0, [], xs)"
        " else [<int>, ..$g(rest)] }; fn $h(k: Int, seen: List(Int), xs: List(Int)): List(Int) = match xs {"
        " [x, ..rest] if x % 3 != 2 => $h(k + (<int>), [x, ..seen], rest), _ => [k, sum(seen), ..$g(xs)] }; $g(@) }",
    ],
}


def scene(grammar: Grammar) -> str:
    use, source = grammar.choose("use", 2), grammar.choose("list", grammar.random.randint(1, 4))
    if grammar.random.random() < 0.7:
        return f"println(show({use.replace('@', source)}));"
    between = grammar.expand("{ let x = 5; let _ = <int>; () }", 1)
    again = " println(show(made));" if grammar.random.random() < 0.3 else ""
    return f"{{ let made = {source}; {between}; println(show({use.replace('@', 'made')}));{again} }};"


def program(seed: int) -> str:
    grammar = Grammar(seed, dict(FORMS))
    functions = []
    for number in range(4):
        effects = grammar.random.sample(EFFECTS, grammar.random.randint(1, 2))
        grammar.forms["int"] = PURE + [form for forms in effects for form in forms]
        functions.append(f"fn scene{number}(n: Int, kept: List(Int)): Unit = {{\n"
                         "  let cell = Ref.new(1); let vec = Vec.of(range(0, 7)); var total = 0;\n"
                         f"  {scene(grammar)}\n  {scene(grammar)}\n  println(show((cell, vec, total)))\n}};\n")
    calls = "".join(f"  scene{number}(hide(1, {grammar.random.randint(2, 7)}), hide(1, [4, 5]));\n"
                    for number in range(4))
    return PREAMBLE + "".join(functions) + f"pub fn main(): Unit = {{\n{calls}}};\n"
