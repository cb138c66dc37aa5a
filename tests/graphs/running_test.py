"""The Go of graphs: its size, where it schedules, and its behaviour under the race detector."""
import os
import random
import re
import shutil
import subprocess

import yaml

from support import MONOCERT, ROOT, InModule

FOUR_CORES = {**os.environ, "GOMAXPROCS": "4"}
LOOPS = "sum(range(0, l))"


def family(count, body="l + 1"):
    return (f"let n = {count}; node seeds -> all: [Int; n] = range(0, n); kind k(l) = <- l: Int; -> l: Int = {body};\n"
            "node add <- parts: [Int; n]; -> total: Int = sum(parts); let w = make(n, k); let v = make(n, k);\n")


def joined(separator, template, count):
    return separator.join(template.format(i=i) for i in range(count))


class Shape(InModule):
    def test_the_go_does_not_grow_with_a_family(self):
        wirings = {"seeds * w * add": "g()", "seeds * w * pack * v * add": "g()", "seeds * w": "{ let _ = g(); 0 }"}
        for wiring, call in wirings.items():
            rest = f"node pack <- parts: [Int; n]; -> all: [Int; n] = parts; graph g = {wiring}; fn main(): Int = {call};"
            small, large = (self.emit(family(count, LOOPS) + rest) for count in (100, 20_000))
            self.assertEqual(small.count("\n"), large.count("\n"), wiring)
            self.assertLess(len(large), len(small) + 200, wiring)
            self.assertNotRegex(large.replace("func crashOf(problem interface{}) interface{}", ""), r"\bany\b[^ ]|interface ?\{|reflect")

    def test_a_pipeline_of_one_kind_is_one_loop(self):
        def lines(count):
            source = ("kind k(l) = <- l: Int; -> l: Int = l + 1;\n" + joined("", "node n{i} = k(x);\n", count)
                      + f"graph g = {joined(' => ', 'n{i}', count)}; fn main(): Int = g(0);")
            return self.emit(source).count("\n")

        self.assertEqual(lines(200), lines(2000))
        self.assertEqual(self.call("go", "run", "."), "2000\n")

    def test_only_costly_independent_pure_nodes_are_scheduled(self):
        nodes = "".join(f"node {name} <- l: Int; -> l: Int = {LOOPS};" for name in "ab")
        nodes += 'node say -> u: Unit = println("x"); kind j(l) = <- l: Int; -> l: Int = l; let cheap = make(4, j);'
        for wiring, expected in {"a <> b": True, "a => b": False, "a <> say <> b": False, "say <> a <> b": True,
                                 "seeds * w * add": True, "seeds * cheap * add": False, "a <> cheap": False}.items():
            go = self.emit(f"{family(4, LOOPS)} {nodes} pub graph g = {wiring};", "--package", "shards")
            self.assertEqual("graphRun" in go, expected, wiring)

    def test_wide_arguments_results_and_kinds(self):
        source = (
            "kind k(l) = <- l: Int; <- u: Unit; <- t: Text; -> l: Text = t ++ show(sum(range(0, l))); -> n: Int = l; -> u: Unit = ();\n"
            f"kind wide(l) = {joined(' ', '<- p{i}: Int;', 70)} -> l: Int = p0 * 1000 + p69; -> m: Int = p1;\n"
            "let w = make(30, k); graph g = w; let v = make(3, wide); node seeds -> all: [Int; 210] = range(0, 210);\n"
            "graph h = seeds * v;\n"
            f"fn main(): Unit = {{ println(show(g({joined(', ', '{i}, (), `x`', 30)}))); println(show(h())) }};").replace("`", '"')
        self.emit(source)
        self.assert_tidy()
        first = ", ".join(f'"x{sum(range(i))}", {i}, ()' for i in range(30))
        self.assertEqual(self.call("go", "run", "."), f"({first})\n(69, 1, 70139, 71, 140209, 141)\n")

    def test_many_nodes_written_by_hand(self):
        count = 300
        source = (joined("", "node a{i} -> x{i}: Int = sum(range(0, {i})); -> y{i}: Int = {i};\n", count)
                  + joined("", "node b{i} <- y{i}: Int; -> z: Int = {{ print(``); y{i} }};\n", count).replace("`", '"')
                  + f"node sink <- parts: [Int; {2 * count}]; -> all: List(Int) = parts;\n"
                  + f"graph g = ({joined(' <> ', 'a{i}', count)} => {joined(' <> ', 'b{i}', count)}) * sink;\n"
                  + "fn main(): List(Int) = g();")
        self.emit(source)
        self.assert_tidy()
        self.assertEqual(self.call("go", "run", "."), f"{[sum(range(i)) for i in range(count)] + list(range(count))}\n")

    def test_tables_that_no_source_would_give(self):
        """Rewires a bundle, which the verifier allows, so that slots run backwards, skip and jump."""
        count = 60
        self.emit(f"node seeds -> all: [Int; {2 * count}] = range(0, {2 * count});\n"
                  "kind k(l) = <- a: Int; <- b: Int; -> l: Int = (3 * a + sum(range(0, b % 5))) % 1009; -> r: Int = (a + 7 * b) % 1013;\n"
                  f"node sink <- parts: [Int; {2 * count}]; -> all: List(Int) = parts; let w = make({count}, k);\n"
                  "graph g = seeds * w * sink; fn main(): List(Int) = g();", "--cert", "honest.yaml")
        bundle = (self.folder / "honest.yaml").read_text()
        for seed in range(6):
            chance = random.Random(seed)
            ready = [(1, port, port) for port in range(2 * count)]  # Open outputs: step, port and value.
            edges, position = ["0 0 1 0"], 0

            def join(step, port):
                nonlocal position
                if chance.random() < 0.07:
                    position = chance.choice([0, -1, -1, 3, None])
                source = ready.pop(chance.randrange(len(ready)) if position is None else position % len(ready))
                edges.append(f"{source[0]} {source[1]} {step} {port}")
                return source[2]
            for step in range(2, count + 2):
                a, b = join(step, 0), join(step, 1)
                ready += [(step, 0, (3 * a + sum(range(b % 5))) % 1009), (step, 1, (a + 7 * b) % 1013)]
            expected = [join(count + 2, port) for port in range(2 * count)]
            edges.append(f"{count + 2} 0 {count + 3} 0")
            (self.folder / "rewired.yaml").write_text(re.sub(r"; 0 0 1 0;[ ;\d]*", "; " + "; ".join(edges), bundle, count=1))
            self.call(MONOCERT, "emit", "rewired.yaml", "-o", "main.go")
            self.assertEqual(self.call("gofmt", "-d", "."), "")
            self.assertEqual(self.call("go", "run", "."), f"{expected}\n")


class Races(InModule):
    def test_the_scheduler(self):
        for path in "backend/runtime/graph.go", "tests/graphs/scheduler_test.go":
            shutil.copy(ROOT / path, self.folder)
        self.write("package runtime\nfunc fail(_, _ string) error { return nil }\n"
                   "func crashOf(problem interface{}) interface{} { return problem }\n", "fail.go")
        self.call("go", "test", "-race", "-timeout", "300s", ".")

    def test_the_cases(self):
        cases = yaml.safe_load((ROOT / "tests/cases/parallel.yaml").read_text())
        for case in cases:
            self.emit(case["source"])
            (self.folder / case["name"]).mkdir()
            (self.folder / "main.go").rename(self.folder / case["name"] / "main.go")
        self.assert_tidy()
        self.call("go", "build", "-race", "-o", "built/", "./...")
        for case in cases:
            with self.subTest(case["name"]):
                done = subprocess.run([self.folder / "built" / case["name"]], capture_output=True, text=True, timeout=300,
                                      env={**FOUR_CORES, "GORACE": "atexit_sleep_ms=0"}, check=False)
                self.assertEqual((done.returncode, done.stdout), (case.get("exit", 0), case["out"]), done.stderr)
                self.assertIn(case.get("stderr", ""), done.stderr)
                self.assertNotIn("DATA RACE", done.stderr)

    def test_a_package_called_from_several_goroutines(self):
        (self.folder / "main.mc").write_text(
            "node seeds <- x: Int; -> all: [Int; 4] = range(x, x + 4);\n"
            "kind k(l) = <- l: Int; -> l: Int = length(range(0, 20_000)) + 12 / l;\n"
            "node add <- parts: [Int; 4]; -> total: Int = sum(parts);\n"
            "let w = make(4, k); pub graph total = seeds * w * add;\n")
        self.call(MONOCERT, "emit", "main.mc", "--package", "shards", "-o", "shards.go")
        (self.folder / "shards_test.go").write_text("""package shards

import ("fmt"; "strings"; "testing")

func TestTotal(t *testing.T) {
	for caller := 0; caller < 4; caller++ {
		t.Run("", func(t *testing.T) {
			t.Parallel()
			for i := 0; i < 20; i++ {
				if total := Total(1); total != 80025 { t.Error(total) }
				func() {
					defer func() {
						if problem := fmt.Sprint(recover()); !strings.Contains(problem, "division by zero") { t.Error(problem) }
					}()
					Total(-2)
				}()
			}
		})
	}
}
""")
        self.call("go", "test", "-race", ".", env=FOUR_CORES)
