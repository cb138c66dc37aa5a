#include "backend/graph/circuit.h"

typedef struct {
  Arena *arena;
  const Module *module;
  const Graph *graph;
  Circuit circuit;
  Map array_of;           // By type.
  Slots outputs;          // Of all the steps, in order.
  uint32_t *first_output; // By step, and one more.
  bool *is_joined;        // By output.
  uint32_t *task_of;      // By step.
  uint32_t *last_fed;     // By task: the latest task that has it as a source.
  uint32_t next_edge;
  Slots inputs; // Of the step at hand.
} Arranger;

static uint32_t kind_number(const Arranger *arranger, uint32_t step) {
  return arranger->module->program->graphs.nodes.items[arranger->graph->steps.items[step]].kind;
}

static const GraphKind *kind_of(const Arranger *arranger, uint32_t step) {
  return &arranger->module->program->graphs.kinds.items[kind_number(arranger, step)];
}

// An adapter does not list the ports on its wide side: they are the elements of its one port on the other.
static uint32_t port_count(Ports listed, Ports opposite, bool is_unlisted) {
  return is_unlisted ? opposite.items[0].contract.count : listed.count;
}

static uint32_t port_type(const Module *module, Ports listed, Ports opposite, uint32_t port) {
  if (listed.count > 0)
    return module->types.same[listed.items[port].contract.type];
  const Type *list = module_type(module, module->types.same[opposite.items[0].contract.type]);
  return list->constructors.items[1].fields.items[0];
}

static Slot add_slot(Arranger *arranger, uint32_t type) {
  uint32_t array = map_get(&arranger->array_of, type);
  if (array == NONE) {
    array = arranger->circuit.arrays.count;
    map_set(&arranger->array_of, type, array);
    ARRAY_PUSH(arranger->arena, &arranger->circuit.arrays, (SlotArray){.type = type});
  }
  return (Slot){.type = type, .first = arranger->circuit.arrays.items[array].length++};
}

static void place_outputs(Arranger *arranger) {
  for (uint32_t step = 0; step < arranger->graph->steps.count; step++) {
    const GraphKind *kind = kind_of(arranger, step);
    const uint32_t count = port_count(kind->outputs, kind->inputs, kind->sort == GRAPH_SCATTER);
    for (uint32_t port = 0; port < count; port++)
      ARRAY_PUSH(arranger->arena, &arranger->outputs,
                 add_slot(arranger, port_type(arranger->module, kind->outputs, kind->inputs, port)));
    arranger->first_output[step + 1] = arranger->outputs.count;
  }
  arranger->is_joined = ARENA_NEW(arranger->arena, bool, arranger->outputs.count);
}

// Fills `inputs`, and returns whether the latest task feeds any of them.
static bool find_inputs(Arranger *arranger, uint32_t step) {
  const Graph *graph = arranger->graph;
  const GraphKind *kind = kind_of(arranger, step);
  const uint32_t count = port_count(kind->inputs, kind->outputs, kind->sort == GRAPH_GATHER);
  bool is_fed = false;
  arranger->inputs.count = 0;
  for (uint32_t port = 0; port < count; port++) {
    const GraphEdge *edge = arranger->next_edge < graph->edges.count ? &graph->edges.items[arranger->next_edge] : NULL;
    Slot slot;
    if (edge != NULL && edge->to_step == step && edge->to_port == port) {
      const uint32_t output = arranger->first_output[edge->from_step] + edge->from_port;
      slot = arranger->outputs.items[output];
      arranger->is_joined[output] = true;
      arranger->next_edge++;
      is_fed |= arranger->task_of[edge->from_step] + 1 == arranger->circuit.tasks.count;
    } else {
      slot = add_slot(arranger, port_type(arranger->module, kind->inputs, kind->outputs, port));
      ARRAY_PUSH(arranger->arena, &arranger->circuit.arguments, slot);
    }
    ARRAY_PUSH(arranger->arena, &arranger->inputs, slot);
  }
  return is_fed;
}

static void set_strides(Slots first, const Slot *second) {
  for (uint32_t i = 0; i < first.count; i++)
    first.items[i].stride = (int32_t)((int64_t)second[i].first - first.items[i].first);
}

// Makes the step the task's next node, if it fits. A second node sets the pattern for the others.
static bool extend_task(Task *task, const GraphKind *kind, const Slot *inputs, const Slot *outputs, bool is_fed) {
  if (task->kind != kind || kind->sort != GRAPH_COMPUTE)
    return false;
  if (task->count == 1) {
    task->is_chained = is_fed;
    set_strides(task->inputs, inputs);
    set_strides(task->outputs, outputs);
  }
  bool fits = task->is_chained == is_fed;
  for (uint32_t i = 0; fits && i < task->inputs.count; i++)
    fits = inputs[i].first == task->inputs.items[i].first + (int64_t)task->inputs.items[i].stride * task->count;
  task->count += fits;
  return fits;
}

static Slots copy_slots(Arena *arena, const Slot *slots, uint32_t count) {
  return (Slots){.items = count > 0 ? arena_copy(arena, slots, count * sizeof *slots) : NULL, .count = count};
}

static void add_step(Arranger *arranger, uint32_t step) {
  Arena *arena = arranger->arena;
  Circuit *circuit = &arranger->circuit;
  const GraphKind *kind = kind_of(arranger, step);
  const uint32_t first_edge = arranger->next_edge, first_output = arranger->first_output[step];
  const uint32_t output_count = arranger->first_output[step + 1] - first_output;
  const Slot *outputs = output_count > 0 ? &arranger->outputs.items[first_output] : NULL;
  const bool is_fed = find_inputs(arranger, step);
  if (step == 0 ||
      !extend_task(&circuit->tasks.items[circuit->tasks.count - 1], kind, arranger->inputs.items, outputs, is_fed))
    ARRAY_PUSH(arena, &circuit->tasks,
               (Task){.kind = kind,
                      .count = 1,
                      .is_pure = kind->sort != GRAPH_COMPUTE ||
                                 arranger->module->program->parallel[kind_number(arranger, step)],
                      .inputs = copy_slots(arena, arranger->inputs.items, arranger->inputs.count),
                      .outputs = copy_slots(arena, outputs, output_count)});
  const uint32_t task = arranger->task_of[step] = circuit->tasks.count - 1;
  for (uint32_t i = first_edge; i < arranger->next_edge; i++) {
    const uint32_t source = arranger->task_of[arranger->graph->edges.items[i].from_step];
    if (source != task && arranger->last_fed[source] != task) {
      arranger->last_fed[source] = task;
      ARRAY_PUSH(arena, &circuit->tasks.items[task].sources, source);
    }
  }
}

Circuit circuit_arrange(Arena *arena, const Module *module, const Graph *graph) {
  const uint32_t count = graph->steps.count;
  Arranger arranger = {.arena = arena,
                       .module = module,
                       .graph = graph,
                       .array_of = {.arena = arena},
                       .first_output = ARENA_NEW(arena, uint32_t, count + 1),
                       .task_of = ARENA_NEW(arena, uint32_t, count),
                       .last_fed = ARENA_NEW(arena, uint32_t, count)};
  place_outputs(&arranger);
  for (uint32_t step = 0; step < count; step++)
    add_step(&arranger, step);
  for (uint32_t i = 0; i < arranger.outputs.count; i++)
    if (!arranger.is_joined[i])
      ARRAY_PUSH(arena, &arranger.circuit.results, arranger.outputs.items[i]);
  return arranger.circuit;
}
