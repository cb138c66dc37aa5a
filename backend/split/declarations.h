// The top-level declarations of a Go file that the back end has written, and which of them mention which.
#ifndef BACKEND_SPLIT_DECLARATIONS_H
#define BACKEND_SPLIT_DECLARATIONS_H

#include "base/text.h"

typedef enum {
  DECLARATION_IMPORT,
  DECLARATION_TYPE, // With its methods.
  DECLARATION_CONSTANT,
  DECLARATION_VARIABLE,
  DECLARATION_FUNCTION,
} DeclarationKind;

// A word that is the name of a declaration. It may be a local or a field of that name instead.
typedef struct {
  uint32_t offset; // In `code`.
  uint32_t declaration;
} Mention;

typedef struct {
  DeclarationKind kind;
  Text name;
  Text remark; // The comment before it, without the directives.
  Text code;   // From its directives on. For an import, the line.
  // In `code`: where its keyword starts; and where a function's signature, or a variable's type, ends.
  uint32_t keyword, head_end;
  Text file; // Of its first line directive; empty if it has none.
  uint32_t line;
  bool has_identity; // A type that has methods, or that a value is tested for.
  ARRAY(Mention) mentions;
} Declaration;

typedef ARRAY(Declaration) Declarations;

// Gives none if the file has a form of declaration that is not understood here, such as a group.
Declarations declarations_read(Arena *arena, Text go);

// A name that the back end made has an underscore, and then a letter and a number that moves with any edit. This is the
// name up to that number, or the whole of any other.
Text declaration_stem(const Declaration *declaration);

#endif
