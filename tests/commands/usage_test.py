"""The command line itself."""
import re

from sandbox import MAIN, VERIFIER, Sandbox

WRONG_USAGE = """\
|no command
compile main.mc|unknown command `compile`
main.mc|try `monocert run main.mc`
run|too few arguments
why main.mc|too few arguments
run main.mc extra|unexpected argument `extra`
emit main.mc -- extra|unexpected argument `extra`
run main.mc --fast|unknown option `--fast`
run main.mc --package p|`run` has no option `--package`
certify main.mc --no-certs|`certify` has no option `--no-certs`
check main.mc -o x|`check` has no option `--output`
emit main.mc -o|`-o` needs a value
emit main.mc --cert --json|`--cert` needs a value
emit main.mc -o a -o b|given twice
emit main.mc --json=yes|takes no value
emit main.mc --cert c --no-certs|give only one
emit main.mc --cert same -o ./same|would both be written
emit main.mc --cert -|would both be written
emit main.mc --max-residues 0|positive whole number
emit main.mc --max-residues -1|positive whole number
emit main.mc --max-residues 1e3|positive whole number
emit main.mc --package Big|is no package name
emit main.mc --package a-b|is no package name
emit main.mc --package func|does not allow
emit main.mc --package main|does not allow
audit main.mc --format xml|unknown format `xml`
check absent.mc|cannot read absent.mc: No such file
check .|cannot read .: Is a directory
"""


class Usage(Sandbox):
    def test_help_and_version(self):
        listed = re.findall(r"(?m)^  ([a-z]+) ", self.monocert("--help").stdout)
        self.assertLessEqual({"run", "build", "emit", "check", "certify", "audit", "why", "explain"}, set(listed))
        for command in listed:
            self.assertIn(f"Usage: monocert {command}", self.monocert(f"{command} --help").stdout)
        self.assertIn("--package", self.monocert("help emit").stdout)
        self.assertNotIn("--policy", self.monocert("help emit").stdout)
        self.assertIn("--refutation", self.command(VERIFIER, "--help").stdout)
        version = re.fullmatch(r"monocert (\d+\.\d+\.\d+)\n", self.monocert("--version").stdout)[1]
        self.assertIn(version, self.command(VERIFIER, "--version").stdout)

    def test_wrong_usage(self):
        for words, message in (line.split("|") for line in WRONG_USAGE.splitlines()):
            with self.subTest(words):
                self.assertEqual(self.monocert(words, status=2, says=message).stdout, "")
        self.assert_files("main.mc")

    def test_options_stand_anywhere(self):
        self.monocert("emit main.mc -o after.go")
        self.monocert("emit -o before.go main.mc")
        self.monocert("--output=first.go emit main.mc")
        self.assertEqual({self.read("before.go"), self.read("first.go")}, {self.read("after.go")})
        self.write(MAIN, "-dash.mc")
        self.monocert("check -- -dash.mc")

    def test_an_output_never_overwrites_an_input(self):
        importer = 'import One from "one.mc"; fn main(): Int = One.one();'
        files = {"one.mc": "pub fn one(): Int = 1;", "main.mc": importer, "bare": importer}
        for name, contents in files.items():
            self.write(contents, name)
        (self.folder / "link.mc").symlink_to("main.mc")
        for words in ["emit main.mc -o main.mc", "emit main.mc -o link.mc", "build bare", "run main.mc --cert main.mc",
                      f"certify main.mc -o ../{self.folder.name}/main.mc", "emit main.mc -o one.mc",
                      "certify main.mc --refutation main.mc", "audit main.mc --policy bare -o bare"]:
            self.monocert(words, status=2, says="would overwrite the input")
        self.assertEqual({name: self.read(name) for name in files}, files)
