# Names, shadowing, imports and privacy.

# One file
- {name: a-function-twice, error: E_DUPLICATE, source: 'fn f(): Int = 1; let f = 2; fn main(): Int = 0;'}
- {name: a-type-twice, error: E_DUPLICATE, source: 'type T = A; alias T = Int; fn main(): Int = 0;'}
- {name: a-trait-twice, error: E_DUPLICATE, source: 'trait T {} trait T {} fn main(): Int = 0;'}
- {name: a-near-local, error: E_UNBOUND, mentions: ['`total`'], source: 'fn main(): Int = { let total = 1; totla };'}
- {name: a-near-prelude-name, error: E_UNBOUND, mentions: ['`length`'], source: 'fn main(): Int = lenght([1]);'}
- {name: a-near-member, error: E_UNBOUND, mentions: ['`split`'], source: 'fn main(): List(Text) = Text.spilt(" ", "a");'}
- {name: a-near-module, error: E_UNBOUND, mentions: ['`Text`'], source: 'fn main(): Int = Txet.length("a");'}
- {name: a-near-constructor, error: E_UNBOUND, mentions: ['`Some`'], source: 'fn main(): Option(Int) = Soem(1);'}
- {name: an-own-function-shadows-the-preludes, out: "(7, [2])\n", source: 'fn map(n: Int): Int = n; fn main(): (Int, List(Int)) = (map(7), Prelude.map(abs, [-2]));'}
- {name: an-own-append-is-not-behind-the-operator, out: "[1, 2]\n", source: 'fn append(n: Int): Int = n; fn main(): List(Int) = [1] ++ [2];'}
- {name: the-preludes-helpers-are-private, error: E_UNBOUND, source: 'fn main(): Int = Prelude.lengthPlus(0, [1]);'}
- {name: a-hidden-module-is-still-reached, out: "1\n", source: 'type Set = S; fn main(): Int = Prelude.Set.size(Prelude.Set.of([1]));'}
- {name: a-hidden-module-is-explained, error: E_UNBOUND, mentions: [Prelude.Map], source: 'type Map = M; fn main(): Int = Map.size(Map.empty());'}
- {name: a-hidden-type-is-still-reached, out: "Set.of([1])\n", source: 'type Set = S; fn main(): Prelude.Set(Int) = Prelude.Set.of([1]);'}
- {name: a-module-and-a-type-of-one-name, out: "Some(1)\n", source: 'fn main(): Option(Int) = Option.map(abs, Option.Some(-1));'}
- {name: a-map-is-opaque, error: E_UNBOUND, source: 'fn f(m: Map(Int, Int)): Int = m.size; fn main(): Int = 0;'}
- {name: a-copy-of-option-hides-no-module, out: "Some(1)\n", source: 'type Option(t) = None | Some(t); fn main(): Option(Int) = Option.map(abs, find(fn(x) => true, [-1]));'}
- {name: a-copy-in-another-order-is-another-type, error: E_TYPE, mentions: [Prelude.Option], source: 'type Option(a) = Some(a) | None; fn main(): Option(Int) = find(fn(x) => true, [1]);'}
- {name: a-copy-with-swapped-variables-is-another-type, error: E_TYPE, source: 'type Result(e, a) = Ok(a) | Err(e); fn main(): Result(Int, Int) = Prelude.Ok(1);'}
- {name: a-shadowed-type-takes-its-constructors-along, error: E_UNBOUND, source: 'type Option = Nothing; fn main(): Int = { let x = Some(1); 0 };'}
- {name: a-shadowed-constructor-is-still-reached, out: "(Some(1), None)\n", source: 'type Option = None; fn main(): (Prelude.Option(Int), Option) = (Prelude.Option.Some(1), None);'}
- {name: list-patterns-are-the-preludes, out: "1\n", source: 'type List = Nil; fn main(): Int = match [1] { [x, .._] => x, [] => 0 };'}
- {name: b012-between-own-types, error: B012, mentions: [A.X, B.X], source: 'type A = X | Y; type B = X | Z; fn main(): A = X;'}
- {name: b012-in-a-pattern, error: B012, mentions: [Option.None], source: 'type M = None | Many; fn f(m: M): Int = match m { None => 0, Many => 1 }; fn main(): Int = 0;'}
- {name: an-unused-ambiguity-is-no-error, out: "Y\n", source: 'type A = X | Y; type B = X | Z; fn main(): A = Y;'}
- {name: a-constructor-through-an-alias, out: "X\n", source: 'type A = X | Y; alias B = A; fn main(): A = B.X;'}
- {name: a-constructor-of-another-type, error: E_UNBOUND, source: 'type A = X | Y; fn main(): A = A.None;'}

# Several files
- name: all-that-pub-exports
  files:
    geo.mc: |
      pub type Point = Point(x: Int, y: Int);
      pub type Shape = Dot | Line(Point);
      pub alias Path = List(Point);
      pub let origin = Point(0, 0);
      pub trait Area { fn area(s: Self): Int; }
      impl Area for Shape { fn area(s: Shape): Int = 0; }
  source: |
    import Geo from "geo.mc";
    type Square = Square(Int);
    impl Geo.Area for Square { fn area(s: Square): Int = match s { Square(n) => n * n }; }
    fn twice(s: a): Int where Geo.Area(a) = 2 * Geo.area(s);
    fn first(path: Geo.Path): Int = match path { [Geo.Point(x: n, ..), .._] => n, [] => -1 };
    fn main(): List(Int) =
      [twice(Square(3)), twice(Geo.Shape.Dot), first([Geo.Point(..Geo.origin, x: 4)]), Geo.origin.y];
  out: "[18, 0, 4, 0]\n"
- name: an-imported-constructor-needs-its-qualifier
  files: {geo.mc: "pub type Shape = Dot;\n"}
  source: 'import Geo from "geo.mc"; fn main(): Geo.Shape = Dot;'
  error: E_UNBOUND
  mentions: [Geo.Dot]
- name: a-private-type
  files: {lib.mc: "type T = A;\n"}
  source: 'import Lib from "lib.mc"; fn f(t: Lib.T): Int = 0; fn main(): Int = 0;'
  error: E_UNBOUND
  mentions: [private]
- name: a-private-constructor
  files: {lib.mc: "type T = A;\n"}
  source: 'import Lib from "lib.mc"; fn main(): Unit = { Lib.A; };'
  error: E_UNBOUND
- name: a-private-constructor-behind-a-public-alias
  files: {lib.mc: "type T = A; pub alias U = T;\n"}
  source: 'import Lib from "lib.mc"; fn main(): Lib.U = Lib.U.A;'
  error: E_UNBOUND
- name: a-private-field
  files: {lib.mc: "type T = T(n: Int); pub fn new(): T = T(1);\n"}
  source: 'import Lib from "lib.mc"; fn main(): Int = Lib.new().n;'
  error: E_UNBOUND
  mentions: [private]
- name: a-private-method
  files: {lib.mc: "trait T { fn f(x: Self): Int; } impl T for Int { fn f(x: Int): Int = x; }\n"}
  source: 'import Lib from "lib.mc"; fn main(): Int = Lib.f(1);'
  error: E_UNBOUND
- name: a-private-type-passes-through
  files: {lib.mc: "type T = T(n: Int); pub fn new(): T = T(1); pub fn get(t: T): Int = t.n;\n"}
  source: 'import Lib from "lib.mc"; fn main(): (Int, Bool) = (Lib.get(Lib.new()), Lib.new() == Lib.new());'
  out: "(1, true)\n"
- name: an-import-is-not-passed-on
  files: {a.mc: "import B from \"b.mc\";\n", b.mc: "pub fn f(): Int = 1;\n"}
  source: 'import A from "a.mc"; fn main(): Int = A.B.f();'
  error: E_UNBOUND
- name: an-import-hides-a-standard-module
  files: {Text.mc: "pub fn length(n: Int): Int = n;\n"}
  source: 'import Text from "Text.mc"; fn main(): (Int, Text) = (Text.length(7) + Prelude.Text.length("a"), "t");'
  out: "(8, \"t\")\n"
- name: one-file-under-two-names
  files: {lib.mc: "pub type T = A; pub let made = { println(\"once\"); A };\n"}
  source: 'import X from "lib.mc"; import Y from "./lib.mc"; fn main(): List(X.T) = [X.made, Y.made];'
  out: "once\n[A, A]\n"
- name: one-name-for-two-files
  files: {a.mc: "", b.mc: ""}
  source: 'import A from "a.mc"; import A from "b.mc"; fn main(): Int = 0;'
  error: E_DUPLICATE
- name: types-of-one-name-in-two-files
  files: {lib.mc: "pub type T = A;\n"}
  source: 'import Lib from "lib.mc"; type T = A; fn main(): T = Lib.A;'
  error: E_TYPE
  mentions: ['`T`', '`Lib.T`']
- name: residues-of-types-of-one-name
  files: {lib/geo.mc: "pub type T = A;\n"}
  source: 'import G from "lib/geo.mc"; type T = A; fn same(x: a): a = x; fn main(): (T, G.T) = (same(A), same(G.A));'
  out: "(A, A)\n"
  sets: {same: ['same[T]', 'same[lib/geo.T]']}
- name: b012-in-an-imported-file
  files: {lib.mc: "pub type A = X | Y; pub type B = X | Z;\n"}
  source: 'import Lib from "lib.mc"; fn main(): Lib.A = Lib.X;'
  error: B012
  mentions: [Lib.A.X, Lib.B.X]
- name: an-impl-in-a-third-file
  files: {lib.mc: "pub type T = A;\n"}
  source: 'import Lib from "lib.mc"; impl Eq for Lib.T { fn equal(x: Lib.T, y: Lib.T): Bool = true; } fn main(): Int = 0;'
  error: E_TRAIT
- name: imported-constants-come-first
  files: {lib.mc: "pub let n = { println(\"lib\"); 1 };\n"}
  source: 'let m = { println("main"); 2 }; import Lib from "lib.mc"; fn main(): Int = m + Lib.n;'
  out: "lib\nmain\n3\n"
- name: an-error-in-an-unused-import
  files: {lib.mc: "fn f(): Int = true;\n"}
  source: 'import Lib from "lib.mc"; fn main(): Int = 0;'
  error: E_TYPE
  mentions: ['lib.mc:1']
- name: a-file-that-imports-itself
  source: 'import Me from "main.mc"; fn main(): Int = 0;'
  error: E_CYCLE
- name: an-imported-folder
  files: {lib/a.mc: ""}
  source: 'import Lib from "lib"; fn main(): Int = Lib.f();'
  error: E_IMPORT
