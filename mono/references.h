// Which plain residues refer to which.
#ifndef MONO_REFERENCES_H
#define MONO_REFERENCES_H

#include "base/code/specialization.h"
#include "base/components.h"

// The groups of mutually recursive plain residues, callees first.
Components references_find_groups(Arena *arena, const Specialization *specialization);

#endif
