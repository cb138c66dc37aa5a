#!/usr/bin/env python3
"""tiny.py FILE: a second front end. It translates a tiny language to Core, as specs/bundle.md spells it.

A program is a list of `(def NAME (VARIABLE...) ((PARAMETER TYPE)...) TYPE BODY)`, among them `main`. A type is Int,
Bool, Text, Unit, a variable or `(-> TYPE TYPE)`. An expression is a number, a "text", a name, `(if TEST THEN ELSE)`,
`(do FIRST...)` or `(FUNCTION ARGUMENT...)`. Types are only worked out here: `monocert` checks them.
"""
import re
import sys
from collections import defaultdict
from pathlib import Path
from typing import Any

Form = Any  # A token, or a list of forms. A type is a form too, with "SCOPE POSITION" for a variable.
KEYS = "files literals traits scopes extern_types types data externs impls evidence uses definitions bodies places"
PRIMITIVES = {"+": ("add", "Int"), "-": ("subtract", "Int"), "*": ("multiply", "Int"), "<": ("less", "Bool"),
              "text": ("intText", "Text"), "join": ("textJoin", "Text"), "print": ("print", "Unit")}


def parse(source: str) -> list[Form]:
    stack: list[list[Form]] = [[]]
    for token in re.findall(r';.*|"[^"]*"|[()]|[^\s()]+', source):
        if token == "(":
            stack.append([])
        elif token == ")":
            stack[-2].append(stack.pop())
        elif token[0] != ";":
            stack[-1].append(token)
    return stack[0]


def word(text: str) -> str:
    return re.sub(r"[^A-Za-z0-9_./*+~-]", lambda odd: "".join(f"%{byte:02X}" for byte in odd[0].encode()), text)


def spaced(*tokens: object) -> str:
    return " ".join(map(str, tokens)).replace(" ;", ";").strip()


def substitute(type: Form, bindings: dict[str, Form]) -> Form:
    return [substitute(part, bindings) for part in type] if isinstance(type, list) else bindings.get(type, type)


def match(pattern: Form, type: Form, bindings: dict[str, Form]) -> None:
    if not isinstance(pattern, list):
        bindings.setdefault(pattern, type)
    elif isinstance(type, list):
        for part, other in zip(pattern, type):
            match(part, other, bindings)


def curried(parameters: list[Form], result: Form) -> Form:
    return ["->", parameters[0][1], curried(parameters[1:], result)] if parameters else result


class Core:
    def __init__(self, file: str, definitions: list[Form]) -> None:
        self.tables: dict[str, list[str]] = defaultdict(list, files=[word(file)], scopes=["0;;"])
        self.definitions = {form[1]: form[2:] for form in definitions}
        self.nodes: list[tuple[str, Form]] = []  # Of the body in hand, each with its type.
        self.locals: dict[str, int] = {}

    def row(self, table: str, *tokens: object) -> int:
        """No two rows of `literals`, `types` or `uses` may be equal, so an equal one is used again."""
        if spaced(*tokens) not in self.tables[table]:
            self.tables[table].append(spaced(*tokens))
        return self.tables[table].index(spaced(*tokens))

    def type(self, type: Form) -> int:
        if isinstance(type, list):
            return self.row("types", "arrow", self.type(type[1]), self.type(type[2]))
        return self.row("types", "variable" if type[0].isdigit() else "", type)

    def node(self, operation: str, type: Form, *rest: object) -> int:
        self.nodes.append((spaced(operation, *([f"t{self.type(type)}"] if type else []), *rest), type))
        return len(self.nodes) - 1

    def use(self, name: str, operands: list[int]) -> int:
        """A call or, with too few operands, a function value. Either way the operands decide the type arguments."""
        variables, parameters, result, _ = self.definitions[name]
        bindings: dict[str, Form] = {}
        for (_, declared), operand in zip(parameters, operands):
            match(declared, self.nodes[operand][1], bindings)
        bindings = {variable: bindings.get(variable, "Unit") for variable in variables}
        types = [self.type(type) for type in bindings.values()]
        use = self.row("uses", "definition", list(self.definitions).index(name), ";", *types, ";;")
        rest = parameters[len(operands):]
        type = substitute(curried(rest, result), bindings)
        return self.node("closure" if rest else "call", type, f"@{use}", *operands)

    def choice(self, test: Form, then: Form, otherwise: Form) -> int:
        condition = self.expression(test)
        block = self.node("block", None)  # Its type follows from its first arm.
        self.node("switch", None, condition)
        self.node("case", None, "@1")
        value = self.expression(then)
        self.node("exit", None, block, value)
        self.node("otherwise", None)
        self.node("exit", None, block, self.expression(otherwise))
        type = self.nodes[value][1]
        self.nodes[block] = (f"block t{self.type(type)}", type)
        return self.node("join", type)

    def expression(self, form: Form) -> int:
        if isinstance(form, str) and form[0] == '"':
            literal = self.row("literals", "text", word(form[1:-1].replace("\\n", "\n")))
            return self.node("literal", "Text", f"@{literal}")
        if isinstance(form, str) and form.isdigit():
            return self.node("literal", "Int", f"@{self.row('literals', 'int', int(form))}")
        if isinstance(form, str):
            return self.locals[form] if form in self.locals else self.use(form, [])
        if form[0] == "if":
            return self.choice(*form[1:])
        head, operands = form[0], [self.expression(argument) for argument in form[1:]]
        if head == "do":
            return operands[-1]
        if head in self.locals:
            return self.node("apply", self.nodes[self.locals[head]][1][2], self.locals[head], *operands)
        if head in PRIMITIVES:
            return self.node("primitive", PRIMITIVES[head][1], f"@{PRIMITIVES[head][0]}", *operands)
        return self.use(head, operands)

    def define(self, name: str) -> None:
        variables, parameters, result, body = self.definitions[name]
        scope = len(self.tables["scopes"]) if variables else 0
        if variables:
            self.tables["scopes"].append(spaced("0;", *map(word, variables), ";"))
        own = {variable: f"{scope} {position}" for position, variable in enumerate(variables)}
        self.nodes = []
        self.locals = {local: self.node("param", substitute(type, own)) for local, type in parameters}
        self.node("return", None, self.expression(body))
        self.row("definitions", word(name), "0:0:0", scope, self.type(substitute(curried(parameters, result), own)))
        self.tables["bodies"].append("; ".join(text for text, _ in self.nodes))
        self.tables["places"].append(" ".join(["0:0"] * len(self.nodes)))

    def table(self, key: str) -> str:
        rows = "".join(f"\n  {number} {row}" for number, row in enumerate(self.tables[key]))
        return f"{key}: |{rows}" if rows else f'{key}: ""'

    def text(self) -> str:
        for name in self.definitions:
            self.define(name)
        return "\n".join(["---", "monocert: 2", "kind: core", "---", *map(self.table, KEYS.split()),
                          "constants: order", *map(self.table, ["kinds", "nodes", "families", "graphs"]),
                          f"roots: program {list(self.definitions).index('main')}",
                          "---", f"end: {len(self.definitions)}"])


if __name__ == "__main__":
    path = Path(sys.argv[1])
    print(Core(path.name, parse(path.read_text(encoding="utf-8"))).text())
