"""Times compiled programs beside their twins in Go and OCaml. Every ratio is ours over the peer's."""
import gzip
import random
import shutil
import sys
from functools import partial
from pathlib import Path
from statistics import geometric_mean
from typing import NamedTuple

from measure import HERE, Bench, Command, report, run_sections
from padding import padded

PROGRAMS = HERE / "programs"
TWINS = ("trees", "lists", "avl", "queens", "interpreter", "floats", "parser", "sorting")
TITLES = ("Go: time", "CPU", "memory", "OCaml: time", "CPU", "memory")


class Ratios(NamedTuple):
    go_time: float
    go_cpu: float
    go_memory: float
    ocaml_time: float
    ocaml_cpu: float
    ocaml_memory: float


def build(bench: Bench, source: Path) -> Path:
    executable = bench.scratch / source.name.replace(".", "-")
    copy = shutil.copy(source, bench.scratch)  # ocamlopt writes beside its source
    compilers = {".mc": [str(bench.monocert), "build"], ".go": ["go", "build"], ".ml": ["ocamlopt"]}
    bench.once(Command([*compilers[source.suffix], "-o", executable, copy]))
    return executable


def programs(bench: Bench, *names: str) -> list[Command]:
    return [Command([build(bench, PROGRAMS / name)]) for name in names]


def print_row(label: str, own: str, ratios: Ratios) -> None:
    print(f"  {label:<16}{own:>17}" + "".join(f"{ratio:11.2f}x" for ratio in ratios), flush=True)


def twins(name: str, table: list[Ratios], bench: Bench) -> None:
    ours, go, ocaml = bench.race_twins(*programs(bench, f"{name}.mc", f"{name}.go", f"{name}.ml"))
    if not table:
        print(f"{'Programs':<18}{'Monocert':>17}" + "".join(f"{title:>12}" for title in TITLES))
    table.append(Ratios(ours.wall / go.wall, ours.cpu / go.cpu, ours.megabytes / go.megabytes,
                        ours.wall / ocaml.wall, ours.cpu / ocaml.cpu, ours.megabytes / ocaml.megabytes))
    print_row(name, f"{ours.wall:.2f} s {ours.megabytes:4.0f} MB", table[-1])


def summarize(table: list[Ratios]) -> None:
    mean = Ratios(*map(geometric_mean, zip(*table)))
    print(f"Over {len(table)} of the {len(TWINS)} programs")
    print_row("geometric mean", "", mean)
    report("geometric mean of time against Go", mean.go_time, 0.7)
    report("geometric mean of time against ocamlopt", mean.ocaml_time, 1.0)
    report("worst time against Go", max(row.go_time for row in table), 1.1)
    report("worst peak memory against Go", max(row.go_memory for row in table), 3)


def padding(bench: Bench) -> None:
    print("Beside 3,000 cold functions")
    for name in TWINS:
        source = bench.scratch / "padded" / f"{name}_padded.mc"
        source.parent.mkdir(exist_ok=True)
        source.write_text(padded((PROGRAMS / f"{name}.mc").read_text(), 3000))
        beside, alone = bench.race_twins(Command([build(bench, source)]), *programs(bench, f"{name}.mc"))
        report(f"{name} against itself alone", beside.wall / alone.wall, 1.1)


def slices(bench: Bench) -> None:
    print("Linked lists against a different data structure")
    ours, go = bench.race_twins(*programs(bench, "lists.mc", "slices.go"))
    report("lists against the same pipelines over Go slices", ours.wall / go.wall)


def callback(bench: Bench) -> None:
    print("Callbacks")
    ours, go = bench.race_twins(*programs(bench, "callback.mc", "callback.go"))
    report("10^8 fresh capturing lambdas against a hand-written Go loop", ours.wall / go.wall, 1.1)


def prose(size: int) -> bytes:
    """Seeded words of Zipf-like frequency, which compress about as English does."""
    chance = random.Random(1)
    words = [bytes(chance.choices(b"etaoinshrdlucmfwyp", k=chance.randint(2, 9))) for _ in range(5000)]
    return b" ".join(chance.choices(words, [1 / rank for rank in range(1, 5001)], k=size // 3))[:size]


def gunzip(bench: Bench) -> None:
    print("gunzip")
    ours, go = build(bench, HERE.parents[1] / "specs/examples/gunzip.mc"), build(bench, PROGRAMS / "gunzip.go")
    text, small, large = prose(1 << 20), bench.scratch / "small.gz", bench.scratch / "large.gz"
    small.write_bytes(gzip.compress(text, 6))
    large.write_bytes(gzip.compress(text * 32, 6))
    bench.expect(Command([ours], stdin=small), text)
    report("peak memory to inflate 1 MB", bench.once(Command([ours], stdin=small)).megabytes, 20, unit=" MB")
    mine, peer = bench.race_twins(Command([ours], stdin=large), Command([go], stdin=large))
    report("time to inflate 32 MB against compress/gzip", mine.wall / peer.wall, 1.5)


def graphs(bench: Bench) -> None:
    def speedup(name: str) -> float:
        executable = build(bench, PROGRAMS / name)
        one, two = bench.race_twins(*(Command([executable], {"GOMAXPROCS": cores}) for cores in "12"))
        return one.wall / two.wall

    print("Graphs")
    report("a CPU-bound family: speed on two cores against one", speedup("family.mc"), 1.7, at_least=True)
    report("cheap nodes: time on two cores against one", 1 / speedup("cheap.mc"))
    report("cheap nodes that loop: time on two cores against one", 1 / speedup("brief.mc"))


def main() -> int:
    table: list[Ratios] = []
    worked = run_sections(__doc__, {**{name: partial(twins, name, table) for name in TWINS},
                                    "padding": padding, "slices": slices, "callback": callback,
                                    "gunzip": gunzip, "graphs": graphs})
    if table:
        summarize(table)
    return 0 if worked else 1


if __name__ == "__main__":
    sys.exit(main())
