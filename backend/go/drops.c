// Clears the dead slots of a frame, which plan_drops.c has found. A few are cleared one by one. A larger set is a row
// of a table, which a function of the routine's own walks. A row is either {type, first slot, bits}, or {row, row, 0}
// for the union of two earlier rows. So sets share rows just as they share nodes in the plan.
#include "backend/go/values.h"
#include "backend/go/writer.h"

#include <inttypes.h>

enum { MOST_CLEARED_IN_PLACE = THRESHOLD(3, 1), CASES_IN_A_FUNCTION = THRESHOLD(64, 2) };

static void add_zero_assignment(Writer *writer, Buffer *out, uint32_t type) {
  buffer_add_string(out, " = ");
  go_add_zero(writer->file, out, type);
  buffer_add_byte(out, '\n');
}

static void clear_in_place(Writer *writer, uint32_t set) {
  if (set == SLOT_SET_EMPTY)
    return;
  const SlotSet node = writer->plan.sets.nodes.items[set];
  for (uint32_t bits = node.bits; bits != 0; bits &= bits - 1) {
    const FrameWord word = writer->plan.words.items[node.word];
    Buffer *out = go_line(writer, (Place){0});
    go_add_slot(out, word.type, word.first + (uint32_t)__builtin_ctz(bits));
    add_zero_assignment(writer, out, word.type);
  }
  clear_in_place(writer, node.halves[0]);
  clear_in_place(writer, node.halves[1]);
}

// Gives the row of a set that is not empty, and adds it if it is new.
static uint32_t find_row(Writer *writer, uint32_t set) {
  DropTable *table = &writer->drops;
  const SlotSet node = writer->plan.sets.nodes.items[set];
  const uint32_t known = map_get(&table->rows, set);
  if (known != NONE)
    return known;
  if (node.bits != 0) {
    const FrameWord word = writer->plan.words.items[node.word];
    buffer_format_item(&table->text, "{%" PRIu32 ", %" PRIu32 ", %#" PRIx32 "}", word.type, word.first, node.bits);
  } else if (node.halves[0] == SLOT_SET_EMPTY || node.halves[1] == SLOT_SET_EMPTY) {
    return find_row(writer, node.halves[node.halves[0] == SLOT_SET_EMPTY]);
  } else {
    const uint32_t low = find_row(writer, node.halves[0]);
    const uint32_t high = find_row(writer, node.halves[1]);
    buffer_format_item(&table->text, "{%" PRIu32 ", %" PRIu32 ", 0}", low, high);
  }
  const uint32_t row = table->rows.count;
  map_set(&table->rows, set, row);
  return row;
}

void go_write_drops(Writer *writer, uint32_t position) {
  const StepPlan *plan = &writer->plan.steps[position];
  for (uint32_t i = 0; i < plan->taken.count; i++) {
    const uint32_t value = plan->taken.items[i];
    Buffer *out = go_line(writer, (Place){0});
    go_add_taken(out, value);
    buffer_add_string(out, " := ");
    go_add_home(writer, out, value);
    buffer_add_byte(out, '\n');
    writer->plan.steps[value].is_taken = true;
  }
  if (plan->dropped == SLOT_SET_EMPTY)
    return;
  if (writer->plan.sets.nodes.items[plan->dropped].count <= MOST_CLEARED_IN_PLACE)
    clear_in_place(writer, plan->dropped);
  else
    buffer_format(go_line(writer, (Place){0}), "%s(frame, %" PRIu32 ")\n", go_derived_name(writer, "drop"),
                  find_row(writer, plan->dropped));
}

void go_forget_taken(Writer *writer, uint32_t position) {
  const Numbers taken = writer->plan.steps[position].taken;
  for (uint32_t i = 0; i < taken.count; i++)
    writer->plan.steps[taken.items[i]].is_taken = false;
}

static void open_function(Writer *writer, const char *name, const char *parameters) {
  Buffer *out = &writer->file->functions;
  buffer_add_string(out, "\n//go:noinline\n");
  go_add_directive(writer->file, out, writer->routine->place);
  buffer_format(out, "func %s(frame *%s, %s) {\n", name, go_derived_name(writer, "frame"), parameters);
}

// Declares the functions that clear one slot, each for some of the types, and adds a call of each.
static void declare_clearers(Writer *writer, Buffer *calls) {
  Buffer *out = &writer->file->functions;
  Numbers types = {0};
  for (uint32_t i = 0; i < writer->plan.words.count; i++)
    if (writer->plan.words.items[i].first == 0)
      ARRAY_PUSH(writer->scratch, &types, writer->plan.words.items[i].type);
  for (uint32_t i = 0; i < types.count; i++) {
    if (i % CASES_IN_A_FUNCTION == 0) {
      const char *name = go_derived_name(writer, text_format(writer->scratch, "clear%" PRIu32, i).bytes);
      buffer_format(calls, "\t\t\t%s(frame, row[0], slot)\n", name);
      open_function(writer, name, "kind, slot uint32");
      buffer_add_string(out, "\tswitch kind {\n");
    }
    buffer_format(out, "\tcase %" PRIu32 ":\n\t\tframe.t%" PRIu32 "[slot]", types.items[i], types.items[i]);
    add_zero_assignment(writer, out, types.items[i]);
    if (i + 1 == types.count || (i + 1) % CASES_IN_A_FUNCTION == 0)
      buffer_add_string(out, "\t}\n}\n");
  }
}

void go_declare_drops(Writer *writer) {
  GoFile *file = writer->file;
  if (writer->drops.rows.count == 0)
    return;
  const uint32_t table = file->data_count++;
  buffer_format(&file->helpers, "\nvar data_d%" PRIu32 " = [][3]uint32{%s}\n", table,
                buffer_text(&writer->drops.text).bytes);
  Buffer calls = {.arena = writer->scratch};
  declare_clearers(writer, &calls);
  const char *name = go_derived_name(writer, "drop");
  open_function(writer, name, "set uint32");
  buffer_format(&file->functions,
                "\trow := data_d%" PRIu32 "[set]\n"
                "\tif row[2] == 0 {\n\t\t%s(frame, row[0])\n\t\t%s(frame, row[1])\n\t}\n"
                "\tfor slot, rest := row[1], row[2]; rest != 0; slot, rest = slot+1, rest>>1 {\n"
                "\t\tif rest&1 != 0 {\n%s\t\t}\n\t}\n}\n",
                table, name, name, buffer_text(&calls).bytes);
}
