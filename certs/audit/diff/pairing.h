// Says which declaration of an earlier program each one of a later program is, though it was moved, renamed or edited.
#ifndef CERTS_AUDIT_DIFF_PAIRING_H
#define CERTS_AUDIT_DIFF_PAIRING_H

#include "certs/audit/diff/shapes.h"

// By declaration of `later`, numbered as in shapes.h: its partner in `earlier`, or NONE. No two have the same partner.
Numbers pairing_find(Arena *arena, const Core *earlier, const Core *later);

#endif
