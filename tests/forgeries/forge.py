#!/usr/bin/env python3
"""Makes seeded one-token and one-line edits of real bundles.

Each must be refused with status 1, or give the same Go, or have a Core that `audit --source` refuses. Go must compile
whatever comes of one that is accepted.
"""
import argparse
import collections
import functools
import hashlib
import random
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from pathlib import Path

TOKEN = re.compile(r"[A-Za-z_]+|\d+|\S")


@dataclass(frozen=True)
class Original:
    source: Path
    bundle: str
    go: bytes

    @functools.cached_property
    def tokens(self) -> list[tuple[int, int]]:
        return [token.span() for token in TOKEN.finditer(self.bundle)]


def edit_token(chance: random.Random, original: Original) -> str:
    text = original.bundle
    start, end = chance.choice(original.tokens)
    old = text[start:end]
    alike = (text[slice(*span)] for span in chance.choices(original.tokens, k=200))
    other = next((token for token in alike if token != old and token.isalpha() == old.isalpha()), "x")
    edits = ["", other, other, f"{old} {old}"]
    if old.isdigit():
        edits += [str(int(old) + 1), str(abs(int(old) - 1)), str(chance.randrange(int(old) + 2))] * 3
        edits.append(chance.choice(["2147483647", "4294967296", f"0{old}", f"-{old}"]))
    return text[:start] + chance.choice(edits) + text[end:]


def edit_line(chance: random.Random, original: Original) -> str:
    lines = original.bundle.splitlines(keepends=True)
    at = chance.randrange(len(lines) - 1)
    key, _, rest = lines[at].lstrip().partition(" ")
    # Another line's contents under this line's key or row number are the likeliest to be taken for right.
    twins = [line for line in lines if line.startswith(key + " ")] or lines[max(0, at - 3):at + 4]
    swapped = lines[at].removesuffix(rest) + chance.choice(twins).lstrip().partition(" ")[2]
    lines[at:at + 2] = chance.choice([[lines[at + 1]], [lines[at], *lines[at:at + 2]], [lines[at + 1], lines[at]],
                                      [swapped, lines[at + 1]], [swapped, lines[at + 1]]])
    return "".join(lines)


def forge(original: Original, seed: int) -> str:
    chance = random.Random(seed)
    while True:
        forged = (edit_token if chance.random() < 0.8 else edit_line)(chance, original)
        if forged != original.bundle:
            return forged


def run(*words: str | Path, bundle: str = "") -> subprocess.CompletedProcess[bytes]:
    return subprocess.run(words, input=bundle.encode(), capture_output=True, timeout=120)


def judge(compiler: Path, module: Path, original: Original, seed: int) -> str:
    """Names the outcome; a fault starts with "seed". New Go is left in the module, to be compiled."""
    forged = forge(original, seed)
    verdict = run(compiler.with_name("monocert-verify"), "-", bundle=forged)
    rule = re.search(rb"error\[(V_\w+)\]", verdict.stderr)
    if verdict.returncode == 1 and rule:
        return f"refused by {rule[1].decode()}"
    bundle = module / f"{seed}.cert.yaml"
    bundle.write_text(forged)
    emitted = run(compiler, "emit", bundle)
    if (verdict.returncode, emitted.returncode) != (0, 0):
        return f"seed {seed}: statuses {verdict.returncode} and {emitted.returncode}: {emitted.stderr[:300]!r}"
    if emitted.stdout == original.go:
        return "the same Go"
    audit = run(compiler, "audit", bundle, "--source", original.source)
    if audit.returncode != 1:
        return f"seed {seed}: other Go, and `audit --source` gave status {audit.returncode}"
    # Go that differs only in its comments need be compiled only once.
    package = module / hashlib.sha256(re.sub(rb"(?m)^\s*//.*", b"", emitted.stdout)).hexdigest()[:16]
    package.mkdir(exist_ok=True)
    bundle.write_bytes(emitted.stdout)
    bundle.replace(package / "main.go")
    return "another Core"


def judge_all(compiler: Path, module: Path, originals: list[Original], seeds: range) -> list[str]:
    return [judge(compiler, module, originals[seed % len(originals)], seed) for seed in seeds]


def certify(compiler: Path, source: Path, bundle: Path) -> Original:
    go = subprocess.run([compiler, "emit", source, "--cert", bundle], stdout=subprocess.PIPE, check=True).stdout
    return Original(source, bundle.read_text(), go)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("compiler", type=Path)
    parser.add_argument("sources", nargs="+", type=Path)
    parser.add_argument("--count", type=int, default=3000)
    parser.add_argument("--seed", type=int, default=0, help="the first forgery's")
    parser.add_argument("--print", action="store_true", help="print that forgery, and judge nothing")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ProcessPoolExecutor(2) as pool:
        module = Path(folder)
        originals = [certify(options.compiler, source, module / "original.cert.yaml") for source in options.sources]
        if options.print:
            print(forge(originals[options.seed % len(originals)], options.seed), end="")
            return 0
        seeds = range(options.seed, options.seed + options.count)
        parts = [seeds[start:start + 250] for start in range(0, len(seeds), 250)]
        outcomes = collections.Counter(outcome for part in pool.map(functools.partial(judge_all, options.compiler, module, originals), parts)
                                       for outcome in part)
        (module / "go.mod").write_text("module forgeries\n\ngo 1.19\n")
        built = subprocess.run(["go", "build", "-gcflags=-N -l -dwarf=false", "./..."], cwd=module)
    for outcome, count in sorted(outcomes.items()):
        print(f"{count:8} {outcome}")
    failed = sum(outcome.startswith("seed") for outcome in outcomes) + (built.returncode != 0)
    print(f"forgeries: {len(seeds) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
