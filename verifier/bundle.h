// A bundle in memory, and what every rule uses. Tables and fields are named as in specs/bundle.md.
// Once V_FORM has passed, every index here is in range, except those that say which rule checks them.
#pragma once
#include "primitives.h"
#include "verify.h"
#include <ctype.h>
#include <setjmp.h>
#include <string.h>

#define NONE UINT32_MAX

// clang-format off
typedef struct { const char *at; size_t length; } Span;
typedef struct { const uint32_t *at; uint32_t count; } List;
#define TABLE(Element) struct { Element *at; uint32_t count, line; } // NOLINT: a type takes no parentheses

typedef enum { TYPE_INT, TYPE_FLOAT, TYPE_BOOL, TYPE_CHAR, TYPE_BYTE, TYPE_TEXT, TYPE_UNIT, TYPE_BUFFER,
               TYPE_VEC, TYPE_REF, TYPE_TUPLE, TYPE_ARROW, TYPE_DATA, TYPE_EXTERN, TYPE_VARIABLE } Keyword;
typedef enum { OP_PARAM, OP_LITERAL, OP_CONSTANT, OP_CALL, OP_CLOSURE, OP_APPLY, OP_PRIMITIVE, OP_EXTERN, OP_GRAPH,
               OP_CONSTRUCT, OP_LIST, OP_FIELD, OP_UPDATE, OP_JOIN, // these give a value
               OP_BLOCK, OP_MENTION, OP_SWITCH, OP_CASE, OP_OTHERWISE,
               OP_END, OP_EXIT, OP_RETURN, OP_UNREACHABLE } Operation; // the last four are the terminators
// clang-format on

typedef struct {
  Keyword keyword;
  uint32_t index, height;               // the index of a data type, extern type or variable; else 0
  uint32_t scope, rank, previous;       // in Core: its position among its scope's types, and the one before it or NONE
  uint32_t instance, constructor_count; // in the ground table: its layout, with the fields of each constructor
  List children, *constructors;
} Type;

typedef struct {
  uint32_t parent, variable_count, type_count, last_type; // the last two are of the Core types that belong to it
  Span *variables;
  List bounds, heights; // pairs of trait and variable; each variable's height bound
} Scope;

typedef struct { // a data type, extern type or extern function
  Span word, path, name;
  uint64_t hash; // of the word
  uint32_t scope, constructor_count, result;
  List *constructors, parameters;
} Declaration;

typedef struct {
  uint32_t trait, scope, type, key[4]; // the key is its trait and head
  List methods;
} Impl;

typedef struct {
  uint32_t type, impl, bound, trait; // `impl` is NONE in a `bound` row, whose position V_CORE checks
  List premises;
} Row;

typedef struct {
  uint32_t definition, method, scope; // `definition` is NONE for a method, whose position V_CORE checks
  List types, rows, defaulted;
  const struct Residue *callee; // what V_CLOSED last confirmed it to mean, in this instance, so as not to do so again
  uint32_t instance;
} Use;

typedef struct {
  uint16_t operation, depth; // the depth of the region that it lies in, or opens
  uint32_t type, index;      // NONE where it has none. V_CORE checks cases, and V_BODY constructors and fields
  uint32_t opener;           // the `switch` of a `case`, `otherwise` or `end`; the `block` of a `join`
  List operands;
} Node;

typedef struct {
  Node *nodes;
  uint32_t count, arity, line;
} Body;

typedef struct {
  Span word;
  uint32_t scope, type, order;     // its position among the constants, or NONE
  uint32_t residue, residue_count; // its last plain residue or NONE, and how many it has
  bool root;
  Body body;
} Definition;

typedef struct {
  uint32_t scope;
  List arguments, images;
} Instance;

typedef struct Residue { // a plain residue or a variant
  Span name, finiteness, b017;
  uint32_t line, origin, instance, signature, demander, demand; // the residue and node cited are unchecked, or NONE
  bool repeated, total, pure;                                   // it is repeated if an earlier one has its key
  uint32_t group, rank, parameter, plain;                       // V_TOTAL checks the mark
  List callbacks, from;                                         // V_CALLBACK checks the callbacks
  Body body;
} Residue;
enum { LINE_INSTANTIATION = 2, LINE_FINITENESS, LINE_B017, LINE_MARKS, LINE_SIGNATURE, LINE_BODY }; // in its document

typedef struct { // an instantiation set, or a step of a cycle. V_REFUTATION checks all of a step
  Span word;
  enum { STEP_USE, STEP_ROW, STEP_TYPE, STEP_SCOPE } sort;
  uint32_t index, parameter;
  List numbers; // the set's residues, or the step's positions
} Claim;

typedef struct {
  Verdict verdict;           // as far as the check has come: its rule and line say where a refusal is
  Span bytes, residue, rest; // the input; the name of the residue at hand; what is unread of the line at hand
  bool refutation;
  jmp_buf refusal;
  uint64_t steps, seed;
  union Allocation *allocations;
  struct fy_parser *parser;
  struct Entry *entries, **buckets;
  uint32_t *numbers, *regions, bucket_count, row, longest_body; // `numbers` is where the next List goes

  TABLE(struct Line) lines; // row i of a table is on line `line + i`
  TABLE(uint32_t)
  files, literals, traits, bounds, layouts; // a literal's keyword, a trait's method count, a layout's type
  TABLE(Scope) scopes;
  TABLE(Declaration) extern_types, data, externs;
  TABLE(Type) types, ground;
  TABLE(Impl) impls;
  TABLE(Row) rows;
  TABLE(Use) uses;
  TABLE(Definition) definitions;
  TABLE(struct Kind) kinds;
  TABLE(struct Member) nodes, families;
  TABLE(struct Graph) graphs;
  TABLE(Instance) instances;
  TABLE(Claim) sets, cycle;
  struct Printed *printed; // the TEXT of each ground type
  Residue *residues;       // the plain ones, then the variants
  List constants, roots, inert, parallel;
  enum { ROOTS_PROGRAM, ROOTS_PACKAGE, ROOTS_NONE } roots_sort;
  Span package;
  uint32_t plain_count, residue_count, constants_line, roots_line, inert_line;
} Bundle;

// The macros work on the `bundle` in scope. A guard: unless the condition holds, the bundle is refused with a message.
#ifndef require
#define require(condition, ...) ((condition) ? (void)0 : refuse(bundle, __VA_ARGS__))
#endif
#define ALLOCATE(count, Element)                                                                                       \
  ((Element *)allocate(bundle, count, sizeof(Element))) // NOLINT: zeroed; never freed early
// Loops over a table, and makes each row's line the one that a refusal reports.
#define foreach(i, table)                                                                                              \
  for (uint32_t i = 0; bundle->verdict.line = bundle->table.line + i, i < bundle->table.count; i++) // NOLINT

// verify.c, and the rules. Each rule returns only if it holds, and relies on those before it.
_Noreturn void refuse(Bundle *bundle, const char *format, ...) __attribute__((format(printf, 2, 3), cold));
void *allocate(Bundle *bundle, size_t count, size_t size);
void *need_memory(Bundle *bundle, void *memory); // gives up on NULL
void spend(Bundle *bundle, uint64_t steps);      // for work that no text pays for
typedef void Pass(Bundle *bundle);
Pass check_form, check_core, check_finite, check_closed, check_minimal, check_b017, check_body, check_callback,
    check_total, check_graph, check_refutation;

// keys.c: one map for all that must be unique or is found by key. A key must last, and belongs to a table.
void keys_prepare(Bundle *bundle, uint32_t capacity);
uint32_t keys_add(Bundle *bundle, const void *table, Span key, uint32_t value); // its first value; NONE only looks

// bundle.c
Residue *visit_residue(Bundle *bundle, uint32_t number, uint32_t line); // a refusal then names it, and that line of it
bool lists_equal(List left, List right), same_head(const Type *left, const Type *right),
    has_reference(const Node *node);
uint32_t operand_type(const Body *body, const Node *node, uint32_t position);
List operand_types(const Bundle *bundle, const Body *body, const Node *node); // lasts until the next call
uint32_t image(const Bundle *bundle, uint32_t instance, uint32_t type);       // of a type of its scope or scope 0
bool are_images(const Bundle *bundle, uint32_t instance, List types, List images);
uint32_t list_element(const Bundle *bundle, uint32_t type);           // of a ground type; NONE if it is no list
const Node *cited_node(const Bundle *bundle, const Residue *residue); // NULL unless it exists, in an earlier one
Span impl_key(uint32_t key[4], uint32_t trait, const Type *type);     // fills in the key of the impl for that head

// walk.c: a search that meets nothing twice. Its places are Core's definitions, uses, rows, impls and types, in turn.
typedef struct {
  uint32_t uses, rows, impls, types;      // where each table's places start
  uint32_t *marks, mark, *pending, count; // a place has been met if it has the present mark
} Walk;
Walk walk_start(Bundle *bundle);
void walk_reach(Walk *walk, uint32_t start, List rows);
uint32_t walk_next(Bundle *bundle, Walk *walk); // reaches on from a pending place, and gives it; NONE if there is none

// text.c and primitives.c
static inline Span span_of(const char *string) {
  return (Span){string, strlen(string)};
}
static inline Span span_after(Span span, size_t count) {
  return (Span){span.at + count, span.length - count};
}
bool spans_equal(Span left, Span right);
Span cut(Span *text, char separator); // removes what stands before it, or everything, and gives that
bool take(const Bundle *bundle, Span *text, const char *pattern, ...);
uint64_t hash_word(Span word);
Pass print_ground_types, primitives_add_keys;
bool primitive_fits(const Bundle *bundle, const Node *node, List operand_types);
