#include "frontend/lower/walk.h"

static void walk_all(TypedExpressions expressions, Visitor *visit, void *context) {
  for (uint32_t i = 0; i < expressions.count; i++)
    walk_expression(&expressions.items[i], visit, context);
}

static void walk_block(const TypedExpression *block, Visitor *visit, void *context) {
  for (uint32_t i = 0; i < block->block.count; i++) {
    const TypedItem *item = &block->block.items[i];
    if (item->kind != TYPED_ITEM_FUNCTIONS)
      walk_expression(item->value, visit, context);
    else
      for (uint32_t j = 0; j < item->function_count; j++)
        walk_expression(item->functions[j].body, visit, context);
  }
  walk_expression(block->block.result, visit, context);
}

void walk_expression(const TypedExpression *expression, Visitor *visit, void *context) {
  if (expression == NULL || !visit(context, expression))
    return;
  switch (expression->kind) {
  case TYPED_LITERAL:
  case TYPED_LOCAL:
  case TYPED_FUNCTION:
  case TYPED_INNER:
  case TYPED_METHOD:
  case TYPED_BREAK:
  case TYPED_CONTINUE:
  case TYPED_CONSTRUCTOR: break;
  case TYPED_CONSTRUCT:
    walk_expression(expression->construct.base, visit, context);
    walk_all(expression->construct.values, visit, context);
    break;
  case TYPED_LIST:
    walk_all(expression->list.elements, visit, context);
    walk_expression(expression->list.rest, visit, context);
    break;
  case TYPED_TEXT:
    for (uint32_t i = 0; i < expression->text.count; i++)
      walk_expression(expression->text.items[i].value, visit, context);
    break;
  case TYPED_POSTFIX:
    walk_expression(expression->postfix.head, visit, context);
    for (uint32_t i = 0; i < expression->postfix.count; i++)
      walk_expression(expression->postfix.suffixes[i].operand, visit, context);
    break;
  case TYPED_PRIMITIVE: walk_all(expression->primitive.operands, visit, context); break;
  case TYPED_CHAIN:
    walk_expression(expression->chain.first, visit, context);
    for (uint32_t i = 0; i < expression->chain.count; i++)
      walk_expression(expression->chain.steps[i].operand, visit, context);
    break;
  case TYPED_IF:
    walk_all(expression->conditional.conditions, visit, context);
    walk_all(expression->conditional.branches, visit, context);
    walk_expression(expression->conditional.otherwise, visit, context);
    break;
  case TYPED_MATCH:
    walk_expression(expression->match.subject, visit, context);
    for (uint32_t i = 0; i < expression->match.count; i++) {
      walk_expression(expression->match.arms[i].guard, visit, context);
      walk_expression(expression->match.arms[i].body, visit, context);
    }
    break;
  case TYPED_GO:
    for (uint32_t i = 0; i < expression->go->arguments.count; i++)
      walk_expression(expression->go->arguments.items[i], visit, context);
    break;
  case TYPED_ASSIGN: walk_expression(expression->assign.value, visit, context); break;
  case TYPED_RETURN: walk_expression(expression->returned, visit, context); break;
  case TYPED_LOOP:
    walk_expression(expression->loop->subject, visit, context);
    walk_expression(expression->loop->limit, visit, context);
    walk_expression(expression->loop->body, visit, context);
    break;
  case TYPED_BLOCK: walk_block(expression, visit, context); break;
  case TYPED_LAMBDA: walk_expression(expression->lambda.body, visit, context); break;
  }
}
