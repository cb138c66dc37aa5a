// Errors and warnings about a program, collected by every phase and printed by the driver.
#ifndef BASE_DIAGNOSTIC_H
#define BASE_DIAGNOSTIC_H

#include "base/buffer.h"
#include "base/place.h"

typedef struct {
  Text message;
  Place place; // Optional.
} DiagnosticNote;

typedef enum {
  // `written` is a part of the path at the place, or the word before that; if it is empty, the path's last name.
  FIX_REPLACE,
  FIX_BOUND, // `meant` is a bound for the signature, around the place, that has the type variable `written`.
} DiagnosticFixKind;

// A change that an editor can offer.
typedef struct {
  DiagnosticFixKind kind;
  Place place; // By default, the report's.
  Text written, meant;
} DiagnosticFix;

typedef struct {
  const char *code; // "E_TYPE", "B017", ... A code that starts "W_" is a warning.
  Text message;
  Place place;
  uint32_t width; // How many columns to mark; 0 marks the token at the place.
  ARRAY(DiagnosticNote) notes;
  ARRAY(DiagnosticFix) fixes;
} Diagnostic;

// Start one as `Diagnostics diagnostics = {.arena = arena};`.
typedef struct {
  Arena *arena;
  SourceFiles files; // What a Place's `file` indexes.
  ARRAY(Diagnostic) list;
  uint32_t error_count;
} Diagnostics;

// The result is valid until the next report.
Diagnostic *diagnostic_report(Diagnostics *diagnostics, const char *code, Place place, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// Adds a note to the latest report. Pass `(Place){0}` for one without a place.
void diagnostic_note(Diagnostics *diagnostics, Place place, const char *format, ...)
    __attribute__((format(printf, 3, 4)));
// Adds a fix to the latest report.
void diagnostic_offer(Diagnostics *diagnostics, DiagnosticFix fix);
// Adds the note "did you mean ...?", and its fix.
void diagnostic_suggest(Diagnostics *diagnostics, Text written, Text meant);
bool diagnostic_is_warning(const Diagnostic *diagnostic);

#endif
