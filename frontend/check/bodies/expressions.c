// Literals, tuples, lists, texts, `if`, `match` and blocks. An expected type is handed down to the parts wherever its
// shape allows, so that a mismatch is reported at the smallest expression that has it.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/go/sites.h"

// For the sake of the stack: one level of nesting in the source may hold ten chains inside each other and a call, and
// `infer` must not carry the locals of every other kind through them.
#define OWN_FRAME __attribute__((noinline))

static Found found_ground(Inference *inference, CoreTypeKind kind) {
  return (Found){.term = term_ground(inference->terms, kind)};
}

static Found infer_literal(Inference *inference, const Expression *syntax, TypedExpression *out) {
  out->kind = TYPED_LITERAL;
  out->literal = syntax->literal;
  return (Found){.term = literal_term(inference, syntax->literal)};
}

static Found infer_bare(Inference *inference, CoreTypeKind kind, uint32_t constructor, TypedExpression *out) {
  out->kind = TYPED_CONSTRUCT;
  out->construct.constructor = constructor;
  out->construct.data = NONE;
  return found_ground(inference, kind);
}

OWN_FRAME static Found infer_spliced(Inference *inference, const Expression *syntax, TypedExpression *out) {
  out->kind = TYPED_TEXT;
  out->text.count = syntax->spliced.count;
  out->text.items = ARENA_NEW(inference->checker->arena, Splice, out->text.count);
  for (uint32_t i = 0; i < out->text.count; i++) {
    const Expression *part = syntax->spliced.items[i];
    Splice *splice = &out->text.items[i];
    splice->value = new_expression(inference);
    const Found found = infer(inference, part, NULL, splice->value);
    if (!term_is(term_find(found.term), CORE_TEXT))
      pending_add(inference,
                  &(Pending){.kind = PENDING_SPLICE, .span = span_of(part), .subject = found, .splice = splice});
  }
  return found_ground(inference, CORE_TEXT);
}

OWN_FRAME static Found infer_annotated(Inference *inference, const Expression *syntax, TypedExpression *out) {
  const Expected annotation = annotation_expects(inference, syntax->annotated.type);
  infer(inference, syntax->annotated.value, &annotation, out);
  return (Found){.term = annotation.term};
}

// The parts of the expected type if it has this constructor, or NULL.
static Term **expected_parts(Inference *inference, const Expected *expected, CoreTypeKind kind, uint32_t index,
                             uint32_t count) {
  return expected == NULL ? NULL : term_parts(inference->terms, expected->term, kind, index, count);
}

OWN_FRAME static Found infer_tuple(Inference *inference, const Expression *syntax, const Expected *expected,
                                   TypedExpression *out) {
  const uint32_t count = syntax->tuple.count;
  Term **wanted = expected_parts(inference, expected, CORE_TUPLE, 0, count);
  Term **parts = term_array(inference->terms, count);
  out->kind = TYPED_CONSTRUCT;
  out->construct.data = NONE;
  out->construct.values = new_expressions(inference, count);
  for (uint32_t i = 0; i < count; i++) {
    const Expected part = wanted == NULL ? (Expected){0} : expected_part(expected, wanted[i]);
    parts[i] =
        infer(inference, syntax->tuple.items[i], wanted == NULL ? NULL : &part, &out->construct.values.items[i]).term;
  }
  return (Found){.term = wanted != NULL ? expected->term : term_applied(inference->terms, CORE_TUPLE, 0, parts, count)};
}

// Checks one of several expressions that have one type. The first to give that type a shape is blamed for it.
static void infer_alike(Inference *inference, const Expression *syntax, Expected *shared, const char *reason,
                        TypedExpression *out) {
  const bool open = shared->term == NULL || term_find(shared->term)->sort == TERM_UNKNOWN;
  const Found found = infer(inference, syntax, shared->term == NULL ? NULL : shared, out);
  if (open)
    *shared = (Expected){found.term, reason, syntax->place, NULL};
}

OWN_FRAME static Found infer_list(Inference *inference, const Expression *syntax, const Expected *expected,
                                  TypedExpression *out) {
  const uint32_t list = inference->checker->program->prelude.list;
  Term **wanted = expected_parts(inference, expected, CORE_DATA, list, 1);
  Expected element = wanted == NULL ? (Expected){0} : expected_part(expected, wanted[0]);
  out->kind = TYPED_LIST;
  out->list.elements = new_expressions(inference, syntax->list.elements.count);
  for (uint32_t i = 0; i < syntax->list.elements.count; i++)
    infer_alike(inference, syntax->list.elements.items[i], &element, "the elements take their type from this one",
                &out->list.elements.items[i]);
  if (element.term == NULL)
    element.term = term_unknown(inference->terms);
  Term *term = wanted != NULL ? expected->term : term_applied_to(inference->terms, CORE_DATA, list, element.term);
  if (syntax->list.rest != NULL) {
    const Expected rest = expected_part(&element, term);
    out->list.rest = new_expression(inference);
    infer(inference, syntax->list.rest, &rest, out->list.rest);
  }
  return (Found){.term = term};
}

void infer_condition(Inference *inference, const Expression *syntax, TypedExpression *out) {
  infer(inference, syntax, &(Expected){.term = term_ground(inference->terms, CORE_BOOL)}, out);
}

OWN_FRAME static Found infer_if(Inference *inference, const Expression *syntax, const Expected *expected,
                                TypedExpression *out) {
  static const char *const REASON = "the branches take their type from this one";
  const uint32_t count = syntax->conditional.branches.count;
  Expected shared = expected == NULL ? (Expected){0} : *expected;
  Term *unit = term_ground(inference->terms, CORE_UNIT);
  // Where another type is wanted, the fault is the missing `else` and not the branch.
  if (syntax->conditional.otherwise == NULL && (shared.term == NULL || term_find(shared.term)->sort == TERM_UNKNOWN ||
                                                term_is(term_find(shared.term), CORE_UNIT)))
    shared = (Expected){.term = unit, .reason = "an `if` without `else` is `Unit`"};
  out->kind = TYPED_IF;
  out->conditional.conditions = new_expressions(inference, count);
  out->conditional.branches = new_expressions(inference, count);
  for (uint32_t i = 0; i < count; i++) {
    const Branch branch = syntax->conditional.branches.items[i];
    infer_condition(inference, branch.condition, &out->conditional.conditions.items[i]);
    infer_alike(inference, branch.value, &shared, REASON, &out->conditional.branches.items[i]);
  }
  if (syntax->conditional.otherwise != NULL) {
    out->conditional.otherwise = new_expression(inference);
    infer_alike(inference, syntax->conditional.otherwise, &shared, REASON, out->conditional.otherwise);
  }
  return (Found){.term = syntax->conditional.otherwise == NULL ? unit : shared.term};
}

OWN_FRAME static Found infer_match(Inference *inference, const Expression *syntax, const Expected *expected,
                                   TypedExpression *out) {
  Expected shared = expected == NULL ? (Expected){0} : *expected;
  out->kind = TYPED_MATCH;
  out->match.subject = new_expression(inference);
  out->match.count = syntax->match.arms.count;
  out->match.arms = ARENA_NEW(inference->checker->arena, Arm, out->match.count);
  const Found subject = infer(inference, syntax->match.subject, NULL, out->match.subject);
  const uint32_t outer = inference->bindings.count;
  for (uint32_t i = 0; i < out->match.count; i++) {
    const MatchArm *written = &syntax->match.arms.items[i];
    Arm *arm = &out->match.arms[i];
    arm->alternatives = new_patterns(inference, 1);
    infer_pattern(inference, written->pattern, subject, outer, arm->alternatives.items);
    if (arm->alternatives.items->kind == TYPED_PATTERN_CHOICE)
      arm->alternatives = arm->alternatives.items->alternatives;
    if (written->guard != NULL) {
      arm->guard = new_expression(inference);
      infer_condition(inference, written->guard, arm->guard);
    }
    arm->body = new_expression(inference);
    infer_alike(inference, written->value, &shared, "the arms take their type from this one", arm->body);
    body_unbind(inference, outer);
  }
  return (Found){.term = shared.term};
}

static void infer_let(Inference *inference, const Item *item, TypedItem *out) {
  if (item->let.pattern->kind == PATTERN_VARIABLE && item->let.value->kind == EXPRESSION_LAMBDA) {
    infer_let_lambda(inference, item, out);
    return;
  }
  const Expected annotation = item->let.type == NULL ? (Expected){0} : annotation_expects(inference, item->let.type);
  *out = (TypedItem){TYPED_ITEM_LET, new_patterns(inference, 1).items, new_expression(inference), NULL, 0};
  Found found = infer(inference, item->let.value, item->let.type == NULL ? NULL : &annotation, out->value);
  if (item->let.type != NULL)
    found.term = annotation.term;
  infer_pattern(inference, item->let.pattern, found, inference->bindings.count, out->pattern);
}

static Found infer_discarded(Inference *inference, const Expression *syntax, TypedItem *out) {
  *out = (TypedItem){.kind = TYPED_ITEM_DISCARD, .value = new_expression(inference)};
  const Found found = infer(inference, syntax, NULL, out->value);
  if (!term_is(term_find(found.term), CORE_UNIT) && !out->value->leaves)
    pending_add(inference, &(Pending){.kind = PENDING_DISCARD, .span = span_of(syntax), .subject = found});
  return found;
}

OWN_FRAME static Found infer_block(Inference *inference, const Expression *syntax, const Expected *expected,
                                   TypedExpression *out) {
  const Item *items = syntax->block.items.items;
  const uint32_t count = syntax->block.items.count;
  const uint32_t outer = inference->bindings.count;
  out->kind = TYPED_BLOCK;
  out->block.items = ARENA_NEW(inference->checker->arena, TypedItem, count);
  Found last = {0};
  for (uint32_t i = 0, end = 1; i < count; i = end++) {
    TypedItem *item = &out->block.items[out->block.count++];
    while (items[i].kind == ITEM_FUNCTION && end < count && items[end].kind == ITEM_FUNCTION)
      end++;
    switch (items[i].kind) {
    case ITEM_FUNCTION: infer_inner_functions(inference, &items[i], end - i, item); break;
    case ITEM_LET: infer_let(inference, &items[i], item); break;
    case ITEM_VAR: infer_var(inference, &items[i], item); break;
    case ITEM_EXPRESSION: last = infer_discarded(inference, items[i].expression, item); break;
    }
  }
  Found found = found_ground(inference, CORE_UNIT);
  if (syntax->block.result != NULL) {
    out->block.result = new_expression(inference);
    found = (Found){.term = infer(inference, syntax->block.result, expected, out->block.result).term};
  } else if (count > 0 && items[count - 1].kind == ITEM_EXPRESSION &&
             out->block.items[out->block.count - 1].value->leaves) {
    // The end of `{ return x; }` is never reached, so the block fits any type, as its last statement does.
    out->block.result = out->block.items[--out->block.count].value;
    found = (Found){.term = last.term};
  }
  body_unbind(inference, outer);
  return found;
}

static Found infer_broken(Inference *inference, const Expression *syntax, TypedExpression *out) {
  if (syntax->operand != NULL)
    infer(inference, syntax->operand, NULL, new_expression(inference));
  inference->lacks_locals = true;
  infer_bare(inference, CORE_UNIT, 0, out);
  return (Found){.term = body_broken(inference)};
}

OWN_FRAME static Found infer_kind(Inference *inference, const Expression *syntax, const Expected *expected,
                                  TypedExpression *out) {
  switch (syntax->kind) {
  case EXPRESSION_LITERAL: return infer_literal(inference, syntax, out);
  case EXPRESSION_BOOL: return infer_bare(inference, CORE_BOOL, syntax->truth, out);
  case EXPRESSION_UNIT: return infer_bare(inference, CORE_UNIT, 0, out);
  case EXPRESSION_SPLICED: return infer_spliced(inference, syntax, out);
  case EXPRESSION_VARIABLE:
  case EXPRESSION_CONSTRUCTOR: return infer_reference(inference, syntax, out);
  case EXPRESSION_ANNOTATED: return infer_annotated(inference, syntax, out);
  case EXPRESSION_TUPLE: return infer_tuple(inference, syntax, expected, out);
  case EXPRESSION_LIST: return infer_list(inference, syntax, expected, out);
  case EXPRESSION_NEGATE:
  case EXPRESSION_NOT: return infer_unary(inference, syntax, out);
  case EXPRESSION_CHAIN: return infer_pipe(inference, syntax, out);
  case EXPRESSION_POSTFIX: return infer_postfix(inference, syntax, out);
  case EXPRESSION_ASSIGN: return infer_assignment(inference, syntax, out);
  case EXPRESSION_LAMBDA: return infer_lambda(inference, syntax, expected, out);
  case EXPRESSION_IF: return infer_if(inference, syntax, expected, out);
  case EXPRESSION_MATCH: return infer_match(inference, syntax, expected, out);
  case EXPRESSION_FOR:
  case EXPRESSION_WHILE: return infer_loop(inference, syntax, out);
  case EXPRESSION_BREAK:
  case EXPRESSION_CONTINUE:
  case EXPRESSION_RETURN: return infer_jump(inference, syntax, out);
  case EXPRESSION_BROKEN: return infer_broken(inference, syntax, out);
  case EXPRESSION_BLOCK: break;
  }
  return infer_block(inference, syntax, expected, out);
}

// Says where the Unit of a mismatch came from, if the source does not spell it.
static void note_implicit_unit(Inference *inference, const Expression *syntax) {
  Diagnostics *diagnostics = inference->checker->diagnostics;
  if (syntax->kind == EXPRESSION_IF && syntax->conditional.otherwise == NULL)
    diagnostic_note(diagnostics, (Place){0}, "an `if` without `else` is `Unit`");
  if (syntax->kind == EXPRESSION_FOR || syntax->kind == EXPRESSION_WHILE)
    diagnostic_note(diagnostics, (Place){0}, "a loop is `Unit`: put the value for when it ends after it");
  if (syntax->kind == EXPRESSION_ASSIGN)
    diagnostic_note(diagnostics, (Place){0}, "an assignment is `Unit`; `==` compares");
  if (syntax->kind != EXPRESSION_BLOCK || syntax->block.result != NULL || syntax->block.items.count == 0)
    return;
  const Item *last = &syntax->block.items.items[syntax->block.items.count - 1];
  if (last->kind == ITEM_EXPRESSION)
    diagnostic_note(diagnostics, last->expression->place, "the `;` after this discards its value");
  else
    diagnostic_note(diagnostics, (Place){0}, "a block without a last expression is `Unit`");
}

static bool every_branch_leaves(const TypedExpression *expression) {
  bool leaves = false;
  if (expression->kind == TYPED_BLOCK) {
    leaves = expression->block.result != NULL && expression->block.result->leaves;
  } else if (expression->kind == TYPED_IF) {
    leaves = expression->conditional.otherwise != NULL && expression->conditional.otherwise->leaves;
    for (uint32_t i = 0; leaves && i < expression->conditional.branches.count; i++)
      leaves = expression->conditional.branches.items[i].leaves;
  } else if (expression->kind == TYPED_MATCH) {
    leaves = true;
    for (uint32_t i = 0; leaves && i < expression->match.count; i++)
      leaves = expression->match.arms[i].body->leaves;
  }
  return leaves;
}

OWN_FRAME static Found conclude(Inference *inference, const Expression *syntax, Found found, const Expected *expected,
                                TypedExpression *out) {
  const uint32_t errors = inference->checker->diagnostics->error_count;
  found = expect(inference, go_widen(inference, found, expected, out), expected, span_of(syntax));
  if (inference->checker->diagnostics->error_count > errors)
    note_implicit_unit(inference, syntax);
  out->leaves |= every_branch_leaves(out);
  body_set_type(inference, &out->type, found.term, &out->place);
  return found;
}

Found infer(Inference *inference, const Expression *syntax, const Expected *expected, TypedExpression *out) {
  const bool has_operators =
      syntax->kind == EXPRESSION_CHAIN && syntax->chain.links.items[0].operation != OPERATOR_PIPE;
  out->place = syntax->place;
  const Found found =
      has_operators ? infer_chain(inference, syntax, out) : infer_kind(inference, syntax, expected, out);
  return conclude(inference, syntax, found, expected, out);
}
