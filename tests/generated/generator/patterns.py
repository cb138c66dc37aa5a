"""Patterns that are exhaustive and never redundant, by construction: each takes some value that those before it leave."""
import itertools
import re

from generator.model import Type, Value
from generator.world import World

Pattern = tuple[str, list[Value]]

LITERALS = {"Int": ["0", "1", "-1", "2", "7", "-3..=1", "2..=64", "7..=100"], "Char": ["'a'", "'b'", "'é'", "'a'..='z'"],
            "Text": ['""', '"a"', '"ab"']}
MOST_ARMS = 6


def anything(world: World, type: Type) -> Pattern:
    name = world.fresh("v")
    return ("_", []) if world.chance(0.2) else (name, [Value(name, type)])


def combine(world: World, types: list[Type], depth: int, certain: bool) -> list[tuple[list[str], list[Value]]]:
    columns = [join_alternatives(world, cover(world, type, depth - 1, certain)) if world.chance(0.5)
               else [anything(world, type)] for type in types]
    return [([text for text, _ in row], [value for _, values in row for value in values]) for row in itertools.product(*columns)]


def spell_constructor(world: World, name: str, labels: list[str], parts: list[str]) -> str:
    if parts and labels[0] and world.chance(0.6):
        named = [f"{label}: {part}" for label, part in zip(labels, parts) if part != "_"] or [f"{labels[0]}: _"]
        world.random.shuffle(named)
        parts = named + [".."] * (len(named) < len(labels))
    return f"{name}({', '.join(parts)})" if parts else name


def split(world: World, type: Type, depth: int, certain: bool) -> list[Pattern]:
    head = type[0]
    if head == ",":
        return [(f"({', '.join(parts)})", values) for parts, values in combine(world, list(type[1:]), depth, certain)]
    if head in world.data and (not certain or len(world.data[head].constructors) == 1):
        constructors = world.data[head].at(type)
        world.random.shuffle(constructors)
        return [(spell_constructor(world, name, labels, parts), values) for name, labels, fields in constructors
                for parts, values in combine(world, fields, depth, certain)]
    if not certain and head == "List":
        rest, tail = anything(world, type)
        ones = [(f"[{first}]", values) for first, values in cover(world, type[1], depth - 1, False)] * world.chance(0.4)
        return [*ones, ("[]", []), *((f"[{', '.join(parts)}, ..{rest}]", values + tail)
                                     for parts, values in combine(world, [type[1]] * (2 if ones else 1), depth, False))]
    if not certain and head == "Bool":
        return [(text, []) for text in world.random.sample(["true", "false"], 2)]
    literals = world.random.sample(LITERALS[head], world.random.randint(1, 3)) if not certain and head in LITERALS else []
    literals.sort(key=lambda text: ".." in text)  # Each range has a value that no other pattern here matches.
    return [*((text, []) for text in literals), anything(world, type)]


def named(world: World, type: Type, pattern: Pattern) -> Pattern:
    name = world.fresh("v")
    return f"({pattern[0]} as {name})", [*pattern[1], Value(name, type)]


def cover(world: World, type: Type, depth: int, certain: bool) -> list[Pattern]:
    """Patterns that match every value between them; just one if `certain`."""
    patterns = split(world, type, depth, certain) if depth > 0 else [anything(world, type)]
    patterns = [named(world, type, pattern) if world.chance(0.1) else pattern for pattern in patterns]
    return patterns if len(patterns) <= MOST_ARMS else [*patterns[:MOST_ARMS - 1], anything(world, type)]


def join_alternatives(world: World, patterns: list[Pattern]) -> list[Pattern]:
    """Makes one arm of some neighbours, which keep the variables that they can share."""
    arms = patterns[:1]
    for text, values in patterns[1:]:
        if not world.chance(0.3):
            arms.append((text, values))
            continue
        before, candidates = arms.pop()
        shared = []
        for value in values:
            twin = next((old for old in candidates if old.type == value.type and old not in shared), None)
            shared += [twin] if twin else []
            text = rename(text, value.name, twin.name.upper() if twin else "_")
        for old in candidates:
            before, text = (before, rename(text, old.name.upper(), old.name)) if old in shared else (rename(before, old.name, "_"), text)
        arms.append((f"{before} | {text}", shared))
    return arms


def rename(text: str, old: str, new: str) -> str:
    return re.sub(rf"\b{old}\b", new, text).replace(" as _", "")
