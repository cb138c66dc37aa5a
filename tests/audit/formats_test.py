"""SARIF, Markdown, dot and the HTML's text. browser.py tests the page as it runs."""
import html
import json
import re
import shutil
import unittest
from urllib.parse import unquote
from xml.etree import ElementTree

from subjects import FAMILY, GROWN, HOSTILE, POLYREC, SIZES, AuditTest

SHOWN = HOSTILE.replace("\x1b", "\\x1b").replace("\n", "\\x0a")


class Sarif(AuditTest):
    def results(self, *options, **how):
        """Checks what GitHub code scanning requires. Gives (rule, level, path, line) for each result."""
        log = json.loads(self.audit("sarif", *options, **how))
        self.assertEqual((log["version"], len(log["runs"])), ("2.1.0", 1))
        self.assertIn("sarif-2.1.0", log["$schema"])
        self.log = log["runs"][0]
        self.assertEqual(self.log["tool"]["driver"]["name"], "monocert")
        rules = self.log["tool"]["driver"]["rules"]
        self.assertEqual(len({rule["id"] for rule in rules}), len(rules))
        for rule in rules:
            for key in ["shortDescription", "fullDescription"]:
                self.assertTrue(len(rule["id"]) < len(rule[key]["text"]) <= 1024, rule)
            self.assertIn("$ monocert", rule["help"]["text"])
        found = []
        for result in self.log["results"]:
            self.assertEqual(rules[result["ruleIndex"]]["id"], result["ruleId"])
            self.assertTrue(result["message"]["text"])
            self.assertEqual(len(result["locations"]), 1)
            for location in result["relatedLocations"] + result["locations"]:
                uri, region = location["physicalLocation"]["artifactLocation"]["uri"], location["physicalLocation"]["region"]
                self.assertRegex(uri, r"\A[\w.~%-]+(/[\w.~%-]+)*\Z")
                self.assertTrue((self.folder / unquote(uri)).is_file(), uri)
                self.assertTrue(1 <= region["startLine"] == region["endLine"] and 1 <= region["startColumn"] < region["endColumn"])
            found.append((result["ruleId"], result["level"], unquote(uri), region["startLine"]))
        return found

    def test_a_clean_program_has_no_results(self):
        self.write(SIZES)
        self.assertEqual(self.results(), [])

    def test_compile_errors(self):
        self.write("fn f(): Int = true;\nfn main(): Int = missing;\n")
        self.assertEqual(sorted(self.results(status=1)), [("E_TYPE", "error", "main.mc", 1), ("E_UNBOUND", "error", "main.mc", 2)])
        self.write(POLYREC)
        self.assertEqual(self.results(status=1), [("E_POLYREC", "error", "main.mc", 1)])

    def test_warnings_violations_and_new_residues(self):
        self.certify(SIZES)
        self.write(GROWN + 'fn _f(): Unit = { (Ok(1) : Result(Int, Text)); };\n')
        self.write("max_new_residues: 1", "policy.yaml")
        self.assertEqual(self.results("--baseline", "base.cert.yaml", "--policy", "policy.yaml", status=1),
                         [("max_new_residues", "error", "main.mc", 5), ("W_UNUSED_RESULT", "warning", "main.mc", 6),
                          ("new_residue", "note", "main.mc", 5)])

    def test_a_refused_bundle(self):
        self.certify(SIZES)
        self.write((self.folder / "base.cert.yaml").read_text().replace("a 1 <= 1", "a 0 <= 1"), "bad.cert.yaml")
        self.assertEqual([r[:3] for r in self.results(path="bad.cert.yaml", status=1)], [("V_FINITE", "error", "bad.cert.yaml")])

    def test_paths_are_from_the_working_directory(self):
        self.write('import Bad from "../lib/bad one.mc";\nfn main(): Int = Bad.f();\n', "src/main.mc")
        self.write("pub fn f(): Int = true;\n", "lib/bad one.mc")
        for path in ["src/main.mc", "./src//main.mc", str(self.folder / "src/main.mc")]:
            self.assertEqual(self.results(path=path, status=1), [("E_TYPE", "error", "lib/bad one.mc", 1)])

    def test_the_library_is_never_a_location(self):
        self.write("fn main(): Unit =\n  { sort([2, 1]); };\n")
        self.write("max_per_generic: 0", "policy.yaml")
        self.assertEqual({r[2:] for r in self.results("--policy", "policy.yaml", status=1)}, {("main.mc", 2)})

    def test_hostile_names(self):
        found = self.results("--policy", "policy.yaml", path=self.write_hostile(), status=1)
        self.assertEqual({r[2] for r in found}, {f"{HOSTILE}.mc", f"lib{HOSTILE}.mc"})


@unittest.skipUnless(shutil.which("dot"), "needs Graphviz")
class Dot(AuditTest):
    def draw(self, *options, **how):
        """Has Graphviz draw it. Gives the arrows, as pairs of the boxes' first lines, and all the text."""
        done = self.expect("dot", "-Tsvg", stdin=self.audit("dot", *options, **how))
        self.assertEqual(done.stderr, "")
        groups = {(g.get("class"), g.findtext("{*}title")): [text.text for text in g.findall("{*}text")]
                  for g in ElementTree.fromstring(done.stdout).findall(".//{*}g")}
        arrows = {tuple(groups["node", end][0] for end in name.split("->")) for sort, name in groups if sort == "edge"}
        return arrows, [line for lines in groups.values() for line in lines]

    def test_demands(self):
        self.write(SIZES)
        self.assertLessEqual({("main", "twice[Int]"), ("twice[Int]", "size[Int]"), ("main", "size[Bool]")}, self.draw()[0])

    def test_the_growing_cycle(self):
        self.write(POLYREC)
        arrows, text = self.draw(status=1)
        self.assertEqual(arrows, {("f", "g"), ("g", "f")})
        self.assertIn("grows: g[List(a)] at main.mc:1:19", text)

    def test_a_small_family_is_drawn_and_a_large_one_folded(self):
        self.write(FAMILY % 3)
        self.assertLessEqual({"workers_0", "workers_1", "workers_2"}, {end for _, end in self.draw()[0]})
        self.write(FAMILY % 5000)
        arrows, text = self.draw()
        self.assertEqual(sum("workers_0 … workers_4999" in arrow for arrow in arrows), 2)
        self.assertLess(len(text), 100)

    def test_hostile_names(self):
        self.write(POLYREC, f"{HOSTILE}.mc")
        self.assertIn(f"grows: g[List(a)] at {SHOWN}.mc:1:19", self.draw(path=f"{HOSTILE}.mc", status=1)[1])
        self.assertTrue(any(SHOWN in line for line in self.draw(path=self.write_hostile())[1]))


class Markdown(AuditTest):
    def test_tables(self):
        self.write(SIZES)
        self.assertRegex(self.audit("markdown"), r"\n\| \d+ \| `size\[Bool\]` \| `main` \| `main.mc:5:3` \| total \|\n")

    def test_a_refusal(self):
        self.write(POLYREC)
        self.assertIn("| `E_POLYREC` | `main.mc:1:19` |", self.audit("markdown", status=1))

    def test_hostile_names(self):
        text = self.audit("markdown", "--policy", "policy.yaml", path=self.write_hostile(), status=1)
        self.assertIn(f"{SHOWN}.mc", [html.unescape(code) for code in re.findall("<code>(.*?)</code>", text)])
        self.assertEqual(set(re.findall("<[^>]*>", text)), {"<code>", "</code>"})
        self.assertNotIn("](", text)
        for table in re.findall(r"(?:^\|.*\n)+", text, re.M):
            self.assertEqual(len({row.count("|") for row in table.splitlines()}), 1, table)


class HostileNames(AuditTest):
    def test_text_and_why_print_no_control_character(self):
        path = self.write_hostile()
        broken = self.expect("monocert", "audit", path, "--policy", "policy.yaml", status=1)
        for text in [broken.stdout, broken.stderr, self.expect("monocert", "why", path, "main").stdout]:
            self.assertIn("<img src=x", text)
            self.assertNotIn("\x1b", text)

    def test_json_has_the_true_path(self):
        self.assertEqual(self.report(path=self.write_hostile())["externs"][0]["place"]["file"], f"lib{HOSTILE}.mc")

    def test_a_name_that_is_not_utf8(self):
        self.write(SIZES, "\udcff.mc")
        for form in ["text", "json", "sarif", "markdown", "dot", "html"]:
            self.audit(form, path="\udcff.mc").encode()  # Fails if the output was not UTF-8.

    def test_html_is_one_file_whose_data_holds_no_markup(self):
        page = self.audit("html", "--policy", "policy.yaml", path=self.write_hostile(), status=1)
        data = re.search(r'<script type="application/json" id="data">(.*?)</script>', page, re.S)[1]
        self.assertNotIn("<", data)
        self.assertEqual(json.loads(data)["input"], f"{SHOWN}.mc")
        self.assertNotRegex(page.replace(data, ""), r"\b(src|href)=|url\(|@import|\{\{[\w.]+\}\}|innerHTML")
