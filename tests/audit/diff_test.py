"""What the comparison with a baseline says of ordinary edits, and of edits that might hide a new copy."""
import json
import re
import shutil

from subjects import AuditTest, doubling
from support import EXAMPLES, ROOT

SHAPES = """\
type Meters = Meters(Int);
type Tree(a) = Leaf | Node(Tree(a), a, Tree(a));
fn even(t: Tree(a)): Bool = match t { Leaf => true, Node(l, _, _) => odd(l) };
fn odd(t: Tree(a)): Bool = match t { Leaf => false, Node(l, _, _) => even(l) };
fn twice(x: a): List(a) = [x] |> flatMap(fn(y) => [y, y]);
fn main(): Text = "${twice(Meters(1))} ${even(Node(Leaf, twice(Node(Leaf, 1, Leaf)), Leaf))}";
"""


class Comparing(AuditTest):
    def compare(self, old, new):
        self.certify(old)
        self.write(new)
        return self.report("--baseline", "base.cert.yaml")

    def added(self, old, new):
        return [change["name"] for change in self.compare(old, new)["baseline"]["added"]]

    def findings(self, old, new):
        return [(each["rule"], each["subject"], each["place"]["line"]) for each in self.compare(old, new)["findings"]]


class Matching(Comparing):
    def test_new_names_add_nothing(self):
        for names in ["twice", "Meters", "Tree|Leaf|Node", "even|odd", "twice|Meters|Tree|Leaf|Node|even|odd"]:
            with self.subTest(names):
                report = self.compare(SHAPES, re.sub(f"({names})", r"\1Too", SHAPES))
                self.assertEqual((any(report["baseline"].values()), report["findings"]), (False, []))
                self.assertTrue(report["renamed"])

    def test_a_renamed_caller_of_an_edited_function(self):
        old = "fn f(x: a): Int = 1;\nfn g(x: a): Int = f([x]);\nfn main(): Int = g(1) + g('c');\n"
        self.assertEqual(self.added(old, old.replace("g(", "h(").replace("= 1;", "= 1 + 1;")), [])

    def test_a_file_that_is_moved_and_edited(self):
        shutil.copytree(EXAMPLES / "json", self.folder, dirs_exist_ok=True)
        self.expect("monocert", "certify", "main.mc", "-o", "base.cert.yaml")
        self.write((self.folder / "parser.mc").read_text().replace("at + ", "0 + at + "), "lib/parse.mc")
        self.write((self.folder / "read.mc").read_text().replace('"parser.mc"', '"lib/parse.mc"'), "read.mc")
        report = self.report("--baseline", "base.cert.yaml")
        self.assertEqual((report["baseline"]["added"], report["baseline"]["removed"]), ([], []))
        self.assertTrue(report["baseline"]["grown"])
        self.assertGreater(len(report["renamed"]), 100)

    def test_a_lambda_above_an_edited_one(self):
        old = "fn main(): List(Int) = [1]\n  |> map(fn(x) => x + 1);\n"
        new = old.replace("x + 1", "x + 2").replace("\n  |>", "\n  |> flatMap(fn(x) => [x])\n  |>")
        causes = self.compare(old, new)["causes"]
        self.assertEqual({cause["place"]["line"] for cause in causes if cause["added"]}, {2})

    def test_a_twin_function_is_new(self):
        twin = "fn again(x: a): List(a) = [x] |> flatMap(fn(y) => [y, y]);\n"
        self.assertIn("again[Meters]", self.added(SHAPES, SHAPES.replace('"$', '"${again(Meters(2))}$') + twin))

    def test_a_twin_type_is_new(self):
        new = SHAPES.replace('"$', '"${twice(Feet(2))}$') + "type Feet = Feet(Int);\n"
        self.assertIn("twice[Feet]", self.added(SHAPES, new))

    def test_two_twins_cannot_share_one_that_went(self):
        old = "fn f(x: a): Int = 1;\nfn main(): Int = f(1);\n"
        new = "fn g(x: a): Int = 1;\nfn h(x: a): Int = 1;\nfn main(): Int = g(1) + h(1);\n"
        self.assertEqual(self.added(old, new), ["h[Int]"])

    def test_a_replacement_is_new(self):
        old = "type A = A(Int);\nfn one(x: a): Int = 1;\nfn f(x: a): Int = one(x);\nfn main(): Int = f(A(1)) + one(1);"
        for new, name in [
            (old.replace("f(A(1))", "f(1.0)"), "f[Float]"),
            (old.replace("f(", "g(").replace("A(1)", "'c'"), "g[Char]"),
            (old.replace("A(Int)", "A(Int, Int)").replace("A(1)", "A(1, 2)").replace("A", "B"), "f[B]"),
            (old.replace("f(", "g(").replace("= one(x)", "= two(x)") + "fn two(x: a): Int = 2;", "g[A]"),
        ]:
            with self.subTest(name):
                self.assertIn(name, self.added(old, new))

    def test_a_private_copy_of_a_library_type_is_new(self):
        old = "fn f(x: a): Int = 1;\nfn main(): Int = f(Some(1));\n"
        new = old.replace("Some", "Just") + "type Maybe(a) = Nothing | Just(a);\n"
        self.assertEqual(self.added(old, new), ["f[Maybe(Int)]"])

    def test_each_released_bundle_is_a_quiet_baseline_for_itself(self):
        for bundle in (ROOT / "tests/releases").rglob("*.cert.yaml"):
            if "kind: certificates" in bundle.read_text():
                self.assertIn("No change.", self.audit("text", "--baseline", bundle, path=bundle))

    def test_a_baseline_of_another_program(self):
        self.expect("monocert", "certify", EXAMPLES / "demo.mc", "-o", "base.cert.yaml")
        self.write(SHAPES)
        self.assertIn("W_BASELINE", self.expect("monocert", "audit", "main.mc", "--baseline", "base.cert.yaml").stderr)
        self.certify(SHAPES)
        self.write(re.sub("(twice|even|odd)", r"\1Too", SHAPES), "moved.mc")
        self.assertEqual(self.expect("monocert", "audit", "moved.mc", "--baseline", "base.cert.yaml").stderr, "")


class Causes(Comparing):
    def test_one_call_is_one_row_and_one_result(self):
        old = doubling(6)
        report = self.compare(old, old.replace("f6(0)", "f6(0) + f6('c')"))
        self.assertEqual([(cause["place"]["line"], len(cause["added"])) for cause in report["causes"]], [(10, 127)])
        self.assertEqual(report["causes"][0]["growth"], report["size"] - self.report(path="base.cert.yaml")["size"])
        summary = self.audit("markdown", "--baseline", "base.cert.yaml")
        self.assertEqual(summary.count("<summary><code>main.mc:10</code> adds 127 residues, +"), 1)
        self.assertLess(len(re.sub(r"(?s)<details.*?</details>", "", summary).splitlines()), 20)
        self.assertEqual(len(json.loads(self.audit("sarif", "--baseline", "base.cert.yaml"))["runs"][0]["results"]), 1)

    def test_violations_point_at_the_cause(self):
        old = doubling(3)
        self.compare(old, old.replace("f3(0)", "f3(0) +\n  f3('c')"))
        limits = {"residues": 25, "size": 140, "per_generic": 8, "new_residues": 3, "size_growth": 9}
        self.write("".join(f"max_{key}: {limit}\n" for key, limit in limits.items()), "p")
        violations = self.report("--baseline", "base.cert.yaml", "--policy", "p", status=1)["violations"]
        self.assertEqual([violation["place"]["line"] for violation in violations], [8] * 5)


class Findings(Comparing):
    def test_an_extern_that_changes_its_target(self):
        old = 'extern fn pid(): Int = "os.Getpid";\nfn main(): Int = pid();\n'
        self.assertEqual(self.findings(old, old.replace("Getpid", "Getppid")), [("new_extern", "os.Getppid", 2)])
        self.assertEqual(self.findings(old, old.replace(" pid", " process")), [])

    def test_a_package_that_only_a_type_imports(self):
        new = 'extern type T = "time.Time";\nfn main(): Int = length(([] : List(T)));\n'
        self.assertEqual(self.findings("fn main(): Int = 1;", new), [("new_extern", "time.Time", 1)])

    def test_reading_files_does_not_hide_writing_them(self):
        old = 'fn main(): Unit = {\n  let _ = IO.readText("a");\n};\n'
        new = old.replace("};", '  let _ = IO.writeText("b", "");\n};')
        self.assertEqual(self.findings(old, new), [("new_effect", "files", 3)])

    def test_only_the_first_lost_mark_is_told(self):
        old = "fn f(x: a): Int = 1;\nfn g(): Int = f(1) + f('c');\nfn main(): Int = g();\n"
        self.assertEqual(self.findings(old, old.replace("= 1;", "= f(x);")), [("lost_total", "f[Int]", 1)])

    def test_a_node_that_no_longer_runs_in_parallel(self):
        old = "node one -> x: Int = 1;\ngraph all = one;\nfn main(): Int = all();\n"
        new = old.replace("= 1;", '= { println(""); 1 };')
        self.assertEqual(self.findings(old, new), [("lost_parallel", "one", 1)])

    def test_a_task_that_now_takes_turns(self):
        old = "fn main(): Int = {\n  let r = Ref.new(1);\n  Ref.get(r) + %s\n};\n"
        for use in ["Task.await(Task.spawn(fn() => 1 + 2))", "sum(Task.map(2, fn(x) => x + 2, [1]))"]:
            found = self.findings(old % use, old % use.replace("+ 2", "+ Ref.get(r)"))
            self.assertEqual([(rule, line) for rule, _, line in found], [("lost_parallel", 3)])
