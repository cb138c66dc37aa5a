"""A bundle that a release wrote must verify and build in every later one. The samples are never regenerated."""
from sandbox import VERIFIER, Sandbox
from support import MONOCERT, ROOT


class Releases(Sandbox):
    def samples(self, name):
        found = sorted((ROOT / "tests/releases").glob(f"*/{name}.cert.yaml"))
        self.assertTrue(found)
        return found

    def test_programs_verify_audit_and_run(self):
        for bundle in self.samples("program"):
            self.command(VERIFIER, bundle)
            self.assertIn('"swap[Int, Bool]"', self.command(MONOCERT, "audit", bundle, "--format", "json").stdout)
            self.assertEqual(self.command(MONOCERT, "run", bundle).stdout, bundle.with_name("program.out").read_text())

    def test_packages_build(self):
        self.write("module shapes\n\ngo 1.19\n", "go.mod")
        for bundle in self.samples("package"):
            self.command(MONOCERT, "emit", bundle, "-o", "shapes.go")
            self.assertIn("\nfunc Draw(", self.read("shapes.go"))
            self.command("go", "vet", ".")

    def test_refutations_verify(self):
        for bundle in self.samples("refutation"):
            self.command(VERIFIER, "--refutation", bundle)
            self.command(VERIFIER, bundle, status=1, says="V_FORM")

    def test_another_releases_core_is_not_called_altered(self):
        self.write("fn main(): Int = 1;")
        for kind, advice in ("program", "with the release that wrote it"), ("refutation", "writes an exact one"):
            bundle = ROOT / f"tests/releases/format-1/{kind}.cert.yaml"
            done = self.command(MONOCERT, "audit", bundle, "--source", "main.mc", status=1, says="E_STALE")
            self.assertIn("an earlier release wrote it", done.stderr)
            self.assertIn(advice, done.stderr)

    def test_core_alone_compiles_and_runs(self):
        samples = sorted((ROOT / "tests/releases").glob("*/core.yaml"))
        self.assertTrue(samples)
        for core in samples:
            self.assertEqual(self.command(MONOCERT, "run", core).stdout, core.with_name("program.out").read_text())
