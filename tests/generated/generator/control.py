"""Writes `var`, assignments, loops, jumps and `?`. Every loop ends: no assignment reaches a `while`'s counter."""
from dataclasses import replace
from typing import TYPE_CHECKING

from generator import patterns
from generator.model import BOOL, CHAR, INT, TEXT, UNIT, Scope, Type, Value, spell

if TYPE_CHECKING:
    from generator.expressions import Writer

VAR = "m"  # Starts the name of each `var` that may be assigned to.
COMPOUNDS = {"Int": ["+=", "-=", "*=", "^="], "Float": ["+=", "-="], "Text": ["++="], "List": ["++="]}


def variable(writer: "Writer", _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
    type = writer.world.type(scope, 1)
    name = writer.world.fresh(VAR)
    annotation = f": {spell(type)}" * writer.world.chance(0.3)
    item = f"var {name}{annotation} = {writer.expression(type, scope, depth)};"
    return item, scope.adding(Value(name, type, weight=12))


def assignment(writer: "Writer", _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
    targets = [(value.name, value.type) for value in scope.values if value.name[0] == VAR and value.name[1].isdigit()]
    if not targets or writer.world.chance(0.1):
        targets = [(f"{writer.expression(('Vec', INT), scope, depth)}[0]", INT)]
    target, type = writer.random.choice(targets)
    sign = writer.random.choice(["=", *COMPOUNDS.get(type[0], [])])
    return f"{target} {sign} {writer.expression(type, scope, depth)};", scope


def sequence(writer: "Writer", scope: Scope, depth: int) -> tuple[str, Type]:
    """What a `for` goes over, and the type of its elements."""
    element = writer.world.type(scope, 1)
    match writer.random.choice(["range", "range", "List", "List", "Vec", "Text"]):
        case "range":
            low, high = (f"{writer.expression(INT, scope, depth)} & {mask}" for mask in (1, 3))
            return f"{low} {writer.random.choice(['..', '..='])} {high}", INT
        case "Text":
            return writer.expression(TEXT, scope, depth), CHAR
        case head:
            return writer.expression((head, element), scope, depth), element
    raise AssertionError


def loop_body(writer: "Writer", scope: Scope, depth: int) -> str:
    scope = replace(scope, in_loop=True)
    items = []
    ways = [assignment] * 3 + [early_exit] * 2 + [variable] + [loop] * (depth > 0)
    for _ in range(writer.random.randint(1, 3)):
        item, scope = writer.random.choice(ways)(writer, UNIT, scope, depth - 1)
        items.append(item)
    items.insert(writer.random.choice([0, len(items)]), f"probe({writer.world.fresh('')}, ());")
    return " ".join([*items, writer.expression(UNIT, scope, depth)])


def loop(writer: "Writer", _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
    if writer.world.chance(0.3):
        counter = writer.world.fresh("w")
        scope = scope.adding(Value(counter, INT))
        wish = writer.expression(BOOL, replace(scope, in_loop=False), depth - 1)
        condition = f"{counter} < 3 && ({counter} == 0 || {wish})"
        return f"var {counter} = 0; while {condition} {{ {counter} += 1; {loop_body(writer, scope, depth)} }}", scope
    subject, element = sequence(writer, scope, depth - 1)
    pattern, values = patterns.cover(writer.world, element, 2, True)[0]
    return f"for {pattern} in {subject} {{ {loop_body(writer, scope.adding(*values), depth)} }}", scope


def jump(writer: "Writer", scope: Scope, depth: int) -> str | None:
    words = ["break", "continue"] * scope.in_loop + ["return"] * (scope.result is not None)
    word = writer.random.choice(words) if words else None
    return f"return {writer.expression(scope.result, scope, depth)}" if word == "return" and scope.result else word


def early_exit(writer: "Writer", _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
    return f"if {writer.expression(BOOL, scope, depth)} then {jump(writer, scope, depth + 1) or '()'};", scope


def leaving(writer: "Writer", type: Type, scope: Scope, depth: int) -> str | None:
    """An expression of the type that may jump instead."""
    if scope.result and scope.result[0] == "Option" and writer.world.chance(0.7):
        return f"({writer.expression(('Option', type), scope, depth)})?"
    text = jump(writer, scope, depth)
    if text is None:
        return None
    if writer.world.chance(0.1):
        return f"({writer.random.choice([text, f'{{ {text}; }}'])} : {spell(type)})"
    return f"(if {writer.expression(BOOL, scope, depth)} then {writer.expression(type, scope, depth)} else {text})"
