"""--baseline, --source and --policy."""
import json

from subjects import GROWN, SIZES, AuditTest


class Baseline(AuditTest):
    def changes(self, old, new):
        self.certify(old)
        self.write(new)
        return self.report("--baseline", "base.cert.yaml")["baseline"]

    def test_added_removed_and_grown(self):
        changes = self.changes(SIZES, GROWN)
        self.assertEqual([(c["name"], c["demanded_by"], c["demanded_at"]["line"]) for c in changes["added"]],
                         [("twice[Char]", "main", 5), ("size[Char]", "twice[Char]", 2)])
        self.assertEqual([c["name"] for c in changes["removed"]], ["size[Bool]"])
        self.assertEqual([(c["name"], c["size"] > c["old_size"]) for c in changes["grown"]], [("main", True)])
        self.assertEqual(changes["shrunk"], [])
        self.assertRegex(self.audit("text", "--baseline", "base.cert.yaml"), r"added +\+\d+ +twice\[Char\] +main +main.mc:5:3")
        self.assertEqual([c["name"] for c in self.changes(GROWN, SIZES)["shrunk"]], ["main"])

    def test_an_unrelated_edit_shows_no_change(self):
        first = "fn inc(xs: List(Int)): List(Int) = map(fn(x) => x + 1, xs);\n"
        second = 'type P = P(x: Int);\nfn main(): Text = "${sort(inc([2, 1]))} ${P(x: 1) == P(x: 2)} ${[P(x: 3)]}";\n'
        unused = "type Q = Q(Bool);\nfn other(xs: List(Int)): Text = show((Q(true), map(fn(x) => x * 2, xs)));\n"
        twin = "fn other(xs: List(Int)): List(Int) = map(fn(x) => x + 1, xs);\n"
        for edited in ["// A comment.\n\n" + first + second, second + first, unused + first + second, twin + first + second,
                       first.replace("xs", "items") + second.replace("3", "4")]:
            with self.subTest(edited):
                self.assertEqual(self.changes(first + second, edited), {"added": [], "removed": [], "grown": [], "shrunk": []})
                self.assertIn("No change.", self.audit("text", "--baseline", "base.cert.yaml"))

    def test_moving_equal_lambdas_shows_no_change(self):
        one, other = (f"fn {name}(xs: List(Int)): List(Int) = map(fn(x) => x + 1, xs);\n" for name in ["one", "other"])
        main = "fn main(): List(Int) = one(other([1]));\n"
        self.assertFalse(any(self.changes(one + other + main, other + one + main).values()))

    def test_the_baseline_is_verified_too(self):
        self.certify(SIZES)
        self.write((self.folder / "base.cert.yaml").read_text()[:-8], "cut.cert.yaml")
        self.assertRegex(self.expect("monocert", "audit", "main.mc", "--baseline", "cut.cert.yaml", status=1).stderr,
                         r"cut.cert.yaml.*V_FORM")
        self.audit("text", "--baseline", "missing.cert.yaml", status=2)


class Source(AuditTest):
    def check(self, status):
        return self.expect("monocert", "audit", "base.cert.yaml", "--source", "main.mc", status=status)

    def test_a_fresh_bundle_passes_whatever_its_line_ends(self):
        self.certify(SIZES)
        self.write("\ufeff" + (self.folder / "base.cert.yaml").read_text().replace("\n", "\r\n"), "base.cert.yaml")
        self.assertEqual(self.check(0).stderr, "")

    def test_a_stale_bundle_is_refused(self):
        self.certify(SIZES)
        self.write(GROWN)
        self.assertIn("error[E_STALE]", self.check(1).stderr)

    def test_an_altered_bundle_that_verifies_is_refused(self):
        self.certify("fn main(): Int = 12345;")
        self.write((self.folder / "base.cert.yaml").read_text().replace("12345", "54321"), "base.cert.yaml")
        self.expect("monocert-verify", "base.cert.yaml")
        self.assertIn("first differs in `literals`", self.check(1).stderr)

    def test_a_package_needs_no_flag(self):
        self.write("pub fn one(): Int = 1;")
        self.expect("monocert", "certify", "main.mc", "--package", "numbers", "-o", "base.cert.yaml")
        self.check(0)

    def test_places_are_those_of_the_source(self):
        self.write(SIZES, "src/main.mc")
        self.expect("monocert", "certify", "src/main.mc", "-o", "base.cert.yaml")
        report = self.report("--source", "src/main.mc", path="base.cert.yaml")
        self.assertEqual({r["demanded_at"]["file"] for r in report["residues"]}, {"src/main.mc"})


class Accessors(AuditTest):
    def test_no_limit_counts_them(self):
        package = "--package", "kit"
        self.write("pub fn size(m: List(Int)): Int = 0;")
        self.expect("monocert", "certify", "main.mc", *package, "-o", "base.cert.yaml")
        self.write("{max_residues: 1, max_size: 5, max_per_generic: 0, max_type_height: 0, max_new_residues: 0, "
                   "max_size_growth: 0}", "policy.yaml")
        options = *package, "--policy", "policy.yaml", "--baseline", "base.cert.yaml"
        self.write("pub fn size(m: Map(Text, Int)): Int = 0;")
        self.assertIn("method:Get#", self.audit("text", *options))
        self.write("pub fn size(m: Map(Text, Int)): Int = Map.size(m);")
        self.assertIn("the program has 2 residues", self.expect("monocert", "audit", "main.mc", *options, status=1).stderr)


class Policy(AuditTest):
    def enforce(self, policy, *options, status):
        self.write(policy, "policy.yaml")
        return self.expect("monocert", "audit", "main.mc", "--format", "json", "--policy", "policy.yaml", *options, status=status)

    def holds(self, policy, *options):
        done = self.enforce(policy, *options, status=0)
        self.assertEqual((json.loads(done.stdout)["violations"], done.stderr), ([], ""))

    def breaks(self, policy, rule, residue, line, *options):
        done = self.enforce(policy, *options, status=1)
        self.assertEqual([(v["rule"], v["residue"], v["place"]["line"]) for v in json.loads(done.stdout)["violations"]],
                         [(rule, residue, line)])
        self.assertRegex(done.stderr, rf"\Amain.mc:{line}:\d+: error\[{rule}\]")
        self.assertIn(f"`{residue}`", done.stderr)
        return done.stderr

    def test_max_residues(self):
        residues = list(self.residues(SIZES).values())
        self.holds(f"max_residues: {len(residues)}")
        self.breaks(f"max_residues: {len(residues) - 1}", "max_residues", residues[-1]["name"], residues[-1]["demanded_at"]["line"])

    def test_max_per_generic(self):
        self.write(SIZES)
        self.holds("max_per_generic: 2")
        self.breaks("max_per_generic: 1", "max_per_generic", "size[Int]", 2)

    def test_variants_are_not_in_the_set(self):
        self.write("fn call(f: a -> a, x: a): a = f(x);\nfn main(): Int = call(fn(x) => x + 1, call(fn(x) => x * 2, 1));")
        self.holds("max_per_generic: 1")

    def test_max_type_height(self):
        self.write(SIZES.replace("[true]", "[[(1, 2)]]"))
        self.holds("max_type_height: 3")
        self.breaks("max_type_height: 2", "max_type_height", "size[List((Int, Int))]", 5)

    def test_max_new_residues(self):
        self.certify(SIZES)
        self.write(GROWN)
        self.holds("max_new_residues: 2", "--baseline", "base.cert.yaml")
        self.breaks("max_new_residues: 0", "max_new_residues", "twice[Char]", 5, "--baseline", "base.cert.yaml")
        self.assertIn("`max_new_residues` was not applied", self.audit("text", "--policy", "policy.yaml"))

    def test_require_total_follows_the_calls_to_the_cause(self):
        self.write(SIZES.replace("twice(1)", "twice(1) + parse(1)") +
                   "fn parse(n: Int): Int =\n  skip(n);\nfn skip(n: Int): Int =\n  skip(n - 1);\n")
        self.holds("require_total: [size, twice]")
        message = self.breaks("require_total:\n  - size\n  - parse\n  - parse\n", "require_total", "parse", 7)
        self.assertIn("`skip`", message)
        self.assertIn("recurses without descending", message)
        self.assertIn("main.mc:9:3", message)

    def test_require_total_of_an_unknown_name(self):
        self.write(SIZES)
        self.assertRegex(self.enforce("require_total: [twise]", status=1).stderr,
                         r"(?s)policy.yaml:1:17: error\[require_total\].*did you mean `twice`")
        self.assertIn("did you mean `Prelude.show`", self.enforce("require_total: [show]", status=1).stderr)

    def test_allow_externs(self):
        self.write('extern fn run(t: Text): Text = "strings.example/x.Run";\nfn main(): Text = run("");\n')
        for allowed in ["strings.example/x.Run", "strings.example/x.*", "strings.example/*", '"*"']:
            self.holds(f"allow_externs: [{allowed}]")
        for allowed in ["", "strings.*", "strings.example/x.R"]:
            self.breaks(f"allow_externs: [{allowed}]", "allow_externs", "main", 1)

    def test_an_extern_type_needs_its_package(self):
        self.write('extern type T = "time.Time";\nfn main(): Int = length(([] : List(T)));\n')
        self.assertIn("`time.Time` is not allowed", self.enforce("allow_externs: [os.*]", status=1).stderr)
        self.holds("allow_externs: [time.*]")
        self.write('extern type Info = "io/fs.FileInfo";\nextern fn stat(path: Text): Result(Info, Text) = "os.Stat";\n'
                   'fn main(): Unit = { let _ = stat(""); };\n')
        self.holds("allow_externs: [os.Stat]")

    def test_the_members_of_a_go_type(self):
        self.write('import Url from "go:net/url";\nfn main(): Text = Url.URL(Host: "a").String();\n')
        self.holds("allow_externs: [net/url.*]")
        self.holds("allow_externs: [net/url.URL.*]")
        self.assertIn("`net/url.URL.String`, which", self.enforce("allow_externs: [net/url.URL]", status=1).stderr)

    def test_only_a_root_waits_for_the_constants(self):
        self.write("fn spin(n: Int): Int = spin(n);\nlet k: Int = spin(0);\nfn inner(): Int = 1;\n"
                   "pub fn safe(): Int = inner();\npub fn other(): Int = k;\n")
        self.holds("require_total: [inner]", "--package", "p")
        self.breaks("require_total: [safe]", "require_total", "k", 2, "--package", "p")

    def test_each_effect(self):
        uses = {"output": 'println("")', "input": "IO.args()", "files": 'IO.readText("a")', "environment": 'IO.env("A")',
                "clock": "IO.clock()", "tasks": "Task.spawn(fn() => 1)"}
        for effect, use in uses.items():
            self.write(f"fn main(): Unit = {{\n  let _ = {use};\n}};\n")
            self.holds(f"allow_effects: [{effect}]")
            others = ", ".join(uses.keys() - {effect})
            self.assertRegex(self.enforce(f"allow_effects: [{others}]", status=1).stderr, f"^main.mc:2:.*`{effect}`")

    def test_max_size_and_its_growth(self):
        self.certify(SIZES)
        old = self.report()["size"]
        self.write(GROWN)
        new = self.report()["size"]
        self.holds(f"max_size: {new}\nmax_size_growth: {new - old}", "--baseline", "base.cert.yaml")
        self.assertIn("error[max_size]", self.enforce(f"max_size: {new - 1}", status=1).stderr)
        self.breaks(f"max_size_growth: {new - old - 1}", "max_size_growth", "twice[Char]", 5, "--baseline", "base.cert.yaml")

    def test_a_residue_that_only_grows_is_named_once(self):
        self.certify("fn main(): Int = 1;\n")
        self.write("fn main(): Int = 1 + IO.clock();\n")
        self.assertRegex(self.enforce("max_size_growth: 0", "--baseline", "base.cert.yaml", status=1).stderr,
                         r"this line grows `main`, \+\d+ nodes\n")

    def test_an_exception_can_loosen_or_tighten(self):
        self.write(SIZES)
        self.holds("max_per_generic: 1\nexcept: {size: 2}")
        self.breaks("except:\n  size: 1", "max_per_generic", "size[Int]", 2)

    def test_spellings_of_one_policy(self):
        self.write(SIZES)
        for empty in ["", "# Nothing.\n", "---\n", "{}", "max_residues: 99999999999999999999"]:
            self.holds(empty)
        for same in ["\ufeffmax_per_generic: 1\r\n", "{max_per_generic: 1}", "---\nmax_per_generic: 1 # few\n...\n"]:
            self.breaks(same, "max_per_generic", "size[Int]", 2)

    def test_a_bad_policy_is_a_usage_error(self):
        self.write(SIZES)
        for policy, message in [
            ("max_residue: 5", "policy.yaml:1:1: unknown policy key `max_residue`; did you mean `max_residues`?"),
            ("\ncolour: red", "policy.yaml:2:1: unknown policy key `colour`"),
            ("max_residues: 5\nmax_residues: 500", "twice"),
            ("max_residues: -1", "whole number"), ("max_residues: 1.5", "whole number"), ("max_residues:", "whole number"),
            ("max_residues: [1]", "whole number"), ("max_residues: *alias", "whole number"),
            ("require_total: size", "list of names"), ("allow_externs: [[a]]", "list of names"),
            ("allow_effects: [file]", "unknown effect `file`"), ("except: [size]", "maps names"),
            ("except: {size: many}", "whole number"), ("except: {size: 1, size: 2}", "twice"),
            ("- max_residues", "mapping"), ("text", "mapping"), ("{}\n---\nmax_residues: 1", "one YAML document"),
            ("require_total: [size", "not YAML"), ("max_residues: 1".encode("utf-16"), "UTF-16"),
            (b"%\xff\n", "UTF-8"), (b"# \0\nmax_residues: 1", "UTF-8"),
        ]:
            with self.subTest(policy):
                done = self.enforce(policy, status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual((done.stdout, done.stderr.count("\n")), ("", 1))
        self.audit("text", "--policy", "missing.yaml", status=2)
