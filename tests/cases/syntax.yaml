# Literals, precedence, the corners of the grammar, and syntax errors.
- {name: int-forms, out: "[1000, 255, 5, -1, -9223372036854775808, 7]\n", source: 'fn main(): List(Int) = [1_000, 0xfF, 0b101, 0xffffffffffffffff, -9223372036854775808, 007];'}
- {name: float-forms, out: "[1.5, 1000000000.0, 0.0025, 1000.5, 100.0]\n", source: 'fn main(): List(Float) = [1.5, 1e9, 2.5e-3, 1_000.5, 1E+2];'}
- name: char-forms
  source: |
    fn main(): List(Int) = map(Char.code, ['é', '\u{1F600}', '\'', '"', '\0', '\$']);
  out: "[233, 128512, 39, 34, 0, 36]\n"
- {name: splices-nest, out: "<[2 }]> $ ${x} // no comment\n", source: 'fn main(): Text = "<${"[${{ let a = 1; a + 1 }} ${''}''}]"}> $ \${x} // no comment";'}
- {name: precedence, out: "(7, 16, 7, true, 5, 2)\n", source: 'fn main(): (Int, Int, Int, Bool, Int, Int) = (1 + 2 * 3, 1 << 3 + 1, 1 | 2 ^ 4 & 12, 1 | 2 == 3 && !false || false, 10 - 3 - 2, 1 - 3 |> abs);'}
- {name: signs, out: "[3, 1, -2, -6]\n", source: 'fn main(): List(Int) = [1 - -2, - -1, -abs(2), -2 * 3];'}
- {name: if-and-lambda-reach-right, out: "(11, 3)\n", source: 'fn main(): (Int, Int) = (1 + if true then 10 else 20 + 100, 1 |> fn(x) => x + 1 |> fn(y) => y + x);'}
- {name: else-takes-the-nearest-if, out: "b", source: 'fn main(): Unit = if true then if false then print("a") else print("b");'}
- {name: assignments-nest, out: "Vec.of([Vec.of([5])])\n", source: 'fn main(): Vec(Vec(Int)) = { let v = Vec.of([Vec.of([0])]); let u = Vec.of([()]); if true then u[0] = v[0][0] = 5; v };'}
- name: keywords-are-names-elsewhere
  source: |
    let rec = 1;
    let pub = 2;
    type T = T(for: Int, impl: Int);
    fn graph(node: Int, kind: Int, from: Int): Int = { let rec = node + kind; let form = T(for: rec, impl: from); form.for + form.impl };
    fn main(): Int = { let import = rec; let trait = pub; let alias = 3; let extern = graph; extern(import, trait, alias) };
  out: "6\n"
- name: every-list-may-end-in-a-comma
  source: |
    type P(a, b,) = | P(x: a, y: b,);
    fn f(p: P(a, Int,), (m, n,): (Int, Int,),): Text where Show(a), = match p { P(x: v, ..,) => "${v}${m}${n}", };
    fn main(): Text = match [1, ..[2,],] { [_, ..rest,] => f(P(x: rest, y: 0,), (3, 4,),), [] => "", };
  out: "[2]34\n"
- name: spellings-of-types
  source: |
    type Pair a b = Pair(a, b);
    fn one(p: Pair Int (List Int)): Pair(Int, List(Int)) = p;
    fn two(f: (Int, Int) -> Int): Int -> (Int -> Int) = f;
    fn three(f: ((Int, Int)) -> Int, ps: List((Int, Int))): Int -> (Int, List Int) = fn(n) => (n, map(f, ps));
    fn main(): (Int, List(Int)) = three(fst, [(1, 2)], two(max, 3, 4));
  out: "(4, [1])\n"
- {name: a-mark-crlf-and-no-last-newline, out: "a\n", source: "\uFEFF// first\r\nfn main(): Text =\r\n  \"a\"; // last"}
- {name: a-decimal-too-large, error: E_SYNTAX, source: 'let a = 9223372036854775809;'}
- {name: hex-too-large, error: E_SYNTAX, source: 'let a = 0x1_0000_0000_0000_0000;'}
- {name: a-float-too-large, error: E_SYNTAX, source: 'let a = 1e999;'}
- {name: a-number-with-a-tail, error: E_SYNTAX, source: 'let a = 0b12;'}
- {name: hex-without-digits, error: E_SYNTAX, source: 'let a = 0x;'}
- {name: a-float-without-a-fraction, error: E_SYNTAX, source: 'let a = 1.;'}
- {name: two-scalars-in-a-char, error: E_SYNTAX, mentions: [double quotes], source: "let a = 'ab';"}
- {name: an-empty-char, error: E_SYNTAX, source: "let a = '';"}
- {name: a-surrogate, error: E_SYNTAX, source: 'let a = "\u{D800}";'}
- {name: an-unknown-escape, error: E_SYNTAX, mentions: [":1:11:"], source: 'let a = "é\q";'}
- {name: a-text-over-two-lines, error: E_SYNTAX, line: 1, source: "let a = \"b\nc\";"}
- {name: a-splice-over-two-lines, error: E_SYNTAX, line: 1, source: "let a = \"${1\n}\";"}
- {name: a-splice-left-open, error: E_SYNTAX, mentions: [splice], source: 'let a = "${1";'}
- {name: an-empty-splice, error: E_SYNTAX, source: 'let a = "${}";'}
- {name: an-accent-in-a-name, error: E_SYNTAX, mentions: [U+00E9], source: 'let é = 1;'}
- {name: a-reserved-word-as-a-name, error: E_SYNTAX, mentions: [reserved], source: 'let type = 1;'}
- {name: a-missing-semicolon-is-where-it-belongs, error: E_SYNTAX, line: 1, source: "fn f(): Int = 1\n\nfn main(): Int = 2;"}
- {name: a-bracket-left-open, error: E_SYNTAX, mentions: ["1:18: note: this `(` is still open"], source: 'fn main(): Int = (1 + 2;'}
- {name: assigning-to-a-variable, error: E_SYNTAX, mentions: [var], source: 'fn f(x: Int): Unit = x = 1; fn main(): Unit = ();'}
- {name: labels-on-a-function, error: E_SYNTAX, source: 'fn main(): Int = abs(x: 1);'}
- {name: mixed-arguments, error: E_SYNTAX, source: 'type P = P(x: Int, y: Int); let p = P(x: 1, 2);'}
- {name: a-spread-with-positional-arguments, error: E_SYNTAX, source: 'type P = P(x: Int, y: Int); fn f(p: P): P = P(..p, 2);'}
- {name: mixed-fields, error: E_SYNTAX, source: 'type P = P(x: Int, Int);'}
- {name: dots-after-positional-patterns, error: E_SYNTAX, source: 'type P = P(x: Int, y: Int); fn f(P(a, ..): P): Int = a;'}
- {name: a-rest-in-the-middle, error: E_SYNTAX, source: 'let a = [1, ..[2], 3];'}
- {name: a-float-pattern, error: E_SYNTAX, mentions: [guard], source: 'fn f(x: Float): Int = match x { 1.0 => 1, _ => 0 };'}
- {name: a-match-without-arms, error: E_SYNTAX, source: 'fn f(x: Int): Int = match x { };'}
- {name: an-arrow-for-a-result, error: E_SYNTAX, mentions: [colon], source: 'fn main() -> Int { 1 }'}
- {name: let-rec-without-a-lambda, error: E_SYNTAX, source: 'let rec f: Int -> Int = abs;'}
- name: every-declaration-is-reported
  source: |
    fn a(): Int = 1 +;
    type T = ;
    fn b(t: T): Int = { let x = (a(); x };
    fn c(): Int = true;
    fn d(): Text = "${a()} \q"; fn e(): Int = 1 2;
  error: E_SYNTAX
  line: 1
  mentions: ["2:10: error[E_SYNTAX]", "3:33: error[E_SYNTAX]", "4:15: error[E_TYPE]", "5:24: error[E_SYNTAX]", "5:45: error[E_SYNTAX]"]
