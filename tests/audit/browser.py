"""Drives the HTML report in headless Chromium. A script is appended to the page, and its result read from the DOM."""
import html
import json
import os
import re

from subjects import FAMILY, GROWN, POLYREC, SIZES, AuditTest, doubling
from support import ROOT

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--host-resolver-rules=MAP * ~NOTFOUND", "--hide-scrollbars",
         *(["--no-sandbox"] if os.geteuid() == 0 else [])]
HARNESS = """<script>{
  const all = (selector) => [...document.querySelectorAll(selector)];
  const texts = (selector) => all(selector).map((found) => found.textContent);
  const type = (text) => { byId("search").value = text; byId("search").dispatchEvent(new Event("input")); };
  const press = (key) => document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const result = (() => { %s })();
  document.body.append(element("pre", { id: "result", hidden: "" }, [JSON.stringify({ result, errors })]));
}</script>"""
CATCHER = "<head><script>const errors = []; onerror = (message) => errors.push(message);</script>"


class Page(AuditTest):
    def drive(self, script, *options, address="", window="1280,1000", **how):
        page = self.audit("html", *options, **how).replace("<head>", CATCHER, 1)
        self.write(page + HARNESS % script, "report.html")
        screenshot = f"{os.environ['SCREENSHOTS']}/{self._testMethodName.removeprefix('test_')}.png"
        dom = self.expect(os.environ.get("CHROMIUM", "chromium"), *FLAGS, f"--window-size={window}", f"--user-data-dir={self.folder}/profile", "--dump-dom",
                        f"--screenshot={screenshot}", (self.folder / "report.html").as_uri() + address).stdout
        found = re.search(r'<pre id="result" hidden="">(.*)</pre>', dom)
        self.assertTrue(found, "the script threw an error")
        outcome = json.loads(html.unescape(found[1]))
        self.assertEqual(outcome["errors"], [])
        return outcome["result"]

    def test_search_and_certificate(self):
        self.write(SIZES)
        rows, certificate, chain = self.drive("""type("SIZE int"); all("#rows tr")[0].click();
            return [texts("#rows a"), byId("certificate").textContent, texts("#certificate ol a")];""")
        self.assertEqual((rows, chain), (["size[Int]"], ["main", "twice[Int]", "size[Int]"]))
        for words in ["List(Int) -> Int", "a is Int, of height 1, within its limit of 1", "argument 1 says that a is Int",
                      "descends on xs", "let t: List(Int) = xs.1", "used at main.mc:2:23"]:
            self.assertIn(words, certificate)

    def test_demo(self):
        self.write((ROOT / "specs/examples/demo.mc").read_text(), "demo.mc")
        chosen, covered, failures = self.drive("""
            const chosen = texts("#certificate h2 code");
            const area = (found) => found.getBoundingClientRect().width * found.getBoundingClientRect().height;
            const covered = all("#map .tile").reduce((sum, tile) => sum + area(tile), 0) / area(byId("map"));
            const failures = residues.filter((residue) => (showCertificate(residue), /undefined|NaN/.test(byId("certificate").textContent)));
            showCertificate(table.chosen);
            scrollTo(0, 0);
            return [chosen, covered, failures.map((residue) => residue.name)];""", path="demo.mc", address="#merge%5BTree(Char)%5D")
        self.assertEqual((chosen, failures), (["merge[Tree(Char)]"], []))
        self.assertAlmostEqual(covered, 1, places=2)

    def test_map_and_sorting(self):
        self.write(SIZES)
        names, chosen = self.drive("""all("th button")[0].click(); const names = texts("#rows a");
            all("#map .tile").find((tile) => tile.title.startsWith("size[Bool]")).click();
            return [names, texts("#certificate h2 code")];""")
        self.assertEqual((names, chosen), (sorted(self.residues(SIZES)), ["size[Bool]"]))

    def test_changes_and_violations(self):
        self.certify(SIZES)
        self.write(GROWN)
        self.write("max_new_residues: 1", "policy.yaml")
        tags = self.drive('all("summary")[0].click(); return texts("h1 .tag, #findings .tag, summary > code, details a");', "--baseline", "base.cert.yaml", "--policy", "policy.yaml", status=1)
        self.assertEqual(tags, ["verified", "policy broken", "max_new_residues", "main.mc:5", "twice[Char]", "size[Char]", "main"])

    def test_an_unknown_address(self):
        self.write(SIZES)
        heading, links = self.drive('return [texts("#certificate h2"), texts("#certificate a")];', address="#size[Text]")
        self.assertEqual((heading, sorted(links)), (["This report has no residue size[Text]"], ["size[Bool]", "size[Int]"]))

    def test_keys(self):
        self.write(SIZES)
        focus, rows, chosen = self.drive("""press("/"); type("size[");
            const chosen = ["ArrowUp", "ArrowDown", "ArrowDown", "ArrowUp"].map((key) => (press(key), table.chosen.name));
            return [document.activeElement.id, texts("#rows a"), chosen];""")
        self.assertEqual((focus, chosen), ("search", [rows[0], rows[1], rows[1], rows[0]]))

    def test_the_map_opens_down_to_one_residue(self):
        modules = [f"m{i}" for i in range(10)]
        for module in modules:
            functions = "".join(f"fn f{i}(x: Int): Int = x + {i};\n" for i in range(2000))
            calls = ", ".join(f"f{i}(1)" for i in range(2000))
            self.write(f"{functions}pub fn all(): List(Int) = [{calls}];\n", f"{module}.mc")
        self.write("".join(f'import {module.upper()} from "{module}.mc";\n' for module in modules) +
                   f"fn main(): Int = length([{', '.join(module.upper() + '.all()' for module in modules)}]);\n")
        headings, clicks, chosen, depth = self.drive("""const headings = all("#map .heading").map((tile) => tile.title.split("\\n")[0]);
            let clicks = 0;
            for (; clicks < 9 && !all("#map .tile").some((tile) => /^m\\d.f\\d+\\n/.test(tile.title)); clicks++) all("#map .group")[0].click();
            all("#map .tile").find((tile) => /^m\\d.f\\d+\\n/.test(tile.title)).click();
            for (let i = 0; i < 9; i++) press("Escape");
            scrollTo(0, 0);
            return [headings, clicks, table.chosen.name, all("#trail button").length];""")
        self.assertEqual((sorted(headings), depth), ([f"{module}.mc" for module in modules], 1))
        self.assertLessEqual(clicks, 3)
        self.assertRegex(chosen, r"m\d\.f\d+")

    def test_a_phone(self):
        """Chromium's window cannot be so narrow, so the page is loaded into a frame that is."""
        self.write((ROOT / "specs/examples/demo.mc").read_text())
        name, page = self.drive("""const frame = element("iframe", { style: "width: 390px; height: 1900px; border: 0" });
            byId("map").style.width = "352px";
            drawMap();
            window.onresize = null;
            const [style, parts] = [all("style")[0], all("body > header, body > main")];
            document.body.replaceChildren(frame);
            document.head.append(style.cloneNode(true));
            frame.contentDocument.write("<!DOCTYPE html><body>");
            frame.contentDocument.close();
            frame.contentDocument.body.append(style, ...parts);
            return [frame.contentDocument.querySelector("#rows td").clientWidth, frame.contentDocument.documentElement.scrollWidth];""",
                                window="500,1950")
        self.assertGreater(name, 250)
        self.assertLessEqual(page, 390)

    def test_cycle(self):
        self.write(POLYREC)
        self.assertEqual(self.drive('return [texts("svg .title"), texts("svg .marked .label")];', status=1),
                         [["f", "g"], ["grows: g[List(a)] at main.mc:1:19"]])

    def test_small_family(self):
        self.write(FAMILY % 4)
        titles = self.drive('byId("report").hidden = true; return texts("svg .title");')
        self.assertEqual([title for title in titles if title.startswith("workers_")], [f"workers_{i}" for i in range(4)])

    def test_large_family(self):
        self.write(FAMILY % 100000)
        titles = self.drive('byId("report").hidden = true; return texts("svg .title");')
        self.assertEqual((len(titles), titles[2]), (5, "workers_0 … workers_99999"))

    def test_many_residues(self):
        self.write(doubling(16))
        elements, count, rows = self.drive("""const elements = all("*").length; type("f0["); byId("more").click();
            return [elements, byId("count").textContent, all("#rows tr").length];""")
        self.assertLess(elements, 4000)
        self.assertEqual((count.split(" of ")[0], rows), ("65,536", 200))

    def test_hostile_names(self):
        path = self.write_hostile()
        made, heading = self.drive('residues.forEach(choose); return [all("img").length, byId("input").textContent];',
                                   "--policy", "policy.yaml", path=path, status=1)
        self.assertEqual(made, 0)
        self.assertTrue(heading.startswith("<img src=x onerror=a()>\"'|`&amp;"))
