#include "backend/interop/match.h"

#include <stddef.h>

// Both languages have types that hold themselves, so a comparison needs a bound.
enum { STEP_LIMIT = 10000, DEPTH_LIMIT = 100 };

typedef struct {
  const Program *program;
  const GoSignatures *go;
  Arena *arena;
  Crossings *crossings;
  uint32_t steps, depth;
} Matcher;

static bool has_shape(const GroundType *type, uint32_t first_fields, uint32_t second_fields) {
  return type->kind == GROUND_DATA && type->layout.count == 2 && type->layout.items[0].count == first_fields &&
         type->layout.items[1].count == second_fields;
}

uint32_t match_element(const Program *program, uint32_t type) {
  const GroundType *ground = &program->types.items[type];
  if (ground->kind == GROUND_VEC)
    return ground->children.items[0];
  return has_shape(ground, 0, 2) && ground->layout.items[1].items[1] == type ? ground->layout.items[1].items[0] : NONE;
}

uint32_t match_success(const Program *program, uint32_t type) {
  const GroundType *ground = &program->types.items[type];
  return has_shape(ground, 1, 1) && program->types.items[ground->layout.items[1].items[0]].kind == GROUND_TEXT
             ? ground->layout.items[0].items[0]
             : NONE;
}

Outcome match_outcome(const Program *program, const GoSignatures *go, uint32_t type, Numbers results) {
  const uint32_t success = match_success(program, type);
  if (success == NONE || results.count == 0 || go->types.items[results.items[results.count - 1]].kind != GO_ERROR)
    return (Outcome){false, type, results};
  return (Outcome){true, success, {.items = results.items, .count = results.count - 1}};
}

bool match_spreads(const Program *program, const GoSignatures *go, Numbers arguments, const GoType *function) {
  if (!function->variadic || arguments.count != function->parts.count)
    return false;
  // For `...[]string`, a list of Text is one value, and only a list of lists is spread.
  uint32_t type = arguments.items[arguments.count - 1];
  const GoType *slice = &go->types.items[function->parts.items[arguments.count - 1]];
  for (uint32_t depth = 0; slice->kind == GO_SLICE && type != NONE && depth < DEPTH_LIMIT; depth++) {
    type = match_element(program, type);
    slice = &go->types.items[slice->parts.items[0]];
  }
  return type != NONE;
}

uint32_t match_parameter(const GoSignatures *go, const GoType *function, uint32_t position, bool spreads) {
  const uint32_t last = function->parts.count - 1;
  if (!function->variadic || spreads || position < last)
    return function->parts.items[position];
  return go->types.items[function->parts.items[last]].parts.items[0];
}

uint32_t match_arity(const GoType *function) {
  return function->parts.count > 0 ? function->parts.count : 1;
}

static bool holds(Numbers numbers, uint32_t number) {
  for (uint32_t i = 0; i < numbers.count; i++)
    if (numbers.items[i] == number)
      return true;
  return false;
}

// Whether generated code can write down each of these types.
static bool can_spell(const GoSignatures *go, Numbers go_types) {
  bool can = true;
  for (uint32_t i = 0; i < go_types.count && can; i++) {
    const GoType *type = &go->types.items[go_types.items[i]];
    if (type->name.name.length > 0 || type->kind == GO_ANY)
      can = !type->hidden;
    else
      can = (type->kind == GO_SLICE || type->kind == GO_POINTER || type->kind == GO_FUNCTION) &&
            can_spell(go, type->parts) && can_spell(go, type->results);
  }
  return can;
}

static bool converts(Matcher *matcher, Direction direction, uint32_t type, uint32_t go_type);

static bool results_convert(Matcher *matcher, Direction direction, uint32_t type, Numbers results) {
  const Outcome outcome = match_outcome(matcher->program, matcher->go, type, results);
  const GroundType *ground = &matcher->program->types.items[outcome.type];
  if (outcome.values.count <= 1)
    return outcome.values.count == 0 ? ground->kind == GROUND_UNIT
                                     : converts(matcher, direction, outcome.type, outcome.values.items[0]);
  bool all = ground->kind == GROUND_TUPLE && ground->children.count == outcome.values.count;
  for (uint32_t i = 0; i < outcome.values.count && all; i++)
    all = converts(matcher, direction, ground->children.items[i], outcome.values.items[i]);
  return all;
}

static bool function_converts(Matcher *matcher, Direction direction, uint32_t type, const GoType *function) {
  const GroundType *types = matcher->program->types.items;
  if (matcher->crossings != NULL)
    ARRAY_PUSH(matcher->arena, matcher->crossings, (Crossing){direction, type, match_arity(function)});
  if (function->parts.count == 0)
    return types[types[type].children.items[0]].kind == GROUND_UNIT &&
           results_convert(matcher, direction, types[type].children.items[1], function->results);
  for (uint32_t i = 0; i < function->parts.count; i++, type = types[type].children.items[1])
    if (types[type].kind != GROUND_ARROW || !converts(matcher, direction == TO_GO ? FROM_GO : TO_GO,
                                                      types[type].children.items[0], function->parts.items[i]))
      return false;
  return results_convert(matcher, direction, type, function->results);
}

static bool scalar_converts(GroundKind kind, GoKind go_kind) {
  return (kind == GROUND_INT && go_kind <= GO_INTEGER) || (kind == GROUND_FLOAT && go_kind == GO_FLOAT) ||
         (kind == GROUND_BOOL && go_kind == GO_BOOL) || (kind == GROUND_CHAR && go_kind == GO_RUNE) ||
         (kind == GROUND_BYTE && go_kind == GO_BYTE) || (kind == GROUND_TEXT && go_kind == GO_STRING);
}

static bool parts_convert(Matcher *matcher, Direction direction, uint32_t type, uint32_t go_type) {
  const GroundType *ground = &matcher->program->types.items[type];
  const GoType *go = &matcher->go->types.items[go_type];
  if (ground->kind == GROUND_EXTERN)
    return holds(direction == TO_GO ? go->accepts : go->fits, ground->index);
  if (ground->kind <= GROUND_TEXT)
    return direction == FROM_GO ? scalar_converts(ground->kind, go->kind)
                                : go->kind == GO_ANY || (scalar_converts(ground->kind, go->kind) && !go->hidden);
  // What remains is converted by a function whose signature names the parts of the Go type.
  if (!can_spell(matcher->go, go->parts) || !can_spell(matcher->go, go->results))
    return false;
  if (ground->kind == GROUND_ARROW)
    return go->kind == GO_FUNCTION && go->parts.count <= MATCH_ARITY_LIMIT &&
           function_converts(matcher, direction, type, go);
  const uint32_t element = match_element(matcher->program, type);
  return element != NONE && (go->kind == GO_SLICE || (go->kind == GO_ARRAY && direction == FROM_GO)) &&
         converts(matcher, direction, element, go->parts.items[0]);
}

static bool converts(Matcher *matcher, Direction direction, uint32_t type, uint32_t go_type) {
  matcher->depth++;
  const bool result =
      ++matcher->steps < STEP_LIMIT && matcher->depth < DEPTH_LIMIT && parts_convert(matcher, direction, type, go_type);
  matcher->depth--;
  return result;
}

bool match_type(const Program *program, const GoSignatures *go, Direction direction, uint32_t type, uint32_t go_type) {
  return converts(&(Matcher){.program = program, .go = go}, direction, type, go_type);
}

static Text results_problem(Arena *arena, const GoSignatures *go, Numbers results) {
  if (results.count == 0)
    return TEXT("it gives no result, so the declared one must be Unit");
  const GoType *last = &go->types.items[results.items[results.count - 1]];
  if (last->kind == GO_ERROR)
    return results.count == 1 ? TEXT("it gives an `error`, so the declared result must be Result(Unit, Text)")
                              : TEXT("it can give an `error`, so the declared result must be Result(T, Text), with a T "
                                     "that its other results convert to");
  if (results.count > 1)
    return text_format(arena, "it gives %u results, which do not convert to the declared one, as a tuple",
                       results.count);
  return text_format(arena, "its result, a `%.*s`, does not convert to the declared one",
                     TEXT_ARGUMENTS(last->display));
}

Text match_extern(Arena *arena, const Program *program, const GoSignatures *go, uint32_t index, Crossings *crossings) {
  const Extern *declared = &program->externs.items[index];
  const GoType *function = &go->types.items[go->externs.items[index]];
  const uint32_t count = declared->parameters.count, least = function->parts.count - function->variadic;
  if (count < least || (count > least && !function->variadic))
    return text_format(arena, "it takes %s%u argument%s, not %u", function->variadic ? "at least " : "", least,
                       least == 1 ? "" : "s", count);
  const bool spreads = match_spreads(program, go, declared->parameters, function);
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t parameter = match_parameter(go, function, i, spreads);
    if (!converts(&(Matcher){program, go, arena, crossings, 0, 0}, TO_GO, declared->parameters.items[i], parameter))
      return text_format(arena, "parameter %u does not convert to `%.*s`", i + 1,
                         TEXT_ARGUMENTS(go->types.items[parameter].display));
  }
  return results_convert(&(Matcher){program, go, arena, crossings, 0, 0}, FROM_GO, declared->result, function->results)
             ? TEXT("")
             : results_problem(arena, go, function->results);
}
