#!/usr/bin/env python3
"""Compiles generated programs, many to a Go build, and compares what each prints with the evaluator."""
import argparse
import itertools
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from evaluator.evaluate import output_of
from evaluator.values import TooLong
from generator import aliasing, programs

# The back end optimizes a small program more, and merges code in a large one, so batches of both sizes take turns.
BATCHES = (5, 5, 5, 10, 25, 50)
MARK = "== next program"


def sample(seed: int) -> tuple[str, str]:
    """The seed's program and its output. One that runs too long is passed over for another."""
    generator = aliasing if seed % 4 == 0 else programs
    for attempt in itertools.count():
        source = generator.program(seed * 1000 + attempt)
        try:
            return source, output_of(source)
        except (TooLong, RecursionError):
            continue
    raise AssertionError


def run_together(compiler: str, sources: list[str]) -> subprocess.CompletedProcess[str]:
    with tempfile.TemporaryDirectory() as folder:
        numbers = range(len(sources))
        for number in numbers:
            Path(folder, f"p{number}.mc").write_text(sources[number], encoding="utf-8")
        Path(folder, "main.mc").write_text("".join(f'import P{i} from "p{i}.mc";\n' for i in numbers) + "fn main(): Unit = {\n"
                                           + "".join(f'  P{i}.main();\n  println("{MARK}");\n' for i in numbers) + "};\n")
        return subprocess.run([compiler, "run", "main.mc"], cwd=folder, capture_output=True, encoding="utf-8", timeout=900)


def faults(compiler: str, samples: dict[int, tuple[str, str]]) -> Iterator[str]:
    """Halves a batch that fails as a whole, down to the programs at fault."""
    done = run_together(compiler, [source for source, _ in samples.values()])
    outputs = done.stdout.split(MARK + "\n")
    if done.returncode == 0 and len(outputs) == len(samples) + 1:
        for (seed, (_, wanted)), got in zip(samples.items(), outputs):
            pairs = itertools.zip_longest(wanted.splitlines(), got.splitlines())
            yield from itertools.islice((f"seed {seed}: wanted {left!r}, got {right!r}" for left, right in pairs if left != right), 1)
    elif len(samples) == 1:
        yield f"seed {min(samples)}: status {done.returncode}: {done.stderr[:600]}"
    else:
        items = list(samples.items())
        halves = [*faults(compiler, dict(items[:len(items) // 2])), *faults(compiler, dict(items[len(items) // 2:]))]
        yield from halves or [f"seeds {min(samples)} to {max(samples)} fail only together: {done.stderr[:600]}"]


def check_batch(compiler: str, seeds: range) -> list[str]:
    return list(faults(compiler, {seed: sample(seed) for seed in seeds}))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", type=Path)
    parser.add_argument("--count", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0, help="the first program's")
    parser.add_argument("--print", action="store_true", help="print that program, and run nothing")
    options = parser.parse_args()
    if options.print:
        print(sample(options.seed)[0], end="")
        return 0
    seeds = range(options.seed, options.seed + options.count)
    starts = itertools.takewhile(lambda start: start < len(seeds), itertools.accumulate(itertools.cycle(BATCHES), initial=0))
    batches = [seeds[start:end] for start, end in itertools.pairwise([*starts, len(seeds)])]
    failed = 0
    with ProcessPoolExecutor(2) as pool:
        for fault in itertools.chain.from_iterable(pool.map(check_batch, itertools.repeat(str(options.compiler.resolve())), batches)):
            print(fault, flush=True)
            failed += 1
    print(f"differential: {len(seeds) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
