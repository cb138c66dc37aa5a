// Makes a routine's steps, from nothing or as an altered copy of other steps.
#ifndef BACKEND_CODE_BUILDER_H
#define BACKEND_CODE_BUILDER_H

#include "backend/code/module.h"

// Start one as `Builder builder = {.module = module};`. It may be used for one routine after another.
typedef struct {
  Module *module;
  Steps steps;
  Place place; // Of the steps that are added next.
} Builder;

// A list of operands, to be copied: `OPERANDS(left, right)`.
#define OPERANDS(...)                                                                                                  \
  ((Numbers){.items = (uint32_t[]){__VA_ARGS__}, .count = sizeof((uint32_t[]){__VA_ARGS__}) / sizeof(uint32_t)})
#define NO_OPERANDS ((Numbers){0})

static inline Step *builder_step(const Builder *builder, uint32_t position) {
  return &builder->steps.items[position];
}

// These return the new step's position. The first takes over the step's operands; the others copy theirs.
uint32_t builder_push(Builder *builder, Step step);
uint32_t builder_value(Builder *builder, StepKind kind, uint32_t type, uint32_t index, Numbers operands);
uint32_t builder_statement(Builder *builder, StepKind kind, uint32_t index, Numbers operands);
uint32_t builder_construct(Builder *builder, uint32_t type, uint32_t constructor, Numbers fields);
uint32_t builder_field(Builder *builder, uint32_t value, uint32_t constructor, uint32_t field);
uint32_t builder_address(Builder *builder, uint32_t value, uint32_t constructor, uint32_t field);
void builder_store(Builder *builder, uint32_t object, uint32_t constructor, uint32_t field, uint32_t value);
uint32_t builder_integer(Builder *builder, uint64_t bits);
uint32_t builder_text(Builder *builder, Text text);
uint32_t builder_unit(Builder *builder);
uint32_t builder_ref(Builder *builder, uint32_t value, const Text *name);
uint32_t builder_read(Builder *builder, uint32_t ref);
void builder_write(Builder *builder, uint32_t ref, uint32_t value);
// A jump, after a `set` for each variable and value that has been added to `pairs`.
void builder_add_pair(const Builder *builder, Numbers *pairs, uint32_t variable, uint32_t value);
void builder_jump(Builder *builder, uint32_t target, Numbers pairs);
// A call with the arguments of the program's function, which are gathered into a tuple if it is wide.
uint32_t builder_call(Builder *builder, const Routine *callee, Numbers arguments);

// Starts a routine with copies of this one's parameters.
void builder_copy_parameters(Builder *builder, const Routine *routine);
// Ends a routine with a call in tail position.
void builder_return_call(Builder *builder, StepKind kind, const Routine *callee, Numbers arguments);
// Ends and finishes such a routine as a call of `callee` with its own parameters, and then `extra`.
void builder_forward(Builder *builder, Routine *routine, const Routine *callee, Numbers extra);

// A copy of a step whose operands have gone through `map`. Its place becomes the builder's.
Step builder_translate(Builder *builder, const Step *step, const uint32_t *map);
// Gives the routine the steps, without those that have been removed, links their parts, and empties the builder. The
// routine's old steps are freed.
void builder_finish(Builder *builder, Routine *routine);

#endif
