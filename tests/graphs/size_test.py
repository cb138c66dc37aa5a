"""Long graphs need no stack, and those that explode stop at a limit. Work that was quadratic would hit the timeout."""
from support import MONOCERT, InFolder

N = 80_000
KIND = "kind k(l) = <- l: Int; -> l: Int = l + 1;\n"


def lines(template, count):
    return "".join(template.format(i=i, next=i + 1) + "\n" for i in range(count))


def chain(template, operator):
    return f"graph g = {operator.join(template.format(i=i) for i in range(N))};\n"


class Size(InFolder):
    def accepts(self, source):
        self.write(KIND + source)
        done = self.expect(MONOCERT, "check", "main.mc", status=None)
        self.assertEqual((done.returncode, done.stderr[:500]), (0, ""))

    def stops(self, source, cause):
        self.write(KIND + source)
        done = self.expect(MONOCERT, "check", "main.mc", status=None)
        self.assertEqual((done.returncode, done.stderr.count("error["), done.stderr.count("error[E_LIMIT]")), (1, 1, 1))
        self.assertIn(cause, done.stderr)
        self.assertLess(len(done.stderr), 3000)

    def test_a_long_pipeline(self):
        self.accepts(lines("node n{i} = k(x);", N) + chain("n{i}", " => "))

    def test_a_long_chain_whose_ports_stay_open(self):
        self.accepts(f"let w = make({N}, k);\n" + chain("w[{i}]", " => "))

    def test_a_long_chain_of_adapters(self):
        self.accepts("kind m(l) = <- x: Int; -> xs: [Int; 1] = [x];\n" + f"let w = make({N}, m);\n" + chain("w[{i}]", " * "))

    def test_a_long_chain_of_counts(self):
        self.accepts(lines("let c{i} = c{next} + 0;", N) + f"let c{N} = 2; let w = make(c0, k);")

    def test_a_long_chain_of_graphs(self):
        self.accepts(lines("graph g{i} = g{next};", N) + f"node n = k(x); graph g{N} = n;")

    def test_graphs_that_double_nothing(self):
        self.accepts(lines("graph g{i} = g{next} <> g{next};", 100) + "graph g100 = ();")

    def test_forms_that_double(self):
        forms = lines("form f{i}() = {{ let a = f{next}(); let b = f{next}(); a <> b }};", 40) + "let x = f0();\n"
        self.stops(forms + "form f40() = { let w = make(100, k); w };", "1,000,000 graph nodes")
        self.stops(forms + "form f40() = { () };", "in the instance `x`")

    def test_forms_that_nest_too_deep(self):
        forms = lines("form f{i}() = {{ let a = f{next}(); a }};", N)
        self.stops(forms + f"form f{N}() = {{ () }}; let x = f0();", "nesting limit")

    def test_many_graphs_of_one_large_family(self):
        self.stops("let w = make(100000, k);\n" + lines("graph g{i} = w;", 10000), "copies")

    def crowded(self, last_output):
        return ("kind c(l) = <- l: Int; " + lines("<- a{i}: Int;", 150) + lines("-> b{i}: Int = a{i} + l;", 150)
                + f'-> l: Text = {last_output};\nnode first = c(x);\n'
                + "node source -> x: Int = 1000; " + lines("-> a{i}: Int = {i};", 150)
                + "node sink <- x: Text; " + lines("<- b{i}: Int;", 150) + '-> all: Text = "${x} ${b0} ${b149}";\n'
                + "graph g = source => first => sink;\ngraph h = g <> ();\ngraph i = source => first => sink;\n"
                + "fn main(): Text = h() ++ i();\n")

    def test_a_node_with_many_inputs_and_outputs(self):
        self.write(self.crowded('{ if a7 == 7 then return "early"; "late" }'))
        self.assertEqual(self.call(MONOCERT, "run", "main.mc", "--cert", "bundle"), "early 1000 1149" * 2 + "\n")
        self.assertLess((self.folder / "bundle").read_text().count("param"), 150 * 30)

    def test_a_mistake_in_such_a_node_has_its_own_place(self):
        self.write(self.crowded("a7"))
        self.assertRegex(self.expect(MONOCERT, "check", "main.mc", status=1).stderr, r"^main.mc:301:14: error\[E_TYPE")
