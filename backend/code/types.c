// Chooses each type's shape.
//
// A type is boxed if it is large, or if that is needed to break a cycle of types that hold one another by value. Cycles
// are broken in three rounds: at types that hold themselves, then at sums, then anywhere. So in
// `Rose(a, List(Rose(a)))` only the list is boxed, and a cell holds its Rose in place.
//
// A sum that holds itself through some other box, as an interpreter's values do, is copied far more often than it is
// made. If it is too large for registers, only its large constructors are boxed, so the small ones still cost nothing.
#include "backend/code/types.h"

#include "base/components.h"

// Go passes nine words in registers, and copying a few more is still far cheaper than allocating.
enum {
  LARGEST_UNION = THRESHOLD(8, 5),
  LARGEST_STRUCT = THRESHOLD(12, 5),
  DEEPEST_PACKED = 8,
  LARGEST_UNBOXED = THRESHOLD(2, 1)
};

static uint32_t add_type(Types *types, Type type) {
  type.witness = NONE;
  type.has_pointers = true; // Until `find_pointers` knows better.
  ARRAY_PUSH(types->arena, &types->list, type);
  return types->list.count - 1;
}

static void add_constructor(Types *types, Type *type, Numbers fields) {
  Constructor constructor = {.fields = numbers_copy(types->arena, fields.items, fields.count), .box = NONE};
  for (uint32_t i = 0; i < fields.count; i++)
    constructor.fields.items[i] = types->same[fields.items[i]];
  ARRAY_PUSH(types->arena, &type->constructors, constructor);
}

static Type with_bare_constructors(Types *types, Shape shape, uint32_t count) {
  Type type = {.shape = shape, .words = 1};
  for (uint32_t i = 0; i < count; i++)
    add_constructor(types, &type, (Numbers){0});
  return type;
}

static Type import_data(Types *types, const Program *program, const GroundType *ground) {
  Type type = {.shape = SHAPE_ENUM, .words = 1, .names = &program->data.items[ground->index]};
  for (uint32_t i = 0; i < ground->layout.count; i++) {
    add_constructor(types, &type, ground->layout.items[i]);
    if (ground->layout.items[i].count > 0)
      type.shape = ground->layout.count == 1 ? SHAPE_STRUCT : SHAPE_UNION;
  }
  return type;
}

static Type import_type(Types *types, const Program *program, const GroundType *ground) {
  const uint32_t first = ground->children.count > 0 ? types->same[ground->children.items[0]] : NONE;
  Type type = {.shape = SHAPE_STRUCT, .words = 1, .element = first};
  switch (ground->kind) {
  case GROUND_INT: type.shape = SHAPE_INT; break;
  case GROUND_FLOAT: type.shape = SHAPE_FLOAT; break;
  case GROUND_CHAR: type.shape = SHAPE_CHAR; break;
  case GROUND_BYTE: type.shape = SHAPE_BYTE; break;
  case GROUND_BUFFER: type.shape = SHAPE_BUFFER; break;
  case GROUND_CHAN: type.shape = SHAPE_CHAN; break;
  case GROUND_VEC: type.shape = SHAPE_VEC; break;
  case GROUND_REF: type.shape = SHAPE_REF; break;
  case GROUND_TUPLE: add_constructor(types, &type, ground->children); break;
  case GROUND_ARROW:
    type.shape = SHAPE_FUNCTION;
    type.result = types->same[ground->children.items[1]];
    break;
  case GROUND_TEXT: return (Type){.shape = SHAPE_TEXT, .words = 2};
  case GROUND_BOOL: return with_bare_constructors(types, SHAPE_BOOL, 2);
  case GROUND_UNIT: return with_bare_constructors(types, SHAPE_UNIT, 1);
  case GROUND_DATA: return import_data(types, program, ground);
  case GROUND_EXTERN: return (Type){.shape = SHAPE_EXTERN, .words = 2, .element = ground->index};
  }
  return type;
}

static void box(Type *type) {
  uint32_t with_fields = 0;
  for (uint32_t i = 0; i < type->constructors.count; i++)
    with_fields += type->constructors.items[i].fields.count > 0;
  type->shape = with_fields == 1 && type->constructors.count <= 2 ? SHAPE_POINTER : SHAPE_TAGGED;
  type->words = 1;
}

// From each type held by value to the others that it holds by value. Boxes the types that hold themselves.
static Components find_cycles(Types *types) {
  Arcs arcs = {0};
  for (uint32_t from = 0; from < types->list.count; from++) {
    Type *type = &types->list.items[from];
    const uint32_t arcs_before = arcs.count;
    for (uint32_t c = 0; c < type->constructors.count && type_is_by_value(type); c++) {
      const Numbers fields = type->constructors.items[c].fields;
      for (uint32_t i = 0; i < fields.count && type_is_by_value(type); i++) {
        if (fields.items[i] == from) {
          box(type);
          arcs.count = arcs_before;
        } else if (type_is_by_value(&types->list.items[fields.items[i]])) {
          ARRAY_PUSH(types->arena, &arcs, (Arc){from, fields.items[i]});
        }
      }
    }
  }
  const Digraph graph = digraph_make(types->arena, types->list.count, arcs);
  return components_find(types->arena, &graph);
}

// Returns the types in an order that puts what is held by value before its holder.
static const uint32_t *break_cycles(Types *types) {
  for (bool sums_only = true;; sums_only = false) {
    const Components components = find_cycles(types);
    if (components.count == types->list.count)
      return components.members;
    for (uint32_t i = 0; i < types->list.count; i++) {
      Type *type = &types->list.items[i];
      const uint32_t component = components.of[i];
      if (components.first[component + 1] - components.first[component] > 1 && type->names != NULL &&
          (type->shape == SHAPE_UNION || !sums_only))
        box(type);
    }
  }
}

static void place_fields(Types *types, Constructor *constructor, bool in_arrays) {
  const uint32_t serial = types->wide_count++;
  constructor->members = (Members){0};
  constructor->positions = ARENA_NEW(types->arena, Position, constructor->fields.count);
  for (uint32_t i = 0; i < constructor->fields.count; i++) {
    const uint32_t type = constructor->fields.items[i];
    uint32_t member = in_arrays ? map_get(&types->array_members, map_pair(serial, type)) : NONE;
    if (member == NONE && type != types->unit) {
      member = constructor->members.count;
      ARRAY_PUSH(types->arena, &constructor->members, (Member){.type = type, .field = i});
      if (in_arrays)
        map_set(&types->array_members, map_pair(serial, type), member);
    }
    constructor->positions[i] = (Position){member, NONE};
    if (in_arrays && member != NONE)
      constructor->positions[i].element = constructor->members.items[member].length++;
  }
}

static uint32_t add_boxed_tuple(Types *types, Numbers fields, bool in_arrays) {
  Type type = {.shape = SHAPE_POINTER, .words = 1};
  Constructor constructor = {.fields = fields, .box = NONE};
  place_fields(types, &constructor, in_arrays);
  ARRAY_PUSH(types->arena, &type.constructors, constructor);
  return add_type(types, type);
}

// Gives each field the first member of its type that its constructor has not used. Fails if the union grows too large.
static bool share_members(Types *types, Type *type) {
  Members members = {0};
  type->words = 1;
  for (uint32_t c = 0; c < type->constructors.count; c++) {
    Constructor *constructor = &type->constructors.items[c];
    const Numbers held = constructor_held(constructor);
    if (held.count > LARGEST_UNION)
      return false;
    constructor->positions = ARENA_NEW(types->arena, Position, constructor->fields.count);
    uint32_t used = 0;
    for (uint32_t i = 0; i < held.count; i++) {
      const uint32_t field = held.items[i];
      constructor->positions[i] = (Position){NONE, NONE};
      if (field == types->unit)
        continue;
      uint32_t member = 0;
      while (member < members.count && (members.items[member].type != field || (used >> member & 1) != 0))
        member++;
      if (member == members.count) {
        ARRAY_PUSH(types->arena, &members, (Member){.type = field});
        type->words += types->list.items[field].words;
      }
      if (type->words > LARGEST_UNION)
        return false;
      used |= 1U << member;
      constructor->positions[i].member = member;
    }
    for (uint32_t i = held.count; i < constructor->fields.count; i++)
      constructor->positions[i] = constructor->positions[0];
  }
  for (uint32_t c = 0; c < type->constructors.count; c++)
    type->constructors.items[c].members = members;
  return true;
}

static bool is_never_nil(const Types *types, uint32_t number) {
  const Type *type = &types->list.items[number];
  if (type->shape == SHAPE_STRUCT)
    return type->witness != NONE;
  return type_is_pointer(type) && (type->shape != SHAPE_POINTER || type->constructors.count == 1);
}

static bool uses_member(const Constructor *constructor, uint32_t member) {
  for (uint32_t i = 0; i < constructor->fields.count; i++)
    if (constructor->positions[i].member == member)
      return true;
  return false;
}

// So `Option(Vec(Int))` is one word.
static void find_witness(const Types *types, Type *type) {
  const Constructor *constructors = type->constructors.items;
  const bool is_union = type->shape == SHAPE_UNION;
  if (types->is_plain || type->constructors.count != 1U + is_union)
    return;
  for (uint32_t i = 0; i < constructors[0].members.count; i++) {
    if (constructors[0].members.items[i].length > 0 || !is_never_nil(types, constructors[0].members.items[i].type) ||
        (is_union && uses_member(&constructors[0], i) && uses_member(&constructors[1], i)))
      continue;
    type->witness = i;
    type->witnessed = !uses_member(&constructors[0], i);
    type->words -= is_union;
    return;
  }
}

typedef struct {
  uint32_t integers, pointers;
} Leaves;

// Fails for what has no known form here: function values and extern types.
static bool count_leaves(const Types *types, uint32_t number, uint32_t depth, Leaves *leaves) {
  const Type *type = &types->list.items[number];
  if (type->shape == SHAPE_FUNCTION || type->shape == SHAPE_EXTERN || depth > DEEPEST_PACKED)
    return false;
  leaves->pointers += type_is_pointer(type) || type->shape == SHAPE_TEXT;
  leaves->integers += type_is_by_value(type) ? type_has_tag(type) : !type_is_pointer(type) && type->shape != SHAPE_UNIT;
  const Members members = type_is_by_value(type) ? type->constructors.items[0].members : (Members){0};
  for (uint32_t i = 0; i < members.count; i++)
    if (!count_leaves(types, members.items[i].type, depth + 1, leaves))
      return false;
  return true;
}

// Fails if the union would have more than `limit` words even so.
static bool pack_members(Types *types, Type *type, uint32_t limit) {
  if (types->is_plain)
    return false;
  Leaves most = {0};
  for (uint32_t c = 0; c < type->constructors.count; c++) {
    const Numbers fields = constructor_held(&type->constructors.items[c]);
    Leaves leaves = {0};
    for (uint32_t i = 0; i < fields.count; i++)
      if (i == LARGEST_UNION || !count_leaves(types, fields.items[i], 0, &leaves))
        return false;
    most.integers = leaves.integers > most.integers ? leaves.integers : most.integers;
    most.pointers = leaves.pointers > most.pointers ? leaves.pointers : most.pointers;
  }
  if (1 + most.integers + most.pointers > limit)
    return false;
  Members members = {0};
  for (uint32_t i = 0; i < most.integers + most.pointers; i++)
    ARRAY_PUSH(types->arena, &members, (Member){.type = i < most.integers ? types->integer : types->address});
  for (uint32_t c = 0; c < type->constructors.count; c++) {
    place_fields(types, &type->constructors.items[c], false);
    type->constructors.items[c].members = members;
  }
  type->words = 1 + members.count;
  type->is_packed = true;
  type->witness = NONE;
  return true;
}

static uint32_t count_words(const Types *types, Numbers fields) {
  uint32_t words = 0;
  for (uint32_t i = 0; i < fields.count; i++)
    words += types->list.items[fields.items[i]].words;
  return words;
}

// Packing is for a union that only so fits in registers, or only so escapes a box. Fails if it needs a box even so.
static bool arrange_union(Types *types, Type *type) {
  type->is_packed = false;
  type->witness = NONE;
  const bool fits = share_members(types, type);
  if (fits)
    find_witness(types, type);
  return (fits && type->words <= REGISTER_WORDS) || pack_members(types, type, fits ? REGISTER_WORDS : LARGEST_UNION) ||
         fits;
}

// Does nothing, and fails, unless some constructor with fields would stay unboxed. It may move the types.
static bool box_large_constructors(Types *types, uint32_t number) {
  Constructor *constructors = types->list.items[number].constructors.items;
  const uint32_t count = types->list.items[number].constructors.count;
  bool has_small = false;
  for (uint32_t c = 0; c < count; c++) {
    if (constructors[c].fields.count > WIDE)
      return false;
    has_small |= constructors[c].fields.count > 0 && count_words(types, constructors[c].fields) <= LARGEST_UNBOXED;
  }
  for (uint32_t c = 0; c < count && has_small; c++)
    if (count_words(types, constructors[c].fields) > LARGEST_UNBOXED)
      constructors[c].box = add_boxed_tuple(types, constructors[c].fields, false);
  return has_small;
}

static void arrange(Types *types, uint32_t number, bool holds_itself) {
  Type *type = &types->list.items[number];
  if (type->shape == SHAPE_UNION) {
    bool fits = arrange_union(types, type);
    if ((!fits || type->words > REGISTER_WORDS) && holds_itself && !types->is_plain &&
        box_large_constructors(types, number)) {
      type = &types->list.items[number];
      fits = arrange_union(types, type);
    }
    if (fits)
      return;
    box(type);
  }
  if (type->shape == SHAPE_STRUCT) {
    type->words = count_words(types, type->constructors.items[0].fields);
    if (type->words > LARGEST_STRUCT)
      box(type);
  }
  for (uint32_t c = 0; c < type->constructors.count; c++) {
    type->constructors.items[c].box = NONE;
    place_fields(types, &type->constructors.items[c], type->constructors.items[c].fields.count > WIDE);
  }
  if (type->shape == SHAPE_STRUCT)
    find_witness(types, type);
}

static void find_pointers(const Types *types, Type *type) {
  type->has_pointers = type_is_pointer(type) || type->shape == SHAPE_TEXT || type->shape == SHAPE_FUNCTION ||
                       type->shape == SHAPE_EXTERN || type->shape == SHAPE_STAGE;
  for (uint32_t c = 0; c < type->constructors.count && !type->has_pointers; c++)
    for (uint32_t i = 0; i < type->constructors.items[c].fields.count; i++)
      type->has_pointers |= types->list.items[type->constructors.items[c].fields.items[i]].has_pointers;
}

// By type: whether it lies on a cycle with others, through fields and the elements of Vecs and Refs.
static const bool *find_recursive(const Types *types) {
  Arcs arcs = {0};
  for (uint32_t from = 0; from < types->list.count; from++) {
    const Type *type = &types->list.items[from];
    if (type->shape == SHAPE_VEC || type->shape == SHAPE_REF)
      ARRAY_PUSH(types->arena, &arcs, (Arc){from, type->element});
    for (uint32_t c = 0; c < type->constructors.count; c++)
      for (uint32_t i = 0; i < type->constructors.items[c].fields.count; i++)
        ARRAY_PUSH(types->arena, &arcs, (Arc){from, type->constructors.items[c].fields.items[i]});
  }
  const Digraph graph = digraph_make(types->arena, types->list.count, arcs);
  const Components components = components_find(types->arena, &graph);
  bool *is_recursive = ARENA_NEW(types->arena, bool, types->list.count);
  for (uint32_t i = 0; i < types->list.count; i++)
    is_recursive[i] = components.first[components.of[i] + 1] - components.first[components.of[i]] > 1;
  return is_recursive;
}

static uint32_t find_or_add(Types *types, const Program *program, GroundKind kind) {
  for (uint32_t i = 0; i < program->types.count; i++)
    if (program->types.items[i].kind == kind)
      return types->same[i];
  return add_type(types, import_type(types, program, &(GroundType){.kind = kind}));
}

Types types_arrange(Arena *arena, const Program *program, const uint32_t *same, bool is_plain) {
  Types types = {.arena = arena,
                 .same = same,
                 .is_plain = is_plain,
                 .derived = {.arena = arena},
                 .array_members = {.arena = arena}};
  for (uint32_t i = 0; i < program->types.count; i++)
    add_type(&types, same[i] == i ? import_type(&types, program, &program->types.items[i]) : (Type){0});
  types.integer = find_or_add(&types, program, GROUND_INT);
  types.boolean = find_or_add(&types, program, GROUND_BOOL);
  types.text = find_or_add(&types, program, GROUND_TEXT);
  types.unit = find_or_add(&types, program, GROUND_UNIT);
  types.stage = add_type(&types, (Type){.shape = SHAPE_STAGE, .words = 1});
  types.address = add_type(&types, (Type){.shape = SHAPE_ADDRESS, .words = 1});
  const uint32_t *order = break_cycles(&types);
  const bool *is_recursive = find_recursive(&types);
  for (uint32_t i = 0, count = types.list.count; i < count; i++) {
    arrange(&types, order[i], is_recursive[order[i]]);
    find_pointers(&types, &types.list.items[order[i]]);
  }
  return types;
}

static uint32_t derive(Types *types, uint32_t key, Type type) {
  if (map_get(&types->derived, map_pair(key, type.element)) == NONE)
    map_set(&types->derived, map_pair(key, type.element), add_type(types, type));
  return map_get(&types->derived, map_pair(key, type.element));
}

uint32_t types_derive(Types *types, Shape shape, uint32_t element) {
  return derive(types, shape, (Type){.shape = shape, .element = element, .words = shape == SHAPE_REF ? 1 : 3});
}

uint32_t types_pool(Types *types, uint32_t type, uint32_t constructor) {
  return derive(types, SHAPE_POOL + constructor,
                (Type){.shape = SHAPE_POOL, .element = type, .result = constructor, .words = 3});
}

uint32_t types_add_wide(Types *types, Numbers fields) {
  return add_boxed_tuple(types, fields, true);
}

uint32_t types_add_guard(Types *types, const DataNames *names) {
  Type type = with_bare_constructors(types, SHAPE_ENUM, names->constructors.count);
  type.names = names;
  type.is_guard = true;
  const uint32_t guard = add_type(types, type);
  find_pointers(types, &types->list.items[guard]);
  return guard;
}
