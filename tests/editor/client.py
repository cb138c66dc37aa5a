"""An editor's side of the Language Server Protocol, for the tests and the benchmark."""
import json
import subprocess
from pathlib import Path
from typing import Any

MODERN = {"textDocument": {
    "hover": {"contentFormat": ["markdown"]},
    "rename": {"prepareSupport": True},
    "signatureHelp": {"signatureInformation": {"parameterInformation": {"labelOffsetSupport": True}}},
    "documentSymbol": {"hierarchicalDocumentSymbolSupport": True},
}}


class Refusal(Exception):
    """The server answered with an error."""


def frame(content: bytes) -> bytes:
    return b"Content-Length: %d\r\n\r\n%s" % (len(content), content)


class Client:
    def __init__(self, monocert: str | Path, folder: Path) -> None:
        self.folder = folder
        self.server = subprocess.Popen([monocert, "lsp"], cwd=folder, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.count = 0
        self.published: dict[str, Any] = {}  # by URI: the parameters of the latest diagnostics

    def uri(self, name: str) -> str:
        return name if ":" in name else (self.folder / name).as_uri()

    def write(self, data: bytes) -> None:
        self.server.stdin.write(data)
        self.server.stdin.flush()

    def notify(self, method: str, parameters: Any = None, **more: Any) -> None:
        message = {"jsonrpc": "2.0", "method": method, "params": parameters or {}, **more}
        self.write(frame(json.dumps(message).encode()))

    def receive(self) -> Any:
        header = self.server.stdout.readline()
        if not header:
            raise EOFError(f"the server ended with the status {self.server.wait()}")
        self.server.stdout.readline()
        message = json.loads(self.server.stdout.read(int(header.removeprefix(b"Content-Length: "))))
        if message.get("method") == "textDocument/publishDiagnostics":
            self.published[message["params"]["uri"]] = message["params"]
        return message

    def result(self, number: int | None) -> Any:
        while (message := self.receive()).get("id", "none") != number:
            continue
        if "error" in message:
            raise Refusal(f"{message['error']['code']}: {message['error']['message']}")
        return message["result"]

    def request(self, method: str, parameters: Any = None) -> Any:
        self.count += 1
        self.notify(method, parameters, id=self.count)
        return self.result(self.count)

    def initialize(self, capabilities: Any = MODERN) -> Any:
        result = self.request("initialize", {"rootUri": self.folder.as_uri(), "capabilities": capabilities})
        self.notify("initialized")
        return result

    def open(self, name: str, text: str) -> None:
        document = {"uri": self.uri(name), "languageId": "monocert", "version": 0, "text": text}
        self.notify("textDocument/didOpen", {"textDocument": document})

    def change(self, name: str, *changes: Any, version: int = 1) -> None:
        document = {"uri": self.uri(name), "version": version}
        self.notify("textDocument/didChange", {"textDocument": document, "contentChanges": changes})

    def diagnostics(self, name: str) -> Any:
        """Waits for the next that are sent for the file."""
        self.published.pop(self.uri(name), None)
        while self.uri(name) not in self.published:
            self.receive()
        return self.published[self.uri(name)]["diagnostics"]

    def ask(self, method: str, name: str, position: Any = None, **more: Any) -> Any:
        parameters = {"textDocument": {"uri": self.uri(name)}, "position": position, **more}
        return self.request(f"textDocument/{method}", parameters)

    def hang_up(self) -> int:
        """Gives the server's exit status."""
        self.server.stdin.close()
        self.server.stdout.read()
        self.server.stdout.close()
        return self.server.wait()

    def quit(self) -> int:
        self.request("shutdown")
        self.notify("exit")
        return self.hang_up()
