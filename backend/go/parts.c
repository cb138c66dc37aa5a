// The parts of a huge routine, which plan_parts.c has chosen. A part that may jump out of itself returns the position
// of the target, or 0 to go on, and each caller in turn makes the jump or passes it up.
#include "backend/go/writer.h"

#include <inttypes.h>

const char *go_derived_name(Writer *writer, const char *suffix) {
  Buffer name = {.arena = writer->scratch};
  go_add_routine(&name, writer->routine);
  buffer_add_string(&name, suffix);
  return buffer_text(&name).bytes;
}

void go_add_slot(Buffer *out, uint32_t type, uint32_t slot) {
  buffer_format(out, "frame.t%" PRIu32 "[%" PRIu32 "]", type, slot);
}

void go_add_taken(Buffer *out, uint32_t position) {
  buffer_format(out, "last_m%" PRIu32, position);
}

static bool passes_depth(const Writer *writer) {
  return writer->file->depths.takes_depth[writer->routine->number];
}

static const char *part_arguments(const Writer *writer) {
  return passes_depth(writer) ? "frame, depth" : "frame";
}

void go_open_frame(Writer *writer) {
  GoFile *file = writer->file;
  const Members frame = writer->plan.frame;
  Texts lines = {0};
  if (writer->routine->result != file->module->types.unit)
    ARRAY_PUSH(writer->scratch, &lines,
               text_format(writer->scratch, "result %s", go_type(file, writer->routine->result)));
  for (uint32_t i = 0; i < frame.count; i++)
    ARRAY_PUSH(writer->scratch, &lines,
               text_format(writer->scratch, "t%" PRIu32 " [%" PRIu32 "]%s", frame.items[i].type, frame.items[i].length,
                           go_type(file, frame.items[i].type)));
  go_declare_struct(&file->types, go_derived_name(writer, "frame"), lines);
  buffer_format(go_line(writer, (Place){0}), "frame := new(%s)\n", go_derived_name(writer, "frame"));
  for (uint32_t i = 0; i < writer->routine->arity; i++) {
    if (writer->plan.steps[i].slot != NONE) {
      Buffer *out = go_start_definition(writer, i);
      go_add_local(out, &writer->steps.items[i], i, writer->plan.steps[i].has_source_name);
      buffer_add_byte(out, '\n');
    }
  }
}

void go_open_part(Writer *writer, uint32_t first) {
  ARRAY_PUSH(writer->scratch, &writer->bodies,
             (GoBody){.text = {.arena = writer->scratch}, .part = first, .indent = 1});
}

static void note_target(Writer *writer, GoBody *body, uint32_t target) {
  for (uint32_t i = 0; i < body->targets.count; i++)
    if (body->targets.items[i] == target)
      return;
  ARRAY_PUSH(writer->scratch, &body->targets, target);
}

void go_write_jump(Writer *writer, uint32_t target) {
  const uint32_t home = target == PLAN_RETURN ? NONE : writer->plan.steps[target].part;
  GoBody *body = &writer->bodies.items[writer->bodies.count - 1];
  Buffer *out = go_line(writer, (Place){0});
  if (body->part != home) {
    for (; body[-1].part != home; body--)
      body->jumps_further = true;
    note_target(writer, body, target);
    buffer_format(out, "return %" PRIu32 "\n", target + (target != PLAN_RETURN));
  } else if (target == PLAN_RETURN) {
    const bool is_unit = writer->routine->result == writer->file->module->types.unit;
    buffer_add_string(out, is_unit ? "return\n" : "return frame.result\n");
  } else if (writer->steps.items[target].kind == STEP_BLOCK) {
    buffer_format(out, "goto done%" PRIu32 "\n", target);
  } else if (writer->plan.steps[target].has_label) {
    buffer_format(out, "continue again%" PRIu32 "\n", target);
  } else {
    buffer_add_string(out, "continue\n");
  }
}

static void write_dispatch(Writer *writer, const char *name, const GoBody *part, Place place) {
  buffer_format(go_line(writer, place), "switch %s%s(%s)%s {\n", part->jumps_further ? "target := " : "", name,
                part_arguments(writer), part->jumps_further ? "; target" : "");
  for (uint32_t i = 0; i < part->targets.count; i++) {
    const uint32_t target = part->targets.items[i];
    buffer_format(go_line(writer, (Place){0}), "case %" PRIu32 ":\n", target + (target != PLAN_RETURN));
    go_indent(writer, 1);
    go_write_jump(writer, target);
    go_indent(writer, -1);
  }
  if (part->jumps_further) {
    go_put(writer, "case 0:");
    go_put(writer, "default:");
    go_put(writer, "\treturn target");
  }
  go_put(writer, "}");
}

void go_close_part(Writer *writer, uint32_t last) {
  GoBody part = writer->bodies.items[--writer->bodies.count];
  const bool jumps = part.targets.count > 0 || part.jumps_further;
  const bool ends_region = last + 1 == writer->steps.count || step_ends_region(writer->steps.items[last + 1].kind);
  const char *name = go_derived_name(writer, text_format(writer->scratch, "p%" PRIu32, part.part).bytes);
  Buffer *out = &writer->file->functions;
  const Place place = writer->steps.items[part.part].place;
  buffer_add_string(out, "\n//go:noinline\n");
  go_add_directive(writer->file, out, writer->routine->place);
  buffer_format(out, "func %s(frame *%s%s)%s {\n", name, go_derived_name(writer, "frame"),
                passes_depth(writer) ? ", depth int" : "", jumps ? " int" : "");
  buffer_add(out, buffer_text(&part.text));
  buffer_add_string(out, jumps && !ends_region ? "\treturn 0\n}\n" : "}\n");
  if (jumps)
    write_dispatch(writer, name, &part, place);
  else
    buffer_format(go_line(writer, place), "%s(%s)\n", name, part_arguments(writer));
  if (ends_region)
    go_put(writer, "panic(\"unreachable\")");
}
