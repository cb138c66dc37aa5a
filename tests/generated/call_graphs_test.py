"""Generates programs of generics that use one another, and holds the finiteness verdict against an expansion.

The expansion knows nothing of bounds, evidence or cycles. It starts from every generic at Int, puts the types into each
use, picks a method by the head of its ground type, and goes on until no copy is new or one is absurdly tall. A program
must then get exactly one of a verified bundle, with the expansion's own copies, and a verified refutation.

`call_graphs_test.py SEED` prints one program.
"""
import heapq
import itertools
import random
import re
import sys
from collections import Counter
from dataclasses import dataclass, field

from generator.model import BOOL, INT, spell
from support import ROOT, SOAK, InFolder

# No finite program of this size comes near it. One that did would fail the test, and not pass it.
ABSURD_HEIGHT = 60


@dataclass
class Generic:
    """A function `f0`, a method `B0.T0.m00`, a data type `D0`, or a function `i0` inside one of the first two.

    A use is a name and types: for a trait's method, such as `m00`, the one type is Self.
    """
    name: str
    variables: list
    bounds: list = field(default_factory=list)
    inherited: int = 0
    uses: list = field(default_factory=list)
    inner: list = field(default_factory=list)


class Program:
    def __init__(self, seed):
        self.chance = chance = random.Random(seed)
        self.growth = chance.choice([0.1, 0.25, 0.5])
        self.traits = {f"T{i}": [f"m{i}{k}" for k in range(chance.randint(1, 3))] for i in range(chance.randint(1, 2))}
        self.heads = {"Int": [], **{f"B{i}": self.some_variables(2) for i in range(chance.randint(1, 2))}}
        self.premises = {(trait, head): self.some_bounds(variables)
                         for trait in self.traits for head, variables in self.heads.items()}
        self.functions = [self.function(f"f{i}", [], self.some_variables(3)) for i in range(chance.randint(1, 4))]
        self.methods = [Generic(f"{head}.{trait}.{method}", self.heads[head], premises)
                        for (trait, head), premises in self.premises.items() for method in self.traits[trait]]
        self.data = [Generic(f"D{i}", self.some_variables(3)) for i in range(chance.choice([0, 0, 1, 2]))]
        self.generics = {generic.name: generic for generic in self.functions + self.methods + self.data}
        for generic in self.functions + self.methods:
            self.fill(generic, self.functions)
        for generic in self.data:
            generic.uses = [self.some_use(generic, chance.choice(self.data)) for _ in range(chance.randint(0, 2))]

    def some_variables(self, most):
        return ["a", "b", "c"][:self.chance.randint(1, most)]

    def some_bounds(self, variables):
        return [bound for bound in itertools.product(self.traits, variables) if self.chance.random() < 0.6]

    def function(self, name, inherited, own):
        return Generic(name, inherited + own, self.some_bounds(own), len(inherited))

    def some_type(self, variables, growth):
        if self.chance.random() >= growth:
            return self.chance.choice([(name,) for name in variables] * 4 + [INT, BOOL])
        arities = {"List": 1, ",": 2, "->": 2, **{head: len(own) for head, own in self.heads.items() if own}}
        head = self.chance.choice([*arities, *[head for head in arities if head[0] == "B"] * 3])
        return (head, *(self.some_type(variables, growth / 2) for _ in range(arities[head])))

    def has_trait(self, trait, type, bounds):
        if type[0] not in self.heads:
            return (trait, type[0]) in bounds
        children = dict(zip(self.heads[type[0]], type[1:]))
        return all(self.has_trait(needed, children[name], bounds) for needed, name in self.premises[trait, type[0]])

    def type_with(self, user, traits):
        tries = (self.some_type(user.variables, self.growth) for _ in range(8))
        return next((type for type in tries if all(self.has_trait(trait, type, user.bounds) for trait in traits)), INT)

    def some_use(self, user, used):
        own = [self.type_with(user, [trait for trait, bounded in used.bounds if bounded == name])
               for name in used.variables[used.inherited:]]
        return used.name, (*((name,) for name in used.variables[:used.inherited]), *own)

    def fill(self, generic, visible):
        if not generic.inherited and generic.variables and self.chance.random() < 0.25:
            inner = self.function(f"i{len(self.generics)}", generic.variables, ["z"])
            inner.bounds += generic.bounds
            self.generics[inner.name] = inner
            generic.inner.append(inner)
            visible = [*visible, inner]
            self.fill(inner, visible)
        for _ in range(self.chance.choice([0, 1, 1, 2])):
            trait = self.chance.choice(list(self.traits))
            method = (self.chance.choice(self.traits[trait]), (self.type_with(generic, [trait]),))
            function = self.some_use(generic, self.chance.choice(visible))
            generic.uses.append(self.chance.choice([method, function]))

    def spell_use(self, use, in_lambda):
        name, types = use
        inherited = self.generics[name].inherited if name in self.generics else 0
        call = f"{name}({', '.join(f'([] : List({spell(type)}))' for type in types[inherited:])})"
        return f"(fn(_: Int) => {call})(0)" if in_lambda else call

    def spell_body(self, generic):
        uses = [self.spell_use(use, (len(generic.variables) + i) % 2) for i, use in enumerate(generic.uses)]
        return f"{{ {' '.join(map(self.spell_function, generic.inner))} {' + '.join([*uses, '0'])} }}"

    def spell_function(self, generic):
        own = generic.variables[generic.inherited:]
        parameters = ", ".join(f"_: List({name})" for name in own)
        where = spell_where([bound for bound in generic.bounds if bound[1] in own])
        return f"fn {generic.name}({parameters}): Int{where} = {self.spell_body(generic)};"

    def spell_lines(self):
        for trait, methods in self.traits.items():
            yield f"trait {trait} {{ {' '.join(f'fn {method}(x: List(Self)): Int;' for method in methods)} }}"
        for head, variables in self.heads.items():
            if variables:
                yield f"type {spell_applied(head, variables)} = {head};"
        for (trait, head), premises in self.premises.items():
            type = spell_applied(head, self.heads[head])
            yield f"impl {trait} for {type}{spell_where(premises)} {{"
            for method in self.traits[trait]:
                body = self.spell_body(self.generics[f"{head}.{trait}.{method}"])
                yield f"  fn {method}(_: List({type})): Int = {body};"
            yield "}"
        for data in self.data:
            fields = [spell(("List", (name, *types))) for name, types in data.uses]
            yield f"type {spell_applied(data.name, data.variables)} = {data.name}({', '.join([*fields, 'Int'])});"
        yield from map(self.spell_function, self.functions)
        yield f"fn main(): Int = {self.spell_use(('f0', (INT,) * len(self.functions[0].variables)), False)};"

    def source(self):
        return "".join(line + "\n" for line in self.spell_lines())


def spell_where(bounds):
    return " where " + ", ".join(f"{trait}({name})" for trait, name in bounds) if bounds else ""


def spell_applied(head, variables):
    return spell((head, *((name,) for name in variables)))


class Expansion:
    """Ground types are numbered, because as trees they may double at each turn."""

    def __init__(self, program):
        self.generics = program.generics
        self.numbers = {}
        self.types = []
        self.heights = []

    def ground(self, type, bindings):
        if type[0] in bindings:
            return bindings[type[0]]
        key = (type[0], *(self.ground(child, bindings) for child in type[1:]))
        if key not in self.numbers:
            self.numbers[key] = len(self.types)
            self.types.append(key)
            self.heights.append(1 + max((self.heights[child] for child in key[1:]), default=0))
        return self.numbers[key]

    def resolve(self, use, bindings):
        name, types = use
        arguments = tuple(self.ground(type, bindings) for type in types)
        if name in self.generics:
            return name, arguments
        head, *children = self.types[arguments[0]]
        return f"{head}.T{name[1]}.{name}", tuple(children)

    def copies(self, starts):
        """All that these generics need at Int, or None if there is no end."""
        seen = {(start.name, (self.ground(INT, {}),) * len(start.variables)) for start in starts}
        waiting = [(0, copy) for copy in sorted(seen)]
        while waiting:
            name, arguments = heapq.heappop(waiting)[1]
            generic = self.generics[name]
            for use in generic.uses:
                copy = self.resolve(use, dict(zip(generic.variables, arguments)))
                height = max((self.heights[type] for type in copy[1]), default=0)
                if height > ABSURD_HEIGHT:
                    return None
                if copy not in seen:
                    seen.add(copy)
                    heapq.heappush(waiting, (-height, copy))
        return seen


class CallGraphs(InFolder):
    def assert_refuted(self):
        done = self.expect("monocert", "certify", "main.mc", "--refutation", "refutation", status=1)
        self.assertIn("E_POLYREC", done.stderr)
        self.expect("monocert-verify", "--refutation", "refutation")
        text = (self.folder / "refutation").read_text()
        (self.folder / "refutation").unlink()
        return set(re.findall(r"(?m)^  \d+ (?:\d+ \d+ \d+ )?([a-z]+) ", text[text.index("\ndemands:"):]))

    def assert_certified(self, program):
        bundle = self.expect("monocert", "certify", "main.mc", "-o", "-").stdout
        origins = re.findall(r"(?m)^origin: \d+ (f\d|\w+\.T\d\.m\d+)$", bundle)
        copies = Expansion(program).copies(program.functions[:1])
        self.assertEqual(Counter(origins), Counter(name for name, _ in copies if name[0] != "i"))

    def test_the_verdict_and_the_copies_are_the_expansions(self):
        seen = Counter()
        for seed in range(1000, 11000) if SOAK else range(400):
            program = Program(seed)
            self.write(program.source())
            with self.subTest(seed=seed):
                if Expansion(program).copies(program.generics.values()) is None:
                    seen.update(["growing", *self.assert_refuted()])
                else:
                    self.assert_certified(program)
                    seen["finite"] += 1
        if SOAK:
            print(dict(seen))
        self.assertLessEqual({"finite", "growing", "use", "method", "type", "call", "pass"}, set(seen))

    def test_a_cycle_through_a_premise(self):
        self.write((ROOT / "tests/trust/growing.mc").read_text())
        self.assertEqual(self.assert_refuted(), {"use", "method", "call", "pass", "premise"})


if __name__ == "__main__":
    print(Program(int(sys.argv[1])).source(), end="")
