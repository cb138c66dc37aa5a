#!/usr/bin/env python3
"""Generates call graphs of generics, and holds the finiteness verdict against a brute-force expansion.

Each generic (a function, an impl or a data type) has a list of uses. The expansion starts from every generic at Int and
makes copies until none is new, or until one is taller than all the uses together could make it without going round a
growing cycle. A program must then get exactly one of a verified bundle, with the expansion's own copies of each
function, and a verified refutation.
"""
import argparse
import functools
import heapq
import json
import random
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

from generator.model import BOOL, INT, Type, spell

Copy = tuple[str, tuple[Type, ...]]


@dataclass
class Generic:
    """A function `f0`, an impl of Poke for the type `B0`, a data type `D0`, or a function `i0` inside one of the first two."""
    name: str
    variables: list[str]
    inherited: int = 0
    uses: list[Copy] = field(default_factory=list)
    inner: list["Generic"] = field(default_factory=list)


def random_type(chance: random.Random, variables: list[str], growth: float) -> Type:
    if chance.random() >= growth:
        return chance.choice([(name,) for name in variables] * 3 + [INT, BOOL])
    head = chance.choice(["List", "Option", ",", "->"])
    return (head, *(random_type(chance, variables, growth / 3) for _ in range(2 if head in ",->" else 1)))


def random_graph(seed: int) -> dict[str, Generic]:
    chance = random.Random(seed)
    growth = chance.choice([0.05, 0.15, 0.3])
    names = [f"{sort}{i}" for sort, least, most in (("f", 1, 4), ("B", 0, 2), ("D", 0, 2)) for i in range(chance.randint(least, most))]
    graph = {name: Generic(name, ["a", "b", "c"][:chance.randint(1, 3)]) for name in names}

    def add_uses(user: Generic, visible: list[Generic]) -> None:
        for used in chance.choices(visible, k=chance.randint(0, 2)):
            own = [random_type(chance, user.variables, growth) for _ in used.variables[used.inherited:]]
            user.uses.append((used.name, (*((name,) for name in used.variables[:used.inherited]), *own)))

    for generic in list(graph.values()):
        visible = [graph[name] for name in names if (name[0] == "D") == (generic.name[0] == "D")]
        if generic.name[0] != "D" and chance.random() < 0.3:
            inner = graph["i" + generic.name] = Generic("i" + generic.name, [*generic.variables, "z"], len(generic.variables))
            generic.inner.append(inner)
            visible.append(inner)
            add_uses(inner, visible)
        add_uses(generic, visible)
    return graph


def spell_use(graph: dict[str, Generic], use: Copy, style: int) -> str:
    name, types = use
    if name[0] == "B":
        return f"poke(({name} : {spell((name, *types))}))"
    call = f"{name}({', '.join(f'([] : List({spell(type)}))' for type in types[graph[name].inherited:])})"
    return call if style % 2 else f"(fn(_: Int) => {call})(0)"


def spell_generic(graph: dict[str, Generic], generic: Generic) -> str:
    applied = f"{generic.name}({', '.join(generic.variables)})"
    if generic.name[0] == "D":
        fields = [spell(("List", (name, *types))) for name, types in generic.uses]
        return f"type {applied} = {generic.name}({', '.join([*fields, 'Int'])});"
    uses = [spell_use(graph, use, len(generic.variables) + i) for i, use in enumerate(generic.uses)]
    body = f"{{ {' '.join(spell_generic(graph, inner) for inner in generic.inner)} {' + '.join([*uses, '0'])} }}"
    if generic.name[0] == "B":
        return f"type {applied} = {generic.name};\nimpl Poke for {applied} {{ fn poke(x: {applied}): Int = {body}; }}"
    parameters = ", ".join(f"_: List({name})" for name in generic.variables[generic.inherited:])
    return f"fn {generic.name}({parameters}): Int = {body};"


def at_int(generic: Generic) -> Copy:
    return (generic.name, (INT,) * len(generic.variables))


def spell_program(graph: dict[str, Generic]) -> str:
    return "\n".join(["trait Poke { fn poke(x: Self): Int; }",
                      *(spell_generic(graph, generic) for generic in graph.values() if not generic.inherited),
                      f"fn main(): Int = {spell_use(graph, at_int(graph['f0']), 1)};\n"])


def expand(graph: dict[str, Generic], starts: list[Copy], judging: bool) -> int | None:
    """Counts the copies of top-level functions, or gives None if there is no end.

    When judging, an inner function counts as used, since it shares the enclosing variables either way. Ground types are
    numbered, because as trees they may double at each turn.
    """
    numbers: dict[tuple[object, ...], int] = {}
    heights: list[int] = []

    def ground(type: Type, bindings: dict[str, int]) -> int:
        if type[0] in bindings:
            return bindings[type[0]]
        children = [ground(child, bindings) for child in type[1:]]
        number = numbers.setdefault((type[0], *children), len(heights))
        heights.extend([1 + max((heights[child] for child in children), default=0)] * (number == len(heights)))
        return number

    seen = {(name, tuple(ground(type, {}) for type in types)) for name, types in starts}
    waiting = [(0, copy) for copy in sorted(seen)]
    while waiting:
        name, arguments = heapq.heappop(waiting)[1]
        generic = graph[name]
        inner = [(other.name, (*((variable,) for variable in generic.variables), INT)) for other in generic.inner if judging]
        for used, types in generic.uses + inner:
            copy = (used, tuple(ground(type, dict(zip(generic.variables, arguments))) for type in types))
            height = max(heights[type] for type in copy[1])
            if height > tallest_finite(graph):
                return None
            if copy not in seen:
                seen.add(copy)
                heapq.heappush(waiting, (-height, copy))
    return sum(name[0] == "f" for name, _ in seen)


def height_of(type: Type) -> int:
    return 1 + max(map(height_of, type[1:]), default=0)


def tallest_finite(graph: dict[str, Generic]) -> int:
    return 1 + sum(height_of(type) - 1 for generic in graph.values() for _, types in generic.uses for type in types)


def check(compiler: Path, seed: int) -> tuple[bool, str | None]:
    """Whether the program is finite, and what is wrong."""
    graph = random_graph(seed)
    finite = expand(graph, [at_int(generic) for generic in graph.values()], judging=True) is not None
    verifier = compiler.with_name("monocert-verify")
    with tempfile.TemporaryDirectory() as folder:
        def run(*words: str | Path) -> subprocess.CompletedProcess[str]:
            return subprocess.run(words, cwd=folder, capture_output=True, text=True, timeout=120)

        Path(folder, "main.mc").write_text(spell_program(graph))
        done = run(compiler, "certify", "main.mc", "-o", "bundle", "--refutation", "refutation")
        kind = "bundle" if finite else "refutation"
        got = (done.returncode, "E_POLYREC" in done.stderr, sorted(path.name for path in Path(folder).iterdir() if not path.suffix),
               run(verifier, kind).returncode, run(verifier, "--refutation", kind).returncode)
        wanted = (0, False, [kind], 0, 1) if finite else (1, True, [kind], 1, 0)
        if got != wanted:
            return finite, f"seed {seed}: wanted {wanted}, got {got}: {done.stderr[:400]}"
        if not finite:
            return finite, None
        residues = json.loads(run(compiler, "audit", "bundle", "--format", "json").stdout)["residues"]
        copies = sum(residue["origin"] in graph and not residue["callbacks"] for residue in residues)
        expected = expand(graph, [at_int(graph["f0"])], judging=False)
        return finite, None if copies == expected else f"seed {seed}: wanted {expected} copies, got {copies}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", type=Path)
    parser.add_argument("--count", type=int, default=300)
    parser.add_argument("--seed", type=int, default=0, help="the first program's")
    parser.add_argument("--print", action="store_true", help="print that program, and run nothing")
    options = parser.parse_args()
    if options.print:
        print(spell_program(random_graph(options.seed)), end="")
        return 0
    with ProcessPoolExecutor(2) as pool:
        seeds = range(options.seed, options.seed + options.count)
        results = list(pool.map(functools.partial(check, options.compiler.resolve()), seeds, chunksize=20))
    faults = [fault for _, fault in results if fault]
    finite = sum(verdict for verdict, _ in results)
    print(*faults, f"{finite} finite, {len(results) - finite} growing", sep="\n")
    print(f"call-graphs: {len(results) - len(faults)} passed, {len(faults)} failed")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
