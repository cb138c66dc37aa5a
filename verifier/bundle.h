// A bundle in memory. Tables and fields are named as in specs/bundle.md.
// Once V_FORM has passed, every index here is in range, except those that say which rule checks them.
#pragma once
#include "span.h"
#include "verify.h"

// Row i is on line `line + i`.
#define TABLE(Element)                                                                                                 \
  struct {                                                                                                             \
    Element *at; /* NOLINT: a type takes no parentheses */                                                             \
    uint32_t count, line;                                                                                              \
  }

typedef enum {
  TYPE_INT,
  TYPE_FLOAT,
  TYPE_BOOL,
  TYPE_CHAR,
  TYPE_BYTE,
  TYPE_TEXT,
  TYPE_UNIT,
  TYPE_BUFFER,
  TYPE_VEC,
  TYPE_REF,
  TYPE_TUPLE,
  TYPE_ARROW,
  TYPE_DATA,
  TYPE_EXTERN,
  TYPE_VARIABLE,
  TYPE_CHAN,
} Keyword;
extern const char *const type_keywords[];

typedef struct {
  Keyword keyword;
  uint32_t index; // of a data type, extern type or variable; else 0
  List children;
  // In Core:
  uint32_t scope;         // the one that it belongs to
  uint32_t position;      // among the types of that scope
  uint32_t previous;      // the one before it among those, or NONE
  bool is_over_variables; // its children are variable 0, variable 1 and so on
  // The layout of a ground data type:
  uint32_t instance;
  List *fields; // by constructor
} Type;
typedef TABLE(Type) Types;

typedef struct {
  Keyword type;
  Span value; // as it is spelt
} Literal;

typedef struct {
  uint32_t method_count;
  uint32_t first_method; // how many methods the traits before it have
} Trait;

typedef struct {
  uint32_t trait, variable;
} Bound;

typedef struct {
  uint32_t parent, variable_count, bound_count;
  Span *variables;
  Bound *bounds;
  uint32_t type_count, last_type; // of the Core types that belong to it
  List limits;
} Scope;

typedef struct {
  Span word;
  uint32_t scope, constructor_count;
  List *fields; // by constructor
} Data;

typedef struct {
  Span word, path, name; // a `literal` has no path or name
} ExternType;

typedef struct {
  Span path, name, *members;
  uint32_t member_count;
  bool makes; // its form is `make`
  List parameters;
  uint32_t result;
} Extern;

typedef struct {
  uint32_t trait, scope, type;
  List methods;
} Impl;

typedef struct {
  uint32_t type;
  uint32_t impl;  // NONE if it cites a bound
  uint32_t bound; // V_CORE checks it
  List premises;
  uint32_t trait; // V_CORE works it out
} Evidence;

typedef struct {
  uint32_t definition; // NONE if it uses a method
  uint32_t method;     // V_CORE checks it
  uint32_t scope;      // the one that its types and evidence belong to
  List types, evidence, defaulted;
} Use;

typedef enum {
  OP_PARAM,
  OP_LITERAL,
  OP_CONSTANT,
  OP_CALL,
  OP_CLOSURE,
  OP_APPLY,
  OP_PRIMITIVE,
  OP_EXTERN,
  OP_GRAPH,
  OP_CONSTRUCT,
  OP_LIST,
  OP_FIELD,
  OP_UPDATE,
  OP_JOIN,
  OP_BLOCK,
  OP_MENTION,
  OP_SWITCH,
  OP_CASE,
  OP_OTHERWISE,
  OP_END,
  OP_EXIT,
  OP_RETURN,
  OP_UNREACHABLE,
  OPERATION_COUNT,
} Operation;
const char *operation_name(Operation operation);

typedef struct {
  uint8_t operation;
  bool has_reference;
  uint16_t depth;       // of the region that it lies in, or opens
  uint32_t type, index; // NONE where it has none. V_CORE checks a case, and V_BODY a constructor or field
  uint32_t opener;      // the `switch` of a `case`, `otherwise` or `end`; the `block` of a `join`
  List operands;
} Node;

typedef struct {
  Node *nodes;
  uint32_t count, arity, line;
} Body;

typedef struct {
  uint32_t bound, method;
} Need;

typedef struct {
  Span word;
  uint32_t scope, type;
  uint32_t order; // its position among the constants, or NONE
  bool is_root;
  Body body;
  List limits; // in format 1, its scope's
  Need *needs;
  uint32_t need_count;
  uint32_t residue_count, last_residue; // of its plain residues
} Definition;

typedef enum { INPUTS, OUTPUTS } Side;

typedef struct {
  uint32_t type, count, definition; // the last two may be NONE
} Port;

typedef struct {
  enum { KIND_COMPUTE, KIND_SCATTER, KIND_GATHER } sort;
  Port *ports[2]; // the listed ones, by side. The outputs follow the inputs in one array
  uint32_t port_counts[2];
} Kind;

typedef struct {
  Span word;
  uint32_t kind;
} GraphNode;

typedef struct {
  Span word;
  uint32_t kind, first, count; // V_GRAPH checks the count
} Family;

typedef struct {
  uint32_t step, port; // V_GRAPH checks the port
} EdgeEnd;

typedef struct {
  EdgeEnd from, to;
} Edge;

typedef struct {
  List steps;
  Edge *edges;
  uint32_t edge_count;
} Graph;

typedef struct {
  enum { ROOTS_PROGRAM, ROOTS_PACKAGE, ROOTS_NONE } sort;
  Span package;
  List definitions;
  uint32_t line;
} Roots;

typedef struct {
  uint32_t scope;
  List arguments, images;
} Instance;

typedef struct { // V_TOTAL and V_GRAPH check them
  bool total, pure;
  uint32_t group, rank;
  uint32_t parameter; // the one that shrinks or counts, or NONE
  uint32_t ceiling;   // the one that it counts up to, or NONE
} Marks;

typedef struct { // V_CALLBACK checks it
  uint32_t parameter, target, held;
} Callback;

// A plain residue or a variant.
typedef struct {
  Span name;
  uint32_t line;                // of its first key
  uint32_t demander, demand_at; // the residue and node that it cites, unchecked; NONE if it cites none
  bool repeats_key;             // an earlier one has its key
  Body body;
  // Of a plain residue:
  uint32_t origin, instance, signature;
  Span finiteness, b017;
  Marks marks;
  // Of a variant:
  uint32_t plain, callback_count;
  Callback *callbacks;
  List from;
} Residue;

// How far below its first key each line of such a document is.
enum { LINE_NAME, LINE_ORIGIN, LINE_INSTANTIATION, LINE_FINITENESS, LINE_B017, LINE_MARKS, LINE_SIGNATURE, LINE_BODY };
enum { LINE_CALLBACKS = 2, LINE_DEMANDED, LINE_FROM, LINE_VARIANT_BODY };

typedef struct {
  Span word;
  List residues;
} Set;

typedef struct {
  uint32_t definition, evidence, method;
  enum { REASON_CALL, REASON_PASS, REASON_PREMISE } reason;
  uint32_t node;  // of a `call` or `pass`
  uint32_t outer; // of a `premise`: the demand on the impl
  uint32_t need;  // of a `pass` or `premise`: the callee's demand on its bound
} Demand;

typedef struct { // V_REFUTATION checks the index, parameter and positions
  enum { CYCLE_USE, CYCLE_TYPE, CYCLE_METHOD, CYCLE_ANY_USE, CYCLE_EVIDENCE, CYCLE_SCOPE } sort; // the last 3: format 1
  uint32_t definition; // of a `use` in format 2, whose index is a node of it
  uint32_t index, parameter;
  List positions;
} CycleStep;

typedef struct {
  List numbers;
  uint32_t line;
} Listing;

// How deep functions lie in a type: it holds none; it holds only functions whose parameters hold none; or no claim.
enum { ORDER_DATA, ORDER_FIRST, ORDER_UNKNOWN };

typedef struct {
  uint32_t format;
  BundleKind kind;
  uint32_t longest_body;

  // Core.
  uint32_t file_count, method_count;
  TABLE(Literal) literals;
  TABLE(Trait) traits;
  TABLE(Scope) scopes;
  TABLE(ExternType) extern_types;
  Types types;
  TABLE(Data) data;
  TABLE(Extern) externs;
  TABLE(Impl) impls;
  TABLE(Evidence) evidence;
  TABLE(Use) uses;
  TABLE(Definition) definitions;
  Listing constants;
  TABLE(Kind) kinds;
  TABLE(GraphNode) nodes;
  TABLE(Family) families;
  TABLE(Graph) graphs;
  Roots roots;

  // Certificates.
  uint32_t scope_limits_line, limits_line; // of the first row of each
  Types ground;
  TABLE(Instance) instances;
  TABLE(uint32_t) layouts; // the type of each
  Residue *residues;       // the plain ones, then the variants
  uint32_t plain_count, residue_count;
  TABLE(Set) sets;
  Listing inert, parallel;
  Listing shareable, orders, isolated, handovers; // their lines are 0 if they are absent. V_SHARING checks the last

  // A refutation.
  TABLE(Demand) demands;
  TABLE(CycleStep) cycle;
} Bundle;

// bundle.c: small questions that several rules ask.
bool same_head(const Type *left, const Type *right);
uint32_t constructor_count(const Bundle *bundle, const Type *type);
uint32_t image(const Bundle *bundle, uint32_t instance, uint32_t type); // of a type of its scope or of scope 0
uint32_t first_wrong_image(const Bundle *bundle, uint32_t instance, List types, List images); // NONE if all are right
const Kind *step_kind(const Bundle *bundle, const Graph *graph, uint32_t step);
const Node *cited_node(const Bundle *bundle, const Residue *residue); // NULL unless it exists, in an earlier residue

// Typing and graphs are checked on Core's types in a bundle of Core alone, and on the ground types otherwise.
const Types *body_types(const Bundle *bundle);
uint32_t as_body_type(const Bundle *bundle, uint32_t type); // of a Core type of scope 0
uint32_t list_element(const Bundle *bundle, uint32_t type); // of a body type; NONE if it is no list

static inline uint32_t operand_type(const Body *body, const Node *node, uint32_t position) {
  return body->nodes[node->operands.at[position]].type;
}

// The node that the switch of this `case` or `end` examines.
static inline uint32_t switched_value(const Body *body, const Node *arm) {
  return body->nodes[arm->opener].operands.at[0];
}

static inline uint32_t arrow_parameter(const Types *types, uint32_t arrow) {
  return types->at[arrow].children.at[0];
}

static inline uint32_t arrow_rest(const Types *types, uint32_t arrow) {
  return types->at[arrow].children.at[1];
}
