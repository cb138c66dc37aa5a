#include "backend/graph/tasks.h"

#include "backend/go/helpers.h"
#include "backend/go/values.h"

#include <inttypes.h>
#include <stdlib.h>

// So many evenly spaced slots are copied by a loop of their own.
enum { LONG_RUN = 8 };

void task_line(TaskWriter *writer, const char *format, ...) {
  writer->indent -= format[0] == '}';
  for (uint32_t i = 0; i < writer->indent; i++)
    buffer_add_byte(&writer->text, '\t');
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&writer->text, format, arguments);
  va_end(arguments);
  buffer_add_byte(&writer->text, '\n');
  writer->indent += format[strlen(format) - 1] == '{';
}

static void add_term(Buffer *sum, int64_t factor, const char *variable) {
  if (factor == 0)
    return;
  buffer_add_string(sum, factor < 0 ? "-" : sum->length > 0 ? "+" : "");
  if (llabs(factor) != 1)
    buffer_format(sum, "%lld*", llabs(factor));
  buffer_add_string(sum, variable);
}

// Spells `first + stride*i + factor*variable`.
static const char *spell_index(Arena *arena, Slot slot, int64_t factor, const char *variable) {
  Buffer sum = {.arena = arena};
  if (slot.first != 0 || (slot.stride == 0 && factor == 0))
    buffer_add_number(&sum, slot.first);
  add_term(&sum, slot.stride, "i");
  add_term(&sum, factor, variable);
  return buffer_text(&sum).bytes;
}

static const char *spell_slot(TaskWriter *writer, Slot slot, int64_t factor, const char *variable) {
  Arena *arena = writer->text.arena;
  writer->has_slots = true;
  return text_format(arena, "f.s%" PRIu32 "[%s]", slot.type, spell_index(arena, slot, factor, variable)).bytes;
}

const char *task_slot(TaskWriter *writer, Slot slot) {
  return spell_slot(writer, slot, 0, "");
}

static const char *spell_range(TaskWriter *writer, Slots adjacent) {
  if (adjacent.count == 0)
    return "nil";
  const Slot first = adjacent.items[0];
  writer->has_slots = true;
  return text_format(writer->text.arena, "f.s%" PRIu32 "[%" PRIu32 ":%" PRIu32 "]", first.type, first.first,
                     first.first + adjacent.count)
      .bytes;
}

static int64_t spacing(Slots slots, uint32_t position) {
  return (int64_t)slots.items[position + 1].first - slots.items[position].first;
}

// How many slots from `start` on are evenly spaced and move together.
static uint32_t run_length(Slots slots, uint32_t start) {
  uint32_t end = start + 1;
  while (end < slots.count && slots.items[end].stride == slots.items[start].stride &&
         spacing(slots, end - 1) == spacing(slots, start))
    end++;
  return end - start;
}

// Copies a slot of that type to an element of the target, or clears it if the target is NULL.
static void visit_slot(TaskWriter *writer, const char *target, const char *index, const char *slot, uint32_t type) {
  if (target != NULL) {
    task_line(writer, "%s[%s] = %s", target, index, slot);
    return;
  }
  Buffer zero = {.arena = writer->text.arena};
  go_add_zero(writer->file, &zero, type);
  task_line(writer, "%s = %s", slot, buffer_text(&zero).bytes);
}

// Visits the slots from `start` up to the next long run by a table, which costs Go less than a statement each.
static uint32_t visit_scattered(TaskWriter *writer, const char *target, Slots slots, uint32_t start) {
  const Slot model = slots.items[start];
  Buffer table = {.arena = writer->text.arena};
  uint32_t end = start;
  for (; end < slots.count && slots.items[end].stride == model.stride && run_length(slots, end) < LONG_RUN; end++)
    buffer_format(&table, "%s%" PRIu32, end > start ? ", " : "", slots.items[end].first);
  const Slot place = {.first = start};
  if (end == start + 1) {
    visit_slot(writer, target, spell_index(table.arena, place, 0, ""), task_slot(writer, model), model.type);
    return 1;
  }
  task_line(writer, "for %s, slot := range [...]int{%s} {", target != NULL ? "k" : "_", buffer_text(&table).bytes);
  visit_slot(writer, target, spell_index(table.arena, place, 1, "k"),
             spell_slot(writer, (Slot){model.type, 0, model.stride}, 1, "slot"), model.type);
  task_line(writer, "}");
  return end - start;
}

// Fills an array from slots of its type, or clears them if the target is NULL.
static void visit_slots(TaskWriter *writer, const char *target, Slots slots) {
  for (uint32_t start = 0, length = 0; start < slots.count; start += length) {
    length = run_length(slots, start);
    if (length < LONG_RUN) {
      length = visit_scattered(writer, target, slots, start);
      continue;
    }
    task_line(writer, "for k := 0; k < %" PRIu32 "; k++ {", length);
    visit_slot(writer, target, spell_index(writer->text.arena, (Slot){.first = start}, 1, "k"),
               spell_slot(writer, slots.items[start], spacing(slots, start), "k"), slots.items[start].type);
    task_line(writer, "}");
  }
}

static bool holds_pointers(const TaskWriter *writer, Slot slot) {
  return module_type(writer->file->module, slot.type)->has_pointers;
}

// A port is joined at most once, so the slot of an input is dead once its node has read it.
static void clear_inputs(TaskWriter *writer, const Task *task) {
  Arena *arena = writer->text.arena;
  Map group_of = {.arena = arena}; // By type.
  ARRAY(Slots) groups = {0};
  for (uint32_t i = 0; i < task->inputs.count; i++) {
    const Slot slot = task->inputs.items[i];
    if (!holds_pointers(writer, slot))
      continue;
    if (map_get(&group_of, slot.type) == NONE) {
      map_set(&group_of, slot.type, groups.count);
      ARRAY_PUSH(arena, &groups, (Slots){0});
    }
    Slots *group = &groups.items[map_get(&group_of, slot.type)];
    ARRAY_PUSH(arena, group, slot);
  }
  for (uint32_t i = 0; i < groups.count; i++)
    visit_slots(writer, NULL, groups.items[i]);
}

static const char *fill_wide_tuple(TaskWriter *writer, uint32_t type, Slots slots, uint32_t number) {
  Arena *arena = writer->text.arena;
  const Type *tuple = module_type(writer->file->module, type);
  const Constructor *fields = &tuple->constructors.items[0];
  const char *name = text_format(arena, "tuple_%" PRIu32, number).bytes;
  task_line(writer, "%s := new(%s)", name, go_cell_type(writer->file, type, 0));
  Slots *by_member = ARENA_NEW(arena, Slots, fields->members.count);
  for (uint32_t i = 0; i < slots.count; i++)
    if (fields->positions[i].member != NONE)
      ARRAY_PUSH(arena, &by_member[fields->positions[i].member], slots.items[i]);
  for (uint32_t i = 0; i < fields->members.count; i++) {
    Buffer target = {.arena = arena};
    buffer_format(&target, "%s.", name);
    go_add_member(&target, tuple, 0, i);
    visit_slots(writer, buffer_text(&target).bytes, by_member[i]);
  }
  return name;
}

const char *task_tuple(TaskWriter *writer, uint32_t type, Slots slots, uint32_t number) {
  if (slots.count > WIDE)
    return fill_wide_tuple(writer, type, slots, number);
  Text fields[WIDE] = {{0}};
  for (uint32_t i = 0; i < slots.count; i++)
    if (slots.items[i].type != writer->file->module->types.unit)
      fields[i] = text_of(task_slot(writer, slots.items[i]));
  Buffer tuple = {.arena = writer->text.arena};
  go_add_construct(writer->file, &tuple, type, 0, fields);
  return buffer_text(&tuple).bytes;
}

// If the inputs are about to be cleared, those that hold pointers are first copied to locals.
static const char *spell_arguments(TaskWriter *writer, const Routine *routine, Slots inputs, bool are_cleared) {
  if (routine->wide_arity > 0)
    return fill_wide_tuple(writer, routine->steps.items[0].type, inputs, 0);
  Buffer arguments = {.arena = writer->text.arena};
  for (uint32_t i = 0; i < inputs.count; i++) {
    if (are_cleared && holds_pointers(writer, inputs.items[i])) {
      task_line(writer, "input_%" PRIu32 " := %s", i, task_slot(writer, inputs.items[i]));
      buffer_format_item(&arguments, "input_%" PRIu32, i);
    } else if (inputs.items[i].type != writer->file->module->types.unit) {
      buffer_format_item(&arguments, "%s", task_slot(writer, inputs.items[i]));
    }
  }
  return buffer_text(&arguments).bytes;
}

// A graph that lies on a cycle of calls keeps the depth among its slots.
static void add_depth(TaskWriter *writer, Buffer *arguments, const Routine *routine) {
  const Depths *depths = &writer->file->depths;
  if (!depths->takes_depth[routine->number])
    return;
  const bool is_on_cycle = depths->component[writer->caller] == depths->component[routine->number];
  writer->has_slots |= is_on_cycle;
  buffer_format_item(arguments, "%s", is_on_cycle ? "f.depth" : "0");
}

// The inputs are cleared before the last output is computed, so that its routine can let go of them as it runs.
static void write_compute(TaskWriter *writer, const Task *task) {
  const Module *module = writer->file->module;
  bool has_pointers = false;
  for (uint32_t i = 0; i < task->inputs.count; i++)
    has_pointers |= holds_pointers(writer, task->inputs.items[i]);
  if (task->outputs.count == 0)
    clear_inputs(writer, task);
  for (uint32_t i = 0; i < task->outputs.count; i++) {
    const Routine *routine = circuit_routine(module, task->kind, i);
    const bool clears = has_pointers && i + 1 == task->outputs.count;
    const bool has_locals = clears || routine->wide_arity > 0;
    if (has_locals)
      task_line(writer, "{");
    Buffer call = {.arena = writer->text.arena};
    if (routine->result != module->types.unit)
      buffer_format(&call, "%s = ", task_slot(writer, task->outputs.items[i]));
    go_add_callee(writer->file, &call, routine);
    Buffer arguments = {.arena = writer->text.arena};
    buffer_add_string(&arguments, spell_arguments(writer, routine, task->inputs, clears));
    add_depth(writer, &arguments, routine);
    if (clears)
      clear_inputs(writer, task);
    task_line(writer, "%s(%s)", buffer_text(&call).bytes, buffer_text(&arguments).bytes);
    if (has_locals)
      task_line(writer, "}");
  }
}

static const char *declare_scatter(GoFile *file, uint32_t list) {
  const Text name = text_format(file->arena, "scatter_h%" PRIu32, list);
  if (!go_first_mention(file, name))
    return name.bytes;
  const uint32_t element = module_type(file->module, list)->constructors.items[1].fields.items[0];
  Buffer head = {.arena = file->arena}, tail = head;
  if (element == file->module->types.unit)
    go_add_zero(file, &head, element);
  else
    go_add_field(file, &head, list, 1, 0, TEXT("list"));
  go_add_field(file, &tail, list, 1, 1, TEXT("list"));
  runtime_use(&file->runtime, TEXT("wrongLength"));
  buffer_format(&file->helpers,
                "\nfunc %s(list %s, slots []%s, place string) {\n\tlength := 0\n\tfor ; list != nil; list = %s {\n"
                "\t\tif length < len(slots) {\n\t\t\tslots[length] = %s\n\t\t}\n\t\tlength++\n\t}\n"
                "\tif length != len(slots) {\n\t\tpanic(wrongLength(length, len(slots), place))\n\t}\n}\n",
                name.bytes, go_type(file, list), go_type(file, element), buffer_text(&tail).bytes,
                buffer_text(&head).bytes);
  return name.bytes;
}

static void write_scatter(TaskWriter *writer, const Task *task) {
  const Slot list = task->inputs.items[0];
  Buffer place = {.arena = writer->text.arena};
  go_add_place(writer->file, &place, task->kind->place);
  task_line(writer, "%s(%s, %s, %s)", declare_scatter(writer->file, list.type), task_slot(writer, list),
            spell_range(writer, task->outputs), buffer_text(&place).bytes);
  clear_inputs(writer, task);
}

static void write_gather(TaskWriter *writer, const Task *task, uint32_t number) {
  const Slots inputs = task->inputs;
  const Slot list = task->outputs.items[0];
  if (inputs.count == 0) // The slot holds the empty list already.
    return;
  const char *items = spell_range(writer, inputs);
  if (inputs.count > 1 && (spacing(inputs, 0) != 1 || run_length(inputs, 0) < inputs.count)) {
    items = text_format(writer->text.arena, "items_%" PRIu32, number).bytes;
    task_line(writer, "%s := make([]%s, %" PRIu32 ")", items, go_type(writer->file, inputs.items[0].type),
              inputs.count);
    visit_slots(writer, items, inputs);
  }
  task_line(writer, "%s = %s(%s)", task_slot(writer, list), go_helper_list(writer->file, list.type), items);
  clear_inputs(writer, task);
}

void task_write_node(TaskWriter *writer, const Task *task, uint32_t number) {
  switch (task->kind->sort) {
  case GRAPH_COMPUTE: write_compute(writer, task); break;
  case GRAPH_SCATTER: write_scatter(writer, task); break;
  case GRAPH_GATHER: write_gather(writer, task, number); break;
  }
}

void task_write_all(TaskWriter *writer, const Task *task, uint32_t number) {
  const bool is_loop = task->count > 1;
  if (is_loop)
    task_line(writer, "for i := 0; i < %" PRIu32 "; i++ {", task->count);
  task_write_node(writer, task, number);
  if (is_loop)
    task_line(writer, "}");
}
