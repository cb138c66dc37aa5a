// The top-level names of each module.
#ifndef FRONTEND_CHECK_NAMES_SYMBOLS_H
#define FRONTEND_CHECK_NAMES_SYMBOLS_H

#include "frontend/check/checker.h"

// Enters the symbol in its module, or reports E_DUPLICATE and leaves it nameless. Constructors may share a name.
Symbol *symbol_add(Checker *checker, Symbol symbol);
// What the module itself declares, public or not; or NULL.
Symbol *symbol_find(const Checker *checker, uint32_t module, Space space, Name name);
// What the compiler refers to by name. The prelude must have it.
Symbol *symbol_of_prelude(const Checker *checker, Space space, const char *name);
// What declares a type constructor; NULL for a tuple, an arrow and a variable.
const Symbol *symbol_of_constructor(const Checker *checker, CoreTypeKind kind, uint32_t index);
// Likewise for the constructor of a type that is not broken.
const Symbol *symbol_of_type(const Checker *checker, uint32_t type);
void symbols_add_built_in_types(Checker *checker);
// For `Chan`, which comes with its module, so that a program that uses no channel can have a type of that name.
void symbols_add_built_in_type(Checker *checker, uint32_t module, CoreTypeKind kind);
// Of a kind up to CORE_CHAN.
const char *built_in_name(CoreTypeKind kind);
// Whether it is one of the prelude's type names that the standard module of the same name declares. Programs cannot
// look inside those types.
bool is_container_name(Text name);
// One of those that the first release lacked, and whose use as a constructor's name must so stay valid.
bool is_later_container_name(Text name);
// Whether every file may write this type's or trait's name bare.
bool symbol_is_of_prelude(const Checker *checker, const Symbol *symbol);
// Whether the module gives the symbol's name to something else.
bool symbol_is_shadowed(const Checker *checker, uint32_t module, const Symbol *symbol);
// "`x` is defined twice", for a `what` such as "the field ", with a note at the first place.
void report_duplicate(Checker *checker, const char *what, Identifier name, Place first);

#endif
