// Builds and takes apart a value of any shape, as Go text.
#ifndef BACKEND_GO_VALUES_H
#define BACKEND_GO_VALUES_H

#include "backend/go/file.h"

// A value for a place that nothing will look at. Like `nil` for a bare constructor, it may be untyped.
void go_add_zero(GoFile *file, Buffer *out, uint32_t type);
// Each field is an expression, or empty for a zero. Those of type Unit are not used.
void go_add_construct(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, const Text *fields);
// The same, for the struct that a boxed value points to.
void go_add_cell(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, const Text *fields);

// In these, `value` is a primary expression.
// The field must not be of type Unit. It can be assigned to in a boxed value that has just been made.
void go_add_field(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, uint32_t field, Text value);
// What a Go switch on the constructor looks at, and a label for each.
void go_add_subject(const GoFile *file, Buffer *out, uint32_t type, Text value);
void go_add_label(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor);
// Whether the value is made by the constructor, or whether it is not.
void go_add_test(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, bool is_wanted, Text value);

// The tagged value whose cell is at this address.
void go_add_tagged(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, Text cell);
// The address of the cell of a boxed value that has this constructor. Any other value stays as it is.
void go_add_view(GoFile *file, Buffer *out, uint32_t type, uint32_t constructor, Text value);

#endif
