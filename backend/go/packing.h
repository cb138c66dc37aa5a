// A packed union holds its fields as bare integers and pointers, which its constructors share whatever their types.
// These declare small functions, which Go inlines, and give their names.
#ifndef BACKEND_GO_PACKING_H
#define BACKEND_GO_PACKING_H

#include "backend/go/file.h"

// Takes the constructor's fields, but for those of type Unit, and gives the value.
const char *go_packer(GoFile *file, uint32_t type, uint32_t constructor);
// Takes the value, and gives that field.
const char *go_unpacker(GoFile *file, uint32_t type, uint32_t constructor, uint32_t field);

#endif
