#include "backend/go/writer.h"

enum { LAST_LINE = 1 << 29 }; // Go refuses directives much beyond.

static GoBody *current(Writer *writer) {
  return &writer->bodies.items[writer->bodies.count - 1];
}

Buffer *go_out(Writer *writer) {
  return &current(writer)->text;
}

bool go_add_directive(const GoFile *file, Buffer *out, Place place) {
  const Texts files = file->module->program->files;
  if (place.line == 0 || place.line > LAST_LINE || place.file >= files.count)
    return false;
  // `go tool cover` would take each file that a package's directives name for one of its Go files.
  if (file->module->program->roots.kind == ROOTS_PACKAGE && file->module->options.debug_folder == NULL)
    return false;
  buffer_add_string(out, "//line ");
  const char *folder = file->module->options.debug_folder;
  if (folder != NULL && !place_is_library_name(files.items[place.file]))
    go_add_remark(out, text_of(folder));
  go_add_remark(out, files.items[place.file].length > 0 ? files.items[place.file] : TEXT("_"));
  buffer_add_byte(out, ':');
  buffer_add_number(out, place.line);
  buffer_add_byte(out, '\n');
  return true;
}

Buffer *go_line(Writer *writer, Place place) {
  GoBody *body = current(writer);
  for (; body->counted < body->text.length; body->counted++)
    body->place.line += body->text.bytes[body->counted] == '\n';
  if ((place.line != body->place.line || place.file != body->place.file) &&
      go_add_directive(writer->file, &body->text, place)) {
    body->place = place;
    body->counted = body->text.length;
  }
  for (uint32_t i = 0; i < body->indent; i++)
    buffer_add_byte(&body->text, '\t');
  return &body->text;
}

void go_put(Writer *writer, const char *text) {
  Buffer *out = go_line(writer, (Place){0});
  buffer_add_string(out, text);
  buffer_add_byte(out, '\n');
}

void go_indent(Writer *writer, int change) {
  current(writer)->indent += (uint32_t)change;
}
