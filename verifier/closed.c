// V_CLOSED: the residues hold all that the roots need. V_MINIMAL: they hold nothing else.
#include "bundle.h"

static void check_images(Bundle *bundle, uint32_t number) {
  const Instance *instance = VISIT(bundle, instances, number);
  for (uint32_t i = bundle->scopes.at[instance->scope].last_type; i != NONE; i = bundle->types.at[i].previous) {
    const Type *open = &bundle->types.at[i], *ground = &bundle->ground.at[image(bundle, number, i)];
    require(bundle,
            open->keyword == TYPE_VARIABLE
                ? image(bundle, number, i) == instance->arguments.at[open->index]
                : same_head(open, ground) && are_images(bundle, number, open->children, ground->children),
            "the image of Core's type %u is wrong", i);
  }
}

static void check_reference(Bundle *bundle, const Residue *residue, uint32_t number, const Use *use) {
  uint32_t reference = residue->body.nodes[number].index;
  require(bundle, reference < bundle->plain_count, "node %u refers to a variant", number);
  const Residue *callee = &bundle->residues[reference];
  List arguments = bundle->instances.at[callee->instance].arguments;
  spend(bundle, arguments.count);
  if (use->definition != NONE) {
    require(bundle, callee->origin == use->definition, "node %u refers to a residue of another definition", number);
    require(bundle, are_images(bundle, residue->instance, use->types, arguments),
            "node %u refers to a residue at other type arguments", number);
    return;
  }
  const Row *row = &bundle->rows.at[use->rows.at[0]];
  const Type *self = &bundle->ground.at[image(bundle, residue->instance, row->type)];
  uint32_t key[4], impl = keys_find(bundle, KEY_IMPL, impl_key(key, row->trait, self));
  require(bundle, impl != NONE && callee->origin == bundle->impls.at[impl].methods.at[use->method],
          "node %u does not refer to the method of its type's impl", number);
  require(bundle, lists_equal(arguments, self->children), "node %u refers to the method at other type arguments",
          number);
}

void check_closed(Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->instances.count; i++)
    check_images(bundle, i);
  bundle->verdict.line = bundle->roots_line;
  for (uint32_t i = 0; i < bundle->roots.count; i++)
    require(bundle, bundle->definitions.at[bundle->roots.at[i]].residue != NONE, "a root has no residue");
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_body(bundle, i);
    const Body *body = &residue->body, *origin = &bundle->definitions.at[residue->origin].body;
    for (uint32_t node = 0; body->count == origin->count && node < body->count; node++)
      if (has_reference(&body->nodes[node]) && has_reference(&origin->nodes[node]))
        check_reference(bundle, residue, node, &bundle->uses.at[origin->nodes[node].index]);
  }
}

static void check_sets(Bundle *bundle) {
  uint32_t row = 0;
  bundle->residue = span_of("");
  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    const Definition *definition = &bundle->definitions.at[i];
    if (definition->scope == 0)
      continue;
    const Set *set = VISIT(bundle, sets, row);
    require(bundle, row++ < bundle->sets.count && spans_equal(set->word, definition->word),
            "expected the set of definition %u", i);
    const uint32_t *members = set->members.at;
    bool exact = set->members.count == definition->residue_count;
    for (uint32_t j = 0; j < set->members.count; j++)
      exact &= bundle->residues[members[j]].origin == i && (j == 0 || members[j] > members[j - 1]);
    require(bundle, exact, "the set does not list exactly its definition's residues, rising");
  }
  bundle->verdict.line = bundle->sets.line + row;
  require(bundle, row == bundle->sets.count, "the set is of no generic definition");
}

void check_minimal(Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_INSTANTIATION);
    require(bundle, !residue->repeated, "an earlier residue has the same key");
    const Node *cited = cited_node(bundle, residue);
    if (residue->demander == NONE)
      require(bundle, bundle->definitions.at[residue->origin].root, "the residue says `root` and is none");
    else
      require(bundle, cited && has_reference(cited) && cited->index == i,
              "no earlier residue refers to it at the node cited");
  }
  check_sets(bundle);
}
