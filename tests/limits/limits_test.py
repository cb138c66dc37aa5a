"""Each limit gives one short E_LIMIT that names its cause, and a program just within a limit runs."""
import unittest
from subprocess import run

import explosions
from nestings import NESTINGS
from support import MONOCERT, SOAK, InModule

LIMIT = 1000


class Limits(InModule):
    def assert_stops(self, source, cause):
        (self.folder / "main.mc").write_text(source)
        done = run([MONOCERT, "emit", "main.mc"], cwd=self.folder, capture_output=True, text=True, timeout=300, check=False)
        self.assertEqual((done.returncode, done.stdout), (1, ""), done.stderr[:2000])
        self.assertEqual(done.stderr.count("error["), done.stderr.count("error[E_LIMIT]"), done.stderr[:2000])
        self.assertRegex(done.stderr, cause)
        self.assertLess(len(done.stderr), 1500)

    def test_explosions(self):
        for program in explosions.QUICK + (explosions.SLOW if SOAK else []):
            with self.subTest(program.__name__):
                self.assert_stops(*program())

    @unittest.skipUnless(SOAK, "it takes a gigabyte")
    def test_a_flow_too_large_to_judge_exactly_may_still_be_finite(self):
        self.write(explosions.many_lambdas_that_pass_a_large_type("0") + "fn main(): Int = f(1);")
        self.assertIn("verified:", self.call(MONOCERT, "certify", "main.mc"))

    @unittest.skipUnless(SOAK, "it takes a gigabyte")
    def test_lambdas_that_share_a_wide_type_stay_within_the_verifiers_steps(self):
        self.write(explosions.many_lambdas_that_pass_a_wide_type())
        self.assertIn("verified:", self.call(MONOCERT, "certify", "main.mc"))

    def test_certificates_that_cost_the_verifier_too_much(self):
        """A real program of this sort takes seconds, so a stand-in refuses as the verifier would."""
        self.write("#!/bin/sh\ncat >/dev/null\necho '-:9: error[V_B017]: many steps (clause 0.1)' >&2\nexit 1\n", "weary")
        (self.folder / "weary").chmod(0o755)
        self.write("fn main(): Int = 0;")
        done = self.expect("env", "MONOCERT_VERIFIER=./weary", MONOCERT, "emit", "main.mc", status=1)
        self.assertRegex(done.stderr, r"(?s)error\[E_LIMIT\].*many steps")

    def test_nesting_past_the_limit(self):
        for name, program in NESTINGS.items():
            for depth in LIMIT + 4, 1_000_000 if SOAK else 20_000:
                with self.subTest(name, depth=depth):
                    self.assert_stops(program(depth), "nesting limit of 1,000")

    def test_nesting_at_the_limit(self):
        for name, program in NESTINGS.items():
            with self.subTest(name):
                go = self.emit(program(LIMIT))
                self.assertLess(len(go), 8_000_000)
                self.call(MONOCERT, "fmt", "main.mc")
                if SOAK:
                    self.assertEqual(self.call(MONOCERT, "run", "main.mc"), "1\n")

    def test_captures_through_many_levels(self):
        """Levels of every sort, which use variables and functions from near and far."""
        depth = 120
        levels = ["{{ fn g{i}(x{i}: Int): Int = $; g{i}(x{up} + 1) }}",
                  "via(x{up} + 1, fn(x{i}) => $)",
                  "{{ fn g{i}(x{i}: Int): Int = if x{i} < 0 then h{i}(0) else $; fn h{i}(n: Int): Int = g{i}(x{up} + 1); h{i}(0) }}",
                  "{{ fn g{i}(x{i}: Int, any: b{i}): Int = $ + near(x{half}) - x{half} - x0; g{i}(x{up} + 1, [kept]) }}",
                  "{{ fn g{i}(x{i}: Int): Int = if x{i} < 0 then via(1, fn(y) => g{i}(y + {all})) else $; via(x{up} + 1, g{i}) }}"]
        body = "$"
        for i in range(1, depth + 1):
            body = body.replace("$", levels[i % len(levels)].format(i=i, up=i - 1, half=i // 2, all=" + ".join(f"x{k}" for k in range(i))))
        body = body.replace("$", " + ".join(f"x{i} * {i}" for i in range(depth + 1)))
        self.emit("fn via(x: Int, f: Int -> Int): Int = f(x);\n"
                  f"fn f(x0: Int, kept: a): Int = {{ fn near(y: Int): Int = y + x0; {body} }};\n"
                  'fn main(): (Int, Int) = (f(0, true), f(length(IO.args()) + 1, "s"));')
        first, second = (sum((i + start) * i for i in range(depth + 1)) for start in (0, 1))
        self.assertEqual(self.call(MONOCERT, "run", "main.mc"), f"({first}, {second})\n")
