// The rules of specs/rules.md. Each returns only if it holds, and relies on those that verify.c runs before it.
#pragma once
#include "check.h"

void check_form(Check *check, Bundle *bundle, Span bytes); // fills in the bundle, whose kind is already set
void check_core(Check *check);
void check_types(Check *check);
void check_finite(Check *check);
void check_closed(Check *check);
void check_minimal(Check *check);
void check_b017(Check *check);
void check_body(Check *check);
void check_callback(Check *check);
void check_total(Check *check);
void check_graph(Check *check);
void check_sharing(Check *check);
void check_refutation(Check *check);

// Parts of rules that have a file of their own.
void check_go_names(Check *check);                                   // of V_CORE
void check_constants(Check *check);                                  // of V_CORE
void check_definition_limits(Check *check, const uint32_t *heights); // of V_FINITE, given those of Core's types
void check_parallel(Check *check);                                   // of V_GRAPH

// What one rule lends to another.
uint32_t find_impl(const Check *check, uint32_t trait, const Type *type); // by the type's head; NONE if there is none
const bool *find_held_types(Check *check); // for each Core type, whether a field holds it at any depth
void require_within(Check *check, uint32_t argument, uint32_t height, List limits);
void require_argument_count(Check *check, const char *clause, const Body *body, uint32_t number, uint32_t arity);
