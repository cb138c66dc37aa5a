#include "frontend/check/types/table.h"

void type_table_start(TypeTable *table, Arena *arena) {
  *table = (TypeTable){.arena = arena,
                       .keys = {.arena = arena},
                       .substitutions = {.arena = arena},
                       .images = {.arena = arena},
                       .most_parts = TYPE_MAX_PARTS,
                       .ceiling = TYPE_MAX_COUNT};
  for (CoreTypeKind kind = CORE_INT; kind <= CORE_BUFFER; kind++)
    type_make(table, kind, 0, NULL, 0);
  type_make(table, CORE_EXTERN, NONE, NULL, 0);
  table->list.items[TYPE_BROKEN].broken = true;
}

void type_table_open(TypeTable *table) {
  const uint64_t ceiling = (uint64_t)table->list.count + table->most_parts;
  table->ceiling = ceiling < TYPE_MAX_COUNT ? (uint32_t)ceiling : TYPE_MAX_COUNT;
}

void type_table_close(TypeTable *table) {
  table->ceiling = TYPE_MAX_COUNT;
}

// Fills in what follows from the children.
static void measure(const TypeTable *table, Type *type) {
  uint64_t size = 1;
  if (type->kind == CORE_VARIABLE)
    type->variables = (uint64_t)1 << (type->index < TYPE_LAST_BIT ? type->index : TYPE_LAST_BIT);
  for (uint32_t i = 0; i < type->child_count; i++) {
    const Type *child = type_get(table, type->children[i]);
    const uint16_t nesting =
        (uint16_t)(child->nesting + (type->kind != CORE_ARROW || (i == 0 && child->kind == CORE_ARROW)));
    if (nesting > type->nesting)
      type->nesting = nesting;
    type->variables |= child->variables;
    type->broken |= child->broken;
    size += child->size;
  }
  type->size = (uint16_t)(size < UINT16_MAX ? size : UINT16_MAX);
}

uint32_t type_make_from_stack(TypeTable *table, CoreTypeKind kind, uint32_t index, uint32_t base) {
  const uint32_t count = table->stack.count - base;
  type_push(table, kind);
  type_push(table, index);
  table->stack.count = base;
  Type type = {.kind = kind, .index = index, .child_count = count, .children = table->stack.items + base};
  measure(table, &type);
  table->too_deep |= type.nesting > TYPE_MAX_NESTING;
  table->too_many |= table->list.count >= table->ceiling;
  if (type.nesting > TYPE_MAX_NESTING || table->too_many)
    return TYPE_BROKEN;
  const uint32_t number = table_intern(&table->keys, table_key(type.children, count + 2));
  if (number == table->list.count) {
    type.children = (const uint32_t *)(const void *)table->keys.keys.items[number].bytes;
    ARRAY_PUSH(table->arena, &table->list, type);
  }
  return number;
}

uint32_t type_make(TypeTable *table, CoreTypeKind kind, uint32_t index, const uint32_t *children, uint32_t count) {
  const uint32_t base = table->stack.count;
  for (uint32_t i = 0; i < count; i++)
    type_push(table, children[i]);
  return type_make_from_stack(table, kind, index, base);
}

uint32_t type_variable(TypeTable *table, uint32_t position) {
  while (table->variables.count <= position) {
    const uint32_t variable = type_make(table, CORE_VARIABLE, table->variables.count, NULL, 0);
    ARRAY_PUSH(table->arena, &table->variables, variable);
  }
  return table->variables.items[position];
}

uint32_t type_arrow(TypeTable *table, uint32_t parameter, uint32_t result) {
  return type_make(table, CORE_ARROW, 0, (const uint32_t[]){parameter, result}, 2);
}

uint32_t type_arrows_from_stack(TypeTable *table, uint32_t base, uint32_t result) {
  while (table->stack.count > base)
    result = type_arrow(table, table->stack.items[--table->stack.count], result);
  return result;
}

uint32_t type_generic(TypeTable *table, CoreTypeKind kind, uint32_t index, uint32_t count) {
  const uint32_t base = table->stack.count;
  for (uint32_t i = 0; i < count; i++) {
    const uint32_t variable = type_variable(table, i);
    type_push(table, variable);
  }
  return type_make_from_stack(table, kind, index, base);
}

typedef struct {
  TypeTable *table;
  const uint32_t *arguments;
  uint32_t number; // In `table->substitutions`; NONE for a small type.
} Substitution;

// The image of a type if it takes no walk to find; else NONE.
static uint32_t known_image(const Substitution *substitution, uint32_t number) {
  const TypeTable *table = substitution->table;
  const Type *type = type_get(table, number);
  if (table->too_many)
    return TYPE_BROKEN;
  if (type->variables == 0)
    return number;
  if (type->kind == CORE_VARIABLE)
    return substitution->arguments[type->index];
  return type->size > TYPE_SMALL ? map_get(&table->images, map_pair(substitution->number, number)) : NONE;
}

static uint32_t remember_image(const Substitution *substitution, uint32_t type, uint32_t image) {
  if (type_get(substitution->table, type)->size > TYPE_SMALL && image != TYPE_BROKEN)
    map_set(&substitution->table->images, map_pair(substitution->number, type), image);
  return image;
}

static uint32_t substitute(const Substitution *substitution, uint32_t number) {
  TypeTable *table = substitution->table;
  const uint32_t spine = table->stack.count;
  uint32_t image = known_image(substitution, number);
  while (image == NONE && type_get(table, number)->kind == CORE_ARROW) {
    type_push(table, number);
    number = type_get(table, number)->children[1];
    image = known_image(substitution, number);
  }
  if (image == NONE) {
    const Type type = *type_get(table, number);
    const uint32_t base = table->stack.count;
    for (uint32_t i = 0; i < type.child_count && !table->too_deep; i++) {
      const uint32_t child = substitute(substitution, type.children[i]);
      type_push(table, child);
    }
    image = type_make_from_stack(table, type.kind, type.index, base);
    image = remember_image(substitution, number, table->too_deep ? TYPE_BROKEN : image);
  }
  while (table->stack.count > spine && !table->too_deep) {
    const uint32_t arrow = table->stack.items[--table->stack.count];
    const uint32_t parameter = substitute(substitution, type_get(table, arrow)->children[0]);
    image = type_arrow(table, parameter, image);
    image = remember_image(substitution, arrow, table->too_deep ? TYPE_BROKEN : image);
  }
  table->stack.count = spine;
  return table->too_deep ? TYPE_BROKEN : image;
}

static bool is_identity(const TypeTable *table, const uint32_t *arguments, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    if (arguments[i] != NONE &&
        (type_get(table, arguments[i])->kind != CORE_VARIABLE || type_get(table, arguments[i])->index != i))
      return false;
  return true;
}

uint32_t type_substitute(TypeTable *table, uint32_t type, const uint32_t *arguments, uint32_t count) {
  if (type_get(table, type)->variables == 0 || is_identity(table, arguments, count))
    return type;
  Substitution substitution = {table, arguments, NONE};
  if (type_get(table, type)->size > TYPE_SMALL)
    substitution.number = table_intern(&table->substitutions, table_key(arguments, count));
  return substitute(&substitution, type);
}
