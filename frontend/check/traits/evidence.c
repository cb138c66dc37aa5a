#include "frontend/check/traits/evidence.h"

#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/traits/derivations.h"
#include "frontend/check/traits/structural.h"
#include "frontend/check/types/print.h"

uint32_t impl_find(Checker *checker, uint32_t trait, uint32_t generic, Lack *lack) {
  const uint32_t impl = map_get(&checker->impl_index, map_pair(trait, generic));
  if (impl != NONE)
    return impl;
  *lack = (Lack){trait, generic, NONE};
  return structural_applies(checker, trait, generic) ? structural_impl(checker, trait, generic, lack) : NONE;
}

Text impl_name(Checker *checker, uint32_t module, uint32_t trait, uint32_t generic) {
  const Symbol *type = symbol_of_type(checker, generic);
  const Text head = type != NULL
                        ? name_text(checker, type->name.name)
                        : text_format(checker->arena, "Tuple%u", type_get(&checker->types, generic)->child_count);
  return text_format(checker->arena, "%.*s%.*s.%.*s", TEXT_ARGUMENTS(checker->modules.items[module]->prefix),
                     TEXT_ARGUMENTS(head), NAME_ARGUMENTS(checker, checker->traits.items[trait]->name.name));
}

void impl_complete(Checker *checker, uint32_t number) {
  const Impl impl = checker->program->impls.items[number];
  for (uint32_t i = 0; i < impl.methods.count; i++)
    if (impl.methods.items[i] != NONE)
      function_reach(checker, impl.methods.items[i]);
  if (!impl.structural)
    return;
  derivation_reach_helpers(checker, impl.trait);
  const Layout fields = structural_fields(checker, impl.type);
  Layout layout = {0};
  for (uint32_t i = 0; i < fields.count; i++) {
    const Numbers rows = numbers_filled(checker->arena, fields.items[i].count, NONE);
    for (uint32_t j = 0; j < rows.count; j++)
      rows.items[j] = row_find(checker, (Demand){NONE, impl.scope, impl.trait, fields.items[i].items[j]}, &(Lack){0});
    ARRAY_PUSH(checker->arena, &layout, rows);
  }
  checker->program->impls.items[number].field_rows = layout;
}

uint32_t row_find(Checker *checker, Demand demand, Lack *lack) {
  CheckedProgram *program = checker->program;
  const Type type = *type_get(&checker->types, demand.type);
  const uint64_t key =
      checker_key(checker, type.variables == 0 ? CORE_GROUND_SCOPE : demand.scope, demand.trait, demand.type);
  const uint32_t known = map_get(&checker->row_index, key);
  *lack = (Lack){demand.trait, type.broken ? TYPE_BROKEN : demand.type, NONE};
  if (known != NONE || type.kind == CORE_VARIABLE || type.broken)
    return known;
  const uint32_t impl =
      impl_find(checker, demand.trait, type_generic(&checker->types, type.kind, type.index, type.child_count), lack);
  if (impl == NONE) {
    if (lack->holder == NONE)
      lack->type = demand.type;
    return NONE;
  }
  const CoreScope scope = program->scopes.items[program->impls.items[impl].scope];
  const Numbers premises = numbers_filled(checker->arena, scope.bounds.count, NONE);
  for (uint32_t i = 0; i < premises.count; i++) {
    const CoreBound bound = scope.bounds.items[i];
    premises.items[i] =
        row_find(checker, (Demand){demand.module, demand.scope, bound.trait, type.children[bound.variable]}, lack);
    if (premises.items[i] == NONE)
      return NONE;
  }
  if (map_get(&checker->reached_impls, impl) == NONE) {
    map_set(&checker->reached_impls, impl, 0);
    ARRAY_PUSH(checker->arena, &checker->queued_impls, impl);
  }
  map_set(&checker->row_index, key, program->rows.count);
  ARRAY_PUSH(checker->arena, &program->rows, (CoreRow){CORE_ROW_IMPL, demand.type, impl, premises});
  return program->rows.count - 1;
}

bool lack_is_news(const Checker *checker, Lack lack) {
  const CoreTypeKind kind = type_get(&checker->types, lack.type)->kind;
  return lack.type != TYPE_BROKEN && (!checker->impls_are_missing || kind == CORE_VARIABLE || kind == CORE_ARROW);
}

// The type's constructor, applied to variables.
static const char *print_generic(Checker *checker, uint32_t module, uint32_t number) {
  const Type type = *type_get(&checker->types, number);
  const uint32_t generic = type_generic(&checker->types, type.kind, type.index, type.child_count);
  return print_type(checker, module, generic, made_up_variables(checker, type.child_count));
}

void lack_explain(Checker *checker, Demand demand, Lack lack) {
  const CheckedProgram *program = checker->program;
  Diagnostics *diagnostics = checker->diagnostics;
  const uint32_t scope = lack.holder == NONE ? demand.scope : program->data.items[lack.holder].scope;
  const char *type = print_type(checker, demand.module, lack.type, program->scopes.items[scope].variables);
  const Symbol *trait_symbol = checker->traits.items[lack.trait];
  const char *trait = print_symbol(checker, demand.module, trait_symbol);
  if (lack.holder != NONE) {
    const Symbol *holder = checker->data.items[lack.holder].symbol;
    diagnostic_note(diagnostics, holder->name.place, "`%s` holds `%s`, which does not implement `%s`",
                    print_symbol(checker, demand.module, holder), type, trait);
  } else if (lack.type != demand.type) {
    diagnostic_note(diagnostics, (Place){0}, "that needs `%s` for `%s`", trait, type);
  }
  const CoreTypeKind kind = type_get(&checker->types, lack.type)->kind;
  const Symbol *symbol = symbol_of_type(checker, lack.type);
  if (kind == CORE_DATA && structural_would_disagree(checker, lack.trait, symbol->index))
    diagnostic_note(diagnostics, (Place){0},
                    "`%s` has its own `Eq`, so it needs its own `%s`, the same for equal values", type, trait);
  if (kind == CORE_VARIABLE) {
    const Text bound = text_format(checker->arena, "%s(%s)", trait, type);
    diagnostic_offer(diagnostics, (DiagnosticFix){.kind = FIX_BOUND, .written = text_of(type), .meant = bound});
    diagnostic_note(diagnostics, (Place){0}, "add the bound `where %s` to the signature that has `%s`", bound.bytes,
                    type);
  } else if (kind == CORE_ARROW)
    diagnostic_note(diagnostics, (Place){0}, "functions implement no trait");
  else if (trait_symbol->module == demand.module ||
           (symbol != NULL && (symbol->module == demand.module || symbol->kind == SYMBOL_GO_TYPE)))
    diagnostic_note(diagnostics, (Place){0}, "write one: `impl %s for %s { ... }`", trait,
                    print_generic(checker, demand.module, lack.type));
}
