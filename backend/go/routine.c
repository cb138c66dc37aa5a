// A routine's comment and signature, around its body.
#include "backend/debug/names.h"
#include "backend/go/helpers.h"
#include "backend/go/writer.h"

#include <inttypes.h>

// The parameters from `first` up to `end`, in parentheses.
static void add_parameters(const Writer *writer, Buffer *out, uint32_t first, uint32_t end) {
  GoFile *file = writer->file;
  const Routine *routine = writer->routine;
  const char *separator = "";
  buffer_add_byte(out, '(');
  for (uint32_t i = first; i < end; i++) {
    const Step *parameter = &routine->steps.items[i];
    if (parameter->type != file->module->types.unit) {
      buffer_add_string(out, separator);
      go_add_local(out, parameter, i, writer->plan.steps[i].has_source_name);
      go_add_result(file, out, parameter->type);
      separator = ", ";
    }
  }
  if (end == routine->arity && first == routine->held && file->depths.takes_depth[routine->number])
    buffer_format(out, "%sdepth int", separator);
  buffer_add_byte(out, ')');
}

static void add_closure_type(const Writer *writer, Buffer *out) {
  const Routine *routine = writer->routine;
  buffer_add_string(out, "func");
  add_parameters(writer, out, routine->held, routine->arity);
  go_add_result(writer->file, out, routine->result);
}

// What is worth inlining has been inlined. Go's own inlining would cost much time, and make frames of unknown size.
static void add_head(const Writer *writer, Buffer *out) {
  GoFile *file = writer->file;
  const Routine *routine = writer->routine;
  Buffer directives = {.arena = file->arena};
  buffer_add_string(&directives, "//go:noinline\n");
  // Without a directive, Go would count its lines on from the previous routine's, and a crash would list one of those.
  if (!go_add_directive(file, &directives, routine->place) && file->module->options.lists_callers)
    buffer_add_string(&directives, "//line <generated>.go:1\n");
  buffer_add_string(out, "\n// ");
  go_add_callee(file, out, routine);
  buffer_add_string(out, routine->held > 0 ? " makes a closure of " : " is ");
  go_add_remark(out, routine->name);
  buffer_add_string(out, ".\n//\n");
  buffer_add(out, buffer_text(&directives));
  buffer_add_string(out, "func ");
  go_add_callee(file, out, routine);
  add_parameters(writer, out, 0, routine->held > 0 ? routine->held : routine->arity);
  if (routine->held > 0) {
    buffer_add_byte(out, ' ');
    add_closure_type(writer, out);
  } else {
    go_add_result(file, out, routine->result);
  }
  buffer_add_string(out, " {\n");
}

// See depth.h.
static void write_depth_test(Writer *writer, uint32_t period) {
  GoFile *file = writer->file;
  const Routine *routine = writer->routine;
  const bool is_unit = routine->result == file->module->types.unit;
  const Text test = depths_is_sampled(&file->depths, routine->number)
                        ? text_format(writer->scratch, "depth&%d == 1 && stackIsDeep(%" PRIu32 ")",
                                      DEPTHS_CALLS_PER_DRAW - 1, period - 1)
                        : text_format(writer->scratch, "depth&(%" PRIu32 ">>stackShift) == 0", period - 1);
  runtime_use(&file->runtime, test);
  buffer_format(go_line(writer, routine->place), "if depth++; %s {\n", test.bytes);
  Buffer *out = go_line(writer, routine->place);
  buffer_format(out, "\t%s%s(", is_unit ? "" : "return ", go_helper_deeper(file, routine));
  for (uint32_t i = 0; i < routine->arity; i++) {
    if (routine->steps.items[i].type != file->module->types.unit) {
      go_add_local(out, &routine->steps.items[i], i, writer->plan.steps[i].has_source_name);
      buffer_add_string(out, ", ");
    }
  }
  buffer_add_string(out, "depth)\n");
  if (is_unit)
    go_put(writer, "\treturn");
  go_put(writer, "}");
}

static bool may_be_struct(const Type *type) {
  return type_is_by_value(type) || type->shape == SHAPE_EXTERN ||
         (type->shape == SHAPE_FUNCTION && !go_has_one_arity(type));
}

// Go reads a captured struct that does not fit in registers from its closure at each use, and so keeps all that the
// closure holds alive until the last. A copy frees the closure at once.
static void copy_held_structs(Writer *writer) {
  const Module *module = writer->file->module;
  const Routine *routine = writer->routine;
  const Step *steps = routine->steps.items;
  uint32_t with_pointers = 0;
  for (uint32_t i = 0; i < routine->held; i++)
    with_pointers += module_type(module, steps[i].type)->has_pointers;
  if (with_pointers == 0 || steps_find_waits(writer->scratch, routine->steps)[routine->steps.count - 1] == 0)
    return;
  for (uint32_t i = 0; i < routine->held; i++) {
    const Type *type = module_type(module, steps[i].type);
    const bool may_keep_others = with_pointers > (type->has_pointers ? 1 : 0);
    if (!may_keep_others || !may_be_struct(type) || writer->plan.uses[i] == 0)
      continue;
    Buffer name = {.arena = writer->scratch};
    go_add_local(&name, &steps[i], i, writer->plan.steps[i].has_source_name);
    buffer_format(go_line(writer, routine->place), "%s := %s\n", buffer_text(&name).bytes, buffer_text(&name).bytes);
  }
}

void go_write_routine(GoFile *file, Arena *scratch, const Routine *routine) {
  Writer writer = {.file = file,
                   .scratch = scratch,
                   .routine = routine,
                   .steps = routine->steps,
                   .plan = plan_routine(scratch, file->module, routine),
                   .drops = {.text = {.arena = scratch}, .rows = {.arena = scratch}}};
  if (file->module->options.debug_folder != NULL)
    debug_name_locals(file, scratch, routine, &writer.plan);
  go_open_part(&writer, NONE);
  if (routine->place.line != 0)
    writer.bodies.items[0].place = (Place){routine->place.file, routine->place.line + 1, 0};
  if (routine->held > 0) {
    Buffer *out = go_line(&writer, routine->place);
    buffer_add_string(out, "return ");
    add_closure_type(&writer, out);
    buffer_add_string(out, " {\n");
    go_indent(&writer, 1);
  }
  if (file->depths.periods[routine->number] != 0)
    write_depth_test(&writer, file->depths.periods[routine->number]);
  if (routine->pinned && file->depths.takes_depth[routine->number])
    go_helper_entry(file, routine);
  copy_held_structs(&writer);
  if (writer.plan.is_split)
    go_open_frame(&writer);
  go_write_steps(&writer);
  add_head(&writer, &file->functions);
  buffer_add(&file->functions, buffer_text(go_out(&writer)));
  buffer_add_string(&file->functions, routine->held > 0 ? "\t}\n}\n" : "}\n");
  go_declare_drops(&writer);
}
