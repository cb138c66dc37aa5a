// Pieces of Go as strings, so that the rest of this folder can be written as templates.
#include "backend/go/values.h"
#include "backend/interop/interop.h"

const char *interop_format(const Interop *interop, const char *format, ...) {
  Buffer out = {.arena = interop->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&out, format, arguments);
  va_end(arguments);
  return buffer_text(&out).bytes;
}

const char *interop_type(const Interop *interop, uint32_t type) {
  return go_type(interop->file, interop->module->types.same[type]);
}

const char *interop_go_type(const Interop *interop, uint32_t go_type) {
  return go_foreign_type(interop->file, go_type);
}

const char *interop_routine(const Interop *interop, uint32_t number) {
  Buffer out = {.arena = interop->arena};
  go_add_routine(&out, module_routine(interop->module, number));
  return buffer_text(&out).bytes;
}

const char *interop_construct(const Interop *interop, uint32_t type, uint32_t constructor, const Text *fields) {
  Buffer out = {.arena = interop->arena};
  go_add_construct(interop->file, &out, interop->module->types.same[type], constructor, fields);
  return buffer_text(&out).bytes;
}

const char *interop_field(const Interop *interop, uint32_t type, uint32_t constructor, uint32_t field,
                          const char *value) {
  const Types *types = &interop->module->types;
  type = types->same[type];
  Buffer out = {.arena = interop->arena};
  if (types->list.items[type].constructors.items[constructor].fields.items[field] != types->unit)
    go_add_field(interop->file, &out, type, constructor, field, text_of(value));
  return buffer_text(&out).bytes;
}

const char *interop_test(const Interop *interop, uint32_t type, uint32_t constructor, const char *value) {
  Buffer out = {.arena = interop->arena};
  go_add_test(interop->file, &out, interop->module->types.same[type], constructor, true, text_of(value));
  return buffer_text(&out).bytes;
}
