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
  for (uint32_t i = 0; i < arguments.count; i++) {
    uint32_t height = types[arguments.at[i]].height, bound = bundle->scopes.at[scope].heights.at[i];
    require(height <= bound, "type argument %u has height %u, above its bound of %u", i, height, bound);
  }
}

static void check_statement(Bundle *bundle, const Residue *residue) {
  const Instance *instance = &bundle->instances.at[residue->instance];
  const Scope *scope = &bundle->scopes.at[instance->scope];
  Span text = residue->finiteness;
  bool right = scope->variable_count > 0 || take(bundle, &text, "none");
  for (uint32_t i = 0; right && i < scope->variable_count; i++)
    right = take(bundle, &text, i == 0 ? "$ # <= #" : "; $ # <= #", scope->variables[i],
                 bundle->ground.at[instance->arguments.at[i]].height, scope->heights.at[i]);
  require(right && text.length == 0, "the line does not state each argument's height and bound");
}

void check_finite(Bundle *bundle) {
  foreach (i, bounds) {
    List own = bundle->scopes.at[i].heights, parent = bundle->scopes.at[bundle->scopes.at[i].parent].heights;
    for (uint32_t j = 0; j < own.count; j++)
      require(own.at[j] >= (j < parent.count ? parent.at[j] : 1), "bound %u is 0, or below the parent's", j);
  }
  Type *types = bundle->types.at;
  measure(bundle, types, bundle->types.count);
  measure(bundle, bundle->ground.at, bundle->ground.count);
  foreach (i, uses)
    if (bundle->uses.at[i].definition != NONE)
      require_within(bundle, types, bundle->uses.at[i].types,
                     bundle->definitions.at[bundle->uses.at[i].definition].scope);
  const Row *rows = bundle->rows.at;
  foreach (i, rows)
    if (rows[i].impl != NONE)
      require_within(bundle, types, types[rows[i].type].children, bundle->impls.at[rows[i].impl].scope);
  foreach (i, types)
    if (types[i].keyword == TYPE_DATA)
      require_within(bundle, types, types[i].children, bundle->data.at[types[i].index].scope);
  foreach (i, instances)
    require_within(bundle, bundle->ground.at, bundle->instances.at[i].arguments, bundle->instances.at[i].scope);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_statement(bundle, visit_residue(bundle, i, LINE_FINITENESS));
}
