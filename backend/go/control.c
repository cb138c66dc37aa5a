// Writes a routine's steps in one loop, with a stack of the open regions. plan.c has decided what they look like.
#include "backend/go/values.h"
#include "backend/go/writer.h"

#include <inttypes.h>

typedef struct {
  uint32_t elses;   // The branches that hold the rest of the region, to be closed with it.
  bool is_indented; // Whether the region itself is a branch.
  bool is_inverted; // For an `if` whose first arm is empty, so that the test is the opposite one.
} Region;

typedef struct {
  Writer *writer;
  ARRAY(Region) open;
} Control;

static void open_region(Control *control, Region region) {
  ARRAY_PUSH(control->writer->scratch, &control->open, region);
  go_indent(control->writer, region.is_indented);
}

// Leaves the indentation at that of the line that closes the region.
static Region close_region(Control *control) {
  const Region region = control->open.items[--control->open.count];
  for (uint32_t i = 0; i < region.elses; i++) {
    go_indent(control->writer, -1);
    go_put(control->writer, "}");
  }
  go_indent(control->writer, -(int)region.is_indented);
  return region;
}

// Whether the region that starts after this part writes nothing.
static bool is_empty_after(const Writer *writer, uint32_t part) {
  const StepPlan *plans = writer->plan.steps;
  do
    part++;
  while (plans[part].is_folded);
  return plans[part].falls;
}

static void open_switch(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const Step *step = &writer->steps.items[position];
  const uint32_t value = step->operands.items[0], type = writer->steps.items[value].type;
  Buffer *out = go_line(writer, step->place);
  Region arms = {.is_indented = true};
  if (plan_is_if(writer->steps, position)) {
    arms.is_inverted = is_empty_after(writer, step->next);
    buffer_add_string(out, "if ");
    go_add_condition(writer, out, value, writer->steps.items[step->next].index, !arms.is_inverted);
  } else {
    const Shape shape = module_type(writer->file->module, type)->shape;
    buffer_add_string(out, "switch ");
    if (shape > SHAPE_ENUM)
      go_add_subject(writer->file, out, type,
                     go_primary(writer, value, type_has_tag(module_type(writer->file->module, type)) ? 1 : 2));
    else
      go_add_operand(writer, out, value, 1);
  }
  buffer_add_string(out, " {\n");
  open_region(control, arms);
}

// The second branch of an `if`. Returns whether it is in braces.
static bool start_else(Writer *writer, uint32_t position, Region first) {
  if (first.is_inverted)
    return true;
  const bool has_else = writer->plan.steps[position].has_else && !is_empty_after(writer, position);
  go_put(writer, has_else ? "} else {" : "}");
  return has_else;
}

// Go wants a statement between a label and the next case.
static void end_arm(Writer *writer) {
  const GoBody *body = &writer->bodies.items[writer->bodies.count - 1];
  if (body->after_label == body->text.length && body->after_label > 0)
    buffer_add_string(go_line(writer, (Place){0}), "\tbreak\n");
}

static void write_case(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const Step *step = &writer->steps.items[position], *opener = &writer->steps.items[step->opener];
  if (plan_is_if(writer->steps, step->opener)) {
    if (opener->next != position) {
      const Region first = close_region(control);
      open_region(control, (Region){.is_indented = start_else(writer, position, first)});
    }
    return;
  }
  close_region(control);
  end_arm(writer);
  Buffer *out = go_line(writer, (Place){0});
  const uint32_t type = writer->steps.items[opener->operands.items[0]].type;
  if (writer->steps.items[step->next].kind == STEP_END) {
    buffer_add_string(out, "default");
  } else {
    buffer_add_string(out, "case ");
    if (type_has_constructors(module_type(writer->file->module, type)))
      go_add_label(writer->file, out, type, step->index);
    else
      go_add_literal(writer->file, out, &writer->file->module->literals.items[step->index]);
  }
  buffer_add_string(out, ":\n");
  open_region(control, (Region){.is_indented = true});
}

static void write_otherwise(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const Region arm = close_region(control);
  bool has_else = false;
  if (plan_is_if(writer->steps, writer->steps.items[position].opener)) {
    has_else = start_else(writer, position, arm);
  } else {
    has_else = writer->plan.steps[position].has_else && !is_empty_after(writer, position);
    end_arm(writer);
    go_put(writer, has_else ? "default:" : "}");
  }
  control->open.items[control->open.count - 1].elses += has_else;
  go_indent(writer, has_else);
}

// gofmt sets a label one step to the left.
static void write_label(Writer *writer, const char *word, uint32_t position) {
  go_indent(writer, -1);
  buffer_format(go_line(writer, (Place){0}), "%s%" PRIu32 ":\n", word, position);
  go_indent(writer, 1);
  writer->bodies.items[writer->bodies.count - 1].after_label = go_out(writer)->length;
}

// A block has braces only so that its `goto` passes no declaration.
static void open_block(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const bool is_loop = writer->steps.items[position].kind == STEP_LOOP;
  const bool has_label = writer->plan.steps[position].has_label;
  if (is_loop && has_label)
    write_label(writer, "again", position);
  if (is_loop || has_label)
    go_put(writer, is_loop ? "for {" : "{");
  open_region(control, (Region){.is_indented = is_loop || has_label});
}

static void write_closer(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const uint32_t opener = writer->steps.items[position].opener;
  if (close_region(control).is_indented)
    go_put(writer, "}");
  if (writer->steps.items[opener].kind == STEP_BLOCK && writer->plan.steps[opener].has_label)
    write_label(writer, "done", opener);
}

static void write_return(Writer *writer, const Step *step) {
  const bool is_in_part = writer->bodies.count > 1;
  if (writer->routine->result == writer->file->module->types.unit) {
    go_write_jump(writer, PLAN_RETURN);
    return;
  }
  Buffer *out = go_line(writer, step->place);
  buffer_add_string(out, is_in_part ? "frame.result = " : "return ");
  go_add_operand(writer, out, step->operands.items[0], 1);
  buffer_add_byte(out, '\n');
  if (is_in_part)
    go_write_jump(writer, PLAN_RETURN);
}

static void write_step(Control *control, uint32_t position) {
  Writer *writer = control->writer;
  const Step *step = &writer->steps.items[position];
  switch (step->kind) {
  case STEP_BLOCK:
  case STEP_LOOP: open_block(control, position); break;
  case STEP_SWITCH: open_switch(control, position); break;
  case STEP_CASE: write_case(control, position); break;
  case STEP_OTHERWISE: write_otherwise(control, position); break;
  case STEP_END:
  case STEP_CLOSE: write_closer(control, position); break;
  case STEP_JUMP: go_write_jump(writer, step->operands.items[0]); break;
  case STEP_RETURN: write_return(writer, step); break;
  default: go_write_statement(writer, position);
  }
}

void go_write_steps(Writer *writer) {
  Control control = {.writer = writer};
  open_region(&control, (Region){0});
  for (uint32_t i = 0; i < writer->steps.count; i++) {
    const StepPlan *plan = &writer->plan.steps[i];
    if (plan->part_end != 0)
      go_open_part(writer, i);
    if (!plan->is_folded && !plan->falls) {
      go_write_drops(writer, i);
      write_step(&control, i);
      go_forget_taken(writer, i);
    }
    if (plan->part != NONE && writer->plan.steps[plan->part].part_end == i)
      go_close_part(writer, i);
  }
  close_region(&control);
}
