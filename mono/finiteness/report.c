// E_POLYREC: the cycle use by use, and the copies that its first turns would need.
#include "base/code/spelling.h"
#include "base/table.h"
#include "mono/finiteness/flow.h"

enum { LONGEST_TYPE = 100, MOST_ARGUMENTS = 8, MOST_NOTES = 20, TURNS = 2, LONGEST_SPELT_CYCLE = 4 };

typedef struct {
  const Core *core;
  Texts variables;
  Buffer out;
} Printer;

static void print_type(Printer *printer, uint32_t number);

static void print_group(Printer *printer, const uint32_t *types, uint32_t count) {
  buffer_add_byte(&printer->out, '(');
  for (uint32_t i = 0; i < count && printer->out.length <= LONGEST_TYPE; i++) {
    buffer_add_string(&printer->out, i > 0 ? ", " : "");
    print_type(printer, types[i]);
  }
  buffer_add_byte(&printer->out, ')');
}

static Text head_text(const Printer *printer, const CoreType *type) {
  switch (type->kind) {
  case CORE_VARIABLE: return printer->variables.items[type->index];
  case CORE_DATA: return printer->core->data.items[type->index].names.name;
  case CORE_EXTERN: return printer->core->extern_types.items[type->index].name;
  case CORE_TUPLE: return TEXT("");
  default: return names_type_keyword(type->kind);
  }
}

// Whether the type needs parentheses before `->`. For a variable, that depends on the text that stands for it.
static bool is_compound(const Printer *printer, const CoreType *type) {
  if (type->kind != CORE_VARIABLE)
    return type->kind == CORE_ARROW || type->kind == CORE_TUPLE;
  const Text text = head_text(printer, type);
  return text_starts_with(text, TEXT("(")) || memchr(text.bytes, '>', text.length) != NULL;
}

// Stops soon after LONGEST_TYPE bytes, which also bounds the recursion.
static void print_type(Printer *printer, uint32_t number) {
  const CoreType *types = printer->core->types.items, *type = &types[number];
  for (; type->kind == CORE_ARROW && printer->out.length <= LONGEST_TYPE; type = &types[type->children.items[1]]) {
    if (is_compound(printer, &types[type->children.items[0]]))
      print_group(printer, type->children.items, 1);
    else
      print_type(printer, type->children.items[0]);
    buffer_add_string(&printer->out, " -> ");
  }
  buffer_add(&printer->out, head_text(printer, type));
  if (type->children.count > 0)
    print_group(printer, type->children.items, type->children.count);
}

static Text type_text(Arena *arena, const Core *core, uint32_t type, Texts variables) {
  Printer printer = {core, variables, {.arena = arena}};
  print_type(&printer, type);
  if (printer.out.length > LONGEST_TYPE) {
    printer.out.length = LONGEST_TYPE;
    buffer_add_string(&printer.out, "...");
  }
  return buffer_text(&printer.out);
}

static Text spell_use(Arena *arena, const CycleStep *step, Texts arguments) {
  Buffer out = {.arena = arena};
  buffer_add(&out, step->to);
  for (uint32_t i = 0; i < arguments.count && i <= MOST_ARGUMENTS; i++) {
    buffer_add_string(&out, i > 0 ? ", " : step->kind == CYCLE_TYPE ? "(" : "[");
    buffer_add(&out, i < MOST_ARGUMENTS ? arguments.items[i] : TEXT("..."));
  }
  buffer_add_string(&out, step->kind == CYCLE_TYPE ? ")" : "]");
  return buffer_text(&out);
}

// The texts of the first `most` arguments that a step passes.
static Texts pass_arguments(Arena *arena, const Core *core, const CycleStep *step, Texts variables, uint32_t most) {
  Texts arguments = {0};
  for (uint32_t i = 0; i < step->arguments.count && i < most; i++)
    ARRAY_PUSH(arena, &arguments, type_text(arena, core, step->arguments.items[i], variables));
  return arguments;
}

Text cycle_step_label(Arena *arena, const Core *core, const CycleStep *step, Texts variables) {
  return spell_use(arena, step, pass_arguments(arena, core, step, variables, MOST_ARGUMENTS + 1));
}

// A long cycle is shown only where each turn starts. One that also passes very many types is shown by its first use.
static Text spell_turns(Arena *arena, const Core *core, Cycle cycle) {
  const CycleStep *last = &cycle.items[cycle.count - 1];
  Texts variables = core->scopes.items[last->scope].variables;
  Buffer out = {.arena = arena};
  buffer_add(&out, spell_use(arena, last, variables));
  uint64_t cost = 0;
  for (uint32_t i = 0; i < cycle.count; i++)
    cost += core->scopes.items[cycle.items[i].scope].variables.count;
  const uint32_t shown = cost > (uint64_t)cycle.count * MOST_ARGUMENTS + 1000 ? 1 : TURNS * cycle.count;
  for (uint32_t i = 0; i < shown; i++) {
    const CycleStep *step = &cycle.items[i % cycle.count];
    variables = pass_arguments(arena, core, step, variables, NONE);
    if (cycle.count > LONGEST_SPELT_CYCLE && step != last && i > 0)
      continue;
    buffer_add_string(&out, cycle.count > LONGEST_SPELT_CYCLE && i > 0 ? " -> ... -> " : " -> ");
    buffer_add(&out, spell_use(arena, step, variables));
  }
  buffer_add_string(&out, " -> ...");
  return buffer_text(&out);
}

// The growing use, unless that is in the library and the program has one of its own on the cycle.
static Place main_place(const Core *core, Cycle cycle) {
  for (uint32_t i = 0; i < cycle.count; i++) {
    const Place place = cycle.items[i].place;
    if (place.line > 0 && !place_is_library_name(core->files.items[place.file]))
      return place;
  }
  return cycle.items[0].place;
}

// Names the variable that the step leaves from, unless the label is cut short before it.
static void note_step(const Core *core, const CycleStep *previous, const CycleStep *step, Diagnostics *diagnostics) {
  const Texts variables = core->scopes.items[previous->scope].variables;
  Buffer note = {.arena = diagnostics->arena};
  buffer_format(&note, "`%.*s` %s %.*s", TEXT_ARGUMENTS(step->from), step->kind == CYCLE_TYPE ? "holds" : "uses",
                TEXT_ARGUMENTS(step->label));
  if (step->through.length > 0)
    buffer_format(&note, " through `%.*s`", TEXT_ARGUMENTS(step->through));
  const Text argument = type_text(diagnostics->arena, core, step->arguments.items[step->parameter], variables);
  if (step->parameter < MOST_ARGUMENTS && argument.length <= LONGEST_TYPE)
    buffer_format(&note, ", which %s `%.*s`", step->path.count > 0 ? "grows" : "passes on",
                  TEXT_ARGUMENTS(variables.items[previous->parameter]));
  else if (step->path.count > 0)
    buffer_format(&note, ", whose argument %u grows", step->parameter + 1);
  diagnostic_note(diagnostics, step->place, "%s", buffer_text(&note).bytes);
}

static void note_advice(const CycleStep *first, Diagnostics *diagnostics) {
  if (first->kind == CYCLE_TYPE)
    diagnostic_note(diagnostics, (Place){0},
                    "give `%.*s` only plain variables here, or types without any; for values nested to any depth, "
                    "use a type such as `type Tree(a) = One(a) | Many(List(Tree(a)));`",
                    TEXT_ARGUMENTS(first->to));
  else
    diagnostic_note(diagnostics, (Place){0},
                    "recur at the same type, or at one without variables; a data type can hold the nesting instead");
}

static void report_cycle(const Core *core, Cycle cycle, Diagnostics *diagnostics) {
  const CycleStep *first = &cycle.items[0];
  const Text turns = spell_turns(diagnostics->arena, core, cycle);
  diagnostic_report(diagnostics, "E_POLYREC", main_place(core, cycle),
                    "%s: `%.*s` would need endlessly many copies: %.*s",
                    first->kind == CYCLE_TYPE ? "nested data type" : "polymorphic recursion",
                    TEXT_ARGUMENTS(first->from), TEXT_ARGUMENTS(turns));
  for (uint32_t i = 0; i < cycle.count && i < MOST_NOTES; i++)
    note_step(core, &cycle.items[(i + cycle.count - 1) % cycle.count], &cycle.items[i], diagnostics);
  if (cycle.count > MOST_NOTES)
    diagnostic_note(diagnostics, (Place){0}, "and %u more uses lead back to `%.*s`", cycle.count - MOST_NOTES,
                    TEXT_ARGUMENTS(first->from));
  note_advice(first, diagnostics);
}

static bool is_among(const Table *places, Place place) {
  const uint32_t key[] = {place.file, place.line, place.column};
  return place.line > 0 && table_find(places, table_key(key, 3)) != NONE;
}

// The structural methods of a nested data type grow with it, and are no fault of their own. They stand at the type's
// name, and the cycles of types come first.
static void report_cycles(const Core *core, Cycles cycles, Diagnostics *diagnostics) {
  Table nested = {.arena = diagnostics->arena};
  for (uint32_t number = 0; number < cycles.count; number++) {
    const Cycle *cycle = &cycles.items[number];
    if (cycle->items[0].kind == CYCLE_TYPE || !is_among(&nested, main_place(core, *cycle)))
      report_cycle(core, *cycle, diagnostics);
    for (uint32_t i = 0; i < cycle->count && cycle->items[i].kind == CYCLE_TYPE; i++) {
      const Place place = core->data.items[core->types.items[cycle->items[i].index].index].names.place;
      const uint32_t key[] = {place.file, place.line, place.column};
      table_intern(&nested, table_key(key, 3));
    }
  }
}

void finiteness_report(const Core *core, const Finiteness *finiteness, Diagnostics *diagnostics) {
  report_cycles(core, finiteness->cycles, diagnostics);
  if (finiteness->culprit == NONE)
    return;
  const CoreDefinition *culprit = &core->definitions.items[finiteness->culprit];
  const bool of_methods = finiteness->demands.count > DEMANDS_LIMIT;
  diagnostic_report(diagnostics, "E_LIMIT", culprit->place,
                    "with `%.*s`, the program's definitions %s more than %d million %s in all",
                    TEXT_ARGUMENTS(culprit->name), of_methods ? "need" : "pass on",
                    (of_methods ? DEMANDS_LIMIT : FLOW_ARC_LIMIT) / 1000000,
                    of_methods ? "methods through bounds" : "types and parts of types");
}
