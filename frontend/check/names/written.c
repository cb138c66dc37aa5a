#include "frontend/check/names/written.h"

#include "frontend/check/go/types.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"

TypeNames type_names_start(Checker *checker, uint32_t module, const TypeNames *parent) {
  return (TypeNames){.parent = parent,
                     .module = module,
                     .self = parent == NULL ? NONE : parent->self,
                     .inherited = parent == NULL ? 0 : parent->inherited + parent->own.count,
                     .positions = {.arena = checker->arena}};
}

// A few variables are found by their spelling; a table is built only for more.
enum { FEW_VARIABLES = 8 };

static uint32_t add_variable(Checker *checker, TypeNames *names, Name name) {
  if (names->own.count >= FEW_VARIABLES)
    map_set(&names->positions, name, names->inherited + names->own.count);
  ARRAY_PUSH(checker->arena, &names->own, name_text(checker, name));
  return names->inherited + names->own.count - 1;
}

// Its position, or NONE.
static uint32_t find_variable(const Checker *checker, const TypeNames *names, Name name) {
  for (; names != NULL; names = names->parent) {
    for (uint32_t i = 0; i < names->own.count && i < FEW_VARIABLES; i++)
      if (text_equal(names->own.items[i], name_text(checker, name)))
        return names->inherited + i;
    if (map_get(&names->positions, name) != NONE)
      return map_get(&names->positions, name);
  }
  return NONE;
}

void type_names_declare(Checker *checker, TypeNames *names, Identifiers variables) {
  for (uint32_t i = 0; i < variables.count; i++) {
    const uint32_t earlier = find_variable(checker, names, variables.items[i].name);
    if (earlier != NONE)
      report_duplicate(checker, "the type variable ", variables.items[i], variables.items[earlier].place);
    add_variable(checker, names, variables.items[i].name);
  }
}

static void report_unknown_variable(Checker *checker, const TypeNames *names, Identifier variable) {
  Near near = {.wanted = name_text(checker, variable.name)};
  for (const TypeNames *level = names; level != NULL; level = level->parent)
    for (uint32_t i = 0; i < level->own.count && near_consider_name(checker, &near, level->own.items[i]);)
      i++;
  for (CoreTypeKind kind = CORE_INT; kind <= CORE_UNIT; kind++)
    near_consider(&near, text_of(built_in_name(kind)));
  diagnostic_report(checker->diagnostics, "E_UNBOUND", variable.place, "unknown type variable `%.*s`",
                    TEXT_ARGUMENTS(near.wanted));
  near_suggest(checker, &near);
  diagnostic_note(checker->diagnostics, (Place){0},
                  "a type variable comes from a function's full signature, or from the head of a type or an impl");
}

static uint32_t resolve(Checker *checker, TypeNames *names, const TypeSyntax *syntax);

static uint32_t resolve_variable(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  uint32_t position = find_variable(checker, names, syntax->path.name);
  if (position == NONE && names->open)
    position = add_variable(checker, names, syntax->path.name);
  if (position != NONE)
    return type_variable(&checker->types, position);
  report_unknown_variable(checker, names, (Identifier){syntax->path.name, syntax->place});
  return TYPE_BROKEN;
}

// Pushes them on the table's stack, and returns where they start.
static uint32_t push_children(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  const uint32_t base = checker->types.stack.count;
  for (uint32_t i = 0; i < syntax->children.count; i++) {
    const uint32_t child = resolve(checker, names, syntax->children.items[i]);
    type_push(&checker->types, child);
  }
  return base;
}

static uint32_t resolve_named(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  TypeTable *types = &checker->types;
  const Path *path = &syntax->path;
  const uint32_t from_go = go_written_type(checker, names, syntax);
  if (from_go != NONE)
    return from_go;
  const Symbol self = {.index = names->self};
  const bool is_self =
      names->self != NONE && path->qualifier_count == 0 && text_is(name_text(checker, path->name), "Self");
  const Symbol *symbol = is_self ? &self : resolve_path(checker, names->module, SPACE_TYPE, path, syntax->place, NULL);
  const uint32_t count = syntax->children.count;
  const uint32_t base = push_children(checker, names, syntax);
  types->stack.count = base;
  if (symbol == NULL)
    return TYPE_BROKEN;
  if (symbol->member != count) {
    const Text name = path_text(checker, path);
    diagnostic_report(checker->diagnostics, "E_ARITY", syntax->place,
                      "`%.*s` takes %u type argument%s, but is given %u", TEXT_ARGUMENTS(name), symbol->member,
                      plural(symbol->member), count);
    if (symbol->member == 1 && count > 1)
      diagnostic_note(checker->diagnostics, (Place){0}, "a tuple needs parentheses of its own: `%.*s((a, b))`",
                      TEXT_ARGUMENTS(name));
    return TYPE_BROKEN;
  }
  if (count == 0)
    return symbol->index;
  if (symbol->kind == SYMBOL_ALIAS)
    return type_substitute(types, symbol->index, numbers_copy(checker->arena, types->stack.items + base, count).items,
                           count);
  types->stack.count = base + count;
  return type_make_from_stack(types, type_get(types, symbol->index)->kind, type_get(types, symbol->index)->index, base);
}

static uint32_t resolve(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  TypeTable *types = &checker->types;
  if (syntax->kind == TYPE_SYNTAX_VARIABLE)
    return resolve_variable(checker, names, syntax);
  if (syntax->kind == TYPE_SYNTAX_NAMED)
    return resolve_named(checker, names, syntax);
  const uint32_t base = push_children(checker, names, syntax);
  if (syntax->kind == TYPE_SYNTAX_TUPLE)
    return type_make_from_stack(types, CORE_TUPLE, 0, base);
  const uint32_t result = types->stack.items[--types->stack.count];
  return type_arrows_from_stack(types, base, result);
}

uint32_t written_type(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  type_table_open(&checker->types);
  const uint32_t type = resolve(checker, names, syntax);
  type_table_close(&checker->types);
  return checker_report_limit(checker, syntax->place, TEXT("")) ? TYPE_BROKEN : type;
}

static void add_bound(Checker *checker, Bounds *bounds, Map *seen, CoreBound bound) {
  if (map_get(seen, map_pair(bound.trait, bound.variable)) != NONE)
    return;
  map_set(seen, map_pair(bound.trait, bound.variable), 0);
  ARRAY_PUSH(checker->arena, bounds, bound);
}

Bounds written_bounds(Checker *checker, const TypeNames *names, BoundSyntaxes syntax) {
  Bounds bounds = {0};
  Map seen = {.arena = checker->arena};
  for (uint32_t i = 0; i < syntax.count; i++) {
    const BoundSyntax *bound = &syntax.items[i];
    const Symbol *trait = resolve_path(checker, names->module, SPACE_TRAIT, &bound->trait, bound->place, NULL);
    const uint32_t variable = find_variable(checker, names, bound->variable.name);
    if (variable == NONE)
      report_unknown_variable(checker, names, bound->variable);
    if (trait == NULL || variable == NONE)
      continue;
    add_bound(checker, &bounds, &seen, (CoreBound){trait->index, variable});
    if (checker->program->traits.items[trait->index].includes_equality)
      add_bound(checker, &bounds, &seen, (CoreBound){checker->program->prelude.eq, variable});
  }
  return bounds;
}

uint32_t written_scope(Checker *checker, const TypeNames *names, BoundSyntaxes syntax) {
  const Bounds bounds = written_bounds(checker, names, syntax);
  if (names->own.count == 0)
    return CORE_GROUND_SCOPE;
  return checker_add_scope(checker, (CoreScope){CORE_GROUND_SCOPE, names->own, {bounds.items, bounds.count, 0}});
}

// The first parameter without a type, or NULL.
static const Parameter *untyped_parameter(const FunctionSyntax *syntax) {
  for (uint32_t i = 0; i < syntax->parameters.count; i++)
    if (syntax->parameters.items[i].type == NULL)
      return &syntax->parameters.items[i];
  return NULL;
}

bool signature_is_full(const FunctionSyntax *syntax) {
  return syntax->signature != NULL || (syntax->result != NULL && untyped_parameter(syntax) == NULL);
}

static void report_partial_signature(Checker *checker, const FunctionSyntax *syntax) {
  const Parameter *parameter = untyped_parameter(syntax);
  if (parameter != NULL)
    diagnostic_report(checker->diagnostics, "E_TYPE", parameter->pattern->place,
                      "this parameter of `%.*s` needs a type", NAME_ARGUMENTS(checker, syntax->name.name));
  else
    diagnostic_report(checker->diagnostics, "E_TYPE", syntax->name.place, "`%.*s` needs a result type",
                      NAME_ARGUMENTS(checker, syntax->name.name));
  diagnostic_note(checker->diagnostics, (Place){0},
                  "a top-level function gives the type of every parameter and of its result: `fn f(x: Int): Unit`");
}

// The type of `let rec`, which must have an arrow for each parameter of its lambdas.
static uint32_t whole_signature(Checker *checker, TypeNames *names, const FunctionSyntax *syntax) {
  const uint32_t type = written_type(checker, names, syntax->signature);
  uint32_t rest = type;
  for (uint32_t i = 0; i < syntax->parameters.count && rest != TYPE_BROKEN; i++) {
    if (type_get(&checker->types, rest)->kind != CORE_ARROW) {
      diagnostic_report(checker->diagnostics, "E_TYPE", syntax->parameters.items[i].pattern->place,
                        "`%.*s` has %u parameter%s, but its type takes %u", NAME_ARGUMENTS(checker, syntax->name.name),
                        syntax->parameters.count, plural(syntax->parameters.count), i);
      diagnostic_note(checker->diagnostics, syntax->signature->place, "its type is given here");
      return TYPE_BROKEN;
    }
    rest = type_get(&checker->types, rest)->children[1];
  }
  return type;
}

static uint32_t spread_signature(Checker *checker, TypeNames *names, const FunctionSyntax *syntax) {
  const uint32_t base = checker->types.stack.count;
  for (uint32_t i = 0; i < syntax->parameters.count; i++) {
    const TypeSyntax *written = syntax->parameters.items[i].type;
    const uint32_t type = written == NULL ? TYPE_BROKEN : written_type(checker, names, written);
    type_push(&checker->types, type);
  }
  const uint32_t result = syntax->result == NULL ? TYPE_BROKEN : written_type(checker, names, syntax->result);
  const uint32_t type = type_arrows_from_stack(&checker->types, base, result);
  return checker_report_limit(checker, syntax->name.place, TEXT("")) ? TYPE_BROKEN : type;
}

uint32_t written_signature(Checker *checker, TypeNames *names, const FunctionSyntax *syntax) {
  if (!signature_is_full(syntax))
    report_partial_signature(checker, syntax);
  names->open = true;
  const uint32_t type =
      syntax->signature != NULL ? whole_signature(checker, names, syntax) : spread_signature(checker, names, syntax);
  names->open = false;
  return type;
}
