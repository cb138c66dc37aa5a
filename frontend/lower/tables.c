// Remembering only the latest image of each entry is enough: one import stays in one scope, so it visits a shared type
// once, and Core's tables are hash-consed, so a second import gives the same number.
#include "frontend/lower/lowering.h"

uint32_t lowering_add_type(Lowering *lowering, CoreTypeKind kind, uint32_t index, Numbers children) {
  Type type = {.kind = kind, .index = index, .child_count = children.count};
  type.children = numbers_copy(lowering->scratch, children.items, children.count).items;
  type.variables = kind == CORE_VARIABLE ? UINT64_MAX : 0; // Lowering only asks whether there are any.
  for (uint32_t i = 0; i < children.count; i++)
    type.variables |= lowering->types.items[children.items[i]].variables;
  ARRAY_PUSH(lowering->scratch, &lowering->types, type);
  return lowering->types.count - 1;
}

static void extend_images(const Lowering *lowering, Images *images, uint32_t count) {
  while (images->count < count)
    ARRAY_PUSH(lowering->scratch, images, (Image){NONE, NONE});
}

static uint32_t scope_for(const Lowering *lowering, uint32_t type, uint32_t scope) {
  return lowering_type_is_open(lowering, type) ? scope : CORE_GROUND_SCOPE;
}

static bool has_image(const Lowering *lowering, uint32_t type, uint32_t scope) {
  return lowering->type_images.items[type].scope == scope_for(lowering, type, scope);
}

// The children have their images.
static void make_image(Lowering *lowering, uint32_t number, uint32_t scope) {
  const Type *type = &lowering->types.items[number];
  Numbers *stack = &lowering->stack;
  const uint32_t base = stack->count;
  for (uint32_t i = 0; i < type->child_count; i++)
    ARRAY_PUSH(lowering->scratch, stack, lowering->type_images.items[type->children[i]].number);
  const uint32_t image = type->kind == CORE_VARIABLE ? core_variable(&lowering->builder, scope, type->index)
                                                     : core_type(&lowering->builder, type->kind, type->index,
                                                                 stack->items + base, type->child_count);
  lowering->type_images.items[number] = (Image){scope_for(lowering, number, scope), image};
  stack->count = base;
}

uint32_t lowering_import_type(Lowering *lowering, uint32_t type, uint32_t scope) {
  extend_images(lowering, &lowering->type_images, lowering->types.count);
  if (has_image(lowering, type, scope))
    return lowering->type_images.items[type].number;
  Numbers *stack = &lowering->stack;
  const uint32_t base = stack->count;
  ARRAY_PUSH(lowering->scratch, stack, type);
  while (stack->count > base) {
    const uint32_t height = stack->count, top = stack->items[height - 1];
    if (!has_image(lowering, top, scope)) {
      const Type *entry = &lowering->types.items[top];
      for (uint32_t i = entry->child_count; i-- > 0;)
        if (!has_image(lowering, entry->children[i], scope))
          ARRAY_PUSH(lowering->scratch, stack, entry->children[i]);
      if (stack->count > height)
        continue;
      make_image(lowering, top, scope);
    }
    stack->count--;
  }
  return lowering->type_images.items[type].number;
}

// The `count` numbers from `base` on. Valid until the stack next grows.
static Numbers stack_view(const Lowering *lowering, uint32_t base, uint32_t count) {
  return (Numbers){count == 0 ? NULL : lowering->stack.items + base, count, 0};
}

static void push_rows(Lowering *lowering, Numbers rows, uint32_t scope);

static uint32_t import_row(Lowering *lowering, uint32_t number, uint32_t scope) {
  CoreRow row = lowering->program->rows.items[number];
  scope = scope_for(lowering, row.type, scope);
  extend_images(lowering, &lowering->row_images, lowering->program->rows.count);
  if (lowering->row_images.items[number].scope == scope)
    return lowering->row_images.items[number].number;
  const uint32_t base = lowering->stack.count;
  row.type = lowering_import_type(lowering, row.type, scope);
  if (row.kind == CORE_ROW_IMPL)
    row.index = lowering_demand_impl(lowering, row.index);
  push_rows(lowering, row.premises, scope);
  row.premises = stack_view(lowering, base, row.premises.count);
  lowering->row_images.items[number] = (Image){scope, core_row(&lowering->builder, row)};
  lowering->stack.count = base;
  return lowering->row_images.items[number].number;
}

static void push_rows(Lowering *lowering, Numbers rows, uint32_t scope) {
  for (uint32_t i = 0; i < rows.count; i++) {
    const uint32_t row = import_row(lowering, rows.items[i], scope);
    ARRAY_PUSH(lowering->scratch, &lowering->stack, row);
  }
}

// Takes the use's arguments, and then its rows, off the stack.
static uint32_t pop_use(Lowering *lowering, CoreUse use, uint32_t argument_count, uint32_t row_count) {
  const uint32_t base = lowering->stack.count - argument_count - row_count;
  use.arguments = stack_view(lowering, base, argument_count);
  use.rows = stack_view(lowering, base + argument_count, row_count);
  lowering->stack.count = base;
  return core_use(&lowering->builder, use);
}

uint32_t lowering_import_use(Lowering *lowering, CoreUse shape, const Use *use, uint32_t scope) {
  if (use == NULL)
    return core_use(&lowering->builder, shape);
  const uint32_t argument_count = shape.kind == CORE_USE_METHOD ? 0 : use->arguments.count;
  for (uint32_t i = 0; i < argument_count; i++) {
    const uint32_t type = lowering_import_type(lowering, use->arguments.items[i], scope);
    ARRAY_PUSH(lowering->scratch, &lowering->stack, type);
  }
  push_rows(lowering, use->rows, scope);
  if (argument_count > 0)
    shape.defaulted = use->defaulted;
  return pop_use(lowering, shape, argument_count, use->rows.count);
}

uint32_t lowering_inherited_use(Lowering *lowering, uint32_t definition, uint32_t definition_scope, uint32_t scope) {
  const CoreScope *inherited = &lowering->core->scopes.items[definition_scope];
  CoreBuilder *builder = &lowering->builder;
  for (uint32_t i = 0; i < inherited->variables.count; i++)
    ARRAY_PUSH(lowering->scratch, &lowering->stack, core_variable(builder, scope, i));
  for (uint32_t i = 0; i < inherited->bounds.count; i++) {
    const uint32_t type = core_variable(builder, scope, inherited->bounds.items[i].variable);
    ARRAY_PUSH(lowering->scratch, &lowering->stack,
               core_row(builder, (CoreRow){.kind = CORE_ROW_BOUND, .type = type, .index = i}));
  }
  const CoreUse use = {.kind = CORE_USE_DEFINITION, .index = definition};
  return pop_use(lowering, use, inherited->variables.count, inherited->bounds.count);
}
