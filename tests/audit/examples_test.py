"""Every example keeps the examples' policy."""
from support import EXAMPLES, MONOCERT, InFolder


class Examples(InFolder):
    def test_the_policy_holds(self):
        sources = [*EXAMPLES.glob("*.mc"), *EXAMPLES.glob("*/main.mc")]
        self.assertGreater(len(sources), 5)
        for source in sources:
            # An example with a .err file is one that is refused.
            if not source.with_suffix(".err").exists():
                with self.subTest(str(source)):
                    self.call(MONOCERT, "audit", source, "--policy", EXAMPLES / "policy.yaml", "--format", "html")
