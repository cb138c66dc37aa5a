#include "frontend/core/builder.h"

static void key_start(CoreBuilder *builder, uint32_t first, uint32_t second, uint32_t third) {
  builder->key.count = 0;
  ARRAY_PUSH(builder->types.arena, &builder->key, first);
  ARRAY_PUSH(builder->types.arena, &builder->key, second);
  ARRAY_PUSH(builder->types.arena, &builder->key, third);
}

static void key_add(CoreBuilder *builder, const uint32_t *items, uint32_t count) {
  for (uint32_t i = 0; i < count; i++)
    ARRAY_PUSH(builder->types.arena, &builder->key, items[i]);
}

static uint32_t key_intern(const CoreBuilder *builder, Table *table) {
  return table_intern(table, table_key(builder->key.items, builder->key.count));
}

static Numbers own(const CoreBuilder *builder, Numbers numbers) {
  return numbers_copy(builder->arena, numbers.items, numbers.count);
}

static uint32_t intern_type(CoreBuilder *builder, CoreType type, const uint32_t *children, uint32_t count) {
  key_start(builder, type.kind, type.index, type.scope);
  key_add(builder, children, count);
  const uint32_t number = key_intern(builder, &builder->types);
  if (number == builder->core->types.count) {
    type.children = numbers_copy(builder->arena, children, count);
    ARRAY_PUSH(builder->arena, &builder->core->types, type);
  }
  return number;
}

CoreBuilder core_builder_start(Arena *arena, Arena *scratch, Core *core) {
  const Table empty = {.arena = scratch};
  CoreBuilder builder = {
      .arena = arena, .core = core, .types = empty, .rows = empty, .uses = empty, .literals = empty, .texts = empty};
  *core = (Core){0};
  ARRAY_PUSH(arena, &core->scopes, (CoreScope){0});
  for (uint32_t kind = CORE_INT; kind <= CORE_BUFFER; kind++)
    core_type(&builder, (CoreTypeKind)kind, 0, NULL, 0);
  return builder;
}

uint32_t core_type(CoreBuilder *builder, CoreTypeKind kind, uint32_t index, const uint32_t *children, uint32_t count) {
  CoreType type = {.kind = kind, .index = index};
  for (uint32_t i = 0; i < count && type.scope == CORE_GROUND_SCOPE; i++)
    type.scope = builder->core->types.items[children[i]].scope;
  return intern_type(builder, type, children, count);
}

uint32_t core_variable(CoreBuilder *builder, uint32_t scope, uint32_t position) {
  return intern_type(builder, (CoreType){.kind = CORE_VARIABLE, .index = position, .scope = scope}, NULL, 0);
}

uint32_t core_arrow(CoreBuilder *builder, uint32_t parameter, uint32_t rest) {
  return core_type(builder, CORE_ARROW, 0, (const uint32_t[]){parameter, rest}, 2);
}

uint32_t core_row(CoreBuilder *builder, CoreRow row) {
  key_start(builder, row.kind, row.type, row.index);
  key_add(builder, row.premises.items, row.premises.count);
  const uint32_t number = key_intern(builder, &builder->rows);
  if (number == builder->core->rows.count) {
    row.premises = own(builder, row.premises);
    ARRAY_PUSH(builder->arena, &builder->core->rows, row);
  }
  return number;
}

uint32_t core_use(CoreBuilder *builder, CoreUse use) {
  key_start(builder, use.kind, use.index, use.arguments.count);
  key_add(builder, use.arguments.items, use.arguments.count);
  key_add(builder, use.rows.items, use.rows.count);
  key_add(builder, use.defaulted.items, use.defaulted.count);
  const uint32_t number = key_intern(builder, &builder->uses);
  if (number == builder->core->uses.count) {
    use.arguments = own(builder, use.arguments);
    use.rows = own(builder, use.rows);
    use.defaulted = own(builder, use.defaulted);
    ARRAY_PUSH(builder->arena, &builder->core->uses, use);
  }
  return number;
}

uint32_t core_literal(CoreBuilder *builder, Literal literal) {
  if (literal.kind == LITERAL_TEXT) {
    // A text is keyed by the number of its bytes' own entry, so that it cannot equal the key of another kind.
    key_start(builder, literal.kind, table_intern(&builder->texts, literal.text), 0);
  } else {
    key_start(builder, literal.kind, (uint32_t)literal.bits, (uint32_t)(literal.bits >> 32));
  }
  const uint32_t number = key_intern(builder, &builder->literals);
  if (number == builder->core->literals.count) {
    if (literal.kind == LITERAL_TEXT)
      literal.text.bytes = arena_copy(builder->arena, literal.text.bytes, literal.text.length);
    ARRAY_PUSH(builder->arena, &builder->core->literals, literal);
  }
  return number;
}
