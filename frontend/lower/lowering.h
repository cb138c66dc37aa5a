// What the parts of lowering share. Each declaration goes through three steps:
//
//   body/   writes a *draft* of it and of each function inside it, in which outer variables are still named freely
//   lift/   works out what the inner functions capture, and which need no type variable
//   lift/   turns each draft into a definition of Core
//
// Until the last step, types, rows and uses are the checker's, whose type variables belong to no scope.
#ifndef FRONTEND_LOWER_LOWERING_H
#define FRONTEND_LOWER_LOWERING_H

#include "base/components.h"
#include "frontend/check/program.h"
#include "frontend/core/builder.h"

// A definition that has its number and name, and still needs its body.
typedef struct {
  enum { JOB_FUNCTION, JOB_CONSTRUCTOR, JOB_STRUCTURAL } kind;
  uint32_t definition;
  uint32_t index; // A function, a data type or an impl.
  uint32_t constructor;
} Job;

// What a type or row of the checker's became, the last time that it was asked for.
typedef struct {
  uint32_t scope, number;
} Image;

typedef ARRAY(Image) Images;

typedef struct {
  Arena *arena;   // Holds Core.
  Arena *scratch; // Lasts as long as this.
  const CheckedProgram *program;
  Core *core;
  CoreBuilder builder;
  Types types; // The checker's, then those that lowering adds.
  Images type_images, row_images;
  Numbers stack;
  Numbers function_definitions, impl_numbers; // By the checker's number; NONE until it is demanded.
  Map constructor_definitions;                // By data type and constructor.
  Map final_results; // By the type of a constructor that lacks fields: the type that its arrows end in.
  ARRAY(Job) jobs;
  uint32_t jobs_done;
  bool *has_job;       // By the checker's function.
  Table names;         // Of definitions, where they have a dot; and their stems.
  Numbers name_counts; // For each of those: how often it has been asked for.
  Table lambdas;       // The code of those that may be shared.
  Numbers lambda_definitions;
  Arcs lifted; // From a definition to each that was lifted out of it.
} Lowering;

// ---- tables.c: the checker's types, rows and uses, as those of Core in some scope.

uint32_t lowering_add_type(Lowering *lowering, CoreTypeKind kind, uint32_t index, Numbers children);
uint32_t lowering_import_type(Lowering *lowering, uint32_t type, uint32_t scope);
// Gives `shape` its arguments, rows and holes from `use`, which may be NULL for none.
uint32_t lowering_import_use(Lowering *lowering, CoreUse shape, const Use *use, uint32_t scope);
// The use of `definition` that passes on the first variables and bounds of `scope`.
uint32_t lowering_inherited_use(Lowering *lowering, uint32_t definition, uint32_t definition_scope, uint32_t scope);

static inline bool lowering_type_is_open(const Lowering *lowering, uint32_t type) {
  return lowering->types.items[type].variables != 0;
}

// ---- demand.c: each of these gives a number in Core at once, and leaves the bodies to jobs.

void lowering_reserve_names(Lowering *lowering);
// `parent.name`, then `parent.name#2`, ...; or, if `numbered`, from `parent.name#1` on.
Text lowering_fresh_name(Lowering *lowering, Text parent, Text name, bool numbered);
uint32_t lowering_add_definition(Lowering *lowering, Text name, Place place);
// Only the number: the job waits for the first demand.
uint32_t lowering_declare_function(Lowering *lowering, uint32_t function);
uint32_t lowering_demand_function(Lowering *lowering, uint32_t function);
uint32_t lowering_demand_constructor(Lowering *lowering, uint32_t data, uint32_t constructor);
uint32_t lowering_demand_impl(Lowering *lowering, uint32_t impl);

#endif
