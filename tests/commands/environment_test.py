"""Trouble in the environment: a clear message, the documented status, old outputs whole, no temporary files."""
import os
import signal
import subprocess
import time

from sandbox import LARGE, Sandbox
from support import MONOCERT, PATIENCE_SECONDS


class Environment(Sandbox):
    def setUp(self):
        super().setUp()
        self.write("old", "old")

    def assert_untouched(self):
        self.assertEqual(self.read("old"), "old")
        self.assert_files("main.mc", "old")

    def test_a_full_disk(self):
        self.monocert("emit main.mc -o /dev/full", status=2, says="No space left on device")
        self.shell("monocert certify main.mc -o /dev/null >/dev/full", status=2, says="cannot write to standard output")
        for command in "emit", "certify", "build":
            self.shell(f"ulimit -f 1; exec monocert {command} main.mc -o old", status=2, says="File too large")
        self.assert_untouched()

    def test_a_closed_pipe(self):
        self.shell("monocert emit main.mc >&-", status=2, says="cannot write to standard output")
        self.write(LARGE)
        self.shell("monocert emit main.mc | true", status=2, says="Broken pipe")

    def test_a_report_may_be_read_in_part(self):
        self.write(LARGE)
        self.assert_quiet(self.shell("monocert audit main.mc --format json | true"))
        self.write("max_residues: 1\n", "policy.yaml")
        self.shell("monocert audit main.mc --format json --policy policy.yaml | true", status=1, says="max_residues")

    def test_outputs_that_cannot_be_written(self):
        self.monocert("emit main.mc -o absent/main.go", status=2, says="cannot write absent/main.go")
        self.monocert("emit main.mc -o .", status=2, says="Is a directory")
        self.assert_untouched()
        self.shell("ln -s a b; ln -s b a; monocert emit main.mc -o a", status=2, says="cannot write a")

    def test_outputs_are_replaced_and_links_followed(self):
        self.shell("chmod 600 old; ln old reader; ln -s old link.go; monocert emit main.mc -o link.go")
        self.assertTrue((self.folder / "link.go").is_symlink())
        self.assertEqual(self.read("reader"), "old")
        self.assertEqual((self.folder / "old").stat().st_mode & 0o777, 0o600)
        self.assertEqual(self.monocert("emit main.mc -o /dev/stdout").stdout, self.read("old"))

    def test_a_replaced_output_keeps_its_mode_whatever_the_umask(self):
        script = """umask 077; chmod 664 old; monocert emit main.mc -o old; stat -c %a old
                    chmod 640 old; monocert build main.mc -o old; stat -c %a old"""
        self.assertEqual(self.shell(script).stdout, "664\n750\n")

    def test_a_refused_program_leaves_old_outputs(self):
        self.write("fn main(): Int = true;")
        for command in "emit", "certify", "build":
            self.monocert(f"{command} main.mc -o old", status=1, says="error[E_TYPE]")
        self.assert_untouched()

    def start_stuck_build(self, **changes):
        """Gives a build whose `go` has begun to write and will never end, and the process number of that `go`."""
        started = self.outside / "started"
        started.write_text("")
        self.go_that(f"""touch "$GOTMPDIR/part"; echo $$ >'{started}'; exec sleep 100""")
        build = subprocess.Popen(["env", "--default-signal", MONOCERT, "build", "main.mc", "-o", "old"],
                                 cwd=self.folder, env=self.environment(**changes))
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not started.read_text():
            self.assertTrue(build.poll() is None and time.monotonic() < deadline, "go was never started")
            time.sleep(0.02)
        return build, int(started.read_text())

    def test_a_signal_leaves_nothing_behind(self):
        for cache in self.cache, "off":
            for number in signal.SIGHUP, signal.SIGINT, signal.SIGTERM:
                build, go = self.start_stuck_build(MONOCERT_CACHE=cache)
                build.send_signal(number)
                self.assertEqual(build.wait(), -number)
                self.assertRaises(ProcessLookupError, os.kill, go, 0)
                self.assert_untouched()

    def test_what_sigkill_leaves_is_swept_later(self):
        build, go = self.start_stuck_build()
        build.kill()
        os.kill(go, signal.SIGKILL)
        self.assertEqual(build.wait(), -signal.SIGKILL)
        self.shell("""touch -c -d '2 hours ago' "$MONOCERT_CACHE"/monocert-work-*""")
        self.go_that("true")
        self.assert_prints(42)
        self.assert_untouched()

    def test_builds_at_once(self):
        script = """for _ in 1 2 3; do monocert build main.mc -o same --cert same.yaml & builds+=($!); done
                    for build in "${builds[@]}"; do wait "$build"; done
                    ./same; monocert-verify same.yaml"""
        self.assertRegex(self.shell(script).stdout, "^42\nverified:")
        self.assert_files("main.mc", "old", "same", "same.yaml")

    def test_a_missing_or_failing_go(self):
        self.monocert("build main.mc -o old", status=2, says="cannot find `go`", PATH="/absent")
        self.monocert("emit main.mc", PATH="/absent")
        for body, status, message in [
            ('echo "go: cannot find GOROOT directory" >&2; exit 2', 2, "cannot find GOROOT"),
            (r'printf "# command-line-arguments\nmain.mc:1: undefined: x\n" >&2; exit 1', 3, "undefined: x"),
            (r'printf "# command-line-arguments\nlink: no space left on device\n" >&2; exit 1', 2, "no space left"),
            ("exit 0", 2, "made no executable"),
        ]:
            self.tool("go", body)
            self.monocert("build main.mc -o old", status=status, says=message)
        self.assert_untouched()

    def test_the_users_go_settings_do_not_interfere(self):
        for name in "go.mod", "go.work", self.temporary / "go.work":
            self.write("nonsense\n", name)
        self.assert_prints(42, MONOCERT_CACHE="off", GOFLAGS="-mod=vendor -nonsense", GO111MODULE="off", GOOS="windows",
                           GOARCH="arm", GOAMD64="v99", GOARM64="v99", GOTOOLCHAIN="go1.99.0")

    def test_settings_written_by_go_env_do_not_reach_a_run_in_a_module(self):
        self.write("module app\n\ngo 1.19\n", "go.mod")
        self.write("package lib\n\nfunc One() int { return 1 }\n", "lib/lib.go")
        self.write('extern fn one(): Int = "app/lib.One"; fn main(): Int = one();')
        self.write("GOOS=plan9\nGOAMD64=v99\nGOARM64=v99\n", "settings")
        self.assert_prints(1, GOENV=self.folder / "settings")

    def test_an_account_without_a_home(self):
        self.tool("go", 'echo "$GOCACHE" >&2; exit 9')
        self.monocert("run main.mc", status=2, says=f"{self.temporary}/monocert-work-", GOCACHE=None, HOME=None,
                      XDG_CACHE_HOME=None, MONOCERT_CACHE=None)
        self.assert_untouched()

    def test_a_hard_limit_on_the_stack(self):
        self.write(f"fn main(): Int = {'id(' * 990}1{')' * 990};")
        self.assertIn("verified:", self.shell("ulimit -s 256; monocert certify main.mc").stdout)
