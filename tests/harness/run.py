#!/usr/bin/env python3
"""Runs suites, two at a time, and ends with one total. A suite is a file, and a folder stands for those under it:

    NAME.yaml      cases, which cases.py describes; in a folder, only those in cases/
    NAME_test.py   unittest classes, which may import tests/support.py and their neighbours
    NAME_test.c    a Check program, which `make` has built

Each suite has a process of its own, so that two folders may have modules of one name.
"""
import argparse
import importlib
import json
import os
import re
import subprocess
import sys
import tempfile
import time
import unittest
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, as_completed
from pathlib import Path

import cases
from support import BUILD, ROOT

SLOW_SECONDS = 20


def find_suites(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    found = [*path.rglob("*_test.py"), *path.rglob("*_test.c"), *path.rglob("*.yaml")]
    return sorted(suite for suite in found if suite.suffix != ".yaml" or suite.parent.name == "cases")


def flatten(suite: unittest.TestSuite) -> Iterator[unittest.TestCase]:
    for test in suite:
        yield from flatten(test) if isinstance(test, unittest.TestSuite) else [test]


def load(suite: Path) -> list[unittest.TestCase]:
    if suite.suffix == ".yaml":
        return cases.load(suite)
    sys.path.insert(0, str(suite.parent.resolve()))
    return list(flatten(unittest.defaultTestLoader.loadTestsFromModule(importlib.import_module(suite.stem))))


class Result(unittest.TestResult):
    """Counts the tests that pass. unittest's own counts mix tests with their subtests."""

    passed = 0

    def addSuccess(self, test: unittest.TestCase) -> None:
        self.passed += 1


def run_here(suite: Path, only: str) -> Counter[str]:
    result = Result()
    unittest.TestSuite(test for test in load(suite) if only in test.id()).run(result)
    faults = result.failures + result.errors
    for test, trace in faults:
        shown = trace[max(trace.find("AssertionError"), 0):] if suite.suffix == ".yaml" else trace
        print(f"FAILED {suite}: {test.id()}\n{shown[:6000]}")
    return Counter(passed=result.passed, failed=len(faults), skipped=len(result.skipped))


def run_apart(suite: Path, only: str) -> tuple[Counter[str], str]:
    """The suite's counts and what it printed. A suite that dies counts as one failure."""
    with tempfile.NamedTemporaryFile("r") as counts:
        done = subprocess.run([sys.executable, "-B", __file__, suite, "--only", only, "--counts", counts.name],
                              stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=False)
        outcome = json.load(counts) if done.returncode == 0 else {"failed": 1}
    return Counter(outcome), done.stdout.decode(errors="replace")


def run_check_program(suite: Path, only: str) -> tuple[Counter[str], str]:
    """Check cannot pick one test, so `only` picks the whole program by its name."""
    if only not in suite.stem:
        return Counter(), ""
    program = BUILD / suite.resolve().relative_to(ROOT).with_suffix("")
    done = subprocess.run([program], capture_output=True, text=True, errors="replace", check=False)
    summary = re.search(r"Checks: (\d+), Failures: (\d+), Errors: (\d+)", done.stdout)
    checks, failures, errors = map(int, summary.groups()) if summary else (0, 0, 0)
    if done.returncode == 0 and checks > 0:
        return Counter(passed=checks), ""
    return Counter(passed=checks - failures - errors, failed=max(failures + errors, 1)), done.stdout + done.stderr


def describe(counts: Counter[str]) -> str:
    skipped = f", {counts['skipped']} skipped" if counts["skipped"] else ""
    return f"{counts['passed']} passed, {counts['failed']} failed{skipped}"


def run_suite(suite: Path, only: str) -> tuple[Counter[str], str]:
    start = time.monotonic()
    counts, log = (run_check_program if suite.suffix == ".c" else run_apart)(suite, only)
    seconds = time.monotonic() - start
    if counts.total() > 0:
        log += f"{suite} ({describe(counts)})" + (f" in {seconds:.0f} s" if seconds > SLOW_SECONDS else "") + "\n"
    return counts, log


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("suites", nargs="+", type=Path)
    parser.add_argument("--only", default="", help="only the tests whose names hold this")
    parser.add_argument("--counts", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.counts:
        options.counts.write_text(json.dumps(run_here(options.suites[0], options.only)))
        return 0
    total: Counter[str] = Counter()
    with ThreadPoolExecutor(int(os.environ.get("JOBS", "2"))) as pool:
        jobs = [pool.submit(run_suite, suite, options.only) for path in options.suites for suite in find_suites(path)]
        for job in as_completed(jobs):
            counts, log = job.result()
            total += counts
            print(log, end="", flush=True)
    print(describe(total))
    return 1 if total["failed"] or not total["passed"] else 0


if __name__ == "__main__":
    sys.exit(main())
