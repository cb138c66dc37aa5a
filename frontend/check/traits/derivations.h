// The library's traits of which data types and tuples get an impl without asking, and what each needs for that.
#ifndef FRONTEND_CHECK_TRAITS_DERIVATIONS_H
#define FRONTEND_CHECK_TRAITS_DERIVATIONS_H

#include "frontend/check/checker.h"

// Fills in `derivation` and `includes_equality`, if the trait is one of those.
void derivation_recognize(const Checker *checker, const Symbol *symbol, Trait *trait);
// Fills in `helpers`, and asks for them to be checked.
void derivation_reach_helpers(Checker *checker, uint32_t trait);

#endif
