#include "backend/go/frames.h"

enum {
  WORD = 8,
  LINKAGE = 64,      // The return address, the frame pointer and the depth, with room to spare.
  SMALL_BUFFER = 64, // Go keeps a short string or slice that does not escape in the frame.
  FOREIGN = 1024,    // For a Go type, whose size is not known here.
  HELPERS = 512,     // For partial applications, or the scheduler of graphs.
  LARGEST_VALUE = 12 * WORD,
  LARGEST_OBJECT = 1 << 16, // That Go puts on the stack of its own accord.
};

static uint64_t value_bytes(const Module *module, uint32_t number) {
  const Type *type = module_type(module, number);
  if (type->shape == SHAPE_FUNCTION) // It has a `func` for each arity.
    return WORD * (uint64_t)__builtin_popcountll(type->arities);
  return type->shape == SHAPE_EXTERN ? FOREIGN : type->shape == SHAPE_UNIT ? 0 : WORD * (uint64_t)type->words;
}

static uint64_t cell_bytes(const Module *module, uint32_t type, uint32_t constructor) {
  const Members members = module_type(module, type)->constructors.items[constructor].members;
  uint64_t bytes = WORD;
  for (uint32_t i = 0; i < members.count; i++)
    bytes += value_bytes(module, members.items[i].type) * (members.items[i].length > 0 ? members.items[i].length : 1);
  return bytes;
}

static bool has_callback(const Module *module, Steps steps, const Step *step) {
  for (uint32_t i = 0; i < step->operands.count; i++)
    if (module_type(module, steps.items[step->operands.items[i]].type)->shape == SHAPE_FUNCTION)
      return true;
  return false;
}

// The step's value; a copy of its operands, as arguments or as the object that it makes; and any other object.
static uint64_t step_bytes(const Module *module, Steps steps, const Step *step) {
  if (step_steers(step->kind) || step->kind == STEP_LITERAL)
    return 0;
  const Type *type = module_type(module, step->type);
  uint64_t bytes = value_bytes(module, step->type);
  for (uint32_t i = 0; i < step->operands.count; i++)
    bytes += value_bytes(module, steps.items[step->operands.items[i]].type);
  if (step->kind == STEP_CLONE && type_is_boxed(type))
    bytes += cell_bytes(module, step->type, step->constructor);
  if (step->kind == STEP_PRIMITIVE && (type->shape == SHAPE_TEXT || type->shape == SHAPE_UNIT || type_is_pointer(type)))
    bytes += SMALL_BUFFER;
  if (step->kind == STEP_INVOKE || step->kind == STEP_FINISH)
    bytes += HELPERS;
  if (step->kind == STEP_EXTERN)
    bytes += has_callback(module, steps, step) ? FRAMES_OF_GO : 0;
  return bytes;
}

uint64_t frames_of_routine(const Module *module, const Routine *routine) {
  uint64_t bytes = LINKAGE + (routine->wide_arity > 0 ? 2 * cell_bytes(module, routine->steps.items[0].type, 0) : 0);
  for (uint32_t i = 0; i < routine->steps.count; i++)
    bytes += step_bytes(module, routine->steps, &routine->steps.items[i]);
  return bytes;
}

// Each port has a slot, and may be copied to a local and for a call.
uint64_t frames_of_graph(const Module *module, uint32_t graph) {
  const GraphTable *table = &module->program->graphs;
  const Graph *about = &table->graphs.items[graph];
  uint64_t ports = about->edges.count;
  for (uint32_t i = 0; i < about->steps.count; i++) {
    const GraphKind *kind = &table->kinds.items[table->nodes.items[about->steps.items[i]].kind];
    ports += kind->inputs.count + kind->outputs.count;
  }
  return HELPERS + 3 * (ports * LARGEST_VALUE < LARGEST_OBJECT ? ports * LARGEST_VALUE : LARGEST_OBJECT);
}
