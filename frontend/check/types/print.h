// Types in messages. Each is cut to a readable length, and names data types as the given module would write them.
#ifndef FRONTEND_CHECK_TYPES_PRINT_H
#define FRONTEND_CHECK_TYPES_PRINT_H

#include "frontend/check/checker.h"

// An unknown is `_`.
const char *print_term(Checker *checker, uint32_t module, Term *term);
const char *print_type(Checker *checker, uint32_t module, uint32_t type, Texts variables);
// The name of a type or a trait.
const char *print_symbol(Checker *checker, uint32_t module, const Symbol *symbol);

#endif
