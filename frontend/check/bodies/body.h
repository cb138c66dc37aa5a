// Checking the body of one top-level function or constant. The typed tree is built in a single walk, with a term in
// place of each type. What must wait until more is known is Pending. At the end the terms are frozen into the tree.
#ifndef FRONTEND_CHECK_BODIES_BODY_H
#define FRONTEND_CHECK_BODIES_BODY_H

#include "frontend/check/names/written.h"
#include "frontend/check/types/unify.h"

// A scope whose size is not known yet, since a `let` around it may still be generalized.
typedef struct BodyScope {
  struct BodyScope *parent;   // NULL for that of the top-level declaration.
  Function *function;         // Whose scope it is.
  TermList rigids;            // Its own variables.
  Bounds bounds;              // By position in `named`.
  const TermArguments *named; // The variables that annotations can name.
} BodyScope;

// The type of something that may be generic. A use takes a fresh unknown for each variable that is not fixed.
typedef struct {
  uint32_t type;
  uint32_t count;    // Of variables.
  Term **fixed;      // By variable: a term, or NULL. May itself be NULL if none is fixed.
  const Text *names; // By variable.
  const CoreBound *bounds;
  uint32_t bound_count;
  const Function *function; // NULL for a method and a constructor.
} Scheme;

// A local variable or an inner function.
typedef struct {
  Identifier name;
  uint32_t hidden; // The binding of this name that it shadows, or NONE.
  uint32_t local;
  bool is_var;
  const Scheme *scheme; // For a function.
} Binding;

// A call with too few arguments.
typedef struct {
  Text callee;
  uint32_t missing;
  bool single; // The expression is one call, `f(a, b)`.
} Partial;

// The type of an expression.
typedef struct {
  Term *term;
  Site *site;             // If it is the result of a use of a generic.
  const Partial *partial; // Or NULL.
} Found;

// The type that an expression must have. A NULL pointer to one asks for no particular type.
typedef struct {
  Term *term;
  const char *reason; // A note for a mismatch, or NULL.
  Place place;        // Of that note; optional.
  Site *site;         // If it is the type of a parameter of a generic.
} Expected;

// A stretch of source, for a report.
typedef struct {
  Place place;
  uint32_t width;
} Span;

typedef struct {
  uint32_t *type;
  Term *term;
  const Place *place;
} Slot;

typedef struct Pending Pending;

// What a jump may leave: the nearest function or lambda, and the nearest loop within it.
typedef struct {
  Expected result;       // For a lambda of which nothing is expected, its term is NULL until a jump needs one.
  uint32_t return_count; // With each `?`.
  bool in_function;      // False in a constant.
  bool in_test;          // That function is a test.
  bool in_loop;
  bool has_break; // The nearest loop has, so far.
} Exits;

// What the body has of the focus of an editor's Survey.
typedef struct {
  Term *term;              // Its type as a value or a field, or NULL.
  Term *subject;           // The type of what stands before its dot, or NULL.
  uint32_t local;          // The local that it names, or NONE.
  ARRAY(Binding) bindings; // Those in scope there, the innermost first.
} BodyFocus;

typedef struct {
  Checker *checker;
  Terms *terms;
  Arena *scratch;
  Definition *definition;
  uint32_t module;
  TypeNames *names;
  BodyScope *scope;
  Exits exits;
  BodyFocus focus;
  struct GoMark *go_mark;    // From the nearest `Go.results` or `Go.option` around the expression at hand, or NULL.
  ARRAY(BodyScope *) scopes; // Parents first.
  ARRAY(Binding) bindings;
  TermList local_terms;
  ARRAY(Slot) slots;
  ARRAY(Pending *) pendings;
  Map demands_seen; // By term and trait: the last value of `demand_pass` that came there.
  uint32_t demand_pass;
  bool waking;
  bool lacks_locals; // A syntax error may have hidden some, so that an unknown name proves nothing.
  bool at_limit;     // Its types have passed a limit, and nothing more is inferred.
  bool broken;       // It has an error, or mentions something that has one.
  Numbers *missing;  // Receives the constants whose types must be inferred before this can be checked.
} Inference;

// ---- body.c

// Checks the definition, unless it adds to `missing`; then its reports mean nothing and must be dropped.
void body_check(Checker *checker, Definition *definition, Numbers *missing);
// Reports an error in the body. Notes may follow.
void body_report(Inference *inference, const char *code, Span span, const char *format, ...)
    __attribute__((format(printf, 4, 5)));
// The type of what was refused.
Term *body_broken(Inference *inference);
Term *body_instance(Inference *inference, uint32_t type, const TermArguments *arguments);
Expected annotation_expects(Inference *inference, const TypeSyntax *syntax);
Term *literal_term(Inference *inference, Literal literal);
// Has `*type` set to the term's type at the end. `*place` is read if that passes a limit.
void body_set_type(Inference *inference, uint32_t *type, Term *term, const Place *place);
const char *body_print(Inference *inference, Term *term);
// Whether a term that `term_find` gave is the prelude's List.
bool body_is_list(const Inference *inference, const Term *term);
// Makes a local, and returns its number. Unless the name is NONE, it is in scope until `body_unbind`.
uint32_t body_bind(Inference *inference, Identifier name, Term *term, const Scheme *scheme);
// The innermost binding of the name, or NULL. Valid until the next is made.
Binding *body_find(const Inference *inference, Name name);
// Keeps the first `count` bindings.
void body_unbind(Inference *inference, uint32_t count);

static inline Span span_of(const Expression *expression) {
  return (Span){expression->place, expression_width(expression)};
}

// What is expected of a part, for the reason that the whole is.
static inline Expected expected_part(const Expected *whole, Term *part) {
  return (Expected){part, whole->reason, whole->place, NULL};
}

static inline TypedExpression *new_expression(const Inference *inference) {
  return ARENA_NEW(inference->checker->arena, TypedExpression, 1);
}

static inline TypedExpressions new_expressions(const Inference *inference, uint32_t count) {
  return (TypedExpressions){ARENA_NEW(inference->checker->arena, TypedExpression, count), count};
}

static inline TypedPatterns new_patterns(const Inference *inference, uint32_t count) {
  return (TypedPatterns){ARENA_NEW(inference->checker->arena, TypedPattern, count), count};
}

// ---- expect.c

// Unifies, and reports a mismatch. Returns `found`, but with the expected term after a mismatch.
Found expect(Inference *inference, Found found, const Expected *expected, Span span);
// Likewise for a pattern that only values of the type `pattern` can match. Returns whether it fits.
bool expect_pattern(Inference *inference, Term *pattern, Found subject, Place place);
// Reports, once for the declaration, that its types have passed a limit.
void meet_limit(Inference *inference, Place place);
// How a message about the expression ends: "; missing 1 argument to take?", or "".
const char *missing_hint(Inference *inference, const Partial *partial);
// Notes how to get from a value of this type, which has just been refused, to what was probably meant.
void advise_on_found(Inference *inference, Term *found);

// ---- expressions.c

// Fills `out`, whose address must last.
Found infer(Inference *inference, const Expression *syntax, const Expected *expected, TypedExpression *out);

// Checks that it is a Bool.
void infer_condition(Inference *inference, const Expression *syntax, TypedExpression *out);

// These take their kind of expression. Only those that are given `expected` compare their type with it.

// ---- calls.c

Found infer_reference(Inference *inference, const Expression *syntax, TypedExpression *out);
Found infer_postfix(Inference *inference, const Expression *syntax, TypedExpression *out);
Found infer_pipe(Inference *inference, const Expression *syntax, TypedExpression *out);
// Checks an argument on its own, and then against a parameter of the use, which may be NULL.
void infer_argument(Inference *inference, const Expression *syntax, const Expected *parameter, TypedExpression *out);

// ---- references.c

// What is known of a function or a constructor that is used by its name.
typedef struct {
  bool named; // False for anything else, and then the rest is unset.
  Text name;
  Place declared;
  uint32_t arity;
  bool is_constructor;
} Callee;

// A variable or a constructor. For a function without parameters, gives the type of its result.
Found infer_name(Inference *inference, const Expression *syntax, Callee *callee, TypedExpression *out);
// A use of a constructor at fresh unknowns. Its site is NULL if the data type has no variables.
Found instantiate_constructor(Inference *inference, const Symbol *constructor, Text name);

// ---- records.c

// `P(x: 1, ..p)`
Found infer_labelled(Inference *inference, const Expression *head, const Suffix *call, TypedExpression *out);

typedef struct {
  Identifier label;
  uint32_t position; // Among the labels as they are written.
  uint32_t field;    // Set by `labels_resolve`; NONE for a label that it refuses.
} Label;

// Sorts the labels by their fields. Reports unknown and repeated ones, and unless `open` missing ones.
void labels_resolve(Inference *inference, const Symbol *constructor, Label *labels, uint32_t count, bool open,
                    Place place);
// The type of a field of a subject that is not unknown.
Term *field_select(Inference *inference, Found subject, Name name, TypedSuffix *out);

// ---- operators.c

Found infer_chain(Inference *inference, const Expression *syntax, TypedExpression *out);
Found infer_unary(Inference *inference, const Expression *syntax, TypedExpression *out);
// The links of a chain whose first operand has been checked as `first`, and is `out->chain.first`.
Found infer_links(Inference *inference, const Expression *syntax, Found first, TypedExpression *out);
// The type of the elements of `subject`, which is indexed by `index`.
Term *infer_index(Inference *inference, Found subject, Span span, const Expression *index, TypedExpression *out);

// ---- variables.c

void infer_var(Inference *inference, const Item *item, TypedItem *out);
Found infer_assignment(Inference *inference, const Expression *syntax, TypedExpression *out);
// Makes `out` the item `let t = value;`, for a local that has no name. Returns that local.
uint32_t bind_temporary(Inference *inference, TypedExpression *value, Term *type, TypedItem *out);

// ---- control.c

Found infer_loop(Inference *inference, const Expression *syntax, TypedExpression *out);
Found infer_jump(Inference *inference, const Expression *syntax, TypedExpression *out);
// The type of `subject?`.
Term *infer_try(Inference *inference, Found subject, Span span, TypedSuffix *out);

// ---- patterns.c

// `first` is the first binding of the patterns that bind their names together, as a function's parameters do.
void infer_pattern(Inference *inference, const Pattern *syntax, Found subject, uint32_t first, TypedPattern *out);

// ---- functions.c

Found infer_lambda(Inference *inference, const Expression *syntax, const Expected *expected, TypedExpression *out);
// Fills the parameters and the body of a function whose type has an arrow for each parameter.
void infer_function(Inference *inference, const FunctionSyntax *syntax, Term *type, Function *out);
// Adjacent inner functions, and `let f = fn(x) => e;`. They stay in scope.
void infer_inner_functions(Inference *inference, const Item *items, uint32_t count, TypedItem *out);
void infer_let_lambda(Inference *inference, const Item *item, TypedItem *out);
// Makes a new scope the current one.
BodyScope *scope_enter(Inference *inference, Function *function, Texts variables);

// ---- finish.c

// Numbers the scopes, and puts types and evidence into the tree.
void body_finish(Inference *inference, Term *type);

#endif
