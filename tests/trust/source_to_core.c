// source_to_core FILE: prints what `monocert check FILE --core -` does.
#include "base/file.h"
#include "certs/bundle.h"
#include "frontend/core/prune.h"
#include "frontend/frontend.h"

#include <stdio.h>

int main(int count, char **words) {
  Arena arena = {0};
  Diagnostics diagnostics = {.arena = &arena};
  FrontendInput input = {.path = text_of(words[count - 1]), .roots = ROOTS_PROGRAM};
  Core whole;
  const bool compiled = file_read(&arena, words[count - 1], FILE_SOURCE_LIMIT, &input.contents) == 0 &&
                        frontend_compile(&arena, &input, &diagnostics, &whole);
  if (compiled) {
    const Core core = core_prune(&arena, &whole);
    Buffer out = {.arena = &arena};
    bundle_write_core(&out, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CORE}, &core);
    fputs(buffer_text(&out).bytes, stdout);
  }
  arena_free(&arena);
  return compiled ? 0 : 1;
}
