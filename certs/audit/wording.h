// Pieces of text that all reports share.
#ifndef CERTS_AUDIT_WORDING_H
#define CERTS_AUDIT_WORDING_H

#include "base/place.h"

// The text with each byte that could disturb a terminal or a table spelt `\x1b`.
Text wording_printable(Arena *arena, Text text);
// A name as the bundle spells it, made fit for people.
Text wording_name(Arena *arena, Text word);
// Cuts a printable text, at a character's start, to what a table can hold.
Text wording_shorten(Arena *arena, Text text);
// `lib/geo.mc:3:14`, printable; empty for no place.
Text wording_place(Arena *arena, SourceFiles files, Place place);
// `1,692`.
Text wording_number(Arena *arena, uint64_t number);
// `+1,692 nodes`.
Text wording_growth(Arena *arena, int64_t nodes);
// `1 residue`, `2 residues`.
Text wording_count(Arena *arena, uint64_t count, const char *noun);
// Whether a reviewer can open it: it exists, and is not in the library.
bool wording_is_own_place(SourceFiles files, Place place);

#endif
