#include "driver/lsp/features/features.h"
#include "frontend/format/format.h"

// One edit, which leaves out the lines that are the same at either end, so that the editor keeps its marks in those.
static json_t *write_difference(Source *source, Text formatted) {
  const Text old = source->text;
  const size_t shorter = old.length < formatted.length ? old.length : formatted.length;
  size_t before = 0;
  for (size_t i = 0; i < shorter && old.bytes[i] == formatted.bytes[i]; i++)
    if (old.bytes[i] == '\n')
      before = i + 1;
  size_t after = 0;
  for (size_t i = 1; i <= shorter - before && old.bytes[old.length - i] == formatted.bytes[formatted.length - i]; i++)
    if (old.bytes[old.length - i] == '\n')
      after = i - 1;
  return source_edit(source, (Range){before, old.length - after},
                     text_slice(formatted, before, formatted.length - after));
}

// A file with a syntax error is left alone, as its diagnostics explain.
json_t *formatting_answer(Request *request) {
  Source *source = request->source;
  if (!request_may_edit(request, source))
    return NULL;
  Diagnostics diagnostics = {.arena = request->arena};
  ARRAY_PUSH(request->arena, &diagnostics.files,
             (SourceFile){text_of(source->path), text_of(source->path), source->text});
  Text formatted;
  const FormatOutcome outcome = format_source(request->arena, &diagnostics, 0, &formatted);
  if (outcome == FORMAT_FAULT)
    return request_refuse(request, "the formatter would damage this file, which is left as it is");
  if (outcome == FORMAT_REFUSED)
    return NULL;
  return text_equal(formatted, source->text) ? json_array() : json_pack("[o]", write_difference(source, formatted));
}
