const vscode = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

let client;

exports.activate = async (context) => {
  const command = vscode.workspace.getConfiguration("monocert").get("path");
  // A Go file may belong to a package that a program imports.
  const watcher = vscode.workspace.createFileSystemWatcher("**/{*.mc,*.go,go.mod}");
  context.subscriptions.push(watcher);
  client = new LanguageClient("monocert", "Monocert", { command, args: ["lsp"] }, {
    documentSelector: ["file", "untitled"].map((scheme) => ({ scheme, language: "monocert" })),
    synchronize: { fileEvents: watcher },
  });
  await client.start();
};

exports.deactivate = () => client?.stop();
