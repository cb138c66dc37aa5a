#include "frontend/lower/patterns/witness.h"

#include "base/buffer.h"
#include "frontend/lower/patterns/expand.h"

#include <inttypes.h>

// Printing stops after about this many bytes, which also bounds its depth. A record with more fields than
// FEW_FIELDS shows only those that matter.
enum { WITNESS_LENGTH = 400, FEW_FIELDS = 4 };

typedef struct {
  const Parts *parts;
  Map tested;    // By part and tag.
  Numbers tags;  // By part: its constructor.
  bool *matters; // By part: whether it, or a part within it, is decided.
  Buffer out;
} Witness;

static void print_part(Witness *witness, uint32_t part);

static bool matters(const Witness *witness, uint32_t part) {
  return part != NONE && witness->matters[part];
}

static bool is_full(const Witness *witness) {
  return witness->out.length > WITNESS_LENGTH;
}

static void print_number(Witness *witness, CoreTypeKind kind, int64_t value) {
  if (kind == CORE_INT)
    buffer_format(&witness->out, "%" PRId64, value);
  else if (value >= ' ' && value <= '~' && value != '\'' && value != '\\')
    buffer_format(&witness->out, "'%c'", (char)value);
  else
    buffer_format(&witness->out, "'\\u{%X}'", (unsigned)value);
}

// Prints the value of the part's interval that is nearest to 0, or to the first Char that can be seen.
static void print_from_interval(Witness *witness, uint32_t number, CoreTypeKind kind) {
  const Part *part = &witness->parts->list.items[number];
  const uint32_t interval = witness->tags.items[number];
  int64_t cut = kind == CORE_INT ? 0 : '!';
  if (cut < part->cuts[interval])
    cut = part->cuts[interval];
  else if (interval + 1 < part->constructor_count && cut >= part->cuts[interval + 1])
    cut = part->cuts[interval + 1] - 1;
  print_number(witness, kind, cut_value(witness->parts, number, cut));
}

// Candidates are 0, 1, 2, ...; 'a', 'b', ...; and "", "a", "aa", ...
static void print_unused_literal(Witness *witness, uint32_t part, CoreTypeKind kind) {
  enum { FIRST_SURROGATE = 0xd800, SURROGATE_COUNT = 0x800 };
  Buffer text = {.arena = witness->out.arena};
  Literal literal = {.kind = kind == CORE_INT ? LITERAL_INT : kind == CORE_CHAR ? LITERAL_CHAR : LITERAL_TEXT};
  for (uint32_t i = 0;; i++, buffer_add_byte(&text, 'a')) {
    if (kind == CORE_TEXT)
      literal.text = buffer_text(&text);
    else
      literal.bits = kind == CORE_INT ? i : 'a' + i + ('a' + i < FIRST_SURROGATE ? 0 : SURROGATE_COUNT);
    if (map_get(&witness->tested, map_pair(part, core_literal(witness->parts->literals, literal))) == NONE)
      break;
  }
  if (kind == CORE_TEXT)
    buffer_format(&witness->out, "\"%.*s\"", TEXT_ARGUMENTS(literal.text));
  else
    print_number(witness, kind, (int64_t)literal.bits);
}

static void print_list(Witness *witness, uint32_t part) {
  buffer_add_byte(&witness->out, '[');
  const char *separator = "";
  for (; matters(witness, part) && witness->tags.items[part] == LIST_CONS && !is_full(witness); separator = ", ") {
    buffer_add_string(&witness->out, separator);
    print_part(witness, parts_find(witness->parts, part, LIST_CONS, 0));
    part = parts_find(witness->parts, part, LIST_CONS, 1);
  }
  buffer_add_string(&witness->out, matters(witness, part) ? "]" : ", .._]");
}

static void print_fields(Witness *witness, uint32_t part, uint32_t count, Texts labels) {
  const bool abridged = labels.count > FEW_FIELDS;
  uint32_t shown = 0;
  for (uint32_t i = 0; i < count && !is_full(witness); i++) {
    const uint32_t field = parts_find(witness->parts, part, witness->tags.items[part], i);
    if (abridged && !matters(witness, field) && (shown > 0 || i + 1 < count))
      continue;
    buffer_add_string(&witness->out, shown++ == 0 ? "(" : ", ");
    if (labels.count > 0)
      buffer_format(&witness->out, "%.*s: ", TEXT_ARGUMENTS(labels.items[i]));
    print_part(witness, field);
  }
  if (shown > 0)
    buffer_add_string(&witness->out, shown < count ? ", ..)" : ")");
}

static void print_part(Witness *witness, uint32_t part) {
  if (!matters(witness, part)) {
    buffer_add_byte(&witness->out, '_');
    return;
  }
  const CheckedProgram *program = witness->parts->program;
  const Type *type = &program->types.items[witness->parts->list.items[part].type];
  const uint32_t tag = witness->tags.items[part];
  if (type->kind == CORE_BOOL) {
    buffer_add_string(&witness->out, tag == 0 ? "false" : "true");
  } else if (type->kind == CORE_TUPLE) {
    print_fields(witness, part, type->child_count, (Texts){0});
  } else if (witness->parts->list.items[part].cuts != NULL) {
    print_from_interval(witness, part, type->kind);
  } else if (type->kind != CORE_DATA) {
    print_unused_literal(witness, part, type->kind);
  } else if (type->index == program->prelude.list) {
    print_list(witness, part);
  } else {
    const CoreData *data = &program->data.items[type->index];
    buffer_add(&witness->out, data->names.constructors.items[tag].name);
    print_fields(witness, part, data->layout.items[tag].count, data->names.constructors.items[tag].labels);
  }
}

Text witness_text(const Parts *parts, const Clause *clauses, uint32_t count, const Clause *missing) {
  Arena *arena = parts->arena;
  Witness witness = {.parts = parts,
                     .tested = {.arena = arena},
                     .tags = numbers_filled(arena, parts->list.count, 0),
                     .matters = ARENA_NEW(arena, bool, parts->list.count),
                     .out = {.arena = arena}};
  for (uint32_t i = 0; i < count; i++)
    for (uint32_t j = 0; j < clauses[i].tests.count; j++)
      map_set(&witness.tested, map_pair(clauses[i].tests.items[j].part, clauses[i].tests.items[j].tag), 0);
  for (uint32_t i = 0; i < missing->tests.count; i++) {
    const Test test = missing->tests.items[i];
    witness.tags.items[test.part] = test.tag;
    for (uint32_t part = test.part; part != NONE && !witness.matters[part]; part = parts->list.items[part].parent)
      witness.matters[part] = true;
  }
  print_part(&witness, 0);
  if (is_full(&witness)) {
    witness.out.length = WITNESS_LENGTH;
    buffer_add_string(&witness.out, "...");
  }
  return buffer_text(&witness.out);
}
