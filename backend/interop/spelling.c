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
  const GoType *type = &interop->go.types.items[go_type];
  if (type->name.path.length > 0)
    return go_foreign(interop->file, type->name);
  if (type->name.name.length > 0)
    return text_to_string(interop->arena, type->name.name);
  if (type->kind == GO_ANY)
    return "interface{}";
  if (type->kind == GO_FUNCTION)
    return interop_format(interop, "func%s", interop_go_signature(interop, type, NULL));
  return interop_format(interop, "%s%s", type->kind == GO_SLICE ? "[]" : "*",
                        interop_go_type(interop, type->parts.items[0]));
}

const char *interop_go_signature(const Interop *interop, const GoType *function, const Text *names) {
  Buffer parameters = {.arena = interop->arena}, results = {.arena = interop->arena};
  for (uint32_t i = 0; i < function->parts.count; i++) {
    const bool dots = function->variadic && i + 1 == function->parts.count;
    const char *type = interop_go_type(interop, match_parameter(&interop->go, function, i, false));
    buffer_format_item(&parameters, "%s%s%s%s", names != NULL ? names[i].bytes : "", names != NULL ? " " : "",
                       dots ? "..." : "", type);
  }
  const uint32_t count = function->results.count;
  for (uint32_t i = 0; i < count; i++)
    buffer_format_item(&results, "%s", interop_go_type(interop, function->results.items[i]));
  return interop_format(interop, "(%s)%s%s%s%s", buffer_text(&parameters).bytes, count > 0 ? " " : "",
                        count > 1 ? "(" : "", buffer_text(&results).bytes, count > 1 ? ")" : "");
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
