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

static void write_head(Interop *interop, Buffer *out, const Extern *declared, const char *name) {
  const char *target = extern_is_operation(declared)
                           ? interop_format(interop, "Go.%.*s", TEXT_ARGUMENTS(declared->go.name))
                           : extern_target(interop->arena, declared).bytes;
  buffer_format(out, "\n// %s uses %s.\nfunc %s(", name, target, name);
  for (uint32_t i = 0; i < declared->parameters.count; i++)
    buffer_format(out, "p%u %s, ", i, interop_type(interop, declared->parameters.items[i]));
  buffer_add_string(out, "place string)");
  go_add_result(interop->file, out, interop->module->types.same[declared->result]);
  buffer_format(out, " {\n\treturned := false\n\tdefer crashOnPanic(&returned, \"%s\", place)\n", target);
  if (interop_use_runs_go(declared) && !only_computes(declared->go.path))
    buffer_add_string(out, "\tflushOutput()\n");
}

void interop_write_extern(Interop *interop, Buffer *out, uint32_t index) {
  const Text name = go_extern(interop->file, index);
  if (table_find(&interop->file->declared, name) == NONE)
    return;
  const Extern *declared = &interop->program->externs.items[index];
  const GoType *function = interop_go(interop, interop->go.externs.items[index].function);
  const bool spreads = match_spreads(interop->program, &interop->go, declared->parameters, function);
  Passage passage = interop_passage(interop, "\t");
  buffer_add_string(&passage.afterwards, "\treturned = true\n");
  Texts arguments = {0};
  for (uint32_t i = 0; i < declared->parameters.count; i++) {
    const uint32_t type = declared->parameters.items[i];
    const bool is_vec = interop_ground(interop, type)->kind == GROUND_VEC;
    interop->border = (Border){.in_turn = declared->callbacks_in_turn || (is_vec && declared->in_turn)};
    const char *argument =
        interop_pass(interop, &passage, TO_GO, type, go_use_parameter(interop->go.index, function, i, spreads),
                     interop_format(interop, "p%u", i));
    ARRAY_PUSH(interop->arena, &arguments, text_of(argument));
  }
  if (declared->in_turn && interop_use_runs_go(declared))
    interop_leave_turn(&passage);
  const char *call = interop_use(interop, out, &passage, index, arguments);
  write_head(interop, out, declared, name.bytes);
  interop->border = (Border){.in_turn = declared->in_turn};
  interop_write_call_to_go(interop, out, &passage, call, declared->result, function->results);
  buffer_add_string(out, "}\n");
}
