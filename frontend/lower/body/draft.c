#include "frontend/lower/body/draft.h"

Draft *draft_add(Writer *writer, Text name, Place place, uint32_t scope, uint32_t type, uint32_t arity) {
  Draft *draft = ARENA_NEW(writer->arena, Draft, 1);
  *draft = (Draft){.name = name,
                   .place = place,
                   .scope = scope,
                   .type = type,
                   .arity = arity,
                   .definition = NONE,
                   .region = NONE,
                   .parent = writer->draft,
                   .self = {.owner = writer->draft, .node = NONE, .function = draft},
                   .number = writer->drafts.count};
  ARRAY_PUSH(writer->arena, &writer->drafts, draft);
  return draft;
}

void draft_begin(Writer *writer, Draft *draft) {
  enum { USUAL_NODE_COUNT = 16 };
  writer->draft = draft;
  writer->place = draft->place;
  draft->nodes.capacity = draft->parent == NULL ? USUAL_NODE_COUNT : USUAL_NODE_COUNT / 2;
  draft->nodes.items = ARENA_NEW(writer->arena, DraftNode, draft->nodes.capacity);
  for (uint32_t i = 0, rest = draft->type; i < draft->arity; i++) {
    const uint32_t *children = writer->lowering->types.items[rest].children;
    draft_emit(writer, NODE_PARAM, children[0], 0, NO_OPERANDS);
    rest = children[1];
  }
}

static bool has_effect(Operation operation, uint32_t index) {
  if (operation == NODE_PRIMITIVE)
    return primitive_effect((Primitive)index) != EFFECT_NONE;
  return operation == NODE_CALL || operation == NODE_APPLY || operation == NODE_EXTERN || operation == NODE_GRAPH ||
         operation == NODE_RETURN;
}

uint32_t draft_emit(Writer *writer, Operation operation, uint32_t type, uint32_t index, Numbers operands) {
  Draft *draft = writer->draft;
  draft->effect_count += has_effect(operation, index);
  if (operands.count > 0)
    operands = numbers_copy(writer->arena, operands.items, operands.count);
  ARRAY_PUSH(writer->arena, &draft->nodes,
             (DraftNode){.operation = operation,
                         .type = type,
                         .index = index,
                         .operands = operands,
                         .source = {.line = writer->place.line, .column = writer->place.column},
                         .region = draft->region});
  return draft->nodes.count - 1;
}

uint32_t draft_spare(Writer *writer) {
  const uint32_t node = draft_unit(writer);
  draft_node(writer, node)->role = ROLE_NOTHING;
  return node;
}

uint32_t draft_primitive(Writer *writer, Primitive primitive, uint32_t type, Numbers operands) {
  return draft_emit(writer, NODE_PRIMITIVE, type, primitive, operands);
}

uint32_t draft_literal(Writer *writer, Literal literal) {
  static const CoreTypeKind types[] = {
      [LITERAL_INT] = CORE_INT, [LITERAL_FLOAT] = CORE_FLOAT, [LITERAL_CHAR] = CORE_CHAR, [LITERAL_TEXT] = CORE_TEXT};
  return draft_emit(writer, NODE_LITERAL, types[literal.kind], core_literal(&writer->lowering->builder, literal),
                    NO_OPERANDS);
}

uint32_t draft_int(Writer *writer, int64_t value) {
  return draft_literal(writer, (Literal){.kind = LITERAL_INT, .bits = (uint64_t)value});
}

uint32_t draft_bool(Writer *writer, bool truth) {
  return draft_emit(writer, NODE_CONSTRUCT, CORE_BOOL, truth, NO_OPERANDS);
}

uint32_t draft_unit(Writer *writer) {
  return draft_emit(writer, NODE_CONSTRUCT, CORE_UNIT, 0, NO_OPERANDS);
}

uint32_t draft_method_call(Writer *writer, const Use *use, uint32_t type, Numbers operands) {
  const uint32_t call = draft_emit(writer, NODE_CALL, type, use->index, operands);
  draft_node(writer, call)->role = ROLE_METHOD;
  draft_node(writer, call)->use = use;
  return call;
}

uint32_t draft_field(Writer *writer, uint32_t type, uint32_t field, uint32_t subject) {
  const DraftNode *node = draft_node(writer, subject);
  if (node->operation == NODE_CONSTRUCT)
    return node->operands.items[field];
  return draft_emit(writer, NODE_FIELD, type, field, OPERANDS(subject));
}

uint32_t draft_packed_type(const Writer *writer, Numbers types) {
  if (types.count > 1)
    return lowering_add_type(writer->lowering, CORE_TUPLE, 0, types);
  return types.count == 0 ? CORE_UNIT : types.items[0];
}

uint32_t draft_pack(Writer *writer, uint32_t type, Numbers values) {
  return values.count == 1 ? values.items[0] : draft_emit(writer, NODE_CONSTRUCT, type, 0, values);
}

Numbers draft_unpack(Writer *writer, uint32_t packed, Numbers types) {
  const Numbers values = numbers_filled(writer->arena, types.count, packed);
  for (uint32_t i = 0; types.count > 1 && i < types.count; i++)
    values.items[i] = draft_field(writer, types.items[i], i, packed);
  return values;
}

void draft_return(Writer *writer, uint32_t value) {
  draft_emit(writer, NODE_RETURN, 0, 0, OPERANDS(value));
}

static uint32_t open_region(Writer *writer, Operation operation, uint32_t type, uint32_t index) {
  writer->draft->region = draft_emit(writer, operation, type, index, NO_OPERANDS);
  writer->draft->depth++;
  return writer->draft->region;
}

static void close_region(const Writer *writer) {
  DraftNode *opener = draft_node(writer, writer->draft->region);
  opener->closed = true;
  writer->draft->region = opener->region;
  writer->draft->depth--;
}

static const DraftNode *last_node(const Writer *writer) {
  return draft_node(writer, writer->draft->nodes.count - 1);
}

void draft_switch(Writer *writer, uint32_t subject) {
  draft_emit(writer, NODE_SWITCH, 0, 0, OPERANDS(subject));
}

uint32_t draft_case(Writer *writer, uint32_t tag) {
  if (last_node(writer)->operation != NODE_SWITCH)
    close_region(writer);
  return open_region(writer, NODE_CASE, 0, tag);
}

void draft_close_switch(Writer *writer, bool complete) {
  close_region(writer);
  draft_emit(writer, complete ? NODE_END : NODE_OTHERWISE, 0, 0, NO_OPERANDS);
}

void draft_if(Writer *writer, uint32_t condition, bool truth) {
  const DraftNode *node = draft_node(writer, condition);
  const bool negated = node->operation == NODE_PRIMITIVE && node->index == PRIMITIVE_NOT;
  draft_switch(writer, negated ? node->operands.items[0] : condition);
  draft_case(writer, truth != negated);
}

uint32_t draft_block(Writer *writer, uint32_t type) {
  return open_region(writer, NODE_BLOCK, type, 0);
}

void draft_exit(Writer *writer, uint32_t block, uint32_t value) {
  draft_node(writer, block)->count++;
  draft_emit(writer, NODE_EXIT, 0, 0,
             draft_node(writer, block)->type == CORE_UNIT ? OPERANDS(block) : OPERANDS(block, value));
}

uint32_t draft_join(Writer *writer, uint32_t block) {
  DraftNode *opener = draft_node(writer, block);
  const DraftNode *last = last_node(writer);
  const bool left_at_end = opener->count == 1 && last->operation == NODE_EXIT && last->operands.items[0] == block;
  close_region(writer);
  if (opener->count > 0 && !left_at_end)
    return draft_emit(writer, NODE_JOIN, opener->type, 0, NO_OPERANDS);
  opener->role = ROLE_NOTHING;
  if (!left_at_end)
    return NONE;
  writer->draft->nodes.count--;
  return last->operands.count == 2 ? last->operands.items[1] : NONE;
}

bool draft_is_visible(const Writer *writer, uint32_t node) {
  if (node == NONE)
    return false;
  uint32_t region = draft_node(writer, node)->operation == NODE_CASE ? node : draft_node(writer, node)->region;
  while (region != NONE && draft_node(writer, region)->role == ROLE_NOTHING)
    region = draft_node(writer, region)->region;
  return region == NONE || !draft_node(writer, region)->closed;
}

Outer *draft_capture(Writer *writer, Draft *owner, uint32_t node) {
  DraftNode *value = &owner->nodes.items[node];
  if (value->role == ROLE_OUTER)
    return value->outer;
  if (value->captured == NULL) {
    value->captured = ARENA_NEW(writer->arena, Outer, 1);
    *value->captured = (Outer){.owner = owner, .node = node, .index = writer->outer_count++};
  }
  return value->captured;
}

uint32_t draft_reach(Writer *writer, Meaning value) {
  if (value.draft == writer->draft)
    return value.node;
  const uint32_t node = draft_emit(writer, NODE_FIELD, value.draft->nodes.items[value.node].type, 0, NO_OPERANDS);
  draft_node(writer, node)->role = ROLE_OUTER;
  draft_node(writer, node)->outer = draft_capture(writer, value.draft, value.node);
  return node;
}

uint32_t draft_result_type(const Writer *writer, const Draft *draft) {
  uint32_t type = draft->type;
  for (uint32_t i = 0; i < draft->arity; i++)
    type = writer->lowering->types.items[type].children[1];
  return type;
}
