// Groups of mutually recursive residues are judged callees first. A recursive group needs one parameter for each
// member, such that every call within the group passes on the caller's parameter or a field of it.
//
// The callee's parameter fixes the caller's: it is the one that the operand in that position comes from. So a choice
// for one member spreads backwards along the calls to the whole group, and there are only as many choices to try as
// that member has parameters. A choice holds if the calls that pass the parameter whole form no cycle; their order is
// the rank. In `even(xs) -> odd(tail)`, `odd(xs) -> even(xs)`, odd gets the higher rank.
#include "mono/totality.h"

#include "base/code/primitive.h"
#include "mono/references.h"

// The parameter that a value is, or is a field of.
typedef struct {
  uint32_t parameter; // Or NONE.
  bool smaller;
} Descent;

typedef struct {
  uint32_t node;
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
    if (list->children.count > 0 && core->types.items[list->children.items[0]].kind == CORE_ARROW)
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

static void collect_calls(Judge *judge, uint32_t residue) {
  const Body body = judge->specialization->residues.items[residue].body;
  Descent *descents = ARENA_NEW(judge->scratch, Descent, body.count);
  Numbers switches = {0};
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    descents[i] = (Descent){node->operation == NODE_PARAM ? i : NONE, false};
    if (node->operation == NODE_SWITCH)
      ARRAY_PUSH(judge->scratch, &switches, node->operands.items[0]);
    else if (node->operation == NODE_CASE && switches.count > 0)
      descents[i] = descents[switches.items[switches.count - 1]];
    else if (node->operation == NODE_END || node->operation == NODE_OTHERWISE)
      switches.count--;
    else if (node->operation == NODE_FIELD)
      descents[i] = (Descent){descents[node->operands.items[0]].parameter, true};
    if (node->operation != NODE_CALL || judge->groups.of[node->index] != judge->groups.of[residue])
      continue;
    Descent *operands = ARENA_NEW(judge->scratch, Descent, node->operands.count);
    for (uint32_t k = 0; k < node->operands.count; k++)
      operands[k] = descents[node->operands.items[k]];
    ARRAY_PUSH(judge->scratch, &judge->calls, (InnerCall){i, operands});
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

// Spreads member `start`'s parameter to its callers, and theirs.
static Attempt spread_choice(const Judge *judge, Arena *arena, const Digraph *callers, uint32_t start) {
  Attempt attempt = {NONE, 0};
  Numbers queue = {0};
  ARRAY_PUSH(arena, &queue, start);
  for (uint32_t next = 0; next < queue.count; next++) {
    const uint32_t callee = queue.items[next];
    for (uint32_t at = callers->first[callee]; at < callers->first[callee + 1]; at++) {
      const Descent passed = judge->calls.items[callers->arcs[at]].operands[mark_of(judge, callee)->parameter];
      Totality *caller = mark_of(judge, callers->targets[at]);
      if (passed.parameter == NONE || (caller->parameter != NONE && caller->parameter != passed.parameter))
        return (Attempt){callers->arcs[at], attempt.descents};
      if (caller->parameter == NONE)
        ARRAY_PUSH(arena, &queue, callers->targets[at]);
      caller->parameter = passed.parameter;
      attempt.descents += passed.smaller;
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
    if (judge->calls.items[i].operands[mark_of(judge, arc.from)->parameter].smaller)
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

static Attempt try_choice(const Judge *judge, const Digraph *callers, uint32_t start, uint32_t parameter) {
  Arena arena = {0};
  for (uint32_t i = 0; i < judge->member_count; i++)
    *mark_of(judge, i) = (Totality){.parameter = i == start ? parameter : NONE};
  Attempt attempt = spread_choice(judge, &arena, callers, start);
  if (attempt.failed_call == NONE)
    attempt.failed_call = assign_ranks(judge, &arena);
  arena_free(&arena);
  return attempt;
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
    const Attempt attempt = try_choice(judge, &callers, start, parameter);
    if (attempt.failed_call == NONE)
      return (Obstacle){0};
    if (parameter == 0 || attempt.descents > best.descents)
      best = attempt;
  }
  return (Obstacle){judge->members[judge->callers.items[best.failed_call].to],
                    judge->calls.items[best.failed_call].node, NONE,
                    "recurses without descending into a matched field of one parameter"};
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
    mark_of(&judge, i)->parameter = NONE;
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
      *mark = obstacle.reason == NULL ? (Totality){true, group, mark->rank, mark->parameter, NONE} : (Totality){0};
      judge.verdicts.obstacles[judge.members[i]] = obstacle;
    }
  }
  arena_free(&scratch);
  return judge.verdicts;
}
