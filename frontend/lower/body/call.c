// Application. A known function takes arguments up to its stage boundary in one `call` or `closure`, however they are
// spelt. Whatever follows goes to an unknown function, one `apply` each.
#include "frontend/lower/body/body.h"

// A closure that holds more than this is applied like an unknown function, since a direct call repeats what it holds.
enum { FEW_HELD = 8 };

// A function that is known where it is used.
typedef struct {
  Operation saturated; // What gives it all its arguments.
  Role role;
  uint32_t index;       // Of the `saturated` node, if that is no reference; else a definition.
  uint32_t declaration; // For the others: the function or data type to ask for a wrapper.
  uint32_t arity;
  const Use *use;
  Draft *lifted;
  const Function *function; // If it is a top-level one with a body.
} Callee;

static Callee function_callee(const Writer *writer, const Use *use) {
  const Function *function = writer->lowering->program->functions.items[use->index];
  Callee callee = {.index = function->index, .declaration = use->index, .arity = function->arity, .use = use};
  if (function->kind == FUNCTION_PRIMITIVE || function->kind == FUNCTION_EXTERN) {
    callee.saturated = function->kind == FUNCTION_PRIMITIVE ? NODE_PRIMITIVE : NODE_EXTERN;
    return callee;
  }
  callee.saturated = function->kind == FUNCTION_CONSTANT ? NODE_CONSTANT : NODE_CALL;
  callee.index = lowering_demand_function(writer->lowering, use->index);
  callee.function = function;
  return callee;
}

static Callee method_callee(const CheckedProgram *program, const Draft *draft, const Use *use) {
  const CoreRow *row = &program->rows.items[use->rows.items[0]];
  const uint32_t trait = row->kind == CORE_ROW_IMPL
                             ? program->impls.items[row->index].trait
                             : program->scopes.items[draft->scope].bounds.items[row->index].trait;
  const uint32_t arity = program->traits.items[trait].arities.items[use->index];
  return (Callee){.saturated = NODE_CALL, .role = ROLE_METHOD, .index = use->index, .arity = arity, .use = use};
}

static Callee lifted_callee(Draft *function, const Use *use) {
  return (Callee){
      .saturated = NODE_CALL, .role = ROLE_LIFTED, .arity = function->arity, .use = use, .lifted = function};
}

static bool is_reference(const TypedExpression *expression) {
  return expression->kind == TYPED_FUNCTION || expression->kind == TYPED_INNER || expression->kind == TYPED_METHOD ||
         expression->kind == TYPED_CONSTRUCTOR;
}

static Callee callee_of(const Writer *writer, const TypedExpression *reference) {
  const CheckedProgram *program = writer->lowering->program;
  if (reference->kind == TYPED_FUNCTION)
    return function_callee(writer, reference->use);
  if (reference->kind == TYPED_METHOD)
    return method_callee(program, writer->draft, reference->use);
  if (reference->kind == TYPED_INNER)
    return lifted_callee(writer->meanings[reference->use->index].draft, reference->use);
  const uint32_t data = reference->construct.data, constructor = reference->construct.constructor;
  return (Callee){.saturated = NODE_CONSTRUCT,
                  .index = constructor,
                  .declaration = data,
                  .arity = program->data.items[data].layout.items[constructor].count};
}

// The type arguments of a constructor's wrapper are those of the result that `type` ends in.
static const Use *constructor_use(const Writer *writer, uint32_t type) {
  Lowering *lowering = writer->lowering;
  const uint32_t known = map_get(&lowering->final_results, type);
  const Type *result = &lowering->types.items[known == NONE ? type : known];
  while (result->kind == CORE_ARROW)
    result = &lowering->types.items[result->children[1]];
  map_set(&lowering->final_results, type, (uint32_t)(result - lowering->types.items));
  Use *use = ARENA_NEW(writer->arena, Use, 1);
  use->arguments = numbers_copy(writer->arena, result->children, result->child_count);
  return use;
}

static uint32_t write_assertion(Writer *writer, Callee callee, Numbers arguments) {
  const uint32_t complaint = lowering_demand_function(writer->lowering, callee.function->complaint);
  const uint32_t reason = draft_emit(writer, NODE_CALL, CORE_TEXT, complaint, arguments);
  draft_node(writer, reason)->use = callee.use;
  const uint32_t empty = draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = TEXT("")});
  const uint32_t holds = draft_primitive(writer, PRIMITIVE_EQUAL, CORE_BOOL, OPERANDS(reason, empty));
  const uint32_t block = draft_block(writer, CORE_UNIT);
  draft_if(writer, holds, false);
  draft_exit(writer, block, draft_primitive(writer, PRIMITIVE_CRASH, CORE_UNIT, OPERANDS(reason)));
  draft_close_switch(writer, false);
  draft_exit(writer, block, NONE);
  return draft_join(writer, block);
}

// The body of `Task.spawn`. Each call so hands its function over for itself, where that is known.
static uint32_t write_spawn(Writer *writer, Callee callee, uint32_t type, Numbers arguments) {
  const uint32_t channel = lowering_add_type(writer->lowering, CORE_CHAN, 0, callee.use->arguments);
  const uint32_t result = draft_primitive(writer, PRIMITIVE_TASK_SPAWN, channel, arguments);
  return draft_emit(writer, NODE_CONSTRUCT, type, 0, OPERANDS(result));
}

// There are at most as many arguments as parameters.
static uint32_t write_known(Writer *writer, Callee callee, uint32_t type, Numbers arguments) {
  const bool partial = arguments.count < callee.arity;
  const Function *called = partial ? NULL : callee.function;
  if (called != NULL && called->is_assertion)
    return write_assertion(writer, callee, arguments);
  if (called != NULL && called->in_library && text_is(called->name, "Task.spawn"))
    return write_spawn(writer, callee, type, arguments);
  if (partial && callee.saturated == NODE_CONSTRUCT) {
    callee.index = lowering_demand_constructor(writer->lowering, callee.declaration, callee.index);
    callee.use = constructor_use(writer, type);
  } else if (partial && callee.saturated != NODE_CALL) {
    callee.index = lowering_demand_function(writer->lowering, callee.declaration);
  }
  const uint32_t number = draft_emit(writer, partial ? NODE_CLOSURE : callee.saturated, type, callee.index, arguments);
  DraftNode *node = draft_node(writer, number);
  node->role = callee.role;
  node->use = node_is_reference(node->operation) ? callee.use : NULL;
  node->lifted = callee.lifted;
  node->count = callee.arity;
  if (callee.lifted != NULL)
    ARRAY_PUSH(writer->arena, &callee.lifted->referrers, writer->draft);
  return number;
}

uint32_t write_reference(Writer *writer, const TypedExpression *reference) {
  return write_known(writer, callee_of(writer, reference), reference->type, NO_OPERANDS);
}

uint32_t write_call(Writer *writer, const Use *use, uint32_t type, Numbers arguments) {
  return write_known(writer, function_callee(writer, use), type, arguments);
}

uint32_t write_lifted_call(Writer *writer, Draft *function, Numbers arguments) {
  return write_known(writer, lifted_callee(function, NULL), draft_result_type(writer, function), arguments);
}

uint32_t write_go(Writer *writer, const TypedExpression *use, Numbers receiver) {
  Numbers arguments = numbers_copy(writer->arena, receiver.items, receiver.count);
  for (uint32_t i = 0; i < use->go->arguments.count; i++) {
    const uint32_t argument = write_value(writer, use->go->arguments.items[i]);
    ARRAY_PUSH(writer->arena, &arguments, argument);
  }
  writer->place = use->place;
  return write_call(writer, &use->go->use, use->type, arguments);
}

uint32_t write_closure(Writer *writer, Draft *function) {
  return write_known(writer, lifted_callee(function, NULL), function->type, NO_OPERANDS);
}

// The suffixes that are still to be written.
typedef struct {
  const TypedSuffix *next, *end;
} Spine;

static bool has_argument(const Spine *spine) {
  return spine->next < spine->end && spine->next->kind == TYPED_SUFFIX_APPLY;
}

// Takes at least one argument.
static uint32_t apply_known(Writer *writer, Callee callee, Numbers held, Spine *spine, Place place) {
  Numbers arguments = {held.items, held.count, 0};
  for (; arguments.count < callee.arity && has_argument(spine); spine->next++) {
    const uint32_t argument = write_value(writer, spine->next->operand);
    ARRAY_PUSH(writer->arena, &arguments, argument);
  }
  writer->place = place;
  return write_known(writer, callee, spine->next[-1].type, arguments);
}

static uint32_t apply_closure(Writer *writer, uint32_t closure, Spine *spine) {
  DraftNode *node = draft_node(writer, closure);
  node->applied = true;
  const Callee callee = {NODE_CALL, node->role, node->index, 0, node->count, node->use, node->lifted, NULL};
  return apply_known(writer, callee, node->operands, spine, spine->next->place);
}

// An argument may be evaluated before the applications to its left if it has no effect and cannot crash; the back end
// makes one call of applications that stand together. Whether it has one is known only once it is written, so a spare
// node is left before it, to become those applications if it does.
static uint32_t apply_unknown(Writer *writer, uint32_t function, Spine *spine) {
  const Place place = spine->next->place;
  Numbers operands = {0};
  ARRAY_PUSH(writer->arena, &operands, function);
  for (; has_argument(spine); spine->next++) {
    writer->place = place;
    const uint32_t spare = draft_spare(writer), effects_before = writer->draft->effect_count;
    const uint32_t argument = write_value(writer, spine->next->operand);
    if (operands.count > 1 && writer->draft->effect_count != effects_before) {
      DraftNode *node = draft_node(writer, spare);
      node->role = ROLE_PLAIN;
      node->operation = NODE_APPLY;
      node->type = spine->next[-1].type;
      node->operands = operands;
      operands = (Numbers){0};
      ARRAY_PUSH(writer->arena, &operands, spare);
    }
    ARRAY_PUSH(writer->arena, &operands, argument);
  }
  writer->place = place;
  return draft_emit(writer, NODE_APPLY, spine->next[-1].type, 0, operands);
}

static uint32_t write_suffix(Writer *writer, uint32_t subject, Spine *spine) {
  if (has_argument(spine)) {
    const DraftNode *node = draft_node(writer, subject);
    const bool known = node->operation == NODE_CLOSURE && node->operands.count <= FEW_HELD;
    return known ? apply_closure(writer, subject, spine) : apply_unknown(writer, subject, spine);
  }
  const TypedSuffix *suffix = spine->next++;
  if (suffix->kind == TYPED_SUFFIX_GO)
    return write_go(writer, suffix->operand, OPERANDS(subject));
  const uint32_t index = suffix->kind == TYPED_SUFFIX_INDEX ? write_value(writer, suffix->operand) : NONE;
  writer->place = suffix->place;
  if (suffix->kind == TYPED_SUFFIX_TRY)
    return write_try(writer, subject, suffix);
  if (suffix->kind == TYPED_SUFFIX_FIELD)
    return draft_field(writer, suffix->type, suffix->field, subject);
  return draft_primitive(writer, PRIMITIVE_VEC_GET, suffix->type, OPERANDS(subject, index));
}

uint32_t write_postfix(Writer *writer, const TypedExpression *postfix) {
  const TypedExpression *head = postfix->postfix.head;
  Spine spine = {postfix->postfix.suffixes, postfix->postfix.suffixes + postfix->postfix.count};
  const Callee callee = is_reference(head) && has_argument(&spine) ? callee_of(writer, head) : (Callee){0};
  uint32_t value =
      callee.arity > 0 ? apply_known(writer, callee, NO_OPERANDS, &spine, head->place) : write_value(writer, head);
  while (spine.next < spine.end)
    value = write_suffix(writer, value, &spine);
  return value;
}
