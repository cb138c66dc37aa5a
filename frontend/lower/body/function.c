// Functions and lambdas. One whose body is at once another lambda takes that one's parameters too. No program can
// tell: parameter patterns cannot fail, so nothing would have happened between the two stages.
#include "frontend/lower/body/body.h"

// Returns the lambda that `body` is, braces aside, or NULL.
static const TypedExpression *as_lambda(const TypedExpression *body) {
  while (body != NULL && body->kind == TYPED_BLOCK && body->block.count == 0)
    body = body->block.result;
  return body != NULL && body->kind == TYPED_LAMBDA ? body : NULL;
}

static uint32_t merged_arity(uint32_t arity, const TypedExpression *body) {
  for (const TypedExpression *next = as_lambda(body); arity > 0 && next != NULL; next = as_lambda(next->lambda.body))
    arity += next->lambda.parameters.count;
  return arity;
}

void write_function(Writer *writer, Draft *draft, TypedPatterns parameters, const TypedExpression *body) {
  draft_begin(writer, draft);
  for (uint32_t node = 0, i = 0; node < draft->arity; node++, i++) {
    if (i == parameters.count) {
      parameters = as_lambda(body)->lambda.parameters;
      body = as_lambda(body)->lambda.body;
      i = 0;
    }
    draft_node(writer, node)->source.line = parameters.items[i].place.line;
    draft_node(writer, node)->source.column = parameters.items[i].place.column;
    write_binding(writer, &parameters.items[i], node);
  }
  write_toward(writer, body, RETURN);
  ARRAY_PUSH(writer->arena, &writer->completed, draft);
  writer->draft = draft->parent;
}

void write_inner_functions(Writer *writer, const Function *functions, uint32_t count) {
  const uint32_t first = writer->drafts.count, environments = writer->draft->nodes.count;
  for (const Function *function = functions; function < functions + count; function++) {
    const Text name = lowering_fresh_name(writer->lowering, writer->draft->name, function->name, false);
    Draft *draft = draft_add(writer, name, function->place, function->scope, function->type,
                             merged_arity(function->arity, function->body));
    draft->is_lambda = function->is_lambda;
    writer->meanings[function->local] = (Meaning){draft, NONE};
    writer->place = function->place;
    draft_spare(writer);
  }
  writer->drafts.items[first]->run_length = count;
  writer->drafts.items[first]->environments = environments;
  for (uint32_t i = 0; i < count; i++)
    write_function(writer, writer->drafts.items[first + i], functions[i].parameters, functions[i].body);
}

uint32_t write_lambda(Writer *writer, const TypedExpression *lambda) {
  const Text name = lowering_fresh_name(writer->lowering, writer->draft->name, TEXT("fn"), true);
  Draft *draft = draft_add(writer, name, lambda->place, writer->draft->scope, lambda->type,
                           merged_arity(lambda->lambda.parameters.count, lambda->lambda.body));
  draft->is_lambda = draft->is_anonymous = true;
  draft->run_length = 1;
  writer->place = lambda->place;
  draft->environments = draft_spare(writer);
  write_function(writer, draft, lambda->lambda.parameters, lambda->lambda.body);
  writer->place = lambda->place;
  return write_closure(writer, draft);
}
