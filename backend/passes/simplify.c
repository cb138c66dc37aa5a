// Rebuilds each routine in one walk, from the pinned ones down. An inlined call is a block around the callee's own
// steps, walked in the same way, so what is known of the arguments folds at once: fields of a known constructor,
// switches on a known value, applications of a known closure. A block that is left only at its end dissolves.
#include "backend/code/merge.h"
#include "backend/passes/fold.h"
#include "backend/passes/inlining.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

typedef struct {
  Module *module;
  Builder builder;
  Inlining *inlining;  // NULL if nothing is to be inlined.
  bool is_dead;        // Whether control cannot reach the next step.
  Step *constants;     // By function: the constant's value if that is immediate, else STEP_NOTHING.
  Map closures;        // From a routine and a number of held arguments to the routine for that function value.
  Numbers hosts;       // By routine: see CallSite.
  ARRAY(bool) seen;    // By routine: whether it is in `module->live`.
  ARRAY(Routine) made; // The new steps of those, which wait until nothing more is inlined.
} Simplifier;

// One walk over a routine's steps.
typedef struct {
  Steps steps;
  uint32_t *map;
  uint32_t variable, block; // Where a `return` goes; NONE if it stays one.
  const Place *place;       // If not NULL, where the program called the library, of whose code this is a part.
  uint32_t routine, position;
  uint32_t loop_end; // Of the outermost loop so far.
  CallSite site;
} Walk;

static void walk_steps(Simplifier *simplifier, Walk *walk, uint32_t first);

// A crash inside the library is best reported where the program called it.
static Place place_of(const Simplifier *simplifier, const Walk *walk, const Step *step) {
  const bool is_replaced = walk->place != NULL && merge_is_library(simplifier->module->program, step->place.file);
  return is_replaced ? *walk->place : step->place;
}

// The variable of a dissolved block is removed, and keeps its value as its operand.
static uint32_t resolve(const Builder *builder, uint32_t value) {
  const Step *step = builder_step(builder, value);
  return step->kind == STEP_NOTHING ? step->operands.items[0] : value;
}

// While a block is being built, its `index` counts the jumps to it.
static void add_jump(Simplifier *simplifier, uint32_t target) {
  builder_statement(&simplifier->builder, STEP_JUMP, 0, OPERANDS(target));
  builder_step(&simplifier->builder, target)->index++;
  simplifier->is_dead = true;
}

static void add_set(Simplifier *simplifier, uint32_t variable, uint32_t value) {
  if (variable != value && builder_step(&simplifier->builder, value)->type != simplifier->module->types.unit)
    builder_statement(&simplifier->builder, STEP_SET, 0, OPERANDS(variable, value));
}

static void add_crash(Simplifier *simplifier, Numbers reason) {
  builder_statement(&simplifier->builder, STEP_CRASH, 0, reason);
  simplifier->is_dead = true;
}

// A block whose result is a sealed chain is kept, since fusion knows a producer by its block.
static bool ends_producer(const Builder *builder, const Step *jump) {
  return jump[-1].kind == STEP_SET && builder_step(builder, jump[-1].operands.items[1])->kind == STEP_SEAL;
}

static void close_block(Simplifier *simplifier, uint32_t block) {
  Builder *builder = &simplifier->builder;
  Step *opener = builder_step(builder, block), *last = builder_step(builder, builder->steps.count - 1);
  const bool only_ends = opener->index == 1 && last->kind == STEP_JUMP && last->operands.items[0] == block;
  simplifier->is_dead = opener->kind == STEP_LOOP || opener->index == 0;
  if (opener->index == 0) {
    opener->kind = STEP_NOTHING;
  } else if (opener->kind == STEP_BLOCK && only_ends && !ends_producer(builder, last)) {
    opener->kind = last->kind = STEP_NOTHING;
    for (Step *set = last - 1; set->kind == STEP_SET; set--) {
      Step *variable = builder_step(builder, set->operands.items[0]);
      Step *value = builder_step(builder, set->operands.items[1]);
      value->name = value->name != NULL ? value->name : variable->name;
      variable->operands = (Numbers){.items = &set->operands.items[1], .count = 1};
      variable->kind = set->kind = STEP_NOTHING;
    }
  } else {
    builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  }
}

// Gives the step that stands for the value of a new one: every Unit is the bare constructor.
static uint32_t add_value(Simplifier *simplifier, Step step) {
  Builder *builder = &simplifier->builder;
  const bool is_unit = step.type == simplifier->module->types.unit;
  if (is_unit && step.kind == STEP_VARIABLE)
    return builder_unit(builder);
  const uint32_t value = builder_push(builder, step);
  return is_unit && step.kind != STEP_CONSTRUCT && step_gives_value(step.kind) ? builder_unit(builder) : value;
}

static uint32_t simplify_primitive(Simplifier *simplifier, Step step) {
  if (step.index == PRIMITIVE_CRASH) {
    add_crash(simplifier, step.operands);
    return NONE;
  }
  if (step.index == PRIMITIVE_EXIT) {
    builder_statement(&simplifier->builder, STEP_PRIMITIVE, step.index, step.operands);
    add_crash(simplifier, NO_OPERANDS);
    return NONE;
  }
  const uint32_t folded = fold_primitive(&simplifier->builder, &step);
  return folded != NONE ? folded : add_value(simplifier, step);
}

static CallFacts describe_call(const Simplifier *simplifier, const Walk *caller, const Step *call) {
  CallFacts facts = {.callee = call->index,
                     .caller = caller->routine,
                     .position = caller->position,
                     .host_size = simplifier->builder.steps.count,
                     .is_in_loop = caller->position < caller->loop_end};
  for (uint32_t i = 0; i < call->operands.count; i++)
    facts.takes_new_ref |=
        step_is_primitive(builder_step(&simplifier->builder, call->operands.items[i]), PRIMITIVE_REF_NEW);
  return facts;
}

static uint32_t simplify_call(Simplifier *simplifier, const Walk *caller, Step call, bool is_tail) {
  Module *module = simplifier->module;
  Builder *builder = &simplifier->builder;
  const Routine *callee = module_routine(module, call.index);
  Walk walk = {.steps = callee->steps,
               .variable = caller->variable,
               .block = caller->block,
               .routine = callee->number,
               .site = caller->site};
  if (simplifier->inlining == NULL ||
      !inlining_enter(simplifier->inlining, describe_call(simplifier, caller, &call), &walk.site))
    return add_value(simplifier, call);
  const Place place = builder->place;
  if (place.line != 0 && !merge_is_library(module->program, place.file))
    walk.place = &place;
  walk.map = ARENA_NEW(simplifier->module->scratch, uint32_t, callee->steps.count);
  for (uint32_t i = 0; i < callee->arity; i++) {
    Step *argument = builder_step(builder, call.operands.items[i]);
    if (argument->name == NULL && module->options.debug_folder == NULL)
      argument->name = callee->steps.items[i].name;
    walk.map[i] = call.operands.items[i];
  }
  if (!is_tail) {
    walk.variable = add_value(simplifier, (Step){.kind = STEP_VARIABLE, .type = call.type, .name = call.name});
    walk.block = builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  }
  walk_steps(simplifier, &walk, callee->arity);
  builder->place = place;
  if (!is_tail)
    close_block(simplifier, walk.block);
  return walk.variable;
}

static uint32_t simplify_apply(Simplifier *simplifier, const Walk *walk, Step step, bool is_tail) {
  const Step *known = builder_step(&simplifier->builder, step.operands.items[0]);
  if (simplifier->inlining == NULL || known->kind != STEP_CLOSURE ||
      module_routine(simplifier->module, known->index)->wide_arity > 0)
    return add_value(simplifier, step);
  const uint32_t argument = step.operands.items[1];
  step.index = known->index;
  step.operands = (Numbers){.items = known->operands.items, .count = known->operands.count};
  ARRAY_PUSH(simplifier->module->scratch, &step.operands, argument);
  step.kind = step.operands.count < module_routine(simplifier->module, step.index)->arity ? STEP_CLOSURE : STEP_CALL;
  return step.kind == STEP_CALL ? simplify_call(simplifier, walk, step, is_tail) : add_value(simplifier, step);
}

static void simplify_check(Simplifier *simplifier, Step step) {
  Module *module = simplifier->module;
  Builder *builder = &simplifier->builder;
  int64_t divisor = 0;
  if (!fold_integer(module, builder_step(builder, step.operands.items[0]), &divisor)) {
    builder_push(builder, step);
  } else if (divisor == 0) {
    const uint32_t reason = builder_text(builder, TEXT("division by zero"));
    add_crash(simplifier, OPERANDS(reason));
  }
}

// Returns what stands for the step's value. A step in tail position may leave the region instead.
static uint32_t simplify_step(Simplifier *simplifier, const Walk *walk, Step step, bool is_tail) {
  Builder *builder = &simplifier->builder;
  const uint32_t *operands = step.operands.items;
  switch (step.kind) {
  case STEP_GLOBAL: {
    const bool is_known = simplifier->constants != NULL && simplifier->constants[step.index].kind != STEP_NOTHING;
    return add_value(simplifier, is_known ? simplifier->constants[step.index] : step);
  }
  case STEP_DEFINE:
    if (simplifier->constants == NULL || !step_is_immediate(builder_step(builder, operands[0])))
      return builder_push(builder, step);
    simplifier->constants[step.index] = *builder_step(builder, operands[0]);
    return NONE;
  case STEP_FIELD: {
    const Step *whole = builder_step(builder, operands[0]);
    return whole->kind == STEP_CONSTRUCT ? whole->operands.items[step.index] : add_value(simplifier, step);
  }
  case STEP_STORE:
    return builder_step(builder, operands[1])->type == simplifier->module->types.unit ? NONE
                                                                                      : builder_push(builder, step);
  case STEP_PRIMITIVE: return simplify_primitive(simplifier, step);
  case STEP_CALL: return simplify_call(simplifier, walk, step, is_tail);
  case STEP_APPLY: return simplify_apply(simplifier, walk, step, is_tail);
  case STEP_CHECK: simplify_check(simplifier, step); return NONE;
  case STEP_SET: add_set(simplifier, operands[0], operands[1]); return NONE;
  case STEP_JUMP: add_jump(simplifier, operands[0]); return NONE;
  case STEP_CRASH: add_crash(simplifier, step.operands); return NONE;
  case STEP_BLOCK:
  case STEP_LOOP: return builder_statement(builder, step.kind, 0, NO_OPERANDS);
  case STEP_RETURN:
    if (walk->block == NONE) {
      builder_push(builder, step);
      simplifier->is_dead = true;
    } else {
      add_set(simplifier, walk->variable, operands[0]);
      add_jump(simplifier, walk->block);
    }
    return NONE;
  default: return add_value(simplifier, step);
  }
}

// Returns the position after which the walk goes on: the switch, or the part of it that is sure to be taken. A switch
// that is folded away maps to NONE.
static uint32_t simplify_switch(Simplifier *simplifier, Walk *walk, Step step, uint32_t position) {
  const Module *module = simplifier->module;
  const Step *value = builder_step(&simplifier->builder, step.operands.items[0]);
  const bool is_product = module_type(module, value->type)->constructors.count == 1;
  if (!is_product && value->kind != STEP_CONSTRUCT && value->kind != STEP_LITERAL) {
    walk->map[position] = builder_push(&simplifier->builder, step);
    return position;
  }
  walk->map[position] = NONE;
  uint32_t part = step.next;
  while (!is_product && walk->steps.items[part].kind == STEP_CASE &&
         !fold_matches(module, value, walk->steps.items[part].index))
    part = walk->steps.items[part].next;
  return part;
}

// Like `simplify_switch`, for a step that ends a region.
static uint32_t end_region(Simplifier *simplifier, const Walk *walk, uint32_t position) {
  const Step *step = &walk->steps.items[position];
  const uint32_t opener = walk->map[step->opener];
  if (opener == NONE)
    return steps_last_part(walk->steps, position);
  simplifier->builder.place = place_of(simplifier, walk, step);
  if (step->kind == STEP_CLOSE) {
    close_block(simplifier, opener);
  } else {
    builder_statement(&simplifier->builder, step->kind, step->index, NO_OPERANDS);
    simplifier->is_dead = step->kind == STEP_END;
  }
  return position;
}

static void walk_steps(Simplifier *simplifier, Walk *walk, uint32_t first) {
  Builder *builder = &simplifier->builder;
  for (uint32_t i = first; i < walk->steps.count; i++) {
    const Step *old = &walk->steps.items[i];
    if (step_ends_region(old->kind)) {
      i = end_region(simplifier, walk, i);
      continue;
    }
    if (simplifier->is_dead) {
      i = steps_last_part(walk->steps, i);
      continue;
    }
    const Step step = builder_translate(builder, old, walk->map);
    builder->place = place_of(simplifier, walk, old);
    walk->position = i;
    if (step.kind == STEP_LOOP && step.next > walk->loop_end)
      walk->loop_end = step.next;
    for (uint32_t k = 0; k < step.operands.count; k++)
      step.operands.items[k] = resolve(builder, step.operands.items[k]);
    const bool is_tail = i + 1 < walk->steps.count && old[1].kind == STEP_RETURN && old[1].operands.items[0] == i;
    if (step.kind == STEP_SWITCH)
      i = simplify_switch(simplifier, walk, step, i);
    else
      walk->map[i] = simplify_step(simplifier, walk, step, is_tail);
  }
}

static void request(Simplifier *simplifier, uint32_t number) {
  Module *module = simplifier->module;
  if (!simplifier->seen.items[number])
    ARRAY_PUSH(module->arena, &module->live, number);
  simplifier->seen.items[number] = true;
}

// The routine that is `target` as a function value with that many arguments held. It starts as a call of the target.
static uint32_t closure_routine(Simplifier *simplifier, const Routine *target, uint32_t held) {
  Module *module = simplifier->module;
  const uint32_t known = map_get(&simplifier->closures, map_pair(target->number, held));
  if (known != NONE)
    return known;
  Routine *routine = module_add_routine(module, target);
  routine->arity = target->arity;
  routine->held = held;
  map_set(&simplifier->closures, map_pair(target->number, held), routine->number);
  ARRAY_PUSH(module->arena, &simplifier->seen, false);
  ARRAY_PUSH(module->arena, &simplifier->hosts, target->number);
  builder_copy_parameters(&simplifier->builder, target);
  builder_forward(&simplifier->builder, routine, target, NO_OPERANDS);
  return routine->number;
}

static void request_references(Simplifier *simplifier, Steps steps) {
  for (uint32_t i = 0; i < steps.count; i++) {
    Step *step = &steps.items[i];
    if (!step_names_routine(step->kind))
      continue;
    const Routine *target = module_routine(simplifier->module, step->index);
    if (step->kind == STEP_CLOSURE && step->operands.count > 0 && target->wide_arity == 0)
      step->index = closure_routine(simplifier, target, step->operands.count);
    request(simplifier, step->index);
  }
}

// Leaves the routine's new steps in the builder.
static void walk_routine(Simplifier *simplifier, const Routine *routine, uint32_t host) {
  Builder *builder = &simplifier->builder;
  Walk walk = {.steps = routine->steps,
               .map = ARENA_NEW(simplifier->module->scratch, uint32_t, routine->steps.count),
               .variable = NONE,
               .block = NONE,
               .routine = routine->number,
               .site = {.host = host}};
  simplifier->is_dead = false;
  builder_copy_parameters(builder, routine);
  for (uint32_t i = 0; i < routine->arity; i++)
    walk.map[i] = routine->steps.items[i].type == simplifier->module->types.unit ? builder_unit(builder) : i;
  walk_steps(simplifier, &walk, routine->arity);
  sweep_steps(simplifier->module->scratch, builder->steps);
}

void simplify_again(Module *module, Routine *routine) {
  Simplifier simplifier = {.module = module, .builder = {.module = module}};
  walk_routine(&simplifier, routine, routine->number);
  builder_finish(&simplifier.builder, routine);
}

void pass_simplify(Module *module) {
  Arena *arena = module->arena;
  Inlining inlining = inlining_prepare(module);
  Simplifier simplifier = {.module = module,
                           .builder = {.module = module},
                           .inlining = &inlining,
                           .constants = ARENA_NEW(arena, Step, module->program->functions.count),
                           .closures = {.arena = arena}};
  module->live = (Numbers){0};
  for (uint32_t i = 0; i < module->routines.count; i++) {
    ARRAY_PUSH(arena, &simplifier.seen, false);
    ARRAY_PUSH(arena, &simplifier.hosts, i);
  }
  request(&simplifier, module->start); // First, so that the others know the constants.
  for (uint32_t i = 0; i < module->routines.count; i++)
    if (module_routine(module, i) != NULL && module_routine(module, i)->pinned)
      request(&simplifier, i);
  for (uint32_t i = 0; i < module->live.count; i++) {
    const uint32_t number = module->live.items[i];
    Routine made = {0};
    walk_routine(&simplifier, module_routine(module, number), simplifier.hosts.items[number]);
    builder_finish(&simplifier.builder, &made);
    request_references(&simplifier, made.steps);
    ARRAY_PUSH(arena, &simplifier.made, made);
    arena_reset(module->scratch);
  }
  for (uint32_t i = 0; i < module->routines.count; i++) {
    Routine *routine = module_routine(module, i);
    if (routine != NULL) {
      arena_free(&routine->memory);
      routine->steps = (Steps){0};
    }
  }
  for (uint32_t i = 0; i < module->live.count; i++) {
    Routine *routine = module_routine(module, module->live.items[i]);
    routine->steps = simplifier.made.items[i].steps;
    routine->memory = simplifier.made.items[i].memory;
    routine->is_hot |= steps_have_kind(routine->steps, STEP_LOOP);
  }
}
