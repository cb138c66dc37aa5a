# Nested alternatives, ranges and `as` in patterns.
- name: patterns
  source: |
    fn kind(c: Option(Char)): Text = match c { Some('0'..='9') => "digit", Some('a' | 'e') => "vowel", Some(_) as whole => show(whole), None => "none" };
    fn main(): Text = [Some('7'), Some('e'), Some('x'), None] |> map(kind) |> Text.join(" ");
  out: "digit vowel Some('x') none\n"
- name: a-range-that-is-already-covered
  source: |
    fn f(n: Int): Int = match n {
      0..=4 => 1, 5..=9 => 2,
      3..=7 => 3,
      _ => 4 };
    fn main(): Int = f(1);
  error: E_REDUNDANT
  line: 3
- name: alternatives-at-any-depth
  source: |
    type E = Num(Int) | Neg(E) | Add(E, E);
    fn f(e: E): Text = match e {
      Add(Num(0 | 1 as unit), x) | Add(x, Num(0 | 1 as unit)) if unit == 1 => "one ${x}",
      Neg(Num(n) | Neg(Num(n) | Neg(Num(n)))) => "number ${n}",
      Add(Neg(_) | Add(_, _), Num(-9..=9)) as whole => "small ${whole}",
      Num(2 | 4..=6) => "few",
      _ => "other",
    };
    fn either((Ok(x) | Err(x)): Result(a, a)): a = x;
    fn first(p: (Option(Int), Int)): Int = match p { ((Some(n), _) | (_, n)) as _all => n };
    fn main(): Unit = {
      for e in [Add(Num(1), Num(7)), Add(Num(0), Num(1)), Add(Num(7), Num(1)), Neg(Neg(Neg(Num(3)))), Neg(Add(Num(1), Num(1))), Add(Neg(Num(1)), Num(-9)), Add(Neg(Num(1)), Num(10)), Num(3), Num(6)] { println(f(e)); }
      let [] | [_, .._] as xs = [either(Ok(1)), either(Err(2)), first((Some(3), 4)), first((None, 4))];
      println(show(xs))
    };
  out: "one Num(7)\nother\none Num(7)\nnumber 3\nother\nsmall Add(Neg(Num(1)), Num(-9))\nother\nother\nfew\n[1, 2, 3, 4]\n"
- name: ranges-can-cover-a-type
  source: |
    fn sign(n: Int): Int = match n { -9223372036854775808..=-1 => -1, 0 => 0, 1..=9223372036854775807 => 1 };
    fn plane(c: Char): Int = match c { '\0'..='\u{D7FF}' => 0, '\u{E000}'..='\u{10FFFF}' => 1 };
    fn both(p: (Int, Bool)): Int = match p { (0..=5, true) => 1, (3..=9, false) => 2, (5, _) | (6, _) => 3, _ => 4 };
    fn main(): List(Int) = map(sign, [Int.least, 0, Int.greatest]) ++ map(plane, ['a', '😀']) ++ map(both, [(5, true), (5, false), (6, true), (2, false)]);
  out: "[-1, 0, 1, 0, 1, 1, 2, 3, 4]\n"
- {name: the-gap-between-ranges-is-shown, error: E_NON_EXHAUSTIVE, mentions: ["`Some(-3)`"], source: 'fn main(): Int = match Some(1) { None | Some(-9223372036854775808..=-4 | -2..=9223372036854775807) => 1 };'}
- {name: the-gap-between-chars-is-shown, error: E_NON_EXHAUSTIVE, mentions: ["'{'"], source: "fn main(): Int = match 'a' { '\\0'..='z' => 1 };"}
- {name: a-missing-combination, error: E_NON_EXHAUSTIVE, mentions: ["(None, false)"], source: 'fn main(): Int = match (Some(1), true) { (Some(_), true | false) | (None | Some(1), true) => 1 };'}
- {name: literals-cover-a-range, error: E_REDUNDANT, source: 'fn main(): Int = match 1 { 1 | 2 | 3 => 1, 1..=3 => 2, _ => 3 };'}
- {name: a-range-covers-a-literal, error: E_REDUNDANT, source: "fn main(): Int = match 'c' { 'a'..='z' => 1, 'q' => 2, _ => 3 };"}
- {name: nothing-is-left-after-ranges, error: E_REDUNDANT, source: 'fn main(): Int = match 1 { -9223372036854775808..=0 => 1, 1..=9223372036854775807 => 2, _ => 3 };'}
- {name: nested-alternatives-cover, error: E_REDUNDANT, source: 'fn main(): Int = match Some(true) { Some(true | false) => 1, Some(_) => 2, None => 3 };'}
- {name: nested-alternatives-bind-alike, error: E_UNBOUND, mentions: ["does not bind `n`"], source: 'fn main(): Int = match [Some(1)] { [Some(n) | None] => n, _ => 0 };'}
- {name: nested-alternatives-bind-nothing-new, error: E_UNBOUND, mentions: ["first alternative"], source: 'fn main(): Int = match (1, Some(1)) { (n, None | Some(n)) => n };'}
- {name: nested-alternatives-bind-one-type, error: E_TYPE, source: 'fn f(r: List(Result(Int, Text))): Int = match r { [Ok(x) | Err(x)] => 1, _ => 0 }; fn main(): Unit = ();'}
- {name: as-binds-a-new-name, error: E_DUPLICATE, source: 'fn main(): Int = match Some(1) { Some(n) as n => 1, _ => 0 };'}
- {name: as-comes-last, error: E_SYNTAX, mentions: ["comes last"], source: 'fn main(): Int = match 1 { 1 as n | 2 as n => n, _ => 0 };'}
- {name: an-empty-range, error: E_SYNTAX, mentions: ["empty"], source: 'fn main(): Int = match 1 { 5..=-5 => 1, _ => 0 };'}
- {name: a-range-includes-its-end, error: E_SYNTAX, mentions: ["0..=9"], source: 'fn main(): Int = match 1 { 0..5 => 1, _ => 0 };'}
- {name: a-range-of-two-types, error: E_SYNTAX, source: "fn main(): Int = match 1 { 0..='z' => 1, _ => 0 };"}
- {name: a-range-of-another-type, error: E_TYPE, source: "fn main(): Int = match 1 { 'a'..='z' => 1, _ => 0 };"}
- name: too-many-combinations
  source: |
    fn main(): Int = match [1] { [1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2, 1|2] => 1, _ => 0 };
  error: E_LIMIT
