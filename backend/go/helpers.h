// Small Go functions that are written once for each type that needs them. Each of these declares one if it is new,
// and gives its name.
#ifndef BACKEND_GO_HELPERS_H
#define BACKEND_GO_HELPERS_H

#include "backend/go/file.h"

// Takes a count, an element and a place, and gives a Vec.
const char *go_helper_filled(GoFile *file, uint32_t vec);
// Takes a slice of the elements, which is not empty, and gives a list.
const char *go_helper_truncate(GoFile *file, uint32_t vec);
const char *go_helper_list(GoFile *file, uint32_t list);
// Takes the capacity of a pool that is used up, and gives the next one.
const char *go_helper_refill(GoFile *file, uint32_t pool);
// Takes a function value of that arity and some arguments, and gives the `func` that takes the rest.
const char *go_helper_partial(GoFile *file, uint32_t type, uint32_t arity, uint32_t given);
// Takes a stage and any number of arguments of the type, and gives the next stage.
const char *go_helper_push(GoFile *file, uint32_t type);
// Takes nothing, and gives the first stage of a wide routine.
const char *go_helper_stage(GoFile *file, const Routine *routine);
// Takes a full stage, and gives the result of its function.
const char *go_helper_finish(GoFile *file, uint32_t result);

// Takes the parameters of a routine that takes the depth, but for that. Its name is the one that `go_add_routine` adds.
const char *go_helper_entry(GoFile *file, const Routine *routine);
// A variable that holds the function of a routine on a cycle. See knots.h.
const char *go_helper_link(GoFile *file, const Routine *routine);
// Takes a function value and a depth, and gives one that passes that depth whatever it is given.
const char *go_helper_at_depth(GoFile *file, uint32_t type);
// Takes what the routine does, those that it holds included, and runs it in a new goroutine.
const char *go_helper_deeper(GoFile *file, const Routine *routine);

// The bytes that each element of a Vec of this type takes; at least 1.
uint32_t go_element_size(const Module *module, uint32_t vec);

#endif
