// The state that all parts of the checker share.
#ifndef FRONTEND_CHECK_CHECKER_H
#define FRONTEND_CHECK_CHECKER_H

#include "base/diagnostic.h"
#include "frontend/check/types/term.h"
#include "frontend/survey.h"
#include "frontend/syntax/tree.h"

typedef enum { SPACE_VALUE, SPACE_CONSTRUCTOR, SPACE_TYPE, SPACE_TRAIT, SPACE_MODULE, SPACE_COUNT } Space;

typedef struct {
  uint32_t file;
  Text prefix; // Of its definitions' names: empty for the main file, "Prelude.", "lib/geo.".
  bool in_library;
  bool lacks_names[SPACE_COUNT]; // An error may have hidden some, so that an unknown one proves nothing.
  SyntaxFile syntax;
  Numbers symbols; // In source order.
} Module;

typedef enum {
  SYMBOL_BROKEN,      // Its declaration was refused: whatever mentions it is let pass.
  SYMBOL_FUNCTION,    // index: a function.
  SYMBOL_METHOD,      // index: a trait. member: a position in it.
  SYMBOL_CONSTRUCTOR, // index: a data type. member: a position in it.
  SYMBOL_TYPE,        // index: the type, applied to its variables. member: how many those are.
  SYMBOL_ALIAS,       // Likewise.
  SYMBOL_TRAIT,       // index: a trait.
  SYMBOL_IMPORT,      // index: a module.
  SYMBOL_GO_IMPORT,   // Its declaration has the package's path.
  SYMBOL_GO_TYPE,     // index: an extern type that no file declares. member: its type in Go's index.
} SymbolKind;

typedef struct Symbol {
  SymbolKind kind;
  Space space;
  Identifier name;
  uint32_t module;
  bool is_public;
  uint32_t index, member;
  const Declaration *declaration; // NULL for a built-in type.
  struct Symbol *namesake;        // The module's next constructor of this name, or NULL.
} Symbol;

// The type variables that a written type may name.
typedef struct TypeNames {
  const struct TypeNames *parent; // An inner function sees those of the functions around it.
  uint32_t module;
  uint32_t self;      // What `Self` means, or NONE.
  bool open;          // In a signature, where a new name is a new variable.
  uint32_t inherited; // How many variables come before its own.
  Texts own;
  Map positions; // By Name.
} TypeNames;

typedef enum { PROGRESS_NAMED, PROGRESS_SIGNED, PROGRESS_QUEUED, PROGRESS_WAITING, PROGRESS_CHECKED } Progress;

// What is known of a function beyond what lowering needs.
typedef struct {
  Function function;
  uint32_t module;
  const Declaration *declaration; // For a method, the impl.
  const FunctionSyntax *syntax;   // NULL for a constant.
  TypeNames names;
  Progress progress;
  bool refused;                  // Its signature has an error.
  const struct GraphScope *form; // The instance of a form whose names its body sees, or NULL.
} Definition;

typedef struct {
  uint32_t module;
  const Symbol *symbol;
  uint32_t type;    // Applied to its variables.
  Numbers builders; // For each constructor: an arrow for each field, then `type`.
} DataFacts;

// Why a type lacks a trait: `type` lacks `trait`.
typedef struct {
  uint32_t trait, type;
  uint32_t holder; // The data type in whose fields `type` stands, and whose variables it mentions; or NONE.
} Lack;

typedef struct Structure Structure;

typedef struct {
  Arena *arena;
  Diagnostics *diagnostics;
  CheckedProgram *program;
  Table names;
  TypeTable types;
  Terms terms;
  Map pairs; // Numbers pairs of numbers, to make keys of three.

  ARRAY(Module *) modules;
  uint32_t prelude;
  Map standard_modules; // By Name: those that are loaded.
  ARRAY(Symbol *) symbols;
  Map symbol_index;     // By module, space and Name.
  Map bare_imports;     // Likewise: what an import lists, and the constructors of the types that it lists.
  Map import_names;     // By importing and imported module: a Name.
  uint32_t near_budget; // How many more names may be compared in search of near ones.

  ARRAY(Definition *) definitions; // Beside `program->functions`.
  ARRAY(DataFacts) data;           // Beside `program->data`.
  Map constructor_index;           // By data type and Name.
  Map label_index;                 // By data type, constructor and Name.
  ARRAY(const Symbol *) extern_types, traits;

  Map impl_index;         // By trait, and type constructor applied to its variables.
  bool impls_are_missing; // One was refused, so it is no news if a type lacks a trait.
  ARRAY(Structure *) structures;
  Map structure_index; // Likewise.
  Map row_index;       // By scope, trait and type.
  Map reached_impls;
  Numbers queued_functions, queued_impls; // What has been reached, and is yet to be checked or given its rows.
  Numbers bindings;                       // By Name: the innermost local of the body at hand, or NONE.
  bool gave_up;                           // A limit was passed that nothing further could stay within.

  Survey *survey;        // Or NULL.
  struct GoImports *go;  // What frontend/check/go/ keeps.
  struct Graphs *graphs; // What frontend/graph/ keeps; NULL until that is needed.
} Checker;

static inline Text name_text(const Checker *checker, Name name) {
  return checker->names.keys.items[name];
}

// The arguments for a "%.*s" conversion.
#define NAME_ARGUMENTS(checker, name) TEXT_ARGUMENTS(name_text(checker, name))

static inline const char *plural(uint32_t count) {
  return count == 1 ? "" : "s";
}

// A key for a Map.
uint64_t checker_key(Checker *checker, uint32_t first, uint32_t second, uint32_t third);
// Reports a limit on types if one has been passed, at the place and in the declaration given. Returns whether it did.
bool checker_report_limit(Checker *checker, Place place, Text owner);
// A name for a type variable that the source does not name: a, b, ... z, a1, ...
Text made_up_variable(Checker *checker, uint32_t position);
Texts made_up_variables(Checker *checker, uint32_t count);
// Adds a scope. Keeps the arrays.
uint32_t checker_add_scope(Checker *checker, CoreScope scope);

#endif
