// How the values of each type are held in Go. specs/emitted.md has the table.
#ifndef BACKEND_CODE_TYPES_H
#define BACKEND_CODE_TYPES_H

#include "base/code/program.h"
#include "base/table.h"
#include "base/threshold.h"

// More parameters or fields than this are *wide*: they are held in one array for each type.
enum { WIDE = THRESHOLD(60, 5) };
// Go keeps a struct in registers only if it has at most so many words, and so many fields.
enum { REGISTER_WORDS = THRESHOLD(4, 2) };

typedef enum {
  SHAPE_INT,
  SHAPE_FLOAT,
  SHAPE_CHAR,
  SHAPE_BYTE,
  SHAPE_TEXT,
  SHAPE_BUFFER,
  SHAPE_CHAN,
  SHAPE_VEC,
  SHAPE_REF,
  SHAPE_SLICE,    // A bare Go slice, which only the back end makes.
  SHAPE_POOL,     // A slice of the cells of one constructor of a boxed type.
  SHAPE_ADDRESS,  // Any pointer, as a member of a packed union.
  SHAPE_STAGE,    // The arguments that a wide function has been given so far.
  SHAPE_FUNCTION, // See passes/applies.c.
  SHAPE_EXTERN,
  // These have constructors.
  SHAPE_UNIT, // Left out of signatures and structs.
  SHAPE_BOOL,
  SHAPE_ENUM,    // An integer.
  SHAPE_STRUCT,  // One constructor, by value.
  SHAPE_UNION,   // A tag or a witness, and members that the constructors share, by value.
  SHAPE_POINTER, // A pointer to the one constructor with fields; nil is the other, if there is one.
  SHAPE_TAGGED,  // A pointer to a tag, which starts a struct of the constructor's own.
} Shape;

// A member of a Go struct.
typedef struct {
  uint32_t type;
  uint32_t length; // Of the array that it is, or 0.
  uint32_t field;  // The first field that it holds.
} Member;

typedef ARRAY(Member) Members;

// Where a field is held. `member` is NONE for a Unit, and `element` is NONE outside an array.
typedef struct {
  uint32_t member, element;
} Position;

typedef struct {
  Numbers fields;
  // In a union: NONE, or a boxed tuple of the fields. The union then holds only that, at the position of every field.
  uint32_t box;
  Position *positions;
  Members members; // In a union, the constructors have the same ones.
  Numbers slots;   // In a guard: those that are set while this member runs.
} Constructor;

typedef struct {
  Shape shape;
  uint32_t element; // Of a Vec, Ref or slice; a function's parameter; an extern type's index.
  uint32_t result;  // Of a function; a pool's constructor.
  uint32_t words;   // Its size, roughly.
  ARRAY(Constructor) constructors;
  const DataNames *names; // NULL but for data types.
  // For a function: bit n is set if a value may lack just n arguments, and bit 0 if one may be of a wide function.
  uint64_t arities;
  bool ends_wide; // Whether some wide function that is used as a value has this result.
  // Of a struct: a member that is, or holds, a pointer that is never nil. Of a union of two constructors: such a member
  // that only the constructor `witnessed` has, and which so stands for the tag. Else NONE.
  uint32_t witness, witnessed;
  bool has_pointers; // Whether a value can keep other memory alive.
  bool is_packed;    // For a union: its members are bare integers and pointers. See go/packing.h.
  bool is_guard;     // For an enum: it says which member of a mutual loop runs. See check/presence.c.
} Type;

// The program's types under their own numbers, and then those that the back end adds. Adding may move them.
typedef struct {
  Arena *arena;
  ARRAY(Type) list;
  const uint32_t *same; // By the program's type: the one that stands for it everywhere in the back end.
  uint32_t integer, boolean, text, unit, stage, address;
  Map derived, array_members;
  uint32_t wide_count;
  bool is_plain; // No union is packed, and a tagged value holds its cell in an interface.
} Types;

Types types_arrange(Arena *arena, const Program *program, const uint32_t *same, bool is_plain);
// The Ref or slice of `element`.
uint32_t types_derive(Types *types, Shape shape, uint32_t element);
uint32_t types_pool(Types *types, uint32_t type, uint32_t constructor);
// A new boxed tuple, whose fields are held in arrays.
uint32_t types_add_wide(Types *types, Numbers fields);
// A new guard, with a constructor for each of the names. Their `slots` are left empty.
uint32_t types_add_guard(Types *types, const DataNames *names);

// The type itself, or what it refers to: Go selects a member of either in the same way.
static inline uint32_t types_through_ref(const Types *types, uint32_t type) {
  return types->list.items[type].shape == SHAPE_REF ? types->list.items[type].element : type;
}

// The types of what a union holds for this constructor.
static inline Numbers constructor_held(Constructor *constructor) {
  return constructor->box != NONE ? (Numbers){.items = &constructor->box, .count = 1} : constructor->fields;
}

static inline bool type_is_boxed(const Type *type) {
  return type->shape == SHAPE_POINTER || type->shape == SHAPE_TAGGED;
}

static inline bool type_is_by_value(const Type *type) {
  return type->shape == SHAPE_STRUCT || type->shape == SHAPE_UNION;
}

static inline bool type_has_tag(const Type *type) {
  return type->shape == SHAPE_TAGGED || (type->shape == SHAPE_UNION && type->witness == NONE);
}

static inline bool type_is_pointer(const Type *type) {
  return type_is_boxed(type) || type->shape == SHAPE_BUFFER || type->shape == SHAPE_CHAN || type->shape == SHAPE_VEC ||
         type->shape == SHAPE_REF || type->shape == SHAPE_ADDRESS;
}

static inline bool type_has_constructors(const Type *type) {
  return type->shape >= SHAPE_UNIT;
}

#endif
