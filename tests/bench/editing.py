"""Edits `realistic 10000` through the language server, and times each answer as the editor would.

The edited file is main.mc, which imports all the rest, so every edit has the whole program checked.
"""
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from editor.client import Client
from measure import HERE, Bench, Failure, report, run_sections

EDITS = 1000
WARMING_EDITS = 100


def milliseconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return (time.perf_counter() - start) * 1000


def resident_megabytes(client: Client) -> float:
    status = Path(f"/proc/{client.server.pid}/status").read_text()
    return int(re.findall(r"VmRSS:\s*(\d+)", status)[0]) * 1024 / 1e6


def edit(client: Client, text: str, number: int) -> None:
    """Every other edit has an error, which must be reported."""
    value = "unknown" if number % 2 else number
    client.change("main.mc", {"text": f"{text}\npub let edited{number} = {value};\n"}, version=number)
    if any(found["severity"] == 1 for found in client.diagnostics("main.mc")) != bool(number % 2):
        raise Failure(f"the wrong diagnostics after edit {number}")


def time_requests(bench: Bench, client: Client, text: str) -> None:
    line = "pub fn probe(xs: List(Int)): List(Int) = map(abs, xs);"
    client.change("main.mc", {"text": f"{text}\n{line}"})
    client.diagnostics("main.mc")
    for label, method, word in ("hover on `map`, with its copies", "hover", "map"), ("completion", "completion", "abs"):
        position = {"line": text.count("\n") + 1, "character": line.index(word)}
        report(label, min(milliseconds(lambda: client.ask(method, "main.mc", position)) for _ in range(bench.repeat)),
               unit=" ms")


def realistic(bench: Bench) -> None:
    subprocess.run([sys.executable, HERE / "realistic", "10000", bench.scratch], check=True, stdout=subprocess.DEVNULL)
    text = (bench.scratch / "main.mc").read_text()
    client = Client(bench.monocert, bench.scratch)
    client.initialize()
    client.open("main.mc", text)
    client.diagnostics("main.mc")
    times, sizes = [], []
    for number in range(EDITS):
        times.append(milliseconds(lambda: edit(client, text, number)))
        sizes.append(resident_megabytes(client))
    report("from an edit to its diagnostics, the median", statistics.median(times), 100, unit=" ms")
    report("the same, the 99th percentile", statistics.quantiles(times, n=100)[-1], 100, unit=" ms")
    report(f"resident memory, the most in the last {WARMING_EDITS} edits", max(sizes[-WARMING_EDITS:]), unit=" MB")
    report(f"the same, against the first {WARMING_EDITS}",
           max(sizes[-WARMING_EDITS:]) / max(sizes[:WARMING_EDITS]), 1.05)
    time_requests(bench, client, text)
    client.quit()


if __name__ == "__main__":
    print(f"The language server: {EDITS:,} edits of `realistic 10000`")
    sys.exit(0 if run_sections(__doc__, {"editor": realistic}) else 1)
