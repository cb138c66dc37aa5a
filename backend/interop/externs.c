// Each extern that is called gets a wrapper, which takes and gives Monocert's own representations:
//
//   func repeat_x0(p0 string, p1 int64, place string) string {
//   	returned := false
//   	defer crashOnPanic(&returned, "strings.Repeat", place)
//   	result0_v := strings_p0.Repeat(p0, int(p1))
//   	returned = true
//   	return validText(result0_v)
//   }
#include "backend/interop/interop.h"

// Flushing before each call of one of these would only slow a loop that prints.
static bool only_computes(Text path) {
  return text_is_among(path, "bytes encoding/hex html math math/bits math/rand net/url path regexp sort strconv "
                             "strings unicode unicode/utf16 unicode/utf8");
}

// Go works on a Vec in place where it can, and else on a copy whose changes are copied back.
static const char *pass_vec(Interop *interop, Buffer *out, Buffer *afterwards, Conversion vec, const char *name) {
  const uint32_t element = match_element(interop->program, vec.type);
  const uint32_t go_element = interop->go.types.items[vec.go_type].parts.items[0];
  const GroundKind kind = interop_ground(interop, element)->kind;
  const GoType *go = &interop->go.types.items[go_element];
  if (kind <= GROUND_TEXT && go->kind != GO_ANY && interop_convert(interop, FROM_GO, element, go_element, name) == name)
    return interop_format(interop, "(*%s)[:len(*%s):len(*%s)]", name, name, name);
  const char *copy = interop_format(interop, "%s_v", name);
  buffer_format(out, "\t%s := %s\n", copy, interop_convert(interop, TO_GO, vec.type, vec.go_type, name));
  if ((kind <= GROUND_TEXT || kind == GROUND_EXTERN) &&
      match_type(interop->program, &interop->go, FROM_GO, element, go_element))
    interop_write_copy_back(interop, afterwards, vec, name, copy);
  return copy;
}

static void write_head(Interop *interop, Buffer *out, const Extern *declared, const char *name) {
  const char *target =
      interop_format(interop, "%.*s.%.*s", TEXT_ARGUMENTS(declared->go.path), TEXT_ARGUMENTS(declared->go.name));
  buffer_format(out, "\n// %s calls %s.\nfunc %s(", name, target, name);
  for (uint32_t i = 0; i < declared->parameters.count; i++)
    buffer_format(out, "p%u %s, ", i, interop_type(interop, declared->parameters.items[i]));
  buffer_add_string(out, "place string)");
  go_add_result(interop->file, out, interop->module->types.same[declared->result]);
  buffer_format(out, " {\n\treturned := false\n\tdefer crashOnPanic(&returned, \"%s\", place)\n", target);
  if (!only_computes(declared->go.path))
    buffer_add_string(out, "\tflushOutput()\n");
}

void interop_write_extern(Interop *interop, Buffer *out, uint32_t index) {
  const Text name = go_extern(interop->file, index);
  if (table_find(&interop->file->declared, name) == NONE)
    return;
  const Extern *declared = &interop->program->externs.items[index];
  const GoType *function = &interop->go.types.items[interop->go.externs.items[index]];
  write_head(interop, out, declared, name.bytes);
  const bool spreads = match_spreads(interop->program, &interop->go, declared->parameters, function);
  Buffer arguments = {.arena = interop->arena}, afterwards = {.arena = interop->arena};
  buffer_add_string(&afterwards, "\treturned = true\n");
  for (uint32_t i = 0; i < declared->parameters.count; i++) {
    const Conversion argument = {TO_GO, declared->parameters.items[i],
                                 match_parameter(&interop->go, function, i, spreads)};
    const char *parameter = interop_format(interop, "p%u", i);
    buffer_format_item(&arguments, "%s",
                       interop_ground(interop, argument.type)->kind == GROUND_VEC
                           ? pass_vec(interop, out, &afterwards, argument, parameter)
                           : interop_convert(interop, TO_GO, argument.type, argument.go_type, parameter));
  }
  const char *call = interop_format(interop, "%s(%s%s)", go_foreign(interop->file, declared->go),
                                    buffer_text(&arguments).bytes, spreads ? "..." : "");
  interop_write_call_to_go(interop, out, "\t", call, buffer_text(&afterwards).bytes, declared->result,
                           function->results);
  buffer_add_string(out, "}\n");
}
