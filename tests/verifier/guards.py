"""Turns off each guard in turn, and demands that a test of it then fails. Also counts what became of those tests."""

import subprocess
import sys
from collections import Counter

from shapes import limit_cases
from edits import PROBED, TOO_LARGE, Case, edit_cases, guards, is_message_of

OUTCOMES = ["a bad bundle is verified", "the verifier crashes", "another guard refuses", "no test fails"]


def outcome(case: Case, guard: str) -> str:
    result = case.run(PROBED, GUARD_OFF=guard)
    if case.holds(result):
        return OUTCOMES[3]
    return OUTCOMES[result.returncode and (2 if result.returncode == 1 and not result.stderr else 1)]


def size_outcome() -> str:
    """That one guard needs an input too large to keep in a Case."""
    command = ["sh", "-c", 'head -c 2147483648 /dev/zero | "$0" -', PROBED]
    on, off = (subprocess.run(command, capture_output=True, text=True, env={"GUARD_OFF": guard}).stderr for guard in ("", TOO_LARGE))
    return OUTCOMES[2] if TOO_LARGE in on and TOO_LARGE not in off else OUTCOMES[3]


def main() -> bool:
    cases = [(case, case.check()) for case in [*edit_cases(), *limit_cases()]]
    assert all(case.holds(case.run(PROBED)) for case, _ in cases), "the probed build differs with every guard on"
    counts: Counter[str] = Counter()
    for guard in guards():
        outcomes = [outcome(case, guard) for case, message in cases if is_message_of(guard, message) and case.name != "huge_scatter"]
        worst = size_outcome() if guard == TOO_LARGE else min(outcomes, key=OUTCOMES.index, default=OUTCOMES[3])
        counts[worst] += 1
        if worst in OUTCOMES[2:]:
            print(f"{worst}: {guard}")
    print(f"{len(cases)} bundles, {counts.total()} guards. With one off, " + "; ".join(f"{name}: {counts[name]}" for name in OUTCOMES))
    return counts[OUTCOMES[3]] == 0


sys.exit(0 if main() else 1)
