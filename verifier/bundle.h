// A bundle in memory, and what every rule uses. Tables and fields are named as in specs/bundle.md.
// Once V_FORM has passed, every index here is in range, except those that say which rule checks them.
#ifndef VERIFIER_BUNDLE_H
#define VERIFIER_BUNDLE_H

#include "text.h"
#include "verify.h"
#include <setjmp.h>

#define NONE UINT32_MAX

typedef struct {
  const uint32_t *at;
  uint32_t count;
} List;

// clang-format off
typedef enum {
  TYPE_INT, TYPE_FLOAT, TYPE_BOOL, TYPE_CHAR, TYPE_BYTE, TYPE_TEXT, TYPE_UNIT, TYPE_BUFFER,
  TYPE_VEC, TYPE_REF, TYPE_TUPLE, TYPE_ARROW, TYPE_DATA, TYPE_EXTERN, TYPE_VARIABLE
} Keyword;

typedef enum { // those up to OP_JOIN give a value
  OP_PARAM, OP_LITERAL, OP_CONSTANT, OP_CALL, OP_CLOSURE, OP_APPLY, OP_PRIMITIVE, OP_EXTERN, OP_GRAPH, OP_CONSTRUCT,
  OP_LIST, OP_FIELD, OP_UPDATE, OP_JOIN,
  OP_BLOCK, OP_MENTION, OP_EXIT, OP_SWITCH, OP_CASE, OP_OTHERWISE, OP_END, OP_RETURN, OP_UNREACHABLE
} Operation;
// clang-format on

typedef struct {
  Keyword keyword;
  uint32_t index; // of the data type, extern type or variable; else 0
  List children;
  uint32_t height;
  uint32_t scope, rank, previous; // in Core: its position among its scope's types, and the one before it or NONE
  uint32_t constructor_count;     // in the ground table, with the fields of each
  const List *constructors;
} Type;

typedef struct {
  uint32_t parent, variable_count;
  Span *variables;
  List bounds;                    // pairs of trait and variable
  List heights;                   // each variable's height bound
  uint32_t type_count, last_type; // of the Core types that belong to it
} Scope;

typedef struct { // a data type, extern type or extern function
  Span word, path, name;
  uint64_t hash; // of the word
  uint32_t scope, constructor_count, result;
  List *constructors, parameters;
} Declaration;

typedef struct {
  uint32_t trait, scope, type;
  List methods;
  uint32_t key[4]; // trait and head
} Impl;

typedef struct {
  uint32_t type, impl, bound, trait; // `impl` is NONE in a `bound` row, whose position V_CORE checks
  List premises;
} Row;

typedef struct {
  uint32_t definition, method, scope; // `definition` is NONE for a method, whose position V_CORE checks
  List types, rows, defaulted;
} Use;

typedef struct {
  uint8_t operation;
  uint16_t depth;       // of the region that it lies in, or opens
  uint32_t type, index; // NONE where the grammar has none. V_CORE checks cases, and V_BODY constructors and fields
  uint32_t opener;      // the `switch` of a `case`, `otherwise` or `end`; the `block` of a `join`
  List operands;
} Node;

typedef struct {
  Node *nodes;
  uint32_t count, arity, line;
} Body;

typedef struct {
  Span word;
  uint32_t scope, type;
  Body body;
  uint32_t order;                  // its position among the constants, or NONE
  uint32_t residue, residue_count; // its last plain residue or NONE, and how many it has
  bool root;
} Definition;

typedef struct {
  uint32_t scope;
  List arguments, images;
} Instance;

typedef struct {
  uint32_t type, instance;
} Layout;

enum { LINE_INSTANTIATION = 2, LINE_FINITENESS, LINE_B017, LINE_MARKS, LINE_SIGNATURE }; // from a residue's first

typedef struct { // a plain residue or a variant
  Span name, finiteness, b017;
  uint32_t line, origin, instance, signature;
  uint32_t demander, demand; // the residue and node cited, unchecked; or NONE
  bool repeated;             // an earlier one has its key
  bool total, pure;
  uint32_t group, rank, parameter;
  uint32_t plain;       // of a variant, like the next two
  List callbacks, from; // callbacks are triples of parameter, target and held, which V_CALLBACK checks
  Body body;
} Residue;

typedef struct {
  Span word;
  List members;
} Set;

typedef struct {
  enum { STEP_USE, STEP_ROW, STEP_TYPE, STEP_SCOPE } sort;
  uint32_t index, parameter; // V_REFUTATION checks all of a step
  List positions;
} Step;

typedef struct { // of the file, without its end
  Span text;
  uint32_t key_length, row_count; // the length is 0 for `---` and rows
} Line;

// Row i of a table is on line `line + i`.
// clang-format off
#define TABLE(Element) struct { Element *at; uint32_t count, line; } // NOLINT(bugprone-macro-parentheses)
// clang-format on

typedef struct Bundle {
  Verdict verdict; // filled in as far as the check has come: its rule and line say where a refusal is
  Span residue;    // the name of the one being checked, if any
  jmp_buf refusal;
  uint64_t seed;
  union Allocation *allocations;
  struct fy_parser *parser;
  struct Entry *entries, **buckets;
  uint32_t bucket_count;

  Span bytes;
  TABLE(Line) lines;
  Span rest;                       // what is unread of the current line
  uint32_t *numbers;               // where the next List goes
  uint32_t *regions, longest_body; // scratch for nesting; the most nodes in any body

  TABLE(Span) files;
  TABLE(Keyword) literals;
  TABLE(uint32_t) traits; // how many methods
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
  TABLE(Layout) layouts;
  TABLE(Set) sets;
  TABLE(Step) cycle;
  struct Printed *printed; // the TEXT of each ground type
  Residue *residues;       // the plain ones, then the variants
  uint32_t plain_count, residue_count;
  List constants, roots, inert, parallel;
  enum { ROOTS_PROGRAM, ROOTS_PACKAGE, ROOTS_NONE } roots_sort;
  Span package;
  uint32_t constants_line, roots_line, bounds_line, inert_line;
  bool refutation;
} Bundle;

// A guard: unless the condition holds, the bundle is refused with a message (a printf format) and nothing else runs.
#ifndef require
#define require(bundle, condition, ...) ((condition) ? (void)0 : refuse(bundle, __VA_ARGS__))
#endif

// Points at a row, and makes its line the one that a refusal reports.
#define VISIT(bundle, table, row) ((bundle)->verdict.line = (bundle)->table.line + (row), &(bundle)->table.at[row])

// verify.c
_Noreturn void refuse(Bundle *bundle, const char *format, ...) __attribute__((format(printf, 2, 3), cold));
_Noreturn void out_of_memory(Bundle *bundle);
void *allocate(Bundle *bundle, size_t count, size_t size); // zeroed; lasts as long as the bundle
void spend(Bundle *bundle, uint64_t steps);                // for work that no text pays for

// keys.c: one map for all that must be unique or found by key.
typedef enum {
  KEY_LITERAL,
  KEY_TYPE,
  KEY_GROUND,
  KEY_ROW,
  KEY_USE,
  KEY_DEFINITION,
  KEY_INSTANCE,
  KEY_RESIDUE,
  KEY_IMPL,
  KEY_NODE,
  KEY_PRIMITIVE
} KeySort;
void keys_prepare(Bundle *bundle, uint32_t capacity);
uint32_t keys_find(const Bundle *bundle, KeySort sort, Span key);          // its value, or NONE
uint32_t keys_add(Bundle *bundle, KeySort sort, Span key, uint32_t value); // its first value; the key must last

// bundle.c
Residue *visit_residue(Bundle *bundle, uint32_t number, uint32_t line_offset); // like VISIT, and names the residue
Residue *visit_body(Bundle *bundle, uint32_t number);
bool lists_equal(List left, List right);
bool same_head(const Type *left, const Type *right);
bool has_reference(const Node *node);
uint32_t operand_type(const Body *body, const Node *node, uint32_t position);
List operand_types(const Bundle *bundle, const Body *body, const Node *node); // lasts until the next call
uint32_t image(const Bundle *bundle, uint32_t instance, uint32_t type);       // of a type of its scope or scope 0
bool are_images(const Bundle *bundle, uint32_t instance, List types, List images);
uint32_t list_element(const Bundle *bundle, uint32_t type);           // of a ground type; NONE if it is no list
const Node *cited_node(const Bundle *bundle, const Residue *residue); // NULL unless it exists, in an earlier one

// core.c
Span impl_key(uint32_t key[4], uint32_t trait, const Type *type); // fills in the key of the impl for that head

// names.c
uint64_t hash_word(Span word);
void print_ground_types(Bundle *bundle);
bool take_types(const Bundle *bundle, Span *text, List types); // takes their TEXT

// primitives.c
typedef enum { EFFECT_NONE, EFFECT_FETCH, EFFECT_OUTPUT, EFFECT_INPUT } Effect; // a fetch reads a Vec or Ref
enum { PRIMITIVE_CAPACITY = 128 };
void primitives_add_keys(Bundle *bundle);
Effect primitive_effect(uint32_t primitive);
bool primitive_fits(const Bundle *bundle, const Node *node, List operand_types);

// The rules. Each returns only if it holds, and relies on those before it.
void check_form(Bundle *bundle), check_core(Bundle *bundle), check_finite(Bundle *bundle), check_closed(Bundle *bundle),
    check_minimal(Bundle *bundle), check_b017(Bundle *bundle), check_body(Bundle *bundle),
    check_callback(Bundle *bundle), check_total(Bundle *bundle), check_graph(Bundle *bundle),
    check_refutation(Bundle *bundle);

#endif
