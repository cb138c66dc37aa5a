// V_FORM: scopes, types and data declarations, and that a type stands only where its variables are in scope.
#include "form.h"
#include <ctype.h>

// The scope of something that has this type, and other parts that belong to the given scope.
uint32_t common_scope(Reader *reader, uint32_t scope, uint32_t type) {
  uint32_t other = reader->bundle->types.at[type].scope;
  require(reader->check, "1.7", scope == 0 || other == 0 || scope == other,
          "the row mixes the variables of two scopes, %u and %u", scope, other);
  return scope == 0 ? other : scope;
}

void require_in_scope(Reader *reader, uint32_t found, uint32_t scope) {
  require(reader->check, "1.7", found == 0 || found == scope, "a type or use of scope %u stands in scope %u", found,
          scope);
}

uint32_t read_type_in_scope(Reader *reader, uint32_t scope) {
  uint32_t type = read_index(reader, reader->bundle->types.count, "types");
  require_in_scope(reader, reader->bundle->types.at[type].scope, scope);
  return type;
}

static void read_scope(Reader *reader, Scope *scope) {
  Check *check = reader->check;
  scope->last_type = NONE;
  scope->parent = read_index(reader, reader->row > 0 ? reader->row : 1, "parents");

  expect_group(reader);
  scope->variables = read_words(reader, &scope->variable_count);
  require(check, "1.8", (scope->variable_count == 0) == (reader->row == 0), "scope 0, and it alone, has no variables");
  uint32_t inherited = reader->bundle->scopes.at[scope->parent].variable_count;
  require(check, "1.8", scope->variable_count >= inherited, "the parent has more variables: %u against %u", inherited,
          scope->variable_count);

  expect_group(reader);
  scope->bounds = ALLOCATE(check, count_ahead(reader, ' '), Bound);
  while (more_tokens(reader)) {
    Bound *bound = &scope->bounds[scope->bound_count++];
    bound->trait = read_index(reader, reader->bundle->traits.count, "traits");
    bound->variable = read_index(reader, scope->variable_count, "variables");
  }
}

void read_scopes(Reader *reader) {
  Bundle *bundle = reader->bundle;
  OPEN_TABLE(reader, bundle->scopes, "scopes", ANY_COUNT);
  require(reader->check, "1.8", bundle->scopes.count > 0, "there is no ground scope");
  while (next_row(reader))
    read_scope(reader, &bundle->scopes.at[reader->row]);
}

static void read_extern_type(Reader *reader, ExternType *type) {
  type->word = read_word(reader);
  read_place(reader);
  if (reader->bundle->format > 1 && accept_token(reader, "literal")) {
    read_word(reader);
    return;
  }
  READ_CHOICE(reader, "value", "pointer");
  type->path = read_word(reader);
  type->name = read_word(reader);
}

Type read_type(Reader *reader, KeySpace space) {
  const Bundle *bundle = reader->bundle;
  require_unique(reader, space, reader->rest);
  Type type = {.keyword = read_choice(reader, type_keywords)};
  require(reader->check, "1.4", type.keyword != TYPE_CHAN || bundle->format > 1, "format 1 has no type `Chan`");
  if (type.keyword == TYPE_VARIABLE) {
    type.scope = read_index(reader, bundle->scopes.count, "scopes");
    type.index = read_index(reader, bundle->scopes.at[type.scope].variable_count, "variables");
  } else if (type.keyword == TYPE_DATA)
    type.index = read_index(reader, bundle->data.count, "data");
  else if (type.keyword == TYPE_EXTERN)
    type.index = read_index(reader, bundle->extern_types.count, "extern_types");
  type.children = read_list(reader, reader->row, "children");
  return type;
}

static uint32_t expected_child_count(const Bundle *bundle, const Type *type) {
  switch (type->keyword) {
  case TYPE_VEC:
  case TYPE_REF:
  case TYPE_CHAN: return 1;
  case TYPE_ARROW: return 2;
  case TYPE_TUPLE: return type->children.count > 2 ? type->children.count : 2;
  case TYPE_DATA: return bundle->scopes.at[bundle->data.at[type->index].scope].variable_count;
  default: return 0;
  }
}

void require_child_count(Check *check, const Type *type) {
  uint32_t count = expected_child_count(check->bundle, type);
  require(check, "1.8", type->children.count == count,
          "the type has the wrong number of children: expected %u, found %u", count, type->children.count);
}

static void read_core_type(Reader *reader, Type *type) {
  Bundle *bundle = reader->bundle;
  *type = read_type(reader, KEYS_TYPES);
  type->is_over_variables = true;
  for (uint32_t i = 0; i < type->children.count; i++) {
    const Type *child = &bundle->types.at[type->children.at[i]];
    type->scope = common_scope(reader, type->scope, type->children.at[i]);
    type->is_over_variables &= child->keyword == TYPE_VARIABLE && child->index == i;
  }

  Scope *scope = &bundle->scopes.at[type->scope];
  type->position = scope->type_count++;
  type->previous = scope->last_type;
  scope->last_type = reader->row;
}

static bool label_is_next(const Reader *reader) {
  return reader->rest.length > 1 && !isdigit(reader->rest.at[1]);
}

static List read_constructor(Reader *reader, uint32_t scope) {
  read_word(reader);
  List fields = {0};
  bool has_labels = label_is_next(reader);
  while (more_tokens(reader)) {
    if (has_labels) {
      require(reader->check, "1.4", label_is_next(reader), "only some of a constructor's fields have labels");
      read_word(reader);
    }
    append(reader, &fields, read_type_in_scope(reader, scope));
  }
  return fields;
}

static void read_data(Reader *reader, Data *data) {
  data->word = read_word(reader);
  read_place(reader);
  data->scope = read_index(reader, reader->bundle->scopes.count, "scopes");
  data->fields = ALLOCATE(reader->check, count_ahead(reader, ';'), List);
  expect_group(reader);
  do
    data->fields[data->constructor_count++] = read_constructor(reader, data->scope);
  while (accept_group(reader));
}

void read_core_types(Reader *reader) {
  Bundle *bundle = reader->bundle;
  OPEN_TABLE(reader, bundle->extern_types, "extern_types", ANY_COUNT);
  while (next_row(reader))
    read_extern_type(reader, &bundle->extern_types.at[reader->row]);

  OPEN_TABLE(reader, bundle->types, "types", ANY_COUNT);
  while (next_row(reader))
    read_core_type(reader, &bundle->types.at[reader->row]);

  OPEN_TABLE(reader, bundle->data, "data", ANY_COUNT);
  while (next_row(reader))
    read_data(reader, &bundle->data.at[reader->row]);

  // Only now is it known how many arguments a data type takes.
  for (uint32_t i = 0; i < bundle->types.count; i++) {
    reader->check->line = bundle->types.line + i;
    require_child_count(reader->check, &bundle->types.at[i]);
  }
  reader->check->line = reader->line;
}
