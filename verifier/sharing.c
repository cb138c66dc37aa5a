// What may run in parallel: the nodes of graphs (the end of V_GRAPH), and tasks and callbacks (V_SHARING).
//
// Both rest on one argument. Code that starts from values without mutable state, and can reach only code and constants
// that are like it, can reach no Vec, Ref or Buffer but those that it makes. A graph must also keep the order of
// effects, so its node needs the stricter pair of marks:
//
//                         values       code
//   a node of a graph     inert        pure
//   a task or callback    shareable    isolated    (these also allow channels, Go's values and effects)
#include "primitives.h"
#include "rules.h"
#include "text.h"

static const bool *as_flags(Check *check, Listing listing, uint32_t count) {
  bool *flags = ALLOCATE(check, count, bool);
  set_flags(flags, listing.numbers);
  return flags;
}

// What a value of a ground type holds comes in lists: the fields of each constructor, or else the type's children.
static uint32_t part_list_count(const Bundle *bundle, const Type *type) {
  return type->keyword == TYPE_DATA ? constructor_count(bundle, type) : 1;
}

static List part_list(const Type *type, uint32_t position) {
  return type->keyword == TYPE_DATA ? type->fields[position] : type->children;
}

static bool may_be_listed(Keyword keyword, bool as_inert) {
  if (keyword == TYPE_EXTERN || keyword == TYPE_CHAN)
    return !as_inert;
  return keyword != TYPE_VEC && keyword != TYPE_REF && keyword != TYPE_BUFFER && keyword != TYPE_ARROW;
}

// Gives, for each ground type, whether it is listed.
static const bool *check_listed_types(Check *check, bool as_inert) {
  const Bundle *bundle = check->bundle;
  Listing listing = as_inert ? bundle->inert : bundle->shareable;
  const char *clause = as_inert ? "10.5" : "11.1";
  const char *mark = as_inert ? "inert" : "shareable";
  const bool *is_listed = as_flags(check, listing, bundle->ground.count);
  check->subject = span_of("");
  check->line = listing.line;

  for (uint32_t i = 0; i < listing.numbers.count; i++) {
    uint32_t number = listing.numbers.at[i];
    const Type *type = &bundle->ground.at[number];
    require(check, clause, may_be_listed(type->keyword, as_inert), "%s cannot be %s",
            type_text(check, &bundle->ground, number), mark);
    for (uint32_t j = 0; j < part_list_count(bundle, type); j++) {
      List parts = part_list(type, j);
      for (uint32_t k = 0; k < parts.count; k++)
        require(check, clause, is_listed[parts.at[k]], "a part of type %u is not listed as %s: %s", number, mark,
                type_text(check, &bundle->ground, parts.at[k]));
    }
  }
  return is_listed;
}

static void check_pure(Check *check, const Body *body, const bool *is_inert) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    require(check, "10.6", node->operation != OP_EXTERN && node_effect(node) == EFFECT_NONE,
            "node %u of a pure residue calls Go, writes output or reads input, or uses tasks", i);
    require(check, "10.6", !node->has_reference || bundle->residues[node->index].marks.pure,
            "node %u refers to a residue that is not marked pure: %s", i,
            quoted(check, bundle->residues[node->index].name));
    require(check, "10.6", node->operation != OP_CONSTANT || is_inert[node->type],
            "node %u reads a constant that is not inert: %s", i, type_text(check, &bundle->ground, node->type));
  }
}

static bool is_independent(const Bundle *bundle, const Kind *kind, const bool *is_inert) {
  if (kind->sort != KIND_COMPUTE)
    return false;
  for (uint32_t i = 0; i < kind->port_counts[INPUTS]; i++)
    if (!is_inert[image(bundle, 0, kind->ports[INPUTS][i].type)])
      return false;
  for (uint32_t i = 0; i < kind->port_counts[OUTPUTS]; i++) {
    const Definition *definition = &bundle->definitions.at[kind->ports[OUTPUTS][i].definition];
    if (definition->residue_count == 0 || !bundle->residues[definition->last_residue].marks.pure)
      return false;
  }
  return true;
}

void check_parallel(Check *check) {
  const Bundle *bundle = check->bundle;
  const bool *is_inert = check_listed_types(check, true);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    if (bundle->residues[i].marks.pure)
      check_pure(check, &visit_residue(check, i, LINE_MARKS)->body, is_inert);

  check->subject = span_of("");
  check->line = bundle->parallel.line;
  const bool *is_listed = as_flags(check, bundle->parallel, bundle->kinds.count);
  for (uint32_t i = 0; i < bundle->kinds.count; i++)
    require(check, "10.7", is_listed[i] == is_independent(bundle, &bundle->kinds.at[i], is_inert),
            "kind %u must be listed exactly if it computes purely from inert inputs, and it %s", i,
            is_listed[i] ? "does not" : "does");
}

typedef struct {
  Check *check;
  const bool *is_shareable, *is_isolated;
  const uint32_t *orders;
  List handovers;          // the pairs that are still to be met
  bool *node_is_shareable; // for each node of the body at hand
} Sharing;

static uint32_t least_order(const Bundle *bundle, const Type *type, const uint32_t *orders) {
  uint32_t least = ORDER_DATA;
  if (type->keyword == TYPE_ARROW)
    least = orders[type->children.at[0]] == ORDER_DATA ? ORDER_FIRST : ORDER_UNKNOWN;
  for (uint32_t i = 0; i < part_list_count(bundle, type); i++) {
    List parts = part_list(type, i);
    for (uint32_t j = 0; j < parts.count; j++)
      least = orders[parts.at[j]] > least ? orders[parts.at[j]] : least;
  }
  return least;
}

static bool is_shareable_node(const Sharing *sharing, const Node *node) {
  if (node->operation != OP_CLOSURE)
    return node->type != NONE && sharing->is_shareable[node->type];
  for (uint32_t i = 0; i < node->operands.count; i++)
    if (!sharing->node_is_shareable[node->operands.at[i]])
      return false;
  return sharing->is_isolated[node->index];
}

static bool is_handover(const Sharing *sharing, const Body *body, const Node *node) {
  for (uint32_t i = 0; node->operation == OP_EXTERN && i < node->operands.count; i++)
    if (sharing->orders[operand_type(body, node, i)] != ORDER_DATA)
      return true;
  return primitive_is(node, "taskSpawn");
}

// Whether no function can be given to this closure, or come back from it.
static bool exchanges_only_data(const Sharing *sharing, const Node *closure) {
  const Bundle *bundle = sharing->check->bundle;
  uint32_t lacking = bundle->residues[closure->index].body.arity - closure->operands.count;
  spend(sharing->check, lacking);
  uint32_t rest = closure->type;
  for (uint32_t i = 0; i < lacking; i++) {
    if (sharing->orders[arrow_parameter(&bundle->ground, rest)] != ORDER_DATA)
      return false;
    rest = arrow_rest(&bundle->ground, rest);
  }
  return sharing->orders[rest] == ORDER_DATA;
}

static void check_handover(const Sharing *sharing, const Body *body, uint32_t number) {
  Check *check = sharing->check;
  const Node *node = &body->nodes[number];
  require(check, "11.3", is_handover(sharing, body, node), "node %u is listed, and is no hand-over", number);
  require(check, "11.3", node->operation == OP_EXTERN || sharing->orders[node->type] == ORDER_DATA,
          "the result of the task at node %u may hold a function", number);
  for (uint32_t i = 0; i < node->operands.count; i++) {
    const Node *operand = &body->nodes[node->operands.at[i]];
    if (sharing->orders[operand->type] == ORDER_DATA)
      continue;
    require(check, "11.3", operand->operation == OP_CLOSURE && sharing->node_is_shareable[node->operands.at[i]],
            "operand %u of node %u is no closure of an isolated function over shareable values", i, number);
    require(check, "11.3", exchanges_only_data(sharing, operand), "operand %u of node %u takes or gives a function: %s",
            i, number, type_text(check, &check->bundle->ground, operand->type));
  }
}

static void check_isolated_node(const Sharing *sharing, const Body *body, uint32_t number, bool is_listed) {
  Check *check = sharing->check;
  const Bundle *bundle = check->bundle;
  const Node *node = &body->nodes[number];
  if (node->operation == OP_CALL || node->operation == OP_CLOSURE)
    require(check, "11.4", sharing->is_isolated[node->index], "node %u refers to a function that is not isolated: %s",
            number, quoted(check, bundle->residues[node->index].name));
  else if (node->operation == OP_MENTION)
    require(check, "11.4", bundle->residues[node->index].marks.pure, "node %u mentions a residue that is not pure: %s",
            number, quoted(check, bundle->residues[node->index].name));
  else if (node->operation == OP_CONSTANT)
    require(check, "11.4", sharing->is_shareable[node->type], "node %u reads a constant that is not shareable: %s",
            number, type_text(check, &bundle->ground, node->type));
  else if (node->operation == OP_EXTERN)
    require(check, "11.4", sharing->orders[node->type] != ORDER_UNKNOWN,
            "node %u gets from Go a function that takes functions: %s", number,
            type_text(check, &bundle->ground, node->type));
  require(check, "11.4", is_listed || !is_handover(sharing, body, node),
          "the hand-over at node %u of an isolated function is not listed", number);
}

// Takes the next pair of `handovers` if it names this node.
static bool take_handover(Sharing *sharing, uint32_t function, uint32_t node) {
  List *pairs = &sharing->handovers;
  if (pairs->count == 0 || pairs->at[0] != function || pairs->at[1] != node)
    return false;
  *pairs = (List){pairs->at + 2, pairs->count - 2};
  return true;
}

static void check_function(Sharing *sharing, uint32_t function, const Residue *running) {
  const Body *body = &running->body;
  sharing->check->subject = running->name;
  sharing->check->line = body->line;
  for (uint32_t i = 0; i < body->count; i++) {
    sharing->node_is_shareable[i] = is_shareable_node(sharing, &body->nodes[i]);
    bool is_listed = take_handover(sharing, function, i);
    if (is_listed)
      check_handover(sharing, body, i);
    if (sharing->is_isolated[function])
      check_isolated_node(sharing, body, i, is_listed);
  }
}

// For each function, the residue whose body runs for it. A variant without callbacks is no function, and has NULL.
static const Residue **find_running_bodies(Check *check) {
  const Bundle *bundle = check->bundle;
  const Residue **running = ALLOCATE(check, bundle->residue_count, const Residue *);
  for (uint32_t i = 0; i < bundle->residue_count; i++) {
    const Residue *residue = &bundle->residues[i];
    bool replaces = i >= bundle->plain_count && residue->callback_count == 0;
    running[replaces ? residue->plain : i] = residue;
  }
  return running;
}

void check_sharing(Check *check) {
  const Bundle *bundle = check->bundle;
  if (bundle->shareable.line == 0)
    return;
  Sharing sharing = {.check = check,
                     .is_shareable = check_listed_types(check, false),
                     .is_isolated = as_flags(check, bundle->isolated, bundle->residue_count),
                     .orders = bundle->orders.numbers.at,
                     .handovers = bundle->handovers.numbers,
                     .node_is_shareable = ALLOCATE(check, bundle->longest_body, bool)};
  check->line = bundle->orders.line;
  for (uint32_t i = 0; i < bundle->ground.count; i++) {
    uint32_t least = least_order(bundle, &bundle->ground.at[i], sharing.orders);
    require(check, "11.2", sharing.orders[i] >= least, "the order of %s is at least %u, not %u",
            type_text(check, &bundle->ground, i), least, sharing.orders[i]);
  }

  const Residue **running = find_running_bodies(check);
  for (uint32_t i = 0; i < bundle->residue_count; i++) {
    if (running[i])
      check_function(&sharing, i, running[i]);
    check->subject = span_of("");
    check->line = bundle->isolated.line;
    require(check, "11.4", running[i] || !sharing.is_isolated[i], "variant %u has no callbacks, and is listed", i);
  }
  check->line = bundle->handovers.line;
  require(check, "11.3", sharing.handovers.count == 0,
          "the pair `%u %u` is out of order, or names no node of a function", sharing.handovers.at[0],
          sharing.handovers.at[1]);
}
