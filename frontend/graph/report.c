// Errors that several steps of the expansion share.
#include "frontend/check/names/resolve.h"
#include "frontend/graph/parts.h"

// The effort of one step or port of a wiring is 1. The limit allows about ten uses of each of 1,000,000 nodes.
enum { MOST_EFFORT = 40 * 1000 * 1000, MOST_NOTES = 6 };

const char *part_description(const Part *part) {
  static const char *const descriptions[] = {[PART_FUNCTION] = "a function",
                                             [PART_CONSTANT] = "a constant",
                                             [PART_KIND] = "a kind",
                                             [PART_FORM] = "a form",
                                             [PART_NODE] = "a node",
                                             [PART_FAMILY] = "a family of nodes",
                                             [PART_INSTANCE] = "an instance of a form",
                                             [PART_GRAPH] = "a graph"};
  return descriptions[part->sort];
}

void note_instance(Graphs *graphs, const GraphScope *scope) {
  for (uint32_t depth = 0; scope->instance != NULL; scope = scope->instance->scope, depth++)
    if (depth < MOST_NOTES / 2 || scope->instance->scope->instance == NULL)
      diagnostic_note(graphs->checker->diagnostics, scope->instance->name.place, "in the instance `%.*s`",
                      NAME_ARGUMENTS(graphs->checker, scope->instance->name.name));
}

void note_near_part(Graphs *graphs, const GraphScope *scope, Name name, uint32_t sorts) {
  Checker *checker = graphs->checker;
  Near near = {.wanted = name_text(checker, name)};
  for (; scope != NULL; scope = scope->instance == NULL ? NULL : scope->file)
    for (uint32_t i = 0; i < scope->parts.count; i++) {
      const Part *part = scope->parts.items[i];
      if (!near_consider_name(checker, &near,
                              (sorts >> part->sort & 1) != 0 ? name_text(checker, part->name.name) : TEXT("")))
        break;
    }
  near_suggest(checker, &near);
}

void report_misplaced(Graphs *graphs, const Part *part, Place place, const char *wanted) {
  Diagnostics *diagnostics = graphs->checker->diagnostics;
  const Diagnostic *latest =
      diagnostics->list.count == 0 ? NULL : &diagnostics->list.items[diagnostics->list.count - 1];
  const bool in_refused_make = latest != NULL && strcmp(latest->code, "E_MAKE") == 0 &&
                               latest->place.file == place.file && latest->place.line == place.line;
  if (part->broken || (part->sort == PART_KIND && in_refused_make))
    return;
  const char *name = text_to_string(graphs->arena, name_text(graphs->checker, part->name.name));
  const bool is_pattern = part->sort == PART_FORM || part->sort == PART_KIND;
  diagnostic_report(diagnostics, is_pattern ? "E_MAKE" : "E_TYPE", place, "`%s` is %s, not %s", name,
                    part_description(part), wanted);
  if (part->sort == PART_FORM)
    diagnostic_note(
        diagnostics, (Place){0},
        "a form is applied only as the whole right side of a top-level or form-level `let`: `let name = %s(...);`",
        name);
  else if (part->sort == PART_KIND)
    diagnostic_note(diagnostics, (Place){0},
                    "`node n = %s(label);` makes one node of it, and `let w = make(4, %s);` several", name, name);
  else if (part->sort == PART_FUNCTION || part->sort == PART_CONSTANT)
    diagnostic_note(diagnostics, (Place){0}, "a node's output may use it: `node n <- x: Int; -> y: Int = ...;`");
  else if (part->sort != PART_GRAPH)
    diagnostic_note(diagnostics, (Place){0}, "`graph g = %s;` makes a function of it", name);
}

bool graph_report_misuse(Checker *checker, uint32_t module, Name name, Place place) {
  const Graphs *graphs = checker->graphs;
  const GraphScope *scope = graphs != NULL && module < graphs->files.count ? graphs->files.items[module] : NULL;
  const Part *part = scope == NULL ? NULL : scope_find(graphs, scope, name);
  if (part != NULL) {
    if (part->sort != PART_FUNCTION && part->sort != PART_CONSTANT && part->sort != PART_GRAPH)
      report_misplaced(checker->graphs, part, place, "a value");
    return true;
  }
  if (!text_is(name_text(checker, name), "make") || names_may_be_lost(checker, module))
    return false;
  diagnostic_report(checker->diagnostics, "E_MAKE", place,
                    "`make` stands only as the whole right side of a top-level or form-level `let`");
  diagnostic_note(
      checker->diagnostics, (Place){0},
      "it is expanded while compiling, and its nodes take their names from the `let`: `let workers = make(4, k);`");
  return true;
}

bool graphs_spend(Graphs *graphs, uint64_t effort, const GraphScope *scope, Identifier cause) {
  graphs->effort += effort;
  if (graphs->stopped || graphs->effort <= MOST_EFFORT)
    return !graphs->stopped;
  graphs->stopped = true;
  diagnostic_report(graphs->checker->diagnostics, "E_LIMIT", cause.place,
                    "expanding `%.*s` takes more work than the limit of 1,000,000 graph nodes allows for",
                    NAME_ARGUMENTS(graphs->checker, cause.name));
  diagnostic_note(graphs->checker->diagnostics, (Place){0},
                  "each instance copies its form, and each graph all of its parts");
  note_instance(graphs, scope);
  return false;
}

// `members` are the `count` vertices of a cyclic component.
static void report_cycle(Graphs *graphs, Parts parts, const uint32_t *members, uint32_t count) {
  Checker *checker = graphs->checker;
  uint32_t first = NONE;
  for (uint32_t i = 0; i < count; i++) {
    parts.items[members[i]]->broken = true;
    first = members[i] < first ? members[i] : first;
  }
  const Part *part = parts.items[first];
  diagnostic_report(checker->diagnostics, "E_CYCLE", part->name.place, "`%.*s` is %s that %s itself",
                    NAME_ARGUMENTS(checker, part->name.name), part_description(part),
                    part->sort == PART_FORM ? "instantiates" : "contains");
  for (uint32_t i = 0; i < count && i < MOST_NOTES; i++)
    if (members[i] != first)
      diagnostic_note(checker->diagnostics, parts.items[members[i]]->name.place, "by way of `%.*s`",
                      NAME_ARGUMENTS(checker, parts.items[members[i]]->name.name));
  diagnostic_note(checker->diagnostics, (Place){0},
                  "graphs are expanded in full while compiling; for a chosen number of nodes, use `make`");
}

Numbers order_parts(Graphs *graphs, Parts parts, Arcs needs) {
  const Digraph digraph = digraph_make(graphs->arena, parts.count, needs);
  const Components components = components_find(graphs->arena, &digraph);
  bool *cyclic = ARENA_NEW(graphs->arena, bool, components.count);
  for (uint32_t i = 0; i < needs.count; i++)
    if (components.of[needs.items[i].from] == components.of[needs.items[i].to])
      cyclic[components.of[needs.items[i].from]] = true;
  for (uint32_t i = 0; i < components.count; i++)
    if (cyclic[i])
      report_cycle(graphs, parts, components.members + components.first[i],
                   components.first[i + 1] - components.first[i]);
  return numbers_copy(graphs->arena, components.members, parts.count);
}

void graph_drop_repeats(Checker *checker) {
  if (checker->graphs == NULL || checker->graphs->instances == 0)
    return;
  Diagnostics *diagnostics = checker->diagnostics;
  Table seen = {.arena = checker->arena};
  uint32_t kept = 0;
  for (uint32_t i = 0; i < diagnostics->list.count; i++) {
    const Diagnostic diagnostic = diagnostics->list.items[i];
    const uint32_t key[] = {diagnostic.place.file, diagnostic.place.line, diagnostic.place.column,
                            table_intern(&seen, diagnostic.message)};
    const uint32_t next = seen.keys.count;
    if (table_intern(&seen, table_key(key, sizeof key / sizeof *key)) == next)
      diagnostics->list.items[kept++] = diagnostic;
    else
      diagnostics->error_count -= !diagnostic_is_warning(&diagnostic);
  }
  diagnostics->list.count = kept;
}
