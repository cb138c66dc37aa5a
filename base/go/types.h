// What Go says of its packages: their members, and the types of those. The driver fills the index as it is asked; the
// front end, the back end and an editor only read it.
//
//   const GoPackage *http = go_index_package(index, TEXT("src/main.mc"), TEXT("net/http"), TEXT(""));
//   const GoMember *request = go_member_find(http->members, TEXT("Request"));
//   const GoMembers methods_and_fields = go_index_members(index, go_index_held(index, request->type));
#ifndef BASE_GO_TYPES_H
#define BASE_GO_TYPES_H

#include "base/code/go_use.h"
#include "base/table.h"

// By the underlying type.
typedef enum {
  GO_BYTE,    // Also uint8.
  GO_RUNE,    // Also int32.
  GO_INTEGER, // Any other.
  GO_FLOAT,
  GO_BOOL,
  GO_STRING,
  GO_ERROR,     // `error` itself.
  GO_ANY,       // An interface without methods.
  GO_INTERFACE, // Any other.
  GO_SLICE,     // One part.
  GO_ARRAY,     // One part.
  GO_POINTER,   // One part.
  GO_FUNCTION,  // Parts: its parameters.
  GO_MAP,       // Parts: its keys, then its values.
  GO_CHANNEL,   // One part.
  GO_STRUCT,
  GO_OTHER,
} GoKind;

typedef enum {
  GO_MEMBER_FUNCTION,
  GO_MEMBER_VARIABLE,
  GO_MEMBER_CONSTANT,
  GO_MEMBER_TYPE,
  GO_MEMBER_METHOD, // Its type is that of a function, without the receiver.
  GO_MEMBER_HIDDEN, // An unexported method, which has no type here. It counts towards an interface.
  GO_MEMBER_FIELD,
  GO_MEMBER_PROMOTED, // A field of an embedded struct.
} GoMemberKind;

typedef struct {
  GoMemberKind kind;
  Text name;
  uint32_t type;    // NONE if it cannot be bound.
  Text declaration; // Its type as Go's documentation has it: "func(s string) string".
  Text problem;     // Why it cannot be bound, to follow its name: "is generic in Go, ...".
} GoMember;

typedef ARRAY(GoMember) GoMembers;

typedef struct {
  GoKind kind;
  Text key;      // In Go's syntax, with full import paths. No other type in the index has it.
  Text spelling; // The same, with public aliases for hidden names. Empty if generated code cannot write the type.
  // Equal for the types that Go takes to be one, such as []byte and []uint8; and the same of the underlying type.
  uint32_t identity, underlying;
  uint32_t stand_in; // For a type without a spelling: the interface in which a program holds its values.
  bool named;
  bool comparable;
  bool by_pointer;      // A struct that its package uses through pointers.
  bool variadic;        // Its last part is the slice that `...` makes.
  bool sends, receives; // A channel's directions.
  uint64_t length;      // An array's.
  Numbers parts, results;
  GoMembers members; // Its method set, and a struct's fields.
} GoType;

typedef struct {
  Text path, name;
  Text folder;          // Of its sources.
  Text problem, detail; // Why it cannot be imported; empty if it can.
  GoMembers members;
} GoPackage;

// The first types of every index.
enum { GO_TYPE_BOOL, GO_TYPE_INT, GO_TYPE_FLOAT64, GO_TYPE_STRING, GO_TYPE_ANY, GO_TYPE_ERROR };

typedef struct GoIndex GoIndex;

// Gives the package as the source file sees it, having added its types; or NULL if Go could not be asked, which it has
// reported. `wanted` is empty, or a member for whose sake it may look further.
typedef const GoPackage *GoDescriber(GoIndex *index, Text file, Text path, Text wanted);

struct GoIndex {
  Arena *arena;
  ARRAY(GoType *) types; // A type may be a part of itself.
  Table keys;            // Beside `types`.
  Table identities;
  Table spellings;
  Numbers spelt_types;   // Beside `spellings`.
  GoDescriber *describe; // NULL if there is no Go to ask.
  void *describer;       // What `describe` keeps.
};

// It has Go's predeclared types.
GoIndex *go_index_new(Arena *arena);
// See GoDescriber. Asking again costs nothing.
const GoPackage *go_index_package(GoIndex *index, Text file, Text path, Text wanted);

static inline const GoType *go_index_type(const GoIndex *index, uint32_t type) {
  return index->types.items[type];
}

// The number of the type with this key. A new one is of the kind GO_OTHER until it is defined.
uint32_t go_index_reserve(GoIndex *index, Text key);
// Fills in a reserved type, but for its key and identities. `underlying` is a key, and empty unless the type is named.
void go_index_define(GoIndex *index, uint32_t number, GoType type, Text underlying);
// The type that is written so, as the source file sees it; or NONE. It has been described, or is a pointer, slice, map
// or channel of such.
uint32_t go_index_read(GoIndex *index, Text file, Text text);

uint32_t go_index_pointer(GoIndex *index, uint32_t element);
uint32_t go_index_slice(GoIndex *index, uint32_t element);
uint32_t go_index_channel(GoIndex *index, uint32_t element, bool sends, bool receives);
// NONE unless the keys are comparable.
uint32_t go_index_map(GoIndex *index, uint32_t key, uint32_t value);
// Keeps the arrays.
uint32_t go_index_function(GoIndex *index, Numbers parameters, Numbers results, bool variadic);

// The type in which a program holds values of this one: itself, a pointer to it, or its stand-in.
uint32_t go_index_held(GoIndex *index, uint32_t type);
// The methods and fields that a value of the type has, with the fields behind a pointer.
GoMembers go_index_members(const GoIndex *index, uint32_t type);
// NULL if there is none.
const GoMember *go_member_find(GoMembers members, Text name);

// Whether generated code can write each of them.
bool go_index_spells_all(const GoIndex *index, Numbers types);
// By Go's rules.
bool go_index_assignable(const GoIndex *index, uint32_t from, uint32_t to);
// The first method of an interface that the type lacks, or has at another signature; or NULL.
const GoMember *go_index_lacks(const GoIndex *index, uint32_t type, uint32_t interface);
// Whether `pointer` is `*value`, for a struct that is held by pointer. Such a struct is copied as it crosses the
// border.
bool go_index_holds_by_pointer(const GoIndex *index, uint32_t pointer, uint32_t value);

// With the last element of each import path, for messages: "*url.URL".
Text go_type_display(Arena *arena, const GoType *type);
// The name by which generated code writes it; the name is empty if that takes more than a name.
GoName go_type_name(const GoType *type);

static inline bool go_type_is_scalar(const GoType *type) {
  return type->kind <= GO_STRING;
}

static inline bool go_type_is_interface(const GoType *type) {
  return type->kind == GO_ERROR || type->kind == GO_ANY || type->kind == GO_INTERFACE;
}

// `struct{}`
static inline bool go_type_is_unit(const GoType *type) {
  return text_is(type->key, "struct{}");
}

bool go_type_can_be_nil(const GoType *type);

#endif
