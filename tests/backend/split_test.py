"""A large program is built as several Go packages, of which an edit changes few."""
import os
import re
import shutil
import sys

from support import MONOCERT, ROOT, InFolder

# Beside the generated modules: what needs a variable, a type's identity or a Go import in more than one package.
EXTRA = """
extern fn repeat(t: Text, n: Int): Text = "strings.Repeat";
let table = Vec.of([3, 4]);
fn fib(n: Int): Int = if n < 2 then n else fib(n - 1) + fib(n - 2);
node starts <- n: Int; -> each: [Int; 2] = [n, n];
kind adder(slot) = <- slot: Int; -> slot: Int = fib(slot);
node total <- sums: [Int; 2]; -> answer: Int = sum(sums);
let adders = make(2, adder);
graph g = starts * adders * total;
pub fn look(n: Int): Int = if n > 9 then look(n / 2) + 0 * look(0) else { println(repeat("ab", g(3))); table[n] };
"""


class Split(InFolder):
    def setUp(self):
        super().setUp()
        self.call(sys.executable, ROOT / "tests/bench/realistic", "1900", ".")
        self.write(f'#!/bin/sh\n[ "$1" = build ] && cp -r . "$KEPT"\nexec {shutil.which("go")} "$@"\n', "shim/go")
        (self.folder / "shim/go").chmod(0o755)

    def edit(self, name, old, new):
        text = (self.folder / name).read_text()
        self.assertRegex(text, old)
        self.write(re.sub(old, new, text, count=1), name)

    def packages(self, kept):
        """Builds the program, and gives the text of each package."""
        path = f"{self.folder / 'shim'}:{os.environ['PATH']}"
        self.call(MONOCERT, "build", "main.mc", "-o", "built", quiet=False,
                  env={**os.environ, "PATH": path, "KEPT": str(self.folder / kept), "MONOCERT_CACHE": "off"})
        return {file.parent.name: file.read_text() for file in (self.folder / kept).glob("*/*.go")}

    def test_a_package_has_the_body_of_what_fills_its_scratch_arrays(self):
        users = [text for text in self.packages("kept").values() if "spellInt(" in text]
        self.assertGreater(len(users), 2)
        for text in users:
            self.assertRegex(text, r"(?m)^func spellInt\(.*\{$")

    def test_an_edit_changes_only_its_own_package(self):
        before = self.packages("before")
        self.assertGreater(len(before), 4)
        self.assertEqual(self.call("./built"), self.call("go", "run", *(self.folder / "go").glob("*.go")))
        self.edit("m1.mc", r"  let total = ", "  let s = s + length(map(fn(r) => (r, 0.5), rows));\n  let total = ")
        after = self.packages("after")
        changed = [name for name in before.keys() | after.keys() if before.get(name) != after.get(name)]
        self.assertEqual([name[:5] for name in changed], ["m1_mc"])

    def test_packages_share_variables_and_crashes_inside_a_module(self):
        self.write("module ex.test/m\n\ngo 1.19\n", "go.mod")
        self.write("package own\n\nfunc Seven() int { return 7 }\n", "internal/own/own.go")
        self.write(EXTRA, "extra.mc")
        self.edit("main.mc", r"fn main\(\): Int = \{", 'import Extra from "extra.mc";\n'
                  'extern fn seven(): Int = "ex.test/m/internal/own.Seven";\n'
                  "fn main(): Int = { println(show(Extra.look(1) + rest() * 0)); Extra.look(seven()) };\n"
                  "fn rest(): Int = {")
        # No Go package can be imported from a folder with such a name, so there the program is built whole.
        shutil.copytree(self.folder, self.folder / "a space", ignore=shutil.ignore_patterns("go.mod"))
        for source in ["main.mc", "a space/main.mc"]:
            done = self.expect(MONOCERT, "run", source, status=1)
            self.assertEqual(done.stdout, "abababab\n4\nabababab\n")
            self.assertRegex(done.stderr, r"(?m)^crash: index 7 is out of range for length 2\n  at extra.mc:10:\d+\n$")

    def test_a_panic_in_go_keeps_its_place(self):
        self.edit("main.mc", r"fn main\(\): Int = \{", 'import Strings from "go:strings";\n'
                  'fn main(): Int = Text.size(Strings.Repeat("a", -1 - abs(rest())));\nfn rest(): Int = {')
        done = self.expect(MONOCERT, "run", "main.mc", status=1)
        self.assertRegex(done.stderr, r"(?m)^crash: strings.Repeat panicked: .*\n  at main.mc:\d+:28\n$")

    def test_two_builds_are_the_same_bytes(self):
        shutil.copytree(self.folder, self.folder / "elsewhere")
        for source, output in [("main.mc", "one"), ("elsewhere/main.mc", "two")]:
            self.call(MONOCERT, "build", source, "-o", output, quiet=False,
                      env={**os.environ, "MONOCERT_CACHE": "off"})
        self.call("cmp", "one", "two")
