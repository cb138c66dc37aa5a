// What a module declares: its names first, then its types, signatures and impls. Bodies are left for later.
#ifndef FRONTEND_CHECK_DECLARATIONS_DECLARE_H
#define FRONTEND_CHECK_DECLARATIONS_DECLARE_H

#include "frontend/check/checker.h"

// The modules that it imports must have been declared.
void declare_module(Checker *checker, uint32_t number);
// A symbol for the declaration's own name, yet to be added.
Symbol declared_symbol(uint32_t module, const Declaration *declaration, SymbolKind kind, Space space);

// ---- data.c

// Enters a data type and its constructors.
void data_enter(Checker *checker, uint32_t module, const Declaration *declaration);
void data_resolve(Checker *checker, const Symbol *symbol);
void aliases_resolve(Checker *checker, uint32_t module);
// Gives every data type, extern type and trait a name that no other has.
void data_name_all(Checker *checker);

// ---- functions.c

// Adds a function or a constant, without a signature yet. `name` is complete.
uint32_t function_add(Checker *checker, uint32_t module, const Declaration *declaration, const FunctionSyntax *syntax,
                      Text name);
// Resolves the signature, if that is still to do. A constant without an annotation has the type NONE until its body
// is checked.
Definition *function_signed(Checker *checker, uint32_t number);
// Asks for the body to be checked.
void function_reach(Checker *checker, uint32_t function);

// ---- externs.c

void extern_type_enter(Checker *checker, uint32_t module, const Declaration *declaration);
// Binds a signed function to its primitive or its Go function.
void extern_bind(Checker *checker, Definition *definition);

// ---- traits.c

// Enters a trait and its methods.
void trait_enter(Checker *checker, uint32_t module, const Declaration *declaration);
void trait_resolve(Checker *checker, const Symbol *symbol);

// ---- impls.c

void impls_declare(Checker *checker, uint32_t module);

// ---- roots.c

void roots_find(Checker *checker, RootsKind kind, Text package);

// ---- methods.c

// Adds to a package's roots the accessors of its containers, and with `marshals` the JSON codecs of its types.
void roots_add_methods(Checker *checker, bool marshals);

#endif
