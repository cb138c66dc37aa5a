#include "backend/debug/names.h"

#include <ctype.h>

// Go's keywords, its predeclared names, and the locals and labels that the writer makes up, without their numbers.
static const char taken_words[] =
    "break case chan const continue default defer else fallthrough for func go goto if import interface map package "
    "range return select struct switch type var any bool byte comparable complex64 complex128 error float32 float64 "
    "int int8 int16 int32 int64 rune string uint uint8 uint16 uint32 uint64 uintptr true false iota nil append cap "
    "close complex copy delete imag len make new panic print println real recover init main depth frame target";

// A name that the back end makes ends in a number after `v`, or has an underscore with a digit at most two bytes on.
static bool looks_generated(Text name) {
  for (size_t i = 1; i < name.length; i++) {
    const bool follows_mark = name.bytes[i - 1] == '_' || (i > 1 && name.bytes[i - 2] == '_');
    if (isdigit((unsigned char)name.bytes[i]) && (follows_mark || (i == 1 && name.bytes[0] == 'v')))
      return true;
  }
  return false;
}

static bool is_free(const GoFile *file, Text name) {
  for (size_t i = 0; i < name.length; i++)
    if ((unsigned char)name.bytes[i] >= 0x80 || (!isalnum((unsigned char)name.bytes[i]) && name.bytes[i] != '_'))
      return false;
  return name.length > 0 && islower((unsigned char)name.bytes[0]) && !looks_generated(name) &&
         !text_is_among(name, taken_words) && table_find(&file->runtime.names, name) == NONE;
}

// `total` for `Orders.total`.
static Text own_name(const Routine *routine) {
  size_t start = routine->origin.length;
  while (start > 0 && routine->origin.bytes[start - 1] != '.')
    start--;
  return text_slice(routine->origin, start, routine->origin.length);
}

// Go that is written elsewhere calls a pinned routine by its whole name, and a package has functions of its own.
static bool may_be_renamed(const Module *module, const Routine *routine) {
  const Text file = routine->place.file < module->program->files.count && routine->place.line != 0
                        ? module->program->files.items[routine->place.file]
                        : TEXT(PLACE_LIBRARY_PREFIX);
  return !routine->pinned && routine->held == 0 && !place_is_library_name(file) &&
         module->program->roots.kind != ROOTS_PACKAGE;
}

// A name that several routines have, as the copies of a generic function do, goes to none.
void debug_name_routines(GoFile *file) {
  const Module *module = file->module;
  Table names = {.arena = file->arena};
  Numbers owners = {0};
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    if (!may_be_renamed(module, routine) || !is_free(file, own_name(routine)))
      continue;
    const uint32_t name = table_intern(&names, own_name(routine));
    if (name == owners.count)
      ARRAY_PUSH(file->arena, &owners, routine->number);
    else
      owners.items[name] = NONE;
  }
  file->routine_names = ARENA_NEW(file->arena, Text, module->routines.count);
  for (uint32_t i = 0; i < owners.count; i++) {
    if (owners.items[i] != NONE) {
      file->routine_names[owners.items[i]] = names.keys.items[i];
      go_first_mention(file, names.keys.items[i]);
    }
  }
}

// A name is free again after the arm that declares it, if another arm follows: Go's scope has then ended too.
void debug_name_locals(const GoFile *file, Arena *scratch, const Routine *routine, Plan *plan) {
  const Steps steps = routine->steps;
  Table names = {.arena = scratch};
  Numbers holders = {0}, in_scope = {0}; // By name, its step or NONE; and the names that have one, in order.
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    while ((step->kind == STEP_CASE || step->kind == STEP_OTHERWISE) && in_scope.count > 0 &&
           holders.items[in_scope.items[in_scope.count - 1]] > step->opener)
      holders.items[in_scope.items[--in_scope.count]] = NONE;
    const bool is_variable = step->kind == STEP_PARAMETER || (!plan->steps[i].is_folded && plan->uses[i] > 0);
    if (step->name == NULL || !is_variable || plan->steps[i].takes_over || !is_free(file, *step->name) ||
        table_find(&file->declared, *step->name) != NONE)
      continue;
    const uint32_t name = table_intern(&names, *step->name);
    if (name == holders.count)
      ARRAY_PUSH(scratch, &holders, NONE);
    if (holders.items[name] != NONE)
      continue;
    holders.items[name] = i;
    ARRAY_PUSH(scratch, &in_scope, name);
    plan->steps[i].has_source_name = true;
  }
}
