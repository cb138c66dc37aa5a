// Makes one loop of a producer, which builds a list, and a consumer, which walks it. Any loops will do, once inlining
// has brought them together: this file proposes each pair, and check/fusion.c decides.
//
// The producer moves to where the consumer stood. Wherever it would have added a cell stands a copy of the consumer's
// body, with that cell as the walker, and after it one more with the empty list:
//
//   block { loop { if i >= n: leave;  link Cons(i, _);  again } }      total = 0;  loop { if i >= n: leave;
//   loop { match xs { Nil: return total;  Cons(x, rest): ... } }        total += i;  again };  return total
//
// The consumer's other variables become Refs, and then variables of the producer's loops. Folding does the rest. The
// result may be a producer or a consumer in its turn, so a pipeline fuses in rounds.
#include "backend/check/fusion.h"
#include "backend/code/builder.h"
#include "backend/code/cells.h"
#include "backend/passes/passes.h"

// In steps, but for the first two.
enum { MOST_ROUNDS = 12, MOST_SPELT_CELLS = 2, LONGEST_SPAN = 1500, MOST_COPIED = 300 };

typedef struct {
  Builder builder;
  Module *module;
  Scene scene;
  const Step *steps;
  const uint32_t *uses;
  uint32_t *map;
  bool *is_streamed; // By chain: whether its cells go to a consumer.
  Fusion fusion;     // The one at hand.
} Fuser;

static void copy_step(Fuser *fuser, uint32_t position) {
  Builder *builder = &fuser->builder;
  fuser->map[position] = builder_push(builder, builder_translate(builder, &fuser->steps[position], fuser->map));
}

// The consumer's variables but the walker, each followed by its Ref.
typedef Numbers State;

static uint32_t ref_of(State state, uint32_t variable) {
  for (uint32_t i = 0; i < state.count; i += 2)
    if (state.items[i] == variable)
      return state.items[i + 1];
  return NONE;
}

// The consumer's rounds at one cell, of which there are several if it looks at the cell again, as a tokenizer does at
// the end of a number. Control goes on after them when it wants the next cell. So a jump back becomes one to
// `onward` if the walker is set before it, and else one to `again`.
static void add_round(Fuser *fuser, State state, uint32_t walked) {
  Builder *builder = &fuser->builder;
  const Fusion fusion = fuser->fusion;
  const Place place = builder->place;
  fuser->map[fusion.walker] = walked;
  const uint32_t onward = builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  const uint32_t again = builder_statement(builder, STEP_LOOP, 0, NO_OPERANDS);
  fuser->map[fusion.loop] = again;
  for (uint32_t i = 0; i < state.count; i += 2)
    fuser->map[state.items[i]] = builder_read(builder, state.items[i + 1]);
  for (uint32_t i = fusion.loop + 1; i <= fuser->steps[fusion.loop].next; i++) {
    const uint32_t *operands = fuser->steps[i].operands.items;
    if (fuser->steps[i].kind != STEP_SET || fuser->scene.targets[operands[0]] != fusion.loop) {
      copy_step(fuser, i);
      fuser->map[fusion.loop] = again;
    } else if (operands[0] == fusion.walker) {
      fuser->map[fusion.loop] = onward; // For the jump that follows.
    } else {
      builder_write(builder, ref_of(state, operands[0]), fuser->map[operands[1]]);
    }
  }
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder->place = place;
}

static uint32_t add_empty(Fuser *fuser) {
  const uint32_t type = fuser->steps[fuser->fusion.list].type;
  return builder_construct(&fuser->builder, type, 1 - cells_constructor(fuser->module, type), NO_OPERANDS);
}

// A round for the first cell of `list`, a new step that is known to have one. The consumer never looks at the link.
static void add_element(Fuser *fuser, State state, uint32_t list) {
  Builder *builder = &fuser->builder;
  const Step whole = *builder_step(builder, list);
  const uint32_t constructor = cells_constructor(fuser->module, whole.type),
                 link = cells_type_link(fuser->module, whole.type);
  const uint32_t count = module_type(fuser->module, whole.type)->constructors.items[constructor].fields.count;
  const Numbers fields = numbers_filled(fuser->module->scratch, count, add_empty(fuser));
  for (uint32_t i = 0; i < count; i++)
    if (i != link)
      fields.items[i] =
          whole.kind == STEP_VARIABLE ? builder_field(builder, list, constructor, i) : whole.operands.items[i];
  add_round(fuser, state, builder_construct(builder, whole.type, constructor, fields));
}

// A loop that gives the consumer each cell of a list that exists anyway.
static void add_walk(Fuser *fuser, State state, uint32_t list) {
  Builder *builder = &fuser->builder;
  const uint32_t type = builder_step(builder, list)->type, constructor = cells_constructor(fuser->module, type);
  const uint32_t block = builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  const uint32_t walker = builder_value(builder, STEP_VARIABLE, type, 0, OPERANDS(list));
  const uint32_t loop = builder_statement(builder, STEP_LOOP, 0, NO_OPERANDS);
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(walker));
  builder_statement(builder, STEP_CASE, constructor, NO_OPERANDS);
  const uint32_t rest = builder_field(builder, walker, constructor, cells_type_link(fuser->module, type));
  add_element(fuser, state, walker);
  builder_jump(builder, loop, OPERANDS(walker, rest));
  builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
  builder_jump(builder, block, NO_OPERANDS);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
}

// The end of the list, as a `set` gives it: a few cells that are spelt out there, and then any list.
typedef struct {
  uint32_t cells[MOST_SPELT_CELLS], count;
  uint32_t rest; // NONE if it is empty.
} Ending;

static Ending find_ending(const Fuser *fuser, uint32_t value) {
  const Step *steps = fuser->steps;
  const uint32_t whole = steps[value].kind == STEP_SEAL ? steps[value].operands.items[1] : value;
  Ending ending = {.rest = whole};
  while (steps[ending.rest].kind == STEP_CONSTRUCT && steps[ending.rest].operands.count > 0) {
    if (ending.count == MOST_SPELT_CELLS)
      return (Ending){.rest = whole};
    ending.cells[ending.count++] = ending.rest;
    ending.rest = steps[ending.rest].operands.items[cells_link(fuser->module, &steps[ending.rest])];
  }
  ending.rest = steps[ending.rest].kind == STEP_CONSTRUCT ? NONE : ending.rest;
  return ending;
}

static bool sets_list(const Step *step, Fusion fusion) {
  return step->kind == STEP_SET && step->operands.items[0] == fusion.list;
}

static bool is_streamed_link(const Fuser *fuser, const Step *step) {
  return step->kind == STEP_LINK && fuser->is_streamed[step->operands.items[0]];
}

static void add_producer(Fuser *fuser, State state) {
  const Fusion fusion = fuser->fusion;
  for (uint32_t i = fusion.block; i <= fuser->steps[fusion.block].next; i++) {
    const Step *step = &fuser->steps[i];
    if (is_streamed_link(fuser, step)) {
      add_element(fuser, state, fuser->map[step->operands.items[2]]);
    } else if (sets_list(step, fusion)) {
      const Ending ending = find_ending(fuser, step->operands.items[1]);
      for (uint32_t k = 0; k < ending.count; k++)
        add_element(fuser, state, fuser->map[ending.cells[k]]);
      if (ending.rest != NONE)
        add_walk(fuser, state, fuser->map[ending.rest]);
    } else {
      copy_step(fuser, i);
    }
  }
}

// Copies the steps from the producer's start to the consumer's end.
static void add_fusion(Fuser *fuser) {
  Builder *builder = &fuser->builder;
  const Fusion fusion = fuser->fusion;
  State state = {0};
  for (uint32_t i = fuser->steps[fusion.block].next + 1; i < fusion.loop; i++) {
    const Step *step = &fuser->steps[i];
    if (fuser->scene.targets[i] != fusion.loop) {
      copy_step(fuser, i);
    } else if (i != fusion.walker) {
      ARRAY_PUSH(fuser->module->scratch, &state, i);
      ARRAY_PUSH(fuser->module->scratch, &state, builder_ref(builder, fuser->map[step->operands.items[0]], step->name));
    }
  }
  add_producer(fuser, state);
  add_round(fuser, state, add_empty(fuser));
  builder_statement(builder, STEP_CRASH, 0, NO_OPERANDS);
}

// Whether some cell would be saved, and the consumer is not copied too much. Marks the chains that are streamed.
static bool is_worthwhile(Fuser *fuser, Fusion fusion) {
  uint32_t saved = 0, walks = 0;
  const uint32_t end = fuser->steps[fusion.block].next;
  for (uint32_t i = fusion.block; i < end; i++) {
    if (!sets_list(&fuser->steps[i], fusion))
      continue;
    const uint32_t value = fuser->steps[i].operands.items[1];
    const Ending ending = find_ending(fuser, value);
    saved += ending.count;
    walks += ending.rest != NONE;
    if (fuser->steps[value].kind == STEP_SEAL)
      fuser->is_streamed[fuser->steps[value].operands.items[0]] = true;
  }
  for (uint32_t i = fusion.block; i < end; i++)
    saved += is_streamed_link(fuser, &fuser->steps[i]);
  const bool pays = saved > 0 && (saved + walks - 1) * (fuser->steps[fusion.loop].next - fusion.loop) <= MOST_COPIED;
  if (!pays)
    memset(&fuser->is_streamed[fusion.block], 0, (end - fusion.block) * sizeof(bool));
  return pays;
}

typedef ARRAY(Fusion) Fusions;

// They do not overlap, and are in order.
static Fusions find_fusions(Fuser *fuser, Steps steps) {
  Fusions fusions = {0};
  for (uint32_t i = 0, taken = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind != STEP_VARIABLE || step->operands.count == 0 || cells_type_link(fuser->module, step->type) == NONE)
      continue;
    const uint32_t list = step->operands.items[0];
    const Fusion fusion = {list, fuser->scene.targets[list], i, fuser->scene.targets[i]};
    if (fusion.block == NONE || fusion.loop == NONE || fusion.block < taken ||
        steps.items[fusion.loop].next - fusion.block > LONGEST_SPAN)
      continue;
    if (check_fusion(&fuser->scene, fuser->uses, fusion) == NULL && is_worthwhile(fuser, fusion)) {
      ARRAY_PUSH(fuser->module->scratch, &fusions, fusion);
      taken = steps.items[fusion.loop].next;
    }
  }
  return fusions;
}

// Returns whether anything was fused.
static bool fuse_round(Module *module, const Conducts *conducts, Routine *routine) {
  const Steps steps = routine->steps;
  Fuser fuser = {.builder = {.module = module},
                 .module = module,
                 .scene = conduct_scene(conducts, routine),
                 .steps = steps.items,
                 .uses = steps_count_uses(module->scratch, steps),
                 .map = ARENA_NEW(module->scratch, uint32_t, steps.count),
                 .is_streamed = ARENA_NEW(module->scratch, bool, steps.count)};
  const Fusions fusions = find_fusions(&fuser, steps);
  if (fusions.count == 0)
    return false;
  for (uint32_t i = 0, next = 0; i < steps.count; i++) {
    if (next < fusions.count && i == fusions.items[next].block) {
      fuser.fusion = fusions.items[next++];
      add_fusion(&fuser);
      i = steps.items[fuser.fusion.loop].next;
    } else {
      copy_step(&fuser, i);
    }
  }
  builder_finish(&fuser.builder, routine);
  simplify_again(module, routine);
  pass_variables(module, routine);
  return true;
}

void pass_fuse(Module *module) {
  const Conducts conducts = conducts_find(module);
  for (uint32_t i = 0; i < module->live.count; i++) {
    Routine *routine = module_routine(module, module->live.items[i]);
    bool may_fuse = steps_have_kind(routine->steps, STEP_LOOP);
    for (uint32_t round = 0; round < MOST_ROUNDS && may_fuse; round++) {
      may_fuse = fuse_round(module, &conducts, routine);
      arena_reset(module->scratch);
    }
  }
}
