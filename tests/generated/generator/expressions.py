"""Writes an expression of a wanted type. To cover a new feature, add a method here and list it in `expression`.

Every expression's type follows from its own text, so none is ambiguous. None can crash, since many programs share one
run. A recursive function's first argument is its fuel, which each call within its group lowers.
"""
import itertools
from dataclasses import replace
from functools import partial

from generator import control, patterns
from generator.model import (BOOL, FLOAT, INT, TEXT, UNIT, Bindings, Scope, Type, Value, arrow, heads, match, spell,
                             substitute)
from generator.world import World

LITERALS = {"Int": ["0", "1", "2", "3", "7", "(-1)", "64", "100", "9223372036854775807"], "Bool": ["true", "false"],
            "Float": ["0.0", "0.1", "1.5", "(-2.25)", "3.0"], "Char": ["'a'", "'b'", "'é'"], "Unit": ["()"],
            "Text": ['""', '"a"', '"ab"', '"é %d"', "`$`"]}


class Writer:
    def __init__(self, world: World) -> None:
        self.world = world
        self.random = world.random

    def expression(self, type: Type, scope: Scope, depth: int) -> str:
        if depth <= 0:
            leaf = self.local(type, scope) or self.build(type, scope, depth)
            return self.traced(leaf, type, scope) if depth == 0 and self.world.chance(0.15) else leaf
        ways = {self.call: 12, self.build: 5, self.operation: 4, self.probe: 3, self.block: 3, self.choice: 2,
                self.matching: 3, self.part: 1, self.apply_any: 1,
                partial(control.leaving, self): 4 if scope.result and scope.result[0] == "Option" else 1,
                lambda type, scope, _: self.local(type, scope): 2}
        while True:
            text = self.random.choices(list(ways), list(ways.values()))[0](type, scope, depth - 1)
            if text:
                return text

    def local(self, type: Type, scope: Scope) -> str | None:
        names = [value.name for value in scope.values if value.type == type and not value.variables and not value.fuel]
        return self.random.choice(names[-4:]) if names and (type[0].islower() or self.world.chance(0.3 if names[-1][0] == "c" else 0.85)) else None

    def build(self, type: Type, scope: Scope, depth: int) -> str:
        head = type[0]
        if head in LITERALS:
            return self.random.choice(LITERALS[head])
        if head == "->":
            return self.function_literal(type, scope, depth)
        if head in self.world.data:
            return f"({self.construct(type, scope, depth)} : {spell(type)})"
        if head.islower():
            return self.local(type, scope) or ""
        if head in (",", "Ref"):
            return ("Ref.new" if head == "Ref" else "") + f"({', '.join(self.expression(part, scope, depth) for part in type[1:])})"
        items = [self.expression(type[1], scope, depth - 1) for _ in range(self.random.randint(head == "Vec", 3))]
        if items and depth > 0 and self.world.chance(0.5):
            items.append(".." + self.expression(("List", type[1]), scope, depth))
        text = f"[{', '.join(items)}]" if items else f"([] : {spell(type)})"
        return f"Vec.of({text})" if head == "Vec" else text

    def construct(self, type: Type, scope: Scope, depth: int) -> str:
        constructors = self.world.data[type[0]].at(type)
        name, labels, fields = self.random.choice(constructors) if depth > -1 else constructors[0]
        parts = [self.expression(part, scope, depth if depth > 0 else depth - 1) for part in fields]
        if parts and labels[0] and self.world.chance(0.6):
            parts = [f"{label}: {part}" for label, part in zip(labels, parts)]
            self.random.shuffle(parts)
            if len(constructors) == 1 and depth > 0 and self.world.chance(0.5):
                parts = [".." + self.expression(type, scope, depth), *parts[:self.random.randint(1, len(parts))]]
        return f"{name}({', '.join(parts)})" if parts else name

    def parameters(self, types: list[Type], scope: Scope) -> tuple[list[str], Scope]:
        texts = []
        for type in types:
            name = self.world.fresh("p")
            plain = type[0].islower() or self.world.chance(0.8)
            text, values = (name, [Value(name, type)]) if plain else patterns.cover(self.world, type, 2, True)[0]
            texts.append(f"{text}: {spell(type)}")
            scope = scope.adding(*values)
        return texts, scope

    def function_literal(self, type: Type, scope: Scope, depth: int) -> str:
        types = []
        while type[0] == "->" and (not types or self.world.chance(0.6)):
            types.append(type[1])
            type = type[2]
        texts, scope = ([], scope) if types == [UNIT] else self.parameters(types, scope)
        scope = scope.entering(type)
        return f"(fn({', '.join(texts)}) => {self.expression(type, scope, depth)})"

    def spell_call(self, callee: str, arguments: list[str]) -> str:
        if arguments and self.world.chance(0.15):
            return f"({arguments[-1]} |> {self.spell_call(callee, arguments[:-1])})"
        cut = self.random.randint(1, len(arguments)) if arguments and self.world.chance(0.25) else len(arguments)
        return self.spell_call(f"{callee}({', '.join(arguments[:cut])})", arguments[cut:]) if arguments else callee

    def call(self, type: Type, scope: Scope, depth: int) -> str | None:
        """Gives some value as many arguments as leave the wanted type: fewer than its stage takes, all, or more."""
        fits: list[tuple[Value, list[Type], Bindings]] = []
        for value in scope.values:
            rest, given = value.type, []
            while True:
                bindings: Bindings = {}
                if (given or (rest[0] == "->" and not value.fuel)) and match(rest, type, value.variables, bindings):
                    fits.append((value, given, bindings))
                if rest[0] != "->":
                    break
                rest, given = rest[2], [*given, rest[1]]
        return self.call_of(*self.random.choices(fits, [fit[0].weight for fit in fits])[0], type, scope, depth) if fits else None

    def call_of(self, value: Value, given: list[Type], bindings: Bindings, type: Type | None, scope: Scope, depth: int) -> str | None:
        for variable in value.variables:
            traits = [trait for trait, name in value.bounds if name == variable]
            bindings.setdefault(variable, self.world.type_with(traits, scope, 1))
        if not all(self.world.has(trait, bindings[name], scope) for trait, name in value.bounds):
            return None
        arguments = [self.expression(substitute(part, bindings), scope, depth) for part in given]
        if value.fuel:
            arguments[0] = value.fuel.format(arguments[0])
        text = self.spell_call(value.name, arguments)
        # Within its own group a function's variables look fixed here, but each use infers them anew.
        variables = {name for name in heads(value.type) if name.islower()} if value.fuel else set(value.variables)
        settled = variables <= set().union(*map(heads, given))
        return text if settled or type is None else f"({text} : {spell(type)})"

    def report(self, function: Value, scope: Scope, depth: int) -> str:
        """An item that calls the function with all the arguments that its type takes, and prints the result if it can."""
        rest, given = function.type, []
        while rest[0] == "->":
            rest, given = rest[2], [*given, rest[1]]
        bindings: Bindings = {}
        call = self.call_of(function, given, bindings, None, scope, depth)
        return f"println(show({call}));" if self.world.has("Show", substitute(rest, bindings), scope) else f"let _ = {call};"

    def apply_any(self, type: Type, scope: Scope, depth: int) -> str:
        types = [self.world.type(scope, 1) for _ in range(self.random.randint(1, 3))]
        callee = self.expression(arrow(*types, type), scope, depth)
        if types == [UNIT]:
            return f"({callee})()"
        return self.spell_call(f"({callee})", [self.expression(part, scope, depth) for part in types])

    def operation(self, type: Type, scope: Scope, depth: int) -> str | None:
        def of(operand: Type) -> str:
            return self.expression(operand, scope, depth)

        pick = self.random.choice
        if type in (INT, FLOAT) and self.world.chance(0.25):
            return pick([f"(-{of(type)})", f"({of(type)} {pick('/%' if type == INT else '/')} {pick(['3', '-1', '-7'])}{'.0' * (type == FLOAT)})"])
        if type in (INT, FLOAT):
            signs = ["+", "-", "*"] + ["+", "&", "|", "^", "<<", ">>"] * (type == INT)
            return f"({of(type)}{''.join(f' {pick(signs)} {of(type)}' for _ in range(pick([1, 1, 2])))})"
        if type == BOOL and self.world.chance(0.5):
            return f"({pick(['', '!'])}{of(BOOL)}{''.join(' ' + pick(['&& ', '|| ']) + of(BOOL) for _ in range(pick([1, 2])))})"
        if type == BOOL:
            sign = pick(["==", "!=", "<", "<=", ">", ">="])
            operand = self.world.type_with(["Eq" if sign in ("==", "!=") else "Ord"], scope)
            return f"({of(operand)} {sign} {of(operand)})"
        if type == TEXT and self.world.chance(0.5):
            names = [value.name for value in scope.values if not value.type[0].islower() and self.world.has("Show", value.type, scope)]
            return '"' + "-".join(f"${{{name}}}" for name in names[-3:]) + '"'
        if type == UNIT:
            element = self.world.type(scope, 1)
            return pick([f"({of(('Vec', element))}[0] = {of(element)})", f"(if {of(BOOL)} then {of(UNIT)})"])
        return f"({of(type)} ++ {of(type)})" if type[0] in ("Text", "List") else None

    def traced(self, text: str, type: Type, scope: Scope) -> str:
        name = "trace" if self.world.has("Show", type, scope) and self.world.chance(0.6) else "probe"
        return f"{name}({self.world.fresh('')}, {text})" if scope.values else text

    def probe(self, type: Type, scope: Scope, depth: int) -> str:
        return self.traced(self.expression(type, scope, depth + self.world.chance(0.5)), type, scope)

    def part(self, type: Type, scope: Scope, depth: int) -> str:
        records = [(value.name, label) for value in scope.values if value.type[0] in self.world.data
                   and len(self.world.data[value.type[0]].constructors) == 1
                   for _, labels, fields in self.world.data[value.type[0]].at(value.type)
                   for label, part in zip(labels, fields) if label and part == type]
        return ".".join(self.random.choice(records)) if records else f"{self.expression(('Vec', type), scope, depth)}[0]"

    def choice(self, type: Type, scope: Scope, depth: int) -> str:
        tests = "".join(f"if {self.expression(BOOL, scope, depth)} then {self.expression(type, scope, depth)} else "
                        for _ in range(self.random.choice([1, 1, 2])))
        return f"({tests}{self.expression(type, scope, depth)})"

    def matching(self, type: Type, scope: Scope, depth: int) -> str:
        known = [value.type for value in scope.values if not value.variables and value.type[0] != "->"]
        subject = self.random.choice(known) if known and self.world.chance(0.6) else self.world.type(scope)
        arms = []
        for text, values in patterns.join_alternatives(self.world, patterns.cover(self.world, subject, 3, False)):
            inner = scope.adding(*values)
            if self.world.chance(0.2):
                arms.append(f"{text} if {self.expression(BOOL, inner, min(depth, 1))} => {self.expression(type, inner, depth - 1)}")
            arms.append(f"{text} => {self.expression(type, inner, depth - self.world.chance(0.5))}")
        return f"(match {self.expression(subject, scope, depth)} {{ {', '.join(arms)} }})"

    def block(self, type: Type, scope: Scope, depth: int) -> str:
        items = []
        ways = [self.binding] * 3 + [self.statement] * 2 + [self.inner_functions] * 2 + [self.generalized]
        ways += [partial(way, self) for way in (control.variable, control.assignment, control.loop)] * 2
        for _ in range(self.random.randint(1, 4)):
            way = self.random.choice(ways)
            item, scope = way(type, scope, depth)
            items.append(item)
        return f"{{ {' '.join(items)} {self.expression(type, scope, depth + self.world.chance(0.5))} }}"

    def binding(self, _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
        type = self.world.type(scope)
        shadowed = [value for value in scope.values if value.type == type and value.name[0] == "v"]
        text, values = (shadowed[-1].name, shadowed[-1:]) if shadowed else patterns.cover(self.world, type, 2, True)[0]
        value = self.expression(type, scope, depth)
        return f"let {text} = {value[1:-1] if value.startswith('(fn(') and balanced(value[1:-1]) else value};", scope.adding(*values)

    def statement(self, _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
        return self.expression(self.world.type_with(["Show"], scope, 1) if self.world.chance(0.4) else UNIT, scope, depth) + ";", scope

    def generalized(self, _: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
        name, variable, other = self.world.fresh("g"), self.world.fresh("t"), self.world.type(scope, 1)
        value = Value(name, arrow((variable,), (",", (variable,), other)), (variable,))
        return f"let {name} = fn(it) => (it, {self.expression(other, scope.entering(None), depth)});", scope.adding(value)

    def inner_functions(self, type: Type, scope: Scope, depth: int) -> tuple[str, Scope]:
        texts, values = self.functions(scope, max(depth, 1), type)
        scope = scope.adding(*values)
        return " ".join([*texts, self.report(values[0], scope, 0)]), scope

    def functions(self, outer: Scope, depth: int, result: Type | None = None) -> tuple[list[str], list[Value]]:
        """One function, or a recursive group, whose members have the same type variables and result."""
        variables = tuple(self.world.fresh("t") for _ in range(self.random.choice([0, 0, 1, 1, 2])))
        bounds = tuple((trait, name) for name in variables for trait in ("Show", "Ord", "Measure") if self.world.chance(0.4))
        scope = replace(outer, variables=outer.variables + variables, bounds=outer.bounds + bounds)
        result = result if result and self.world.chance(0.6) else self.world.type(scope)
        result = ("Option", result) if self.world.chance(0.15) else result
        recursive = self.world.chance(0.45)
        signatures = {}
        for _ in range(self.random.choice([1, 1, 1, 2, 2, 3]) if recursive else 1):
            types = [(name,) for name in variables] + [self.world.type(scope) for _ in range(self.random.randint(1, 3))]
            types += [arrow(self.world.type(scope, 0), result)] * self.world.chance(0.3)
            self.random.shuffle(types)
            signatures[self.world.fresh("f")] = types
        where = f" where {', '.join(f'{trait}({name})' for trait, name in bounds)}" if bounds else ""
        texts = [self.function(name, signatures, recursive, result, where, scope, depth) for name in signatures]
        fuel = self.random.choice(["2", "3", "({} & 1) + 1"]) if recursive else None
        return texts, [Value(name, arrow(*[INT] * recursive, *types, result), variables, bounds, fuel, weight=12)
                       for name, types in signatures.items()]

    def function(self, name: str, group: dict[str, list[Type]], recursive: bool, result: Type, where: str, scope: Scope, depth: int) -> str:
        texts, scope = self.parameters(group[name], scope.entering(result))
        body = self.expression(result, scope, depth - 2 * recursive)
        if recursive:
            fuel = self.world.fresh("n")
            members = [Value(other, arrow(INT, *types, result), fuel=f"{fuel} - 1", weight=60) for other, types in group.items()]
            step = self.expression(result, scope.adding(*members, Value(fuel, INT)), depth)
            texts, body = [f"{fuel}: Int", *texts], f"if {fuel} <= 0 then {body} else {step}"
        if self.world.chance(0.2):
            lambdas = "".join(f"fn({text}) => " for text in texts)
            return f"let rec {name}: {spell(arrow(*[INT] * recursive, *group[name], result))}{where} = {lambdas}{body};"
        return f"fn {name}({', '.join(texts)}): {spell(result)}{where} = {body};"


def balanced(text: str) -> bool:
    return min(itertools.accumulate({"(": 1, ")": -1}.get(character, 0) for character in text)) >= 0
