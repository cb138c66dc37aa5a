#include "frontend/check/go/types.h"

#include "frontend/check/names/modules.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/types/print.h"

#include <ctype.h>

// A slice or a function with more parts than this, as one that holds itself has, stays a handle.
enum { EXPANSION_BUDGET = 100 };

static const GoType *type_at(const Checker *checker, uint32_t go_type) {
  return go_index_type(checker->go->index, go_type);
}

// ---- Handles

static uint32_t library_type(Checker *checker, const char *name) {
  const uint32_t module = module_standard(checker, table_intern(&checker->names, TEXT("Go")));
  return symbol_find(checker, module, SPACE_TYPE, table_intern(&checker->names, text_of(name)))->index;
}

static ExternType record_of(const Checker *checker, uint32_t go_type, Place place) {
  const GoType *type = type_at(checker, go_type);
  const bool is_pointer = type->kind == GO_POINTER && !type->named;
  const GoName name = go_type_name(is_pointer ? type_at(checker, type->parts.items[0]) : type);
  if (name.path.length > 0)
    return (ExternType){.place = place, .pointer = is_pointer, .go = name};
  return (ExternType){.place = place, .literal = type->spelling};
}

uint32_t go_handle(Checker *checker, uint32_t go_type, Place place) {
  const GoType *type = type_at(checker, go_type);
  if (type->kind == GO_ERROR || type->kind == GO_ANY)
    return library_type(checker, type->kind == GO_ERROR ? "Error" : "Any");
  if (text_is(type->key, "complex128"))
    return library_type(checker, "Complex");
  const uint32_t known = map_get(&checker->go->handles, type->identity);
  if (known != NONE)
    return known;
  const uint32_t number = checker->extern_types.count;
  const Text name = text_format(checker->arena, "go:%.*s", TEXT_ARGUMENTS(type->spelling));
  const Symbol symbol = {.kind = SYMBOL_GO_TYPE,
                         .space = SPACE_TYPE,
                         .name = {table_intern(&checker->names, name), place},
                         .module = checker->prelude,
                         .is_public = true,
                         .index = type_make(&checker->types, CORE_EXTERN, number, NULL, 0),
                         .member = go_type};
  ARRAY_PUSH(checker->arena, &checker->extern_types, arena_copy(checker->arena, &symbol, sizeof symbol));
  ARRAY_PUSH(checker->arena, &checker->program->extern_types, record_of(checker, go_type, place));
  map_set(&checker->go->handles, type->identity, symbol.index);
  map_set(&checker->go->go_types, number, go_type);
  return symbol.index;
}

uint32_t go_type_of_handle(Checker *checker, uint32_t extern_type) {
  GoIndex *index = checker->go->index;
  uint32_t go_type = map_get(&checker->go->go_types, extern_type);
  if (go_type != NONE)
    return go_type;
  const ExternType declared = checker->program->extern_types.items[extern_type];
  const Text file = go_file_at(checker, declared.place);
  if (declared.literal.length > 0)
    return go_index_read(index, file, declared.literal);
  const GoBinding binding = go_use_bind_type(index, file, declared.go);
  if (binding.function == NONE) {
    go_report_unbound(checker, declared.place, 0, binding);
    return NONE;
  }
  go_type = declared.pointer ? go_index_pointer(index, binding.function) : binding.function;
  map_set(&checker->go->go_types, extern_type, go_type);
  return go_type;
}

// ---- From Go's types to the program's

// Whether it has the shape of a list or a function, and has nothing that would be lost in becoming one.
static bool may_expand(const Checker *checker, const GoType *type) {
  if ((type->kind != GO_SLICE && type->kind != GO_ARRAY && type->kind != GO_FUNCTION) ||
      type->parts.count > GO_ARITY_LIMIT)
    return false;
  for (uint32_t i = 0; i < type->members.count; i++)
    if (type->members.items[i].kind == GO_MEMBER_METHOD)
      return false;
  return go_index_spells_all(checker->go->index, type->parts) && go_index_spells_all(checker->go->index, type->results);
}

static bool expansion_fits(const Checker *checker, uint32_t go_type, int *budget) {
  const GoType *type = type_at(checker, go_type);
  bool fits = --*budget >= 0;
  const uint32_t count = may_expand(checker, type) ? type->parts.count + type->results.count : 0;
  for (uint32_t i = 0; i < count && fits; i++)
    fits = expansion_fits(
        checker, i < type->parts.count ? type->parts.items[i] : type->results.items[i - type->parts.count], budget);
  return fits;
}

static bool expands(const Checker *checker, uint32_t go_type) {
  return may_expand(checker, type_at(checker, go_type)) && expansion_fits(checker, go_type, &(int){EXPANSION_BUDGET});
}

static CoreTypeKind natural_scalar(const GoType *type) {
  if (text_is(type->key, "byte"))
    return CORE_BYTE;
  if (text_is(type->key, "rune"))
    return CORE_CHAR;
  return type->kind == GO_STRING  ? CORE_TEXT
         : type->kind == GO_BOOL  ? CORE_BOOL
         : type->kind == GO_FLOAT ? CORE_FLOAT
                                  : CORE_INT;
}

static uint32_t natural_function(Checker *checker, const GoType *function, Place place) {
  uint32_t type = go_natural_results(checker, function->results, false, place);
  for (uint32_t i = function->parts.count; i-- > 0;)
    type = type_arrow(&checker->types, go_natural_type(checker, function->parts.items[i], place), type);
  return function->parts.count > 0 ? type : type_arrow(&checker->types, CORE_UNIT, type);
}

uint32_t go_natural_type(Checker *checker, uint32_t go_type, Place place) {
  const GoType *type = type_at(checker, go_type);
  if (go_type_is_scalar(type))
    return natural_scalar(type);
  if (go_type_is_unit(type))
    return CORE_UNIT;
  if (!expands(checker, go_type))
    return go_handle(checker, go_index_held(checker->go->index, go_type), place);
  if (type->kind == GO_FUNCTION)
    return natural_function(checker, type, place);
  const GoType *element = type_at(checker, type->parts.items[0]);
  if (element->kind == GO_BYTE && !element->named)
    return type_make(&checker->types, CORE_VEC, 0, (uint32_t[]){CORE_BYTE}, 1);
  const uint32_t natural = go_natural_type(checker, type->parts.items[0], place);
  return type_make(&checker->types, CORE_DATA, checker->program->prelude.list, &natural, 1);
}

uint32_t go_natural_results(Checker *checker, Numbers results, bool as_values, Place place) {
  const GoType *last = results.count > 0 && !as_values ? type_at(checker, results.items[results.count - 1]) : NULL;
  const Numbers others = {results.items, results.count - 1, 0};
  if (last != NULL && last->kind == GO_ERROR) {
    const uint32_t parts[] = {go_natural_results(checker, others, true, place),
                              go_handle(checker, GO_TYPE_ERROR, place)};
    return type_make(&checker->types, CORE_DATA, checker->program->prelude.result, parts, 2);
  }
  if (last != NULL && last->kind == GO_BOOL && results.count == 2) {
    const uint32_t held = go_natural_results(checker, others, true, place);
    return type_make(&checker->types, CORE_DATA, checker->program->prelude.option, &held, 1);
  }
  const Numbers parts = numbers_filled(checker->arena, results.count, NONE);
  for (uint32_t i = 0; i < results.count; i++)
    parts.items[i] = go_natural_type(checker, results.items[i], place);
  if (results.count <= 1)
    return results.count == 0 ? CORE_UNIT : parts.items[0];
  return type_make(&checker->types, CORE_TUPLE, 0, parts.items, parts.count);
}

// ---- Printing

static const char *print_name(Checker *checker, uint32_t module, GoName name) {
  Text qualifier = name.path;
  const Numbers symbols = checker->modules.items[module]->symbols;
  for (uint32_t i = 0; i < symbols.count && checker->symbols.items[symbols.items[i]]->space == SPACE_MODULE; i++) {
    const Name import = checker->symbols.items[symbols.items[i]]->name.name;
    if (text_equal(go_import_path(checker, module, import), name.path))
      qualifier = name_text(checker, import);
  }
  return text_format(checker->arena, "%.*s.%.*s", TEXT_ARGUMENTS(qualifier), TEXT_ARGUMENTS(name.name)).bytes;
}

static const char *print_predeclared(Checker *checker, Text name) {
  for (CoreTypeKind kind = CORE_INT; kind <= CORE_TEXT; kind++)
    if (text_equal(name, type_at(checker, go_use_scalar(checker->go->index, kind))->key))
      return built_in_name(kind);
  return text_format(checker->arena, "Go.%c%.*s", toupper((unsigned char)name.bytes[0]), (int)name.length - 1,
                     name.bytes + 1)
      .bytes;
}

const char *go_type_print(Checker *checker, uint32_t module, uint32_t go_type) {
  const GoType *type = type_at(checker, go_type);
  const GoName name = go_type_name(type);
  if (name.name.length > 0)
    return name.path.length > 0 ? print_name(checker, module, name) : print_predeclared(checker, name.name);
  const bool has_constructor =
      type->kind == GO_SLICE || type->kind == GO_POINTER || type->kind == GO_MAP || type->kind == GO_CHANNEL;
  if (type->named || !has_constructor)
    return go_type_is_unit(type) ? "Unit" : go_type_display(checker->arena, type).bytes;
  const char *first = go_type_print(checker, module, type->parts.items[0]);
  if (type->kind == GO_MAP)
    return text_format(checker->arena, "Go.Map(%s, %s)", first, go_type_print(checker, module, type->parts.items[1]))
        .bytes;
  if (type->kind == GO_POINTER && type_at(checker, type->parts.items[0])->by_pointer)
    return first;
  const char *channel = !type->sends ? "Go.Receiver" : !type->receives ? "Go.Sender" : "Go.Chan";
  const char *head = type->kind == GO_SLICE ? "List" : type->kind == GO_POINTER ? "Go.Pointer" : channel;
  return text_format(checker->arena, "%s(%s)", head, first).bytes;
}

// ---- Written types

// The Go type of a finished type, where Go asks for no particular one; or NONE.
static uint32_t own_go_type(Checker *checker, uint32_t number) {
  GoIndex *index = checker->go->index;
  const Type type = *type_get(&checker->types, number);
  if (type.kind == CORE_EXTERN)
    return go_type_of_handle(checker, type.index);
  if (type.kind != CORE_VEC && (type.kind != CORE_DATA || type.index != checker->program->prelude.list))
    return go_use_scalar(index, type.kind);
  const uint32_t element = own_go_type(checker, type.children[0]);
  return element == NONE ? NONE : go_index_slice(index, element);
}

static bool names_package(const Checker *checker, uint32_t module, const TypeSyntax *syntax) {
  return syntax->kind == TYPE_SYNTAX_NAMED && syntax->path.qualifier_count == 1 &&
         go_import_path(checker, module, syntax->path.qualifiers[0].name).length > 0;
}

// NONE after an error.
static uint32_t package_type(Checker *checker, uint32_t module, const TypeSyntax *syntax) {
  survey_go_path(checker, module, &syntax->path);
  const GoName name = {go_import_path(checker, module, syntax->path.qualifiers[0].name),
                       name_text(checker, syntax->path.name)};
  const GoBinding binding = go_use_bind_type(checker->go->index, go_file_at(checker, syntax->place), name);
  if (binding.function == NONE) {
    go_report_unbound(checker, syntax->place, (uint32_t)path_text(checker, &syntax->path).length, binding);
    return NONE;
  }
  if (syntax->children.count == 0)
    return binding.function;
  diagnostic_report(checker->diagnostics, "E_ARITY", syntax->place, "a Go type takes no type arguments");
  return NONE;
}

// The name of the type of the module `Go` that this is, with the right number of arguments; or the empty text.
static Text library_head(Checker *checker, uint32_t module, const TypeSyntax *syntax) {
  const Symbol *symbol =
      syntax->kind == TYPE_SYNTAX_NAMED ? go_library_symbol(checker, module, SPACE_TYPE, &syntax->path) : NULL;
  return symbol != NULL && symbol->member == syntax->children.count ? name_text(checker, symbol->name.name) : TEXT("");
}

// `List(T)` or `Vec(T)`.
static bool names_sequence(Checker *checker, uint32_t module, const TypeSyntax *syntax) {
  if (syntax->kind != TYPE_SYNTAX_NAMED || syntax->path.qualifier_count > 0 || syntax->children.count != 1)
    return false;
  const Symbol *symbol = resolve_bare(checker, module, SPACE_TYPE, syntax->path.name);
  return symbol == symbol_of_prelude(checker, SPACE_TYPE, "List") ||
         symbol == symbol_of_prelude(checker, SPACE_TYPE, "Vec");
}

// The Go type that is written as a part of another, where `Time.Duration` and `Go.Int64` are more than Ints. NONE after
// an error.
static uint32_t written_part(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  GoIndex *index = checker->go->index;
  if (names_package(checker, names->module, syntax)) {
    const uint32_t named = package_type(checker, names->module, syntax);
    return named == NONE ? NONE : go_index_held(index, named);
  }
  const Text head = library_head(checker, names->module, syntax);
  if (text_starts_with(head, TEXT("Int")) || text_starts_with(head, TEXT("Uint")) ||
      text_starts_with(head, TEXT("Float")))
    return go_index_reserve(index, text_format(checker->arena, "%c%.*s", tolower((unsigned char)head.bytes[0]),
                                               (int)head.length - 1, head.bytes + 1));
  if (names_sequence(checker, names->module, syntax)) {
    const uint32_t element = written_part(checker, names, syntax->children.items[0]);
    return element == NONE ? NONE : go_index_slice(index, element);
  }
  const uint32_t written = written_type(checker, names, syntax);
  const bool is_broken = type_get(&checker->types, written)->broken;
  const uint32_t own = is_broken ? NONE : own_go_type(checker, written);
  if (own == NONE && !is_broken)
    diagnostic_report(checker->diagnostics, "E_EXTERN", syntax->place,
                      "Go has no type for this: it takes a scalar, a type from Go, or a list of those");
  return own;
}

static uint32_t constructed_type(Checker *checker, TypeNames *names, const TypeSyntax *syntax, Text head) {
  GoIndex *index = checker->go->index;
  const uint32_t first = written_part(checker, names, syntax->children.items[0]);
  const uint32_t last = text_is(head, "Map") ? written_part(checker, names, syntax->children.items[1]) : first;
  if (first == NONE || last == NONE)
    return NONE;
  if (text_is(head, "Pointer"))
    return go_index_pointer(index, first);
  if (!text_is(head, "Map"))
    return go_index_channel(index, first, !text_is(head, "Receiver"), !text_is(head, "Sender"));
  const uint32_t map = go_index_map(index, first, last);
  if (map == NONE)
    diagnostic_report(checker->diagnostics, "E_EXTERN", syntax->children.items[0]->place,
                      "Go cannot compare values of this type, so they cannot be a map's keys");
  return map;
}

uint32_t go_written_type(Checker *checker, TypeNames *names, const TypeSyntax *syntax) {
  uint32_t go_type = NONE;
  if (names_package(checker, names->module, syntax))
    go_type = package_type(checker, names->module, syntax);
  else if (syntax->children.count > 0 && library_head(checker, names->module, syntax).length > 0)
    go_type = constructed_type(checker, names, syntax, library_head(checker, names->module, syntax));
  else
    return NONE;
  return go_type == NONE ? TYPE_BROKEN : go_natural_type(checker, go_type, syntax->place);
}
