"""Compiled Go does what the model says that Core, the residues and the variants do."""
from model import MODEL  # It also puts the next module in reach.

import differential_test
from support import MONOCERT, ROOT, SOAK, InModule

WAYS = "core", "residues", "variants"
SEEDS = range(2000 if SOAK else 70)
BATCH = 35
LOOP = """fn iterate(f: Int -> Int, n: Int, x: Int): Int = if n == 0 then x else %s iterate(f, n - 1, f(x));
          fn main(): Int = iterate(fn(x) => x + 2, 1000, 0);"""


class Meaning(InModule):
    def model(self, way, *arguments, depth=10_000_000, bundle="main.cert.yaml"):
        return self.expect(*MODEL, "run", way, bundle, str(depth), *arguments, status=None)

    def test_generated_programs(self):
        endings = set()
        for start in SEEDS[::BATCH]:
            sources = {seed: differential_test.sample(seed)[0] for seed in range(start, start + BATCH)}
            differential_test.Generated.write_together(self, sources)
            self.call(MONOCERT, "build", "main.mc", "-o", "program")
            for seed in sources:
                compiled = self.expect("./program", str(seed), status=None)
                endings.add(compiled.returncode)
                self.call(MONOCERT, "certify", f"p{seed}.mc", "-o", "main.cert.yaml")
                for way in WAYS:
                    with self.subTest(seed=seed, way=way):
                        done = self.model(way)
                        self.assertEqual((done.returncode, done.stdout), (compiled.returncode, compiled.stdout),
                                         done.stderr)
        self.assertEqual(endings, {0, 1}, "some programs must crash, and some not")

    def test_released_programs(self):
        for bundle in ROOT.glob("tests/releases/*/program.cert.yaml"):
            done = self.model("core", bundle=bundle)
            self.assertIn((done.returncode, done.stderr), [(0, ""), (3, "unmodelled\n")])
            self.assertTrue(done.stdout and bundle.with_name("program.out").read_text().startswith(done.stdout))

    def test_only_a_tail_call_takes_no_room(self):
        for before, outcome in ("", ("2000\n", "")), ("0 +", ("", "out of room\n")):
            self.write(LOOP % before)
            self.call(MONOCERT, "certify", "main.mc")
            for way in WAYS:
                done = self.model(way, depth=10)
                self.assertEqual((done.stdout, done.stderr), outcome)
