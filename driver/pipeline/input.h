// From the input file to its whole Core, by trusted code alone.
#ifndef DRIVER_PIPELINE_INPUT_H
#define DRIVER_PIPELINE_INPUT_H

#include "driver/pipeline/pipeline.h"

// Like `pipeline_read`, for a command that takes source or Core and no other bundle.
Status input_read_program(Compilation *compilation);

// Runs the front end on source, or has the verifier check Core and loads it; Core has its own roots. After errors that
// all lie inside bodies, `whole` has the rest, fit only to be judged for finiteness; after others it has no scopes.
// Nothing of the compilation points into `arena` afterwards.
Status input_make_core(Compilation *compilation, Arena *arena, Roots roots, Core *whole);

// Sets `file_numbers` for a Core with these files: pruning renumbers them, and a bundle has only their names.
void input_number_files(Compilation *compilation, Texts files);

#endif
