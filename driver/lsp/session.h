// All that the server keeps between messages: the editor's open documents, and what the editor can do. No result of the
// compiler is kept, so none can be out of date.
#ifndef DRIVER_LSP_SESSION_H
#define DRIVER_LSP_SESSION_H

#include "base/table.h"
#include "driver/lsp/transport.h"
#include "driver/options/options.h"

// Why a document's diagnostics must be sent again. The last is the most urgent.
typedef enum { DUE_NOT, DUE_FOR_IMPORT, DUE_FOR_EDIT } Due;

typedef struct Document {
  struct Document *next;
  Arena arena; // Holds the document itself.
  const char *uri;
  const char *path; // For a buffer that has no file, the URI.
  Arena text_arena;
  Text text;
  json_int_t version;
  bool is_in_doubt; // A message has been lost since the editor last sent all of the text.
  Due due;
  // From when it was last checked:
  Arena inputs_arena;
  Table inputs;      // The files that were read, by `session_identify`.
  bool lacks_inputs; // An import failed, so any file may matter.
} Document;

typedef struct {
  Arena *arena;
  const Options *options;
  Transport transport;
  Document *documents;
  Texts folders;              // The workspace's.
  const char *library_folder; // Where the library's files are written for the editor to show; NULL without a cache.
  struct {
    bool markdown_hover, markdown_completion, label_offsets, nested_symbols;
  } client;
} Session;

// One name for all the paths to a file.
const char *session_identify(Arena *arena, const char *path);
// NULL if it is not open.
Document *session_find(const Session *session, Text uri);
// Whether it is one of the library's files, as written for the editor.
bool session_is_library_copy(const Session *session, const char *path);

// Each of these takes the parameters of its notification, and marks whose diagnostics are due.
void session_open(Session *session, Arena *scratch, json_t *parameters);
void session_change(Session *session, Arena *scratch, json_t *parameters);
void session_close(Session *session, Arena *scratch, json_t *parameters);
// Files have changed on disk.
void session_touch_all(Session *session, Arena *scratch, json_t *parameters);
void session_change_folders(Session *session, Arena *scratch, json_t *parameters);

void session_add_folder(Session *session, Text uri);
void session_free(Session *session);

#endif
