"""The way from source to Core, and that from a bundle to Go, need nothing untrusted. trust.mk links the two."""
from support import BUILD, ROOT, InFolder

SUBJECT = ROOT / "tests/trust/subject.mc"


class Linking(InFolder):
    def test_source_to_core(self):
        self.assertEqual(self.call(BUILD / "tests/trust/source_to_core", SUBJECT),
                         self.call("monocert", "check", SUBJECT, "--core", "-"))

    def test_bundle_to_go(self):
        go = self.call("monocert", "emit", SUBJECT, "--cert", "main.cert.yaml")
        self.assertEqual(self.call(BUILD / "tests/trust/bundle_to_go", "main.cert.yaml"), go)
