"""A plain evaluator of source text, which shares nothing with the compiler: not even its parser or library.

It walks the tree as section "Evaluation" of the manual reads. A method goes by the value of its first argument, and a
splice by its value, so it is right only for programs where those agree with the types, as the generator's do.
"""
import functools
import operator
from collections import ChainMap
from collections.abc import Callable, Iterator
from typing import Any

from evaluator.syntax import Parser, Tree
from evaluator.values import Cells, Char, Constructor, Data, Function, TooLong, compare, equal, limited, show, type_head, wrap

Scope = ChainMap[str, Any]

MOST_STEPS = 30_000
ORDERS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul, "&": operator.and_, "|": operator.or_,
              "^": operator.xor, "<<": lambda x, y: x << y if 0 <= y < 64 else 0,
              ">>": lambda x, y: x >> (y if 0 <= y < 64 else 64),
              "/": lambda x, y: x / y if isinstance(x, float) else abs(x) // abs(y) * (1 if (x < 0) == (y < 0) else -1),
              "%": lambda x, y: abs(x) % abs(y) * (-1 if x < 0 else 1)}


class Crash(Exception):
    """Its argument is the reason, as the program prints it."""


def crash(reason: str) -> Any:
    raise Crash(reason)


class Jump(Exception):
    def __init__(self, word: str, value: Any) -> None:
        self.word = word
        self.value = value


def operate(sign: str, left: Any, right: Any) -> Any:
    if sign == "|>":
        return right(left)
    if sign == "++":
        return limited(left + right)
    if sign in ("==", "!="):
        return equal(left, right) == (sign == "==")
    if sign in ORDERS:
        return ORDERS[sign](left, right) if isinstance(left, float) else ORDERS[sign](compare(left, right), 0)
    if sign in "/%" and isinstance(right, int) and right == 0:
        crash("division by zero")
    result = ARITHMETIC[sign](left, right)
    return result if isinstance(result, float) else wrap(result)


def unit(_: Any) -> tuple[()]:
    return ()


def library(lines: list[str]) -> dict[str, Callable[..., Any]]:
    return {
        "println": lambda text: unit(lines.append(text + "\n")),
        "crash": crash,
        "show": show,
        "compare": compare,
        "id": lambda x: x,
        "const": lambda x, _: x,
        "fst": lambda pair: pair[0],
        "snd": lambda pair: pair[1],
        "min": lambda x, y: y if compare(y, x) < 0 else x,
        "length": lambda xs: len(xs),
        "sum": lambda xs: wrap(sum(xs)),
        "reverse": lambda xs: xs[::-1],
        "take": lambda n, xs: xs[:max(n, 0)],
        "drop": lambda n, xs: xs[max(n, 0):],
        "range": lambda low, high: list(range(low, high)),
        "zip": lambda xs, ys: list(zip(xs, ys)),
        "sort": lambda xs: sorted(xs, key=functools.cmp_to_key(compare)),
        "map": lambda f, xs: [f(x) for x in xs],
        "filter": lambda f, xs: [x for x in xs if f(x)],
        "flatMap": lambda f, xs: limited([y for x in xs for y in f(x)]),
        "any": lambda f, xs: any(map(f, xs)),
        "each": lambda f, xs: unit([f(x) for x in xs]),
        "fold": lambda f, start, xs: functools.reduce(f, xs, start),
        "foldRight": lambda f, start, xs: functools.reduce(lambda done, x: f(x, done), xs[::-1], start),
        "withDefault": lambda x, option: [*option.fields, x][0],
        "Ref.new": lambda x: Cells("Ref", [x]),
        "Ref.get": lambda cell: cell.items[0],
        "Ref.set": lambda x, cell: unit(operator.setitem(cell.items, 0, x)),
        "Vec.of": lambda xs: Cells("Vec", list(xs)),
        "Vec.toList": lambda cells: list(cells.items),
        "Vec.length": lambda cells: len(cells.items),
        "Vec.truncate": lambda n, cells: unit(operator.delitem(cells.items, slice(max(n, 0), None))),
        "Vec.push": lambda x, cells: unit(cells.items.append(x)),
    }


def element(holder: Any, key: Any) -> Any:
    """What a Vec's items have at an index, or a scope under a name."""
    if isinstance(holder, list) and not 0 <= key < len(holder):
        crash(f"index {key} is out of range for length {len(holder)}")
    return holder[key]


class Evaluator:
    def __init__(self, source: str) -> None:
        self.lines: list[str] = []
        self.steps = 0
        self.constructors: dict[str, Constructor] = {}
        self.methods: dict[tuple[str, str], Function] = {}
        self.top: Scope = ChainMap({name: Function(run.__code__.co_argcount, run) for name, run in library(self.lines).items()})
        for declaration in Parser("type Option(a) = None | Some(a);" + source).declarations():
            self.declare(declaration)

    def declare(self, declaration: Tree) -> None:
        """Constants are evaluated as they come, so each must be without effects and follow what it uses."""
        match declaration:
            case ("type", name, constructors):
                for position, (label, fields) in enumerate(constructors):
                    self.declare_constructor(Constructor(name, label, position, fields))
            case ("trait", methods):
                for name, arity in methods:
                    self.top[name] = Function(arity, functools.partial(self.dispatch, name))
            case ("impl", head, functions):
                for _, name, parameters, body in functions:
                    self.methods[name, head] = self.close(parameters, body, self.top)
            case ("fn", name, parameters, body):
                self.top[name] = self.close(parameters, body, self.top)
            case ("let", pattern, value):
                self.bind(pattern, self.evaluate(value, self.top), self.top)

    def declare_constructor(self, constructor: Constructor) -> None:
        self.constructors[constructor.name] = constructor
        function = Function(len(constructor.labels), lambda *fields: Data(constructor, list(fields)))
        self.top[constructor.name] = function if constructor.labels else function.run()

    def dispatch(self, name: str, *arguments: Any) -> Any:
        return self.methods[name, type_head(arguments[0])](*arguments)

    def close(self, parameters: list[Tree], body: Tree, scope: Scope) -> Function:
        def run(*arguments: Any) -> Any:
            inner = scope.new_child()
            self.bind(("tuple", parameters), arguments, inner)
            try:
                return self.evaluate(body, inner)
            except Jump as jump:
                assert jump.word == "return"
                return jump.value
        return Function(len(parameters), run)

    def bind(self, pattern: Tree, value: Any, scope: Scope) -> bool:
        match pattern:
            case ("name", name):
                scope[name] = value
                return True
            case ("either", alternatives):
                return any(self.bind(alternative, value, scope) for alternative in alternatives)
            case ("as", inner, name):
                return self.bind(inner, value, scope) and self.bind(("name", name), value, scope)
            case ("range", first, last):
                return compare(self.evaluate(first, scope), value) <= 0 <= compare(self.evaluate(last, scope), value)
            case ("list", [*firsts, ("rest", rest)]):
                return self.bind(("list", firsts), value[:len(firsts)], scope) and self.bind(rest, value[len(firsts):], scope)
            case ("tuple" | "list", parts):
                return len(parts) == len(value) and all(self.bind(*pair, scope) for pair in zip(parts, value))
            case ("data", name, parts):
                labels = value.constructor.labels
                return name == value.constructor.name and all(
                    self.bind(part, value.fields[labels.index(label) if label else i], scope)
                    for i, (label, part) in enumerate(parts) if part[0] != "rest")
        return equal(self.evaluate(pattern, scope), value)

    def construct(self, constructor: Constructor, arguments: list[tuple[str, Tree]], scope: Scope) -> Data:
        given = {label: self.evaluate(value, scope) for label, value in arguments}
        return Data(constructor, [given[label] if label in given else given[".."].fields[i]
                                  for i, label in enumerate(constructor.labels)])

    def call(self, callee: Tree, arguments: list[tuple[Any, Tree]], scope: Scope) -> Any:
        if arguments and arguments[0][0]:
            return self.construct(self.constructors[callee[1]], arguments, scope)
        value = self.evaluate(callee, scope)
        for _, argument in arguments:
            value = value(self.evaluate(argument, scope))
        if arguments:
            return value
        return value(()) if value.arity else value.run()

    def run_block(self, items: list[Tree], result: Tree, scope: Scope) -> Any:
        for i, item in enumerate(items):
            if item[0] == "let":
                value = self.evaluate(item[2], scope)
                scope = scope.new_child()
                self.bind(item[1], value, scope)
                continue
            if i == 0 or items[i - 1][0] != "fn":
                scope = scope.new_child()
            scope[item[1]] = self.close(item[2], item[3], scope)
        return self.evaluate(result, scope)

    def run_match(self, value: Any, arms: list[Tree], scope: Scope) -> Any:
        for pattern, guard, body in arms:
            inner = scope.new_child()
            if self.bind(pattern, value, inner) and self.evaluate(guard, inner):
                return self.evaluate(body, inner)
        raise ValueError("no arm matches")

    def rounds(self, loop: Tree, scope: Scope) -> Iterator[Scope]:
        if loop[0] == "while":
            while self.evaluate(loop[1], scope):
                yield scope
            return
        subject = self.evaluate(loop[2], scope)
        if isinstance(subject, Cells):
            cells = subject.items
            subject = (cells[i] for i in range(len(cells)) if i < len(cells))
        for element in map(Char, subject) if isinstance(subject, str) else subject:
            inner = scope.new_child()
            self.bind(loop[1], element, inner)
            yield inner

    def run_loop(self, loop: Tree, scope: Scope) -> tuple[()]:
        for inner in self.rounds(loop, scope):
            try:
                self.evaluate(loop[-1], inner)
            except Jump as jump:
                if jump.word == "return":
                    raise
                if jump.word == "break":
                    break
        return ()

    def assign(self, target: Tree, sign: str, value: Tree, scope: Scope) -> tuple[()]:
        if target[0] == "name":
            holder, key = next(names for names in scope.maps if target[1] in names), target[1]
        else:
            holder, key = self.evaluate(target[1], scope).items, self.evaluate(target[2], scope)
        old = element(holder, key) if sign else None
        new = self.evaluate(value, scope)
        element(holder, key)
        holder[key] = operate(sign, old, new) if sign else new
        return ()

    def splice(self, part: Tree, scope: Scope) -> str:
        value = self.evaluate(part, scope)
        return value if isinstance(value, str) else value.text if isinstance(value, Char) else show(value)

    def evaluate(self, tree: Tree, scope: Scope) -> Any:
        self.steps += 1
        if self.steps > MOST_STEPS:
            raise TooLong
        match tree:
            case ("name", name):
                return scope[name]
            case ("literal", value):
                return value
            case ("call", callee, arguments):
                return self.call(callee, arguments, scope)
            case ("binary", "&&", left, right):
                return self.evaluate(left, scope) and self.evaluate(right, scope)
            case ("binary", "||", left, right):
                return self.evaluate(left, scope) or self.evaluate(right, scope)
            case ("binary", sign, left, right):
                return operate(sign, self.evaluate(left, scope), self.evaluate(right, scope))
            case ("unary", sign, operand):
                value = self.evaluate(operand, scope)
                return not value if sign == "!" else -value if isinstance(value, float) else wrap(-value)
            case ("char", text):
                return Char(text)
            case ("text", parts):
                return limited("".join(self.splice(part, scope) for part in parts))
            case ("tuple", parts):
                return tuple(self.evaluate(part, scope) for part in parts)
            case ("list", parts):
                values = [(mark, self.evaluate(part, scope)) for mark, part in parts]
                return [item for mark, value in values for item in (value if mark else [value])]
            case ("lambda", parameters, body):
                return self.close(parameters, body, scope)
            case ("if", condition, then, otherwise):
                return self.evaluate(then if self.evaluate(condition, scope) else otherwise, scope)
            case ("match", subject, arms):
                return self.run_match(self.evaluate(subject, scope), arms, scope)
            case ("block", items, result):
                return self.run_block(items, result, scope)
            case ("field", record, label):
                value = self.evaluate(record, scope)
                return value.fields[value.constructor.labels.index(label)]
            case ("index", cells, index):
                return element(self.evaluate(cells, scope).items, self.evaluate(index, scope))
            case ("assign", target, sign, value):
                return self.assign(target, sign, value, scope)
            case ("for" | "while", *_):
                return self.run_loop(tree, scope)
            case ("count", low, inclusive, high):
                return range(self.evaluate(low, scope), self.evaluate(high, scope) + inclusive)
            case ("jump", word, value):
                raise Jump(word, self.evaluate(value, scope))
            case ("try", operand):
                option = self.evaluate(operand, scope)
                if not option.fields:
                    raise Jump("return", option)
                return option.fields[0]
        raise ValueError(f"cannot evaluate {tree[0]}")


def outcome_of(source: str) -> tuple[str, str | None]:
    """What the program's `main`, of type Unit, prints, and the reason if it then crashes."""
    evaluator = Evaluator(source)
    try:
        evaluator.top["main"].run()
    except Crash as ending:
        return "".join(evaluator.lines), str(ending)
    return "".join(evaluator.lines), None
