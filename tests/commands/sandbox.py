"""What the tests of the commands share: a cache, a TMPDIR and stand-in tools of their own, and a few programs."""
import functools
import os
import shlex
import shutil
import subprocess
import tempfile
from pathlib import Path

from support import BUILD, MONOCERT, InFolder

VERIFIER = str(BUILD / "monocert-verify")
GO = shlex.quote(shutil.which("go") or "go")

MAIN = """\
fn twice(x: a): (a, a) = (x, x);
fn main(): Int = fst(twice(40)) + length([twice(true), twice(false)]);
"""
GROWING = """\
fn grow(n: Int, x: a): Int = if n == 0 then 0 else grow(n - 1, [x]);
fn main(): Int = grow(3, 1);
"""
# Its bundle and its Go are larger than any pipe's buffer.
LARGE = "".join(["fn f0(x: Int): Int = x;\nfn main(): Int = f8000(0);\n",
                 *(f"fn f{i + 1}(x: Int): Int = if x > 9999 then x else f{i}(x + 1) + f0(0);\n" for i in range(8000))])


@functools.cache
def go_cache():
    return subprocess.check_output(["go", "env", "GOCACHE"], text=True).strip()


class Sandbox(InFolder):
    """`self.env` is the environment of every command. The folder starts with MAIN in main.mc."""

    def setUp(self):
        super().setUp()
        outside = tempfile.TemporaryDirectory()
        self.addCleanup(outside.cleanup)
        self.outside = Path(outside.name).resolve()
        self.tools, self.temporary, self.cache = (self.outside / name for name in ("tools", "tmp", "cache"))
        self.tools.mkdir()
        self.temporary.mkdir()
        self.env = os.environ | {"PATH": f"{self.tools}:{os.environ['PATH']}", "TMPDIR": str(self.temporary),
                                 "MONOCERT_CACHE": str(self.cache), "GOCACHE": go_cache(), "GOPROXY": "off",
                                 "GOTOOLCHAIN": "local", "MONOCERT_VERIFIER": None, "GOFLAGS": None, "NO_COLOR": None}
        self.write(MAIN)

    def environment(self, **changes):
        """None removes a variable."""
        return {name: str(value) for name, value in (self.env | changes).items() if value is not None}

    def command(self, *words, status=0, stdin="", says="", **changes):
        """`says` is a part of standard error."""
        done = self.expect(*words, status=status, stdin=stdin, env=self.environment(**changes))
        self.assertIn(says, done.stderr)
        return done

    def monocert(self, words, **how):
        return self.command(MONOCERT, *shlex.split(words), **how)

    def shell(self, script, **how):
        return self.command("bash", "-e", "-o", "pipefail", "-c", script, **how)

    def read(self, name):
        return (self.folder / name).read_text()

    def tool(self, name, body):
        """Makes a script that comes first on PATH, and gives its path."""
        path = self.tools / name
        path.write_text(f"#!/bin/sh\n{body}\n")
        path.chmod(0o755)
        return path

    def go_that(self, body):
        """A `go` that tells its release truly, and runs `body` before anything else that it is asked to do."""
        self.tool("go", f'if [ "$1" != env ]; then {body}; fi\nexec {GO} "$@"')

    def count_go_calls(self):
        """Gives a function that says how often `go` has been given work since."""
        calls = self.outside / "calls"
        calls.touch()
        self.go_that(f"echo >>'{calls}'")
        return lambda: calls.read_text().count("\n")

    def assert_quiet(self, done):
        self.assertEqual((done.stdout, done.stderr), ("", ""))

    def assert_prints(self, output, words="run main.mc", **how):
        self.assertEqual(self.monocert(words, **how).stdout, f"{output}\n")

    def assert_files(self, *names):
        """The folder holds exactly these, and nothing temporary is left anywhere."""
        self.assertCountEqual([path.name for path in self.folder.iterdir()], names)
        self.assertEqual([*self.temporary.iterdir(), *self.outside.rglob("monocert-work-*")], [])
