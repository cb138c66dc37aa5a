// V_B017: each use gives each type variable of its callee at most one type, and the `b017` lines say from where.
//
// Nothing is matched. The image of the declared type is the one type that matches it with the residue's arguments, so
// it is enough to compare that image, by number, with the types of the use.
#include "bundle.h"

// `uses` has, for each residue with variables that is used, whether it is used with each number of operands.
static void check_use(Bundle *bundle, const Body *body, uint32_t number, bool **uses) {
  const Node *node = &body->nodes[number];
  const Definition *origin = &bundle->definitions.at[bundle->residues[node->index].origin];
  uint32_t given = node->operands.count, arity = origin->body.arity;
  bool counts_fit = node->operation == OP_CLOSURE ? given < arity : given == arity;
  require(counts_fit, "node %u gives %u arguments for %u parameters", number, given, arity);
  uint32_t rest = image(bundle, bundle->residues[node->index].instance, origin->type);
  for (uint32_t i = 0; i < given; i++, rest = bundle->ground.at[rest].children.at[1])
    require(bundle->ground.at[rest].children.at[0] == operand_type(body, node, i),
            "argument %u of node %u conflicts with the callee's signature", i, number);
  require(rest == node->type, "the type of node %u conflicts with the callee's signature", number);
  if (origin->scope != 0 && !uses[node->index]) {
    spend(bundle, arity);
    uses[node->index] = ALLOCATE(arity + 1, bool);
  }
  if (origin->scope != 0)
    uses[node->index][given] = true;
}

// For each variable, the first parameter that mentions it; the arity if only the result does; else NONE.
static uint32_t *find_sources(Bundle *bundle, Walk *walk, const Definition *definition) {
  uint32_t count = bundle->scopes.at[definition->scope].variable_count, rest = definition->type;
  uint32_t *sources = memset(ALLOCATE(count, uint32_t), 0xff, count * sizeof *sources), arity = definition->body.arity;
  walk->mark++;
  for (uint32_t i = 0; i <= arity; i++) {
    walk_reach(walk, walk->types, (List){i < arity ? bundle->types.at[rest].children.at : &rest, 1});
    for (uint32_t place; (place = walk_next(bundle, walk)) != NONE;)
      if (bundle->types.at[place - walk->types].keyword == TYPE_VARIABLE)
        sources[bundle->types.at[place - walk->types].index] = i;
    rest = i < arity ? bundle->types.at[rest].children.at[1] : NONE;
  }
  return sources;
}

static void check_statement(Bundle *bundle, const Residue *residue, const bool *uses, const uint32_t *sources) {
  const Instance *instance = &bundle->instances.at[residue->instance];
  Span text = residue->b017;
  bool right = uses || take(bundle, &text, "none");
  for (uint32_t given = 0; uses && right && given <= bundle->definitions.at[residue->origin].body.arity; given++) {
    right = !uses[given] || take(bundle, &text, text.at == residue->b017.at ? "given #" : "; given #", given);
    for (uint32_t i = 0; uses[given] && right && i < instance->arguments.count; i++) {
      List type = {&instance->arguments.at[i], 1};
      right = take(bundle, &text, "; $ from ", bundle->scopes.at[instance->scope].variables[i]) &&
              (sources[i] < given ? take(bundle, &text, "argument # is @", sources[i], type)
                                  : take(bundle, &text, sources[i] == NONE ? "nothing" : "result is @", type));
    }
  }
  require(right && text.length == 0, "the line does not state exactly the evidence of the residue's uses");
}

void check_b017(Bundle *bundle) {
  bool **uses = ALLOCATE(bundle->plain_count, bool *);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Body *body = &visit_residue(bundle, i, LINE_BODY)->body;
    for (const Node *node = body->nodes; node < body->nodes + body->count; node++) // V_BODY refuses a variant here
      if (has_reference(node) && node->operation != OP_MENTION && node->index < bundle->plain_count)
        check_use(bundle, body, (uint32_t)(node - body->nodes), uses);
  }
  Walk walk = walk_start(bundle);
  uint32_t **sources = ALLOCATE(bundle->definitions.count, uint32_t *);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(bundle, i, LINE_B017);
    if (uses[i] && !sources[residue->origin])
      sources[residue->origin] = find_sources(bundle, &walk, &bundle->definitions.at[residue->origin]);
    check_statement(bundle, residue, uses[i], sources[residue->origin]);
  }
}
