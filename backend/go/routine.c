// A routine's comment and signature, around its body.
#include "backend/go/writer.h"

// The parameters from `first` up to `end`, in parentheses.
static void add_parameters(GoFile *file, Buffer *out, const Routine *routine, uint32_t first, uint32_t end) {
  const char *separator = "";
  buffer_add_byte(out, '(');
  for (uint32_t i = first; i < end; i++) {
    const Step *parameter = &routine->steps.items[i];
    if (parameter->type != file->module->types.unit) {
      buffer_add_string(out, separator);
      go_add_local(out, parameter, i);
      go_add_result(file, out, parameter->type);
      separator = ", ";
    }
  }
  buffer_add_byte(out, ')');
}

static void add_closure_type(GoFile *file, Buffer *out, const Routine *routine) {
  buffer_add_string(out, "func");
  add_parameters(file, out, routine, routine->held, routine->arity);
  go_add_result(file, out, routine->result);
}

// Go would copy a closure into each place where it inlined the function that makes it; and in a large program, its
// inlining costs much time.
static void add_head(GoFile *file, Buffer *out, const Routine *routine) {
  Buffer directives = {.arena = file->arena};
  buffer_add_string(&directives, routine->held > 0 || file->module->is_large ? "//go:noinline\n" : "");
  go_add_directive(file, &directives, routine->place);
  buffer_add_string(out, "\n// ");
  go_add_routine(out, routine);
  buffer_add_string(out, routine->held > 0 ? " makes a closure of " : " is ");
  go_add_remark(out, routine->name);
  buffer_add_string(out, directives.length > 0 ? ".\n//\n" : ".\n");
  buffer_add(out, buffer_text(&directives));
  buffer_add_string(out, "func ");
  go_add_routine(out, routine);
  add_parameters(file, out, routine, 0, routine->held > 0 ? routine->held : routine->arity);
  if (routine->held > 0) {
    buffer_add_byte(out, ' ');
    add_closure_type(file, out, routine);
  } else {
    go_add_result(file, out, routine->result);
  }
  buffer_add_string(out, " {\n");
}

void go_write_routine(GoFile *file, Arena *scratch, const Routine *routine) {
  Writer writer = {.file = file,
                   .scratch = scratch,
                   .routine = routine,
                   .steps = routine->steps,
                   .plan = plan_routine(scratch, file->module, routine)};
  go_open_part(&writer, NONE);
  if (routine->place.line != 0)
    writer.bodies.items[0].place = (Place){routine->place.file, routine->place.line + 1, 0};
  if (routine->held > 0) {
    Buffer *out = go_line(&writer, routine->place);
    buffer_add_string(out, "return ");
    add_closure_type(file, out, routine);
    buffer_add_string(out, " {\n");
    go_indent(&writer, 1);
  }
  if (writer.plan.is_split)
    go_open_frame(&writer);
  go_write_steps(&writer);
  add_head(file, &file->functions, routine);
  buffer_add(&file->functions, buffer_text(go_out(&writer)));
  buffer_add_string(&file->functions, routine->held > 0 ? "\t}\n}\n" : "}\n");
}
