// V_FORM: the Core document, and that everything in it is in scope.
#include "form.h"

const char *const type_keywords[] = {"Int", "Float", "Bool",  "Char",  "Byte", "Text",   "Unit",     "Buffer",
                                     "Vec", "Ref",   "tuple", "arrow", "data", "extern", "variable", NULL};

// The scope of something that has these types, and other parts that belong to the given scope.
static uint32_t join_scopes(Bundle *bundle, uint32_t scope, List types) {
  for (uint32_t i = 0; i < types.count; i++) {
    uint32_t other = bundle->types.at[types.at[i]].scope;
    require(scope == 0 || other == 0 || scope == other, "the row mixes the variables of two scopes");
    scope = scope == 0 ? other : scope;
  }
  return scope;
}

static void require_in_scope(Bundle *bundle, uint32_t found, uint32_t scope) {
  require(found == 0 || found == scope, "a type or use of scope %u stands in scope %u", found, scope);
}

uint32_t read_type_in_scope(Bundle *bundle, uint32_t scope) {
  uint32_t type = INDEX(types);
  require_in_scope(bundle, bundle->types.at[type].scope, scope);
  return type;
}

static void read_scopes(Bundle *bundle) {
  for (Scope *scope = OPEN(scopes, "scopes", NONE); next_row(bundle); scope++) {
    *scope = (Scope){.parent = read_index(bundle, "", bundle->row > 0 ? bundle->row : 1, "parents"), .last_type = NONE};
    scope->variables = ALLOCATE(count_ahead(bundle, ' '), Span);
    for (expect(bundle, ";"); more_tokens(bundle);)
      scope->variables[scope->variable_count++] = read_word(bundle);
    require((scope->variable_count == 0) == (bundle->row == 0), "scope 0, and it alone, has no variables");
    require(scope->variable_count >= bundle->scopes.at[scope->parent].variable_count, "the parent has more variables");
    for (expect(bundle, ";"); more_tokens(bundle);) {
      append(bundle, &scope->bounds, INDEX(traits));
      append(bundle, &scope->bounds, read_index(bundle, "", scope->variable_count, "variables"));
    }
  }
  require(bundle->scopes.count > 0, "there is no ground scope");
}

static void read_declaration(Bundle *bundle, Declaration *declaration) {
  declaration->hash = hash_word(declaration->word = read_word(bundle));
  read_place(bundle, false);
}

Type read_type(Bundle *bundle, const void *table) {
  require_unique(bundle, table, bundle->rest);
  Type type = {.keyword = read_choice(bundle, type_keywords)};
  if (type.keyword == TYPE_VARIABLE) {
    type.scope = INDEX(scopes);
    type.index = read_index(bundle, "", bundle->scopes.at[type.scope].variable_count, "variables");
  } else
    type.index = type.keyword == TYPE_DATA ? INDEX(data) : type.keyword == TYPE_EXTERN ? INDEX(extern_types) : 0;
  type.children = read_list(bundle, "", bundle->row, "children");
  return type;
}

void require_child_count(Bundle *bundle, const Type *type) {
  uint32_t count = type->keyword == TYPE_VEC || type->keyword == TYPE_REF;
  if (type->keyword == TYPE_DATA)
    count = bundle->scopes.at[bundle->data.at[type->index].scope].variable_count;
  else if (type->keyword == TYPE_ARROW || type->keyword == TYPE_TUPLE)
    count = type->keyword == TYPE_TUPLE && type->children.count > 2 ? type->children.count : 2;
  require(type->children.count == count, "the type has the wrong number of children");
}

static List read_constructor(Bundle *bundle, uint32_t scope) {
  List fields = {0};
  read_word(bundle);
  for (bool labelled = bundle->rest.length > 1 && !isdigit(bundle->rest.at[1]); more_tokens(bundle);) {
    require(!labelled || !isdigit(*read_word(bundle).at), "only some of a constructor's fields have labels");
    append(bundle, &fields, read_type_in_scope(bundle, scope));
  }
  return fields;
}

static void read_types(Bundle *bundle) {
  for (Declaration *type = OPEN(extern_types, "extern_types", NONE); next_row(bundle); type++) {
    read_declaration(bundle, type);
    CHOICE("value", "pointer");
    type->path = read_word(bundle);
    type->name = read_word(bundle);
  }
  for (Type *type = OPEN(types, "types", NONE); next_row(bundle); type++) {
    *type = read_type(bundle, &bundle->types);
    type->scope = join_scopes(bundle, type->scope, type->children);
    Scope *scope = &bundle->scopes.at[type->scope];
    type->rank = scope->type_count++;
    type->previous = scope->last_type;
    scope->last_type = bundle->row;
  }
  for (Declaration *data = OPEN(data, "data", NONE); next_row(bundle); data++) {
    read_declaration(bundle, data);
    data->scope = INDEX(scopes);
    data->constructors = ALLOCATE(count_ahead(bundle, ';'), List);
    for (expect(bundle, ";"); data->constructor_count == 0 || accept_token(bundle, ";"); data->constructor_count++)
      data->constructors[data->constructor_count] = read_constructor(bundle, data->scope);
  }
  uint32_t line = bundle->verdict.line;
  foreach (i, types)
    require_child_count(bundle, &bundle->types.at[i]);
  bundle->verdict.line = line;
}

static void read_externs(Bundle *bundle) {
  for (Declaration *function = OPEN(externs, "externs", NONE); next_row(bundle); function++) {
    read_declaration(bundle, function);
    function->path = read_word(bundle);
    function->name = read_word(bundle);
    function->parameters = LIST(";", types);
    require_in_scope(bundle, join_scopes(bundle, 0, function->parameters), 0);
    expect(bundle, ";");
    function->result = read_type_in_scope(bundle, 0);
  }
}

static void read_evidence(Bundle *bundle) {
  for (Impl *impl = OPEN(impls, "impls", NONE); next_row(bundle); impl++) {
    impl->trait = INDEX(traits);
    impl->scope = INDEX(scopes);
    impl->type = read_type_in_scope(bundle, impl->scope);
    impl->methods = LIST(";", definitions);
  }
  for (Row *row = OPEN(rows, "rows", NONE); next_row(bundle); row++) {
    require_unique(bundle, &bundle->rows, bundle->rest);
    bool is_bound = CHOICE("impl", "bound");
    row->type = INDEX(types);
    row->impl = is_bound ? NONE : INDEX(impls);
    row->bound = is_bound ? read_number(bundle) : NONE;
    row->premises = is_bound ? (List){0} : read_list(bundle, "", bundle->row, "premises");
  }
}

static void read_uses(Bundle *bundle) {
  for (Use *use = OPEN(uses, "uses", NONE); next_row(bundle); use++) {
    require_unique(bundle, &bundle->uses, bundle->rest);
    if (CHOICE("definition", "method")) {
      *use = (Use){.definition = NONE, .method = read_number(bundle)};
      append(bundle, &use->rows, INDEX(rows));
    } else {
      use->definition = INDEX(definitions);
      use->types = LIST(";", types);
      use->rows = LIST(";", rows);
      use->defaulted = read_list(bundle, ";", use->types.count, "defaulted positions");
    }
    use->scope = join_scopes(bundle, 0, use->types);
    for (uint32_t i = 0; i < use->rows.count; i++)
      use->scope = join_scopes(bundle, use->scope, (List){&bundle->rows.at[use->rows.at[i]].type, 1});
  }
}

static void read_core_body(Bundle *bundle, Definition *definition) {
  const Body *body = &definition->body;
  definition->body = read_body(bundle, bundle->types.count, bundle->uses.count);
  for (const Node *node = body->nodes; node < body->nodes + body->count; node++) {
    require_in_scope(bundle, node->type != NONE ? bundle->types.at[node->type].scope : 0, definition->scope);
    require_in_scope(bundle, has_reference(node) ? bundle->uses.at[node->index].scope : 0, definition->scope);
  }
  for (uint32_t i = 0, rest = definition->type; i < body->arity; i++, rest = bundle->types.at[rest].children.at[1])
    require(bundle->types.at[rest].keyword == TYPE_ARROW, "the definition's type lacks an arrow for parameter %u", i);
}

static void read_definitions(Bundle *bundle) {
  for (Definition *definition = OPEN(definitions, "definitions", NONE); next_row(bundle); definition++) {
    *definition = (Definition){.word = read_word(bundle), .order = NONE, .residue = NONE};
    require_unique(bundle, &bundle->definitions, definition->word);
    read_place(bundle, false);
    definition->scope = INDEX(scopes);
    definition->type = read_type_in_scope(bundle, definition->scope);
  }
  for (read_table(bundle, "bodies", bundle->definitions.count); next_row(bundle);)
    read_core_body(bundle, &bundle->definitions.at[bundle->row]);
  for (read_table(bundle, "places", bundle->definitions.count); next_row(bundle);)
    for (uint32_t i = 0; i < bundle->definitions.at[bundle->row].body.count; i++)
      read_place(bundle, true);
  bundle->constants_line = read_key(bundle, "constants");
  expect(bundle, "order");
  bundle->constants = LIST("", definitions);
  for (uint32_t i = 0; i < bundle->constants.count; i++) {
    require(bundle->definitions.at[bundle->constants.at[i]].order == NONE, "a constant is listed twice");
    bundle->definitions.at[bundle->constants.at[i]].order = i;
  }
}

static void read_roots(Bundle *bundle) {
  bundle->roots_line = read_key(bundle, "roots");
  bundle->roots_sort = CHOICE("program", "package", "none");
  bundle->package = bundle->roots_sort == ROOTS_PACKAGE ? read_word(bundle) : (Span){0};
  List roots = bundle->roots = bundle->roots_sort == ROOTS_NONE ? (List){0} : LIST("", definitions);
  require(bundle->roots_sort != ROOTS_PROGRAM || roots.count == 1 || roots.count == 2, "a program has one root or two");
  for (uint32_t i = 0; i < roots.count; i++) {
    require(!bundle->definitions.at[roots.at[i]].root, "a root is listed twice");
    bundle->definitions.at[roots.at[i]].root = true;
  }
}

void read_core(Bundle *bundle) {
  read_document_start(bundle);
  bundle->data.count = rows_ahead(bundle, "data"); // these three are indexed by tables that come before them
  bundle->definitions.count = rows_ahead(bundle, "definitions");
  bundle->graphs.count = rows_ahead(bundle, "graphs");
  for (OPEN(files, "files", NONE); next_row(bundle);)
    read_word(bundle);
  for (uint32_t *keyword = OPEN(literals, "literals", NONE); next_row(bundle); *keyword++ = read_literal(bundle))
    require_unique(bundle, &bundle->literals, bundle->rest);
  for (uint32_t *method_count = OPEN(traits, "traits", NONE); next_row(bundle); method_count++)
    for (read_word(bundle); more_tokens(bundle); ++*method_count)
      read_word(bundle);
  read_scopes(bundle);
  read_types(bundle);
  read_externs(bundle);
  read_evidence(bundle);
  read_uses(bundle);
  read_definitions(bundle);
  read_graph_tables(bundle);
  read_roots(bundle);
}
