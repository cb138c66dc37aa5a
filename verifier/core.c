// V_CORE: switches, impls, evidence, externs, constants and roots.
#include "graph.h"

// Its position among the constants, or NONE. So is that of no definition.
static uint32_t order_of(const Bundle *bundle, uint32_t definition) {
  return definition == NONE ? NONE : bundle->definitions.at[definition].order;
}

static void require_function(Bundle *bundle, uint32_t definition) {
  require(order_of(bundle, definition) == NONE, "a constant is named where a function belongs");
}

// Checks a `case` or `end`, and counts the cases of its switch.
static void check_arm(Bundle *bundle, const Body *body, uint32_t number, uint32_t *case_count) {
  const Node *node = &body->nodes[number];
  const Type *type = &bundle->types.at[operand_type(body, &body->nodes[node->opener], 0)];
  uint32_t count = type->keyword == TYPE_DATA ? bundle->data.at[type->index].constructor_count : 2;
  bool by_constructor = type->keyword == TYPE_DATA || type->keyword == TYPE_BOOL;
  bool of_literal = node->index < bundle->literals.count && bundle->literals.at[node->index] == type->keyword;
  if (node->operation == OP_END)
    require(by_constructor && *case_count == count, "the switch that node %u ends is not exhaustive", number);
  else if (by_constructor)
    require(node->index < count, "node %u is a case for no constructor", number);
  else
    require(of_literal && type->keyword != TYPE_FLOAT, "node %u is no case for its switch's Int, Char or Text", number);
  *case_count = node->opener + 1 == number ? 1 : *case_count + 1;
}

static void check_nodes(Bundle *bundle, const Body *body, uint32_t *case_counts) {
  bundle->verdict.line = body->line;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    uint32_t named = has_reference(node) ? bundle->uses.at[node->index].definition : NONE;
    if (node->operation == OP_CASE || node->operation == OP_END)
      check_arm(bundle, body, i, &case_counts[node->opener]);
    require(node->operation != OP_CONSTANT || order_of(bundle, named) != NONE, "node %u names no constant", i);
    require_function(bundle, node->operation == OP_CONSTANT ? NONE : named);
  }
}

static void check_impl(Bundle *bundle, Impl *impl, uint32_t number) {
  const Type *types = bundle->types.at, *type = &types[impl->type];
  bool exact = type->keyword != TYPE_VARIABLE && type->children.count == bundle->scopes.at[impl->scope].variable_count;
  for (uint32_t i = 0; i < type->children.count; i++)
    exact &= types[type->children.at[i]].keyword == TYPE_VARIABLE && types[type->children.at[i]].index == i;
  require(exact, "the impl's type is not a head over exactly its scope's variables");
  require(impl->methods.count == bundle->traits.at[impl->trait], "the impl does not have its trait's methods");
  for (uint32_t i = 0; i < impl->methods.count; i++) {
    require(bundle->definitions.at[impl->methods.at[i]].scope == impl->scope, "a method is not in its impl's scope");
    require_function(bundle, impl->methods.at[i]);
  }
  uint32_t first = keys_add(bundle, &bundle->impls, impl_key(impl->key, impl->trait, type), number);
  require(first == number, "the impl overlaps impl %u", first);
}

static void require_fit(Bundle *bundle, List rows, const Scope *scope, List types) {
  require(types.count == scope->variable_count, "there is not one type for each variable");
  require(rows.count == scope->bounds.count / 2, "there is not one row for each bound");
  for (uint32_t i = 0; i < rows.count; i++) {
    const Row *row = &bundle->rows.at[rows.at[i]];
    require(row->trait == scope->bounds.at[2 * i], "the row for bound %u is of another trait", i);
    require(row->type == types.at[scope->bounds.at[2 * i + 1]], "the row for bound %u is of another type", i);
  }
}

static void check_row(Bundle *bundle, Row *row) {
  const Type *type = &bundle->types.at[row->type];
  if (row->impl == NONE) {
    List bounds = bundle->scopes.at[type->scope].bounds;
    bool exists = type->keyword == TYPE_VARIABLE && row->bound < bounds.count / 2;
    require(exists && bounds.at[2 * row->bound + 1] == type->index, "the row names no bound on its type");
    row->trait = bounds.at[2 * row->bound];
  } else {
    const Impl *impl = &bundle->impls.at[row->impl];
    require(same_head(type, &bundle->types.at[impl->type]), "the row's type does not have its impl's head");
    require_fit(bundle, row->premises, &bundle->scopes.at[impl->scope], type->children);
    row->trait = impl->trait;
  }
}

static void check_use(Bundle *bundle, const Use *use) {
  if (use->definition == NONE)
    require(use->method < bundle->traits.at[bundle->rows.at[use->rows.at[0]].trait], "the trait has no such method");
  else
    require_fit(bundle, use->rows, &bundle->scopes.at[bundle->definitions.at[use->definition].scope], use->types);
  for (uint32_t i = 0; i < use->defaulted.count; i++) {
    require(i == 0 || use->defaulted.at[i] > use->defaulted.at[i - 1], "the defaulted positions do not rise");
    require(bundle->types.at[use->types.at[use->defaulted.at[i]]].keyword == TYPE_UNIT, "a defaulted type is not Unit");
  }
}

static bool is_identifier(Span name) {
  while (name.length > 0 && (isalnum(*name.at) || *name.at == '_'))
    name = span_after(name, 1);
  return name.length == 0;
}

static bool is_reserved(Span name) {
  Span rest = span_of("break case chan const continue default defer else fallthrough for func go goto if import init "
                      "interface main map package range return select struct switch type var");
  while (rest.length > 0)
    if (spans_equal(cut(&rest, ' '), name))
      return true;
  return false;
}

static void check_extern(Bundle *bundle, const Declaration *declaration) {
  Span path = declaration->path, name = declaration->name;
  bool valid = !spans_equal(path, span_of("C")) && path.at[path.length - 1] != '/';
  for (size_t i = 0; i < path.length; i++)
    valid &= isalnum(path.at[i]) || strchr(i == 0 || path.at[i - 1] == '/' ? "_+~" : "_+~.-/", path.at[i]);
  require(valid, "the extern's path is not a Go import path");
  require(isupper(*name.at) && is_identifier(name), "the extern's name is not an exported Go name");
}

// What an earlier constant has reached holds only constants before that one, so it need not be walked again.
static void check_constants(Bundle *bundle) {
  Walk walk = walk_start(bundle);
  bundle->verdict.line = bundle->constants_line;
  for (uint32_t order = 0; order < bundle->constants.count; order++) {
    const Definition *constant = &bundle->definitions.at[bundle->constants.at[order]];
    require(constant->scope == 0 && constant->body.arity == 0, "a constant has variables or parameters");
    walk_reach(&walk, 0, (List){&bundle->constants.at[order], 1});
    for (uint32_t place; (place = walk_next(bundle, &walk)) != NONE;) {
      bool is_use = place >= walk.uses && place < walk.rows;
      uint32_t reached = order_of(bundle, is_use ? bundle->uses.at[place - walk.uses].definition : NONE);
      require(reached == NONE || reached < order, "a constant does not come after one that it reaches");
    }
  }
}

static void check_roots(Bundle *bundle) {
  bundle->verdict.line = bundle->roots_line;
  require((bundle->roots_sort == ROOTS_NONE) == bundle->refutation, "a refutation, and it alone, has no roots");
  Span package = bundle->package;
  require(!package.at || (islower(*package.at) && is_identifier(package)), "the package's name is no Go name");
  require(!is_reserved(package), "the package's name is one that Go reserves");
  for (uint32_t i = 0; i < bundle->roots.count; i++) {
    const Definition *root = &bundle->definitions.at[bundle->roots.at[i]],
                     *first = &bundle->definitions.at[*bundle->roots.at];
    require(root->scope == 0, "a root has type variables");
    require_function(bundle, bundle->roots.at[i]);
    require(package.at || root->body.arity == i, "`main` has a parameter, or its printer has not exactly one");
    require(package.at || i == 0 || *bundle->types.at[root->type].children.at == first->type,
            "the printer does not take `main`'s type");
  }
}

void check_core(Bundle *bundle) {
  uint32_t *case_counts = ALLOCATE(bundle->longest_body, uint32_t);
  foreach (i, definitions)
    check_nodes(bundle, &bundle->definitions.at[i].body, case_counts);
  foreach (i, impls)
    check_impl(bundle, &bundle->impls.at[i], i);
  foreach (i, rows)
    check_row(bundle, &bundle->rows.at[i]);
  foreach (i, uses)
    check_use(bundle, &bundle->uses.at[i]);
  foreach (i, extern_types)
    check_extern(bundle, &bundle->extern_types.at[i]);
  foreach (i, externs)
    check_extern(bundle, &bundle->externs.at[i]);
  foreach (i, kinds)
    for (uint32_t port = 0; port < bundle->kinds.at[i].port_counts[OUTPUTS]; port++)
      require_function(bundle, bundle->kinds.at[i].ports[OUTPUTS][port].definition);
  check_constants(bundle);
  check_roots(bundle);
}
