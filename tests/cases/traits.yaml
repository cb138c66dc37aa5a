# Traits, impls, bounds, structural impls and the entry.

# Traits and impls
- {name: a-method-without-self, error: E_TRAIT, source: 'trait T { fn f(x: Int): Int; } fn main(): Int = 0;'}
- {name: a-method-with-a-variable, error: E_TRAIT, source: 'trait T { fn f(x: Self, y: a): Int; } fn main(): Int = 0;'}
- {name: a-method-is-a-top-level-name, error: E_DUPLICATE, source: 'trait T { fn f(x: Self): Int; } fn f(): Int = 1; fn main(): Int = 0;'}
- {name: self-outside-a-trait, error: E_UNBOUND, source: 'fn f(x: Self): Int = 0; fn main(): Int = 0;'}
- {name: self-in-an-impl, out: "2\n", source: 'trait Size { fn size(x: Self): Int; } impl Size for List(a) { fn size(x: Self): Int = length(x); } fn main(): Int = size([1, 2]);'}
- {name: an-impl-at-a-ground-argument, error: E_TRAIT, source: 'trait T {} impl T for List(Int) {} fn main(): Int = 0;'}
- {name: an-impl-for-a-variable, error: E_TRAIT, source: 'trait T {} impl T for a {} fn main(): Int = 0;'}
- {name: an-impl-for-a-function, error: E_TRAIT, source: 'trait T {} impl T for a -> b {} fn main(): Int = 0;'}
- {name: an-impl-through-an-alias, out: "1\n", source: 'trait T { fn n(x: Self): Int; } alias Two(a, b) = (a, b); impl T for Two(x, y) { fn n(p: (x, y)): Int = 1; } fn main(): Int = n((1, 2));'}
- {name: an-impl-through-an-alias-that-swaps, out: "1\n", source: 'trait T { fn n(x: Self): Int; } alias Flip(a, b) = (b, a); impl T for Flip(x, y) where T(y) { fn n(p: (y, x)): Int = n(fst(p)); } impl T for Int { fn n(i: Int): Int = i; } fn main(): Int = n((1, true));'}
- {name: an-orphan-for-a-tuple, error: E_TRAIT, source: 'impl Show for (a, b) { fn showTo(o: Buffer, x: (a, b)): Unit = (); } fn main(): Int = 0;'}
- {name: an-impl-of-an-unknown-trait, error: E_UNBOUND, mentions: ['`Show`'], source: 'type T = T; impl Shwo for T {} fn main(): Int = 0;'}
- {name: a-missing-method, error: E_TRAIT, mentions: ['`g`'], source: 'trait T { fn f(x: Self): Int; fn g(x: Self): Int; } impl T for Int { fn f(x: Int): Int = 1; } fn main(): Int = 0;'}
- {name: an-extra-method, error: E_TRAIT, source: 'trait T {} impl T for Int { fn f(x: Int): Int = 1; } fn main(): Int = 0;'}
- {name: a-method-twice, error: E_DUPLICATE, source: 'trait T { fn f(x: Self): Int; } impl T for Int { fn f(x: Int): Int = 1; fn f(x: Int): Int = 2; } fn main(): Int = 0;'}
- {name: a-method-of-another-type, error: E_TRAIT, mentions: ['Int -> Bool', 'Int -> Int'], source: 'trait T { fn f(x: Self): Int; } impl T for Int { fn f(x: Int): Bool = true; } fn main(): Int = 0;'}
- {name: a-method-of-another-arity, error: E_TRAIT, source: 'trait T { fn f(x: Self, y: Int): Int; } impl T for Int { fn f(x: Int): Int -> Int = abs; } fn main(): Int = 0;'}
- {name: a-method-more-general-than-its-trait, error: E_TRAIT, source: 'trait T { fn f(x: Self): Int; } impl T for Int { fn f(x: a): Int = 1; } fn main(): Int = 0;'}
- {name: a-method-with-a-bound, error: E_TRAIT, source: 'trait T { fn f(x: Self): Int; } impl T for List(a) { fn f(x: List(a)): Int where Eq(a) = 1; } fn main(): Int = 0;'}
- {name: methods-in-any-order, out: "(1, 2)\n", source: 'trait T { fn f(x: Self): Int; fn g(x: Self): Int; } impl T for Int { fn g(x: Int): Int = 2; fn f(x: Int): Int = 1; } fn main(): (Int, Int) = (f(0), g(0));'}
- {name: a-method-as-a-value, out: "[-1, 1]\n", source: 'fn main(): List(Int) = map(compare(1), [2, 0]);'}
- {name: an-own-trait-shadows-the-preludes, out: "(7, \"1\")\n", source: 'trait Show { fn show(x: Self): Int; } impl Show for Int { fn show(x: Int): Int = 7; } fn main(): (Int, Text) = (show(1), "${1}");'}

# Bounds
- {name: a-missing-impl, error: E_TRAIT, mentions: ['impl T for Bool'], source: 'trait T { fn f(x: Self): Int; } fn main(): Int = f(true);'}
- {name: an-own-trait-is-not-structural, error: E_TRAIT, source: 'trait T { fn f(x: Self): Int; } impl T for Int { fn f(x: Int): Int = x; } fn main(): Int = f((1, 2));'}
- {name: a-missing-premise, error: E_TRAIT, mentions: ['`Bool`'], source: 'trait T { fn f(x: Self): Int; } impl T for List(a) where T(a) { fn f(x: List(a)): Int = 0; } fn main(): Int = f([true]);'}
- {name: a-missing-bound, error: E_TRAIT, mentions: ['where Show(a)'], source: 'fn f(x: a): Text = show([x]); fn main(): Int = 0;'}
- {name: a-bound-on-an-unknown-variable, error: E_UNBOUND, source: 'fn f(x: a): Int where Eq(b) = 0; fn main(): Int = 0;'}
- {name: a-bound-given-twice, out: "true\n", source: 'fn f(x: a): Bool where Eq(a), Ord(a), Eq(a) = x <= x; fn main(): Bool = f(1);'}
- {name: ord-grants-eq, out: "true\n", source: 'fn f(x: a): Bool where Ord(a) = x == x; fn main(): Bool = f("s");'}
- {name: eq-grants-no-ord, error: E_TRAIT, source: 'fn f(x: a): Bool where Eq(a) = x < x; fn main(): Int = 0;'}
- {name: ord-needs-eq-beside-it, error: E_TRAIT, source: 'type T = T; impl Ord for T { fn compare(x: T, y: T): Int = 0; } fn main(): Int = 0;'}
- {name: ord-demands-eq, error: E_TRAIT, source: 'trait K {} type T(a) = T(a); impl Eq for T(a) where K(a) { fn equal(x: T(a), y: T(a)): Bool = true; } impl Ord for T(a) { fn compare(x: T(a), y: T(a)): Int = 0; } fn main(): Int = length(sort([T(1)]));'}
- {name: an-inner-function-has-the-enclosing-bounds, out: "1'c'\n", source: 'fn f(x: a): Text where Show(a) = { fn g(y: b): Text where Show(b) = show(x) ++ show(y); g(''c'') }; fn main(): Text = f(1);'}
- {name: an-inner-bound-on-an-enclosing-variable, error: E_TRAIT, source: 'fn f(x: a): Text = { fn g(y: a): Text where Show(a) = show(y); g(x) }; fn main(): Int = 0;'}
- {name: a-result-chooses-the-impl, out: "(0, \"\")\n", source: 'trait Zero { fn zero(): Self; } impl Zero for Int { fn zero(): Int = 0; } impl Zero for Text { fn zero(): Text = ""; } fn main(): (Int, Text) = (zero(), zero());'}
- {name: nothing-chooses-the-impl, error: E_AMBIGUOUS, source: 'trait Zero { fn zero(): Self; } impl Zero for Unit { fn zero(): Unit = (); } fn main(): Unit = { zero(); };'}
- {name: a-hole-deep-under-a-bound, error: E_AMBIGUOUS, mentions: ['Result(Int, _)'], source: 'fn main(): Text = show(Ok(1));'}
- {name: a-hole-that-no-premise-needs, out: "0\n", source: 'trait Size { fn size(x: Self): Int; } impl Size for List(a) { fn size(x: List(a)): Int = length(x); } fn main(): Int = size([]);'}

# Structural impls
- {name: a-function-deep-in-a-cycle, error: E_TRAIT, mentions: ['`C` holds `Int -> Int`'], source: 'type A = A(B) | E; type B = B(A, List(C)); type C = C(Int -> Int); fn main(): Text = show(E);'}
- {name: an-own-impl-covers-a-function, out: "W(f)\n", source: 'type F = F(Int -> Int); type W = W(F); impl Show for F { fn showTo(o: Buffer, x: F): Unit = Buffer.add("f", o); } fn main(): W = W(F(abs));'}
- {name: a-buffer-has-no-eq, error: E_TRAIT, source: 'fn main(): Bool = Buffer.new() == Buffer.new();'}
- {name: an-extern-type-has-no-show, error: E_TRAIT, source: 'extern type File = "*os.File"; fn f(x: Option(File)): Text = show(x); fn main(): Int = 0;'}
- {name: a-splice-of-a-function, error: E_TRAIT, source: 'fn main(): Text = "${abs}";'}
- name: a-field-demands-another-trait
  source: |
    trait Tag { fn tag(x: Self): Text; }
    impl Tag for Int { fn tag(x: Int): Text = "int"; }
    type Tagged(a) = Tagged(a);
    impl Show for Tagged(a) where Tag(a) {
      fn showTo(out: Buffer, x: Tagged(a)): Unit = match x { Tagged(v) => Buffer.add(tag(v), out) };
    }
    type A(a) = A(B(a)) | End;
    type B(b) = B(A(b), Tagged(b));
    fn main(): A(Int) = A(B(End, Tagged(1)));
  out: "A(B(End, int))\n"
- name: a-demand-of-a-field-goes-round-a-cycle
  source: |
    trait Tag {}
    type Tagged(a) = Tagged(a);
    impl Show for Tagged(a) where Tag(a) { fn showTo(out: Buffer, x: Tagged(a)): Unit = (); }
    type A(a, b) = A(A(b, a)) | T(Tagged(a)) | End;
    impl Tag for Int {}
    fn main(): Text = show((End : A(Int, Bool)));
  error: E_TRAIT
  mentions: ['`Tag` for `Bool`']
- {name: own-eq-beside-structural-ord, out: "(true, true)\n", source: 'type T = A | B; impl Eq for T { fn equal(x: T, y: T): Bool = true; } fn main(): (Bool, Bool) = (A == B, A < B);'}
- {name: wide-tuples-compare, out: "(true, true)\n", source: 'fn main(): (Bool, Bool) = ((1, ''a'', "s", (), false) < (1, ''a'', "s", (), true), [(1, 2.0)] != []);'}

# The entry
- {name: main-with-a-parameter, error: E_ENTRY, source: 'fn main(n: Int): Int = n;'}
- {name: main-with-a-type-variable, error: E_ENTRY, source: 'fn main(): List(a) = [];'}
- {name: main-as-a-constant, error: E_ENTRY, source: 'let main = 1;'}
- {name: main-gives-a-buffer, error: E_ENTRY, source: 'fn main(): Buffer = Buffer.new();'}
- {name: main-prints-with-the-preludes-functions, out: "'c'\n", source: 'fn show(n: Int): Int = n; fn println(n: Int): Int = n; fn main(): Char = ''c'';'}

# The form of an extern
- {name: an-extern-without-a-path, error: E_EXTERN, source: 'extern fn f(): Int = "Getpid"; fn main(): Int = 0;'}
- {name: an-extern-that-go-does-not-export, error: E_EXTERN, source: 'extern fn f(): Int = "os.getpid"; fn main(): Int = 0;'}
- {name: an-extern-with-a-quote, error: E_EXTERN, source: 'extern fn f(): Int = "o\"s.Getpid"; fn main(): Int = 0;'}
- {name: an-extern-with-a-relative-path, error: E_EXTERN, source: 'extern fn f(): Int = "../x.F"; fn main(): Int = 0;'}
- {name: an-extern-of-cgo, error: E_EXTERN, source: 'extern fn f(): Int = "C.Rand"; fn main(): Int = 0;'}
- {name: a-primitive-outside-the-library, error: E_EXTERN, source: 'extern fn f(t: Text): Int = "%textSize"; fn main(): Int = 0;'}
- {name: an-extern-type-that-is-a-slice, error: E_EXTERN, source: 'extern type T = "[]os.File"; fn main(): Int = 0;'}
- {name: an-extern-without-a-parameter-type, error: E_TYPE, source: 'extern fn f(x): Int = "os.Exit"; fn main(): Int = 0;'}
