// A graph `g` becomes a struct of slots, `g_g0f`, and a function `g_g0` that makes one and runs the tasks in turn. For
// a section it calls the scheduler of runtime/graph.go instead, with a table `g_g0p1` of the section's tasks, and a
// function `g_g0n1` that runs one node of one of them.
#include "backend/graph/graphs.h"

#include "backend/graph/sections.h"
#include "backend/graph/tasks.h"

#include <inttypes.h>

// Go's time grows faster than the size of a function.
enum { TASKS_IN_A_FUNCTION = 64 };

typedef struct {
  GoFile *file;
  Arena *scratch;
  const char *name;
  uint32_t callee; // See go/depth.h.
  Circuit circuit;
  Sections sections;
  Buffer declarations;
} GraphWriter;

static TaskWriter open_body(const GraphWriter *graph) {
  return (TaskWriter){.file = graph->file, .caller = graph->callee, .text = {.arena = graph->scratch}, .indent = 1};
}

static void declare_slots(GraphWriter *graph) {
  Texts lines = {0};
  for (uint32_t i = 0; i < graph->circuit.arrays.count; i++) {
    const SlotArray array = graph->circuit.arrays.items[i];
    ARRAY_PUSH(graph->scratch, &lines,
               text_format(graph->scratch, "s%" PRIu32 " [%" PRIu32 "]%s", array.type, array.length,
                           go_type(graph->file, array.type)));
  }
  for (uint32_t i = 0; i < graph->sections.list.count; i++)
    ARRAY_PUSH(graph->scratch, &lines, text_format(graph->scratch, "run%" PRIu32 " graphRun", i));
  if (graph->file->depths.takes_depth[graph->callee])
    ARRAY_PUSH(graph->scratch, &lines, TEXT("depth int"));
  go_declare_struct(&graph->declarations, text_format(graph->scratch, "%sf", graph->name).bytes, lines);
}

static void declare_plan(GraphWriter *graph, uint32_t number) {
  const Section section = graph->sections.list.items[number];
  Numbers *followers = ARENA_NEW(graph->scratch, Numbers, section.end - section.first);
  for (uint32_t i = section.first; i < section.end; i++) {
    const Numbers sources = graph->circuit.tasks.items[i].sources;
    for (uint32_t k = 0; k < sources.count; k++)
      if (sources.items[k] >= section.first)
        ARRAY_PUSH(graph->scratch, &followers[sources.items[k] - section.first], i - section.first);
  }
  Buffer *out = &graph->declarations;
  buffer_format(out, "\nvar %sp%" PRIu32 " = graphPlan{tasks: []graphTask{\n", graph->name, number);
  for (uint32_t i = section.first, first = 0; i < section.end; i++) {
    const uint32_t end = first + (graph->sections.is_spread[i] ? graph->circuit.tasks.items[i].count : 1);
    const Numbers fed = followers[i - section.first];
    buffer_format(out, "\t{%" PRIu32 ", %" PRIu32 ", %s", first, end, fed.count > 0 ? "[]int32{" : "nil");
    for (uint32_t k = 0; k < fed.count; k++)
      buffer_format(out, "%" PRIu32 "%s", fed.items[k], k + 1 < fed.count ? ", " : "}");
    buffer_add_string(out, "},\n");
    first = end;
  }
  buffer_add_string(out, "}}\n");
}

static void declare_switch(GraphWriter *graph, const char *name, const char *subject, TaskWriter *cases) {
  buffer_format(&graph->declarations, "\nfunc %s(slots unsafe.Pointer, task, i int) {\n", name);
  if (cases->has_slots)
    buffer_format(&graph->declarations, "\tf := (*%sf)(slots)\n", graph->name);
  buffer_format(&graph->declarations, "\tswitch %s {\n%s\t}\n}\n", subject, buffer_text(&cases->text).bytes);
}

// The function that runs a node of the tasks from `first` up to `end`, which are numbered from `origin`.
static void declare_nodes(GraphWriter *graph, const char *name, uint32_t origin, uint32_t first, uint32_t end) {
  TaskWriter cases = open_body(graph);
  for (uint32_t i = first; i < end; i++) {
    task_line(&cases, "case %" PRIu32 ":", i - origin);
    cases.indent++;
    (graph->sections.is_spread[i] ? task_write_node : task_write_all)(&cases, &graph->circuit.tasks.items[i], i);
    cases.indent--;
  }
  declare_switch(graph, name, "task", &cases);
}

static void write_section(GraphWriter *graph, TaskWriter *body, uint32_t number) {
  const Section section = graph->sections.list.items[number];
  const char *name = text_format(graph->scratch, "%sn%" PRIu32, graph->name, number).bytes;
  declare_plan(graph, number);
  body->has_slots = true;
  task_line(body, "f.run%" PRIu32 ".start(&%sp%" PRIu32 ", %s, unsafe.Pointer(f))", number, graph->name, number, name);
  if (section.end - section.first <= TASKS_IN_A_FUNCTION) {
    declare_nodes(graph, name, section.first, section.first, section.end);
    return;
  }
  TaskWriter cases = open_body(graph);
  for (uint32_t first = section.first, part = 0; first < section.end; first += TASKS_IN_A_FUNCTION, part++) {
    const char *inner = text_format(graph->scratch, "%sn%" PRIu32, name, part).bytes;
    const uint32_t end = section.end - first < TASKS_IN_A_FUNCTION ? section.end : first + TASKS_IN_A_FUNCTION;
    declare_nodes(graph, inner, section.first, first, end);
    task_line(&cases, "case %" PRIu32 ":\n\t\t%s(slots, task, i)", part, inner);
  }
  declare_switch(graph, name, text_format(graph->scratch, "task / %d", TASKS_IN_A_FUNCTION).bytes, &cases);
}

// All but the last few tasks go into functions of their own.
static void write_tasks(GraphWriter *graph, TaskWriter *body) {
  TaskWriter part = open_body(graph);
  for (uint32_t i = 0, section = 0, written = 1; i < graph->circuit.tasks.count; written++) {
    if (section < graph->sections.list.count && graph->sections.list.items[section].first == i) {
      write_section(graph, &part, section);
      i = graph->sections.list.items[section++].end;
    } else {
      task_write_all(&part, &graph->circuit.tasks.items[i], i);
      i++;
    }
    if (written % TASKS_IN_A_FUNCTION == 0) {
      buffer_format(&graph->declarations, "\n//go:noinline\nfunc %st%" PRIu32 "(f *%sf) {\n%s}\n", graph->name, i,
                    graph->name, buffer_text(&part.text).bytes);
      task_line(body, "%st%" PRIu32 "(f)", graph->name, i);
      body->has_slots = true;
      part = open_body(graph);
    }
  }
  buffer_add(&body->text, buffer_text(&part.text));
  body->has_slots |= part.has_slots;
}

// Both give the function's parameters.
static const char *take_arguments(TaskWriter *body, Slots arguments) {
  Buffer parameters = {.arena = body->text.arena};
  for (uint32_t i = 0; i < arguments.count; i++) {
    if (arguments.items[i].type == body->file->module->types.unit)
      continue;
    buffer_format_item(&parameters, "v%" PRIu32 " %s", i, go_type(body->file, arguments.items[i].type));
    task_line(body, "%s = v%" PRIu32, task_slot(body, arguments.items[i]), i);
  }
  return buffer_text(&parameters).bytes;
}

static const char *take_wide_arguments(TaskWriter *body, Slots arguments, uint32_t type) {
  const Type *tuple = module_type(body->file->module, type);
  const Members members = tuple->constructors.items[0].members;
  for (uint32_t i = 0; i < members.count; i++) {
    const Slot first = arguments.items[members.items[i].field];
    Buffer member = {.arena = body->text.arena};
    go_add_member(&member, tuple, 0, i);
    task_line(body, "copy(f.s%" PRIu32 "[%" PRIu32 ":], v0.%s[:])", first.type, first.first,
              buffer_text(&member).bytes);
    body->has_slots = true;
  }
  return text_format(body->text.arena, "v0 %s", go_type(body->file, type)).bytes;
}

static void write_graph(GraphWriter *graph, Steps steps, const Step *step) {
  GoFile *file = graph->file;
  const Slots arguments = graph->circuit.arguments, results = graph->circuit.results;
  TaskWriter body = open_body(graph);
  Buffer parameters = {.arena = graph->scratch};
  buffer_add_string(&parameters, arguments.count > WIDE
                                     ? take_wide_arguments(&body, arguments, steps.items[step->operands.items[0]].type)
                                     : take_arguments(&body, arguments));
  go_add_depth_parameter(file, &parameters, graph->callee);
  if (file->depths.takes_depth[graph->callee]) {
    task_line(&body, "f.depth = depth");
    body.has_slots = true;
  }
  write_tasks(graph, &body);
  if (step->type != file->module->types.unit)
    task_line(&body, "return %s",
              results.count == 1 ? task_slot(&body, results.items[0]) : task_tuple(&body, step->type, results, 0));
  if (body.has_slots)
    declare_slots(graph);
  Buffer *out = &graph->declarations;
  buffer_format(out, "\n// %s runs the graph ", graph->name);
  go_add_remark(out, file->module->program->graphs.graphs.items[step->index].name);
  buffer_format(out, ".\n//\n//go:noinline\nfunc %s(%s)", graph->name, buffer_text(&parameters).bytes);
  go_add_result(file, out, step->type);
  buffer_add_string(out, " {\n");
  if (body.has_slots)
    buffer_format(out, "\tf := new(%sf)\n", graph->name);
  buffer_format(out, "%s}\n", buffer_text(&body.text).bytes);
  runtime_use(&file->runtime, buffer_text(out));
  buffer_add(&file->helpers, buffer_text(out));
}

void graphs_write(GoFile *file) {
  const Module *module = file->module;
  if (module->program->graphs.graphs.count == 0)
    return;
  const uint32_t *costs = sections_find_costs(module);
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    for (const Step *step = steps.items; step < steps.items + steps.count; step++) {
      if (step->kind != STEP_GRAPH)
        continue;
      Arena scratch = {0};
      Buffer name = {.arena = &scratch};
      go_add_graph(file, &name, steps, step);
      if (go_first_mention(file, buffer_text(&name))) {
        GraphWriter graph = {
            .file = file, .scratch = &scratch, .name = name.bytes, .declarations = {.arena = &scratch}};
        graph.callee = depths_of_graph(&file->depths, step->index);
        graph.circuit = circuit_arrange(&scratch, module, &module->program->graphs.graphs.items[step->index]);
        graph.sections = sections_find(&scratch, module, costs, &graph.circuit);
        write_graph(&graph, steps, step);
      }
      arena_free(&scratch);
    }
  }
}
