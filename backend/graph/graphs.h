// The Go functions that run graphs. specs/graphs.md says how they behave.
#ifndef BACKEND_GRAPH_GRAPHS_H
#define BACKEND_GRAPH_GRAPHS_H

#include "backend/go/file.h"

// Declares the function that each `graph` step of the live routines calls, under the name that `go_add_graph` gives.
void graphs_write(GoFile *file);

#endif
