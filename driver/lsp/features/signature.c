// The signature of the call that the cursor is in. Its parameters are found in the signature's text, which serves for
// functions, constructors, Go's members and the types of locals alike.
#include "driver/lsp/cursor.h"
#include "driver/lsp/features/features.h"
#include "driver/lsp/unclosed.h"

typedef ARRAY(Range) Ranges;

// The parts from `start` on that a separator ends, outside all brackets. A closing bracket ends the last.
static Ranges split(Arena *arena, Text text, size_t start, Text separator) {
  Ranges parts = {0};
  size_t depth = 0;
  for (size_t at = start; at < text.length; at++) {
    const bool closes = strchr(")]}", text.bytes[at]) != NULL;
    if (depth == 0 && (closes || text_starts_with(text_slice(text, at, text.length), separator))) {
      if (at > start)
        ARRAY_PUSH(arena, &parts, (Range){start, at});
      if (closes)
        break;
      start = at + separator.length;
    }
    depth += strchr("([{", text.bytes[at]) != NULL;
    depth -= closes;
  }
  return parts;
}

// Of `fn f(x: A, y: B): C`, or of `f: A -> B -> C`.
static Ranges find_parameters(Arena *arena, Text signature) {
  const size_t start = strcspn(signature.bytes, "(:");
  if (start == signature.length)
    return (Ranges){0};
  if (signature.bytes[start] == '(')
    return split(arena, signature, start + strlen("("), TEXT(", "));
  return split(arena, signature, start + strlen(": "), TEXT(" -> "));
}

// A labelled argument goes by its label, and all of a Go variadic's values are its last parameter.
static uint32_t active_parameter(Arena *arena, const Open *call, Text signature, Ranges parameters) {
  const bool is_labelled = lexeme_is_name(call->item) && call->item[1].kind == TOKEN_COLON;
  const Text label = text_format(arena, "%.*s:", TEXT_ARGUMENTS(call->item->spelling));
  for (uint32_t i = 0; i < parameters.count; i++) {
    const Text parameter = text_slice(signature, parameters.items[i].start, parameters.items[i].end);
    if (is_labelled && text_starts_with(parameter, label))
      return i;
    if (i < call->commas && strstr(text_to_string(arena, parameter), "...") != NULL)
      return i;
  }
  return call->commas;
}

static json_t *write_parameter(Request *request, Text signature, Range range) {
  if (!request->session->client.label_offsets)
    return json_pack("{s:o}", "label", transport_string(request->arena, text_slice(signature, range.start, range.end)));
  return json_pack("{s:[I, I]}", "label", (json_int_t)positions_count_units(text_slice(signature, 0, range.start)),
                   (json_int_t)positions_count_units(text_slice(signature, 0, range.end)));
}

json_t *signature_answer(Request *request) {
  Arena *arena = request->arena;
  const Open *call = unclosed_call_at(request->source, request->offset);
  const Cursor callee =
      call == NULL ? (Cursor){0} : cursor_at(request, source_lexeme_range(request->source, call->opener - 1).start);
  if (callee.referent == NULL)
    return NULL;
  const Description description = referent_describe(callee.analysis, callee.referent, callee.type);
  const Text signature = description.signature;
  const Ranges parameters = find_parameters(arena, signature);
  json_t *labels = json_array();
  for (uint32_t i = 0; i < parameters.count; i++)
    json_array_append_new(labels, write_parameter(request, signature, parameters.items[i]));
  json_t *information =
      json_pack("{s:o, s:o, s:o*}", "label", transport_string(arena, signature), "parameters", labels, "documentation",
                description.comment.length > 0 ? transport_string(arena, description.comment) : NULL);
  return json_pack("{s:[o], s:i, s:I}", "signatures", information, "activeSignature", 0, "activeParameter",
                   (json_int_t)active_parameter(arena, call, signature, parameters));
}
