#include "certs/audit/report.h"

#include "base/near.h"
#include "certs/audit/outside.h"
#include "certs/audit/wording.h"

#include <stdlib.h>

static const CoreDefinition *definition_of(const Report *report, const ReportEntry *entry) {
  return &report->bundle->core.definitions.items[entry->residue->origin];
}

static Texts variables_of(const Report *report, uint32_t definition) {
  const Core *core = &report->bundle->core;
  return core->scopes.items[core->definitions.items[definition].scope].variables;
}

Text report_counts_text(const Report *report) {
  Arena *arena = report->arena;
  return text_format(arena, "%s, %s and %s", wording_count(arena, report->definition_names.count, "definition").bytes,
                     wording_count(arena, report->plain_count, "residue").bytes,
                     wording_count(arena, report->entries.count - report->plain_count, "variant").bytes);
}

bool report_is_generic(const Report *report, const ReportOrigin *origin) {
  return origin->entries.count > 1 || variables_of(report, origin->definition).count > 0;
}

const ReportOrigin *report_guess_origin(const Report *report, Text name) {
  Near near = {.wanted = name};
  const Text unqualified = text_format(report->arena, ".%.*s", TEXT_ARGUMENTS(near.wanted));
  // Source says `Geo.area` for `lib/geo.area`. The text starts with a dot, so it has a last one.
  const Text member = text_of(strrchr(unqualified.bytes, '.'));
  const ReportOrigin *nearest = NULL, *qualified = NULL, *imported = NULL;
  for (uint32_t i = 0; i < report->origins.count; i++) {
    const ReportOrigin *origin = &report->origins.items[i];
    if (text_equal(origin->name, near.wanted))
      return origin;
    if (qualified == NULL && text_ends_with(origin->name, unqualified))
      qualified = origin;
    if (imported == NULL && text_ends_with(origin->name, member))
      imported = origin;
    if (near_consider(&near, origin->name))
      nearest = origin;
  }
  if (qualified != NULL)
    return qualified;
  return nearest != NULL ? nearest : imported;
}

Text report_origin_name(const Report *report, const ReportEntry *entry) {
  return report->definition_names.items[entry->residue->origin];
}

Text report_demander_text(const Report *report, const ReportEntry *entry) {
  enum { NAME_LIMIT = 32 };
  if (entry->demander == NONE)
    return TEXT("(a root)");
  const ReportEntry *demander = &report->entries.items[entry->demander];
  const Text origin = report_origin_name(report, demander);
  if (demander->name.length <= NAME_LIMIT || origin.length == demander->name.length)
    return demander->name;
  return text_format(report->arena, "%.*s[...]", TEXT_ARGUMENTS(origin));
}

Place report_origin_place(const Report *report, const ReportEntry *entry) {
  return definition_of(report, entry)->place;
}

Numbers report_type_arguments(const Report *report, const ReportEntry *entry) {
  return report->bundle->specialization.instances.items[entry->residue->instance].arguments;
}

Text report_type_name(const Report *report, uint32_t type) {
  Text *name = &report->type_names.items[type];
  if (name->length == 0) {
    Buffer words = {.arena = report->arena};
    names_add_types(&words, &report->type_words, &type, 1);
    *name = wording_name(report->arena, buffer_text(&words));
  }
  return *name;
}

Text report_variable_name(const Report *report, uint32_t definition, uint32_t position) {
  return wording_printable(report->arena, variables_of(report, definition).items[position]);
}

Place report_node_place(const Report *report, uint32_t entry, uint32_t node) {
  const CoreDefinition *definition = definition_of(report, &report->entries.items[entry]);
  const NodeSource source = definition->sources[node];
  return source.line == 0 ? definition->place : (Place){definition->place.file, source.line, source.column};
}

Place report_own_place(const Report *report, uint32_t entry, Place place) {
  return wording_is_own_place(report->files, place) ? place : report->entries.items[entry].own_use;
}

Text report_hole_text(const Report *report, const ReportHole *hole) {
  Buffer out = {.arena = report->arena};
  const CoreUse *use = hole->use;
  buffer_add_string(&out, "nothing determines ");
  for (uint32_t i = 0; i < use->defaulted.count; i++) {
    const Text variable = report_variable_name(report, use->index, use->defaulted.items[i]);
    buffer_format(&out, "%s`%.*s`", i > 0 ? ", " : "", TEXT_ARGUMENTS(variable));
  }
  buffer_format(&out, " of `%.*s`, so %s Unit", TEXT_ARGUMENTS(report->definition_names.items[use->index]),
                use->defaulted.count == 1 ? "it is" : "each is");
  return buffer_text(&out);
}

static uint32_t highest(Numbers heights, Numbers types) {
  uint32_t height = 0;
  for (uint32_t i = 0; i < types.count; i++)
    if (heights.items[types.items[i]] > height)
      height = heights.items[types.items[i]];
  return height;
}

static void measure_types(Report *report) {
  const GroundTypes types = report->bundle->specialization.types;
  report->type_names = (Texts){ARENA_NEW(report->arena, Text, types.count), types.count, 0};
  report->type_words = names_prepare(report->arena, &report->bundle->core, types);
  report->type_heights = numbers_filled(report->arena, types.count, 0);
  for (uint32_t i = 0; i < types.count; i++)
    report->type_heights.items[i] = 1 + highest(report->type_heights, types.items[i].children);
}

static void place_entry(const Report *report, Numbers entry_of, ReportEntry *entry) {
  const Demand demand = entry->residue->demand;
  if (demand.residue == NONE) {
    entry->use = report_origin_place(report, entry);
    entry->own_use = wording_is_own_place(report->files, entry->use) ? entry->use : (Place){0, 1, 1};
    return;
  }
  const Residue *holder = &report->bundle->specialization.residues.items[demand.residue];
  entry->demander = entry_of.items[demand.residue];
  entry->use =
      report_node_place(report, entry->demander, holder->plain == NONE ? demand.node : holder->from.items[demand.node]);
  entry->own_use = report_own_place(report, entry->demander, entry->use);
}

// Returns the entry of each residue and variant of the bundle.
static Numbers list_entries(Report *report) {
  const Specialization *specialization = &report->bundle->specialization;
  const Numbers entry_of = numbers_filled(report->arena, specialization->residues.count, NONE);
  for (uint32_t i = 0; i < specialization->residues.count; i++) {
    const Residue *residue = &specialization->residues.items[i];
    if (residue->plain != NONE && residue->callbacks.count == 0) {
      entry_of.items[i] = residue->plain;
      report->entries.items[residue->plain].running = i;
      continue;
    }
    ReportEntry entry = {.name = wording_name(report->arena, residue->name),
                         .residue = residue,
                         .plain = residue->plain == NONE ? i : residue->plain,
                         .running = i,
                         .demander = NONE,
                         .size = residue->body.count};
    entry.height = highest(report->type_heights, report_type_arguments(report, &entry));
    place_entry(report, entry_of, &entry);
    entry.cause = entry.own_use;
    entry_of.items[i] = report->entries.count;
    ARRAY_PUSH(report->arena, &report->entries, entry);
    report->size += entry.size;
  }
  return entry_of;
}

static void reach(Arena *arena, bool *reached, Numbers *queue, uint32_t function) {
  if (!reached[function])
    ARRAY_PUSH(arena, queue, function);
  reached[function] = true;
}

// Walks the program that the back end would be given.
static void count_closures(Report *report, const Program *program, Numbers entry_of) {
  bool *reached = ARENA_NEW(report->arena, bool, program->functions.count);
  Numbers queue = {0};
  for (uint32_t i = 0; i < program->roots.functions.count; i++)
    reach(report->arena, reached, &queue, program->roots.functions.items[i]);
  for (uint32_t i = 0; i < program->constants.count; i++)
    reach(report->arena, reached, &queue, program->constants.items[i]);
  for (uint32_t next = 0; next < queue.count; next++) {
    ReportEntry *entry = &report->entries.items[entry_of.items[queue.items[next]]];
    const Body body = program->functions.items[queue.items[next]].body;
    for (uint32_t i = 0; i < body.count; i++) {
      if (node_is_reference(body.items[i].operation))
        reach(report->arena, reached, &queue, body.items[i].index);
      entry->closures += body.items[i].operation == NODE_CLOSURE;
    }
    entry->emitted = true;
    report->emitted_size += entry->size;
    report->closures += entry->closures;
  }
}

// Codecs are no accessors: they are there only if `--marshal` asks for them.
static bool is_accessor(const Report *report, const ReportEntry *root) {
  const Text name = report_origin_name(report, root);
  return text_starts_with(name, TEXT(ROOT_METHOD_PREFIX)) &&
         !text_starts_with(name, TEXT(ROOT_METHOD_PREFIX "MarshalJSON")) &&
         !text_starts_with(name, TEXT(ROOT_METHOD_PREFIX "UnmarshalJSON"));
}

// Extends `reached`, by residue or variant of the bundle, to all that those in the queue refer to or stand for.
static void reach_residues(const Report *report, bool *reached, Numbers *queue) {
  for (uint32_t next = 0; next < queue->count; next++) {
    const Residue *residue = &report->bundle->specialization.residues.items[queue->items[next]];
    const ReportEntry *entry = &report->entries.items[report->entry_of.items[queue->items[next]]];
    reach(report->arena, reached, queue, entry->plain);
    reach(report->arena, reached, queue, entry->running);
    for (uint32_t i = 0; i < residue->body.count; i++)
      if (node_is_reference(residue->body.items[i].operation))
        reach(report->arena, reached, queue, residue->body.items[i].index);
  }
}

static void mark_accessories(Report *report) {
  bool *reached = ARENA_NEW(report->arena, bool, report->entry_of.count);
  Numbers own = {0};
  Numbers accessory = {0};
  for (uint32_t i = 0; i < report->constants.count; i++)
    reach(report->arena, reached, &own, report->constants.items[i]);
  for (uint32_t i = 0; i < report->roots.count; i++)
    if (!is_accessor(report, &report->entries.items[report->entry_of.items[report->roots.items[i]]]))
      reach(report->arena, reached, &own, report->roots.items[i]);
  reach_residues(report, reached, &own);
  for (uint32_t i = 0; i < report->roots.count; i++)
    reach(report->arena, reached, &accessory, report->roots.items[i]);
  reach_residues(report, reached, &accessory);
  for (uint32_t i = 0; i < accessory.count; i++)
    report->entries.items[report->entry_of.items[accessory.items[i]]].is_accessory = true;
  for (uint32_t i = 0; i < report->entries.count; i++)
    report->limited_size += report->entries.items[i].is_accessory ? 0 : report->entries.items[i].size;
}

static int compare_origins(const void *left_pointer, const void *right_pointer) {
  const ReportOrigin *left = left_pointer, *right = right_pointer;
  if (left->size != right->size)
    return left->size > right->size ? -1 : 1;
  return text_compare(left->name, right->name);
}

static void rank_origins(Report *report) {
  const Numbers origin_of = numbers_filled(report->arena, report->definition_names.count, NONE);
  for (uint32_t i = 0; i < report->entries.count; i++) {
    const ReportEntry *entry = &report->entries.items[i];
    const uint32_t definition = entry->residue->origin;
    if (origin_of.items[definition] == NONE) {
      origin_of.items[definition] = report->origins.count;
      ARRAY_PUSH(report->arena, &report->origins,
                 (ReportOrigin){.name = report_origin_name(report, entry), .definition = definition});
    }
    ReportOrigin *origin = &report->origins.items[origin_of.items[definition]];
    ARRAY_PUSH(report->arena, &origin->entries, i);
    origin->plain_count += entry->plain == i;
    origin->size += entry->size;
    origin->emitted_size += entry->emitted ? entry->size : 0;
  }
  if (report->origins.count > 1)
    qsort(report->origins.items, report->origins.count, sizeof(ReportOrigin), compare_origins);
}

// What has been listed so far, by its number in Core.
typedef struct {
  bool *graphs, *nodes, *definitions;
} Listed;

static bool first_time(bool *listed, uint32_t number) {
  const bool first = !listed[number];
  listed[number] = true;
  return first;
}

static void list_graph(Report *report, const Listed *listed, uint32_t graph) {
  const Numbers steps = report->bundle->core.graphs.graphs.items[graph].steps;
  ARRAY_PUSH(report->arena, &report->graphs, graph);
  for (uint32_t i = 0; i < steps.count; i++)
    if (first_time(listed->nodes, steps.items[i]))
      ARRAY_PUSH(report->arena, &report->nodes, steps.items[i]);
}

// Graphs and holes are the same in every copy of a definition, so they are read from Core.
static void list_contents(Report *report, const Listed *listed, uint32_t entry) {
  const Core *core = &report->bundle->core;
  const Body body = definition_of(report, &report->entries.items[entry])->body;
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    if (node->operation == NODE_GRAPH && first_time(listed->graphs, node->index))
      list_graph(report, listed, node->index);
    if (node_is_reference(node->operation) && core->uses.items[node->index].defaulted.count > 0) {
      const ReportHole hole = {&core->uses.items[node->index], entry, report_node_place(report, entry, i)};
      if (wording_is_own_place(report->files, hole.place))
        ARRAY_PUSH(report->arena, &report->holes, hole);
    }
  }
}

Report report_make(Arena *arena, const Bundle *bundle, Text bytes, SourceFiles files) {
  const Core *core = &bundle->core;
  Report report = {.arena = arena,
                   .bundle = bundle,
                   .bytes = bytes,
                   .files = files,
                   .plain_count = bundle->specialization.plain_count};
  for (uint32_t i = 0; i < core->definitions.count; i++)
    ARRAY_PUSH(arena, &report.definition_names, wording_printable(arena, core->definitions.items[i].name));
  measure_types(&report);
  const Program program = bundle_link(arena, bundle);
  report.parallel = program.parallel;
  report.entry_of = list_entries(&report);
  count_closures(&report, &program, report.entry_of);
  rank_origins(&report);
  report.roots = program.roots.functions;
  report.constants = program.constants;
  mark_accessories(&report);
  outside_survey(&report, &program);
  const Listed listed = {.graphs = ARENA_NEW(arena, bool, core->graphs.graphs.count),
                         .nodes = ARENA_NEW(arena, bool, core->graphs.nodes.count),
                         .definitions = ARENA_NEW(arena, bool, core->definitions.count)};
  for (uint32_t i = 0; i < report.plain_count; i++)
    if (first_time(listed.definitions, report.entries.items[i].residue->origin))
      list_contents(&report, &listed, i);
  return report;
}
