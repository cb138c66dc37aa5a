"""What the language server answers, in sound files and in files with errors."""
import json
import re

from editor.client import Refusal
from editor.editing import Editing, covered, edited, path_of
from support import MONOCERT

GEO = """// Plane geometry.

// A place.
pub type Point = Point(
  x: Int, // From the left.
  y: Int,
);
pub type Shape = Dot | Circle(centre: Point, radius: Int);
pub opaque type Secret = Secret(code: Int);
// Applies `f` two times.
pub fn twice(f: a -> a, x: a): a = f(f(x));
pub fn shift(p: Point): Point = Point(..p, x: twice(step, p.x));
fn step(n: Int): Int = n + 1;
pub trait Sized { fn size(x: Self): Int; }
impl Sized for Point { fn size(p: Point): Int = p.x; }
"""
IMPORT = 'import Geo (Point) from "geo.mc";\n'
GO = 'import Strings from "go:strings";\nimport Url from "go:net/url";\n'
MISTAKES = "", 'let _ = 1 + "a"; ', "let _ = nope(1); ", "let _ = 1 +; ", "let _ = (1; "


class WithGeo(Editing):
    def setUp(self):
        super().setUp()
        self.write(GEO, "geo.mc")


class Hover(WithGeo):
    def hover(self, marked, name="main.mc"):
        return re.sub("```.*\n?", "", self.ask("hover", marked, name)["contents"]["value"]).strip()

    def test_declarations(self):
        for marked, shown in {
            "fn f(p: Point): Int = p.‸x;": "x: Int\n\nFrom the left.",
            "fn f(p: Poi‸nt): Int = 1;": GEO[GEO.index("type Point"):GEO.index(";")] + "\n\nA place.",
            "fn f(s: Geo.Secret‸): Int = 1;": "opaque type Secret",
            "let s = G‸eo.Dot;": IMPORT[:-2] + "\n\nPlane geometry.",
            "let ‸n = [1.5];": "let n: List(Float)",
            "fn f(): ‸Int = 1;": "type Int",
            "let n = ‸abs(1);": "fn abs(n: Int): Int\n\nThe absolute value. That of `Int.least` wraps to itself.",
            "let n = ‸Some(1);": "Some(a)\n\nA value that may be absent.\n\nHere: `Int -> Option(Int)`",
        }.items():
            self.assertEqual(self.hover(IMPORT + marked), shown)
        for marked in "let n =‸ 1;", "// ‸abs", 'let n = "‸abs";', "let n = ‸nope;", "‸":
            self.assertIsNone(self.ask("hover", marked))

    def test_a_body_keeps_its_types_after_a_mistake(self):
        for mistake in MISTAKES:
            body = f'{{\n  let a = "😀";\n  {mistake}\n  let b = map(fn(n) => (a, n), [1]);\n  "😀${{length(‸b)}}"\n}}'
            self.assertEqual(self.hover(f"fn f(): Text = {body};"), "b: List((Text, Int))")
        self.assertEqual(self.hover("fn f(xs: List(a)): Int = {\n  let n = length(x‸s, \n};"), "xs: List(a)")
        self.assertEqual(self.hover("fn f(n: Int, p: Nope): Int = { let m = [n]; length(‸m) };"), "m: List(Int)")

    def test_copies(self):
        main = IMPORT + 'fn main(): Text = {\n let _ = Geo.shift(Point(1, Geo.twice(abs, 2)));\nGeo.‸twice(id, "") };'
        copies = """2 copies in main.mc:

- `geo.twice[Int]`, demanded by `main` at main.mc:3; `geo.shift` at geo.mc:12
- `geo.twice[Text]`, demanded by `main` at main.mc:4"""
        self.assertEqual(self.hover(main), "fn twice(f: a -> a, x: a): a\n\nApplies `f` two times.\n\n"
                         f"Here: `(Text -> Text) -> Text -> Text`\n\n{copies}")
        self.assertIn(copies, self.hover(GEO.replace("fn twice", "fn ‸twice"), "geo.mc"))
        self.assertIn("1 copy in main.mc, leaving out what functions with errors demand:\n\n- `geo.twice[Text]`",
                      self.hover(IMPORT + 'fn g(): Int = Geo.twice(abs, "");\n'
                                 'fn main(): Text = Geo.‸twice(id, show(g()));'))
        for marked, shown in {
            "fn ‸f(x: a): a = x;\nfn main(): Int = 1;": "0 copies in main.mc.",
            "fn ‸f(x: a): a = x;\npub fn g(): Int = f(1);": "1 copy in main.mc as a package:\n\n- `f[Int]`",
            "fn main(): Int = { let ‸f = fn(x) => x; f(f)(1) };": "2 copies",
            "fn ‸f(x: a): Int = f([x]);\nfn main(): Int = f(1);": "not known: specialization would not end",
            "fn ‸f(x: a): Nope = x;\nfn main(): Int = 1;": "not known: a declaration has an error",
        }.items():
            self.assertIn(shown, self.hover(marked))

    def test_copies_are_those_of_the_audit(self):
        main = 'fn main(): (Text, List(Int)) = (‸show([1.5]), [Map.size(Map.of([(show(1), 2)]))]);\n'
        self.write(main.replace("‸", ""))
        report = self.call(MONOCERT, "audit", "main.mc", "--format", "json")
        audited = set(re.findall(r'"((?:Prelude\.)?show\[[^"{]*)"', json.dumps(json.loads(report))))
        self.assertGreater(len(audited), 2)
        self.assertEqual(set(re.findall(r"(?m)^- `(.*?)`", self.hover(main))), audited)

    def test_go(self):
        self.assertEqual(self.hover(GO + 'let t = Strings.To‸Upper("");'), "func ToUpper(s string) string")
        self.assertEqual(self.hover(GO + 'fn f(u: Url.URL): Text = u.Query().‸Get("");'), "func Get(key string) string")


class Navigation(WithGeo):
    def test_definition(self):
        for marked, found in {
            "let p = Geo.‸shift;": "geo.mc:12 shift",
            "let p = ‸Geo.shift;": "geo.mc:1",
            'import Again from "ge‸o.mc";': "geo.mc:1",
            "let p = Geo.Shape.‸Dot;": "geo.mc:8 Dot",
            "let p = Geo.‸Shape.Dot;": "geo.mc:8 Shape",
            "let p = Point(x: 1, ‸y: 2);": "geo.mc:6 y",
            "fn f(x: Int): Int = {\n  let x = x;\n  ‸x + nope\n};": "main.mc:3 x",
            "fn f(x: Int): Int = {\n  let x = ‸x +\n};": "main.mc:2 x",
            "node a <- n: Int; -> m: Int = n;\ngraph g = ‸a;": "main.mc:2 a",
        }.items():
            self.assertEqual(self.describe(self.ask("definition", IMPORT + marked)), found)

    def test_definition_in_the_library(self):
        location = self.ask("definition", "let n = Text.‸trim;")
        self.assertRegex(self.describe(location), r"Text.mc:\d+ trim")
        self.client.open(location["uri"], self.text_of(location["uri"]))
        shown = self.client.ask("hover", location["uri"], location["range"]["start"])
        self.assertIn("fn trim(", shown["contents"]["value"])
        self.assertNotIn(location["uri"], self.client.published)

    def test_references(self):
        self.write('import G from "../geo.mc";\nfn f(p: G.Point): Int = G.size(p) + p.x;', "far/other.mc")
        self.write("type P = P(x: Int);\nfn f(p: P): Int = p.x;", "unrelated.mc")
        main = IMPORT + 'fn f(p: Point): Int = { let x = 1 + ""; p.‸x + x };'
        found = self.ask("references", main, context={"includeDeclaration": False})
        self.assertEqual([self.describe(location) for location in found],
                         ["other.mc:2 x", "geo.mc:12 x", "geo.mc:12 x", "geo.mc:15 x", "main.mc:2 x"])
        found = self.ask("references", IMPORT + "let n = Geo.‸size(Point(1, 2));", context={"includeDeclaration": True})
        self.assertEqual([self.describe(location) for location in found],
                         ["other.mc:2 size", "geo.mc:14 size", "geo.mc:15 size", "main.mc:2 size"])
        self.assertEqual(len(self.ask("documentHighlight", "fn f(‸x: Int): Int = x + x;\nfn g(x: Int): Int = x;")), 3)

    def test_symbols(self):
        symbols = self.ask("documentSymbol", GEO + 'fn broken(): Int = (;\ntest "t" { () }', "geo.mc")
        self.assertEqual([symbol["name"] for symbol in symbols],
                         [*"Point Shape Secret twice shift step Sized".split(),
                          "impl Sized for Point", "broken", 'test "t"'])
        circle = symbols[1]["children"][1]
        self.assertEqual(covered(GEO, circle["range"]), "Circle(centre: Point, radius: Int)")
        self.assertEqual([covered(GEO, field["selectionRange"]) for field in circle["children"]], ["centre", "radius"])
        self.assertEqual([(symbol["name"], symbol["containerName"]) for symbol in
                          self.client.request("workspace/symbol", {"query": "RDS"})], [("radius", "Circle")])


class Rename(WithGeo):
    def rename(self, marked, new_name):
        changes = self.ask("rename", marked, newName=new_name)["changes"]
        return {path_of(uri).name: edited(self.text_of(uri), edits) for uri, edits in changes.items()}

    def test_each_kind_of_name(self):
        """Every `old` or `Old` is to be renamed, and nothing else."""
        for marked in [
            'fn f(): Text = { var ‸old = 1; old += 1; old = old; "😀${old}" };',
            "fn f(r: Result(Int, Int)): Int = match r { Ok(old) | Err(‸old) if old > 1 => old, _ => 0 };",
            "fn f(): Int = { fn g(): Int = old(); fn ‸old(): Int = g(); old() };",
            'fn f(): Int = ‸old(); fn old(): Int = 1;\ntest "t" { assertEqual(old(), 1); }',
            "type P = P(‸old: Int);\nfn f(p: P): P = match p { P(old: n) => P(..p, old: n + p.old) };",
            "type ‸Old = A | B(List(Old));\nalias O = Old;\nlet a: Old = Old.A;\n"
            "impl Eq for Old { fn equal(x: Old, y: Old): Bool = true; }",
            "type T = ‸Old(Int) | B;\nfn f(t: T): T = match t { T.Old(n) => Old(n), B => B };",
            "trait ‸Old { fn m(x: Self): Int; }\nimpl Old for Int { fn m(x: Int): Int = x; }\n"
            "fn f(x: a): Int where Old(a) = m(x);",
            "trait T { fn old(x: Self): Int; }\nimpl T for Int { fn ‸old(x: Int): Int = x; }\nlet n = old(1);",
            'import ‸Old from "geo.mc";\nfn f(p: Old.Point): Old.Shape = Old.Shape.Dot;',
            'import ‸Old from "go:strings";\nfn f(b: Old.Builder): Text = Old.ToUpper(b.String());',
            "node ‸old <- n: Int; -> m: Int = n;\nnode b <- m: Int; -> k: Int = m;\ngraph g = old => b;",
            'fn f(‸old: Int): Int = { let _ = old + ""; nope(old) };\nfn g(): Int = (;',
        ]:
            expected = marked.replace("‸", "").replace("old", "longer").replace("Old", "Longer")
            self.assertEqual(self.rename(marked, "Longer" if "‸Old" in marked else "longer"), {"main.mc": expected})

    def test_across_files(self):
        other = '\ufeffimport G (shift) from "geo.mc";\r\nlet f = (shift, G.shift);'
        self.write(other, "other.mc")
        main = IMPORT + "fn f(shift: Point): Point = Geo.‸shift(shift);"
        self.assertEqual(self.rename(main, "move"), {"geo.mc": GEO.replace("shift", "move"),
                                                     "other.mc": other[1:].replace("shift", "move"),
                                                     "main.mc": main.replace("‸shift", "move")})

    def test_a_clash_in_a_file_that_lacks_the_old_name(self):
        self.write('import Main (T) from "main.mc";\ntype U = B;\nlet u = B;', "other.mc")
        with self.assertRaisesRegex(Refusal, "ambiguous"):
            self.rename("pub type T = ‸A;", "B")

    def test_refusals(self):
        for marked, new_name, reason in [
            ("fn f(‸x: Int): Int = { let y = 1; x + y };", "y", "would change what another `y` means"),
            ("fn f(y: Int): Int = { let ‸x = 1; x + y };", "y", "would change what another `y` means"),
            ("fn ‸f(n: Int): Int = n;\nlet n = abs(1);", "abs", "would change what another `abs` means"),
            ("fn ‸f(): Int = 1;\nfn g(): Int = 2;", "g", "`g` is defined twice"),
            ("fn ‸f(): Int = 1;\nfn g(): Int = { let n = f(]; 1 };", "h", "what the `f` at .*main.mc:2:25 means"),
            ("let ‸x = 1;", "X", "lower case"),
            ("let ‸x = 1;", "match", "not a name"),
            ("let ‸x = 1;", "a b", "not a name"),
            ("let ‸x = 1;", "", "not a name"),
            ("let x = ‸abs(1);", "y", "library"),
            ("let x: ‸Int = 1;", "Y", "not declared in this program"),
            ("let x = ‸1;", "y", "no name here"),
        ]:
            with self.assertRaisesRegex(Refusal, reason):
                self.rename(marked, new_name)
        self.assertEqual(covered("let abc = 1;", self.ask("prepareRename", "let a‸bc = 1;")), "abc")


class Completion(WithGeo):
    def labels(self, marked, **more):
        return [item["label"] for item in self.ask("completion", marked, **more)["items"]]

    def test_fields_in_unfinished_code(self):
        for rest in ["p.‸", "p.‸;", "let n = p.‸\n  let m = 2;", "if p.‸", "if abs(p.x‸ ) > 1 then 2", "match p.‸",
                     "while [p.‸", 'println("a ${p.‸', 'println("a ${p.‸}");', "Geo.shift(p).‸",
                     "match 1 { 1 if p.‸", "match 1 { 0 => 1, _ => p.‸", "let _ = (1;\n  for q in [p] { q.‸",
                     "let n = map(fn(q) => q.‸, [p])", "[p] |> filter(fn(q: Point) => if q.‸"]:
            for end in "\n};\nfn g(): Int = 1;", "":
                self.assertEqual(self.labels(IMPORT + "fn f(p: Point): Unit = {\n  " + rest + end), ["x", "y"], rest)
        self.assertEqual(self.labels(IMPORT + "fn f(s: Geo.Secret): Int = s.‸;"), [])

    def test_members(self):
        for marked in "let a = Geo.‸", "fn f(p: Geo.‸): Int = 1;", "fn f(): Int = { match 1 { Geo.Ci‸ } };":
            self.assertCountEqual(self.labels(IMPORT + marked),
                                  "Point Shape Dot Circle Secret twice shift Sized size".split())
        self.assertEqual(self.labels(IMPORT + "let a = Geo.Shape.‸"), ["Dot", "Circle"])
        self.assertLess({"Some", "withDefault"}, set(self.labels("let a = Option.‸")))
        [trim] = [item for item in self.ask("completion", "let a = Text.tr‸")["items"] if item["label"] == "trim"]
        self.assertRegex(trim["detail"], r"^fn trim\(\w+: Text\): Text$")
        self.assertTrue(trim["documentation"])

    def test_scope(self):
        for mistake in MISTAKES:
            labels = self.labels(IMPORT + f"fn f(a: Int): Int = {{\n  {{ let gone = 1; }};\n  {mistake}\n  let b = a;\n"
                                 "  let c = ‸\n  let later = 1;\n};\nfn g(): Int = 1;")
            self.assertEqual(labels[:2], ["b", "a"])
            self.assertLess({"f", "g", "Geo", "Point", "map", "Some", "Map", "Int", "match"}, set(labels))
            self.assertFalse({"gone", "later", "c", "shift", "unlessTrue", "being_completed"} & set(labels))
        self.assertEqual(self.labels(IMPORT + "let c = Geo.Circle(‸")[:2], ["centre:", "radius:"])

    def test_where_nothing_is_offered(self):
        for marked in "// a‸", "let a = 1; // ‸\n", 'let a = "‸";', 'let a = "b‸', "let a = 12‸":
            self.assertEqual(self.labels(marked), [], marked)
        self.assertEqual(self.labels("let a:‸", context={"triggerKind": 2, "triggerCharacter": ":"}), [])

    def test_go(self):
        self.assertLess({"ToUpper", "Builder"}, set(self.labels(GO + "let a = Strings.‸")))
        self.assertLess({"Host", "Query"}, set(self.labels(GO + "fn f(u: Url.URL): Text = {\n  u.Ho‸\n};")))
        self.assertIn("Username", self.labels(GO + "fn f(u: Url.URL): Text = u.User.‸"))

    def test_paths(self):
        self.write("", "lib/deep.mc")
        self.assertEqual(self.labels('import A from "‸";'), ["geo.mc", "lib"])
        self.assertEqual(self.labels('import A from "lib/d‸'), ["deep.mc"])
        marked = 'import A from "go:net/ht‸";'
        [http] = [item for item in self.ask("completion", marked)["items"] if item["label"] == "http"]
        self.assertEqual(edited(self.texts["main.mc"], [http["textEdit"]]), 'import A from "go:net/http";')


class Signatures(WithGeo):
    def test_the_active_parameter(self):
        for marked, active in {
            "let a = Geo.twice(‸": "f: a -> a",
            'let a = Geo.twice(fn(x) => max(x, 1), "a,b" ++ ‸': "x: a",
            "let a = Geo.twice(abs, take([1, 2], ‸));": "xs: List(a)",
            "fn f(): Int = {\n  let c = Geo.Circle(radius: ‸\n  1\n};": "radius: Int",
            "fn f(g: (Int -> Int) -> Text -> Int): Int = g(abs, ‸": "Text",
            GO + 'let a = Strings.Repeat("", ‸': "count int",
        }.items():
            found = self.ask("signatureHelp", IMPORT + marked)
            [signature] = found["signatures"]
            start, end = signature["parameters"][found["activeParameter"]]["label"]
            self.assertEqual(signature["label"][start:end], active)
        for marked in "let a = abs(1)‸;", "fn f(‸", "let a = (‸", "let a = nope(‸":
            self.assertIsNone(self.ask("signatureHelp", marked))


class Edits(WithGeo):
    def test_formatting(self):
        for text in ["let a = 1;\nlet  b='😀';\nlet c = 3;\n", "let a=1;\r\nlet b = 2;\r\n", "\n\nlet a = 1;",
                     "let a = 1;\n\n\n"]:
            self.assertEqual(edited(text, self.ask("formatting", text)),
                             self.expect(MONOCERT, "fmt", "-", stdin=text).stdout)
        self.assertEqual(self.ask("formatting", "let a = 1;\n"), [])
        self.assertIsNone(self.ask("formatting", "let a = (;"))

    def fixes(self, marked):
        position = self.show(marked)
        actions = self.client.ask("codeAction", "main.mc", range={"start": position, "end": position}, context={})
        return [edited(self.texts["main.mc"], *action["edit"]["changes"].values()) for action in actions]

    def test_quick_fixes(self):
        """Some fix turns the one side of each `«a|b»` into the other, and leaves a file without diagnostics."""
        for template in [
            'let a = ("😀", «‸lenght|length»([1]));',
            'let a = «‸Txet|Text».trim("");',
            'let a = Text.«‸trmi|trim»("");',
            'let a: «‸String|Text» = "";',
            "let a = «‸List.|»length([1]);",
            'let a = «‸|Text.»toUpper("");',
            'import Geo from "geo.mc";\nlet a = «‸|Geo.»shift;',
            "type P = P(width: Int);\nfn f(p: P): Int = p.«‸widht|width»;",
            'import S from "go:strings";\nlet a = S.«‸ToUper|ToUpper»("");',
            "fn f(): Int = {\n  «let|var» n = 1;\n  ‸n = 2;\n  n\n};",
            "fn f(x: a, y: a): Bool«| where Ord(a)» = ‸x < y;",
            "fn f(x: a, y: b): Text where Show(a)«|, Show(b)» = ‸show(x) ++ show(y);",
            "type B(a) = B(a);\nimpl Eq for B(a)«| where Eq(a)» { fn equal(B(x): B(a), B(y): B(a)): Bool = ‸x == y; }",
            "fn f(): Unit = { var «‸|_»n = 1; «|_»n = 2; };",
            "fn «‸|_»f(): Int = «|_»f();\nfn main(): Unit = ();",
            "fn f(): Unit = { «‸|let _ = »(1 + 2); };",
            'fn f(): Unit = { «‸|let _ = »IO.readFile("a"); };',
            '«import ‸Geo from "geo.mc";\n|»let a = 1;',
            'import Geo («‸shift, |»twice) from "geo.mc";\nlet a = twice(abs, 1);',
            'import Geo (twice«, ‸shift|») from "geo.mc";\nlet a = twice(abs, 1);',
            'import Geo« (‸shift)|» from "geo.mc";\nlet a = Geo.Dot;',
        ]:
            before, after = (re.sub(r"«([^|]*)\|([^»]*)»", side, template) for side in (r"\1", r"\2"))
            self.assertIn(after.replace("‸", ""), self.fixes(before))
            self.show(after)
            self.assertEqual(self.client.diagnostics("main.mc"), [], after)
        for marked in "fn f(n: Int): Unit = { ‸n = 2; };", GO + 'let u = ‸Url.URL(Hots: "");':
            self.assertEqual(self.fixes(marked), [])


class PlainClient(Editing):
    capabilities = {}

    def test_gets_only_what_it_can_show(self):
        self.assertEqual(self.ask("hover", "let ‸a = 1;")["contents"], {"kind": "plaintext", "value": "let a: Int"})
        self.assertEqual(self.describe(self.ask("documentSymbol", "let a = 1;")[0]["location"]),
                         "main.mc:1 let a = 1;")
        self.assertEqual(self.ask("signatureHelp", "let a = abs(‸")["signatures"][0]["parameters"],
                         [{"label": "n: Int"}])
