// Operators. The right operand must have the left one's type; which types an operator takes may be settled later.
#include "base/code/primitive.h"
#include "frontend/check/bodies/pending.h"
#include "frontend/syntax/parser.h"

typedef enum { TAKES_NUMBERS, TAKES_INTS, TAKES_SEQUENCES, TAKES_COMPARABLES, TAKES_BOOLS } Operands;

typedef struct {
  Operands operands;
  StepKind step;
  Primitive primitive; // On Int and Text; other types change it when they are known.
} Meaning;

static const Meaning MEANINGS[] = {
    [OPERATOR_MULTIPLY] = {TAKES_NUMBERS, STEP_PRIMITIVE, PRIMITIVE_MULTIPLY},
    [OPERATOR_DIVIDE] = {TAKES_NUMBERS, STEP_PRIMITIVE, PRIMITIVE_DIVIDE},
    [OPERATOR_REMAINDER] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_REMAINDER},
    [OPERATOR_ADD] = {TAKES_NUMBERS, STEP_PRIMITIVE, PRIMITIVE_ADD},
    [OPERATOR_SUBTRACT] = {TAKES_NUMBERS, STEP_PRIMITIVE, PRIMITIVE_SUBTRACT},
    [OPERATOR_APPEND] = {TAKES_SEQUENCES, STEP_PRIMITIVE, PRIMITIVE_TEXT_JOIN},
    [OPERATOR_SHIFT_LEFT] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_SHIFT_LEFT},
    [OPERATOR_SHIFT_RIGHT] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_SHIFT_RIGHT},
    [OPERATOR_BIT_AND] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_AND},
    [OPERATOR_BIT_XOR] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_XOR},
    [OPERATOR_BIT_OR] = {TAKES_INTS, STEP_PRIMITIVE, PRIMITIVE_OR},
    [OPERATOR_EQUAL] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_EQUAL},
    [OPERATOR_NOT_EQUAL] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_UNEQUAL},
    [OPERATOR_LESS] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_LESS},
    [OPERATOR_LESS_EQUAL] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_AT_MOST},
    [OPERATOR_GREATER] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_GREATER},
    [OPERATOR_GREATER_EQUAL] = {TAKES_COMPARABLES, STEP_PRIMITIVE, PRIMITIVE_AT_LEAST},
    [OPERATOR_AND] = {TAKES_BOOLS, STEP_AND, PRIMITIVE_AND},
    [OPERATOR_OR] = {TAKES_BOOLS, STEP_OR, PRIMITIVE_OR},
};

// What an operator of one type expects of both operands; the term is NULL for any other.
static Expected fixed_operands(Inference *inference, Operands operands) {
  if (operands == TAKES_INTS)
    return (Expected){.term = term_ground(inference->terms, CORE_INT),
                      .reason = "`%` and the bit operators take `Int`"};
  return (Expected){.term = operands == TAKES_BOOLS ? term_ground(inference->terms, CORE_BOOL) : NULL};
}

// Asks that the left operand's type be one that the operator takes.
static void require_operands(Inference *inference, const ChainLink *link, Found left, Step *step) {
  static const PendingKind KINDS[] = {[TAKES_NUMBERS] = PENDING_ARITHMETIC,
                                      [TAKES_SEQUENCES] = PENDING_APPEND,
                                      [TAKES_COMPARABLES] = PENDING_COMPARISON};
  const Operands operands = MEANINGS[link->operation].operands;
  if (term_is(term_find(left.term), operands == TAKES_SEQUENCES ? CORE_TEXT : CORE_INT))
    return;
  pending_add(inference, &(Pending){.kind = KINDS[operands],
                                    .span = {link->place, 0},
                                    .subject = left,
                                    .operation = {operator_spelling(link->operation), step}});
}

// Checks the left operand of a link, and returns what is expected of the right one. It is kept out of the frame of
// `infer_chain`, of which the stack may hold ten thousand.
__attribute__((noinline)) static Expected start_step(Inference *inference, const Expression *chain, uint32_t position,
                                                     const Found *left, Step *step) {
  const ChainLink *link = &chain->chain.links.items[position];
  const Meaning meaning = MEANINGS[link->operation];
  const uint32_t errors = inference->checker->diagnostics->error_count;
  *step = (Step){meaning.step, 0, link->place, meaning.primitive, NULL, new_expression(inference)};
  Expected right = fixed_operands(inference, meaning.operands);
  if (right.term != NULL) {
    expect(inference, *left, &right, position == 0 ? span_of(chain->chain.first) : (Span){link->place, 0});
  } else {
    require_operands(inference, link, *left, step);
    right = (Expected){left->term, "the left operand has that type", chain->chain.first->place, NULL};
  }
  if (inference->checker->diagnostics->error_count > errors)
    right.term = body_broken(inference);
  return right;
}

// Inlined, so that a chain takes one frame.
__attribute__((always_inline)) static inline Found check_links(Inference *inference, const Expression *syntax,
                                                               Found left, TypedExpression *out) {
  out->kind = TYPED_CHAIN;
  out->chain.count = syntax->chain.links.count;
  out->chain.steps = ARENA_NEW(inference->checker->arena, Step, out->chain.count);
  for (uint32_t i = 0; i < out->chain.count; i++) {
    const ChainLink *link = &syntax->chain.links.items[i];
    Step *step = &out->chain.steps[i];
    const Expected right = start_step(inference, syntax, i, &left, step);
    infer(inference, link->operand, &right, step->operand);
    const bool compares = MEANINGS[link->operation].operands == TAKES_COMPARABLES;
    left = (Found){.term = compares ? term_ground(inference->terms, CORE_BOOL) : right.term};
    body_set_type(inference, &step->type, left.term, &step->place);
  }
  return left;
}

Found infer_links(Inference *inference, const Expression *syntax, Found first, TypedExpression *out) {
  return check_links(inference, syntax, first, out);
}

Found infer_chain(Inference *inference, const Expression *syntax, TypedExpression *out) {
  out->chain.first = new_expression(inference);
  const Found first = infer(inference, syntax->chain.first, NULL, out->chain.first);
  return check_links(inference, syntax, first, out);
}

static TypedExpression *start_primitive(Inference *inference, Primitive primitive, uint32_t count,
                                        TypedExpression *out) {
  out->kind = TYPED_PRIMITIVE;
  out->primitive.index = primitive;
  out->primitive.operands = new_expressions(inference, count);
  return out->primitive.operands.items;
}

Found infer_unary(Inference *inference, const Expression *syntax, TypedExpression *out) {
  if (syntax->kind == EXPRESSION_NOT) {
    const Expected truth = fixed_operands(inference, TAKES_BOOLS);
    infer(inference, syntax->operand, &truth, start_primitive(inference, PRIMITIVE_NOT, 1, out));
    return (Found){.term = truth.term};
  }
  const Found found = infer(inference, syntax->operand, NULL, start_primitive(inference, PRIMITIVE_NEGATE, 1, out));
  const uint32_t errors = inference->checker->diagnostics->error_count;
  pending_add(
      inference,
      &(Pending){.kind = PENDING_ARITHMETIC, .span = span_of(syntax), .subject = found, .operation = {"-", NULL}});
  return (Found){.term = inference->checker->diagnostics->error_count > errors ? body_broken(inference) : found.term};
}

Term *infer_index(Inference *inference, Found subject, Span span, const Expression *index, TypedExpression *out) {
  Term *element = pending_add(inference, &(Pending){.kind = PENDING_INDEX, .span = span, .subject = subject});
  infer(inference, index, &(Expected){.term = term_ground(inference->terms, CORE_INT)}, out);
  return element;
}
