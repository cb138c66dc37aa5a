// Copies a draft into Core: captures become parameters and operands, nodes that nothing needs are left out, and types
// and uses move into the definition's scope. A lambda whose copy equals an earlier one's takes that definition instead.
#include "frontend/lower/lift/lift.h"

typedef struct {
  Writer *writer;
  Lowering *lowering;
  const Draft *draft;
  uint32_t scope;
  uint32_t *numbers; // By node of the draft: its number in the body, once it has one.
  // The nodes that give the environments of the draft's group, if it has one, and of those that it links to in turn.
  Numbers environments;
  uint32_t environments_wanted;
  Body body;
  ARRAY(NodeSource) sources;
} Finisher;

static bool only_computes(const DraftNode *node) {
  switch (node->operation) {
  case NODE_LITERAL:
  case NODE_CONSTRUCT:
  case NODE_LIST:
  case NODE_FIELD:
  case NODE_UPDATE: return true;
  case NODE_PRIMITIVE: return primitive_effect((Primitive)node->index) == EFFECT_NONE;
  case NODE_CLOSURE: return node->applied;
  default: return false;
  }
}

// Gives NONE to each node that is not needed, and returns how many are.
static uint32_t find_needed(const Finisher *finisher) {
  uint32_t count = 0;
  for (uint32_t i = finisher->draft->nodes.count; i-- > 0;) {
    const DraftNode *node = &finisher->draft->nodes.items[i];
    if (node->role == ROLE_NOTHING || (finisher->numbers[i] == NONE && node->captured == NULL && only_computes(node)))
      continue;
    count += node->role != ROLE_OUTER;
    finisher->numbers[i] = 0;
    for (uint32_t j = 0; j < node->operands.count; j++)
      finisher->numbers[node->operands.items[j]] = 0;
  }
  return count;
}

static uint32_t import_type(const Finisher *finisher, uint32_t type) {
  return lowering_import_type(finisher->lowering, type, finisher->scope);
}

static Numbers new_operands(const Finisher *finisher, uint32_t count) {
  return (Numbers){count == 0 ? NULL : ARENA_NEW(finisher->lowering->arena, uint32_t, count), count, 0};
}

static uint32_t add_node(Finisher *finisher, Node node, NodeSource source) {
  ARRAY_PUSH(finisher->lowering->arena, &finisher->body, node);
  ARRAY_PUSH(finisher->lowering->arena, &finisher->sources, source);
  return finisher->body.count - 1;
}

static uint32_t add_field(Finisher *finisher, const Outer *outer, uint32_t field, uint32_t tuple, NodeSource source) {
  source.name = outer_node(outer)->source.name;
  const Node node = {NODE_FIELD, import_type(finisher, outer_node(outer)->type), field,
                     numbers_filled(finisher->lowering->arena, 1, tuple)};
  return add_node(finisher, node, source);
}

static const CaptureGroup *nearest_boxed(const CaptureGroup *group) {
  return group->boxed ? group : group->link;
}

// Follows the links once, at the start of the body, as far as they are wanted.
static void open_environments(Finisher *finisher) {
  const CaptureGroup *group = finisher->draft->group == NULL ? NULL : nearest_boxed(finisher->draft->group);
  if (group == NULL)
    return;
  uint32_t node = group->passed.items[0]->slot;
  ARRAY_PUSH(finisher->writer->arena, &finisher->environments, node);
  for (; finisher->environments.count < finisher->environments_wanted; group = group->link) {
    const Outer *linked = group->link->passed.items[0];
    node = add_field(finisher, linked, group->captures.count - 1, node, outer_node(linked)->source);
    ARRAY_PUSH(finisher->writer->arena, &finisher->environments, node);
  }
}

// The node that gives a value of this function's or of an enclosing one's. If that lies beyond the environments that
// are open, the answer is useless and `environments_wanted` grows.
static uint32_t fetch(Finisher *finisher, const Outer *outer, NodeSource source) {
  if (outer->owner == finisher->draft)
    return finisher->numbers[outer->node];
  if (outer->mark == finisher->writer->mark)
    return outer->slot;
  const CaptureGroup *group = nearest_boxed(finisher->draft->group);
  uint32_t links = 0;
  for (; map_get(&group->positions, outer->index) == NONE; group = group->link)
    links++;
  if (links >= finisher->environments_wanted)
    finisher->environments_wanted = links + 1;
  return add_field(finisher, outer, map_get(&group->positions, outer->index),
                   links < finisher->environments.count ? finisher->environments.items[links] : 0, source);
}

static uint32_t scope_of(const Draft *draft) {
  return draft->is_generic ? draft->scope : CORE_GROUND_SCOPE;
}

static uint32_t import_use(const Finisher *finisher, const DraftNode *node) {
  CoreUse shape = {.kind = node->role == ROLE_METHOD ? CORE_USE_METHOD : CORE_USE_DEFINITION, .index = node->index};
  if (node->role == ROLE_LIFTED) {
    shape.index = node->lifted->definition;
    if (draft_inherits_scope(node->lifted))
      return lowering_inherited_use(finisher->lowering, shape.index, scope_of(node->lifted), finisher->scope);
  }
  return lowering_import_use(finisher->lowering, shape, node->use, finisher->scope);
}

static uint32_t copy_applications(Finisher *finisher, const DraftNode *node) {
  uint32_t function = finisher->numbers[node->operands.items[0]];
  for (uint32_t i = 1; i < node->operands.count; i++) {
    const Numbers operands = numbers_filled(finisher->lowering->arena, 2, function);
    operands.items[1] = finisher->numbers[node->operands.items[i]];
    const uint32_t type = finisher->lowering->core->types.items[finisher->body.items[function].type].children.items[1];
    NodeSource source = node->source;
    source.name = i + 1 == node->operands.count ? source.name : TEXT("");
    function = add_node(finisher, (Node){NODE_APPLY, type, 0, operands}, source);
  }
  return function;
}

static uint32_t copy_node(Finisher *finisher, const DraftNode *node) {
  if (node->role == ROLE_OUTER)
    return fetch(finisher, node->outer, node->source);
  if (node->operation == NODE_APPLY)
    return copy_applications(finisher, node);
  const Outers captures = node->role == ROLE_LIFTED        ? node->lifted->group->passed
                          : node->role == ROLE_ENVIRONMENT ? node->group->captures
                                                           : (Outers){0};
  const Node copy = {.operation = node->operation,
                     .type = node_has_type(node->operation) ? import_type(finisher, node->type) : 0,
                     .index = node_is_reference(node->operation) ? import_use(finisher, node) : node->index,
                     .operands = new_operands(finisher, captures.count + node->operands.count)};
  for (uint32_t i = 0; i < copy.operands.count; i++)
    copy.operands.items[i] = i < captures.count ? fetch(finisher, captures.items[i], node->source)
                                                : finisher->numbers[node->operands.items[i - captures.count]];
  // Only a node that computes or decides something becomes a statement that a place could describe.
  const bool placed = node_gives_value(node->operation) || node->operation == NODE_SWITCH ||
                      node->operation == NODE_RETURN || node->operation == NODE_UNREACHABLE;
  return add_node(finisher, copy, placed ? node->source : (NodeSource){0});
}

// Returns the definition's type.
static uint32_t copy_body(Finisher *finisher) {
  const Draft *draft = finisher->draft;
  const Outers passed = draft->group == NULL ? (Outers){0} : draft->group->passed;
  finisher->numbers = numbers_filled(finisher->writer->arena, draft->nodes.count, NONE).items;
  finisher->environments.count = finisher->sources.count = 0;
  const uint32_t expected = passed.count + find_needed(finisher);
  finisher->body = (Body){ARENA_NEW(finisher->lowering->arena, Node, expected), 0, expected};
  finisher->sources.items = ARENA_NEW(finisher->lowering->arena, NodeSource, expected);
  finisher->sources.capacity = expected;
  finisher->writer->mark++;
  for (uint32_t i = 0; i < passed.count; i++) {
    const DraftNode *value = outer_node(passed.items[i]);
    passed.items[i]->mark = finisher->writer->mark;
    passed.items[i]->slot =
        add_node(finisher, (Node){.operation = NODE_PARAM, .type = import_type(finisher, value->type)}, value->source);
  }
  for (uint32_t i = 0; i < draft->nodes.count; i++) {
    if (i == draft->arity)
      open_environments(finisher);
    if (finisher->numbers[i] != NONE)
      finisher->numbers[i] = copy_node(finisher, &draft->nodes.items[i]);
  }
  uint32_t type = import_type(finisher, draft->type);
  for (uint32_t i = passed.count; i-- > 0;)
    type = core_arrow(&finisher->lowering->builder, finisher->body.items[i].type, type);
  return type;
}

// Whether a crash could report this node's place, as its own or as a caller's.
static bool may_crash(const Node *node) {
  const Effect effect = node->operation == NODE_PRIMITIVE ? primitive_effect((Primitive)node->index) : EFFECT_NONE;
  const bool runs_code = node->operation == NODE_CALL || node->operation == NODE_APPLY ||
                         node->operation == NODE_EXTERN || node->operation == NODE_GRAPH;
  return runs_code || effect == EFFECT_TRAP || effect == EFFECT_BOUNDS || effect == EFFECT_TASKS;
}

// The lambda's number among those that may be shared, or NONE if it may not.
static uint32_t intern_lambda(const Writer *writer, const CoreDefinition *lambda) {
  Numbers key = {0};
  ARRAY_PUSH(writer->arena, &key, lambda->place.file);
  ARRAY_PUSH(writer->arena, &key, lambda->scope);
  for (const Node *node = lambda->body.items; node < lambda->body.items + lambda->body.count; node++) {
    if (may_crash(node))
      return NONE;
    const uint32_t head[] = {node->operation, node->type, node->index, node->operands.count};
    for (uint32_t i = 0; i < 4 + node->operands.count; i++)
      ARRAY_PUSH(writer->arena, &key, i < 4 ? head[i] : node->operands.items[i - 4]);
  }
  return table_intern(&writer->lowering->lambdas, table_key(key.items, key.count));
}

void lift_finish(Writer *writer, Draft *draft) {
  Lowering *lowering = writer->lowering;
  Finisher finisher = {.writer = writer, .lowering = lowering, .draft = draft, .scope = scope_of(draft)};
  CoreDefinition definition = {.name = draft->name, .place = draft->place, .scope = finisher.scope};
  definition.type = copy_body(&finisher);
  if (finisher.environments_wanted > finisher.environments.count)
    definition.type = copy_body(&finisher);
  definition.body = finisher.body;
  definition.sources = finisher.sources.items;
  if (draft->is_lambda) {
    const uint32_t shared = intern_lambda(writer, &definition);
    if (shared < lowering->lambda_definitions.count) {
      draft->definition = lowering->lambda_definitions.items[shared];
      return;
    }
    draft->definition = lowering_add_definition(lowering, draft->name, draft->place);
    if (shared != NONE)
      ARRAY_PUSH(lowering->scratch, &lowering->lambda_definitions, draft->definition);
  }
  lowering->core->definitions.items[draft->definition] = definition;
}
