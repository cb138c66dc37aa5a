// bundle_to_go FILE: prints what `monocert emit FILE` does, for a verified bundle without externs.
#include "backend/backend.h"
#include "base/file.h"
#include "certs/bundle.h"

#include <stdio.h>

int main(int count, char **words) {
  Arena arena = {0};
  Text bytes, problem;
  Bundle bundle;
  bool emitted = file_read(&arena, words[count - 1], FILE_SOURCE_LIMIT, &bytes) == 0 &&
                 bundle_load(&arena, bytes, &bundle, &problem);
  if (emitted) {
    const Program program = bundle_link(&arena, &bundle);
    Buffer out = {.arena = &arena};
    emitted = backend_emit(&out, &program, &(GoSignatures){0}, (BackendOptions){0});
    fputs(buffer_text(&out).bytes, stdout);
  }
  arena_free(&arena);
  return emitted ? 0 : 1;
}
