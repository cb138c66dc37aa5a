"""The Go of every case and example is stable under gofmt, passes go vet, and is monomorphic."""
import re

import yaml
from support import MONOCERT, ROOT, InModule


def without_text(go):
    return re.sub(r'"(\\.|[^"\\\n])*"|\'(\\.|[^\'\\\n])+\'|//.*', "", go)


def declarations(go):
    return re.findall(r"(?ms)^(?:func|type|var) [^\n]*?(?:[^{(\n]$|[{(]$.*?^[})])", without_text(go))


RUNTIME = {declaration for path in (ROOT / "backend").rglob("*.go") for declaration in declarations(path.read_text())}


def own_code(go):
    """The runtime holds panics in interfaces, and `stage` the arguments of a function with over 60 parameters."""
    return "\n".join(declaration for declaration in declarations(go)
                     if declaration not in RUNTIME and not declaration.startswith("type stage struct"))


class Corpus(InModule):
    def cases(self):
        for path in sorted((ROOT / "tests/cases").glob("*.yaml")):
            for case in yaml.load(path.read_text(), yaml.CSafeLoader):
                if "out" in case and "script" not in case and "go.mod" not in case.get("files", {}):
                    folder = self.folder / path.stem / case["name"]
                    for name, text in {**case.get("files", {}), "main.mc": case["source"]}.items():
                        (folder / name).parent.mkdir(parents=True, exist_ok=True)
                        (folder / name).write_text(text)
                    yield folder / "main.mc", folder

    def programs(self):
        for path in sorted([*(ROOT / "specs/examples").rglob("*.mc"), *(ROOT / "tests/bench/programs").glob("*.mc")]):
            if "fn main(" in path.read_text() and not path.with_suffix(".err").exists():
                folder = self.folder / "programs" / path.parent.name / path.stem
                folder.mkdir(parents=True)
                yield path, folder

    def test_every_program(self):
        programs = [*self.cases(), *self.programs()]
        self.assertGreater(len(programs), 200)
        for source, folder in programs:
            with self.subTest(folder.name):
                self.call(MONOCERT, "emit", "--no-certs", source, "-o", folder / "main.go", quiet=False)
                go = (folder / "main.go").read_text()
                self.assertRegex(go, r"\A// Code generated .* DO NOT EDIT\.\n")
                self.assertNotRegex(without_text(go), r"(?m)\breflect\b|^(func|type) \w+\[")
                self.assertIn("func main() {", own_code(go))
                # Go's own functions may take an interface, and a channel carries one.
                if not re.search(r'extern fn|"go:|\b(Task|Chan|Go)\.', source.read_text()):
                    self.assertEqual(re.findall(r".*\b(?:any|interface)\b.*", own_code(go)), [])
        self.assert_tidy()
