#!/usr/bin/env python3
"""seed.py COMPILER FOLDER: starts the fuzzers' corpora there, from the cases' sources and their bundles."""
import subprocess
import sys
from pathlib import Path

import yaml

LARGEST = 12_000


def main(compiler: str, folder: Path) -> None:
    for target in ("source", "verifier", "loader"):
        (folder / target).mkdir(parents=True, exist_ok=True)
    sources = [case.get("source", "") for path in sorted(Path("tests/cases").glob("*.yaml")) for case in yaml.safe_load(path.read_text())]
    for number, text in enumerate(sources):
        source, bundle = folder / "source" / f"{number}.mc", folder / "verifier" / f"{number}.cert.yaml"
        source.write_text(text)
        subprocess.run([compiler, "certify", source, "-o", bundle, "--refutation", f"{bundle}.refuted"], capture_output=True)
        if bundle.exists() and bundle.stat().st_size > LARGEST:
            bundle.unlink()
        if bundle.exists():
            (folder / "loader" / bundle.name).write_bytes(bundle.read_bytes())


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
