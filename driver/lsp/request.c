#include "driver/lsp/request.h"

#include "base/file.h"
#include "driver/lsp/uri.h"
#include "driver/system/output.h"
#include "driver/system/path.h"
#include "frontend/standard.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

static Source *add_source(Request *request, const char *path, const char *identity) {
  Source *source = ARENA_NEW(request->arena, Source, 1);
  *source = (Source){.arena = request->arena, .number = request->sources.count, .path = path, .identity = identity};
  ARRAY_PUSH(request->arena, &request->sources, source);
  return source;
}

Request request_start(Session *session, Arena *arena, json_t *parameters) {
  Request request = {.session = session, .arena = arena, .parameters = parameters, .identities = {.arena = arena}};
  for (Document *document = session->documents; document != NULL; document = document->next) {
    const char *identity = session_identify(arena, document->path);
    if (!table_add(&request.identities, text_of(identity)))
      continue;
    Source *source = add_source(&request, document->path, identity);
    source->document = document;
    source->text = document->text;
  }
  return request;
}

// Empty if the library has no such file.
static Text library_text(Arena *arena, Text path) {
  for (uint32_t i = 0; module_standard_name(i).length > 0; i++) {
    const SourceFile file = module_standard_file(arena, module_standard_name(i));
    if (text_equal(file.path, path))
      return file.contents;
  }
  return TEXT("");
}

Source *request_source(Request *request, Text path) {
  Arena *arena = request->arena;
  const char *kept = text_to_string(arena, path);
  const char *identity = place_is_library_name(path) ? kept : session_identify(arena, kept);
  if (!table_add(&request->identities, text_of(identity)))
    return request->sources.items[table_find(&request->identities, text_of(identity))];
  Source *source = add_source(request, kept, identity);
  struct stat status;
  if (place_is_library_name(path))
    source->text = library_text(arena, path);
  else if (stat(kept, &status) != 0 || !S_ISREG(status.st_mode) ||
           file_read(arena, kept, FILE_SOURCE_LIMIT, &source->text) != 0)
    source->text = TEXT("");
  // An editor does not count a byte order mark that it has read from a file.
  source->text = text_slice(source->text, lexemes_mark_length(source->text), source->text.length);
  return source;
}

json_t *request_refuse(Request *request, const char *format, ...) {
  Buffer message = {.arena = request->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  request->refusal = buffer_text(&message).bytes;
  return NULL;
}

bool request_may_edit(Request *request, const Source *source) {
  if (source_is_library(source) || session_is_library_copy(request->session, source->path))
    request_refuse(request, "the library cannot be changed");
  else if (source->document != NULL && source->document->is_in_doubt)
    request_refuse(request,
                   "a message could not be read, so the text of %s may be out of date; edit it or open it again",
                   source->path);
  return request->refusal == NULL;
}

// The folder is named after the contents, so that several releases can share a cache.
static const char *copy_library_file(Request *request, const Source *source) {
  Arena *arena = request->arena;
  const char *library = request->session->library_folder;
  if (library == NULL)
    return NULL;
  const char *folder = text_format(arena, "%s%016" PRIx64, library, text_hash(source->text)).bytes;
  const char *path = path_join(arena, folder, source->path + strlen(PLACE_LIBRARY_PREFIX));
  if (access(path, R_OK) == 0)
    return path;
  mkdir(library, 0700);
  mkdir(folder, 0700);
  return output_write(path, source->text) == STATUS_OK && chmod(path, 0400) == 0 ? path : NULL;
}

const char *request_uri(Request *request, const Source *source) {
  if (source->document != NULL)
    return source->document->uri;
  const char *path = source_is_library(source) ? copy_library_file(request, source) : source->path;
  return path == NULL ? NULL : uri_from_path(request->arena, path[0] == '/' ? path : source->identity);
}

json_t *request_location(Request *request, Source *source, Range range) {
  const char *uri = request_uri(request, source);
  if (uri == NULL)
    return NULL;
  return json_pack("{s:s, s:o}", "uri", uri, "range", positions_write_range(source_positions(source), range));
}

// ---- Sources

const Positions *source_positions(Source *source) {
  if (source->positions.protocol_lines.count == 0)
    source->positions = positions_index(source->arena, source->text);
  return &source->positions;
}

Lexemes source_lexemes(Source *source) {
  if (source->lexemes.count == 0)
    source->lexemes = lexemes_read(source->arena, source->text);
  return source->lexemes;
}

const Outline *source_outline(Source *source) {
  if (source->outline == NULL) {
    source->outline = ARENA_NEW(source->arena, Outline, 1);
    *source->outline =
        outline_read(source->arena, (SourceFile){text_of(source->path), text_of(source->path), source->text});
  }
  return source->outline;
}

bool source_is_library(const Source *source) {
  return place_is_library_name(text_of(source->path));
}

Range source_name_range(Source *source, Place place, Text name) {
  const size_t start = positions_find_place(source_positions(source), place);
  const bool is_there = text_starts_with(text_slice(source->text, start, source->text.length), name);
  return (Range){start, is_there ? start + name.length : start};
}

uint32_t source_lexeme_from(Source *source, size_t offset) {
  return lexemes_from(source_lexemes(source), positions_place_at(source_positions(source), offset));
}

Range source_lexeme_range(const Source *source, const Lexeme *lexeme) {
  const size_t start = (size_t)(lexeme->spelling.bytes - source->text.bytes);
  return (Range){start, start + lexeme->spelling.length};
}

json_t *source_edit(Source *source, Range range, Text replacement) {
  return json_pack("{s:o, s:o}", "range", positions_write_range(source_positions(source), range), "newText",
                   transport_string(source->arena, replacement));
}
