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

static const char *error_from_go(Interop *interop, uint32_t result) {
  const uint32_t error = interop_ground(interop, result)->layout.items[1].items[0];
  return interop_ground(interop, error)->kind == GROUND_TEXT ? "validText(error_v.Error())" : "error_v";
}

const char *interop_error_to_go(Interop *interop, uint32_t result) {
  const uint32_t error = interop_ground(interop, result)->layout.items[1].items[0];
  const char *held = interop_field(interop, result, 1, 0, "result_v");
  return interop_ground(interop, error)->kind == GROUND_TEXT ? interop_format(interop, "errorOfText(%s)", held) : held;
}

void interop_write_call_to_go(Interop *interop, Buffer *out, Passage *passage, const char *call, uint32_t type,
                              Numbers results) {
  const char *indent = passage->indent;
  const Outcome outcome = match_outcome(interop->program, &interop->go, type, results);
  Buffer names = {.arena = interop->arena};
  bool defines = outcome.kind != OUTCOME_PLAIN;
  for (uint32_t i = 0; i < outcome.values.count; i++) {
    const bool is_used = !interop_is_unit(interop, value_type(interop, outcome, i));
    buffer_format_item(&names, "%s", is_used ? interop_format(interop, "result%u_v", i) : "_");
    defines |= is_used;
  }
  if (outcome.kind != OUTCOME_PLAIN)
    buffer_format_item(&names, "%s", outcome.kind == OUTCOME_FAILS ? "error_v" : "found_v");
  buffer_format(out, "%s%s%s%s%s\n%s", buffer_text(&passage->before).bytes, indent,
                defines ? buffer_text(&names).bytes : "", defines ? " := " : "", call,
                buffer_text(&passage->afterwards).bytes);
  const Text value = text_of(join_results(interop, outcome));
  const char *whole = value.bytes;
  if (outcome.kind == OUTCOME_FAILS) {
    const Text error = text_of(error_from_go(interop, type));
    buffer_format(out, "%sif error_v != nil {\n%s\treturn %s\n%s}\n", indent, indent,
                  interop_construct(interop, type, 1, &error), indent);
    whole = interop_construct(interop, type, 0, &value);
  } else if (outcome.kind == OUTCOME_OPTIONAL) {
    buffer_format(out, "%sif !found_v {\n%s\treturn %s\n%s}\n", indent, indent,
                  interop_construct(interop, type, 0, NULL), indent);
    whole = interop_construct(interop, type, 1, &value);
  }
  if (!interop_is_unit(interop, type))
    buffer_format(out, "%sreturn %s\n", indent, whole);
}

// Returns zeros, and an error or false, if `result_v` is an Err or a None.
static void write_failure(Interop *interop, Buffer *out, const char *indent, uint32_t type, Outcome outcome) {
  const bool fails = outcome.kind == OUTCOME_FAILS;
  Buffer list = {.arena = interop->arena};
  for (uint32_t i = 0; i < outcome.values.count; i++)
    buffer_format_item(&list, "*new(%s)", interop_go_type(interop, outcome.values.items[i]));
  buffer_format_item(&list, "%s", fails ? interop_error_to_go(interop, type) : "false");
  buffer_format(out, "%sif %s {\n%s\treturn %s\n%s}\n", indent, interop_test(interop, type, fails ? 1 : 0, "result_v"),
                indent, buffer_text(&list).bytes, indent);
}

void interop_write_call_from_go(Interop *interop, Buffer *out, Passage *passage, const char *call, uint32_t type,
                                Numbers results) {
  const Outcome outcome = match_outcome(interop->program, &interop->go, type, results);
  const char *value = "result_v";
  if (outcome.kind != OUTCOME_PLAIN)
    value = interop_field(interop, type, outcome.kind == OUTCOME_FAILS ? 0 : 1, 0, value);
  Buffer list = {.arena = interop->arena};
  bool defines = outcome.kind != OUTCOME_PLAIN;
  for (uint32_t i = 0; i < outcome.values.count; i++) {
    const uint32_t part = value_type(interop, outcome, i);
    const char *held = outcome.values.count == 1 ? value : interop_field(interop, outcome.type, 0, i, value);
    buffer_format_item(&list, "%s", interop_convert(interop, TO_GO, part, outcome.values.items[i], held));
    defines |= !interop_is_unit(interop, part);
  }
  buffer_format(out, "%s%s%s%s\n%s", buffer_text(&passage->before).bytes, passage->indent,
                defines ? "result_v := " : "", call, buffer_text(&passage->afterwards).bytes);
  if (outcome.kind != OUTCOME_PLAIN) {
    write_failure(interop, out, passage->indent, type, outcome);
    buffer_format_item(&list, "%s", outcome.kind == OUTCOME_FAILS ? "nil" : "true");
  }
  if (results.count > 0)
    buffer_format(out, "%sreturn %s\n", passage->indent, buffer_text(&list).bytes);
}

void interop_leave_turn(Passage *passage) {
  const char *indent = passage->indent;
  const Text copying_back = buffer_text(&passage->afterwards);
  buffer_format(&passage->before, "%sback_v := false\n%sleaveTurn()\n%sdefer retakeTurnUnless(&back_v)\n", indent,
                indent, indent);
  passage->afterwards = (Buffer){.arena = passage->before.arena};
  buffer_format(&passage->afterwards, "%sback_v = true\n%stakeTurn()\n%s", indent, indent, copying_back.bytes);
}

// The two sides of a function value's call, each taken from the parameters p0, p1, ... of the other.
typedef struct {
  Text *names;
  Buffer arguments, own_parameters;
  uint32_t arity, result;
} Relay;

static Relay plan_relay(Interop *interop, Passage *passage, Conversion conversion, const GoType *function) {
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
                         interop_pass(interop, passage, direction, parameter, function->parts.items[i], name));
  }
  return relay;
}

static void write_callback(Interop *interop, Buffer *out, Conversion conversion, const GoType *function) {
  Passage passage = interop_passage(interop, "\t\t");
  buffer_add_string(&passage.before, "\t\treturned_v := false\n\t\tdefer endCallback(lease_v, &returned_v)\n");
  if (interop->program->roots.kind == ROOTS_PACKAGE)
    buffer_add_string(&passage.before, "\t\tdefer passCrashOn(&returned_v)\n");
  // Go may now write, or wait for ever.
  buffer_add_string(&passage.afterwards, "\t\treturned_v = true\n\t\tflushOutput()\n");
  if (conversion.border.in_turn)
    buffer_add_string(&passage.before, "\t\ttakeTurn()\n\t\tdefer leaveTurn()\n");
  Relay relay = plan_relay(interop, &passage, conversion, function);
  const uint32_t own_type = interop->module->types.same[conversion.type];
  const char *arguments = buffer_text(&relay.arguments).bytes;
  const char *applier = interop_routine(interop, map_get(&interop->appliers, map_pair(own_type, relay.arity)));
  const char *call = interop_format(interop, "%s(value%s%s)", applier, *arguments != '\0' ? ", " : "", arguments);
  buffer_format(out, "\tlease_v := leaseCallback()\n\treturn func%s {\n",
                go_foreign_signature(interop->file, function, relay.names));
  // No mark covers a function that a callback returns.
  interop->border.in_turn = interop->program->takes_turns;
  interop_write_call_from_go(interop, out, &passage, call, relay.result, function->results);
  buffer_add_string(out, "\t}\n");
}

static void write_function_from_go(Interop *interop, Buffer *out, Conversion conversion, const GoType *function) {
  const uint32_t own_type = interop->module->types.same[conversion.type];
  Passage passage = interop_passage(interop, "\t\t");
  if (!conversion.border.exported)
    buffer_add_string(&passage.before, "\t\tflushOutput()\n");
  Relay relay = plan_relay(interop, &passage, conversion, function);
  if (conversion.border.in_turn)
    interop_leave_turn(&passage);
  buffer_format(out, "\tvar function %s\n\tfunction", go_type(interop->file, own_type));
  go_add_arity_selector(out, module_type(interop->module, own_type), relay.arity);
  go_add_depth_parameter(interop->file, &relay.own_parameters, depths_of_type(&interop->file->depths, own_type));
  buffer_format(out, " = func(%s)", buffer_text(&relay.own_parameters).bytes);
  go_add_result(interop->file, out, interop->module->types.same[relay.result]);
  buffer_add_string(out, " {\n");
  const char *call =
      interop_format(interop, "value(%s%s)", buffer_text(&relay.arguments).bytes, function->variadic ? "..." : "");
  interop_write_call_to_go(interop, out, &passage, call, relay.result, function->results);
  buffer_add_string(out, "\t}\n\treturn function\n");
}

void interop_write_function_conversion(Interop *interop, Buffer *out, Conversion conversion) {
  if (conversion.direction == TO_GO)
    write_callback(interop, out, conversion, interop_go(interop, conversion.go_type));
  else
    write_function_from_go(interop, out, conversion, interop_go(interop, conversion.go_type));
}
