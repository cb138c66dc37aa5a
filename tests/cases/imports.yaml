# Names that an import makes bare, and opaque types.
- name: bare-imports-and-opaque-types
  files:
    ast.mc: |
      pub type Expr = Num(Int) | Add(Expr, Expr);
      pub opaque type Id = Id(Int);
      pub fn fresh(): Id = Id(7);
      pub fn eval(e: Expr): Int = match e { Num(n) => n, Add(a, b) => eval(a) + eval(b) };
  source: |
    import Ast (Expr, eval) from "ast.mc";
    fn main(): (Int, Bool) = (eval(Add(Num(1), Num(2))), Ast.fresh() == Ast.fresh());
  out: "(3, true)\n"
- name: an-opaque-constructor-is-private
  files: {id.mc: "pub opaque type Id = Id(Int);\n"}
  source: |
    import Ids from "id.mc";
    fn main(): Unit = { let _ = Ids.Id(1); };
  error: E_UNBOUND
- name: every-sort-of-name
  files: &lib {lib.mc: "pub type Shape = Dot | Circle(radius: Int);\npub opaque type Id = Id(n: Int);\npub trait Sized { fn size(x: Self): Int; }\npub fn map(n: Int): Id = Id(n);\nfn hidden(): Int = 1;\n"}
  source: |
    import Lib (Shape, Id, Sized, size, map, Dot,) from "lib.mc";
    impl Sized for Mine { fn size(m: Mine): Int = 3; }
    type Mine = Mine;
    fn main(): (Id, List(Shape), Int) = (map(1), [Dot, Lib.Dot, Shape.Circle(2)], size(Mine));
  out: "(Id(n: 1), [Dot, Dot, Circle(radius: 2)], 3)\n"
- name: an-unknown-name
  files: *lib
  source: |
    import Lib (Shap) from "lib.mc";
    fn main(): Unit = ();
  error: E_UNBOUND
  mentions: ["Shape"]
- name: a-private-name
  files: *lib
  source: |
    import Lib (hidden) from "lib.mc";
    fn main(): Unit = ();
  error: E_UNBOUND
  mentions: ["private"]
- name: a-name-that-the-file-declares
  files: *lib
  source: |
    import Lib (map) from "lib.mc";
    fn map(): Int = 1;
    fn main(): Unit = ();
  error: E_DUPLICATE
- name: a-constructor-of-two-types
  files: *lib
  source: |
    import Lib (Shape) from "lib.mc";
    type Mark = Dot;
    fn main(): Mark = Dot;
  error: B012
- name: an-opaque-type-brings-no-constructor
  files: *lib
  source: |
    import Lib (Id) from "lib.mc";
    fn main(): Id = Id(1);
  error: E_UNBOUND
  mentions: ["opaque"]
- name: an-opaque-type-has-no-field
  files: *lib
  source: |
    import Lib from "lib.mc";
    fn main(): Int = Lib.map(1).n;
  error: E_UNBOUND
  mentions: ["opaque"]
- name: an-opaque-type-has-no-pattern
  files: *lib
  source: |
    import Lib from "lib.mc";
    fn main(): Int = match Lib.map(1) { Lib.Id.Id(n) => n };
  error: E_UNBOUND
- name: an-alias-does-not-open-an-opaque-type
  files: *lib
  source: |
    import Lib from "lib.mc";
    alias Mine = Lib.Id;
    fn main(): Mine = Mine.Id(1);
  error: E_UNBOUND
- name: bare-names-are-not-passed-on
  files: {lib.mc: "pub let one = 1;", middle.mc: 'import Lib (one) from "lib.mc";'}
  source: |
    import Middle from "middle.mc";
    fn main(): Int = Middle.one;
  error: E_UNBOUND
- {name: opaque-needs-pub, error: E_SYNTAX, source: 'opaque type T = T; fn main(): Unit = ();'}
