// Loads a bundle. Judging it is the verifier's job: this checks only what it must to stay in bounds,
// and passes over the lines that restate what the others imply.
#include "certs/bundle.h"
#include "certs/load/reader.h"

static NumberRows read_number_rows(Reader *reader, const char *key) {
  NumberRows rows = {0};
  for (reader_take(reader, key); reader_next_row(reader);)
    ARRAY_PUSH(reader->arena, &rows, reader_numbers(reader));
  return rows;
}

static HeightLimits read_format_1_limits(Reader *reader, const Core *core) {
  HeightLimits limits = {.scopes = read_number_rows(reader, "bounds")};
  for (uint32_t i = 0; i < core->definitions.count && reader->problem == NULL; i++) {
    const uint32_t scope = core->definitions.items[i].scope;
    reader_require(reader, scope < limits.scopes.count, "a definition is in no scope");
    if (reader->problem == NULL)
      ARRAY_PUSH(reader->arena, &limits.definitions, limits.scopes.items[scope]);
  }
  return limits;
}

static HeightLimits read_limits(Reader *reader) {
  HeightLimits limits = {.scopes = read_number_rows(reader, "scope_limits")};
  limits.definitions = read_number_rows(reader, "limits");
  limits.needs = read_number_rows(reader, "needs");
  return limits;
}

static void read_ground_types(Reader *reader, Specialization *specialization) {
  Arena *arena = reader->arena;
  for (reader_take(reader, "types"); reader_next_row(reader);) {
    const CoreType type = reader_type_row(reader);
    reader_require(reader, type.kind != CORE_VARIABLE, "a ground type is a variable");
    ARRAY_PUSH(arena, &specialization->types, (GroundType){(GroundKind)type.kind, type.index, type.children, {0}});
  }
  for (reader_take(reader, "instances"); reader_next_row(reader);) {
    Instance instance = {.scope = reader_number(reader)};
    instance.arguments = reader_group(reader);
    instance.images = reader_group(reader);
    ARRAY_PUSH(arena, &specialization->instances, instance);
  }
  specialization->data_instances = numbers_filled(arena, specialization->types.count, NONE);
  for (reader_take(reader, "layouts"); reader_next_row(reader);) {
    const uint32_t type = reader_number(reader);
    reader_require(reader, type < specialization->types.count, "a layout is of no type");
    if (reader->problem != NULL)
      return;
    specialization->data_instances.items[type] = reader_number(reader);
    while (reader_next_group(reader))
      ARRAY_PUSH(arena, &specialization->types.items[type].layout, reader_numbers(reader));
  }
}

static Text read_name(Reader *reader, const char *key) {
  reader_take(reader, key);
  reader_number(reader);
  return (Text){text_to_string(reader->arena, reader->line), reader->line.length};
}

static Demand read_demand(Reader *reader) {
  if (!reader_accept(reader, "by"))
    return (Demand){NONE, 0};
  const uint32_t residue = reader_number(reader);
  reader_token(reader);
  return (Demand){residue, reader_number(reader)};
}

static void read_marks(Reader *reader, Residue *residue) {
  reader_take(reader, "marks");
  residue->totality.marked = reader_accept(reader, "total");
  if (residue->totality.marked) {
    residue->totality.group = reader_number(reader);
    residue->totality.rank = reader_number(reader);
    residue->totality.parameter = reader_optional(reader);
    residue->totality.below = reader_accept(reader, "below") ? reader_number(reader) : NONE;
    reader_next_group(reader);
  }
  residue->pure = reader_accept(reader, "pure");
}

static Residue read_residue(Reader *reader) {
  Residue residue = {.name = read_name(reader, "residue"), .plain = NONE};
  reader_take(reader, "origin");
  residue.origin = reader_number(reader);
  reader_take(reader, "instantiation");
  reader_token(reader);
  residue.instance = reader_number(reader);
  reader_next_group(reader);
  reader_token(reader);
  residue.demand = read_demand(reader);
  reader_take(reader, "finiteness");
  reader_take(reader, "b017");
  read_marks(reader, &residue);
  reader_take(reader, "signature");
  residue.type = reader_type(reader);
  reader_take(reader, "body");
  residue.body = reader_body(reader);
  return residue;
}

static Callbacks read_callbacks(Reader *reader, uint32_t plain_count) {
  Callbacks callbacks = {0};
  reader_take(reader, "callbacks");
  for (bool more = !reader_accept(reader, "none"); more; more = reader_next_group(reader)) {
    Callback callback = {.parameter = reader_number(reader)};
    callback.target = reader_number(reader);
    reader_require(reader, callback.target < plain_count, "a callback is of no residue");
    callback.held = reader_number(reader);
    ARRAY_PUSH(reader->arena, &callbacks, callback);
  }
  return callbacks;
}

static Residue read_variant(Reader *reader, const Specialization *specialization) {
  const Text name = read_name(reader, "variant");
  reader_take(reader, "plain");
  const uint32_t plain = reader_number(reader);
  reader_require(reader, plain < specialization->plain_count, "a variant is of no residue");
  const Callbacks callbacks = read_callbacks(reader, specialization->plain_count);
  if (reader->problem != NULL)
    return (Residue){0};
  Residue variant = specialization_start_variant(specialization, plain, callbacks);
  variant.name = name;
  reader_take(reader, "demanded");
  variant.demand = read_demand(reader);
  reader_take(reader, "from");
  variant.from = reader_numbers(reader);
  reader_take(reader, "body");
  variant.body = reader_body(reader);
  return variant;
}

static Numbers read_list(Reader *reader, const char *key) {
  reader_take(reader, key);
  reader_token(reader);
  return reader_numbers(reader);
}

static void read_specialization(Reader *reader, const Core *core, Specialization *specialization) {
  specialization->limits = reader->format == 1 ? read_format_1_limits(reader, core) : read_limits(reader);
  read_ground_types(reader, specialization);
  while (reader_at_key(reader, "residue"))
    ARRAY_PUSH(reader->arena, &specialization->residues, read_residue(reader));
  specialization->plain_count = specialization->residues.count;
  while (reader_at_key(reader, "variant"))
    ARRAY_PUSH(reader->arena, &specialization->residues, read_variant(reader, specialization));
  reader_take(reader, "sets");
  specialization->inert = read_list(reader, "inert");
  specialization->parallel = read_list(reader, "parallel");
  if (!reader_at_key(reader, "shareable"))
    return;
  specialization->sharing.shareable = read_list(reader, "shareable");
  specialization->sharing.orders = read_list(reader, "orders");
  specialization->sharing.isolated = read_list(reader, "isolated");
  specialization->sharing.handovers = read_list(reader, "handovers");
}

static Reader open_bundle(Arena *arena, Text bytes, BundleKind kind) {
  Reader reader = reader_open(arena, bytes);
  reader_take(&reader, "monocert");
  reader.format = reader_number(&reader);
  reader_require(&reader, reader.format >= 1 && reader.format <= BUNDLE_FORMAT, "its format is of another version");
  reader_take(&reader, "kind");
  reader_require(&reader, reader_accept(&reader, bundle_kind_name(kind)), "it is a bundle of another kind");
  return reader;
}

static bool close_bundle(Reader *reader, uint32_t count, Text *problem) {
  reader_take(reader, "end");
  reader_require(reader, reader_number(reader) == count, "its closing count is wrong");
  reader_close(reader);
  *problem = text_of(reader->problem == NULL ? "" : reader->problem);
  return reader->problem == NULL;
}

bool bundle_load(Arena *arena, Text bytes, Bundle *bundle, Text *problem) {
  Reader reader = open_bundle(arena, bytes, BUNDLE_CERTIFICATES);
  *bundle = (Bundle){.core = reader_core(&reader)};
  read_specialization(&reader, &bundle->core, &bundle->specialization);
  return close_bundle(&reader, bundle->specialization.residues.count, problem);
}

bool bundle_load_core(Arena *arena, Text bytes, Core *core, Text *problem) {
  Reader reader = open_bundle(arena, bytes, BUNDLE_CORE);
  *core = reader_core(&reader);
  return close_bundle(&reader, core->definitions.count, problem);
}
