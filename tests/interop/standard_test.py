"""Writes a use of everything that Go's standard library exports, and has Go build all that Monocert accepts.

At least 95% of the functions and methods that are not generic must bind. Constants, variables, fields and literals are
not counted, but they too must build if they bind. Nothing is run. `make test` takes a sample of the packages.
"""
import json
import re
import sys
from collections import Counter
from pathlib import Path

from support import MONOCERT, SOAK, InModule, go_release

SAMPLE = ["bufio", "context", "encoding/binary", "net/netip", "sync", "text/tabwriter"]
# Few enough for Go to compile in little memory.
USES_IN_A_PROGRAM = 4000
# Gives each argument the natural type of its parameter.
PREAMBLE = "fn any(): a = Vec.new()[length(IO.args())];"


def alias(path):
    return "P_" + re.sub(r"\W", "_", path)


def uses(member):
    """Expressions that use it. For a function or a method, it binds if any of them does."""
    package, kind, name = alias(member["Path"]), member["Kind"], member["Name"]
    owner, arguments = f"{package}.{member['Owner']}", ["any()"] * member["Arity"]
    if kind == "function":
        return [f"{package}.{name}({', '.join(arguments)})"]
    if kind == "method":
        by_pointer = [f"(any() : Go.Pointer({owner})).{name}({', '.join(arguments)})"] * member["NeedsPointer"]
        return [f"{owner}.{name}({', '.join(['any()', *arguments])})", *by_pointer]
    if kind == "field":
        field = f"(any() : {owner}).{name}"
        return [field, f"Go.option({field})", f"{field} = any()"]
    if kind == "type":
        return [f"{package}.{name}()", f"{package}.{name}(any())"]
    if kind in ("struct", "interface"):
        return [f"{package}.{name}({', '.join(f'{label}: any()' for label in member['Labels'] or [])})"]
    return [f"{package}.{name}"] + [f"{package}.{name} = any()"] * (kind == "variable")


def program(entries):
    """The use of entry n is on line n + 2."""
    imports = " ".join(f'import {alias(path)} from "go:{path}";' for path in {m["Path"]: 0 for m, _ in entries})
    functions = [f"fn use{n}(): Unit = {{ let _ = {{ {use} }}; }};" for n, (_, use) in enumerate(entries)]
    calls = " ".join(f"use{n}();" for n in range(len(entries)))
    return "\n".join([imports, *functions, PREAMBLE, f"fn main(): Unit = {{ {calls} }};\n"])


def title(member):
    return ".".join(filter(None, (member["Path"], member["Owner"], member["Name"])))


class StandardLibrary(InModule):
    def packages(self):
        if not SOAK:
            return SAMPLE
        # Some folders hold only tests, or only files for other systems.
        listed = self.call("go", "list", "-f", "{{if or .GoFiles .CgoFiles}}{{.ImportPath}}{{end}}", "std").split()
        return [path for path in listed if not re.search(r"(^|/)(internal|vendor)(/|$)", path)]

    def refusals(self, entries):
        """The message for each entry that does not bind, by its position."""
        self.write(program(entries))
        lines = self.expect(MONOCERT, "check", "--json", "main.mc", status=None).stderr.splitlines()
        reports = [json.loads(line) for line in lines if line.startswith("{")]
        errors = [report for report in reports if report["severity"] == "error"]
        for error in errors:
            self.assertTrue(0 <= error["line"] - 2 < len(entries), error)
        return {error["line"] - 2: error["message"] for error in errors}

    def build(self, entries):
        go = self.emit(program(entries))
        # No use may have been optimized away.
        wrapped = set(re.findall(r"(?m)^// \w+ uses (\S+)\.$", go))
        called = {title(member) for member, _ in entries if member["Kind"] in ("function", "method")}
        self.assertEqual(called - wrapped, set())
        self.call("go", "build", "-o", "built", ".")
        self.assertFalse(self.call("gofmt", "-l", "."))

    def test_what_binds_builds(self):
        listing = self.call("go", "run", Path(__file__).with_name("members.go"), *self.packages())
        members = [json.loads(line) for line in listing.splitlines()]
        everything = [(member, use) for member in members for use in uses(member)]
        bound, reasons = set(), {}
        for start in range(0, len(everything), USES_IN_A_PROGRAM):
            entries = everything[start:start + USES_IN_A_PROGRAM]
            refused = self.refusals(entries)
            reasons |= {title(entries[n][0]): message for n, message in refused.items()}
            accepted = [entry for n, entry in enumerate(entries) if n not in refused]
            bound |= {title(member) for member, _ in accepted}
            self.build(accepted)
        counted = [title(member) for member in members if member["Kind"] in ("function", "method")]
        unbound = [name for name in counted if name not in bound]
        if SOAK:
            titles = set(map(title, members))
            kinds = Counter(re.sub(r"`[^`]*`", "_", reasons[name]) for name in unbound)
            print(f"Go {go_release()}: {len(counted) - len(unbound)} of {len(counted)} functions and methods bind, and "
                  f"{len(bound)} of {len(titles)} members in all\n{kinds}\n{unbound}", file=sys.stderr)
        self.assertGreater(len(counted), 100)
        self.assertLessEqual(len(unbound), 0.05 * len(counted), {name: reasons[name] for name in unbound})
