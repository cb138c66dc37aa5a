#include "driver/lsp/workspace.h"

#include "base/components.h"
#include "driver/system/path.h"
#include "driver/system/sources.h"

static bool is_in_workspace(const Session *session, Arena *arena, const char *path) {
  for (uint32_t i = 0; i < session->folders.count; i++)
    if (text_starts_with(text_of(path), text_of(path_join(arena, session->folders.items[i].bytes, ""))))
      return true;
  return false;
}

static SourcePaths find_paths(Request *request) {
  Arena *arena = request->arena;
  const Session *session = request->session;
  ARRAY(char *) folders = {0};
  for (uint32_t i = 0; i < session->folders.count; i++)
    ARRAY_PUSH(arena, &folders, text_to_string(arena, session->folders.items[i]));
  const char *own = request->source != NULL ? request->source->path : "";
  if (own[0] == '/' && !is_in_workspace(session, arena, own))
    ARRAY_PUSH(arena, &folders, text_to_string(arena, text_of(path_folder(arena, own))));
  ARRAY_PUSH(arena, &folders, NULL);
  SourcePaths paths = {0};
  sources_find(arena, folders.items, &paths);
  return paths;
}

Sources workspace_sources(Request *request) {
  const SourcePaths paths = find_paths(request);
  for (uint32_t i = 0; i < paths.count; i++)
    request_source(request, text_of(paths.items[i]));
  Sources sources = {0};
  for (uint32_t i = 0; i < request->sources.count; i++) {
    Source *source = request->sources.items[i];
    if (!source_is_library(source) && !session_is_library_copy(request->session, source->path))
      ARRAY_PUSH(request->arena, &sources, source);
  }
  return sources;
}

Imports workspace_imports(Request *request, Source *source) {
  Arena *arena = request->arena;
  const Lexemes lexemes = source_lexemes(source);
  Imports imports = {0};
  for (uint32_t i = 1; i < lexemes.count; i++) {
    const Lexeme *path = &lexemes.items[i];
    if (path->kind != TOKEN_TEXT || !text_is(path[-1].spelling, "from"))
      continue;
    if (text_starts_with(path->value, TEXT("go:")) && !text_ends_with(path->value, TEXT(".mc")))
      continue;
    const char *written = text_to_string(arena, path->value);
    const char *found = written[0] == '/' ? written : path_join(arena, path_folder(arena, source->path), written);
    ARRAY_PUSH(arena, &imports, (Import){path, request_source(request, text_of(found))});
  }
  return imports;
}

// From each source, by its number, to those that import it.
static Digraph find_importers(Request *request) {
  const Sources sources = workspace_sources(request);
  Arcs arcs = {0};
  for (uint32_t i = 0; i < sources.count; i++) {
    const Imports imports = workspace_imports(request, sources.items[i]);
    for (uint32_t j = 0; j < imports.count; j++)
      ARRAY_PUSH(request->arena, &arcs, (Arc){imports.items[j].source->number, sources.items[i]->number});
  }
  return digraph_make(request->arena, request->sources.count, arcs);
}

Sources workspace_importers(Request *request, Source *source) {
  Arena *arena = request->arena;
  const Digraph graph = find_importers(request);
  bool *is_met = ARENA_NEW(arena, bool, request->sources.count);
  Numbers met = numbers_filled(arena, 1, source->number);
  is_met[source->number] = true;
  for (uint32_t next = 0; next < met.count; next++) {
    const uint32_t imported = met.items[next];
    for (uint32_t arc = graph.first[imported]; arc < graph.first[imported + 1]; arc++) {
      if (!is_met[graph.targets[arc]])
        ARRAY_PUSH(arena, &met, graph.targets[arc]);
      is_met[graph.targets[arc]] = true;
    }
  }
  Sources importers = {0};
  for (uint32_t i = met.count; i-- > 0;)
    ARRAY_PUSH(arena, &importers, request->sources.items[met.items[i]]);
  return importers;
}
