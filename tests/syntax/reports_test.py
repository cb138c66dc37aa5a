"""Exactly which warnings a program gets, and which errors after a syntax error. `// CODE` marks each expected line."""
import json
import re

from support import InFolder


class Reports(InFolder):
    def assert_reports(self, source):
        self.write(source)
        wanted = [(number, code) for number, line in enumerate(source.split("\n"), 1)
                  for code in re.findall(r"\b[EW]_[A-Z_]+", line)]
        failing = any(code.startswith("E") for _, code in wanted)
        done = self.expect("monocert", "check", "--json", "main.mc", status=int(failing))
        self.assertEqual([(report["line"], report["code"]) for report in map(json.loads, done.stderr.splitlines())],
                         wanted, done.stderr)


class Warnings(Reports):
    def test_locals(self):
        self.assert_reports("""
            fn f(spare: Int, xs: List(Int)): Int = {
              let a = 1; // W_UNUSED_LOCAL
              let a = 2;
              let (_b, c) = (a, a); // W_UNUSED_LOCAL
              var count = 0; // W_UNUSED_LOCAL
              var kept = 0;
              for x in xs { count += 1; kept += 1; } // W_UNUSED_LOCAL
              fn spin(n: Int): Int = spin(n); // W_UNUSED_LOCAL
              fn early(): Int = late();
              fn late(): Int = kept;
              let same = fn(y) => y; // W_UNUSED_LOCAL
              match xs |> map(fn(ignored) => 1) {
                [n] | [_, n] => 1, // W_UNUSED_LOCAL
                [_, _, n] | [_, _, _, n] => n,
                _ as all => early(), // W_UNUSED_LOCAL
              }
            };
            fn main(): Int = f(1, []);""")

    def test_functions(self):
        self.assert_reports("""
            fn ping(n: Int): Int = pong(n); // W_UNUSED_FUNCTION
            fn pong(n: Int): Int = ping(n); // W_UNUSED_FUNCTION
            extern fn upper(t: Text): Text = "strings.ToUpper"; // W_UNUSED_FUNCTION
            fn _meant(): Int = ofMeant();
            fn ofMeant(): Int = 1;
            fn ofTest(): Int = 1;
            test "t" { assertEqual(ofTest(), 1) }
            fn ofImpl(): Bool = true;
            type T = T(ping: Int);
            impl Eq for T { fn equal(x: T, y: T): Bool = ofImpl() && x.ping == y.ping; }
            fn ofForm(): Int = 1;
            form stage((a, b): (Int, Int)) = { node n -> x: Int = ofForm() + a; n };
            graph g = made;
            let made = stage((1, 2));
            fn main(): Int = g();""")

    def test_a_sketch_has_no_unused_function(self):
        self.assert_reports("fn f(): Int = 1;")

    def test_imports(self):
        self.write("pub type T = A | B; pub type U = C; pub let one = 1; pub let two = 2;", "lib.mc")
        self.assert_reports("""
            import Spare from "lib.mc"; // W_UNUSED_IMPORT
            import _Meant from "lib.mc";
            import InType from "lib.mc";
            import InTest from "lib.mc";
            import Listed (T, one,
              U, // W_UNUSED_IMPORT
              two) from "lib.mc"; // W_UNUSED_IMPORT
            pub fn f(x: InType.T): Int = match x { A => one, _ => Listed.two };
            test "t" { assertEqual(InTest.one, 1) }""")

    def test_values(self):
        self.assert_reports("""
            fn double(n: Int): Int = { var m = n; m *= 2; m };
            fn noisy(n: Int): Int = { print("n"); n };
            fn bump(r: Ref(Int)): Int = { Ref.update(fn(n) => n + 1, r); 0 };
            type Holder = Holder(run: Int -> Int);
            pub fn f(m: Map(Int, Int), xs: List(Int), v: Vec(Int), g: Int -> Int, h: Holder): Option(Int) = {
              var n = 0;
              Map.insert(1, 2, m); // W_UNUSED_VALUE
              Set.remove(1, Set.of(xs)); // W_UNUSED_VALUE
              xs |> map(double) |> sort; // W_UNUSED_VALUE
              Text.toUpper("a"); // W_UNUSED_VALUE
              n == 1; // W_UNUSED_VALUE
              Vec.length(v); // W_UNUSED_VALUE
              let _ = double(1);
              Vec.pop(v);
              xs |> map(noisy);
              xs |> map(fn(x) => { n += x; x });
              map(g, xs);
              map(h.run, xs);
              h.run(1);
              withDefault(double, Some(g))(1);
              bump(Ref.new(1));
              Option.expect("some", List.last(xs));
              IO.readLine();
              Int.parse("1")?;
              n > 0 || return None;
              Some(n)
            };""")

    def test_an_error_silences_them(self):
        self.assert_reports("fn spare(): Int = 1;\n"
                            "fn main(): Int = { let x = 1; match 1 { 1 => 1 } }; // E_NON_EXHAUSTIVE")
        self.assert_reports("fn grow(x: a): Int = grow([x]); // E_POLYREC\nfn main(): Int = { let x = 1; 1 };")


class Recovery(Reports):
    def test_each_item_has_its_own_error_and_the_rest_is_checked(self):
        self.assert_reports("""
            fn f(n: Int): Int = {
              let a = (n + 1; // E_SYNTAX
              let b = n *; // E_SYNTAX
              println("x") // E_SYNTAX
              let c: Int = "text"; // E_TYPE
              fn g(x Int) = 1; // E_SYNTAX
              for i in 0..n { let = 2; i.; } // E_SYNTAX E_SYNTAX
              a + b + c + g(1)
            };
            fn later(): Int = f(1) + unknown; // E_UNBOUND""")

    def test_arms(self):
        self.assert_reports("""
            fn f(o: Option(Int)): Int = match o {
              Some(1) -> 1, // E_SYNTAX
              Some(2) => max(1 2, // E_SYNTAX
              Some(n) => n ++ 1, // E_TYPE
            };""")

    def test_an_open_block_ends_at_the_next_declaration(self):
        self.assert_reports("""
            fn f(): Int = {
              let a = { g(1 2 // E_SYNTAX
            type T = T;
            fn g(t: T): Int = f() + true; // E_TYPE""")

    def test_a_lost_value_is_no_second_error(self):
        self.assert_reports("fn f(): Int = { let a = 1; a + + 1 }; // E_SYNTAX\n"
                            'fn g(): Text = "${{ 1 1 }} ${f()}"; // E_SYNTAX')
