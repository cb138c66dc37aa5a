// Each open document is checked as a main file, and gets the diagnostics that lie in it. The first error of a file that
// it imports is shown at the import.
#include "driver/lsp/features/diagnostics.h"

#include "driver/lsp/features/features.h"
#include "driver/lsp/workspace.h"

enum { SEVERITY_ERROR = 1, SEVERITY_WARNING = 2, TAG_UNNECESSARY = 1 };
// An editor slows down with more, and nobody reads them.
enum { DIAGNOSTIC_LIMIT = 1000 };

Range diagnostics_range(Source *source, Place place, uint32_t width) {
  const Positions *positions = source_positions(source);
  const size_t start = positions_find_place(positions, place);
  const Lexemes lexemes = source_lexemes(source);
  const Lexeme *last = &lexemes.items[lexemes_from(lexemes, place)];
  if (width > 0 || source_lexeme_range(source, last).start != start) {
    place.column += width > 0 ? width : 1;
    return (Range){start, positions_find_place(positions, place)};
  }
  while (last->kind == TOKEN_UPPER && last[1].kind == TOKEN_DOT && lexeme_is_name(last + 2))
    last += 2;
  return (Range){start, source_lexeme_range(source, last).end};
}

// A note with a place is a link. The others are further lines of the message.
static json_t *write_at(Analysis *analysis, const Diagnostic *diagnostic, Range range) {
  Request *request = analysis->request;
  Buffer message = {.arena = request->arena};
  buffer_add(&message, diagnostic->message);
  json_t *related = json_array();
  for (uint32_t i = 0; i < diagnostic->notes.count; i++) {
    const DiagnosticNote note = diagnostic->notes.items[i];
    Source *source = note.place.line == 0 ? NULL : analysis_source(analysis, note.place.file);
    json_t *location =
        source == NULL ? NULL : request_location(request, source, diagnostics_range(source, note.place, 0));
    if (location == NULL)
      buffer_format(&message, "\n%.*s", TEXT_ARGUMENTS(note.message));
    else
      json_array_append_new(related, json_pack("{s:o, s:o}", "location", location, "message",
                                               transport_string(request->arena, note.message)));
  }
  const bool is_unused = text_is_among(text_of(diagnostic->code), "W_UNUSED_LOCAL W_UNUSED_IMPORT W_UNUSED_FUNCTION");
  return json_pack("{s:o, s:i, s:s, s:s, s:o, s:o, s:o*}",                                            //
                   "range", positions_write_range(source_positions(request->source), range),          //
                   "severity", diagnostic_is_warning(diagnostic) ? SEVERITY_WARNING : SEVERITY_ERROR, //
                   "code", diagnostic->code,                                                          //
                   "source", "monocert",                                                              //
                   "message", transport_string(request->arena, buffer_text(&message)),                //
                   "relatedInformation", related,                                                     //
                   "tags", is_unused ? json_pack("[i]", TAG_UNNECESSARY) : NULL);
}

json_t *diagnostics_write(Analysis *analysis, const Diagnostic *diagnostic) {
  return write_at(analysis, diagnostic,
                  diagnostics_range(analysis->request->source, diagnostic->place, diagnostic->width));
}

// By file: the path in the main file's import that first leads to it; or NULL. Files are numbered depth first.
static const Lexeme **find_ways_in(Analysis *analysis) {
  Request *request = analysis->request;
  const Imports imports = workspace_imports(request, request->source);
  Map direct = {.arena = request->arena};
  for (uint32_t i = imports.count; i-- > 0;)
    map_set(&direct, imports.items[i].source->number, i);
  const SourceFiles files = analysis->compilation.diagnostics.files;
  const Lexeme **ways = ARENA_NEW(request->arena, const Lexeme *, files.count);
  for (uint32_t file = 1; file < files.count && !place_is_library_name(files.items[file].name); file++) {
    const uint32_t import = map_get(&direct, analysis_source(analysis, file)->number);
    ways[file] = import != NONE ? imports.items[import].path : ways[file - 1];
  }
  return ways;
}

static json_t *write_foreign(Analysis *analysis, const Diagnostic *diagnostic, const Lexeme *way_in) {
  Arena *arena = analysis->request->arena;
  const Place place = diagnostic->place;
  Diagnostic shown = {.code = diagnostic->code};
  shown.message = text_format(arena, "%.*s:%u:%u: %.*s",
                              TEXT_ARGUMENTS(analysis->compilation.diagnostics.files.items[place.file].name),
                              place.line, place.column, TEXT_ARGUMENTS(diagnostic->message));
  ARRAY_PUSH(arena, &shown.notes, (DiagnosticNote){TEXT("the error is here"), place});
  for (uint32_t i = 0; i < diagnostic->notes.count; i++)
    ARRAY_PUSH(arena, &shown.notes, diagnostic->notes.items[i]);
  return write_at(analysis, &shown,
                  way_in != NULL ? source_lexeme_range(analysis->request->source, way_in) : (Range){0});
}

static json_t *write_all(Analysis *analysis) {
  const Diagnostics *diagnostics = &analysis->compilation.diagnostics;
  bool *is_shown = ARENA_NEW(analysis->request->arena, bool, diagnostics->files.count);
  const Lexeme **ways_in = NULL;
  json_t *list = json_array();
  for (uint32_t i = 0; i < diagnostics->list.count && json_array_size(list) < DIAGNOSTIC_LIMIT; i++) {
    const Diagnostic *diagnostic = &diagnostics->list.items[i];
    const uint32_t file = diagnostic->place.file;
    if (file == 0) {
      json_array_append_new(list, diagnostics_write(analysis, diagnostic));
    } else if (!diagnostic_is_warning(diagnostic) && !is_shown[file]) {
      is_shown[file] = true;
      ways_in = ways_in != NULL ? ways_in : find_ways_in(analysis);
      json_array_append_new(list, write_foreign(analysis, diagnostic, ways_in[file]));
    }
  }
  return list;
}

static void remember_inputs(Document *document, Arena *scratch, const Diagnostics *diagnostics) {
  arena_free(&document->inputs_arena);
  document->inputs = (Table){.arena = &document->inputs_arena};
  for (uint32_t i = 0; i < diagnostics->files.count; i++)
    if (!place_is_library_name(diagnostics->files.items[i].name))
      table_add(&document->inputs, text_of(session_identify(scratch, diagnostics->files.items[i].path.bytes)));
  document->lacks_inputs = false;
  for (uint32_t i = 0; i < diagnostics->list.count; i++)
    document->lacks_inputs |= strcmp(diagnostics->list.items[i].code, "E_IMPORT") == 0;
}

void diagnostics_publish(Request *request, Document *document) {
  if (session_is_library_copy(request->session, document->path))
    return;
  Analysis *analysis = analysis_start(request, request->arena, request->source, (Variants){0});
  analysis_compile(analysis);
  transport_notify(&request->session->transport, "textDocument/publishDiagnostics",
                   json_pack("{s:s, s:I, s:o}", "uri", document->uri, "version", document->version, "diagnostics",
                             write_all(analysis)));
  remember_inputs(document, request->arena, &analysis->compilation.diagnostics);
}
