// Fills the hash-consed tables of a Core. Each function returns the entry's index, and copies what it is given.
#ifndef FRONTEND_CORE_BUILDER_H
#define FRONTEND_CORE_BUILDER_H

#include "base/code/core.h"
#include "base/table.h"

typedef struct {
  Arena *arena;
  Core *core;
  Table types, rows, uses, literals, texts;
  Numbers key;
} CoreBuilder;

// Empties `core` and gives it its ground scope, and the types from CORE_INT to CORE_BUFFER at their kinds' numbers.
// The builder's own tables live in `scratch`.
CoreBuilder core_builder_start(Arena *arena, Arena *scratch, Core *core);

// Not for variables. The children must not mix two scopes.
uint32_t core_type(CoreBuilder *builder, CoreTypeKind kind, uint32_t index, const uint32_t *children, uint32_t count);
uint32_t core_variable(CoreBuilder *builder, uint32_t scope, uint32_t position);
uint32_t core_arrow(CoreBuilder *builder, uint32_t parameter, uint32_t rest);
uint32_t core_row(CoreBuilder *builder, CoreRow row);
uint32_t core_use(CoreBuilder *builder, CoreUse use);
uint32_t core_literal(CoreBuilder *builder, Literal literal);

#endif
