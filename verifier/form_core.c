// V_FORM: the Core document, and that everything in it is in scope.
#include "form.h"
#include <ctype.h>

const char *const type_keywords[] = {"Int", "Float", "Bool",  "Char",  "Byte", "Text",   "Unit",     "Buffer",
                                     "Vec", "Ref",   "tuple", "arrow", "data", "extern", "variable", NULL};

// The scope of something whose parts belong to these two.
static uint32_t join_scopes(Bundle *bundle, uint32_t left, uint32_t right) {
  require(bundle, left == 0 || right == 0 || left == right, "the row mixes the variables of two scopes");
  return left == 0 ? right : left;
}

static uint32_t scope_of_types(Bundle *bundle, List types) {
  uint32_t scope = 0;
  for (uint32_t i = 0; i < types.count; i++)
    scope = join_scopes(bundle, scope, bundle->types.at[types.at[i]].scope);
  return scope;
}

static void require_in_scope(Bundle *bundle, uint32_t found, uint32_t scope) {
  require(bundle, found == 0 || found == scope, "a type or use of scope %u stands in scope %u", found, scope);
}

uint32_t read_type_in_scope(Bundle *bundle, uint32_t scope) {
  uint32_t type = read_index(bundle, bundle->types.count, "type");
  require_in_scope(bundle, bundle->types.at[type].scope, scope);
  return type;
}

static void read_file(Bundle *bundle, uint32_t number) {
  bundle->files.at[number] = read_word(bundle);
}

static void read_literal_row(Bundle *bundle, uint32_t number) {
  require_unique(bundle, KEY_LITERAL, bundle->rest, number);
  bundle->literals.at[number] = read_literal(bundle);
}

static void read_trait(Bundle *bundle, uint32_t number) {
  for (read_word(bundle); more_tokens(bundle); read_word(bundle))
    bundle->traits.at[number]++;
}

static void read_scope(Bundle *bundle, uint32_t number) {
  Scope *scope = &bundle->scopes.at[number];
  *scope = (Scope){.parent = read_index(bundle, number > 0 ? number : 1, "parent scope"), .last_type = NONE};
  expect_semicolon(bundle);
  scope->variables = allocate(bundle, count_ahead(bundle, ' '), sizeof(Span));
  while (more_tokens(bundle))
    scope->variables[scope->variable_count++] = read_word(bundle);
  require(bundle, (scope->variable_count == 0) == (number == 0), "scope 0, and it alone, has no variables");
  require(bundle, scope->variable_count >= bundle->scopes.at[scope->parent].variable_count,
          "the scope has fewer variables than its parent");
  for (expect_semicolon(bundle); more_tokens(bundle);) {
    append(bundle, &scope->bounds, read_index(bundle, bundle->traits.count, "trait"));
    append(bundle, &scope->bounds, read_index(bundle, scope->variable_count, "variable"));
  }
}

static Declaration *read_declaration(Bundle *bundle, Declaration *declaration) {
  declaration->word = read_word(bundle);
  declaration->hash = hash_word(declaration->word);
  read_place(bundle);
  return declaration;
}

static void read_extern_type(Bundle *bundle, uint32_t number) {
  Declaration *type = read_declaration(bundle, &bundle->extern_types.at[number]);
  read_choice(bundle, (const char *const[]){"value", "pointer", NULL});
  type->path = read_word(bundle);
  type->name = read_word(bundle);
}

Type read_type(Bundle *bundle, uint32_t number, KeySort table) {
  require_unique(bundle, table, bundle->rest, number);
  Type type = {.keyword = read_choice(bundle, type_keywords)};
  if (type.keyword == TYPE_DATA)
    type.index = read_index(bundle, bundle->data.count, "data type");
  else if (type.keyword == TYPE_EXTERN)
    type.index = read_index(bundle, bundle->extern_types.count, "extern type");
  else if (type.keyword == TYPE_VARIABLE) {
    require(bundle, table == KEY_TYPE, "a ground type is a variable");
    type.scope = read_index(bundle, bundle->scopes.count, "scope");
    type.index = read_index(bundle, bundle->scopes.at[type.scope].variable_count, "variable");
  }
  type.children = read_indices(bundle, number, "child");
  return type;
}

void require_child_count(Bundle *bundle, const Type *type) {
  uint32_t count = type->keyword == TYPE_VEC || type->keyword == TYPE_REF;
  if (type->keyword == TYPE_DATA)
    count = bundle->scopes.at[bundle->data.at[type->index].scope].variable_count;
  else if (type->keyword == TYPE_ARROW || type->keyword == TYPE_TUPLE)
    count = type->keyword == TYPE_TUPLE && type->children.count > 2 ? type->children.count : 2;
  require(bundle, type->children.count == count, "the type has the wrong number of children");
}

static void read_core_type(Bundle *bundle, uint32_t number) {
  Type *type = &bundle->types.at[number];
  *type = read_type(bundle, number, KEY_TYPE);
  if (type->keyword != TYPE_VARIABLE)
    type->scope = scope_of_types(bundle, type->children);
  Scope *scope = &bundle->scopes.at[type->scope];
  type->rank = scope->type_count++;
  type->previous = scope->last_type;
  scope->last_type = number;
}

static bool label_follows(const Bundle *bundle) {
  return bundle->rest.length > 1 && more_tokens(bundle) && !isdigit(bundle->rest.at[1]);
}

static void read_data(Bundle *bundle, uint32_t number) {
  Declaration *data = read_declaration(bundle, &bundle->data.at[number]);
  data->scope = read_index(bundle, bundle->scopes.count, "scope");
  data->constructors = allocate(bundle, count_ahead(bundle, ';'), sizeof(List));
  expect_semicolon(bundle);
  do {
    List *fields = &data->constructors[data->constructor_count++];
    read_word(bundle);
    for (bool labelled = label_follows(bundle); more_tokens(bundle);) {
      require(bundle, label_follows(bundle) == labelled, "only some of a constructor's fields have labels");
      if (labelled)
        read_word(bundle);
      append(bundle, fields, read_type_in_scope(bundle, data->scope));
    }
  } while (accept_semicolon(bundle));
}

static void read_extern(Bundle *bundle, uint32_t number) {
  Declaration *function = read_declaration(bundle, &bundle->externs.at[number]);
  function->path = read_word(bundle);
  function->name = read_word(bundle);
  for (expect_semicolon(bundle); more_tokens(bundle);)
    append(bundle, &function->parameters, read_type_in_scope(bundle, 0));
  expect_semicolon(bundle);
  function->result = read_type_in_scope(bundle, 0);
}

static void read_impl(Bundle *bundle, uint32_t number) {
  Impl *impl = &bundle->impls.at[number];
  impl->trait = read_index(bundle, bundle->traits.count, "trait");
  impl->scope = read_index(bundle, bundle->scopes.count, "scope");
  impl->type = read_type_in_scope(bundle, impl->scope);
  expect_semicolon(bundle);
  impl->methods = read_indices(bundle, bundle->definitions.count, "definition");
}

static void read_row(Bundle *bundle, uint32_t number) {
  require_unique(bundle, KEY_ROW, bundle->rest, number);
  Row *row = &bundle->rows.at[number];
  bool is_bound = read_choice(bundle, (const char *const[]){"impl", "bound", NULL});
  row->type = read_index(bundle, bundle->types.count, "type");
  row->impl = is_bound ? NONE : read_index(bundle, bundle->impls.count, "impl");
  if (is_bound)
    row->bound = read_number(bundle);
  else
    row->premises = read_indices(bundle, number, "premise");
}

static void read_use(Bundle *bundle, uint32_t number) {
  require_unique(bundle, KEY_USE, bundle->rest, number);
  Use *use = &bundle->uses.at[number];
  bool is_method = read_choice(bundle, (const char *const[]){"definition", "method", NULL});
  use->definition = is_method ? NONE : read_index(bundle, bundle->definitions.count, "definition");
  if (is_method) {
    use->method = read_number(bundle);
    append(bundle, &use->rows, read_index(bundle, bundle->rows.count, "row"));
  } else {
    expect_semicolon(bundle);
    use->types = read_indices(bundle, bundle->types.count, "type");
    expect_semicolon(bundle);
    use->rows = read_indices(bundle, bundle->rows.count, "row");
    expect_semicolon(bundle);
    use->defaulted = read_indices(bundle, use->types.count, "defaulted position");
  }
  use->scope = scope_of_types(bundle, use->types);
  for (uint32_t i = 0; i < use->rows.count; i++)
    use->scope = join_scopes(bundle, use->scope, bundle->types.at[bundle->rows.at[use->rows.at[i]].type].scope);
}

static void read_definition(Bundle *bundle, uint32_t number) {
  Definition *definition = &bundle->definitions.at[number];
  *definition = (Definition){.word = read_word(bundle), .order = NONE, .residue = NONE};
  require_unique(bundle, KEY_DEFINITION, definition->word, number);
  read_place(bundle);
  definition->scope = read_index(bundle, bundle->scopes.count, "scope");
  definition->type = read_type_in_scope(bundle, definition->scope);
}

static void read_core_body(Bundle *bundle, uint32_t number) {
  Definition *definition = &bundle->definitions.at[number];
  definition->body = read_body(bundle, bundle->types.count, bundle->uses.count);
  const Type *rest = &bundle->types.at[definition->type];
  for (uint32_t i = 0; i < definition->body.count; i++) {
    const Node *node = &definition->body.nodes[i];
    if (node->type != NONE)
      require_in_scope(bundle, bundle->types.at[node->type].scope, definition->scope);
    if (has_reference(node))
      require_in_scope(bundle, bundle->uses.at[node->index].scope, definition->scope);
    if (node->operation == OP_PARAM) {
      require(bundle, rest->keyword == TYPE_ARROW, "the definition's type lacks an arrow for parameter %u", i);
      rest = &bundle->types.at[rest->children.at[1]];
    }
  }
}

static void read_places(Bundle *bundle, uint32_t number) {
  for (uint32_t i = 0; i < bundle->definitions.at[number].body.count; i++)
    read_node_place(bundle);
}

static void read_constants(Bundle *bundle) {
  bundle->constants_line = read_key(bundle, "constants");
  expect(bundle, "order");
  bundle->constants = read_indices(bundle, bundle->definitions.count, "definition");
  for (uint32_t i = 0; i < bundle->constants.count; i++) {
    Definition *constant = &bundle->definitions.at[bundle->constants.at[i]];
    require(bundle, constant->order == NONE, "a constant is listed twice");
    constant->order = i;
  }
}

static void read_roots(Bundle *bundle) {
  bundle->roots_line = read_key(bundle, "roots");
  bundle->roots_sort = read_choice(bundle, (const char *const[]){"program", "package", "none", NULL});
  if (bundle->roots_sort == ROOTS_PACKAGE)
    bundle->package = read_word(bundle);
  if (bundle->roots_sort != ROOTS_NONE)
    bundle->roots = read_indices(bundle, bundle->definitions.count, "definition");
  require(bundle, bundle->roots_sort != ROOTS_PROGRAM || bundle->roots.count == 1 || bundle->roots.count == 2,
          "a program's roots are `main` and at most a printer");
  for (uint32_t i = 0; i < bundle->roots.count; i++) {
    Definition *root = &bundle->definitions.at[bundle->roots.at[i]];
    require(bundle, !root->root, "a root is listed twice");
    root->root = true;
  }
}

void read_core(Bundle *bundle) {
  read_document_start(bundle);
  PREPARE(bundle, data, "data"); // these three are indexed by tables that come before them
  PREPARE(bundle, definitions, "definitions");
  prepare_graphs(bundle);
  READ_TABLE(bundle, files, "files", read_file);
  READ_TABLE(bundle, literals, "literals", read_literal_row);
  READ_TABLE(bundle, traits, "traits", read_trait);
  READ_TABLE(bundle, scopes, "scopes", read_scope);
  require(bundle, bundle->scopes.count > 0, "there is no ground scope");
  READ_TABLE(bundle, extern_types, "extern_types", read_extern_type);
  READ_TABLE(bundle, types, "types", read_core_type);
  read_table(bundle, "data", bundle->data.count, read_data);
  uint32_t line = bundle->verdict.line;
  for (uint32_t i = 0; i < bundle->types.count; i++)
    require_child_count(bundle, VISIT(bundle, types, i));
  bundle->verdict.line = line;
  READ_TABLE(bundle, externs, "externs", read_extern);
  READ_TABLE(bundle, impls, "impls", read_impl);
  READ_TABLE(bundle, rows, "rows", read_row);
  READ_TABLE(bundle, uses, "uses", read_use);
  read_table(bundle, "definitions", bundle->definitions.count, read_definition);
  read_table(bundle, "bodies", bundle->definitions.count, read_core_body);
  read_table(bundle, "places", bundle->definitions.count, read_places);
  read_constants(bundle);
  read_graph_tables(bundle);
  read_roots(bundle);
}
