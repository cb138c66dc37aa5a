// Core and residues in words: each body a line to a step, with the source's names and every type spelt out.
//
//   fn size[Int](xs: List(Int)): Int
//     match xs
//       Nil =>
//         return 0
//       Cons =>
//         let rest: List(Int) = xs.1
//         let %7: Int = size[Int](rest)
//         return @add(1, %7)
//
// `%7` is the value of node 7, which the source did not name, and `@add` is a primitive. All of it is printable.
#ifndef CERTS_AUDIT_LISTING_H
#define CERTS_AUDIT_LISTING_H

#include "base/code/spelling.h"
#include "certs/bundle.h"

// Every definition. The Core must be well formed, but need not be pruned.
void listing_write_core(Buffer *out, const Core *core);
// Every residue and variant.
void listing_write_residues(Buffer *out, const Bundle *bundle);

// In a pattern, these bytes stand where a type and where a residue would be named.
enum { LISTING_TYPE_SLOT = 1, LISTING_RESIDUE_SLOT = 2 };

// One residue or variant, with names as a report has them. `types` names the bundle's ground types. With `slots`, it
// writes a pattern that the copies of a definition share, and appends the number that belongs in each slot.
void listing_write_residue(Buffer *out, const Bundle *bundle, const TypeNames *types, uint32_t number, Numbers *slots);

#endif
