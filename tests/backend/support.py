import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
MONOCERT = os.environ["MONOCERT"]


class InFolder(unittest.TestCase):
    """Gives each test an empty Go module to work in."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        (self.folder / "go.mod").write_text("module emitted\n\ngo 1.19\n")

    def call(self, *command, quiet=True, env=None):
        """Runs a command that must succeed, if `quiet` without a word on standard error, and gives its output."""
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=600, check=False, env=env)
        self.assertTrue(done.returncode == 0 and not (quiet and done.stderr), done.stderr[:3000] + done.stdout[:3000])
        return done.stdout

    def emit(self, source, *options):
        (self.folder / "main.mc").write_text(source)
        self.call(MONOCERT, "emit", "main.mc", "-o", "main.go", *options)
        return (self.folder / "main.go").read_text()

    def assert_tidy(self):
        differences = self.call("gofmt", "-d", *self.folder.rglob("main.go"))
        self.assertFalse(differences, differences[:3000])
        self.call("go", "vet", "./...")
