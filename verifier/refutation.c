// V_REFUTATION: a cycle of real uses along which a type variable grows, so that no height bound exists.
//
// For `fn f(x: a) = f([x])` the cycle is the one step `use U 0 0`: it arrives at f's variable 0 with the argument
// `List(a)`, whose child 0 is that same variable.
#include "bundle.h"

// The variable to which the step's positions lead from its argument.
static Type follow(Bundle *bundle, const Claim *step, List arguments) {
  require(step->parameter < arguments.count, "the step arrives at no variable");
  const Type *type = &bundle->types.at[arguments.at[step->parameter]];
  for (uint32_t i = 0; i < step->numbers.count; i++) {
    require(step->numbers.at[i] < type->children.count, "a position names no child");
    type = &bundle->types.at[type->children.at[step->numbers.at[i]]];
  }
  require(type->keyword == TYPE_VARIABLE, "the positions lead to no variable");
  return *type;
}

// Gives the variable that the step leaves from, and the scope in which it arrives.
static Type check_step(Bundle *bundle, const Claim *step, const Walk *real, uint32_t *scope) {
  uint32_t i = step->index;
  if (step->sort == STEP_USE) {
    require(i < bundle->uses.count && real->marks[real->uses + i] && bundle->uses.at[i].definition != NONE,
            "no body has such a use of a definition");
    *scope = bundle->definitions.at[bundle->uses.at[i].definition].scope;
    return follow(bundle, step, bundle->uses.at[i].types);
  }
  if (step->sort == STEP_ROW) {
    require(i < bundle->rows.count && real->marks[real->rows + i] && bundle->rows.at[i].impl != NONE,
            "no body needs such an `impl` row");
    *scope = bundle->impls.at[bundle->rows.at[i].impl].scope;
    return follow(bundle, step, bundle->types.at[bundle->rows.at[i].type].children);
  }
  if (step->sort == STEP_TYPE) {
    require(i < bundle->types.count && real->marks[real->types + i] && bundle->types.at[i].keyword == TYPE_DATA,
            "no field holds such a data type");
    *scope = bundle->data.at[bundle->types.at[i].index].scope;
    return follow(bundle, step, bundle->types.at[i].children);
  }
  uint32_t parent = (*scope = i) < bundle->scopes.count ? bundle->scopes.at[i].parent : 0;
  require(step->parameter < bundle->scopes.at[parent].variable_count, "the step copies no variable of a parent scope");
  return (Type){.keyword = TYPE_VARIABLE, .scope = parent, .index = step->parameter};
}

void check_refutation(Bundle *bundle) {
  Walk real = walk_start(bundle);
  foreach (i, definitions)
    walk_reach(&real, 0, (List){&i, 1});
  foreach (i, data)
    for (uint32_t j = 0; j < bundle->data.at[i].constructor_count; j++)
      walk_reach(&real, real.types, bundle->data.at[i].constructors[j]);
  while (real.count > 0)
    walk_next(bundle, &real);
  uint32_t count = bundle->cycle.count, growing = 0;
  Type arrival = {0};
  for (uint32_t i = 0; count > 0 && i <= count; i++) { // the first step comes twice, to close the cycle
    const Claim *step = &bundle->cycle.at[i % count];
    bundle->verdict.line = bundle->cycle.line + i % count;
    Type last = arrival, from = check_step(bundle, step, &real, &arrival.scope);
    require(i == 0 || (from.scope == last.scope && from.index == last.index), "the step does not go on from the last");
    arrival.index = step->parameter;
    growing += step->numbers.count > 0;
  }
  bundle->verdict.line = bundle->cycle.line - 1;
  require(growing > 0, "the cycle has no step that grows");
}
