// V_FORM: the document of ground types.
#include "form.h"

static List read_exactly(Bundle *bundle, uint32_t count, uint32_t limit, const char *what) {
  List list = read_indices(bundle, limit, what);
  require(bundle, list.count == count, "Core calls for %u of `%s` here", count, what);
  return list;
}

static void read_bounds(Bundle *bundle, uint32_t number) {
  Scope *scope = &bundle->scopes.at[number];
  scope->heights = read_exactly(bundle, scope->variable_count, NONE, "bound");
}

static void read_ground_type(Bundle *bundle, uint32_t number) {
  static const List no_fields[2];
  Type *type = &bundle->ground.at[number];
  *type = read_type(bundle, number, KEY_GROUND);
  require_child_count(bundle, type);
  type->constructors = type->keyword == TYPE_TUPLE ? &type->children : no_fields;
  type->constructor_count = type->keyword == TYPE_BOOL ? 2 : type->keyword == TYPE_TUPLE || type->keyword == TYPE_UNIT;
  bundle->layouts.count += type->keyword == TYPE_DATA;
}

static void read_instance(Bundle *bundle, uint32_t number) {
  Instance *instance = &bundle->instances.at[number];
  Span row = bundle->rest;
  instance->scope = read_index(bundle, bundle->scopes.count, "scope");
  const Scope *scope = &bundle->scopes.at[instance->scope];
  expect_semicolon(bundle);
  instance->arguments = read_exactly(bundle, scope->variable_count, bundle->ground.count, "argument");
  require_unique(bundle, KEY_INSTANCE, (Span){row.at, row.length - bundle->rest.length}, number);
  expect_semicolon(bundle);
  instance->images = read_exactly(bundle, scope->type_count, bundle->ground.count, "image");
}

static void read_layout(Bundle *bundle, uint32_t number) {
  Layout *layout = &bundle->layouts.at[number];
  layout->type = read_index(bundle, bundle->ground.count, "type");
  layout->instance = read_index(bundle, bundle->instances.count, "instance");
  Type *type = &bundle->ground.at[layout->type];
  require(bundle, type->keyword == TYPE_DATA && (number == 0 || layout->type > layout[-1].type),
          "the layouts are not those of the data types, in order");
  const Declaration *data = &bundle->data.at[type->index];
  const Instance *instance = &bundle->instances.at[layout->instance];
  require(bundle, instance->scope == data->scope && lists_equal(instance->arguments, type->children),
          "the layout's instance is not its data type's scope at its arguments");
  List *constructors = allocate(bundle, data->constructor_count, sizeof(List));
  for (uint32_t i = 0; i < data->constructor_count; i++) {
    expect_semicolon(bundle);
    constructors[i] = read_exactly(bundle, data->constructors[i].count, bundle->ground.count, "field");
  }
  type->constructors = constructors;
  type->constructor_count = data->constructor_count;
}

void read_ground(Bundle *bundle) {
  read_document_start(bundle);
  bundle->bounds_line = bundle->verdict.line + 2;
  read_table(bundle, "bounds", bundle->scopes.count, read_bounds);
  READ_TABLE(bundle, ground, "types", read_ground_type);
  READ_TABLE(bundle, instances, "instances", read_instance);
  require(bundle, bundle->instances.count > 0 && bundle->instances.at[0].scope == 0, "instance 0 is not of scope 0");
  bundle->layouts.at = allocate(bundle, bundle->layouts.count, sizeof(Layout));
  bundle->layouts.line = bundle->verdict.line + 2;
  read_table(bundle, "layouts", bundle->layouts.count, read_layout);
  print_ground_types(bundle);
}
