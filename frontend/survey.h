// What an editor asks of the checker: what each name in the program's own files means, and more about one of them, the
// *focus*. The checker notes these as it goes, so they are there for a body with errors too.
#ifndef FRONTEND_SURVEY_H
#define FRONTEND_SURVEY_H

#include "base/go/types.h"
#include "base/place.h"

typedef enum {
  REFERENT_DECLARED, // What a declaration names, or one of its constructors or methods. A built-in type has no place.
  REFERENT_FIELD,
  REFERENT_LOCAL,
  REFERENT_IMPORT,          // file.
  REFERENT_STANDARD_MODULE, // It has no place.
  REFERENT_GO_IMPORT,
  REFERENT_GO_MEMBER, // member. Only among the candidates.
} ReferentKind;

typedef struct {
  ReferentKind kind;
  Text name;
  Place declared;  // Of the name in its declaration. Two names mean one thing if this is equal.
  bool is_generic; // A top-level function with type variables, or an inner function, which may have some.
  uint32_t file;
  const GoMember *member;
  const char *type; // Of a candidate that is a local or a field; else NULL.
} Referent;

typedef struct {
  Place place;
  Referent referent;
} Occurrence;

typedef struct {
  // The question:
  Place focus;           // Where a name starts in the main file, or no place.
  bool wants_candidates; // Which names could stand at the focus.
  Texts qualifiers;      // The upper-case names, each with a dot, that stand before the focus.
  bool follows_value;    // A dot stands before it, and no such name before that.
  // The answer:
  ARRAY(Occurrence) occurrences; // Declarations too. In an order that does not depend on how the names are spelt.
  Table places;                  // Beside `occurrences`.
  bool is_reached;               // A body was checked that has the focus as a value or a field.
  const char *type;              // The type that it has there, or NULL.
  ARRAY(Referent) candidates;    // The innermost first. One that an earlier one hides may be among them.
} Survey;

// The occurrence that starts at the place, or NULL.
const Occurrence *survey_find(const Survey *survey, Place place);

#endif
