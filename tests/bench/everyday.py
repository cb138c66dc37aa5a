"""Times everyday programs beside idiomatic Go, with the `go` that is on PATH. Every ratio is ours over Go's."""
import os
import random
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from json import dumps, loads
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from library import orders
from measure import HERE, Bench, Command, report, run_sections
from padding import padded
from running import build

FOLDER = HERE / "everyday"
TITLES = ("time", "CPU", "memory", "padded: time", "memory")


class Ratios(NamedTuple):
    time: float
    cpu: float
    memory: float
    padded_time: float
    padded_memory: float


def prose(lines: int) -> str:
    """Lines of words with Zipf-like frequencies. Some have capitals, accents or punctuation."""
    chance = random.Random(1)
    stems = ["".join(chance.choices("etaoinshrdlucmfwyp" * 9 + "é&", k=chance.randint(2, 9))) for _ in range(20_000)]
    forms = ["{}"] * 12 + ["{},", "{}."]

    def dressed(stem: str) -> str:
        return chance.choice(forms).format(stem.title() if chance.random() < 0.1 else stem)

    words = [dressed(stem) for stem in chance.choices(stems, [1 / rank for rank in range(1, 20_001)], k=12 * lines)]
    return "".join(" ".join(words[start:start + 12]) + "\n" for start in range(0, len(words), 12))


def sales(lines: int) -> str:
    chance = random.Random(1)
    regions = ["north", "south", "east", "west", "centre", "islands", "abroad"]
    return "".join(f"{chance.randrange(365)},{chance.choice(regions)},item-{chance.randrange(200)},"
                   f"{chance.randint(1, 80)},{chance.uniform(1, 500):.2f}\n" for _ in range(lines))


def formulas(lines: int) -> str:
    chance = random.Random(1)

    def formula(depth: int) -> str:
        if depth == 0 or chance.random() < 0.15:
            return str(chance.randrange(1000))
        return chance.choice(["{} + {}", "{} * {}", "({} + {})"]).format(formula(depth - 1), formula(depth - 1))

    return "".join(formula(5) + "\n" for _ in range(lines))


def order_lines(lines: int) -> str:
    return "".join(dumps(order, ensure_ascii=False) + "\n" for order in loads(orders(lines)))


# Each program, and what makes its standard input.
PROGRAMS: dict[str, Callable[[], str] | None] = {
    "words": lambda: prose(20_000) * 5,
    "markup": lambda: prose(20_000) * 5,
    "table": lambda: sales(50_000) * 4,
    "ranking": None,
    "ledger": None,
    "maze": None,
    "routes": None,
    "edits": lambda: prose(200),
    "pipelines": None,
    "invoices": lambda: order_lines(2000) * 15,
    "calculator": lambda: formulas(10_000) * 7,
    "closures": None,
}


def print_row(label: str, own: str, ratios: Ratios) -> None:
    print(f"  {label:<16}{own:>17}" + "".join(f"{ratio:13.2f}x" for ratio in ratios), flush=True)


def twins(name: str, table: list[Ratios], bench: Bench) -> None:
    stdin = Path(os.devnull)
    if make_input := PROGRAMS[name]:
        stdin = bench.scratch / "input"
        stdin.write_text(make_input(), encoding="utf-8")
    source, crowded = FOLDER / f"{name}.mc", bench.scratch / "padded" / f"{name}_padded.mc"
    crowded.parent.mkdir()
    crowded.write_text(padded(source.read_text(), 3000))
    executables = [build(bench, path) for path in (source, crowded, FOLDER / f"{name}.go")]
    ours, beside, go = bench.race_twins(*(Command([executable], stdin=stdin) for executable in executables))
    if not table:
        print(f"{'Against Go':<18}{'Monocert':>17}" + "".join(f"{title:>14}" for title in TITLES))
    table.append(Ratios(ours.wall / go.wall, ours.cpu / go.cpu, ours.megabytes / go.megabytes,
                        beside.wall / go.wall, beside.megabytes / go.megabytes))
    print_row(name, f"{ours.wall:.2f} s {ours.megabytes:4.0f} MB", table[-1])


def bindings(bench: Bench) -> None:
    """`closures` with its twin's data structure, a chain of bindings. It does not count towards the mean."""
    text = (FOLDER / "closures.mc").read_text()
    for tree, chain in [("Map(Text, Value)", "List((Text, Value))"), ("Map.get", "List.lookup"), ("Map.insert", "bind"),
                        ("Map.empty()", "[]")]:
        text = text.replace(tree, chain)
    source = bench.scratch / "chain" / "bindings.mc"
    source.parent.mkdir()
    bind = "fn bind(name: k, value: v, scope: List((k, v))): List((k, v)) = [(name, value), ..scope];"
    source.write_text(text + bind)
    ours, go = bench.race_twins(*(Command([build(bench, path)]) for path in (source, FOLDER / "closures.go")))
    report("closures, with a List of bindings in place of each Map", ours.wall / go.wall)


def summarize(table: list[Ratios]) -> None:
    mean, worst = (Ratios(*map(combine, zip(*table))) for combine in (geometric_mean, max))
    print(f"Over {len(table)} of the {len(PROGRAMS)} programs")
    print_row("geometric mean", "", mean)
    print_row("worst", "", worst)
    report("geometric mean of time", mean.time, 0.9)
    report("worst time", worst.time, 1.3)
    report("worst peak memory", worst.memory, 2)
    report("padded: geometric mean of time", mean.padded_time, 0.9)
    report("padded: worst time", worst.padded_time, 1.3)
    report("padded: worst peak memory", worst.padded_memory, 2)


def main() -> int:
    release = subprocess.check_output(["go", "env", "GOVERSION"], text=True).strip()
    print(f"Everyday programs, on {release}. A padded one stands beside 3,000 cold functions.")
    table: list[Ratios] = []
    sections = {name: partial(twins, name, table) for name in PROGRAMS}
    worked = run_sections(__doc__, {**sections, "bindings": bindings})
    if table:
        summarize(table)
    return 0 if worked else 1


if __name__ == "__main__":
    sys.exit(main())
