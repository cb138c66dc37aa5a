#include "frontend/standard.h"

#include "base/embedded.h"

extern const EmbeddedFile embedded_library[];

Text module_standard_name(uint32_t position) {
  const char *name = embedded_library[position].name;
  if (name == NULL)
    return TEXT("");
  return strcmp(name, "prelude.mc") == 0 ? TEXT("Prelude") : (Text){name, strlen(name) - strlen(".mc")};
}

static const EmbeddedFile *find_file(Text name) {
  for (uint32_t i = 0; embedded_library[i].name != NULL; i++)
    if (text_equal(module_standard_name(i), name))
      return &embedded_library[i];
  return NULL;
}

bool module_is_standard(Text name) {
  return find_file(name) != NULL;
}

SourceFile module_standard_file(Arena *arena, Text name) {
  const EmbeddedFile *file = find_file(name);
  const Text path = text_format(arena, PLACE_LIBRARY_PREFIX "%s", file->name);
  return (SourceFile){path, path, file->contents};
}
