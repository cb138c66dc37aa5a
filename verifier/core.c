// V_CORE: switches, impls, evidence, externs, constants and roots.
#include "graph.h"
#include <ctype.h>

static const Type *core_type(const Bundle *bundle, uint32_t type) {
  return &bundle->types.at[type];
}

static void require_function(Bundle *bundle, uint32_t definition) {
  require(bundle, definition == NONE || bundle->definitions.at[definition].order == NONE,
          "a constant is named where a function belongs");
}

// Checks a `case`, `otherwise` or `end`, and counts the cases of its switch.
static void check_arm(Bundle *bundle, const Body *body, uint32_t number, uint32_t *case_counts) {
  const Node *node = &body->nodes[number];
  const Type *type = core_type(bundle, operand_type(body, &body->nodes[node->opener], 0));
  uint32_t constructors = type->keyword == TYPE_DATA   ? bundle->data.at[type->index].constructor_count
                          : type->keyword == TYPE_BOOL ? 2
                                                       : 0;
  if (node->operation == OP_END) {
    require(bundle, case_counts[node->opener] == constructors, "the switch that node %u ends is not exhaustive",
            number);
    return;
  }
  case_counts[node->opener] = node->opener + 1 == number ? 1 : case_counts[node->opener] + 1;
  if (constructors > 0)
    require(bundle, node->index < constructors, "node %u is a case for no constructor", number);
  else
    require(bundle,
            node->index < bundle->literals.count && bundle->literals.at[node->index] == type->keyword &&
                type->keyword != TYPE_FLOAT,
            "node %u is no case for an Int, Char or Text literal of its switch's type", number);
}

static void check_nodes(Bundle *bundle, const Body *body, uint32_t *case_counts) {
  bundle->verdict.line = body->line;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    uint32_t named = has_reference(node) ? bundle->uses.at[node->index].definition : NONE;
    if (node->operation == OP_CASE || node->operation == OP_END)
      check_arm(bundle, body, i, case_counts);
    else if (node->operation == OP_CONSTANT)
      require(bundle, named != NONE && bundle->definitions.at[named].order != NONE, "node %u names no constant", i);
    else
      require_function(bundle, named);
  }
}

Span impl_key(uint32_t key[4], uint32_t trait, const Type *type) {
  memcpy(key, (uint32_t[]){trait, type->keyword, type->index, type->children.count}, 4 * sizeof *key);
  return (Span){(const char *)key, 4 * sizeof *key};
}

static void check_impl(Bundle *bundle, uint32_t number) {
  Impl *impl = VISIT(bundle, impls, number);
  const Type *type = core_type(bundle, impl->type);
  bool general =
      type->keyword != TYPE_VARIABLE && type->children.count == bundle->scopes.at[impl->scope].variable_count;
  for (uint32_t i = 0; i < type->children.count; i++) {
    const Type *child = core_type(bundle, type->children.at[i]);
    general &= child->keyword == TYPE_VARIABLE && child->index == i;
  }
  require(bundle, general, "the impl's type is not a head over exactly its scope's variables");
  require(bundle, impl->methods.count == bundle->traits.at[impl->trait], "the impl does not have its trait's methods");
  for (uint32_t i = 0; i < impl->methods.count; i++) {
    require(bundle, bundle->definitions.at[impl->methods.at[i]].scope == impl->scope,
            "a method is not in its impl's scope");
    require_function(bundle, impl->methods.at[i]);
  }
  uint32_t first = keys_add(bundle, KEY_IMPL, impl_key(impl->key, impl->trait, type), number);
  require(bundle, first == number, "the impl overlaps impl %u", first);
}

// There is a type for each variable of the scope, and the rows have been checked.
static void require_fit(Bundle *bundle, List rows, uint32_t scope, List types) {
  List bounds = bundle->scopes.at[scope].bounds;
  require(bundle, rows.count == bounds.count / 2, "there is not one row for each bound");
  for (uint32_t i = 0; i < rows.count; i++) {
    const Row *row = &bundle->rows.at[rows.at[i]];
    require(bundle, row->trait == bounds.at[2 * i] && row->type == types.at[bounds.at[2 * i + 1]],
            "the row for bound %u has another trait or type", i);
  }
}

static void check_row(Bundle *bundle, Row *row) {
  const Type *type = core_type(bundle, row->type);
  if (row->impl == NONE) {
    List bounds = bundle->scopes.at[type->scope].bounds;
    require(bundle,
            type->keyword == TYPE_VARIABLE && row->bound < bounds.count / 2 &&
                bounds.at[2 * row->bound + 1] == type->index,
            "the row names no bound on its type");
    row->trait = bounds.at[2 * row->bound];
  } else {
    const Impl *impl = &bundle->impls.at[row->impl];
    require(bundle, same_head(type, core_type(bundle, impl->type)), "the row's type does not have its impl's head");
    require_fit(bundle, row->premises, impl->scope, type->children);
    row->trait = impl->trait;
  }
}

static void check_use(Bundle *bundle, const Use *use) {
  if (use->definition == NONE) {
    require(bundle, use->method < bundle->traits.at[bundle->rows.at[use->rows.at[0]].trait],
            "the trait has no such method");
    return;
  }
  uint32_t scope = bundle->definitions.at[use->definition].scope;
  require(bundle, use->types.count == bundle->scopes.at[scope].variable_count,
          "there is not one type for each variable");
  require_fit(bundle, use->rows, scope, use->types);
  const uint32_t *positions = use->defaulted.at;
  for (uint32_t i = 0; i < use->defaulted.count; i++)
    require(bundle,
            (i == 0 || positions[i] > positions[i - 1]) &&
                core_type(bundle, use->types.at[positions[i]])->keyword == TYPE_UNIT,
            "the defaulted positions do not rise, or do not hold Unit");
}

// Whether the name goes on, after its first byte, with letters, digits and `_` alone.
static bool is_identifier(Span name) {
  bool valid = true;
  for (size_t i = 1; i < name.length; i++)
    valid &= isalnum(name.at[i]) || name.at[i] == '_';
  return valid;
}

static void check_extern(Bundle *bundle, const Declaration *declaration) {
  Span path = declaration->path;
  bool valid = !spans_equal(path, span_of("C")) && path.at[path.length - 1] != '/';
  for (size_t i = 0; i < path.length; i++)
    valid &= isalnum(path.at[i]) || strchr(i == 0 || path.at[i - 1] == '/' ? "_+~" : "_+~.-/", path.at[i]);
  require(bundle, valid, "the extern's path is not a Go import path");
  require(bundle, isupper(*declaration->name.at) && is_identifier(declaration->name),
          "the extern's name is not an exported Go name");
}

// The walk from the constants. Its places are the definitions, then the uses, the rows and the impls.
typedef struct {
  bool *seen;
  uint32_t *pending, count;
} Walk;

static void reach(Walk *walk, uint32_t base, List places) {
  for (uint32_t i = 0; i < places.count; i++)
    if (places.at[i] != NONE && !walk->seen[base + places.at[i]]) {
      walk->seen[base + places.at[i]] = true;
      walk->pending[walk->count++] = base + places.at[i];
    }
}

static void check_constants(Bundle *bundle) {
  uint32_t uses = bundle->definitions.count, rows = uses + bundle->uses.count, impls = rows + bundle->rows.count;
  uint32_t size = impls + bundle->impls.count;
  Walk walk = {allocate(bundle, size, sizeof(bool)), allocate(bundle, size, sizeof(uint32_t)), 0};
  bundle->verdict.line = bundle->constants_line;
  for (uint32_t order = 0; order < bundle->constants.count; order++) {
    const Definition *constant = &bundle->definitions.at[bundle->constants.at[order]];
    require(bundle, constant->scope == 0 && constant->body.arity == 0, "a constant has variables or parameters");
    for (reach(&walk, 0, (List){&bundle->constants.at[order], 1}); walk.count > 0;) {
      uint32_t place = walk.pending[--walk.count];
      if (place >= impls)
        reach(&walk, 0, bundle->impls.at[place - impls].methods);
      else if (place >= rows) {
        reach(&walk, impls, (List){&bundle->rows.at[place - rows].impl, 1});
        reach(&walk, rows, bundle->rows.at[place - rows].premises);
      } else if (place >= uses) {
        const Use *use = &bundle->uses.at[place - uses];
        uint32_t reached = use->definition == NONE ? NONE : bundle->definitions.at[use->definition].order;
        require(bundle, reached == NONE || reached < order, "a constant does not come after one that it reaches");
        reach(&walk, 0, (List){&use->definition, 1});
        reach(&walk, rows, use->rows);
      } else {
        const Body *body = &bundle->definitions.at[place].body;
        for (const Node *node = body->nodes; node < body->nodes + body->count; node++)
          reach(&walk, uses, (List){&node->index, has_reference(node)});
      }
    }
  }
}

static void check_roots(Bundle *bundle) {
  bundle->verdict.line = bundle->roots_line;
  List roots = bundle->roots;
  require(bundle, (bundle->roots_sort == ROOTS_NONE) == bundle->refutation,
          "the roots are `none` in a refutation, and only there");
  for (uint32_t i = 0; i < roots.count; i++) {
    require(bundle, bundle->definitions.at[roots.at[i]].scope == 0, "a root has type variables");
    require_function(bundle, roots.at[i]);
  }
  if (bundle->roots_sort == ROOTS_PACKAGE)
    require(bundle, islower(*bundle->package.at) && is_identifier(bundle->package), "the package's name is no Go name");
  if (bundle->roots_sort != ROOTS_PROGRAM)
    return;
  const Definition *entry = &bundle->definitions.at[roots.at[0]],
                   *printer = &bundle->definitions.at[roots.at[roots.count - 1]];
  require(bundle, entry->body.arity == 0, "`main` has parameters");
  require(bundle,
          roots.count == 1 ||
              (printer->body.arity == 1 && core_type(bundle, printer->type)->children.at[0] == entry->type),
          "the printer does not take exactly `main`'s result");
}

void check_core(Bundle *bundle) {
  uint32_t *case_counts = allocate(bundle, bundle->longest_body, sizeof(uint32_t));
  for (uint32_t i = 0; i < bundle->definitions.count; i++)
    check_nodes(bundle, &bundle->definitions.at[i].body, case_counts);
  for (uint32_t i = 0; i < bundle->impls.count; i++)
    check_impl(bundle, i);
  for (uint32_t i = 0; i < bundle->rows.count; i++)
    check_row(bundle, VISIT(bundle, rows, i));
  for (uint32_t i = 0; i < bundle->uses.count; i++)
    check_use(bundle, VISIT(bundle, uses, i));
  for (uint32_t i = 0; i < bundle->extern_types.count; i++)
    check_extern(bundle, VISIT(bundle, extern_types, i));
  for (uint32_t i = 0; i < bundle->externs.count; i++)
    check_extern(bundle, VISIT(bundle, externs, i));
  for (uint32_t i = 0; i < bundle->kinds.count; i++)
    for (uint32_t port = 0; port < VISIT(bundle, kinds, i)->port_counts[OUTPUTS]; port++)
      require_function(bundle, bundle->kinds.at[i].ports[OUTPUTS][port].definition);
  check_constants(bundle);
  check_roots(bundle);
}
