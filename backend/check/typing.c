// The type of each step against those of its operands. There is no table of the primitives' signatures here: a use of
// one is right if the verified program has a use with the same types, or if it is one of the few that passes make.
#include "backend/check/check.h"

typedef struct {
  const Checker *checker;
  const Module *module;
  const Routine *routine;
  const Step *step;
} Typing;

static const Step *operand(const Typing *typing, uint32_t index) {
  return &typing->routine->steps.items[typing->step->operands.items[index]];
}

// NONE if there is no such operand.
static uint32_t operand_type(const Typing *typing, uint32_t index) {
  return index < typing->step->operands.count ? operand(typing, index)->type : NONE;
}

static bool has_shape(const Typing *typing, uint32_t type, Shape shape) {
  return type != NONE && module_type(typing->module, type)->shape == shape;
}

// What a value of that type holds or takes, if it has that shape; else NONE.
static uint32_t element_of(const Typing *typing, uint32_t type, Shape shape) {
  return has_shape(typing, type, shape) ? module_type(typing->module, type)->element : NONE;
}

// The same for a Vec, or for its slice.
static uint32_t item_of(const Typing *typing, uint32_t type) {
  const uint32_t item = element_of(typing, type, SHAPE_VEC);
  return item != NONE ? item : element_of(typing, type, SHAPE_SLICE);
}

// NONE if there is no such field.
static uint32_t field_type(const Typing *typing, uint32_t type, uint32_t constructor, uint32_t field) {
  const Type *about = type != NONE ? module_type(typing->module, type) : NULL;
  if (about == NULL || constructor >= about->constructors.count)
    return NONE;
  const Numbers fields = about->constructors.items[constructor].fields;
  return field < fields.count ? fields.items[field] : NONE;
}

static bool are_all(const Typing *typing, uint32_t first, uint32_t type) {
  for (uint32_t i = first; i < typing->step->operands.count; i++)
    if (operand_type(typing, i) != type)
      return false;
  return true;
}

// Whether the step has `count` operands, all of one type.
static bool takes(const Typing *typing, uint32_t count, uint32_t type) {
  return typing->step->operands.count == count && are_all(typing, 0, type);
}

// Kind, index, type and the operands' types. A longer signature is cut short.
enum { LONGEST_SIGNATURE = 3 + WIDE };

static Text signature_of(Steps steps, const Step *step, uint32_t *numbers) {
  uint32_t count = 0;
  numbers[count++] = step->kind;
  numbers[count++] = step->index;
  numbers[count++] = step->type;
  for (uint32_t i = 0; i < step->operands.count && count < LONGEST_SIGNATURE; i++)
    numbers[count++] = steps.items[step->operands.items[i]].type;
  return table_key(numbers, count);
}

static bool has_signature(StepKind kind) {
  return kind == STEP_PRIMITIVE || kind == STEP_CHECK || kind == STEP_EXTERN || kind == STEP_GRAPH;
}

Checker check_start(const Module *module) {
  Checker checker = {.module = module, .signatures = {.arena = module->arena}};
  uint32_t numbers[LONGEST_SIGNATURE];
  for (uint32_t i = 0; i < module->live.count; i++) {
    const Steps steps = module_routine(module, module->live.items[i])->steps;
    for (uint32_t k = 0; k < steps.count; k++)
      if (has_signature(steps.items[k].kind))
        table_intern(&checker.signatures, signature_of(steps, &steps.items[k], numbers));
  }
  return checker;
}

static bool is_verified_use(const Typing *typing) {
  uint32_t numbers[LONGEST_SIGNATURE];
  return table_find(&typing->checker->signatures, signature_of(typing->routine->steps, typing->step, numbers)) != NONE;
}

static bool is_use_by_a_pass(const Typing *typing) {
  const Types *types = &typing->module->types;
  const Step *step = typing->step;
  const uint32_t first = operand_type(typing, 0), second = operand_type(typing, 1);
  const bool indexes = item_of(typing, first) != NONE && second == types->integer;
  if (step->kind == STEP_CHECK)
    return indexes && (step->index == PRIMITIVE_VEC_GET || step->index == PRIMITIVE_VEC_SET);
  if (step->index >= PRIMITIVE_EQUAL && step->index <= PRIMITIVE_AT_LEAST)
    return step->type == types->boolean && takes(typing, 2, types->integer);
  switch (step->index) {
  case PRIMITIVE_ADD: return step->type == types->integer && takes(typing, 2, types->integer);
  case PRIMITIVE_TEXT_JOIN: return step->type == types->text && first != NONE && are_all(typing, 0, types->text);
  case PRIMITIVE_INT_TEXT: return step->type == types->text && takes(typing, 1, types->integer);
  case PRIMITIVE_CHAR_TEXT: return step->type == types->text && has_shape(typing, first, SHAPE_CHAR);
  case PRIMITIVE_TEXT_BETWEEN:
    return step->type == types->text && first == types->text && step->operands.count == 3 &&
           are_all(typing, 1, types->integer);
  case PRIMITIVE_BUFFER_ADD_INT: return first == types->integer && has_shape(typing, second, SHAPE_BUFFER);
  case PRIMITIVE_BUFFER_ADD_CHAR:
    return has_shape(typing, first, SHAPE_CHAR) && has_shape(typing, second, SHAPE_BUFFER);
  case PRIMITIVE_EXIT: return step->type == types->unit && takes(typing, 1, types->integer);
  case PRIMITIVE_REF_NEW: return takes(typing, 1, element_of(typing, step->type, SHAPE_REF));
  case PRIMITIVE_REF_SET: return first != NONE && first == element_of(typing, second, SHAPE_REF);
  case PRIMITIVE_REF_GET:
    if (element_of(typing, first, SHAPE_VEC) != NONE)
      return element_of(typing, first, SHAPE_VEC) == element_of(typing, step->type, SHAPE_SLICE);
    return step->type == element_of(typing, first, SHAPE_REF);
  case PRIMITIVE_VEC_LENGTH: return step->type == types->integer && item_of(typing, first) != NONE;
  case PRIMITIVE_VEC_GET: return indexes && step->type == item_of(typing, first);
  case PRIMITIVE_VEC_SET: return indexes && operand_type(typing, 2) == item_of(typing, first);
  default: return false;
  }
}

// What remains of a function type after the operands from `first` on have been given to it, or NONE.
static uint32_t type_after_arguments(const Typing *typing, uint32_t type, uint32_t first) {
  for (uint32_t i = first; i < typing->step->operands.count; i++) {
    if (element_of(typing, type, SHAPE_FUNCTION) != operand_type(typing, i))
      return NONE;
    type = module_type(typing->module, type)->result;
  }
  return type;
}

static bool is_closure(const Typing *typing) {
  const Step *step = typing->step;
  const Routine *target = module_routine(typing->module, step->index);
  const uint32_t arity = target->wide_arity > 0 ? target->wide_arity : target->arity;
  uint32_t rest = step->type;
  for (uint32_t i = 0; i < arity; i++) {
    const uint32_t parameter =
        target->wide_arity > 0 ? field_type(typing, target->steps.items[0].type, 0, i) : target->steps.items[i].type;
    const bool is_held = i < step->operands.count;
    if (parameter != (is_held ? operand_type(typing, i) : element_of(typing, rest, SHAPE_FUNCTION)))
      return false;
    rest = is_held ? rest : module_type(typing->module, rest)->result;
  }
  return step->operands.count < arity && rest == target->result &&
         (target->held == 0 || target->held == step->operands.count);
}

static bool is_call(const Typing *typing) {
  const Routine *callee = module_routine(typing->module, typing->step->index);
  for (uint32_t i = 0; i < callee->arity; i++)
    if (operand_type(typing, i) != callee->steps.items[i].type)
      return false;
  return typing->step->operands.count == callee->arity && typing->step->type == callee->result && callee->held == 0;
}

static bool is_construction(const Typing *typing) {
  const Step *step = typing->step;
  const Type *type = module_type(typing->module, step->type);
  if (step->constructor >= type->constructors.count || (step->kind == STEP_ALLOCATE && !type_is_boxed(type)))
    return false;
  const Numbers fields = type->constructors.items[step->constructor].fields;
  for (uint32_t i = 0; i < fields.count; i++)
    if (operand_type(typing, i) != fields.items[i])
      return false;
  if (step->kind != STEP_ALLOCATE || step->operands.count != fields.count + 1)
    return step->operands.count == fields.count;
  const uint32_t source = operand_type(typing, fields.count);
  return type->shape == SHAPE_POINTER && (source == step->type || element_of(typing, source, SHAPE_POOL) == step->type);
}

// The type of what a `field`, `load` or `store` selects, or NONE.
static uint32_t selected_type(const Typing *typing) {
  const Step *step = typing->step;
  const uint32_t object = operand_type(typing, 0), referent = element_of(typing, object, SHAPE_REF);
  if (referent != NONE)
    return step->kind != STEP_FIELD ? field_type(typing, referent, 0, step->index) : NONE;
  if (step->kind != STEP_STORE)
    return field_type(typing, object, step->constructor, step->index);
  if (object == NONE ||
      (operand(typing, 0)->kind != STEP_CLONE && module_type(typing->module, object)->shape != SHAPE_POINTER))
    return NONE;
  const uint32_t element = element_of(typing, object, SHAPE_SLICE);
  return element != NONE ? element : field_type(typing, object, step->constructor, step->index);
}

static bool is_literal_of(const Module *module, uint32_t literal, uint32_t type) {
  static const Shape shapes[] = {[LITERAL_INT] = SHAPE_INT,
                                 [LITERAL_FLOAT] = SHAPE_FLOAT,
                                 [LITERAL_CHAR] = SHAPE_CHAR,
                                 [LITERAL_TEXT] = SHAPE_TEXT};
  return literal < module->literals.count &&
         shapes[module->literals.items[literal].kind] == module_type(module, type)->shape;
}

// Go refuses a repeated case, and an `end` makes the last case Go's `default`.
static bool is_switch(const Typing *typing) {
  const Step *steps = typing->routine->steps.items, *part = &steps[typing->step->next];
  const uint32_t subject = operand_type(typing, 0);
  const Type *type = module_type(typing->module, subject);
  uint32_t cases = 0;
  for (uint32_t least = 0; part->kind == STEP_CASE; part = &steps[part->next], cases++) {
    const bool fits = type_has_constructors(type) ? part->index >= least && part->index < type->constructors.count
                                                  : is_literal_of(typing->module, part->index, subject);
    if (!fits)
      return false;
    least = part->index + 1;
  }
  return part->kind != STEP_END || cases == type->constructors.count;
}

static bool is_link(const Typing *typing) {
  if (typing->step->operands.count != 3 || operand(typing, 2)->kind != STEP_ALLOCATE)
    return false;
  const uint32_t whole = operand_type(typing, 0);
  const Step *cell = operand(typing, 2);
  return operand_type(typing, 1) == whole &&
         field_type(typing, cell->type, cell->constructor, typing->step->index) == whole &&
         typing->routine->steps.items[cell->operands.items[typing->step->index]].kind == STEP_ZERO;
}

static uint32_t constant_type(const Module *module, uint32_t function) {
  return module->types.same[module->program->functions.items[function].result];
}

static bool has_arity(const Typing *typing, uint32_t type, uint32_t arity) {
  return element_of(typing, type, SHAPE_FUNCTION) != NONE && arity <= WIDE &&
         (module_type(typing->module, type)->arities >> arity & 1) != 0;
}

static bool is_well_typed(const Typing *typing) {
  const Module *module = typing->module;
  const Types *types = &module->types;
  const Step *step = typing->step;
  const uint32_t type = step->type, count = step->operands.count;
  const uint32_t first = operand_type(typing, 0), second = operand_type(typing, 1);
  switch (step->kind) {
  case STEP_VARIABLE: return count == 0 || takes(typing, 1, type);
  case STEP_PRESENT: return takes(typing, 1, type);
  case STEP_POOL: return element_of(typing, type, SHAPE_POOL) != NONE;
  case STEP_LITERAL: return is_literal_of(module, step->index, type);
  case STEP_GLOBAL: return type == constant_type(module, step->index);
  case STEP_DEFINE: return takes(typing, 1, constant_type(module, step->index));
  case STEP_CONSTRUCT:
  case STEP_ALLOCATE: return is_construction(typing);
  case STEP_FIELD:
  case STEP_LOAD: return type == selected_type(typing);
  case STEP_STORE: return second != NONE && second == selected_type(typing);
  case STEP_ADDRESS:
    return type_is_boxed(module_type(module, first)) && element_of(typing, type, SHAPE_REF) == selected_type(typing);
  case STEP_TABLE: return are_all(typing, 0, element_of(typing, type, SHAPE_SLICE));
  case STEP_ELEMENT: return type == element_of(typing, first, SHAPE_SLICE) && second == types->integer;
  case STEP_SEARCH:
    return type == types->integer && element_of(typing, first, SHAPE_SLICE) == type && second == types->integer;
  case STEP_LIST:
    return field_type(typing, type, 1, 1) == type &&
           field_type(typing, type, 1, 0) == element_of(typing, first, SHAPE_SLICE);
  case STEP_SLOT:
    return second == types->integer && item_of(typing, first) != NONE &&
           item_of(typing, first) == element_of(typing, type, SHAPE_REF);
  case STEP_CLONE: {
    const Type *about = module_type(module, type);
    return (type_is_boxed(about) || about->shape == SHAPE_SLICE) && (count == 0 || takes(typing, 1, type));
  }
  case STEP_CLOSURE: return is_closure(typing);
  case STEP_CALL: return is_call(typing);
  case STEP_APPLY: return count == 2 && type == type_after_arguments(typing, first, 1);
  case STEP_INVOKE: return has_arity(typing, first, count - 1) && type == type_after_arguments(typing, first, 1);
  case STEP_PARTIAL:
    return has_arity(typing, first, step->index) && has_arity(typing, type, step->index - (count - 1)) &&
           type == type_after_arguments(typing, first, 1);
  case STEP_HAS_ARITY: return type == types->boolean && has_arity(typing, first, step->index);
  case STEP_STAGE: return type == types->stage && module_routine(module, step->index)->wide_arity > 0;
  case STEP_PUSH: return type == types->stage && first == type && second != NONE && are_all(typing, 1, second);
  case STEP_IS_FULL: return type == types->boolean && takes(typing, 1, types->stage);
  case STEP_FINISH: return takes(typing, 1, types->stage);
  case STEP_WRAP: return has_arity(typing, type, 0) && takes(typing, 1, types->stage);
  case STEP_UNWRAP: return type == types->stage && has_arity(typing, first, 0);
  case STEP_PRIMITIVE:
  case STEP_CHECK: return is_use_by_a_pass(typing) || is_verified_use(typing);
  case STEP_EXTERN:
  case STEP_GRAPH: return is_verified_use(typing);
  case STEP_LINK: return is_link(typing);
  case STEP_SEAL: return takes(typing, 2, type);
  case STEP_SET: return first == second;
  case STEP_SWITCH: return is_switch(typing);
  case STEP_RETURN: return takes(typing, 1, typing->routine->result);
  case STEP_CRASH: return count == 0 || takes(typing, 1, types->text);
  case STEP_JUMP: return true;
  case STEP_NOTHING:
  case STEP_PARAMETER:
  case STEP_CHAIN:
  case STEP_ZERO:
  case STEP_BLOCK:
  case STEP_LOOP:
  case STEP_CASE:
  case STEP_OTHERWISE:
  case STEP_END:
  case STEP_CLOSE: return count == 0;
  }
  return false;
}

Flaw check_types(const Checker *checker, const Routine *routine) {
  Typing typing = {.checker = checker, .module = checker->module, .routine = routine};
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    typing.step = &routine->steps.items[i];
    if (typing.step->type >= checker->module->types.list.count || !is_well_typed(&typing))
      return (Flaw){"the types do not agree", i};
  }
  return (Flaw){0};
}

typedef struct {
  uint32_t integers, pointers;
} Room;

static bool take_one(uint32_t *left) {
  if (*left == 0)
    return false;
  --*left;
  return true;
}

// Takes from `room` what a value of this type needs. Types that are held by value have no cycle.
static bool take_room(const Module *module, uint32_t number, Room *room) {
  const Type *type = module_type(module, number);
  switch (type->shape) {
  case SHAPE_UNIT: return true;
  case SHAPE_TEXT: return take_one(&room->integers) && take_one(&room->pointers);
  case SHAPE_INT:
  case SHAPE_FLOAT:
  case SHAPE_CHAR:
  case SHAPE_BYTE:
  case SHAPE_BOOL:
  case SHAPE_ENUM: return take_one(&room->integers);
  case SHAPE_STRUCT:
  case SHAPE_UNION: {
    const Members members = type->constructors.items[0].members;
    bool fits = !type_has_tag(type) || take_one(&room->integers);
    for (uint32_t i = 0; i < members.count && fits; i++)
      fits = members.items[i].length == 0 && take_room(module, members.items[i].type, room);
    return fits;
  }
  default: return type_is_pointer(type) && take_one(&room->pointers);
  }
}

const char *check_layout(const Module *module, uint32_t type) {
  const Type *about = module_type(module, type);
  if (!about->is_packed)
    return NULL;
  if (module->options.is_plain)
    return "a union is packed in a plain build";
  const Members members = about->constructors.items[0].members;
  Room all = {0};
  for (uint32_t i = 0; i < members.count; i++) {
    const bool is_integer = members.items[i].type == module->types.integer;
    if (is_integer ? all.pointers > 0 : members.items[i].type != module->types.address)
      return "a packed union is not integers and then pointers";
    all.integers += is_integer;
    all.pointers += !is_integer;
  }
  for (uint32_t c = 0; c < about->constructors.count; c++) {
    const Numbers fields = constructor_held(&about->constructors.items[c]);
    Room room = all;
    for (uint32_t i = 0; i < fields.count; i++)
      if (!take_room(module, fields.items[i], &room))
        return "a constructor does not fit its packed union";
  }
  return NULL;
}
