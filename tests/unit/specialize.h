// Source text to residues, for the tests of the phases after the front end.
#ifndef TESTS_UNIT_SPECIALIZE_H
#define TESTS_UNIT_SPECIALIZE_H

#include "certs/bundle.h"

// The program's pruned Core. Fails the test if the front end refuses it.
Core specialize_core(Arena *arena, const char *source);
// Fails the test if anything refuses the program.
Bundle specialize_source(Arena *arena, const char *source);
// The residue or variant of that name, or NULL.
const Residue *specialize_find(const Bundle *bundle, const char *name);

#endif
