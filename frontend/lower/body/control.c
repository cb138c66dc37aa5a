// Branches and blocks. What follows `otherwise` or `join` is not nested, so chains of any length stay flat, and a
// condition made of `&&`, `||` and `!` builds no Bool:
//
//   if a && b then x else y      block; switch a; case false; exit; otherwise;
//                                       switch b; case false; exit; otherwise; return x; join; return y
#include "frontend/lower/body/body.h"

bool is_logical(const TypedExpression *expression) {
  return expression->kind == TYPED_CHAIN &&
         (expression->chain.steps[0].kind == STEP_AND || expression->chain.steps[0].kind == STEP_OR);
}

// The value that ends a logical chain early.
static bool deciding_truth(const TypedExpression *chain) {
  return chain->chain.steps[0].kind == STEP_OR;
}

static const TypedExpression *chain_operand(const TypedExpression *chain, uint32_t position) {
  return position == 0 ? chain->chain.first : chain->chain.steps[position - 1].operand;
}

// "`expression` gives `truth`."
typedef struct {
  const TypedExpression *expression;
  bool truth;
} Condition;

static Condition without_negation(Condition condition) {
  while (condition.expression->kind == TYPED_PRIMITIVE && condition.expression->primitive.index == PRIMITIVE_NOT)
    condition = (Condition){condition.expression->primitive.operands.items, !condition.truth};
  return condition;
}

static void deliver(Writer *writer, uint32_t value, uint32_t destination) {
  if (destination == RETURN)
    write_return(writer, value);
  else
    draft_exit(writer, destination, value);
}

static void exit_if(Writer *writer, Condition condition, uint32_t block) {
  condition = without_negation(condition);
  const TypedExpression *chain = condition.expression;
  if (!is_logical(chain)) {
    draft_if(writer, write_value(writer, condition.expression), condition.truth);
    draft_exit(writer, block, NONE);
    draft_close_switch(writer, false);
    return;
  }
  const bool deciding = deciding_truth(chain);
  const uint32_t decided = deciding == condition.truth ? block : draft_block(writer, CORE_UNIT);
  for (uint32_t i = 0; i < chain->chain.count; i++)
    exit_if(writer, (Condition){chain_operand(chain, i), deciding}, decided);
  exit_if(writer, (Condition){chain_operand(chain, chain->chain.count), condition.truth}, block);
  if (decided != block) {
    draft_exit(writer, decided, NONE);
    draft_join(writer, decided);
  }
}

// Opens a region that is entered only if the condition holds. The result is for `close_when`.
static uint32_t open_when(Writer *writer, Condition condition) {
  condition = without_negation(condition);
  if (!is_logical(condition.expression)) {
    draft_if(writer, write_value(writer, condition.expression), condition.truth);
    return NONE;
  }
  const uint32_t block = draft_block(writer, CORE_UNIT);
  exit_if(writer, (Condition){condition.expression, !condition.truth}, block);
  return block;
}

static void close_when(Writer *writer, uint32_t opened) {
  if (opened == NONE)
    draft_close_switch(writer, false);
  else
    draft_join(writer, opened);
}

void write_when(Writer *writer, const TypedExpression *condition, const TypedExpression *body, uint32_t destination) {
  const uint32_t opened = open_when(writer, (Condition){condition, true});
  write_toward(writer, body, destination);
  close_when(writer, opened);
}

void write_break_unless(Writer *writer, const TypedExpression *condition) {
  const uint32_t opened = open_when(writer, (Condition){condition, false});
  write_break(writer);
  close_when(writer, opened);
}

// Writes all but the last operand, and returns that.
static const TypedExpression *write_logical(Writer *writer, const TypedExpression *chain, uint32_t destination) {
  for (uint32_t i = 0; i < chain->chain.count; i++) {
    const uint32_t opened = open_when(writer, (Condition){chain_operand(chain, i), deciding_truth(chain)});
    deliver(writer, draft_bool(writer, deciding_truth(chain)), destination);
    close_when(writer, opened);
  }
  return chain_operand(chain, chain->chain.count);
}

// Writes all but the `else`, and returns that, or NULL.
static const TypedExpression *write_branches(Writer *writer, const TypedExpression *choice, uint32_t destination) {
  for (uint32_t i = 0; i < choice->conditional.conditions.count; i++)
    write_when(writer, &choice->conditional.conditions.items[i], &choice->conditional.branches.items[i], destination);
  return choice->conditional.otherwise;
}

// Writes the items, and returns the result, or NULL. A last `e;` of type Unit counts as the result, which makes the
// call in `{ ...; loop(n - 1); }` a tail call.
static const TypedExpression *write_items(Writer *writer, const TypedExpression *block) {
  for (uint32_t i = 0; i < block->block.count; i++) {
    const TypedItem *item = &block->block.items[i];
    switch (item->kind) {
    case TYPED_ITEM_DISCARD:
      if (i + 1 == block->block.count && block->block.result == NULL && item->value->type == CORE_UNIT)
        return item->value;
      write_value(writer, item->value);
      break;
    case TYPED_ITEM_LET: write_binding(writer, item->pattern, write_value(writer, item->value)); break;
    case TYPED_ITEM_FUNCTIONS: write_inner_functions(writer, item->functions, item->function_count); break;
    }
  }
  return block->block.result;
}

// For an expression that has no last part to go on with.
static void write_last(Writer *writer, const TypedExpression *expression, uint32_t destination) {
  if (expression->kind == TYPED_MATCH) {
    write_match(writer, expression, destination);
  } else if (expression->kind == TYPED_BREAK) {
    write_break(writer);
  } else if (expression->kind == TYPED_CONTINUE) {
    write_continue(writer);
  } else if (expression->kind == TYPED_LOOP && expression->leaves) {
    write_loop(writer, expression);
    draft_emit(writer, NODE_UNREACHABLE, 0, 0, NO_OPERANDS);
  } else {
    deliver(writer, write_value(writer, expression), destination);
  }
}

void write_toward(Writer *writer, const TypedExpression *expression, uint32_t destination) {
  while (expression != NULL) {
    writer->place = expression->place;
    if (expression->kind == TYPED_BLOCK) {
      expression = write_items(writer, expression);
    } else if (expression->kind == TYPED_IF) {
      expression = write_branches(writer, expression, destination);
    } else if (is_logical(expression)) {
      expression = write_logical(writer, expression, destination);
    } else if (expression->kind == TYPED_RETURN) {
      expression = expression->returned;
      destination = RETURN;
    } else {
      write_last(writer, expression, destination);
      return;
    }
  }
  deliver(writer, draft_unit(writer), destination);
}

uint32_t write_control(Writer *writer, const TypedExpression *expression) {
  if (expression->kind == TYPED_BLOCK) {
    const TypedExpression *result = write_items(writer, expression);
    return result == NULL ? draft_unit(writer) : write_value(writer, result);
  }
  const uint32_t block = draft_block(writer, expression->type);
  write_toward(writer, expression, block);
  writer->place = expression->place;
  const uint32_t value = draft_join(writer, block);
  return value == NONE ? draft_unit(writer) : value;
}

// Core has no place for code after a terminator, so what follows is kept behind a test that the back end folds.
uint32_t write_leaving(Writer *writer, const TypedExpression *expression) {
  draft_if(writer, draft_bool(writer, true), true);
  write_toward(writer, expression, RETURN);
  draft_close_switch(writer, false);
  if (expression->type == CORE_UNIT)
    return draft_unit(writer);
  const uint32_t reason = draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = TEXT("unreachable")});
  return draft_primitive(writer, PRIMITIVE_CRASH, expression->type, OPERANDS(reason));
}
