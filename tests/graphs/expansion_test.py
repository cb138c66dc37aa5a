"""make(N, K) and forms mean what their nodes mean when written out, and both mean what the model says."""
import json

from generator import SUPPORT, Generator
from support import MONOCERT, SOAK, InFolder

BATCH = 150
SPELLINGS = ("short", "long")


def batches():
    for batch in range(40 if SOAK else 1):
        yield [Generator(seed) for seed in range(batch * BATCH, (batch + 1) * BATCH)]


class Expansion(InFolder):
    def monocert(self, command, source, *options):
        self.write(source)
        return self.expect(MONOCERT, command, "main.mc", *options, status=None)

    def test_accepted_graphs_agree(self):
        for batch in batches():
            graphs = [graph for graph in batch if not graph.refused]
            self.assertGreater(len(graphs), BATCH // 2)
            main = "fn main(): Unit = {\n" + "".join(f"println(show({graph.call()}));\n" for graph in graphs) + "};\n"
            nodes = []
            for spelling in SPELLINGS:
                source = SUPPORT + "".join(f"{line}\n" for graph in graphs for line in getattr(graph, spelling)) + main
                done = self.monocert("run", source)
                self.assertEqual(done.returncode, 0, done.stderr)
                for graph, line in zip(graphs, done.stdout.splitlines(), strict=True):
                    self.assertEqual(line, graph.expected(), "\n".join(getattr(graph, spelling)))
                listed = json.loads(self.monocert("audit", source, "--format", "json").stdout)["nodes"]
                nodes.append({name for name in listed if "#" not in name})
            # The audit lists the whole of a family of which any member runs.
            self.assertLessEqual(nodes[1], nodes[0])

    def test_refused_graphs_agree(self):
        for batch in batches():
            graphs = [graph for graph in batch if graph.refused]
            self.assertGreater(len(graphs), 5)
            for spelling in SPELLINGS:
                source = SUPPORT + "".join(" ".join(getattr(graph, spelling)) + "\n" for graph in graphs)
                done = self.monocert("check", source, "--json")
                errors = [(error["code"], error["line"]) for error in map(json.loads, done.stderr.splitlines())]
                first = SUPPORT.count("\n") + 1
                self.assertEqual(errors, [("E_PORT", first + i) for i in range(len(graphs))])
