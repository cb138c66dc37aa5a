// Groups of mutually recursive residues are judged callees first. A recursive group needs one parameter for each
// member, such that every call within the group passes on the caller's parameter or a field of it.
//
// The callee's parameter fixes the caller's: it is the one that the operand in that position comes from. So a choice
// for one member spreads backwards along the calls to the whole group, and there are only as many choices to try as
// that member has parameters. A choice holds if the calls that pass the parameter whole form no cycle; their order is
// the rank. In `even(xs) -> odd(tail)`, `odd(xs) -> even(xs)`, odd gets the higher rank.
//
// A group may instead count: its calls pass on two parameters, `i` and `n`, and `i + 1` in place of `i` where `i < n`
// is known. That choice spreads in the same way, from the first call that has such an operand.
#include "mono/totality.h"

#include "base/code/primitive.h"
#include "mono/references.h"

// An open arm in which the parameter `counter` is less than the parameter `below`.
typedef struct Guard {
  uint32_t counter, below;
  const struct Guard *outer;
} Guard;

// The parameter that a value comes from, and how.
typedef struct {
  uint32_t parameter; // Or NONE.
  enum { DESCENT_WHOLE, DESCENT_FIELD, DESCENT_NEXT } kind;
  const Guard *guards; // For the parameter plus one: the arms in which it is made.
} Descent;

typedef struct {
  uint32_t operand;
  const Guard *guards; // Around it.
} OpenSwitch;

typedef struct {
  uint32_t node, operand_count;
  const Descent *operands;
} InnerCall;

typedef struct {
  const Core *core;
  const Specialization *specialization;
  Components groups;
  uint32_t *positions; // By residue: its position in its group.
  TotalityVerdicts verdicts;
  // Of the group in hand, whose members go by position:
  Arena *scratch;
  const uint32_t *members;
  uint32_t member_count;
  ARRAY(InnerCall) calls;
  Arcs callers; // For each call, from the callee to the caller.
} Judge;

static bool is_function(const Judge *judge, uint32_t type) {
  return judge->specialization->types.items[type].kind == GROUND_ARROW;
}

static bool scatters_functions(const Core *core, const Graph *graph) {
  for (uint32_t i = 0; i < graph->steps.count; i++) {
    const GraphKind *kind = &core->graphs.kinds.items[core->graphs.nodes.items[graph->steps.items[i]].kind];
    if (kind->sort != GRAPH_SCATTER)
      continue;
    const CoreType *list = &core->types.items[kind->inputs.items[0].contract.type];
    const CoreType *element = &core->types.items[core->data.items[list->index].layout.items[1].items[0]];
    if (element->kind == CORE_VARIABLE)
      element = &core->types.items[list->children.items[element->index]];
    if (element->kind == CORE_ARROW)
      return true;
  }
  return false;
}

static const char *judge_node(const Judge *judge, const Node *node) {
  if (node->operation == NODE_EXTERN)
    return "calls an extern";
  if (node->operation == NODE_FIELD && is_function(judge, node->type))
    return "takes a function out of data";
  if (node->operation == NODE_GRAPH && scatters_functions(judge->core, &judge->core->graphs.graphs.items[node->index]))
    return "scatters a list of functions";
  if (node->operation != NODE_PRIMITIVE)
    return NULL;
  if ((node->index == PRIMITIVE_VEC_GET || node->index == PRIMITIVE_REF_GET) && is_function(judge, node->type))
    return "takes a function out of mutable state";
  if (primitive_effect((Primitive)node->index) == EFFECT_TASKS)
    return "uses tasks or channels";
  return primitive_effect((Primitive)node->index) == EFFECT_INPUT ? "reads input" : NULL;
}

// Finds what stands in the way whichever parameters are chosen.
static Obstacle judge_member(const Judge *judge, uint32_t residue) {
  const Body body = judge->specialization->residues.items[residue].body;
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    const char *reason = judge_node(judge, node);
    if (reason != NULL)
      return (Obstacle){residue, i, NONE, reason};
    if (!node_is_reference(node->operation))
      continue;
    const bool inner = judge->groups.of[node->index] == judge->groups.of[residue];
    if (!inner && !judge->verdicts.marks[node->index].marked)
      return (Obstacle){residue, i, node->index, "uses a function that is not total"};
    if (inner && node->operation != NODE_CALL)
      return (Obstacle){residue, i, NONE, "makes a function value of its own recursion"};
  }
  return (Obstacle){0};
}

// Whether the node is this primitive on Ints, with a parameter for its first operand.
static bool works_on_counter(const Judge *judge, Body body, const Node *node, Primitive primitive) {
  if (node->operation != NODE_PRIMITIVE || node->index != primitive)
    return false;
  const Node *first = &body.items[node->operands.items[0]];
  return first->operation == NODE_PARAM && judge->specialization->types.items[first->type].kind == GROUND_INT;
}

static bool adds_one(const Judge *judge, Body body, const Node *node) {
  if (!works_on_counter(judge, body, node, PRIMITIVE_ADD))
    return false;
  const Node *second = &body.items[node->operands.items[1]];
  return second->operation == NODE_LITERAL && judge->core->literals.items[second->index].bits == 1;
}

static const Guard *guards_of_arm(const Judge *judge, Body body, OpenSwitch open, const Node *arm) {
  const Node *test = &body.items[open.operand];
  if (arm->index != 1 || !works_on_counter(judge, body, test, PRIMITIVE_LESS) ||
      body.items[test->operands.items[1]].operation != NODE_PARAM)
    return open.guards;
  const Guard guard = {test->operands.items[0], test->operands.items[1], open.guards};
  return arena_copy(judge->scratch, &guard, sizeof guard);
}

static void collect_calls(Judge *judge, uint32_t residue) {
  const Body body = judge->specialization->residues.items[residue].body;
  Descent *descents = ARENA_NEW(judge->scratch, Descent, body.count);
  ARRAY(OpenSwitch) switches = {0};
  const Guard *guards = NULL;
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    descents[i] = (Descent){node->operation == NODE_PARAM ? i : NONE, DESCENT_WHOLE, NULL};
    if (node->operation == NODE_SWITCH) {
      ARRAY_PUSH(judge->scratch, &switches, (OpenSwitch){node->operands.items[0], guards});
    } else if (node->operation == NODE_CASE && switches.count > 0) {
      const OpenSwitch open = switches.items[switches.count - 1];
      descents[i] = descents[open.operand];
      guards = guards_of_arm(judge, body, open, node);
    } else if ((node->operation == NODE_END || node->operation == NODE_OTHERWISE) && switches.count > 0) {
      guards = switches.items[--switches.count].guards;
    } else if (node->operation == NODE_FIELD) {
      descents[i] = (Descent){descents[node->operands.items[0]].parameter, DESCENT_FIELD, NULL};
    } else if (guards != NULL && adds_one(judge, body, node)) {
      descents[i] = (Descent){node->operands.items[0], DESCENT_NEXT, guards};
    }
    if (node->operation != NODE_CALL || judge->groups.of[node->index] != judge->groups.of[residue])
      continue;
    Descent *operands = ARENA_NEW(judge->scratch, Descent, node->operands.count);
    for (uint32_t k = 0; k < node->operands.count; k++)
      operands[k] = descents[node->operands.items[k]];
    ARRAY_PUSH(judge->scratch, &judge->calls, (InnerCall){i, node->operands.count, operands});
    ARRAY_PUSH(judge->scratch, &judge->callers, (Arc){judge->positions[node->index], judge->positions[residue]});
  }
}

static Totality *mark_of(const Judge *judge, uint32_t position) {
  return &judge->verdicts.marks[judge->members[position]];
}

// How a choice of parameters fared.
typedef struct {
  uint32_t failed_call; // NONE if it holds.
  uint32_t descents;    // How many calls passed a field before that.
} Attempt;

// A member's part in a choice, as in its mark.
typedef struct {
  uint32_t parameter, below;
} Measure;

static bool is_guarded(Descent next, uint32_t below) {
  for (const Guard *guard = next.guards; guard != NULL; guard = guard->outer)
    if (guard->counter == next.parameter && guard->below == below)
      return true;
  return false;
}

// What a call makes of its callee's measure. The parameter is NONE if the call does not keep to it.
static Measure measure_of_caller(const InnerCall *call, const Totality *callee) {
  const Descent passed = call->operands[callee->parameter];
  if (callee->below == NONE)
    return (Measure){passed.kind == DESCENT_NEXT ? NONE : passed.parameter, NONE};
  const Descent below = call->operands[callee->below];
  const bool keeps_below = below.kind == DESCENT_WHOLE && below.parameter != NONE;
  const bool counts = passed.kind == DESCENT_WHOLE || is_guarded(passed, below.parameter);
  return (Measure){keeps_below && counts ? passed.parameter : NONE, below.parameter};
}

// Spreads member `start`'s measure to its callers, and theirs.
static Attempt spread_choice(const Judge *judge, Arena *arena, const Digraph *callers, uint32_t start) {
  Attempt attempt = {NONE, 0};
  Numbers queue = {0};
  ARRAY_PUSH(arena, &queue, start);
  for (uint32_t next = 0; next < queue.count; next++) {
    const uint32_t callee = queue.items[next];
    for (uint32_t at = callers->first[callee]; at < callers->first[callee + 1]; at++) {
      const InnerCall *call = &judge->calls.items[callers->arcs[at]];
      const Measure measure = measure_of_caller(call, mark_of(judge, callee));
      Totality *caller = mark_of(judge, callers->targets[at]);
      const bool differs = caller->parameter != measure.parameter || caller->below != measure.below;
      if (measure.parameter == NONE || (caller->parameter != NONE && differs))
        return (Attempt){callers->arcs[at], attempt.descents};
      if (caller->parameter == NONE)
        ARRAY_PUSH(arena, &queue, callers->targets[at]);
      caller->parameter = measure.parameter;
      caller->below = measure.below;
      attempt.descents += call->operands[mark_of(judge, callee)->parameter].kind != DESCENT_WHOLE;
    }
  }
  return attempt;
}

// Returns a call on a cycle that never descends, or NONE.
static uint32_t assign_ranks(const Judge *judge, Arena *arena) {
  Arcs level = {0};
  Numbers calls = {0};
  for (uint32_t i = 0; i < judge->calls.count; i++) {
    const Arc arc = judge->callers.items[i];
    if (judge->calls.items[i].operands[mark_of(judge, arc.from)->parameter].kind != DESCENT_WHOLE)
      continue;
    ARRAY_PUSH(arena, &level, (Arc){arc.to, arc.from});
    ARRAY_PUSH(arena, &calls, i);
  }
  if (level.count == 0)
    return NONE;
  const Digraph graph = digraph_make(arena, judge->member_count, level);
  const Components ranks = components_find(arena, &graph);
  for (uint32_t i = 0; i < level.count; i++)
    if (ranks.of[level.items[i].from] == ranks.of[level.items[i].to])
      return calls.items[i];
  for (uint32_t i = 0; i < judge->member_count; i++)
    mark_of(judge, i)->rank = ranks.of[i];
  return NONE;
}

static Attempt try_choice(const Judge *judge, const Digraph *callers, uint32_t start, Measure measure) {
  Arena arena = {0};
  for (uint32_t i = 0; i < judge->member_count; i++)
    *mark_of(judge, i) = (Totality){.parameter = NONE, .below = NONE};
  mark_of(judge, start)->parameter = measure.parameter;
  mark_of(judge, start)->below = measure.below;
  Attempt attempt = spread_choice(judge, &arena, callers, start);
  if (attempt.failed_call == NONE)
    attempt.failed_call = assign_ranks(judge, &arena);
  arena_free(&arena);
  return attempt;
}

// The parameter that the outermost of a value's guards keeps it below, or NONE.
static uint32_t outermost_limit(Descent next) {
  uint32_t below = NONE;
  for (const Guard *guard = next.guards; guard != NULL; guard = guard->outer)
    if (guard->counter == next.parameter)
      below = guard->below;
  return below;
}

static bool find_count(const Judge *judge, const Digraph *callers) {
  bool tried = false;
  for (uint32_t i = 0; i < judge->calls.count && !tried; i++) {
    const InnerCall *call = &judge->calls.items[i];
    for (uint32_t k = 0; k < call->operand_count; k++) {
      const Measure measure = {call->operands[k].parameter, outermost_limit(call->operands[k])};
      if (measure.below == NONE)
        continue;
      if (try_choice(judge, callers, judge->callers.items[i].to, measure).failed_call == NONE)
        return true;
      tried = true;
    }
  }
  return false;
}

// Starts from the member with the fewest parameters, so that the tries cost no more than the calls' operands.
static Obstacle find_descent(const Judge *judge) {
  uint32_t start = 0, fewest = NONE;
  for (uint32_t i = 0; i < judge->member_count; i++) {
    const uint32_t arity = body_arity(judge->specialization->residues.items[judge->members[i]].body);
    start = arity < fewest ? i : start;
    fewest = arity < fewest ? arity : fewest;
  }
  const Digraph callers = digraph_make(judge->scratch, judge->member_count, judge->callers);
  Attempt best = {0, 0};
  for (uint32_t parameter = 0; parameter < fewest; parameter++) {
    const Attempt attempt = try_choice(judge, &callers, start, (Measure){parameter, NONE});
    if (attempt.failed_call == NONE)
      return (Obstacle){0};
    if (parameter == 0 || attempt.descents > best.descents)
      best = attempt;
  }
  if (find_count(judge, &callers))
    return (Obstacle){0};
  return (Obstacle){judge->members[judge->callers.items[best.failed_call].to],
                    judge->calls.items[best.failed_call].node, NONE,
                    "recurses without descending into a matched field of one parameter, or counting up to another"};
}

static bool calls_itself(const Judge *judge, uint32_t residue) {
  const Body body = judge->specialization->residues.items[residue].body;
  for (uint32_t i = 0; i < body.count; i++)
    if (body.items[i].operation == NODE_CALL && body.items[i].index == residue)
      return true;
  return false;
}

static Obstacle judge_group(Judge judge) {
  for (uint32_t i = 0; i < judge.member_count; i++) {
    const Obstacle obstacle = judge_member(&judge, judge.members[i]);
    if (obstacle.reason != NULL)
      return obstacle;
    judge.positions[judge.members[i]] = i;
    *mark_of(&judge, i) = (Totality){.parameter = NONE, .below = NONE};
  }
  if (judge.member_count == 1 && !calls_itself(&judge, judge.members[0]))
    return (Obstacle){0};
  for (uint32_t i = 0; i < judge.member_count; i++)
    collect_calls(&judge, judge.members[i]);
  return find_descent(&judge);
}

TotalityVerdicts totality_judge(Arena *arena, const Core *core, const Specialization *specialization) {
  const uint32_t count = specialization->plain_count;
  Arena scratch = {0};
  Judge judge = {
      .core = core,
      .specialization = specialization,
      .groups = references_find_groups(&scratch, specialization),
      .positions = ARENA_NEW(&scratch, uint32_t, count),
      .verdicts = {ARENA_NEW(arena, Totality, count), ARENA_NEW(arena, Obstacle, count)},
  };
  for (uint32_t group = 0; group < judge.groups.count; group++) {
    judge.scratch = &(Arena){0};
    judge.members = &judge.groups.members[judge.groups.first[group]];
    judge.member_count = judge.groups.first[group + 1] - judge.groups.first[group];
    const Obstacle obstacle = judge_group(judge);
    arena_free(judge.scratch);
    for (uint32_t i = 0; i < judge.member_count; i++) {
      Totality *mark = mark_of(&judge, i);
      *mark =
          obstacle.reason == NULL ? (Totality){true, group, mark->rank, mark->parameter, mark->below} : (Totality){0};
      judge.verdicts.obstacles[judge.members[i]] = obstacle;
    }
  }
  arena_free(&scratch);
  return judge.verdicts;
}
