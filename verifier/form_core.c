// V_FORM: the Core document.
#include "form.h"

static void read_files_literals_and_traits(Reader *reader) {
  Bundle *bundle = reader->bundle;
  bundle->file_count = read_table(reader, "files", ANY_COUNT);
  while (next_row(reader))
    read_word(reader);

  OPEN_TABLE(reader, bundle->literals, "literals", ANY_COUNT);
  while (next_row(reader)) {
    require_unique(reader, KEYS_LITERALS, reader->rest);
    bundle->literals.at[reader->row] = read_literal(reader);
  }

  OPEN_TABLE(reader, bundle->traits, "traits", ANY_COUNT);
  while (next_row(reader)) {
    Trait *trait = &bundle->traits.at[reader->row];
    read_word(reader);
    read_words(reader, &trait->method_count);
    trait->first_method = bundle->method_count;
    bundle->method_count += trait->method_count;
  }
}

static void read_extern(Reader *reader, Extern *function) {
  enum { FORM_CALL, FORM_READ, FORM_WRITE, FORM_MAKE };
  bool has_form = reader->bundle->format > 1;
  read_word(reader);
  read_place(reader);
  if (has_form)
    function->makes = READ_CHOICE(reader, "call", "read", "write", "make") == FORM_MAKE;
  function->path = read_word(reader);
  function->name = read_word(reader);
  if (has_form)
    function->members = read_words(reader, &function->member_count);

  expect_group(reader);
  while (more_tokens(reader))
    append(reader, &function->parameters, read_type_in_scope(reader, 0));
  expect_group(reader);
  function->result = read_type_in_scope(reader, 0);
}

static void read_impl(Reader *reader, Impl *impl) {
  const Bundle *bundle = reader->bundle;
  impl->trait = read_index(reader, bundle->traits.count, "traits");
  impl->scope = read_index(reader, bundle->scopes.count, "scopes");
  impl->type = read_type_in_scope(reader, impl->scope);
  impl->methods = read_group(reader, bundle->definitions.count, "definitions");
}

static void read_evidence(Reader *reader, Evidence *evidence) {
  enum { BY_IMPL, BY_BOUND };
  require_unique(reader, KEYS_EVIDENCE, reader->rest);
  uint32_t sort = READ_CHOICE(reader, "impl", "bound");
  evidence->type = read_index(reader, reader->bundle->types.count, "types");
  if (sort == BY_BOUND) {
    evidence->impl = NONE;
    evidence->bound = read_number(reader);
  } else {
    evidence->impl = read_index(reader, reader->bundle->impls.count, "impls");
    evidence->premises = read_list(reader, reader->row, "premises");
  }
}

static void read_use(Reader *reader, Use *use) {
  enum { OF_DEFINITION, OF_METHOD };
  const Bundle *bundle = reader->bundle;
  require_unique(reader, KEYS_USES, reader->rest);
  if (READ_CHOICE(reader, "definition", "method") == OF_METHOD) {
    use->definition = NONE;
    use->method = read_number(reader);
    append(reader, &use->evidence, read_index(reader, bundle->evidence.count, "evidence"));
  } else {
    use->definition = read_index(reader, bundle->definitions.count, "definitions");
    use->types = read_group(reader, bundle->types.count, "types");
    use->evidence = read_group(reader, bundle->evidence.count, "evidence");
    use->defaulted = read_group(reader, use->types.count, "defaulted positions");
  }

  for (uint32_t i = 0; i < use->types.count; i++)
    use->scope = common_scope(reader, use->scope, use->types.at[i]);
  for (uint32_t i = 0; i < use->evidence.count; i++)
    use->scope = common_scope(reader, use->scope, bundle->evidence.at[use->evidence.at[i]].type);
}

static void read_definition(Reader *reader, Definition *definition) {
  definition->order = NONE;
  definition->word = read_word(reader);
  require_unique(reader, KEYS_DEFINITIONS, definition->word);
  read_place(reader);
  definition->scope = read_index(reader, reader->bundle->scopes.count, "scopes");
  definition->type = read_type_in_scope(reader, definition->scope);
}

static void read_core_body(Reader *reader, Definition *definition) {
  const Bundle *bundle = reader->bundle;
  definition->body = read_body(reader, bundle->types.count, bundle->uses.count);
  for (uint32_t i = 0; i < definition->body.count; i++) {
    const Node *node = &definition->body.nodes[i];
    if (node->type != NONE)
      require_in_scope(reader, bundle->types.at[node->type].scope, definition->scope);
    if (node->has_reference)
      require_in_scope(reader, bundle->uses.at[node->index].scope, definition->scope);
  }

  uint32_t rest = definition->type;
  for (uint32_t i = 0; i < definition->body.arity; i++) {
    require(reader->check, "1.8", bundle->types.at[rest].keyword == TYPE_ARROW,
            "the definition's type lacks an arrow for parameter %u: %s", i,
            type_text(reader->check, &bundle->types, definition->type));
    rest = arrow_rest(&bundle->types, rest);
  }
}

static void read_definitions(Reader *reader) {
  Bundle *bundle = reader->bundle;
  OPEN_TABLE(reader, bundle->definitions, "definitions", ANY_COUNT);
  while (next_row(reader))
    read_definition(reader, &bundle->definitions.at[reader->row]);

  read_table(reader, "bodies", bundle->definitions.count);
  while (next_row(reader))
    read_core_body(reader, &bundle->definitions.at[reader->row]);

  read_table(reader, "places", bundle->definitions.count);
  while (next_row(reader))
    for (uint32_t i = 0; i < bundle->definitions.at[reader->row].body.count; i++)
      read_node_place(reader);
}

static void read_constants(Reader *reader) {
  Bundle *bundle = reader->bundle;
  bundle->constants.line = read_key(reader, "constants");
  expect_token(reader, "order");
  List constants = read_list(reader, bundle->definitions.count, "definitions");
  for (uint32_t i = 0; i < constants.count; i++) {
    Definition *constant = &bundle->definitions.at[constants.at[i]];
    require(reader->check, "1.6", constant->order == NONE, "a constant is listed twice: %u", constants.at[i]);
    constant->order = i;
  }
  bundle->constants.numbers = constants;
}

static void read_roots(Reader *reader, Roots *roots) {
  Bundle *bundle = reader->bundle;
  roots->line = read_key(reader, "roots");
  roots->sort = READ_CHOICE(reader, "program", "package", "none");
  if (roots->sort == ROOTS_PACKAGE)
    roots->package = read_word(reader);
  if (roots->sort != ROOTS_NONE)
    roots->definitions = read_list(reader, bundle->definitions.count, "definitions");

  uint32_t count = roots->definitions.count;
  require(reader->check, "1.8", roots->sort != ROOTS_PROGRAM || count == 1 || count == 2,
          "a program has one root or two, not %u", count);
  for (uint32_t i = 0; i < count; i++) {
    Definition *root = &bundle->definitions.at[roots->definitions.at[i]];
    require(reader->check, "1.6", !root->is_root, "a root is listed twice: %u", roots->definitions.at[i]);
    root->is_root = true;
  }
}

static void read_comments(Reader *reader) {
  enum { OF_ROOT, OF_DATA };
  read_table(reader, "comments", ANY_COUNT);
  while (next_row(reader)) {
    if (READ_CHOICE(reader, "root", "data") == OF_ROOT)
      read_index(reader, reader->bundle->roots.definitions.count, "roots");
    else
      read_index(reader, reader->bundle->data.count, "data");
    read_word(reader);
  }
}

void read_core(Reader *reader) {
  Bundle *bundle = reader->bundle;
  read_document_start(reader);
  // These three are indexed by tables that come before them.
  bundle->data.count = rows_ahead(reader, "data");
  bundle->definitions.count = rows_ahead(reader, "definitions");
  bundle->graphs.count = rows_ahead(reader, "graphs");

  read_files_literals_and_traits(reader);
  read_scopes(reader);
  read_core_types(reader);
  OPEN_TABLE(reader, bundle->externs, "externs", ANY_COUNT);
  while (next_row(reader))
    read_extern(reader, &bundle->externs.at[reader->row]);
  OPEN_TABLE(reader, bundle->impls, "impls", ANY_COUNT);
  while (next_row(reader))
    read_impl(reader, &bundle->impls.at[reader->row]);
  OPEN_TABLE(reader, bundle->evidence, bundle->format > 1 ? "evidence" : "rows", ANY_COUNT);
  while (next_row(reader))
    read_evidence(reader, &bundle->evidence.at[reader->row]);
  OPEN_TABLE(reader, bundle->uses, "uses", ANY_COUNT);
  while (next_row(reader))
    read_use(reader, &bundle->uses.at[reader->row]);
  read_definitions(reader);
  read_constants(reader);
  read_graph_tables(reader);
  read_roots(reader, &bundle->roots);
  if (bundle->format > 1 && rows_ahead(reader, "comments") > 0)
    read_comments(reader);
}
