// A demand on a bound is a *need* of its definition: whoever supplies evidence for that bound demands the method of it.
// Evidence is supplied by a use of the definition or, if that is a method, by a demand that runs it. With
//
//   fn g(y: b) where T(b) = m(y);       impl T for Box(a) where T(a) { fn m(x) = n(x.item); }
//
// g needs m. So `g(Box(1))` demands m of `T(Box(Int))`, and since that method needs n, it demands n of `T(Int)` too.
//
// Needs and supplies are found in any order. Each joins its definition's list when it is taken up, and meets all that
// is in the other list by then, so every pair meets once.
#include "mono/finiteness/demands.h"

#include "base/table.h"

typedef struct {
  uint32_t definition, node;
  uint32_t parent; // The demand whose premises are supplied, or NONE for a use.
  Numbers rows;
} Supply;

typedef struct {
  ARRAY(Supply) supplies;
  Numbers needs;
} Receiver;

typedef struct {
  Arena *arena, *scratch;
  const Core *core;
  MethodDemands demands;
  Table keys;          // Numbered like the demands.
  Receiver *receivers; // By definition.
} Search;

uint32_t demand_target(const Core *core, const MethodDemand *demand) {
  const CoreRow *row = &core->rows.items[demand->row];
  return row->kind == CORE_ROW_IMPL ? core->impls.items[row->index].methods.items[demand->method] : NONE;
}

static void add_demand(Search *search, MethodDemand demand) {
  if (search->demands.count > DEMANDS_LIMIT)
    return;
  const uint32_t key[] = {demand.definition, demand.row, demand.method};
  if (table_intern(&search->keys, table_key(key, 3)) == search->demands.count)
    ARRAY_PUSH(search->arena, &search->demands, demand);
}

static void meet(Search *search, const Supply *supply, uint32_t need) {
  const MethodDemand needed = search->demands.items[need];
  const uint32_t bound = search->core->rows.items[needed.row].index;
  add_demand(search, (MethodDemand){.definition = supply->definition,
                                    .row = supply->rows.items[bound],
                                    .method = needed.method,
                                    .reason = supply->parent == NONE ? DEMAND_PASS : DEMAND_PREMISE,
                                    .node = supply->node,
                                    .parent = supply->parent,
                                    .need = need});
}

static void add_supply(Search *search, uint32_t definition, Supply supply) {
  if (supply.rows.count == 0)
    return;
  Receiver *receiver = &search->receivers[definition];
  ARRAY_PUSH(search->scratch, &receiver->supplies, supply);
  for (uint32_t i = 0; i < receiver->needs.count; i++)
    meet(search, &supply, receiver->needs.items[i]);
}

static void add_need(Search *search, uint32_t definition, uint32_t need) {
  Receiver *receiver = &search->receivers[definition];
  ARRAY_PUSH(search->scratch, &receiver->needs, need);
  for (uint32_t i = 0; i < receiver->supplies.count; i++)
    meet(search, &receiver->supplies.items[i], need);
}

// `holders` has, by use, the last definition that was seen to hold it.
static void read_body(Search *search, uint32_t definition, Numbers holders) {
  const Body body = search->core->definitions.items[definition].body;
  for (uint32_t i = 0; i < body.count; i++) {
    const Node *node = &body.items[i];
    if (!node_is_reference(node->operation) || holders.items[node->index] == definition)
      continue;
    holders.items[node->index] = definition;
    const CoreUse *use = &search->core->uses.items[node->index];
    if (use->kind == CORE_USE_METHOD)
      add_demand(search, (MethodDemand){definition, use->rows.items[0], use->index, DEMAND_CALL, i, NONE, NONE});
    else
      add_supply(search, use->index, (Supply){definition, i, NONE, use->rows});
  }
}

MethodDemands demands_find(Arena *arena, const Core *core) {
  Arena scratch = {0};
  Search search = {.arena = arena,
                   .scratch = &scratch,
                   .core = core,
                   .keys = {.arena = &scratch},
                   .receivers = ARENA_NEW(&scratch, Receiver, core->definitions.count)};
  const Numbers holders = numbers_filled(&scratch, core->uses.count, NONE);
  for (uint32_t i = 0; i < core->definitions.count; i++)
    read_body(&search, i, holders);
  for (uint32_t next = 0; next < search.demands.count && search.demands.count <= DEMANDS_LIMIT; next++) {
    const MethodDemand demand = search.demands.items[next];
    const uint32_t target = demand_target(core, &demand);
    if (target == NONE)
      add_need(&search, demand.definition, next);
    else
      add_supply(&search, target,
                 (Supply){demand.definition, demand.node, next, core->rows.items[demand.row].premises});
  }
  arena_free(&scratch);
  return search.demands;
}
