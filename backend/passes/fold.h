// Works out what can be known of a step from its operands.
#ifndef BACKEND_PASSES_FOLD_H
#define BACKEND_PASSES_FOLD_H

#include "backend/code/builder.h"

// Returns a step of the builder that has the value of this primitive, adding one if need be; or NONE.
uint32_t fold_primitive(Builder *builder, const Step *step);
// Whether a `case` with this index matches a value that is a literal or a `construct`.
bool fold_matches(const Module *module, const Step *value, uint32_t index);
// Whether the step is an Int or Char literal, and which.
bool fold_integer(const Module *module, const Step *step, int64_t *value);

#endif
