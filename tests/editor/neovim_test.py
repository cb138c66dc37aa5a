"""A real client: headless Neovim, set up with the very lines of the manual."""
import json
import os
import re

from support import ROOT, InFolder


class Neovim(InFolder):
    def test_a_session(self):
        self.write(re.search(r"(?s)```lua\n(.*?)```", (ROOT / "specs/editors.md").read_text())[1], "init.lua")
        self.write("// Two times.\npub fn twice(f: a -> a, x: a): a = f(f(x));\n", "lib.mc")
        self.write('import Lib from "lib.mc";\n\n'
                   'fn main(): Int=lenght(["😀é", Lib.twice(id, "😀")]) + Lib.twice(abs, 1);\n')
        homes = {f"XDG_{kind}_HOME": str(self.folder / ".home") for kind in ("CACHE", "CONFIG", "DATA", "STATE")}
        self.expect("nvim", "--headless", "-n", "-i", "NONE", "-u", "init.lua", "-S", ROOT / "tests/editor/neovim.lua",
                    env={**os.environ, **homes})
        seen = json.loads((self.folder / "seen.json").read_text())
        self.assertRegex(seen.pop("hover", ""), r"(?s)Two times.*2 copies in main.mc.*lib.twice\[Text\]", seen)
        self.assertEqual(seen, {"marked": ["E_UNBOUND", "lenght"], "completed": ["twice"], "definition": "again"})
        self.assertEqual((self.folder / "main.mc").read_text().splitlines()[2],
                         'fn main(): Int = length(["😀é", Lib.again(id, "😀")]) + Lib.again(abs, 1);')
        self.assertIn("pub fn again(", (self.folder / "lib.mc").read_text())
