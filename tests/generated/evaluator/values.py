"""Values, and what the structural Eq, Ord and Show make of them.

Int, Float, Bool and Text are Python's own. A tuple is a tuple, Unit the empty one, and a List a list that is never changed.
"""
import math
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

LONGEST_VALUE = 2_000


class TooLong(Exception):
    """The program takes more steps, or makes larger values, than a test should."""


def limited(value: Any) -> Any:
    if len(value) > LONGEST_VALUE:
        raise TooLong
    return value


@dataclass(frozen=True, order=True)
class Char:
    text: str


@dataclass(frozen=True)
class Constructor:
    type: str
    name: str
    position: int
    labels: list[str | None]


@dataclass(frozen=True, eq=False)
class Data:
    constructor: Constructor
    fields: list[Any]


@dataclass(eq=False)
class Cells:
    """A Vec, or a Ref with its one cell."""
    type: str
    items: list[Any]


@dataclass(frozen=True, eq=False)
class Function:
    arity: int
    run: Callable[..., Any]
    held: tuple[Any, ...] = ()

    def __call__(self, *arguments: Any) -> Any:
        """Gives the arguments one at a time; the function runs as soon as it has all its own."""
        value: Any = self
        for argument in arguments:
            held = (*value.held, argument)
            value = value.run(*held) if len(held) == value.arity else Function(value.arity, value.run, held)
        return value


def wrap(number: int) -> int:
    return (number + 2**63) % 2**64 - 2**63


def type_head(value: Any) -> str:
    if isinstance(value, Data):
        return value.constructor.type
    if isinstance(value, Cells):
        return value.type
    return {int: "Int", bool: "Bool", float: "Float", str: "Text", Char: "Char", list: "List",
            tuple: "tuple" if value else "Unit"}[type(value)]


def parts(value: Any) -> list[Any] | None:
    """What a compound value is compared by, in order."""
    if isinstance(value, Data):
        return [value.constructor.position, *value.fields]
    if isinstance(value, Cells):
        return value.items
    return list(value) if isinstance(value, (list, tuple)) else None


def equal(left: Any, right: Any) -> bool:
    lefts, rights = parts(left), parts(right)
    if lefts is None or rights is None:
        return bool(left == right)
    return len(lefts) == len(rights) and all(map(equal, lefts, rights))


def compare(left: Any, right: Any) -> int:
    lefts, rights = parts(left), parts(right)
    if lefts is not None and rights is not None:
        return next(filter(None, map(compare, lefts, rights)), 0) or compare(len(lefts), len(rights))
    if isinstance(left, float) and (math.isnan(left) or math.isnan(right)):
        return math.isnan(right) - math.isnan(left)
    return (left > right) - (left < right)


def show_float(number: float) -> str:
    if not math.isfinite(number):
        return repr(number).replace("nan", "NaN").replace("inf", "Inf")
    return repr(number) if "e" not in repr(number) else f"{Decimal(repr(number)):e}".replace("+", "")


def show(value: Any) -> str:
    """Each part is limited as it is shown, since a value that shares its parts can have an exponentially long text."""
    return str(limited(spell(value)))


def spell(value: Any) -> str:
    match value:
        case bool():
            return str(value).lower()
        case int():
            return str(value)
        case float():
            return show_float(value)
        case str():
            return '"' + value.replace("\\", "\\\\").replace('"', '\\"') + '"'
        case Char():
            return f"'{value.text}'"
        case list():
            return f"[{', '.join(map(show, value))}]"
        case tuple():
            return f"({', '.join(map(show, value))})"
        case Cells():
            return f"Vec.of({show(value.items)})" if value.type == "Vec" else f"Ref.new({show(value.items[0])})"
    fields = [(f"{label}: " if label else "") + show(field) for label, field in zip(value.constructor.labels, value.fields)]
    return value.constructor.name + (f"({', '.join(fields)})" if fields else "")
