#include "base/go/uses.h"

#include "base/buffer.h"
#include "base/near.h"

typedef struct {
  GoIndex *index;
  Text file;
  const Extern *use;
  uint32_t subject;
  GoBinding binding;
} Binder;

static const GoType *type_at(const Binder *binder, uint32_t type) {
  return go_index_type(binder->index, type);
}

static const char *display(const Binder *binder, uint32_t type) {
  return go_type_display(binder->index->arena, type_at(binder, type)).bytes;
}

__attribute__((format(printf, 2, 3))) static void refuse(Binder *binder, const char *format, ...) {
  Buffer problem = {.arena = binder->index->arena};
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&problem, format, arguments);
  va_end(arguments);
  binder->binding.problem = buffer_text(&problem);
}

// The parameters or the results of a short signature.
typedef struct {
  uint32_t items[3];
  uint32_t count;
} Few;

#define FEW(...) ((Few){{__VA_ARGS__}, sizeof(uint32_t[]){__VA_ARGS__} / sizeof(uint32_t)})
#define NOTHING ((Few){{0}, 0})

static void give(Binder *binder, Few parameters, Few results) {
  Arena *arena = binder->index->arena;
  binder->binding.function = go_index_function(binder->index, numbers_copy(arena, parameters.items, parameters.count),
                                               numbers_copy(arena, results.items, results.count), false);
}

static void give_with_receiver(Binder *binder, uint32_t receiver, const GoType *function) {
  Numbers parameters = numbers_filled(binder->index->arena, 1, receiver);
  for (uint32_t i = 0; i < function->parts.count; i++)
    ARRAY_PUSH(binder->index->arena, &parameters, function->parts.items[i]);
  binder->binding.function = go_index_function(binder->index, parameters, function->results, function->variadic);
}

// A struct that is held by pointer is read in place, so that its methods work on the original.
static uint32_t in_place(Binder *binder, uint32_t type, bool addressable) {
  binder->binding.by_address = addressable && type_at(binder, type)->by_pointer;
  return binder->binding.by_address ? go_index_pointer(binder->index, type) : type;
}

// ---- Names

typedef enum { WANT_TYPE, WANT_FUNCTION, WANT_VALUE, WANT_ANYTHING } Want;

static bool is_wanted(const Binder *binder, const GoMember *member, Want want) {
  if (member->kind == GO_MEMBER_TYPE)
    return want == WANT_TYPE || want == WANT_ANYTHING;
  if (want == WANT_FUNCTION)
    return member->type == NONE || type_at(binder, member->type)->kind == GO_FUNCTION;
  return want != WANT_TYPE;
}

static const GoMember *find_in_package(Binder *binder, Want want) {
  static const char *const nouns[] = {
      [WANT_TYPE] = "type", [WANT_FUNCTION] = "function", [WANT_VALUE] = "value", [WANT_ANYTHING] = "name"};
  const GoName name = binder->use->go;
  const GoPackage *package = go_index_package(binder->index, binder->file, name.path, name.name);
  if (package == NULL)
    return NULL;
  if (package->problem.length > 0) {
    binder->binding.problem = package->problem;
    binder->binding.detail = package->detail;
    return NULL;
  }
  const char *noun = nouns[want];
  const char *quoted =
      text_format(binder->index->arena, "`%.*s.%.*s`", TEXT_ARGUMENTS(name.path), TEXT_ARGUMENTS(name.name)).bytes;
  const GoMember *member = go_member_find(package->members, name.name);
  if (member == NULL) {
    Near near = {.wanted = name.name};
    for (uint32_t i = 0; i < package->members.count; i++)
      if (is_wanted(binder, &package->members.items[i], want))
        near_consider(&near, package->members.items[i].name);
    binder->binding.near = near.best;
    binder->binding.is_unknown = true;
    refuse(binder, "Go has no %s %s", noun, quoted);
  } else if (!is_wanted(binder, member, want)) {
    refuse(binder, "%s is not a Go %s", quoted, noun);
  } else if (member->type == NONE) {
    refuse(binder, "%s %.*s", quoted, TEXT_ARGUMENTS(member->problem));
    binder->binding.detail = TEXT("wrap what you need of it in a Go package of your own, and use that");
  } else {
    return member;
  }
  return NULL;
}

static uint32_t find_type(Binder *binder) {
  const GoMember *member = find_in_package(binder, WANT_TYPE);
  if (member == NULL || type_at(binder, member->type)->spelling.length > 0)
    return member == NULL ? NONE : member->type;
  refuse(binder, "`%s` has unexported parts, so no other package can write it", display(binder, member->type));
  return NONE;
}

static void bind_in_package(Binder *binder) {
  const GoMember *member = find_in_package(binder, binder->use->form == GO_FORM_CALL ? WANT_FUNCTION : WANT_VALUE);
  if (member == NULL)
    return;
  const GoType *type = type_at(binder, member->type);
  const bool is_variable = member->kind == GO_MEMBER_VARIABLE;
  binder->binding.declaration = member->declaration;
  if (binder->use->form == GO_FORM_CALL)
    binder->binding.function = go_index_function(binder->index, type->parts, type->results, type->variadic);
  else if (binder->use->form == GO_FORM_READ)
    give(binder, NOTHING, FEW(in_place(binder, member->type, is_variable)));
  else if (is_variable)
    give(binder, FEW(member->type), NOTHING);
  else
    refuse(binder, "`%.*s` is not a Go variable, so it cannot be assigned", TEXT_ARGUMENTS(member->name));
}

// ---- Methods and fields

GoName go_use_owner(const GoIndex *index, uint32_t type) {
  const GoType *owner = go_index_type(index, type);
  if (owner->kind == GO_POINTER && !owner->named)
    owner = go_index_type(index, owner->parts.items[0]);
  const GoName name = go_type_name(owner);
  return name.path.length > 0 ? name : (GoName){TEXT(GO_BUILTIN_PATH), TEXT(GO_UNNAMED_OWNER)};
}

// The names of a use are what a policy allows, so the receiver has the type that they name, whatever its subject is.
static uint32_t find_receiver(Binder *binder) {
  const uint32_t subject = binder->subject;
  if (text_is(binder->use->go.path, GO_BUILTIN_PATH)) {
    if (subject != NONE && text_is(go_use_owner(binder->index, subject).path, GO_BUILTIN_PATH))
      return subject;
    refuse(binder, "its first parameter is not of a Go type without a name");
    return NONE;
  }
  const uint32_t owner = find_type(binder);
  if (owner == NONE || go_type_is_interface(type_at(binder, owner)))
    return owner;
  if (subject == owner || subject == go_index_pointer(binder->index, owner))
    return subject;
  return go_index_held(binder->index, owner);
}

static void refuse_member(Binder *binder, uint32_t receiver, GoMembers members, Text name) {
  const GoType *behind_pointer = type_at(binder, go_index_pointer(binder->index, receiver));
  if (go_member_find(behind_pointer->members, name) != NULL) {
    refuse(binder, "`%.*s` may change its receiver, and a `%s` is held by value", TEXT_ARGUMENTS(name),
           display(binder, receiver));
    binder->binding.detail = TEXT("call it on a pointer, which `Go.pointer(x)` makes and `Go.load(p)` reads");
    return;
  }
  Near near = {.wanted = name};
  for (uint32_t i = 0; i < members.count; i++)
    if (members.items[i].kind != GO_MEMBER_HIDDEN)
      near_consider(&near, members.items[i].name);
  binder->binding.near = near.best;
  binder->binding.is_unknown = true;
  refuse(binder, "`%s` has no exported method or field `%.*s`", display(binder, receiver), TEXT_ARGUMENTS(name));
}

static void bind_member(Binder *binder) {
  const uint32_t receiver = find_receiver(binder);
  if (receiver == NONE)
    return;
  const GoMembers members = go_index_members(binder->index, receiver);
  const Text name = binder->use->members.items[0];
  const GoMember *member = go_member_find(members, name);
  if (member == NULL || member->type == NONE) {
    refuse_member(binder, receiver, members, name);
    return;
  }
  const bool addressable = type_at(binder, receiver)->kind == GO_POINTER;
  binder->binding.declaration = member->declaration;
  if (binder->use->form == GO_FORM_CALL && type_at(binder, member->type)->kind == GO_FUNCTION) {
    give_with_receiver(binder, receiver, type_at(binder, member->type));
  } else if (binder->use->form == GO_FORM_CALL) {
    refuse(binder, "the field `%.*s` is a `%s`, not a function", TEXT_ARGUMENTS(name), display(binder, member->type));
  } else if (member->kind == GO_MEMBER_METHOD) {
    refuse(binder, "`%.*s` is a method, not a field", TEXT_ARGUMENTS(name));
  } else if (binder->use->form == GO_FORM_READ) {
    give(binder, FEW(receiver), FEW(in_place(binder, member->type, addressable)));
  } else if (addressable) {
    give(binder, FEW(receiver, member->type), NOTHING);
  } else {
    refuse(binder, "a `%s` is held by value, so this would change only a copy", display(binder, receiver));
    binder->binding.detail =
        text_format(binder->index->arena, "make a new one, as in `T(..old, %.*s: x)`", TEXT_ARGUMENTS(name));
  }
}

// ---- Making values

// The type of the field or method that a label names, or NONE after a refusal.
static uint32_t find_label(Binder *binder, uint32_t made, uint32_t position) {
  const GoType *type = type_at(binder, made);
  const Texts labels = binder->use->members;
  const GoMemberKind kind = type->kind == GO_STRUCT ? GO_MEMBER_FIELD : GO_MEMBER_METHOD;
  const GoMember *member = go_member_find(type->members, labels.items[position]);
  if (member == NULL || member->kind != kind) {
    Near near = {.wanted = labels.items[position]};
    for (uint32_t i = 0; i < type->members.count; i++)
      if (type->members.items[i].kind == kind)
        near_consider(&near, type->members.items[i].name);
    binder->binding.near = near.best;
    binder->binding.is_unknown = true;
    refuse(binder, "`%s` has no exported %s `%.*s`%s", display(binder, made),
           kind == GO_MEMBER_FIELD ? "field" : "method", TEXT_ARGUMENTS(near.wanted),
           member != NULL ? " of its own" : "");
    return NONE;
  }
  for (uint32_t i = 0; i < position; i++)
    if (text_equal(labels.items[i], member->name)) {
      refuse(binder, "`%.*s` is given twice", TEXT_ARGUMENTS(member->name));
      return NONE;
    }
  return member->type;
}

static bool has_every_method(Binder *binder, uint32_t interface) {
  const GoMembers methods = type_at(binder, interface)->members;
  const Texts labels = binder->use->members;
  for (uint32_t i = 0; i < methods.count; i++) {
    const GoMember *method = &methods.items[i];
    bool is_given = false;
    for (uint32_t k = 0; k < labels.count; k++)
      is_given |= text_equal(labels.items[k], method->name);
    if (is_given && type_at(binder, method->type)->spelling.length > 0)
      continue;
    if (method->kind == GO_MEMBER_HIDDEN || is_given)
      refuse(binder, "`%s` has a method with unexported parts, so only its package can implement it",
             display(binder, interface));
    else
      refuse(binder, "`%s` also needs the method `%.*s`, a `%.*s`", display(binder, interface),
             TEXT_ARGUMENTS(method->name), TEXT_ARGUMENTS(method->declaration));
    return false;
  }
  return true;
}

static void bind_labelled(Binder *binder, uint32_t made) {
  Arena *arena = binder->index->arena;
  const GoType *type = type_at(binder, made);
  const Texts labels = binder->use->members;
  if (type->kind != GO_STRUCT && !go_type_is_interface(type)) {
    refuse(binder, "`%s` is neither a struct nor an interface, so it takes no labels", display(binder, made));
    return;
  }
  Numbers parameters = {0};
  if (type->kind == GO_STRUCT && binder->use->parameters.count > labels.count)
    ARRAY_PUSH(arena, &parameters, made);
  for (uint32_t i = 0; i < labels.count; i++) {
    const uint32_t parameter = find_label(binder, made, i);
    if (parameter == NONE)
      return;
    ARRAY_PUSH(arena, &parameters, parameter);
  }
  if (type->kind == GO_STRUCT || has_every_method(binder, made))
    binder->binding.function =
        go_index_function(binder->index, parameters, numbers_filled(arena, 1, in_place(binder, made, true)), false);
}

static void bind_make(Binder *binder) {
  const uint32_t made = find_type(binder);
  if (made == NONE)
    return;
  const bool converts = binder->use->members.count == 0 && binder->use->parameters.count > 0;
  if (converts)
    give(binder, FEW(made), FEW(made));
  else if (binder->use->members.count > 0 || type_at(binder, made)->kind == GO_STRUCT)
    bind_labelled(binder, made);
  else
    give(binder, NOTHING, FEW(made));
}

// ---- Operations

#define KIND(kind) (1U << (kind))
#define EVERY_KIND UINT32_MAX

static const struct {
  const char *name;
  uint32_t arity;
  GoSubject subject;
  uint32_t kinds;    // That the subject may have.
  const char *needs; // The same in words.
} OPERATIONS[GO_OPERATION_NONE] = {
    [GO_OPERATION_OPTION] = {"option", 1, GO_SUBJECT_LAST, EVERY_KIND, "a Go value that can be nil"},
    [GO_OPERATION_EQUAL] = {"equal", 2, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_ERROR] = {"error", 1, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_MESSAGE] = {"message", 1, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_WRAP] = {"wrap", 2, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_ERROR_AS] = {"errorAs", 1, GO_SUBJECT_RESULT, EVERY_KIND,
                               "a Go interface, or a type that implements `error`"},
    [GO_OPERATION_ANY] = {"any", 1, GO_SUBJECT_LAST, EVERY_KIND, "a value that Go has a type for"},
    [GO_OPERATION_CAST] = {"cast", 1, GO_SUBJECT_RESULT, EVERY_KIND, "a type that Go has"},
    [GO_OPERATION_NEW] = {"new", 0, GO_SUBJECT_RESULT, KIND(GO_MAP) | KIND(GO_POINTER), "a Go map or pointer"},
    [GO_OPERATION_SIZE] = {"size", 1, GO_SUBJECT_LAST,
                           KIND(GO_MAP) | KIND(GO_CHANNEL) | KIND(GO_SLICE) | KIND(GO_ARRAY),
                           "a Go map, channel or slice"},
    [GO_OPERATION_GET] = {"get", 2, GO_SUBJECT_LAST, KIND(GO_MAP), "a Go map"},
    [GO_OPERATION_SET] = {"set", 3, GO_SUBJECT_LAST, KIND(GO_MAP), "a Go map"},
    [GO_OPERATION_DELETE] = {"delete", 2, GO_SUBJECT_LAST, KIND(GO_MAP), "a Go map"},
    [GO_OPERATION_KEYS] = {"keys", 1, GO_SUBJECT_LAST, KIND(GO_MAP), "a Go map"},
    [GO_OPERATION_ITEMS] = {"items", 1, GO_SUBJECT_LAST, KIND(GO_SLICE) | KIND(GO_ARRAY), "a Go slice or array"},
    [GO_OPERATION_POINTER] = {"pointer", 1, GO_SUBJECT_RESULT, KIND(GO_POINTER), "a Go pointer"},
    [GO_OPERATION_LOAD] = {"load", 1, GO_SUBJECT_LAST, KIND(GO_POINTER), "a Go pointer"},
    [GO_OPERATION_STORE] = {"store", 2, GO_SUBJECT_LAST, KIND(GO_POINTER), "a Go pointer"},
    [GO_OPERATION_CHANNEL] = {"channel", 1, GO_SUBJECT_RESULT, KIND(GO_CHANNEL), "a Go channel"},
    [GO_OPERATION_SEND] = {"send", 2, GO_SUBJECT_LAST, KIND(GO_CHANNEL), "a Go channel that sends"},
    [GO_OPERATION_RECEIVE] = {"receive", 1, GO_SUBJECT_LAST, KIND(GO_CHANNEL), "a Go channel that receives"},
    [GO_OPERATION_POLL] = {"poll", 1, GO_SUBJECT_LAST, KIND(GO_CHANNEL), "a Go channel that receives"},
    [GO_OPERATION_CLOSE] = {"close", 1, GO_SUBJECT_LAST, KIND(GO_CHANNEL), "a Go channel that sends"},
    [GO_OPERATION_COMPLEX] = {"complex", 2, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_PARTS] = {"parts", 1, GO_SUBJECT_NONE, 0, NULL},
    [GO_OPERATION_WIDEN] = {"widen", 1, GO_SUBJECT_RESULT, EVERY_KIND, "a type that Go has"},
    [GO_OPERATION_INVOKE] = {"invoke", 0, GO_SUBJECT_FIRST, KIND(GO_FUNCTION), "a Go function"},
};

GoOperation go_operation_named(Text name) {
  GoOperation operation = 0;
  while (operation < GO_OPERATION_NONE && !text_is(name, OPERATIONS[operation].name))
    operation++;
  return operation;
}

uint32_t go_operation_arity(GoOperation operation) {
  return OPERATIONS[operation].arity;
}

GoSubject go_use_subject(const Extern *use) {
  if (!extern_is_operation(use))
    return use->form != GO_FORM_MAKE && use->members.count > 0 ? GO_SUBJECT_FIRST : GO_SUBJECT_NONE;
  const GoOperation operation = go_operation_named(use->go.name);
  return operation == GO_OPERATION_NONE ? GO_SUBJECT_NONE : OPERATIONS[operation].subject;
}

static bool suits(const Binder *binder, GoOperation operation) {
  if (binder->subject == NONE)
    return false;
  const GoType *subject = type_at(binder, binder->subject);
  if ((OPERATIONS[operation].kinds & KIND(subject->kind)) == 0)
    return false;
  switch (operation) {
  case GO_OPERATION_OPTION: return go_type_can_be_nil(subject);
  case GO_OPERATION_ERROR_AS:
    return go_type_is_interface(subject) || go_index_assignable(binder->index, binder->subject, GO_TYPE_ERROR);
  case GO_OPERATION_NEW:
  case GO_OPERATION_POINTER:
  case GO_OPERATION_KEYS:
  case GO_OPERATION_ITEMS: return type_at(binder, subject->parts.items[0])->spelling.length > 0;
  case GO_OPERATION_SEND:
  case GO_OPERATION_CLOSE: return subject->sends;
  case GO_OPERATION_RECEIVE:
  case GO_OPERATION_POLL: return subject->receives;
  default: return true;
  }
}

static void sign_operation(Binder *binder, GoOperation operation) {
  GoIndex *index = binder->index;
  const uint32_t subject = binder->subject;
  const Numbers parts = subject == NONE ? (Numbers){0} : type_at(binder, subject)->parts;
  const uint32_t key = parts.count > 0 ? parts.items[0] : NONE;
  const uint32_t element = parts.count > 0 ? parts.items[parts.count - 1] : NONE;
  const uint32_t complex = go_index_reserve(index, TEXT("complex128"));
  switch (operation) {
  case GO_OPERATION_OPTION: give(binder, FEW(subject), FEW(subject, GO_TYPE_BOOL)); break;
  case GO_OPERATION_EQUAL: give(binder, FEW(GO_TYPE_ANY, GO_TYPE_ANY), FEW(GO_TYPE_BOOL)); break;
  case GO_OPERATION_ERROR: give(binder, FEW(GO_TYPE_STRING), FEW(GO_TYPE_ERROR)); break;
  case GO_OPERATION_MESSAGE: give(binder, FEW(GO_TYPE_ERROR), FEW(GO_TYPE_STRING)); break;
  case GO_OPERATION_WRAP: give(binder, FEW(GO_TYPE_STRING, GO_TYPE_ERROR), FEW(GO_TYPE_ERROR)); break;
  case GO_OPERATION_ERROR_AS: give(binder, FEW(GO_TYPE_ERROR), FEW(subject, GO_TYPE_BOOL)); break;
  case GO_OPERATION_ANY: give(binder, FEW(subject), FEW(GO_TYPE_ANY)); break;
  case GO_OPERATION_CAST: give(binder, FEW(GO_TYPE_ANY), FEW(subject, GO_TYPE_BOOL)); break;
  case GO_OPERATION_NEW: give(binder, NOTHING, FEW(subject)); break;
  case GO_OPERATION_SIZE: give(binder, FEW(subject), FEW(GO_TYPE_INT)); break;
  case GO_OPERATION_GET: give(binder, FEW(key, subject), FEW(element, GO_TYPE_BOOL)); break;
  case GO_OPERATION_SET: give(binder, FEW(key, element, subject), NOTHING); break;
  case GO_OPERATION_DELETE: give(binder, FEW(key, subject), NOTHING); break;
  case GO_OPERATION_KEYS:
  case GO_OPERATION_ITEMS: give(binder, FEW(subject), FEW(go_index_slice(index, key))); break;
  case GO_OPERATION_POINTER: give(binder, FEW(element), FEW(subject)); break;
  case GO_OPERATION_LOAD: give(binder, FEW(subject), FEW(element)); break;
  case GO_OPERATION_STORE:
  case GO_OPERATION_SEND: give(binder, FEW(element, subject), NOTHING); break;
  case GO_OPERATION_CHANNEL: give(binder, FEW(GO_TYPE_INT), FEW(subject)); break;
  case GO_OPERATION_RECEIVE:
  case GO_OPERATION_POLL: give(binder, FEW(subject), FEW(element, GO_TYPE_BOOL)); break;
  case GO_OPERATION_CLOSE: give(binder, FEW(subject), NOTHING); break;
  case GO_OPERATION_COMPLEX: give(binder, FEW(GO_TYPE_FLOAT64, GO_TYPE_FLOAT64), FEW(complex)); break;
  case GO_OPERATION_PARTS: give(binder, FEW(complex), FEW(GO_TYPE_FLOAT64, GO_TYPE_FLOAT64)); break;
  case GO_OPERATION_WIDEN: give(binder, FEW(subject), FEW(subject)); break;
  case GO_OPERATION_INVOKE: give_with_receiver(binder, subject, type_at(binder, subject)); break;
  case GO_OPERATION_NONE: break;
  }
}

static void bind_operation(Binder *binder) {
  const Text name = binder->use->go.name;
  const GoOperation operation = go_operation_named(name);
  binder->binding.gives_values = operation != GO_OPERATION_INVOKE;
  if (operation == GO_OPERATION_NONE)
    refuse(binder, "the module `Go` has no operation `%.*s`", TEXT_ARGUMENTS(name));
  else if (OPERATIONS[operation].subject != GO_SUBJECT_NONE && !suits(binder, operation))
    refuse(binder, "`Go.%.*s` needs %s", TEXT_ARGUMENTS(name), OPERATIONS[operation].needs);
  else
    sign_operation(binder, operation);
}

// ---- Uses

GoBinding go_use_bind(GoIndex *index, Text file, const Extern *use, uint32_t subject) {
  Binder binder = {index, file, use, subject, {.function = NONE, .gives_values = use->form != GO_FORM_CALL}};
  if (extern_is_operation(use))
    bind_operation(&binder);
  else if (use->form == GO_FORM_MAKE)
    bind_make(&binder);
  else if (use->members.count > 0)
    bind_member(&binder);
  else
    bind_in_package(&binder);
  return binder.binding;
}

GoBinding go_use_bind_unknown(GoIndex *index, Text file, GoName name) {
  Binder binder = {.index = index, .file = file, .use = &(Extern){.go = name}, .binding.function = NONE};
  find_in_package(&binder, WANT_ANYTHING);
  return binder.binding;
}

GoBinding go_use_bind_type(GoIndex *index, Text file, GoName name) {
  Binder binder = {.index = index, .file = file, .use = &(Extern){.go = name}};
  const uint32_t type = find_type(&binder);
  binder.binding.function = type;
  return binder.binding;
}

uint32_t go_use_scalar(GoIndex *index, CoreTypeKind kind) {
  static const char *const names[] = {
      [CORE_INT] = "int",   [CORE_FLOAT] = "float64", [CORE_BOOL] = "bool",    [CORE_CHAR] = "rune",
      [CORE_BYTE] = "byte", [CORE_TEXT] = "string",   [CORE_UNIT] = "struct{}"};
  return kind <= CORE_UNIT ? go_index_reserve(index, text_of(names[kind])) : NONE;
}

bool go_use_scalar_fits(CoreTypeKind kind, const GoType *type) {
  switch (kind) {
  case CORE_INT: return type->kind == GO_BYTE || type->kind == GO_RUNE || type->kind == GO_INTEGER;
  case CORE_FLOAT: return type->kind == GO_FLOAT;
  case CORE_BOOL: return type->kind == GO_BOOL;
  case CORE_CHAR: return type->kind == GO_RUNE;
  case CORE_BYTE: return type->kind == GO_BYTE;
  case CORE_TEXT: return type->kind == GO_STRING;
  default: return false;
  }
}

uint32_t go_use_parameter(const GoIndex *index, const GoType *function, uint32_t position, bool spreads) {
  const uint32_t last = function->parts.count - 1;
  if (!function->variadic || spreads || position < last)
    return function->parts.items[position];
  return go_index_type(index, function->parts.items[last])->parts.items[0];
}
