#include "backend/tasks/helpers.h"

#include "backend/code/appliers.h"

#include <inttypes.h>

static bool is_primitive(const Step *step, Primitive primitive) {
  return step->kind == STEP_PRIMITIVE && step->index == primitive;
}

// A helper is named after this type: see `among_tasks` in backend/go/primitives.c.
static uint32_t first_operand_type(Steps steps, const Step *step) {
  return steps.items[step->operands.items[0]].type;
}

Map tasks_plan(Module *module) {
  Map appliers = {.arena = module->arena};
  const uint32_t count = module->program->is_concurrent ? module->live.count : 0;
  for (uint32_t i = 0; i < count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
      const uint32_t type = is_primitive(step, PRIMITIVE_TASK_SPAWN) ? first_operand_type(steps, step) : NONE;
      if (type != NONE && map_get(&appliers, type) == NONE)
        map_set(&appliers, type, applier_add(module, type, 1));
    }
  }
  return appliers;
}

static bool is_new(GoFile *file, const char *word, uint32_t type) {
  return go_first_mention(file, text_format(file->arena, "%s_h%" PRIu32, word, type));
}

static void write_spawn(GoFile *file, Buffer *out, uint32_t type, uint32_t applier) {
  Buffer name = {.arena = file->arena};
  go_add_routine(&name, module_routine(file->module, applier));
  const bool gives_unit = module_type(file->module, type)->result == file->module->types.unit;
  buffer_format(out,
                "\nfunc spawn_h%" PRIu32 "(work %s, inTurn bool) *channel {\n"
                "\treturn spawnTask(inTurn, func() interface{} {\n\t\t%s%s(work)\n%s\t})\n}\n",
                type, go_type(file, type), gives_unit ? "" : "return ", buffer_text(&name).bytes,
                gives_unit ? "\t\treturn nil\n" : "");
}

static void write_send(GoFile *file, Buffer *out, uint32_t type) {
  buffer_format(out,
                "\nfunc send_h%" PRIu32 "(item %s, to *channel, inTurn bool, place string) {\n"
                "\tto.send(item, inTurn, place)\n}\n",
                type, go_type(file, type));
}

// The assertion fails, and so gives the right value, only for a nil interface and for a task's Unit.
static void write_receive(GoFile *file, Buffer *out, uint32_t type) {
  const char *element = go_type(file, module_type(file->module, type)->element);
  buffer_format(out,
                "\nfunc receive_h%" PRIu32 "(from *channel, inTurn bool, place string) *[]%s {\n"
                "\titem, isReceived := from.receive(inTurn, place)\n"
                "\tif !isReceived {\n\t\treturn new([]%s)\n\t}\n"
                "\tvalue, _ := item.(%s)\n"
                "\treturn &[]%s{value}\n}\n",
                type, element, element, element, element);
}

static void write_helper(GoFile *file, Buffer *out, const Map *appliers, Steps steps, const Step *step) {
  if (step->kind != STEP_PRIMITIVE || step->operands.count == 0)
    return;
  const uint32_t type = first_operand_type(steps, step);
  if (step->index == PRIMITIVE_TASK_SPAWN && is_new(file, "spawn", type))
    write_spawn(file, out, type, map_get(appliers, type));
  else if (step->index == PRIMITIVE_CHAN_SEND && is_new(file, "send", type))
    write_send(file, out, type);
  else if (step->index == PRIMITIVE_CHAN_RECEIVE && is_new(file, "receive", type))
    write_receive(file, out, type);
}

void tasks_write(GoFile *file, const Map *appliers) {
  const Module *module = file->module;
  if (!module->program->is_concurrent)
    return;
  Buffer out = {.arena = file->arena};
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++)
      write_helper(file, &out, appliers, steps, step);
  }
  runtime_use(&file->runtime, buffer_text(&out));
  buffer_add(&file->helpers, buffer_text(&out));
}
