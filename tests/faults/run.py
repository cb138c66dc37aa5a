#!/usr/bin/env python3
"""run.py FAULTY_COMPILER: each fault must be caught by its rule, with status 3, before any Go is written."""
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from faults import FAULTS

SUBJECT = Path(__file__).with_name("subject.mc")


def emit(compiler: str, fault: str) -> tuple[int, bool, str]:
    with tempfile.TemporaryDirectory() as folder:
        done = subprocess.run([compiler, "emit", SUBJECT, "-o", Path(folder, "main.go")], capture_output=True, text=True,
                              env={**os.environ, "MONOCERT_FAULT": fault}, timeout=120)
        return done.returncode, bool(os.listdir(folder)), done.stderr


def main(compiler: str) -> int:
    status, written, message = emit(compiler, "none")
    if (status, written) != (0, True):
        sys.exit(f"without a fault, the subject must compile: {message}")
    failed = 0
    for fault in FAULTS:
        status, written, message = emit(compiler, fault.name)
        if (status, written) != (3, False) or fault.rule not in message:
            print(f"{fault.name}: wanted {fault.rule}, got status {status}: {message[:300]}")
            failed += 1
    print(f"faults: {len(FAULTS) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
