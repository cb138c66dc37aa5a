// Declarations, and a whole file.
#include "frontend/format/format.h"
#include "frontend/format/formatter.h"
#include "frontend/syntax/parser.h"

static void write_declaration(Formatter *formatter, const Declaration *declaration);

// The keywords, and the name that follows them.
static void write_head(Formatter *formatter, Identifier name) {
  format_token(formatter);
  while (!place_is_before(name.place, formatter->lexer.token.place))
    format_word(formatter);
}

static void write_path(Formatter *formatter) {
  format_word(formatter);
  while (format_at(formatter, TOKEN_DOT)) {
    format_token(formatter);
    format_token(formatter);
  }
}

// `(a)`, which takes no comma, or `a`.
static void write_one_name(Formatter *formatter) {
  if (!format_at(formatter, TOKEN_OPEN_PAREN)) {
    format_word(formatter);
    return;
  }
  while (!format_at(formatter, TOKEN_CLOSE_PAREN))
    format_token(formatter);
  format_token(formatter);
}

// ---- Functions

// On a line of their own they are indented twice, to stand apart from the body.
static void write_bounds(Formatter *formatter, BoundSyntaxes bounds) {
  if (bounds.count == 0)
    return;
  const uint32_t group = format_open_indented(formatter);
  layout_add(&formatter->layout, PIECE_INDENT, group);
  format_break(formatter, PIECE_GAP, group);
  format_token(formatter);
  for (uint32_t i = 0; i < bounds.count; i++) {
    if (i > 0) {
      format_separator(formatter);
      format_break(formatter, PIECE_FILL, group);
    }
    write_path(formatter);
    write_one_name(formatter);
  }
  format_drop(formatter, TOKEN_COMMA);
  layout_add(&formatter->layout, PIECE_OUTDENT, group);
  format_close_indented(formatter, group);
}

// The parameters' group takes in the result, so that they break before its type does.
static void write_signature(Formatter *formatter, const FunctionSyntax *function) {
  write_head(formatter, function->name);
  const uint32_t group = function->signature == NULL ? format_phrases(formatter) : NONE;
  const TypeSyntax *type = function->signature == NULL ? function->result : function->signature;
  if (type != NULL) {
    format_token(formatter);
    format_space(formatter);
    format_phrase(formatter, type->end);
  }
  if (group != NONE)
    layout_close(&formatter->layout, group);
  write_bounds(formatter, function->bounds);
}

void format_function(Formatter *formatter, const FunctionSyntax *function) {
  write_signature(formatter, function);
  if (function->body != NULL) {
    format_word(formatter);
    while (function->signature != NULL && format_at(formatter, TOKEN_FN)) {
      format_word(formatter);
      format_phrases(formatter);
      format_word(formatter);
    }
    format_body(formatter, function->body);
  }
  format_separator(formatter);
}

static void write_methods(Formatter *formatter, FunctionSyntaxes methods) {
  format_space(formatter);
  const uint32_t group = braces_open(formatter);
  for (uint32_t i = 0; i < methods.count; i++) {
    braces_next(formatter, group, PIECE_LINE, i);
    format_function(formatter, methods.items[i]);
  }
  braces_close(formatter, group, methods.count);
}

static void write_impl(Formatter *formatter, const Declaration *impl) {
  write_head(formatter, impl->name);
  write_path(formatter);
  format_infix(formatter);
  format_phrase(formatter, impl->impl.type->end);
  write_bounds(formatter, impl->impl.bounds);
  write_methods(formatter, impl->impl.methods);
}

// ---- Types, imports and externs

// Up to and with the `=`.
static void write_type_head(Formatter *formatter, Identifier name) {
  write_head(formatter, name);
  if (format_at(formatter, TOKEN_OPEN_PAREN))
    format_phrases(formatter);
  while (format_at(formatter, TOKEN_LOWER))
    format_word(formatter);
  format_word(formatter);
}

static void write_constructor(Formatter *formatter) {
  format_word(formatter);
  if (format_at(formatter, TOKEN_OPEN_PAREN))
    format_phrases(formatter);
}

static void write_data(Formatter *formatter, const Declaration *data) {
  write_type_head(formatter, data->name);
  format_drop(formatter, TOKEN_BAR);
  const uint32_t count = data->data.constructors.count;
  const uint32_t group = format_open_indented(formatter);
  format_break(formatter, PIECE_GAP, group);
  format_comments(formatter);
  if (count > 1)
    layout_text(&formatter->layout, PIECE_IF_BROKEN, group, TEXT("|"));
  else
    format_set_anchor(formatter, group, (Anchor){formatter->layout.pieces.count, false});
  write_constructor(formatter);
  for (uint32_t i = 1; i < count; i++) {
    format_drop(formatter, TOKEN_BAR);
    format_break(formatter, PIECE_GAP, group);
    formatter->keeps_blank = false;
    format_comments(formatter);
    layout_text(&formatter->layout, PIECE_TEXT, NONE, TEXT("|"));
    write_constructor(formatter);
  }
  format_close_indented(formatter, group);
  format_separator(formatter);
}

static void write_import(Formatter *formatter, const Declaration *import) {
  write_head(formatter, import->name);
  if (import->import.names.count > 0) {
    format_space(formatter);
    format_phrases(formatter);
  }
  format_word(formatter);
  format_word(formatter);
  format_separator(formatter);
}

static void write_extern(Formatter *formatter, const Declaration *declaration) {
  if (declaration->kind == DECLARATION_EXTERN_FUNCTION)
    write_signature(formatter, declaration->external.function);
  else
    write_head(formatter, declaration->name);
  format_word(formatter);
  const uint32_t group = format_open_indented(formatter);
  format_break(formatter, PIECE_GAP, group);
  format_token(formatter);
  format_close_indented(formatter, group);
  format_separator(formatter);
}

// ---- Graphs

static void write_port(Formatter *formatter, const PortSyntax *port) {
  format_token(formatter);
  if (port->value == NULL)
    format_token(formatter);
  format_word(formatter);
  format_token(formatter);
  format_space(formatter);
  if (port->count != NULL)
    format_token(formatter);
  format_phrase(formatter, port->type->end);
  if (port->count != NULL) {
    format_separator(formatter);
    format_space(formatter);
    format_expression(formatter, port->count);
    format_token(formatter);
  }
  if (port->value != NULL)
    format_definition(formatter, NULL, port->value);
  else
    format_separator(formatter);
}

static void write_node(Formatter *formatter, const Declaration *node) {
  write_head(formatter, node->name);
  if (node->node.instance != NULL) {
    format_definition(formatter, NULL, node->node.instance);
    return;
  }
  if (node->kind == DECLARATION_KIND) {
    write_one_name(formatter);
    format_word(formatter);
  }
  const uint32_t group = format_open_indented(formatter);
  for (uint32_t i = 0; i < node->node.ports.count; i++) {
    braces_next(formatter, group, node->node.ports.count == 1 ? PIECE_GAP : PIECE_LINE, i);
    write_port(formatter, &node->node.ports.items[i]);
  }
  format_close_indented(formatter, group);
}

static void write_wiring(Formatter *formatter, const Wiring *wiring) {
  formatter->in_wiring = true;
  format_phrase(formatter, wiring->end);
  formatter->in_wiring = false;
}

static void write_form(Formatter *formatter, const Declaration *form) {
  write_head(formatter, form->name);
  format_phrases(formatter);
  format_infix(formatter);
  const Declarations members = form->form.members;
  const uint32_t group = braces_open(formatter);
  for (uint32_t i = 0; i < members.count; i++) {
    braces_next(formatter, group, PIECE_LINE, i);
    write_declaration(formatter, members.items[i]);
  }
  braces_next(formatter, group, PIECE_LINE, members.count);
  write_wiring(formatter, form->form.wiring);
  braces_close(formatter, group, members.count + 1);
  format_separator(formatter);
}

// ---- The file

static void write_declaration(Formatter *formatter, const Declaration *declaration) {
  switch (declaration->kind) {
  case DECLARATION_IMPORT: write_import(formatter, declaration); break;
  case DECLARATION_DATA: write_data(formatter, declaration); break;
  case DECLARATION_ALIAS:
    write_type_head(formatter, declaration->name);
    format_space(formatter);
    format_phrase(formatter, declaration->alias.type->end);
    format_separator(formatter);
    break;
  case DECLARATION_FUNCTION: format_function(formatter, declaration->function); break;
  case DECLARATION_CONSTANT:
    write_head(formatter, declaration->name);
    format_definition(formatter, declaration->constant.type, declaration->constant.value);
    break;
  case DECLARATION_TRAIT:
    write_head(formatter, declaration->name);
    write_methods(formatter, declaration->trait.methods);
    break;
  case DECLARATION_IMPL: write_impl(formatter, declaration); break;
  case DECLARATION_EXTERN_FUNCTION:
  case DECLARATION_EXTERN_TYPE: write_extern(formatter, declaration); break;
  case DECLARATION_NODE:
  case DECLARATION_KIND: write_node(formatter, declaration); break;
  case DECLARATION_GRAPH:
    write_head(formatter, declaration->name);
    format_infix(formatter);
    write_wiring(formatter, declaration->graph);
    format_separator(formatter);
    break;
  case DECLARATION_FORM: write_form(formatter, declaration); break;
  case DECLARATION_TEST:
    format_token(formatter);
    format_infix(formatter);
    format_open_block(formatter, declaration->test.body);
    break;
  }
}

static Text write_file(Arena *arena, Text contents, const SyntaxFile *tree) {
  Formatter formatter = {
      .layout = {.arena = arena}, .lexer = lexer_start(arena, contents, 0), .comments = tree->comments};
  lexer_next(&formatter.lexer);
  for (uint32_t i = 0; i <= tree->declarations.count; i++) {
    braces_next(&formatter, NONE, PIECE_LINE, i);
    if (i < tree->declarations.count)
      write_declaration(&formatter, tree->declarations.items[i]);
  }
  return layout_print(&formatter.layout);
}

// A formatter that damages a file does great harm, so its result is read once more.
static bool reads_back(Text formatted, const SyntaxFile *original) {
  Arena arena = {0};
  Diagnostics diagnostics = {.arena = &arena};
  ARRAY_PUSH(&arena, &diagnostics.files, (SourceFile){.contents = formatted});
  const SyntaxFile tree = syntax_parse(&arena, &(Table){.arena = &arena}, &diagnostics, 0);
  const bool same = tree.whole && tree.comments.count == original->comments.count &&
                    tree.declarations.count == original->declarations.count;
  arena_free(&arena);
  return same;
}

FormatOutcome format_source(Arena *arena, Diagnostics *diagnostics, uint32_t file, Text *formatted) {
  const SyntaxFile tree = syntax_parse(arena, &(Table){.arena = arena}, diagnostics, file);
  if (!tree.whole)
    return FORMAT_REFUSED;
  const Text result = write_file(arena, diagnostics->files.items[file].contents, &tree);
  if (result.length > SYNTAX_MAX_FILE_BYTES) {
    diagnostic_report(diagnostics, "E_LIMIT", (Place){file, 1, 1},
                      "formatted, the file would pass the limit of 256 MB");
    return FORMAT_REFUSED;
  }
  if (!reads_back(result, &tree))
    return FORMAT_FAULT;
  *formatted = result;
  return FORMATTED;
}
