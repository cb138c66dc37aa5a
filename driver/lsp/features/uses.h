// Every name in the workspace that means one thing.
#ifndef DRIVER_LSP_FEATURES_USES_H
#define DRIVER_LSP_FEATURES_USES_H

#include "driver/lsp/cursor.h"

// What a name means, in terms that hold across analyses.
typedef struct {
  ReferentKind kind;
  Text name;
  Source *home; // NULL for a built-in type and a standard module.
  Place declared;
} Target;

typedef struct {
  Source *source;
  Range range;
  bool is_declaration;
} NameUse;

// By file and offset.
typedef ARRAY(NameUse) NameUses;

// Is shown each analysis that `uses_find` makes, before that is freed.
typedef struct {
  void (*see)(void *context, Analysis *analysis);
  void *context;
  Text other_name; // A file that spells this is analysed too.
} UsesWitness;

// The referent is no member of Go's.
Target uses_target(Analysis *analysis, const Referent *referent);
bool uses_is_of(Analysis *analysis, const Occurrence *occurrence, const Target *target);
// Those in the main file of a survey.
NameUses uses_in_main_file(Analysis *analysis, const Target *target);
// `witness` may be NULL.
NameUses uses_find(Request *request, const Target *target, const UsesWitness *witness);

#endif
