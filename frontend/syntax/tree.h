// The syntax tree. Whatever may be of any length (chains, lists, items) is a flat array, so a pass that recurses only
// into children goes no deeper than a small multiple of SYNTAX_MAX_NESTING. An optional pointer is NULL, and an
// optional Name NONE, where the source has nothing. A phrase's `place` is where it starts, and its `end` is
// just after its last token; parentheses around it are outside both.
#ifndef FRONTEND_SYNTAX_TREE_H
#define FRONTEND_SYNTAX_TREE_H

#include "base/code/declaration.h"

enum { SYNTAX_MAX_NESTING = 1000 };

// A number in the Table of names that all files share: its spelling is `names->keys.items[name]`.
typedef uint32_t Name;

typedef struct {
  Name name;
  Place place;
} Identifier;

typedef ARRAY(Identifier) Identifiers;

// `x`, `Circle`, `Geo.area`, `Prelude.List.Nil`. Every qualifier is Upper.
typedef struct {
  const Identifier *qualifiers;
  uint32_t qualifier_count;
  Name name;
  Place place; // Of `name`. A type variable has none, nor has a path that the compiler makes.
} Path;

// ---- Types

typedef struct TypeSyntax TypeSyntax;
typedef ARRAY(TypeSyntax *) TypeSyntaxes;

typedef enum { TYPE_SYNTAX_VARIABLE, TYPE_SYNTAX_NAMED, TYPE_SYNTAX_TUPLE, TYPE_SYNTAX_ARROW } TypeSyntaxKind;

struct TypeSyntax {
  TypeSyntaxKind kind;
  Place place, end;
  Path path; // Of a variable (never qualified) or a named type.
  // A named type's arguments, a tuple's two or more elements, or an arrow's parameters and then its result:
  // `(A, B) -> C -> D` has four.
  TypeSyntaxes children;
};

// ---- Patterns

typedef struct Pattern Pattern;
typedef ARRAY(Pattern *) Patterns;

typedef struct {
  Identifier label; // Optional: all of a constructor's have one, or none has.
  Pattern *pattern;
} FieldPattern;

typedef enum {
  PATTERN_WILDCARD,
  PATTERN_VARIABLE,
  PATTERN_LITERAL, // Int (with its sign), Char or Text.
  PATTERN_BOOL,
  PATTERN_UNIT,
  PATTERN_CONSTRUCTOR,
  PATTERN_TUPLE,
  PATTERN_LIST,
  PATTERN_RANGE,
  PATTERN_ALTERNATIVES,
  PATTERN_NAMED, // `p as x`
} PatternKind;

struct Pattern {
  PatternKind kind;
  Place place, end;
  union {
    Name variable;
    Literal literal;
    bool truth;
    struct {
      Path path;
      ARRAY(FieldPattern) fields; // None if it is bare.
      bool open;                  // It ends in `..`, and its fields are labelled.
    } constructor;
    Patterns tuple; // Two or more.
    struct {
      Patterns elements;
      Pattern *rest; // Optional: the variable or wildcard after `..`.
    } list;
    struct {
      Literal least, greatest; // Both Ints or both Chars, in order.
    } range;
    Patterns alternatives; // Two or more.
    struct {
      Pattern *pattern;
      Identifier name;
    } named;
  };
};

// ---- Expressions

typedef struct Expression Expression;
typedef ARRAY(Expression *) Expressions;

typedef struct {
  Pattern *pattern;
  TypeSyntax *type; // Optional.
} Parameter;

typedef ARRAY(Parameter) Parameters;

// `where Ord(a)`
typedef struct {
  Place place;
  Path trait;
  Identifier variable;
} BoundSyntax;

typedef ARRAY(BoundSyntax) BoundSyntaxes;

// A top-level or inner function, a method, or the signature of a trait's method or an extern.
typedef struct {
  Identifier name;
  Parameters parameters; // For `let rec`, those of all its directly nested lambdas.
  TypeSyntax *result;    // Optional; NULL for `let rec`.
  TypeSyntax *signature; // For `let rec` only: the type of the whole function.
  BoundSyntaxes bounds;
  Expression *body; // NULL in a trait and for an extern.
} FunctionSyntax;

typedef ARRAY(FunctionSyntax *) FunctionSyntaxes;

// Tightest first.
typedef enum {
  OPERATOR_MULTIPLY,
  OPERATOR_DIVIDE,
  OPERATOR_REMAINDER,
  OPERATOR_ADD,
  OPERATOR_SUBTRACT,
  OPERATOR_APPEND,
  OPERATOR_SHIFT_LEFT,
  OPERATOR_SHIFT_RIGHT,
  OPERATOR_BIT_AND,
  OPERATOR_BIT_XOR,
  OPERATOR_BIT_OR,
  OPERATOR_EQUAL,
  OPERATOR_NOT_EQUAL,
  OPERATOR_LESS,
  OPERATOR_LESS_EQUAL,
  OPERATOR_GREATER,
  OPERATOR_GREATER_EQUAL,
  OPERATOR_AND,
  OPERATOR_OR,
  OPERATOR_PIPE,
} Operator;

// One operator of a chain, and its right operand.
typedef struct {
  Operator operation;
  Place place; // Of the operator.
  Expression *operand;
} ChainLink;

typedef struct {
  Identifier label; // Optional.
  bool spread;      // `..value`, which has no label. A call has at most one, and then labels on all the others.
  Expression *value;
} Argument;

typedef enum { SUFFIX_CALL, SUFFIX_INDEX, SUFFIX_FIELD, SUFFIX_TRY } SuffixKind;

typedef struct {
  SuffixKind kind;
  Place place;   // Of the `(`, the `[`, the field's name or the `?`.
  bool labelled; // A call whose arguments are all labelled or spread. Otherwise none is.
  union {
    ARRAY(Argument) arguments;
    Expression *index;
    Name field;
  };
} Suffix;

typedef struct {
  Expression *condition, *value;
} Branch;

typedef struct {
  Pattern *pattern;
  Expression *guard; // Optional.
  Expression *value;
} MatchArm;

typedef enum { ITEM_FUNCTION, ITEM_LET, ITEM_VAR, ITEM_EXPRESSION } ItemKind;

typedef struct {
  ItemKind kind;
  union {
    FunctionSyntax *function;
    struct {
      Pattern *pattern;
      TypeSyntax *type; // Optional.
      Expression *value;
    } let; // Also a `var`, whose pattern is a variable.
    Expression *expression;
  };
} Item;

typedef enum {
  EXPRESSION_LITERAL, // A `-` before an Int literal is folded into it.
  EXPRESSION_BOOL,
  EXPRESSION_UNIT,
  EXPRESSION_SPLICED,     // A text with at least one splice.
  EXPRESSION_VARIABLE,    // A path that ends in a lower name.
  EXPRESSION_CONSTRUCTOR, // A path that ends in an Upper name.
  EXPRESSION_ANNOTATED,
  EXPRESSION_TUPLE,
  EXPRESSION_LIST,
  EXPRESSION_NEGATE,
  EXPRESSION_NOT,
  EXPRESSION_CHAIN,
  EXPRESSION_POSTFIX,
  EXPRESSION_ASSIGN,
  EXPRESSION_LAMBDA,
  EXPRESSION_IF,
  EXPRESSION_MATCH,
  EXPRESSION_BLOCK,
  EXPRESSION_FOR,
  EXPRESSION_WHILE,
  EXPRESSION_BREAK,
  EXPRESSION_CONTINUE,
  EXPRESSION_RETURN,
  EXPRESSION_BROKEN, // Stands where a syntax error was reported: for an operand, a value, or a whole item or arm.
} ExpressionKind;

struct Expression {
  ExpressionKind kind;
  bool parenthesized; // Parentheses make no node of their own.
  Place place, end;
  union {
    Literal literal;
    bool truth;
    Expressions spliced; // In order: the splices, and between them Text literals, none of them empty.
    Path path;
    struct {
      Expression *value;
      TypeSyntax *type;
    } annotated;
    Expressions tuple; // Two or more.
    struct {
      Expressions elements;
      Expression *rest; // Optional: after `..`.
    } list;
    Expression *operand; // Of `-` and `!`. Optional: of `return`, and the `x` of a broken `x.`.
    // Operators of one precedence, to be applied from the left: at least one, and just one if it is a comparison.
    struct {
      Expression *first;
      ARRAY(ChainLink) links;
    } chain;
    // `f(1)(2).x[3]`, with at least one suffix. The subject is itself EXPRESSION_POSTFIX only if parenthesized.
    struct {
      Expression *subject;
      ARRAY(Suffix) suffixes;
    } postfix;
    struct {
      Expression *target; // A variable, a constructor's path, or a postfix that ends in an index or a field.
      bool compound;      // `+=` and its kin.
      ChainLink link;     // The value, and the place of the sign. It has an operation only if it is compound.
    } assign;
    struct {
      Parameters parameters; // At least one: `fn() => e` has a pattern `()`, made of its parentheses.
      Expression *body;
    } lambda;
    struct {
      ARRAY(Branch) branches; // The `if`, then each `else if`.
      Expression *otherwise;  // Optional.
    } conditional;
    struct {
      Expression *subject;
      ARRAY(MatchArm) arms; // At least one.
    } match;
    struct {
      ARRAY(Item) items;
      Expression *result; // Optional.
    } block;
    struct {
      Pattern *pattern;    // NULL for `while`.
      Expression *subject; // The condition, the collection, or where the range starts.
      Expression *limit;   // Optional: after `..` or `..=`.
      bool inclusive;
      Expression *body; // A block.
    } loop;
  };
};

// In columns, for Diagnostic.width; 0 if it does not end on its first line.
static inline uint32_t expression_width(const Expression *expression) {
  return expression->end.line == expression->place.line ? expression->end.column - expression->place.column : 0;
}

// ---- Graphs

typedef struct {
  Identifier label;
  TypeSyntax *type;  // T, of the contract `T` or `[T; count]`.
  Expression *count; // Optional.
  Expression *value; // An output's; NULL for an input.
} PortSyntax;

typedef ARRAY(PortSyntax) PortSyntaxes;

typedef struct Wiring Wiring;

typedef enum { WIRE_BESIDE, WIRE_JOIN, WIRE_ADAPT } WireOperator; // `<>`, `=>` and `*`.

typedef struct {
  WireOperator operation;
  Place place; // Of the operator.
  Wiring *operand;
} WiringLink;

typedef enum { WIRING_EMPTY, WIRING_NAME, WIRING_MEMBER, WIRING_APPLICATION, WIRING_CHAIN } WiringKind;

struct Wiring {
  WiringKind kind;
  Place place, end;        // Only a whole wiring has an `end`, which is after any parentheses.
  Name name;               // Of a name, of `name[index]`, or of `name(...)`, which is read only to be refused.
  uint64_t index;          // Of a member.
  Wiring *first;           // Of a chain.
  ARRAY(WiringLink) links; // Of a chain: all `<>`, or none.
};

// ---- Declarations

typedef struct {
  Identifier label; // Optional: all of a constructor's have one, or none has.
  TypeSyntax *type;
} FieldSyntax;

typedef struct {
  Identifier name;
  ARRAY(FieldSyntax) fields;
} ConstructorSyntax;

typedef struct Declaration Declaration;
typedef ARRAY(Declaration *) Declarations;

typedef enum {
  DECLARATION_IMPORT,
  DECLARATION_DATA,
  DECLARATION_ALIAS,
  DECLARATION_FUNCTION,
  DECLARATION_CONSTANT,
  DECLARATION_TRAIT,
  DECLARATION_IMPL,
  DECLARATION_EXTERN_FUNCTION,
  DECLARATION_EXTERN_TYPE,
  DECLARATION_NODE,
  DECLARATION_KIND,
  DECLARATION_GRAPH,
  DECLARATION_FORM,
  DECLARATION_TEST,
} DeclarationKind;

struct Declaration {
  DeclarationKind kind;
  bool is_public;
  // It has a syntax error that no EXPRESSION_BROKEN stands for. A broken function has its whole signature and no body;
  // of anything else that is broken, only the kind and the name can be relied on.
  bool broken;
  Identifier name;  // An impl and a test have no name, and the place of their first word.
  Place place, end; // From `pub`, if it has that. The compiler's own declarations have neither.
  Numbers mentions; // The first Name of each path in it, with repeats, be it a local's or not.
  union {
    struct {
      Text path;
      Place place;       // Of the path.
      Identifiers names; // Those that it makes usable bare.
    } import;
    struct {
      Identifiers variables;
      ARRAY(ConstructorSyntax) constructors;
      bool opaque;
    } data;
    struct {
      Identifiers variables;
      TypeSyntax *type;
    } alias;
    FunctionSyntax *function;
    struct {
      TypeSyntax *type; // Optional.
      Expression *value;
    } constant;
    struct {
      FunctionSyntaxes methods;
    } trait;
    struct {
      Path trait;
      Place trait_place;
      TypeSyntax *type;
      BoundSyntaxes bounds;
      FunctionSyntaxes methods;
    } impl;
    struct {
      FunctionSyntax *function; // NULL for a type.
      Text target;
      Place place; // Of the target.
    } external;
    // A node or a kind.
    struct {
      PortSyntaxes ports;
      Name label;           // A kind's parameter.
      Expression *instance; // For `node n = k(label);`, which has no ports: whatever stands after the `=`.
    } node;
    Wiring *graph;
    struct {
      Parameters parameters;
      Declarations members; // Nodes, kinds and constants.
      Wiring *wiring;
    } form;
    struct {
      Text title;
      Expression *body; // A block.
    } test;
  };
};

typedef struct {
  Place place;
  Text text;   // With its `//`, and without blanks at its end.
  bool trails; // A token stands before it on its line.
} Comment;

typedef ARRAY(Comment) Comments;

typedef struct {
  Declarations declarations; // In source order, imports included.
  Comments comments;         // In source order.
  bool whole;                // It has no syntax error.
  bool lacks_declarations;   // An error may have hidden some, so that an unknown name proves nothing.
} SyntaxFile;

#endif
