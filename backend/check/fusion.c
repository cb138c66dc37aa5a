// Fusion moves the producer down to the consumer, and runs a round of the consumer wherever the producer would add a
// cell. So the rounds of the two take turns, where before all the producer's came first. Nothing may be able to tell:
//
//   - Only the walker sees the list. It reads the cells in order, each for one round or more, and keeps none.
//   - Each cell that the producer adds to a chain is sure to be in the list, in that order.
//   - At most one side can crash or interact, and then the other is sure to end. Neither writes what the other uses.
//   - If the consumer may stop before the end, the rest of the producer never runs, so it must do nothing at all.
#include "backend/check/fusion.h"

#include "backend/check/retention.h"
#include "backend/code/cells.h"

typedef struct {
  const Scene *scene;
  const Module *module;
  const Step *steps;
  const uint32_t *uses;
  Fusion fusion;
  uint32_t block_end, loop_end;
} Review;

// The value that the sets before this jump give the variable, or NONE.
static uint32_t value_set(const Review *review, uint32_t jump, uint32_t variable) {
  for (const Step *set = &review->steps[jump - 1]; set->kind == STEP_SET; set--)
    if (set->operands.items[0] == variable)
      return set->operands.items[1];
  return NONE;
}

// The first step after `position` that is not in its region.
static uint32_t region_end(const Review *review, uint32_t position) {
  const Steps steps = review->scene->routine->steps;
  for (position++; position < steps.count && !step_ends_region(steps.items[position].kind); position++)
    position = steps_last_part(steps, position);
  return position;
}

// Every way out of the chain's scope must seal it, and make that the list.
static bool is_streamed(const Review *review, uint32_t chain) {
  const Step *steps = review->steps;
  uint32_t uses = 0;
  for (uint32_t i = chain + 1, end = region_end(review, chain); i < end; i++) {
    const uint32_t *operands = steps[i].operands.items;
    if (steps[i].kind == STEP_LINK && operands[0] == chain) {
      if (operands[1] != operands[2] || review->uses[operands[1]] != 2)
        return false;
      uses++;
    }
    if (steps[i].kind == STEP_JUMP && operands[0] < chain) {
      const uint32_t value = value_set(review, i, review->fusion.list);
      if (value == NONE || steps[value].kind != STEP_SEAL || steps[value].operands.items[0] != chain ||
          review->uses[value] != 1 || value + 2 != i)
        return false;
      uses++;
    }
  }
  return uses == review->uses[chain];
}

static const char *check_producer(const Review *review) {
  const Step *steps = review->steps;
  const Fusion fusion = review->fusion;
  uint32_t sets = 0;
  for (uint32_t i = fusion.block + 1, streamed = NONE; i < review->block_end; i++) {
    const uint32_t *operands = steps[i].operands.items;
    if (steps[i].kind == STEP_RETURN || (steps[i].kind == STEP_JUMP && operands[0] < fusion.block))
      return "the producer may leave without a list";
    if (steps[i].kind != STEP_SET || review->scene->targets[operands[0]] != fusion.block)
      continue;
    if (operands[0] != fusion.list)
      return "the producer gives more than the list";
    sets++;
    const uint32_t chain = steps[operands[1]].kind == STEP_SEAL ? steps[operands[1]].operands.items[0] : streamed;
    if (chain != streamed && (chain < fusion.block || !is_streamed(review, chain)))
      return "a cell that the producer links may not be in the list";
    streamed = chain;
  }
  return review->uses[fusion.list] == sets + 1 ? NULL : "the list has another use";
}

static const char *check_walker(const Review *review) {
  const Steps steps = review->scene->routine->steps;
  const Fusion fusion = review->fusion;
  // Even one that no jump sets would be parted from its guard.
  for (uint32_t i = fusion.loop - 1; !step_steers(steps.items[i].kind); i--)
    if (steps.items[i].may_be_unset)
      return "the consumer has a variable that may be unset";
  uint32_t uses = 0, tail_uses = 0, rounds = 0;
  for (uint32_t i = fusion.loop + 1; i < review->loop_end; i++) {
    const Step *step = &steps.items[i];
    if ((step->kind == STEP_SWITCH || step->kind == STEP_FIELD) && step->operands.items[0] == fusion.walker) {
      uses++;
      tail_uses += cells_is_tail(review->module, steps, step) ? review->uses[i] : 0;
    }
    if (step->kind == STEP_SET && review->scene->targets[step->operands.items[0]] == fusion.loop &&
        (steps.items[step->operands.items[0]].may_be_unset || step->operands.items[0] < review->block_end))
      return "the consumer has a variable that may be unset, or that is older than the list";
    if (step->kind != STEP_JUMP || step->operands.items[0] != fusion.loop)
      continue;
    const uint32_t next = value_set(review, i, fusion.walker);
    if (next == NONE)
      continue;
    if (!cells_is_tail(review->module, steps, &steps.items[next]) ||
        steps.items[next].operands.items[0] != fusion.walker)
      return "a round of the consumer goes on to another cell than the next";
    rounds++;
  }
  return tail_uses == rounds && review->uses[fusion.walker] == uses + rounds ? NULL
                                                                             : "the consumer keeps a part of the list";
}

// If the region after this part runs only at the end of the list, where it ends; else NONE.
static uint32_t skip_last_round(const Review *review, uint32_t part) {
  const Step *step = &review->steps[part], *opener = &review->steps[step->opener];
  if (!step_ends_region(step->kind) || opener->kind != STEP_SWITCH ||
      opener->operands.items[0] != review->fusion.walker)
    return NONE;
  const uint32_t cell = cells_constructor(review->module, review->steps[review->fusion.walker].type);
  if (step->kind == STEP_CASE)
    return step->index != cell ? step->next : NONE;
  return step->kind == STEP_OTHERWISE && review->steps[opener->next].index == cell ? region_end(review, part) : NONE;
}

// Whether the step, which lies between the producer's end and the consumer's, may keep the list from being used up.
static bool may_stop(const Review *review, uint32_t position) {
  const Step *step = &review->steps[position];
  const uint32_t loop = review->fusion.loop;
  if (step->kind == STEP_SWITCH && position < loop)
    return steps_last_part(review->scene->routine->steps, position) > loop;
  if (step->kind != STEP_JUMP)
    return step->kind == STEP_RETURN;
  const uint32_t target = step->operands.items[0];
  return target < loop && review->steps[target].next > loop;
}

// All that runs after the producer, up to the consumer's last round, counts as the consumer.
static unsigned consumer_conduct(const Review *review, bool *stops) {
  unsigned conduct = 0;
  for (uint32_t i = review->block_end + 1; i < review->loop_end; i++) {
    const uint32_t end = skip_last_round(review, i);
    if (end != NONE) {
      i = end - 1;
      continue;
    }
    conduct |= conduct_of_step(review->scene, i, review->block_end);
    *stops |= may_stop(review, i);
  }
  return conduct;
}

// Go can recover from a crash and then look at what was written before it.
static bool disturbs(const Review *review, unsigned one, unsigned other) {
  const Program *program = review->module->program;
  const bool may_recover = program->roots.kind != ROOTS_PROGRAM || program->externs.count > 0;
  const unsigned seen = MAY_CRASH | MAY_INTERACT, writes = one & MAY_WRITE;
  return ((one & seen) != 0 && (other & (seen | MAY_NOT_END)) != 0) || (writes >> READ_TO_WRITE & other) != 0 ||
         (may_recover && writes != 0 && (other & MAY_CRASH) != 0);
}

static const char *check_order(const Review *review) {
  unsigned producer = 0;
  for (uint32_t i = review->fusion.block; i < review->block_end; i++)
    producer |= conduct_of_step(review->scene, i, NONE);
  bool stops = false;
  const unsigned consumer = consumer_conduct(review, &stops);
  if (disturbs(review, producer, consumer) || disturbs(review, consumer, producer))
    return "the order of the two loops' effects could be seen";
  if (stops && (producer & (MAY_CRASH | MAY_NOT_END | MAY_INTERACT | MAY_WRITE)) != 0)
    return "the consumer may stop early, and the rest of the producer would be missed";
  if (retention_is_unbounded(review->scene, review->uses, review->fusion, consumer))
    return "what the producer holds would stay alive while the consumer recurs or adds to it";
  return NULL;
}

const char *check_fusion(const Scene *scene, const uint32_t *uses, Fusion fusion) {
  const Step *steps = scene->routine->steps.items;
  const Review review = {
      scene, scene->conducts->module, steps, uses, fusion, steps[fusion.block].next, steps[fusion.loop].next};
  if (steps[fusion.block].kind != STEP_BLOCK || steps[fusion.loop].kind != STEP_LOOP ||
      scene->targets[fusion.list] != fusion.block || scene->targets[fusion.walker] != fusion.loop ||
      steps[fusion.walker].operands.items[0] != fusion.list ||
      cells_type_link(review.module, steps[fusion.list].type) == NONE)
    return "the steps are no producer and consumer";
  for (uint32_t i = review.block_end; i < fusion.loop; i++)
    if (steps[i].kind == STEP_LOOP && steps[i].next > fusion.loop)
      return "the consumer may run more than once";
  const char *rule = check_producer(&review);
  rule = rule != NULL ? rule : check_walker(&review);
  return rule != NULL ? rule : check_order(&review);
}
