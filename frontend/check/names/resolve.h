// From a path, as a module writes it, to what it names.
#ifndef FRONTEND_CHECK_NAMES_RESOLVE_H
#define FRONTEND_CHECK_NAMES_RESOLVE_H

#include "base/near.h"
#include "frontend/check/checker.h"

// What a bare name means at the top level of the module, or NULL. Reports nothing. Not for constructors.
const Symbol *resolve_bare(Checker *checker, uint32_t module, Space space, Name name);
// Returns NULL after an error, reported now or earlier. `near`, if given, has already considered the locals.
const Symbol *resolve_path(Checker *checker, uint32_t module, Space space, const Path *path, Place place, Near *near);

// What some qualifiers lead to: a module, a data type, both or neither.
typedef struct {
  uint32_t module, data; // Or NONE.
} Qualified;

// For a path of which only the qualifiers count. It reports those that lead nowhere.
Qualified resolve_qualifiers(Checker *checker, uint32_t module, const Path *path);
// Whether the module may name the constructors and fields of a data type that it has a value of.
bool data_is_open_to(const Checker *checker, uint32_t data, uint32_t module);
// As it is written.
Text path_text(Checker *checker, const Path *path);
// Like `near_consider`, while the program's budget for that lasts. Returns whether it does.
bool near_consider_name(Checker *checker, Near *near, Text candidate);
// Adds a note to the latest report if there is a near name.
void near_suggest(Checker *checker, const Near *near);

#endif
