// Calls across the border, in either direction. Their locals end in `_v`, which no parameter's name does.
#include "backend/interop/interop.h"

// The Monocert type of one of the values of an outcome.
static uint32_t value_type(const Interop *interop, Outcome outcome, uint32_t position) {
  return outcome.values.count == 1 ? outcome.type : interop_ground(interop, outcome.type)->children.items[position];
}

static const char *join_results(Interop *interop, Outcome outcome) {
  Text *parts = ARENA_NEW(interop->arena, Text, outcome.values.count);
  for (uint32_t i = 0; i < outcome.values.count; i++)
    parts[i] = text_of(interop_convert(interop, FROM_GO, value_type(interop, outcome, i), outcome.values.items[i],
                                       interop_format(interop, "result%u_v", i)));
  return outcome.values.count == 0   ? ""
         : outcome.values.count == 1 ? parts[0].bytes
                                     : interop_construct(interop, outcome.type, 0, parts);
}

void interop_write_call_to_go(Interop *interop, Buffer *out, const char *indent, const char *call,
                              const char *afterwards, uint32_t type, Numbers results) {
  const Outcome outcome = match_outcome(interop->program, &interop->go, type, results);
  Buffer names = {.arena = interop->arena};
  bool defines = outcome.fails;
  for (uint32_t i = 0; i < outcome.values.count; i++) {
    const bool is_used = !interop_is_unit(interop, value_type(interop, outcome, i));
    buffer_format_item(&names, "%s", is_used ? interop_format(interop, "result%u_v", i) : "_");
    defines |= is_used;
  }
  if (outcome.fails)
    buffer_format_item(&names, "error_v");
  buffer_format(out, "%s%s%s%s\n%s", indent, defines ? buffer_text(&names).bytes : "", defines ? " := " : "", call,
                afterwards);
  const char *value = join_results(interop, outcome);
  if (outcome.fails) {
    buffer_format(out, "%sif error_v != nil {\n%s\treturn %s\n%s}\n", indent, indent,
                  interop_construct(interop, type, 1, &TEXT("validText(error_v.Error())")), indent);
    value = interop_construct(interop, type, 0, (Text[]){text_of(value)});
  }
  if (!interop_is_unit(interop, type))
    buffer_format(out, "%sreturn %s\n", indent, value);
}

static void write_failure(Interop *interop, Buffer *out, const char *indent, uint32_t type, Numbers values) {
  Buffer list = {.arena = interop->arena};
  for (uint32_t i = 0; i < values.count; i++)
    buffer_format_item(&list, "*new(%s)", interop_go_type(interop, values.items[i]));
  buffer_format_item(&list, "errorOfText(%s)", interop_field(interop, type, 1, 0, "result_v"));
  buffer_format(out, "%sif %s {\n%s\treturn %s\n%s}\n", indent, interop_test(interop, type, 1, "result_v"), indent,
                buffer_text(&list).bytes, indent);
}

void interop_write_call_from_go(Interop *interop, Buffer *out, const char *indent, const char *call,
                                const char *afterwards, uint32_t type, Numbers results) {
  const Outcome outcome = match_outcome(interop->program, &interop->go, type, results);
  const char *value = outcome.fails ? interop_field(interop, type, 0, 0, "result_v") : "result_v";
  Buffer list = {.arena = interop->arena};
  bool defines = outcome.fails;
  for (uint32_t i = 0; i < outcome.values.count; i++) {
    const uint32_t part = value_type(interop, outcome, i);
    const char *held = outcome.values.count == 1 ? value : interop_field(interop, outcome.type, 0, i, value);
    buffer_format_item(&list, "%s", interop_convert(interop, TO_GO, part, outcome.values.items[i], held));
    defines |= !interop_is_unit(interop, part);
  }
  buffer_format(out, "%s%s%s\n%s", indent, defines ? "result_v := " : "", call, afterwards);
  if (outcome.fails) {
    write_failure(interop, out, indent, type, outcome.values);
    buffer_format_item(&list, "nil");
  }
  if (results.count > 0)
    buffer_format(out, "%sreturn %s\n", indent, buffer_text(&list).bytes);
}

// The two sides of a function value's call, each taken from the parameters p0, p1, ... of the other.
typedef struct {
  Text *names;
  Buffer arguments, own_parameters;
  uint32_t arity, result;
} Relay;

static Relay plan_relay(Interop *interop, Conversion conversion, const GoType *function) {
  Relay relay = {.names = ARENA_NEW(interop->arena, Text, function->parts.count),
                 .arguments = {.arena = interop->arena},
                 .own_parameters = {.arena = interop->arena},
                 .arity = match_arity(function),
                 .result = conversion.type};
  const Direction direction = conversion.direction == TO_GO ? FROM_GO : TO_GO;
  for (uint32_t i = 0; i < relay.arity; i++) {
    const uint32_t parameter = interop_ground(interop, relay.result)->children.items[0];
    relay.result = interop_ground(interop, relay.result)->children.items[1];
    if (i == function->parts.count)
      break;
    const char *name = (relay.names[i] = text_format(interop->arena, "p%u", i)).bytes;
    const bool is_unit = interop_is_unit(interop, parameter);
    if (!is_unit)
      buffer_format_item(&relay.own_parameters, "%s %s", name, interop_type(interop, parameter));
    if (!is_unit || direction == TO_GO)
      buffer_format_item(&relay.arguments, "%s",
                         interop_convert(interop, direction, parameter, function->parts.items[i], name));
  }
  return relay;
}

void interop_write_function_conversion(Interop *interop, Buffer *out, Conversion conversion) {
  const GoType *function = &interop->go.types.items[conversion.go_type];
  const uint32_t own_type = interop->module->types.same[conversion.type];
  Relay relay = plan_relay(interop, conversion, function);
  const char *arguments = buffer_text(&relay.arguments).bytes;
  if (conversion.direction == TO_GO) {
    const char *applier = interop_routine(interop, map_get(&interop->appliers, map_pair(own_type, relay.arity)));
    const char *call = interop_format(interop, "%s(value%s%s)", applier, *arguments != '\0' ? ", " : "", arguments);
    buffer_format(out, "\treturn func%s {\n", interop_go_signature(interop, function, relay.names));
    interop_write_call_from_go(interop, out, "\t\t", call, "", relay.result, function->results);
    buffer_add_string(out, "\t}\n");
    return;
  }
  buffer_format(out, "\tvar function %s\n\tfunction", go_type(interop->file, own_type));
  go_add_arity_selector(out, module_type(interop->module, own_type), relay.arity);
  go_add_depth_parameter(interop->file, &relay.own_parameters, depths_of_type(&interop->file->depths, own_type));
  buffer_format(out, " = func(%s)", buffer_text(&relay.own_parameters).bytes);
  go_add_result(interop->file, out, interop->module->types.same[relay.result]);
  buffer_add_string(out, " {\n");
  // A panic in a function that the package's own caller passed is that caller's to see.
  const bool is_guarded = conversion.go_type < interop->probed_count;
  if (is_guarded)
    buffer_add_string(out, "\t\treturned := false\n\t\tdefer crashOnPanic(&returned, \"a function from Go\", \"\")\n"
                           "\t\tflushOutput()\n");
  const char *call = interop_format(interop, "value(%s%s)", arguments, function->variadic ? "..." : "");
  interop_write_call_to_go(interop, out, "\t\t", call, is_guarded ? "\t\treturned = true\n" : "", relay.result,
                           function->results);
  buffer_add_string(out, "\t}\n\treturn function\n");
}

// A scalar is written only if it has changed: converting it there and back may lose something, and goroutines may be
// sharing a slice that none of them changes.
void interop_write_copy_back(Interop *interop, Buffer *out, Conversion conversion, const char *original,
                             const char *copy) {
  const uint32_t element = match_element(interop->program, conversion.type);
  const uint32_t go_element = interop->go.types.items[conversion.go_type].parts.items[0];
  const bool to_go = conversion.direction == TO_GO;
  const char *vec = to_go ? original : copy, *slice = to_go ? copy : original;
  const char *own_item = interop_format(interop, "(*%s)[i_v]", vec),
             *go_item = interop_format(interop, "%s[i_v]", slice);
  const char *old = to_go ? own_item : go_item, *new = to_go ? go_item : own_item;
  const char *assignment = interop_format(interop, "%s = %s", old,
                                          interop_convert(interop, to_go ? FROM_GO : TO_GO, element, go_element, new));
  buffer_format(out, "\tfor i_v := 0; i_v < len(*%s) && i_v < len(%s); i_v++ {\n", vec, slice);
  if (interop_ground(interop, element)->kind <= GROUND_TEXT)
    buffer_format(out, "\t\tif %s != %s {\n\t\t\t%s\n\t\t}\n\t}\n", new,
                  interop_convert(interop, conversion.direction, element, go_element, old), assignment);
  else
    buffer_format(out, "\t\t%s\n\t}\n", assignment);
}
