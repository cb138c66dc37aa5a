"""The language server's messages, documents and diagnostics."""
import json

from editor.client import Client, Refusal, frame
from editor.editing import Editing, covered, edited
from support import MONOCERT, InFolder


def span(line, start, end):
    return {"start": {"line": line, "character": start}, "end": {"line": line, "character": end}}


class Messages(InFolder):
    def setUp(self):
        super().setUp()
        self.client = Client(MONOCERT, self.folder)

    def test_life(self):
        with self.assertRaisesRegex(Refusal, "-32002"):
            self.client.request("shutdown")
        capabilities = self.client.initialize({})["capabilities"]
        self.assertEqual((capabilities["positionEncoding"], capabilities["renameProvider"]), ("utf-16", True))
        for method, code in ("initialize", -32600), ("textDocument/moniker", -32601), ("textDocument/hover", -32602):
            with self.assertRaisesRegex(Refusal, str(code)):
                self.client.request(method)
        self.client.notify("$/cancelRequest", {"id": 1})
        self.client.request("shutdown")
        with self.assertRaisesRegex(Refusal, "-32600"):
            self.client.request("workspace/symbol", {"query": ""})
        self.client.notify("exit")
        self.assertEqual(self.client.hang_up(), 0)

    def test_leaving_without_shutdown(self):
        self.client.initialize()
        self.assertEqual(self.client.hang_up(), 1)

    def test_framing(self):
        content = json.dumps({"jsonrpc": "2.0", "id": "é", "method": "initialize"}, ensure_ascii=False).encode()
        for byte in b"content-type: application/vscode-jsonrpc; charset=utf-8\r\n" + frame(content):
            self.client.write(bytes([byte]))
        self.assertIn("capabilities", self.client.result("é"))
        for content, code in (b"{", -32700), (b"", -32700), (b"[" * 100000, -32700), (b"[]", -32600), (b"7", -32600):
            self.client.write(frame(content))
            with self.assertRaisesRegex(Refusal, str(code)):
                self.client.result(None)
        self.assertEqual(self.client.quit(), 0)
        for header in "Length: 2\r\n\r\n{}", "Content-Length: -1\r\n\r\n", "Content-Length: 2x\r\n\r\n{}", "x" * 5000:
            self.assertIn("Content-Length", self.expect(MONOCERT, "lsp", "--stdio", stdin=header, status=2).stderr)

    def test_a_burst_of_edits_is_checked_once(self):
        self.client.hang_up()
        document = {"uri": "untitled:1", "text": ""}
        messages = [{"id": 1, "method": "initialize"},
                    {"method": "textDocument/didOpen", "params": {"textDocument": document}}]
        for version in range(20):
            change = {"textDocument": {**document, "version": version},
                      "contentChanges": [{"text": f"let x = y{version};"}]}
            messages.append({"method": "textDocument/didChange", "params": change})
        messages += [{"id": 2, "method": "shutdown"}, {"method": "exit"}]
        framed = b"".join(frame(json.dumps(message).encode()) for message in messages)
        output = self.expect(MONOCERT, "lsp", stdin=framed.decode()).stdout
        self.assertEqual(output.count("publishDiagnostics"), 1)
        self.assertIn("unknown name `y19`", output)


class Diagnostics(Editing):
    def check(self, text, name="main.mc"):
        self.show(text, name)
        return self.marks(name)

    def marks(self, name="main.mc"):
        return [(found["code"], covered(self.texts[name], found["range"])) for found in self.client.diagnostics(name)]

    def test_as_you_type(self):
        self.assertEqual(self.check('fn f(): Int = "a";'), [("E_TYPE", '"a"')])
        self.assertEqual(self.check("fn f(): Int = List.nope(1) + ;"), [("E_SYNTAX", ";"), ("E_UNBOUND", "List.nope")])
        self.assertEqual(self.check("fn f(x: Option(Int)): Int = match x { None => 1 };")[0][1], "match")
        self.assertEqual(self.check("fn f(x: a): Int = f([x]);")[0][0], "E_POLYREC")
        self.assertEqual(self.check('test "t" { assert(1); }'), [("E_TYPE", "1")])
        self.assertEqual(self.check("fn f(): Int = 1;\0")[0][0], "E_SYNTAX")
        self.assertEqual(self.check(""), [])

    def test_notes_and_warnings(self):
        self.show("fn f(): Int = 1;\nfn f(): Int = lenght([]);")
        twice, unknown = self.client.diagnostics("main.mc")
        self.assertEqual(self.describe(twice["relatedInformation"][0]["location"]), "main.mc:1 f")
        self.assertEqual(unknown["message"], "unknown name `lenght`\ndid you mean `length`?")
        self.show("fn main(): Int = { let x = 1; 2 };")
        [unused] = self.client.diagnostics("main.mc")
        self.assertEqual((unused["code"], unused["severity"], unused["tags"]), ("W_UNUSED_LOCAL", 2, [1]))

    def test_positions_are_in_utf16(self):
        self.show('let a = ("é😀", oops);')
        self.assertEqual(self.client.diagnostics("main.mc")[0]["range"], span(0, 16, 20))
        for start in "\ufeff", "// 😀\r\n\r\n", "\nlet b = `\r`;\t", "\t":
            self.assertEqual(self.check(f'{start}let a = ("😀${{"😀" ++ oops}}", 1);'), [("E_UNBOUND", "oops")])

    def test_changes_by_range(self):
        self.check('let a = "😀" ++ b;\r\nlet c = 1;')
        self.client.change("main.mc", {"range": span(0, 16, 17), "text": "c"}, {"range": span(1, 8, 99), "text": '"";'},
                           version=7)
        self.assertEqual(self.client.diagnostics("main.mc"), [])
        self.assertEqual(self.client.published[self.client.uri("main.mc")]["version"], 7)

    def test_imports_read_unsaved_buffers(self):
        self.write("pub let size = 1;", "a b/é.mc")
        self.write('import Deep from "a b/é.mc";\npub let size = Deep.size;', "lib.mc")
        self.assertEqual(self.check('import Lib from "lib.mc";\nfn main(): Int = Lib.size;'), [])
        self.show('pub let size = "big";', "a b/é.mc")
        self.assertEqual(self.marks(), [("E_TYPE", "Lib.size")])
        self.show("pub let size = nope;", "a b/é.mc")
        [found] = self.client.diagnostics("main.mc")
        self.assertEqual(covered(self.texts["main.mc"], found["range"]), '"lib.mc"')
        self.assertEqual(found["message"].splitlines()[0], "a b/é.mc:1:16: unknown name `nope`")
        self.client.notify("textDocument/didClose", {"textDocument": {"uri": self.client.uri("a b/é.mc")}})
        self.assertEqual(self.marks(), [])
        self.assertEqual(self.client.published[self.client.uri("a b/é.mc")]["diagnostics"], [])

    def test_files_that_appear(self):
        text = 'import A from "a.mc";\nimport B from "b.mc";\nfn main(): Int = A.x + B.x;'
        self.assertEqual(self.check(text), [("E_IMPORT", '"a.mc"'), ("E_IMPORT", '"b.mc"')])
        self.show("pub let x = 1;", "a.mc")
        self.assertEqual(self.marks(), [("E_IMPORT", '"b.mc"')])
        self.write("pub let x = 2;", "b.mc")
        created = {"uri": self.client.uri("b.mc"), "type": 1}
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": [created]})
        self.assertEqual(self.marks(), [])

    def test_a_buffer_is_found_through_a_link(self):
        self.write("pub let x = 1;", "real.mc")
        (self.folder / "link.mc").symlink_to("real.mc")
        self.check("pub let y = 1;", "real.mc")
        self.assertEqual(self.check('import L from "link.mc";\nfn main(): Int = L.y;'), [])

    def test_no_edit_after_a_lost_message(self):
        self.show("let  x = 1;")
        self.client.write(frame(b'{"method": "textDocument/didChange", "params": "\xff"}'))
        with self.assertRaisesRegex(Refusal, "out of date"):
            self.client.ask("formatting", "main.mc")
        self.assertEqual(edited("let  x = 2;", self.ask("formatting", "let  x = 2;")), "let x = 2;\n")
