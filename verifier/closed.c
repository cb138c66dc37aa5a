// V_CLOSED: the residues hold all that the roots need. V_MINIMAL: they hold nothing else.
#include "rules.h"
#include "text.h"

// What a use was last confirmed to mean, so that a use that a body repeats is checked once.
typedef struct {
  const Residue *callee;
  uint32_t instance;
} Meaning;

static bool is_right_image(const Bundle *bundle, uint32_t instance, uint32_t type) {
  const Type *open = &bundle->types.at[type];
  uint32_t stated = image(bundle, instance, type);
  if (open->keyword == TYPE_VARIABLE)
    return stated == bundle->instances.at[instance].arguments.at[open->index];
  const Type *ground = &bundle->ground.at[stated];
  return same_head(open, ground) && first_wrong_image(bundle, instance, open->children, ground->children) == NONE;
}

static void check_images(Check *check, uint32_t instance) {
  const Bundle *bundle = check->bundle;
  const Scope *scope = &bundle->scopes.at[bundle->instances.at[instance].scope];
  for (uint32_t type = scope->last_type; type != NONE; type = bundle->types.at[type].previous)
    require(check, "4.1", is_right_image(bundle, instance, type), "the image of Core's type %s is wrong: found %s",
            type_text(check, &bundle->types, type), type_text(check, &bundle->ground, image(bundle, instance, type)));
}

static void check_definition_use(Check *check, uint32_t instance, uint32_t node, const Use *use,
                                 const Residue *callee) {
  const Bundle *bundle = check->bundle;
  require(check, "4.3", callee->origin == use->definition,
          "node %u refers to a residue of another definition: expected %s, found %s", node,
          quoted(check, bundle->definitions.at[use->definition].word), quoted(check, callee->name));
  uint32_t wrong = first_wrong_image(bundle, instance, use->types, bundle->instances.at[callee->instance].arguments);
  require(check, "4.3", wrong == NONE, "node %u refers to other type arguments: expected %s as argument %u of %s", node,
          type_text(check, &bundle->ground, image(bundle, instance, use->types.at[wrong])), wrong,
          quoted(check, callee->name));
}

static void check_method_use(Check *check, uint32_t instance, uint32_t node, const Use *use, const Residue *callee) {
  const Bundle *bundle = check->bundle;
  const Evidence *evidence = &bundle->evidence.at[use->evidence.at[0]];
  uint32_t self = image(bundle, instance, evidence->type);
  uint32_t impl = find_impl(check, evidence->trait, &bundle->ground.at[self]);
  require(check, "4.4", impl != NONE && callee->origin == bundle->impls.at[impl].methods.at[use->method],
          "node %u does not refer to the method of its type's impl: the type is %s, and it refers to %s", node,
          type_text(check, &bundle->ground, self), quoted(check, callee->name));
  require(check, "4.4", lists_equal(bundle->instances.at[callee->instance].arguments, bundle->ground.at[self].children),
          "node %u refers to the method at other type arguments: the type is %s, and it refers to %s", node,
          type_text(check, &bundle->ground, self), quoted(check, callee->name));
}

static void check_references(Check *check, const Residue *residue, Meaning *meanings) {
  const Bundle *bundle = check->bundle;
  const Body *body = &residue->body;
  const Body *origin = &bundle->definitions.at[residue->origin].body;
  if (body->count != origin->count) // V_BODY refuses this, and a reference that only one of them has
    return;
  for (uint32_t i = 0; i < body->count; i++) {
    if (!body->nodes[i].has_reference || !origin->nodes[i].has_reference)
      continue;
    require(check, "4.3", body->nodes[i].index < bundle->plain_count, "node %u refers to a variant", i);
    const Residue *callee = &bundle->residues[body->nodes[i].index];
    const Use *use = &bundle->uses.at[origin->nodes[i].index];
    uint32_t instance = use->scope == 0 ? 0 : residue->instance;
    Meaning *last = &meanings[origin->nodes[i].index];
    if (last->callee == callee && last->instance == instance)
      continue;
    *last = (Meaning){callee, instance};

    spend(check, bundle->instances.at[callee->instance].arguments.count);
    if (use->definition != NONE)
      check_definition_use(check, instance, i, use, callee);
    else
      check_method_use(check, instance, i, use, callee);
  }
}

void check_closed(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->instances.count; i++) {
    check->line = bundle->instances.line + i;
    check_images(check, i);
  }

  check->line = bundle->roots.line;
  for (uint32_t i = 0; i < bundle->roots.definitions.count; i++) {
    const Definition *root = &bundle->definitions.at[bundle->roots.definitions.at[i]];
    require(check, "4.2", root->residue_count > 0, "a root has no residue: %s", quoted(check, root->word));
  }

  Meaning *meanings = ALLOCATE(check, bundle->uses.count, Meaning);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_references(check, visit_residue(check, i, LINE_BODY), meanings);
}

static void check_set(Check *check, uint32_t row, uint32_t origin) {
  const Bundle *bundle = check->bundle;
  const Definition *definition = &bundle->definitions.at[origin];
  check->line = bundle->sets.line + row;
  require(check, "5.3", row < bundle->sets.count && spans_equal(bundle->sets.at[row].word, definition->word),
          "expected the set of definition %u, %s", origin, quoted(check, definition->word));

  List members = bundle->sets.at[row].residues;
  bool is_exact = members.count == definition->residue_count;
  for (uint32_t i = 0; is_exact && i < members.count; i++)
    is_exact = bundle->residues[members.at[i]].origin == origin && (i == 0 || members.at[i] > members.at[i - 1]);
  require(check, "5.3", is_exact, "the set does not list exactly its definition's residues, rising: it has %u",
          definition->residue_count);
}

void check_minimal(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(check, i, LINE_INSTANTIATION);
    const Node *cited = cited_node(bundle, residue);
    require(check, "5.1", !residue->repeats_key, "an earlier residue has the same key");
    if (residue->demander == NONE)
      require(check, "5.2", bundle->definitions.at[residue->origin].is_root, "the residue says `root` and is none");
    else
      require(check, "5.2", cited && cited->has_reference && cited->index == i,
              "no earlier residue has the use cited, node %u of residue %u", residue->demand_at, residue->demander);
  }

  check->subject = span_of("");
  uint32_t row = 0;
  for (uint32_t i = 0; i < bundle->definitions.count; i++)
    if (bundle->definitions.at[i].scope != 0)
      check_set(check, row++, i);
  check->line = bundle->sets.line + row;
  require(check, "5.3", row == bundle->sets.count, "the set is of no generic definition");
}
