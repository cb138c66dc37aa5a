"""Turns a file of tests/cases/ into tests. A case has a `name`, a `source` for main.mc, and one of

    out, exit, stderr       its exact standard output, its status (0), a part of its standard error
    error, line, mentions   the code that it is refused with, the line of that, parts of the message

It may add

    files, args, stdin      other files by their paths, and the program's arguments and input
    script                  lines of bash to run in place of `monocert run main.mc`; then `source` may be left out
    go                      the oldest Go release that it runs on; with an older one it is skipped
    memory                  a limit in MB on the built program's peak memory
    heavy                   true if it is too much for an interpreter

An accepted case may add these, which are checked through `audit --format json`:

    sets                    for an origin, exactly its residues, callback variants aside
    closures                how many places in the whole program build a function value
    total                   for a residue, whether it has that mark
    nodes                   graph nodes that must exist
"""
import json
import re
import unittest
from pathlib import Path
from typing import Any

import yaml
from support import MONOCERT, InFolder, go_release, parse_release

AUDIT_KEYS = {"sets", "closures", "total", "nodes"}
COMMON_KEYS = {"name", "source", "files", "args", "stdin", "script", "go", "heavy"}
ACCEPTED_KEYS = COMMON_KEYS | AUDIT_KEYS | {"out", "exit", "stderr", "memory"}
REFUSED_KEYS = COMMON_KEYS | {"error", "line", "mentions"}


class Case(InFolder):
    def __init__(self, case: dict[str, Any]) -> None:
        super().__init__("judge")
        self.case = case

    def id(self) -> str:
        return self.case["name"]

    def judge(self) -> None:
        case = self.case
        # A misspelt key would otherwise be an expectation that is never checked.
        self.assertEqual(case.keys() - (REFUSED_KEYS if "error" in case else ACCEPTED_KEYS), set(), "unknown keys")
        self.assertFalse("script" in case and case.keys() & {"memory", "args"}, "a script runs its own commands")
        if "go" in case and go_release() < parse_release(case["go"]):
            self.skipTest(f"it needs Go {case['go']}")
        for name, contents in case.get("files", {}).items():
            self.write(contents, name)
        if "source" in case:
            self.write(case["source"])
        if "error" in case:
            self.judge_refusal()
        else:
            self.judge_output()
        if case.keys() & AUDIT_KEYS:
            self.judge_audit()

    def command(self) -> list[str]:
        arguments = self.case.get("args", [])
        if "script" in self.case:
            return ["bash", "-c", self.case["script"]]
        if "memory" in self.case:
            self.expect(MONOCERT, "build", "main.mc")
            return ["time", "--format=%M", "--output=peak", "./main", *arguments]
        return [MONOCERT, "run", "main.mc", "--", *arguments]

    def judge_refusal(self) -> None:
        log = self.expect(*self.command(), status=1, stdin=self.case.get("stdin", "")).stderr
        first = re.search(r":(\d+):\d+: error\[(\w+)\]", log)
        self.assertTrue(first, log)
        self.assertEqual(first[2], self.case["error"], log)
        if "line" in self.case:
            self.assertEqual(int(first[1]), self.case["line"], log)
        # Any name could be found in the quoted source lines.
        prose = re.sub(r"(?m)^[ \t\d]*\|.*", "", log)
        for part in self.case.get("mentions", []):
            self.assertIn(part, prose)

    def judge_output(self) -> None:
        done = self.expect(*self.command(), status=self.case.get("exit", 0), stdin=self.case.get("stdin", ""))
        self.assertEqual(done.stdout, self.case["out"], done.stderr[:3000])
        self.assertIn(self.case.get("stderr", ""), done.stderr)
        if "memory" in self.case:
            kilobytes = int((self.folder / "peak").read_text().split()[-1])
            self.assertLessEqual(kilobytes // 1024, self.case["memory"], "peak memory in MB")

    def judge_audit(self) -> None:
        report = json.loads(self.expect(MONOCERT, "audit", "main.mc", "--format", "json").stdout)
        residues = report["residues"]
        for origin, names in self.case.get("sets", {}).items():
            plain = [each["name"] for each in residues if each["origin"] == origin and not each["callbacks"]]
            self.assertCountEqual(plain, names)
        if "closures" in self.case:
            self.assertEqual(sum(residue["closures"] for residue in residues), self.case["closures"], "closures")
        for name, mark in self.case.get("total", {}).items():
            self.assertEqual([residue["total"] for residue in residues if residue["name"] == name], [mark], name)
        for node in self.case.get("nodes", []):
            self.assertIn(node, report["nodes"])


def load(path: Path) -> list[unittest.TestCase]:
    return [Case(case) for case in yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)]
