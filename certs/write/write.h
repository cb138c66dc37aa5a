// Writes what follows Core in a bundle. Like `mono/`, none of this is trusted: the verifier checks all that it writes.
#ifndef CERTS_WRITE_WRITE_H
#define CERTS_WRITE_WRITE_H

#include "certs/bundle.h"
#include "mono/finiteness.h"

// Each appends all that follows `bundle_write_core`.
void bundle_write_certificates(Buffer *out, const Bundle *bundle);
void bundle_write_refutation(Buffer *out, const Core *core);

#endif
