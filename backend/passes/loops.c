// Routines that call one another in tail position form a group, which becomes one loop. With several members, the loop
// goes into a new routine whose first parameter, the *guard*, says which member runs next. The members share its
// other parameters, the *slots*, by type.
//
// Where a tail call has a path (see tails.h), the loop builds its result from the outside in, as a *chain*. Each cell
// is made first, with a hole where the call's result belongs:
//
//   map(f, Cons(h, t)) = Cons(f(h), map(f, t))   becomes   cell = allocate f(h), unset; link chain, cell; again
//
// An appender on the path becomes an inner loop that adds to the same chain.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/tails.h"
#include "base/components.h"

typedef struct {
  uint32_t type;
  uint32_t users;     // How many members have a parameter in it. If some have none, it is blank while they run.
  uint32_t value;     // Its variable, or its first value if no call changes it.
  uint32_t last_call; // The `serial` of the latest call that passed it.
} Slot;

typedef struct {
  Module *module;
  Builder builder;
  Components groups;
  Tails *tails;     // By routine. After `keep_inner_calls`, with only the calls within its group.
  Numbers *slots;   // By routine: the slot of each parameter.
  Map nth_slots;    // From a type and n to the group's slot that is the nth of that type.
  Map occurrences;  // From a routine and a type to the number of its parameters of that type seen so far.
  uint32_t *states; // By routine: its position in its group.
  uint32_t serial;
  uint32_t zero, empty; // Literals: an Int and a Text.
  // The group at hand.
  Numbers members;
  ARRAY(Slot) shared;
  bool has_paths;
  uint32_t guard;              // The type of `state`.
  uint32_t state, chain, loop; // Steps, where the group needs them.
} Looper;

// A routine whose steps are being copied into a loop: a member of the group, or an appender.
typedef struct {
  const Routine *routine;
  uint32_t *map;
  uint32_t loop, block; // For an appender: its own loop, and the block that it leaves when it is done. Else NONE.
} LoopBody;

static void add_body(Looper *looper, const LoopBody *body);

static const Step *call_step(const Routine *routine, TailCall site) {
  return &routine->steps.items[site.call];
}

// Returns whether any are left.
static bool keep_inner_calls(Looper *looper, const Routine *routine) {
  TailCalls *calls = &looper->tails[routine->number].calls;
  uint32_t kept = 0;
  for (uint32_t i = 0; i < calls->count; i++) {
    const TailCall site = calls->items[i];
    if (looper->groups.of[call_step(routine, site)->index] == looper->groups.of[routine->number]) {
      calls->items[kept++] = site;
      looper->has_paths |= site.path.count > 0;
    }
  }
  calls->count = kept;
  return kept > 0;
}

static void assign_slots(Looper *looper, const Routine *routine) {
  Arena *arena = looper->module->arena;
  const Numbers slots = looper->slots[routine->number] = numbers_filled(arena, routine->arity, NONE);
  for (uint32_t i = 0; i < routine->arity; i++) {
    const uint32_t type = routine->steps.items[i].type;
    if (looper->members.count > 1) {
      const uint32_t nth = map_get(&looper->occurrences, map_pair(routine->number, type)) + 1; // NONE + 1 is 0.
      map_set(&looper->occurrences, map_pair(routine->number, type), nth);
      slots.items[i] = map_get(&looper->nth_slots, map_pair(type, nth));
      if (slots.items[i] == NONE)
        map_set(&looper->nth_slots, map_pair(type, nth), looper->shared.count);
    }
    if (slots.items[i] == NONE) {
      slots.items[i] = looper->shared.count;
      ARRAY_PUSH(arena, &looper->shared, (Slot){.type = type});
    }
    looper->shared.items[slots.items[i]].users++;
  }
}

static Slot *slot_of(const Looper *looper, uint32_t routine, uint32_t parameter) {
  return &looper->shared.items[looper->slots[routine].items[parameter]];
}

// A value of the type that holds nothing: a literal or a bare constructor, or else an unset one. A slot that is never
// unset is an ordinary variable, so the loop can fuse. Many slots are in a tuple, which starts with all of them unset.
static Step blank_of(const Looper *looper, const Slot *slot) {
  const Type *type = module_type(looper->module, slot->type);
  const bool has_bare = type->constructors.count > 0 && type->constructors.items[0].fields.count == 0;
  const bool has_literal = type->shape == SHAPE_INT || type->shape == SHAPE_TEXT;
  if (looper->shared.count > WIDE || !(has_bare || has_literal))
    return (Step){.kind = STEP_ZERO, .type = slot->type};
  if (has_bare)
    return (Step){.kind = STEP_CONSTRUCT, .type = slot->type};
  return (Step){
      .kind = STEP_LITERAL, .type = slot->type, .index = type->shape == SHAPE_INT ? looper->zero : looper->empty};
}

static bool may_be_unset(const Looper *looper, const Slot *slot) {
  return slot->users < looper->members.count && blank_of(looper, slot).kind == STEP_ZERO;
}

// Says of a step that holds a slot whether it may be unset, and if so which slot it is.
static void mark_slot(const Looper *looper, const Slot *slot) {
  Step *step = builder_step(&looper->builder, slot->value);
  step->may_be_unset = may_be_unset(looper, slot);
  if (step->may_be_unset)
    step->index = (uint32_t)(slot - looper->shared.items);
}

static uint32_t add_slot_tuple(Builder *builder, StepKind kind, uint32_t type) {
  return builder_push(builder, (Step){.kind = kind, .type = type, .index = ALL_SLOTS, .may_be_unset = true});
}

// The value of the guard for a member.
static uint32_t add_state(Looper *looper, uint32_t routine) {
  return builder_construct(&looper->builder, looper->guard, looper->states[routine], NO_OPERANDS);
}

// Whether the call's argument is the caller's parameter in the same slot.
static bool keeps_slot(const Looper *looper, const Routine *caller, const Step *call, uint32_t parameter) {
  const uint32_t argument = call->operands.items[parameter];
  return argument < caller->arity &&
         slot_of(looper, caller->number, argument) == slot_of(looper, call->index, parameter);
}

// Makes a variable for each slot that some call changes.
static void declare_variables(Looper *looper) {
  Builder *builder = &looper->builder;
  const uint32_t first = builder->steps.count;
  for (uint32_t m = 0; m < looper->members.count; m++) {
    const Routine *routine = module_routine(looper->module, looper->members.items[m]);
    const TailCalls calls = looper->tails[routine->number].calls;
    for (uint32_t c = 0; c < calls.count; c++) {
      const Step *call = call_step(routine, calls.items[c]);
      for (uint32_t i = 0; i < call->operands.count; i++) {
        Slot *slot = slot_of(looper, call->index, i);
        if (slot->value >= first || keeps_slot(looper, routine, call, i))
          continue;
        slot->value = builder_value(builder, STEP_VARIABLE, slot->type, 0, OPERANDS(slot->value));
        builder_step(builder, slot->value)->name = module_routine(looper->module, call->index)->steps.items[i].name;
        mark_slot(looper, slot);
      }
    }
  }
}

static void open_loop(Looper *looper, uint32_t result) {
  Builder *builder = &looper->builder;
  if (looper->has_paths)
    looper->chain = builder_value(builder, STEP_CHAIN, result, 0, NO_OPERANDS);
  declare_variables(looper);
  looper->loop = builder_statement(builder, STEP_LOOP, 0, NO_OPERANDS);
}

static void add_appender(Looper *looper, const Step *call, const uint32_t *caller_map) {
  Builder *builder = &looper->builder;
  const Tails *appender = &looper->tails[call->index];
  const Routine *routine = &appender->before;
  LoopBody body = {.routine = routine, .map = ARENA_NEW(looper->module->scratch, uint32_t, routine->steps.count)};
  builder->place = call->place;
  body.block = builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
  for (uint32_t i = 0; i < routine->arity; i++) {
    if (i == appender->tail)
      continue;
    const Step *parameter = &routine->steps.items[i];
    body.map[i] =
        builder_value(builder, STEP_VARIABLE, parameter->type, 0, OPERANDS(caller_map[call->operands.items[i]]));
    builder_step(builder, body.map[i])->name = parameter->name;
  }
  body.loop = builder_statement(builder, STEP_LOOP, 0, NO_OPERANDS);
  add_body(looper, &body);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
}

// Makes the steps of the path from `first` to `last`, of which the first has the hole, and adds them to the chain.
static void add_link(Looper *looper, const LoopBody *body, TailCall site, uint32_t first, uint32_t last) {
  Builder *builder = &looper->builder;
  const Step *steps = body->routine->steps.items, *cell = &steps[site.path.items[first]];
  if (cell->kind == STEP_CALL) {
    add_appender(looper, cell, body->map);
    return;
  }
  const uint32_t hole = tails_operand(body->routine, site, first);
  body->map[cell->operands.items[hole]] = builder_value(builder, STEP_ZERO, body->routine->result, 0, NO_OPERANDS);
  for (uint32_t i = first; i <= last; i++) {
    Step step = builder_translate(builder, &steps[site.path.items[i]], body->map);
    step.kind = i == first ? STEP_ALLOCATE : step.kind;
    body->map[site.path.items[i]] = builder_push(builder, step);
  }
  builder_statement(builder, STEP_LINK, hole,
                    OPERANDS(looper->chain, body->map[site.path.items[last]], body->map[site.path.items[first]]));
}

static void add_path(Looper *looper, const LoopBody *body, TailCall site) {
  for (uint32_t first = site.path.count, end = first; first-- > 0;) {
    if (tails_has_hole(looper->module, body->routine, site, first)) {
      add_link(looper, body, site, first, end - 1);
      end = first;
    }
  }
}

// A slot that the callee does not have is cleared, or it would keep its value alive for as long as the loop runs.
static Numbers member_changes(Looper *looper, const LoopBody *body, const Step *call) {
  Builder *builder = &looper->builder;
  Numbers pairs = {0};
  looper->serial++;
  if (looper->members.count > 1)
    builder_add_pair(builder, &pairs, looper->state, add_state(looper, call->index));
  for (uint32_t i = 0; i < call->operands.count; i++) {
    Slot *slot = slot_of(looper, call->index, i);
    slot->last_call = looper->serial;
    if (!keeps_slot(looper, body->routine, call, i))
      builder_add_pair(builder, &pairs, slot->value, body->map[call->operands.items[i]]);
  }
  for (uint32_t i = 0; i < body->routine->arity; i++) {
    const Slot *slot = slot_of(looper, body->routine->number, i);
    if (slot->last_call != looper->serial && module_type(looper->module, slot->type)->has_pointers)
      builder_add_pair(builder, &pairs, slot->value, builder_push(builder, blank_of(looper, slot)));
  }
  return pairs;
}

static Numbers appender_changes(const Looper *looper, const LoopBody *body, const Step *call) {
  Numbers pairs = {0};
  for (uint32_t i = 0; i < call->operands.count; i++)
    if (call->operands.items[i] != i)
      builder_add_pair(&looper->builder, &pairs, body->map[i], body->map[call->operands.items[i]]);
  return pairs;
}

static void add_jump(Looper *looper, const LoopBody *body, TailCall site) {
  Builder *builder = &looper->builder;
  const Step *call = call_step(body->routine, site);
  add_path(looper, body, site);
  builder->place = call->place;
  const Numbers pairs = body->loop == NONE ? member_changes(looper, body, call) : appender_changes(looper, body, call);
  builder_jump(builder, body->loop == NONE ? looper->loop : body->loop, pairs);
}

static void add_return(Looper *looper, const LoopBody *body, uint32_t value) {
  Builder *builder = &looper->builder;
  if (body->block != NONE) {
    builder_jump(builder, body->block, NO_OPERANDS);
    return;
  }
  if (looper->has_paths)
    value = builder_value(builder, STEP_SEAL, body->routine->result, 0, OPERANDS(looper->chain, value));
  builder_statement(builder, STEP_RETURN, 0, OPERANDS(value));
}

static void add_body(Looper *looper, const LoopBody *body) {
  Builder *builder = &looper->builder;
  const Routine *routine = body->routine;
  const TailCalls calls = looper->tails[routine->number].calls;
  for (uint32_t i = routine->arity, next = 0, on_path = 0; i < routine->steps.count; i++) {
    const TailCall site = next < calls.count ? calls.items[next] : (TailCall){.call = NONE, .exit = NONE};
    if (i == site.exit) {
      add_jump(looper, body, site);
      next++;
      on_path = 0;
    } else if (on_path < site.path.count && i == site.path.items[on_path]) {
      on_path++;
    } else if (i != site.call) {
      const Step step = builder_translate(builder, &routine->steps.items[i], body->map);
      if (step.kind == STEP_RETURN)
        add_return(looper, body, step.operands.items[0]);
      else
        body->map[i] = builder_push(builder, step);
    }
  }
}

static void add_member(Looper *looper, const Routine *routine) {
  Builder *builder = &looper->builder;
  const LoopBody body = {routine, ARENA_NEW(looper->module->scratch, uint32_t, routine->steps.count), NONE, NONE};
  builder->place = routine->place;
  for (uint32_t i = 0; i < routine->arity; i++) {
    const Slot *slot = slot_of(looper, routine->number, i);
    body.map[i] = slot->value;
    if (may_be_unset(looper, slot)) {
      body.map[i] = builder_value(builder, STEP_PRESENT, slot->type, 0, OPERANDS(slot->value));
      builder_step(builder, body.map[i])->name = routine->steps.items[i].name;
    }
  }
  add_body(looper, &body);
}

static void loop_alone(Looper *looper, Routine *routine) {
  Builder *builder = &looper->builder;
  for (uint32_t i = 0; i < routine->arity; i++)
    looper->shared.items[i].value = builder_push(builder, routine->steps.items[i]);
  open_loop(looper, routine->result);
  add_member(looper, routine);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder_finish(builder, routine);
}

// Leaves the member only a call of its group. `tuple` is the type that holds the slots, if they are many.
static void forward_member(Looper *looper, Routine *routine, const Routine *group, uint32_t tuple) {
  Builder *builder = &looper->builder;
  const Numbers slots = looper->slots[routine->number];
  builder_copy_parameters(builder, routine);
  const Numbers arguments = numbers_filled(looper->module->scratch, group->arity, NONE);
  arguments.items[0] = add_state(looper, routine->number);
  if (tuple != NONE)
    arguments.items[1] = add_slot_tuple(builder, STEP_CLONE, tuple);
  for (uint32_t i = 0; i < slots.count; i++) {
    if (tuple != NONE)
      builder_statement(builder, STEP_STORE, slots.items[i], OPERANDS(arguments.items[1], i));
    else
      arguments.items[1 + slots.items[i]] = i;
  }
  for (uint32_t i = 1; i < arguments.count; i++)
    if (arguments.items[i] == NONE)
      arguments.items[i] = builder_push(builder, blank_of(looper, &looper->shared.items[i - 1]));
  builder_return_call(builder, STEP_CALL, group, arguments);
  builder_finish(builder, routine);
}

static uint32_t make_guard(const Looper *looper) {
  Module *module = looper->module;
  const Numbers members = looper->members;
  DataNames *names = ARENA_NEW(module->arena, DataNames, 1);
  names->name = TEXT("Member");
  for (uint32_t i = 0; i < members.count; i++)
    ARRAY_PUSH(module->arena, &names->constructors,
               (ConstructorNames){.name = module_routine(module, members.items[i])->origin});
  const uint32_t guard = types_add_guard(&module->types, names);
  for (uint32_t i = 0; i < members.count; i++)
    module_type(module, guard)->constructors.items[i].slots = looper->slots[members.items[i]];
  return guard;
}

static void loop_together(Looper *looper, const Routine *first) {
  static const Text state_name = {"member", 6};
  Module *module = looper->module;
  Builder *builder = &looper->builder;
  const Numbers members = looper->members, types = numbers_filled(module->arena, looper->shared.count, 0);
  for (uint32_t i = 0; i < types.count; i++)
    types.items[i] = looper->shared.items[i].type;
  Routine *group = module_add_routine(module, first);
  group->name = text_format(module->arena, "%.*s and what it loops with", TEXT_ARGUMENTS(first->name));
  ARRAY_PUSH(module->arena, &module->live, group->number);
  const uint32_t tuple = types.count > WIDE ? types_add_wide(&module->types, types) : NONE;
  group->arity = 1 + (tuple != NONE ? 1 : types.count);
  looper->guard = make_guard(looper);
  builder_value(builder, STEP_PARAMETER, looper->guard, 0, NO_OPERANDS);
  if (tuple != NONE)
    add_slot_tuple(builder, STEP_PARAMETER, tuple);
  for (uint32_t i = 0; i < types.count; i++) {
    Slot *slot = &looper->shared.items[i];
    slot->value = tuple != NONE ? builder_field(builder, 1, 0, i)
                                : builder_value(builder, STEP_PARAMETER, slot->type, 0, NO_OPERANDS);
    mark_slot(looper, slot);
  }
  looper->state = builder_value(builder, STEP_VARIABLE, looper->guard, 0, OPERANDS(0));
  builder_step(builder, looper->state)->name = &state_name;
  open_loop(looper, first->result);
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(looper->state));
  for (uint32_t i = 0; i < members.count; i++) {
    builder_statement(builder, STEP_CASE, i, NO_OPERANDS);
    add_member(looper, module_routine(module, members.items[i]));
  }
  builder_statement(builder, STEP_END, 0, NO_OPERANDS);
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder_finish(builder, group);
  for (uint32_t i = 0; i < members.count; i++)
    forward_member(looper, module_routine(module, members.items[i]), group, tuple);
}

static void loop_group(Looper *looper, uint32_t group) {
  Module *module = looper->module;
  const uint32_t *members = &looper->groups.members[looper->groups.first[group]];
  const uint32_t count = looper->groups.first[group + 1] - looper->groups.first[group];
  looper->has_paths = false;
  for (uint32_t i = 0; i < count; i++)
    if (looper->tails[members[i]].calls.count == 0 || !keep_inner_calls(looper, module_routine(module, members[i])))
      return;
  looper->members = numbers_copy(module->arena, members, count);
  looper->shared.count = 0;
  looper->nth_slots = (Map){.arena = module->arena};
  for (uint32_t i = 0; i < count; i++) {
    looper->states[members[i]] = i;
    assign_slots(looper, module_routine(module, members[i]));
  }
  Routine *first = module_routine(module, members[0]);
  looper->builder.place = first->place;
  if (count == 1)
    loop_alone(looper, first);
  else
    loop_together(looper, first);
  arena_reset(module->scratch);
}

void pass_loops(Module *module) {
  Arena *arena = module->arena;
  const uint32_t count = module->routines.count;
  Looper looper = {.module = module,
                   .builder = {.module = module},
                   .tails = tails_find(module),
                   .slots = ARENA_NEW(arena, Numbers, count),
                   .states = ARENA_NEW(arena, uint32_t, count),
                   .occurrences = {.arena = arena},
                   .zero = module_add_literal(module, (Literal){.kind = LITERAL_INT}),
                   .empty = module_add_literal(module, (Literal){.kind = LITERAL_TEXT, .text = TEXT("")})};
  Arcs arcs = {0};
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    const TailCalls calls = looper.tails[routine->number].calls;
    for (uint32_t k = 0; k < calls.count; k++)
      ARRAY_PUSH(arena, &arcs, (Arc){routine->number, call_step(routine, calls.items[k])->index});
  }
  const Digraph graph = digraph_make(arena, count, arcs);
  looper.groups = components_find(arena, &graph);
  for (uint32_t group = 0; group < looper.groups.count; group++)
    loop_group(&looper, group);
}
