"""Runs each program in specs/ whose last line is `// prints: OUTPUT`."""
import re
import tempfile
import unittest
from pathlib import Path

from built import call
from support import EXAMPLES, MONOCERT


class Manual(unittest.TestCase):
    def test_programs_print_what_they_say(self):
        pages = sorted(EXAMPLES.parent.glob("*.md"))
        blocks = [block for page in pages for block in page.read_text().split("```")[1::2]]
        programs = [found for block in blocks if (found := re.fullmatch(r"(?s)\w*\n(.*)// prints: ([^\n]*\n)", block))]
        self.assertGreaterEqual(len(programs), 4)
        for source, output in (found.groups() for found in programs):
            with self.subTest(source), tempfile.TemporaryDirectory() as folder:
                Path(folder, "main.mc").write_text(source)
                done = call(MONOCERT, "run", "main.mc", folder=folder)
                self.assertEqual((done.stderr.decode(), done.stdout.decode()), ("", output))
