#include "certs/audit/outside.h"

#include "base/code/go_use.h"
#include "base/table.h"
#include "certs/audit/wording.h"

static const char *const EFFECT_NAMES[ACCESS_NONE] = {
    [ACCESS_OUTPUT] = "output",           [ACCESS_INPUT] = "input", [ACCESS_FILES] = "files",
    [ACCESS_ENVIRONMENT] = "environment", [ACCESS_CLOCK] = "clock", [ACCESS_TASKS] = "tasks"};

const char *outside_effect_name(Access effect) {
  return EFFECT_NAMES[effect];
}

Access outside_effect_find(Text name) {
  Access effect = 0;
  while (effect < ACCESS_NONE && !text_is(name, EFFECT_NAMES[effect]))
    effect++;
  return effect;
}

typedef struct {
  Report *report;
  Table externs, packages, effects; // Those listed so far.
  Numbers results;                  // Core's externs that are called.
} Survey;

static void list_package(Survey *survey, ReportPackage package) {
  if (!text_is(package.path, GO_BUILTIN_PATH) && table_add(&survey->packages, package.path))
    ARRAY_PUSH(survey->report->arena, &survey->report->packages, package);
}

static void list_extern(Survey *survey, uint32_t entry, uint32_t node, uint32_t number) {
  Report *report = survey->report;
  const Extern *declared = &report->bundle->core.externs.items[number];
  const ReportExtern listed = {.declared = declared,
                               .name = wording_printable(report->arena, declared->name),
                               .go_name = extern_target(report->arena, declared),
                               .caller = entry,
                               .call = report_node_place(report, entry, node)};
  const Text key = text_format(report->arena, "%d %.*s %.*s", (int)declared->form, TEXT_ARGUMENTS(listed.go_name),
                               TEXT_ARGUMENTS(listed.name));
  if (extern_is_operation(declared))
    return;
  ARRAY_PUSH(report->arena, &survey->results, number);
  if (table_add(&survey->externs, key))
    ARRAY_PUSH(report->arena, &report->externs, listed);
  list_package(survey,
               (ReportPackage){declared->go.path, listed.go_name, report_own_place(report, entry, listed.call)});
}

// One row for each effect and place in the program's own files.
static void list_effect(Survey *survey, uint32_t entry, uint32_t node, Primitive primitive) {
  Report *report = survey->report;
  const Place place = report_own_place(report, entry, report_node_place(report, entry, node));
  const ReportEffect effect = {primitive_access(primitive), primitive, entry, place};
  const uint32_t key[] = {effect.effect, primitive_effect(primitive), place.file, place.line, place.column};
  if (effect.effect != ACCESS_NONE && table_add(&survey->effects, table_key(key, sizeof key / sizeof *key)))
    ARRAY_PUSH(report->arena, &report->effects[effect.effect], effect);
}

// Marks the extern types that the called externs give. Go has checked, or will, that those are the very types in their
// signatures, so their packages are among those that the externs' own packages import.
static const bool *find_given_types(const Survey *survey, const Program *program) {
  Arena *arena = survey->report->arena;
  bool *given = ARENA_NEW(arena, bool, program->extern_types.count);
  bool *seen = ARENA_NEW(arena, bool, program->types.count);
  Numbers waiting = {0};
  for (uint32_t i = 0; i < survey->results.count; i++)
    ARRAY_PUSH(arena, &waiting, program->externs.items[survey->results.items[i]].result);
  while (waiting.count > 0) {
    const uint32_t number = waiting.items[--waiting.count];
    const GroundType *type = &program->types.items[number];
    if (seen[number])
      continue;
    seen[number] = true;
    if (type->kind == GROUND_EXTERN)
      given[type->index] = true;
    for (uint32_t i = 0; (type->kind == GROUND_VEC || type->kind == GROUND_TUPLE) && i < type->children.count; i++)
      ARRAY_PUSH(arena, &waiting, type->children.items[i]);
    for (uint32_t i = 0; i < type->layout.count; i++)
      for (uint32_t field = 0; field < type->layout.items[i].count; field++)
        ARRAY_PUSH(arena, &waiting, type->layout.items[i].items[field]);
  }
  return given;
}

// To spell a type, the Go file imports its package, whose `init` then runs although nothing of it is called.
static void list_extern_types(Survey *survey, const Program *program) {
  Report *report = survey->report;
  const bool *given = find_given_types(survey, program);
  for (uint32_t i = 0; i < program->types.count; i++) {
    if (program->types.items[i].kind != GROUND_EXTERN)
      continue;
    const uint32_t number = program->types.items[i].index;
    const ExternType *declared = &program->extern_types.items[number];
    const GoNames names = extern_type_names(report->arena, declared);
    const Place place = wording_is_own_place(report->files, declared->place) ? declared->place : (Place){0, 1, 1};
    for (uint32_t j = 0; j < names.count; j++) {
      const GoName go = names.items[j];
      const Text path = wording_printable(report->arena, go.path);
      const Text go_name = text_format(report->arena, "%.*s.%.*s", TEXT_ARGUMENTS(path),
                                       TEXT_ARGUMENTS(wording_printable(report->arena, go.name)));
      list_package(survey, (ReportPackage){path, go_name, place});
      if (!given[number])
        ARRAY_PUSH(report->arena, &report->type_packages, (ReportPackage){path, go_name, place});
    }
  }
}

void outside_survey(Report *report, const Program *program) {
  Arena *arena = report->arena;
  Survey survey = {report, {.arena = arena}, {.arena = arena}, {.arena = arena}, {0}};
  bool *surveyed = ARENA_NEW(arena, bool, report->bundle->core.definitions.count);
  for (uint32_t entry = 0; entry < report->plain_count; entry++) {
    const Residue *residue = report->entries.items[entry].residue;
    for (uint32_t i = 0; i < residue->body.count && !surveyed[residue->origin]; i++) {
      const Node *node = &residue->body.items[i];
      if (node->operation == NODE_EXTERN)
        list_extern(&survey, entry, i, node->index);
      if (node->operation == NODE_PRIMITIVE)
        list_effect(&survey, entry, i, (Primitive)node->index);
    }
    surveyed[residue->origin] = true;
  }
  list_extern_types(&survey, program);
}
