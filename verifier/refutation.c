// V_REFUTATION: a cycle along which a type variable grows, so that any copy on it demands endlessly many.
//
// For `fn f(x: a) = f([x])` the cycle is one step, the call. It arrives at f's variable 0 with the argument `List(a)`,
// whose child 0 is that same variable. A step through a method cites a demand, and each demand follows from earlier
// ones, so none is there only because it supports itself.
//
// Format 1 follows the variables of scopes, not of definitions, and all evidence, demanded or not. Its cycle shows only
// that no limits of format 1 exist.
#include "rules.h"

typedef struct {
  uint32_t definition; // NONE for the variable of a data type, and in format 1
  uint32_t scope, index;
} Variable;

typedef struct {
  Variable from, to;
} Flow;

// The use of a node of a definition, or NULL if there is none.
static const Use *node_use(const Bundle *bundle, uint32_t definition, uint32_t number) {
  const Body *body = &bundle->definitions.at[definition].body;
  if (number >= body->count || !body->nodes[number].has_reference)
    return NULL;
  return &bundle->uses.at[body->nodes[number].index];
}

// That the cited demand is the callee's on one of its bounds, and this one is the same of the evidence given for it.
static void require_passed_on(Check *check, const Demand *demand, uint32_t callee, List given) {
  const Demand *need = &check->bundle->demands.at[demand->need];
  const Evidence *bound = &check->bundle->evidence.at[need->evidence];
  require(check, "13.1", need->definition == callee && bound->impl == NONE,
          "demand %u is not the callee's, definition %u, on one of its bounds", demand->need, callee);
  require(check, "13.1", demand->evidence == given.at[bound->bound] && demand->method == need->method,
          "the demand is not the one passed on: expected method %u of evidence %u", need->method,
          given.at[bound->bound]);
}

static void check_demand(Check *check, const Demand *demand) {
  const Bundle *bundle = check->bundle;
  if (demand->reason == REASON_PREMISE) {
    const Demand *outer = &bundle->demands.at[demand->outer];
    const Evidence *evidence = &bundle->evidence.at[outer->evidence];
    require(check, "13.1", outer->definition == demand->definition && evidence->impl != NONE,
            "demand %u is not this definition's on an impl", demand->outer);
    require_passed_on(check, demand, bundle->impls.at[evidence->impl].methods.at[outer->method], evidence->premises);
    return;
  }
  const Use *use = node_use(bundle, demand->definition, demand->node);
  if (demand->reason == REASON_PASS) {
    require(check, "13.1", use && use->definition != NONE, "node %u passes nothing on: it uses no definition",
            demand->node);
    require_passed_on(check, demand, use->definition, use->evidence);
    return;
  }
  bool uses_method = use && use->definition == NONE;
  require(check, "13.1", uses_method && use->method == demand->method && use->evidence.at[0] == demand->evidence,
          "node %u does not use method %u of evidence %u", demand->node, demand->method, demand->evidence);
}

// The step's flow into a scope that is given these arguments. The variables are of scopes.
static Flow follow(Check *check, const CycleStep *step, uint32_t scope, List arguments) {
  const Type *types = check->bundle->types.at;
  require(check, "13.3", step->parameter < arguments.count, "the step arrives at no variable: %u, of %u",
          step->parameter, arguments.count);
  const Type *type = &types[arguments.at[step->parameter]];
  for (uint32_t i = 0; i < step->positions.count; i++) {
    uint32_t position = step->positions.at[i];
    require(check, "13.3", position < type->children.count, "a position names no child: %u, of %u", position,
            type->children.count);
    type = &types[type->children.at[position]];
  }
  require(check, "13.3", type->keyword == TYPE_VARIABLE, "the positions lead to no variable, but to `%s`",
          type_keywords[type->keyword]);
  return (Flow){{NONE, type->scope, type->index}, {NONE, scope, step->parameter}};
}

static Flow follow_call(Check *check, const CycleStep *step, uint32_t caller, uint32_t callee, List arguments) {
  Flow flow = follow(check, step, check->bundle->definitions.at[callee].scope, arguments);
  flow.from.definition = caller;
  flow.to.definition = callee;
  return flow;
}

static Flow check_use_step(Check *check, const CycleStep *step) {
  const Use *use = node_use(check->bundle, step->definition, step->index);
  require(check, "13.2", use && use->definition != NONE, "node %u of definition %u uses no definition", step->index,
          step->definition);
  return follow_call(check, step, step->definition, use->definition, use->types);
}

static Flow check_method_step(Check *check, const CycleStep *step) {
  const Bundle *bundle = check->bundle;
  const Demand *demand = step->index < bundle->demands.count ? &bundle->demands.at[step->index] : NULL;
  const Evidence *evidence = demand ? &bundle->evidence.at[demand->evidence] : NULL;
  require(check, "13.2", evidence && evidence->impl != NONE, "there is no demand %u on an impl", step->index);
  uint32_t method = bundle->impls.at[evidence->impl].methods.at[demand->method];
  return follow_call(check, step, demand->definition, method, bundle->types.at[evidence->type].children);
}

// What Core's bodies and fields have, at any depth.
typedef struct {
  bool *uses, *evidence;
  const bool *types;
} Present;

static Present find_present(Check *check) {
  const Bundle *bundle = check->bundle;
  Present present = {ALLOCATE(check, bundle->uses.count, bool), ALLOCATE(check, bundle->evidence.count, bool),
                     find_held_types(check)};
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    const Body *body = &bundle->definitions.at[i].body;
    for (uint32_t j = 0; j < body->count; j++)
      if (body->nodes[j].has_reference)
        present.uses[body->nodes[j].index] = true;
  }
  for (uint32_t i = 0; i < bundle->uses.count; i++)
    if (present.uses[i])
      set_flags(present.evidence, bundle->uses.at[i].evidence);
  for (uint32_t i = bundle->evidence.count; i-- > 0;) // premises are earlier rows
    if (present.evidence[i])
      set_flags(present.evidence, bundle->evidence.at[i].premises);
  return present;
}

static Flow check_format_1_step(Check *check, const CycleStep *step, const Present *present) {
  const Bundle *bundle = check->bundle;
  uint32_t index = step->index;
  if (step->sort == CYCLE_ANY_USE) {
    const Use *use = index < bundle->uses.count && present->uses[index] ? &bundle->uses.at[index] : NULL;
    require(check, "13.5", use && use->definition != NONE, "no body has such a use of a definition: %u", index);
    return follow(check, step, bundle->definitions.at[use->definition].scope, use->types);
  }
  if (step->sort == CYCLE_EVIDENCE) {
    bool is_present = index < bundle->evidence.count && present->evidence[index];
    const Evidence *evidence = is_present ? &bundle->evidence.at[index] : NULL;
    require(check, "13.5", evidence && evidence->impl != NONE, "no body has such `impl` evidence: %u", index);
    return follow(check, step, bundle->impls.at[evidence->impl].scope, bundle->types.at[evidence->type].children);
  }
  uint32_t parent = index < bundle->scopes.count ? bundle->scopes.at[index].parent : 0;
  require(check, "13.5", step->parameter < bundle->scopes.at[parent].variable_count,
          "the step copies no variable of a parent scope");
  return (Flow){{NONE, parent, step->parameter}, {NONE, index, step->parameter}};
}

static Flow check_step(Check *check, const CycleStep *step, const Present *present) {
  const Bundle *bundle = check->bundle;
  if (step->sort == CYCLE_USE)
    return check_use_step(check, step);
  if (step->sort == CYCLE_METHOD)
    return check_method_step(check, step);
  if (step->sort != CYCLE_TYPE)
    return check_format_1_step(check, step, present);
  bool is_held = step->index < bundle->types.count && present->types[step->index];
  const Type *type = is_held ? &bundle->types.at[step->index] : NULL;
  require(check, "13.2", type && type->keyword == TYPE_DATA, "no field holds such a data type: %u", step->index);
  return follow(check, step, bundle->data.at[type->index].scope, type->children);
}

static void require_joined(Check *check, Variable arrival, Variable departure) {
  bool is_same = arrival.definition == departure.definition && arrival.scope == departure.scope &&
                 arrival.index == departure.index;
  require(check, "13.4", is_same, "the step does not go on from the last, which arrives at variable %u of scope %u%s",
          arrival.index, arrival.scope, arrival.definition != departure.definition ? ", in another definition" : "");
}

void check_refutation(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->demands.count; i++) {
    check->line = bundle->demands.line + i;
    check_demand(check, &bundle->demands.at[i]);
  }

  Present present = find_present(check);
  Variable start = {0}, arrival = {0};
  bool grows = false;
  for (uint32_t i = 0; i < bundle->cycle.count; i++) {
    check->line = bundle->cycle.line + i;
    Flow flow = check_step(check, &bundle->cycle.at[i], &present);
    if (i == 0)
      start = flow.from;
    else
      require_joined(check, arrival, flow.from);
    arrival = flow.to;
    grows |= bundle->cycle.at[i].positions.count > 0;
  }
  check->line = bundle->cycle.line;
  require_joined(check, arrival, start);
  check->line = bundle->cycle.line - 1;
  require(check, "13.4", grows, "the cycle has no step that grows");
}
