// The server takes one message at a time, and answers each by running the front end afresh in an arena that it then
// frees. An edit only changes the text. Diagnostics wait until no message does, so a burst of edits is checked once.
#include "driver/lsp/server.h"

#include "driver/go/cache.h"
#include "driver/lsp/features/features.h"
#include "driver/lsp/uri.h"

enum {
  ERROR_PARSE = -32700,
  ERROR_INVALID_REQUEST = -32600,
  ERROR_METHOD_NOT_FOUND = -32601,
  ERROR_INVALID_PARAMETERS = -32602,
  ERROR_NOT_INITIALIZED = -32002,
  ERROR_REQUEST_FAILED = -32803,
};

typedef enum { STAGE_STARTED, STAGE_SERVING, STAGE_SHUT_DOWN } Stage;

typedef struct {
  Session session;
  Stage stage;
  bool exits;
} Server;

typedef enum { ABOUT_WORKSPACE, ABOUT_DOCUMENT, ABOUT_POSITION } About;

typedef struct {
  const char *name;
  About about;
  RequestHandler *handler;
} Method;

static const Method METHODS[] = {
    {"textDocument/hover", ABOUT_POSITION, hover_answer},
    {"textDocument/definition", ABOUT_POSITION, navigation_definition},
    {"textDocument/references", ABOUT_POSITION, navigation_references},
    {"textDocument/documentHighlight", ABOUT_POSITION, navigation_highlights},
    {"textDocument/prepareRename", ABOUT_POSITION, rename_prepare},
    {"textDocument/rename", ABOUT_POSITION, rename_answer},
    {"textDocument/completion", ABOUT_POSITION, completion_answer},
    {"textDocument/signatureHelp", ABOUT_POSITION, signature_answer},
    {"textDocument/documentSymbol", ABOUT_DOCUMENT, symbols_of_document},
    {"textDocument/formatting", ABOUT_DOCUMENT, formatting_answer},
    {"textDocument/codeAction", ABOUT_DOCUMENT, fixes_answer},
    {"workspace/symbol", ABOUT_WORKSPACE, symbols_of_workspace},
};

static const struct {
  const char *name;
  void (*handler)(Session *session, Arena *scratch, json_t *parameters);
} NOTIFICATIONS[] = {
    {"textDocument/didOpen", session_open},
    {"textDocument/didChange", session_change},
    {"textDocument/didClose", session_close},
    {"textDocument/didSave", session_touch_all},
    {"workspace/didChangeWatchedFiles", session_touch_all},
    {"workspace/didChangeWorkspaceFolders", session_change_folders},
};

// `change` 1 asks for the whole text with each edit, so that a message that is lost does no lasting harm.
static const char CAPABILITIES[] =
    "{\"positionEncoding\": \"utf-16\","
    " \"textDocumentSync\": {\"openClose\": true, \"change\": 1, \"save\": true},"
    " \"hoverProvider\": true,"
    " \"definitionProvider\": true,"
    " \"referencesProvider\": true,"
    " \"documentHighlightProvider\": true,"
    " \"completionProvider\": {\"triggerCharacters\": [\".\", \":\", \"/\"]},"
    " \"signatureHelpProvider\": {\"triggerCharacters\": [\"(\", \",\"]},"
    " \"documentSymbolProvider\": true,"
    " \"workspaceSymbolProvider\": true,"
    " \"documentFormattingProvider\": true,"
    " \"codeActionProvider\": true,"
    " \"workspace\": {\"workspaceFolders\": {\"supported\": true, \"changeNotifications\": true}}}";

// ---- Starting

static bool lists_markdown(const json_t *formats) {
  for (size_t i = 0; i < json_array_size(formats); i++)
    if (text_is(transport_text(json_array_get(formats, i)), "markdown"))
      return true;
  return false;
}

static json_t *initialize(Session *session, json_t *parameters) {
  json_t *client = transport_member(parameters, "capabilities.textDocument");
  session->client.markdown_hover = lists_markdown(transport_member(client, "hover.contentFormat"));
  session->client.markdown_completion =
      lists_markdown(transport_member(client, "completion.completionItem.documentationFormat"));
  session->client.label_offsets = json_is_true(
      transport_member(client, "signatureHelp.signatureInformation.parameterInformation.labelOffsetSupport"));
  session->client.nested_symbols =
      json_is_true(transport_member(client, "documentSymbol.hierarchicalDocumentSymbolSupport"));

  const json_t *folders = json_object_get(parameters, "workspaceFolders");
  for (size_t i = 0; i < json_array_size(folders); i++)
    session_add_folder(session, transport_text(json_object_get(json_array_get(folders, i), "uri")));
  if (session->folders.count == 0)
    session_add_folder(session, transport_text(json_object_get(parameters, "rootUri")));
  const char *cache = cache_open(session->arena).folder;
  session->library_folder = cache == NULL ? NULL : text_format(session->arena, "%s/library/", cache).bytes;

  json_t *capabilities = json_loads(CAPABILITIES, 0, NULL);
  const bool prepares = json_is_true(transport_member(client, "rename.prepareSupport"));
  json_object_set_new(capabilities, "renameProvider",
                      prepares ? json_pack("{s:b}", "prepareProvider", 1) : json_true());
  return json_pack("{s:o, s:{s:s, s:s}}", "capabilities", capabilities, "serverInfo", "name", "monocert", "version",
                   MONOCERT_VERSION);
}

// ---- Diagnostics

// Sends those of the most urgent document, if it is at least this urgent. Returns whether there was one.
static bool publish_next(Session *session, Due least) {
  Document *chosen = NULL;
  for (Document *document = session->documents; document != NULL; document = document->next)
    if (document->due >= least && (chosen == NULL || document->due > chosen->due))
      chosen = document;
  if (chosen == NULL)
    return false;
  Arena arena = {0};
  Request request = request_start(session, &arena, NULL);
  request.source = request_source(&request, text_of(chosen->path));
  chosen->due = DUE_NOT;
  diagnostics_publish(&request, chosen);
  arena_free(&arena);
  return true;
}

static void publish_all(Session *session, Due least) {
  while (publish_next(session, least))
    continue;
}

// ---- Messages

static json_t *success(json_t *result) {
  return json_pack("{s:o?}", "result", result);
}

static json_t *failure(Arena *arena, int code, const char *message) {
  return json_pack("{s:{s:i, s:o}}", "error", "code", code, "message", transport_string(arena, text_of(message)));
}

static json_t *call(Session *session, Arena *arena, const Method *method, json_t *parameters) {
  Request request = request_start(session, arena, parameters);
  if (method->about != ABOUT_WORKSPACE) {
    const Text uri = transport_text(transport_member(parameters, "textDocument.uri"));
    const Document *document = session_find(session, uri);
    const char *path = document != NULL ? document->path : uri_to_path(arena, uri);
    if (path == NULL)
      return failure(arena, ERROR_INVALID_PARAMETERS, "this needs a document that is open, or a file");
    request.source = request_source(&request, text_of(path));
  }
  if (method->about == ABOUT_POSITION) {
    const json_t *position = json_object_get(parameters, "position");
    if (!json_is_integer(json_object_get(position, "line")) || !json_is_integer(json_object_get(position, "character")))
      return failure(arena, ERROR_INVALID_PARAMETERS, "this needs a position");
    request.offset = positions_read(source_positions(request.source), position);
  }
  json_t *result = method->handler(&request);
  return request.refusal == NULL ? success(result) : failure(arena, ERROR_REQUEST_FAILED, request.refusal);
}

// The response, without its `id`.
static json_t *respond(Server *server, Arena *arena, Text name, json_t *parameters) {
  Session *session = &server->session;
  if (server->stage == STAGE_STARTED && text_is(name, "initialize")) {
    server->stage = STAGE_SERVING;
    return success(initialize(session, parameters));
  }
  if (server->stage == STAGE_STARTED)
    return failure(arena, ERROR_NOT_INITIALIZED, "the first request must be `initialize`");
  if (server->stage == STAGE_SHUT_DOWN || text_is(name, "initialize"))
    return failure(arena, ERROR_INVALID_REQUEST, "it is too late for this request");
  if (text_is(name, "shutdown")) {
    publish_all(session, DUE_FOR_IMPORT);
    server->stage = STAGE_SHUT_DOWN;
    return success(NULL);
  }
  // An editor that asks something after every key would otherwise never be told.
  publish_all(session, DUE_FOR_EDIT);
  for (size_t i = 0; i < sizeof METHODS / sizeof *METHODS; i++)
    if (text_is(name, METHODS[i].name))
      return call(session, arena, &METHODS[i], parameters);
  return failure(arena, ERROR_METHOD_NOT_FOUND, text_format(arena, "there is no method `%s`", name.bytes).bytes);
}

static void take_notice(Server *server, Arena *arena, Text name, json_t *parameters) {
  server->exits = text_is(name, "exit");
  for (size_t i = 0; i < sizeof NOTIFICATIONS / sizeof *NOTIFICATIONS && server->stage == STAGE_SERVING; i++)
    if (text_is(name, NOTIFICATIONS[i].name))
      NOTIFICATIONS[i].handler(&server->session, arena, parameters);
}

// It may have been an edit of any document.
static json_t *refuse_unreadable(Session *session, Arena *arena, const json_error_t *error) {
  for (Document *document = session->documents; document != NULL; document = document->next)
    document->is_in_doubt = true;
  return failure(arena, ERROR_PARSE, text_format(arena, "this is not JSON in UTF-8: %s", error->text).bytes);
}

static void handle(Server *server, Text content) {
  Arena arena = {0};
  json_error_t error;
  json_t *message = json_loadb(content.bytes, content.length, JSON_ALLOW_NUL | JSON_DECODE_ANY, &error);
  json_t *id = json_object_get(message, "id");
  json_t *parameters = json_object_get(message, "params");
  const json_t *name = json_object_get(message, "method");
  json_t *response = NULL;
  if (message == NULL)
    response = refuse_unreadable(&server->session, &arena, &error);
  else if (json_is_string(name) && id != NULL)
    response = respond(server, &arena, transport_text(name), parameters);
  else if (json_is_string(name))
    take_notice(server, &arena, transport_text(name), parameters);
  else if (json_object_get(message, "result") == NULL && json_object_get(message, "error") == NULL)
    response = failure(&arena, ERROR_INVALID_REQUEST, "a message must be an object with a `method`");
  if (response != NULL) {
    json_object_set(response, "id", id != NULL ? id : json_null());
    transport_send(&server->session.transport, response);
  }
  json_decref(message);
  arena_free(&arena);
}

Status server_command(Arena *arena, const Options *options) {
  Server server = {.session = {.arena = arena, .options = options, .transport.input.arena = arena}};
  Transport *transport = &server.session.transport;
  for (Text content; !server.exits && transport_receive(transport, &content);) {
    handle(&server, content);
    while (!server.exits && !transport_is_waiting(transport) && publish_next(&server.session, DUE_FOR_IMPORT))
      continue;
  }
  session_free(&server.session);
  if (transport->failed)
    return STATUS_ENVIRONMENT;
  return server.stage == STAGE_SHUT_DOWN ? STATUS_OK : STATUS_REFUSED;
}
