"""One program's source of chance, its names, and its types."""
import random

from generator.model import BOOL, CHAR, FLOAT, INT, TEXT, UNIT, DataType, Scope, Type, arrow, heads


class World:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.count = 0
        self.data = {"Option": DataType("Option", ("x",), [("None", [], []), ("Some", [""], [("x",)])])}
        self.with_functions: set[str] = {"->"}  # Heads that have no Eq, Ord or Show.
        self.measurable = {"Int"}  # Heads with an impl of the program's own trait, Measure.
        self.favourites: list[Type] = []  # Reused, so that calls find values and functions to fit them.

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def fresh(self, prefix: str) -> str:
        self.count += 1
        return f"{prefix}{self.count}"

    def type(self, scope: Scope, depth: int = 2) -> Type:
        if self.favourites and depth > 0 and self.chance(0.25):
            return self.random.choice(self.favourites)
        if depth <= 0 or self.chance(0.4):
            variables = [(name,) for name in scope.variables]
            return self.random.choice([INT] * 5 + [BOOL, TEXT, TEXT, FLOAT, CHAR, UNIT] + variables * 4)
        head = self.random.choice(["List", "List", ",", ",", "->", "->", "->", "Ref", "Vec", *self.data, *self.data])
        count = len(self.data[head].variables) if head in self.data else self.random.choice([2, 2, 3]) if head in ",->" else 1
        children = [self.type(scope, depth - 1) for _ in range(count)]
        return arrow(*children) if head == "->" else (head, *children)

    def has(self, trait: str, type: Type, scope: Scope) -> bool:
        variables = {name for name in heads(type) if name.islower()}
        granted = {name for bound, name in scope.bounds if bound == trait or (bound, trait) == ("Ord", "Eq")}
        if trait == "Measure":
            return heads(type) <= self.measurable | granted and not self.has_triple(type)
        return not heads(type) & self.with_functions and variables <= granted

    def has_triple(self, type: Type) -> bool:
        return (type[0] == "," and len(type) > 3) or any(map(self.has_triple, type[1:]))

    def type_with(self, traits: list[str], scope: Scope, depth: int = 2) -> Type:
        for _ in range(8):
            type = self.type(scope, depth)
            if all(self.has(trait, type, scope) for trait in traits):
                return type
        return INT
