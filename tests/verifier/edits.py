"""Damaged bundles, and the verdicts that they must get.

The bundles in bundles/ are small and written for these tests, not by the compiler. The files in edits/ damage them. A
line `BUNDLE: RULE: MESSAGE` or `BUNDLE: verified` says what each indented line under it must give, MESSAGE being part
of the message. BUNDLE may end in `/2` for a format 1 bundle respelt in format 2, or in `/core` for its Core alone.
An indented line is one or more `OLD => NEW`, joined by `&&`, with Python's escapes. `=>` replaces every
occurrence, so it can change Core and a residue in step; `=first>` and `=last>` replace one.
"""

import json
import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from support import BUILD, ROOT

HERE = Path(__file__).parent
VERIFIER = Path(os.environ.get("VERIFIER_UNDER_TEST", BUILD / "monocert-verify"))
TOO_LARGE = "the bundle is not under 2 GB"
PROBED = BUILD / "tests/verifier/probed/monocert-verify"


@dataclass
class Case:
    name: str
    bundle: str  # one character for each byte
    rule: str  # or "verified"
    message: str = ""
    options: tuple[str, ...] = ()

    def run(self, program: Path = VERIFIER, **environment: str) -> subprocess.CompletedProcess[bytes]:
        command = [str(program), "--json", "-", *self.options]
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
        printed = result.stdout + result.stderr
        assert self.holds(result), f"{self.name}: expected {self.rule} {self.message}, got {printed!r}"
        return json.loads(result.stdout).get("message", "")


def rows_of(bundle: str, key: str) -> list[str]:
    return re.findall(r"  \d+(.*)", re.search(rf"^{key}: .*\n((?:  .*\n)*)", bundle, re.M)[1])


def table(key: str, rows: Sequence[str]) -> str:
    lines = "".join(f"  {i} {row}".rstrip() + "\n" for i, row in enumerate(rows))
    return f"{key}: |\n{lines}" if rows else f'{key}: ""\n'


def in_format_2(bundle: str) -> str:
    """Gives each definition its scope's limits, and every method of its scope's bounds as needs."""
    scopes = [int(row.split()[2]) for row in rows_of(bundle, "definitions")]
    limits = [row.strip() for row in rows_of(bundle, "bounds")]
    methods = [len(row.split()) - 1 for row in rows_of(bundle, "traits")]
    needs = [" ".join(f"{bound} {method}" for bound, trait in enumerate(row.split(";")[2].split()[::2])
                      for method in range(methods[int(trait)])) for row in rows_of(bundle, "scopes")]
    tables = table("scope_limits", limits) + table("limits", [limits[i] for i in scopes])
    tables += table("needs", [needs[i] for i in scopes])
    bundle = bundle.replace(table("bounds", limits), tables)
    bundle = bundle.replace("monocert: 1", "monocert: 2").replace("\nrows:", "\nevidence:")
    return re.sub(r"(?m)^externs: .*\n(  .*\n)*", lambda rows: re.sub(r"(:\d+) ", r"\1 call ", rows[0]), bundle)


def core_alone(bundle: str) -> str:
    core = bundle.split("---\n")[2]
    return f"---\nmonocert: 2\nkind: core\n---\n{core}---\nend: {len(rows_of(core, 'definitions'))}\n"


def load(name: str) -> str:
    stem, _, spelling = name.partition("/")
    bundle = (HERE / "bundles" / f"{stem}.cert.yaml").read_text()
    if spelling and "monocert: 1" in bundle:
        bundle = in_format_2(bundle)
    return core_alone(bundle) if spelling == "core" else bundle


def options_for(bundle: str) -> tuple[str, ...]:
    return tuple(f"--{kind}" for kind in ("refutation", "core") if f"\nkind: {kind}\n" in bundle)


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
                yield Case(f"{path.name}:{number}", apply_edits(load(name), line[2:]), rule, message,
                           options_for(load(name)))


def guards() -> list[str]:
    """The message of each `require` in the verifier, as a printf format. No two are the same."""
    text = r'"(?:[^"\\]|\\.)*"'
    formats = []
    for path in sorted(ROOT.glob("verifier/*.c")):
        for call in re.findall(r"\brequire\((.*?)\);$", path.read_text(), re.S | re.M):
            formats.append(next(json.loads(literal) for literal in re.findall(text, call) if " " in literal))
    assert len(set(formats)) == len(formats)
    return formats


def is_message_of(guard: str, message: str) -> bool:
    pattern = re.sub(r"%z?u", r"\\d+", re.escape(guard))
    return re.fullmatch(re.sub("%s|%c|%02X", ".*", pattern), message) is not None
