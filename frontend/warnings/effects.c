// Whether an expression may have an effect. In doubt it may, so that no warning is wrong.
//
// A function has the effects of its body, lambdas included, and of every function that it mentions. The program's own
// code is in doubt wherever it has a function value of unknown origin. The library is not, since whatever it calls was
// handed to it in plain sight: `map(f, xs)` has the effects of `f`. Nor do a library function's writes count if its
// parameters can hold nothing mutable, for it then writes only to what it has made, as `sort` does.
#include "base/code/primitive.h"
#include "base/components.h"
#include "frontend/lower/walk.h"
#include "frontend/warnings/unused.h"

enum { WRITES_MEMORY = 1, DOES_MORE = 2 };

// A type with more parts than this, fields included, is taken to hold something mutable.
enum { MOST_PARTS = 100 };

typedef struct {
  const Effects *effects;
  bool in_library;
  bool is_whole_body; // Its inner functions are part of it, and its jumps stay within it.
  uint8_t found;
  // For a whole body: its function, and an arc to that from each function that it mentions.
  uint32_t function;
  Arcs *mentions;
} Scan;

static uint8_t primitive_effects(uint32_t primitive, uint32_t result) {
  const Effect effect = primitive_effect((Primitive)primitive);
  if (effect == EFFECT_MEMORY || effect == EFFECT_BOUNDS)
    return result == CORE_UNIT ? WRITES_MEMORY : 0;
  return effect == EFFECT_NONE || (effect == EFFECT_TRAP && primitive != PRIMITIVE_CRASH) ? 0 : DOES_MORE;
}

// Whether it gives, or goes on to call, a function that it does not name.
static bool hides_a_function(const CheckedProgram *program, const TypedExpression *expression) {
  const TypedExpressionKind kind = expression->kind;
  if (kind != TYPED_POSTFIX)
    return program->types.items[expression->type].kind == CORE_ARROW && kind != TYPED_LAMBDA && kind != TYPED_INNER &&
           kind != TYPED_CONSTRUCTOR &&
           (kind != TYPED_FUNCTION || program->functions.items[expression->use->index]->arity == 0);
  const TypedExpression *head = expression->postfix.head;
  uint32_t arity = head->kind == TYPED_FUNCTION ? program->functions.items[head->use->index]->arity : 0;
  arity = head->kind == TYPED_CONSTRUCTOR ? NONE : arity;
  for (uint32_t i = 0; i < expression->postfix.count; i++) {
    const TypedSuffix *suffix = &expression->postfix.suffixes[i];
    const bool is_partial = suffix->kind == TYPED_SUFFIX_APPLY && i + 1 < arity;
    if (!is_partial && program->types.items[suffix->type].kind == CORE_ARROW)
      return true;
  }
  return false;
}

static bool has_try(const TypedExpression *postfix) {
  for (uint32_t i = 0; i < postfix->postfix.count; i++)
    if (postfix->postfix.suffixes[i].kind == TYPED_SUFFIX_TRY)
      return true;
  return false;
}

static uint8_t own_effects(const Scan *scan, const TypedExpression *expression) {
  if (!scan->in_library && hides_a_function(scan->effects->program, expression))
    return DOES_MORE;
  switch (expression->kind) {
  case TYPED_GO: return DOES_MORE;
  case TYPED_METHOD: return scan->in_library ? WRITES_MEMORY : DOES_MORE;
  case TYPED_PRIMITIVE: return primitive_effects(expression->primitive.index, expression->type);
  case TYPED_POSTFIX: return !scan->is_whole_body && has_try(expression) ? DOES_MORE : 0;
  case TYPED_ASSIGN:
  case TYPED_INNER:
  case TYPED_LOOP:
  case TYPED_BREAK:
  case TYPED_CONTINUE:
  case TYPED_RETURN: return scan->is_whole_body ? 0 : DOES_MORE;
  default: return 0;
  }
}

static bool scan_expression(void *context, const TypedExpression *expression) {
  Scan *scan = context;
  scan->found |= own_effects(scan, expression);
  if (expression->kind == TYPED_FUNCTION && scan->is_whole_body)
    ARRAY_PUSH(scan->effects->arena, scan->mentions, (Arc){expression->use->index, scan->function});
  else if (expression->kind == TYPED_FUNCTION)
    scan->found |= scan->effects->by_function[expression->use->index];
  return scan->is_whole_body || scan->found == 0;
}

// `seen` has the data types whose fields have been looked at.
static bool can_hold_mutable(const Effects *effects, uint32_t number, Map *seen, uint32_t *budget) {
  const Type *type = &effects->program->types.items[number];
  if (*budget == 0 || type->kind == CORE_VEC || type->kind == CORE_REF || type->kind == CORE_BUFFER)
    return true;
  --*budget;
  bool can = false;
  for (uint32_t i = 0; i < type->child_count && !can; i++)
    can = can_hold_mutable(effects, type->children[i], seen, budget);
  if (type->kind != CORE_DATA || map_get(seen, type->index) != NONE)
    return can;
  map_set(seen, type->index, 0);
  const Layout layout = effects->program->data.items[type->index].layout;
  for (uint32_t i = 0; i < layout.count; i++)
    for (uint32_t j = 0; j < layout.items[i].count && !can; j++)
      can = can_hold_mutable(effects, layout.items[i].items[j], seen, budget);
  return can;
}

// Those of its effects that its callers can notice.
static uint8_t visible_effects(const Effects *effects, const Function *function) {
  if (!function->in_library || function->body == NULL)
    return WRITES_MEMORY | DOES_MORE;
  Map seen = {.arena = effects->arena};
  uint32_t budget = MOST_PARTS;
  for (uint32_t i = 0; i < function->parameters.count; i++)
    if (can_hold_mutable(effects, function->parameters.items[i].type, &seen, &budget))
      return WRITES_MEMORY | DOES_MORE;
  return DOES_MORE;
}

static uint8_t scan_function(const Effects *effects, uint32_t number, Arcs *mentions) {
  const Function *function = effects->program->functions.items[number];
  if (function->kind == FUNCTION_PRIMITIVE) {
    uint32_t result = function->type;
    for (uint32_t i = 0; i < function->arity; i++)
      result = effects->program->types.items[result].children[1];
    return primitive_effects(function->index, result);
  }
  if (function->body == NULL)
    return DOES_MORE;
  Scan scan = {effects, function->in_library, true, 0, number, mentions};
  walk_expression(function->body, scan_expression, &scan);
  return scan.found;
}

static void find_all(Effects *effects) {
  const uint32_t count = effects->program->functions.count;
  uint8_t *found = effects->by_function = ARENA_NEW(effects->arena, uint8_t, count);
  uint8_t *visible = ARENA_NEW(effects->arena, uint8_t, count);
  Arcs mentions = {0};
  Numbers pending = {0};
  for (uint32_t i = 0; i < count; i++) {
    visible[i] = visible_effects(effects, effects->program->functions.items[i]);
    found[i] = scan_function(effects, i, &mentions) & visible[i];
    ARRAY_PUSH(effects->arena, &pending, i);
  }
  const Digraph users = digraph_make(effects->arena, count, mentions);
  while (pending.count > 0) {
    const uint32_t used = pending.items[--pending.count];
    for (uint32_t at = users.first[used]; at < users.first[used + 1]; at++) {
      const uint32_t user = users.targets[at];
      const uint8_t all = found[user] | (found[used] & visible[user]);
      if (all != found[user])
        ARRAY_PUSH(effects->arena, &pending, user);
      found[user] = all;
    }
  }
}

bool effects_are_possible(Effects *effects, const TypedExpression *expression) {
  if (effects->by_function == NULL)
    find_all(effects);
  Scan scan = {.effects = effects};
  walk_expression(expression, scan_expression, &scan);
  return scan.found != 0;
}
