#include "driver/lsp/session.h"

#include "driver/lsp/positions.h"
#include "driver/lsp/uri.h"
#include "driver/system/path.h"

const char *session_identify(Arena *arena, const char *path) {
  const char *resolved = path_resolve(arena, path);
  return resolved != NULL ? resolved : path;
}

Document *session_find(const Session *session, Text uri) {
  Document *document = session->documents;
  while (document != NULL && !text_is(uri, document->uri))
    document = document->next;
  return document;
}

bool session_is_library_copy(const Session *session, const char *path) {
  return session->library_folder != NULL && text_starts_with(text_of(path), text_of(session->library_folder));
}

// ---- Documents

static Document *named_document(const Session *session, json_t *parameters) {
  return session_find(session, transport_text(transport_member(parameters, "textDocument.uri")));
}

static void touch_importers(Session *session, Arena *scratch, const Document *changed) {
  const Text identity = text_of(session_identify(scratch, changed->path));
  for (Document *document = session->documents; document != NULL; document = document->next)
    if (document->due == DUE_NOT && (document->lacks_inputs || table_find(&document->inputs, identity) != NONE))
      document->due = DUE_FOR_IMPORT;
}

static void replace_text(Document *document, Range range, Text replacement) {
  Arena arena = {0};
  Buffer text = {.arena = &arena};
  buffer_reserve(&text, document->text.length - (range.end - range.start) + replacement.length);
  buffer_add(&text, text_slice(document->text, 0, range.start));
  buffer_add(&text, replacement);
  buffer_add(&text, text_slice(document->text, range.end, document->text.length));
  document->text = buffer_text(&text);
  arena_free(&document->text_arena);
  document->text_arena = arena;
}

// Without a range, the change is the whole text.
static void apply_change(Document *document, const json_t *change) {
  const json_t *text = json_object_get(change, "text");
  const json_t *range = json_object_get(change, "range");
  if (!json_is_string(text)) {
    document->is_in_doubt = true;
  } else if (json_is_object(range)) {
    Arena scratch = {0};
    const Positions positions = positions_index(&scratch, document->text);
    replace_text(document, positions_read_range(&positions, range), transport_text(text));
    arena_free(&scratch);
  } else {
    replace_text(document, (Range){0, document->text.length}, transport_text(text));
    document->is_in_doubt = false;
  }
}

static void mark_edited(Session *session, Arena *scratch, Document *document, json_t *parameters) {
  document->version = json_integer_value(transport_member(parameters, "textDocument.version"));
  document->due = DUE_FOR_EDIT;
  touch_importers(session, scratch, document);
}

static Document *add_document(Session *session, Text uri) {
  Arena arena = {0};
  Document *document = ARENA_NEW(&arena, Document, 1);
  document->uri = text_to_string(&arena, uri);
  const char *path = uri_to_path(&arena, uri);
  document->path = path != NULL ? path : document->uri;
  document->text = TEXT("");
  document->arena = arena;
  document->next = session->documents;
  session->documents = document;
  return document;
}

static void remove_document(Session *session, Document *document) {
  Document **link = &session->documents;
  while (*link != document)
    link = &(*link)->next;
  *link = document->next;
  arena_free(&document->text_arena);
  arena_free(&document->inputs_arena);
  Arena arena = document->arena;
  arena_free(&arena);
}

void session_open(Session *session, Arena *scratch, json_t *parameters) {
  const Text uri = transport_text(transport_member(parameters, "textDocument.uri"));
  if (uri.length == 0 || strlen(uri.bytes) != uri.length)
    return;
  Document *document = session_find(session, uri);
  if (document == NULL)
    document = add_document(session, uri);
  apply_change(document, json_object_get(parameters, "textDocument"));
  mark_edited(session, scratch, document, parameters);
}

void session_change(Session *session, Arena *scratch, json_t *parameters) {
  Document *document = named_document(session, parameters);
  if (document == NULL)
    return;
  const json_t *changes = json_object_get(parameters, "contentChanges");
  for (size_t i = 0; i < json_array_size(changes); i++)
    apply_change(document, json_array_get(changes, i));
  mark_edited(session, scratch, document, parameters);
}

void session_close(Session *session, Arena *scratch, json_t *parameters) {
  Document *document = named_document(session, parameters);
  if (document == NULL)
    return;
  touch_importers(session, scratch, document);
  transport_notify(&session->transport, "textDocument/publishDiagnostics",
                   json_pack("{s:s, s:[]}", "uri", document->uri, "diagnostics"));
  remove_document(session, document);
}

void session_touch_all(Session *session, Arena *scratch, json_t *parameters) {
  (void)scratch, (void)parameters;
  for (Document *document = session->documents; document != NULL; document = document->next)
    if (document->due == DUE_NOT)
      document->due = DUE_FOR_IMPORT;
}

// ---- Folders

void session_add_folder(Session *session, Text uri) {
  const char *path = uri_to_path(session->arena, uri);
  if (path != NULL)
    ARRAY_PUSH(session->arena, &session->folders, text_of(path));
}

static void remove_folder(Session *session, const char *path) {
  uint32_t kept = 0;
  for (uint32_t i = 0; i < session->folders.count; i++)
    if (path == NULL || !text_is(session->folders.items[i], path))
      session->folders.items[kept++] = session->folders.items[i];
  session->folders.count = kept;
}

void session_change_folders(Session *session, Arena *scratch, json_t *parameters) {
  const json_t *removed = transport_member(parameters, "event.removed");
  for (size_t i = 0; i < json_array_size(removed); i++)
    remove_folder(session, uri_to_path(scratch, transport_text(json_object_get(json_array_get(removed, i), "uri"))));
  const json_t *added = transport_member(parameters, "event.added");
  for (size_t i = 0; i < json_array_size(added); i++)
    session_add_folder(session, transport_text(json_object_get(json_array_get(added, i), "uri")));
}

void session_free(Session *session) {
  while (session->documents != NULL)
    remove_document(session, session->documents);
}
