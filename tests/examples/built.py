import subprocess
import tempfile
import unittest
from pathlib import Path

from support import EXAMPLES, MONOCERT


def call(*command, stdin=b"", folder=None):
    return subprocess.run(command, input=stdin, cwd=folder, capture_output=True, timeout=300, check=False)


class BuiltExample(unittest.TestCase):
    """Builds the example that `source` names, once for all of a class's tests."""

    source = ""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.program = cls.folder / "program"
        subprocess.run([MONOCERT, "build", EXAMPLES / cls.source, "-o", cls.program], check=True)

    def accepts(self, stdin, *arguments):
        done = call(self.program, *arguments, stdin=stdin)
        self.assertEqual((done.returncode, done.stderr), (0, b""))
        return done.stdout

    def refuses(self, stdin, message, *arguments):
        done = call(self.program, *arguments, stdin=stdin)
        self.assertEqual((done.returncode, done.stdout), (1, b""))
        self.assertIn(message, done.stderr.decode())
