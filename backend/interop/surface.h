// What a generated package shows to Go: a Go type and a name for each `pub` function and for all that it mentions.
#ifndef BACKEND_INTEROP_SURFACE_H
#define BACKEND_INTEROP_SURFACE_H

#include "backend/interop/match.h"
#include "base/table.h"

typedef enum {
  SURFACE_STRUCT,      // A record or a tuple, copied field by field. Members: its fields.
  SURFACE_ENUMERATION, // An integer. Members: its constants.
  SURFACE_VARIANT,     // A handle that Go can make and look into. Members: the functions that construct it.
  SURFACE_OPAQUE,      // A handle that Go can only pass back.
} SurfaceKind;

typedef enum {
  SURFACE_AS_FUNCTION,
  SURFACE_AS_METHOD,    // Its last parameter is its receiver.
  SURFACE_AS_MARSHAL,   // From its type to Text.
  SURFACE_AS_UNMARSHAL, // From Text to a Result of its type.
} SurfaceRole;

typedef struct {
  SurfaceRole role;
  uint32_t function;
  uint32_t go_type; // It has no parameter for a receiver, nor for one of type Unit.
  Text name;
  Text comment;
} SurfaceFunction;

typedef ARRAY(SurfaceFunction) SurfaceFunctions;

typedef struct {
  SurfaceKind kind;
  uint32_t type;
  Text name;
  Texts members;
  SurfaceFunctions methods; // With the function that makes an empty container.
} SurfaceType;

typedef struct {
  SurfaceFunctions functions;
  ARRAY(SurfaceType) types; // Those that the package declares.
  Numbers go_types;         // By ground type: its Go type, or NONE if it is not shown.
  Numbers declarations;     // By ground type: its position in `types`, or NONE.
} Surface;

// Adds the Go types to `go`. A declared one has the kind GO_OTHER, and a name without a path.
Surface surface_plan(Arena *arena, const Program *program, GoSignatures *go, Crossings *crossings);

Numbers surface_record_fields(const GroundType *record);
// Go names of letters and digits alone: `word_count` becomes WordCount or wordCount, and `geo.Shape` Shape or shape.
Text surface_upper_case(Arena *arena, Text name);
Text surface_lower_case(Arena *arena, Text name);
// Enters such a name in a scope, with a suffix if it is taken.
Text surface_claim(Table *names, Text wanted);
bool surface_is_keyword(Text name);

#endif
