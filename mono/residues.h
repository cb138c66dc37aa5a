// Makes the plain residues.
#ifndef MONO_RESIDUES_H
#define MONO_RESIDUES_H

#include "base/diagnostic.h"
#include "mono/instances.h"

// Fills the types, instances and plain residues, unmarked. Returns false after reporting E_LIMIT.
bool residues_make(Instances *instances, uint32_t max_residues, Diagnostics *diagnostics);

#endif
