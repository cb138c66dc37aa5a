"""Times the library's hash tables, JSON and tasks. Every ratio is ours over the peer's, unless it says otherwise."""
import json
import random
import sys

from measure import Bench, Command, report, run_sections
from running import PROGRAMS, build, programs


def tables(bench: Bench) -> None:
    print("Hash tables")
    for name, keys in (("hash_int", "Int"), ("hash_text", "Text"), ("hash_pair", "(Int, Int)")):
        ours, go = bench.race_twins(*programs(bench, f"{name}.mc", f"{name}.go"))
        report(f"HashMap with {keys} keys against Go's map", ours.wall / go.wall, 1)
        report("  peak memory", ours.megabytes / go.megabytes)


def orders(count: int) -> str:
    """Seeded orders. No Float is whole, since Go would write that without its point."""
    chance = random.Random(1)

    def word() -> str:
        return "".join(chance.choices("etaoinshrdlu", k=chance.randint(3, 10)))

    def item() -> dict[str, object]:
        note = chance.choice([None, None, f"{word()} {word()} {word()}", f'{word()} "{word()}" é\n'])
        price = (100 * chance.randrange(500) + chance.randint(1, 99)) / 100
        return {"sku": word(), "quantity": chance.randint(1, 200), "price": price, "note": note}

    def order() -> dict[str, object]:
        customer = {"name": f"{word()} {word()}", "email": f"{word()}@{word()}.test", "verified": chance.random() < 0.5}
        return {"id": chance.randrange(10 ** 12), "customer": customer, "tags": [word() for _ in range(3)],
                "items": [item() for _ in range(chance.randint(1, 5))], "weight": chance.uniform(1, 50)}

    return json.dumps([order() for _ in range(count)], ensure_ascii=False, separators=(",", ":"))


def codecs(bench: Bench) -> None:
    print("JSON")
    document = bench.scratch / "orders.json"
    document.write_text(orders(1000), encoding="utf-8")
    executables = [build(bench, PROGRAMS / name) for name in ("codec.mc", "codec.go")]
    for label, counts in (("decoding", ("200", "1")), ("encoding", ("1", "600"))):
        ours, go = bench.race_twins(*(Command([executable, *counts], stdin=document) for executable in executables))
        report(f"{label} records against encoding/json", ours.wall / go.wall, 0.5)


def tasks(bench: Bench) -> None:
    print("Tasks")
    executable = build(bench, PROGRAMS / "tasks.mc")
    one, two = bench.race_twins(*(Command([executable], {"GOMAXPROCS": cores}) for cores in "12"))
    report("CPU-bound tasks: speed on two cores against one", one.wall / two.wall, 1.7, at_least=True)
    sleepers, = bench.race(*programs(bench, "sleepers.mc"))
    report("100,000 tasks that sleep for half a second: time", sleepers.wall, unit=" s")
    report("  peak memory", sleepers.megabytes, unit=" MB")


if __name__ == "__main__":
    sys.exit(0 if run_sections(__doc__, {"tables": tables, "json": codecs, "tasks": tasks}) else 1)
