// Impls that a program or the library writes: where they may stand, and whether their methods are the trait's.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/check/traits/evidence.h"
#include "frontend/check/types/print.h"

typedef struct {
  Checker *checker;
  uint32_t module;
  const Declaration *declaration;
  const Symbol *trait;
  TypeNames names;
  Impl impl;
} ImplCheck;

static const char *trait_text(const ImplCheck *check) {
  return print_symbol(check->checker, check->module, check->trait);
}

static const char *type_text(const ImplCheck *check, uint32_t type) {
  return print_type(check->checker, check->module, type, check->names.own);
}

// ---- The head

// An alias may list the impl's variables in another order than the type does. Numbers them as the type does.
static uint32_t order_variables(ImplCheck *check, uint32_t number) {
  Checker *checker = check->checker;
  const Type type = *type_get(&checker->types, number);
  if (type.child_count != check->names.own.count || type.kind == CORE_ARROW)
    return number;
  bool *seen = ARENA_NEW(checker->arena, bool, type.child_count);
  Identifiers variables = {0};
  for (uint32_t i = 0; i < type.child_count; i++) {
    const Type *child = type_get(&checker->types, type.children[i]);
    if (child->kind != CORE_VARIABLE || seen[child->index])
      return number;
    seen[child->index] = true;
    const Name name = table_find(&checker->names, check->names.own.items[child->index]);
    ARRAY_PUSH(checker->arena, &variables, (Identifier){.name = name});
  }
  check->names = type_names_start(checker, check->module, NULL);
  type_names_declare(checker, &check->names, variables);
  return type_generic(&checker->types, type.kind, type.index, type.child_count);
}

static bool check_shape(const ImplCheck *check) {
  Checker *checker = check->checker;
  const Type type = *type_get(&checker->types, check->impl.type);
  bool fits = type.kind != CORE_VARIABLE && type.kind != CORE_ARROW && type.child_count == check->names.own.count;
  for (uint32_t i = 0; i < type.child_count && fits; i++)
    fits = type.children[i] == type_variable(&checker->types, i);
  if (!fits) {
    diagnostic_report(checker->diagnostics, "E_TRAIT", check->declaration->impl.type->place,
                      "there can be no impl for `%s`", type_text(check, check->impl.type));
    diagnostic_note(
        checker->diagnostics, (Place){0},
        "an impl is for a named type or a tuple, applied to distinct variables: `Int`, `List(a)`, `(a, b)`");
  }
  return fits;
}

static bool check_home(const ImplCheck *check) {
  Checker *checker = check->checker;
  const Symbol *type = symbol_of_type(checker, check->impl.type);
  if (check->impl.in_library || check->trait->module == check->module ||
      (type != NULL && (type->module == check->module || type->kind == SYMBOL_GO_TYPE)))
    return true;
  diagnostic_report(checker->diagnostics, "E_TRAIT", check->impl.place,
                    "an impl must stand in the file of its trait or of its type, and this file declares neither `%s` "
                    "nor `%s`",
                    trait_text(check), type_text(check, check->impl.type));
  diagnostic_note(checker->diagnostics, (Place){0}, "wrap the type in one of this file, and give that one the impl");
  return false;
}

static bool check_only(const ImplCheck *check) {
  Checker *checker = check->checker;
  const uint32_t earlier = map_get(&checker->impl_index, map_pair(check->impl.trait, check->impl.type));
  if (earlier == NONE)
    return true;
  diagnostic_report(checker->diagnostics, "E_TRAIT", check->impl.place, "`%s` already has an impl of `%s`",
                    type_text(check, check->impl.type), trait_text(check));
  diagnostic_note(checker->diagnostics, checker->program->impls.items[earlier].place, "the first one is here");
  return false;
}

// ---- Methods

// Its position in the trait, or NONE after an error.
static uint32_t find_method(const ImplCheck *check, Identifier name) {
  Checker *checker = check->checker;
  const Symbol *method = symbol_find(checker, check->trait->module, SPACE_VALUE, name.name);
  if (method != NULL && method->kind == SYMBOL_METHOD && method->index == check->impl.trait) {
    const uint32_t earlier = check->impl.methods.items[method->member];
    if (earlier == NONE)
      return method->member;
    report_duplicate(checker, "the method ", name, checker->program->functions.items[earlier]->place);
    return NONE;
  }
  const Texts methods = checker->program->traits.items[check->impl.trait].names.methods;
  Near near = {.wanted = name_text(checker, name.name)};
  for (uint32_t i = 0; i < methods.count && near_consider_name(checker, &near, methods.items[i]);)
    i++;
  diagnostic_report(checker->diagnostics, "E_TRAIT", name.place, "`%.*s` is not a method of `%s`",
                    TEXT_ARGUMENTS(near.wanted), trait_text(check));
  near_suggest(checker, &near);
  return NONE;
}

static void compare_method(const ImplCheck *check, const Definition *method, uint32_t position, uint32_t wanted) {
  Checker *checker = check->checker;
  const FunctionSyntax *declared = check->trait->declaration->trait.methods.items[position];
  const Function *function = &method->function;
  const Text name = name_text(checker, declared->name.name);
  if (method->names.own.count > 0)
    diagnostic_report(checker->diagnostics, "E_TRAIT", function->place,
                      "a method cannot have type variables of its own, and `%.*s` has `%.*s`", TEXT_ARGUMENTS(name),
                      TEXT_ARGUMENTS(method->names.own.items[0]));
  else if (method->syntax->bounds.count > 0)
    diagnostic_report(checker->diagnostics, "E_TRAIT", method->syntax->bounds.items[0].place,
                      "a method cannot have bounds of its own: put them on the impl");
  else if (function->arity != declared->parameters.count)
    diagnostic_report(checker->diagnostics, "E_TRAIT", function->place,
                      "`%.*s` has %u parameter%s here, but %u in `%s`", TEXT_ARGUMENTS(name), function->arity,
                      plural(function->arity), declared->parameters.count, trait_text(check));
  else if (function->type != wanted && !type_get(&checker->types, function->type)->broken &&
           !type_get(&checker->types, wanted)->broken)
    diagnostic_report(checker->diagnostics, "E_TRAIT", function->place, "`%.*s` has the type `%s`, but `%s` needs `%s`",
                      TEXT_ARGUMENTS(name), type_text(check, function->type), trait_text(check),
                      type_text(check, wanted));
  else
    return;
  diagnostic_note(checker->diagnostics, declared->name.place, "the trait declares it here");
}

static void add_method(ImplCheck *check, const FunctionSyntax *syntax) {
  Checker *checker = check->checker;
  const uint32_t position = find_method(check, syntax->name);
  if (position == NONE)
    return;
  const Text name = text_format(checker->arena, "%.*s.%.*s", TEXT_ARGUMENTS(check->impl.name),
                                NAME_ARGUMENTS(checker, syntax->name.name));
  const uint32_t number = function_add(checker, check->module, check->declaration, syntax, name);
  check->impl.methods.items[position] = number;
  Definition *method = checker->definitions.items[number];
  const uint32_t errors = checker->diagnostics->error_count;
  method->names = type_names_start(checker, check->module, &check->names);
  method->function.scope = check->impl.scope;
  method->function.type = written_signature(checker, &method->names, syntax);
  const uint32_t declared = checker->program->traits.items[check->impl.trait].types.items[position];
  const uint32_t wanted = type_substitute(&checker->types, declared, &check->impl.type, 1);
  if (!checker_report_limit(checker, syntax->name.place, name))
    compare_method(check, method, position, wanted);
  method->names = check->names;
  method->refused = checker->diagnostics->error_count > errors;
  method->progress = PROGRESS_SIGNED;
  if (!check->impl.in_library)
    function_reach(checker, number);
}

static void check_all_present(const ImplCheck *check) {
  Checker *checker = check->checker;
  for (uint32_t i = 0; i < check->impl.methods.count; i++)
    if (check->impl.methods.items[i] == NONE) {
      const Identifier name = check->trait->declaration->trait.methods.items[i]->name;
      diagnostic_report(checker->diagnostics, "E_TRAIT", check->impl.place, "this impl of `%s` lacks the method `%.*s`",
                        trait_text(check), NAME_ARGUMENTS(checker, name.name));
      diagnostic_note(checker->diagnostics, name.place, "the trait declares it here");
      return;
    }
}

// ---- Impls

// Returns its number, or NONE.
static uint32_t declare_impl(Checker *checker, uint32_t module, const Declaration *declaration) {
  ImplCheck check = {checker, module, declaration, .names = type_names_start(checker, module, NULL)};
  check.trait =
      resolve_path(checker, module, SPACE_TRAIT, &declaration->impl.trait, declaration->impl.trait_place, NULL);
  check.names.open = true;
  const uint32_t type = order_variables(&check, written_type(checker, &check.names, declaration->impl.type));
  check.names.open = false;
  check.names.self = type;
  const uint32_t scope = written_scope(checker, &check.names, declaration->impl.bounds);
  if (check.trait == NULL || type_get(&checker->types, type)->broken) {
    checker->impls_are_missing = true;
    return NONE;
  }
  check.impl = (Impl){.place = declaration->name.place,
                      .in_library = checker->modules.items[module]->in_library,
                      .trait = check.trait->index,
                      .scope = scope,
                      .type = type,
                      .methods = numbers_filled(checker->arena, check.trait->declaration->trait.methods.count, NONE)};
  if (!check_shape(&check)) {
    checker->impls_are_missing = true;
    return NONE;
  }
  if (!check_home(&check) || !check_only(&check))
    return NONE;
  check.impl.name = impl_name(checker, module, check.impl.trait, type);
  for (uint32_t i = 0; i < declaration->impl.methods.count; i++)
    add_method(&check, declaration->impl.methods.items[i]);
  check_all_present(&check);
  map_set(&checker->impl_index, map_pair(check.impl.trait, type), checker->program->impls.count);
  ARRAY_PUSH(checker->arena, &checker->program->impls, check.impl);
  return checker->program->impls.count - 1;
}

static void require_equality(Checker *checker, uint32_t module, const Impl *impl) {
  const CheckedProgram *program = checker->program;
  if (impl->trait != program->prelude.ord || checker->impls_are_missing ||
      map_get(&checker->impl_index, map_pair(program->prelude.eq, impl->type)) != NONE)
    return;
  diagnostic_report(checker->diagnostics, "E_TRAIT", impl->place,
                    "an impl of `Ord` needs one of `Eq` beside it, and `%s` has none",
                    print_type(checker, module, impl->type, program->scopes.items[impl->scope].variables));
  diagnostic_note(checker->diagnostics, (Place){0}, "`equal` can be `compare(x, y) == 0`, so that the two agree");
}

void impls_declare(Checker *checker, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  Numbers impls = {0};
  for (uint32_t i = 0; i < declarations.count; i++) {
    const Declaration *declaration = declarations.items[i];
    if (declaration->kind != DECLARATION_IMPL)
      continue;
    checker->impls_are_missing |= declaration->broken;
    const uint32_t impl = declaration->broken ? NONE : declare_impl(checker, module, declaration);
    if (impl != NONE)
      ARRAY_PUSH(checker->arena, &impls, impl);
  }
  for (uint32_t i = 0; i < impls.count; i++)
    require_equality(checker, module, &checker->program->impls.items[impls.items[i]]);
}
