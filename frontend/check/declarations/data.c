// Data types and aliases.
#include "base/components.h"
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"

// ---- A program's copy of one of the prelude's types

static uint32_t variable_position(const Declaration *declaration, Name name) {
  for (uint32_t i = 0; i < declaration->data.variables.count; i++)
    if (declaration->data.variables.items[i].name == name)
      return i;
  return NONE;
}

// Whether a field of `copy` is written like the one of `original`, but for the names of variables.
static bool same_field(const Declaration *original, const TypeSyntax *its, const Declaration *copy,
                       const TypeSyntax *own) {
  if (its->kind != own->kind || its->children.count != own->children.count)
    return false;
  if (its->kind == TYPE_SYNTAX_VARIABLE)
    return variable_position(original, its->path.name) == variable_position(copy, own->path.name);
  bool same = own->path.qualifier_count == 0 && its->path.name == own->path.name;
  for (uint32_t i = 0; i < its->children.count && same; i++)
    same = same_field(original, its->children.items[i], copy, own->children.items[i]);
  return same;
}

static bool same_declaration(const Declaration *original, const Declaration *copy) {
  bool same = original->data.variables.count == copy->data.variables.count &&
              original->data.constructors.count == copy->data.constructors.count;
  for (uint32_t i = 0; same && i < copy->data.constructors.count; i++) {
    const ConstructorSyntax *its = &original->data.constructors.items[i];
    const ConstructorSyntax *own = &copy->data.constructors.items[i];
    same = its->name.name == own->name.name && its->fields.count == own->fields.count;
    for (uint32_t j = 0; same && j < own->fields.count; j++)
      same = own->fields.items[j].label.name == NONE &&
             same_field(original, its->fields.items[j].type, copy, own->fields.items[j].type);
  }
  return same;
}

// The prelude's type that the declaration repeats, or NULL.
static const Symbol *find_original(const Checker *checker, const Declaration *declaration) {
  const Symbol *symbol = symbol_find(checker, checker->prelude, SPACE_TYPE, declaration->name.name);
  const bool is_data = symbol != NULL && symbol->declaration != NULL && symbol->declaration->kind == DECLARATION_DATA;
  return is_data && symbol->is_public && same_declaration(symbol->declaration, declaration) ? symbol : NULL;
}

// ---- Data types

static void enter_constructors(Checker *checker, const Symbol *type, uint32_t data, bool is_copy) {
  const Declaration *declaration = type->declaration;
  for (uint32_t i = 0; i < declaration->data.constructors.count; i++) {
    Symbol symbol = declared_symbol(type->module, declaration, SYMBOL_CONSTRUCTOR, SPACE_CONSTRUCTOR);
    symbol.name = declaration->data.constructors.items[i].name;
    symbol.index = data;
    symbol.member = i;
    const uint64_t key = map_pair(data, symbol.name.name);
    const uint32_t earlier = map_get(&checker->constructor_index, key);
    if (earlier == NONE)
      map_set(&checker->constructor_index, key, checker->symbols.count);
    if (earlier == NONE || is_copy)
      symbol_add(checker, symbol);
    else
      report_duplicate(checker, "the constructor ", symbol.name, checker->symbols.items[earlier]->name.place);
  }
}

void data_enter(Checker *checker, uint32_t module, const Declaration *declaration) {
  const Symbol *original = find_original(checker, declaration);
  const bool repeated = symbol_find(checker, module, SPACE_TYPE, declaration->name.name) != NULL;
  Symbol *symbol = symbol_add(checker, declared_symbol(module, declaration, SYMBOL_TYPE, SPACE_TYPE));
  if (repeated) {
    checker->modules.items[module]->lacks_names[SPACE_CONSTRUCTOR] = true;
    return;
  }
  symbol->is_public |= module != checker->prelude && symbol_is_of_prelude(checker, symbol);
  symbol->member = declaration->data.variables.count;
  symbol->index = original != NULL ? original->index
                                   : type_generic(&checker->types, CORE_DATA, checker->data.count, symbol->member);
  if (symbol->index == TYPE_BROKEN)
    return;
  if (original == NULL) {
    ARRAY_PUSH(checker->arena, &checker->data, (DataFacts){.module = module, .symbol = symbol, .type = symbol->index});
    ARRAY_PUSH(checker->arena, &checker->program->data, (CoreData){.names.place = declaration->name.place});
  }
  enter_constructors(checker, symbol, type_get(&checker->types, symbol->index)->index, original != NULL);
}

// `type Id = Int;` declares a constructor `Int`, which is never what was meant.
static void refuse_meant_alias(Checker *checker, const Symbol *symbol) {
  const Declaration *declaration = symbol->declaration;
  const ConstructorSyntax *only = &declaration->data.constructors.items[0];
  if (declaration->data.constructors.count != 1 || only->fields.count > 0 || only->name.name == symbol->name.name ||
      resolve_bare(checker, symbol->module, SPACE_TYPE, only->name.name) == NULL)
    return;
  if (is_later_container_name(name_text(checker, only->name.name)) &&
      symbol_find(checker, symbol->module, SPACE_TYPE, only->name.name) == NULL)
    return;
  diagnostic_report(
      checker->diagnostics, "E_SYNTAX", only->name.place,
      "this declares a new constructor `%.*s`; to give that type another name, write `alias %.*s = %.*s;`",
      NAME_ARGUMENTS(checker, only->name.name), NAME_ARGUMENTS(checker, symbol->name.name),
      NAME_ARGUMENTS(checker, only->name.name));
}

static ConstructorNames enter_labels(Checker *checker, uint32_t data, uint32_t constructor,
                                     const ConstructorSyntax *syntax) {
  ConstructorNames names = {.name = name_text(checker, syntax->name.name)};
  for (uint32_t i = 0; i < syntax->fields.count && syntax->fields.items[i].label.name != NONE; i++) {
    const Identifier label = syntax->fields.items[i].label;
    const uint64_t key = checker_key(checker, data, constructor, label.name);
    const uint32_t earlier = map_get(&checker->label_index, key);
    if (earlier != NONE)
      report_duplicate(checker, "the field ", label, syntax->fields.items[earlier].label.place);
    else
      map_set(&checker->label_index, key, i);
    ARRAY_PUSH(checker->arena, &names.labels, name_text(checker, label.name));
  }
  Place *places = ARENA_NEW(checker->arena, Place, syntax->fields.count);
  for (uint32_t i = 0; i < syntax->fields.count; i++)
    places[i] = syntax->fields.items[i].type->place;
  names.places = places;
  return names;
}

void data_resolve(Checker *checker, const Symbol *symbol) {
  const Declaration *declaration = symbol->declaration;
  const uint32_t number = type_get(&checker->types, symbol->index)->index;
  if (checker->data.items[number].symbol != symbol)
    return;
  refuse_meant_alias(checker, symbol);
  TypeNames names = type_names_start(checker, symbol->module, NULL);
  type_names_declare(checker, &names, declaration->data.variables);
  CoreData data = {.names.place = symbol->name.place, .scope = written_scope(checker, &names, (BoundSyntaxes){0})};
  const Numbers builders = numbers_filled(checker->arena, declaration->data.constructors.count, 0);
  for (uint32_t i = 0; i < builders.count; i++) {
    const ConstructorSyntax *constructor = &declaration->data.constructors.items[i];
    const Numbers fields = numbers_filled(checker->arena, constructor->fields.count, 0);
    for (uint32_t j = 0; j < fields.count; j++)
      fields.items[j] = written_type(checker, &names, constructor->fields.items[j].type);
    builders.items[i] = symbol->index;
    for (uint32_t j = fields.count; j-- > 0;)
      builders.items[i] = type_arrow(&checker->types, fields.items[j], builders.items[i]);
    checker_report_limit(checker, constructor->name.place, name_text(checker, constructor->name.name));
    ARRAY_PUSH(checker->arena, &data.layout, fields);
    ARRAY_PUSH(checker->arena, &data.names.constructors, enter_labels(checker, number, i, constructor));
  }
  checker->program->data.items[number] = data;
  checker->data.items[number].builders = builders;
}

// ---- Aliases

typedef struct {
  ARRAY(Symbol *) symbols;
  Map positions; // By Name.
  Arcs mentions;
} Aliases;

static void collect_mentions(Arena *arena, Aliases *aliases, uint32_t from, const TypeSyntax *syntax) {
  if (syntax->kind == TYPE_SYNTAX_NAMED && syntax->path.qualifier_count == 0) {
    const uint32_t to = map_get(&aliases->positions, syntax->path.name);
    if (to != NONE)
      ARRAY_PUSH(arena, &aliases->mentions, (Arc){from, to});
  }
  for (uint32_t i = 0; i < syntax->children.count; i++)
    collect_mentions(arena, aliases, from, syntax->children.items[i]);
}

static void report_recursive_alias(Checker *checker, const Symbol *alias, const Symbol *next) {
  diagnostic_report(checker->diagnostics, "E_CYCLE", alias->name.place, "the alias `%.*s` is recursive",
                    NAME_ARGUMENTS(checker, alias->name.name));
  if (next != alias)
    diagnostic_note(checker->diagnostics, next->name.place, "it mentions `%.*s`, which leads back to it",
                    NAME_ARGUMENTS(checker, next->name.name));
  diagnostic_note(checker->diagnostics, (Place){0}, "only a `type` with constructors can contain itself");
}

void aliases_resolve(Checker *checker, uint32_t module) {
  Arena *arena = checker->arena;
  Aliases aliases = {.positions = {.arena = arena}};
  const Numbers symbols = checker->modules.items[module]->symbols;
  for (uint32_t i = 0; i < symbols.count; i++) {
    Symbol *symbol = checker->symbols.items[symbols.items[i]];
    if (symbol->kind == SYMBOL_ALIAS && symbol_find(checker, module, SPACE_TYPE, symbol->name.name) == symbol) {
      map_set(&aliases.positions, symbol->name.name, aliases.symbols.count);
      ARRAY_PUSH(arena, &aliases.symbols, symbol);
    }
  }
  if (aliases.symbols.count == 0)
    return;
  for (uint32_t i = 0; i < aliases.symbols.count; i++)
    collect_mentions(arena, &aliases, i, aliases.symbols.items[i]->declaration->alias.type);
  const Digraph graph = digraph_make(arena, aliases.symbols.count, aliases.mentions);
  const Components components = components_find(arena, &graph);
  bool *recursive = ARENA_NEW(arena, bool, components.count);
  for (uint32_t i = 0; i < aliases.mentions.count; i++) {
    const Arc arc = aliases.mentions.items[i];
    if (components.of[arc.from] == components.of[arc.to] && !recursive[components.of[arc.from]]) {
      recursive[components.of[arc.from]] = true;
      report_recursive_alias(checker, aliases.symbols.items[arc.from], aliases.symbols.items[arc.to]);
    }
  }
  for (uint32_t i = 0; i < aliases.symbols.count; i++) {
    Symbol *symbol = aliases.symbols.items[components.members[i]];
    if (recursive[components.of[components.members[i]]])
      continue;
    TypeNames names = type_names_start(checker, module, NULL);
    type_names_declare(checker, &names, symbol->declaration->alias.variables);
    symbol->index = written_type(checker, &names, symbol->declaration->alias.type);
  }
}

// ---- Names for the later phases

// The main file's types and the prelude's are bare, as long as that keeps them apart.
static Text distinct_name(Checker *checker, const Symbol *symbol) {
  const Text name = name_text(checker, symbol->name.name);
  const Symbol *built_in = symbol_find(checker, checker->prelude, SPACE_TYPE, symbol->name.name);
  if (text_is(name, "Chan") && map_get(&checker->standard_modules, symbol->name.name) != NONE)
    built_in = symbol_of_constructor(checker, CORE_CHAN, 0);
  Text prefix = checker->modules.items[symbol->module]->prefix;
  if (symbol_is_of_prelude(checker, symbol) && !symbol_is_shadowed(checker, MAIN_MODULE, symbol))
    return name;
  if (symbol->module == MAIN_MODULE && built_in != NULL && built_in->declaration == NULL)
    prefix = TEXT("Main.");
  if (prefix.length == 0)
    return name;
  return text_format(checker->arena, "%.*s%.*s", TEXT_ARGUMENTS(prefix), TEXT_ARGUMENTS(name));
}

void data_name_all(Checker *checker) {
  for (uint32_t i = 0; i < checker->data.count; i++)
    checker->program->data.items[i].names.name = distinct_name(checker, checker->data.items[i].symbol);
  for (uint32_t i = 0; i < checker->extern_types.count; i++)
    checker->program->extern_types.items[i].name = distinct_name(checker, checker->extern_types.items[i]);
  for (uint32_t i = 0; i < checker->traits.count; i++)
    checker->program->traits.items[i].names.name = distinct_name(checker, checker->traits.items[i]);
}
