// V_REFUTATION: a cycle of real uses along which a type variable grows, so that no height bound exists.
//
// For `fn f(x: a) = f([x])` the cycle is the one step `use U 0 0`: it arrives at f's variable 0 with the argument
// `List(a)`, whose child 0 is that same variable.
#include "bundle.h"

typedef struct {
  uint32_t scope, index;
} Variable;

static void mark(bool *marks, List list) {
  for (uint32_t i = 0; i < list.count; i++)
    marks[list.at[i]] = true;
}

// Marks the uses that some body has, the rows under them, and the types that some field holds. Premises and children
// come first in their tables, so one pass from the end reaches every depth.
static void find_real(Bundle *bundle, bool *uses, bool *rows, bool *types) {
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    const Body *body = &bundle->definitions.at[i].body;
    for (const Node *node = body->nodes; node < body->nodes + body->count; node++)
      mark(uses, (List){&node->index, has_reference(node)});
  }
  for (uint32_t i = 0; i < bundle->uses.count; i++)
    if (uses[i])
      mark(rows, bundle->uses.at[i].rows);
  for (uint32_t i = bundle->rows.count; i-- > 0;)
    if (rows[i])
      mark(rows, bundle->rows.at[i].premises);
  for (uint32_t i = 0; i < bundle->data.count; i++)
    for (uint32_t j = 0; j < bundle->data.at[i].constructor_count; j++)
      mark(types, bundle->data.at[i].constructors[j]);
  for (uint32_t i = bundle->types.count; i-- > 0;)
    if (types[i])
      mark(types, bundle->types.at[i].children);
}

static Variable follow(Bundle *bundle, const Step *step, List arguments) {
  require(bundle, step->parameter < arguments.count, "the step arrives at no variable");
  const Type *type = &bundle->types.at[arguments.at[step->parameter]];
  for (uint32_t i = 0; i < step->positions.count; i++) {
    require(bundle, step->positions.at[i] < type->children.count, "a position names no child");
    type = &bundle->types.at[type->children.at[step->positions.at[i]]];
  }
  require(bundle, type->keyword == TYPE_VARIABLE, "the positions lead to no variable");
  return (Variable){type->scope, type->index};
}

// Gives the variable that the step leaves from, and the scope in which it arrives.
static Variable check_step(Bundle *bundle, const Step *step, bool *const real[], uint32_t *scope) {
  uint32_t index = step->index;
  if (step->sort == STEP_USE) {
    require(bundle, index < bundle->uses.count && real[STEP_USE][index] && bundle->uses.at[index].definition != NONE,
            "the step is no use of a definition that a body has");
    *scope = bundle->definitions.at[bundle->uses.at[index].definition].scope;
    return follow(bundle, step, bundle->uses.at[index].types);
  }
  if (step->sort == STEP_ROW) {
    require(bundle, index < bundle->rows.count && real[STEP_ROW][index] && bundle->rows.at[index].impl != NONE,
            "the step is no `impl` row that a body needs");
    *scope = bundle->impls.at[bundle->rows.at[index].impl].scope;
    return follow(bundle, step, bundle->types.at[bundle->rows.at[index].type].children);
  }
  if (step->sort == STEP_TYPE) {
    require(bundle,
            index < bundle->types.count && real[STEP_TYPE][index] && bundle->types.at[index].keyword == TYPE_DATA,
            "the step is no data type that a field holds");
    *scope = bundle->data.at[bundle->types.at[index].index].scope;
    return follow(bundle, step, bundle->types.at[index].children);
  }
  uint32_t parent = index < bundle->scopes.count ? bundle->scopes.at[index].parent : 0;
  require(bundle, step->parameter < bundle->scopes.at[parent].variable_count,
          "the step copies no variable of a parent scope");
  *scope = index;
  return (Variable){parent, step->parameter};
}

void check_refutation(Bundle *bundle) {
  bool *const real[] = {allocate(bundle, bundle->uses.count, sizeof(bool)),
                        allocate(bundle, bundle->rows.count, sizeof(bool)),
                        allocate(bundle, bundle->types.count, sizeof(bool))};
  find_real(bundle, real[STEP_USE], real[STEP_ROW], real[STEP_TYPE]);
  Variable arrival = {0};
  bool grows = false;
  uint32_t count = bundle->cycle.count;
  for (uint32_t i = 0; count > 0 && i <= count; i++) { // the first step comes twice, to close the cycle
    const Step *step = VISIT(bundle, cycle, i % count);
    Variable previous = arrival, departure = check_step(bundle, step, real, &arrival.scope);
    require(bundle, i == 0 || (departure.scope == previous.scope && departure.index == previous.index),
            "the step does not leave from where the one before it arrives");
    arrival.index = step->parameter;
    grows |= step->positions.count > 0;
  }
  bundle->verdict.line = bundle->cycle.line;
  require(bundle, grows, "the cycle has no step that grows");
}
