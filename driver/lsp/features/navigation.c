// Definition, references, and the uses to highlight in one document.
#include "driver/lsp/features/features.h"
#include "driver/lsp/features/uses.h"
#include "driver/lsp/workspace.h"

// The file that the import's path at the cursor names, or NULL.
static Source *imported_at_cursor(Request *request) {
  const Imports imports = workspace_imports(request, request->source);
  for (uint32_t i = 0; i < imports.count; i++) {
    const Range range = source_lexeme_range(request->source, imports.items[i].path);
    if (range.start <= request->offset && request->offset < range.end && imports.items[i].source->text.length > 0)
      return imports.items[i].source;
  }
  return NULL;
}

json_t *navigation_definition(Request *request) {
  const Cursor cursor = cursor_at(request, request->offset);
  const Referent *referent = cursor.referent;
  Source *source = referent != NULL ? referent_source(cursor.analysis, referent) : imported_at_cursor(request);
  if (source == NULL)
    return NULL;
  const bool is_file =
      referent == NULL || referent->kind == REFERENT_IMPORT || referent->kind == REFERENT_STANDARD_MODULE;
  return request_location(request, source,
                          is_file ? (Range){0} : source_name_range(source, referent->declared, referent->name));
}

json_t *navigation_references(Request *request) {
  const Cursor cursor = cursor_at(request, request->offset);
  if (cursor.referent == NULL || cursor.referent->kind == REFERENT_GO_MEMBER)
    return NULL;
  const Target target = uses_target(cursor.analysis, cursor.referent);
  const NameUses uses = uses_find(request, &target, NULL);
  const bool with_declaration = json_is_true(transport_member(request->parameters, "context.includeDeclaration"));
  json_t *locations = json_array();
  for (uint32_t i = 0; i < uses.count; i++)
    if (with_declaration || !uses.items[i].is_declaration)
      json_array_append_new(locations, request_location(request, uses.items[i].source, uses.items[i].range));
  return locations;
}

json_t *navigation_highlights(Request *request) {
  const Cursor cursor = cursor_at(request, request->offset);
  if (cursor.referent == NULL || cursor.referent->kind == REFERENT_GO_MEMBER)
    return NULL;
  const Target target = uses_target(cursor.analysis, cursor.referent);
  const NameUses uses = uses_in_main_file(cursor.analysis, &target);
  const Positions *positions = source_positions(request->source);
  json_t *highlights = json_array();
  for (uint32_t i = 0; i < uses.count; i++)
    json_array_append_new(highlights,
                          json_pack("{s:o}", "range", positions_write_range(positions, uses.items[i].range)));
  return highlights;
}
