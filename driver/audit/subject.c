#include "driver/audit/subject.h"

#include "certs/audit/wording.h"

#include <unistd.h>

// A bundle names its files from the main file's folder. That is taken to be the bundle's own if the main file is there,
// and otherwise the working directory.
static void locate_files(const Compilation *compilation, SourceFiles files) {
  const char *slash = strrchr(compilation->path, '/');
  const int folder = slash != NULL ? (int)(slash + 1 - compilation->path) : 0;
  for (uint32_t i = 0; i < files.count; i++) {
    SourceFile *file = &files.items[i];
    const Text path =
        text_format(compilation->arena, "%.*s%.*s", folder, compilation->path, TEXT_ARGUMENTS(file->name));
    if (i == 0 && access(path.bytes, F_OK) != 0)
      return;
    if (wording_is_own_place(files, (Place){i, 1, 1}))
      file->path = path;
  }
}

Report subject_report(const Compilation *compilation, const Compilation *source) {
  SourceFiles files = {0};
  for (uint32_t i = 0; i < source->file_numbers.count; i++)
    ARRAY_PUSH(compilation->arena, &files, source->diagnostics.files.items[source->file_numbers.items[i]]);
  if (source->from_bundle)
    locate_files(source, files);
  return report_make(compilation->arena, &compilation->bundle, compilation->bytes, files);
}
