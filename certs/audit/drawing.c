#include "certs/audit/drawing.h"

#include "base/table.h"
#include "certs/audit/wording.h"

enum { BOX_LIMIT = 200, UNFOLDED_FAMILY_LIMIT = 8, CYCLE_LIMIT = 24 };

// Keeps one arrow between two boxes, and counts how many it stands for.
typedef struct {
  Arena *arena;
  Drawing *drawing;
  Map numbers;
  Numbers counts;
} Arrows;

static Arrows arrows_start(Arena *arena, Drawing *drawing) {
  return (Arrows){.arena = arena, .drawing = drawing, .numbers = {.arena = arena}};
}

static void arrows_add(Arrows *arrows, uint32_t from, uint32_t to, Text label) {
  if (from == to)
    return;
  const uint32_t number = map_get(&arrows->numbers, map_pair(from, to));
  if (number != NONE) {
    arrows->counts.items[number]++;
    return;
  }
  map_set(&arrows->numbers, map_pair(from, to), arrows->counts.count);
  ARRAY_PUSH(arrows->arena, &arrows->counts, 1);
  ARRAY_PUSH(arrows->arena, &arrows->drawing->arrows,
             (DrawingArrow){.from = from, .to = to, .label = wording_printable(arrows->arena, label)});
}

static void arrows_finish(const Arrows *arrows) {
  for (uint32_t i = 0; i < arrows->counts.count; i++) {
    Text *label = &arrows->drawing->arrows.items[i].label;
    if (arrows->counts.items[i] > 1)
      *label = text_format(arrows->arena, "%.*s%s×%u", TEXT_ARGUMENTS(*label), label->length > 0 ? " " : "",
                           arrows->counts.items[i]);
  }
}

static void box_each_residue(const Report *report, Drawing *drawing, Numbers box_of) {
  drawing->title = TEXT("residues, by first demand");
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    box_of.items[i] = i;
    ARRAY_PUSH(report->arena, &drawing->boxes,
               (DrawingBox){.title = entry->name, .detail = text_format(report->arena, "size %u", entry->size)});
  }
}

static void box_each_origin(const Report *report, Drawing *drawing, Numbers box_of) {
  drawing->title = TEXT("definitions, by first demand");
  uint64_t rest_size = report->size;
  for (uint32_t box = 0; box < report->origins.count && box < BOX_LIMIT; box++) {
    const ReportOrigin *origin = &report->origins.items[box];
    for (uint32_t i = 0; i < origin->entries.count; i++)
      box_of.items[origin->entries.items[i]] = box;
    const Text count = wording_count(report->arena, origin->entries.count, "residue");
    const Text detail = text_format(report->arena, "%s, size %llu", count.bytes, (unsigned long long)origin->size);
    ARRAY_PUSH(report->arena, &drawing->boxes, (DrawingBox){origin->name, detail, origin->entries.count > 1, false});
    rest_size -= origin->size;
  }
  if (report->origins.count > BOX_LIMIT)
    ARRAY_PUSH(report->arena, &drawing->boxes,
               (DrawingBox){wording_count(report->arena, report->origins.count - BOX_LIMIT, "smaller definition"),
                            text_format(report->arena, "size %llu", (unsigned long long)rest_size), true, false});
}

Drawing drawing_of_demands(const Report *report) {
  Drawing drawing = {0};
  const Numbers box_of = numbers_filled(report->arena, report->entries.count, BOX_LIMIT);
  if (report->entries.count <= BOX_LIMIT)
    box_each_residue(report, &drawing, box_of);
  else
    box_each_origin(report, &drawing, box_of);
  for (uint32_t i = 0; i < report->baseline.added.count; i++)
    drawing.boxes.items[box_of.items[report->baseline.added.items[i].entry]].marked = true;
  Arrows arrows = arrows_start(report->arena, &drawing);
  for (uint32_t i = 0; i < report->entries.count; i++)
    if (report->entries.items[i].demander != NONE)
      arrows_add(&arrows, box_of.items[report->entries.items[i].demander], box_of.items[i], TEXT(""));
  arrows_finish(&arrows);
  return drawing;
}

static uint32_t family_of(const GraphTable *table, uint32_t node) {
  uint32_t low = 0, high = table->families.count;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    const GraphFamily *family = &table->families.items[middle];
    if (node < family->first)
      high = middle;
    else if (node - family->first >= family->count)
      low = middle + 1;
    else
      return middle;
  }
  return NONE;
}

// The steps of a graph that share a box.
typedef struct {
  uint32_t first_node, last_node, count;
} Group;

typedef ARRAY(Group) Groups;

// Groups the members of each large family or, `by_declaration`, all nodes that come from one place in the source,
// which also folds the instances of a form. What is past the limit goes into one last group.
static Groups group_steps(Arena *arena, const GraphTable *table, Numbers steps, bool by_declaration, Numbers box_of) {
  Table keys = {.arena = arena};
  Groups groups = {0};
  for (uint32_t step = 0; step < steps.count; step++) {
    const uint32_t node = steps.items[step], family = family_of(table, node);
    const bool large = family != NONE && table->families.items[family].count > UNFOLDED_FAMILY_LIMIT;
    const Place place = table->kinds.items[table->nodes.items[node].kind].place;
    const uint32_t key[] = {large ? table->families.items[family].first : node, place.file, place.line, place.column};
    uint32_t box = table_intern(&keys, by_declaration ? table_key(key + 1, 3) : table_key(key, 1));
    box = box < BOX_LIMIT ? box : BOX_LIMIT;
    if (box == groups.count)
      ARRAY_PUSH(arena, &groups, (Group){.first_node = node});
    groups.items[box].last_node = node;
    groups.items[box].count++;
    box_of.items[step] = box;
  }
  return groups;
}

static DrawingBox box_of_group(const Report *report, Group group, bool mixed) {
  Arena *arena = report->arena;
  const GraphTable *table = &report->bundle->core.graphs;
  const GraphNode *first = &table->nodes.items[group.first_node], *last = &table->nodes.items[group.last_node];
  const GraphKind *kind = &table->kinds.items[first->kind];
  Buffer title = {.arena = arena}, detail = {.arena = arena};
  buffer_add(&title, first->name);
  if (group.count > 1)
    buffer_format(&title, " … %.*s", TEXT_ARGUMENTS(last->name));
  buffer_add(&detail, kind->sort == GRAPH_SCATTER           ? TEXT("scatter")
                      : kind->sort == GRAPH_GATHER          ? TEXT("gather")
                      : text_equal(kind->name, first->name) ? TEXT("node")
                                                            : kind->name);
  if (group.count > 1)
    buffer_format(&detail, " ×%u", group.count);
  if (report->parallel[first->kind])
    buffer_add_string(&detail, ", parallel");
  return (DrawingBox){.title = wording_printable(arena, buffer_text(&title)),
                      .detail = mixed ? wording_count(arena, group.count, "further node")
                                      : wording_printable(arena, buffer_text(&detail)),
                      .folded = group.count > 1};
}

// An adapter's many ports have no labels, and their order says all that there is to say.
static Text edge_label(const GraphTable *table, const Graph *graph, GraphEdge edge) {
  const GraphKind *from = &table->kinds.items[table->nodes.items[graph->steps.items[edge.from_step]].kind];
  const GraphKind *to = &table->kinds.items[table->nodes.items[graph->steps.items[edge.to_step]].kind];
  if (from->sort == GRAPH_SCATTER || to->sort == GRAPH_GATHER)
    return TEXT("");
  if (from->sort == GRAPH_COMPUTE)
    return from->outputs.items[edge.from_port].label;
  return to->sort == GRAPH_COMPUTE ? to->inputs.items[edge.to_port].label : TEXT("");
}

Drawing drawing_of_graph(const Report *report, uint32_t number) {
  Arena *arena = report->arena;
  const GraphTable *table = &report->bundle->core.graphs;
  const Graph *graph = &table->graphs.items[number];
  const Text name = wording_printable(arena, graph->name);
  Drawing drawing = {.title = text_format(arena, "graph %.*s, %s", TEXT_ARGUMENTS(name),
                                          wording_count(arena, graph->steps.count, "node").bytes)};
  const Numbers box_of = numbers_filled(arena, graph->steps.count, 0);
  Groups groups = group_steps(arena, table, graph->steps, false, box_of);
  if (groups.count > BOX_LIMIT)
    groups = group_steps(arena, table, graph->steps, true, box_of);
  for (uint32_t i = 0; i < groups.count; i++)
    ARRAY_PUSH(arena, &drawing.boxes, box_of_group(report, groups.items[i], i == BOX_LIMIT));
  Arrows arrows = arrows_start(arena, &drawing);
  for (uint32_t i = 0; i < graph->edges.count; i++) {
    const GraphEdge edge = graph->edges.items[i];
    arrows_add(&arrows, box_of.items[edge.from_step], box_of.items[edge.to_step], edge_label(table, graph, edge));
  }
  arrows_finish(&arrows);
  return drawing;
}

Drawing drawing_of_cycle(Arena *arena, const Core *core, SourceFiles files, Cycle cycle) {
  Drawing drawing = {.title = TEXT("the growing cycle")};
  const uint32_t shown = cycle.count > CYCLE_LIMIT ? CYCLE_LIMIT - 1 : cycle.count;
  for (uint32_t i = 0; i < shown; i++) {
    const CycleStep *step = &cycle.items[i], *previous = &cycle.items[(i + cycle.count - 1) % cycle.count];
    const Text variable = core->scopes.items[previous->scope].variables.items[previous->parameter];
    const Text place = wording_place(arena, files, step->place);
    const bool grows = step->path.count > 0;
    const Text label = text_format(arena, "%s %.*s%s%.*s", grows ? "grows:" : "uses", TEXT_ARGUMENTS(step->label),
                                   place.length > 0 ? " at " : "", TEXT_ARGUMENTS(place));
    ARRAY_PUSH(arena, &drawing.boxes,
               (DrawingBox){.title = wording_printable(arena, step->from),
                            .detail = text_format(arena, "type variable %.*s", TEXT_ARGUMENTS(variable))});
    ARRAY_PUSH(arena, &drawing.arrows,
               (DrawingArrow){i, (i + 1) % cycle.count, wording_printable(arena, label), grows});
  }
  if (shown < cycle.count) {
    ARRAY_PUSH(arena, &drawing.boxes,
               (DrawingBox){TEXT("…"), wording_count(arena, cycle.count - shown, "further use"), true, false});
    ARRAY_PUSH(arena, &drawing.arrows, (DrawingArrow){shown, 0, TEXT(""), false});
  }
  return drawing;
}
