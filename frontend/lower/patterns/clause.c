#include "frontend/lower/patterns/clause.h"

#include <stdlib.h>

static uint32_t constructor_count(const CheckedProgram *program, uint32_t number) {
  const Type *type = &program->types.items[number];
  if (type->kind == CORE_DATA)
    return program->data.items[type->index].layout.count;
  if (type->kind == CORE_BOOL)
    return 2;
  return type->kind == CORE_TUPLE || type->kind == CORE_UNIT ? 1 : 0;
}

static uint32_t intern_part(Parts *parts, uint32_t parent, uint32_t constructor, uint32_t field, uint32_t type) {
  const uint32_t number = table_intern(&parts->index, table_key((const uint32_t[]){parent, constructor, field}, 3));
  if (number == parts->list.count)
    ARRAY_PUSH(parts->arena, &parts->list,
               (Part){parent, constructor, field, type, constructor_count(parts->program, type), false, NULL});
  if (parent != NONE)
    parts->list.items[parent].has_children = true;
  return number;
}

Parts parts_start(Arena *arena, const CheckedProgram *program, CoreBuilder *literals, uint32_t type) {
  Parts parts = {.arena = arena, .program = program, .literals = literals, .index = {.arena = arena}};
  intern_part(&parts, NONE, 0, 0, type);
  return parts;
}

uint32_t parts_find(const Parts *parts, uint32_t parent, uint32_t constructor, uint32_t field) {
  return table_find(&parts->index, table_key((const uint32_t[]){parent, constructor, field}, 3));
}

static void add_test(const Parts *parts, Clause *clause, uint32_t part, uint32_t tag) {
  if (parts->list.items[part].constructor_count != 1)
    ARRAY_PUSH(parts->arena, &clause->tests, (Test){part, tag});
}

static void add_pattern(Parts *parts, Clause *clause, uint32_t part, const TypedPattern *pattern);

static void add_field(Parts *parts, Clause *clause, Test parent, uint32_t field, const TypedPattern *pattern) {
  if (pattern->kind != TYPED_PATTERN_ANY)
    add_pattern(parts, clause, intern_part(parts, parent.part, parent.tag, field, pattern->type), pattern);
}

static void add_list(Parts *parts, Clause *clause, uint32_t part, const TypedPattern *pattern) {
  const TypedPatterns elements = pattern->list.elements;
  const TypedPattern *rest = pattern->list.rest;
  for (uint32_t i = 0; i < elements.count; i++) {
    add_test(parts, clause, part, LIST_CONS);
    add_field(parts, clause, (Test){part, LIST_CONS}, 0, &elements.items[i]);
    part = intern_part(parts, part, LIST_CONS, 1, pattern->type);
  }
  if (rest == NULL)
    add_test(parts, clause, part, LIST_NIL);
  else
    add_pattern(parts, clause, part, rest);
}

static void add_pattern(Parts *parts, Clause *clause, uint32_t part, const TypedPattern *pattern) {
  switch (pattern->kind) {
  case TYPED_PATTERN_ANY: break;
  case TYPED_PATTERN_BIND: ARRAY_PUSH(parts->arena, &clause->bindings, (PartBinding){part, pattern->local}); break;
  case TYPED_PATTERN_LITERAL: add_test(parts, clause, part, core_literal(parts->literals, pattern->literal)); break;
  case TYPED_PATTERN_LIST: add_list(parts, clause, part, pattern); break;
  case TYPED_PATTERN_RANGE:
  case TYPED_PATTERN_CHOICE: ARRAY_PUSH(parts->arena, &clause->nested, (Nested){part, pattern}); break;
  case TYPED_PATTERN_NAMED:
    add_pattern(parts, clause, part, pattern->named.pattern);
    ARRAY_PUSH(parts->arena, &clause->bindings, (PartBinding){part, pattern->named.local});
    break;
  case TYPED_PATTERN_CONSTRUCT:
    add_test(parts, clause, part, pattern->construct.constructor);
    for (uint32_t i = 0; i < pattern->construct.parts.count; i++)
      add_field(parts, clause, (Test){part, pattern->construct.constructor},
                pattern->construct.fields == NULL ? i : pattern->construct.fields[i],
                &pattern->construct.parts.items[i]);
    break;
  }
}

static int compare_tests(const void *left, const void *right) {
  return ((const Test *)left)->part < ((const Test *)right)->part ? -1 : 1;
}

void clause_sort_tests(Clause *clause) {
  if (clause->tests.count > 1)
    qsort(clause->tests.items, clause->tests.count, sizeof(Test), compare_tests);
}

Clause clause_make(Parts *parts, uint32_t part, const TypedPattern *pattern) {
  Clause clause = {0};
  add_pattern(parts, &clause, part, pattern);
  clause_sort_tests(&clause);
  return clause;
}
