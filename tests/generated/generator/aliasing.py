"""Writes programs that tempt the back end to write over a value that is still in sight.

The back end reuses list cells, pools them, keeps a record's fields in variables, and reads a Vec's slice
once before a loop. Each is right only while nothing else can see the value. So these programs are loops over a few
lists, trees, records and Vecs, which now and then use a value twice, keep it in a Ref, or print it later. Every
function is called once, so that it is inlined and the passes see producer and consumer together.
"""
import random

PREAMBLE = """type Tree = Leaf | One(Int, Tree) | Two(Tree, Int, Tree);
type Row = Row(a: Int, b: Int, c: Int, d: Int, e: Int, items: List(Int));
"""
TYPES = {"int": "Int", "list": "List(Int)", "tree": "Tree", "row": "Row", "vec": "Vec(Row)", "ref": "Ref(Row)"}
# Each <sort> in a form is filled in turn. A sort's first form needs no variable.
FORMS = {
    "int": ["3", "<int> + <int>", "<int> * 2 - 1", "length(<list>)", "sum(<list>)", "<row>.a", "<row>.b", "<row>.e"],
    "list": ["range(0, 4)", "([] : List(Int))", "[1, 2, 3]", "[<int>, ..<list>]", "[<int>, <int>, ..<list>]", "reverse(<list>)",
             "<list> ++ <list>", "take(3, <list>)", "drop(1, <list>)", "<row>.items", "map(fn(it) => it + <int>, <list>)",
             "filter(fn(it) => it % 3 != 1, <list>)", "fold(fn(done, it) => [it * 2, ..done], <list>, <list>)",
             "flatMap(fn(it) => [it, <int>], take(2, <list>))", "map(fn((x, y)) => x - y, zip(<list>, <list>))"],
    "tree": ["Leaf", "One(<int>, <tree>)", "Two(<tree>, <int>, <tree>)"],
    "row": ["Row(1, 2, 3, 4, 5, [6])", "Row(..<row>, a: <int>)", "Row(..<row>, b: <int>, items: <list>)", "<vec>[0]", "<vec>[1]",
            "Ref.get(<ref>)", "{ let was = <row>; Row(..was, a: was.b, b: was.a) }"],
    "vec": ["Vec.of([<row>, <row>])"],
    "ref": ["Ref.new(<row>)"],
}
EFFECTS = ["println(show(<list>))", "Ref.set(<row>, <ref>)", "<vec>[0] = <row>", "<vec>[1] = <row>",
           "{ Vec.push(<row>, <vec>); <vec>[1] = <row> }", "{ let was = rows[0]; <vec>[0] = <row>; rows[0] = Row(..was, e: <int>) }"]
# How a recursive call, @, may stand in its function's result.
WRAPPERS = {"list": ["@", "@", "[<int>, ..@]", "[<int>, ..@]", "[<int>, <int>, ..@]", "reverse(@)"],
            "tree": ["@", "One(<int>, @)", "Two(@, <int>, @)", "Two(<tree>, <int>, @)", "{ let twin = @; Two(twin, 0, twin) }"]}

Scope = list[tuple[str, str]]  # Names and their sorts.


class Writer:
    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.count = 0
        self.sorts = self.random.choice([["list"], ["list", "list", "int"], ["list", "tree", "tree"], ["row", "row", "vec", "ref", "int"]])
        self.shared: Scope = [("rows", "vec"), ("cell", "ref")] if "vec" in self.sorts else []  # In sight throughout a scene.

    def fresh(self, prefix: str) -> str:
        self.count += 1
        return f"{prefix}{self.count}"

    def fill(self, form: str, scope: Scope, depth: int) -> str:
        while found := [(form.index(f"<{sort}>"), sort) for sort in TYPES if f"<{sort}>" in form]:
            sort = min(found)[1]
            form = form.replace(f"<{sort}>", self.expression(sort, scope, depth), 1)
        return form

    def expression(self, sort: str, scope: Scope, depth: int) -> str:
        names = [name for name, other in self.shared + scope if other == sort]
        if names and (depth <= 0 or self.random.random() < 0.6):
            return self.random.choice(names[-3:] + names[-1:])
        return f"({self.fill(self.random.choice(FORMS[sort]) if depth > 0 else FORMS[sort][0], scope, depth - 1)})"

    def with_effect(self, text: str, scope: Scope) -> str:
        chance = 0.7 if self.shared else 0.1
        effect = self.random.choice(EFFECTS if self.shared else EFFECTS[:1])
        return f"{{ {self.fill(effect, scope, 1)}; {text} }}" if self.random.random() < chance else text

    def next_value(self, name: str, sort: str, scope: Scope) -> str:
        """What a loop passes on for one of its parameters: mostly the same again, or an accumulator's next."""
        usual = [name, f"[{self.expression('int', scope, 0)}, ..{name}]"] if sort == "list" else [name]
        return self.random.choice([*usual, usual[-1], self.expression(sort, scope, 1)])

    def step(self, call: str, parameters: Scope, result: str, scope: Scope, depth: int) -> str:
        if depth > 0 and self.random.random() < 0.35:
            branches = [self.step(call, parameters, result, scope, depth - 1) for _ in range(2)]
            return f"(if {self.expression('int', scope, 0)} % 2 == 0 then {branches[0]} else {branches[1]})"
        arguments = "".join(f", {self.next_value(name, sort, scope)}" for name, sort in parameters)
        wrapper = self.fill(self.random.choice(WRAPPERS.get(result, ["@"])), scope, 0)
        return self.with_effect(wrapper.replace("@", f"{call}{arguments})"), scope)

    def loop(self, result: str, outer: Scope) -> tuple[str, str]:
        """A function that counts down or walks a list, and its one call."""
        name, fuel, head, rest = map(self.fresh, ["f", "n", "x", "rest"])
        parameters = [(self.fresh("p"), sort) for sort in [*self.random.choices(self.sorts, k=self.random.randint(0, 2)), result]]
        parameters = parameters[:-1] if self.random.random() < 0.3 else parameters
        scope = outer[-2:] * (self.random.random() < 0.3) + parameters
        last = self.expression(result, scope, self.random.randint(0, 2))
        if self.random.random() < 0.5:
            first, kind = str(self.random.randint(1, 4)), "Int"
            body = f"if {fuel} <= 0 then {last} else {self.step(f'{name}({fuel} - 1', parameters, result, [*scope, (fuel, 'int')], 2)}"
        else:
            first, kind = self.expression("list", outer, 1), "List(Int)"
            inner = [*scope, (head, "int"), *[(self.random.choice([fuel, rest]), "list")] * (self.random.random() < 0.25)]
            body = f"match {fuel} {{ [] => {last}, [{head}, ..{rest}] => {self.step(f'{name}({rest}', parameters, result, inner, 2)} }}"
        signature = "".join(f", {parameter}: {TYPES[sort]}" for parameter, sort in parameters)
        arguments = "".join(f", {self.expression(sort, outer, self.random.randint(0, 1)) if sort != 'list' or self.random.random() < 0.4 else '[]'}"
                            for _, sort in parameters)
        return f"fn {name}({fuel}: {kind}{signature}): {TYPES[result]} = {body};", f"{name}({first}{arguments})"

    def scene(self) -> str:
        """Values made one from another. Most are used just once, so that they can be owned, and the rest are printed."""
        scope: Scope = []
        items = [f"let {name} = {self.fill(FORMS[sort][0], [], 0)};" for name, sort in self.shared]
        for _ in range(self.random.randint(2, 5)):
            sort, name = self.random.choice(self.sorts), self.fresh("v")
            function, value = self.loop(sort, scope) if self.random.random() < 0.7 else ("", self.expression(sort, scope, 2))
            items.append(f"{function} let {name} = {value};".strip())
            scope = [(old, kind) for old, kind in scope if old not in value or self.random.random() < 0.3] + [(name, sort)]
        return "".join(f"  {item}\n" for item in [*items, *(f"println(show({name}));" for name, _ in self.shared + scope)])


def program(seed: int) -> str:
    writer = Writer(seed)
    names = ["first", "second", "third"]
    return (PREAMBLE + "".join(f"fn {name}(): Unit = {{\n{writer.scene()}}};\n" for name in names)
            + f"pub fn main(): Unit = {{ {' '.join(f'{name}();' for name in names)} }};\n")
