#include "driver/lsp/cursor.h"
#include "driver/lsp/features/copies.h"
#include "driver/lsp/features/features.h"

// Whether the type at one use can say more than the signature.
static bool varies_by_use(const Referent *referent, const OutlineEntry *entry) {
  if (entry == NULL)
    return false;
  if (entry->kind == OUTLINE_FUNCTION)
    return referent->is_generic;
  return entry->kind != OUTLINE_CONSTANT;
}

json_t *hover_answer(Request *request) {
  const Cursor cursor = cursor_at(request, request->offset);
  if (cursor.referent == NULL)
    return NULL;
  const Description description = referent_describe(cursor.analysis, cursor.referent, cursor.type);
  const bool is_markdown = request->session->client.markdown_hover;
  Buffer out = {.arena = request->arena};
  if (is_markdown)
    buffer_format(&out, "```%s\n%.*s\n```", description.language, TEXT_ARGUMENTS(description.display));
  else
    buffer_add(&out, description.display);
  if (description.comment.length > 0)
    buffer_format(&out, "\n\n%.*s", TEXT_ARGUMENTS(description.comment));
  if (cursor.type != NULL && varies_by_use(cursor.referent, description.entry) &&
      !(description.entry->kind == OUTLINE_FIELD && text_ends_with(description.signature, text_of(cursor.type))))
    buffer_format(&out, "\n\nHere: `%s`", cursor.type);
  if (cursor.referent->is_generic && !session_is_library_copy(request->session, request->source->path))
    copies_write(&out, request, referent_source(cursor.analysis, cursor.referent), cursor.referent);
  return json_pack("{s:{s:s, s:o}, s:o}", "contents", "kind", is_markdown ? "markdown" : "plaintext", "value",
                   transport_string(request->arena, buffer_text(&out)), "range",
                   positions_write_range(source_positions(request->source), cursor.range));
}
