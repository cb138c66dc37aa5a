"""specs/examples/ledger: its flags, and what it says of bad files. expected_test.py checks its whole table."""
import tempfile
from pathlib import Path

from built import BuiltExample
from support import EXAMPLES


class Ledger(BuiltExample):
    source = "ledger/main.mc"

    def test_flags(self):
        table = self.accepts(b"", "-since", "2024-01-21", "-account", "food, drink", EXAMPLES / "ledger/data").decode()
        self.assertEqual([line.split() for line in table.splitlines()[1:]],
                         [["2024-01", "food,", "drink", "1", "18.75"]])
        self.refuses(b"", "-since: parsing time", "-since", "soon")

    def test_bad_files_are_named(self):
        self.refuses(b"", "no such file", self.folder / "absent")
        for name, contents, message in [
            ("a.csv", "date,account\n2024-01-01,x\n", "no column cents"),
            ("b.csv", "cents,date,account\nten,2024-01-01,x\n", '"ten" is no amount'),
            ("c.csv", "date,account,cents\n2024-01-01\n", "record on line 2"),
            ("d.jsonl", '{"date":"2024-02-30","account":"x","cents":1}', "parsing time"),
            ("e.jsonl", '{"date":"2024-02-03","account":"x","cents":"1"}', "cents: expected"),
        ]:
            with self.subTest(name), tempfile.TemporaryDirectory() as folder:
                Path(folder, name).write_text(contents)
                self.refuses(b"", f"{name}: {message}", folder)
