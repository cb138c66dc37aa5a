// Nodes, kinds, forms and graphs.
#include "frontend/syntax/cursor.h"

static Wiring *parse_wiring(Parser *parser);

static Wiring *new_wiring(Parser *parser, WiringKind kind, Place place) {
  Wiring *wiring = ARENA_NEW(parser->arena, Wiring, 1);
  wiring->kind = kind;
  wiring->place = place;
  return wiring;
}

// part = lower [ "[" int "]" ] | "(" [ wiring ] ")"
static Wiring *parse_part(Parser *parser) {
  const Place start = parser_place(parser);
  if (parser_take(parser, TOKEN_OPEN_PAREN)) {
    Wiring *inner =
        parser_at(parser, TOKEN_CLOSE_PAREN) ? new_wiring(parser, WIRING_EMPTY, start) : parse_wiring(parser);
    parser_close(parser, TOKEN_CLOSE_PAREN, start, NULL);
    return inner;
  }
  if (!parser_at(parser, TOKEN_LOWER))
    parser_unexpected(parser, "the name of a node or a graph",
                      parser_at(parser, TOKEN_UPPER) ? "a wiring names the parts of its own file only" : NULL);
  if (parser_following(parser) == TOKEN_OPEN_PAREN) {
    Wiring *application = new_wiring(parser, WIRING_APPLICATION, start);
    application->name = table_intern(parser->names, lexer_spelling(&parser->lexer));
    parse_expression(parser);
    return application;
  }
  Wiring *part = new_wiring(parser, WIRING_NAME, start);
  part->name = parser_identifier(parser, TOKEN_LOWER, "").name;
  const Place opened = parser_place(parser);
  if (parser_take(parser, TOKEN_OPEN_BRACKET)) {
    if (!parser_at(parser, TOKEN_INT))
      parser_unexpected(parser, "the member's number as a literal", NULL);
    part->kind = WIRING_MEMBER;
    part->index = parse_literal(parser).bits;
    parser_close(parser, TOKEN_CLOSE_BRACKET, opened, NULL);
  }
  return part;
}

// wiring = overlay { ( "=>" | "*" ) overlay }, or with `overlay` set: overlay = part { "<>" part }
static Wiring *parse_wiring_chain(Parser *parser, bool overlay) {
  const Place start = parser_place(parser);
  Wiring *first = overlay ? parse_part(parser) : parse_wiring_chain(parser, true);
  const size_t mark = parser->stack.length;
  while (overlay ? parser_at(parser, TOKEN_BESIDE)
                 : parser_at(parser, TOKEN_FAT_ARROW) || parser_at(parser, TOKEN_STAR)) {
    WiringLink link = {.operation = overlay                         ? WIRE_BESIDE
                                    : parser_at(parser, TOKEN_STAR) ? WIRE_ADAPT
                                                                    : WIRE_JOIN,
                       .place = parser_place(parser)};
    parser_advance(parser);
    link.operand = overlay ? parse_part(parser) : parse_wiring_chain(parser, true);
    PARSER_PUSH(parser, link);
  }
  if (parser->stack.length == mark)
    return first;
  Wiring *chain = new_wiring(parser, WIRING_CHAIN, start);
  chain->first = first;
  PARSER_COLLECT(parser, &chain->links, mark);
  return chain;
}

static Wiring *parse_wiring(Parser *parser) {
  parser_enter(parser);
  Wiring *wiring = parse_wiring_chain(parser, false);
  if (parser_at(parser, TOKEN_ARROW) || parser_at(parser, TOKEN_PIPE))
    parser_unexpected(parser, "`=>`, `*` or `<>` between the parts of a graph", NULL);
  parser_leave(parser);
  wiring->end = parser->previous_end;
  return wiring;
}

// port = "<" "-" lower ":" contract ";" | "->" lower ":" contract "=" expr ";"
static PortSyntax parse_port(Parser *parser) {
  const bool output = parser_take(parser, TOKEN_ARROW);
  if (!output && !parser_take(parser, TOKEN_LESS))
    parser_unexpected(parser, "a port", "an input is `<- label: Type;` and an output `-> label: Type = value;`");
  if (!output)
    parser_expect(parser, TOKEN_MINUS, "to complete the `<-` of an input");
  PortSyntax port = {.label = parser_binder(parser, "the port's label")};
  parser_expect(parser, TOKEN_COLON, "and the port's contract");
  const Place opened = parser_place(parser);
  const bool product = parser_take(parser, TOKEN_OPEN_BRACKET);
  port.type = parse_type(parser);
  if (product) {
    parser_expect(parser, TOKEN_SEMICOLON, "and a count, as in `[Int; 4]`");
    port.count = parse_expression(parser);
    parser_close(parser, TOKEN_CLOSE_BRACKET, opened, NULL);
  }
  if (output) {
    parser_expect(parser, TOKEN_ASSIGN, "and the output's value");
    port.value = parse_body(parser);
  }
  parser_expect(parser, TOKEN_SEMICOLON, "after the port");
  return port;
}

// "node" lower ( port { port } | "=" lower "(" lower ")" ";" ) | "kind" lower "(" lower ")" "=" port { port }
static void parse_node(Parser *parser, Declaration *declaration) {
  const bool is_kind = parser_at_word(parser, "kind");
  parser_advance(parser);
  declaration->kind = is_kind ? DECLARATION_KIND : DECLARATION_NODE;
  declaration->node.label = NONE;
  declaration->name = parser_binder(parser, is_kind ? "the kind's name" : "the node's name");
  if (is_kind) {
    const Place opened = parser_place(parser);
    parser_expect(parser, TOKEN_OPEN_PAREN, "and the kind's label parameter");
    declaration->node.label = parser_binder(parser, "the kind's label parameter").name;
    if (parser_at(parser, TOKEN_COMMA) || parser_at(parser, TOKEN_COLON))
      parser_unexpected(parser, "`)`",
                        "a kind takes a label and nothing else; a kind inside a form sees the form's parameters");
    parser_close(parser, TOKEN_CLOSE_PAREN, opened, NULL);
    parser_expect(parser, TOKEN_ASSIGN, "before the ports");
  } else if (parser_take(parser, TOKEN_ASSIGN)) {
    if (!parser_at(parser, TOKEN_LOWER))
      parser_unexpected(parser, "a kind at a label, such as `double(x)`",
                        "a node with ports of its own has no `=` before them");
    declaration->node.instance = parse_expression(parser);
    parser_expect(parser, TOKEN_SEMICOLON, "after the node");
    return;
  }
  const size_t mark = parser->stack.length;
  do {
    const PortSyntax port = parse_port(parser);
    PARSER_PUSH(parser, port);
  } while (parser_at(parser, TOKEN_LESS) || parser_at(parser, TOKEN_ARROW));
  PARSER_COLLECT(parser, &declaration->node.ports, mark);
}

// "form" lower "(" [ params ] ")" "=" "{" { node | kind | constant } wiring "}" ";"
static void parse_form(Parser *parser, Declaration *declaration) {
  declaration->kind = DECLARATION_FORM;
  declaration->name = parser_binder(parser, "the form's name");
  declaration->form.parameters = parse_parameters(parser);
  parser_expect(parser, TOKEN_ASSIGN, "before the form's body");
  const Place opened = parser_place(parser);
  parser_expect(parser, TOKEN_OPEN_BRACE, "to start the form's body");
  const size_t mark = parser->stack.length;
  while (parser_at(parser, TOKEN_LET) || parser_at(parser, TOKEN_FN) ||
         (parser_at(parser, TOKEN_LOWER) && parser_following(parser) == TOKEN_LOWER)) {
    Declaration *member = ARENA_NEW(parser->arena, Declaration, 1);
    member->place = parser_place(parser);
    if (parser_at(parser, TOKEN_LET))
      parse_constant(parser, member);
    else if (parser_at_word(parser, "node") || parser_at_word(parser, "kind"))
      parse_node(parser, member);
    else
      parser_unexpected(parser, "`node`, `kind`, `let` or the form's wiring", NULL);
    member->end = parser->previous_end;
    PARSER_PUSH(parser, member);
  }
  PARSER_COLLECT(parser, &declaration->form.members, mark);
  if (parser_at(parser, TOKEN_CLOSE_BRACE))
    parser_unexpected(parser, "the form's wiring",
                      "a form ends with a wiring of its parts, such as `a => b`, with no `;`");
  declaration->form.wiring = parse_wiring(parser);
  parser_close(parser, TOKEN_CLOSE_BRACE, opened, NULL);
  parser_expect(parser, TOKEN_SEMICOLON, "after the form");
}

bool parse_graph_declaration(Parser *parser, Declaration *declaration) {
  if (parser_at_word(parser, "node") || parser_at_word(parser, "kind")) {
    parse_node(parser, declaration);
  } else if (parser_take_word(parser, "form")) {
    parse_form(parser, declaration);
  } else if (parser_take_word(parser, "graph")) {
    declaration->kind = DECLARATION_GRAPH;
    declaration->name = parser_binder(parser, "the graph's name");
    if (parser_at(parser, TOKEN_OPEN_PAREN))
      parser_unexpected(parser, "`=`",
                        "a graph's parameters are its open inputs; for arguments known while compiling, use a form");
    parser_expect(parser, TOKEN_ASSIGN, "before the wiring");
    declaration->graph = parse_wiring(parser);
    parser_expect(parser, TOKEN_SEMICOLON, "after the wiring");
  } else {
    return false;
  }
  return true;
}
