// Confirms that a loop which builds a list, and one which walks it, may become one.
#ifndef BACKEND_CHECK_FUSION_H
#define BACKEND_CHECK_FUSION_H

#include "backend/check/conduct.h"

// The *producer* is a block, whose variable is the list. The *consumer* is a later loop, whose variable, the walker,
// starts as that list. All four are positions.
typedef struct {
  uint32_t list, block;
  uint32_t walker, loop;
} Fusion;

// The condition that fails, or NULL. `uses` has the count of each step's uses. It takes time for the steps from the
// list to the end of the loop.
const char *check_fusion(const Scene *scene, const uint32_t *uses, Fusion fusion);

#endif
