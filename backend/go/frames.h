// Upper bounds on the Go frames of routines. They assume that Go keeps nothing in a register, shares no slot, and puts
// on the stack every object that it might. Go inlines no routine into another, since each is marked so.
#ifndef BACKEND_GO_FRAMES_H
#define BACKEND_GO_FRAMES_H

#include "backend/code/module.h"

enum { FRAMES_OF_GO = 1 << 14 }; // In bytes, for the calls between an extern and its callback.

// In bytes, with the helpers and the Go functions through which it calls or is called.
uint64_t frames_of_routine(const Module *module, const Routine *routine);
uint64_t frames_of_graph(const Module *module, uint32_t graph);

#endif
