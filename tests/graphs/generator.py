"""Seeded graphs. Each is spelt twice, with `make` and forms and written out, and run by a model of specs/graphs.md."""
import random
from collections.abc import Callable
from dataclasses import dataclass, field


class PortError(Exception):
    """The model refuses the wiring."""


@dataclass(eq=False)
class Port:
    label: str
    source: "Port | None" = None  # For a joined input.
    value: int = 0


@dataclass
class Piece:
    """A wiring: its two spellings, its open ports, and what its nodes do in turn. A step returns what it prints."""

    short: str
    long: str
    inputs: list[Port] = field(default_factory=list)
    outputs: list[Port] = field(default_factory=list)
    steps: list[Callable[[], str]] = field(default_factory=list)


def read(port: Port) -> int:
    return (port.source or port).value


def beside(left: Piece, right: Piece, operator: str = "<>") -> Piece:
    return Piece(f"({left.short} {operator} {right.short})", f"({left.long} {operator} {right.long})",
                 left.inputs + right.inputs, left.outputs + right.outputs, left.steps + right.steps)


def join(left: Piece, right: Piece) -> Piece:
    whole = beside(left, right, "=>")
    for port in right.inputs:
        offered, wanted = ([p for p in ports if p.label == port.label] for ports in (left.outputs, right.inputs))
        if offered and len(offered) + len(wanted) > 2:
            raise PortError(whole)
        if offered:
            port.source = offered[0]
            whole.inputs.remove(port)
            whole.outputs.remove(offered[0])
    return whole


@dataclass
class Kind:
    name: str
    inputs: list[str]  # "l" is the label parameter.
    outputs: list[str]
    loud: bool

    def declaration(self, name: str, factor: str) -> str:
        ports = [f"<- {label}: Int;" for label in self.inputs]
        for position, label in enumerate(self.outputs):
            terms = [f"{i + 2} * {source}" for i, source in enumerate(self.inputs)]
            value = f"({' + '.join([*terms, str(position + 1)])}) * {factor} % 1009"
            ports.append(f"-> {label}: Int = {f'say({value})' if self.loud else value};")
        return f"kind {name}(l) = {' '.join(ports)}"

    def node(self, name: str, factor: int) -> Piece:
        inputs, outputs = ([Port(name if label == "l" else label) for label in labels]
                           for labels in (self.inputs, self.outputs))

        def step() -> str:
            total = sum((i + 2) * read(port) for i, port in enumerate(inputs))
            for position, port in enumerate(outputs):
                port.value = (total + position + 1) * factor % 1009
            return "".join(f"{port.value} " for port in outputs if self.loud)

        return Piece(name, name, inputs, outputs, [step])


class Generator:
    """One graph, named `g` and the seed. All of its names hold the seed, so that many graphs fit in one program."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.seed = seed
        self.names = 0
        self.short: list[str] = []
        self.long: list[str] = []
        self.refused = False
        try:
            self.piece = self.wiring(4)
        except PortError as error:
            self.piece, self.refused = error.args[0], True
        self.short.append(f"graph g{seed} = {self.piece.short};")
        self.long.append(f"graph g{seed} = {self.piece.long};")

    def fresh(self, stem: str) -> str:
        self.names += 1
        return f"{stem}{self.seed}x{self.names}"

    def declare(self, declaration: str) -> None:
        self.short.append(declaration)
        self.long.append(declaration)

    def labels(self, may_be_none: bool) -> list[str]:
        if may_be_none and self.random.random() < 0.2:
            return []
        return [self.random.choice("llab"), *self.random.sample("cd", self.random.randrange(2))]

    def family(self) -> Piece:
        name, count, factor = self.fresh("w"), self.random.choice([0, 1, 1, 2, 3, 5, 12]), self.random.randrange(1, 99)
        kind = Kind(self.fresh("k"), self.labels(True), self.labels(False), self.random.random() < 0.4)
        self.long.append(kind.declaration(kind.name, str(factor)))
        depth = self.random.randrange(3)
        if depth == 0:
            self.short += [kind.declaration(kind.name, str(factor)), f"let {name} = make({count}, {kind.name});"]
        else:
            form = self.fresh("f")
            self.short.append(f"form {form}(n: Int, by: Int) = {{ {kind.declaration('k', 'by')} "
                              "let m = make(n, k); m };")
            if depth == 2:
                inner, form = form, self.fresh("f")
                self.short.append(f"form {form}(n: Int, by: Int) = {{ let same = 2 * n - n; "
                                  f"let i = {inner}(same, by); i }};")
            self.short.append(f"let {name} = {form}({count}, {factor});")
        stem = name + ["", "_m", "_i_m"][depth]
        members = [kind.node(f"{stem}_{i}", factor) for i in range(count)]
        self.long += [f"node {member.long} = {kind.name}({member.long});" for member in members]
        picked = self.random.random() < 0.3
        if picked:
            members = self.random.sample(members, self.random.randint(0, count))
        piece = Piece("()", "()")
        for member in members:
            if depth == 0:
                member.short = f"{name}[{member.long.rsplit('_', 1)[1]}]"
            piece = beside(piece, member)
        piece.short = piece.short if picked else name
        return piece

    def sink(self, left: Piece) -> Piece:
        """Joins some outputs, by their generated labels, to a node that is written by hand."""
        name = self.fresh("n")
        labels = sorted({port.label for port in left.outputs})
        inputs = [Port(label) for label in self.random.sample(labels, min(len(labels), 2))]
        output = Port(self.random.choice(["a", "c"]))
        self.declare(f"node {name} {' '.join(f'<- {port.label}: Int;' for port in inputs)} "
                     f"-> {output.label}: Int = digest([{', '.join(port.label for port in inputs)}]);")

        def step() -> str:
            output.value = digest([read(port) for port in inputs])
            return ""

        return join(left, Piece(name, name, inputs, [output], [step]))

    def gather(self, left: Piece) -> Piece:
        name, output = self.fresh("n"), Port(self.random.choice(["a", "b"]))
        self.declare(f"node {name} <- all: [Int; {len(left.outputs)}]; -> {output.label}: Int = digest(all);")

        def step() -> str:
            output.value = digest([port.value for port in left.outputs])
            return ""

        whole = beside(left, Piece(name, name, steps=[step]), "*")
        whole.outputs = [output]
        return whole

    def scatter(self, right: Piece) -> Piece:
        name, start, count = self.fresh("n"), Port(self.random.choice(["a", "b"])), len(right.inputs)
        self.declare(f"node {name} <- {start.label}: Int; "
                     f"-> all: [Int; {count}] = range({start.label}, {start.label} + {count});")

        def step() -> str:
            for i, port in enumerate(right.inputs):
                port.value = read(start) + i
            return ""

        whole = beside(Piece(name, name, steps=[step]), right, "*")
        whole.inputs = [start]
        return whole

    def wiring(self, depth: int) -> Piece:
        choice = self.random.randrange(7) if depth > 0 else 0
        if choice == 0:
            return self.family()
        piece = self.wiring(depth - 1)
        if choice <= 2:
            return (beside, join)[choice - 1](piece, self.wiring(depth - 1))
        if choice <= 5:
            return (self.sink, self.gather, self.scatter)[choice - 3](piece)
        name = self.fresh("h")
        self.short.append(f"graph {name} = {piece.short};")
        piece.short = name
        return piece

    def call(self) -> str:
        return f"g{self.seed}({', '.join(str(i + 1) for i in range(len(self.piece.inputs)))})"

    def expected(self) -> str:
        """What `println(show(call))` prints."""
        for i, port in enumerate(self.piece.inputs):
            port.value = i + 1
        printed = "".join(step() for step in self.piece.steps)
        values = ", ".join(str(port.value) for port in self.piece.outputs)
        return printed + (values if len(self.piece.outputs) == 1 else f"({values})")


def digest(values: list[int]) -> int:
    total = 1
    for value in values:
        total = (total * 31 + value) % 1009
    return total


SUPPORT = """fn digest(xs: List(Int)): Int = fold(fn(total, x) => (total * 31 + x) % 1009, 1, xs);
fn say(x: Int): Int = { print("${x} "); x };
"""
