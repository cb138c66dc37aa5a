// Which nodes each value of one routine can reach, and which are still needed after each step.
#ifndef BACKEND_PASSES_TREES_SURVEY_H
#define BACKEND_PASSES_TREES_SURVEY_H

#include "backend/passes/trees/versions.h"

// A set of parts, as a bit mask.
typedef uint64_t Parts;

// The last bit stands for a spare node.
enum { MOST_PARTS = 63, SPARE_PART = 63 };

// A holder that is owned or is a parameter, which is a *root*; or a link or field of an owned part. No two parts have a
// node in common, unless neither is owned. A part stands for its top node and all below it that is in no other part.
typedef struct {
  uint32_t root; // The step that gives the root.
  uint32_t parent, constructor, field;
  uint32_t type;
  Parts whole;     // Itself and the parts below it.
  Numbers readers; // The `field` steps on it.
} Part;

// What is claimed of a step. Claims start at the best, and are given up one by one.
typedef struct {
  bool is_shared; // Its value is not an owned root.
  uint64_t lent;  // Of a call: the arguments that it does not give.
} Claim;

typedef struct {
  const Forest *forest;
  Arena *arena;
  Steps steps;
  Part parts[MOST_PARTS];
  uint32_t count;
  // By step:
  uint32_t *part;       // The owned part that the value is, or NONE if it is only a *view*.
  Parts *reach;         // The parts whose nodes it may reach.
  Parts *visible;       // Of a variable: the parts that stay as they are for as long as it is in scope.
  Parts *needed;        // The parts that may be used after it.
  uint32_t *scope_ends; // The step that ends its region.
} Survey;

Survey survey_make(Arena *arena, const Forest *forest, const Version *version, const Claim *claims);
// A value that is this part, and is in scope and known to be a node at that step; or NONE.
uint32_t survey_find_node(const Survey *survey, uint32_t part, uint32_t position);
// As a bit mask of fields: the links of the node whose subtrees are not needed whole after that step.
uint32_t survey_dead_links(const Survey *survey, uint32_t part, uint32_t position);
// Whether that operand of a `construct` stays in sight: it is a holder in a holder, but in a node only a link.
bool survey_follows(const Survey *survey, const Step *construct, uint32_t operand);

static inline uint64_t survey_bit(uint32_t number) {
  return (uint64_t)1 << number;
}

#endif
