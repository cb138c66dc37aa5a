// Decides which steps are written inside the one that uses them.
//
// A pure step with one use moves there, unless that is in a loop, or the move would keep its operand alive. Go makes
// the calls of a statement from left to right but may read memory at any time, so one statement never takes both a read
// and a call, and either moves only if nothing else with an order stands between. Statements are visited backwards and
// their operands from right to left, which meets the calls in just the reverse of their order.
#include "backend/go/foreign.h"
#include "backend/go/plan.h"
#include "backend/go/primitives.h"

enum { DEEPEST_EXPRESSION = 10, LARGEST_EXPRESSION = 64 };

typedef struct {
  const Module *module;
  Steps steps;
  Plan *plan;
  uint32_t *previous;  // By step: the latest before it that is not pure, or NONE.
  uint32_t *last_wait; // By step: the latest before it that may take long, or 0.
  // Of the statement at hand:
  uint32_t site, size;
  uint32_t next_ordered; // The one read or call that may move here next.
  bool takes_calls, takes_reads;
} Folder;

static bool has_template(const Step *step) {
  return step->kind == STEP_PRIMITIVE || step->kind == STEP_CHECK;
}

// Whether the step only passes its operands on, to where Go knows their type.
static bool only_passes(const Step *step) {
  switch (step->kind) {
  case STEP_VARIABLE:
  case STEP_CONSTRUCT:
  case STEP_ALLOCATE:
  case STEP_TABLE:
  case STEP_CALL:
  case STEP_SET:
  case STEP_RETURN: return true;
  default: return step->kind == STEP_PRIMITIVE && step->index == PRIMITIVE_REF_NEW;
  }
}

// Whether Go could refuse this literal as that operand of a primitive, where it accepts a variable.
static bool is_refusable(const Step *step, uint32_t operand, const Literal *literal) {
  switch (step->kind == STEP_SLOT ? PRIMITIVE_VEC_GET : step->index) {
  case PRIMITIVE_VEC_GET:
  case PRIMITIVE_VEC_SET: return operand == 1 && literal->bits > INT32_MAX;
  case PRIMITIVE_TEXT_BYTE:
  case PRIMITIVE_TEXT_CHAR: return literal->kind == LITERAL_TEXT || literal->bits > INT32_MAX;
  case PRIMITIVE_VEC_EXTEND: return true;
  case PRIMITIVE_FLOAT_DIVIDE: return operand == 1 && literal->bits == 0;
  default: return false;
  }
}

static void name_immediates(Folder *folder, const Step *step) {
  bool all_immediate = true;
  for (uint32_t i = 0; i < step->operands.count; i++) {
    const Step *operand = &folder->steps.items[step->operands.items[i]];
    all_immediate &= step_is_immediate(operand);
    if ((operand->kind == STEP_ZERO && !only_passes(step) && operand->type != folder->module->types.unit) ||
        (operand->kind == STEP_LITERAL && (has_template(step) || step->kind == STEP_SLOT) &&
         is_refusable(step, i, &folder->module->literals.items[operand->index])))
      folder->plan->steps[step->operands.items[i]].is_named = true;
  }
  if (all_immediate && step->kind == STEP_PRIMITIVE && go_primitive(folder->module, folder->steps, step).folds)
    folder->plan->steps[step->operands.items[0]].is_named = true;
}

static bool is_plain_read(const Step *step) {
  return step->kind == STEP_PRIMITIVE &&
         (step->index == PRIMITIVE_VEC_GET || step->index == PRIMITIVE_VEC_LENGTH || step->index == PRIMITIVE_REF_GET);
}

static bool is_store(const Step *step) {
  return step->kind == STEP_PRIMITIVE && (step->index == PRIMITIVE_VEC_SET || step->index == PRIMITIVE_REF_SET);
}

// Whether the step reads a part of something which, were it read later, would have to stay alive over a call or a loop.
static bool would_prolong(const Folder *folder, uint32_t position) {
  const Step *step = &folder->steps.items[position];
  if (folder->last_wait[folder->site] < position || (step->kind != STEP_FIELD && step->kind != STEP_PRIMITIVE))
    return false;
  for (uint32_t i = 0; i < step->operands.count; i++) {
    const Step *operand = &folder->steps.items[step->operands.items[i]];
    if (module_type(folder->module, operand->type)->has_pointers && !step_is_immediate(operand))
      return true;
  }
  return false;
}

static bool may_fold(const Folder *folder, const Step *user, uint32_t operand) {
  const uint32_t position = user->operands.items[operand];
  const Step *step = &folder->steps.items[position];
  const StepPlan *plans = folder->plan->steps;
  if (folder->plan->uses[position] != 1 || step_role(step->kind) == ROLE_DECLARATION || user->kind == STEP_EXTERN ||
      user->kind == STEP_GRAPH)
    return false;
  if (has_template(user) && go_primitive_mentions(go_primitive(folder->module, folder->steps, user), operand) != 1)
    return false;
  if (step->kind == STEP_EXTERN && go_foreign_may_print(folder->module->program, step->index))
    return false;
  // A trace gives a call the line of its statement.
  const Place site = folder->steps.items[folder->site].place;
  const bool is_on_line = step->place.line == site.line && step->place.file == site.file;
  if (step_order(step) == ORDER_CALL)
    return is_on_line && folder->takes_calls && position == folder->next_ordered;
  // As the whole of what is stored, a read could make an assignment to itself, which go vet reports.
  if (is_plain_read(step))
    return folder->takes_reads && position == folder->next_ordered && !is_store(user);
  return step_order(step) == ORDER_PURE && !would_prolong(folder, position) &&
         (plans[position].loop == plans[folder->site].loop || folder->plan->constant_depths[position] != 0);
}

static void fold_operands(Folder *folder, uint32_t position, uint32_t depth) {
  const Step *user = &folder->steps.items[position];
  const bool is_constant = folder->plan->constant_depths[position] != 0;
  for (uint32_t i = user->operands.count; i-- > 0;) {
    const uint32_t operand = user->operands.items[i];
    StepPlan *plan = &folder->plan->steps[operand];
    if (plan->is_folded || plan->is_named)
      continue;
    const bool has_room = (depth < DEEPEST_EXPRESSION && folder->size < LARGEST_EXPRESSION) ||
                          folder->plan->constant_depths[operand] != 0;
    if (!is_constant && !(has_room && may_fold(folder, user, i)))
      continue;
    plan->is_folded = true;
    plan->site = folder->site;
    folder->size++;
    if (operand == folder->next_ordered) {
      folder->next_ordered = folder->previous[operand];
      folder->takes_reads = is_plain_read(&folder->steps.items[operand]);
      folder->takes_calls &= !folder->takes_reads;
    }
    fold_operands(folder, operand, depth + 1);
  }
}

static void fold_statement(Folder *folder, uint32_t position) {
  const Step *steps = folder->steps.items;
  const Step *step = &steps[position];
  // The sets before a jump are one statement.
  if (step->kind != STEP_SET || step[1].kind != STEP_SET) {
    uint32_t first = position;
    while (step->kind == STEP_SET && steps[first - 1].kind == STEP_SET)
      first--;
    folder->next_ordered = folder->previous[first];
    folder->size = 0;
    const Order order = step_order(step);
    folder->takes_calls = order == ORDER_PURE || order == ORDER_CALL ||
                          (!has_template(step) && step->kind != STEP_SLOT && step->kind != STEP_LOAD);
    folder->takes_reads = step->kind != STEP_ALLOCATE && step->kind != STEP_STORE;
  }
  folder->site = position;
  fold_operands(folder, position, 0);
}

void plan_expressions(Arena *arena, const Module *module, Steps steps, Plan *plan) {
  Folder folder = {.module = module, .steps = steps, .plan = plan, .previous = ARENA_NEW(arena, uint32_t, steps.count)};
  folder.last_wait = steps_find_waits(arena, steps);
  for (uint32_t i = 0, previous = NONE; i < steps.count; i++) {
    name_immediates(&folder, &steps.items[i]);
    plan->steps[i].is_named |= module->options.debug_folder != NULL && steps.items[i].name != NULL &&
                               steps.items[i].type != module->types.unit;
    folder.previous[i] = previous;
    if (step_order(&steps.items[i]) != ORDER_PURE)
      previous = i;
  }
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    plan->steps[i].is_folded = (step_is_immediate(step) || step->kind == STEP_GLOBAL) && !plan->steps[i].is_named;
  }
  for (uint32_t i = steps.count; i-- > 0;)
    if (!plan->steps[i].is_folded)
      fold_statement(&folder, i);
}
