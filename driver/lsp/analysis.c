#include "driver/lsp/analysis.h"

#include "driver/go/packages.h"
#include "frontend/warnings/warnings.h"

void variants_set(Arena *arena, Variants *variants, const Source *source, Text text) {
  while (variants->count <= source->number)
    ARRAY_PUSH(arena, variants, (Text){0});
  variants->items[source->number] = text;
}

static bool has_variant(Variants variants, const Source *source) {
  return source->number < variants.count && variants.items[source->number].bytes != NULL;
}

static Text text_in(Variants variants, const Source *source) {
  return has_variant(variants, source) ? variants.items[source->number] : source->text;
}

Analysis *analysis_start(Request *request, Arena *arena, Source *main, Variants variants) {
  Analysis *analysis = ARENA_NEW(arena, Analysis, 1);
  analysis->request = request;
  analysis->compilation = pipeline_start(arena, request->session->options, main->path);
  analysis->input = (FrontendInput){
      .path = text_of(main->path), .contents = text_in(variants, main), .go = packages_index(&analysis->compilation)};
  for (uint32_t i = 0; i < request->sources.count; i++) {
    const Source *source = request->sources.items[i];
    if (source->document != NULL || has_variant(variants, source))
      ARRAY_PUSH(arena, &analysis->input.unsaved,
                 (SourceFile){.path = text_of(source->path), .contents = text_in(variants, source)});
  }
  return analysis;
}

void analysis_survey(Analysis *analysis) {
  Compilation *compilation = &analysis->compilation;
  analysis->input.survey = &analysis->survey;
  frontend_survey(compilation->arena, &analysis->input, &compilation->diagnostics);
}

void analysis_compile(Analysis *analysis) {
  Compilation *compilation = &analysis->compilation;
  frontend_compile(compilation->arena, &analysis->input, &compilation->diagnostics, &analysis->core);
  if (analysis->core.scopes.count == 0)
    return;
  const Finiteness finiteness = finiteness_judge(compilation->arena, &analysis->core);
  analysis->is_finite = finiteness_holds(&finiteness);
  if (!analysis->is_finite)
    finiteness_report(&analysis->core, &finiteness, &compilation->diagnostics);
  warnings_withdraw_on_error(&compilation->diagnostics);
}

Source *analysis_source(Analysis *analysis, uint32_t file) {
  while (analysis->sources.count <= file)
    ARRAY_PUSH(analysis->compilation.arena, &analysis->sources, NULL);
  if (analysis->sources.items[file] == NULL)
    analysis->sources.items[file] =
        request_source(analysis->request, analysis->compilation.diagnostics.files.items[file].path);
  return analysis->sources.items[file];
}
