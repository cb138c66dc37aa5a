"""Writes a whole well-typed program from a seed."""
from generator.expressions import Writer
from generator.model import BOOL, INT, TEXT, DataType, Scope, Type, Value, arrow, heads, library, spell
from generator.world import World

PREAMBLE = """fn probe(tag: Int, x: a): a = { println("at ${tag}"); x };
fn trace(tag: Int, x: a): a where Show(a) = { println("at ${tag}: " ++ show(x)); x };
trait Measure { fn measure(x: Self, by: Int): Int; fn blend(x: Self, y: Self): Self; }
"""
METHODS = {"measure": ([INT], INT), "blend": ([("Self",)], ("Self",))}


def data_type(world: World) -> str:
    data = DataType(world.fresh("T"), tuple(world.fresh("t") for _ in range(world.random.choice([0, 0, 1, 2]))))
    itself: Type = (data.name, *((name,) for name in data.variables))
    for position in range(world.random.choice([1, 1, 2, 2, 3, 4])):
        count = world.random.choice([0, 0, 1, 1, 1, 2, 2, 3, 5])
        fields = [world.random.choice([itself, itself, ("List", itself), ("Option", itself), (",", INT, itself)])
                  if position > 0 and world.chance(0.35) else world.type(Scope(variables=data.variables), 1) for _ in range(count)]
        labelled = world.chance(0.5)
        data.constructors.append((world.fresh("C"), [world.fresh("k") if labelled else "" for _ in fields], fields))
        if any(heads(field) & world.with_functions for field in fields):
            world.with_functions.add(data.name)
    world.data[data.name] = data
    world.favourites.append((data.name, *(world.type(Scope(), 0) for _ in data.variables)))
    spelt = [name + (f"({', '.join((f'{label}: ' if label else '') + spell(field) for label, field in zip(labels, fields))})"
                     if fields else "") for name, labels, fields in data.constructors]
    return f"type {spell(itself)} = {' | '.join(spelt)};"


def constructors(world: World) -> list[Value]:
    return [Value(name, arrow(*fields, (data.name, *((variable,) for variable in data.variables))), data.variables, weight=2)
            for data in world.data.values() if data.name != "Option" for name, _, fields in data.constructors if fields]


def impl(writer: Writer, scope: Scope, head: str, count: int) -> str:
    """A method may have no value of a variable's type at hand, so its scope makes no types from variables."""
    world = writer.world
    variables = [world.fresh("t") for _ in range(count)]
    itself = spell((head, *((name,) for name in variables)))
    where = f" where {', '.join(f'Measure({name})' for name in variables)}" if variables else ""
    own = writer.expression(INT, scope.adding(Value("by", INT)), 1)
    measure, blend = {
        ",": (f"measure(fst(x), {own}) - measure(snd(x), by)", "(blend(fst(x), fst(y)), blend(snd(y), snd(x)))"),
        "List": (f"sum(map(fn(e) => measure(e, by), x)) + {own}", "map(fn((l, r)) => blend(l, r), zip(x, y))"),
        "Option": (f"match x {{ None => {own}, Some(e) => measure(e, by) }}",
                   "match (x, y) { (Some(l), Some(r)) => Some(blend(l, r)), (None, e) | (e, _) => e }"),
    }.get(head, (own, f"if {writer.expression(BOOL, scope, 1)} then x else probe({world.fresh('')}, y)"))
    world.measurable.add(head)
    return (f"impl Measure for {itself}{where} {{\n  fn measure(x: {itself}, by: Int): Int = {measure};\n"
            f"  fn blend(x: {itself}, y: {itself}): {itself} = {blend};\n}}")


def program(seed: int) -> str:
    world = World(seed)
    writer = Writer(world)
    lines = [data_type(world) for _ in range(world.random.randint(1, 3))]
    constant = Value(world.fresh("c"), world.random.choice([INT, TEXT, (",", INT, BOOL), arrow(INT, INT), ("List", INT)]))
    lines.append(f"let {constant.name} = {writer.expression(constant.type, Scope(), 0)};")
    scope = Scope().adding(*library(), *constructors(world), constant)
    counts = {"Int": 0, "Text": 0, "Bool": 0, ",": 2, "List": 1} | {name: len(data.variables) for name, data in world.data.items()}
    lines += [impl(writer, scope, head, count) for head, count in counts.items() if head == "Int" or world.chance(0.5)]
    scope = scope.adding(*(Value(name, arrow(("Self",), *rest, result), ("Self",), (("Measure", "Self"),), weight=3)
                           for name, (rest, result) in METHODS.items()))
    reports = []
    for _ in range(world.random.randint(1, 3)):
        texts, values = writer.functions(scope, 3)
        lines += texts
        scope = scope.adding(*values)
        reports += [writer.report(values[0], scope, depth) for depth in (0, 1)]
    reports.append(f"println(show({writer.expression(world.type_with(['Show'], scope), scope, 3)}));")
    return PREAMBLE + "\n".join(lines) + "\npub fn main(): Unit = {\n  " + "\n  ".join(reports) + "\n};\n"
