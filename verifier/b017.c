// V_B017: each use gives each type variable of its callee at most one type, and the `b017` lines say from where.
//
// Nothing is matched. The image of the declared type is the one type that matches it with the residue's arguments, so
// it is enough to compare that image, by number, with the types of the use.
#include "rules.h"
#include "text.h"

void require_argument_count(Check *check, const char *clause, const Body *body, uint32_t number, uint32_t arity) {
  const Node *node = &body->nodes[number];
  uint32_t given = node->operands.count;
  require(check, clause, node->operation == OP_CLOSURE ? given < arity : given == arity,
          "node %u, a `%s`, gives %u arguments for %u parameters", number, operation_name(node->operation), given,
          arity);
}

// `counts` has, for each residue with variables that is used, whether it is used with each number of operands.
static void check_use(Check *check, const Body *body, uint32_t number, bool **counts) {
  const Bundle *bundle = check->bundle;
  const Types *ground = &bundle->ground;
  const Node *node = &body->nodes[number];
  const Residue *callee = &bundle->residues[node->index];
  const Definition *origin = &bundle->definitions.at[callee->origin];
  require_argument_count(check, "6.1", body, number, origin->body.arity);

  uint32_t rest = image(bundle, callee->instance, origin->type);
  for (uint32_t i = 0; i < node->operands.count; i++) {
    uint32_t expected = arrow_parameter(ground, rest);
    require(check, "6.1", operand_type(body, node, i) == expected,
            "argument %u of node %u conflicts with the callee's signature: expected %s, found %s", i, number,
            type_text(check, ground, expected), type_text(check, ground, operand_type(body, node, i)));
    rest = arrow_rest(ground, rest);
  }
  require(check, "6.1", node->type == rest,
          "the type of node %u conflicts with the callee's signature: expected %s, found %s", number,
          type_text(check, ground, rest), type_text(check, ground, node->type));

  if (origin->scope == 0)
    return;
  if (!counts[node->index]) {
    spend(check, origin->body.arity);
    counts[node->index] = ALLOCATE(check, origin->body.arity + 1, bool);
  }
  counts[node->index][node->operands.count] = true;
}

// Notes this position as the source of each variable of the type that the search has not yet met.
static void note_variables(Check *check, Search *search, uint32_t root, uint32_t position, uint32_t *sources) {
  search_add(search, root);
  for (uint32_t next; (next = search_next(search)) != NONE;) {
    const Type *type = &check->bundle->types.at[next];
    List children = type->scope == 0 ? (List){0} : type->children;
    spend(check, 1 + children.count);
    search_add_all(search, children);
    if (type->keyword == TYPE_VARIABLE)
      sources[type->index] = position;
  }
}

// For each variable, the first parameter that mentions it; the arity if only the result does; else NONE.
static uint32_t *find_sources(Check *check, Search *search, const Definition *definition) {
  const Bundle *bundle = check->bundle;
  uint32_t count = bundle->scopes.at[definition->scope].variable_count;
  uint32_t *sources = ALLOCATE(check, count, uint32_t);
  for (uint32_t i = 0; i < count; i++)
    sources[i] = NONE;

  search_restart(search);
  uint32_t rest = definition->type;
  for (uint32_t i = 0; i < definition->body.arity; i++) {
    note_variables(check, search, arrow_parameter(&bundle->types, rest), i, sources);
    rest = arrow_rest(&bundle->types, rest);
  }
  note_variables(check, search, rest, definition->body.arity, sources);
  return sources;
}

static void claim_sources(Claim *claim, const Instance *instance, const uint32_t *sources, uint32_t given) {
  const Scope *scope = &claim->check->bundle->scopes.at[instance->scope];
  claim_text(claim, "given ");
  claim_number(claim, given);
  for (uint32_t i = 0; i < scope->variable_count; i++) {
    claim_text(claim, "; ");
    claim_span(claim, scope->variables[i]);
    if (sources[i] == NONE) {
      claim_text(claim, " from nothing");
      continue;
    }
    if (sources[i] < given) {
      claim_text(claim, " from argument ");
      claim_number(claim, sources[i]);
    } else
      claim_text(claim, " from result");
    claim_text(claim, " is ");
    claim_types(claim, (List){&instance->arguments.at[i], 1});
  }
}

static void check_statement(Check *check, const Residue *residue, const bool *counts, const uint32_t *sources) {
  const Bundle *bundle = check->bundle;
  uint32_t arity = bundle->definitions.at[residue->origin].body.arity;
  Claim claim = claim_of(check, residue->b017);
  if (!counts)
    claim_text(&claim, "none");
  const char *separator = "";
  for (uint32_t given = 0; counts && given <= arity && !claim.missing; given++) {
    if (!counts[given])
      continue;
    claim_text(&claim, separator);
    claim_sources(&claim, &bundle->instances.at[residue->instance], sources, given);
    separator = "; ";
  }
  require(check, "6.2", claim_holds(&claim), "the line does not state exactly the sources in the residue's uses: %s",
          claim_difference(&claim));
}

void check_b017(Check *check) {
  const Bundle *bundle = check->bundle;
  bool **counts = ALLOCATE(check, bundle->plain_count, bool *);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Body *body = &visit_residue(check, i, LINE_BODY)->body;
    for (uint32_t j = 0; j < body->count; j++) {
      const Node *node = &body->nodes[j];
      bool names_plain = node->has_reference && node->index < bundle->plain_count; // V_BODY refuses any other here
      if (names_plain && node->operation != OP_MENTION)
        check_use(check, body, j, counts);
    }
  }

  Search search = search_new(check, bundle->types.count);
  uint32_t **sources = ALLOCATE(check, bundle->definitions.count, uint32_t *);
  for (uint32_t i = 0; i < bundle->plain_count; i++) {
    const Residue *residue = visit_residue(check, i, LINE_B017);
    if (counts[i] && !sources[residue->origin])
      sources[residue->origin] = find_sources(check, &search, &bundle->definitions.at[residue->origin]);
    check_statement(check, residue, counts[i], sources[residue->origin]);
  }
}
