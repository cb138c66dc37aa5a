"""Parses the part of the language that the generator writes. Types are skipped: evaluation needs none.

A tree is a tuple that starts with its kind, such as ("if", condition, then, otherwise).
"""
import re
from collections.abc import Callable
from typing import Any

Tree = tuple[Any, ...]

TOKEN = re.compile(r"""\s*(?://.*\s*)*("(?:\\.|\$\{[^}]*\}|[^"\\])*"|`[^`]*`|'.'|\d+\.\d+|\w+"""
                   r"""|\|>|=>|->|\+\+=?|<<|>>|[-+*^=!<>]=|&&|\|\||\.\.=?|\S)""")
LEVELS = [["|>"], ["||"], ["&&"], ["==", "!=", "<", "<=", ">", ">="], ["|"], ["^"], ["&"], ["<<", ">>"],
          ["+", "-", "++"], ["*", "/", "%"]]
ASSIGNMENTS = ("=", "+=", "-=", "*=", "^=", "++=")
STRENGTH = {operator: level for level, operators in enumerate(LEVELS) for operator in operators}


class Parser:
    def __init__(self, source: str) -> None:
        self.tokens = [*TOKEN.findall(source), "", ""]
        self.at = 0

    def peek(self, ahead: int = 0) -> str:
        return self.tokens[self.at + ahead]

    def take(self, expected: str | None = None) -> str:
        token = self.peek()
        if not token or expected not in (None, token):
            raise SyntaxError(f"wanted {expected}, after {' '.join(self.tokens[max(0, self.at - 12):self.at + 1])}")
        self.at += 1
        return token

    def accept(self, token: str) -> bool:
        found = self.peek() == token
        self.at += found
        return found

    def commas(self, item: Callable[[], Any], close: str) -> list[Any]:
        items = []
        while not self.accept(close):
            items.append(item())
            self.accept(",")
        return items

    def skip_to(self, *ends: str) -> None:
        depth = 0
        while depth > 0 or self.peek() not in ends:
            depth += {"(": 1, ")": -1}.get(self.take(), 0)

    def label(self) -> str | None:
        if self.peek(1) != ":" or not self.peek()[0].islower():
            return None
        self.at += 2
        return self.peek(-2)

    def declarations(self) -> list[Tree]:
        found = []
        while self.peek():
            self.accept("pub")
            found.append({"type": self.data, "trait": self.trait, "impl": self.impl, "fn": self.function,
                          "let": self.binding}[self.peek()]())
        return found

    def data(self) -> Tree:
        name = self.peek(1)
        self.skip_to("=")
        constructors = []
        while self.take() != ";":
            constructors.append((self.take(), self.commas(self.field, ")") if self.accept("(") else []))
        return ("type", name, constructors)

    def field(self) -> str | None:
        label = self.label()
        self.skip_to(",", ")")
        return label

    def trait(self) -> Tree:
        self.skip_to("{")
        self.take()
        methods = []
        while self.accept("fn"):
            methods.append((self.take(), len(self.parameters())))
            self.skip_to(";")
            self.take()
        self.take("}")
        return ("trait", methods)

    def impl(self) -> Tree:
        self.skip_to("for")
        head = "tuple" if self.peek(1) == "(" else self.peek(1)
        self.skip_to("{")
        self.take()
        return ("impl", head, self.commas(self.function, "}"))

    def parameter(self) -> Tree:
        pattern = self.pattern()
        self.skip_to(",", ")")
        return pattern

    def parameters(self) -> list[Tree]:
        self.take("(")
        return self.commas(self.parameter, ")")

    def definition(self) -> Tree:
        self.skip_to("=")
        self.take()
        value = self.expression()
        self.take(";")
        return value

    def function(self) -> Tree:
        self.take("fn")
        return ("fn", self.take(), self.parameters(), self.definition())

    def binding(self) -> Tree:
        self.take()
        if not self.accept("rec"):
            return ("let", self.pattern(), self.definition())
        name, (_, parameters, body) = self.take(), self.definition()
        return ("fn", name, parameters, body)

    def pattern(self) -> Tree:
        alternatives = [self.simple_pattern()]
        while self.accept("|"):
            alternatives.append(self.simple_pattern())
        pattern = alternatives[0] if len(alternatives) == 1 else ("either", alternatives)
        return ("as", pattern, self.take()) if self.accept("as") else pattern

    def simple_pattern(self) -> Tree:
        if self.accept(".."):
            return ("rest", self.pattern() if self.peek() != ")" else ("name", "_"))
        if self.accept("("):
            parts = self.commas(self.pattern, ")")
            return parts[0] if len(parts) == 1 else ("tuple", parts)
        if self.accept("["):
            return ("list", self.commas(self.pattern, "]"))
        if self.peek()[0].isupper():
            name = self.take()
            return ("data", name, self.commas(lambda: (self.label(), self.pattern()), ")") if self.accept("(") else [])
        first = self.atom()
        return ("range", first, self.atom()) if self.accept("..=") else first

    def atom(self) -> Tree:
        return ("literal", -int(self.take())) if self.accept("-") else self.primary()

    def expression(self) -> Tree:
        left = self.binary(0)
        return ("assign", left, self.take()[:-1], self.expression()) if self.peek() in ASSIGNMENTS else left

    def binary(self, weakest: int) -> Tree:
        left = self.unary()
        while STRENGTH.get(self.peek(), -1) >= weakest:
            operator = self.take()
            left = ("binary", operator, left, self.binary(STRENGTH[operator] + 1))
        return left

    def unary(self) -> Tree:
        if self.peek() in ("-", "!"):
            return ("unary", self.take(), self.unary())
        if self.accept("fn"):
            parameters = self.parameters() or [("tuple", [])]
            self.take("=>")
            return ("lambda", parameters, self.expression())
        if self.accept("if"):
            condition = self.expression()
            self.take("then")
            return ("if", condition, self.expression(), self.expression() if self.accept("else") else ("tuple", []))
        if self.peek() in ("break", "continue"):
            return ("jump", self.take(), ("tuple", []))
        if self.peek() == "return":
            return ("jump", self.take(), self.expression())
        return self.postfix()

    def loop(self) -> Tree:
        if self.accept("while"):
            return ("while", self.expression(), self.primary())
        self.take("for")
        pattern = self.pattern()
        self.take("in")
        subject = self.expression()
        if self.peek() in ("..", "..="):
            subject = ("count", subject, self.take() == "..=", self.expression())
        return ("for", pattern, subject, self.primary())

    def argument(self) -> tuple[str | None, Tree]:
        return (".." if self.accept("..") else self.label(), self.expression())

    def postfix(self) -> Tree:
        tree = self.primary()
        while self.peek() in ("(", "[", ".", "?"):
            match self.take():
                case "(":
                    tree = ("call", tree, self.commas(self.argument, ")"))
                case "[":
                    tree = ("index", tree, *self.commas(self.expression, "]"))
                case "?":
                    tree = ("try", tree)
                case _:
                    tree = ("field", tree, self.take())
        return tree

    def ascribed(self) -> Tree:
        tree = self.expression()
        self.skip_to(",", ")")
        return tree

    def arm(self) -> Tree:
        pattern = self.pattern()
        guard = self.expression() if self.accept("if") else ("literal", True)
        self.take("=>")
        return (pattern, guard, self.expression())

    def block(self) -> Tree:
        items = []
        while not self.accept("}"):
            if self.peek() in ("let", "var") or (self.peek() == "fn" and self.peek(1) != "("):
                items.append(self.function() if self.peek() == "fn" else self.binding())
                continue
            if self.peek() in ("for", "while"):
                items.append(("let", ("name", "_"), self.loop()))
                continue
            value = self.expression()
            if self.accept("}"):
                return ("block", items, value)
            self.take(";")
            items.append(("let", ("name", "_"), value))
        return ("block", items, ("tuple", []))

    def primary(self) -> Tree:
        token = self.take()
        if token == "(":
            parts = self.commas(self.ascribed, ")")
            return parts[0] if len(parts) == 1 else ("tuple", parts)
        if token == "[":
            return ("list", self.commas(self.argument, "]"))
        if token == "{":
            return self.block()
        if token == "match":
            subject = self.expression()
            self.take("{")
            return ("match", subject, self.commas(self.arm, "}"))
        if token[0] == '"':
            parts = re.split(r"\$\{([^}]*)\}", token[1:-1])
            return ("text", [Parser(part).expression() if i % 2 else ("literal", part) for i, part in enumerate(parts)])
        if token[0] == "`":
            return ("literal", token[1:-1])
        if token[0] == "'":
            return ("char", token[1])
        if token[0].isdigit():
            return ("literal", float(token) if "." in token else int(token))
        if token in ("true", "false"):
            return ("literal", token == "true")
        if token in ("Vec", "Ref") and self.accept("."):
            return ("name", f"{token}.{self.take()}")
        return ("name", token)
