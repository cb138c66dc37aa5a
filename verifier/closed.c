// V_CLOSED: the residues hold all that the roots need. V_MINIMAL: they hold nothing else.
#include "bundle.h"

static void check_images(Bundle *bundle, const Instance *instance, uint32_t number) {
  for (uint32_t i = bundle->scopes.at[instance->scope].last_type; i != NONE; i = bundle->types.at[i].previous) {
    const Type *open = &bundle->types.at[i], *ground = &bundle->ground.at[image(bundle, number, i)];
    bool is_argument =
        open->keyword == TYPE_VARIABLE && image(bundle, number, i) == instance->arguments.at[open->index];
    bool is_copy = same_head(open, ground) && are_images(bundle, number, open->children, ground->children);
    require(is_argument || is_copy, "the image of Core's type %u is wrong", i);
  }
}

static void check_reference(Bundle *bundle, const Residue *residue, uint32_t node, Use *use) {
  require(residue->body.nodes[node].index < bundle->plain_count, "node %u refers to a variant", node);
  const Residue *callee = &bundle->residues[residue->body.nodes[node].index];
  uint32_t instance = use->scope == 0 ? 0 : residue->instance;
  if (use->callee == callee && use->instance == instance)
    return;
  use->callee = callee;
  use->instance = instance;
  List arguments = bundle->instances.at[callee->instance].arguments;
  spend(bundle, arguments.count);
  if (use->definition != NONE) {
    require(callee->origin == use->definition, "node %u refers to a residue of another definition", node);
    require(are_images(bundle, residue->instance, use->types, arguments), "node %u refers to other type arguments",
            node);
    return;
  }
  const Row *row = &bundle->rows.at[use->rows.at[0]];
  const Type *self = &bundle->ground.at[image(bundle, residue->instance, row->type)];
  uint32_t key[4], impl = keys_add(bundle, &bundle->impls, impl_key(key, row->trait, self), NONE);
  uint32_t method = impl == NONE ? NONE : bundle->impls.at[impl].methods.at[use->method];
  require(callee->origin == method, "node %u does not refer to the method of its type's impl", node);
  require(lists_equal(arguments, self->children), "node %u refers to the method at other type arguments", node);
}

void check_closed(Bundle *bundle) {
  foreach (i, instances)
    check_images(bundle, &bundle->instances.at[i], i);
  bundle->verdict.line = bundle->roots_line;
  for (uint32_t i = 0; i < bundle->roots.count; i++)
    require(bundle->definitions.at[bundle->roots.at[i]].residue != NONE, "a root has no residue");
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_BODY);
    const Body *body = &residue->body, *origin = &bundle->definitions.at[residue->origin].body;
    for (uint32_t node = 0; body->count == origin->count && node < body->count; node++)
      if (has_reference(&body->nodes[node]) && has_reference(&origin->nodes[node]))
        check_reference(bundle, residue, node, &bundle->uses.at[origin->nodes[node].index]);
  }
}

static void check_set(Bundle *bundle, uint32_t row, uint32_t origin) {
  const Definition *definition = &bundle->definitions.at[origin];
  bundle->verdict.line = bundle->sets.line + row;
  require(row < bundle->sets.count && spans_equal(bundle->sets.at[row].word, definition->word),
          "expected the set of definition %u", origin);
  List members = bundle->sets.at[row].numbers;
  bool exact = members.count == definition->residue_count;
  for (uint32_t i = 0; i < members.count; i++)
    exact &= bundle->residues[members.at[i]].origin == origin && (i == 0 || members.at[i] > members.at[i - 1]);
  require(exact, "the set does not list exactly its definition's residues, rising");
}

void check_minimal(Bundle *bundle) {
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_INSTANTIATION);
    const Node *cited = cited_node(bundle, residue);
    bool says_root = residue->demander == NONE;
    require(!residue->repeated, "an earlier residue has the same key");
    require(!says_root || bundle->definitions.at[residue->origin].root, "the residue says `root` and is none");
    require(says_root || (cited && has_reference(cited) && cited->index == i), "no earlier residue has the use cited");
  }
  uint32_t row = 0;
  bundle->residue = span_of("");
  foreach (i, definitions)
    if (bundle->definitions.at[i].scope != 0)
      check_set(bundle, row++, i);
  bundle->verdict.line = bundle->sets.line + row;
  require(row == bundle->sets.count, "the set is of no generic definition");
}
