// The subexpressions of the checker's tree.
#ifndef FRONTEND_LOWER_WALK_H
#define FRONTEND_LOWER_WALK_H

#include "frontend/check/program.h"

// Returns whether to look inside the expression.
typedef bool Visitor(void *context, const TypedExpression *expression);

// Visits `expression`, unless it is NULL, and then what is inside it, the bodies of inner functions included.
void walk_expression(const TypedExpression *expression, Visitor *visit, void *context);

#endif
