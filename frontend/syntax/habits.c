#include "frontend/syntax/habits.h"

static const char LAMBDA[] = "a lambda is written `fn(x) => x + 1`";
static const char MATCH[] = "a match is written `match x { None => 0, Some(n) => n }`";
static const char LOGIC[] = "the logical operators are `&&`, `||` and `!`";
static const char IMPORT[] = "an import is written `import Geo from \"lib/geo.mc\";`, and standard modules need none";
static const char RECORD[] = "a record is declared like `type P = P(x: Int);` and built like `P(x: 1)`";

// A table of these ends with one that has no word.
typedef struct {
  const char *word;
  const char *advice;
} WordHabit;

static const char *find_word(const WordHabit *habit, Text spelling) {
  while (habit->word != NULL && !text_is(spelling, habit->word))
    habit++;
  return habit->advice;
}

// For what the lexer reads as several tokens.
static bool at_symbols(const Parser *parser, const char *symbols) {
  const char *start = parser->lexer.token.start;
  return text_starts_with((Text){start, (size_t)(parser->lexer.end - start)}, text_of(symbols));
}

static bool on_same_line(const Parser *parser) {
  return parser_place(parser).line == parser->previous_end.line;
}

// Another language's keyword has been read as a variable, and what it governs now stands in the way.
static const char *after_keyword(const Parser *parser) {
  static const WordHabit HABITS[] = {
      {"loop", "a loop without an end is written `while true { ... }`"},
      {"do", "a loop is written `while c { ... }` or `for x in xs { ... }`"},
      {"break", "`break` takes no label and no value: set a `var`, or `return`"},
      {"continue", "`continue` takes no label: it is for the nearest loop"},
      {"try", "a `?` after a Result or an Option passes its failure on: `let n = parse(t)?;`"},
      {"var", "a `var` stands in a block and takes one name: `{ var x = 1; x += 1; x }`"},
      {"const", "a local that does not change is bound by `let`"},
      {"case", MATCH},
      {"switch", MATCH},
      {"fun", LAMBDA},
      {"not", LOGIC},
      {0}};
  return on_same_line(parser) ? find_word(HABITS, parser->previous_spelling) : NULL;
}

static const char *at_keyword(const Parser *parser) {
  if (parser_at(parser, TOKEN_LET) && text_is(parser->previous_spelling, "while"))
    return "there is no `while let`: inside `while true { ... }`, write a `match` with an arm `None => break`";
  static const WordHabit HABITS[] = {{"in", "a local name is bound in a block: `{ let x = 1; x + 1 }`"},
                                     {"with", MATCH},
                                     {"when", "a guard starts with `if`: `n if n > 0 => ...`"},
                                     {"and", LOGIC},
                                     {"or", LOGIC},
                                     {"mod", "the remainder is `a % b`"},
                                     {"elif", "write `else if`"},
                                     {"as", "`as` is only for patterns; functions such as `Int.toFloat` convert"},
                                     {"<>", "`<>` is for graphs; `++` joins texts, and \"not equal\" is `!=`"},
                                     {0}};
  return find_word(HABITS, lexer_spelling(&parser->lexer));
}

static const char *at_operator(const Parser *parser) {
  if (at_symbols(parser, "::"))
    return "`[x, ..xs]` puts x before xs, in a pattern too, and `Vec.new` names what a module has";
  if (at_symbols(parser, ":="))
    return "`let x = 1;` and `var x = 1;` declare a local, and `x = 2` changes a `var`";
  if (parser_at(parser, TOKEN_DOTS) || parser_at(parser, TOKEN_DOTS_EQUAL))
    return "`lo..hi` stands only after `for i in`; `range(lo, hi)` is a list, and `[x, ..xs]` puts x before xs";
  if (at_symbols(parser, "!(") && parser->previous == TOKEN_LOWER)
    return "there are no macros; a text holds its own values: `println(\"n is ${n}\")`";
  if (parser_at(parser, TOKEN_LESS) && parser->previous == TOKEN_UPPER)
    return "a type's arguments stand in parentheses: `List(Int)`";
  return NULL;
}

static const char *for_pair(const Parser *parser, TokenKind wanted) {
  static const struct {
    TokenKind wanted, found;
    const char *advice;
  } HABITS[] = {
      {TOKEN_ASSIGN, TOKEN_ARROW, "a result type follows a colon: `fn f(x: Int): Int = ...;`"},
      {TOKEN_ASSIGN, TOKEN_OPEN_BRACE, "a body follows `=`, even a block: `fn f(): Int = { ... };`"},
      {TOKEN_FAT_ARROW, TOKEN_ARROW, "`->` is for types; arms and lambdas take `=>`"},
      {TOKEN_FAT_ARROW, TOKEN_COLON, "a lambda has no result type; annotate its body instead: `(body : Type)`"},
      {TOKEN_THEN, TOKEN_OPEN_BRACE, "a condition is followed by `then`: `if c then { ... } else { ... }`"},
      {TOKEN_OPEN_PAREN, TOKEN_LESS, "type variables need no declaring: `fn same(x: a): a = x;`"},
      {TOKEN_OPEN_PAREN, TOKEN_LOWER, "parameters stand in parentheses: `fn f(x: Int, y: Int): Int = ...;`"},
      {TOKEN_COLON, TOKEN_LOWER, "a function, recursive or not, is declared like `fn f(x: Int): Int = ...;`"},
      {TOKEN_OPEN_BRACE, TOKEN_COLON, "a trait has no supertraits: state both bounds, `where Eq(a), Show(a)`"},
      {TOKEN_SEMICOLON, TOKEN_COLON, "an annotation needs parentheses: `(e : Type)`"},
      {TOKEN_CLOSE_PAREN, TOKEN_FAT_ARROW, LAMBDA},
      {TOKEN_CLOSE_PAREN, TOKEN_ASSIGN, "a parameter has no default, and a loop counts like `for i in 0..n { ... }`"},
      {TOKEN_CLOSE_BRACE, TOKEN_SEMICOLON, "arms are separated by commas; several steps need a block: `{ a; b }`"},
      {TOKEN_CLOSE_BRACKET, TOKEN_SEMICOLON, "the elements of a list are separated by commas"},
      {TOKEN_CLOSE_BRACKET, TOKEN_COLON, "an annotation needs parentheses: `(e : Type)`"},
  };
  for (size_t i = 0; i < sizeof HABITS / sizeof *HABITS; i++)
    if (HABITS[i].wanted == wanted && parser_at(parser, HABITS[i].found))
      return HABITS[i].advice;
  return NULL;
}

// Two phrases stand side by side.
static const char *for_neighbours(const Parser *parser, TokenKind wanted) {
  const TokenKind found = parser->lexer.token.kind;
  const bool at_operand = (found >= TOKEN_TRUE && found <= TOKEN_TEXT_SPLICE) || found == TOKEN_WILDCARD;
  if (parser->previous == TOKEN_QUESTION && at_operand && on_same_line(parser))
    return "`?` passes a failure on; a choice is written `if c then a else b`";
  if (!on_same_line(parser))
    return parser->previous == TOKEN_CLOSE_BRACE && (wanted == TOKEN_SEMICOLON || at_operand)
               ? "a `}` ends only a loop: any other step or body still takes its `;`, and an arm its `,`"
               : NULL;
  if (parser->previous == TOKEN_LOWER && at_operand)
    return "arguments stand in parentheses, `f(x, y)`, and a block's value is its last expression";
  if (parser->previous == TOKEN_UPPER && at_operand)
    return "a constructor's fields stand in parentheses: `Some(x)`";
  return parser->previous == TOKEN_UPPER && found == TOKEN_OPEN_BRACE ? RECORD : NULL;
}

const char *habit_for_token(const Parser *parser, TokenKind wanted) {
  const char *const candidates[] = {at_operator(parser), for_pair(parser, wanted), after_keyword(parser),
                                    at_keyword(parser), for_neighbours(parser, wanted)};
  for (size_t i = 0; i < sizeof candidates / sizeof *candidates; i++)
    if (candidates[i] != NULL)
      return candidates[i];
  return NULL;
}

const char *habit_for_expression(const Parser *parser) {
  const TokenKind found = parser->lexer.token.kind;
  if (parser->previous == TOKEN_OPEN_PAREN && found <= TOKEN_PIPE && parser_following(parser) == TOKEN_CLOSE_PAREN)
    return "an operator is not a value: write `fn(a, b) => a + b`";
  if (parser->previous == TOKEN_APPEND && found == TOKEN_SEMICOLON)
    return "`++` joins texts and lists; `n += 1` counts";
  if (parser->previous == TOKEN_IF && found == TOKEN_LET)
    return "there is no `if let`: write `match x { Some(n) => ..., None => ... }`";
  switch (found) {
  case TOKEN_LET: return "a `let` stands in a block: `{ let x = 1; x + 1 }`";
  case TOKEN_WILDCARD: return "`_` is only a pattern; to apply a function partly, leave out its last arguments";
  case TOKEN_ELSE: return parser->previous == TOKEN_SEMICOLON ? "the `;` before `else` has ended the `if`" : NULL;
  case TOKEN_BAR: return LAMBDA;
  case TOKEN_STAR:
    return parser->previous == TOKEN_STAR         ? "there is no `**`: call `Int.pow` or `Float.pow`"
           : parser->previous == TOKEN_OPEN_PAREN ? "a comment starts with `//`"
                                                  : "`Ref.get(r)` reads a Ref";
  case TOKEN_AMPERSAND: return "nothing is borrowed: pass the value itself";
  case TOKEN_DOT: return "the same operators serve Int and Float, and a Float starts with a digit: `0.5`";
  case TOKEN_ASSIGN:
    return parser->previous <= TOKEN_PIPE ? "there is no such operator; `==` compares, and `+=` has no space in it"
                                          : NULL;
  default: return NULL;
  }
}

const char *habit_for_type(const Parser *parser) {
  switch (parser->lexer.token.kind) {
  case TOKEN_OPEN_BRACKET: return "the type of lists is `List(a)`";
  case TOKEN_FN: return "a function's type is written `Int -> Int`, or `(Int, Int) -> Int`";
  case TOKEN_AMPERSAND: return "nothing is borrowed: write the type itself";
  case TOKEN_WILDCARD: return "a type is written whole, and a type variable is a lower-case name";
  default: return NULL;
  }
}

const char *habit_for_declaration(const Parser *parser) {
  static const char FUNCTION[] = "a function is declared like `fn f(x: Int): Int = x + 1;`";
  static const WordHabit HABITS[] = {
      {";", "remove it: a declaration ends with one `;`, and a trait, an impl or a test with none"},
      {"struct", RECORD},
      {"enum", "a type is declared like `type Shape = Dot | Circle(radius: Float);`"},
      {"use", IMPORT},
      {"open", IMPORT},
      {"const", "a constant is declared like `let limit = 10;`"},
      {"var", "a `var` stands only in a block; a constant can hold a cell: `let count = Ref.new(0);`"},
      {"and", "declarations see each other in any order, so each starts with its own `fn` or `type`"},
      {"func", FUNCTION},
      {"def", FUNCTION},
      {NULL, "one starts with fn, let, type, alias, trait, impl, extern, import, test, node, kind, form or graph"}};
  return find_word(HABITS, lexer_spelling(&parser->lexer));
}
