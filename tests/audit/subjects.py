"""The programs that the audit's tests look at, and short ways to audit them."""
import json

from support import InFolder

SIZES = """\
fn size(xs: List(a)): Int = match xs { [] => 0, [_, ..t] => 1 + size(t) };
fn twice(x: a): Int = size([x, x]);
fn main(): Int =
  twice(1) +
  size([true]);
"""
GROWN = SIZES.replace("size([true])", "twice('c') + 1")
POLYREC = "fn f(x: a): Int = g([x]);\nfn g(y: b): Int = f(y);\nfn main(): Int = f(1);\n"
FAMILY = """\
let shards = %d;
node seeds -> all: [Int; shards] = range(0, shards);
kind sample(label) = <- label: Int; -> label: Int = label * label;
node gather <- parts: [Int; shards]; -> total: Int = sum(parts);
let workers = make(shards, sample);
graph squares = seeds * workers * gather;
fn main(): Int = squares();
"""
HOSTILE = "<img src=x onerror=a()>\"'|`&amp;\\N{{data}}](x) é\x1b[31m\n<!--<script>"


def doubling(levels):
    """A short program in which f0 has 2^levels residues, f1 half as many, and so on."""
    lines = ["type L(a) = L(a);", "type R(a) = R(a);", "fn f0(x: a): Int = 1;"]
    lines += [f"fn f{i}(x: a): Int = f{i - 1}(L(x)) + f{i - 1}(R(x));" for i in range(1, levels + 1)]
    return "\n".join([*lines, f"fn main(): Int = f{levels}(0);\n"])


class AuditTest(InFolder):
    def audit(self, form, *options, path="main.mc", status=0):
        return self.expect("monocert", "audit", path, "--format", form, *options, status=status).stdout

    def report(self, *options, **how):
        return json.loads(self.audit("json", *options, **how))

    def residues(self, source):
        self.write(source)
        return {residue["name"]: residue for residue in self.report()["residues"]}

    def certify(self, source, name="base.cert.yaml"):
        self.write(source)
        self.expect("monocert", "certify", "main.mc", "-o", name)

    def write_hostile(self):
        """A program with HOSTILE in its file's name and in a module's, under a broken policy. Returns its path."""
        literal = HOSTILE.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n").replace("\x1b", "\\u{1b}")
        self.write('extern fn up(t: Text): Text = "strings.ToUpper";\npub fn say(x: a): Text = up("");\n',
                   f"lib{HOSTILE}.mc")
        self.write(f'import Lib from "lib{literal}.mc";\nfn main(): Text = Lib.say(1) ++ Lib.say([]);\n', f"{HOSTILE}.mc")
        self.write("max_per_generic: 1\nallow_externs: []\n", "policy.yaml")
        return f"{HOSTILE}.mc"
