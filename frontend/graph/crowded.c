// Each output's function takes all the inputs, which for n inputs and n outputs is n * n parameters. So a *crowded*
// kind is made as two. The first has one output, a tuple of all the values in their order:
//
//   fn k.outputs(a: Int, b: Int): (Int, Int) = ((fn(_) => a + 1)(()), (fn(_) => b * 2)(()));
//
// The second takes that tuple apart, as an adapter would. The lambdas keep a `return` or a `?` within its own output.
#include "frontend/graph/parts.h"

enum { MOST_PARAMETERS = 10000 };

bool crowded_is(const GraphKind *kind) {
  return kind->inputs.count > 1 && kind->outputs.count > 1 &&
         (uint64_t)kind->inputs.count * kind->outputs.count > MOST_PARAMETERS;
}

static Expression *new_expression(Arena *arena, ExpressionKind kind, const Expression *model) {
  Expression *expression = ARENA_NEW(arena, Expression, 1);
  *expression = (Expression){.kind = kind, .place = model->place, .end = model->end};
  return expression;
}

static Expression *enclose(Arena *arena, const PortSyntax *port) {
  Expression *body = port->value;
  if (port->count == NULL) {
    body = new_expression(arena, EXPRESSION_ANNOTATED, port->value);
    body->annotated.value = port->value;
    body->annotated.type = port->type;
  }
  Pattern *ignored = ARENA_NEW(arena, Pattern, 1);
  *ignored = (Pattern){.kind = PATTERN_WILDCARD, .place = body->place};
  Expression *lambda = new_expression(arena, EXPRESSION_LAMBDA, body);
  ARRAY_PUSH(arena, &lambda->lambda.parameters, (Parameter){.pattern = ignored});
  lambda->lambda.body = body;
  Suffix arguments = {.kind = SUFFIX_CALL, .place = body->place};
  ARRAY_PUSH(arena, &arguments.arguments, (Argument){.value = new_expression(arena, EXPRESSION_UNIT, body)});
  Expression *call = new_expression(arena, EXPRESSION_POSTFIX, body);
  call->postfix.subject = lambda;
  ARRAY_PUSH(arena, &call->postfix.suffixes, arguments);
  return call;
}

PortSyntax crowded_output(Arena *arena, const Part *part) {
  const PortSyntaxes ports = part->declaration->node.ports;
  PortSyntax all = {.label = part->name};
  for (uint32_t i = 0; i < ports.count; i++) {
    if (ports.items[i].value == NULL)
      continue;
    if (all.value == NULL)
      all.value = new_expression(arena, EXPRESSION_TUPLE, ports.items[i].value);
    ARRAY_PUSH(arena, &all.value->tuple, enclose(arena, &ports.items[i]));
  }
  return all;
}

GraphKind crowded_divide(Graphs *graphs, const Part *part, GraphKind *kind) {
  Checker *checker = graphs->checker;
  const Ports outputs = kind->outputs;
  const uint32_t base = checker->types.stack.count;
  for (uint32_t i = 0; i < outputs.count; i++)
    type_push(&checker->types, outputs.items[i].contract.type);
  const Port tuple = {TEXT("#outputs"), {type_make_from_stack(&checker->types, CORE_TUPLE, 0, base), NONE}, NONE};
  kind->outputs = (Ports){0};
  ARRAY_PUSH(graphs->arena, &kind->outputs, tuple);
  GraphKind second = {
      .sort = GRAPH_COMPUTE, .name = text_joined(graphs->arena, kind->name, tuple.label), .place = kind->place};
  ARRAY_PUSH(graphs->arena, &second.inputs, tuple);
  for (uint32_t i = 0; i < outputs.count; i++)
    kind_add_field(graphs, part, &second, outputs.items[i], i);
  return second;
}
