// Core: the polymorphic program, explicit enough that nothing needs inferring. specs/bundle.md gives its spelling and
// specs/rules.md what must hold of it. Everything refers to everything else by its index in a table.
#ifndef BASE_CODE_CORE_H
#define BASE_CODE_CORE_H

#include "base/code/declaration.h"
#include "base/code/graph.h"
#include "base/code/node.h"

// The scope without variables, shared by all that is not generic.
enum { CORE_GROUND_SCOPE = 0 };

typedef struct {
  uint32_t trait;
  uint32_t variable; // A position in the scope.
} CoreBound;

// Owns type variables. A generic function, impl or data type has a scope of its own, which lifted definitions and
// methods share. An inner function with variables of its own gets a new scope that starts with copies of all the
// enclosing variables and bounds, so that no type mixes two scopes.
typedef struct {
  uint32_t parent; // The earlier scope whose variables it copies, or CORE_GROUND_SCOPE.
  Texts variables; // Empty only in CORE_GROUND_SCOPE.
  ARRAY(CoreBound) bounds;
} CoreScope;

typedef enum {
  CORE_INT,
  CORE_FLOAT,
  CORE_BOOL,
  CORE_CHAR,
  CORE_BYTE,
  CORE_TEXT,
  CORE_UNIT,
  CORE_BUFFER,
  CORE_VEC,      // One child.
  CORE_REF,      // One child.
  CORE_CHAN,     // One child.
  CORE_TUPLE,    // Two or more children.
  CORE_ARROW,    // Children: one parameter, and the rest.
  CORE_DATA,     // index: a data type. Children: its arguments.
  CORE_EXTERN,   // index: an extern type.
  CORE_VARIABLE, // index: a position in `scope`.
} CoreTypeKind;

// Hash-consed, children first.
typedef struct {
  CoreTypeKind kind;
  uint32_t index; // 0 where the kind has none.
  uint32_t scope; // Whose variables it mentions; CORE_GROUND_SCOPE if it mentions none.
  Numbers children;
} CoreType;

typedef struct {
  DataNames names;
  uint32_t scope;
  Layout layout;
} CoreData;

typedef struct {
  Text name;
  Texts methods;
} CoreTrait;

// Its premises are the bounds of its scope.
typedef struct {
  uint32_t trait, scope;
  uint32_t type;   // A type constructor, applied to the scope's variables in order.
  Numbers methods; // Definitions in `scope`, in the trait's order.
} CoreImpl;

// Why `type` has a trait. Hash-consed, premises first.
typedef struct {
  enum { CORE_ROW_BOUND, CORE_ROW_IMPL } kind;
  uint32_t type;
  uint32_t index;   // A position among the bounds of the variable's scope, or an impl.
  Numbers premises; // For an impl: a row for each bound of its scope.
} CoreRow;

// Hash-consed.
typedef struct {
  enum { CORE_USE_DEFINITION, CORE_USE_METHOD } kind;
  uint32_t index;    // A definition, or a method's position in the trait of the row.
  Numbers arguments; // A type for each variable of the definition's scope. None for a method.
  Numbers rows;      // A row for each bound of that scope. For a method, the one row for Self.
  Numbers defaulted; // The positions of the arguments that were holes, rising.
} CoreUse;

// A constructor, primitive, extern or graph that is used as a function value is wrapped in one of these.
typedef struct {
  Text name;   // Distinct from every other definition's: `length`, `Prelude.map`, `main.go#2`, `main.fn#1`.
  Place place; // Its file is that of all its nodes.
  uint32_t scope;
  uint32_t type; // Curried: an arrow for each parameter, then the result.
  Body body;
  const NodeSource *sources; // One for each node.
} CoreDefinition;

typedef struct {
  Texts files;       // Each SourceFile's `name`.
  Literals literals; // No two are equal.
  ARRAY(CoreTrait) traits;
  ARRAY(CoreScope) scopes;
  ExternTypes extern_types;
  ARRAY(CoreType) types;
  ARRAY(CoreData) data;
  Externs externs;
  ARRAY(CoreImpl) impls;
  ARRAY(CoreRow) rows;
  ARRAY(CoreUse) uses;
  ARRAY(CoreDefinition) definitions;
  Numbers constants; // Definitions without parameters or type variables, in the order of their evaluation.
  GraphTable graphs;
  Roots roots;
} Core;

#endif
