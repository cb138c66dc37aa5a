"""Follows specs/tour.md from top to bottom: writes each file, and runs each command."""
import re

from support import ROOT, InFolder


def pattern_of(shown):
    """A line `...` stands for any lines, and `...` within a line for any part of it."""
    lines = (r"(?:.*\n)*" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + "\n"
             for line in shown.splitlines())
    return rf"\A{''.join(lines)}\Z"


class Tour(InFolder):
    def test_every_block(self):
        blocks = re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", (ROOT / "specs/tour.md").read_text())
        self.assertGreater(len(blocks), 10)
        for language, block in blocks:
            if language != "console":
                self.write(block, re.match(r"(?://|#) (\S+)\n", block)[1])
                continue
            for command, shown in re.findall(r"(?m)^\$ (.*)\n((?:(?!\$ ).*\n)*)", block):
                printed = self.expect("bash", "-c", f"exec 2>&1; {command}", status=None).stdout
                self.assertRegex(printed, pattern_of(shown), command)
