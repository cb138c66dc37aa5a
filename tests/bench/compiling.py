"""Times the compiler beside its peers. Every ratio is ours over the peer's.

A timed build finds Go's standard library in Go's cache, and nothing of the program itself.
"""
import re
import shutil
import sys
from dataclasses import replace
from pathlib import Path

from measure import HERE, Bench, Command, Sample, report, run_sections

UNITS = 1000


def one_line(bench: Bench) -> Path:
    source = bench.scratch / "trivial.mc"
    source.write_text("fn main(): Int = 42;\n")
    return source


def cold(bench: Bench, *commands: Command) -> list[Command]:
    """The commands, each of whose runs starts from a Go cache that other programs have filled."""
    seed, cache = bench.build / "bench/go-cache", bench.scratch / "go-cache"
    warming = {"GOCACHE": str(seed)}
    bench.once(Command([bench.monocert, "build", bench.workload("family", 3), "-o", "warm"], warming))
    bench.once(Command(["go", "build", "-o", "warm", bench.workload("generics", 1, "go")], warming))

    def reset() -> None:
        shutil.rmtree(cache, ignore_errors=True)
        shutil.copytree(seed, cache)

    return [replace(command, environment={"GOCACHE": str(cache)}, prepare=reset) for command in commands]


def building(bench: Bench, source: Path) -> Command:
    return Command([bench.monocert, "build", "--timings", source, "-o", source.with_suffix("")])


def print_phases(sample: Sample) -> None:
    for phase, milliseconds in re.findall(r"^time: (.+?) +([\d.]+) ms", sample.stderr, re.MULTILINE):
        report(f"  {phase}", float(milliseconds), unit=" ms")


def against(label: str, ours: Sample, peer: Sample, target: float | None = None) -> None:
    report(f"{label} ({ours.wall:.3f} s, {peer.wall:.3f} s; CPU {ours.cpu / peer.cpu:.2f}x)", ours.wall / peer.wall, target)


def emit(bench: Bench) -> None:
    print(f"Source to Go text against type checking alone: workload generics {UNITS}")
    source = bench.workload("generics", UNITS)
    bench.once(Command(["go", "build", "-o", "typecheck", HERE / "typecheck.go"]))
    certified, plain, go = bench.race(
        Command([bench.monocert, "emit", source]), Command([bench.monocert, "emit", "--no-certs", source]),
        Command(["./typecheck", bench.workload("generics", UNITS, "go")]), repeat=2 * bench.repeat)
    against("certified, against go/types", certified, go, 1.0)
    against("with --no-certs, against go/types", plain, go, 0.2)
    ocaml = bench.once(Command(["ocamlopt", "-stop-after", "typing", "-c", bench.workload("generics", UNITS, "ml")]))
    against("certified, against OCaml's type checker", certified, ocaml)
    if shutil.which("rustc"):
        rust = bench.once(Command(["rustc", "--emit=metadata", bench.workload("generics", UNITS, "rs")]))
        against("certified, against rustc --emit=metadata", certified, rust)


def build(bench: Bench) -> None:
    print(f"Source to executable: workload generics {UNITS}, one run each")
    source = bench.workload("generics", UNITS)
    go_build = Command(["go", "build", "-o", "go-twin", bench.workload("generics", UNITS, "go")])
    ours, go = bench.race(*cold(bench, building(bench, source), go_build), repeat=1)
    against("against go build", ours, go, 1.0)
    ocaml = bench.once(Command(["ocamlopt", "-o", "ml-twin", bench.workload("generics", UNITS, "ml")]))
    against("against ocamlopt", ours, ocaml)
    executables = [source.with_suffix(""), bench.scratch / "go-twin", bench.scratch / "ml-twin"]
    if shutil.which("rustc"):
        rust = bench.once(Command(["rustc", "-o", "rs-twin", bench.workload("generics", UNITS, "rs")]))
        against("against rustc, not optimizing", ours, rust)
        executables.append(bench.scratch / "rs-twin")
    for executable in executables:
        bench.expect(Command([executable]), b"%d\n" % (6 * UNITS))
    print_phases(ours)


def add_line(module: Path) -> None:
    """Adds a line near the top, with an instantiation that the program has not had, and does not change its output."""
    text = module.read_text()
    wrapped = "(r, " * (1 + text.count("// An edit.")) + "0.5" + ")" * (1 + text.count("// An edit."))
    line = f"  let s = s + length(map(fn(r) => {wrapped}, rows)) - length(rows); // An edit.\n"
    module.write_text(text.replace("  let total = ", line + "  let total = ", 1))


def realistic_size(bench: Bench, lines: int, edit_target: float) -> None:
    folder = bench.scratch / f"realistic{lines}"
    bench.once(Command([sys.executable, HERE / "realistic", str(lines), folder]))
    source, twin = folder / "main.mc", folder / "twin"
    go_build = Command(["go", "build", "-o", twin, *sorted((folder / "go").glob("*.go"))])
    cold_go, cold_ours = cold(bench, go_build, building(bench, source))

    def reset_twin() -> None:
        cold_go.prepare()
        twin.unlink(missing_ok=True)  # Go would find it up to date.

    go, ours = bench.race(replace(cold_go, prepare=reset_twin), cold_ours, repeat=None if lines <= 10_000 else 1)
    against(f"{lines} lines, cold", ours, go, 0.8)
    [edited] = bench.race(replace(cold_ours, prepare=lambda: add_line(folder / "m3.mc")))
    against(f"{lines} lines, after a one-line edit", edited, go, edit_target)
    bench.race_twins(Command([source.with_suffix("")]), Command([twin]))
    print_phases(edited)


def realistic(bench: Bench) -> None:
    print("Source to executable, against go build of the twin: tests/bench/realistic")
    realistic_size(bench, 10_000, 0.3)
    realistic_size(bench, 100_000, 0.15)
    emitted = bench.once(Command([bench.monocert, "emit", "realistic100000/main.mc", "-o", "out.go"]))
    report("100000 lines to certified Go text, peak memory", emitted.megabytes, 400, unit=" MB")


def tangled(bench: Bench) -> None:
    print("Types that all hold one another, and a node with many ports, source to executable")
    for shape, size, answer in [("tangle", 200, b"true\n"), ("ports", 2000, b"%d\n" % sum(range(1, 2001)))]:
        source, smaller = bench.workload(shape, size), bench.workload(shape, size // 4)
        whole, quarter = bench.race(*cold(bench, building(bench, source), building(bench, smaller)), repeat=1)
        bench.expect(Command([source.with_suffix("")]), answer)
        against(f"{shape} {size} against {shape} {size // 4}", whole, quarter, 6)


def rerun(bench: Bench) -> None:
    print(f"A second run of an unchanged program: workload generics {UNITS}")
    source = bench.workload("generics", UNITS)
    run = Command([bench.monocert, "run", source], {"MONOCERT_CACHE": str(bench.scratch / "cache")})
    bench.expect(run, b"%d\n" % (6 * UNITS))
    again, certify = bench.race(run, Command([bench.monocert, "certify", source, "-o", "out.cert.yaml"]))
    against("against certify", again, certify, 2.0)


def small(bench: Bench) -> None:
    print("A small program to certified Go text")
    trivial, demo = bench.race(Command([bench.monocert, "emit", one_line(bench)]),
                               Command([bench.monocert, "emit", HERE.parents[1] / "specs/examples/demo.mc"]), repeat=20)
    report("one line", trivial.wall * 1000, 10, unit=" ms")
    report("specs/examples/demo.mc", demo.wall * 1000, 10, unit=" ms")


def large(bench: Bench) -> None:
    print("Very wide and very long code, source to executable")
    size = 20_000
    answers = {"wide": 3 * sum(range(size)) + 1, "mixed": 2 * sum(range(size)), "long": 5 * size}
    [trivial] = bench.race(*cold(bench, building(bench, one_line(bench))))
    for shape, answer in answers.items():
        source, smaller = bench.workload(shape, size), bench.workload(shape, size // 4)
        whole, quarter = bench.race(*cold(bench, building(bench, source), building(bench, smaller)), repeat=1)
        bench.expect(Command([source.with_suffix("")]), b"%d\n" % answer)
        against(f"{shape} {size} against a trivial program", whole, trivial, 20)
        against(f"{shape} {size} against {shape} {size // 4}", whole, quarter, 6)


def family(bench: Bench) -> None:
    print("A large family, source to executable")
    source = bench.workload("family", 100_000)
    ours, trivial = bench.race(*cold(bench, building(bench, source), building(bench, one_line(bench))))
    bench.expect(Command([source.with_suffix("")]), b"100000\n")
    against("make(100000, K) against a trivial program", ours, trivial, 10)


if __name__ == "__main__":
    sections = (realistic, emit, build, rerun, small, large, tangled, family)
    sys.exit(0 if run_sections(__doc__, {f.__name__: f for f in sections}) else 1)
