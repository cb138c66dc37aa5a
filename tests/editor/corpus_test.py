"""The language server on real programs: whole, and as they are while someone types them."""
import random
import re

from editor.client import Refusal
from editor.editing import Editing, covered, position_after
from support import EXAMPLES, ROOT, SOAK

SAMPLES = [EXAMPLES / "demo.mc", EXAMPLES / "monte_carlo.mc", EXAMPLES / "json/parser.mc",
           ROOT / "tests/syntax/style.mc"]
KEYWORDS = """fn let if then else match type where true false pub opaque alias trait impl for in while var break
continue return import from as extern test rec node kind form graph make Self""".split()
NOT_CODE = r"//.*|'(?:\\.[^']*|.)'|`[^`]*`|\"(?:\\.|[^\"])*\"|<-.*|-> \w+:.*"


class Corpus(Editing):
    def test_each_name_leads_to_its_declaration(self):
        for path in SAMPLES[:3]:
            text = path.read_text()
            self.show(text, str(path))
            code = re.sub(NOT_CODE, lambda found: " " * len(found[0]), text)
            # A name of one letter may be a type variable.
            names = [found for found in re.finditer(r"\b[A-Za-z]\w+", code) if found[0] not in KEYWORDS]
            for name in names[::1 if SOAK else 4]:
                position = position_after(text[:name.start()])
                self.assertIsNotNone(self.client.ask("hover", str(path), position), (path, name))
                location = self.client.ask("definition", str(path), position)
                if location is not None and location["range"]["end"] != {"line": 0, "character": 0}:
                    self.assertEqual(covered(self.text_of(location["uri"]), location["range"]), name[0])

    def test_every_request_survives_damage(self):
        dice = random.Random(1)
        for _ in range(3000 if SOAK else 40):
            text = dice.choice(SAMPLES).read_text()
            start = dice.randrange(len(text))
            filler = dice.choice(["", "", ".", "(", "}", '"${', "`", "😀", "\r", " fn ", " match ", "A."])
            position = self.show(text[:start] + filler + "‸" + text[start + dice.choice([0, 1, 9, 80, len(text)]):])
            for method in "hover definition references completion signatureHelp documentSymbol formatting".split():
                self.client.ask(method, "main.mc", position)
            self.client.ask("codeAction", "main.mc", range={"start": position_after(""), "end": position})
            try:
                self.client.ask("rename", "main.mc", position, newName="renamed")
            except Refusal as refusal:
                self.assertIn("-32803", str(refusal))
