// Finds the name that a misspelt one was most likely meant to be:
//
//   Near near = {.wanted = name};
//   for (...) near_consider(&near, candidate);
//   if (near.best.length > 0) ...
#ifndef BASE_NEAR_H
#define BASE_NEAR_H

#include "base/text.h"

typedef struct {
  Text wanted;
  Text best; // Empty while no candidate is near enough. Of equally near ones, the first.
  uint32_t distance;
} Near;

// Takes constant time, however long the names are. Returns whether the candidate became the best.
bool near_consider(Near *near, Text candidate);

#endif
