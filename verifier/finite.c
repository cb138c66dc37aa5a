// V_FINITE: every type variable has a height bound that no use in Core can exceed.
//
// With `a <= 2`, the use `f[List(a)]` has height 3, so f's variable needs a bound of at least 3. If that variable is
// `a` itself no bound will do: that is polymorphic recursion.
#include "bundle.h"

static void measure(const Bundle *bundle, Type *types, uint32_t count) {
  for (Type *type = types; type < types + count; type++) {
    type->height = type->keyword == TYPE_VARIABLE ? bundle->scopes.at[type->scope].heights.at[type->index] : 1;
    for (uint32_t i = 0; i < type->children.count; i++)
      if (types[type->children.at[i]].height >= type->height)
        type->height = types[type->children.at[i]].height + 1;
  }
}

static void require_within(Bundle *bundle, const Type *types, List arguments, uint32_t scope) {
  const uint32_t *bounds = bundle->scopes.at[scope].heights.at;
  for (uint32_t i = 0; i < arguments.count; i++)
    require(bundle, types[arguments.at[i]].height <= bounds[i], "type argument %u has height %u, above its bound of %u",
            i, types[arguments.at[i]].height, bounds[i]);
}

static void check_bounds(Bundle *bundle, uint32_t number) {
  List own = bundle->scopes.at[number].heights, parent = bundle->scopes.at[bundle->scopes.at[number].parent].heights;
  bundle->verdict.line = bundle->bounds_line + number;
  for (uint32_t i = 0; i < own.count; i++) {
    require(bundle, own.at[i] >= 1, "a bound is 0");
    require(bundle, i >= parent.count || own.at[i] >= parent.at[i], "a bound is below that of the parent's variable");
  }
}

static void check_statement(Bundle *bundle, const Residue *residue) {
  const Instance *instance = &bundle->instances.at[residue->instance];
  const Scope *scope = &bundle->scopes.at[instance->scope];
  Span text = residue->finiteness;
  bool right = scope->variable_count > 0 || take_string(&text, "none");
  for (uint32_t i = 0; right && i < scope->variable_count; i++)
    right = (i == 0 || take_string(&text, "; ")) && take(&text, scope->variables[i]) && take_string(&text, " ") &&
            take_number(&text, bundle->ground.at[instance->arguments.at[i]].height) && take_string(&text, " <= ") &&
            take_number(&text, scope->heights.at[i]);
  require(bundle, right && text.length == 0, "the line does not state each argument's height and bound");
}

void check_finite(Bundle *bundle) {
  const Type *types = bundle->types.at;
  for (uint32_t i = 0; i < bundle->scopes.count; i++)
    check_bounds(bundle, i);
  measure(bundle, bundle->types.at, bundle->types.count);
  measure(bundle, bundle->ground.at, bundle->ground.count);
  for (uint32_t i = 0; i < bundle->uses.count; i++) {
    const Use *use = VISIT(bundle, uses, i);
    if (use->definition != NONE)
      require_within(bundle, types, use->types, bundle->definitions.at[use->definition].scope);
  }
  for (uint32_t i = 0; i < bundle->rows.count; i++) {
    const Row *row = VISIT(bundle, rows, i);
    if (row->impl != NONE)
      require_within(bundle, types, types[row->type].children, bundle->impls.at[row->impl].scope);
  }
  for (uint32_t i = 0; i < bundle->types.count; i++)
    if (VISIT(bundle, types, i)->keyword == TYPE_DATA)
      require_within(bundle, types, types[i].children, bundle->data.at[types[i].index].scope);
  for (uint32_t i = 0; i < bundle->instances.count; i++) {
    const Instance *instance = VISIT(bundle, instances, i);
    require_within(bundle, bundle->ground.at, instance->arguments, instance->scope);
  }
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_statement(bundle, visit_residue(bundle, i, LINE_FINITENESS));
}
