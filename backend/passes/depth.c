// Go stops a goroutine whose stack passes 1 GB, so ten million calls fit only if each takes about 100 bytes. A
// recursion whose frames may be larger counts its depth in a further parameter, and every so often goes on in a new
// goroutine, for which the old one waits.
#include "backend/code/builder.h"
#include "backend/code/calls.h"
#include "backend/passes/passes.h"

enum { SAFE_FRAME_WORDS = 13, STACK_WORDS = 1 << 23 };

typedef struct {
  Module *module;
  Builder builder;
  CallGraph calls;
  uint32_t *counting; // By routine: its copy with the further parameter, or 0.
} Deepener;

static uint32_t value_words(const Module *module, const Step *step) {
  return step->type == module->types.unit ? 0 : module_type(module, step->type)->words;
}

// Whether Go may have to save its registers here.
static bool may_call(const Module *module, const Step *step) {
  const Type *type = module_type(module, step->type);
  if (step->kind == STEP_CONSTRUCT)
    return type_is_boxed(type) && step->operands.count > 0;
  return step_order(step) == ORDER_CALL || step->kind == STEP_ALLOCATE || step->kind == STEP_CLOSURE ||
         (step->kind == STEP_PRIMITIVE && type->shape == SHAPE_TEXT);
}

// An estimate of the Go frame: the return address and frame pointer, the largest list of arguments, each value that is
// needed after a call, and each that is too large for registers. An expression may be moved to its use, and then its
// operands are needed in its place.
static uint32_t frame_words(Arena *scratch, const Module *module, Steps steps) {
  uint32_t *last_use = ARENA_NEW(scratch, uint32_t, steps.count);
  const uint32_t *uses = steps_count_uses(scratch, steps);
  uint32_t words = 2, most_arguments = 0, next_call = NONE;
  for (uint32_t i = steps.count; i-- > 0;) {
    const Step *step = &steps.items[i];
    const uint32_t size = value_words(module, step);
    const bool moves = step_role(step->kind) == ROLE_VALUE && step_order(step) == ORDER_PURE && uses[i] == 1;
    const bool calls = may_call(module, step);
    if (size > REGISTER_WORDS)
      words += 2 * size;
    else if (!moves && !step_is_immediate(step) && next_call != NONE &&
             (last_use[i] > next_call || step->kind == STEP_VARIABLE))
      words += size;
    uint32_t arguments = 0;
    for (uint32_t k = 0; k < step->operands.count; k++) {
      const uint32_t operand = step->operands.items[k];
      const uint32_t use = (moves ? last_use[i] : i) + (calls && step_order(step) != ORDER_CALL);
      last_use[operand] = use > last_use[operand] ? use : last_use[operand];
      arguments += value_words(module, &steps.items[operand]);
    }
    if (step->kind == STEP_PRIMITIVE && step->index == PRIMITIVE_TEXT_JOIN)
      words += 4; // For a short result that stays on the stack.
    if (calls && step->kind != STEP_CONSTRUCT && arguments > most_arguments)
      most_arguments = arguments;
    next_call = calls ? i : next_call;
  }
  return words + most_arguments;
}

// `period` is a power of two. Gives the depth of the calls.
static uint32_t add_depth_test(Builder *builder, const Routine *counting, uint32_t period) {
  const Types *types = &builder->module->types;
  const uint32_t depth = counting->arity - 1;
  const uint32_t one = builder_integer(builder, 1), mask = builder_integer(builder, period - 1);
  const uint32_t next = builder_value(builder, STEP_PRIMITIVE, types->integer, PRIMITIVE_ADD, OPERANDS(depth, one));
  const uint32_t low = builder_value(builder, STEP_PRIMITIVE, types->integer, PRIMITIVE_AND, OPERANDS(next, mask));
  const uint32_t zero = builder_integer(builder, 0);
  const uint32_t is_due = builder_value(builder, STEP_PRIMITIVE, types->boolean, PRIMITIVE_EQUAL, OPERANDS(low, zero));
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(is_due));
  builder_statement(builder, STEP_CASE, 1, NO_OPERANDS);
  const Numbers arguments = numbers_filled(builder->module->arena, counting->arity, next);
  for (uint32_t i = 0; i < depth; i++)
    arguments.items[i] = i;
  builder_return_call(builder, STEP_DEEPER, counting, arguments);
  builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
  return next;
}

// Gives the routine's steps to its counting copy, and leaves it a call of that.
static void count_depth(Deepener *deepener, Routine *routine, uint32_t period) {
  static const Text depth_name = {"depth", 5};
  Module *module = deepener->module;
  Builder *builder = &deepener->builder;
  Routine *counting = module_routine(module, deepener->counting[routine->number]);
  const uint32_t *component = deepener->calls.components.of;
  uint32_t *map = ARENA_NEW(module->arena, uint32_t, routine->steps.count);
  builder_copy_parameters(builder, routine);
  builder_push(builder, (Step){.kind = STEP_PARAMETER, .type = module->types.integer, .name = &depth_name});
  const uint32_t depth = add_depth_test(builder, counting, period);
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    Step step = builder_translate(builder, &routine->steps.items[i], map);
    if (step.kind == STEP_CALL && component[step.index] == component[routine->number]) {
      step.index = deepener->counting[step.index];
      ARRAY_PUSH(module->arena, &step.operands, depth);
    }
    map[i] = i < routine->arity ? i : builder_push(builder, step);
  }
  builder_finish(builder, counting);
  builder_copy_parameters(builder, routine);
  const uint32_t zero = builder_integer(builder, 0);
  builder_forward(builder, routine, counting, OPERANDS(zero));
}

// One level of the source's recursion may pass through every member.
static void deepen_component(Deepener *deepener, const uint32_t *members, uint32_t count) {
  Module *module = deepener->module;
  uint64_t total = 0, largest = 0;
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t words = frame_words(module->arena, module, module_routine(module, members[i])->steps);
    total += words;
    largest = words > largest ? words : largest;
  }
  if (total <= SAFE_FRAME_WORDS)
    return;
  uint32_t period = STACK_WORDS;
  while (period > 2 && period * largest > STACK_WORDS)
    period /= 2;
  for (uint32_t i = 0; i < count; i++) {
    Routine *counting = module_add_routine(module, module_routine(module, members[i]));
    counting->arity = module_routine(module, members[i])->arity + 1;
    deepener->counting[members[i]] = counting->number;
    ARRAY_PUSH(module->arena, &module->live, counting->number);
  }
  for (uint32_t i = 0; i < count; i++)
    count_depth(deepener, module_routine(module, members[i]), period);
}

// A member that only its own recursion called is of no more use.
static void drop_unused(Module *module) {
  const CallGraph calls = calls_find(module, false);
  uint32_t kept = 0;
  for (uint32_t i = 0; i < module->live.count; i++)
    if (calls.references[module->live.items[i]] > 0 || module_routine(module, module->live.items[i])->pinned)
      module->live.items[kept++] = module->live.items[i];
  module->live.count = kept;
}

void pass_depth(Module *module) {
  Deepener deepener = {.module = module,
                       .builder = {.module = module},
                       .calls = calls_find(module, true),
                       .counting = ARENA_NEW(module->arena, uint32_t, module->routines.count)};
  const Components *components = &deepener.calls.components;
  const uint32_t live_count = module->live.count;
  for (uint32_t c = 0; c < components->count; c++) {
    const uint32_t *members = &components->members[components->first[c]];
    if (deepener.calls.recursive[members[0]])
      deepen_component(&deepener, members, components->first[c + 1] - components->first[c]);
  }
  if (module->live.count > live_count)
    drop_unused(module);
}
