// A Ref that is only read and written by the routine that makes it need not exist. The walk keeps the value that each
// such Ref has, so a read is that value and a write changes it. Where paths meet, at a block or a loop within which the
// Ref is written, the value goes through a variable:
//
//   r = refNew 0;  loop { x = refGet r;  refSet x + 1, r;  jump }   becomes   v = variable 0;  loop { set v, v + 1;
//   jump }
//
// Each such variable adds a `set` to every jump, so there is a budget for those. A Ref beyond it stays one, on Go's
// stack.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

enum { SETS_FOR_A_STEP = 4, SETS_FOR_A_ROUTINE = THRESHOLD(2000, 0) };

typedef struct {
  // Of a Ref:
  bool is_local;
  Numbers writes;
  uint32_t value; // The new step that it holds at this point of the walk.
  // Of any step:
  uint32_t enclosing; // The innermost block or loop around it, or NONE.
  // Of a block or a loop:
  uint32_t jumps;
  Numbers refs, variables; // Those that are written within it, and a new variable for each.
  // Of any opener:
  uint32_t changes; // How many there were when it opened.
} RefFacts;

// What a Ref held before a write, to be put back when the region ends.
typedef struct {
  uint32_t ref, value;
} Change;

typedef struct {
  Builder builder;
  Arena *scratch;
  Steps steps;
  RefFacts *facts;
  uint32_t *map;
  ARRAY(Change) changes;
} Promoter;

// The Ref that the step reads or writes, or NONE.
static uint32_t accessed_ref(const Step *step) {
  const bool accesses = step_is_primitive(step, PRIMITIVE_REF_GET) || step_is_primitive(step, PRIMITIVE_REF_SET);
  return accesses ? step->operands.items[step->operands.count - 1] : NONE;
}

static void survey(Promoter *promoter) {
  const Steps steps = promoter->steps;
  RefFacts *facts = promoter->facts;
  for (uint32_t i = 0, enclosing = NONE; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    facts[i].enclosing = enclosing;
    facts[i].is_local =
        step_is_primitive(step, PRIMITIVE_REF_NEW) && steps.items[step->operands.items[0]].kind != STEP_ZERO;
    const uint32_t escaping = step->operands.count - (accessed_ref(step) != NONE);
    for (uint32_t k = 0; k < escaping; k++)
      facts[step->operands.items[k]].is_local = false;
    if (step_is_primitive(step, PRIMITIVE_REF_SET) &&
        steps.items[step->operands.items[0]].type != promoter->builder.module->types.unit)
      ARRAY_PUSH(promoter->scratch, &facts[accessed_ref(step)].writes, i);
    if (step->kind == STEP_JUMP)
      facts[step->operands.items[0]].jumps++;
    if (step->kind == STEP_BLOCK || step->kind == STEP_LOOP)
      enclosing = i;
    if (step->kind == STEP_CLOSE)
      enclosing = facts[step->opener].enclosing;
  }
}

// Adds the Ref to the blocks and loops that need a variable for it. Fails, having added it to some, if it is too dear.
static bool find_meetings(Promoter *promoter, uint32_t ref, uint64_t *budget) {
  RefFacts *facts = promoter->facts;
  for (uint32_t i = 0; i < facts[ref].writes.count; i++) {
    for (uint32_t target = facts[facts[ref].writes.items[i]].enclosing; target != NONE && target > ref;
         target = facts[target].enclosing) {
      Numbers *refs = &facts[target].refs;
      if (refs->count > 0 && refs->items[refs->count - 1] == ref)
        break;
      if (*budget <= facts[target].jumps)
        return false;
      *budget -= facts[target].jumps + 1;
      ARRAY_PUSH(promoter->scratch, refs, ref);
    }
  }
  return true;
}

static void change(Promoter *promoter, uint32_t ref, uint32_t value) {
  ARRAY_PUSH(promoter->scratch, &promoter->changes, (Change){ref, promoter->facts[ref].value});
  promoter->facts[ref].value = value;
}

static void undo_changes(Promoter *promoter, uint32_t count) {
  while (promoter->changes.count > count) {
    const Change last = promoter->changes.items[--promoter->changes.count];
    promoter->facts[last.ref].value = last.value;
  }
}

static void declare_variables(Promoter *promoter, uint32_t target) {
  Builder *builder = &promoter->builder;
  RefFacts *facts = &promoter->facts[target];
  uint32_t kept = 0;
  for (uint32_t i = 0; i < facts->refs.count; i++) {
    const uint32_t ref = facts->refs.items[i];
    uint32_t first = promoter->facts[ref].value;
    if (!promoter->facts[ref].is_local)
      continue;
    const Numbers operands = {.items = &first, .count = promoter->steps.items[target].kind == STEP_LOOP};
    const uint32_t variable = builder_value(builder, STEP_VARIABLE, builder_step(builder, first)->type, 0, operands);
    builder_step(builder, variable)->name = promoter->steps.items[ref].name;
    facts->refs.items[kept++] = ref;
    ARRAY_PUSH(promoter->scratch, &facts->variables, variable);
  }
  facts->refs.count = kept;
}

static void take_variables(Promoter *promoter, const RefFacts *target) {
  for (uint32_t i = 0; i < target->refs.count; i++)
    change(promoter, target->refs.items[i], target->variables.items[i]);
}

static void set_variables(Promoter *promoter, const RefFacts *target) {
  for (uint32_t i = 0; i < target->refs.count; i++) {
    const uint32_t variable = target->variables.items[i], value = promoter->facts[target->refs.items[i]].value;
    if (variable != value)
      builder_statement(&promoter->builder, STEP_SET, 0, OPERANDS(variable, value));
  }
}

static uint32_t promote_step(Promoter *promoter, uint32_t position) {
  const Step *old = &promoter->steps.items[position];
  const Step step = builder_translate(&promoter->builder, old, promoter->map);
  RefFacts *facts = &promoter->facts[position];
  const uint32_t ref = accessed_ref(old);
  if (facts->is_local) {
    facts->value = step.operands.items[0];
    return NONE;
  }
  if (ref != NONE && promoter->facts[ref].is_local) {
    if (step.index == PRIMITIVE_REF_SET)
      change(promoter, ref, step.operands.items[0]);
    return promoter->facts[ref].value;
  }
  if (step_opens(step.kind)) {
    declare_variables(promoter, position);
    facts->changes = promoter->changes.count;
  }
  if (step.kind == STEP_LOOP)
    take_variables(promoter, facts);
  if (step_ends_region(step.kind))
    undo_changes(promoter, promoter->facts[old->opener].changes);
  if (step.kind == STEP_CLOSE && promoter->steps.items[old->opener].kind == STEP_BLOCK)
    take_variables(promoter, &promoter->facts[old->opener]);
  if (step.kind == STEP_JUMP)
    set_variables(promoter, &promoter->facts[old->operands.items[0]]);
  return builder_push(&promoter->builder, step);
}

bool variables_promote(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  if (!steps_have_primitive(steps, PRIMITIVE_REF_NEW))
    return false;
  Arena *scratch = module->scratch;
  Promoter promoter = {.builder = {.module = module},
                       .scratch = scratch,
                       .steps = steps,
                       .facts = ARENA_NEW(scratch, RefFacts, steps.count),
                       .map = ARENA_NEW(scratch, uint32_t, steps.count)};
  survey(&promoter);
  bool has_local = false;
  uint64_t budget = (uint64_t)SETS_FOR_A_STEP * steps.count + SETS_FOR_A_ROUTINE;
  for (uint32_t i = 0; i < steps.count; i++) {
    promoter.facts[i].is_local = promoter.facts[i].is_local && find_meetings(&promoter, i, &budget);
    has_local |= promoter.facts[i].is_local;
  }
  if (has_local) {
    for (uint32_t i = 0; i < steps.count; i++)
      promoter.map[i] = promote_step(&promoter, i);
    sweep_steps(scratch, promoter.builder.steps);
    builder_finish(&promoter.builder, routine);
  }
  return has_local;
}

void pass_variables(Module *module, Routine *routine) {
  if (variables_promote(module, routine))
    simplify_again(module, routine);
}
