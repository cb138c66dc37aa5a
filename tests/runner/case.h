// One case of tests/cases/*.yaml. It has a `name`, a `source`, optional `files`, `args` and `stdin`, and then either
//
//   out, exit, stderr       its exact standard output, its status (0), a part of its standard error
//   error, line, mentions   the code that it is refused with, the line of that, parts of the message
//
// An accepted case may add these, which are checked through `audit --format json`:
//
//   sets       origin -> exactly its residues, callback variants aside
//   closures   how many places in the whole program build a function value
//   total      residue -> its mark
//   nodes      graph nodes that must exist
//
// `heavy` marks a case that is too much for an interpreter.
#ifndef TESTS_RUNNER_CASE_H
#define TESTS_RUNNER_CASE_H

#include "base/text.h"

#include <libfyaml.h>

typedef struct fy_node Yaml;

// Each of these returns what is wrong, or NULL.
const char *case_judge(Arena *arena, Yaml *test, const char *compiler);
const char *case_judge_audit(Arena *arena, Yaml *test, Yaml *report);

// NULL if the key is absent.
static inline Yaml *yaml_get(Yaml *mapping, const char *key) {
  return fy_node_mapping_lookup_value_by_simple_key(mapping, key, FY_NT);
}

// Empty for NULL.
static inline Text yaml_text(Yaml *scalar) {
  size_t length = 0;
  const char *bytes = scalar != NULL ? fy_node_get_scalar(scalar, &length) : NULL;
  return bytes != NULL ? (Text){bytes, length} : TEXT("");
}

#endif
