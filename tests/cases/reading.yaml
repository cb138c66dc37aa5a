# Sentences of the manual taken together, and the advice that meets habits from other languages.
- {name: growth-beside-a-type-error, error: E_TYPE, mentions: ['E_POLYREC'], source: 'fn a(): Int = true; fn d(x: a): Int = a() + d([x]); fn main(): Int = 0;'}
- {name: growth-beside-a-missing-arm, error: E_NON_EXHAUSTIVE, mentions: ['E_POLYREC'], source: 'fn c(x: Int): Int = match x { 1 => 1 }; type N(a) = N(N(List(a))); fn main(): Int = 0;'}
- {name: growth-beside-a-constant-cycle, error: E_CYCLE, mentions: ['E_POLYREC'], source: 'let c: Int = c; fn d(x: a): Int = d([x]); fn main(): Int = 0;'}
- {name: a-constant-cycle-beside-an-unsettled-one, error: E_AMBIGUOUS, mentions: ['E_CYCLE'], source: 'let e = []; let c: Int = f(); fn f(): Int = c; fn main(): Int = 0;'}
- {name: growth-beside-a-refused-method-and-node, error: E_TYPE, mentions: ['E_UNBOUND', 'E_POLYREC'], source: 'type T = T; impl Eq for T { fn equal(x: T, y: T): Bool = 1; } node n -> x: Int = z; graph g = n; fn d(x: a): Int = if T == T then g() else d([x]); fn main(): Int = 0;'}
- {name: evidence-that-contains-itself, error: B017, mentions: ['no type can contain itself'], source: 'fn main(): Unit = { let f = fn(x) => min(x, [x]); };'}
- {name: a-label-that-the-kind-has, error: E_DUPLICATE, mentions: ['labelled `x`'], source: 'kind k(l) = <- l: Int; <- x: Int; node n = k(x); fn main(): Int = 0;'}
- {name: a-members-label-that-the-kind-has, error: E_DUPLICATE, mentions: ['labelled `w_1`'], source: 'kind k(l) = -> l: Int = 1; -> w_1: Int = 2; let w = make(2, k); fn main(): Int = 0;'}
- {name: a-recursive-let, error: E_UNBOUND, mentions: ['does not see itself'], source: 'fn main(): Unit = { let f = fn(n) => f(n - 1); };'}
- {name: a-foreign-type, error: E_UNBOUND, mentions: ['did you mean `Text`?', 'in lower case'], source: 'fn f(x: String, y: T): Int = 1; fn main(): Int = 0;'}
- {name: a-foreign-module, error: E_UNBOUND, mentions: ['did you mean `Text`?', 'did you mean `show`?'], source: 'fn main(): Unit = { String.length("a"); Int.toString(1); };'}
- {name: a-foreign-constructor, error: E_UNBOUND, mentions: ['did you mean `Err`?', 'did you mean `true`?'], source: 'fn main(): Unit = { Error(True); };'}
- {name: a-name-without-its-module, error: E_UNBOUND, mentions: ['`Char.toUpper`, `Text.toUpper`'], source: 'fn main(): Unit = { toUpper("a"); };'}
- {name: a-method-call, error: E_UNBOUND, mentions: ['no methods'], source: 'fn main(): Unit = { [1].map(abs); };'}
- {name: a-type-in-lower-case, error: E_TYPE, mentions: ['is a type variable', 'did you mean `Int`?'], source: 'fn f(x: int): int = x + 1; fn main(): Int = 0;'}
- {name: arithmetic-on-an-option, error: E_TYPE, mentions: ['`withDefault`'], source: 'fn main(): Unit = { Int.parse("1") + 1; };'}
- {name: an-unread-ref, error: E_TYPE, mentions: ['`Ref.get(r)`'], source: 'fn main(): Unit = { abs(Ref.new(1)); };'}
- {name: a-text-for-a-list, error: E_TYPE, mentions: ['`Text.length`', '`Vec.of(Text.chars(t))`'], source: 'fn main(): Unit = { length("a"); "a"[0]; };'}
- {name: the-subject-first, error: E_TYPE, mentions: ['the collection last'], source: 'fn main(): Unit = { map([1], abs); };'}
- {name: a-constant-as-a-pattern, error: E_REDUNDANT, mentions: ['binds any value'], source: 'let k = 1; fn main(): Unit = { match 2 { k => 1, _ => 2 }; };'}
- {name: a-counting-for-loop, error: E_SYNTAX, mentions: ['for i in 0..n'], source: 'fn main(): Unit = { for (i = 0; i < 3; i++) { } };'}
- {name: a-break-with-a-label, error: E_SYNTAX, mentions: ['takes no label'], source: 'fn main(): Unit = { while true { break outer; } };'}
- {name: a-cons-pattern, error: E_SYNTAX, mentions: ['`[x, ..xs]`'], source: 'fn main(): Unit = { match [1] { h :: t => 1 }; };'}
- {name: a-guard-with-when, error: E_SYNTAX, mentions: ['starts with `if`'], source: 'fn main(): Unit = { match 1 { n when n > 0 => 1 }; };'}
- {name: a-curried-constructor, error: E_SYNTAX, mentions: ['`Some(x)`'], source: 'fn main(): Unit = { Some 1; };'}
- {name: a-macro, error: E_SYNTAX, mentions: ['no macros'], source: 'fn main(): Unit = { println!("a"); };'}
- {name: an-operator-as-a-value, error: E_SYNTAX, mentions: ['`fn(a, b) => a + b`'], source: 'fn main(): Unit = { fold((+), 0, [1]); };'}
- {name: a-quoted-variable, error: E_SYNTAX, mentions: ['no quote'], source: 'fn f(x: ''a): Int = 1; fn main(): Int = 0;'}
- {name: a-fn-type, error: E_SYNTAX, mentions: ['`Int -> Int`'], source: 'fn f(g: fn(Int) -> Int): Int = 1; fn main(): Int = 0;'}
- {name: a-struct, error: E_SYNTAX, mentions: ['`type P = P(x: Int);`'], source: 'struct P { x: Int } fn main(): Int = 0;'}
- name: inner-generics-with-bounds-and-captures
  source: |
    trait D { fn d(): Self; fn name(x: Self): Text; }
    impl D for Int { fn d(): Int = 7; fn name(x: Int): Text = "i"; }
    impl D for List(z) where D(z) {
      fn d(): Self = [d()];
      fn name(p: Self): Text = { fn g(y: q): Text where D(q) = name(y) ++ name((d() : z)); g(1) ++ "," };
    }
    fn nest(x: a): Text where Show(a) = {
      let g = fn(y) => { let h = fn(z) => (show(x), y, z); (h(1), h(y)) };
      show(g(true)) ++ show(snd(g('c')))
    };
    fn less(x: a, y: a): Bool where Ord(a) = x < y;
    kind k(l) = <- l: Int; -> x: Int = l + 1;
    node n = k(x);
    graph next = n;
    fn main(): Text = {
      let (nan, r) = (0.0 / 0.0, Ref.new(1));
      let waiting = fn(x, y) => x < y;
      let kept = match (Ref.get(r), r) { (1, _) if { Ref.set(2, r); false } => 0, (1, s) => Ref.get(s), _ => 9 };
      "${name([[1]])} ${nest(1)} ${(waiting(nan, 1.0), less(nan, 1.0))} ${kept} ${next(1)}"
    };
  out: "iii,, ((\"1\", true, 1), (\"1\", true, true))(\"1\", 'c', 'c') (false, true) 2 2\n"
- {name: while-let, error: E_SYNTAX, mentions: ["no `while let`"], source: 'fn main(): Unit = { while let Some(x) = None { } };'}
- {name: if-let, error: E_SYNTAX, mentions: ["no `if let`"], source: 'fn main(): Unit = { if let Some(x) = None then (); };'}
- {name: a-for-without-a-head, error: E_SYNTAX, mentions: ["while true"], source: 'fn main(): Unit = { for { break; } };'}
