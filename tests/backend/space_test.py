"""Huge bodies, wide functions, graphs, closures and channels let go of what they can no longer use.

Each program makes a `first` link and then extends the chain behind it by a million. That takes a few MB, or hundreds
if anything still holds `first`.
"""
from support import BUILD, MONOCERT, SOAK, InModule

LINKS, MOST_KILOBYTES = 1_000_000, 100_000
PREAMBLE = f"""type Link = Link(value: Int, next: Ref(Option(Link)), ballast: Vec(Int));
fn opaque(x: a): a = Vec.of([x])[0];
fn fresh(): Link = Link(1, Ref.new(None), Vec.filled(30, 0));
fn after(last: Link): Link = {{ let link = fresh(); Ref.set(Some(link), last.next); link }};
fn extend(last: Link, n: Int): Int = if n == 0 then last.value else extend(after(last), n - 1);
fn grow(first: Link): Int = extend(first, {LINKS});
fn advance(cursor: Ref(Link)): Int = {{ let first = Ref.get(cursor); Ref.set(fresh(), cursor); grow(first) }};
"""


def each(count, form, separator=", "):
    return separator.join(form.format(i=i, next=i + 1) for i in range(count))


def huge_bodies(size):
    """Functions of a link and the number 1, which give 2. PAD is long, and leaves `n` as it is."""
    pad = "let n = n * n / n; " * size
    copies = each(40, "let c{i} = opaque(first); ", "")
    arms = each(40, "{next} => {{ let k = advance(cursor); k + d{i}.value }}")
    bodies = {
        "used": "let cursor = Ref.new(first); PAD let k = first.value; PAD advance(cursor) + k * n",
        "argument": "PAD grow(first) + n",
        "inner_argument": "PAD extend(fresh(), grow(first)) + n",
        "condition": "PAD if grow(first) == n then 2 else 0",
        "result": "let made = opaque(first); PAD let pair = opaque((made, n)); PAD grow(fst(pair)) + n",
        "arm": "let cursor = Ref.new(first); PAD let k = if n == 1 then advance(cursor) else first.value; PAD k + n",
        "other_arm": "let cursor = Ref.new(first); PAD if n != 1 then first.value else advance(cursor) + n",
        "around_a_part": "PAD let made = opaque(first); let cursor = Ref.new(made);"
                         "if n == 1 then { PAD advance(cursor) + n } else made.value",
        "joined": "let link = if n == 1 then { PAD opaque(if n == 1 then first else fresh()) } else fresh();"
                  "PAD grow(link) + n",
        "many": f"let cursor = Ref.new(first); {copies} PAD "
                f"if n == 1 then advance(cursor) + n else {each(40, 'c{i}.value', ' + ')}",
        "many_arms": f"let cursor = Ref.new(first); let d0 = opaque(fresh()); "
                     f"{each(39, 'let d{next} = opaque(first); ', '')} PAD match n {{ {arms}, _ => 0 }}",
        "left_loop": "let cursor = Ref.new(first); var k = 0;"
                     "while k < 3 { PAD k = k + first.value * n; } advance(cursor) + k - 2",
        "loop_variable": "if n == 2 then n else { PAD loop_variable(opaque(fresh()), n + grow(first)) }",
        "long_loop": f"PAD var link = first; var k = 0; while k < {LINKS} {{ link = after(link); k = k + n; }} "
                     "link.value + n",
        "earlier_round": "if n == 3 then advance(opaque(Ref.new(first))) + 1 else { let copy = opaque(first); PAD "
                         "earlier_round(opaque(copy), n + 2) }",
    }
    return {name: f"fn {name}(first: Link, n: Int): Int = {{ {body.replace('PAD', pad)} }};\n"
            for name, body in bodies.items()}


def wide_functions(size):
    """The same, by way of functions with `size` further parameters."""
    parameters, ones = each(size, "p{i}: Int"), each(size, "n")
    names, total = each(size, "p{i}"), f"({each(size, 'p{i}', ' * ')})"
    shared = (f"fn wide(first: Link, {parameters}): Int = grow(first) + {total};\n"
              f"fn ignoring(first: Link, cursor: Ref(Link), {parameters}): Int = advance(cursor) + {total};\n"
              f"fn rounds(first: Link, k: Int, {parameters}): Int =\n"
              f"  if k == 0 then grow(first) + {total} else rounds(first, k - 1, {names});\n"
              f"fn ping(first: Link, k: Int, {parameters}): Int =\n"
              f"  if k == 0 then grow(first) + {total} else pong(k - 1, {names}, first);\n"
              f"fn pong(k: Int, {parameters}, first: Link): Int = ping(first, k, {names});\n"
              + each(size, "type T{i} = T{i}(value: Int);\nfn hop{i}(link: Link, k: Int, t: T{i}): Int =\n"
                           "  if k == 0 then grow(link) + t.value else hop{next}(link, k - 1, T{next}(t.value));\n", "")
              + f"type T{size} = T{size}(value: Int);\n"
              f"fn hop{size}(link: Link, k: Int, t: T{size}): Int = hop0(link, k, T0(t.value));\n")
    bodies = {
        "direct": f"wide(first, {ones})",
        "constants": f"wide(first, {each(size, '1')})",
        "unused": f"ignoring(first, Ref.new(first), {ones})",
        "as_value": f"opaque(wide)(first, {ones})",
        "in_stages": f"let begun = opaque(opaque(wide)(first)); begun({ones}) * n",
        "captured": f"{each(size, 'let p{i} = opaque(n); ', '')} opaque(fn(k) => grow(first) + k * {total})(n) * n",
        "own_loop": f"rounds(first, 3, {ones})",
        "mutual_loop": f"ping(first, 3, {ones})",
        "many_slots": "hop0(first, 3, T0(n)) * hop1(fresh(), 0, T1(n)) / 2",
    }
    return shared, {name: f"fn {name}(first: Link, n: Int): Int = {{ {body} }};\n" for name, body in bodies.items()}


def graphs():
    """The same, by way of each kind of node. `keep` runs last, so the graph's slots are still in use."""
    shared = f"""
node grower <- first: Link; -> k: Int = grow(first);
node advancer <- cursor: Ref(Link); -> k: Int = advance(cursor);
node keep <- k: Int; <- spare: Link; -> total: Int = k + opaque(spare).value;
node copies <- first: Link; -> links: [Link; 12] = List.init(12, fn(_) => first);
kind pass(l) = <- l: Link; -> l: Link = opaque(l);
kind heavy(l) = <- l: Link; -> l: Int = extend(l, {LINKS} / 2);
node head <- links: [Link; 12]; -> cursor: Ref(Link) = Ref.new(withDefault(fresh(), List.first(links)));
node two <- first: Link; -> pair: [Link; 2] = [first, fresh()];
node least <- ks: [Int; 2]; -> k: Int = sum(ks) - 1;
node fan <- first: Link; {each(70, "-> l{i}: Link = first; -> t{i}: Text = show(first.value);", " ")}
node join {each(70, "<- l{i}: Link; <- t{i}: Text;", " ")} -> k: Int = grow(l69);
node twice <- first: Link; -> cursor: Ref(Link) = Ref.new(first); -> extra: Link = first;
node sink <- extra: Link;
let passes = make(12, pass);
let heavies = make(2, heavy);
graph single = grower => keep;
graph family = (copies * passes * head) => advancer => keep;
graph parallel = (two * heavies * least) => keep;
graph wide = fan => join => keep;
graph dropped = twice => sink => advancer => keep;
"""
    return shared, {f"in_{name}": f"fn in_{name}(first: Link, n: Int): Int = {name}(first, fresh());\n"
                    for name in ["single", "family", "parallel", "wide", "dropped"]}


# Go does not keep a Five in registers. A channel that has held 200,000 values takes 3 MB unless it shrinks.
OTHERS = "type Five = Five(a: Int, b: Int, c: Int, d: Int, e: Int);\n", {
    "closure": """fn closure(first: Link, n: Int): Int = { let five = opaque(Five(n, n, n, n, n));
        opaque(fn(k) => grow(first) + opaque(five).e * k)(n) };""",
    "task": "fn task(first: Link, n: Int): Int = Task.await(Task.spawn(fn() => grow(first) + n));",
    "drained": """fn drained(first: Link, n: Int): Int = List.init(40, fn(_) => {
        let c = Chan.new(200000); for i in 0..200000 { Chan.send(i == 199999, c); }
        for _ in 1..200000 { Chan.receive(c); } c
      }) |> opaque |> filter(fn(c) => Chan.receive(c) == Some(true)) |> fn(cs) => length(cs) / 20;""",
}


class Space(InModule):
    def stay_small(self, shared, functions, compiler, *options):
        """Gives the Go."""
        arms = "".join(f'["{name}"] => opaque({name})(fresh(), opaque(1)), ' for name in functions)
        self.write(PREAMBLE + shared + "".join(functions.values())
                   + f"fn main(): Int = match IO.args() {{ {arms}_ => 0 }};\n")
        self.call(compiler, "emit", "main.mc", "-o", "main.go", *options)
        self.assert_tidy()
        self.call("go", "build", "-o", "main", "main.go")
        for name in functions:
            with self.subTest(name, options=options):
                done = self.expect("time", "-f", "%M", "./main", name)
                self.assertEqual(done.stdout, "2\n")
                self.assertLess(int(done.stderr), MOST_KILOBYTES)
        return (self.folder / "main.go").read_text()

    def test_huge_bodies(self):
        # Go takes over a second for each. With tiny thresholds, all of them run in every test.
        functions = {name: text for name, text in huge_bodies(850).items() if SOAK or name in ("argument", "many_arms")}
        for options in [], ["--plain"]:
            go = self.stay_small("", functions, MONOCERT, *options)
            self.assertGreaterEqual(go.count("frame := new("), len(functions))

    def test_wide_functions(self):
        for options in [], ["--plain"]:
            self.stay_small(*wide_functions(70), MONOCERT, *options)

    def test_with_tiny_thresholds(self):
        shared, functions = wide_functions(20)
        self.stay_small(shared, functions | huge_bodies(20), BUILD / "monocert-tiny")

    def test_graphs(self):
        self.stay_small(*graphs(), MONOCERT)

    def test_closures_tasks_and_channels(self):
        self.stay_small(*OTHERS, MONOCERT)

    def test_a_task_that_waits(self):
        parameters, total = each(70, "p{i}: Int"), each(70, "p{i}", " * ")
        shared = (f"fn wait(first: Link, done: Chan(Int), {parameters}): Int =\n"
                  f"  match Chan.receive(done) {{ Some(k) => k + {total}, None => 0 }};\n")
        waiting = ("fn waiting(first: Link, n: Int): Int = { let (cursor, done) = (Ref.new(first), Chan.new(0));"
                   "let grower = Task.spawn(fn() => Chan.send(advance(cursor), done));"
                   f"let k = opaque(wait)(first, done, {each(70, 'n')}); Task.await(grower); k }};\n")
        for options in [], ["--plain"]:
            self.stay_small(shared, {"waiting": waiting}, MONOCERT, *options)
