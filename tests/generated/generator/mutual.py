"""Writes functions that call one another in tail position with different parameters, some under constant conditions.

They become one loop, in which each parameter is unset while a function that lacks it runs, and in which folding may
remove every call that sets it.
"""
import random

PREAMBLE = """type Row = Row(a: Int, b: Int, c: Int, d: Int, e: Text, f: List(Int));
let never = false;
let always = true;
"""
# For each type: a value made from `n`, and an Int made from the value `@`.
TYPES = {"Int": ("n * 2", "@"), "Unit": ("()", "const(1, @)"), "Vec(Int)": ("Vec.of([n, 2])", "@[0] + @[1]"),
         "List(Int)": ("[n, 1]", "sum(@)"), "Ref(Int)": ("Ref.new(n)", "Ref.get(@)"),
         "Row": ('Row(n, 2, 3, 4, "e", [n])', "@.a + length(@.f)"), "Option(Int)": ("Some(n)", "withDefault(0, @)"),
         "Int -> Int": ("(fn(y) => y + n)", "@(3)")}
CONDITIONS = ["never", "always", "1 > 2", "n % 2 == 0", "n % 3 == 0"]
# For each type of result: how a function ends, and how a call, @, may stand in it.
RESULTS = {"Int": ("total", ["@"]), "List(Int)": ("[total]", ["@", "[total, ..@]", "[n] ++ @"]),
           "Unit": ("println(show(total))", ["@"])}


def group(chance: random.Random, name: str) -> tuple[str, str]:
    """The functions, and a statement that runs them."""
    members = [chance.choices(list(TYPES), k=chance.choice([0, 1, 1, 2, 4])) for _ in range(chance.randint(2, 4))]
    result = chance.choice(list(RESULTS))
    end, wrappers = RESULTS[result]

    def call(target: int, own: list[str], total: str) -> str:
        choices = [[TYPES[kind][0], *(f"p{i}" for i, other in enumerate(own) if other == kind)]
                   for kind in members[target]]
        return f"{name}{target}(n - 1, {total}{''.join(', ' + chance.choice(values) for values in choices)})"

    functions = []
    for number, own in enumerate(members):
        total = " + ".join(["total", *(TYPES[kind][1].replace("@", f"p{i}") for i, kind in enumerate(own))])
        targets = [(number + 1) % len(members), chance.randrange(len(members))]
        first, second = (chance.choice(wrappers).replace("@", call(target, own, total)) for target in targets)
        parameters = "".join(f", p{i}: {kind}" for i, kind in enumerate(own))
        functions.append(f"fn {name}{number}(n: Int, total: Int{parameters}): {result} =\n"
                         f"  if n <= 0 then {end} else if {chance.choice(CONDITIONS)} then {first} else {second};\n")
    return "".join(functions), f"println(show({call(chance.randrange(len(members)), [], '0')}));"


def program(seed: int) -> str:
    chance = random.Random(seed)
    functions, runs = zip(*(group(chance, name) for name in ["first", "second", "third"]))
    return PREAMBLE + "".join(functions) + f"pub fn main(): Unit = {{ let n = 9; {' '.join(runs)} }};\n"
