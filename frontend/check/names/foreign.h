// Advice for an unknown name that is no misspelling: one from another language, or one that lacks its module.
#ifndef FRONTEND_CHECK_NAMES_FOREIGN_H
#define FRONTEND_CHECK_NAMES_FOREIGN_H

#include "frontend/check/checker.h"

// Each adds a note to the latest report if it has something to say, and returns whether it did.

// What other languages call `name` goes by another one here.
bool foreign_note_spelling(Checker *checker, Text name);
// Standard modules have a public function of this name.
bool foreign_note_modules(Checker *checker, Name name);

#endif
