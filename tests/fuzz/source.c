// Takes any bytes as source, as far as they go: through the parser and, if they are a program, on to Go text. What
// parses must also be formatted, to a text that formatting leaves as it is.
#include "backend/backend.h"
#include "base/diagnostic_print.h"
#include "certs/write/write.h"
#include "frontend/core/prune.h"
#include "frontend/format/format.h"
#include "frontend/frontend.h"
#include "mono/mono.h"
#include "tests/fuzz/target.h"

#include <stdlib.h>

enum { MAX_RESIDUES = 2000 };

static void compile(Arena *arena, const Core *whole, Diagnostics *diagnostics, Buffer *out) {
  const Finiteness finiteness = finiteness_judge(arena, whole);
  if (!finiteness_holds(&finiteness)) {
    finiteness_report(whole, &finiteness, diagnostics);
    bundle_write_core(out, (BundleHeader){BUNDLE_FORMAT, BUNDLE_REFUTATION}, whole);
    bundle_write_refutation(out, whole);
    return;
  }
  Bundle bundle = {.core = core_prune(arena, whole)};
  if (!mono_specialize(arena, &bundle.core, (MonoOptions){.max_residues = MAX_RESIDUES}, diagnostics,
                       &bundle.specialization))
    return;
  bundle_write_core(out, (BundleHeader){BUNDLE_FORMAT, BUNDLE_CERTIFICATES}, &bundle.core);
  bundle_write_certificates(out, &bundle);
  const Program program = bundle_link(arena, &bundle);
  if (program.externs.count > 0 || program.extern_types.count > 0)
    return;
  if (!backend_emit(out, &program, &(GoSignatures){0}, (BackendOptions){.checks_each_pass = true}))
    abort();
}

static FormatOutcome format_text(Arena *arena, Text contents, Text *formatted) {
  Diagnostics diagnostics = {.arena = arena};
  ARRAY_PUSH(arena, &diagnostics.files, (SourceFile){.contents = contents});
  return format_source(arena, &diagnostics, 0, formatted);
}

static void format_twice(Text contents) {
  Arena arena = {0};
  Text once, twice;
  const FormatOutcome outcome = format_text(&arena, contents, &once);
  if (outcome == FORMAT_FAULT)
    abort();
  if (outcome == FORMATTED && (format_text(&arena, once, &twice) != FORMATTED || !text_equal(once, twice)))
    abort();
  arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  format_twice((Text){(const char *)bytes, size});
  // An import would read whatever file it names.
  for (size_t i = 0; i + strlen("import") <= size; i++)
    if (memcmp(bytes + i, "import", strlen("import")) == 0)
      return 0;
  Arena arena = {0};
  Diagnostics diagnostics = {.arena = &arena};
  Buffer out = {.arena = &arena};
  const Text contents = {text_to_string(&arena, (Text){(const char *)bytes, size}), size};
  Core whole;
  if (frontend_compile(&arena, &(FrontendInput){.path = TEXT("main.mc"), .contents = contents, .roots = ROOTS_PROGRAM},
                       &diagnostics, &whole))
    compile(&arena, &whole, &diagnostics, &out);
  diagnostics_print_text(&out, &diagnostics, false);
  diagnostics_print_json(&out, &diagnostics);
  arena_free(&arena);
  return 0;
}
