// A function value runs when it has a certain number of further arguments: its arity. The whole program is known, so
// each function type has a known set of arities, and a Go `func` for each, of which one is not nil. With one arity, as
// is usual, the type is that `func`.
//
// `apply` gives one argument at a time. A *run* is a series of them whose inner results have no other use, and such a
// result is not made unless running a function made it. Each link tests whether some earlier value now has all that
// it lacks, so a function runs exactly when its last argument has been evaluated. With arities 1 and 2, `f(a, b)` is:
//
//   g = if f has arity 1 then f(a) else nothing;   ...evaluate b...;   if f has arity 2 then f(a, b) else g(b)
//
// A wide function is a *stage* instead: a list of the arguments so far, which all such types share.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

enum { WIDE_BIT = 1, MOST_PUSHED_AT_ONCE = THRESHOLD(32, 2) };

// One way in which a link gets its value.
typedef struct {
  uint32_t value;    // An earlier value of the run.
  uint32_t arity;    // The arity that it must have; 0 for wide.
  uint32_t distance; // How many links back it was made, counting this one.
} Way;

typedef struct {
  Module *module;
  Builder builder;
  Steps steps;
  bool *is_inner; // By step: an `apply` whose only use is as the next one's function.
  uint32_t *map;  // NONE for an inner link that is never made.
  ARRAY(Way) ways;
} Applier;

static bool has_function_values(Steps steps) {
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == STEP_APPLY || steps.items[i].kind == STEP_CLOSURE)
      return true;
  return false;
}

static bool *find_inner_links(Arena *arena, Steps steps) {
  const uint32_t *uses = steps_count_uses(arena, steps);
  bool *is_inner = ARENA_NEW(arena, bool, steps.count);
  for (uint32_t i = 0; i < steps.count; i++) {
    if (steps.items[i].kind == STEP_APPLY) {
      const uint32_t function = steps.items[i].operands.items[0];
      is_inner[function] = steps.items[function].kind == STEP_APPLY && uses[function] == 1;
    }
  }
  return is_inner;
}

// Notes the arities of the closures; and for each type, in `partials`, after how many arguments a run may end.
static void survey_routine(Module *module, Steps steps, const bool *is_inner, uint64_t *partials) {
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_CLOSURE) {
      const Routine *target = module_routine(module, step->index);
      module_type(module, target->result)->ends_wide |= target->wide_arity > 0;
      module_type(module, step->type)->arities |=
          target->wide_arity > 0 ? WIDE_BIT : UINT64_C(1) << (target->arity - step->operands.count);
    }
    if (step->kind != STEP_APPLY || is_inner[i] || module_type(module, step->type)->shape != SHAPE_FUNCTION)
      continue;
    for (uint32_t link = i, distance = 1; distance < WIDE && (link == i || is_inner[link]); distance++) {
      link = steps.items[link].operands.items[0];
      partials[steps.items[link].type] |= UINT64_C(1) << distance;
    }
  }
}

static void spread_from(Module *module, uint32_t type, uint64_t partials) {
  const uint64_t arities = module_type(module, type)->arities;
  Type *rest = module_type(module, module_type(module, type)->result);
  if (rest->shape == SHAPE_FUNCTION)
    rest->arities |= arities & WIDE_BIT;
  for (uint32_t distance = 1; partials >> distance != 0; distance++) {
    if ((partials >> distance & 1) != 0)
      rest->arities |= arities >> distance & ~(uint64_t)WIDE_BIT;
    rest = module_type(module, rest->result);
  }
}

// Partial applications make values of lower arities, at the result types. Each type is visited after all that have it
// as their result.
static void spread_arities(Module *module, const uint64_t *partials) {
  const uint32_t count = module->types.list.count;
  uint32_t *waiting = ARENA_NEW(module->scratch, uint32_t, count);
  for (uint32_t i = 0; i < count; i++)
    if (module_type(module, i)->shape == SHAPE_FUNCTION)
      waiting[module_type(module, i)->result]++;
  for (uint32_t i = 0; i < count; i++) {
    for (uint32_t type = i; waiting[type] == 0 && module_type(module, type)->shape == SHAPE_FUNCTION;) {
      spread_from(module, type, partials[type]);
      waiting[type] = NONE;
      type = module_type(module, type)->result;
      waiting[type]--;
    }
  }
}

// Whether Go can lay the value out while it compiles, so that any number of them may stand in one call.
static bool is_plain_data(const Builder *builder, const Step *value) {
  const Type *type = module_type(builder->module, value->type);
  if (value->kind != STEP_CONSTRUCT || type_is_boxed(type) || type->is_packed)
    return step_is_immediate(value);
  for (uint32_t i = 0; i < value->operands.count; i++)
    if (!step_is_immediate(builder_step(builder, value->operands.items[i])))
      return false;
  return true;
}

static uint32_t add_push(Builder *builder, uint32_t stage, bool is_only_use, uint32_t argument) {
  const Step *last = builder_step(builder, stage), *value = builder_step(builder, argument);
  if (!is_only_use || last->kind != STEP_PUSH || builder_step(builder, last->operands.items[1])->type != value->type ||
      (last->operands.count > MOST_PUSHED_AT_ONCE && !is_plain_data(builder, value)))
    return builder_value(builder, STEP_PUSH, builder->module->types.stage, 0, OPERANDS(stage, argument));
  Step longer = *last;
  builder_step(builder, stage)->kind = STEP_NOTHING;
  ARRAY_PUSH(builder->module->scratch, &longer.operands, argument);
  return builder_push(builder, longer);
}

static uint32_t add_wide_closure(Builder *builder, Step closure) {
  uint32_t stage = builder_value(builder, STEP_STAGE, builder->module->types.stage, closure.index, NO_OPERANDS);
  for (uint32_t i = 0; i < closure.operands.count; i++)
    stage = add_push(builder, stage, true, closure.operands.items[i]);
  return builder_value(builder, STEP_WRAP, closure.type, 0, OPERANDS(stage));
}

// Returns whether the link may also get no value, because some function still lacks arguments.
static bool find_ways(Applier *applier, uint32_t position) {
  const Step *steps = applier->steps.items;
  bool may_wait = false;
  applier->ways.count = 0;
  for (uint32_t link = position, distance = 1; distance <= WIDE && (distance == 1 || applier->is_inner[link]);
       distance++) {
    link = steps[link].operands.items[0];
    const uint64_t arities = applier->map[link] == NONE ? 0 : module_type(applier->module, steps[link].type)->arities;
    if (distance == 1 && (arities & WIDE_BIT) != 0)
      ARRAY_PUSH(applier->module->scratch, &applier->ways, (Way){applier->map[link], 0, 1});
    for (uint32_t arity = distance; arities >> arity != 0; arity++) {
      if ((arities >> arity & 1) == 0)
        continue;
      if (arity > distance && applier->is_inner[position])
        may_wait = true;
      else
        ARRAY_PUSH(applier->module->scratch, &applier->ways, (Way){applier->map[link], arity, distance});
    }
  }
  return may_wait;
}

// The variable of a new block, which is the next step.
static uint32_t open_choice(Builder *builder, uint32_t type) {
  const uint32_t variable = type == builder->module->types.unit
                                ? builder_unit(builder)
                                : builder_value(builder, STEP_VARIABLE, type, 0, NO_OPERANDS);
  builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  return variable;
}

static void open_option(Builder *builder, StepKind test, uint32_t index, uint32_t value) {
  const uint32_t condition = builder_value(builder, test, builder->module->types.boolean, index, OPERANDS(value));
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(condition));
  builder_statement(builder, STEP_CASE, 1, NO_OPERANDS);
}

static void close_option(Builder *builder, uint32_t variable, uint32_t value, bool is_last) {
  if (builder_step(builder, variable)->kind == STEP_VARIABLE)
    builder_statement(builder, STEP_SET, 0, OPERANDS(variable, value));
  builder_statement(builder, STEP_JUMP, 0, OPERANDS(variable + 1));
  builder_statement(builder, is_last ? STEP_CLOSE : STEP_OTHERWISE, 0, NO_OPERANDS);
}

static uint32_t take_wide_way(Applier *applier, const Step *link, uint32_t function, bool is_sure) {
  Builder *builder = &applier->builder;
  Step *wrap = builder_step(builder, function);
  const bool is_only_use = is_sure && wrap->kind == STEP_WRAP && applier->is_inner[link->operands.items[0]];
  if (is_only_use)
    wrap->kind = STEP_NOTHING;
  uint32_t stage = is_only_use
                       ? wrap->operands.items[0]
                       : builder_value(builder, STEP_UNWRAP, applier->module->types.stage, 0, OPERANDS(function));
  stage = add_push(builder, stage, is_only_use, applier->map[link->operands.items[1]]);
  const Type *type = module_type(applier->module, link->type);
  if (type->shape != SHAPE_FUNCTION)
    return builder_value(builder, STEP_FINISH, link->type, 0, OPERANDS(stage));
  if (!type->ends_wide)
    return builder_value(builder, STEP_WRAP, link->type, 0, OPERANDS(stage));
  const uint32_t variable = open_choice(builder, link->type);
  open_option(builder, STEP_IS_FULL, 0, stage);
  close_option(builder, variable, builder_value(builder, STEP_FINISH, link->type, 0, OPERANDS(stage)), false);
  close_option(builder, variable, builder_value(builder, STEP_WRAP, link->type, 0, OPERANDS(stage)), true);
  return variable;
}

static uint32_t take_way(Applier *applier, uint32_t position, Way way, bool is_sure) {
  const Step *steps = applier->steps.items;
  const Step *function = builder_step(&applier->builder, way.value);
  if (function->may_be_unset)
    way.value = builder_value(&applier->builder, STEP_PRESENT, function->type, 0, OPERANDS(way.value));
  if (way.arity == 0)
    return take_wide_way(applier, &steps[position], way.value, is_sure);
  uint32_t operands[WIDE + 1] = {way.value};
  for (uint32_t i = way.distance, link = position; i > 0; i--, link = steps[link].operands.items[0])
    operands[i] = applier->map[steps[link].operands.items[1]];
  return builder_value(&applier->builder, way.arity == way.distance ? STEP_INVOKE : STEP_PARTIAL, steps[position].type,
                       way.arity, (Numbers){.items = operands, .count = way.distance + 1});
}

// For the result of a function of a type of which no value is ever made: a call of a new routine that only crashes.
static uint32_t add_unreachable_value(Builder *builder, uint32_t type) {
  Module *module = builder->module;
  const Routine model = {
      .name = TEXT("what cannot be reached"), .origin = TEXT("unreachable"), .place = builder->place, .result = type};
  Routine *routine = module_add_routine(module, &model);
  ARRAY_PUSH(module->arena, &module->live, routine->number);
  Builder body = {.module = module, .place = builder->place};
  builder_statement(&body, STEP_CRASH, 0, NO_OPERANDS);
  builder_finish(&body, routine);
  return builder_call(builder, routine, NO_OPERANDS);
}

static uint32_t replace_link(Applier *applier, uint32_t position) {
  Builder *builder = &applier->builder;
  const uint32_t type = applier->steps.items[position].type;
  const bool may_wait = find_ways(applier, position);
  if (applier->ways.count == 0)
    return applier->is_inner[position] ? NONE : add_unreachable_value(builder, type);
  // A value that may be unset is tested even when no other way is left, so that the checker can see that it is set.
  const Way last = applier->ways.items[applier->ways.count - 1];
  const bool tests_last = may_wait || builder_step(builder, last.value)->may_be_unset;
  if (applier->ways.count == 1 && !tests_last)
    return take_way(applier, position, applier->ways.items[0], true);
  const uint32_t variable = open_choice(builder, type);
  builder_step(builder, variable)->may_be_unset = may_wait;
  for (uint32_t i = 0; i < applier->ways.count; i++) {
    const Way way = applier->ways.items[i];
    const bool is_last = i + 1 == applier->ways.count && !tests_last;
    if (!is_last)
      open_option(builder, STEP_HAS_ARITY, way.arity, way.value);
    close_option(builder, variable, take_way(applier, position, way, false), is_last);
  }
  if (may_wait) {
    close_option(builder, variable, builder_value(builder, STEP_ZERO, type, 0, NO_OPERANDS), true);
  } else if (tests_last) {
    builder_statement(builder, STEP_CRASH, 0, NO_OPERANDS);
    builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  }
  return variable;
}

static void replace_in_routine(Applier *applier, Routine *routine) {
  Builder *builder = &applier->builder;
  applier->steps = routine->steps;
  applier->map = ARENA_NEW(applier->module->scratch, uint32_t, routine->steps.count);
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    const Step step = builder_translate(builder, &routine->steps.items[i], applier->map);
    if (step.kind == STEP_APPLY)
      applier->map[i] = replace_link(applier, i);
    else if (step.kind == STEP_CLOSURE && module_routine(applier->module, step.index)->wide_arity > 0)
      applier->map[i] = add_wide_closure(builder, step);
    else
      applier->map[i] = builder_push(builder, step);
    if (step.name != NULL && applier->map[i] != NONE)
      builder_step(builder, applier->map[i])->name = step.name;
  }
  sweep_steps(applier->module->scratch, builder->steps);
  builder_finish(builder, routine);
}

static void replace_applies(Module *module, Routine *routine) {
  if (!has_function_values(routine->steps))
    return;
  Applier applier = {
      .module = module, .builder = {.module = module}, .is_inner = find_inner_links(module->scratch, routine->steps)};
  replace_in_routine(&applier, routine);
}

void pass_applies(Module *module) {
  uint64_t *partials = ARENA_NEW(module->arena, uint64_t, module->types.list.count);
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    if (has_function_values(steps))
      survey_routine(module, steps, find_inner_links(module->scratch, steps), partials);
    arena_reset(module->scratch);
  }
  spread_arities(module, partials);
  module_visit(module, replace_applies);
}
