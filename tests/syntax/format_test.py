"""`monocert fmt`: its style, its command line, and that it loses nothing of the corpus or of generated programs."""
import random
import re
import shutil
import sys

import yaml

from support import EXAMPLES, ROOT, SOAK, InFolder

sys.path.insert(0, str(ROOT / "tests/generated"))
from generator import programs  # noqa: E402

STYLE = (ROOT / "tests/syntax/style.mc").read_text()
TOKEN = re.compile(r"""//.*|`[^`]*`|"(?:\\.|\$\{[^}]*\}|[^"\\])*"|'(?:\\[^']*'?|.)'|[\w.]*\d[\w.]*(?:[-+]\d+)?|\w+"""
                   r"""|[-+*/%&|^<>=!.]+|\S""")


def cases():
    """The sources of the cases, each as the files of its folder."""
    for path in sorted((ROOT / "tests/cases").glob("*.yaml")):
        for case in yaml.safe_load(path.read_text()):
            files = {"main.mc": case.get("source"), **case.get("files", {})}
            if isinstance(files["main.mc"], str) and "script" not in case and '"go:' not in files["main.mc"]:
                yield {name: text for name, text in files.items() if isinstance(text, str)}


def generated(count):
    return ({"main.mc": programs.program(seed)} for seed in range(count))


def with_comments(source, chance):
    """The source with comments and empty lines between some of its tokens."""
    def disturb(token):
        gaps = [f" // {token.start()}\n", f"\n// {token.start()}\n", f"\n\n// {token.start()}\n\n", "\n\n"]
        return (chance.choice(gaps) if chance.random() < 0.1 else "") + token[0]
    return TOKEN.sub(disturb, source)


def substance(source):
    """The comments, and all else but blanks and separators."""
    tokens = TOKEN.findall(source.removeprefix("\ufeff").replace("\r\n", "\n"))
    comments = [token.rstrip() for token in tokens if token.startswith("//")]
    return comments, re.sub(r"[\s,;|]", "", "".join(token for token in tokens if not token.startswith("//")))


class Style(InFolder):
    def formatted(self, source):
        return self.expect("monocert", "fmt", "-", stdin=source).stdout

    def test_the_sample_is_left_as_it_is(self):
        self.assertEqual(self.formatted(STYLE), STYLE)

    def test_the_sample_is_restored_from_single_lines(self):
        heading, _, rest = STYLE.partition("\n")
        squeezed = "\n\n".join(" ".join(part.split("\n")) for part in rest.split("\n\n"))
        self.assertEqual(self.formatted(f"{heading}\n{squeezed}"), STYLE)

    def test_comments_stay_where_they_are(self):
        source = ("\n\n// Top.  \n\n\n\nfn f(a: Int, // first\n b: Int): Int = { // opens\n\n let x = 1; // one\n\n\n"
                  "// Own line.\n x\n // Last.\n\n};\ntype T = // two\n A // a\n // About B.\n | B;\n// End.")
        self.assertEqual(self.formatted(source),
                         "// Top.\n\nfn f(\n  a: Int, // first\n  b: Int,\n): Int = { // opens\n  let x = 1; // one\n\n"
                         "  // Own line.\n  x\n  // Last.\n};\ntype T = // two\n  | A // a\n  // About B.\n  | B;\n"
                         "// End.\n")

    def test_an_empty_line_between_comments_before_a_separator(self):
        source = "type T =\n  | A\n  // One.\n\n  // Two.\n  | B;\n"
        self.assertEqual(self.formatted(source), source)

    def test_a_line_may_have_100_scalars(self):
        fitting = f'let t = ["{"é" * 87}"];\n'
        self.assertEqual(self.formatted(fitting), fitting)
        self.assertEqual(self.formatted(fitting.replace("t", "tt", 2).replace("lett", "let")).count("\n"), 2)

    def test_encodings(self):
        self.assertEqual(self.formatted("\ufeff// a\r\nlet t = `b\r\n c\r\r\n`;\r\n"),
                         "// a\nlet t = `b\n c\r\r\n`;\n")
        self.assertEqual(self.formatted(" \n"), "")


class Command(InFolder):
    def test_folders_and_check(self):
        for name in ["a/ugly.mc", "a/b/ugly.mc", "a/.hidden/ugly.mc", "a/ugly.txt", "elsewhere/ugly.mc"]:
            self.write("let x=1;", name)
        self.write("let x = 1;\n", "a/neat.mc")
        (self.folder / "a/link").symlink_to("../elsewhere")
        (self.folder / "a/ugly.mc").chmod(0o640)
        untouched = (self.folder / "a/neat.mc").stat().st_ino
        self.assertEqual(self.expect("monocert", "fmt", "--check", "a", status=1).stdout, "a/b/ugly.mc\na/ugly.mc\n")
        self.assertEqual((self.folder / "a/ugly.mc").read_text(), "let x=1;")
        self.assertEqual(self.call("monocert", "fmt", "a"), "")
        self.assertEqual(self.call("monocert", "fmt", "--check", "a"), "")
        self.assertEqual((self.folder / "a/ugly.mc").stat().st_mode & 0o777, 0o640)
        self.assertEqual((self.folder / "a/neat.mc").stat().st_ino, untouched)
        for name in ["a/.hidden/ugly.mc", "a/ugly.txt", "elsewhere/ugly.mc"]:
            self.assertEqual((self.folder / name).read_text(), "let x=1;")

    def test_a_bad_file_is_left_alone_and_stops_no_other(self):
        self.write("fn f():Int={ let x = ; 1 };", "broken.mc")
        self.write("let x=1;", "ugly.mc")
        self.assertIn("broken.mc:1:22: error[E_SYNTAX]", self.expect("monocert", "fmt", ".", status=1).stderr)
        self.assertEqual((self.folder / "broken.mc").read_text(), "fn f():Int={ let x = ; 1 };")
        self.assertEqual((self.folder / "ugly.mc").read_text(), "let x = 1;\n")
        self.assertIn("absent.mc", self.expect("monocert", "fmt", "absent.mc", "broken.mc", status=2).stderr)
        self.assertEqual(self.expect("monocert", "fmt", "-", stdin="let", status=1).stdout, "")
        self.assertIn("usage", self.expect("monocert", "fmt", status=2).stderr)


class Corpus(InFolder):
    def format_copy(self, folders):
        """Writes the folders under `before`, and formats a copy, `after`. Gives the files that parse."""
        for number, files in enumerate(folders):
            for name, text in files.items():
                self.write(text.encode(errors="surrogatepass"), f"before/{number}/{name}")
        shutil.copytree(self.folder / "before", self.folder / "after")
        first = self.expect("monocert", "fmt", "after", status=None)
        self.assertIn(first.returncode, (0, 1), first.stderr[-2000:])
        second = self.expect("monocert", "fmt", "--check", "after", status=first.returncode)
        self.assertEqual((second.stdout, second.stderr), ("", first.stderr))
        refused = set(re.findall(r"(?m)^after/(.*\.mc):\d+:\d+: error", first.stderr))
        names = [str(path.relative_to(self.folder / "after")) for path in sorted(self.folder.glob("after/**/*.mc"))]
        self.assertLess(len(refused), len(names) / 5)
        return [name for name in names if name not in refused]

    def core(self, path):
        done = self.expect("monocert", "check", path, "--core", "-", status=None)
        codes = sorted(re.findall(r"error\[\w+", done.stderr))
        return done.returncode, re.sub(r"\b\d+:\d+(:\d+)?\b", "", done.stdout), codes

    def assert_same_core(self, names):
        for name in names:
            self.assertEqual(self.core(f"after/{name}"), self.core(f"before/{name}"), name)

    def assert_same_substance(self, names):
        for name in names:
            before, after = ((self.folder / side / name).read_bytes().decode() for side in ("before", "after"))
            self.assertEqual(substance(after), substance(before), name)

    def test_the_cases(self):
        names = self.format_copy(cases())
        self.assert_same_substance(names)
        self.assert_same_core(names if SOAK else names[::8])

    def test_generated_programs(self):
        self.assert_same_core(self.format_copy(generated(1000 if SOAK else 20)))

    def test_comments_anywhere(self):
        chance = random.Random(1)
        paths = [*EXAMPLES.rglob("*.mc"), *(ROOT / "frontend/library").glob("*.mc")]
        sources = [STYLE] * 20 + [path.read_text() for path in paths] + [files["main.mc"] for files in cases()]
        rounds = range(10 if SOAK else 1)
        names = self.format_copy({"main.mc": with_comments(source, chance)} for source in sources for _ in rounds)
        self.assert_same_substance(names)
