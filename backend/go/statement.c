// The statements that do not steer control.
#include "backend/code/cells.h"
#include "backend/go/foreign.h"
#include "backend/go/helpers.h"
#include "backend/go/values.h"
#include "backend/go/writer.h"

#include <inttypes.h>

static const char *variable_of(Writer *writer, uint32_t position) {
  Buffer name = {.arena = writer->scratch};
  go_add_variable(writer, &name, position);
  return buffer_text(&name).bytes;
}

// Whether Go could give the step's expression a type other than the step's own.
static bool needs_type(const Writer *writer, const Step *step) {
  if (step->kind == STEP_VARIABLE && step->operands.count > 0)
    step = &writer->steps.items[step->operands.items[0]];
  return step_is_immediate(step);
}

Buffer *go_start_definition(Writer *writer, uint32_t position) {
  const Step *step = &writer->steps.items[position];
  Buffer *out = go_line(writer, step->place);
  if (step->type == writer->file->module->types.unit && step_order(step) >= ORDER_CALL)
    return out;
  if (writer->plan.uses[position] == 0) {
    buffer_add_string(out, "_ = ");
  } else if (writer->plan.steps[position].slot == NONE && needs_type(writer, step)) {
    buffer_format(out, "var %s %s = ", variable_of(writer, position), go_type(writer->file, step->type));
  } else {
    go_add_variable(writer, out, position);
    buffer_add_string(out, writer->plan.steps[position].slot != NONE ? " = " : " := ");
  }
  return out;
}

// A template of whole statements.
static void write_template(Writer *writer, uint32_t position, const char *template) {
  const Place place = writer->steps.items[position].place;
  for (const char *line = template; *line != '\0';) {
    const bool defines = *line == '=';
    Buffer *out = defines ? go_start_definition(writer, position) : go_line(writer, *line != '}' ? place : (Place){0});
    const size_t length = strcspn(line, "\n");
    go_add_template(writer, out, position, (Text){line + defines, length - defines}, 1);
    buffer_add_byte(out, '\n');
    line += length + (line[length] == '\n');
  }
}

static void write_variable(Writer *writer, uint32_t position) {
  const Step *step = &writer->steps.items[position];
  const StepPlan *plan = &writer->plan.steps[position];
  if (plan->takes_over)
    return;
  if (step->operands.count > 0) {
    Buffer *out = go_start_definition(writer, position);
    go_add_operand(writer, out, step->operands.items[0], 1);
    buffer_add_byte(out, '\n');
  } else if (plan->slot == NONE) {
    buffer_format(go_line(writer, (Place){0}), "var %s %s\n", variable_of(writer, position),
                  go_type(writer->file, step->type));
  } else if (step->kind == STEP_POOL) {
    buffer_format(go_line(writer, (Place){0}), "%s = nil\n", variable_of(writer, position));
  }
}

// All the sets before a jump, when `last` is the last of them.
static void write_sets(Writer *writer, uint32_t last) {
  const Step *steps = writer->steps.items;
  uint32_t first = last;
  while (steps[first - 1].kind == STEP_SET)
    first--;
  Buffer *out = go_line(writer, steps[last].place);
  for (uint32_t i = first; i <= last; i++) {
    buffer_add_string(out, i > first ? ", " : "");
    go_add_home(writer, out, steps[i].operands.items[0]);
  }
  for (uint32_t i = first; i <= last; i++) {
    buffer_add_string(out, i > first ? ", " : " = ");
    go_add_operand(writer, out, steps[i].operands.items[1], first < last ? 2 : 1);
  }
  buffer_add_byte(out, '\n');
}

// Gives the address of a cell from the source at `position`: a dead cell itself, or the next one of a pool.
static const char *take_cell(Writer *writer, const Step *step, uint32_t position) {
  const Step *source = &writer->steps.items[position];
  if (source->type == step->type)
    return variable_of(writer, position);
  const char *pool = variable_of(writer, position);
  buffer_format(go_line(writer, step->place), "if len(%s) == cap(%s) {\n", pool, pool);
  buffer_format(go_line(writer, step->place), "\t%s = %s(cap(%s))\n", pool,
                go_helper_refill(writer->file, source->type), pool);
  go_put(writer, "}");
  buffer_format(go_line(writer, (Place){0}), "%s = %s[:len(%s)+1]\n", pool, pool, pool);
  return text_format(writer->scratch, "&%s[len(%s)-1]", pool, pool).bytes;
}

static void write_pooled(Writer *writer, uint32_t position) {
  const Step *step = &writer->steps.items[position];
  const uint32_t count = step->operands.count - 1;
  const char *address = take_cell(writer, step, step->operands.items[count]), *cell = variable_of(writer, position);
  buffer_format(go_start_definition(writer, position), "%s\n", address);
  const Text *fields = go_fields(writer, step, count);
  for (uint32_t i = 0; i < count; i++) {
    if (fields[i].length > 0) {
      Buffer *out = go_line(writer, step->place);
      go_add_field(writer->file, out, step->type, step->constructor, i, text_of(cell));
      buffer_format(out, " = %.*s\n", TEXT_ARGUMENTS(fields[i]));
    }
  }
}

static void write_clone(Writer *writer, uint32_t position) {
  GoFile *file = writer->file;
  const Step *step = &writer->steps.items[position];
  const Type *type = module_type(file->module, step->type);
  if (type->shape == SHAPE_SLICE) {
    const char *original = go_primary(writer, step->operands.items[0], 2).bytes;
    buffer_format(go_start_definition(writer, position), "append([]%s{}, %s...)\n", go_type(file, type->element),
                  original);
    return;
  }
  const char *cell = go_cell_type(file, step->type, step->constructor), *copy = variable_of(writer, position);
  const char *original = step->operands.count > 0 ? go_primary(writer, step->operands.items[0], 1).bytes : NULL;
  const Text made = text_format(writer->scratch, "new(%s)", cell);
  Buffer *out = go_start_definition(writer, position);
  if (type->shape == SHAPE_TAGGED)
    go_add_tagged(file, out, step->type, step->constructor, made);
  else
    buffer_add(out, made);
  buffer_add_byte(out, '\n');
  if (original == NULL)
    return;
  out = go_line(writer, step->place);
  buffer_add_byte(out, '*');
  go_add_view(file, out, step->type, step->constructor, text_of(copy));
  buffer_add_string(out, " = *");
  go_add_view(file, out, step->type, step->constructor, text_of(original));
  buffer_add_byte(out, '\n');
}

static void write_store(Writer *writer, const Step *step) {
  Buffer *out = go_line(writer, step->place);
  if (step->kind == STEP_DEFINE) {
    go_add_global(writer->file, out, step->index);
  } else {
    const Step *object = &writer->steps.items[step->operands.items[0]];
    const char *name = go_primary(writer, step->operands.items[0], 1).bytes;
    const uint32_t type = types_through_ref(&writer->file->module->types, object->type);
    if (module_type(writer->file->module, object->type)->shape == SHAPE_SLICE)
      buffer_format(out, "%s[%" PRIu32 "]", name, step->index);
    else
      go_add_field(writer->file, out, type, step->constructor, step->index, text_of(name));
  }
  buffer_add_string(out, " = ");
  go_add_operand(writer, out, step->operands.items[step->operands.count - 1], 1);
  buffer_add_byte(out, '\n');
}

static void write_definition(Writer *writer, uint32_t position) {
  Buffer *out = go_start_definition(writer, position);
  go_add_expression(writer, out, position, 1);
  buffer_add_byte(out, '\n');
}

void go_write_statement(Writer *writer, uint32_t position) {
  const Module *module = writer->file->module;
  const Step *step = &writer->steps.items[position];
  switch (step->kind) {
  case STEP_PARAMETER: break;
  case STEP_VARIABLE:
  case STEP_POOL: write_variable(writer, position); break;
  case STEP_CLONE: write_clone(writer, position); break;
  case STEP_STORE:
  case STEP_DEFINE: write_store(writer, step); break;
  case STEP_SET:
    if (step[1].kind != STEP_SET)
      write_sets(writer, position);
    break;
  case STEP_ALLOCATE:
    if (cells_has_source(module, step))
      write_pooled(writer, position);
    else
      write_definition(writer, position);
    break;
  case STEP_PRIMITIVE:
  case STEP_CHECK:
  case STEP_CRASH: {
    const char *go = go_primitive(module, writer->steps, step).go;
    if (step_order(step) == ORDER_STATEMENT || (go != NULL && strchr(go, '\n') != NULL))
      write_template(writer, position, go);
    else
      write_definition(writer, position);
    break;
  }
  case STEP_EXTERN:
    // Here and not in the wrapper, which would then be too large for Go to inline.
    if (go_foreign_may_print(module->program, step->index)) {
      runtime_use(&writer->file->runtime, TEXT("flushOutput"));
      buffer_add_string(go_line(writer, step->place), "flushOutput()\n");
    }
    write_definition(writer, position);
    break;
  default: write_definition(writer, position);
  }
}
