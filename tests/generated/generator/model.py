"""Types, and what is in scope, as the generator sees them.

A type is its head and then its children: ("List", ("Int",)). The heads "," and "->" are tuples and arrows, and a
lower-case head is a variable.
"""
from dataclasses import dataclass, field, replace
from typing import Any

Type = tuple[Any, ...]
Bindings = dict[str, Type]

INT, FLOAT, BOOL, CHAR, TEXT, UNIT = (("Int",), ("Float",), ("Bool",), ("Char",), ("Text",), ("Unit",))


def arrow(*types: Type) -> Type:
    return types[0] if len(types) == 1 else ("->", types[0], arrow(*types[1:]))


def spell(type: Type) -> str:
    head, children = type[0], [spell(child) for child in type[1:]]
    if head == "->":
        return f"({children[0]}) -> {children[1]}" if type[1][0] in ("->", ",") else " -> ".join(children)
    return head.strip(",") + (f"({', '.join(children)})" if children else "")


def substitute(type: Type, bindings: Bindings) -> Type:
    return bindings.get(type[0]) or (type[0], *(substitute(child, bindings) for child in type[1:]))


def match(pattern: Type, type: Type, variables: tuple[str, ...], bindings: Bindings) -> bool:
    if pattern[0] in variables:
        return bindings.setdefault(pattern[0], type) == type
    return pattern[0] == type[0] and len(pattern) == len(type) and all(
        match(left, right, variables, bindings) for left, right in zip(pattern[1:], type[1:]))


def heads(type: Type) -> set[str]:
    return {type[0]}.union(*map(heads, type[1:]))


@dataclass
class DataType:
    """The first constructor does not hold the type itself. Constructors with labels have one for every field."""
    name: str
    variables: tuple[str, ...]
    constructors: list[tuple[str, list[str], list[Type]]] = field(default_factory=list)

    def at(self, type: Type) -> list[tuple[str, list[str], list[Type]]]:
        bindings = dict(zip(self.variables, type[1:]))
        return [(name, labels, [substitute(part, bindings) for part in parts]) for name, labels, parts in self.constructors]


@dataclass(frozen=True)
class Value:
    """Anything with a name: a local, a function, a constructor or a method."""
    name: str
    type: Type
    variables: tuple[str, ...] = ()
    bounds: tuple[tuple[str, str], ...] = ()
    fuel: str | None = None  # For a recursive function: its first argument, with {} for any Int.
    weight: int = 6


@dataclass(frozen=True)
class Scope:
    """Every variable has a value of its type among the locals."""
    values: tuple[Value, ...] = ()
    variables: tuple[str, ...] = ()
    bounds: tuple[tuple[str, str], ...] = ()
    result: Type | None = None  # Of the nearest function or lambda, where a `return` may leave it.
    in_loop: bool = False

    def entering(self, result: Type | None) -> "Scope":
        """The scope of a function's or a lambda's body."""
        return replace(self, result=result, in_loop=False)

    def adding(self, *values: Value) -> "Scope":
        names = {value.name for value in values}
        return replace(self, values=(*(old for old in self.values if old.name not in names), *values))


def library() -> list[Value]:
    a, b = ("x",), ("y",)
    xs, ys = ("List", a), ("List", b)
    signatures = {
        "println": [TEXT, UNIT], "show Show": [a, TEXT], "compare Ord": [a, a, INT], "id": [a, a], "const": [a, b, a],
        "fst": [(",", a, b), a], "snd": [(",", a, b), b], "min Ord": [a, a, a], "length": [xs, INT],
        "sum": [("List", INT), INT], "reverse": [xs, xs], "take": [INT, xs, xs], "zip": [xs, ys, ("List", (",", a, b))],
        "sort Ord": [xs, xs], "map": [arrow(a, b), xs, ys], "filter": [arrow(a, BOOL), xs, xs],
        "flatMap": [arrow(a, ys), xs, ys], "any": [arrow(a, BOOL), xs, BOOL], "each": [arrow(a, UNIT), xs, UNIT],
        "fold": [arrow(b, a, b), b, xs, b], "foldRight": [arrow(a, b, b), b, xs, b], "withDefault": [a, ("Option", a), a],
        "Ref.new": [a, ("Ref", a)], "Ref.get": [("Ref", a), a], "Ref.set": [a, ("Ref", a), UNIT],
        "Vec.toList": [("Vec", a), xs], "Vec.push": [a, ("Vec", a), UNIT], "Some": [a, ("Option", a)],
    }
    return [Value(title.split()[0], arrow(*types), tuple(sorted(heads(arrow(*types)) & {"x", "y"})),
                  tuple((trait, "x") for trait in title.split()[1:]), weight=1) for title, types in signatures.items()]
