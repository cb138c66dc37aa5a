// The work on one message, and the files that it has looked at. All of it is freed with the answer.
#ifndef DRIVER_LSP_REQUEST_H
#define DRIVER_LSP_REQUEST_H

#include "driver/doc/lexemes.h"
#include "driver/doc/outline.h"
#include "driver/lsp/positions.h"
#include "driver/lsp/session.h"

// A file as the editor has it, or else as the disk or the library does. A request has one for each file.
typedef struct {
  Arena *arena;
  uint32_t number; // Among the request's.
  const char *path;
  const char *identity; // See `session_identify`.
  Document *document;   // Or NULL.
  Text text;            // Empty if it cannot be read.
  // Read these through the functions below, which fill them.
  Positions positions;
  Lexemes lexemes;
  Outline *outline;
} Source;

typedef ARRAY(Source *) Sources;

typedef struct {
  Session *session;
  Arena *arena;
  json_t *parameters;
  Source *source;      // The document that it is about, if any.
  size_t offset;       // The position in that, if any.
  const char *refusal; // Why it has no result, for the user; or NULL.
  Table identities;
  Sources sources; // Beside `identities`.
} Request;

// Gives the result, or NULL for JSON's null.
typedef json_t *RequestHandler(Request *request);

Request request_start(Session *session, Arena *arena, json_t *parameters);
// The path may be that of a file of the library.
Source *request_source(Request *request, Text path);
// Sets `refusal`, and returns NULL.
json_t *request_refuse(Request *request, const char *format, ...) __attribute__((format(printf, 2, 3)));
// Refuses, and returns false, if an edit of this file could do harm.
bool request_may_edit(Request *request, const Source *source);
// NULL for a file of the library, if there is no cache folder to write it to.
const char *request_uri(Request *request, const Source *source);
// The protocol's Location; NULL if there is no URI.
json_t *request_location(Request *request, Source *source, Range range);

const Positions *source_positions(Source *source);
Lexemes source_lexemes(Source *source);
const Outline *source_outline(Source *source);
bool source_is_library(const Source *source);
// Of the name that starts at the place.
Range source_name_range(Source *source, Place place, Text name);
// The position of the first lexeme that starts at the offset or after it.
uint32_t source_lexeme_from(Source *source, size_t offset);
Range source_lexeme_range(const Source *source, const Lexeme *lexeme);
// The protocol's TextEdit.
json_t *source_edit(Source *source, Range range, Text replacement);

#endif
