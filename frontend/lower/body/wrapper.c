// Definitions that pass their parameters to one node, so that what the node does can be a function value.
#include "frontend/lower/body/body.h"

static void pass_parameters(Writer *writer, Operation operation, uint32_t index) {
  const Numbers parameters = numbers_filled(writer->arena, writer->draft->arity, NONE);
  uint32_t result = writer->draft->type;
  for (uint32_t i = 0; i < parameters.count; i++) {
    parameters.items[i] = i;
    result = writer->lowering->types.items[result].children[1];
  }
  draft_return(writer, draft_emit(writer, operation, result, index, parameters));
}

static void mention_outputs(Writer *writer, const Graph *graph) {
  const GraphTable *table = &writer->lowering->program->graphs;
  Map mentioned = {.arena = writer->arena};
  for (uint32_t step = 0; step < graph->steps.count; step++) {
    const uint32_t kind = table->nodes.items[graph->steps.items[step]].kind;
    if (map_get(&mentioned, kind) != NONE)
      continue;
    map_set(&mentioned, kind, 0);
    const Ports outputs = table->kinds.items[kind].outputs;
    for (uint32_t i = 0; i < outputs.count; i++)
      if (outputs.items[i].function != NONE)
        draft_emit(writer, NODE_MENTION, 0, lowering_demand_function(writer->lowering, outputs.items[i].function),
                   NO_OPERANDS);
  }
}

void write_wrapper(Writer *writer, const Function *function) {
  if (function->kind == FUNCTION_GRAPH) {
    mention_outputs(writer, &writer->lowering->program->graphs.graphs.items[function->index]);
    pass_parameters(writer, NODE_GRAPH, function->index);
  } else {
    pass_parameters(writer, function->kind == FUNCTION_EXTERN ? NODE_EXTERN : NODE_PRIMITIVE, function->index);
  }
}

void write_constructor_wrapper(Writer *writer, uint32_t constructor) {
  pass_parameters(writer, NODE_CONSTRUCT, constructor);
}
