// Routines that call one another in tail position form a group, which becomes one loop. With several members, the loop
// goes into a new routine whose first parameter says which member runs next, and the members share its other
// parameters, by type.
//
// A call whose result only goes into a constructor that is returned counts as a tail call. The cell is made first, with
// a hole where the result belongs, and the loop carries a Ref to the hole:
//
//   map(f, Cons(h, t)) = Cons(f(h), map(f, t))   becomes   cell = Cons(f(h), _); *hole = cell; hole = &cell.tail; again
//
// Only pure steps may stand between the call and the return, so no effect changes its order.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "base/components.h"

// A call in tail position. `cell` is the constructor that takes its result, or NONE if that is returned.
typedef struct {
  uint32_t call, cell, exit;
} TailCall;

typedef ARRAY(TailCall) TailCalls;

typedef struct {
  Module *module;
  Builder builder;
  Components groups;
  TailCalls *calls; // By routine, in order. After `keep_inner_calls`, only those within its group.
  Numbers *slots;   // By routine: the slot of each parameter.
  Map nth_slots;    // From a type and n to the group's slot that is the nth of that type.
  Map occurrences;  // From a routine and a type to the number of its parameters of that type seen so far.
  uint32_t *states; // By routine: its position in its group.
  // The group at hand.
  Numbers members, slot_types;
  bool has_cells;
  uint32_t *values;           // By slot: its variable, or its first value if no call changes it.
  uint32_t state, head, hole; // Steps, where the group needs them.
  uint32_t loop;
} Looper;

static uint32_t find_operand(const Step *step, uint32_t value) {
  for (uint32_t i = 0; i < step->operands.count; i++)
    if (step->operands.items[i] == value)
      return i;
  return NONE;
}

// Follows a call's result through constructors, each its only user, to the return. Gives the first of them, or NONE.
static uint32_t find_cell(const Module *module, Steps steps, const uint32_t *uses, TailCall site) {
  uint32_t holder = site.call, cell = NONE;
  for (uint32_t i = site.call + 1; i < site.exit; i++) {
    if (find_operand(&steps.items[i], holder) == NONE)
      continue;
    if (steps.items[i].kind != STEP_CONSTRUCT || uses[holder] != 1 || steps.items[i].operands.count > WIDE)
      return NONE;
    holder = i;
    cell = cell == NONE ? i : cell;
  }
  const bool is_returned = cell != NONE && steps.items[site.exit].operands.items[0] == holder;
  return is_returned && type_is_boxed(module_type(module, steps.items[cell].type)) ? cell : NONE;
}

static TailCalls find_tail_calls(const Module *module, const Routine *routine) {
  TailCalls calls = {0};
  const Steps steps = routine->steps;
  const uint32_t *uses = NULL;
  uint32_t call = NONE; // The latest, if only pure steps have followed.
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    if (step->kind == STEP_RETURN && call != NONE && steps.items[call].type == routine->result) {
      TailCall site = {call, NONE, i};
      const bool is_plain = call + 1 == i && step->operands.items[0] == call;
      if (!is_plain) {
        uses = uses != NULL ? uses : steps_count_uses(module->arena, steps);
        site.cell = find_cell(module, steps, uses, site);
      }
      if (is_plain || site.cell != NONE)
        ARRAY_PUSH(module->arena, &calls, site);
    }
    if (step_order(step) != ORDER_PURE)
      call = step->kind == STEP_CALL ? i : NONE;
  }
  return calls;
}

static const Step *call_step(const Routine *routine, TailCall site) {
  return &routine->steps.items[site.call];
}

// Returns whether any are left.
static bool keep_inner_calls(Looper *looper, const Routine *routine) {
  TailCalls *calls = &looper->calls[routine->number];
  uint32_t kept = 0;
  for (uint32_t i = 0; i < calls->count; i++) {
    const TailCall site = calls->items[i];
    if (looper->groups.of[call_step(routine, site)->index] == looper->groups.of[routine->number]) {
      calls->items[kept++] = site;
      looper->has_cells |= site.cell != NONE;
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
        map_set(&looper->nth_slots, map_pair(type, nth), looper->slot_types.count);
    }
    if (slots.items[i] == NONE) {
      slots.items[i] = looper->slot_types.count;
      ARRAY_PUSH(arena, &looper->slot_types, type);
    }
  }
}

// Makes a variable for each slot that some call changes.
static void declare_variables(Looper *looper) {
  Builder *builder = &looper->builder;
  const uint32_t first = builder->steps.count;
  for (uint32_t m = 0; m < looper->members.count; m++) {
    const Routine *routine = module_routine(looper->module, looper->members.items[m]);
    const TailCalls calls = looper->calls[routine->number];
    for (uint32_t c = 0; c < calls.count; c++) {
      const Step *call = call_step(routine, calls.items[c]);
      for (uint32_t i = 0; i < call->operands.count; i++) {
        const uint32_t slot = looper->slots[call->index].items[i], argument = call->operands.items[i];
        if (looper->values[slot] >= first ||
            (argument < routine->arity && looper->slots[routine->number].items[argument] == slot))
          continue;
        looper->values[slot] =
            builder_value(builder, STEP_VARIABLE, looper->slot_types.items[slot], 0, OPERANDS(looper->values[slot]));
        builder_step(builder, looper->values[slot])->name =
            module_routine(looper->module, call->index)->steps.items[i].name;
      }
    }
  }
}

static void open_loop(Looper *looper, uint32_t result) {
  static const Text hole_name = {"hole", 4}, head_name = {"result", 6};
  Builder *builder = &looper->builder;
  if (looper->has_cells) {
    const uint32_t reference = types_derive(&looper->module->types, SHAPE_REF, result);
    const uint32_t zero = builder_value(builder, STEP_ZERO, result, 0, NO_OPERANDS);
    looper->head = builder_value(builder, STEP_PRIMITIVE, reference, PRIMITIVE_REF_NEW, OPERANDS(zero));
    looper->hole = builder_value(builder, STEP_VARIABLE, reference, 0, OPERANDS(looper->head));
    builder_step(builder, looper->head)->name = &head_name;
    builder_step(builder, looper->hole)->name = &hole_name;
  }
  declare_variables(looper);
  looper->loop = builder_statement(builder, STEP_LOOP, 0, NO_OPERANDS);
}

static void fill_hole(Looper *looper, uint32_t value) {
  builder_statement(&looper->builder, STEP_PRIMITIVE, PRIMITIVE_REF_SET, OPERANDS(value, looper->hole));
}

static void add_return(Looper *looper, uint32_t value) {
  Builder *builder = &looper->builder;
  if (looper->has_cells) {
    fill_hole(looper, value);
    value = builder_value(builder, STEP_PRIMITIVE, builder_step(builder, value)->type, PRIMITIVE_REF_GET,
                          OPERANDS(looper->head));
  }
  builder_statement(builder, STEP_RETURN, 0, OPERANDS(value));
}

static void add_jump(Looper *looper, const Routine *routine, TailCall site, const uint32_t *map) {
  Builder *builder = &looper->builder;
  const Step *call = call_step(routine, site);
  const uint32_t state = looper->members.count > 1 ? builder_integer(builder, looper->states[call->index]) : NONE;
  if (site.cell != NONE) {
    const Step *cell = &routine->steps.items[site.cell];
    fill_hole(looper, map[routine->steps.items[site.exit].operands.items[0]]);
    const uint32_t address = builder_value(builder, STEP_ADDRESS, builder_step(builder, looper->hole)->type,
                                           find_operand(cell, site.call), OPERANDS(map[site.cell]));
    builder_step(builder, address)->constructor = cell->constructor;
    builder_statement(builder, STEP_SET, 0, OPERANDS(looper->hole, address));
  }
  if (state != NONE)
    builder_statement(builder, STEP_SET, 0, OPERANDS(looper->state, state));
  for (uint32_t i = 0; i < call->operands.count; i++) {
    const uint32_t variable = looper->values[looper->slots[call->index].items[i]];
    if (variable != map[call->operands.items[i]])
      builder_statement(builder, STEP_SET, 0, OPERANDS(variable, map[call->operands.items[i]]));
  }
  builder_statement(builder, STEP_JUMP, 0, OPERANDS(looper->loop));
}

static void add_member(Looper *looper, const Routine *routine) {
  Builder *builder = &looper->builder;
  const TailCalls calls = looper->calls[routine->number];
  uint32_t *map = ARENA_NEW(looper->module->arena, uint32_t, routine->steps.count);
  for (uint32_t i = 0; i < routine->arity; i++)
    map[i] = looper->values[looper->slots[routine->number].items[i]];
  for (uint32_t i = routine->arity, next = 0; i < routine->steps.count; i++) {
    const TailCall site = next < calls.count ? calls.items[next] : (TailCall){NONE, NONE, NONE};
    Step step = builder_translate(builder, &routine->steps.items[i], map);
    if (i == site.exit) {
      add_jump(looper, routine, calls.items[next++], map);
    } else if (i == site.call) {
      map[i] = builder_value(builder, STEP_ZERO, step.type, 0, NO_OPERANDS);
    } else if (step.kind == STEP_RETURN) {
      add_return(looper, step.operands.items[0]);
    } else {
      step.kind = i == site.cell ? STEP_ALLOCATE : step.kind;
      map[i] = builder_push(builder, step);
    }
  }
}

static void loop_alone(Looper *looper, Routine *routine) {
  Builder *builder = &looper->builder;
  for (uint32_t i = 0; i < routine->arity; i++)
    looper->values[i] = builder_push(builder, routine->steps.items[i]);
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
  const Numbers arguments = numbers_filled(looper->module->arena, group->arity, NONE);
  arguments.items[0] = builder_integer(builder, looper->states[routine->number]);
  if (tuple != NONE)
    arguments.items[1] = builder_value(builder, STEP_CLONE, tuple, 0, NO_OPERANDS);
  for (uint32_t i = 0; i < slots.count; i++) {
    if (tuple != NONE)
      builder_statement(builder, STEP_STORE, slots.items[i], OPERANDS(arguments.items[1], i));
    else
      arguments.items[1 + slots.items[i]] = i;
  }
  for (uint32_t i = 1; i < arguments.count; i++)
    if (arguments.items[i] == NONE)
      arguments.items[i] = builder_value(builder, STEP_ZERO, looper->slot_types.items[i - 1], 0, NO_OPERANDS);
  builder_return_call(builder, STEP_CALL, group, arguments);
  builder_finish(builder, routine);
}

static void loop_together(Looper *looper, const Routine *first) {
  static const Text state_name = {"member", 6};
  Module *module = looper->module;
  Builder *builder = &looper->builder;
  const Numbers members = looper->members, types = looper->slot_types;
  Routine *group = module_add_routine(module, first);
  group->name = text_format(module->arena, "%.*s and what it loops with", TEXT_ARGUMENTS(first->name));
  ARRAY_PUSH(module->arena, &module->live, group->number);
  const uint32_t tuple = types.count > WIDE ? types_add_wide(&module->types, types) : NONE;
  group->arity = 1 + (tuple != NONE ? 1 : types.count);
  builder_value(builder, STEP_PARAMETER, module->types.integer, 0, NO_OPERANDS);
  if (tuple != NONE)
    builder_value(builder, STEP_PARAMETER, tuple, 0, NO_OPERANDS);
  for (uint32_t i = 0; i < types.count; i++)
    looper->values[i] = tuple != NONE ? builder_field(builder, 1, 0, i)
                                      : builder_value(builder, STEP_PARAMETER, types.items[i], 0, NO_OPERANDS);
  looper->state = builder_value(builder, STEP_VARIABLE, module->types.integer, 0, OPERANDS(0));
  builder_step(builder, looper->state)->name = &state_name;
  open_loop(looper, first->result);
  builder_statement(builder, STEP_SWITCH, 0, OPERANDS(looper->state));
  for (uint32_t i = 0; i < members.count; i++) {
    if (i + 1 < members.count)
      builder_statement(builder, STEP_CASE, module_add_literal(module, (Literal){.kind = LITERAL_INT, .bits = i}),
                        NO_OPERANDS);
    else
      builder_statement(builder, STEP_OTHERWISE, 0, NO_OPERANDS);
    add_member(looper, module_routine(module, members.items[i]));
  }
  builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
  builder_finish(builder, group);
  for (uint32_t i = 0; i < members.count; i++)
    forward_member(looper, module_routine(module, members.items[i]), group, tuple);
}

static void loop_group(Looper *looper, uint32_t group) {
  Module *module = looper->module;
  const uint32_t *members = &looper->groups.members[looper->groups.first[group]];
  const uint32_t count = looper->groups.first[group + 1] - looper->groups.first[group];
  looper->has_cells = false;
  for (uint32_t i = 0; i < count; i++)
    if (looper->calls[members[i]].count == 0 || !keep_inner_calls(looper, module_routine(module, members[i])))
      return;
  looper->members = numbers_copy(module->arena, members, count);
  looper->slot_types = (Numbers){0};
  looper->nth_slots = (Map){.arena = module->arena};
  for (uint32_t i = 0; i < count; i++) {
    looper->states[members[i]] = i;
    assign_slots(looper, module_routine(module, members[i]));
  }
  looper->values = ARENA_NEW(module->arena, uint32_t, looper->slot_types.count);
  Routine *first = module_routine(module, members[0]);
  looper->builder.place = first->place;
  if (count == 1)
    loop_alone(looper, first);
  else
    loop_together(looper, first);
}

void pass_loops(Module *module) {
  Arena *arena = module->arena;
  const uint32_t count = module->routines.count;
  Looper looper = {.module = module,
                   .builder = {.module = module},
                   .calls = ARENA_NEW(arena, TailCalls, count),
                   .slots = ARENA_NEW(arena, Numbers, count),
                   .states = ARENA_NEW(arena, uint32_t, count),
                   .occurrences = {.arena = arena}};
  Arcs arcs = {0};
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Routine *routine = module_routine(module, module->live.items[i]);
    const TailCalls calls = looper.calls[routine->number] = find_tail_calls(module, routine);
    for (uint32_t k = 0; k < calls.count; k++)
      ARRAY_PUSH(arena, &arcs, (Arc){routine->number, call_step(routine, calls.items[k])->index});
  }
  const Digraph graph = digraph_make(arena, count, arcs);
  looper.groups = components_find(arena, &graph);
  for (uint32_t group = 0; group < looper.groups.count; group++)
    loop_group(&looper, group);
}
