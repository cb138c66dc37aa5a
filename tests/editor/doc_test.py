"""`monocert doc`, and the manual's page that it writes."""
import re

from support import MONOCERT, ROOT, InFolder

SOURCE = """// Shapes.

import Unused from "missing.mc";

// A place,
// in pixels.
pub type Point = Point(
  x: Int, // From the left.
);

// Not this one.

pub fn area(
  p: Point, // Nor this.
  scale: Int,
): Int = 1;
fn hidden(): Int = 2;
// A `|` and an \x1b.
pub opaque type Id = Id(Int);
pub let origin: Point = Point(0);
"""


class Doc(InFolder):
    def doc(self, *words):
        return self.call(MONOCERT, "doc", *words)

    def test_names(self):
        self.assertRegex(self.doc("Map.insert"),
                         r"\Amodule Map\n\nfn insert\(.*\): Map\(k, v\) where Ord\(k\)\n(    .+\n)+\Z")
        self.assertLess({"Map", "Set", "HashMap"}, set(re.findall(r"(?m)^module (.*)", self.doc("insert"))))
        self.assertIn(self.doc("Map.insert").removeprefix("module Map\n"), self.doc("Map"))
        self.assertIn("type Option(a) = None | Some(a)\n", self.doc("Option.Some"))
        self.assertIn("trait Ord", self.doc("compare"))
        self.assertIn("fn println(text: Text): Unit\n", self.doc("Prelude.println"))

    def test_unknown_names(self):
        self.assertIn("did you mean `Map.insert`?", self.expect(MONOCERT, "doc", "Map.insret", status=1).stderr)
        for private in "unlessTrue", "":
            self.expect(MONOCERT, "doc", private, status=1)
        self.assertIn("cannot read", self.expect(MONOCERT, "doc", "nowhere.mc", status=2).stderr)

    def test_a_file(self):
        for contents in SOURCE, "\ufeff" + SOURCE.replace("\n", "\r\n"):
            self.write(contents, "lib/geo.mc")
            self.assertEqual(self.doc("lib/geo.mc"), """module lib/geo.mc
    Shapes.

type Point = Point(
  x: Int, // From the left.
)
    A place,
    in pixels.

fn area(p: Point, scale: Int): Int

opaque type Id
    A `|` and an \\x1b.

let origin: Point
""")
        self.assertIn("| `type Point = Point(x: Int)` | A place, in pixels. |\n", self.doc("lib/geo.mc", "--markdown"))
        self.assertIn("A `\\|` and", self.doc("lib/geo.mc", "--markdown"))

    def test_a_file_that_does_not_parse(self):
        for contents in b"pub fn f(: Int = 1;", b"// \xff\npub let a = 1;":
            self.write(contents)
            self.assertIn("E_SYNTAX", self.expect(MONOCERT, "doc", "main.mc", status=1).stderr)
        self.write("")
        self.assertEqual(self.doc("main.mc"), "module main.mc\n")

    def test_the_page_on_the_library(self):
        generated = self.doc("--markdown")
        self.assertEqual(re.findall(r"(?m)^.*\|  \|$", generated), [], "these have no comment")
        self.assertEqual(re.findall(r"(?m)^## .*\n\n\|", generated), [], "these have no opening comment")
        page = (ROOT / "specs/library.md").read_text()
        self.assertTrue(page[page.index("Modules: "):] == generated, "specs/library.md is stale: run make library-page")
