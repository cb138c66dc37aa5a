"""make install, uninstall and dist, the manual pages, completion, and the set-up script."""
import re
import shutil

from sandbox import VERIFIER, Sandbox
from support import ROOT

INSTALL = ROOT / "driver/install"


def options_in(usage):
    return re.findall(r"--[a-z-]+", usage)


class Install(Sandbox):
    def test_install_from_the_tarball(self):
        self.env |= dict.fromkeys(["MAKEFLAGS", "MAKELEVEL", "CFLAGS", "BUILD"])
        self.command("make", "-C", ROOT, "dist", f"BUILD={self.folder}")
        self.shell("tar -xzf monocert-*.tar.gz; mv monocert-*/ source")
        stage = self.folder / "sta ge"
        places = ["-C", "source", "PREFIX=/opt/mc", f"DESTDIR={stage}"]
        self.command("make", "-j2", "install", "CFLAGS=-O0", *places)
        self.assertCountEqual([str(path.relative_to(stage / "opt/mc")) for path in stage.rglob("*") if path.is_file()],
                              [form.format(program) for program in ("monocert", "monocert-verify")
                               for form in ("bin/{}", "share/man/man1/{}.1", "share/bash-completion/completions/{}")])
        shutil.copytree(stage / "opt/mc", self.folder / "moved")
        self.command("make", "uninstall", *places)
        self.assertEqual([path for path in stage.rglob("*") if not path.is_dir()], [])
        shutil.rmtree(self.folder / "source")
        self.assertEqual(self.shell('PATH="$PWD/moved/bin:$PATH" monocert run main.mc').stdout, "42\n")

    def commands(self):
        return re.findall(r"(?m)^  ([a-z]+) ", self.monocert("--help").stdout)

    def test_every_command_and_option_is_documented(self):
        manual = (INSTALL / "monocert.1").read_text().replace("\\-", "-")
        page = (ROOT / "specs/commands.md").read_text()
        for command in self.commands():
            self.assertTrue(re.search(rf'(?m)^\.B[IR]? "?{command}\b', manual), f"the manual page lacks {command}")
            self.assertTrue(f"`monocert {command}" in page, f"specs/commands.md lacks {command}")
            for option in options_in(self.monocert(f"{command} --help").stdout):
                self.assertTrue(option in manual, f"the manual page lacks {option}")
                self.assertTrue(option in page, f"specs/commands.md lacks {option}")
                takers = re.search(rf"(?m)^\| (?:`-.`, )?`{option}\b[^|]*\| ([^|]*)", page)
                if takers and takers[1].strip() != "all":
                    self.assertEqual(command in re.findall(r"\w+", takers[1]), not takers[1].startswith("all but"),
                                     f"specs/commands.md does not give {command} the option {option}")
        for option in options_in(self.command(VERIFIER, "--help").stdout):
            self.assertIn(option, (INSTALL / "monocert-verify.1").read_text().replace("\\-", "-"))

    def completions(self, *words):
        """`words` are as bash splits them: `--a=b` is three."""
        script = f"""source '{INSTALL}/completion.bash'; COMP_WORDS=("$@") COMP_CWORD=$(($# - 1))
                     _monocert "$1" "${{COMP_WORDS[-1]#=}}" "${{COMP_WORDS[-2]}}"; echo "${{COMPREPLY[*]}}" """
        return self.command("bash", "-c", script, "bash", *words).stdout.split()

    def test_completion(self):
        self.assertCountEqual(self.completions("monocert", ""), self.commands())
        self.assertEqual(self.completions("monocert", "c"), ["check", "certify"])
        self.assertEqual(self.completions("monocert", "audit", "main.mc", "--p"), ["--package", "--plain", "--policy"])
        self.assertEqual(self.completions("monocert", "explain", "--p"), [])
        self.assertEqual(self.completions("monocert", "audit", "--format", "s"), ["sarif"])
        self.assertEqual(self.completions("monocert", "audit", "--format", "=", "s"), ["sarif"])
        self.assertIn("html", self.completions("monocert", "audit", "--format", "="))
        self.assertEqual(self.completions("monocert", "emit", "--dump", "=", "cor"), ["core"])
        self.assertEqual(self.completions("monocert", "emit", "--output", "=", "-"), [])
        self.assertEqual(self.completions("monocert", "--output", "run", "--vers"), ["--version"])
        self.assertEqual(self.completions("monocert", "explain", "E_POL"), ["E_POLYREC"])
        self.assertEqual(self.completions("monocert-verify", "--r"), ["--refutation"])

    def test_set_up_installs_only_what_is_missing(self):
        setup = INSTALL / "setup.sh"
        apt = self.tool("apt-get", 'echo "apt-get $*"')
        self.tool("id", "echo 1000")
        self.tool("sudo", 'printf "sudo "; "$@"')
        (self.tools / "env").symlink_to(shutil.which("env"))
        self.env["PATH"] = self.tools
        self.assert_quiet(self.command(setup, "env:coreutils"))
        log = self.command(setup, "env:coreutils", "absent:one", "absent.pc:two").stdout
        self.assertIn("Installing with apt, through sudo: one two", log)
        self.assertIn("sudo apt-get install -y -qq --no-install-recommends one two", log)
        apt.unlink()
        self.command(setup, "absent:one", status=2, says="Debian packages: one")
