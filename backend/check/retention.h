// Whether fusion would keep alive what the producer had let go of before the consumer began.
#ifndef BACKEND_CHECK_RETENTION_H
#define BACKEND_CHECK_RETENTION_H

#include "backend/check/fusion.h"

// For a pair that meets the other conditions of `check_fusion`. `consumer` is the consumer's conduct.
bool retention_is_unbounded(const Scene *scene, const uint32_t *uses, Fusion fusion, unsigned consumer);

#endif
