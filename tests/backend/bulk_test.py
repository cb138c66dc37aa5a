"""Programs large enough to be held in arrays, split into parts, or merged."""
import sys

from support import ROOT, InModule

OPAQUE = "fn opaque(x: a): a = Ref.get(Ref.new(x));\n"


def each(count, form, separator=", "):
    return separator.join(form.format(i=i, next=i + 1) for i in range(count))


class Bulk(InModule):
    def prints(self, source, expected):
        go = self.emit(source)
        self.assert_tidy()
        self.assertEqual(self.call("go", "run", "main.go"), f"{expected}\n")
        return go

    def workload(self, *arguments):
        return self.call(sys.executable, ROOT / "tests/bench/workload", *arguments)

    def test_a_wide_function(self):
        self.prints(self.workload("wide", "1500"), 3 * sum(range(1500)) + 1)

    def test_a_huge_recursion_is_cut_into_knots(self):
        self.assertIn("link = ", self.prints(self.workload("tangle", "30"), "true"))

    def test_long_bodies(self):
        self.assertIn("findKey", self.prints(self.workload("long", "3000"), 15000))

    def test_tables_of_sparse_and_repeated_keys(self):
        keys = [(i * 7919) % 101 * 1000 - 50000 for i in range(150)]
        chain = "".join(f'if x == {key} then "{i}" else ' for i, key in enumerate(keys))
        self.prints(f"""fn name(x: Int): Text = {{ let found = {chain} "none"; found ++ "." }};
            fn main(): Text = Text.join("", map(name,
              [-50001, 1, 9223372036854775807, {", ".join(map(str, keys))}]));""",
                    "none." * 3 + "".join(f"{keys.index(key)}." for key in keys))

    def test_copies_at_types_of_one_layout_are_merged(self):
        source = each(700, "type T{i} = T{i}(Int);\n", "")
        source += "fn count(xs: List(a)): Int = match xs { [] => 0, [_, ..rest] => 1 + count(rest) };\n"
        go = self.prints(source + f"fn main(): Int = sum([{each(700, 'count([T{i}(1), T{i}(2)])')}]);", 1400)
        self.assertLess(go.count("\nfunc "), 60)

    def test_merged_functions_keep_the_places_of_their_crashes(self):
        source = each(700, "fn f{i}(v: Vec(Int)): Int = v[0];\n", "")
        go = self.emit(source + f"fn main(): Int = sum(map(fn(f) => f(Vec.of([1])), [{each(700, 'f{i}')}]));")
        self.assertTrue(all(f'"main.mc:{line}:' in go for line in range(1, 701)))

    def test_wide_and_narrow_values_of_one_type(self):
        parameters = each(24, "i{i}: Int, t{i}: Text, u{i}: Unit")
        given = each(24, '{i}, "ab", ()')
        total = each(24, "i{i} + Text.length(t{i})", " + ")
        self.prints(f"""{OPAQUE}
            fn add(k: Int, x: Int, y: Int): Int = k + x + y;
            fn whole({parameters}, x: Int, y: Int): Int = {total} + x + y;
            fn staged({parameters}, x: Int): Int -> Int = {{ print("s"); add({total}, x) }};
            fn main(): List(Int) = [opaque(whole)({given}), staged({given}), add(5)] |> flatMap(fn(f) => {{
              let g = f(1); [f(1, 2), g(2), g(3)] }});""", "ss[327, 327, 328, 327, 327, 328, 8, 8, 9]")

    def test_wide_constructors(self):
        self.prints(f"""{OPAQUE}
            type R = R({each(80, "a{i}: Int, b{i}: List(Int)")});
            type S = Empty | One(Int) | Many({each(80, "Int")}, S);
            fn build(x: Int): R = R({each(40, "{i}, [x], x, [{i}]")});
            fn last(s: S): Int = match s {{ Many({each(80, "p{i}")}, t) => p78 + p79 + last(t), _ => 0 }};
            fn main(): (Int, List(Int), List(Int), Int) = {{
              let r = opaque(R(..build(opaque(7)), a0: 9));
              (r.a0 + r.a78 + r.a79, r.b78, r.b79,
                last(opaque(Many({each(80, "{i}")}, Many({each(80, "r.a1")}, Empty)))))
            }};""", "(55, [7], [39], 171)")

    def test_a_huge_loop_with_jumps_out_of_its_parts(self):
        steps = each(900, "let x{next} = if x{i} % 7 == 0 then x{i} + {i} else x{i} + 1; ", "")
        tests = each(900, "if n == {next} then go(n - 1, x900 % 1000, [x{i}, ..all]) else ", "")
        x, kept = 0, []
        for n in range(900, 0, -1):
            values = [x]
            for i in range(900):
                values.append(values[-1] + (i if values[-1] % 7 == 0 else 1))
            x = values[900] % 1000
            kept.append(values[n - 1])
        self.prints(f"""fn go(n: Int, x0: Int, all: List(Int)): Int = {{ {steps} {tests} sum(all) }};
            fn main(): Int = go(900, 0, []);""", sum(kept))

    def test_deep_nesting_and_many_arms(self):
        nested = each(300, "if x > {i} then 1 + (", "") + "0" + ") else 0" * 300
        self.prints(f"""{OPAQUE}
            type E = {each(700, "C{i}(Int)", " | ")};
            fn depth(x: Int): Int = {nested} + {nested} + {nested};
            fn pick(e: E): Int = 1 + match e {{ {each(700, "C{i}(x) => x * {i} + x / {next}")} }};
            fn main(): (Int, Int) = (depth(opaque(250)),
              pick(opaque(C699(1))) + pick(opaque(C3(8))));""", "(250, 727)")

    def test_a_tail_cycle_with_many_types(self):
        source = each(100, "type T{i} = T{i}(Int, Text);\n"
                           'fn f{i}(n: Int, t: T{i}): Int = match t {{ '
                           'T{i}(k, s) => if n == 0 then k else f{next}(n - 1, T{next}(k + 1, s)) }};\n', "")
        self.prints(source + 'type T100 = T100(Int, Text); fn f100(n: Int, t: T100): Int = f0(n, T0(0, ""));'
                    'fn main(): Int = f0(20000042, T0(0, ""));', 42)

    def test_a_long_text(self):
        self.prints(f'{OPAQUE}fn main(): Text = {{ let x = opaque("."); "{each(1100, "{i}${{x}}", "")}" }};',
                    each(1100, "{i}.", ""))
