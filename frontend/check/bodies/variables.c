// `var`, and assignment to one or to an element of a Vec.
#include "base/code/primitive.h"
#include "frontend/check/bodies/body.h"
#include "frontend/check/go/phrases.h"
#include "frontend/check/survey/surveyor.h"

void infer_var(Inference *inference, const Item *item, TypedItem *out) {
  const Expected annotation = item->let.type == NULL ? (Expected){0} : annotation_expects(inference, item->let.type);
  *out = (TypedItem){TYPED_ITEM_LET, new_patterns(inference, 1).items, new_expression(inference), NULL, 0};
  const Found found = infer(inference, item->let.value, item->let.type == NULL ? NULL : &annotation, out->value);
  const uint32_t binding = inference->bindings.count;
  infer_pattern(inference, item->let.pattern, (Found){.term = item->let.type == NULL ? found.term : annotation.term},
                binding, out->pattern);
  inference->bindings.items[binding].is_var = true;
}

uint32_t bind_temporary(Inference *inference, TypedExpression *value, Term *type, TypedItem *out) {
  TypedPattern *pattern = new_patterns(inference, 1).items;
  const uint32_t local = body_bind(inference, (Identifier){.name = NONE}, type, NULL);
  *pattern = (TypedPattern){.kind = TYPED_PATTERN_BIND, .place = value->place, .local = local};
  body_set_type(inference, &pattern->type, type, &pattern->place);
  *out = (TypedItem){.kind = TYPED_ITEM_LET, .pattern = pattern, .value = value};
  return local;
}

static void read_local(Inference *inference, uint32_t local, Place place, TypedExpression *out) {
  *out = (TypedExpression){.kind = TYPED_LOCAL, .place = place, .local = local};
  body_set_type(inference, &out->type, inference->local_terms.items[local], &out->place);
}

// For `target += e`: checks `target + e`, where `old` is the target's value and has the type `type`.
static void infer_compound(Inference *inference, const Expression *syntax, TypedExpression *old, Term *type,
                           TypedExpression *out) {
  ChainLink link = syntax->assign.link;
  const Expression chain = {.kind = EXPRESSION_CHAIN,
                            .place = syntax->place,
                            .end = syntax->end,
                            .chain = {syntax->assign.target, {&link, 1, 0}}};
  out->place = syntax->place;
  out->chain.first = old;
  infer_links(inference, &chain, (Found){.term = type}, out);
  body_set_type(inference, &out->type, type, &out->place);
}

static void assign_variable(Inference *inference, const Expression *syntax, Binding binding, TypedExpression *out) {
  Term *type = inference->local_terms.items[binding.local];
  inference->definition->function.locals.items[binding.local].assigned = true;
  out->kind = TYPED_ASSIGN;
  out->assign.local = binding.local;
  out->assign.value = new_expression(inference);
  if (syntax->assign.compound) {
    TypedExpression *old = new_expression(inference);
    read_local(inference, binding.local, syntax->place, old);
    infer_compound(inference, syntax, old, type, out->assign.value);
  } else {
    const Expected expected = {type, "a `var` keeps the type that it is declared with", binding.name.place, NULL};
    infer(inference, syntax->assign.link.operand, &expected, out->assign.value);
  }
}

static TypedExpression *start_vec_primitive(Inference *inference, Primitive primitive, uint32_t count, Place place,
                                            TypedExpression *out) {
  *out = (TypedExpression){.kind = TYPED_PRIMITIVE,
                           .type = CORE_UNIT,
                           .place = place,
                           .primitive = {primitive, new_expressions(inference, count)}};
  return out->primitive.operands.items;
}

// The `v` of `v[i]`.
static Expression without_last_suffix(const Expression *target) {
  Expression rest = *target;
  rest.postfix.suffixes.count--;
  rest.end = target->postfix.suffixes.items[rest.postfix.suffixes.count].place;
  return rest.postfix.suffixes.count == 0 ? *target->postfix.subject : rest;
}

static void assign_element(Inference *inference, const Expression *syntax, const Expression *index,
                           TypedExpression *out) {
  const Expression vector = without_last_suffix(syntax->assign.target);
  TypedExpression *operands = start_vec_primitive(inference, PRIMITIVE_VEC_SET, 3, syntax->place, out);
  const Found subject = infer(inference, &vector, NULL, &operands[0]);
  const Expected element = {infer_index(inference, subject, span_of(&vector), index, &operands[1]),
                            "the elements of this have that type", vector.place, NULL};
  if (!syntax->assign.compound) {
    infer(inference, syntax->assign.link.operand, &element, &operands[2]);
    return;
  }
  // `{ let t = v; let j = i; t[j] = t[j] + e }`, so that `v` and `i` are evaluated once.
  TypedItem *items = ARENA_NEW(inference->checker->arena, TypedItem, 2);
  const uint32_t locals[] = {
      bind_temporary(inference, &operands[0], subject.term, &items[0]),
      bind_temporary(inference, &operands[1], term_ground(inference->terms, CORE_INT), &items[1])};
  *out = (TypedExpression){.kind = TYPED_BLOCK, .place = syntax->place, .block = {items, 2, new_expression(inference)}};
  TypedExpression *old = new_expression(inference);
  TypedExpression *read = start_vec_primitive(inference, PRIMITIVE_VEC_GET, 2, syntax->place, old);
  TypedExpression *written = start_vec_primitive(inference, PRIMITIVE_VEC_SET, 3, syntax->place, out->block.result);
  body_set_type(inference, &old->type, element.term, &old->place);
  for (uint32_t i = 0; i < 2; i++) {
    read_local(inference, locals[i], syntax->place, &read[i]);
    read_local(inference, locals[i], syntax->place, &written[i]);
  }
  infer_compound(inference, syntax, old, element.term, &written[2]);
}

static void refuse_assignment(Inference *inference, const Expression *syntax, const Binding *local) {
  Diagnostics *diagnostics = inference->checker->diagnostics;
  const Expression *target = syntax->assign.target;
  const uint32_t errors = diagnostics->error_count;
  if (local != NULL) {
    const Text name = name_text(inference->checker, local->name.name);
    body_report(inference, "E_SYNTAX", span_of(target), "`%.*s` cannot be assigned to, since it is not a `var`",
                TEXT_ARGUMENTS(name));
    diagnostic_note(diagnostics, local->name.place, "it is bound here; `var %.*s = ...;` declares one that can change",
                    TEXT_ARGUMENTS(name));
    diagnostic_offer(diagnostics, (DiagnosticFix){FIX_REPLACE, local->name.place, TEXT("let"), TEXT("var")});
  } else {
    infer(inference, target, NULL, new_expression(inference));
  }
  if (diagnostics->error_count == errors) {
    body_report(inference, "E_SYNTAX", span_of(target), "only a `var` or an element of a Vec can be assigned to");
    diagnostic_note(diagnostics, (Place){0}, "%s",
                    target->kind == EXPRESSION_POSTFIX
                        ? "a record does not change: `p = P(..p, x: 1)` gives a `var` a changed copy"
                        : "a `var` is local; a constant can hold a cell, `Ref.new(0)`, which `Ref.set` changes");
  }
  infer(inference, syntax->assign.link.operand, NULL, new_expression(inference));
}

Found infer_assignment(Inference *inference, const Expression *syntax, TypedExpression *out) {
  const Expression *target = syntax->assign.target;
  const bool is_bare = target->kind == EXPRESSION_VARIABLE && target->path.qualifier_count == 0;
  const Binding *local = is_bare ? body_find(inference, target->path.name) : NULL;
  const Suffix *last =
      target->kind == EXPRESSION_POSTFIX ? &target->postfix.suffixes.items[target->postfix.suffixes.count - 1] : NULL;
  if (local != NULL)
    survey_local(inference, target->path.place, local);
  if (local != NULL && local->is_var)
    assign_variable(inference, syntax, *local, out);
  else if (last != NULL && last->kind == SUFFIX_INDEX)
    assign_element(inference, syntax, last->index, out);
  else if (!go_infer_assignment(inference, syntax, out))
    refuse_assignment(inference, syntax, local);
  return (Found){.term = term_ground(inference->terms, CORE_UNIT)};
}
