// Compares a case's expectations with the report of `audit --format json`.
#include "tests/runner/case.h"

#include "base/buffer.h"

#include <stdlib.h>

static int compare_texts(const void *left, const void *right) {
  return text_compare(*(const Text *)left, *(const Text *)right);
}

static Text sorted_list(Arena *arena, Texts names) {
  if (names.count > 1)
    qsort(names.items, names.count, sizeof(Text), compare_texts);
  Buffer list = {.arena = arena};
  for (uint32_t i = 0; i < names.count; i++)
    buffer_format(&list, "\n    %.*s", TEXT_ARGUMENTS(names.items[i]));
  return buffer_text(&list);
}

static const char *judge_set(Arena *arena, Text origin, Yaml *expected, Yaml *residues) {
  Texts wanted = {0}, found = {0};
  void *position = NULL;
  for (Yaml *name; (name = fy_node_sequence_iterate(expected, &position)) != NULL;)
    ARRAY_PUSH(arena, &wanted, yaml_text(name));
  position = NULL;
  for (Yaml *residue; (residue = fy_node_sequence_iterate(residues, &position)) != NULL;)
    if (text_equal(yaml_text(yaml_get(residue, "origin")), origin) &&
        fy_node_sequence_item_count(yaml_get(residue, "callbacks")) == 0)
      ARRAY_PUSH(arena, &found, yaml_text(yaml_get(residue, "name")));
  const Text wanted_list = sorted_list(arena, wanted), found_list = sorted_list(arena, found);
  if (text_equal(wanted_list, found_list))
    return NULL;
  return text_format(arena, "wanted these residues of %.*s:%s\n  but got:%s", TEXT_ARGUMENTS(origin), wanted_list.bytes,
                     found_list.bytes)
      .bytes;
}

static const char *judge_closures(Arena *arena, Text wanted, Yaml *residues) {
  long count = 0;
  void *position = NULL;
  for (Yaml *residue; (residue = fy_node_sequence_iterate(residues, &position)) != NULL;)
    count += strtol(text_to_string(arena, yaml_text(yaml_get(residue, "closures"))), NULL, 10);
  if (text_equal(wanted, text_format(arena, "%ld", count)))
    return NULL;
  return text_format(arena, "wanted %.*s places that build a function value, got %ld", TEXT_ARGUMENTS(wanted), count)
      .bytes;
}

static const char *judge_mark(Arena *arena, Text name, Text mark, Yaml *residues) {
  int named = 0, agreeing = 0;
  void *position = NULL;
  for (Yaml *residue; (residue = fy_node_sequence_iterate(residues, &position)) != NULL;)
    if (text_equal(yaml_text(yaml_get(residue, "name")), name)) {
      named++;
      agreeing += text_equal(yaml_text(yaml_get(residue, "total")), mark);
    }
  if (named == 1 && agreeing == 1)
    return NULL;
  return text_format(arena, "wanted %.*s with total = %.*s", TEXT_ARGUMENTS(name), TEXT_ARGUMENTS(mark)).bytes;
}

static const char *judge_node(Arena *arena, Text name, Yaml *nodes) {
  void *position = NULL;
  for (Yaml *node; (node = fy_node_sequence_iterate(nodes, &position)) != NULL;)
    if (text_equal(yaml_text(node), name))
      return NULL;
  return text_format(arena, "the node %.*s is missing", TEXT_ARGUMENTS(name)).bytes;
}

const char *case_judge_audit(Arena *arena, Yaml *test, Yaml *report) {
  Yaml *residues = yaml_get(report, "residues"), *closures = yaml_get(test, "closures");
  const char *fault = closures != NULL ? judge_closures(arena, yaml_text(closures), residues) : NULL;
  void *set = NULL, *mark = NULL, *node = NULL;
  struct fy_node_pair *pair = NULL;
  while (fault == NULL && (pair = fy_node_mapping_iterate(yaml_get(test, "sets"), &set)) != NULL)
    fault = judge_set(arena, yaml_text(fy_node_pair_key(pair)), fy_node_pair_value(pair), residues);
  while (fault == NULL && (pair = fy_node_mapping_iterate(yaml_get(test, "total"), &mark)) != NULL)
    fault = judge_mark(arena, yaml_text(fy_node_pair_key(pair)), yaml_text(fy_node_pair_value(pair)), residues);
  for (Yaml *name; fault == NULL && (name = fy_node_sequence_iterate(yaml_get(test, "nodes"), &node)) != NULL;)
    fault = judge_node(arena, yaml_text(name), yaml_get(report, "nodes"));
  return fault;
}
