// Expressions without control flow of their own.
#include "frontend/lower/body/body.h"

static Numbers write_values(Writer *writer, TypedExpressions expressions) {
  const Numbers values = numbers_filled(writer->arena, expressions.count, NONE);
  for (uint32_t i = 0; i < expressions.count; i++)
    values.items[i] = write_value(writer, &expressions.items[i]);
  return values;
}

// A `var` that is assigned to stands for a Ref.
static uint32_t write_local(Writer *writer, const TypedExpression *local) {
  const uint32_t value = draft_reach(writer, writer->meanings[local->local]);
  if (!writer->locals[local->local].assigned)
    return value;
  return draft_primitive(writer, PRIMITIVE_REF_GET, local->type, OPERANDS(value));
}

static uint32_t write_assignment(Writer *writer, const TypedExpression *assignment) {
  const uint32_t value = write_value(writer, assignment->assign.value);
  writer->place = assignment->place;
  const uint32_t cell = draft_reach(writer, writer->meanings[assignment->assign.local]);
  return draft_primitive(writer, PRIMITIVE_REF_SET, CORE_UNIT, OPERANDS(value, cell));
}

static uint32_t write_update(Writer *writer, const TypedExpression *update) {
  const TypedExpressions written = update->construct.values;
  const Numbers values = numbers_filled(writer->arena, written.count, NONE);
  uint32_t record = NONE;
  for (uint32_t i = 0; i <= written.count; i++) {
    if (i == update->construct.base_position)
      record = write_value(writer, update->construct.base);
    if (i < written.count)
      values.items[i] = write_value(writer, &written.items[i]);
  }
  writer->place = update->place;
  for (uint32_t i = 0; i < values.count; i++)
    record = draft_emit(writer, NODE_UPDATE, update->type,
                        update->construct.fields == NULL ? i : update->construct.fields[i],
                        OPERANDS(record, values.items[i]));
  return record;
}

static uint32_t write_construct(Writer *writer, const TypedExpression *construct) {
  if (construct->construct.base != NULL)
    return write_update(writer, construct);
  const TypedExpressions values = construct->construct.values;
  const uint32_t *positions = construct->construct.fields;
  const Numbers fields = numbers_filled(writer->arena, values.count, NONE);
  for (uint32_t i = 0; i < values.count; i++)
    fields.items[positions == NULL ? i : positions[i]] = write_value(writer, &values.items[i]);
  writer->place = construct->place;
  return draft_emit(writer, NODE_CONSTRUCT, construct->type, construct->construct.constructor, fields);
}

static uint32_t write_list(Writer *writer, const TypedExpression *list) {
  const Numbers elements = write_values(writer, list->list.elements);
  uint32_t rest = list->list.rest == NULL ? NONE : write_value(writer, list->list.rest);
  writer->place = list->place;
  if (rest == NONE && elements.count == 0)
    return draft_emit(writer, NODE_CONSTRUCT, list->type, LIST_NIL, NO_OPERANDS);
  if (rest == NONE)
    return draft_emit(writer, NODE_LIST, list->type, 0, elements);
  for (uint32_t i = elements.count; i-- > 0;)
    rest = draft_emit(writer, NODE_CONSTRUCT, list->type, LIST_CONS, OPERANDS(elements.items[i], rest));
  return rest;
}

static uint32_t write_splice(Writer *writer, Splice splice) {
  const uint32_t value = write_value(writer, splice.value), type = splice.value->type;
  writer->place = splice.value->place;
  if (splice.show == NULL)
    return type == CORE_CHAR ? draft_primitive(writer, PRIMITIVE_CHAR_TEXT, CORE_TEXT, OPERANDS(value)) : value;
  if (type == CORE_INT || type == CORE_FLOAT)
    return draft_primitive(writer, type == CORE_INT ? PRIMITIVE_INT_TEXT : PRIMITIVE_FLOAT_TEXT, CORE_TEXT,
                           OPERANDS(value));
  return write_call(writer, splice.show, CORE_TEXT, OPERANDS(value));
}

static bool joins_text(const Step *step) {
  return step->kind == STEP_PRIMITIVE && step->index == PRIMITIVE_TEXT_JOIN;
}

// Adds the pieces of a Text expression, looking through splices.
static void add_pieces(Writer *writer, Numbers *pieces, const TypedExpression *text) {
  const bool spliced = text->kind == TYPED_TEXT;
  for (uint32_t i = 0; i < (spliced ? text->text.count : 1); i++) {
    const uint32_t piece = spliced ? write_splice(writer, text->text.items[i]) : write_value(writer, text);
    ARRAY_PUSH(writer->arena, pieces, piece);
  }
}

static uint32_t join_pieces(Writer *writer, Numbers pieces, Place place) {
  writer->place = place;
  return pieces.count == 1 ? pieces.items[0] : draft_primitive(writer, PRIMITIVE_TEXT_JOIN, CORE_TEXT, pieces);
}

static uint32_t write_text(Writer *writer, const TypedExpression *text) {
  Numbers pieces = {0};
  add_pieces(writer, &pieces, text);
  return join_pieces(writer, pieces, text->place);
}

// `append` has no effect and copies its left side, so a run of `++` is joined from the right, in linear time.
static uint32_t write_appends(Writer *writer, uint32_t first, const Step *steps, uint32_t count) {
  const Numbers lists = numbers_filled(writer->arena, count + 1, first);
  for (uint32_t i = 0; i < count; i++)
    lists.items[i + 1] = write_value(writer, steps[i].operand);
  uint32_t joined = lists.items[count];
  for (uint32_t i = count; i-- > 0;) {
    writer->place = steps[i].place;
    joined = write_call(writer, steps[i].use, steps[i].type, OPERANDS(lists.items[i], joined));
  }
  return joined;
}

static uint32_t write_step(Writer *writer, uint32_t left, const Step *step) {
  const uint32_t right = write_value(writer, step->operand);
  const Primitive primitive = (Primitive)step->index;
  writer->place = step->place;
  if (step->kind == STEP_PRIMITIVE)
    return draft_primitive(writer, primitive, step->type, OPERANDS(left, right));
  if (primitive == PRIMITIVE_EQUAL || primitive == PRIMITIVE_UNEQUAL) {
    const uint32_t equal = draft_method_call(writer, step->use, CORE_BOOL, OPERANDS(left, right));
    return primitive == PRIMITIVE_EQUAL ? equal : draft_primitive(writer, PRIMITIVE_NOT, CORE_BOOL, OPERANDS(equal));
  }
  const uint32_t order = draft_method_call(writer, step->use, CORE_INT, OPERANDS(left, right));
  const uint32_t zero = draft_int(writer, 0);
  return draft_primitive(writer, primitive, CORE_BOOL, OPERANDS(order, zero));
}

static uint32_t write_chain(Writer *writer, const TypedExpression *chain) {
  const Step *step = chain->chain.steps, *end = step + chain->chain.count;
  Numbers pieces = {0};
  uint32_t value = NONE;
  if (joins_text(step)) {
    add_pieces(writer, &pieces, chain->chain.first);
    for (; step < end && joins_text(step); step++)
      add_pieces(writer, &pieces, step->operand);
    value = join_pieces(writer, pieces, chain->chain.steps->place);
  } else {
    value = write_value(writer, chain->chain.first);
  }
  while (step < end) {
    uint32_t appends = 0;
    while (step + appends < end && step[appends].kind == STEP_APPEND)
      appends++;
    value = appends > 0 ? write_appends(writer, value, step, appends) : write_step(writer, value, step);
    step += appends > 0 ? appends : 1;
  }
  return value;
}

static uint32_t write_primitive(Writer *writer, const TypedExpression *expression) {
  const Numbers operands = write_values(writer, expression->primitive.operands);
  writer->place = expression->place;
  return draft_primitive(writer, (Primitive)expression->primitive.index, expression->type, operands);
}

uint32_t write_value(Writer *writer, const TypedExpression *expression) {
  writer->place = expression->place;
  if (expression->leaves)
    return write_leaving(writer, expression);
  switch (expression->kind) {
  case TYPED_LITERAL: return draft_literal(writer, expression->literal);
  case TYPED_LOCAL: return write_local(writer, expression);
  case TYPED_FUNCTION:
  case TYPED_INNER:
  case TYPED_METHOD:
  case TYPED_CONSTRUCTOR: return write_reference(writer, expression);
  case TYPED_CONSTRUCT: return write_construct(writer, expression);
  case TYPED_LIST: return write_list(writer, expression);
  case TYPED_TEXT: return write_text(writer, expression);
  case TYPED_POSTFIX: return write_postfix(writer, expression);
  case TYPED_PRIMITIVE: return write_primitive(writer, expression);
  case TYPED_LAMBDA: return write_lambda(writer, expression);
  case TYPED_GO: return write_go(writer, expression, NO_OPERANDS);
  case TYPED_ASSIGN: return write_assignment(writer, expression);
  case TYPED_LOOP: write_loop(writer, expression); return draft_unit(writer);
  case TYPED_CHAIN:
    if (!is_logical(expression))
      return write_chain(writer, expression);
    break;
  case TYPED_BREAK:
  case TYPED_CONTINUE:
  case TYPED_RETURN:
  case TYPED_IF:
  case TYPED_MATCH:
  case TYPED_BLOCK: break;
  }
  return write_control(writer, expression);
}
