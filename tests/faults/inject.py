#!/usr/bin/env python3
"""inject.py FOLDER: writes there a copy of each source file that faults.py names, in which MONOCERT_FAULT picks a fault."""
import re
import sys
from pathlib import Path

from faults import FAULTS, Fault


def locate(source: str, fault: Fault) -> tuple[int, int]:
    marked = fault.right if "«" in fault.right else f"«{fault.right}»"
    pattern = r"\s+".join(map(re.escape, marked.split())).replace("«", "(").replace("»", ")")
    found = list(re.finditer(pattern, source))
    if len(found) != 1:
        sys.exit(f"{fault.file} has the text of the fault '{fault.name}' {len(found)} times; mend its row in faults.py")
    return found[0].span(1)


def inject(source: str, faults: list[Fault]) -> str:
    sites: dict[tuple[int, int], str] = {}
    for fault in faults:
        start, end = locate(source, fault)
        sites[start, end] = f'(fault_is_on("{fault.name}") ? ({fault.wrong}) : ({sites.get((start, end), source[start:end])}))'
    for (start, end), text in sorted(sites.items(), reverse=True):
        source = source[:start] + text + source[end:]
    return '#include "tests/faults/injected.h"\n' + source


if __name__ == "__main__":
    for file in {fault.file for fault in FAULTS}:
        faulty = inject(Path(file).read_text(), [fault for fault in FAULTS if fault.file == file])
        Path(sys.argv[1], file.replace("/", "_")).write_text(faulty)
