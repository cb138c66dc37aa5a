// Each place that calls an extern gets a wrapper, which takes and gives Monocert's own representations, and which is
// small enough for Go to inline:
//
//   func index_5f0c1b2a9d3e4c77_x0(p0 string, p1 string) int64 {
//   	result0_v := strings_p0.Index(p0, p1)
//   	return int64(result0_v)
//   }
//
// calling/calling.go says how a panic finds its place.
#include "backend/interop/interop.h"

// These build their results from whole characters of their arguments, or from ASCII, so no check of UTF-8 is needed.
static bool keeps_text_valid(const Extern *use) {
  if (use->form != GO_FORM_CALL || use->members.count > 0)
    return false;
  return text_is_among(use->go.path, "strings path") ||
         (text_is(use->go.path, "strconv") &&
          text_is_among(use->go.name, "Itoa FormatInt FormatUint FormatBool Quote"));
}

static void write_head(Interop *interop, Buffer *out, GoCall site, const Extern *declared) {
  const char *target = extern_is_operation(declared)
                           ? interop_format(interop, "Go.%.*s", TEXT_ARGUMENTS(declared->go.name))
                           : extern_target(interop->arena, declared).bytes;
  buffer_format(&interop->call_list, "\t{\"%s\", \"%s\", ", site.stem.bytes, target);
  go_add_place(interop->file, &interop->call_list, site.place);
  buffer_add_string(&interop->call_list, "},\n");
  Buffer parameters = {.arena = interop->arena};
  for (uint32_t i = 0; i < declared->parameters.count; i++)
    buffer_format_item(&parameters, "p%u %s", i, interop_type(interop, declared->parameters.items[i]));
  buffer_format(out, "\n// %s uses %s.\nfunc %s(%s)", site.wrapper.bytes, target, site.wrapper.bytes,
                buffer_text(&parameters).bytes);
}

// Ends a wrapper that gives Go's results as they are, and starts its finisher. Gives the finisher's parameters.
static const char *start_finisher(Interop *interop, Buffer *out, GoCall site, Passage *passage, const char *call,
                                  Numbers results) {
  Buffer types = {.arena = interop->arena}, names = types, parameters = types;
  for (uint32_t i = 0; i < results.count; i++) {
    buffer_format_item(&types, "%s", interop_go_type(interop, results.items[i]));
    buffer_format_item(&names, "r%u", i);
    buffer_format_item(&parameters, "r%u %s", i, interop_go_type(interop, results.items[i]));
  }
  const bool are_several = results.count > 1;
  buffer_format(out, " %s%s%s {\n%s", are_several ? "(" : "", buffer_text(&types).bytes, are_several ? ")" : "",
                buffer_text(&passage->before).bytes);
  buffer_format(out, "\treturn %s\n}\n\nfunc %s(%s)", call, site.finisher.bytes, buffer_text(&parameters).bytes);
  *passage = interop_passage(interop, passage->indent);
  return buffer_text(&names).bytes;
}

static void write_wrapper(Interop *interop, Buffer *out, GoCall site) {
  const Extern *declared = &interop->program->externs.items[site.index];
  const GoType *function = interop_go(interop, interop->go.externs.items[site.index].function);
  const bool spreads = match_spreads(interop->program, &interop->go, declared->parameters, function);
  Passage passage = interop_passage(interop, "\t");
  Texts arguments = {0};
  bool takes_handle = false;
  for (uint32_t i = 0; i < declared->parameters.count; i++) {
    const uint32_t type = declared->parameters.items[i];
    const GroundKind kind = interop_ground(interop, type)->kind;
    takes_handle |= kind == GROUND_EXTERN;
    interop->border = (Border){.in_turn = declared->callbacks_in_turn || (kind == GROUND_VEC && declared->in_turn)};
    const char *argument =
        interop_pass(interop, &passage, TO_GO, type, go_use_parameter(interop->go.index, function, i, spreads),
                     interop_format(interop, "p%u", i));
    ARRAY_PUSH(interop->arena, &arguments, text_of(argument));
  }
  if (declared->in_turn && go_foreign_runs_go(declared))
    interop_leave_turn(&passage);
  const char *call = interop_use(interop, out, &passage, site, arguments);
  write_head(interop, out, site, declared);
  if (site.finisher.length > 0)
    call = start_finisher(interop, out, site, &passage, call, function->results);
  go_add_result(interop->file, out, interop->module->types.same[declared->result]);
  buffer_add_string(out, " {\n");
  interop->border = (Border){.in_turn = declared->in_turn};
  interop->texts_are_valid = keeps_text_valid(declared) && !takes_handle;
  interop_write_call_to_go(interop, out, &passage, call, declared->result, function->results);
  interop->texts_are_valid = false;
  buffer_add_string(out, "}\n");
}

void interop_write_externs(Interop *interop, Buffer *out) {
  interop->call_list = (Buffer){.arena = interop->arena};
  buffer_add_string(&interop->call_list, "\t{\"" INTEROP_CALLBACK "\", \"a callback\", \"\"},\n");
  buffer_add_string(&interop->call_list, "\t{\"" INTEROP_FUNCTION_FROM_GO "\", \"a function from Go\", \"\"},\n");
  for (uint32_t i = 0; i < interop->file->calls.count; i++)
    write_wrapper(interop, out, interop->file->calls.items[i]);
  // The list grows meanwhile.
  for (uint32_t i = 0; i < interop->conversions.count; i++)
    interop_write_conversion(interop, out, i);
  for (uint32_t i = 0; i < interop->program->extern_types.count; i++) {
    const Text linked = extern_type_linked_path(&interop->program->extern_types.items[i]);
    if (linked.length > 0)
      runtime_import(&interop->file->runtime, TEXT("_"), linked);
  }
  // Any call may end in a crash, which the entry must be ready for.
  if (interop->file->calls.count > 0)
    runtime_use(&interop->file->runtime, TEXT("failure"));
  if (interop->program->externs.count > 0)
    buffer_format(out, "\nvar callsOfGo = []callOfGo{\n%s}\n", buffer_text(&interop->call_list).bytes);
}
