"""What the benchmarks share: their command line, timing a command, and printing a figure beside its target.

A missed target is reported and is no failure, since times depend on the machine. A command that fails, or gives the
wrong output, ends its section and makes the exit status 1.
"""
import argparse
import hashlib
import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from operator import attrgetter
from pathlib import Path

HERE = Path(__file__).resolve().parent


class Failure(Exception):
    """A measured command failed or gave the wrong output."""


@dataclass(frozen=True)
class Command:
    words: Sequence[str | Path]
    environment: Mapping[str, str] = field(default_factory=dict)
    stdin: Path = Path(os.devnull)
    prepare: Callable[[], None] = lambda: None  # called before each run, and not timed


@dataclass(frozen=True)
class Sample:
    wall: float  # seconds
    cpu: float  # seconds, its children's included
    megabytes: float  # the peak of its largest process
    digest: bytes  # of standard output
    stderr: str


@dataclass(frozen=True)
class Bench:
    build: Path
    scratch: Path  # where commands run; each section gets an empty one
    repeat: int

    @property
    def monocert(self) -> Path:
        return self.build / "monocert"

    def once(self, command: Command) -> Sample:
        command.prepare()
        report, output = self.scratch / "stopwatch.txt", self.scratch / "stdout"
        with command.stdin.open("rb") as stdin, output.open("wb") as stdout:
            done = subprocess.run([self.build / "bench/stopwatch", report, *command.words], cwd=self.scratch,
                                  env={**os.environ, "MONOCERT_CACHE": "off", **command.environment},
                                  stdin=stdin, stdout=stdout, stderr=subprocess.PIPE, text=True, check=False)
        if done.returncode != 0:
            raise Failure(f"{shlex.join(map(str, command.words))}: status {done.returncode}\n{done.stderr[:1000]}")
        wall, cpu, kilobytes = map(float, report.read_text().split())
        return Sample(wall, cpu, kilobytes * 1024 / 1e6, hashlib.sha256(output.read_bytes()).digest(), done.stderr)

    def race(self, *commands: Command, repeat: int | None = None) -> list[Sample]:
        """The fastest run of each. They take turns, so that a change in the machine's load falls on all alike."""
        rounds = [[self.once(command) for command in commands] for _ in range(repeat or self.repeat)]
        return [min(runs, key=attrgetter("wall")) for runs in zip(*rounds)]

    def race_twins(self, *commands: Command) -> list[Sample]:
        samples = self.race(*commands)
        if len({sample.digest for sample in samples}) != 1:
            raise Failure(f"the outputs differ: {', '.join(str(command.words[0]) for command in commands)}")
        return samples

    def expect(self, command: Command, output: bytes) -> None:
        if self.once(command).digest != hashlib.sha256(output).digest():
            raise Failure(f"{command.words[0]} did not print {output[:40]!r}")

    def workload(self, shape: str, size: int, language: str = "mc") -> Path:
        """Writes a generated program into a folder of its own."""
        folder = self.scratch / f"{shape}{size}{language}"
        folder.mkdir(exist_ok=True)
        source = folder / f"main.{language}"
        more = {"generics": [language], "modules": [str(folder)]}.get(shape, [])
        source.write_bytes(subprocess.check_output([sys.executable, HERE / "workload", shape, str(size), *more]))
        return source


def verdict(figure: float, target: float, *, at_least: bool = False) -> str:
    return "met" if (figure >= target if at_least else figure <= target) else "MISSED"


def report(label: str, figure: float, target: float | None = None, *, unit: str = "x", at_least: bool = False) -> None:
    line = f"  {label:<74}{figure:8.2f}{unit:<3}"
    if target is not None:
        bound = "at least" if at_least else "at most"
        line += f"  {bound} {target:g}{unit}: {verdict(figure, target, at_least=at_least)}"
    print(line.rstrip(), flush=True)


def run_sections(description: str | None, sections: Mapping[str, Callable[[Bench], None]]) -> bool:
    """Runs the sections that the command line chooses. Says whether all of them worked."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--build", type=Path, default=Path("build"), help="the folder that make builds in")
    parser.add_argument("--repeat", type=int, default=3, help="how many runs to take the fastest of")
    parser.add_argument("only", nargs="*", help=f"any of: {' '.join(sections)}")
    options = parser.parse_args()
    if unknown := [name for name in options.only if name not in sections]:
        parser.error(f"no benchmark {unknown[0]}; there are: {' '.join(sections)}")
    worked = True
    for name in options.only or sections:
        with tempfile.TemporaryDirectory(prefix="monocert-bench-") as scratch:
            try:
                sections[name](Bench(options.build.resolve(), Path(scratch), options.repeat))
            except Failure as failure:
                print(f"  {name} FAILED: {failure}", flush=True)
                worked = False
    return worked
