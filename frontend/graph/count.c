// Static counts: Int literals, arithmetic, and constants and form arguments that are so made. The arithmetic is that
// of a running program, so a constant has one value for the graph and for the bodies.
//
// A chain of constants may be of any length. So an expression is evaluated twice: the first time only puts the
// constants that it needs on a stack, and the second comes when they are all known.
#include "frontend/graph/parts.h"

typedef struct {
  Graphs *graphs;
  Parts needed;
} Evaluation;

static StaticValue fault_at(Place place, const char *fault) {
  return (StaticValue){.fault = fault, .place = place};
}

static StaticValue apply(const ChainLink *link, uint64_t left, uint64_t right) {
  const bool minus_one = right == UINT64_MAX, negative = (int64_t)left < 0;
  if ((link->operation == OPERATOR_DIVIDE || link->operation == OPERATOR_REMAINDER) && right == 0)
    return fault_at(link->place, "this divides by zero");
  StaticValue value = {0};
  switch (link->operation) {
  case OPERATOR_ADD: value.bits = left + right; break;
  case OPERATOR_SUBTRACT: value.bits = left - right; break;
  case OPERATOR_MULTIPLY: value.bits = left * right; break;
  case OPERATOR_DIVIDE: value.bits = minus_one ? 0 - left : (uint64_t)((int64_t)left / (int64_t)right); break;
  case OPERATOR_REMAINDER: value.bits = minus_one ? 0 : (uint64_t)((int64_t)left % (int64_t)right); break;
  case OPERATOR_SHIFT_LEFT: value.bits = right > 63 ? 0 : left << right; break;
  case OPERATOR_SHIFT_RIGHT: value.bits = (uint64_t)(right > 63 ? -(int64_t)negative : (int64_t)left >> right); break;
  case OPERATOR_BIT_AND: value.bits = left & right; break;
  case OPERATOR_BIT_XOR: value.bits = left ^ right; break;
  case OPERATOR_BIT_OR: value.bits = left | right; break;
  default: return fault_at(link->place, "this operator is not arithmetic");
  }
  return value;
}

static StaticValue evaluate_name(Evaluation *evaluation, const GraphScope *scope, const Expression *name) {
  Part *part = scope_lookup_path(evaluation->graphs, scope, &name->path);
  if (part == NULL)
    return fault_at(name->place, !names_may_be_lost(evaluation->graphs->checker, scope->module)
                                     ? "this names no constant of the program"
                                     : "");
  if (part->broken)
    return fault_at(name->place, "");
  if (part->sort != PART_CONSTANT)
    return fault_at(name->place, "this is not a constant");
  if (part->constant.progress == COUNT_WAITING)
    return fault_at(name->place, "this constant needs its own value");
  if (part->constant.progress == COUNT_UNSEEN)
    ARRAY_PUSH(evaluation->graphs->arena, &evaluation->needed, part);
  return part->constant.value;
}

static StaticValue evaluate(Evaluation *evaluation, const GraphScope *scope, const Expression *expression);

// Visits every operand, even after a fault, which may be one only while some constant is unknown.
static StaticValue evaluate_chain(Evaluation *evaluation, const GraphScope *scope, const Expression *chain) {
  StaticValue value = evaluate(evaluation, scope, chain->chain.first);
  for (uint32_t i = 0; i < chain->chain.links.count; i++) {
    const ChainLink *link = &chain->chain.links.items[i];
    const StaticValue right = evaluate(evaluation, scope, link->operand);
    if (value.fault == NULL)
      value = right.fault != NULL ? right : apply(link, value.bits, right.bits);
  }
  return value;
}

static StaticValue evaluate(Evaluation *evaluation, const GraphScope *scope, const Expression *expression) {
  switch (expression->kind) {
  case EXPRESSION_LITERAL:
    return expression->literal.kind == LITERAL_INT ? (StaticValue){.bits = expression->literal.bits}
                                                   : fault_at(expression->place, "this is not an Int");
  case EXPRESSION_VARIABLE: return evaluate_name(evaluation, scope, expression);
  case EXPRESSION_CHAIN: return evaluate_chain(evaluation, scope, expression);
  case EXPRESSION_NEGATE: {
    StaticValue value = evaluate(evaluation, scope, expression->operand);
    value.bits = 0 - value.bits;
    return value;
  }
  case EXPRESSION_ANNOTATED: {
    const TypeSyntax *type = expression->annotated.type;
    if (type->kind == TYPE_SYNTAX_NAMED && type->children.count == 0 &&
        text_is(name_text(evaluation->graphs->checker, type->path.name), "Int"))
      return evaluate(evaluation, scope, expression->annotated.value);
    return fault_at(type->place, "this is not `Int`");
  }
  default: return fault_at(expression->place, "this is computed only when the program runs");
  }
}

static StaticValue evaluate_fully(Graphs *graphs, const GraphScope *scope, const Expression *expression) {
  Evaluation evaluation = {.graphs = graphs};
  evaluate(&evaluation, scope, expression);
  while (evaluation.needed.count > 0) {
    Part *part = evaluation.needed.items[evaluation.needed.count - 1];
    const CountProgress progress = part->constant.progress;
    if (progress != COUNT_UNSEEN)
      evaluation.needed.count--;
    if (progress == COUNT_KNOWN)
      continue;
    part->constant.progress = COUNT_WAITING;
    part->constant.value = evaluate(&evaluation, part->constant.scope, part->declaration->constant.value);
    if (progress == COUNT_WAITING)
      part->constant.progress = COUNT_KNOWN;
  }
  return evaluate(&evaluation, scope, expression);
}

uint32_t static_count(Graphs *graphs, GraphScope *scope, const Expression *count) {
  Diagnostics *diagnostics = graphs->checker->diagnostics;
  const StaticValue value = evaluate_fully(graphs, scope, count);
  if (value.fault == NULL && (int64_t)value.bits >= 0)
    return value.bits >= NONE ? NONE - 1 : (uint32_t)value.bits;
  if (value.fault == NULL) {
    diagnostic_report(diagnostics, "E_MAKE", count->place, "a count cannot be negative, and this one is %lld",
                      (long long)value.bits)
        ->width = expression_width(count);
  } else if (value.fault[0] != '\0') {
    diagnostic_report(diagnostics, "E_MAKE", count->place, "this count is not static")->width = expression_width(count);
    const bool elsewhere = memcmp(&value.place, &count->place, sizeof(Place)) != 0;
    diagnostic_note(diagnostics, elsewhere ? value.place : (Place){0}, "%s", value.fault);
    if (count->kind == EXPRESSION_VARIABLE && !elsewhere)
      note_near_part(graphs, scope, count->path.name, 1U << PART_CONSTANT);
    diagnostic_note(diagnostics, (Place){0},
                    "a count must be known while compiling: Int literals, arithmetic, and constants and form arguments "
                    "made of those");
  } else {
    return NONE;
  }
  note_instance(graphs, scope);
  return NONE;
}
