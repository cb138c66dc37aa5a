// V_B017: each use gives each type variable of its callee at most one type, and the `b017` lines say from where.
//
// Nothing is matched. The image of the declared type is the one type that matches it with the residue's arguments, so
// it is enough to compare that image, by number, with the types of the use.
#include "bundle.h"

typedef struct {
  bool **given;       // for each residue with variables that is used: whether it is used with j operands
  uint32_t **sources; // for each definition, once searched: the first parameter that mentions each variable
  uint32_t *seen_by,
      *pending; // for each Core type, 1 + the last definition whose search met it; and that search's stack
} Evidence;

static void check_use(Bundle *bundle, Evidence *evidence, const Body *body, uint32_t number) {
  const Node *node = &body->nodes[number];
  const Residue *callee = &bundle->residues[node->index];
  const Definition *origin = &bundle->definitions.at[callee->origin];
  uint32_t given = node->operands.count, arity = origin->body.arity;
  require(bundle, node->operation == OP_CLOSURE ? given < arity : given == arity,
          "node %u gives %u arguments for %u parameters", number, given, arity);
  uint32_t rest = image(bundle, callee->instance, origin->type);
  for (uint32_t i = 0; i < given; i++) {
    const uint32_t *arrow = bundle->ground.at[rest].children.at;
    require(bundle, arrow[0] == operand_type(body, node, i),
            "argument %u of node %u conflicts with the callee's signature", i, number);
    rest = arrow[1];
  }
  require(bundle, rest == node->type, "the type of node %u conflicts with the callee's signature", number);
  if (origin->scope == 0)
    return;
  if (!evidence->given[node->index]) {
    spend(bundle, arity + 1);
    evidence->given[node->index] = allocate(bundle, arity + 1, sizeof(bool));
  }
  evidence->given[node->index][given] = true;
}

// For each variable, the first parameter that mentions it; the arity if only the result does; else NONE.
static uint32_t *find_sources(Bundle *bundle, Evidence *evidence, uint32_t number) {
  const Definition *definition = &bundle->definitions.at[number];
  uint32_t variable_count = bundle->scopes.at[definition->scope].variable_count, rest = definition->type;
  uint32_t *sources = allocate(bundle, variable_count, sizeof *sources);
  memset(sources, 0xff, variable_count * sizeof *sources);
  for (uint32_t parameter = 0; parameter <= definition->body.arity; parameter++) {
    List next = parameter < definition->body.arity ? (List){bundle->types.at[rest].children.at, 1} : (List){&rest, 1};
    for (uint32_t count = 0;;) {
      spend(bundle, next.count);
      for (uint32_t i = 0; i < next.count; i++)
        if (bundle->types.at[next.at[i]].scope != 0 && evidence->seen_by[next.at[i]] != number + 1) {
          evidence->seen_by[next.at[i]] = number + 1;
          evidence->pending[count++] = next.at[i];
        }
      if (count == 0)
        break;
      const Type *type = &bundle->types.at[evidence->pending[--count]];
      if (type->keyword == TYPE_VARIABLE)
        sources[type->index] = parameter;
      next = type->children;
    }
    if (parameter < definition->body.arity)
      rest = bundle->types.at[rest].children.at[1];
  }
  return sources;
}

static bool take_evidence(const Bundle *bundle, Span *text, const Instance *instance, const uint32_t *sources,
                          uint32_t given) {
  bool right = take_string(text, "given ") && take_number(text, given);
  for (uint32_t i = 0; right && i < instance->arguments.count; i++) {
    right = take_string(text, "; ") && take(text, bundle->scopes.at[instance->scope].variables[i]) &&
            take_string(text, " from ");
    if (sources[i] < given)
      right = right && take_string(text, "argument ") && take_number(text, sources[i]);
    else
      right = right && take_string(text, sources[i] == NONE ? "nothing" : "result");
    if (sources[i] != NONE)
      right = right && take_string(text, " is ") && take_types(bundle, text, (List){&instance->arguments.at[i], 1});
  }
  return right;
}

static void check_statement(Bundle *bundle, Evidence *evidence, uint32_t number) {
  const Residue *residue = visit_residue(bundle, number, LINE_B017);
  const bool *given = evidence->given[number];
  uint32_t **sources = &evidence->sources[residue->origin];
  if (given && !*sources)
    *sources = find_sources(bundle, evidence, residue->origin);
  Span text = residue->b017;
  bool right = given || take_string(&text, "none");
  for (uint32_t j = 0; given && right && j <= bundle->definitions.at[residue->origin].body.arity; j++)
    if (given[j])
      right = (text.at == residue->b017.at || take_string(&text, "; ")) &&
              take_evidence(bundle, &text, &bundle->instances.at[residue->instance], *sources, j);
  require(bundle, right && text.length == 0, "the line does not state exactly the evidence of the residue's uses");
}

void check_b017(Bundle *bundle) {
  Evidence evidence = {allocate(bundle, bundle->plain_count, sizeof(bool *)),
                       allocate(bundle, bundle->definitions.count, sizeof(uint32_t *)),
                       allocate(bundle, bundle->types.count, sizeof(uint32_t)),
                       allocate(bundle, bundle->types.count, sizeof(uint32_t))};
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Body *body = &visit_body(bundle, i)->body;
    for (uint32_t number = 0; number < body->count; number++) {
      const Node *node = &body->nodes[number];
      // A reference to a variant has passed V_CLOSED only in a body that V_BODY will refuse.
      if (has_reference(node) && node->operation != OP_MENTION && node->index < bundle->plain_count)
        check_use(bundle, &evidence, body, number);
    }
  }
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_statement(bundle, &evidence, i);
}
