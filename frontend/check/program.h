// The checked program: a typed tree with every name resolved and every choice made. It is what the checker gives to
// lowering.
//
// Type variables are positions and belong to no scope, so `List(a)` is one type in every function whose first variable
// is `a`. A scope starts with its parent's variables and bounds: a type or a row of an enclosing scope thus means the
// same in an inner one. Scopes, traits, data types and externs are numbered as Core may number them.
//
// Only nesting in the source makes the tree deep. Chains of operators, suffixes, pipes and `else if` are arrays.
#ifndef FRONTEND_CHECK_PROGRAM_H
#define FRONTEND_CHECK_PROGRAM_H

#include "base/code/core.h"

// The constructors of the prelude's types.
enum { LIST_NIL, LIST_CONS };
enum { OPTION_NONE, OPTION_SOME };
enum { RESULT_OK, RESULT_ERR };

// Hash-consed, children first. The first types are those without children: type k is of kind k, up to CORE_BUFFER. The
// table also holds types that nothing uses. Apart from the result side of arrows, types nest at most 1,000 deep.
typedef struct {
  CoreTypeKind kind;
  uint32_t index; // A data type, an extern type or a variable's position; else 0.
  uint32_t child_count;
  const uint32_t *children;
  uint64_t variables; // Bit i: it mentions variable i. The last bit stands for all from 63 on. 0 if it is ground.
  uint16_t nesting;
  uint16_t size; // As a tree, or UINT16_MAX if that is less.
  bool broken;   // It mentions something that was refused. Only after an error, and in no function that has a body.
} Type;

typedef ARRAY(Type) Types;

// As in Core, but `index` is a function, an inner function's local or a method's position, as the user of it says. For
// an inner function, `arguments` and `rows` cover its whole scope, with what that inherits.
typedef CoreUse Use;

typedef struct TypedExpression TypedExpression;
typedef struct TypedPattern TypedPattern;
typedef struct Function Function;

typedef struct {
  TypedPattern *items;
  uint32_t count;
} TypedPatterns;

typedef struct {
  TypedExpression *items;
  uint32_t count;
} TypedExpressions;

typedef enum {
  TYPED_PATTERN_ANY,
  TYPED_PATTERN_BIND,      // local.
  TYPED_PATTERN_LITERAL,   // literal: an Int, Char or Text.
  TYPED_PATTERN_CONSTRUCT, // construct. Unit and tuples have constructor 0; false is 0 and true is 1.
  TYPED_PATTERN_LIST,      // list: of the prelude's List.
  TYPED_PATTERN_RANGE,     // range: of Ints or Chars.
  TYPED_PATTERN_CHOICE,    // alternatives: two or more, which bind the same locals.
  TYPED_PATTERN_NAMED,     // named.
} TypedPatternKind;

struct TypedPattern {
  TypedPatternKind kind;
  uint32_t type;
  Place place;
  union {
    uint32_t local;
    Literal literal;
    struct {
      uint32_t constructor;
      TypedPatterns parts;
      // Each part's field, rising; those left out match anything. NULL if there is a part for every field, in order.
      const uint32_t *fields;
    } construct;
    struct {
      TypedPatterns elements;
      TypedPattern *rest; // TYPED_PATTERN_ANY or TYPED_PATTERN_BIND; NULL if the list ends after the elements.
    } list;
    struct {
      int64_t least, greatest;
    } range;
    TypedPatterns alternatives;
    struct {
      TypedPattern *pattern;
      uint32_t local;
      Place place; // Of the name.
    } named;
  };
};

// The patterns directly inside it, by position; NULL past the last.
static inline TypedPattern *typed_pattern_part(const TypedPattern *pattern, uint32_t position) {
  switch (pattern->kind) {
  case TYPED_PATTERN_CONSTRUCT:
    return position < pattern->construct.parts.count ? &pattern->construct.parts.items[position] : NULL;
  case TYPED_PATTERN_LIST:
    if (position < pattern->list.elements.count)
      return &pattern->list.elements.items[position];
    return position == pattern->list.elements.count ? pattern->list.rest : NULL;
  case TYPED_PATTERN_CHOICE:
    return position < pattern->alternatives.count ? &pattern->alternatives.items[position] : NULL;
  case TYPED_PATTERN_NAMED: return position == 0 ? pattern->named.pattern : NULL;
  case TYPED_PATTERN_ANY:
  case TYPED_PATTERN_BIND:
  case TYPED_PATTERN_LITERAL:
  case TYPED_PATTERN_RANGE: break;
  }
  return NULL;
}

typedef enum {
  TYPED_SUFFIX_APPLY, // One argument, the `operand`: `f(a, b)` and `f(a)(b)` are both two of these.
  TYPED_SUFFIX_FIELD, // `field`, of a type with one constructor.
  TYPED_SUFFIX_INDEX, // Of a Vec, by `operand`.
  TYPED_SUFFIX_TRY,   // `?`, after an Option or a Result.
  TYPED_SUFFIX_GO,    // The `operand`, a TYPED_GO, with the value so far before its arguments.
} TypedSuffixKind;

typedef struct {
  TypedSuffixKind kind;
  uint32_t type; // Of the value after this suffix.
  Place place;
  uint32_t field;
  TypedExpression *operand;
  bool crashes; // It is a `?` in a test, which crashes in place of returning.
  Use *show;    // If so, after a Result: of the prelude's `show`, for the error.
} TypedSuffix;

typedef enum {
  STEP_PRIMITIVE, // index: a Primitive of two operands. `++` on Text is PRIMITIVE_TEXT_JOIN.
  STEP_APPEND,    // `++` on lists. use: of the prelude's `append`.
  STEP_AND,       // `&&`
  STEP_OR,        // `||`
  // A comparison that no primitive makes. index: PRIMITIVE_EQUAL to PRIMITIVE_AT_LEAST, saying which. use: of the
  // method `equal` for the first two, else of `compare`.
  STEP_COMPARE,
} StepKind;

// Combines the value so far with `operand`.
typedef struct {
  StepKind kind;
  uint32_t type; // Of the value after this step.
  Place place;   // Of the operator.
  uint32_t index;
  Use *use;
  TypedExpression *operand;
} Step;

// A part of a text literal. Its value is a Text or a Char, inserted as it is, unless `show` is set.
typedef struct {
  TypedExpression *value;
  Use *show; // Of the prelude's `show`, or NULL.
} Splice;

typedef struct {
  TypedPatterns alternatives; // One or more, which bind the same locals.
  TypedExpression *guard;     // Or NULL.
  TypedExpression *body;
} Arm;

typedef enum {
  TYPED_ITEM_DISCARD,   // value.
  TYPED_ITEM_LET,       // pattern, value. The pattern has not been checked for exhaustiveness.
  TYPED_ITEM_FUNCTIONS, // functions: adjacent inner ones, which may call each other, or the one of `let f = fn(x) =>
                        // e;`.
} TypedItemKind;

typedef struct {
  TypedItemKind kind;
  TypedPattern *pattern;
  TypedExpression *value;
  Function *functions;
  uint32_t function_count;
} TypedItem;

typedef enum {
  LOOP_WHILE,
  LOOP_RANGE,
  LOOP_LIST,
  // Over one of the library's collections, by the functions of its module that `Loop.walk` lists.
  LOOP_INDEXED,
} LoopKind;

// With i from 0 while it is below `loopLimit(c)`, which is read once: if `loopHas(c, i)`, the round for `loopAt(c, i)`;
// then on to `loopNext(c, i)`. Without `loopHas` every i has an element, and without `loopNext` the next is i + 1.
typedef enum { WALK_LIMIT, WALK_HAS, WALK_AT, WALK_NEXT, WALK_COUNT } WalkFunction;

typedef struct {
  LoopKind kind;
  TypedPattern *pattern;    // NULL for `while`. It has not been checked for exhaustiveness.
  TypedExpression *subject; // The condition, the collection, or where the range starts.
  TypedExpression *limit;   // Of a range.
  bool inclusive;
  bool returns; // It holds a `return` or a `?` that leaves the function around it.
  TypedExpression *body;
  Use *walk[WALK_COUNT]; // NULL for one that the module lacks.
} Loop;

// A use of Go: an extern that the checker has declared, with all or some of its arguments.
typedef struct {
  Use use;
  ARRAY(TypedExpression *) arguments;
  uint32_t scalar; // The Go type of its result, if that is defined from a number, a string or a bool; else NONE.
} TypedGo;

// `a |> g(b) |> h` has become `{ let t = a; let u = g(b, t); h(u) }`, with locals that have no name.
typedef enum {
  TYPED_LITERAL,
  TYPED_LOCAL,
  // These three give a function as a value, or the head of a postfix. But for one without parameters they are the call
  // `f()`, or the value of a constant, and `type` is the result's.
  TYPED_FUNCTION, // use: its index is in `functions`.
  TYPED_INNER,    // use: its index is the `local` of a function in an enclosing TYPED_ITEM_FUNCTIONS.
  TYPED_METHOD,   // use: its index is a position in the trait of its one row.
  // construct: only `constructor` and `data`. It has fields, and is a function value or the head of a postfix.
  TYPED_CONSTRUCTOR,
  // construct: a bare constructor, a labelled construction, a tuple, Unit or a Bool, numbered as in patterns.
  TYPED_CONSTRUCT,
  TYPED_LIST,
  TYPED_TEXT,
  TYPED_POSTFIX,
  TYPED_PRIMITIVE, // `-x`, `!x` and `v[i] = x`.
  TYPED_CHAIN,
  TYPED_IF,
  TYPED_MATCH,
  TYPED_BLOCK,
  TYPED_LAMBDA,
  TYPED_ASSIGN, // To a `var`.
  TYPED_LOOP,
  TYPED_BREAK,
  TYPED_CONTINUE,
  TYPED_RETURN,
  TYPED_GO,
} TypedExpressionKind;

struct TypedExpression {
  TypedExpressionKind kind;
  uint32_t type;
  Place place;
  // It gives no value: it is a jump or a `while true` without a `break`, or each of its branches ends in one.
  bool leaves;
  union {
    Literal literal;
    uint32_t local;
    Use *use;
    struct {
      uint32_t constructor;
      uint32_t data;           // NONE for a tuple, Unit or Bool.
      TypedExpressions values; // In the order of their evaluation.
      const uint32_t *fields;  // Each value's field. NULL if there is a value for every field, in order.
      TypedExpression *base;   // Or NULL. The `p` of `P(..p, x: 1)`: of a type with one constructor.
      uint32_t base_position;  // How many values are evaluated before it.
    } construct;
    struct {
      TypedExpressions elements;
      TypedExpression *rest; // Or NULL.
    } list;
    struct {
      Splice *items;
      uint32_t count;
    } text;
    struct {
      TypedExpression *head;
      TypedSuffix *suffixes;
      uint32_t count;
    } postfix;
    struct {
      uint32_t index; // A Primitive.
      TypedExpressions operands;
    } primitive;
    struct {
      TypedExpression *first;
      Step *steps; // If one is STEP_AND or STEP_OR, all are of that kind.
      uint32_t count;
    } chain;
    struct {
      TypedExpressions conditions, branches; // As many of each.
      TypedExpression *otherwise;            // Or NULL, for Unit.
    } conditional;
    struct {
      TypedExpression *subject;
      Arm *arms;
      uint32_t count;
    } match;
    struct {
      TypedItem *items;
      uint32_t count;
      TypedExpression *result; // Or NULL, for Unit.
    } block;
    struct {
      TypedPatterns parameters; // One or more.
      TypedExpression *body;
    } lambda;
    struct {
      uint32_t local;
      TypedExpression *value;
    } assign;
    TypedGo *go;
    Loop *loop;
    TypedExpression *returned;
  };
};

// The use of Go that the expression ends in, or NULL.
static inline const TypedGo *typed_go_result(const TypedExpression *expression) {
  if (expression->kind == TYPED_POSTFIX && expression->postfix.count == 0)
    expression = expression->postfix.head;
  else if (expression->kind == TYPED_POSTFIX &&
           expression->postfix.suffixes[expression->postfix.count - 1].kind == TYPED_SUFFIX_GO)
    expression = expression->postfix.suffixes[expression->postfix.count - 1].operand;
  return expression->kind == TYPED_GO ? expression->go : NULL;
}

typedef struct {
  Text name;     // Empty for one that the checker made.
  uint32_t type; // In the scope where it is bound. For an inner function, the function's `type`.
  bool assigned; // It is a `var`, and something assigns to it.
} Local;

typedef enum {
  FUNCTION_PLAIN,     // Also an impl's method and an inner function.
  FUNCTION_CONSTANT,  // Has a body, and neither parameters nor variables.
  FUNCTION_PRIMITIVE, // index: a Primitive.
  FUNCTION_EXTERN,    // index: an extern.
  FUNCTION_GRAPH,     // index: a graph.
} FunctionKind;

struct Function {
  FunctionKind kind;
  uint32_t index;
  Text name; // `length`, `Prelude.map`, `lib/geo.area`, `Point.Show.showTo`. An inner function's is bare.
  Place place;
  bool in_library;
  // A call of an assertion is written as a call of its `complaint` and then a crash, which so has the caller's place.
  bool is_assertion;
  uint32_t complaint; // A function of the same parameters, which gives the reason to crash, or "".
  bool is_lambda;     // It is the `f` of `let f = fn(x) => e;`, and may share a definition with an equal lambda.
  uint32_t scope;     // An inner function without variables or bounds of its own has the enclosing scope.
  uint32_t type;      // An arrow for each parameter, then the result.
  uint32_t arity;
  TypedPatterns parameters; // Where there is a body. They have not been checked for exhaustiveness.
  TypedExpression *body;    // NULL also for a library function that nothing reaches, and after an error in this one.
  uint32_t local;           // For an inner function: the local that names it.
  ARRAY(Local) locals;      // For a top-level function: all that are bound anywhere inside it.
};

typedef struct {
  Text name; // `Point.Show`, `Tuple2.Eq`: a method's name is this, a dot and its own.
  Place place;
  bool in_library; // Also true of a structural one: neither is wanted unless a row names it.
  uint32_t trait;
  uint32_t scope; // Its bounds are the premises.
  uint32_t type;  // A type constructor, applied to the scope's variables in order.
  bool structural;
  Numbers methods;      // Unless structural: functions, in the trait's order.
  Layout field_rows;    // If structural: for each constructor (a tuple has one), a row of `trait` for each field.
  uint32_t method_type; // If structural: that of the trait's one method.
} Impl;

// How the method of a structural impl is written.
typedef enum {
  DERIVATION_NONE, // The trait has no structural impls.
  DERIVATION_EQUAL,
  DERIVATION_COMPARE,
  DERIVATION_HASH,
  DERIVATION_SHOW,
  DERIVATION_ENCODE,
  DERIVATION_DECODE,
} Derivation;

// The functions of Json.mc that a structural `decodeFrom` calls.
typedef enum {
  DECODE_MEMBERS,
  DECODE_FIELD,
  DECODE_SKIP,
  DECODE_FILLED,
  DECODE_PART,
  DECODE_ONLY_FIELD,
  DECODE_CASE,
  DECODE_NO_CASE,
  DECODE_HELPER_COUNT,
} DecodeHelper;

typedef struct {
  CoreTrait names;
  Numbers types;   // For each method: its type, in which variable 0 is Self.
  Numbers arities; // For each method.
  Derivation derivation;
  Numbers helpers;        // The library's functions that its structural impls call, once it has one.
  bool includes_equality; // A bound of it brings one of Eq, and it must agree with Eq.
} Trait;

typedef struct {
  Types types;
  ARRAY(CoreScope) scopes;
  ARRAY(CoreData) data; // With those of the library modules that were loaded, used or not.
  ARRAY(Trait) traits;
  ARRAY(Impl) impls;
  // Premises first. A CORE_ROW_BOUND's index is a position among the bounds of the scope that uses the row.
  ARRAY(CoreRow) rows;
  ExternTypes extern_types;
  Externs externs;
  ARRAY(Function *) functions;
  Numbers constants; // Functions, in source order, imported files first.
  GraphTable graphs;
  bool declared; // Every declaration is sound and was checked, so any errors lie inside bodies.
  Roots roots;   // For a program, the function that prints the result is among `functions`.
  struct {
    uint32_t list, option, result; // Data types.
    uint32_t eq, ord, show;        // Traits.
  } prelude;
} CheckedProgram;

#endif
