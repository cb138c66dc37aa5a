#include "frontend/check/bodies/body.h"

#include "frontend/check/bodies/pending.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/types/print.h"

void body_report(Inference *inference, const char *code, Span span, const char *format, ...) {
  Buffer message = {.arena = inference->scratch};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&message, format, arguments);
  va_end(arguments);
  diagnostic_report(inference->checker->diagnostics, code, span.place, "%s", buffer_text(&message).bytes)->width =
      span.width;
  inference->broken = true;
}

Term *body_broken(Inference *inference) {
  return body_instance(inference, TYPE_BROKEN, NULL);
}

Term *body_instance(Inference *inference, uint32_t type, const TermArguments *arguments) {
  inference->broken |= type_get(&inference->checker->types, type)->broken;
  return term_instance(inference->terms, type, arguments);
}

Expected annotation_expects(Inference *inference, const TypeSyntax *syntax) {
  const uint32_t type = written_type(inference->checker, inference->names, syntax);
  return (Expected){body_instance(inference, type, inference->scope->named), "expected because of this annotation",
                    syntax->place, NULL};
}

Term *literal_term(Inference *inference, Literal literal) {
  static const CoreTypeKind KINDS[] = {
      [LITERAL_INT] = CORE_INT, [LITERAL_FLOAT] = CORE_FLOAT, [LITERAL_CHAR] = CORE_CHAR, [LITERAL_TEXT] = CORE_TEXT};
  return term_ground(inference->terms, KINDS[literal.kind]);
}

void body_set_type(Inference *inference, uint32_t *type, Term *term, const Place *place) {
  term = term_find(term);
  if (term_is_ground_type(term))
    *type = term->applied.type;
  else
    ARRAY_PUSH(inference->scratch, &inference->slots, (Slot){type, term, place});
}

bool body_is_list(const Inference *inference, const Term *term) {
  return term_is(term, CORE_DATA) && term->applied.index == inference->checker->program->prelude.list;
}

const char *body_print(Inference *inference, Term *term) {
  return print_term(inference->checker, inference->module, term);
}

uint32_t body_bind(Inference *inference, Identifier name, Term *term, const Scheme *scheme) {
  Checker *checker = inference->checker;
  Function *function = &inference->definition->function;
  const uint32_t local = function->locals.count;
  ARRAY_PUSH(checker->arena, &function->locals,
             (Local){.name = name.name == NONE ? TEXT("") : name_text(checker, name.name)});
  ARRAY_PUSH(inference->scratch, &inference->local_terms, term);
  if (name.name == NONE)
    return local;
  while (checker->bindings.count <= name.name)
    ARRAY_PUSH(checker->arena, &checker->bindings, NONE);
  ARRAY_PUSH(inference->scratch, &inference->bindings,
             (Binding){name, checker->bindings.items[name.name], local, false, scheme});
  checker->bindings.items[name.name] = inference->bindings.count - 1;
  survey_local(inference, name.place, body_find(inference, name.name));
  return local;
}

Binding *body_find(const Inference *inference, Name name) {
  const Numbers innermost = inference->checker->bindings;
  return name < innermost.count && innermost.items[name] != NONE ? &inference->bindings.items[innermost.items[name]]
                                                                 : NULL;
}

void body_unbind(Inference *inference, uint32_t count) {
  while (inference->bindings.count > count) {
    const Binding *binding = &inference->bindings.items[--inference->bindings.count];
    inference->checker->bindings.items[binding->name.name] = binding->hidden;
  }
}

static Term *infer_constant(Inference *inference) {
  Function *function = &inference->definition->function;
  const Declaration *declaration = inference->definition->declaration;
  function->body = new_expression(inference);
  if (declaration->constant.type == NULL)
    return infer(inference, declaration->constant.value, NULL, function->body).term;
  const Expected expected = {body_instance(inference, function->type, NULL), "the constant's type is given here",
                             declaration->constant.type->place, NULL};
  return infer(inference, declaration->constant.value, &expected, function->body).term;
}

void body_check(Checker *checker, Definition *definition, Numbers *missing) {
  Function *function = &definition->function;
  Terms *terms = &checker->terms;
  terms_forget(terms);
  Inference inference = {.checker = checker,
                         .terms = terms,
                         .scratch = &terms->scratch,
                         .definition = definition,
                         .module = definition->module,
                         .names = &definition->names,
                         .demands_seen = {.arena = &terms->scratch},
                         .focus.local = NONE,
                         .missing = missing};
  const uint32_t errors = checker->diagnostics->error_count;
  const uint32_t known_missing = missing->count;
  function->locals.count = 0;
  scope_enter(&inference, function, definition->names.own);
  Term *type = NULL;
  if (definition->syntax == NULL) {
    type = infer_constant(&inference);
  } else {
    type = body_instance(&inference, function->type, inference.scope->named);
    infer_function(&inference, definition->syntax, type, function);
  }
  inference.broken |= checker->diagnostics->error_count > errors;
  pending_default(&inference);
  survey_end_body(&inference);
  if (!inference.broken)
    body_finish(&inference, type);
  if (terms_exhausted(terms))
    meet_limit(&inference, function->place);
  if (inference.broken)
    function->body = NULL;
  if (function->type == NONE && missing->count == known_missing)
    function->type = TYPE_BROKEN;
}
