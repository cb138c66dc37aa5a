"""Times calls of Go, the check of a file that imports Go, and the example service, beside their twins in Go."""
import subprocess
import sys
from pathlib import Path

from measure import HERE, Bench, Command, Failure, report, run_sections
from running import PROGRAMS, build

SERVER = HERE.parents[1] / "specs/examples/server/main.mc"
REQUESTS = 16 * 4000
CALLS = {
    "bits": "Ints: bits.OnesCount64",
    "hypot": "Floats: math.Hypot",
    "index": "Text in: strings.Index",
    "trim": "Text out: strings.TrimSpace",
    "escape": "Text out, which must be checked for UTF-8: html.EscapeString",
    "random": "a handle: Rand.Intn",
    "buffer": "a handle and a Result: Buffer.WriteString",
    "list": "handles in and out: List.Front, MoveToBack and Len",
}


def calls(bench: Bench) -> None:
    print("A call of Go, against the same call in Go")
    executables = [build(bench, PROGRAMS / name) for name in ("gocalls.mc", "gocalls.go")]
    for kind, label in CALLS.items():
        ours, go = bench.race_twins(*(Command([executable, kind]) for executable in executables))
        report(label, ours.wall / go.wall, 1.2)


def imports(bench: Bench) -> None:
    print("Checking a file that imports Go")
    check = Command([bench.monocert, "check", SERVER], {"MONOCERT_CACHE": str(bench.scratch / "cache")})
    bench.once(check)
    report("net/http and ten more packages, the second time", 1000 * bench.race(check)[0].wall, 100, unit=" ms")


def seconds_to_serve(bench: Bench, executable: Path, clients: Path) -> float:
    with subprocess.Popen([executable, "-address", "127.0.0.1:0"], stdout=subprocess.PIPE, text=True) as server:
        try:
            port = server.stdout.readline().strip().rpartition(":")[2] if server.stdout else ""
            if not port.isdigit():
                raise Failure(f"{executable.name} did not listen")
            seconds = bench.once(Command([clients, port])).wall
            server.terminate()
            if server.communicate(timeout=60)[0] != f"served {REQUESTS} quotes\n":
                raise Failure(f"{executable.name} lost count")
            return seconds
        finally:
            server.kill()


def service(bench: Bench) -> None:
    print("The example HTTP service, with 16 clients on the loopback address")
    servers = [build(bench, SERVER), build(bench, PROGRAMS / "server.go")]
    clients = build(bench, PROGRAMS / "clients.go")
    rounds = [[seconds_to_serve(bench, server, clients) for server in servers] for _ in range(bench.repeat)]
    ours, go = map(min, zip(*rounds))
    report("thousands of requests a second", REQUESTS / ours / 1000, unit="")
    report("requests a second against its twin in Go", go / ours, 0.9, at_least=True)


if __name__ == "__main__":
    sys.exit(0 if run_sections(__doc__, {"calls": calls, "imports": imports, "service": service}) else 1)
