"""Writes loops over rows that may be one Vec, be replaced, grow or shrink, to catch a read or a check that is wrongly
taken for a repeat of an earlier one."""
from generator.forms import Grammar

PREAMBLE = """fn hide(n: Int, x: a): a = if n > 0 then hide(n - 1, x) else x;
fn poke(n: Int, row: Vec(Int)): Int = if n > 0 then poke(n - 1, row) else { row[0] += 1; row[0] };
"""
# In these, `i` and `j` are the counters of the outer and the inner loop.
WRITES = [["<row>[<index>] = <int>;", "<row>[<index>] += <int>;"], ["grid[<index>] = <row>;"],
          ["if Vec.length(line) < 9 then Vec.push(j, <row>);"], ["if j == 2 then Vec.truncate(3, <row>);"],
          ["if j == 1 then { Vec.truncate(3, line); Vec.push(total, line) };"],
          ["Ref.set(<int>, cell);", "Ref.set(<row>, chosen);"], ["total += poke(1, <row>);"], ["println(show(<int>));"]]
# Reads that those in the inner loop may seem to repeat.
BEFORE = "total += grid[i][i] + grid[i][0] + grid[0][i] + line[i] + Ref.get(cell);"
FORMS = {
    "index": ["i", "i", "j", "j", "0", "3", "(j + 1) % 4", "n % 4", "Ref.get(cell) & 3"],
    "row": ["grid[i]", "grid[i]", "grid[0]", "grid[<index>]", "line", "Ref.get(chosen)"],
    "int": ["grid[i][j]", "<row>[<index>]", "<row>[<index>]", "<int> + <int>", "Vec.length(<row>)", "Ref.get(cell)",
            "(if <test> then <int> else <int>)", "min(<int>, <int>)", "(if n > 7 then 6 / j else j)",
            "{ <write> <int> }"],
    "test": ["j % 2 == 0", "<int> > 5", "<int> < <int>"],
    "item": ["total += <int>;", "total += <int>;", "<write>", "<write>", "if <test> then { <item> };",
             "if <test> then continue;", "if j > 1 && <test> then break;"],
    "body": ["<item> <item>", "<item> <item> <item>"],
    "loop": [
        "for j in 0..4 { <body> }", "for j in 1..=n % 4 { <body> }", "for j in 0..i { <body> }",
        "for j in 0..Vec.length(line) { total += line[j]; <body> total += line[j]; }",
        "for j in n - 2..Vec.length(line) { total += line[j]; }",
        "for x in line { let j = x & 3; <body> }",
        "{ fn $f(j: Int): Unit = if j < Vec.length(line) then { <write> total += line[j]; $f(j + 1) }; $f(0) };",
        "{ fn $f(j: Int): Unit = if j >= Vec.length(line) then () else { total += line[j] + <int>; $f(j + 1) };"
        " $f(1) };",
    ],
}


def program(seed: int) -> str:
    grammar = Grammar(seed, dict(FORMS))
    functions = []
    for number in range(4):
        grammar.forms["write"] = [form for forms in grammar.random.sample(WRITES, 2) for form in forms] + WRITES[0]
        functions.append(f"fn scene{number}(n: Int, grid: Vec(Vec(Int)), line: Vec(Int)): Unit = {{\n"
                         "  let cell = Ref.new(1); let chosen = Ref.new(grid[1]); var total = 0;\n"
                         f"  for i in 0..3 {{ {BEFORE} {grammar.choose('loop', 5)} }}\n"
                         "  println(show((grid, line, cell, chosen, total)))\n};\n")
    calls = "".join(f"  {{ let (a, b) = (Vec.of(range(0, 4)), Vec.of(range(3, 8)));"
                    f" hide(1, scene{number})({grammar.random.randint(1, 8)}, Vec.of([a, b, a, Vec.of(range(5, 9))]),"
                    f" {grammar.random.choice('ab')}) }};\n" for number in range(4))
    return PREAMBLE + "".join(functions) + f"pub fn main(): Unit = {{\n{calls}}};\n"
