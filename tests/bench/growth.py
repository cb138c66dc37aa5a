"""Compiles each shape of workload at two sizes, one ten times the other, and compares CPU time and peak memory.

The compiler's row is the whole way from source to certified Go text, so it includes the verifier's.
"""
import sys
from functools import partial

from measure import Bench, Command, run_sections, verdict

TARGET = 13
LARGEST = {"generics": 10_000, "wide": 80_000, "chain": 80_000, "long": 80_000, "mixed": 80_000, "partials": 80_000,
           "captures": 40_000, "record": 80_000, "variants": 80_000, "family": 100_000, "modules": 10_000}


def grow(shape: str, bench: Bench) -> None:
    sizes = LARGEST[shape] // 10, LARGEST[shape]
    sources = [bench.workload(shape, size) for size in sizes]
    compiler = bench.race(*(Command([bench.monocert, "emit", path, "--cert", f"{path}.yaml"]) for path in sources))
    verifier = bench.race(*(Command([bench.build / "monocert-verify", f"{path}.yaml"]) for path in sources))
    for program, (small, large) in ("compiler", compiler), ("verifier", verifier):
        time, memory = large.cpu / small.cpu, large.megabytes / small.megabytes
        print(f"  {shape:<9}{sizes[1]:>7} {program} {large.cpu:6.2f} s {large.megabytes:5.0f} MB",
              f"  time {time:5.1f}x {verdict(time, TARGET):<6}",
              f" memory {memory:5.1f}x {verdict(memory, TARGET)}", flush=True)


if __name__ == "__main__":
    print(f"Growth of CPU time and peak memory: each size against a tenth of it, at most {TARGET}x")
    sys.exit(0 if run_sections(__doc__, {shape: partial(grow, shape) for shape in LARGEST}) else 1)
