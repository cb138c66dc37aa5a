// V_FORM: the document of ground types.
#include "form.h"

static List read_types_exactly(Bundle *bundle, uint32_t count, const char *what) {
  List list = LIST(";", ground);
  require(list.count == count, "Core calls for %u %s here", count, what);
  return list;
}

static void read_layout(Bundle *bundle, uint32_t *layout) {
  Type *type = &bundle->ground.at[ *layout = INDEX(ground)];
  require(type->keyword == TYPE_DATA && (bundle->row == 0 || *layout > layout[-1]), "expected the next data type");
  const Declaration *data = &bundle->data.at[type->index];
  const Instance *instance = &bundle->instances.at[type->instance = INDEX(instances)];
  require(instance->scope == data->scope && lists_equal(instance->arguments, type->children),
          "the instance is not the type's");
  type->constructors = ALLOCATE(type->constructor_count = data->constructor_count, List);
  for (uint32_t i = 0; i < data->constructor_count; i++)
    type->constructors[i] = read_types_exactly(bundle, data->constructors[i].count, "fields");
}

void read_ground(Bundle *bundle) {
  read_document_start(bundle);
  for (OPEN(bounds, "bounds", bundle->scopes.count); next_row(bundle);) {
    Scope *scope = &bundle->scopes.at[bundle->row];
    scope->heights = read_list(bundle, "", NONE, "numbers");
    require(scope->heights.count == scope->variable_count, "there is not one bound for each variable");
  }
  List *no_fields = ALLOCATE(2, List);
  for (Type *type = OPEN(ground, "types", NONE); next_row(bundle); type++) {
    *type = read_type(bundle, &bundle->ground);
    require(type->keyword != TYPE_VARIABLE, "a ground type is a variable");
    require_child_count(bundle, type);
    type->constructors = type->keyword == TYPE_TUPLE ? &type->children : no_fields;
    type->constructor_count =
        type->keyword == TYPE_BOOL ? 2 : type->keyword == TYPE_TUPLE || type->keyword == TYPE_UNIT;
    bundle->layouts.count += type->keyword == TYPE_DATA;
  }
  for (Instance *instance = OPEN(instances, "instances", NONE); next_row(bundle); instance++) {
    Span row = bundle->rest;
    const Scope *scope = &bundle->scopes.at[instance->scope = INDEX(scopes)];
    instance->arguments = read_types_exactly(bundle, scope->variable_count, "arguments");
    require_unique(bundle, &bundle->instances, (Span){row.at, row.length - bundle->rest.length});
    instance->images = read_types_exactly(bundle, scope->type_count, "images");
  }
  require(bundle->instances.count > 0 && bundle->instances.at[0].scope == 0, "instance 0 is not of scope 0");
  for (uint32_t *layout = OPEN(layouts, "layouts", bundle->layouts.count); next_row(bundle); layout++)
    read_layout(bundle, layout);
  print_ground_types(bundle);
}
