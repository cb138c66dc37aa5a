#include "driver/audit/commands.h"

#include "base/buffer.h"
#include "base/embedded.h"
#include "base/near.h"
#include "certs/audit/wording.h"
#include "driver/system/output.h"

#include <strings.h>

extern const EmbeddedFile embedded_explanations[];

static Text code_of(const EmbeddedFile *file) {
  return (Text){file->name, strcspn(file->name, ".")};
}

Text explain_find(Text code) {
  for (const EmbeddedFile *file = embedded_explanations; file->name != NULL; file++)
    if (code_of(file).length == code.length && strncasecmp(file->name, code.bytes, code.length) == 0)
      return file->contents;
  return TEXT("");
}

// An explanation's first line is its code and its summary.
static Status list_codes(Arena *arena) {
  Buffer out = {.arena = arena};
  for (const EmbeddedFile *file = embedded_explanations; file->name != NULL; file++) {
    const char *summary = file->contents.bytes + code_of(file).length + strlen(": ");
    buffer_format(&out, "%-18.*s%.*s\n", TEXT_ARGUMENTS(code_of(file)), (int)strcspn(summary, "\n"), summary);
  }
  return output_write(NULL, buffer_text(&out));
}

Status explain_command(Arena *arena, const Options *options) {
  if (options->subject == NULL)
    return list_codes(arena);
  const Text code = text_of(options->subject), explanation = explain_find(code);
  if (explanation.length > 0)
    return output_write(NULL, explanation);
  Near near = {.wanted = code};
  for (const EmbeddedFile *file = embedded_explanations; file->name != NULL; file++)
    near_consider(&near, code_of(file));
  const Text hint = near.best.length > 0 ? text_format(arena, "did you mean `%.*s`?", TEXT_ARGUMENTS(near.best))
                                         : TEXT("`monocert explain` lists them");
  return status_fail(STATUS_ENVIRONMENT, "there is no code `%.*s`; %s", TEXT_ARGUMENTS(wording_printable(arena, code)),
                     hint.bytes);
}
