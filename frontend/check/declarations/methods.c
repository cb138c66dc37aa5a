// The methods of a package's exported types. Each is a root of its own, which only passes its parameters to a function
// of the library, so that it is specialized and certified like any other code:
//
//   fn method:Get#2(key: Text, m: Map(Text, Int)): Option(Int) = Map.get(key, m);
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/traits/evidence.h"

// A type that holds itself at ever larger arguments is refused later, as not finite.
enum { TYPE_LIMIT = 100000, NESTING_LIMIT = 100 };

// Each container's module has some of these.
static const struct {
  const char *function, *method;
} ACCESSORS[] = {{"empty", "New"}, {"new", "New"},       {"size", "Len"},      {"has", "Has"},      {"get", "Get"},
                 {"keys", "Keys"}, {"values", "Values"}, {"insert", "Insert"}, {"remove", "Remove"}};

typedef struct {
  Checker *checker;
  bool marshals;
  const Definition *exporter; // The function whose signature is being followed.
  Map seen;
  Numbers pending;
  uint32_t method_count;
} Walk;

static const Function *library_function(Walk *walk, Text module, const char *name, uint32_t *number) {
  Checker *checker = walk->checker;
  const uint32_t home = module_standard(checker, table_intern(&checker->names, module));
  const Symbol *symbol = symbol_find(checker, home, SPACE_VALUE, table_intern(&checker->names, text_of(name)));
  if (symbol == NULL || !symbol->is_public)
    return NULL;
  *number = symbol->index;
  return &function_signed(checker, symbol->index)->function;
}

static void write_body(Checker *checker, Function *method, const Use *use) {
  Arena *arena = checker->arena;
  TypedExpression *head = ARENA_NEW(arena, TypedExpression, 1);
  *head = (TypedExpression){TYPED_FUNCTION, method->type, method->place, .use = arena_copy(arena, use, sizeof *use)};
  TypedSuffix *suffixes = ARENA_NEW(arena, TypedSuffix, method->arity);
  method->parameters = (TypedPatterns){ARENA_NEW(arena, TypedPattern, method->arity), method->arity};
  uint32_t rest = method->type;
  for (uint32_t i = 0; i < method->arity; i++) {
    const uint32_t *arrow = type_get(&checker->types, rest)->children;
    const TypedExpression local = {TYPED_LOCAL, arrow[0], method->place, .local = i};
    rest = arrow[1];
    method->parameters.items[i] = (TypedPattern){TYPED_PATTERN_BIND, arrow[0], method->place, .local = i};
    suffixes[i] =
        (TypedSuffix){TYPED_SUFFIX_APPLY, rest, method->place, .operand = arena_copy(arena, &local, sizeof local)};
    ARRAY_PUSH(arena, &method->locals, (Local){.name = i == 0 ? TEXT("key") : TEXT("value"), .type = arrow[0]});
  }
  const TypedExpression call = {TYPED_POSTFIX, rest, method->place, .postfix = {head, suffixes, method->arity}};
  method->body = arena_copy(arena, &call, sizeof call);
}

// Does nothing if the module lacks the function, or if the arguments do not meet its bounds.
static void add_method(Walk *walk, Text module, const char *function, const char *name, Numbers arguments) {
  Checker *checker = walk->checker;
  Use use = {.kind = CORE_USE_DEFINITION, .arguments = arguments};
  const Function *generic = library_function(walk, module, function, &use.index);
  if (generic == NULL)
    return;
  const CoreScope scope = checker->program->scopes.items[generic->scope];
  for (uint32_t i = 0; i < scope.bounds.count; i++) {
    const CoreBound bound = scope.bounds.items[i];
    const uint32_t row = row_find(
        checker, (Demand){MAIN_MODULE, CORE_GROUND_SCOPE, bound.trait, arguments.items[bound.variable]}, &(Lack){0});
    if (row == NONE)
      return;
    ARRAY_PUSH(checker->arena, &use.rows, row);
  }
  function_reach(checker, use.index);
  const Text title = text_format(checker->arena, ROOT_METHOD_PREFIX "%s#%u", name, ++walk->method_count);
  const uint32_t number =
      function_add(checker, MAIN_MODULE, walk->exporter->declaration, walk->exporter->syntax, title);
  checker->definitions.items[number]->progress = PROGRESS_CHECKED;
  Function *method = checker->program->functions.items[number];
  method->kind = FUNCTION_PLAIN;
  method->type = type_substitute(&checker->types, generic->type, arguments.items, arguments.count);
  method->arity = generic->arity;
  write_body(checker, method, &use);
  ARRAY_PUSH(checker->arena, &checker->program->roots.functions, number);
}

// The accessors name their type variables in the order of their type's.
static void add_accessors(Walk *walk, Text container, Type type) {
  const Numbers arguments = numbers_copy(walk->checker->arena, type.children, type.child_count);
  const bool is_set = type.child_count == 1;
  for (size_t i = 0; i < sizeof ACCESSORS / sizeof *ACCESSORS; i++)
    if (!is_set || strcmp(ACCESSORS[i].function, "get") != 0)
      add_method(walk, container, ACCESSORS[i].function, ACCESSORS[i].method, arguments);
  if (is_set)
    add_method(walk, container, "toList", "Values", arguments);
}

static void reach(Walk *walk, uint32_t type) {
  const Type *found = type_get(&walk->checker->types, type);
  if (map_get(&walk->seen, type) != NONE || found->broken || found->nesting > NESTING_LIMIT ||
      walk->seen.count > TYPE_LIMIT)
    return;
  map_set(&walk->seen, type, 0);
  ARRAY_PUSH(walk->checker->arena, &walk->pending, type);
}

// A Result and a tuple that a function gives become several Go results, and no type of their own.
static void reach_signature(Walk *walk, uint32_t number) {
  const TypeTable *types = &walk->checker->types;
  for (; type_get(types, number)->kind == CORE_ARROW; number = type_get(types, number)->children[1])
    reach(walk, type_get(types, number)->children[0]);
  const Type *type = type_get(types, number);
  if (type->kind == CORE_DATA && type->index == walk->checker->program->prelude.result &&
      type->children[1] == CORE_TEXT)
    number = type->children[0];
  type = type_get(types, number);
  if (type->kind != CORE_TUPLE)
    reach(walk, number);
  for (uint32_t i = 0; type->kind == CORE_TUPLE && i < type->child_count; i++)
    reach(walk, type->children[i]);
}

static void reach_fields(Walk *walk, Type type) {
  const Layout layout = walk->checker->program->data.items[type.index].layout;
  for (uint32_t i = 0; i < layout.count; i++)
    for (uint32_t k = 0; k < layout.items[i].count; k++)
      reach(walk, type_substitute(&walk->checker->types, layout.items[i].items[k], type.children, type.child_count));
}

static void visit(Walk *walk, uint32_t number) {
  Checker *checker = walk->checker;
  const Type type = *type_get(&checker->types, number);
  if (type.kind == CORE_ARROW) {
    reach_signature(walk, number);
    return;
  }
  const bool is_data = type.kind == CORE_DATA;
  const Symbol *symbol = is_data ? checker->data.items[type.index].symbol : NULL;
  const bool is_own = is_data && !checker->modules.items[symbol->module]->in_library;
  if (is_own && symbol->declaration->data.opaque)
    add_method(walk, TEXT("Prelude"), "id", ROOT_OPAQUE_METHOD, numbers_filled(checker->arena, 1, number));
  else if (is_own)
    reach_fields(walk, type);
  for (uint32_t i = 0; !is_own && i < type.child_count; i++)
    reach(walk, type.children[i]);
  if (is_data && !is_own && is_container_name(name_text(checker, symbol->name.name)))
    add_accessors(walk, name_text(checker, symbol->name.name), type);
  const bool is_named =
      is_data ? type.index != checker->program->prelude.list && type.index != checker->program->prelude.option
              : type.kind == CORE_TUPLE || type.kind == CORE_REF;
  if (walk->marshals && is_named) {
    add_method(walk, TEXT("Json"), "encode", "MarshalJSON", numbers_filled(checker->arena, 1, number));
    add_method(walk, TEXT("Json"), "decode", "UnmarshalJSON", numbers_filled(checker->arena, 1, number));
  }
}

void roots_add_methods(Checker *checker, bool marshals) {
  Walk walk = {.checker = checker, .marshals = marshals, .seen = {.arena = checker->arena}};
  const uint32_t count = checker->program->roots.functions.count;
  for (uint32_t i = 0, next = 0; i < count; i++) {
    walk.exporter = checker->definitions.items[checker->program->roots.functions.items[i]];
    reach_signature(&walk, walk.exporter->function.type);
    while (next < walk.pending.count)
      visit(&walk, walk.pending.items[next++]);
  }
}
