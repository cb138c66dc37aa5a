"""What the optional passes do and leave alone, as `--dump` shows it, and that the result is a plain build's."""
import re

from bench.padding import padded
from support import MONOCERT, ROOT, InModule

PREAMBLE = """type Tree = Leaf | Two(Tree, Int, Tree);
type Path = Stop | Via(Int, Text, Path);
fn grow(n: Int): Tree = if n <= 0 then Leaf else Two(grow(n - 1), n, grow(n - 2));
fn weigh(t: Tree): Int = match t { Leaf => 0, Two(l, x, r) => weigh(l) + x + weigh(r) };
fn steps(n: Int): Int = if n <= 1 then 0 else 1 + steps(if n % 2 == 0 then n / 2 else 3 * n + 1);
fn evens(i: Int, n: Int): List(Int) = if i >= n then [] else [2 * i, ..evens(i + 1, n)];
fn path(i: Int): Path = if i <= 0 then Stop else Via(i, "a", path(i - 1));
fn cost(p: Path): Int =
  { fn go(p: Path, c: Int): Int = match p { Stop => c, Via(i, _, more) => go(more, c + i) }; go(p, 0) };
fn say(x: Int): Int = { println(show(x)); x };
fn pile(n: Int, all: List(Text)): List(Text) = if n == 0 then all else pile(n - 1, [show(n), ..all]);
"""
# Each is the body of a function of `n`, `xs`, `t`, `tree`, `v`, `r` and `kept`.
FUSED = [
    "range(0, n) |> flatMap(fn(i) => range(0, i)) |> filter(fn(x) => x % 3 == 0) |> map(fn(x) => x * x) |> sum",
    "xs |> flatMap(fn(x) => if x > 1 then [x] else []) |> length",
    "evens(0, n) ++ xs |> sum", "cost(path(n))", "concat(map(fn(x) => evens(0, x), xs)) |> sum",
    "Text.lines(t) |> flatMap(Text.words) |> each(println)", 'Text.split(",", t) |> each(fn(w) => v[0] = Text.size(w))',
    'xs |> map(show) |> Text.join(", ")', "xs |> map(say) |> sum", "xs |> map(fn(x) => v[x]) |> sum",
    "xs |> map(steps) |> map(steps) |> sum", "xs |> map(fn(_) => weigh(tree)) |> each(fn(x) => println(show(x)))",
    "range(0, n) |> map(fn(x) => x + 1) |> any(fn(x) => say(x) > 1)",
    "{ var total = 0; for x in evens(0, n) { if x > 6 then break; total += x; } total }",
    "xs |> map(fn(x) => x + Ref.get(r)) |> each(fn(x) => Vec.push(x, v))",
    "Text.chars(t) |> each(fn(c) => println(show(c)))",
    "{ fn gap(cs: List(Char)): Int = match cs { [] => 0, [' ', ..rest] => gap(rest), _ => word(0, \"\", cs) };"
    " fn word(k: Int, w: Text, cs: List(Char)): Int = match cs { [c, ..rest] if c != ' ' =>"
    " word(k + 1, w ++ \"x\", rest), _ => { println(w); gap(cs) } }; gap(Text.chars(t)) }",
    "{ fn go(cs: List(Char), k: Int): Int = match cs { [] => k, [c, ..rest] =>"
    " if c == ' ' && k % 4 != 0 then go(cs, k + 1) else go(rest, k + 1) }; go(Text.chars(t), 0) }",
]
APART = [
    "{ let ys = evens(0, n); sum(ys) + length(ys) }", "drop(3, evens(0, n))",
    "{ let ys = evens(0, n); loop(0, 2, fn(_) => println(show(sum(ys)))) }",
    "xs |> map(say) |> each(fn(x) => println(show(x)))", "xs |> map(fn(x) => v[x]) |> each(fn(x) => println(show(x)))",
    "xs |> map(steps) |> each(fn(x) => println(show(x)))", "xs |> map(say) |> fold(fn(a, x) => a + steps(x), 0)",
    "xs |> map(fn(x) => x + Ref.get(r)) |> each(fn(x) => Ref.set(x, r))",
    "xs |> map(say) |> any(fn(x) => x > 1)", "xs |> map(fn(x) => 6 / x) |> any(fn(x) => x > 1)",
    "xs |> map(steps) |> any(fn(x) => x > 1)", "{ let ys = map(say, xs); if n > 9 then sum(ys) else 0 }",
    "{ let ys = map(say, xs); say(0); sum(ys) }",
]
REUSED = ["reverse(pile(n, []))", "reverse(fold(fn(all, x) => [x, ..all], [], xs))",
          "{ var all = []; for x in xs { if x > 1 then all = [show(x), ..all]; } reverse(all) }",
          "kept |> map(fn(w) => show(say(1))) |> map(fn(w) => w ++ show(say(2)))"]
KEPT = ["reverse(kept)", "take(2, fold(fn(all, x) => [x, ..all], [], xs))",
        "reverse(pile(n, kept))", "{ let all = pile(n, []); (reverse(all), all) }",
        "{ let all = pile(n, []); loop(0, 2, fn(_) => println(show(reverse(all)))) }",
        "{ var all = []; for x in xs { all = [show(x), ..all]; println(show(reverse(all))); } all }",
        "{ var all = []; var old = []; for x in xs { old = all; all = [show(x), ..all]; } (reverse(all), old) }"]
UNBOXED = ["{ var total = 0; for i in 0..n { for x in xs { if x > i then continue; total += x; } } total }",
           "{ var i = 0; var last = t; while i < n { var twice = i; twice += i; i += 1 + twice; last = t; } i }",
           "{ var total = 0; xs |> each(fn(x) => total += x); total }",
           "{ var found = 0; for i in 0..Vec.length(v) { if v[i] > 2 then { found = i; break }; } found }"]
THREADED = ["withDefault(0, Vec.get(n, v))", "match Text.next(n, t) { Some((_, after)) => after, None => 0 }",
            "{ fn half(x: Int): Option(Int) = if x % 2 == 0 then Some(x / 2) else None;"
            " fn both(x: Int): Option(Int) = Some(half(x)? + half(x + 2)?); withDefault(0, both(n + 1)) }"]
SPELT = ['xs |> map(fn(x) => "<${x}:${t}>") |> Text.join("")']
READ = ['Text.between(1, n, t) == "b"', "Int.parse(Text.between(1, n, t))", "Float.parse(Text.between(1, n, t))",
        "Text.length(Text.trim(t))", '"<${Text.between(1, n, t)}>"', 'Text.startsWith("a", t)',
        'match Text.between(0, 1, t) { "a" => say(1), "b" => say(2), _ => 0 }',
        '{ let w = Text.between(0, 1, t); if w == "b" then weigh(tree) else if w < "c" then 1 else 2 }',
        "{ let b = Buffer.new(); for i in 0..n { Buffer.add(Text.between(i, n, t), b); } Buffer.text(b) }"]
COPIED = ["[Text.between(1, n, t), ..kept]", "Text.size(Text.between(1, n, t) ++ t)",
          "{ let w = Text.between(1, n, t); weigh(tree) + Text.length(w) }",
          "{ let w = Text.between(1, n, t); (Text.length(w), [w, ..kept]) }"]
UNCHECKED = ["{ var total = 0; for x in v { total += x; } total }", "Text.chars(t) |> length",
             "{ var total = 0; for i in 1..Vec.length(v) { v[i] += total; total += 1; } total }"]
CHECKED = ["{ var total = 0; for i in n - 5..Vec.length(v) { total += v[i]; } total }",
           "{ for i in 0..Vec.length(v) { Vec.truncate(9, v); v[i] = 0; } v }",
           "{ for i in 0..Vec.length(v) { v[i] = 0; Vec.truncate(9, v); } v }",
           "{ for i in 0..Vec.length(v) { if i < 2 then v[i + 1] = 0; } v }"]
GRID = "let grid = Vec.of([v, Vec.copy(v)]); let i = n % 2;"
READ_ONCE = [f"{{ {GRID} for j in 1..4 {{ grid[i][j] += if grid[0][j] > 2 then grid[i][j - 1] else 1; }} grid }}"]
READ_AGAIN = [f"{{ {GRID} for j in 1..4 {{ grid[i][j] += 1; grid[j % 2] = v; }} grid }}",
              f"{{ {GRID} for j in 1..4 {{ grid[i][j] += steps(j); }} grid }}"]
BODIES = [*FUSED, *APART, *REUSED, *KEPT, *UNBOXED, *THREADED, *SPELT, *READ, *COPIED, *UNCHECKED, *CHECKED,
          *READ_ONCE, *READ_AGAIN]
PROGRAM = PREAMBLE + "".join(
    f"fn f{i}(n: Int, xs: List(Int), t: Text, tree: Tree, v: Vec(Int), r: Ref(Int), kept: List(Text)): Text =\n"
    f"  show({body});\n" for i, body in enumerate(BODIES)) + f"""
fn main(): Unit = {{
  let (kept, all) = (pile(2, []), Vec.of([{", ".join(f"f{i}" for i in range(len(BODIES)))}]));
  for f in all {{ println(f(5, [1, 2, 3], "a b,c\\r\\n d", grow(3), Vec.of([1, 2, 3, 4]), Ref.new(1), kept)); }}
  println(show(kept))
}};
"""


class Passes(InModule):
    def routines(self, after: str) -> dict[str, str]:
        dump = self.expect(MONOCERT, "emit", "main.mc", "--no-certs", "--dump", after).stdout
        return {text[len("routine "):text.index("(")]: text.strip() for text in dump.split("\n\n")}

    def assert_each(self, after: str, pattern: str, having: list[str], lacking: list[str]) -> None:
        self.write(PROGRAM)
        routines = self.routines(after)
        for body in having + lacking:
            with self.subTest(body):
                steps = routines[f"f{BODIES.index(body)}"]
                self.assertEqual(re.search(pattern, steps) is not None, body in having, steps)

    def test_fusion(self) -> None:
        self.assert_each("fuse", r"= chain|construct Cons|call (evens|path|range|map|Text\.)", APART, FUSED)

    def test_reuse(self) -> None:
        self.assert_each("reuse", r"allocate Cons \S+, \S+, \S+", REUSED, KEPT)

    def test_variables(self) -> None:
        self.assert_each("simplify", "refNew", UNBOXED, [])
        self.assert_each("variables", r"refNew|closure|call f\d", [], UNBOXED)

    def test_threads(self) -> None:
        self.assert_each("fuse", "construct Some", THREADED, [])
        self.assert_each("threads", "construct Some", [], THREADED)

    def test_texts(self) -> None:
        self.assert_each("threads", "intText", SPELT, [])
        self.assert_each("texts", "intText", [], SPELT)
        self.assert_each("texts", "bufferNew", SPELT, UNBOXED)

    def test_a_part_that_is_only_read_is_not_copied(self) -> None:
        self.assert_each("cuts", r"textPart|call Text\.(between|trim|piece)", COPIED, READ)

    def test_bounds(self) -> None:
        self.assert_each("variables", r"check (vec|text)", UNCHECKED, [])
        self.assert_each("bounds", r"check (vec|text)", CHECKED, UNCHECKED)

    def test_a_row_is_read_before_its_loop(self) -> None:
        in_loop = r"(?m)^ *\d+( +)loop\n(?: *\d+\1 .*\n)* *\d+\1 .*: Vec\(Int\) = primitive vecGet.*\n.*\n.*vecGet"
        self.assert_each("blocks", in_loop, READ_ONCE, [])
        self.assert_each("repeats", in_loop, READ_AGAIN, READ_ONCE)

    def test_optimized_and_plain_agree(self) -> None:
        self.write(PROGRAM)
        optimized, plain = (self.expect(MONOCERT, "run", "main.mc", *way).stdout for way in ([], ["--plain"]))
        self.assertEqual(optimized, plain)
        self.assertTrue(plain.startswith("9\n2\n26\n15\n"), plain)

    def test_cold_functions_change_no_loop(self) -> None:
        for name in ("avl", "lists", "parser", "queens"):
            source = (ROOT / f"tests/bench/programs/{name}.mc").read_text()
            self.write(padded(source, 2))
            alone = {name: steps for name, steps in self.routines("bulk").items() if "loop" in steps}
            self.write(padded(source, 3000))
            beside = self.routines("bulk")
            self.assertGreater(len(alone), 0)
            for routine in alone.keys() - {"where the program starts"}:
                self.assertEqual(beside[routine], alone[routine])

    def test_plain_imports_no_unsafe(self) -> None:
        parameters = ", ".join(f"p{i}: Int" for i in range(70))
        wide = f"fn wide({parameters}): Int = p69;\nfn main(): Int = length([wide(1), wide(2)]);"
        programs = [ROOT / "specs/examples/monte_carlo.mc", ROOT / "specs/examples/json/main.mc", "main.mc"]
        self.write(wide)
        for program in programs:
            self.assertNotIn("unsafe", self.expect(MONOCERT, "emit", program, "--plain").stdout)
        self.assertIn('"unsafe"', self.expect(MONOCERT, "emit", programs[0]).stdout)

    def test_dump(self) -> None:
        manual = re.findall(r"(?s)```\n(.*?)```", (ROOT / "specs/passes.md").read_text())
        self.write(manual[0] + "fn main(): Int = total([1], 0);")
        self.assertEqual(self.routines("loops")["total"], manual[1].strip())
        names = [line.split()[0] for line in self.call(MONOCERT, "run", "--dump", "list").splitlines()]
        self.assertEqual(names[:2], ["core", "residues"])
        self.assertEqual(names[2:], re.findall(r"(?m)^\| `(\w+)` \| (?:yes|no|without)",
                                               (ROOT / "specs/passes.md").read_text()))
        for name in names:
            self.assertIn("List(Int)", self.call(MONOCERT, "build", "main.mc", "--dump", name))
        self.assertEqual(sorted(path.name for path in self.folder.iterdir()), ["go.mod", "main.mc"])
        self.assertIn("unknown pass `lops`", self.expect(MONOCERT, "run", "main.mc", "--dump", "lops", status=2).stderr)
        self.expect(MONOCERT, "emit", "main.mc", "--dump", "core", "-o", "main.go", status=2)
