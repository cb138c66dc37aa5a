"""The facts of a report, read from JSON, and how the text lays them out."""
import re

from subjects import FAMILY, SIZES, AuditTest, doubling
from support import ROOT


class Facts(AuditTest):
    def test_a_residue_has_its_origin_types_and_demand(self):
        residues = self.residues(SIZES)
        self.assertEqual(sorted(name for name in residues if name.startswith(("size", "twice"))), ["size[Bool]", "size[Int]", "twice[Int]"])
        expected = {"origin": "size", "types": ["Int"], "callbacks": [], "closures": 0, "total": True, "height": 1,
                    "demanded_by": "twice[Int]", "demanded_at": {"file": "main.mc", "line": 2, "column": 23}}
        self.assertEqual({key: residues["size[Int]"][key] for key in expected}, expected)
        self.assertIsNone(residues["main"]["demanded_by"])

    def test_size_counts_the_nodes_in_the_bundle(self):
        self.certify(SIZES)
        body = re.search(r"residue: \d+ size\[Int\]\n(?:.*\n)*?body: (.*)", (self.folder / "base.cert.yaml").read_text())
        self.assertEqual(self.residues(SIZES)["size[Int]"]["size"], len(body[1].split(";")))

    def test_a_bundle_and_its_source_give_one_report(self):
        self.write(SIZES, "src/main.mc")
        self.expect("monocert", "certify", "src/main.mc", "-o", "src/main.cert.yaml")
        self.assertEqual(self.report(path="src/main.cert.yaml"), self.report(path="src/main.mc"))

    def test_a_variant_replaces_its_plain_residue(self):
        residues = self.residues("fn twice(f: a -> a, x: a): a = f(f(x));\n"
                                 "fn main(): Int = { let k = 3; twice(fn(x) => x + k, 1) };\n")
        variants = [residue for residue in residues.values() if residue["callbacks"]]
        self.assertEqual([(v["origin"], v["types"], v["callbacks"], v["demanded_by"], v["demanded_at"]["line"])
                          for v in variants], [("twice", ["Int"], ["main.fn#1"], "main", 2)])
        self.assertTrue(residues["twice[Int]"]["replaced"])
        self.assertEqual(sum(residue["closures"] for residue in residues.values()), 0)
        generic = next(generic for generic in self.report()["generics"] if generic["name"] == "twice")
        self.assertEqual((generic["copies"], generic["variants"]), (1, 1))

    def test_the_counts_are_the_verifier_s_and_the_ranking_has_no_replaced_residue(self):
        self.write("fn twice(f: a -> a, x: a): a = f(f(x));\nfn main(): Int = twice(fn(x) => x + 1, 1);\n")
        verdict = self.expect("monocert", "certify", "main.mc").stdout
        report = self.report()
        self.assertIn("definitions {definitions}, residues {residues}, variants {variants},".format(**report["counts"]), verdict)
        self.assertEqual(len(report["residues"]), report["counts"]["residues"] + report["counts"]["variants"])
        variant = next(residue for residue in report["residues"] if residue["callbacks"])
        self.assertRegex(self.audit("text"), rf"(?m)^ +{variant['size']} +\S+% +\S+% +0 +1 +twice ")

    def test_stored_functions_are_closures(self):
        residues = self.residues("fn main(): Int = { let k = 3; length([fn(x) => x + k, fn(x) => x * k]) };")
        self.assertEqual(residues["main"]["closures"], 2)

    def test_a_library_residue_is_charged_to_the_use_that_led_there(self):
        residues = self.residues("fn main(): Int =\n  length(sort([2, 1]));\n")
        inner = [r for r in residues.values() if (r["demanded_by"] or "").startswith("Prelude.sort")]
        self.assertTrue(inner)
        self.assertEqual({tuple(r["demanded_at"].values()) for r in inner}, {("main.mc", 2, 10)})

    def test_only_called_externs_are_listed(self):
        self.write('extern fn up(t: Text): Text = "strings.ToUpper";\nextern fn down(t: Text): Text = "strings.ToLower";\n'
                   'fn main(): Text = up("a");\n')
        self.assertEqual([(e["name"], e["go"], e["called_by"], e["place"]["line"]) for e in self.report()["externs"]],
                         [("up", "strings.ToUpper", "main", 1)])
        self.assertIn("strings.ToUpper", self.audit("text"))

    def test_holes_are_listed(self):
        self.write(SIZES.replace("[true]", "[]"))
        self.assertEqual(self.report()["holes"],
                         [{"generic": "size", "variables": ["a"], "place": {"file": "main.mc", "line": 5, "column": 3}}])
        self.assertRegex(self.audit("text"), r"main.mc:5:3 +main +nothing determines `a` of `size`")

    def test_only_nodes_that_run_are_listed(self):
        self.write(FAMILY % 3 + "node idle -> x: Int = 1;\ngraph unused = idle;\n")
        nodes = self.report()["nodes"]
        self.assertLessEqual({"seeds", "workers_0", "workers_1", "workers_2", "gather"}, set(nodes))
        self.assertNotIn("idle", nodes)

    def test_a_package_has_its_pub_functions_for_roots(self):
        self.write("pub fn one(): Int = id(1);\npub fn two(): Int = 2;\n")
        roots = [r["name"] for r in self.report("--package", "numbers")["residues"] if r["demanded_by"] is None]
        self.assertEqual(sorted(roots), ["one", "two"])

    def test_nothing_is_reported_without_the_verifier(self):
        self.certify(SIZES)
        self.write((self.folder / "base.cert.yaml").read_text().replace("a 1 <= 1", "a 0 <= 1"), "bad.cert.yaml")
        done = self.expect("monocert", "audit", "bad.cert.yaml", status=1)
        self.assertEqual(done.stdout, "")
        self.assertIn("V_FINITE", done.stderr)

    def test_a_refusal_leaves_the_old_report(self):
        self.write("fn main(): Int = true;")
        self.write("old", "report")
        for form in ["text", "json", "dot"]:
            self.audit(form, "-o", "report", status=1)
            self.assertEqual((self.folder / "report").read_text(), "old")


class Text(AuditTest):
    def test_generics_are_ranked_with_a_running_total(self):
        self.write(SIZES)
        text = self.audit("text")
        rows = re.findall(r"^ +(\d+) +([\d.]+)% +([\d.]+)% +(\d+) +(\S+)", text, re.M)
        self.assertEqual([(row[4], row[3]) for row in rows if row[4].islower()], [("size", "2"), ("twice", "1")])
        sizes = [int(row[0]) for row in rows[:-1]]
        self.assertEqual(sizes, sorted(sizes, reverse=True))
        total, running = self.report()["size"], 0
        for size, share, so_far, *_ in rows:
            running += int(size)
            self.assertEqual((share, so_far), (f"{100 * int(size) / total:.1f}", f"{100 * running / total:.1f}"))
        self.assertEqual(running, total)
        self.assertRegex(text, r"size\[Bool\] +main +main.mc:5:3 +total")

    def test_many_residues_stay_short(self):
        self.write(doubling(12))
        for form in ["text", "markdown", "dot"]:
            self.assertLess(len(self.audit(form).splitlines()), 300)
        self.assertIn("... and 4086 more", self.audit("text"))
        self.assertEqual(sum(r["origin"] == "f0" for r in self.report()["residues"]), 4096)

    def test_a_large_family_is_one_line(self):
        self.write(FAMILY % 5000)
        self.assertRegex(self.audit("text"), r"workers_0 … workers_4999 +sample ×5000")
        self.assertEqual(sum(node.startswith("workers_") for node in self.report()["nodes"]), 5000)


class Why(AuditTest):
    def why(self, name, status=0):
        return self.expect("monocert", "why", "main.mc", name, status=status)

    def test_the_chain_runs_from_the_root(self):
        self.write(SIZES)
        self.assertRegex(self.why("size[Int]").stdout, r"\Amain.mc:3:\d+: main is a root\n"
                         r"main.mc:4:3: main uses twice\[Int\]\nmain.mc:2:23: twice\[Int\] uses size\[Int\]\n\Z")

    def test_a_generic_stands_for_its_residues(self):
        self.write(SIZES)
        self.assertEqual(sorted(re.findall(r"uses (size\S+)", self.why("size").stdout)), ["size[Bool]", "size[Int]"])

    def test_spaces_do_not_matter(self):
        self.write("fn main(): Int = const(1, true);")
        self.assertIn("uses Prelude.const[Int, Bool]", self.why("Prelude.const[Int,Bool]").stdout)

    def test_near_names_are_suggested(self):
        self.write(SIZES.replace("size([true])", "length([true])"))
        for wrong, right in [("szie[Int]", "size[Int]"), ("size[List(Text)]", "size[Int]"), ("twise", "twice[Int]"),
                             ("length[Bool]", "Prelude.length[Bool]"), ("qqqqqqqq", "monocert audit")]:
            self.assertIn(f"`{right}`", self.why(wrong, status=1).stderr)


class Show(AuditTest):
    def test_the_manual_s_example(self):
        self.write(SIZES)
        shown = self.expect("monocert", "show", "main.mc", "size[Int]").stdout
        self.assertIn(f"$ monocert show main.mc 'size[Int]'\n{shown}```", (ROOT / "specs/ci.md").read_text())

    def test_a_residue_that_passes_a_callback_keeps_its_name(self):
        self.write("pub fn next(xs: List(Int)): List(Int) = map(fn(x) => x + 1, xs);\n", "lib/geo.mc")
        self.write('import Geo from "lib/geo.mc";\nfn main(): Int = length(Geo.next([1]));\n')
        self.assertIn("\nfn lib/geo.next(xs", self.expect("monocert", "show", "main.mc", "lib/geo.next").stdout)
        self.assertIn(" lib/geo.next(", self.expect("monocert", "show", "main.mc", "main").stdout)
        self.assertIn("did you mean `lib/geo.next`", self.expect("monocert", "show", "main.mc", "Geo.next", status=1).stderr)

    def test_fields_literals_and_callbacks(self):
        self.write("type P = P(x: Float, name: Text);\nfn call(f: P -> P, p: P): P = f(p);\n"
                   'fn main(): Float = call(fn(p) => p, P(x: 0.1, name: "a\\n\\u{1b}")).x;\n')
        shown = self.expect("monocert", "show", "main.mc", "main").stdout
        for words in ['P(0.1, "a\\n\\x1b")', "call{0=main.fn#1/0}(", ".x"]:
            self.assertIn(words, shown)
        self.assertIn("`f` is fixed to main.fn#1", self.expect("monocert", "show", "main.mc", "call{0=main.fn#1/0}").stdout)
