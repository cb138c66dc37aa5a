"""Where `make proofs` puts the Lean model, and the other suites' makers of programs and bundles."""
import sys

from support import BUILD, ROOT

PROOFS = BUILD / "proofs"
# The model recurses as deep as the program that it runs.
MODEL = ["sh", "-c", 'ulimit -s "$(ulimit -H -s)"; exec "$0" "$@"', str(PROOFS / ".lake/build/bin/monocert-model")]

sys.path += [str(ROOT / "tests" / folder) for folder in ("generated", "trust", "verifier")]
