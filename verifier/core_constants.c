// V_CORE: a constant is evaluated after every constant that it can reach.
//
// One search goes on from each constant in turn. What an earlier constant has reached holds only constants before that
// one, so nothing need be met twice.
#include "rules.h"
#include "text.h"

typedef struct {
  Search definitions, uses, evidence, impls;
} Reach;

static void reach_from_body(Check *check, Reach *reach, const Body *body, const Definition *constant) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < body->count; i++) {
    const Node *node = &body->nodes[i];
    if (!node->has_reference || !search_add(&reach->uses, node->index))
      continue;
    const Use *use = &bundle->uses.at[node->index];
    search_add_all(&reach->evidence, use->evidence);
    if (use->definition == NONE)
      continue;
    const Definition *reached = &bundle->definitions.at[use->definition];
    require(check, "2.7", reached->order == NONE || reached->order < constant->order,
            "a constant does not come after one that it reaches: %s reaches %s", quoted(check, constant->word),
            quoted(check, reached->word));
    search_add(&reach->definitions, use->definition);
  }

  for (uint32_t next; (next = search_next(&reach->evidence)) != NONE;) {
    const Evidence *evidence = &bundle->evidence.at[next];
    search_add_all(&reach->evidence, evidence->premises);
    if (evidence->impl != NONE && search_add(&reach->impls, evidence->impl))
      search_add_all(&reach->definitions, bundle->impls.at[evidence->impl].methods);
  }
}

void check_constants(Check *check) {
  const Bundle *bundle = check->bundle;
  Reach reach = {.definitions = search_new(check, bundle->definitions.count),
                 .uses = search_new(check, bundle->uses.count),
                 .evidence = search_new(check, bundle->evidence.count),
                 .impls = search_new(check, bundle->impls.count)};
  check->line = bundle->constants.line;
  List constants = bundle->constants.numbers;
  for (uint32_t i = 0; i < constants.count; i++) {
    const Definition *constant = &bundle->definitions.at[constants.at[i]];
    require(check, "2.6", constant->scope == 0 && constant->body.arity == 0,
            "a constant has variables or parameters: %s", quoted(check, constant->word));
    search_add(&reach.definitions, constants.at[i]);
    for (uint32_t next; (next = search_next(&reach.definitions)) != NONE;)
      reach_from_body(check, &reach, &bundle->definitions.at[next].body, constant);
  }
}
