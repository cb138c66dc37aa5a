"""Shows by counts that cost is linear: basic blocks run and bytes allocated, for each byte of a bundle, at two sizes.
The counts leave out libc and libfyaml."""

import sys

from shapes import ABUSERS, BUDGET, HONEST, shaped
from edits import PROBED, Case

GROWTH_LIMIT = 1.3  # of the cost for each byte


def cost(case: Case) -> tuple[float, ...]:
    case.check()
    return tuple(int(count) / len(case.bundle) for count in case.run(PROBED, COUNT_WORK="1").stderr.split())


def main() -> bool:
    pairs = [[shaped(shape, size, "verified") for size in (8000, 80000)] for shape in HONEST]
    pairs += [[shaped(shape, size * scale, rule, BUDGET) for scale in (1, 3)] for shape, rule, size in ABUSERS]
    for shape, _, _ in ABUSERS[:-1]:
        shaped(shape, 10, "verified").check()
    linear = True
    print(f"{'shape':22}{'bytes':>22}{'blocks for each':>20}{'memory for each':>20}")
    for small, large in pairs:
        before, after = cost(small), cost(large)
        print(f"{small.name:22}{len(small.bundle):11}{len(large.bundle):11}" + "".join(f"{a:10.1f}{b:10.1f}" for a, b in zip(before, after)))
        linear &= all(b <= GROWTH_LIMIT * a for a, b in zip(before, after, strict=True))
    return linear


sys.exit(0 if main() else "the cost of a byte grows with the bundle")
