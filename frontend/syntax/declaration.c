// Declarations, except those of graphs.
#include "frontend/syntax/cursor.h"
#include "frontend/syntax/habits.h"

static Path parse_trait_name(Parser *parser) {
  if (!parser_at(parser, TOKEN_UPPER))
    parser_unexpected(parser, "the name of a trait", NULL);
  return parser_path(parser, false);
}

// [ "where" bound { "," bound } ], where bound = Name ( lower | "(" lower ")" )
static BoundSyntaxes parse_bounds(Parser *parser, TokenKind follower) {
  BoundSyntaxes bounds = {0};
  if (!parser_take(parser, TOKEN_WHERE))
    return bounds;
  const size_t mark = parser->stack.length;
  do {
    if (parser_at(parser, TOKEN_LOWER))
      parser_unexpected(parser, "the name of a trait", "a bound is written `where Show(a)`");
    BoundSyntax bound = {.place = parser_place(parser)};
    bound.trait = parse_trait_name(parser);
    const Place opened = parser_place(parser);
    const bool grouped = parser_take(parser, TOKEN_OPEN_PAREN);
    bound.variable = parser_identifier(parser, TOKEN_LOWER, "the type variable that the bound is on");
    if (grouped)
      parser_close(parser, TOKEN_CLOSE_PAREN, opened, NULL);
    PARSER_PUSH(parser, bound);
  } while (parser_more(parser, follower));
  PARSER_COLLECT(parser, &bounds, mark);
  return bounds;
}

// ---- Functions

bool parser_at_function(const Parser *parser) {
  if (parser_at(parser, TOKEN_FN))
    return lexer_peek(&parser->lexer) != '(';
  if (!parser_at(parser, TOKEN_LET) || lexer_peek(&parser->lexer) != 'r')
    return false;
  Lexer ahead = parser->lexer;
  lexer_next(&ahead);
  if (!text_is(lexer_spelling(&ahead), "rec"))
    return false;
  lexer_next(&ahead);
  return ahead.token.kind == TOKEN_LOWER;
}

// lambda, with the lambdas directly inside it.
static Parameters parse_curried_parameters(Parser *parser) {
  if (!parser_at(parser, TOKEN_FN))
    parser_unexpected(parser, "a lambda", "`let rec` defines a function: `let rec f: Int -> Int = fn(x) => ...;`");
  const size_t mark = parser->stack.length;
  while (parser_at(parser, TOKEN_FN)) {
    const Parameters stage = parse_lambda_head(parser);
    for (uint32_t i = 0; i < stage.count; i++)
      PARSER_PUSH(parser, stage.items[i]);
  }
  Parameters parameters = {0};
  PARSER_COLLECT(parser, &parameters, mark);
  return parameters;
}

// All of a function before its body. `name` is set as soon as it is known.
static FunctionSyntax *parse_function_head(Parser *parser, Identifier *name) {
  FunctionSyntax *function = ARENA_NEW(parser->arena, FunctionSyntax, 1);
  const bool curried = parser_take(parser, TOKEN_LET);
  parser_advance(parser);
  *name = function->name = parser_binder(parser, "the function's name");
  if (curried) {
    parser_expect(parser, TOKEN_COLON, "and the function's type, which `let rec` needs");
    function->signature = parse_type(parser);
  } else {
    function->parameters = parse_parameters(parser);
    if (parser_take(parser, TOKEN_COLON))
      function->result = parse_type(parser);
  }
  function->bounds = parse_bounds(parser, TOKEN_ASSIGN);
  parser_expect(parser, TOKEN_ASSIGN, "before the function's body");
  if (curried)
    function->parameters = parse_curried_parameters(parser);
  return function;
}

static void parse_function_body(Parser *parser, FunctionSyntax *function) {
  Expression *body = parse_body(parser);
  parser_expect(parser, TOKEN_SEMICOLON, "after the function's body");
  function->body = body;
}

FunctionSyntax *parse_function(Parser *parser) {
  FunctionSyntax *function = parse_function_head(parser, &(Identifier){0});
  parse_function_body(parser, function);
  return function;
}

// "fn" lower "(" [ params ] ")" ":" type
static FunctionSyntax *parse_signature(Parser *parser, Identifier *name) {
  FunctionSyntax *function = ARENA_NEW(parser->arena, FunctionSyntax, 1);
  parser_advance(parser);
  *name = function->name = parser_binder(parser, "the function's name");
  function->parameters = parse_parameters(parser);
  parser_expect(parser, TOKEN_COLON, "and the type of the result");
  function->result = parse_type(parser);
  return function;
}

// ---- Types

// [ "(" lower { "," lower } ")" | lower { lower } ]
static Identifiers parse_type_variables(Parser *parser) {
  const size_t mark = parser->stack.length;
  const Place opened = parser_place(parser);
  const bool grouped = parser_take(parser, TOKEN_OPEN_PAREN);
  for (bool more = grouped || parser_at(parser, TOKEN_LOWER); more;
       more = grouped ? parser_more(parser, TOKEN_CLOSE_PAREN) : parser_at(parser, TOKEN_LOWER)) {
    const Identifier variable = parser_identifier(parser, TOKEN_LOWER, "a type variable");
    PARSER_PUSH(parser, variable);
  }
  if (grouped)
    parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
  Identifiers variables = {0};
  PARSER_COLLECT(parser, &variables, mark);
  return variables;
}

// ctor = Upper [ "(" field { "," field } ")" ]
static ConstructorSyntax parse_constructor(Parser *parser) {
  if (parser_at(parser, TOKEN_OPEN_BRACE) || parser_at(parser, TOKEN_OPEN_PAREN))
    parser_unexpected(parser, "a constructor",
                      "a record is `type P = P(x: Int);`, and `alias A = (Int, Int);` names a type");
  ConstructorSyntax constructor = {.name = parser_identifier(parser, TOKEN_UPPER, "a constructor")};
  const Place opened = parser_place(parser);
  if (!parser_take(parser, TOKEN_OPEN_PAREN))
    return constructor;
  if (parser_at(parser, TOKEN_CLOSE_PAREN))
    parser_fail(parser, opened, "a constructor without fields takes no parentheses", NULL);
  const size_t mark = parser->stack.length;
  bool labelled = false;
  do {
    FieldSyntax field = {.label = parser_label(parser, false)};
    if (parser->stack.length > mark && labelled != (field.label.name != NONE))
      parser_fail(parser, field.label.place, "either all of a constructor's fields have labels, or none has", NULL);
    labelled = field.label.name != NONE;
    field.type = parse_type(parser);
    PARSER_PUSH(parser, field);
  } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
  PARSER_COLLECT(parser, &constructor.fields, mark);
  return constructor;
}

// "type" Upper [ tyvars ] "=" [ "|" ] ctor { "|" ctor } ";"
static void parse_data(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_DATA;
  declaration->name = parser_identifier(parser, TOKEN_UPPER, "the type's name");
  declaration->data.variables = parse_type_variables(parser);
  if (parser_at(parser, TOKEN_OPEN_BRACE))
    parser_unexpected(parser, "`=`", "a type is declared like `type Shape = Dot | Circle(radius: Float);`");
  parser_expect(parser, TOKEN_ASSIGN, "before the constructors");
  parser_take(parser, TOKEN_BAR);
  const size_t mark = parser->stack.length;
  do {
    const ConstructorSyntax constructor = parse_constructor(parser);
    PARSER_PUSH(parser, constructor);
  } while (parser_take(parser, TOKEN_BAR));
  PARSER_COLLECT(parser, &declaration->data.constructors, mark);
  if (parser_at(parser, TOKEN_ARROW) || parser_at(parser, TOKEN_DOT))
    parser_unexpected(parser, "`|` or `;`", "`type` lists constructors; `alias` gives a type another name");
  if (parser_at_word(parser, "of") ||
      (parser_at(parser, TOKEN_UPPER) && parser_place(parser).line == parser->previous_end.line))
    parser_unexpected(parser, "`|` or `;`", "a constructor's fields stand in parentheses: `Circle(Float)`");
  parser_expect(parser, TOKEN_SEMICOLON, "after the constructors");
}

// "alias" Upper [ tyvars ] "=" type ";"
static void parse_alias(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_ALIAS;
  declaration->name = parser_identifier(parser, TOKEN_UPPER, "the alias's name");
  declaration->alias.variables = parse_type_variables(parser);
  parser_expect(parser, TOKEN_ASSIGN, "before the type");
  declaration->alias.type = parse_type(parser);
  parser_expect(parser, TOKEN_SEMICOLON, "after the type");
}

// ---- Traits

static FunctionSyntaxes parse_methods(Parser *parser, bool with_bodies) {
  const Place opened = parser_place(parser);
  parser_expect(parser, TOKEN_OPEN_BRACE, "before the methods");
  const size_t mark = parser->stack.length;
  while (parser_at(parser, TOKEN_FN) || (with_bodies && parser_at_function(parser))) {
    const FunctionSyntax *method = with_bodies ? parse_function(parser) : parse_signature(parser, &(Identifier){0});
    if (!with_bodies && (parser_at(parser, TOKEN_ASSIGN) || parser_at(parser, TOKEN_WHERE)))
      parser_unexpected(parser, "`;`", "in a trait, a method has neither a body nor bounds");
    if (!with_bodies)
      parser_expect(parser, TOKEN_SEMICOLON, "after the method's signature");
    PARSER_PUSH(parser, method);
  }
  parser_close(parser, TOKEN_CLOSE_BRACE, opened, "fn");
  FunctionSyntaxes methods = {0};
  PARSER_COLLECT(parser, &methods, mark);
  return methods;
}

// "trait" Upper "{" { signature ";" } "}"
static void parse_trait(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_TRAIT;
  declaration->name = parser_identifier(parser, TOKEN_UPPER, "the trait's name");
  declaration->trait.methods = parse_methods(parser, false);
}

// "impl" Name "for" type [ bounds ] "{" { function } "}"
static void parse_impl(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_IMPL;
  declaration->impl.trait_place = parser_place(parser);
  declaration->impl.trait = parse_trait_name(parser);
  if (!parser_take_word(parser, "for"))
    parser_unexpected(parser, "`for`", "an impl is written `impl Show for Shape { ... }`");
  declaration->impl.type = parse_type(parser);
  declaration->impl.bounds = parse_bounds(parser, TOKEN_OPEN_BRACE);
  declaration->impl.methods = parse_methods(parser, true);
}

// ---- The rest

// text ";"
static Text parse_final_text(Parser *parser, const char *wanted, Place *place) {
  if (!parser_at(parser, TOKEN_TEXT))
    parser_unexpected(parser, wanted, parser_at(parser, TOKEN_TEXT_SPLICE) ? "this text cannot have a splice" : NULL);
  *place = parser_place(parser);
  const Text text = parse_literal(parser).text;
  parser_expect(parser, TOKEN_SEMICOLON, "after the text");
  return text;
}

// "(" name { "," name } ")"
static Identifiers parse_bare_names(Parser *parser) {
  const Place opened = parser_place(parser);
  const size_t mark = parser->stack.length;
  parser_advance(parser);
  do {
    const Identifier name = parser_at(parser, TOKEN_UPPER) ? parser_identifier(parser, TOKEN_UPPER, "")
                                                           : parser_binder(parser, "a name to import");
    PARSER_PUSH(parser, name);
  } while (parser_more(parser, TOKEN_CLOSE_PAREN));
  parser_close(parser, TOKEN_CLOSE_PAREN, opened, ",");
  Identifiers names = {0};
  PARSER_COLLECT(parser, &names, mark);
  return names;
}

// "import" Upper [ names ] "from" text ";"
static void parse_import(Parser *parser, Declaration *declaration) {
  static const char *const advice =
      "an import is written `import Geo from \"lib/geo.mc\";`, and standard modules need none";
  declaration->kind = DECLARATION_IMPORT;
  if (declaration->is_public)
    parser_fail(parser, declaration->name.place, "an import cannot be `pub`", NULL);
  const bool is_unused = parser_at(parser, TOKEN_LOWER) && *parser->lexer.token.start == '_';
  if (!parser_at(parser, TOKEN_UPPER) && !is_unused)
    parser_unexpected(parser, "a name for the module, with a capital", advice);
  declaration->name = parser_identifier(parser, parser->lexer.token.kind, "");
  if (parser_at(parser, TOKEN_OPEN_PAREN))
    declaration->import.names = parse_bare_names(parser);
  if (!parser_take_word(parser, "from"))
    parser_unexpected(parser, "`from`", advice);
  declaration->import.path = parse_final_text(parser, "the file's path in quotes", &declaration->import.place);
}

// "extern" ( signature | "type" Upper ) "=" text ";"
static void parse_extern(Parser *parser, Declaration *declaration) {
  if (parser_take(parser, TOKEN_TYPE)) {
    declaration->kind = DECLARATION_EXTERN_TYPE;
    declaration->name = parser_identifier(parser, TOKEN_UPPER, "the type's name");
  } else if (parser_at(parser, TOKEN_FN)) {
    declaration->kind = DECLARATION_EXTERN_FUNCTION;
    declaration->external.function = parse_signature(parser, &declaration->name);
  } else {
    parser_unexpected(parser, "`fn` or `type` after `extern`", NULL);
  }
  parser_expect(parser, TOKEN_ASSIGN, "before the Go name");
  declaration->external.target =
      parse_final_text(parser, "a Go name in quotes, such as \"strings.ToUpper\"", &declaration->external.place);
}

// "let" lower [ ":" type ] "=" expr ";"
void parse_constant(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_CONSTANT;
  parser_advance(parser);
  if (parser_at(parser, TOKEN_OPEN_PAREN) || parser_at(parser, TOKEN_WILDCARD))
    parser_unexpected(parser, "the constant's name", "only a `let` in a block takes a pattern");
  declaration->name = parser_binder(parser, "the constant's name");
  if (parser_at(parser, TOKEN_LOWER) || parser_at(parser, TOKEN_OPEN_PAREN))
    parser_unexpected(parser, "`:` or `=`", "a function is declared like `fn f(x: Int): Int = x + 1;`");
  if (parser_take(parser, TOKEN_COLON))
    declaration->constant.type = parse_type(parser);
  parser_expect(parser, TOKEN_ASSIGN, "before the value");
  declaration->constant.value = parse_expression(parser);
  parser_expect(parser, TOKEN_SEMICOLON, "after the value");
}

// "test" text block
static void parse_test(Parser *parser, Declaration *declaration) {
  static const char *const advice = "a test is written `test \"adds\" { assertEqual(1 + 1, 2) }`";
  declaration->kind = DECLARATION_TEST;
  if (declaration->is_public)
    parser_fail(parser, declaration->name.place, "a test cannot be `pub`", NULL);
  if (!parser_at(parser, TOKEN_TEXT))
    parser_unexpected(parser, "the test's name, as a text without splices", advice);
  declaration->test.title = parse_literal(parser).text;
  if (!parser_at(parser, TOKEN_OPEN_BRACE))
    parser_unexpected(parser, "`{` before the test's body", advice);
  parser_enter(parser);
  declaration->test.body = parse_block(parser);
  parser_leave(parser);
}

// "opaque" data
static void parse_opaque(Parser *parser, Declaration *declaration) {
  parser_expect(parser, TOKEN_TYPE, "after `opaque`");
  declaration->data.opaque = true;
  parse_data(parser, declaration);
  if (!declaration->is_public)
    parser_fail(parser, declaration->place, "only a `pub` type can be `opaque`",
                "write `pub opaque type`; without `pub`, other files cannot name the type at all");
}

void parse_declaration(Parser *parser, Declaration *declaration) {
  declaration->is_public = parser_take_word(parser, "pub");
  declaration->name = (Identifier){NONE, parser_place(parser)};
  if (parser_at(parser, TOKEN_FN) || parser_at_function(parser)) {
    declaration->kind = DECLARATION_FUNCTION;
    declaration->function = parse_function_head(parser, &declaration->name);
    parse_function_body(parser, declaration->function);
  } else if (parser_at(parser, TOKEN_LET)) {
    parse_constant(parser, declaration);
  } else if (parser_take(parser, TOKEN_TYPE)) {
    parse_data(parser, declaration);
  } else if (parser_take_word(parser, "opaque")) {
    parse_opaque(parser, declaration);
  } else if (parser_take_word(parser, "test")) {
    parse_test(parser, declaration);
  } else if (parser_take_word(parser, "alias")) {
    parse_alias(parser, declaration);
  } else if (parser_take_word(parser, "trait")) {
    parse_trait(parser, declaration);
  } else if (parser_take_word(parser, "impl")) {
    parse_impl(parser, declaration);
  } else if (parser_take_word(parser, "import")) {
    parse_import(parser, declaration);
  } else if (parser_take_word(parser, "extern")) {
    parse_extern(parser, declaration);
  } else if (!parse_graph_declaration(parser, declaration)) {
    parser_unexpected(parser, "a declaration", habit_for_declaration(parser));
  }
}
