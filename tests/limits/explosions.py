"""Programs that are past a limit. Each function gives a source and the words by which the message must name the cause."""
MILLION = 1_000_000
MAIN = "fn main(): Int = 0;\n"


def lines(template, count):
    return "".join(template.format(i=i, next=i + 1) + "\n" for i in range(count))


def residues():
    return ("type A(a) = A(a); type B(a) = B(a);\n" + lines("fn f{i}(x: a): Int = f{next}(A(x)) + f{next}(B(x));", 40)
            + "fn f40(x: a): Int = 0; fn main(): Int = f0(1);", r"1,000,000 residues; `f\d+` has")


def residues_of_inner_functions():
    inner = "".join(f"fn f{i}(x: a): Int = f{i + 1}([x]) + f{i + 1}(Some(x));\n" for i in reversed(range(40)))
    return f"fn main(): Int = {{ fn f40(x: a): Int = 0;\n{inner} f0(1) }};", r"1,000,000 residues; `main\.f\d+` has"


def residues_of_large_bodies():
    return (lines("fn f{i}(x: a): Int = f{next}([x]) + f{next}(Some(x));", 17)
            + f"fn f17(x: a): Int = length([{', '.join(['x'] * 20_000)}]); fn main(): Int = f0(1);", r"`f17` has")


def residues_with_many_types():
    return (lines("fn f{i}(x: a): Int = f{next}([x]) + f{next}(Some(x)) + length(" + "[" * 30 + "(x, {i})" + "]" * 30 + ");", 40)
            + "fn f40(x: a): Int = 0; fn main(): Int = f0(1);", r"`f\d+` has")


def methods_that_many_need():
    return ("trait T {" + lines("fn m{i}(x: Self): Int;", 3000) + "}\n"
            + "fn f0(x: a): Int where T(a) = sum([" + lines("m{i}(x),", 3000) + "0]);\n"
            + lines("fn f{next}(x: a): Int where T(a) = f{i}(x);", 4000) + MAIN, "10 million methods")


def many_lambdas_that_pass_a_large_type(result):
    return ("fn f(x0: a): Int = {" + lines("let x{next} = [x{i}];", 900)
            + lines("let _ = fn(k: Int) => {i} + length(x900);", 40_000) + result + " };\n")


def many_lambdas_that_pass_a_wide_type():
    parts = ", ".join(f"(x, C{i}, C{j})" for i in range(200) for j in range(150))
    return (lines("type T{i} = C{i};", 200) + f"fn f(x: a): Int = {{ let w = [({parts})];"
            + lines("let _ = fn(k: Int) => {i} + length(w);", 5000) + "0 };\nfn main(): Int = f(1);\n")


def types_that_many_lambdas_pass():
    return many_lambdas_that_pass_a_large_type("f([x0])") + MAIN, "30 million types"


def layouts():
    return (lines("type T{i}(a) = End{i} | Two{i}(T{next}(List(a)), T{next}(Option(a)));", 40)
            + "type T40(a) = Leaf(a); fn main(): Int = match End0 { End0 => 1, Two0(_, _) => 2 } + f(End0);"
            + "fn f(t: T0(Int)): Int = 0;", r"types; `T\d+` has")


def layouts_that_are_shown():
    return (lines("type T{i}(a) = End{i} | Two{i}(T{next}(List(a)), T{next}(Option(a)));", 40)
            + "type T40(a) = Leaf(a); fn main(): T0(Int) = End0;", r"T\d+")


def types_that_square_at_each_let():
    return ("fn main(): Int = { let f0 = fn(x) => (x, x);\n" + lines("let f{next} = fn(x) => f{i}(f{i}(x));", 40) + "0 };",
            r"a type in `main` passes the nesting limit")


def types_that_double_at_each_let():
    return ("fn main(): Int = { let f0 = fn(x) => x;\n" + lines("let f{next} = fn(x) => (f{i}([x]), f{i}(Some(x)));", 40)
            + "0 };", r"a type in `main` passes the limit")


def variables_that_double_at_each_let():
    return ("fn main(): Int = { let f0 = fn(x) => x;\n" + lines("let f{next} = fn(x) => (f{i}, f{i});", 40) + "0 };",
            r"a type in `main` passes the limit")


def types_that_deepen_at_each_let():
    return "fn main(): Int = { let x0 = 1;\n" + lines("let x{next} = (x{i}, x{i});", 5000) + "0 };", r"`main` passes the nesting limit"


def aliases_that_square():
    return "alias A0(a) = (a, a);\n" + lines("alias A{next}(a) = A{i}(A{i}(a));", 40) + MAIN, "nesting limit"


def aliases_that_double():
    return "alias A0(a) = a;\n" + lines("alias A{next}(a) = (A{i}(List(a)), A{i}(Option(a)));", 40) + MAIN, "passes the limit"


def pigeons():
    """Eleven pigeons cannot each have one of ten holes, but no short argument shows it."""
    holes, count = 10, 110

    def arm(values):
        return f"({', '.join(values.get(i, '_') for i in range(count))}) => 0,\n"
    arms = [arm({pigeon * holes + hole: "false" for hole in range(holes)}) for pigeon in range(holes + 1)]
    arms += [arm({first * holes + hole: "true", second * holes + hole: "true"})
             for hole in range(holes) for first in range(holes + 1) for second in range(first)]
    return f"fn f(t: ({', '.join(['Bool'] * count)})): Int = match t {{ {''.join(arms)} }};\n{MAIN}", "exhaustive"


def graph_nodes():
    return f"kind k(l) = -> l: Int = 1; let crowd = make({MILLION + 1}, k);\n{MAIN}", "1,000,000 graph nodes"


def graph_nodes_beyond_counting():
    return f"kind k(l) = -> l: Int = 1; let crowd = make(1 << 62, k);\n{MAIN}", "1,000,000 graph nodes"


def graph_nodes_in_many_families():
    return "kind k(l) = -> l: Int = 1;\n" + lines("let w{i} = make(1000, k);", 2000) + MAIN, "1,000,000 graph nodes"


def forms():
    return (lines("form f{i}() = {{ let a = f{next}(); let b = f{next}(); a <> b }};", 40)
            + f"form f40() = {{ node n -> x: Int = 1; n }}; let crowd = f0();\n{MAIN}", "`crowd`")


def forms_with_large_bodies():
    return (lines("form f{i}() = {{ let a = f{next}(); let b = f{next}(); a <> b }};", 40)
            + f"form f40() = {{ node n -> x: Int = {' + '.join(['1'] * 20_000)}; n }}; let crowd = f0();\n{MAIN}", "`crowd`")


def a_huge_file():
    return MAIN + " " * (256 << 20), "256 MB"


QUICK = [types_that_square_at_each_let, types_that_deepen_at_each_let, aliases_that_square, graph_nodes,
         graph_nodes_beyond_counting]
SLOW = [residues, residues_of_inner_functions, residues_of_large_bodies, residues_with_many_types, layouts,
        methods_that_many_need, types_that_many_lambdas_pass,
        layouts_that_are_shown, types_that_double_at_each_let, variables_that_double_at_each_let, aliases_that_double,
        pigeons, graph_nodes_in_many_families, forms, forms_with_large_bodies, a_huge_file]
