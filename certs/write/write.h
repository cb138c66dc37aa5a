// Writes what follows Core in a bundle. Like `mono/`, none of this is trusted: the verifier checks all that it writes.
#ifndef CERTS_WRITE_WRITE_H
#define CERTS_WRITE_WRITE_H

#include "certs/bundle.h"
#include "mono/finiteness.h"

// All that follows `bundle_write_core`.
void bundle_write_certificates(Buffer *out, const Bundle *bundle);
// A whole refutation, from a Core that need not be pruned and the cycle that `finiteness_judge` found in it.
void bundle_write_refutation(Buffer *out, const Core *core, Cycle cycle);

#endif
