// A parameter is *applied* or *kept* (stored, returned, captured) by its own body, or by a callee that it is passed
// to. Fixing one that is kept and never applied would only move the making of its value, so all others are fixable:
// also one that is ignored, whose value then need never be made. One that is handed to a task or to Go counts as
// applied, even inside a closure, since only a known function can run in parallel.
#include "mono/variants/fixable.h"

#include "base/code/primitive.h"
#include "base/components.h"

typedef struct {
  Arena *arena;
  const Specialization *specialization;
  Fixable result;
  Numbers applied, kept;
  Arcs passes; // From a callee's parameter to the caller's that is passed for it.
} Survey;

static bool hands_over(const Node *node) {
  return node->operation == NODE_EXTERN || (node->operation == NODE_PRIMITIVE && node->index == PRIMITIVE_TASK_SPAWN);
}

// By node, or NULL if none is: whether it hands its operands over, or is a closure that is handed over.
static const bool *find_handing(Arena *arena, Body body) {
  bool *is_handing = NULL;
  for (uint32_t i = body.count; i-- > 0;) {
    const Node *node = &body.items[i];
    if (!hands_over(node) && (is_handing == NULL || !is_handing[i]))
      continue;
    if (is_handing == NULL)
      is_handing = ARENA_NEW(arena, bool, body.count);
    is_handing[i] = true;
    for (uint32_t k = 0; k < node->operands.count; k++)
      is_handing[node->operands.items[k]] |= body.items[node->operands.items[k]].operation == NODE_CLOSURE;
  }
  return is_handing;
}

static void survey_body(Survey *survey, uint32_t residue) {
  const Body body = survey->specialization->residues.items[residue].body;
  const bool *is_handing = find_handing(survey->arena, body);
  const uint32_t *first = survey->result.first;
  for (const Node *node = body.items; node < body.items + body.count; node++) {
    for (uint32_t i = 0; i < node->operands.count; i++) {
      const Node *operand = &body.items[node->operands.items[i]];
      if (operand->operation != NODE_PARAM || survey->specialization->types.items[operand->type].kind != GROUND_ARROW)
        continue;
      const uint32_t parameter = first[residue] + node->operands.items[i];
      const bool may_vary = !survey->result.wide[residue];
      const bool is_handed = is_handing != NULL && is_handing[node - body.items];
      if (may_vary && node->operation == NODE_CALL)
        ARRAY_PUSH(survey->arena, &survey->passes, (Arc){first[node->index] + i, parameter});
      else if (may_vary && (is_handed || (node->operation == NODE_APPLY && i == 0)))
        ARRAY_PUSH(survey->arena, &survey->applied, parameter);
      else
        ARRAY_PUSH(survey->arena, &survey->kept, parameter);
    }
  }
}

static const bool *spread(Arena *arena, const Digraph *passes, Numbers waiting) {
  bool *reached = ARENA_NEW(arena, bool, passes->vertex_count);
  while (waiting.count > 0) {
    const uint32_t parameter = waiting.items[--waiting.count];
    if (reached[parameter])
      continue;
    reached[parameter] = true;
    for (uint32_t at = passes->first[parameter]; at < passes->first[parameter + 1]; at++)
      ARRAY_PUSH(arena, &waiting, passes->targets[at]);
  }
  return reached;
}

static bool is_wide(const Fixable *fixable, Body body) {
  for (uint32_t i = 0; i < body.count; i++)
    if (body.items[i].operation == NODE_CLOSURE && fixable_arity(fixable, body.items[i].index) > VARIANT_MAX_ARITY)
      return true;
  return false;
}

Fixable fixable_find(Arena *arena, const Specialization *specialization) {
  const uint32_t count = specialization->plain_count;
  uint32_t *first = ARENA_NEW(arena, uint32_t, (size_t)count + 1);
  for (uint32_t i = 0; i < count; i++)
    first[i + 1] = first[i] + body_arity(specialization->residues.items[i].body);
  bool *fixable = ARENA_NEW(arena, bool, first[count]);
  bool *wide = ARENA_NEW(arena, bool, count);
  Survey survey = {.arena = arena, .specialization = specialization, .result = {first, fixable, wide}};
  for (uint32_t i = 0; i < count; i++) {
    wide[i] = is_wide(&survey.result, specialization->residues.items[i].body);
    survey_body(&survey, i);
  }
  const Digraph passes = digraph_make(arena, first[count], survey.passes);
  const bool *applied = spread(arena, &passes, survey.applied);
  const bool *kept = spread(arena, &passes, survey.kept);
  for (uint32_t residue = 0; residue < count; residue++)
    for (uint32_t i = first[residue]; i < first[residue + 1]; i++)
      fixable[i] = !wide[residue] && (applied[i] || !kept[i]);
  return survey.result;
}
