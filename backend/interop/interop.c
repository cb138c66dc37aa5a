#include "backend/interop/interop.h"

#include "backend/code/builder.h"

// How a function value is called depends on the whole program, so a routine does it, which the passes then see.
static uint32_t add_applier(Module *module, uint32_t type, uint32_t arity) {
  Builder builder = {.module = module};
  uint32_t value = builder_value(&builder, STEP_PARAMETER, type, 0, NO_OPERANDS);
  for (uint32_t i = 0, rest = type; i < arity; i++, rest = module_type(module, rest)->result)
    builder_value(&builder, STEP_PARAMETER, module_type(module, rest)->element, 0, NO_OPERANDS);
  for (uint32_t i = 1; i <= arity; i++) {
    type = module_type(module, type)->result;
    value = builder_value(&builder, STEP_APPLY, type, 0, OPERANDS(value, i));
  }
  builder_statement(&builder, STEP_RETURN, 0, OPERANDS(value));
  Routine *routine = module_add_routine(
      module, &(Routine){.name = TEXT("how Go calls a function value"), .origin = TEXT("apply"), .result = type});
  routine->arity = arity + 1;
  routine->pinned = true;
  builder_finish(&builder, routine);
  ARRAY_PUSH(module->arena, &module->live, routine->number);
  return routine->number;
}

static void prepare_crossing(Interop *interop, Crossing crossing) {
  const uint32_t type = interop->module->types.same[crossing.type];
  if (crossing.direction == FROM_GO)
    module_type(interop->module, type)->arities |= UINT64_C(1) << crossing.arity;
  else if (map_get(&interop->appliers, map_pair(type, crossing.arity)) == NONE)
    map_set(&interop->appliers, map_pair(type, crossing.arity), add_applier(interop->module, type, crossing.arity));
}

Interop interop_plan(Module *module, const GoSignatures *signatures) {
  Arena *arena = module->arena;
  const Program *program = module->program;
  Interop interop = {.arena = arena,
                     .module = module,
                     .program = program,
                     .go = *signatures,
                     .appliers = {.arena = arena},
                     .conversion_numbers = {.arena = arena}};
  if (interop.go.index == NULL)
    interop.go.index = go_index_new(arena);
  Crossings crossings = {0};
  for (uint32_t i = 0; i < program->externs.count; i++)
    match_extern(arena, program, signatures, i, &crossings);
  if (program->roots.kind == ROOTS_PACKAGE)
    interop.surface = surface_plan(arena, program, &interop.go, &crossings);
  for (uint32_t i = 0; i < crossings.count; i++)
    prepare_crossing(&interop, crossings.items[i]);
  return interop;
}

void interop_write(Interop *interop, GoFile *file, Buffer *exports) {
  interop->file = file;
  file->signatures = &interop->go;
  file->literal_types.arena = file->arena;
  interop->border = (Border){.in_turn = interop->program->takes_turns, .exported = true};
  interop_write_exports(interop, exports);
  runtime_use(&file->runtime, buffer_text(exports));
  Buffer out = {.arena = interop->arena};
  for (uint32_t i = 0; i < interop->program->externs.count; i++)
    interop_write_extern(interop, &out, i);
  // The list grows meanwhile.
  for (uint32_t i = 0; i < interop->conversions.count; i++)
    interop_write_conversion(interop, &out, i);
  runtime_use(&file->runtime, buffer_text(&out));
  buffer_add(&file->helpers, buffer_text(&out));
}
