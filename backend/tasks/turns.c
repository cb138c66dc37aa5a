// Code that takes turns must let go of the turn whenever it waits or calls Go, and parallel code must not. A goroutine
// has no variables of its own in which to note which kind it runs, so a function that may wait, and that both kinds
// reach, is written twice. The function under its own number holds the turn, and its *twin* does not:
//
//   main: closure work; taskSpawn 0; call work      main: closure work'; taskSpawn 0 false; call work
//   work: taskSleep 5                               work: taskSleep 5 true          work': taskSleep 5 false
//
// A function value never passes from one kind of code to the other, except at a parallel hand-over, where it is a
// `closure` node that is made again here for the twins. If nothing takes turns, there are no twins and no turn.
#include "backend/tasks/turns.h"

#include "base/code/handover.h"
#include "base/code/primitive.h"
#include "base/components.h"
#include "base/table.h"

typedef struct {
  Arena *arena;
  Program source; // As it was given.
  Program *program;
  GoSignatures *signatures;
  Numbers orders;
  uint32_t boolean;     // The type.
  Map parallel;         // Has the hand-overs that are, by function and node.
  const bool *may_wait; // By function.
  Numbers twins;        // By function: its twin, or NONE.
  Numbers twinned;      // The functions that have one, in the order of their twins.
  Map externs;          // By extern and flags: the row that has them.
} Assigner;

// One function that is being written.
typedef struct {
  Assigner *assigner;
  uint32_t number; // Of the original.
  const Function *original;
  bool in_turn;
  Body body;
  ARRAY(NodeSource) sources;
  Numbers nodes; // By the original's node.
} Copy;

static bool is_told_primitive(Primitive primitive) {
  return primitive == PRIMITIVE_TASK_SPAWN || primitive == PRIMITIVE_TASK_SLEEP || primitive == PRIMITIVE_CHAN_SEND ||
         primitive == PRIMITIVE_CHAN_RECEIVE || primitive == PRIMITIVE_READ_LINE || primitive == PRIMITIVE_READ_STDIN ||
         primitive == PRIMITIVE_FILE_LINE;
}

static bool is_told(const Node *node) {
  return node->operation == NODE_PRIMITIVE && is_told_primitive((Primitive)node->index);
}

static bool is_parallel(const Assigner *assigner, uint32_t function, uint32_t node) {
  return map_get(&assigner->parallel, map_pair(function, node)) != NONE;
}

// ---- What the program needs

static Digraph find_references(Arena *arena, const Program *program, bool backwards) {
  Arcs arcs = {0};
  for (uint32_t i = 0; i < program->functions.count; i++) {
    const Body body = program->functions.items[i].body;
    for (const Node *node = body.items; node < body.items + body.count; node++)
      if (node_is_reference(node->operation))
        ARRAY_PUSH(arena, &arcs, backwards ? (Arc){node->index, i} : (Arc){i, node->index});
  }
  return digraph_make(arena, program->functions.count, arcs);
}

static const bool *find_reached(Arena *arena, const Program *program) {
  bool *is_start = ARENA_NEW(arena, bool, program->functions.count);
  for (uint32_t i = 0; i < program->constants.count; i++)
    is_start[program->constants.items[i]] = true;
  for (uint32_t i = 0; i < program->roots.functions.count; i++)
    is_start[program->roots.functions.items[i]] = true;
  const Digraph references = find_references(arena, program, false);
  return digraph_reach(arena, &references, is_start);
}

static bool uses_tasks(const Node *node) {
  return node->operation == NODE_PRIMITIVE && primitive_effect((Primitive)node->index) == EFFECT_TASKS;
}

// Sets the program's two flags. A function that Go gives may be given callbacks later, of which nothing is known.
static void survey(Assigner *assigner) {
  Program *program = assigner->program;
  const bool *is_reached = find_reached(assigner->arena, program);
  for (uint32_t function = 0; function < program->functions.count; function++) {
    const Body body = is_reached[function] ? program->functions.items[function].body : (Body){0};
    for (uint32_t i = 0; i < body.count; i++) {
      const Node *node = &body.items[i];
      const bool hands_over = handover_at(assigner->orders, body, i);
      const bool may_later = node->operation == NODE_EXTERN && assigner->orders.items[node->type] == TYPE_ORDER_HIGHER;
      program->is_concurrent |= hands_over || may_later || uses_tasks(node);
      program->takes_turns |= may_later || (hands_over && !is_parallel(assigner, function, i));
    }
  }
}

static bool has_node(const Function *function, bool (*test)(const Node *node)) {
  for (uint32_t i = 0; i < function->body.count; i++)
    if (test(&function->body.items[i]))
      return true;
  return false;
}

static bool waits_or_calls_go(const Node *node) {
  return is_told(node) || node->operation == NODE_EXTERN;
}

static const bool *find_waiting(Arena *arena, const Program *program) {
  bool *waits = ARENA_NEW(arena, bool, program->functions.count);
  for (uint32_t i = 0; i < program->functions.count; i++)
    waits[i] = has_node(&program->functions.items[i], waits_or_calls_go);
  const Digraph users = find_references(arena, program, true);
  return digraph_reach(arena, &users, waits);
}

static uint32_t find_boolean(Arena *arena, GroundTypes *types) {
  for (uint32_t i = 0; i < types->count; i++)
    if (types->items[i].kind == GROUND_BOOL)
      return i;
  types->capacity = 0;
  ARRAY_PUSH(arena, types, (GroundType){.kind = GROUND_BOOL});
  return types->count - 1;
}

// ---- Writing functions

static uint32_t twin_of(Assigner *assigner, uint32_t function) {
  if (!assigner->program->takes_turns || !assigner->may_wait[function])
    return function;
  if (assigner->twins.items[function] == NONE) {
    assigner->twins.items[function] = assigner->source.functions.count + assigner->twinned.count;
    ARRAY_PUSH(assigner->arena, &assigner->twinned, function);
  }
  return assigner->twins.items[function];
}

static uint32_t extern_with(Assigner *assigner, uint32_t number, bool in_turn, bool callbacks_in_turn) {
  if (!in_turn)
    return number;
  const uint64_t key = map_pair(number, callbacks_in_turn);
  if (map_get(&assigner->externs, key) == NONE) {
    Extern copy = assigner->source.externs.items[number];
    copy.in_turn = true;
    copy.callbacks_in_turn = callbacks_in_turn;
    map_set(&assigner->externs, key, assigner->program->externs.count);
    ARRAY_PUSH(assigner->arena, &assigner->program->externs, copy);
    const GoBinding binding = assigner->signatures->externs.items[number];
    ARRAY_PUSH(assigner->arena, &assigner->signatures->externs, binding);
  }
  return map_get(&assigner->externs, key);
}

static uint32_t add_node(Copy *copy, uint32_t from, Node node) {
  ARRAY_PUSH(copy->assigner->arena, &copy->body, node);
  ARRAY_PUSH(copy->assigner->arena, &copy->sources, copy->original->sources[from]);
  return copy->body.count - 1;
}

// Which closures a parallel hand-over gives away, or those hold.
static const bool *find_given_closures(const Copy *copy) {
  const Body body = copy->original->body;
  bool *is_given = ARENA_NEW(copy->assigner->arena, bool, body.count);
  for (uint32_t i = body.count; i-- > 0;) {
    const Numbers operands = body.items[i].operands;
    if (is_given[i] || is_parallel(copy->assigner, copy->number, i))
      for (uint32_t k = 0; k < operands.count; k++)
        is_given[operands.items[k]] = body.items[operands.items[k]].operation == NODE_CLOSURE;
  }
  return is_given;
}

// A given closure's twin stands just after it.
static Numbers copy_operands(const Copy *copy, Numbers operands, bool takes_twins) {
  const Numbers copied = numbers_filled(copy->assigner->arena, operands.count, 0);
  for (uint32_t i = 0; i < operands.count; i++) {
    const bool is_closure = copy->original->body.items[operands.items[i]].operation == NODE_CLOSURE;
    copied.items[i] = copy->nodes.items[operands.items[i]] + (takes_twins && is_closure);
  }
  return copied;
}

static void copy_node(Copy *copy, uint32_t number, bool is_given) {
  Assigner *assigner = copy->assigner;
  const Node *original = &copy->original->body.items[number];
  const bool starts_parallel = is_parallel(assigner, copy->number, number);
  const bool stays_in_turn = copy->in_turn && !starts_parallel;
  Node node = *original;
  node.operands = copy_operands(copy, original->operands, copy->in_turn && starts_parallel);
  if (is_told(&node)) {
    const uint32_t flag = add_node(copy, number, (Node){NODE_CONSTRUCT, assigner->boolean, stays_in_turn, {0}});
    ARRAY_PUSH(assigner->arena, &node.operands, flag);
  } else if (node.operation == NODE_EXTERN) {
    node.index = extern_with(assigner, node.index, copy->in_turn, stays_in_turn);
  } else if (!copy->in_turn && (node.operation == NODE_CALL || node.operation == NODE_CLOSURE)) {
    node.index = twin_of(assigner, node.index);
  }
  copy->nodes.items[number] = add_node(copy, number, node);
  if (copy->in_turn && is_given) {
    node.index = twin_of(assigner, node.index);
    node.operands = copy_operands(copy, original->operands, true);
    add_node(copy, number, node);
  }
}

static Function copy_function(Assigner *assigner, uint32_t number, bool in_turn) {
  Function function = assigner->source.functions.items[number];
  if (!assigner->may_wait[number])
    return function;
  Copy copy = {assigner, number, &function, in_turn, .nodes = numbers_filled(assigner->arena, function.body.count, 0)};
  const bool *is_given = find_given_closures(&copy);
  for (uint32_t i = 0; i < function.body.count; i++)
    copy_node(&copy, i, is_given[i]);
  function.body = copy.body;
  function.sources = copy.sources.items;
  return function;
}

static void copy_functions(Assigner *assigner) {
  Program *program = assigner->program;
  program->functions.items = NULL;
  program->functions.count = 0;
  program->functions.capacity = 0;
  program->externs.capacity = 0;
  assigner->signatures->externs.capacity = 0;
  for (uint32_t i = 0; i < assigner->source.functions.count; i++) {
    const Function function = copy_function(assigner, i, program->takes_turns);
    ARRAY_PUSH(assigner->arena, &program->functions, function);
  }
  // The list grows meanwhile.
  for (uint32_t i = 0; i < assigner->twinned.count; i++) {
    Function twin = copy_function(assigner, assigner->twinned.items[i], false);
    twin.name = text_format(assigner->arena, "%.*s{parallel}", TEXT_ARGUMENTS(twin.name));
    ARRAY_PUSH(assigner->arena, &program->functions, twin);
  }
}

void turns_assign(Arena *arena, Program *program, GoSignatures *signatures) {
  bool may_be_concurrent = program->externs.count > 0;
  for (uint32_t i = 0; i < program->functions.count && !may_be_concurrent; i++)
    may_be_concurrent = has_node(&program->functions.items[i], uses_tasks);
  if (!may_be_concurrent)
    return;
  Assigner assigner = {.arena = arena,
                       .source = *program,
                       .program = program,
                       .signatures = signatures,
                       .orders = handover_orders(arena, program->types),
                       .parallel = {.arena = arena},
                       .externs = {.arena = arena}};
  const Numbers pairs = program->parallel_handovers;
  for (uint32_t i = 0; i + 1 < pairs.count; i += 2)
    map_set(&assigner.parallel, map_pair(pairs.items[i], pairs.items[i + 1]), 0);
  survey(&assigner);
  if (!program->is_concurrent)
    return;
  assigner.boolean = find_boolean(arena, &program->types);
  assigner.may_wait = find_waiting(arena, program);
  assigner.twins = numbers_filled(arena, program->functions.count, NONE);
  copy_functions(&assigner);
}
