// A block often gives a sum that the next step takes apart, as when an inlined function returns an Option. Each exit
// whose constructor is known then jumps straight to its arm, with the fields, and the sum is never made:
//
//   block { ... set v, Some(x); jump ... set v, None; jump }       block some { block none { ... set f, x; jump some
//   ... switch v { None: A;  Some: B }                                   jump none };  A };  B
//
// Each arm follows the close of a block of its own, which has a copy of each other variable of the old block. The
// switch may stand at the start of further blocks, as that of `?` does. Those then open before the old block, and hold
// it.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"

enum { MOST_ARMS = 4, MOST_VALUES = 12, MOST_ROUNDS = 3 };

typedef struct {
  uint32_t constructor; // NONE for what follows `otherwise`.
  uint32_t block;
  Numbers fields, others; // Its variables.
} ThreadedArm;

// What is known of a block.
typedef struct {
  Numbers variables;
  uint32_t subject, test; // If it is threaded: its variable, and the switch on that. Else `test` is 0.
  ARRAY(ThreadedArm) arms;
  uint32_t next_arm;
  bool opens_early; // It is one of those further blocks.
} Junction;

typedef struct {
  Builder builder;
  Arena *scratch;
  Steps steps;
  uint32_t *map;
  Junction **junctions; // By block, and by the switch of one that is threaded.
} Threader;

static Numbers field_types(const Threader *threader, uint32_t type, uint32_t constructor) {
  const Type *about = module_type(threader->builder.module, type);
  return constructor != NONE ? about->constructors.items[constructor].fields : NO_OPERANDS;
}

typedef struct {
  bool is_constructed; // Some `set` gives it a `construct`.
  uint32_t plain_uses; // As the variable of a `set`, or by a `field`.
} Usage;

static Usage *survey(Threader *threader) {
  const Steps steps = threader->steps;
  Usage *usages = ARENA_NEW(threader->scratch, Usage, steps.count);
  bool *is_listed = ARENA_NEW(threader->scratch, bool, steps.count);
  for (uint32_t i = steps.count, target = NONE; i-- > 0;) {
    const Step *step = &steps.items[i];
    target = step->kind == STEP_JUMP ? step->operands.items[0] : target;
    if (step->kind == STEP_FIELD || step->kind == STEP_SET)
      usages[step->operands.items[0]].plain_uses++;
    if (step->kind != STEP_SET || steps.items[target].kind != STEP_BLOCK)
      continue;
    const uint32_t variable = step->operands.items[0];
    usages[variable].is_constructed |= steps.items[step->operands.items[1]].kind == STEP_CONSTRUCT;
    if (threader->junctions[target] == NULL)
      threader->junctions[target] = ARENA_NEW(threader->scratch, Junction, 1);
    if (!is_listed[variable])
      ARRAY_PUSH(threader->scratch, &threader->junctions[target]->variables, variable);
    is_listed[variable] = true;
  }
  return usages;
}

// Lists the arms of the switch, and returns whether they are few and small enough.
static bool list_arms(const Threader *threader, Junction *junction, uint32_t test) {
  const Step *steps = threader->steps.items;
  const uint32_t type = steps[steps[test].operands.items[0]].type;
  for (uint32_t part = steps[test].next; part != NONE && steps[part].kind != STEP_END; part = steps[part].next) {
    const uint32_t constructor = steps[part].kind == STEP_CASE ? steps[part].index : NONE;
    if (junction->arms.count == MOST_ARMS ||
        field_types(threader, type, constructor).count + junction->variables.count > MOST_VALUES)
      return false;
    ARRAY_PUSH(threader->scratch, &junction->arms, (ThreadedArm){.constructor = constructor});
  }
  return true;
}

static bool may_come_early(const Step *step) {
  return step->kind == STEP_BLOCK || step_is_immediate(step) ||
         (step->kind == STEP_VARIABLE && step->operands.count == 0);
}

// Go threads a Bool by itself.
static bool choose_blocks(Threader *threader) {
  const Steps steps = threader->steps;
  const Usage *usages = survey(threader);
  const uint32_t *uses = steps_count_uses(threader->scratch, steps);
  bool has_any = false;
  for (uint32_t test = 1; test < steps.count; test++) {
    uint32_t close = test - 1;
    while (steps.items[test].kind == STEP_SWITCH && close > 0 && may_come_early(&steps.items[close]))
      close--;
    if (steps.items[test].kind != STEP_SWITCH || steps.items[close].kind != STEP_CLOSE)
      continue;
    Junction *junction = threader->junctions[steps.items[close].opener];
    const uint32_t subject = steps.items[test].operands.items[0];
    if (junction == NULL || !usages[subject].is_constructed || uses[subject] != usages[subject].plain_uses + 1 ||
        steps.items[subject].type == threader->builder.module->types.boolean)
      continue;
    bool is_own = false;
    for (uint32_t i = 0; i < junction->variables.count; i++)
      is_own |= junction->variables.items[i] == subject;
    const bool may_be_held = junction->variables.count == 1 && !junction->opens_early;
    if (!is_own || (close + 1 < test && !may_be_held) || !list_arms(threader, junction, test))
      continue;
    junction->subject = subject;
    junction->test = test;
    threader->junctions[test] = junction;
    for (uint32_t i = close + 1; i < test; i++)
      if (threader->junctions[i] != NULL)
        threader->junctions[i]->opens_early = true;
    has_any = true;
  }
  return has_any;
}

static void open_arms(Threader *threader, Junction *junction) {
  Builder *builder = &threader->builder;
  const uint32_t type = threader->steps.items[junction->subject].type;
  for (uint32_t a = junction->arms.count; a-- > 0;) {
    ThreadedArm *arm = &junction->arms.items[a];
    const Numbers types = field_types(threader, type, arm->constructor);
    for (uint32_t i = 0; i < types.count; i++) {
      const bool is_unit = types.items[i] == builder->module->types.unit;
      const uint32_t field =
          is_unit ? builder_unit(builder) : builder_value(builder, STEP_VARIABLE, types.items[i], 0, NO_OPERANDS);
      ARRAY_PUSH(threader->scratch, &arm->fields, field);
    }
    for (uint32_t i = 0; i < junction->variables.count; i++) {
      const uint32_t old = junction->variables.items[i];
      const uint32_t copy = old != junction->subject ? builder_push(builder, threader->steps.items[old]) : NONE;
      ARRAY_PUSH(threader->scratch, &arm->others, copy);
    }
    arm->block = builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  }
}

// `values` has the new value of each of the old block's variables. Folding picks the arm if it can.
static void add_dispatch(Threader *threader, const Junction *junction, uint32_t subject, Numbers values) {
  Builder *builder = &threader->builder;
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(subject));
  for (uint32_t a = 0; a < junction->arms.count; a++) {
    const ThreadedArm *arm = &junction->arms.items[a];
    const bool is_case = arm->constructor != NONE;
    builder_statement(builder, is_case ? STEP_CASE : STEP_OTHERWISE, is_case ? arm->constructor : 0, NO_OPERANDS);
    Numbers pairs = {0};
    for (uint32_t i = 0; i < arm->fields.count; i++)
      if (builder_step(builder, arm->fields.items[i])->kind == STEP_VARIABLE)
        builder_add_pair(builder, &pairs, arm->fields.items[i], builder_field(builder, subject, arm->constructor, i));
    for (uint32_t i = 0; i < values.count; i++)
      if (arm->others.items[i] != NONE)
        builder_add_pair(builder, &pairs, arm->others.items[i], values.items[i]);
    builder_jump(builder, arm->block, pairs);
  }
  if (junction->arms.items[junction->arms.count - 1].constructor != NONE)
    builder_statement(builder, STEP_END, 0, NO_OPERANDS);
}

// Copies the sets from `first` on and their jump. Gives the position of the jump.
static uint32_t add_exit(Threader *threader, uint32_t first) {
  const Step *steps = threader->steps.items;
  uint32_t jump = first;
  while (steps[jump].kind != STEP_JUMP)
    jump++;
  const Junction *junction = threader->junctions[steps[jump].operands.items[0]];
  if (junction == NULL || junction->test == 0) {
    for (uint32_t i = first; i <= jump; i++)
      builder_push(&threader->builder, builder_translate(&threader->builder, &steps[i], threader->map));
    return jump;
  }
  const Numbers values = numbers_filled(threader->scratch, junction->variables.count, NONE);
  uint32_t subject = NONE;
  for (uint32_t i = first; i < jump; i++) {
    const uint32_t variable = steps[i].operands.items[0], value = threader->map[steps[i].operands.items[1]];
    subject = variable == junction->subject ? value : subject;
    for (uint32_t k = 0; k < values.count; k++)
      values.items[k] = junction->variables.items[k] == variable ? value : values.items[k];
  }
  threader->builder.place = steps[jump].place;
  add_dispatch(threader, junction, subject, values);
  return jump;
}

static void start_arm(Threader *threader, Junction *junction) {
  Builder *builder = &threader->builder;
  const ThreadedArm *arm = &junction->arms.items[junction->next_arm++];
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  for (uint32_t i = 0; i < junction->variables.count; i++)
    threader->map[junction->variables.items[i]] = arm->others.items[i];
  const uint32_t type = threader->steps.items[junction->subject].type;
  if (arm->constructor != NONE)
    threader->map[junction->subject] = builder_construct(builder, type, arm->constructor, arm->fields);
}

// Gives the position of the last step that it has dealt with.
static uint32_t thread_step(Threader *threader, uint32_t position) {
  const Step *step = &threader->steps.items[position];
  Junction *junction =
      step_opens(step->kind) || step_ends_region(step->kind) ? threader->junctions[step->opener] : NULL;
  if (step->kind == STEP_SET)
    return add_exit(threader, position);
  if (junction == NULL || junction->test == 0) {
    threader->map[position] =
        builder_push(&threader->builder, builder_translate(&threader->builder, step, threader->map));
  } else if (step->kind == STEP_BLOCK) {
    for (uint32_t i = step->next + 1; i < junction->test; i++)
      thread_step(threader, i);
    open_arms(threader, junction);
  } else if (step->kind == STEP_CASE || step->kind == STEP_OTHERWISE) {
    start_arm(threader, junction);
  } else if (step->kind == STEP_CLOSE) {
    return junction->test;
  }
  return position;
}

// Returns whether any block was threaded.
static bool thread_round(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!steps_have_kind(steps, STEP_BLOCK))
    return false;
  Threader threader = {.builder = {.module = module},
                       .scratch = module->scratch,
                       .steps = steps,
                       .map = ARENA_NEW(module->scratch, uint32_t, steps.count),
                       .junctions = ARENA_NEW(module->scratch, Junction *, steps.count)};
  if (!choose_blocks(&threader))
    return false;
  for (uint32_t i = 0; i < steps.count; i++)
    i = thread_step(&threader, i);
  builder_finish(&threader.builder, routine);
  simplify_again(module, routine);
  return true;
}

// Folding may bring a further switch next to its block.
void pass_threads(Module *module, Routine *routine) {
  bool may_thread = routine->is_hot;
  for (uint32_t round = 0; round < MOST_ROUNDS && may_thread; round++)
    may_thread = thread_round(module, routine);
}
