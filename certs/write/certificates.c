// Writes all that follows Core in a bundle of certificates.
#include "base/code/spelling.h"
#include "base/components.h"
#include "certs/core/spell.h"
#include "certs/write/b017.h"
#include "certs/write/write.h"

typedef struct {
  Buffer *out;
  const Core *core;
  const Specialization *specialization;
  TypeNames names;
  B017Evidence evidence;
  const uint32_t *heights; // By ground type.
} Writer;

static const uint32_t *measure_heights(Arena *arena, GroundTypes types) {
  uint32_t *heights = numbers_filled(arena, types.count, 1).items;
  for (uint32_t i = 0; i < types.count; i++)
    for (uint32_t k = 0; k < types.items[i].children.count; k++)
      if (heights[types.items[i].children.items[k]] >= heights[i])
        heights[i] = heights[types.items[i].children.items[k]] + 1;
  return heights;
}

static void write_layouts(Buffer *out, const Specialization *specialization) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < specialization->types.count; i++)
    count += specialization->types.items[i].kind == GROUND_DATA;
  spell_table(out, "layouts", count);
  for (uint32_t i = 0, row = 0; i < specialization->types.count; i++) {
    const GroundType *type = &specialization->types.items[i];
    if (type->kind != GROUND_DATA)
      continue;
    spell_row(out, row++);
    spell_number(out, i);
    spell_number(out, specialization->data_instances.items[i]);
    for (uint32_t constructor = 0; constructor < type->layout.count; constructor++)
      spell_group(out, type->layout.items[constructor]);
  }
}

static void write_number_rows(Buffer *out, const char *key, NumberRows rows) {
  spell_table(out, key, rows.count);
  for (uint32_t i = 0; i < rows.count; i++) {
    spell_row(out, i);
    spell_numbers(out, rows.items[i]);
  }
}

static void write_ground_types(Buffer *out, const Specialization *specialization) {
  write_number_rows(out, "scope_limits", specialization->limits.scopes);
  write_number_rows(out, "limits", specialization->limits.definitions);
  write_number_rows(out, "needs", specialization->limits.needs);
  spell_table(out, "types", specialization->types.count);
  for (uint32_t i = 0; i < specialization->types.count; i++) {
    const GroundType *type = &specialization->types.items[i];
    spell_row(out, i);
    spell_type(out, (CoreTypeKind)type->kind, type->index, type->children);
  }
  spell_table(out, "instances", specialization->instances.count);
  for (uint32_t i = 0; i < specialization->instances.count; i++) {
    const Instance *instance = &specialization->instances.items[i];
    spell_row(out, i);
    spell_number(out, instance->scope);
    spell_group(out, instance->arguments);
    spell_group(out, instance->images);
  }
  write_layouts(out, specialization);
}

static void write_title(Buffer *out, const char *key, uint32_t number, const Residue *residue) {
  spell_document(out);
  spell_key(out, key);
  spell_number(out, number);
  buffer_add_byte(out, ' ');
  buffer_add(out, residue->name);
}

static void write_demand(Buffer *out, Demand demand) {
  spell_keyword(out, "by");
  spell_number(out, demand.residue);
  spell_keyword(out, "at");
  spell_number(out, demand.node);
}

static const Instance *instance_of(const Writer *writer, const Residue *residue) {
  return &writer->specialization->instances.items[residue->instance];
}

static void write_variable(const Writer *writer, const Instance *instance, uint32_t position) {
  spell_word(writer->out, writer->core->scopes.items[instance->scope].variables.items[position]);
}

static void write_argument_text(const Writer *writer, const Instance *instance, uint32_t position) {
  buffer_add_byte(writer->out, ' ');
  names_add_types(writer->out, &writer->names, &instance->arguments.items[position], 1);
}

static void write_instantiation(const Writer *writer, const Residue *residue) {
  Buffer *out = writer->out;
  const Instance *instance = instance_of(writer, residue);
  spell_key(out, "instantiation");
  spell_keyword(out, "instance");
  spell_number(out, residue->instance);
  buffer_add_string(out, residue->demand.residue == NONE ? "; root" : "; demanded");
  if (residue->demand.residue != NONE)
    write_demand(out, residue->demand);
  for (uint32_t i = 0; i < instance->arguments.count; i++) {
    buffer_add_byte(out, ';');
    write_variable(writer, instance, i);
    buffer_add_string(out, " = t");
    buffer_add_number(out, instance->arguments.items[i]);
    write_argument_text(writer, instance, i);
  }
}

static void write_finiteness(const Writer *writer, const Residue *residue) {
  Buffer *out = writer->out;
  const Instance *instance = instance_of(writer, residue);
  spell_key(out, "finiteness");
  if (instance->arguments.count == 0)
    spell_keyword(out, "none");
  for (uint32_t i = 0; i < instance->arguments.count; i++) {
    buffer_add_string(out, i > 0 ? ";" : "");
    write_variable(writer, instance, i);
    spell_number(out, writer->heights[instance->arguments.items[i]]);
    spell_keyword(out, "<=");
    spell_number(out, writer->specialization->limits.definitions.items[residue->origin].items[i]);
  }
}

static void write_evidence(const Writer *writer, const Residue *residue, uint32_t given) {
  Buffer *out = writer->out;
  const Instance *instance = instance_of(writer, residue);
  for (uint32_t i = 0; i < instance->arguments.count; i++) {
    const uint32_t position = writer->evidence.positions[residue->origin].items[i];
    buffer_add_byte(out, ';');
    write_variable(writer, instance, i);
    spell_keyword(out, position == NONE ? "from nothing" : position < given ? "from argument" : "from result");
    if (position == NONE)
      continue;
    if (position < given)
      spell_number(out, position);
    spell_keyword(out, "is");
    write_argument_text(writer, instance, i);
  }
}

static void write_b017(const Writer *writer, const Residue *residue, Numbers given) {
  spell_key(writer->out, "b017");
  if (instance_of(writer, residue)->arguments.count == 0 || given.count == 0) {
    spell_keyword(writer->out, "none");
    return;
  }
  for (uint32_t i = 0; i < given.count; i++) {
    buffer_add_string(writer->out, i > 0 ? "; given" : " given");
    spell_number(writer->out, given.items[i]);
    write_evidence(writer, residue, given.items[i]);
  }
}

static void write_marks(Buffer *out, const Residue *residue) {
  spell_key(out, "marks");
  if (residue->totality.marked) {
    spell_keyword(out, "total");
    spell_number(out, residue->totality.group);
    spell_number(out, residue->totality.rank);
    spell_optional(out, residue->totality.parameter);
    if (residue->totality.below != NONE) {
      spell_keyword(out, "below");
      spell_number(out, residue->totality.below);
    }
    buffer_add_string(out, residue->pure ? "; pure" : "");
  } else {
    spell_keyword(out, residue->pure ? "pure" : "none");
  }
}

static void write_residue(const Writer *writer, uint32_t number) {
  Buffer *out = writer->out;
  const Residue *residue = &writer->specialization->residues.items[number];
  write_title(out, "residue", number, residue);
  spell_key(out, "origin");
  spell_number(out, residue->origin);
  spell_word(out, writer->core->definitions.items[residue->origin].name);
  write_instantiation(writer, residue);
  write_finiteness(writer, residue);
  write_b017(writer, residue, writer->evidence.given[number]);
  write_marks(out, residue);
  spell_key(out, "signature");
  buffer_add_string(out, " t");
  buffer_add_number(out, residue->type);
  spell_key(out, "body");
  spell_body(out, residue->body);
}

static void write_variant(Buffer *out, uint32_t number, const Residue *variant) {
  write_title(out, "variant", number, variant);
  spell_key(out, "plain");
  spell_number(out, variant->plain);
  spell_key(out, "callbacks");
  if (variant->callbacks.count == 0)
    spell_keyword(out, "none");
  for (uint32_t i = 0; i < variant->callbacks.count; i++) {
    const Callback *callback = &variant->callbacks.items[i];
    buffer_add_string(out, i > 0 ? ";" : "");
    spell_number(out, callback->parameter);
    spell_number(out, callback->target);
    spell_number(out, callback->held);
  }
  spell_key(out, "demanded");
  if (variant->demand.residue == NONE)
    spell_keyword(out, "none");
  else
    write_demand(out, variant->demand);
  spell_key(out, "from");
  spell_numbers(out, variant->from);
  spell_key(out, "body");
  spell_body(out, variant->body);
}

static void write_sets(Arena *scratch, const Writer *writer) {
  const Core *core = writer->core;
  Arcs copies = {0};
  for (uint32_t i = 0; i < writer->specialization->plain_count; i++)
    ARRAY_PUSH(scratch, &copies, (Arc){writer->specialization->residues.items[i].origin, i});
  const Digraph sets = digraph_make(scratch, core->definitions.count, copies);
  Numbers generics = {0};
  for (uint32_t i = 0; i < core->definitions.count; i++)
    if (core->definitions.items[i].scope != CORE_GROUND_SCOPE)
      ARRAY_PUSH(scratch, &generics, i);
  spell_table(writer->out, "sets", generics.count);
  for (uint32_t row = 0; row < generics.count; row++) {
    const uint32_t generic = generics.items[row];
    spell_row(writer->out, row);
    spell_word(writer->out, core->definitions.items[generic].name);
    for (uint32_t at = sets.first[generic]; at < sets.first[generic + 1]; at++)
      spell_number(writer->out, sets.targets[at]);
  }
}

static void write_list(Buffer *out, const char *key, const char *keyword, Numbers numbers) {
  spell_key(out, key);
  spell_keyword(out, keyword);
  spell_numbers(out, numbers);
}

static void write_closing(Arena *scratch, const Writer *writer) {
  Buffer *out = writer->out;
  spell_document(out);
  write_sets(scratch, writer);
  write_list(out, "inert", "types", writer->specialization->inert);
  write_list(out, "parallel", "kinds", writer->specialization->parallel);
  const Sharing *sharing = &writer->specialization->sharing;
  if (sharing->handovers.count > 0) {
    write_list(out, "shareable", "types", sharing->shareable);
    write_list(out, "orders", "of", sharing->orders);
    write_list(out, "isolated", "functions", sharing->isolated);
    write_list(out, "handovers", "nodes", sharing->handovers);
  }
  spell_end(out, writer->specialization->residues.count);
}

void bundle_write_certificates(Buffer *out, const Bundle *bundle) {
  Arena scratch = {0};
  const Specialization *specialization = &bundle->specialization;
  const Writer writer = {.out = out,
                         .core = &bundle->core,
                         .specialization = specialization,
                         .names = names_prepare(&scratch, &bundle->core, specialization->types),
                         .evidence = b017_gather(&scratch, bundle),
                         .heights = measure_heights(&scratch, specialization->types)};
  write_ground_types(out, specialization);
  for (uint32_t i = 0; i < specialization->plain_count; i++)
    write_residue(&writer, i);
  for (uint32_t i = specialization->plain_count; i < specialization->residues.count; i++)
    write_variant(out, i, &specialization->residues.items[i]);
  write_closing(&scratch, &writer);
  arena_free(&scratch);
}
