// One run of the front end, with the editor's buffers in place of their files.
#ifndef DRIVER_LSP_ANALYSIS_H
#define DRIVER_LSP_ANALYSIS_H

#include "driver/lsp/request.h"
#include "driver/pipeline/pipeline.h"
#include "frontend/frontend.h"

// Texts to read in place of those of some sources: by a source's number, and without bytes for no change.
typedef Texts Variants;

typedef struct {
  Request *request;
  Compilation compilation; // Only for its diagnostics, and to ask Go.
  FrontendInput input;
  Survey survey;
  Core core;
  bool is_finite;
  Sources sources; // By file; NULL until it is needed.
} Analysis;

// Prepares one in the arena, of the program whose main file is `main`.
Analysis *analysis_start(Request *request, Arena *arena, Source *main, Variants variants);
// Checks names and types, and answers `survey`, whose question may have been filled in.
void analysis_survey(Analysis *analysis);
// Does all that `monocert check` does. Fills `core`, which may be empty after errors, and `is_finite`.
void analysis_compile(Analysis *analysis);
Source *analysis_source(Analysis *analysis, uint32_t file);

// Makes `text` the variant of the source.
void variants_set(Arena *arena, Variants *variants, const Source *source, Text text);

#endif
