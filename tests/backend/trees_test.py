"""Trees that are changed in place: where that happens, and that no program can tell."""
import os
import random
import re

from support import MONOCERT, ROOT, SOAK, InModule

MAPS = """alias T = Map(Int, Int);
fn none(): T = Map.empty();
fn fixed(): T = Map.of([(1, 1), (5, 2)]);
fn put(k: Int, t: T): T = Map.update(k % 11, fn(old) => withDefault(k, old) + 1, t);
fn cut(k: Int, t: T): T = Map.remove(k % 11, t);
fn turn(t: T): T = Map.removeFirst(t);
fn part(t: T): T = Map.map(fn(v) => v + 1, t);
fn join(s: T, t: T): T = Map.union(s, t);
fn trim(t: T): T = Map.insert(0, digest(t), t);
fn twice(t: T): T = Map.union(t, Map.removeFirst(t));
fn nest(t: T): T = Map.update(3, fn(_) => digest(t), t);
fn digest(t: T): Int = Map.fold(fn(d, k, v) => (d * 31 + k * 7 + v) % 1009, 0, t);
"""
OWN = """type T = Leaf | Fork(T, Int, T);
fn none(): T = Leaf;
fn fixed(): T = Fork(Fork(Leaf, 1, Leaf), 5, Leaf);
fn put(k: Int, t: T): T = match t {
  Leaf => Fork(Leaf, k, Leaf),
  Fork(l, x, r) => if k % 3 == 0 then Fork(l, x + 1, r) else { let s = put(k / 2, l); even(r, x, s) },
};
fn even(l: T, x: Int, r: T): T = match (l, r) {
  (Fork(a, y, b), _) if y % 4 == 0 => Fork(a, y + top(r), Fork(b, x + top(a), r)),
  (_, Fork(a, y, b)) if y % 4 == 1 => Fork(Fork(l, x + top(b), a), y, b),
  _ => if x % 7 == 0 then Fork(Fork(Leaf, x, l), top(r), r) else Fork(l, x + top(r), r),
};
fn top(t: T): Int = match t { Leaf => 0, Fork(_, x, _) => x % 5 };
fn cut(k: Int, t: T): T = match t {
  Fork(l, x, r) => match k % 4 { 0 => Fork(l, x, l), 1 => Fork(Leaf, digest(t), r), 2 => r, _ => Fork(t, x, r) },
  _ => t,
};
fn turn(t: T): T = match t { Fork(Fork(a, x, b), y, c) => Fork(a, x, Fork(b, y, c)), _ => t };
fn part(t: T): T = match t {
  Fork(Fork(_, _, _) as l, x, r) => match x % 3 { 0 => l, 1 => part(l), _ => even(part(r), x, part(l)) },
  _ => t,
};
fn join(s: T, t: T): T = match s { Leaf => t, Fork(l, x, _) => even(t, x, l) };
fn trim(t: T): T = match t { Fork(_, _, r) => Fork(Leaf, digest(t), r), _ => Leaf };
fn twice(t: T): T = match t { Fork(l, x, _) => Fork(l, x, l), _ => Leaf };
fn nest(t: T): T = match t { Fork(_, x, r) => Fork(t, x, r), _ => Leaf };
fn digest(t: T): Int = within(6, t);
fn within(n: Int, t: T): Int =
  match t { Fork(l, x, r) if n > 0 => (within(n - 1, l) * 31 + x * 7 + within(n - 1, r) * 3) % 1009, _ => 1 };
"""
COMMON = """type Two = Two(one: T, count: Int, other: T);
let everywhere: T = put(3, put(4, none()));
fn fresh(n: Int): T = { var t = none(); for i in 0..5 { t = put(n + i * 7, t); } t };
fn say(t: T): Unit = print("${digest(t)} ");
fn hold(r: Ref(T), n: Int, t: T): Int = if n <= 0 then { Ref.set(t, r); 0 } else 1 + hold(r, n - 1, t);
fn either(n: Int, s: T, t: T): T = if n % 2 == 0 then s else if n > 9 then turn(either(n / 2, t, s)) else t;
fn both(n: Int, s: T, t: T): (T, T) = if n <= 0 then (s, t) else { let (x, y) = both(n - 1, t, s); (put(n, x), y) };
fn maybe(n: Int, t: T): Option(T) = if n % 3 == 0 then None else Some(put(n, t));
fn step(two: Two): Two = Two(..two, one: put(two.count, two.one), count: two.count + 1);
fn ping(n: Int, s: T, t: T): T = if n <= 0 then s else pong(n - 1, put(n, t), s, n);
fn pong(n: Int, s: T, t: T, k: Int): T = if k % 3 == 0 then ping(n, s, s) else ping(n, cut(k, s), t);
"""
# $x and $y are variables, $e is a tree, $n a number and $s a statement.
TREES = ["$x", "$x", "fresh($n)", "fresh($n)", "none()", "fixed()", "everywhere", "put($n, $e)", "put($n, $x)",
         "cut($n, $e)", "turn($e)", "part($e)", "join($e, $e)", "either($n, $e, $e)", "Ref.get(r)", "two.one",
         "(if $n % 2 == 0 then $e else $e)", "withDefault($e, maybe($n, $e))", "ping($n % 4, $e, $e)", "later($e)",
         "trim($e)", "twice($e)", "nest($e)", "trim(fresh($n))", "twice(fresh($n))", "nest(fresh($n))",
         "part(fresh($n))", "cut($n, fresh($n))", "turn(cut($n, put($n, fresh($n))))"]
STATEMENTS = 6 * ["$x = put($n, $x);"] + [
    "$x = cut($n, $x);", "$x = turn($x);", "$x = $e;", "$x = $e;", "$x = fresh($n);", "say($x);", "say($e);",
    "for i in 0..3 { n += i; $s $s }", "for i in 0..3 { n += i; $s if n % 3 == 0 then break; $s }",
    "for _ in 0..3 { $s if $n % 2 == 0 then continue; $s }", "if $n % 2 == 0 then { $s } else { $s $s };",
    "{ let old = $x; $s $s say(old) };", "{ let old = $e; $s $y = old };", "hold(r, 2, $x);", "kept = [$x, ..kept];",
    "{ let old = $x; later = fn(t) => join(t, old) };", "{ let (p, q) = both($n % 3, $x, $y); $x = p; $y = q };",
    "{ var old = everywhere; var t = fresh($n);"
    "  for i in 0..4 { if i == 1 then { old = t; continue }; t = put($n, t); } say(old); say(t) };",
    "{ var old = everywhere; var t = fresh($n); for _ in 0..3 { t = put($n, t); say(old); old = t; } };",
    "two = step(two);", "two = Two($e, $n, $e);", "two = Two(..two, other: put($n, two.other));",
    "match maybe($n, $x) { Some(t) => $y = t, None => () };", "if $n % 7 == 0 then return $e;"]


def expand(chance, template, depth):
    names = dict(zip(("$x", "$y"), chance.sample("abc", 2)))

    def fill(hole):
        if hole[0] == "$n":
            return f"(n + {chance.randrange(20)})"
        if hole[0] in names:
            return names[hole[0]]
        choices = TREES if hole[0] == "$e" else STATEMENTS
        return expand(chance, chance.choice(choices if depth < 2 else choices[:4]), depth + 1)

    return re.sub(r"\$[a-z]", fill, template)


def function(chance, number):
    body = "\n  ".join(expand(chance, chance.choice(STATEMENTS), 0) for _ in range(chance.randint(2, 6)))
    ending = " ".join(chance.sample(["say(b);", "say(c);", "say(two.one);", "say(two.other);"], chance.randint(0, 4)))
    return f"""fn f{number}(start: Int, first: T, second: T, r: Ref(T)): T = {{
  var n = start; var a = first; var b = second; var c = fresh(n); var kept = []; var later = fn(t) => t;
  var two = Two(fresh(1), n, fresh(2));
  {body}
  {ending} each(say, kept); say(later(none())); a
}};
fn try{number}(n: Int): Unit = {{
  let r = Ref.new(none());
  say(put(1, f{number}(n, fresh(n), fresh(n + 1), r)));
  let t = fresh(n);
  say(put(2, f{number}(n + 1, {chance.choice(["t, t", "fresh(3), t", "t, fresh(3)"])}, r)));
  {chance.choice(["say(t);", ""])} say(Ref.get(r)); say(fixed()); println("${{digest(everywhere)}} in {number}")
}};
"""


def alone(chance, number, statement):
    """Among fresh trees, no other statement hides what this one would allow."""
    return f"""fn try{number}(start: Int): Unit = say({{
  fn f(first: Int): T = {{
    var n = first; var a = fresh(n); var b = fresh(n + 1); var c = fresh(n + 2); var kept = []; var later = fn(t) => t;
    var two = Two(fresh(1), n, fresh(2)); let r = Ref.new(none());
    {expand(chance, statement, 2)}
    say(put(1, a)); say(put(2, b)); say(put(3, c)); each(say, kept); say(later(Ref.get(r))); two.one
  }};
  f(start)
}});
"""


def program(seed, count):
    chance = random.Random(seed)
    statements = [*dict.fromkeys(STATEMENTS), *(f"say(put(0, {tree}));" for tree in dict.fromkeys(TREES))]
    functions = [function(chance, i) for i in range(count)]
    functions += [alone(chance, count + i, statement) for i, statement in enumerate(statements)]
    names = ", ".join(f"try{i}" for i in range(len(functions)))
    main = f"fn main(): Unit = {{ for f in [{names}] {{ loop(0, 6, f); }} }};"
    return (MAPS, OWN)[seed % 2] + COMMON + "".join(functions) + main


# Each is the body of a function of `n`, `xs` and `m`.
IN_PLACE = ["{ var t = Map.empty(); for x in xs { if !Map.has(x, t) then t = Map.insert(x, n, t); } Map.size(t) }",
            "xs |> fold(fn(s, x) => Set.insert(x, s), Set.empty()) |> Set.size",
            "Map.size(List.groupBy(fn(x) => x % n, xs))", "Set.size(Set.remove(n, Set.of(xs)))"]
COPIED = ["Map.size(Map.insert(n, n, m))",
          "{ var t = Map.empty(); var ts = []; for x in xs { t = Map.insert(x, n, t); ts = [t, ..ts]; } length(ts) }"]
# No hook can exist, so a later pass drops the call, and with it the second use of `pair`.
LATE_CONSTANT = """type T = Leaf | Fork(T, (Int, Int), T);
fn bump(t: T): T = match t { Fork(l, (x, y), r) => { let s = bump(l); Fork(s, (x + sum(s) + 1, y), r) }, _ => Leaf };
fn sum(t: T): Int = match t { Fork(l, (x, y), r) => sum(l) + x + y + sum(r), _ => 0 };
let hooks: Ref(List(((Int, Int)) -> Float)) = Ref.new([]);
fn hooked(n: Int): Int = {
  let pair = (1, 2);
  for hook in Ref.get(hooks) { println(show(hook(pair))); }
  sum(bump(Fork(Leaf, pair, Leaf))) + n
};
fn main(): Unit = println(show(map(hooked, [0, 0, 0])));
"""
HELD = """type T = Leaf | Fork(T, (Int, Int), Option(T), T);
type Wide = Wide(a: Int, b: Int, c: Int, d: Int, one: T, other: T);
fn bump(t: T): T = match t {
  Fork(l, (x, y), o, r) => {
    let s = bump(l);
    let p = match o { Some(u) => Some(bump(u)), None => None };
    Fork(s, (x + sum(s) + 1, y), p, r)
  },
  _ => Leaf,
};
fn sum(t: T): Int = match t {
  Fork(l, (x, y), o, r) => (sum(l) * 3 + x + y + sum(withDefault(Leaf, o)) * 7 + sum(r) * 5) % 1009,
  _ => 0,
};
fn make(n: Int): T = if n == 0 then Leaf else { let t = make(n - 1); Fork(t, (n, sum(t)), None, Leaf) };
fn asValue(n: Int): Int = { let t = make(n); sum(bump(Fork(t, (n, n), Some(t), Leaf))) };
fn fromValue(n: Int): Int = {
  let t = Fork(Leaf, (n, n), Some(make(n)), Leaf);
  match t { Fork(_, _, Some(u), _) => sum(bump(u)) + sum(t), _ => 0 }
};
fn inWide(n: Int): Int = {
  var w = Wide(n, n, n, n, make(n), make(n));
  for i in 0..4 { w = if i == 1 then Wide(..w, other: w.one) else Wide(..w, a: w.b + i, one: bump(w.one)); }
  sum(w.one) + sum(w.other) + w.a
};
fn inVec(n: Int): Int = {
  let v = Vec.of([make(n)]);
  var t = make(n);
  for _ in 0..3 { Vec.push(t, v); t = bump(t); }
  sum(bump(v[1])) + sum(v[1]) + sum(v[2]) + sum(t)
};
fn inMaps(n: Int): Int = {
  var inner = Map.empty();
  var outer = Map.empty();
  for i in 0..n + 3 {
    inner = Map.insert(i % 3, i, inner);
    outer = Map.update(i % 2, fn(old) => Map.insert(9, i, withDefault(inner, old)), Map.insert(i + 2, inner, outer));
  }
  Map.fold(fn(d, _, m) => Map.fold(fn(e, k, v) => (e * 31 + k * 7 + v) % 1009, d, m), 0, outer)
};
fn inTask(n: Int): Int = {
  let t = make(n);
  let task = Task.spawn(fn() => (t, bump(t)));
  let mine = bump(t);
  let (old, new) = Task.await(task);
  sum(bump(old)) + sum(new) + sum(mine) + sum(old)
};
fn main(): Unit = for f in [asValue, fromValue, inWide, inVec, inMaps, inTask] {
  println(show(map(f, [1, 2, 3, 3])));
};
"""


class Trees(InModule):
    def stores(self, body):
        self.write(f"""fn f(n: Int, xs: List(Int), m: Map(Int, Int)): Int = {body};
            let shared: Ref(Map(Int, Int)) = Ref.new(Map.empty());
            fn main(): Int = f(length(IO.args()), List.filterMap(Int.parse, IO.args()), Ref.get(shared));""")
        return len(re.findall(r"store Node", self.call(MONOCERT, "emit", "main.mc", "--dump", "trees")))

    def test_only_a_tree_that_nothing_else_sees_is_written_over(self):
        for body in IN_PLACE:
            self.assertGreater(self.stores(body), 0, body)
        for body in COPIED:
            self.assertEqual(self.stores(body), 0, body)

    def test_a_dead_node_is_passed_to_the_function_that_balances(self):
        dump = self.call(MONOCERT, "emit", ROOT / "tests/bench/programs/avl.mc", "--dump", "trees")
        self.assertEqual({call.count(",") for call in re.findall(r"call balance\[Int, Int\] (.*)", dump)}, {4})

    def test_the_benchmarks_change_their_trees_in_place(self):
        for path in ("everyday/ledger.mc", "everyday/routes.mc", "programs/avl.mc"):
            dump = self.call(MONOCERT, "emit", ROOT / "tests/bench" / path, "--dump", "trees")
            self.assertIn("store Node", dump, path)

    def test_a_node_that_becomes_a_constant_later_is_not_written_over(self):
        self.write(LATE_CONSTANT)
        self.assertEqual(self.call(MONOCERT, "run", "main.mc"), "[4, 4, 4]\n")

    def test_trees_in_values_records_vecs_and_tasks_stay_as_they_were(self):
        self.write(HELD)
        self.assertEqual(self.call(MONOCERT, "run", "main.mc"), self.call(MONOCERT, "run", "main.mc", "--plain"))

    def test_generated_programs_print_what_a_plain_build_does(self):
        first = int(os.environ.get("SEED", "0"))
        for seed in range(first, first + (60 if SOAK else 2)):
            with self.subTest(seed=seed):
                self.write(program(seed, 20))
                plain = self.call(MONOCERT, "run", "main.mc", "--plain")
                self.assertEqual(self.call(MONOCERT, "run", "main.mc"), plain)
