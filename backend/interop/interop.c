#include "backend/interop/interop.h"

#include "backend/code/appliers.h"

static void prepare_crossing(Interop *interop, Crossing crossing) {
  const uint32_t type = interop->module->types.same[crossing.type];
  if (crossing.direction == FROM_GO) {
    module_type(interop->module, type)->arities |= UINT64_C(1) << crossing.arity;
    ARRAY_PUSH(interop->arena, &interop->ways.foreign_types, type);
  } else if (map_get(&interop->appliers, map_pair(type, crossing.arity)) == NONE) {
    const uint32_t applier = applier_add(interop->module, type, crossing.arity);
    map_set(&interop->appliers, map_pair(type, crossing.arity), applier);
    ARRAY_PUSH(interop->arena, &interop->ways.entries, applier);
  }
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
  if (program->roots.kind == ROOTS_PACKAGE) {
    interop.surface = surface_plan(arena, program, &interop.go, &crossings);
    interop.ways.entries = numbers_copy(arena, program->roots.functions.items, program->roots.functions.count);
  }
  for (uint32_t i = 0; i < crossings.count; i++)
    prepare_crossing(&interop, crossings.items[i]);
  return interop;
}

void interop_write(Interop *interop, GoFile *file, Buffer *exports) {
  interop->file = file;
  interop->border = (Border){.in_turn = interop->program->takes_turns, .exported = true};
  interop_write_exports(interop, exports);
  runtime_use(&file->runtime, buffer_text(exports));
  Buffer out = {.arena = interop->arena};
  interop_write_externs(interop, &out);
  runtime_use(&file->runtime, buffer_text(&out));
  buffer_add(&file->helpers, buffer_text(&out));
}
