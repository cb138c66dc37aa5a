// The outlines of a document and of the workspace.
#include "driver/lsp/features/features.h"
#include "driver/lsp/workspace.h"

#include <ctype.h>

// The protocol's SymbolKind.
enum {
  SYMBOL_MODULE = 2,
  SYMBOL_METHOD = 6,
  SYMBOL_FIELD = 8,
  SYMBOL_CONSTRUCTOR = 9,
  SYMBOL_INTERFACE = 11,
  SYMBOL_FUNCTION = 12,
  SYMBOL_CONSTANT = 14,
  SYMBOL_OBJECT = 19,
  SYMBOL_STRUCT = 23
};

static const int KINDS[] = {[OUTLINE_IMPORT] = SYMBOL_MODULE,
                            [OUTLINE_TYPE] = SYMBOL_STRUCT,
                            [OUTLINE_CONSTRUCTOR] = SYMBOL_CONSTRUCTOR,
                            [OUTLINE_FIELD] = SYMBOL_FIELD,
                            [OUTLINE_FUNCTION] = SYMBOL_FUNCTION,
                            [OUTLINE_CONSTANT] = SYMBOL_CONSTANT,
                            [OUTLINE_TRAIT] = SYMBOL_INTERFACE,
                            [OUTLINE_IMPL] = SYMBOL_OBJECT,
                            [OUTLINE_METHOD] = SYMBOL_METHOD,
                            [OUTLINE_GRAPH_PART] = SYMBOL_OBJECT,
                            [OUTLINE_TEST] = SYMBOL_FUNCTION};

// An editor asks again with each key, so more would never be seen.
enum { WORKSPACE_LIMIT = 1000 };

// The protocol wants the name to lie inside it, which a syntax error could upset.
static Range whole_range(Source *source, const OutlineEntry *entry) {
  const size_t end = positions_find_place(source_positions(source), entry->end);
  const size_t name_end = source_name_range(source, entry->place, entry->name).end;
  return (Range){positions_find_place(source_positions(source), entry->start), end > name_end ? end : name_end};
}

static json_t *write_flat(Request *request, Source *source, const OutlineEntry *entry) {
  const OutlineEntry *parent = entry->parent == NONE ? NULL : &source_outline(source)->entries.items[entry->parent];
  return json_pack("{s:o, s:i, s:o, s:o*}", "name", transport_string(request->arena, entry->name), "kind",
                   KINDS[entry->kind], "location", request_location(request, source, whole_range(source, entry)),
                   "containerName", parent == NULL ? NULL : transport_string(request->arena, parent->name));
}

static json_t *write_nested(Source *source, const OutlineEntry *entry) {
  const Positions *positions = source_positions(source);
  const Range name = source_name_range(source, entry->place, entry->name);
  return json_pack("{s:o, s:o, s:i, s:o, s:o, s:[]}", "name", transport_string(source->arena, entry->name), "detail",
                   transport_string(source->arena, entry->signature), "kind", KINDS[entry->kind], "range",
                   positions_write_range(positions, whole_range(source, entry)), "selectionRange",
                   positions_write_range(positions, name), "children");
}

json_t *symbols_of_document(Request *request) {
  const Outline *outline = source_outline(request->source);
  const bool nests = request->session->client.nested_symbols;
  json_t **written = ARENA_NEW(request->arena, json_t *, outline->entries.count);
  json_t *symbols = json_array();
  for (uint32_t i = 0; i < outline->entries.count; i++) {
    const OutlineEntry *entry = &outline->entries.items[i];
    written[i] = nests ? write_nested(request->source, entry) : write_flat(request, request->source, entry);
    json_t *siblings = nests && entry->parent != NONE ? json_object_get(written[entry->parent], "children") : symbols;
    json_array_append_new(siblings, written[i]);
  }
  return symbols;
}

// Whether the name has the query's letters in that order, in either case.
static bool matches(Text query, Text name) {
  size_t found = 0;
  for (size_t i = 0; i < name.length && found < query.length; i++)
    found += tolower((unsigned char)name.bytes[i]) == tolower((unsigned char)query.bytes[found]);
  return found == query.length;
}

json_t *symbols_of_workspace(Request *request) {
  const Text query = transport_text(json_object_get(request->parameters, "query"));
  const Sources sources = workspace_sources(request);
  json_t *symbols = json_array();
  for (uint32_t i = 0; i < sources.count; i++) {
    const Outline *outline = source_outline(sources.items[i]);
    for (uint32_t j = 0; j < outline->entries.count && json_array_size(symbols) < WORKSPACE_LIMIT; j++)
      if (outline->entries.items[j].kind != OUTLINE_IMPORT && matches(query, outline->entries.items[j].name))
        json_array_append_new(symbols, write_flat(request, sources.items[i], &outline->entries.items[j]));
  }
  return symbols;
}
