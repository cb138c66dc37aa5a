// The methods of structural impls. Each function here writes the body of the current draft, whose parameters are there.
// Each body is linear in its type.
#ifndef FRONTEND_LOWER_STRUCTURAL_STRUCTURAL_H
#define FRONTEND_LOWER_STRUCTURAL_STRUCTURAL_H

#include "frontend/lower/body/draft.h"

// ---- structural.c

// Picks one of those below.
void structural_write(Writer *writer, const Impl *impl);

// A tuple's one constructor has the empty name.
ConstructorNames structural_names(const Writer *writer, const Impl *impl, uint32_t constructor);
uint32_t structural_row_type(const Writer *writer, uint32_t row);
// A call of the trait's one method, for the type of the row.
uint32_t structural_call(Writer *writer, uint32_t row, uint32_t result, Numbers arguments);

// Writes what the method does with one constructor, up to its `return`. `subject` has the fields.
typedef void ConstructorWriter(Writer *writer, const Impl *impl, uint32_t constructor, uint32_t subject);
// Does so for whichever constructor made the value.
void structural_by_constructor(Writer *writer, const Impl *impl, uint32_t value, ConstructorWriter *write);

// ---- compare.c

void structural_write_equal(Writer *writer, const Impl *impl);
void structural_write_compare(Writer *writer, const Impl *impl);
void structural_write_hash(Writer *writer, const Impl *impl);

// ---- print.c

void structural_write_show(Writer *writer, const Impl *impl);
void structural_write_encode(Writer *writer, const Impl *impl);

// ---- decode.c

void structural_write_decode(Writer *writer, const Impl *impl);

#endif
