"""Generated programs do the same in the evaluator, optimized, with `--plain`, and with tiny thresholds.

`python3 tests/generated/differential_test.py SEED` prints a seed's program, with tests/ on PYTHONPATH.
"""
import itertools
import os
import re
import sys
from collections.abc import Iterator
from typing import NamedTuple

from evaluator.evaluate import outcome_of
from evaluator.values import TooLong
from generator import aliasing, grids, mutual, pipelines, programs, retention
from support import BUILD, MONOCERT, SOAK, InModule

GENERATORS = [programs, pipelines, programs, aliasing, programs, pipelines, mutual, grids]
TINY = str(BUILD / "monocert-tiny")
WAYS = {"optimized": [MONOCERT], "plain": [MONOCERT, "--plain"], "tiny": [TINY]}
SEEDS = range(1000, 11000) if SOAK else range(128)
BATCH = 50 if SOAK else 64
# Each round makes a few hundred bytes. On a busy machine Go's collector may fall some tens of MB behind.
LONG_LOOPS, ROUNDS, MOST_KILOBYTES = (300 if SOAK else 3), 500_000, 100_000
SLACK_KILOBYTES = 50_000

Sample = tuple[str, tuple[str, str | None]]


class Setting(NamedTuple):
    """How Go builds and runs a batch. The soak takes them in turn."""

    environment: dict[str, str]
    go_flags: list[str]


SETTINGS = [Setting({}, []), Setting({}, ["-gcflags=-d=checkptr"]), Setting({"GOGC": "1"}, []),
            Setting({"GOARCH": "386"}, [])]


def sample(seed: int) -> Sample:
    """The seed's program, what it prints, and why it crashes. One that runs too long is passed over for another."""
    for attempt in itertools.count():
        source = GENERATORS[seed % len(GENERATORS)].program(seed * 1000 + attempt)
        try:
            return source, outcome_of(source)
        except (TooLong, RecursionError):
            continue
    raise AssertionError


class Generated(InModule):
    def write_together(self, sources: dict[int, str]) -> None:
        """One program, which runs the one whose seed is its argument."""
        for seed, source in sources.items():
            self.write(source, f"p{seed}.mc")
        imports = "".join(f'import P{seed} from "p{seed}.mc";\n' for seed in sources)
        arms = "".join(f'  ["{seed}"] => P{seed}.main(),\n' for seed in sources)
        self.write(f"{imports}fn main(): Unit = match IO.args() {{\n{arms}  _ => IO.exit(9),\n}};\n")

    def build(self, way: str, setting: Setting) -> str | None:
        """Builds an executable named after the way. Gives the errors, if it cannot."""
        compiler, *options = WAYS[way]
        environment = {**os.environ, **setting.environment, "MONOCERT_CACHE": "off", "GOGC": "400"}
        commands = [[compiler, "build", "main.mc", "-o", way, *options]]
        if setting.go_flags:
            commands = [[compiler, "emit", "main.mc", "-o", "main.go", *options],
                        ["go", "build", *setting.go_flags, "-o", way, "main.go"]]
        for command in commands:
            done = self.expect(*command, status=None, env=environment)
            if done.returncode != 0:
                return re.sub(r"(?m)^.*: warning\[.*\n( .*\n)*", "", done.stderr)
        return None

    def faults(self, samples: dict[int, Sample], way: str, setting: Setting) -> Iterator[str]:
        """Halves a batch that does not build, down to a program at fault."""
        self.write_together({seed: source for seed, (source, _) in samples.items()})
        if (errors := self.build(way, setting)) is not None:
            items = list(samples.items())
            halves = [dict(items[:len(items) // 2]), dict(items[len(items) // 2:])] if len(items) > 1 else []
            found = itertools.chain.from_iterable(self.faults(half, way, setting) for half in halves)
            yield next(found, f"seeds {min(samples)} to {max(samples)}, {way}, {setting}: {errors[:600]}")
            return
        for seed, (_, (output, reason)) in samples.items():
            done = self.expect(f"./{way}", str(seed), status=None, env={**os.environ, **setting.environment})
            wanted = [*output.splitlines(), "" if reason is None else f"crash: {reason}", int(reason is not None)]
            got = [*done.stdout.splitlines(), done.stderr.partition("\n")[0], done.returncode]
            yield from itertools.islice((f"seed {seed}, {way}, {setting}: wanted {left!r}, got {right!r}"
                                         for left, right in itertools.zip_longest(wanted, got) if left != right), 1)

    def test_every_way_agrees_with_the_evaluator(self) -> None:
        found = []
        for start, setting in zip(SEEDS[::BATCH], itertools.cycle(SETTINGS if SOAK else SETTINGS[:1])):
            samples = {seed: sample(seed) for seed in range(start, start + BATCH)}
            found += [fault for way in WAYS for fault in self.faults(samples, way, setting)]
        self.assertFalse(found, "\n".join(found))

    def test_long_loops_keep_only_what_they_can_reach(self) -> None:
        self.write_together({seed: retention.program(seed, ROUNDS) for seed in range(LONG_LOOPS)})
        for way in ("optimized", "plain"):
            self.assertIsNone(self.build(way, SETTINGS[0]))
        for seed in range(LONG_LOOPS):
            with self.subTest(seed=seed):
                optimized = self.expect("time", "-f", "%M", "./optimized", str(seed))
                plain = self.expect("time", "-f", "%M", "./plain", str(seed))
                self.assertEqual(optimized.stdout, plain.stdout)
                self.assertLess(int(plain.stderr), MOST_KILOBYTES)
                self.assertLess(int(optimized.stderr), 2 * int(plain.stderr) + SLACK_KILOBYTES)


if __name__ == "__main__":
    print(sample(int(sys.argv[1]))[0], end="")
