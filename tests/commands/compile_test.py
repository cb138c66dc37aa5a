"""run, build, emit, check and certify, when nothing goes wrong around them."""
import json
import os

from sandbox import GROWING, MAIN, VERIFIER, Sandbox
from support import MONOCERT


class Compile(Sandbox):
    def test_run_hands_everything_on(self):
        self.write('fn main(): Unit = { println(show(IO.args())); IO.write(IO.readStdin()); eprintln("aside");'
                   " IO.exit(7) };")
        done = self.monocert("run main.mc -- --help '' 'a b' --", status=7, stdin="input\n")
        self.assertEqual((done.stdout, done.stderr), ('["--help", "", "a b", "--"]\ninput\n', "aside\n"))
        self.assert_files("main.mc")

    def test_build_makes_an_executable_quietly(self):
        self.write(MAIN, "source/tool.mc")
        self.assert_quiet(self.monocert("build source/tool.mc"))
        self.monocert("build source/tool.mc -o other")
        self.assertEqual(self.shell("./tool; ./other").stdout, "42\n42\n")
        self.assertRegex((self.folder / "tool").read_bytes(), rb"\.z?debug_line")
        self.assert_files("main.mc", "other", "source", "tool")

    def test_an_executable_for_windows_ends_in_exe(self):
        self.go_that('while [ "$1" != -o ]; do shift; done; echo "$GOOS" >"$2"; exit')
        self.monocert("build main.mc", GOOS="windows")
        self.monocert("build main.mc -o named", GOOS="windows")
        self.assertEqual(self.read("main.exe"), "windows\n")
        self.assert_files("main.mc", "main.exe", "named")

    def test_every_route_gives_the_same_go(self):
        self.assert_quiet(self.monocert("emit main.mc -o certified.go --cert kept.cert.yaml"))
        go, bundle = self.read("certified.go"), self.read("kept.cert.yaml")
        self.assertIn("\npackage main\n", go)
        self.assertRegex(self.monocert("certify main.mc").stdout, r"\Averified:.*\n\Z")
        self.assertEqual(self.read("main.cert.yaml"), bundle)
        self.assertEqual(self.monocert("emit main.mc").stdout, go)
        self.assertEqual(self.monocert("emit main.mc --no-certs", MONOCERT_VERIFIER="/bin/false").stdout, go)
        self.assertEqual(self.shell('cd /; monocert emit "$OLDPWD/main.mc"').stdout, go)
        self.assertEqual(self.shell('cd /; monocert certify "$OLDPWD/main.mc" -o -').stdout, bundle)
        (self.folder / "main.mc").unlink()
        self.assertEqual(self.monocert("emit main.cert.yaml").stdout, go)
        self.assertEqual(self.monocert("emit -", stdin=bundle).stdout, go)
        self.assert_prints(42, "run main.cert.yaml")

    def test_check_needs_no_main_and_nothing_else(self):
        self.write("pub fn one(): Int = 1;", "part.mc")
        self.assert_quiet(self.monocert("check part.mc", PATH="/absent", MONOCERT_VERIFIER="/absent"))
        self.monocert("emit part.mc", status=1, says="error[E_ENTRY]")
        self.write(GROWING)
        self.monocert("check main.mc", status=1, says="error[E_POLYREC]")

    def test_check_and_certify_want_source(self):
        self.monocert("certify main.mc", PATH="/absent")
        self.monocert("check main.cert.yaml", status=2, says="is a bundle")
        self.monocert("certify main.cert.yaml -o again.yaml", status=2)
        self.assert_files("main.cert.yaml", "main.mc")

    def test_a_rejection_is_certified(self):
        self.write(GROWING)
        self.assertIn("verified:", self.monocert("certify main.mc", status=1, says="error[E_POLYREC]").stdout)
        self.assert_files("main.mc")
        self.monocert("certify main.mc --refutation why.yaml", status=1)
        self.command(VERIFIER, "--refutation", "why.yaml")
        self.monocert("run why.yaml", status=1, says="error[V_FORM]")
        self.monocert("certify main.mc --refutation unverified.yaml", status=3, MONOCERT_VERIFIER="/bin/false")
        self.assert_files("main.mc", "why.yaml")

    def test_the_bundle_of_a_package(self):
        self.write("pub fn double(n: Int): Int = 2 * n;", "numbers.mc")
        self.monocert("certify numbers.mc --package numbers")
        go = self.monocert("emit numbers.mc --package numbers").stdout
        self.assertEqual(self.monocert("emit numbers.cert.yaml").stdout, go)
        self.assertEqual(self.monocert("emit numbers.cert.yaml --package numbers").stdout, go)
        self.monocert("emit numbers.cert.yaml --package other", status=2)
        self.monocert("run numbers.cert.yaml", status=1, says="error[E_ENTRY]")

    def test_json_diagnostics(self):
        self.write("pub fn one(): Int = true;\npub fn two(): Int = absent;\n", 'a "b".mc')
        done = self.monocert("""check 'a "b".mc' --json""", status=1)
        self.assertEqual(done.stdout, "")
        errors = [json.loads(line) for line in done.stderr.splitlines()]
        self.assertEqual([(error["code"], error["file"], error["line"], error["column"]) for error in errors],
                         [("E_TYPE", 'a "b".mc', 1, 21), ("E_UNBOUND", 'a "b".mc', 2, 21)])
        self.assertLessEqual({"message", "notes", "severity"}, errors[0].keys())

    def test_timings(self):
        done = self.monocert("run main.mc --timings")
        self.assertEqual(done.stdout, "42\n")
        for phase in "frontend", "mono", "certificates", "verify", "backend", "go-build", "total":
            self.assertRegex(done.stderr, rf"(?m)^time: {phase} +\d+\.\d+ ms$")
        self.assertNotIn("verify", self.monocert("emit main.mc --timings --no-certs").stderr)

    def test_the_limit_on_residues_has_a_true_place(self):
        """Pruning drops unused.mc, so the files of Core are numbered unlike those of the source."""
        self.write("pub fn unused(): Int = 0;", "lib/unused.mc")
        self.write("\n\npub fn same(x: a): a = x; pub fn all(): Unit = { same(1); same(true); same(()); same(1.0); };",
                   "lib/many.mc")
        self.write('import U from "unused.mc"; import M from "many.mc"; fn main(): Unit = M.all();', "lib/main.mc")
        self.monocert("emit lib/main.mc --max-residues 100")
        log = self.monocert("emit lib/main.mc --max-residues 3", status=1).stderr
        self.assertRegex(log, r"lib/many.mc:3:\d+: error\[E_LIMIT\]")

    def test_a_source_that_is_too_large(self):
        os.truncate(self.folder / "main.mc", 257 << 20)
        self.assertIn("256 MB", self.monocert("check main.mc", status=1, says="error[E_LIMIT]").stderr)

    def test_files_as_windows_saves_them(self):
        go = self.monocert("emit main.mc --cert main.cert.yaml").stdout
        for name in "main.mc", "main.cert.yaml":
            self.write("\ufeff" + self.read(name).rstrip("\n").replace("\n", "\r\n"), f"windows/{name}")
            self.assertEqual(self.monocert(f"emit windows/{name}").stdout, go)
            self.write(self.read(name).encode("utf-16"), f"windows/{name}")
            self.monocert(f"emit windows/{name}", status=1, says="UTF-16")
        self.write(f"// A comment.\n{MAIN}".replace("\n", "\r"))
        self.monocert("check main.mc", status=1, says="CR alone")

    def test_paths_with_spaces_and_accents(self):
        folder = self.folder / "d é \"x' $y"
        (folder / "tmp").mkdir(parents=True)
        source = folder / "mon été.mc"
        source.write_text(MAIN)
        self.command(MONOCERT, "build", source, "-o", folder / "a b", MONOCERT_CACHE=folder / "cache")
        self.assertEqual(self.command(folder / "a b").stdout, "42\n")
        self.assertEqual(self.command(MONOCERT, "run", source, MONOCERT_CACHE="off", TMPDIR=folder / "tmp").stdout,
                         "42\n")

    def on_terminal(self, line, **how):
        return self.command("script", "--quiet", "--return", "--command", line, "/dev/null", TERM="xterm", **how).stdout

    def test_colour_is_for_terminals(self):
        self.write("pub fn one(): Int = true;")
        self.assertIn("\033[", self.on_terminal("monocert check main.mc", status=1))
        plain = self.on_terminal("monocert check main.mc", status=1, NO_COLOR=1)
        self.assertIn("error[E_TYPE]", plain)
        self.assertNotIn("\033", plain + self.monocert("check main.mc", status=1).stderr)

    def test_a_long_build_shows_its_phase_on_a_terminal(self):
        self.go_that("sleep 1")
        self.assertIn("monocert: go-build", self.on_terminal("monocert build main.mc"))
        self.assert_quiet(self.monocert("build main.mc", MONOCERT_CACHE="off"))
