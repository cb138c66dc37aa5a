"""What the tests share. `monocert` and `monocert-verify` are found on PATH, where `make` puts the build folder."""
import functools
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
EXAMPLES = ROOT / "specs/examples"
MONOCERT = shutil.which("monocert") or "monocert"
BUILD = Path(MONOCERT).parent
# Under `make soak`, a test that has a long form runs that.
SOAK = "MONOCERT_SOAK" in os.environ
# Only there to stop a hang: no test is timed.
PATIENCE_SECONDS = 7200 if SOAK else 600


def parse_release(text):
    """(1, 19) for "1.19", and for what `go version` prints."""
    return tuple(int(part) for part in re.search(r"(\d+)\.(\d+)", text).groups())


@functools.cache
def go_release():
    return parse_release(subprocess.check_output(["go", "version"], text=True))


class InFolder(unittest.TestCase):
    """Gives each test an empty folder, in which its commands run."""

    maxDiff = None

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name).resolve()

    def write(self, contents, name="main.mc"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(contents if isinstance(contents, bytes) else contents.encode())

    def expect(self, *command, status=0, stdin="", env=None):
        """Runs a command that must end with this status, or with any if that is None. Gives the process."""
        done = subprocess.run(command, cwd=self.folder, input=stdin.encode(errors="surrogateescape"), env=env,
                              capture_output=True, timeout=PATIENCE_SECONDS, check=False)
        done.stdout = done.stdout.decode(errors="surrogateescape")
        done.stderr = done.stderr.decode(errors="surrogateescape")
        if status is not None:
            self.assertEqual(done.returncode, status, f"{command}\n{done.stderr[:3000]}{done.stdout[:3000]}")
        return done

    def call(self, *command, quiet=True, env=None):
        """Gives the output of a command that must succeed, if `quiet` with nothing but warnings on standard error."""
        done = self.expect(*command, env=env)
        if quiet:
            self.assertFalse(re.sub(r"(?m)^.*: warning\[.*\n( .*\n)*\n?", "", done.stderr)[:3000])
        return done.stdout


class InModule(InFolder):
    """Gives each test an empty Go module."""

    def setUp(self):
        super().setUp()
        self.write("module emitted\n\ngo 1.19\n", "go.mod")

    def emit(self, source, *options):
        self.write(source)
        self.call(MONOCERT, "emit", "main.mc", "-o", "main.go", *options)
        return (self.folder / "main.go").read_text()

    def address_limit(self, megabytes, env=None):
        """The `ulimit -v` that leaves so much room, beyond the addresses that any Go program reserves."""
        self.write('''package main
            import "os"
            func main() { status, _ := os.ReadFile("/proc/self/status"); print(string(status)) }''', "_idle/idle.go")
        status = self.expect("go", "run", "_idle/idle.go", env=env).stderr
        return int(re.search(r"VmSize:\s*(\d+)", status)[1]) + 1024 * megabytes

    def assert_tidy(self):
        differences = self.call("gofmt", "-d", *self.folder.rglob("main.go"))
        self.assertFalse(differences, differences[:3000])
        self.call("go", "vet", "./...")
