#include "backend/code/step.h"

const StepTraits step_traits[] = {
    [STEP_NOTHING] = {.name = "nothing", .role = ROLE_STATEMENT, .order = ORDER_PURE},
    [STEP_PARAMETER] = {.name = "parameter", .role = ROLE_DECLARATION, .order = ORDER_PURE},
    [STEP_VARIABLE] = {.name = "variable", .role = ROLE_DECLARATION, .order = ORDER_PURE},
    [STEP_POOL] = {.name = "pool", .role = ROLE_DECLARATION, .order = ORDER_PURE},
    [STEP_CHAIN] = {.name = "chain", .role = ROLE_DECLARATION, .order = ORDER_PURE},
    [STEP_LITERAL] = {.name = "literal", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_ZERO] = {.name = "zero", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_GLOBAL] = {.name = "global", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_CONSTRUCT] = {.name = "construct", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_FIELD] = {.name = "field", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_ADDRESS] = {.name = "address", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_TABLE] = {.name = "table", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_ELEMENT] = {.name = "element", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_SEARCH] = {.name = "search", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_LIST] = {.name = "list", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_CLOSURE] = {.name = "closure", .role = ROLE_VALUE, .order = ORDER_PURE, .names_routine = true},
    [STEP_PARTIAL] = {.name = "partial", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_HAS_ARITY] = {.name = "has-arity", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_STAGE] = {.name = "stage", .role = ROLE_VALUE, .order = ORDER_PURE, .names_routine = true},
    [STEP_PUSH] = {.name = "push", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_IS_FULL] = {.name = "is-full", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_WRAP] = {.name = "wrap", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_UNWRAP] = {.name = "unwrap", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_PRIMITIVE] = {.name = "primitive", .role = ROLE_VALUE, .order = ORDER_PURE},
    [STEP_LOAD] = {.name = "load", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_PRESENT] = {.name = "present", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_SEAL] = {.name = "seal", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_SLOT] = {.name = "slot", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_ALLOCATE] = {.name = "allocate", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_CLONE] = {.name = "clone", .role = ROLE_VALUE, .order = ORDER_READ},
    [STEP_CALL] = {.name = "call", .role = ROLE_VALUE, .order = ORDER_CALL, .names_routine = true, .runs_code = true},
    [STEP_APPLY] = {.name = "apply", .role = ROLE_VALUE, .order = ORDER_CALL, .runs_code = true},
    [STEP_INVOKE] = {.name = "invoke", .role = ROLE_VALUE, .order = ORDER_CALL, .runs_code = true},
    [STEP_FINISH] = {.name = "finish", .role = ROLE_VALUE, .order = ORDER_CALL, .runs_code = true},
    [STEP_EXTERN] = {.name = "extern", .role = ROLE_VALUE, .order = ORDER_CALL, .runs_code = true},
    [STEP_GRAPH] = {.name = "graph", .role = ROLE_VALUE, .order = ORDER_CALL, .runs_code = true},
    [STEP_CHECK] = {.name = "check", .role = ROLE_STATEMENT, .order = ORDER_STATEMENT},
    [STEP_STORE] = {.name = "store", .role = ROLE_STATEMENT, .order = ORDER_STATEMENT},
    [STEP_LINK] = {.name = "link", .role = ROLE_STATEMENT, .order = ORDER_STATEMENT, .updates = true},
    [STEP_DEFINE] = {.name = "define", .role = ROLE_STATEMENT, .order = ORDER_STATEMENT},
    [STEP_SET] = {.name = "set", .role = ROLE_STATEMENT, .order = ORDER_STATEMENT, .updates = true},
    [STEP_BLOCK] = {.name = "block", .role = ROLE_OPENER, .order = ORDER_STATEMENT},
    [STEP_LOOP] = {.name = "loop", .role = ROLE_OPENER, .order = ORDER_STATEMENT},
    [STEP_SWITCH] = {.name = "switch", .role = ROLE_OPENER, .order = ORDER_STATEMENT},
    [STEP_CASE] = {.name = "case", .role = ROLE_PART, .order = ORDER_STATEMENT},
    [STEP_OTHERWISE] = {.name = "otherwise", .role = ROLE_PART, .order = ORDER_STATEMENT},
    [STEP_END] = {.name = "end", .role = ROLE_PART, .order = ORDER_STATEMENT},
    [STEP_CLOSE] = {.name = "close", .role = ROLE_PART, .order = ORDER_STATEMENT},
    [STEP_JUMP] = {.name = "jump", .role = ROLE_EXIT, .order = ORDER_STATEMENT},
    [STEP_RETURN] = {.name = "return", .role = ROLE_EXIT, .order = ORDER_STATEMENT},
    [STEP_CRASH] = {.name = "crash", .role = ROLE_EXIT, .order = ORDER_STATEMENT},
};

static Order primitive_order(Primitive primitive) {
  switch (primitive) {
  case PRIMITIVE_DIVIDE: // A check has come before.
  case PRIMITIVE_REMAINDER:
  case PRIMITIVE_TEXT_BYTE:
  case PRIMITIVE_VEC_NEW:
  case PRIMITIVE_BUFFER_NEW: return ORDER_PURE;
  case PRIMITIVE_TEXT_CHAR: // It takes several statements.
  case PRIMITIVE_VEC_GET:
  case PRIMITIVE_VEC_LENGTH:
  case PRIMITIVE_REF_GET:
  case PRIMITIVE_REF_NEW: return ORDER_READ;
  case PRIMITIVE_VEC_SET:
  case PRIMITIVE_VEC_PUSH:
  case PRIMITIVE_VEC_EXTEND:
  case PRIMITIVE_REF_SET: return ORDER_STATEMENT;
  default: return primitive_effect(primitive) == EFFECT_NONE ? ORDER_PURE : ORDER_CALL;
  }
}

Order step_order(const Step *step) {
  return step->kind == STEP_PRIMITIVE ? primitive_order((Primitive)step->index) : step_traits[step->kind].order;
}

bool step_is_immediate(const Step *step) {
  return step->kind == STEP_LITERAL || step->kind == STEP_ZERO ||
         (step->kind == STEP_CONSTRUCT && step->operands.count == 0);
}

uint32_t steps_last_part(Steps steps, uint32_t part) {
  while (steps.items[part].next != NONE)
    part = steps.items[part].next;
  return part;
}

bool steps_have_kind(Steps steps, StepKind kind) {
  for (uint32_t i = 0; i < steps.count; i++)
    if (steps.items[i].kind == kind)
      return true;
  return false;
}

bool steps_have_primitive(Steps steps, Primitive primitive) {
  for (uint32_t i = 0; i < steps.count; i++)
    if (step_is_primitive(&steps.items[i], primitive))
      return true;
  return false;
}

uint32_t *steps_count_uses(Arena *arena, Steps steps) {
  uint32_t *uses = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0; i < steps.count; i++)
    for (uint32_t k = 0; k < steps.items[i].operands.count; k++)
      uses[steps.items[i].operands.items[k]]++;
  return uses;
}

uint32_t *steps_find_targets(Arena *arena, Steps steps) {
  uint32_t *targets = numbers_filled(arena, steps.count, NONE).items;
  for (uint32_t i = steps.count, target = NONE; i-- > 0;) {
    if (steps.items[i].kind == STEP_JUMP)
      target = steps.items[i].operands.items[0];
    if (steps.items[i].kind == STEP_SET)
      targets[steps.items[i].operands.items[0]] = target;
  }
  return targets;
}

uint32_t *steps_find_loops(Arena *arena, Steps steps) {
  uint32_t *loops = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0, loop = NONE; i < steps.count; i++) {
    loops[i] = loop;
    if (steps.items[i].kind == STEP_LOOP)
      loop = i;
    else if (steps.items[i].kind == STEP_CLOSE && steps.items[i].opener == loop)
      loop = loops[loop];
  }
  return loops;
}

uint32_t *steps_find_region_ends(Arena *arena, Steps steps) {
  uint32_t *ends = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0, end = steps.count; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    ends[i] = step_ends_region(step->kind) ? ends[step->opener] : end;
    end = step_opens(step->kind) || step->kind == STEP_CASE ? step->next : ends[i];
  }
  return ends;
}

bool step_may_wait(const Step *step) {
  const Effect effect = step->kind == STEP_PRIMITIVE ? primitive_effect((Primitive)step->index) : EFFECT_NONE;
  return step_traits[step->kind].runs_code || effect == EFFECT_TASKS || effect == EFFECT_INPUT;
}

uint32_t *steps_find_waits(Arena *arena, Steps steps) {
  uint32_t *waits = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0, wait = 0; i < steps.count; i++) {
    waits[i] = wait;
    if (step_may_wait(&steps.items[i]) || steps.items[i].kind == STEP_LOOP)
      wait = i;
  }
  return waits;
}
