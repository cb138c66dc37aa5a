// A program as routines, each a list of steps.
#ifndef BACKEND_CODE_MODULE_H
#define BACKEND_CODE_MODULE_H

#include "backend/code/step.h"
#include "backend/code/types.h"
#include "backend/options.h"

typedef struct {
  uint32_t number;
  Text name, origin; // For people.
  Place place;
  uint32_t arity, result;
  Steps steps;
  Arena memory;        // Holds the steps and their operands, and is freed when the routine gets new ones.
  uint32_t wide_arity; // If not 0, its one parameter is a tuple of that many arguments.
  // If not 0, the routine is only a function value that holds that many arguments, and its Go takes those and gives it.
  uint32_t held;
  bool is_hot; // It may run many times, or has a loop. Only such routines are worth making larger to make them faster.
  bool is_total; // The verified marks show that it ends, a crash counting as an end.
  bool pinned;   // Go that no step describes calls it, so it keeps its signature.
} Routine;

typedef struct {
  Arena *arena;
  Arena *scratch; // For the work on one routine, a builder's operands included. Freed before the next.
  const Program *program;
  BackendOptions options;
  Types types;
  Literals literals;
  const uint32_t *same;      // By the program's function: the one whose routine serves for it.
  ARRAY(Routine *) routines; // The program's functions under their own numbers, NULL if unused; then added ones.
  Numbers live;              // The routines that are still of use.
  uint32_t start;            // Evaluates the constants and, in a program, runs `main`.
  bool recycles_buffers;     // Whether a finished Buffer may leave its room to another, which writes over it.
  Steps spare;               // Memory that builders hand on to one another.
} Module;

static inline Type *module_type(const Module *module, uint32_t type) {
  return &module->types.list.items[type];
}

static inline Routine *module_routine(const Module *module, uint32_t number) {
  return module->routines.items[number];
}

// Adds a routine without steps, which takes its names, place and result from `model`.
Routine *module_add_routine(Module *module, const Routine *model);
uint32_t module_add_literal(Module *module, Literal literal);

// Calls `visit` on each live routine, and frees the scratch arena after each.
void module_visit(Module *module, void (*visit)(Module *module, Routine *routine));
// Frees all that is not in the module's arena.
void module_free(Module *module);

#endif
