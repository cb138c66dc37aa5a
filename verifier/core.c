// V_CORE: switches, impls, evidence, uses, data scopes and roots. core_*.c have the rest of the rule.
#include "rules.h"
#include "text.h"

static bool is_constant(const Bundle *bundle, uint32_t definition) {
  return definition != NONE && bundle->definitions.at[definition].order != NONE;
}

static void require_function(Check *check, uint32_t definition) {
  require(check, "2.6", !is_constant(check->bundle, definition), "a constant is named where a function belongs: %s",
          quoted(check, check->bundle->definitions.at[definition].word));
}

// Checks a `case` or `end`, given how many cases its switch has had.
static void check_arm(Check *check, const Body *body, uint32_t number, uint32_t case_count) {
  const Bundle *bundle = check->bundle;
  const Node *node = &body->nodes[number];
  uint32_t switched = body->nodes[switched_value(body, node)].type;
  const Type *type = &bundle->types.at[switched];
  bool by_constructor = type->keyword == TYPE_DATA || type->keyword == TYPE_BOOL;
  uint32_t count = constructor_count(bundle, type);

  if (node->operation == OP_END) {
    require(check, "2.1", by_constructor && case_count == count,
            "the switch that node %u ends is not exhaustive: it has %u cases for %s", number, case_count,
            type_text(check, &bundle->types, switched));
  } else if (by_constructor) {
    require(check, "2.1", node->index < count, "node %u is a case for no constructor: %u, of %u", number, node->index,
            count);
  } else {
    bool is_of_type = node->index < bundle->literals.count && bundle->literals.at[node->index].type == type->keyword;
    require(check, "2.1", is_of_type && type->keyword != TYPE_FLOAT,
            "node %u is no case for its switch's Int, Char or Text: literal %u, for %s", number, node->index,
            type_text(check, &bundle->types, switched));
  }
}

// `case_counts` is room for a count for each `switch` node.
static void check_nodes(Check *check, const Body *body, uint32_t *case_counts) {
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    case_counts[i] = 0;
    if (node->operation == OP_CASE || node->operation == OP_END)
      check_arm(check, body, i, case_counts[node->opener]++);
    if (!node->has_reference)
      continue;
    uint32_t named = check->bundle->uses.at[node->index].definition;
    if (node->operation == OP_CONSTANT)
      require(check, "2.6", is_constant(check->bundle, named), "node %u names no constant", i);
    else
      require_function(check, named);
  }
}

typedef struct {
  uint32_t trait, keyword, index, child_count;
} ImplKey;

static Span impl_key(ImplKey *room, uint32_t trait, const Type *type) {
  *room = (ImplKey){trait, type->keyword, type->index, type->children.count};
  return (Span){(const char *)room, sizeof *room};
}

uint32_t find_impl(const Check *check, uint32_t trait, const Type *type) {
  ImplKey room;
  return keys_find(check, KEYS_IMPLS, impl_key(&room, trait, type));
}

static void check_impl(Check *check, uint32_t number) {
  const Bundle *bundle = check->bundle;
  const Impl *impl = &bundle->impls.at[number];
  const Type *type = &bundle->types.at[impl->type];
  bool has_all = type->children.count == bundle->scopes.at[impl->scope].variable_count;
  require(check, "2.2", type->keyword != TYPE_VARIABLE && type->is_over_variables && has_all,
          "the impl's type is not a head over exactly its scope's variables: %s",
          type_text(check, &bundle->types, impl->type));

  uint32_t method_count = bundle->traits.at[impl->trait].method_count;
  require(check, "2.2", impl->methods.count == method_count,
          "the impl does not have its trait's methods: expected %u, found %u", method_count, impl->methods.count);
  for (uint32_t i = 0; i < method_count; i++) {
    uint32_t scope = bundle->definitions.at[impl->methods.at[i]].scope;
    require(check, "2.2", scope == impl->scope, "a method is not in its impl's scope, %u, but in %u", impl->scope,
            scope);
    require_function(check, impl->methods.at[i]);
  }

  uint32_t first = keys_add(check, KEYS_IMPLS, impl_key(ALLOCATE(check, 1, ImplKey), impl->trait, type), number);
  require(check, "2.2", first == number, "the impl overlaps impl %u", first);
}

// That the types fill the scope's variables, and the evidence shows the scope's bounds of them.
static void require_fit(Check *check, List evidence, const Scope *scope, List types) {
  const Bundle *bundle = check->bundle;
  require(check, "2.4", types.count == scope->variable_count,
          "there is not one type for each variable: expected %u, found %u", scope->variable_count, types.count);
  require(check, "2.3", evidence.count == scope->bound_count,
          "there is not evidence for each bound: expected %u, found %u", scope->bound_count, evidence.count);
  for (uint32_t i = 0; i < evidence.count; i++) {
    const Evidence *given = &bundle->evidence.at[evidence.at[i]];
    Bound bound = scope->bounds[i];
    require(check, "2.3", given->trait == bound.trait,
            "the evidence for bound %u is of another trait: expected %u, found %u", i, bound.trait, given->trait);
    require(check, "2.3", given->type == types.at[bound.variable],
            "the evidence for bound %u is of another type: expected %s, found %s", i,
            type_text(check, &bundle->types, types.at[bound.variable]), type_text(check, &bundle->types, given->type));
  }
}

// Gives the trait that the evidence shows.
static uint32_t check_evidence(Check *check, const Evidence *evidence) {
  const Bundle *bundle = check->bundle;
  const Type *type = &bundle->types.at[evidence->type];
  if (evidence->impl == NONE) {
    const Scope *scope = &bundle->scopes.at[type->scope];
    bool exists = type->keyword == TYPE_VARIABLE && evidence->bound < scope->bound_count;
    require(check, "2.3", exists && scope->bounds[evidence->bound].variable == type->index,
            "the evidence names no bound on its type, %s", type_text(check, &bundle->types, evidence->type));
    return scope->bounds[evidence->bound].trait;
  }
  const Impl *impl = &bundle->impls.at[evidence->impl];
  require(check, "2.3", same_head(type, &bundle->types.at[impl->type]),
          "the evidence's type does not have its impl's head: expected %s, found %s",
          type_text(check, &bundle->types, impl->type), type_text(check, &bundle->types, evidence->type));
  require_fit(check, evidence->premises, &bundle->scopes.at[impl->scope], type->children);
  return impl->trait;
}

static void check_use(Check *check, const Use *use) {
  const Bundle *bundle = check->bundle;
  if (use->definition == NONE) {
    uint32_t count = bundle->traits.at[bundle->evidence.at[use->evidence.at[0]].trait].method_count;
    require(check, "2.4", use->method < count, "the trait has no such method: %u, of %u", use->method, count);
    return;
  }
  require_fit(check, use->evidence, &bundle->scopes.at[bundle->definitions.at[use->definition].scope], use->types);
  for (uint32_t i = 0; i < use->defaulted.count; i++) {
    uint32_t type = use->types.at[use->defaulted.at[i]];
    require(check, "2.4", i == 0 || use->defaulted.at[i] > use->defaulted.at[i - 1],
            "the defaulted positions do not rise");
    require(check, "2.4", bundle->types.at[type].keyword == TYPE_UNIT, "a defaulted type is not Unit, but %s",
            type_text(check, &bundle->types, type));
  }
}

const bool *find_held_types(Check *check) {
  const Bundle *bundle = check->bundle;
  bool *held = ALLOCATE(check, bundle->types.count, bool);
  for (uint32_t i = 0; i < bundle->data.count; i++)
    for (uint32_t j = 0; j < bundle->data.at[i].constructor_count; j++)
      set_flags(held, bundle->data.at[i].fields[j]);
  for (uint32_t i = bundle->types.count; i-- > 0;) // children are earlier rows
    if (held[i])
      set_flags(held, bundle->types.at[i].children);
  return held;
}

// A layout needs an image of every type of its scope. Without this clause, a type that no field holds could make
// endlessly many layouts necessary, and Core would have neither certificates nor a refutation.
static void check_data_scopes(Check *check) {
  const Bundle *bundle = check->bundle;
  const Data **owners = ALLOCATE(check, bundle->scopes.count, const Data *);
  for (uint32_t i = 0; i < bundle->data.count; i++) {
    const Data *data = &bundle->data.at[i];
    check->line = bundle->data.line + i;
    require(check, "2.9", !owners[data->scope], "the data type shares its scope with %s",
            quoted(check, owners[data->scope]->word));
    if (data->scope != 0)
      owners[data->scope] = data;
  }

  const bool *held = find_held_types(check);
  for (uint32_t i = 0; i < bundle->types.count; i++) {
    const Type *type = &bundle->types.at[i];
    const Data *owner = owners[type->scope];
    if (type->keyword != TYPE_DATA || !owner)
      continue;
    check->line = bundle->types.line + i;
    bool is_owner = &bundle->data.at[type->index] == owner && type->is_over_variables;
    require(check, "2.9", held[i] || is_owner, "the type is in the scope of %s, and no field of that holds it",
            quoted(check, owner->word));
  }
}

static void check_program_roots(Check *check, List roots) {
  const Bundle *bundle = check->bundle;
  const Definition *entry = &bundle->definitions.at[roots.at[0]];
  require(check, "2.8", entry->body.arity == 0, "`main` has a parameter");
  if (roots.count == 1)
    return;
  const Definition *printer = &bundle->definitions.at[roots.at[1]];
  require(check, "2.8", printer->body.arity == 1, "the printer has %u parameters, not one", printer->body.arity);
  uint32_t taken = arrow_parameter(&bundle->types, printer->type);
  require(check, "2.8", taken == entry->type, "the printer does not take `main`'s type, %s, but %s",
          type_text(check, &bundle->types, entry->type), type_text(check, &bundle->types, taken));
}

static void check_roots(Check *check) {
  const Bundle *bundle = check->bundle;
  const Roots *roots = &bundle->roots;
  check->line = roots->line;
  if (bundle->kind != BUNDLE_REFUTATION)
    require(check, "2.8", roots->sort != ROOTS_NONE, "only a refutation may have no roots");
  else if (bundle->format == 1)
    require(check, "2.8", roots->sort == ROOTS_NONE, "a refutation of format 1 has no roots");

  for (uint32_t i = 0; i < roots->definitions.count; i++) {
    const Definition *root = &bundle->definitions.at[roots->definitions.at[i]];
    require(check, "2.8", root->scope == 0, "a root has type variables: %s", quoted(check, root->word));
    require_function(check, roots->definitions.at[i]);
  }
  if (roots->sort == ROOTS_PROGRAM)
    check_program_roots(check, roots->definitions);
}

void check_core(Check *check) {
  const Bundle *bundle = check->bundle;
  uint32_t *case_counts = ALLOCATE(check, bundle->longest_body, uint32_t);
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    check->line = bundle->definitions.at[i].body.line;
    check_nodes(check, &bundle->definitions.at[i].body, case_counts);
  }
  for (uint32_t i = 0; i < bundle->impls.count; i++) {
    check->line = bundle->impls.line + i;
    check_impl(check, i);
  }
  for (uint32_t i = 0; i < bundle->evidence.count; i++) {
    check->line = bundle->evidence.line + i;
    bundle->evidence.at[i].trait = check_evidence(check, &bundle->evidence.at[i]);
  }
  for (uint32_t i = 0; i < bundle->uses.count; i++) {
    check->line = bundle->uses.line + i;
    check_use(check, &bundle->uses.at[i]);
  }
  check_go_names(check);
  for (uint32_t i = 0; i < bundle->kinds.count; i++) {
    check->line = bundle->kinds.line + i;
    for (uint32_t port = 0; port < bundle->kinds.at[i].port_counts[OUTPUTS]; port++)
      require_function(check, bundle->kinds.at[i].ports[OUTPUTS][port].definition);
  }
  check_constants(check);
  check_roots(check);
  if (bundle->format > 1)
    check_data_scopes(check);
}
