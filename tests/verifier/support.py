"""What the verifier's tests share. BUILD names the build folder.

The bundles in bundles/ are small and written for these tests, not by the compiler. The files in edits/ damage them. A
line `BUNDLE: RULE: MESSAGE` or `BUNDLE: verified` says what each indented line under it must give, MESSAGE being part
of the message. An indented line is one or more `OLD => NEW`, joined by `&&`, with Python's escapes. `=>` replaces every
occurrence, so it can change Core and a residue in step; `=first>` and `=last>` replace one.
"""

import json
import os
import re
import subprocess
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
BUILD = Path(os.environ.get("BUILD", "build"))
VERIFIER = BUILD / "monocert-verify"
TOO_LARGE = "the bundle is not under 2 GB"
PROBED = BUILD / "tests/verifier/probed/monocert-verify"


@dataclass
class Case:
    name: str
    bundle: str  # one character for each byte
    rule: str  # or "verified"
    message: str = ""
    refutation: bool = False

    def run(self, program: Path = VERIFIER, **environment: str) -> subprocess.CompletedProcess[bytes]:
        command = [str(program), "--json", "-"] + ["--refutation"] * self.refutation
        return subprocess.run(command, input=self.bundle.encode("latin-1"), capture_output=True, timeout=300,
                              env=os.environ | environment)

    def holds(self, result: subprocess.CompletedProcess[bytes]) -> bool:
        if result.stderr or result.returncode != (0 if self.rule == "verified" else 1):
            return False
        verdict = json.loads(result.stdout.decode("latin-1"), strict=False)
        return verdict["verified"] or (verdict["rule"] == self.rule and self.message in verdict["message"])

    def check(self) -> str:
        """Fails unless the verdict is the expected one. Gives the message."""
        result = self.run()
        assert self.holds(result), f"{self.name}: expected {self.rule} {self.message}, got {result.stdout + result.stderr!r}"
        return json.loads(result.stdout).get("message", "")


def load(name: str) -> str:
    return (HERE / "bundles" / f"{name}.cert.yaml").read_text()


def apply_edits(bundle: str, edits: str) -> str:
    for edit in edits.split(" && "):
        old, which, new = re.split(r" =(first|last|)> ?", edit.encode().decode("unicode_escape"))
        assert old in bundle and old != new, f"the edit changes nothing: {edit}"
        bundle = new.join(bundle.rsplit(old, 1)) if which == "last" else bundle.replace(old, new, 1 if which else -1)
    return bundle


def edit_cases() -> Iterator[Case]:
    for path in sorted(HERE.glob("edits/*.txt")):
        for number, line in enumerate(path.read_text().splitlines(), 1):
            if line[:1].isalpha():
                name, rule, message = (line.split(": ", 2) + [""])[:3]
            elif line.startswith("  "):
                yield Case(f"{path.name}:{number}", apply_edits(load(name), line[2:]), rule, message, name == "refutation")


def guards() -> list[str]:
    """The message of each `require` in the verifier, as a printf format. No two are the same."""
    formats = []
    for path in sorted(ROOT.glob("verifier/*.c")):
        for call in re.findall(r"\brequire\((.*?)\);$", path.read_text(), re.S | re.M):
            formats.append(json.loads(re.findall(r',\s+("(?:[^"\\]|\\.)* (?:[^"\\]|\\.)*")(?:,|$)', call)[-1]))
    assert len(set(formats)) == len(formats)
    return formats


def is_message_of(guard: str, message: str) -> bool:
    return re.fullmatch(re.escape(guard).replace("%u", r"\d+").replace("%s", ".+"), message) is not None
