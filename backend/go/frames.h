// Upper bounds on the Go frames of routines. They assume that Go keeps nothing in a register, shares no slot, and puts
// on the stack every object that it might. Go inlines no routine into another, since each is marked so.
#ifndef BACKEND_GO_FRAMES_H
#define BACKEND_GO_FRAMES_H

#include "backend/code/module.h"

// In bytes: the Go that stands between two routines when one runs the other through a partial application, and through
// a graph or a wide function's stage. Go puts no object of more than 64 KB on the stack of its own accord.
enum { FRAME_OF_PARTIAL = 512, FRAME_OF_WIDE_CALL = 1 << 17 };

// In bytes.
uint64_t frames_bound(const Module *module, const Routine *routine);

#endif
