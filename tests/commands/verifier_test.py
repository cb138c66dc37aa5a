"""The driver fails closed: without the verifier's yes, no Go is written."""
import shutil

from sandbox import LARGE, VERIFIER, Sandbox
from support import MONOCERT


class Verifier(Sandbox):
    def refused(self, status, verifier, name, says=""):
        """Gives the last command's standard error."""
        self.write("old", "old.go")
        for command in "emit -o old.go --cert new.yaml", "emit", "build -o new", "run":
            done = self.monocert(f"{command} {name}", status=status, says=says, MONOCERT_VERIFIER=verifier)
            self.assertEqual(done.stdout, "")
        self.assertEqual(self.read("old.go"), "old")
        self.assertEqual(list(self.folder.glob("new*")), [])
        return done.stderr

    def test_a_missing_verifier(self):
        self.refused(2, "/absent/verifier", "main.mc", "cannot start the verifier /absent/verifier")
        alone = self.tools / "monocert"
        shutil.copy(MONOCERT, alone)
        self.command(alone, "emit", "main.mc", status=2, says=f"{self.tools}/monocert-verify")
        alone.unlink()
        alone.symlink_to(MONOCERT)
        self.command(alone, "emit", "main.mc")

    def test_verifiers_that_do_not_say_yes(self):
        late = self.tool("late", "echo verified: all; exit 1")
        dying = self.tool("dying", "echo verified: all; kill -KILL $$")
        vague = self.tool("vague", "echo not verified: all; echo verified: all >&2")
        for program in "/bin/false", "/bin/true", late, dying, vague:
            self.refused(3, program, "main.mc", "the verifier did not accept")
        self.monocert("certify main.mc", status=3, MONOCERT_VERIFIER="/bin/false")
        self.assert_files("main.mc", "old.go")

    def test_a_bundle_is_always_verified(self):
        self.monocert("certify main.mc")
        self.refused(1, "/bin/false", "main.cert.yaml")
        self.refused(2, "/bin/true", "main.cert.yaml")
        done = self.monocert("emit main.cert.yaml --no-certs", status=1, MONOCERT_VERIFIER="/bin/false")
        self.assertEqual(done.stdout, "")

    def test_a_damaged_bundle(self):
        self.shell("monocert certify main.mc; head -n -2 main.cert.yaml >cut.cert.yaml; : >empty.cert.yaml")
        for name in "empty.cert.yaml", "cut.cert.yaml":
            self.assertRegex(self.refused(1, VERIFIER, name), rf"(?m)^{name}:\d+:1: error\[V_FORM\]")
        self.monocert("emit cut.cert.yaml --json", status=1, says='"V_FORM"')

    def test_the_verifier_gets_the_very_bytes(self):
        spy = self.tool("spy", f"""echo "$*" >words; tee seen.yaml | '{VERIFIER}' "$@" """)
        self.monocert("emit main.mc --cert kept.yaml", MONOCERT_VERIFIER=spy)
        self.assertEqual(self.read("words"), "--exact -\n")
        self.assertEqual(self.read("seen.yaml"), self.read("kept.yaml"))

    def test_no_verifier_can_block_the_driver(self):
        self.write(LARGE)
        self.monocert("emit main.mc", status=3, MONOCERT_VERIFIER="/bin/false")
        talker = self.tool("talker", f"""yes | head -c 3000000; yes | head -c 3000000 >&2; exec '{VERIFIER}' "$@" """)
        self.monocert("certify main.mc", MONOCERT_VERIFIER=talker)
        self.assertGreater(len(self.read("main.cert.yaml")), 1500000)

    def test_an_ignored_sigchld_does_not_hide_the_verdict(self):
        self.command("env", "--ignore-signal=CHLD", MONOCERT, "certify", "main.mc")
