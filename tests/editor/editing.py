"""A test that has a server, and marks the cursor in a text with `‸`."""
import re
from pathlib import Path
from urllib.parse import unquote

from editor.client import MODERN, Client
from support import MONOCERT, InFolder

LINE = r"[^\r\n]*(?:\r\n|\r|\n)"


def position_after(text):
    lines = re.split(r"\r\n|\r|\n", text)
    return {"line": len(lines) - 1, "character": len(lines[-1].encode("utf-16-le")) // 2}


def offset_of(text, position):
    start = re.match(f"(?:{LINE}){{{position['line']}}}", text).end()
    return start + len(text[start:].encode("utf-16-le")[:2 * position["character"]].decode("utf-16-le"))


def covered(text, span):
    return text[offset_of(text, span["start"]):offset_of(text, span["end"])]


def edited(text, edits):
    for edit in sorted(edits, key=lambda edit: -offset_of(text, edit["range"]["start"])):
        start, end = (offset_of(text, edit["range"][side]) for side in ("start", "end"))
        text = text[:start] + edit["newText"] + text[end:]
    return text


def path_of(uri):
    return Path(unquote(uri.removeprefix("file://")))


class Editing(InFolder):
    capabilities = MODERN

    def setUp(self):
        super().setUp()
        self.client = Client(MONOCERT, self.folder)
        self.client.initialize(self.capabilities)
        self.addCleanup(lambda: self.assertEqual(self.client.quit(), 0))
        self.texts = {}

    def show(self, marked, name="main.mc"):
        """Puts the text in the buffer, and gives the cursor's position."""
        text = marked.replace("‸", "")
        if name not in self.texts:
            self.client.open(name, text)
        elif text != self.texts[name]:
            self.client.change(name, {"text": text})
        self.texts[name] = text
        return position_after(marked.partition("‸")[0])

    def ask(self, method, marked, name="main.mc", **more):
        return self.client.ask(method, name, self.show(marked, name), **more)

    def text_of(self, uri):
        name = str(path_of(uri)).removeprefix(f"{self.folder}/")
        return self.texts[name] if name in self.texts else path_of(uri).read_bytes().decode("utf-8-sig")

    def describe(self, location):
        """As `main.mc:3 area`."""
        text = covered(self.text_of(location["uri"]), location["range"])
        return f"{path_of(location['uri']).name}:{location['range']['start']['line'] + 1} {text}".rstrip()
