// Go's collector knows when a local is dead, but not a slot of the frame. So a split routine *drops* its dead slots, by
// writing zeros, before it does anything that may take long or allocate much, and at every jump. A value whose last
// use is in a statement that runs code is *taken* into a local first:
//
//   last_m7 := frame.t5[0];   frame.t5[0] = nil;   frame.t1[3] = walk(last_m7)
//
// A walk backwards finds the slots that are live at each statement. A walk forwards follows those that are *held*, that
// is, written and not yet dropped, and drops the ones that are held and not live. So a running program clears a slot
// once for each time that it is written.
//
// Each of n arms may drop nearly all of n slots. But those sets differ little, and slot_sets.h shares the rest.
#include "backend/go/plan.h"

// What is known of a step that is not folded. The sets before a jump are one statement, which stands at the last.
typedef struct {
  Numbers reads;  // The values in slots that it reads.
  Numbers writes; // And those that it writes.
  bool runs_code, may_grow;
  uint32_t live;     // The slots that are live just before it.
  uint32_t across;   // Those that it does not write, and that are live after it. For a switch, in any arm.
  uint32_t landing;  // Of a block or a loop: those that are live after a jump to it.
  uint32_t held;     // Of a switch: those that are held when it enters an arm.
  uint32_t taken_by; // Of a value: the latest statement that takes it, or 0.
} Statement;

typedef struct {
  Arena *arena;
  const Module *module;
  Steps steps;
  Plan *plan;
  SlotSets *sets;
  uint32_t *numbers; // By step: the number of its slot in the sets, or NONE if it never needs to be dropped.
  Statement *statements;
} Dropper;

// Each array of the frame starts a word of its own.
static void number_slots(Dropper *dropper) {
  Plan *plan = dropper->plan;
  Map starts = {.arena = dropper->arena};
  for (uint32_t i = 0; i < plan->frame.count; i++) {
    const Member array = plan->frame.items[i];
    if (!module_type(dropper->module, array.type)->has_pointers)
      continue;
    map_set(&starts, array.type, plan->words.count * SLOTS_IN_A_WORD);
    for (uint32_t first = 0; first < array.length; first += SLOTS_IN_A_WORD)
      ARRAY_PUSH(dropper->arena, &plan->words, (FrameWord){array.type, first});
  }
  for (uint32_t i = 0; i < dropper->steps.count; i++) {
    const Step *step = &dropper->steps.items[i];
    const bool has_slot = plan->steps[i].slot != NONE && !step_is_immediate(step);
    const uint32_t start = has_slot ? map_get(&starts, step->type) : NONE;
    dropper->numbers[i] = start != NONE ? start + plan->steps[i].slot : NONE;
  }
}

static void note_slot(const Dropper *dropper, Numbers *list, uint32_t value) {
  if (dropper->numbers[value] != NONE)
    ARRAY_PUSH(dropper->arena, list, value);
}

// Whether the step may allocate without a bound, or wait while another task does.
static bool may_grow(const Module *module, const Step *step) {
  return step->kind == STEP_PRIMITIVE && (step_has_effect(step) || module_type(module, step->type)->has_pointers);
}

static void describe_statements(const Dropper *dropper) {
  const Step *steps = dropper->steps.items;
  uint32_t *homes = ARENA_NEW(dropper->arena, uint32_t, dropper->steps.count); // By step: its statement.
  for (uint32_t i = dropper->steps.count; i-- > 0;) {
    const Step *step = &steps[i];
    const bool is_set = step->kind == STEP_SET;
    const uint32_t joined = is_set && step[1].kind == STEP_SET ? i + 1 : dropper->plan->steps[i].site;
    homes[i] = joined == i ? i : homes[joined];
    Statement *statement = &dropper->statements[homes[i]];
    statement->runs_code |= step_traits[step->kind].runs_code;
    statement->may_grow |= may_grow(dropper->module, step);
    for (uint32_t k = 0; k < step->operands.count; k++)
      note_slot(dropper, is_set && k == 0 ? &statement->writes : &statement->reads, step->operands.items[k]);
    if (step->kind != STEP_VARIABLE || step->operands.count > 0)
      note_slot(dropper, &statement->writes, i);
  }
}

static uint32_t with_slots(const Dropper *dropper, uint32_t set, Numbers values) {
  for (uint32_t i = 0; i < values.count; i++)
    set = slot_sets_with(dropper->sets, set, dropper->numbers[values.items[i]]);
  return set;
}

// The slots that are live after the step, given those that are live before the next one in the list.
static uint32_t live_after(const Dropper *dropper, const Step *step, uint32_t following) {
  Statement *opener = &dropper->statements[step->opener];
  switch (step->kind) {
  case STEP_RETURN:
  case STEP_CRASH: return SLOT_SET_EMPTY;
  case STEP_JUMP: return dropper->statements[step->operands.items[0]].landing;
  case STEP_SWITCH: return opener->across;
  case STEP_CASE: opener->across = slot_sets_union(dropper->sets, opener->across, following); break;
  case STEP_OTHERWISE: opener->across = following; break;
  case STEP_END: opener->across = SLOT_SET_EMPTY; break;
  case STEP_CLOSE:
    if (dropper->steps.items[step->opener].kind == STEP_BLOCK)
      opener->landing = following;
    break;
  default: break;
  }
  return following;
}

// Returns whether more is live at the start of some loop than the jumps to it assumed. Each walk settles the loops of
// one more level of nesting.
static bool find_live_slots(const Dropper *dropper) {
  bool has_grown = false;
  for (uint32_t i = dropper->steps.count, live = SLOT_SET_EMPTY; i-- > 0;) {
    const Step *step = &dropper->steps.items[i];
    Statement *statement = &dropper->statements[i];
    live = live_after(dropper, step, live);
    for (uint32_t k = 0; k < statement->writes.count; k++)
      live = slot_sets_without(dropper->sets, live, dropper->numbers[statement->writes.items[k]]);
    statement->across = live;
    live = with_slots(dropper, live, statement->reads);
    statement->live = live;
    if (step->kind == STEP_LOOP) {
      has_grown |= statement->landing != live;
      statement->landing = live;
    }
  }
  return has_grown;
}

static void take_last_uses(const Dropper *dropper, uint32_t position) {
  const Statement *statement = &dropper->statements[position];
  for (uint32_t i = 0; i < statement->reads.count; i++) {
    const uint32_t value = statement->reads.items[i];
    const bool lives_on = slot_sets_has(dropper->sets, statement->across, dropper->numbers[value]);
    if (lives_on || dropper->statements[value].taken_by == position)
      continue;
    dropper->statements[value].taken_by = position;
    ARRAY_PUSH(dropper->arena, &dropper->plan->steps[position].taken, value);
  }
}

static void choose_drops(const Dropper *dropper) {
  for (uint32_t i = 0, held = SLOT_SET_EMPTY; i < dropper->steps.count; i++) {
    const Step *step = &dropper->steps.items[i];
    Statement *statement = &dropper->statements[i];
    if (step_ends_region(step->kind)) {
      const Statement *opener = &dropper->statements[step->opener];
      held = step->kind == STEP_CLOSE ? opener->landing : opener->held;
      continue;
    }
    if (statement->runs_code)
      take_last_uses(dropper, i);
    if (statement->runs_code || statement->may_grow || step->kind == STEP_LOOP || step->kind == STEP_JUMP) {
      const uint32_t kept = statement->runs_code ? statement->across : statement->live;
      dropper->plan->steps[i].dropped = slot_sets_difference(dropper->sets, held, kept);
      held = kept;
    }
    held = with_slots(dropper, held, statement->writes);
    statement->held = held;
  }
}

void plan_drops(Arena *arena, const Module *module, Steps steps, Plan *plan) {
  Dropper dropper = {.arena = arena,
                     .module = module,
                     .steps = steps,
                     .plan = plan,
                     .sets = &plan->sets,
                     .numbers = ARENA_NEW(arena, uint32_t, steps.count)};
  number_slots(&dropper);
  if (plan->words.count == 0)
    return;
  plan->sets = slot_sets_start(arena, plan->words.count);
  dropper.statements = ARENA_NEW(arena, Statement, steps.count);
  describe_statements(&dropper);
  for (bool is_settled = false; !is_settled;)
    is_settled = !find_live_slots(&dropper);
  choose_drops(&dropper);
}
