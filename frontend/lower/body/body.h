// Writes drafts for the checker's expressions. An expression is written either for its value, or toward a
// *destination*: a block to leave with the value, or RETURN. The second way ends the current region, and passes the
// destination on into branches, so that a call in tail position is followed by its `return`.
#ifndef FRONTEND_LOWER_BODY_BODY_H
#define FRONTEND_LOWER_BODY_BODY_H

#include "frontend/lower/body/draft.h"

#define RETURN NONE

// ---- expression.c

uint32_t write_value(Writer *writer, const TypedExpression *expression);

// ---- call.c

// A function, method or constructor that is not the head of a postfix.
uint32_t write_reference(Writer *writer, const TypedExpression *reference);
uint32_t write_postfix(Writer *writer, const TypedExpression *postfix);
// `receiver` has the value that goes before its arguments, or nothing.
uint32_t write_go(Writer *writer, const TypedExpression *use, Numbers receiver);
// A call of the top-level function of `use`, with all its arguments.
uint32_t write_call(Writer *writer, const Use *use, uint32_t type, Numbers arguments);
// A call of a lifted function that has no type variables of its own, with all its arguments.
uint32_t write_lifted_call(Writer *writer, Draft *function, Numbers arguments);
// A lifted function as a value.
uint32_t write_closure(Writer *writer, Draft *function);

// ---- control.c

void write_toward(Writer *writer, const TypedExpression *expression, uint32_t destination);
// Whether it is a chain of `&&` or of `||`.
bool is_logical(const TypedExpression *expression);
// The value of an `if`, a `match`, a block or a logical chain.
uint32_t write_control(Writer *writer, const TypedExpression *expression);
// If the condition holds, goes on with `body`; else control falls out of what this writes.
void write_when(Writer *writer, const TypedExpression *condition, const TypedExpression *body, uint32_t destination);
// If it does not hold, leaves the nearest loop.
void write_break_unless(Writer *writer, const TypedExpression *condition);

// For an expression that `leaves`, where a value is wanted: writes it, and then a value that is never reached.
uint32_t write_leaving(Writer *writer, const TypedExpression *expression);

// ---- loop.c

// Control goes on after what this writes.
void write_loop(Writer *writer, const TypedExpression *expression);
// These three end the current region. The last leaves the nearest function or lambda, through any loops within it.
void write_break(Writer *writer);
void write_continue(Writer *writer);
void write_return(Writer *writer, uint32_t value);
// The value of `subject?`.
uint32_t write_try(Writer *writer, uint32_t subject, const TypedSuffix *suffix);

// ---- match.c

void write_match(Writer *writer, const TypedExpression *match, uint32_t destination);
// The pattern cannot fail.
void write_binding(Writer *writer, const TypedPattern *pattern, uint32_t value);

// ---- function.c

// Writes the parameters and body of a draft that has been added. With an arity above the number of `parameters`, the
// body is a lambda that has the next ones.
void write_function(Writer *writer, Draft *draft, TypedPatterns parameters, const TypedExpression *body);
void write_inner_functions(Writer *writer, const Function *functions, uint32_t count);
uint32_t write_lambda(Writer *writer, const TypedExpression *lambda);

// ---- wrapper.c: each writes the body of the current draft, whose parameters are there.

// For a primitive, an extern or a graph.
void write_wrapper(Writer *writer, const Function *function);
void write_constructor_wrapper(Writer *writer, uint32_t constructor);

#endif
