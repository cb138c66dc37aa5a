"""`--built`."""
import re

from subjects import AuditTest
from support import go_release

SOURCE = """\
type Tree(a) = Leaf | Node(Tree(a), a, Tree(a));
fn depth(t: Tree(a)): Int = match t { Leaf => 0, Node(l, _, r) => 1 + max(depth(l), depth(r)) };
fn main(): Int = depth(Node(Leaf, 1, Leaf)) + depth(Node(Leaf, "s", Leaf));
"""


class Built(AuditTest):
    def refusal(self, contents):
        self.write(contents, "other")
        errors = self.expect("monocert", "audit", "base.cert.yaml", "--built", "other", status=1).stderr
        self.assertIn("error[E_BUILT]", errors)
        return errors

    def bytes_of_depth(self, *options):
        report = self.report("--built", *options, "--source", "main.mc", path="base.cert.yaml")
        return next(generic["bytes"] for generic in report["generics"] if generic["name"] == "depth")

    def test_a_go_file(self):
        self.certify(SOURCE)
        self.expect("monocert", "emit", "main.mc", "-o", "main.go")
        go = (self.folder / "main.go").read_text()
        self.assertEqual(self.bytes_of_depth("main.go"), sum(map(len, re.findall(r"(?ms)^func depth_f.*?^}\n", go))))
        self.assertIn("first differs at line 3", self.refusal(go.replace("package main", "package main ")))
        self.refusal(go + "func init() {}\n")
        self.refusal("")
        self.expect("monocert", "emit", "main.mc", "--plain", "-o", "plain.go")
        self.assertGreater(self.bytes_of_depth("plain.go", "--plain"), 0)

    def test_an_executable(self):
        self.write(SOURCE)
        self.expect("monocert", "build", "main.mc", "--cert", "base.cert.yaml")
        sizes = re.findall(r"(\d+) T main\.depth_f", self.call("go", "tool", "nm", "-size", "main"))
        self.assertTrue(sizes)
        self.assertEqual(self.bytes_of_depth("main"), sum(map(int, sizes)))
        self.assertRegex(self.audit("text", "--built", "main"), r"size +bytes +share")
        executable = (self.folder / "main").read_bytes()
        self.assertIn("the same Go release", self.refusal(executable + b"\0"))
        release = b"go%d.%d" % go_release()
        self.assertIn("another Go release made it: go1.11", self.refusal(executable.replace(release, b"go1.11")))
        self.assertIn("Go did not make it", self.refusal(b"\x7fELF\0"))
