// V_FORM: the document of limits and ground types.
#include "form.h"

static List require_length(Reader *reader, List list, uint32_t count, const char *what) {
  require(reader->check, "1.8", list.count == count, "Core calls for %u %s here, not %u", count, what, list.count);
  return list;
}

static List read_limits(Reader *reader, const Scope *scope) {
  return require_length(reader, read_list(reader, ANY_COUNT, "numbers"), scope->variable_count, "limits");
}

static List read_types(Reader *reader, uint32_t count, const char *what) {
  return require_length(reader, read_group(reader, reader->bundle->ground.count, "types"), count, what);
}

static void read_needs(Reader *reader, Definition *definition) {
  const Bundle *bundle = reader->bundle;
  const Scope *scope = &bundle->scopes.at[definition->scope];
  if (more_tokens(reader))
    definition->needs = ALLOCATE(reader->check, count_ahead(reader, ' '), Need);
  for (uint32_t i = 0; more_tokens(reader); i++) {
    Need need = {.bound = read_index(reader, scope->bound_count, "bounds")};
    need.method = read_index(reader, bundle->traits.at[scope->bounds[need.bound].trait].method_count, "methods");
    if (i > 0) {
      Need last = definition->needs[i - 1];
      require(reader->check, "1.4", need.bound > last.bound || (need.bound == last.bound && need.method > last.method),
              "the needs do not rise at `%u %u`", need.bound, need.method);
    }
    definition->needs[definition->need_count++] = need;
  }
}

static void read_limit_tables(Reader *reader) {
  Bundle *bundle = reader->bundle;
  Scope *scopes = bundle->scopes.at;
  Definition *definitions = bundle->definitions.at;
  read_table(reader, bundle->format > 1 ? "scope_limits" : "bounds", bundle->scopes.count);
  bundle->scope_limits_line = reader->line + 1;
  while (next_row(reader))
    scopes[reader->row].limits = read_limits(reader, &scopes[reader->row]);

  if (bundle->format == 1) {
    for (uint32_t i = 0; i < bundle->definitions.count; i++)
      definitions[i].limits = scopes[definitions[i].scope].limits;
    return;
  }
  read_table(reader, "limits", bundle->definitions.count);
  bundle->limits_line = reader->line + 1;
  while (next_row(reader))
    definitions[reader->row].limits = read_limits(reader, &scopes[definitions[reader->row].scope]);

  read_table(reader, "needs", bundle->definitions.count);
  while (next_row(reader))
    read_needs(reader, &definitions[reader->row]);
}

static void read_instance(Reader *reader, Instance *instance) {
  const char *start = reader->rest.at;
  instance->scope = read_index(reader, reader->bundle->scopes.count, "scopes");
  const Scope *scope = &reader->bundle->scopes.at[instance->scope];
  instance->arguments = read_types(reader, scope->variable_count, "arguments");
  require_unique(reader, KEYS_INSTANCES, (Span){start, (size_t)(reader->rest.at - start)});
  instance->images = read_types(reader, scope->type_count, "images");
}

static void read_layout(Reader *reader) {
  Bundle *bundle = reader->bundle;
  uint32_t number = read_index(reader, bundle->ground.count, "types");
  Type *type = &bundle->ground.at[number];
  bool rises = reader->row == 0 || number > bundle->layouts.at[reader->row - 1];
  require(reader->check, "1.8", type->keyword == TYPE_DATA && rises, "expected the next data type, found type %u",
          number);
  bundle->layouts.at[reader->row] = number;

  const Data *data = &bundle->data.at[type->index];
  type->instance = read_index(reader, bundle->instances.count, "instances");
  const Instance *instance = &bundle->instances.at[type->instance];
  require(reader->check, "1.8", instance->scope == data->scope && lists_equal(instance->arguments, type->children),
          "the instance is not the type's, which is of scope %u with the type's arguments", data->scope);

  type->fields = ALLOCATE(reader->check, data->constructor_count, List);
  for (uint32_t i = 0; i < data->constructor_count; i++)
    type->fields[i] = read_types(reader, data->fields[i].count, "fields");
}

void read_ground(Reader *reader) {
  Bundle *bundle = reader->bundle;
  read_document_start(reader);
  read_limit_tables(reader);

  uint32_t data_count = 0;
  OPEN_TABLE(reader, bundle->ground, "types", ANY_COUNT);
  while (next_row(reader)) {
    Type *type = &bundle->ground.at[reader->row];
    *type = read_type(reader, KEYS_GROUND_TYPES);
    require(reader->check, "1.7", type->keyword != TYPE_VARIABLE, "a ground type is a variable");
    require_child_count(reader->check, type);
    if (type->keyword == TYPE_DATA)
      data_count++;
  }
  print_ground_types(reader->check);

  OPEN_TABLE(reader, bundle->instances, "instances", ANY_COUNT);
  while (next_row(reader))
    read_instance(reader, &bundle->instances.at[reader->row]);
  require(reader->check, "1.8", bundle->instances.count > 0 && bundle->instances.at[0].scope == 0,
          "instance 0 is not of scope 0");

  OPEN_TABLE(reader, bundle->layouts, "layouts", data_count);
  while (next_row(reader))
    read_layout(reader);
}
