"""`emit --package` and externs, from real Go modules."""
import shutil

from sandbox import Sandbox
from support import EXAMPLES, ROOT


def each(count, form, separator=", "):
    return separator.join(form.format(i=i) for i in range(1, count + 1))


class Packages(Sandbox):
    def assert_tidy(self):
        self.assert_quiet(self.command("gofmt", "-l", "."))
        self.command("go", "vet", "./...")

    def generate_and_test(self, module):
        shutil.copytree(module, self.folder, dirs_exist_ok=True)
        self.command("go", "generate", "./...")
        self.assert_tidy()
        # The race detector needs cgo, which some builds of Go lack.
        race = ["-race"] if self.command("go", "env", "CGO_ENABLED").stdout == "1\n" else []
        self.command("go", "test", *race, "./...", GOGC=None)

    def test_a_module_with_generated_packages(self):
        self.generate_and_test(ROOT / "tests/commands/module")
        self.assertRegex(self.read("kit/kit.go"), r"(?m)^// Code generated .* DO NOT EDIT\.$")
        documentation = self.command("go", "doc", "./kit").stdout
        self.assertIn("func Add(a int64, b int64) int64", documentation)
        self.assertNotRegex(documentation, "Generic|Private")
        self.monocert("certify kit/kit.mc --package kit")
        self.assertEqual(self.monocert("emit kit.cert.yaml").stdout, self.read("kit/kit.go"))

    def test_awkward_signatures_give_go_that_vets(self):
        self.write("module awkward\n\ngo 1.19\n", "go.mod")
        self.write((ROOT / "tests/commands/awkward.mc").read_text() + f"""
            pub type Big = Big({each(40, "f{i}: Int, t{i}: Text")});
            pub type Many = {each(300, "M{i}", " | ")};
            pub fn big(x: Big, y: Many): (Big, Many) = (x, y);
            pub fn wide({each(40, "a{i}: Int, v{i}: Vec(Int)")}, u: Unit): Int = a40;
            pub fn narrowCallback(g: {"Int -> " * 29}Int): Int = g({each(29, "{i}")});
            pub fn wideCallback(g: {"Int -> " * 69}Int): Int = g({each(69, "{i}")});""")
        self.monocert("emit main.mc --package awkward -o awkward.go")
        self.assert_tidy()

    def test_the_example_service(self):
        self.generate_and_test(EXAMPLES / "service")

    def write_module(self, getter="int { return 1 }", source="my app/tool/main.mc"):
        self.write("module app\n\ngo 1.19\n", "my app/go.mod")
        self.write(f'package answer\n\nfunc init() {{ println("init") }}\n\nfunc Get() {getter}\n',
                   "my app/answer/answer.go")
        self.write('extern fn get(): Int = "app/answer.Get"; pub fn main(): Int = get();', source)

    def test_a_change_in_the_go_module_is_seen(self):
        self.write_module()
        self.assert_prints(1, "run 'my app/tool/main.mc'")
        self.write_module("int8 { return 2 }")
        self.assert_prints(2, "run 'my app/tool/main.mc'")
        self.assertEqual([path.name for path in (self.folder / "my app/tool").iterdir()], ["main.mc"])
        self.assert_files("main.mc", "my app")

    def test_compiling_runs_no_code_of_the_module(self):
        self.write_module()
        self.assert_quiet(self.monocert("build 'my app/tool/main.mc'"))

    def test_a_package_cannot_import_itself(self):
        self.write_module(source="my app/answer/main.mc")
        done = self.monocert("emit 'my app/answer/main.mc' --package answer", status=1, says="error[E_EXTERN]")
        self.assertIn("cannot import itself", done.stderr)

    def test_only_making_go_needs_go(self):
        self.write('extern fn pid(): Int = "os.Getpid"; fn main(): Int = pid();')
        for command in "check", "certify", "audit":
            self.monocert(f"{command} main.mc", PATH="/absent")
        self.monocert("emit main.mc", status=2, says="cannot find `go`", PATH="/absent")

    def test_a_bundle_with_a_wrong_extern(self):
        self.write('\nextern fn pid(): Text = "os.Getpid"; fn main(): Text = pid();\n')
        self.monocert("certify main.mc")
        (self.folder / "main.mc").unlink()
        log = self.monocert("emit main.cert.yaml -o main.go", status=1).stderr
        self.assertRegex(log, r"(?m)^main.mc:2:\d+: error\[E_EXTERN\]")
        self.assert_files("main.cert.yaml")

    def test_standard_externs_are_cached(self):
        calls = self.count_go_calls()
        self.write('extern fn upper(t: Text): Text = "strings.ToUpper"; fn main(): Text = upper("a");')
        self.assert_prints("A")
        first = calls()
        self.assert_prints("A")
        self.assertEqual(calls(), first)
        self.assertGreater(first, 0)
