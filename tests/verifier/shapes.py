"""Bundles made to any size: honest ones that must cost linear work, and abusers that must be refused."""

from collections.abc import Callable, Iterable, Sequence

from edits import Case, core_alone, in_format_2, options_for, table

CORE_TABLES = "files literals traits scopes extern_types types data externs impls rows uses definitions bodies places"
BUDGET = "more than 64 steps"


def spaced(items: Iterable[object]) -> str:
    return "".join(f" {item}" for item in items)


def hashed(values: Iterable[int]) -> int:
    """The hash of "Names" in specs/bundle.md."""
    state = 0xcbf29ce484222325
    for value in values:
        state = (state ^ value) * 0x100000001b3 % 2 ** 64
        state ^= state >> 32
    return state


def residue(number: int, name: str, origin: int, signature: int, body: str, instantiation: str = "0; root",
            finiteness: str = "none", b017: str = "none", marks: str = "none") -> str:
    return (f"---\nresidue: {number} {name}\norigin: {origin} {name.split('[')[0]}\ninstantiation: instance {instantiation}\n"
            f"finiteness: {finiteness}\nb017: {b017}\nmarks: {marks}\nsignature: t{signature}\nbody: {body}\n")


def bundle(core: dict[str, list[str]], ground: dict[str, list[str]], roots: str, documents: list[str],
           sets: Sequence[str] = (), constants: str = "") -> str:
    core = {"files": ["main.mc"], "literals": ["int 1"], "scopes": ["0;;"], **core}
    core["places"] = ["0:0" + " 0:0" * body.count(";") for body in core["bodies"]]
    ground = {"bounds": [""], **ground}
    return ("---\nmonocert: 1\nkind: certificates\n---\n" + "".join(table(key, core.get(key, [])) for key in CORE_TABLES.split())
            + f"constants: order{constants}\n" + "".join(table(key, core.get(key, [])) for key in ("kinds", "nodes", "families", "graphs"))
            + f"roots: {roots}\n---\n" + "".join(table(key, ground.get(key, [])) for key in ("bounds", "types", "instances", "layouts"))
            + "".join(documents) + "---\n" + table("sets", sets) + f"inert: types\nparallel: kinds\nend: {len(documents)}\n")


def monomorphic(types: list[str], functions: list[tuple[int, str]], marks: str = "none", variants: Sequence[str] = (),
                layouts: Sequence[str] = (), **core: list[str]) -> str:
    """A package whose functions f0, f1 and so on are all roots, each given as its type and body."""
    numbers = range(len(functions))
    core |= {"types": types, "uses": [f"definition {i};;;" for i in numbers], "bodies": [body for _, body in functions],
             "definitions": [f"f{i} 0:1:1 0 {functions[i][0]}" for i in numbers]}
    ground = {"types": types, "instances": ["0;;" + spaced(range(len(types)))], "layouts": list(layouts)}
    residues = [residue(i, f"f{i}", i, *functions[i], marks=marks) for i in numbers]
    return bundle(core, ground, "package p" + spaced(numbers), residues + list(variants))


def arrows(count: int) -> list[str]:
    """Type i takes i Ints to an Int."""
    return ["Int"] + [f"arrow 0 {i}" for i in range(count)]


def many_functions(size: int) -> str:
    return monomorphic(["Int"], [(0, f"call t0 @{(i + 1) % size}; return 0") for i in range(size)])


def wide_function(size: int) -> str:
    return monomorphic(arrows(size), [(size, "param t0; " * size + f"call t0 @0{spaced(range(size))}; return {size}")])


def doubling_types(size: int) -> str:
    return monomorphic(["Int"] + [f"tuple {i} {i}" for i in range(size)], [(size, "unreachable")])


def wide_switch(size: int) -> str:
    body = "param t0; switch 0; " + "".join(f"case @{i}; return 0; " for i in range(size)) + "end"
    return monomorphic(["data 0", "arrow 0 0"], [(1, body)], layouts=["0 0" + ";" * size], data=["D 0:1:1 0" + "; C" * size])


def nested_blocks(depth: int) -> str:
    return monomorphic(["Int"], [(0, "block t0; " * (depth - 1) + "unreachable" + "; join t0; unreachable" * (depth - 1))])


def long_name(size: int) -> str:
    """Many types share one long word."""
    types = ["Int"] + [f"Vec {i}" for i in range(size)] + [f"data 0 {i}" for i in range(size)]
    core = {"scopes": ["0;;", "0; a;"], "data": ["D" * 20 * size + " 0:1:1 1; C"], "bodies": []}
    ground = {"bounds": ["", str(size)], "types": types, "instances": ["0;;"] + [f"1; {i};" for i in range(size)],
              "layouts": [f"{size + 1 + i} {i + 1};" for i in range(size)]}
    return bundle(core, ground, "package p", [])


def colliding_keys(size: int) -> str:
    """Literals that all have one hash under h * 31 + byte, and that differ only after a long start."""
    words = ["x" * 50 + "".join("Aa" if i >> bit & 1 else "BB" for bit in range(20)) for i in range(size)]
    return monomorphic(["Int"], [(0, "unreachable")], literals=[f"text {word}" for word in words])


def repeated_use(size: int) -> str:
    """Many calls of one function of many variables, whose parameter has a wide ground type."""
    variables = range(size)
    body = "primitive t2 @crash 0; " + "call t0 @# 1; " * size + "unreachable"
    types = ["Int", "Text", "tuple" + " 0" * size, "arrow 2 0"]
    core = {"literals": ["text"], "scopes": ["0;;", "0;" + " a" * size + ";"], "types": types, "uses": ["definition 1;" + " 0" * size + ";;"],
            "definitions": ["main 0:1:1 0 0", "f 0:1:1 1 3"], "bodies": ["literal t1 @0; " + body.replace("#", "0"), "param t2; unreachable"]}
    ground = {"bounds": ["", " ".join("1" * size)], "types": types, "instances": ["0;; 0 1 2 3", "1;" + " 0" * size + ";"]}
    name = f"f[{'Int, ' * 20}~{hashed([hashed(b'Int')] * size):016x}]"
    callee = residue(1, name, 1, 3, "param t2; unreachable", "1; demanded by 0 at 2" + "; a = t0 Int" * size,
                     "; ".join("a 1 <= 1" for _ in variables), "given 1" + "; a from nothing" * size)
    return bundle(core, ground, "program 0", [residue(0, "main", 0, 0, "literal t1 @0; " + body.replace("#", "1")), callee], ["f 1"])


def chained_constants(size: int) -> str:
    """Each constant reaches all those before it."""
    core = {"types": ["Int"], "uses": [f"definition {i};;;" for i in range(size)],
            "definitions": [f"c{i} 0:1:1 0 0" for i in range(size)],
            "bodies": ["unreachable"] + [f"constant t0 @{i}; return 0" for i in range(size - 1)]}
    return bundle(core, {"types": ["Int"], "instances": ["0;; 0"]}, "package p", [], constants=spaced(range(size)))


def large_family(size: int, runs: int = 1) -> str:
    """One graph chains the whole family, and one body runs it some number of times."""
    body = "param t0; mention @0; " + "graph t0 @0 0; " * runs + "return 0"
    return monomorphic(arrows(1), [(1, body)], kinds=["compute K 0:1:1; in x 0 -; out y 0 - 0"], families=[f"n 0 0 {size}"],
                       nodes=[f"n_{i} 0" for i in range(size)],
                       graphs=["g;" + spaced(range(size)) + "".join(f"; {i} 0 {i + 1} 0" for i in range(size - 1))])


def many_runs(size: int) -> str:
    return large_family(size, runs=size)


def huge_scatter(size: int) -> str:
    return monomorphic(["Int", "data 0"], [(0, "unreachable")], layouts=["1 0;; 0 1"], data=["L 0:1:1 0; Nil; Cons 0 1"],
                       kinds=["scatter S 0:1:1; in x 1 2147483647"], nodes=[f"n{i} 0" for i in range(size)],
                       graphs=["g;" + spaced(range(size))])


def shared_signature(size: int) -> str:
    """Many generic functions have one deep type, which is searched for each."""
    numbers = range(size)
    types = ["Int", "variable 1 0"] + [f"Vec {i + 1}" for i in range(4 * size)]
    ground = ["Int"] + [f"Vec {i}" for i in range(4 * size)]
    calls = "".join(f"call t{len(types) + 4 * size - 1} @{i}; " for i in numbers) + "unreachable"
    core = {"scopes": ["0;;", "0; a;"], "types": types + ["Vec 0"] + [f"Vec {len(types) + i}" for i in range(4 * size - 1)],
            "uses": [f"definition {i + 1}; 0;;" for i in numbers], "bodies": [calls] + ["unreachable"] * size,
            "definitions": ["main 0:1:1 0 0"] + [f"f{i} 0:1:1 1 {len(types) - 1}" for i in numbers]}
    images = spaced(range(len(ground)))
    documents = [residue(0, "main", 0, 0, "".join(f"call t{4 * size} @{i + 1}; " for i in numbers) + "unreachable")]
    documents += [residue(i + 1, f"f{i}[Int]", i + 1, 4 * size, "unreachable", f"1; demanded by 0 at {i}; a = t0 Int", "a 1 <= 1",
                          "given 0; a from result is Int") for i in numbers]
    return bundle(core, {"bounds": ["", "1"], "types": ground, "instances": ["0;;" + images, "1; 0;" + images]}, "program 0",
                  documents, sets=[f"f{i} {i + 1}" for i in numbers])


def many_variants(size: int) -> str:
    """A long body of closures, which leave nothing in any of its many variants."""
    targets = range(2, size + 2)
    functions = [(0, "".join(f"closure t1 @{i}; call t0 @1 {2 * i - 4}; " for i in targets) + "unreachable"),
                 (2, "param t1; " + "closure t1 @2; " * 8 * size + "unreachable")] + [(1, "param t0; return 0")] * size
    variants = [f"---\nvariant: {size + 2} f0{{}}\nplain: 0\ncallbacks: none\ndemanded: none\n"
                f"from:{spaced(range(1, 2 * size, 2))} {2 * size}\nbody: " + "".join(f"call t0 @{size + 1 + i}; " for i in targets) + "unreachable\n"]
    variants += [f"---\nvariant: {size + 1 + i} f1{{0=f{i}/0}}\nplain: 1\ncallbacks: 0 {i} 0\ndemanded: by {size + 2} at {i - 2}\n"
                 f"from: {8 * size + 1}\nbody: unreachable\n" for i in targets]
    return monomorphic(["Int", "arrow 0 0", "arrow 1 0"], functions, variants=variants)


def shared_evidence(size: int, scope: int = 0) -> str:
    """Many functions demand a method of one deep piece of evidence. Only in scope 0 is it followed just once."""
    numbers = range(size)
    types = ["Int", "variable 1 0", "Vec 1", "variable 2 0"] + [f"Vec {i + 3 if i or scope else 0}" for i in numbers]
    evidence = ["bound 1 0", "impl 0 1", "bound 3 0"] + [f"impl {i + 4} 0 {i + 2 if i or scope else 1}" for i in numbers]
    core = {"traits": ["Size size"], "scopes": ["0;;", "0; a; 0 0", "0; a; 0 0"], "types": types, "impls": ["0 1 2; 0", "0 0 0; 1"],
            "rows": evidence, "uses": ["method 0 0", f"method 0 {size + 2}"],
            "definitions": ["Vec.size 0:1:1 1 0", "Int.size 0:1:1 0 0"] + [f"f{i} 0:1:1 {scope} 0" for i in numbers],
            "bodies": ["call t0 @0; return 0", "unreachable"] + ["call t0 @1; return 0"] * size}
    closed = ["Int"] + [f"Vec {i}" for i in numbers if not scope]
    ground = {"bounds": ["", str(size), "1"], "types": closed, "instances": ["0;;" + spaced(range(len(closed)))]}
    return in_format_2(bundle(core, ground, "package p", [], sets=["Vec.size"] + [f"f{i}" for i in numbers if scope]))


def open_evidence(size: int) -> str:
    return shared_evidence(size, scope=2)


def core_of_calls(size: int) -> str:
    return core_alone(in_format_2(many_functions(size)))


def core_of_one_signature(size: int) -> str:
    return core_alone(in_format_2(shared_signature(size)))


def isolated_functions(size: int) -> str:
    keys = f"shareable: types 0\norders: of 0\nisolated: functions{spaced(range(size))}\nhandovers: nodes\nend:"
    return in_format_2(many_functions(size)).replace("end:", keys)


HONEST = [many_functions, wide_function, doubling_types, wide_switch, long_name, colliding_keys, repeated_use, chained_constants,
          large_family, shared_evidence, core_of_calls, isolated_functions]
# Each of these but the scatter is right, and is verified while it is small. The size is one at which it is refused.
ABUSERS: list[tuple[Callable[[int], str], str, int]] = [
    (open_evidence, "V_FINITE", 6000), (core_of_one_signature, "V_TYPES", 8000),
    (shared_signature, "V_B017", 5000), (many_variants, "V_CALLBACK", 8000), (many_runs, "V_GRAPH", 2000), (huge_scatter, "V_GRAPH", 100)]


def shaped(shape: Callable[[int], str], size: int, rule: str, message: str = "") -> Case:
    text = shape(size)
    return Case(shape.__name__, text, rule, message, options_for(text))


def limit_cases() -> list[Case]:
    return [Case("no last line end", many_functions(1)[:-1], "V_FORM", "the last line has no line end", ("--exact",)),
            Case("8000 deep", nested_blocks(8000), "verified"),
            Case("repeated use", repeated_use(8000), "verified"),
            Case("8001 deep", nested_blocks(8001), "V_FORM", "more than 8000 regions deep"),
            *(shaped(shape, size, rule, BUDGET) for shape, rule, size in ABUSERS)]
