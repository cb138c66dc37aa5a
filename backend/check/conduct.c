// Routines are summed up from the leaves of the call graph, one recursion at a time. Whatever is not known to be
// harmless may do anything: function values, externs, graphs, and most input and output.
#include "backend/check/conduct.h"

unsigned conduct_read_of(const Module *module, uint32_t type) {
  switch (module_type(module, type)->shape) {
  case SHAPE_VEC: return MAY_READ_VEC;
  case SHAPE_REF: return MAY_READ_REF;
  case SHAPE_BUFFER: return MAY_READ_BUFFER;
  default: return 0;
  }
}

static bool makes_object(const Step *step) {
  if (step->kind != STEP_PRIMITIVE)
    return false;
  return step->index == PRIMITIVE_VEC_NEW || step->index == PRIMITIVE_VEC_FILLED || step->index == PRIMITIVE_REF_NEW ||
         step->index == PRIMITIVE_BUFFER_NEW || step->index == PRIMITIVE_TEXT_BYTES;
}

// Charges the step with `accesses` to each of its operands that is an object of that sort.
static void add_accesses(const Scene *scene, const Step *step, unsigned accesses, uint32_t private_after,
                         Summary *sum) {
  for (uint32_t i = 0; i < step->operands.count; i++) {
    const uint32_t position = step->operands.items[i];
    const Step *object = &scene->routine->steps.items[position];
    const unsigned read = conduct_read_of(scene->conducts->module, object->type);
    const unsigned made = accesses & (read | read << READ_TO_WRITE);
    if (object->kind == STEP_PARAMETER)
      sum->on_arguments |= made;
    else if (!makes_object(object) || position < private_after)
      sum->general |= made;
  }
}

static Summary sum_primitive(const Scene *scene, const Step *step, uint32_t private_after) {
  const Effect effect = primitive_effect((Primitive)step->index);
  // What can crash and is not ordered as a call or a statement has had its `check`.
  const bool may_crash = (effect == EFFECT_TRAP || effect == EFFECT_BOUNDS) && step_has_effect(step);
  Summary sum = {.general = may_crash ? MAY_CRASH : 0};
  if (effect == EFFECT_NONE || effect == EFFECT_TRAP || makes_object(step))
    return sum;
  switch (step->index) {
  case PRIMITIVE_VEC_GET:
  case PRIMITIVE_VEC_LENGTH:
  case PRIMITIVE_REF_GET:
  case PRIMITIVE_BUFFER_TEXT:
  case PRIMITIVE_TEXT_OF_BYTES:
  case PRIMITIVE_BYTES_ARE_TEXT: add_accesses(scene, step, MAY_READ, private_after, &sum); return sum;
  case PRIMITIVE_PRINT:
  case PRIMITIVE_PRINT_LINE:
  case PRIMITIVE_PRINT_ERROR:
    return (Summary){.general = scene->conducts->module->program->is_concurrent ? MAY_DO_ANYTHING : MAY_INTERACT};
  default:
    if (effect != EFFECT_MEMORY && effect != EFFECT_BOUNDS)
      return (Summary){.general = MAY_DO_ANYTHING};
    add_accesses(scene, step, MAY_READ | MAY_WRITE, private_after, &sum);
    return sum;
  }
}

static Summary sum_step(const Scene *scene, uint32_t position, uint32_t private_after) {
  const Step *step = &scene->routine->steps.items[position];
  const Conducts *conducts = scene->conducts;
  Summary sum = {0};
  switch (step->kind) {
  case STEP_PRIMITIVE: return sum_primitive(scene, step, private_after);
  case STEP_LOOP: return (Summary){.general = ending_is_certain(scene, position) ? 0 : MAY_NOT_END};
  case STEP_CRASH: return (Summary){.general = MAY_CRASH};
  case STEP_DEFINE: return (Summary){.general = MAY_DO_ANYTHING};
  case STEP_CHECK:
    sum.general = MAY_CRASH;
    add_accesses(scene, step, MAY_READ, private_after, &sum);
    return sum;
  case STEP_CALL:
    sum.general = conducts->summaries[step->index].general;
    if (conducts->calls.components.of[step->index] == conducts->calls.components.of[scene->routine->number])
      sum.general |= MAY_RECUR;
    add_accesses(scene, step, conducts->summaries[step->index].on_arguments, private_after, &sum);
    return sum;
  default: return (Summary){.general = step_traits[step->kind].runs_code ? MAY_DO_ANYTHING : 0};
  }
}

unsigned conduct_of_step(const Scene *scene, uint32_t position, uint32_t private_after) {
  const Summary sum = sum_step(scene, position, private_after);
  return sum.general | sum.on_arguments;
}

Scene conduct_scene(const Conducts *conducts, const Routine *routine) {
  const Steps steps = routine->steps;
  Arena *scratch = conducts->module->scratch;
  const uint32_t *targets = steps_find_targets(scratch, steps);
  return (Scene){conducts, routine, targets, ARENA_NEW(scratch, bool, steps.count)};
}

static Summary sum_routine(const Conducts *conducts, const Routine *routine) {
  const Scene scene = conduct_scene(conducts, routine);
  Summary whole = {.general = conducts->calls.recursive[routine->number] ? MAY_NOT_END : 0};
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    const Summary sum = sum_step(&scene, i, 0);
    whole.general |= sum.general;
    whole.on_arguments |= sum.on_arguments;
  }
  arena_reset(conducts->module->scratch);
  return whole;
}

// The members of a recursion share one summary. It only grows, and has few bits, so few rounds settle it.
static void sum_component(const Conducts *conducts, const uint32_t *members, uint32_t count) {
  Summary all = {0};
  for (bool has_grown = true; has_grown;) {
    const Summary before = all;
    for (uint32_t i = 0; i < count; i++) {
      const Summary sum = sum_routine(conducts, module_routine(conducts->module, members[i]));
      all.general |= sum.general;
      all.on_arguments |= sum.on_arguments;
    }
    for (uint32_t i = 0; i < count; i++)
      conducts->summaries[members[i]] = all;
    has_grown = conducts->calls.recursive[members[0]] &&
                (all.general != before.general || all.on_arguments != before.on_arguments);
  }
  for (uint32_t i = 0; i < count; i++) {
    Summary *own = &conducts->summaries[members[i]];
    if (own->general != MAY_DO_ANYTHING)
      own->general &= ~(unsigned)MAY_RECUR;
    if (module_routine(conducts->module, members[i])->is_total && (own->general & MAY_INTERACT) == 0)
      own->general &= ~(unsigned)MAY_NOT_END;
  }
}

Conducts conducts_find(const Module *module) {
  const Conducts conducts = {module, calls_find(module, true),
                             ARENA_NEW(module->arena, Summary, module->routines.count)};
  const Components *components = &conducts.calls.components;
  for (uint32_t c = 0; c < components->count; c++) {
    const uint32_t *members = &components->members[components->first[c]];
    if (conducts.calls.references[members[0]] > 0)
      sum_component(&conducts, members, components->first[c + 1] - components->first[c]);
  }
  return conducts;
}
