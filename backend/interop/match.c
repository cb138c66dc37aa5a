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
  if (!has_shape(ground, 1, 1))
    return NONE;
  const GroundType *error = &program->types.items[ground->layout.items[1].items[0]];
  const bool is_go_error =
      error->kind == GROUND_EXTERN && text_is(program->extern_types.items[error->index].literal, "error");
  return error->kind == GROUND_TEXT || is_go_error ? ground->layout.items[0].items[0] : NONE;
}

uint32_t match_optional(const Program *program, uint32_t type) {
  const GroundType *ground = &program->types.items[type];
  return has_shape(ground, 0, 1) ? ground->layout.items[1].items[0] : NONE;
}

Outcome match_outcome(const Program *program, const GoSignatures *go, uint32_t type, Numbers results) {
  const GoKind last = results.count > 0 ? signatures_type(go, results.items[results.count - 1])->kind : GO_OTHER;
  const Numbers others = {.items = results.items, .count = results.count - 1};
  if (last == GO_ERROR && match_success(program, type) != NONE)
    return (Outcome){OUTCOME_FAILS, match_success(program, type), others};
  if (last == GO_BOOL && results.count == 2 && match_optional(program, type) != NONE)
    return (Outcome){OUTCOME_OPTIONAL, match_optional(program, type), others};
  return (Outcome){OUTCOME_PLAIN, type, results};
}

bool match_spreads(const Program *program, const GoSignatures *go, Numbers arguments, const GoType *function) {
  if (!function->variadic || arguments.count != function->parts.count)
    return false;
  // For `...[]string`, a list of Text is one value, and only a list of lists is spread.
  const uint32_t last = arguments.count - 1;
  return match_element(program, arguments.items[last]) != NONE &&
         !match_type(program, go, TO_GO, arguments.items[last], go_use_parameter(go->index, function, last, false));
}

uint32_t match_arity(const GoType *function) {
  return function->parts.count > 0 ? function->parts.count : 1;
}

bool match_points_to(const Program *program, const GoType *go, uint32_t element) {
  return go->kind == GO_POINTER && program->types.items[element].kind <= GROUND_TEXT;
}

// The Go type that a value has where Go asks for no particular one, or NONE.
static uint32_t own_go_type(const Program *program, const GoSignatures *go, uint32_t type, uint32_t depth) {
  const GroundType *ground = &program->types.items[type];
  if (ground->kind == GROUND_EXTERN)
    return go->extern_types.items[ground->index];
  if (match_element(program, type) == NONE || depth > DEPTH_LIMIT)
    return go_use_scalar(go->index, (CoreTypeKind)ground->kind);
  const uint32_t element = own_go_type(program, go, match_element(program, type), depth + 1);
  return element == NONE ? NONE : go_index_slice(go->index, element);
}

uint32_t match_subject(const Program *program, const GoSignatures *go, const Extern *use) {
  const GoSubject subject = go_use_subject(use);
  const Numbers parameters = use->parameters;
  if (subject == GO_SUBJECT_RESULT) {
    const uint32_t held = match_optional(program, use->result);
    return own_go_type(program, go, held != NONE ? held : use->result, 0);
  }
  if (subject == GO_SUBJECT_NONE || parameters.count == 0)
    return NONE;
  return own_go_type(program, go, parameters.items[subject == GO_SUBJECT_FIRST ? 0 : parameters.count - 1], 0);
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

static bool handle_converts(const GoSignatures *go, Direction direction, uint32_t handle, uint32_t go_type) {
  if (go_index_holds_by_pointer(go->index, handle, go_type))
    return true;
  return direction == TO_GO ? go_index_assignable(go->index, handle, go_type)
                            : go_index_assignable(go->index, go_type, handle);
}

static bool option_converts(Matcher *matcher, Direction direction, uint32_t element, uint32_t go_type) {
  const GoType *go = signatures_type(matcher->go, go_type);
  if (!go_type_can_be_nil(go) || go->spelling.length == 0 || match_optional(matcher->program, element) != NONE)
    return false;
  if (match_points_to(matcher->program, go, element))
    return go_index_spells_all(matcher->go->index, go->parts) &&
           converts(matcher, direction, element, go->parts.items[0]);
  // An `any` would take every scalar, and so hide the mistake of forgetting to look inside the option.
  return matcher->program->types.items[element].kind > GROUND_TEXT && converts(matcher, direction, element, go_type);
}

static bool parts_convert(Matcher *matcher, Direction direction, uint32_t type, uint32_t go_type) {
  const GroundType *ground = &matcher->program->types.items[type];
  const GoType *go = signatures_type(matcher->go, go_type);
  if (ground->kind == GROUND_EXTERN)
    return handle_converts(matcher->go, direction, matcher->go->extern_types.items[ground->index], go_type);
  if (ground->kind <= GROUND_TEXT) {
    const bool fits = go_use_scalar_fits((CoreTypeKind)ground->kind, go);
    return direction == FROM_GO ? fits : go->kind == GO_ANY || (fits && go->spelling.length > 0);
  }
  if (ground->kind == GROUND_UNIT)
    return go_type_is_unit(go);
  if (match_optional(matcher->program, type) != NONE)
    return option_converts(matcher, direction, match_optional(matcher->program, type), go_type);
  // What remains is converted by a function whose signature names the parts of the Go type.
  if (!go_index_spells_all(matcher->go->index, go->parts) || !go_index_spells_all(matcher->go->index, go->results))
    return false;
  if (ground->kind == GROUND_ARROW)
    return go->kind == GO_FUNCTION && go->parts.count <= GO_ARITY_LIMIT &&
           function_converts(matcher, direction, type, go);
  const uint32_t element = match_element(matcher->program, type);
  return element != NONE && (go->kind == GO_SLICE || go->kind == GO_ARRAY) &&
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
  const GoType *last = signatures_type(go, results.items[results.count - 1]);
  if (last->kind == GO_ERROR)
    return results.count == 1
               ? TEXT(
                     "it gives an `error`, so the declared result must be Result(Unit, Text) or Result(Unit, Go.Error)")
               : TEXT("it can give an `error`, so the declared result must be Result(T, Text) or "
                      "Result(T, Go.Error), with a T that its other results convert to");
  if (results.count > 1)
    return text_format(arena, "it gives %u results, which do not convert to the declared one, as a tuple",
                       results.count);
  return text_format(arena, "its result, a `%.*s`, does not convert to the declared one",
                     TEXT_ARGUMENTS(go_type_display(arena, last)));
}

Text match_extern(Arena *arena, const Program *program, const GoSignatures *go, uint32_t index, Crossings *crossings) {
  const Extern *declared = &program->externs.items[index];
  const GoType *function = signatures_type(go, go->externs.items[index].function);
  const uint32_t count = declared->parameters.count, least = function->parts.count - function->variadic;
  if (count < least || (count > least && !function->variadic))
    return text_format(arena, "it takes %s%u argument%s, not %u", function->variadic ? "at least " : "", least,
                       least == 1 ? "" : "s", count);
  const bool spreads = match_spreads(program, go, declared->parameters, function);
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t parameter = go_use_parameter(go->index, function, i, spreads);
    if (!converts(&(Matcher){program, go, arena, crossings, 0, 0}, TO_GO, declared->parameters.items[i], parameter))
      return text_format(arena, "parameter %u does not convert to `%.*s`", i + 1,
                         TEXT_ARGUMENTS(go_type_display(arena, signatures_type(go, parameter))));
  }
  return results_convert(&(Matcher){program, go, arena, crossings, 0, 0}, FROM_GO, declared->result, function->results)
             ? TEXT("")
             : results_problem(arena, go, function->results);
}
