// V_FINITE in format 2: each definition keeps within the limits of the definitions that it makes necessary.
//
// Those are the ones that it uses, and the methods that are demanded of its evidence. Take
//
//   fn show(x: b) where Show(b) = ... showTo(x) ...        needs method 0 of bound 0
//   fn f(y: a) where Show(a) = show([y])                   with the evidence `impl List(a)`, whose premise is f's bound
//
// The use of `show` demands method 0 of that evidence. This is as if f used List's `showTo` at `a`, with the premises
// as evidence: the limits of that method apply, and its needs are demanded in turn, here of f's bound. So f needs
// method 0 too, and the bundle must say so. The stated needs thus include the least ones, whatever the recursion.
#include "rules.h"
#include "text.h"
#include <stdlib.h>
#include <string.h>

// A demand on `impl` evidence that is still to be checked.
typedef struct {
  uint32_t evidence, method;
} Request;

typedef struct {
  Check *check;
  const Definition *definition; // the one at hand
  // Heights depend only on a scope and its limits. So they are kept under a definition of the scope that has the same
  // limits as the one at hand, and `measurers` has the latest such for each scope.
  const Definition *measurer, **measurers;
  // What has been done for a use, a demand or a type is remembered by the definition that it was done for. What belongs
  // to scope 0 is the same for all, and is done once.
  const Definition **use_owners, **demand_owners, **height_owners;
  size_t *first_demands; // for `impl` evidence, where its methods start in `demand_owners`
  Request *pending;
  size_t pending_count;
  const uint32_t *closed_heights; // right for the types of scope 0
  uint32_t *heights, *stack;
} Walk;

static bool is_new(const Walk *walk, const Definition **owner, uint32_t scope) {
  bool is_done = scope == 0 ? *owner != NULL : *owner == walk->definition;
  *owner = walk->definition;
  return !is_done;
}

// The height of a type with each variable at the definition's limit, or 0 if it has not been measured.
static uint32_t known_height(const Walk *walk, uint32_t number) {
  const Type *type = &walk->check->bundle->types.at[number];
  if (type->scope == 0)
    return walk->closed_heights[number];
  if (type->keyword == TYPE_VARIABLE)
    return walk->definition->limits.at[type->index];
  return walk->height_owners[number] == walk->measurer ? walk->heights[number] : 0;
}

// A type stays on the stack until its children have been measured, so each pushes its children at most once.
static uint32_t measure(Walk *walk, uint32_t root) {
  size_t depth = 0;
  walk->stack[depth++] = root;
  while (depth > 0) {
    uint32_t number = walk->stack[depth - 1];
    if (known_height(walk, number) > 0) {
      depth--;
      continue;
    }
    List children = walk->check->bundle->types.at[number].children;
    spend(walk->check, children.count);
    size_t own_depth = depth;
    uint32_t highest = 0;
    for (uint32_t i = 0; i < children.count; i++) {
      uint32_t height = known_height(walk, children.at[i]);
      if (height == 0)
        walk->stack[depth++] = children.at[i];
      highest = height > highest ? height : highest;
    }
    if (depth == own_depth) {
      walk->heights[number] = highest + 1;
      walk->height_owners[number] = walk->measurer;
    }
  }
  return known_height(walk, root);
}

static int compare_needs(const void *left_need, const void *right_need) {
  const Need *left = left_need, *right = right_need;
  if (left->bound != right->bound)
    return left->bound < right->bound ? -1 : 1;
  return (left->method > right->method) - (left->method < right->method);
}

static void require_need(const Walk *walk, Need need) {
  const Definition *own = walk->definition;
  bool is_stated = own->need_count > 0 && bsearch(&need, own->needs, own->need_count, sizeof need, compare_needs);
  require(walk->check, "3.3", is_stated, "method %u of bound %u is demanded, and is not among the definition's needs",
          need.method, need.bound);
}

static void demand(Walk *walk, uint32_t number, uint32_t method) {
  const Bundle *bundle = walk->check->bundle;
  const Evidence *evidence = &bundle->evidence.at[number];
  uint32_t scope = bundle->types.at[evidence->type].scope;
  if (evidence->impl == NONE)
    require_need(walk, (Need){evidence->bound, method});
  else if (is_new(walk, &walk->demand_owners[walk->first_demands[number] + method], scope))
    walk->pending[walk->pending_count++] = (Request){number, method};
}

static void check_callee(Walk *walk, uint32_t number, List types, List evidence) {
  const Definition *callee = &walk->check->bundle->definitions.at[number];
  spend(walk->check, 1 + (uint64_t)types.count + callee->need_count);
  for (uint32_t i = 0; i < types.count; i++)
    require_within(walk->check, i, measure(walk, types.at[i]), callee->limits);
  for (uint32_t i = 0; i < callee->need_count; i++)
    demand(walk, evidence.at[callee->needs[i].bound], callee->needs[i].method);
}

static void check_request(Walk *walk, Request request) {
  const Bundle *bundle = walk->check->bundle;
  const Evidence *evidence = &bundle->evidence.at[request.evidence];
  uint32_t method = bundle->impls.at[evidence->impl].methods.at[request.method];
  check_callee(walk, method, bundle->types.at[evidence->type].children, evidence->premises);
}

static void check_body_uses(Walk *walk, const Body *body) {
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    if (!node->has_reference)
      continue;
    const Use *use = &walk->check->bundle->uses.at[node->index];
    if (!is_new(walk, &walk->use_owners[node->index], use->scope))
      continue;
    if (use->definition == NONE)
      demand(walk, use->evidence.at[0], use->method);
    else
      check_callee(walk, use->definition, use->types, use->evidence);
  }
  while (walk->pending_count > 0)
    check_request(walk, walk->pending[--walk->pending_count]);
}

static Walk walk_new(Check *check, const uint32_t *closed_heights) {
  const Bundle *bundle = check->bundle;
  size_t *first_demands = ALLOCATE(check, bundle->evidence.count, size_t);
  size_t demand_count = 0;
  for (uint32_t i = 0; i < bundle->evidence.count; i++) {
    uint32_t impl = bundle->evidence.at[i].impl;
    uint32_t method_count = impl == NONE ? 0 : bundle->impls.at[impl].methods.count;
    spend(check, sizeof(Request) * (uint64_t)method_count); // so that the budget limits memory too
    first_demands[i] = demand_count;
    demand_count += method_count;
  }
  size_t child_count = 0;
  for (uint32_t i = 0; i < bundle->types.count; i++)
    child_count += bundle->types.at[i].children.count;

  return (Walk){.check = check,
                .measurers = ALLOCATE(check, bundle->scopes.count, const Definition *),
                .use_owners = ALLOCATE(check, bundle->uses.count, const Definition *),
                .demand_owners = ALLOCATE(check, demand_count, const Definition *),
                .height_owners = ALLOCATE(check, bundle->types.count, const Definition *),
                .first_demands = first_demands,
                .pending = ALLOCATE(check, demand_count, Request),
                .closed_heights = closed_heights,
                .heights = ALLOCATE(check, bundle->types.count, uint32_t),
                .stack = ALLOCATE(check, 1 + child_count, uint32_t)};
}

static void start_definition(Walk *walk, const Definition *definition) {
  const Definition **latest = &walk->measurers[definition->scope];
  List limits = definition->limits;
  bool has_same_limits = *latest != NULL && (limits.count == 0 || memcmp((*latest)->limits.at, limits.at,
                                                                         limits.count * sizeof *limits.at) == 0);
  if (!has_same_limits)
    *latest = definition;
  walk->definition = definition;
  walk->measurer = *latest;
}

void check_definition_limits(Check *check, const uint32_t *heights) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    List own = bundle->definitions.at[i].limits;
    List shared = bundle->scopes.at[bundle->definitions.at[i].scope].limits;
    check->line = bundle->limits_line + i;
    for (uint32_t j = 0; j < own.count; j++)
      require(check, "3.1", own.at[j] >= 1 && own.at[j] <= shared.at[j],
              "limit %u is 0, or above the scope's: %u, against %u", j, own.at[j], shared.at[j]);
  }

  Walk walk = walk_new(check, heights);
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    start_definition(&walk, &bundle->definitions.at[i]);
    check->subject = walk.definition->word;
    check->line = walk.definition->body.line;
    check_body_uses(&walk, &walk.definition->body);
  }
  check->subject = span_of("");
}
