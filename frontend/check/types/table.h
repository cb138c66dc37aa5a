// The table of finished types: hash-consing and substitution.
#ifndef FRONTEND_CHECK_TYPES_TABLE_H
#define FRONTEND_CHECK_TYPES_TABLE_H

#include "base/table.h"
#include "frontend/check/program.h"

enum {
  TYPE_BROKEN = CORE_BUFFER + 1, // Stands for what was refused, and agrees with every type.
  TYPE_MAX_NESTING = 1000,
  // A parameter is a level only if it is a function itself, so that any value can be passed. A walk goes this deep.
  TYPE_MAX_DEPTH = 2 * TYPE_MAX_NESTING + 1,
  TYPE_MAX_COUNT = 10 * 1000 * 1000,
  TYPE_MAX_PARTS = 500 * 1000, // Of one type, beyond one for each byte of source.
  TYPE_LAST_BIT = 63,          // Of Type.variables.
  TYPE_SMALL = 8,              // Up to this size, walking a type again is cheaper than remembering the result.
};

typedef struct {
  Arena *arena;
  Types list;
  Table keys;
  Numbers variables;   // By position.
  Table substitutions; // Numbers each list of arguments.
  Map images;          // By substitution and type.
  Numbers stack;
  uint32_t most_parts; // How many new types the making of one may add.
  uint32_t ceiling;    // Of `list.count`.
  // Set when TYPE_BROKEN is given in place of a type past a limit. Whoever reports `too_deep` clears it.
  bool too_deep, too_many;
} TypeTable;

void type_table_start(TypeTable *table, Arena *arena);
// Between these two, one type is being made, and may add only `most_parts`. So one that doubles again and again is
// stopped long before it has filled the table.
void type_table_open(TypeTable *table);
void type_table_close(TypeTable *table);
uint32_t type_make(TypeTable *table, CoreTypeKind kind, uint32_t index, const uint32_t *children, uint32_t count);
// Takes the children off `table->stack`, from `base` up.
uint32_t type_make_from_stack(TypeTable *table, CoreTypeKind kind, uint32_t index, uint32_t base);
uint32_t type_variable(TypeTable *table, uint32_t position);
uint32_t type_arrow(TypeTable *table, uint32_t parameter, uint32_t result);
// Takes parameters off `table->stack`, from `base` up, and gives an arrow for each.
uint32_t type_arrows_from_stack(TypeTable *table, uint32_t base, uint32_t result);
// The constructor applied to variables 0 to `count` - 1.
uint32_t type_generic(TypeTable *table, CoreTypeKind kind, uint32_t index, uint32_t count);
// Puts `arguments[i]` for variable i. The argument for a variable that the type does not mention may be NONE.
uint32_t type_substitute(TypeTable *table, uint32_t type, const uint32_t *arguments, uint32_t count);

// Valid until the next type is made; `children` stays valid.
static inline const Type *type_get(const TypeTable *table, uint32_t type) {
  return &table->list.items[type];
}

static inline void type_push(TypeTable *table, uint32_t type) {
  ARRAY_PUSH(table->arena, &table->stack, type);
}

#endif
