// Lists, options and functions become Go's own slices, pointers and funcs. Every other compound type gets a name, made
// from its own and those of its arguments: Tree(Int) is TreeInt. Types are named first, then functions, then
// constructors, and a name that is taken gives way.
#include "backend/interop/surface.h"

#include "base/buffer.h"

#include <ctype.h>

// A type may be exponentially large, or hold itself. One that passes these bounds is shown as a handle.
enum { LITERAL_PARTS = 2 * GO_ARITY_LIMIT, STRUCT_PARTS = 1000, NAME_LENGTH = 80 };

typedef struct {
  Arena *arena;
  const Program *program;
  GoSignatures *go;
  Crossings *crossings;
  Surface surface;
  Table names;
  bool *is_opaque; // By ground type: whether its source says so.
} Planner;

static const GroundType *ground(const Planner *planner, uint32_t type) {
  return &planner->program->types.items[type];
}

static const DataNames *data_names(const Planner *planner, uint32_t type) {
  return &planner->program->data.items[ground(planner, type)->index];
}

// A program's own type that merely has the shape of an option keeps its name.
static bool has_constructors(const Planner *planner, uint32_t type, const char *first, const char *second) {
  if (ground(planner, type)->kind != GROUND_DATA || planner->is_opaque[type])
    return false;
  const DataNames *names = data_names(planner, type);
  return names->constructors.count == 2 && text_is(names->constructors.items[0].name, first) &&
         text_is(names->constructors.items[1].name, second);
}

static uint32_t slice_element(const Planner *planner, uint32_t type) {
  const bool slice = ground(planner, type)->kind == GROUND_VEC || has_constructors(planner, type, "Nil", "Cons");
  return slice ? match_element(planner->program, type) : NONE;
}

static uint32_t option_element(const Planner *planner, uint32_t type) {
  const Numbers *fields = ground(planner, type)->layout.items;
  return has_constructors(planner, type, "None", "Some") && fields[0].count == 0 && fields[1].count == 1
             ? fields[1].items[0]
             : NONE;
}

static uint32_t result_success(const Planner *planner, uint32_t type) {
  return has_constructors(planner, type, "Ok", "Err") ? match_success(planner->program, type) : NONE;
}

static bool hides_its_parts(const Planner *planner, uint32_t type) {
  return planner->is_opaque[type] ||
         place_is_library_name(planner->program->files.items[data_names(planner, type)->place.file]);
}

static bool is_record(const Planner *planner, uint32_t type) {
  const GroundType *shape = ground(planner, type);
  return shape->kind == GROUND_TUPLE ||
         (shape->kind == GROUND_DATA && shape->layout.count == 1 && !hides_its_parts(planner, type));
}

Numbers surface_record_fields(const GroundType *record) {
  return record->kind == GROUND_TUPLE ? record->children : record->layout.items[0];
}

// Whether the type, written out as a Go type literal, stays within the budget.
static bool literal_fits(const Planner *planner, uint32_t type, int *budget) {
  if (--*budget < 0)
    return false;
  const GroundType *shape = ground(planner, type);
  uint32_t part = slice_element(planner, type);
  part = part != NONE ? part : option_element(planner, type);
  part = part != NONE ? part : result_success(planner, type);
  bool fits = part == NONE || literal_fits(planner, part, budget);
  if (shape->kind == GROUND_ARROW || shape->kind == GROUND_TUPLE)
    for (uint32_t i = 0; i < shape->children.count && fits; i++)
      fits = literal_fits(planner, shape->children.items[i], budget);
  return fits;
}

// Whether all that a struct would hold by value stays within the budget.
static bool struct_fits(const Planner *planner, uint32_t type, int *budget) {
  bool fits = --*budget >= 0;
  const Numbers fields = is_record(planner, type) ? surface_record_fields(ground(planner, type)) : (Numbers){0};
  for (uint32_t i = 0; i < fields.count && fits; i++)
    fits = struct_fits(planner, fields.items[i], budget);
  return fits;
}

Text surface_upper_case(Arena *arena, Text name) {
  Buffer out = {.arena = arena};
  bool word_start = true;
  for (size_t i = 0; i < name.length; i++) {
    const unsigned char byte = (unsigned char)name.bytes[i];
    if (byte == '.')
      out.length = 0;
    if (isalnum(byte))
      buffer_add_byte(&out, (char)(word_start ? toupper(byte) : byte));
    word_start = !isalnum(byte);
  }
  const Text result = buffer_text(&out);
  return isupper((unsigned char)result.bytes[0]) ? result : text_format(arena, "X%s", result.bytes);
}

Text surface_lower_case(Arena *arena, Text name) {
  const Text upper = surface_upper_case(arena, name);
  return text_format(arena, "%c%s", tolower((unsigned char)upper.bytes[0]), upper.bytes + 1);
}

bool surface_is_keyword(Text name) {
  return text_is_among(name, "break case chan const continue default defer else fallthrough for func go goto if import "
                             "interface map package range return select struct switch type var");
}

static void add_type_name(const Planner *planner, Buffer *out, uint32_t type) {
  static const char *const heads[] = {
      [GROUND_INT] = "Int",   [GROUND_FLOAT] = "Float", [GROUND_BOOL] = "Bool", [GROUND_CHAR] = "Char",
      [GROUND_BYTE] = "Byte", [GROUND_TEXT] = "Text",   [GROUND_UNIT] = "Unit", [GROUND_BUFFER] = "Buffer",
      [GROUND_VEC] = "Vec",   [GROUND_REF] = "Ref",     [GROUND_CHAN] = "Chan", [GROUND_TUPLE] = "Tuple",
      [GROUND_ARROW] = "Func"};
  const GroundType *shape = ground(planner, type);
  buffer_add(out, shape->kind == GROUND_DATA ? surface_upper_case(planner->arena, data_names(planner, type)->name)
                  : shape->kind == GROUND_EXTERN
                      ? surface_upper_case(planner->arena, planner->program->extern_types.items[shape->index].name)
                      : text_of(heads[shape->kind]));
  for (uint32_t i = 0; i < shape->children.count && out->length < NAME_LENGTH; i++)
    add_type_name(planner, out, shape->children.items[i]);
}

// No wanted name holds `_`, so a name with the suffix is free.
Text surface_claim(Table *names, Text wanted) {
  Text name = wanted;
  if (table_find(names, name) != NONE)
    name = text_format(names->arena, "%.*s_", TEXT_ARGUMENTS(wanted));
  if (table_find(names, name) != NONE)
    name = text_format(names->arena, "%.*s_%u", TEXT_ARGUMENTS(wanted), names->keys.count);
  table_intern(names, name);
  return name;
}

static SurfaceKind choose_kind(const Planner *planner, uint32_t type) {
  const GroundType *shape = ground(planner, type);
  if (is_record(planner, type) && struct_fits(planner, type, &(int){STRUCT_PARTS}))
    return SURFACE_STRUCT;
  if (shape->kind != GROUND_DATA || (hides_its_parts(planner, type) && !has_constructors(planner, type, "Ok", "Err")))
    return SURFACE_OPAQUE;
  for (uint32_t i = 0; i < shape->layout.count; i++)
    if (shape->layout.items[i].count > 0)
      return SURFACE_VARIANT;
  return SURFACE_ENUMERATION;
}

static uint32_t declare_type(Planner *planner, uint32_t type) {
  Buffer wanted = {.arena = planner->arena};
  add_type_name(planner, &wanted, type);
  const SurfaceType declared = {
      .kind = choose_kind(planner, type), .type = type, .name = surface_claim(&planner->names, buffer_text(&wanted))};
  planner->surface.declarations.items[type] = planner->surface.types.count;
  ARRAY_PUSH(planner->arena, &planner->surface.types, declared);
  GoIndex *index = planner->go->index;
  const uint32_t go_type = go_index_reserve(index, declared.name);
  go_index_define(index, go_type, (GoType){.kind = GO_OTHER, .spelling = go_index_type(index, go_type)->key}, TEXT(""));
  return go_type;
}

static uint32_t show_type(Planner *planner, uint32_t type);

static void show_part(Planner *planner, Numbers *parts, uint32_t type) {
  const uint32_t go_type = show_type(planner, type);
  ARRAY_PUSH(planner->go->index->arena, parts, go_type);
}

static Numbers show_results(Planner *planner, uint32_t type) {
  const uint32_t success = result_success(planner, type), value = success != NONE ? success : type;
  const GroundType *shape = ground(planner, value);
  Numbers results = {0};
  if (shape->kind == GROUND_TUPLE)
    for (uint32_t i = 0; i < shape->children.count; i++)
      show_part(planner, &results, shape->children.items[i]);
  else if (shape->kind != GROUND_UNIT)
    show_part(planner, &results, value);
  if (success != NONE)
    ARRAY_PUSH(planner->go->index->arena, &results, GO_TYPE_ERROR);
  return results;
}

static uint32_t show_arrow(Planner *planner, uint32_t arrow) {
  uint32_t type = arrow;
  GoType function = {.kind = GO_FUNCTION};
  const uint32_t *first = ground(planner, type)->children.items;
  if (ground(planner, first[0])->kind == GROUND_UNIT)
    type = first[1];
  else
    for (; ground(planner, type)->kind == GROUND_ARROW; type = ground(planner, type)->children.items[1])
      show_part(planner, &function.parts, ground(planner, type)->children.items[0]);
  function.results = show_results(planner, type);
  for (Direction direction = TO_GO; direction <= FROM_GO; direction++)
    ARRAY_PUSH(planner->arena, planner->crossings, (Crossing){direction, arrow, match_arity(&function)});
  return go_index_function(planner->go->index, function.parts, function.results, false);
}

static uint32_t make_go_type(Planner *planner, uint32_t type) {
  static const char *const scalars[] = {
      [GROUND_INT] = "int64", [GROUND_FLOAT] = "float64", [GROUND_BOOL] = "bool",    [GROUND_CHAR] = "rune",
      [GROUND_BYTE] = "byte", [GROUND_TEXT] = "string",   [GROUND_UNIT] = "struct{}"};
  GoIndex *index = planner->go->index;
  const GroundType *shape = ground(planner, type);
  if (shape->kind <= GROUND_UNIT)
    return go_index_reserve(index, text_of(scalars[shape->kind]));
  if (shape->kind == GROUND_EXTERN)
    return planner->go->extern_types.items[shape->index];
  if (!literal_fits(planner, type, &(int){LITERAL_PARTS}))
    return declare_type(planner, type);
  if (slice_element(planner, type) != NONE)
    return go_index_slice(index, show_type(planner, slice_element(planner, type)));
  if (option_element(planner, type) != NONE)
    return go_index_pointer(index, show_type(planner, option_element(planner, type)));
  return shape->kind == GROUND_ARROW ? show_arrow(planner, type) : declare_type(planner, type);
}

static uint32_t show_type(Planner *planner, uint32_t type) {
  uint32_t *go_type = &planner->surface.go_types.items[type];
  if (*go_type == NONE)
    *go_type = make_go_type(planner, type);
  return *go_type;
}

static SurfaceFunction show_function(Planner *planner, uint32_t index, SurfaceRole role) {
  const Function *function = &planner->program->functions.items[index];
  Numbers parameters = {0};
  for (uint32_t i = 0; i + (role == SURFACE_AS_METHOD) < function->arity; i++)
    if (ground(planner, function->body.items[i].type)->kind != GROUND_UNIT)
      show_part(planner, &parameters, function->body.items[i].type);
  const uint32_t optional = role == SURFACE_AS_METHOD ? option_element(planner, function->result) : NONE;
  Numbers results = {0};
  if (optional != NONE) {
    show_part(planner, &results, optional);
    ARRAY_PUSH(planner->go->index->arena, &results, GO_TYPE_BOOL);
  } else {
    results = show_results(planner, function->result);
  }
  return (SurfaceFunction){
      .role = role, .function = index, .go_type = go_index_function(planner->go->index, parameters, results, false)};
}

static void show_fields(Planner *planner, SurfaceType declared) {
  const GroundType *shape = ground(planner, declared.type);
  const uint32_t count = declared.kind == SURFACE_STRUCT    ? 1
                         : declared.kind == SURFACE_VARIANT ? shape->layout.count
                                                            : 0;
  for (uint32_t i = 0; i < count; i++) {
    const Numbers fields = declared.kind == SURFACE_STRUCT ? surface_record_fields(shape) : shape->layout.items[i];
    for (uint32_t field = 0; field < fields.count; field++)
      show_type(planner, fields.items[field]);
  }
}

// `point`, which makes a Point, is NewPoint.
static void name_function(Planner *planner, SurfaceFunction *shown) {
  const Numbers results = signatures_type(planner->go, shown->go_type)->results;
  Text wanted = surface_upper_case(planner->arena, planner->program->functions.items[shown->function].origin);
  if (results.count > 0 && text_equal(go_type_name(signatures_type(planner->go, results.items[0])).name, wanted) &&
      table_find(&planner->names, wanted) != NONE)
    wanted = text_format(planner->arena, "New%s", wanted.bytes);
  shown->name = surface_claim(&planner->names, wanted);
}

static void name_fields(Planner *planner, SurfaceType *declared) {
  const GroundType *shape = ground(planner, declared->type);
  const Texts labels =
      shape->kind == GROUND_DATA ? data_names(planner, declared->type)->constructors.items[0].labels : (Texts){0};
  Table names = {.arena = planner->arena};
  for (uint32_t i = 0; i < declared->methods.count; i++)
    table_intern(&names, declared->methods.items[i].name);
  for (uint32_t i = 0; i < surface_record_fields(shape).count; i++) {
    const Text wanted = i < labels.count ? surface_upper_case(planner->arena, labels.items[i])
                                         : text_format(planner->arena, "V%u", i + 1);
    ARRAY_PUSH(planner->arena, &declared->members, surface_claim(&names, wanted));
  }
}

static uint32_t constructor_count(const Planner *planner, const SurfaceType *declared) {
  const bool has_any = declared->kind == SURFACE_ENUMERATION || declared->kind == SURFACE_VARIANT;
  return has_any ? ground(planner, declared->type)->layout.count : 0;
}

static Text constructor_name(const Planner *planner, const SurfaceType *declared, uint32_t constructor) {
  return surface_upper_case(planner->arena, data_names(planner, declared->type)->constructors.items[constructor].name);
}

// A constructor keeps its bare name unless its type is generic or something else wants that name too.
static void name_constructors(Planner *planner, uint32_t start) {
  Table seen = {.arena = planner->arena}, repeated = {.arena = planner->arena};
  SurfaceType *const first = planner->surface.types.items;
  for (uint32_t type = start; type < planner->surface.types.count; type++)
    for (uint32_t i = 0; i < constructor_count(planner, &first[type]); i++) {
      const Text name = constructor_name(planner, &first[type], i);
      table_intern(table_find(&seen, name) == NONE ? &seen : &repeated, name);
    }
  for (uint32_t type = start; type < planner->surface.types.count; type++)
    for (uint32_t i = 0; i < constructor_count(planner, &first[type]); i++) {
      Text name = constructor_name(planner, &first[type], i);
      if (ground(planner, first[type].type)->children.count > 0 || table_find(&repeated, name) != NONE ||
          table_find(&planner->names, name) != NONE)
        name =
            surface_upper_case(planner->arena, text_format(planner->arena, "%s%s", first[type].name.bytes, name.bytes));
      ARRAY_PUSH(planner->arena, &first[type].members, surface_claim(&planner->names, name));
    }
}

// ---- Methods

// A root that is a method. Core from elsewhere may give that name to anything, which then stays a function.
typedef struct {
  SurfaceRole role;
  Text name;
  uint32_t owner; // NONE if it is no method.
} Method;

static Method read_method(const Planner *planner, const Function *function) {
  const Text origin = function->origin;
  const char *end = origin.length > 0 ? memchr(origin.bytes, '#', origin.length) : NULL;
  if (!text_starts_with(origin, TEXT(ROOT_METHOD_PREFIX)) || end == NULL)
    return (Method){.owner = NONE};
  const Text name =
      surface_upper_case(planner->arena, text_slice(origin, strlen(ROOT_METHOD_PREFIX), (size_t)(end - origin.bytes)));
  if (function->arity == 0)
    return (Method){SURFACE_AS_FUNCTION, name, function->result};
  const uint32_t last = function->body.items[function->arity - 1].type;
  if (text_is(name, "MarshalJSON")) {
    const bool fits = function->arity == 1 && ground(planner, function->result)->kind == GROUND_TEXT;
    return (Method){SURFACE_AS_MARSHAL, name, fits ? last : NONE};
  }
  if (text_is(name, "UnmarshalJSON")) {
    const bool fits = function->arity == 1 && ground(planner, last)->kind == GROUND_TEXT;
    return (Method){SURFACE_AS_UNMARSHAL, name, fits ? result_success(planner, function->result) : NONE};
  }
  const bool is_known = text_is_among(name, "Len Has Get Keys Values Insert Remove " ROOT_OPAQUE_METHOD);
  return (Method){SURFACE_AS_METHOD, name, is_known ? last : NONE};
}

static void find_opaque_types(Planner *planner) {
  const Program *program = planner->program;
  planner->is_opaque = ARENA_NEW(planner->arena, bool, program->types.count);
  for (uint32_t i = 0; i < program->roots.functions.count; i++) {
    const Method method = read_method(planner, &program->functions.items[program->roots.functions.items[i]]);
    if (method.owner != NONE && text_is(method.name, ROOT_OPAQUE_METHOD))
      planner->is_opaque[method.owner] = true;
  }
}

static void show_method(Planner *planner, uint32_t position, uint32_t function) {
  const Method method = read_method(planner, &planner->program->functions.items[function]);
  const SurfaceType declared = planner->surface.types.items[position];
  for (uint32_t i = 0; i < declared.methods.count; i++)
    if (text_equal(declared.methods.items[i].name, method.name))
      return;
  const bool is_codec = method.role == SURFACE_AS_MARSHAL || method.role == SURFACE_AS_UNMARSHAL;
  if (!is_codec && (declared.kind != SURFACE_OPAQUE || text_is(method.name, ROOT_OPAQUE_METHOD)))
    return;
  SurfaceFunction shown = is_codec ? (SurfaceFunction){.role = method.role, .function = function}
                                   : show_function(planner, function, method.role);
  shown.name = method.name;
  if (method.role == SURFACE_AS_FUNCTION)
    shown.name = surface_claim(&planner->names,
                               surface_upper_case(planner->arena, text_format(planner->arena, "%s%s", method.name.bytes,
                                                                              declared.name.bytes)));
  ARRAY_PUSH(planner->arena, &planner->surface.types.items[position].methods, shown);
}

// Gives, by ground type, the roots that are its methods.
static Numbers *show_roots(Planner *planner) {
  const Roots *roots = &planner->program->roots;
  Numbers *methods = ARENA_NEW(planner->arena, Numbers, planner->program->types.count);
  for (uint32_t i = 0; i < roots->functions.count; i++) {
    const uint32_t function = roots->functions.items[i];
    const uint32_t owner = read_method(planner, &planner->program->functions.items[function]).owner;
    if (owner != NONE) {
      ARRAY_PUSH(planner->arena, &methods[owner], function);
      continue;
    }
    SurfaceFunction shown = show_function(planner, function, SURFACE_AS_FUNCTION);
    shown.comment = i < roots->comments.count ? roots->comments.items[i] : TEXT("");
    ARRAY_PUSH(planner->arena, &planner->surface.functions, shown);
  }
  return methods;
}

// The lists of types grow while they are walked. What only methods mention is named last, and so takes no name from the
// rest.
Surface surface_plan(Arena *arena, const Program *program, GoSignatures *go, Crossings *crossings) {
  Planner planner = {.arena = arena, .program = program, .go = go, .crossings = crossings, .names = {.arena = arena}};
  Surface *surface = &planner.surface;
  surface->go_types = numbers_filled(arena, program->types.count, NONE);
  surface->declarations = numbers_filled(arena, program->types.count, NONE);
  find_opaque_types(&planner);
  const Numbers *methods = show_roots(&planner);
  for (uint32_t i = 0; i < surface->types.count; i++)
    show_fields(&planner, surface->types.items[i]);
  for (uint32_t i = 0; i < surface->functions.count; i++)
    name_function(&planner, &surface->functions.items[i]);
  name_constructors(&planner, 0);
  const uint32_t named = surface->types.count;
  for (uint32_t i = 0; i < surface->types.count; i++) {
    const Numbers own = methods[surface->types.items[i].type];
    show_fields(&planner, surface->types.items[i]);
    for (uint32_t k = 0; k < own.count; k++)
      show_method(&planner, i, own.items[k]);
    if (surface->types.items[i].kind == SURFACE_STRUCT)
      name_fields(&planner, &surface->types.items[i]);
  }
  name_constructors(&planner, named);
  return planner.surface;
}
