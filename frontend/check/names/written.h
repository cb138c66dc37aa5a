// From types, bounds and signatures as they are written to finished ones. What is refused becomes TYPE_BROKEN.
#ifndef FRONTEND_CHECK_NAMES_WRITTEN_H
#define FRONTEND_CHECK_NAMES_WRITTEN_H

#include "frontend/check/checker.h"

typedef ARRAY(CoreBound) Bounds;

// Closed, and without variables of its own. `parent` may be NULL.
TypeNames type_names_start(Checker *checker, uint32_t module, const TypeNames *parent);
// Adds the variables that a data type or an alias lists.
void type_names_declare(Checker *checker, TypeNames *names, Identifiers variables);
uint32_t written_type(Checker *checker, TypeNames *names, const TypeSyntax *syntax);
// `Ord(a)` gives `Eq(a)` too. None is given twice.
Bounds written_bounds(Checker *checker, const TypeNames *names, BoundSyntaxes syntax);
// Whether it gives the type of every parameter and of the result.
bool signature_is_full(const FunctionSyntax *syntax);
// The function's type, with an arrow for each parameter. New variables are added to `names`. One that is not full is
// E_TYPE.
uint32_t written_signature(Checker *checker, TypeNames *names, const FunctionSyntax *syntax);
// The scope of a top-level declaration.
uint32_t written_scope(Checker *checker, const TypeNames *names, BoundSyntaxes syntax);

#endif
