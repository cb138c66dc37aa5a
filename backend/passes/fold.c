#include "backend/passes/fold.h"

#include "base/buffer.h"

bool fold_integer(const Module *module, const Step *step, int64_t *value) {
  if (step->kind != STEP_LITERAL)
    return false;
  const Literal *literal = &module->literals.items[step->index];
  if (literal->kind != LITERAL_INT && literal->kind != LITERAL_CHAR)
    return false;
  *value = (int64_t)literal->bits;
  return true;
}

bool fold_matches(const Module *module, const Step *value, uint32_t index) {
  if (value->kind != STEP_LITERAL)
    return value->constructor == index;
  const Literal *left = &module->literals.items[value->index], *right = &module->literals.items[index];
  return left->kind == LITERAL_TEXT ? text_equal(left->text, right->text) : left->bits == right->bits;
}

static uint32_t add_bool(Builder *builder, bool value) {
  return builder_construct(builder, builder->module->types.boolean, value, NO_OPERANDS);
}

static uint64_t shift_right(int64_t value, uint64_t count) {
  const uint64_t sign = value < 0 ? UINT64_MAX : 0;
  return count > 63 ? sign : (((uint64_t)value ^ sign) >> count) ^ sign;
}

// A zero divisor never gets here: the check before it has ended the region.
static uint32_t fold_integers(Builder *builder, Primitive primitive, int64_t left, int64_t right) {
  const uint64_t x = (uint64_t)left, y = (uint64_t)right;
  switch (primitive) {
  case PRIMITIVE_ADD: return builder_integer(builder, x + y);
  case PRIMITIVE_SUBTRACT: return builder_integer(builder, x - y);
  case PRIMITIVE_MULTIPLY: return builder_integer(builder, x * y);
  case PRIMITIVE_NEGATE: return builder_integer(builder, -x);
  case PRIMITIVE_DIVIDE: return builder_integer(builder, right == -1 ? -x : (uint64_t)(left / right));
  case PRIMITIVE_REMAINDER: return builder_integer(builder, right == -1 ? 0 : (uint64_t)(left % right));
  case PRIMITIVE_AND: return builder_integer(builder, x & y);
  case PRIMITIVE_OR: return builder_integer(builder, x | y);
  case PRIMITIVE_XOR: return builder_integer(builder, x ^ y);
  case PRIMITIVE_SHIFT_LEFT: return builder_integer(builder, y > 63 ? 0 : x << y);
  case PRIMITIVE_SHIFT_RIGHT: return builder_integer(builder, shift_right(left, y));
  case PRIMITIVE_INT_COMPARE: return builder_integer(builder, left < right ? UINT64_MAX : left > right);
  case PRIMITIVE_CHAR_CODE: return builder_integer(builder, x);
  case PRIMITIVE_EQUAL: return add_bool(builder, left == right);
  case PRIMITIVE_UNEQUAL: return add_bool(builder, left != right);
  case PRIMITIVE_LESS: return add_bool(builder, left < right);
  case PRIMITIVE_AT_MOST: return add_bool(builder, left <= right);
  case PRIMITIVE_GREATER: return add_bool(builder, left > right);
  case PRIMITIVE_AT_LEAST: return add_bool(builder, left >= right);
  default: return NONE;
  }
}

// `(x + 1) + 2` is `x + 3`.
static uint32_t fold_sum(Builder *builder, const Step *step, int64_t right) {
  const Step *sum = builder_step(builder, step->operands.items[0]);
  int64_t inner = 0;
  if (sum->kind != STEP_PRIMITIVE || sum->index != PRIMITIVE_ADD ||
      !fold_integer(builder->module, builder_step(builder, sum->operands.items[1]), &inner))
    return NONE;
  const uint32_t base = sum->operands.items[0];
  const uint32_t total = builder_integer(builder, (uint64_t)inner + (uint64_t)right);
  return builder_value(builder, STEP_PRIMITIVE, step->type, PRIMITIVE_ADD, OPERANDS(base, total));
}

// Long literals are left apart, so that a chain of joins takes linear time.
static uint32_t fold_join(Builder *builder, Numbers parts) {
  enum { LONGEST_FOLDED = 200 };
  if (parts.count == 1)
    return parts.items[0];
  Buffer whole = {.arena = builder->module->arena};
  for (uint32_t i = 0; i < parts.count; i++) {
    const Step *part = builder_step(builder, parts.items[i]);
    if (part->kind != STEP_LITERAL ||
        whole.length + builder->module->literals.items[part->index].text.length > LONGEST_FOLDED)
      return NONE;
    buffer_add(&whole, builder->module->literals.items[part->index].text);
  }
  return builder_text(builder, buffer_text(&whole));
}

uint32_t fold_primitive(Builder *builder, const Step *step) {
  const Numbers operands = step->operands;
  if (step->index == PRIMITIVE_TEXT_JOIN)
    return fold_join(builder, operands);
  if (operands.count == 0 || operands.count > 2)
    return NONE;
  const Step *first = builder_step(builder, operands.items[0]);

  if (step->index == PRIMITIVE_NOT && first->kind == STEP_CONSTRUCT)
    return add_bool(builder, first->constructor == 0);
  if (step->index == PRIMITIVE_TEXT_SIZE && first->kind == STEP_LITERAL)
    return builder_integer(builder, builder->module->literals.items[first->index].text.length);
  int64_t left = 0, right = 0;
  if (!fold_integer(builder->module, builder_step(builder, operands.items[operands.count - 1]), &right))
    return NONE;
  if (fold_integer(builder->module, first, &left))
    return fold_integers(builder, (Primitive)step->index, left, right);
  if (right == 0 && step->index >= PRIMITIVE_EQUAL && step->index <= PRIMITIVE_AT_LEAST &&
      step_is_primitive(first, PRIMITIVE_INT_COMPARE)) {
    const Step comparison = {.kind = STEP_PRIMITIVE,
                             .type = step->type,
                             .index = step->index,
                             .operands = numbers_copy(builder->module->scratch, first->operands.items, 2)};
    return builder_push(builder, comparison);
  }
  return step->index == PRIMITIVE_ADD ? fold_sum(builder, step, right) : NONE;
}
