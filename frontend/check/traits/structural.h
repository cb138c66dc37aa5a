// The impls that data types and tuples get without asking: whether one exists, and its premises.
#ifndef FRONTEND_CHECK_TRAITS_STRUCTURAL_H
#define FRONTEND_CHECK_TRAITS_STRUCTURAL_H

#include "frontend/check/checker.h"

// In each of these, `generic` is a type constructor applied to its variables.
bool structural_applies(const Checker *checker, uint32_t trait, uint32_t generic);
// Whether the type has its own Eq, with which a structural hash need not agree.
bool structural_would_disagree(const Checker *checker, uint32_t trait, uint32_t generic);
// Returns the impl, still without its rows. Else NONE, and `lack` says why.
uint32_t structural_impl(Checker *checker, uint32_t trait, uint32_t generic, Lack *lack);
// Of a data type; a tuple has one constructor.
Layout structural_fields(Checker *checker, uint32_t generic);

#endif
