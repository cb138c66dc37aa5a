// A qualifier may name a module and a type at once: in `Option.map` it is the standard module, and in `Option.Some`
// the type. So each qualifier leads to an Owner that holds both, and the last name of the path picks.
#include "frontend/check/names/resolve.h"

#include "frontend/check/names/foreign.h"
#include "frontend/check/names/imports.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/types/print.h"
#include "frontend/graph/graph.h"

typedef struct {
  uint32_t module;    // Or NONE.
  Name standard;      // A standard module that has perhaps not been loaded yet, or NONE.
  const Symbol *type; // Or NULL.
} Owner;

typedef struct {
  Checker *checker;
  uint32_t module;
  Space space;
  const Path *path;
  Place place;
} Lookup;

static const char *const SPACE_WORDS[SPACE_COUNT] = {"name", "constructor", "type", "trait", "module"};

Text path_text(Checker *checker, const Path *path) {
  if (path->qualifier_count == 0)
    return name_text(checker, path->name);
  Buffer text = {.arena = checker->arena};
  for (uint32_t i = 0; i < path->qualifier_count; i++) {
    buffer_add(&text, name_text(checker, path->qualifiers[i].name));
    buffer_add_byte(&text, '.');
  }
  buffer_add(&text, name_text(checker, path->name));
  return buffer_text(&text);
}

// ---- Visibility

// The library's modules keep nothing from each other.
static bool is_at_home(const Checker *checker, const Symbol *symbol, uint32_t module) {
  return symbol->module == module ||
         (checker->modules.items[module]->in_library && checker->modules.items[symbol->module]->in_library);
}

static bool is_visible(const Checker *checker, const Symbol *symbol, uint32_t module) {
  return symbol->is_public || is_at_home(checker, symbol, module);
}

bool data_is_open_to(const Checker *checker, uint32_t data, uint32_t module) {
  const Symbol *symbol = checker->data.items[data].symbol;
  if (checker->modules.items[symbol->module]->in_library && is_container_name(name_text(checker, symbol->name.name)))
    return checker->modules.items[module]->in_library;
  return symbol->declaration->data.opaque ? is_at_home(checker, symbol, module) : is_visible(checker, symbol, module);
}

// What `home` declares, public or not.
static const Symbol *find_member(Checker *checker, uint32_t home, Space space, Name name) {
  const Symbol *symbol = symbol_find(checker, home, space, name);
  if (symbol != NULL || home != checker->prelude || space != SPACE_TYPE || !is_container_name(name_text(checker, name)))
    return symbol;
  const uint32_t container = module_standard(checker, name);
  return container == NONE ? NULL : symbol_find(checker, container, space, name);
}

const Symbol *resolve_bare(Checker *checker, uint32_t module, Space space, Name name) {
  const Symbol *symbol = symbol_in_sight(checker, module, space, name);
  if (symbol == NULL)
    symbol = find_member(checker, checker->prelude, space, name);
  return symbol != NULL && is_visible(checker, symbol, module) ? symbol : NULL;
}

// The data type that a type's or an alias's name stands for, or NONE.
static uint32_t data_of(const Checker *checker, const Symbol *symbol) {
  if (symbol == NULL || symbol->kind == SYMBOL_BROKEN)
    return NONE;
  const Type *type = type_get(&checker->types, symbol->index);
  return type->kind == CORE_DATA ? type->index : NONE;
}

// ---- Unknown names

bool near_consider_name(Checker *checker, Near *near, Text candidate) {
  if (checker->near_budget == 0)
    return false;
  checker->near_budget--;
  near_consider(near, candidate);
  return true;
}

void near_suggest(Checker *checker, const Near *near) {
  if (near->best.length > 0 && !text_equal(near->best, near->wanted))
    diagnostic_suggest(checker->diagnostics, near->wanted, near->best);
}

static void consider_members(const Lookup *lookup, uint32_t home, Space space, Near *near) {
  Checker *checker = lookup->checker;
  const Numbers symbols = checker->modules.items[home]->symbols;
  for (uint32_t i = 0; i < symbols.count; i++) {
    const Symbol *symbol = checker->symbols.items[symbols.items[i]];
    const bool fits = symbol->space == space && is_visible(checker, symbol, lookup->module);
    if (!near_consider_name(checker, near, fits ? name_text(checker, symbol->name.name) : TEXT("")))
      return;
  }
  if (home == checker->prelude && space == SPACE_TYPE) {
    near_consider(near, TEXT("Map"));
    near_consider(near, TEXT("Set"));
  }
}

// Notes where a bare name that was not found does stand: in another space, or in an imported module.
static bool note_elsewhere(const Lookup *lookup) {
  Checker *checker = lookup->checker;
  const Name name = lookup->path->name;
  const Numbers symbols = checker->modules.items[lookup->module]->symbols;
  for (uint32_t i = 0; i < symbols.count && checker->near_budget > 0; i++, checker->near_budget--) {
    const Symbol *import = checker->symbols.items[symbols.items[i]];
    if (import->space != SPACE_MODULE)
      break;
    const Symbol *found =
        import->kind == SYMBOL_IMPORT ? symbol_find(checker, import->index, lookup->space, name) : NULL;
    if (found == NULL || !found->is_public)
      continue;
    const Path meant = {.qualifiers = &import->name, .qualifier_count = 1, .name = name};
    if (found->kind == SYMBOL_CONSTRUCTOR && !data_is_open_to(checker, found->index, lookup->module))
      diagnostic_note(checker->diagnostics, found->declaration->name.place,
                      "this type is `opaque`, so its constructors are private");
    else
      diagnostic_suggest(checker->diagnostics, name_text(checker, name), path_text(checker, &meant));
    return true;
  }
  for (Space space = SPACE_CONSTRUCTOR; space < SPACE_COUNT; space++) {
    const Symbol *found = space == lookup->space ? NULL : resolve_bare(checker, lookup->module, space, name);
    if (found != NULL) {
      diagnostic_note(checker->diagnostics, found->name.place, "`%.*s` is a %s", NAME_ARGUMENTS(checker, name),
                      SPACE_WORDS[space]);
      return true;
    }
  }
  return false;
}

static void report_unknown_bare(const Lookup *lookup, Near *locals) {
  Checker *checker = lookup->checker;
  if (checker->modules.items[lookup->module]->lacks_names[lookup->space])
    return;
  Near own = {.wanted = name_text(checker, lookup->path->name)};
  Near *near = locals != NULL ? locals : &own;
  consider_members(lookup, lookup->module, lookup->space, near);
  consider_members(lookup, checker->prelude, lookup->space, near);
  diagnostic_report(checker->diagnostics, "E_UNBOUND", lookup->place, "unknown %s `%.*s`", SPACE_WORDS[lookup->space],
                    TEXT_ARGUMENTS(near->wanted));
  if (note_elsewhere(lookup) || foreign_note_spelling(checker, near->wanted))
    return;
  near_suggest(checker, near);
  if (lookup->space == SPACE_VALUE)
    foreign_note_modules(checker, lookup->path->name);
  else if (lookup->space == SPACE_TYPE && near->wanted.length == 1)
    diagnostic_note(checker->diagnostics, (Place){0}, "a type variable is in lower case: `fn same(x: a): a = x;`");
}

// The first `count` qualifiers.
static Text qualifiers_text(const Lookup *lookup, uint32_t count) {
  const Path *path = lookup->path;
  return path_text(
      lookup->checker,
      &(Path){.qualifiers = path->qualifiers, .qualifier_count = count - 1, .name = path->qualifiers[count - 1].name});
}

static void report_private(const Lookup *lookup, const Symbol *symbol, Text path) {
  Checker *checker = lookup->checker;
  diagnostic_report(checker->diagnostics, "E_UNBOUND", lookup->place, "`%.*s` is private", TEXT_ARGUMENTS(path))
      ->width = (uint32_t)path.length;
  if (!checker->modules.items[symbol->module]->in_library)
    diagnostic_note(checker->diagnostics, symbol->declaration->name.place, "%s",
                    symbol->is_public ? "this type is `opaque`" : "this declaration is not marked `pub`");
}

static void report_unknown_member(const Lookup *lookup, Owner owner) {
  Checker *checker = lookup->checker;
  const Path *path = lookup->path;
  const Text owner_text = qualifiers_text(lookup, path->qualifier_count);
  Near near = {.wanted = name_text(checker, path->name)};
  if (owner.module != NONE) {
    if (checker->modules.items[owner.module]->lacks_names[lookup->space])
      return;
    consider_members(lookup, owner.module, lookup->space, &near);
  }
  const uint32_t data = data_of(checker, owner.type);
  if (data != NONE && lookup->space == SPACE_CONSTRUCTOR && data_is_open_to(checker, data, lookup->module)) {
    const DataNames *names = &checker->program->data.items[data].names;
    for (uint32_t i = 0; i < names->constructors.count; i++)
      if (!near_consider_name(checker, &near, names->constructors.items[i].name))
        break;
  }
  diagnostic_report(checker->diagnostics, "E_UNBOUND", lookup->place, "unknown %s `%.*s` in `%.*s`",
                    SPACE_WORDS[lookup->space], TEXT_ARGUMENTS(near.wanted), TEXT_ARGUMENTS(owner_text))
      ->width = (uint32_t)(owner_text.length + 1 + near.wanted.length);
  const Symbol *bare = symbol_find(checker, checker->prelude, lookup->space, path->name);
  if (owner.standard == NONE && path->qualifier_count == 1 && module_is_standard(owner_text)) {
    const Symbol *hider = symbol_find(checker, lookup->module, SPACE_MODULE, path->qualifiers[0].name);
    diagnostic_note(checker->diagnostics, (hider != NULL ? hider : owner.type)->name.place,
                    "this hides the standard module `%.*s`, which `Prelude.%.*s` still reaches",
                    TEXT_ARGUMENTS(owner_text), TEXT_ARGUMENTS(owner_text));
  } else if (owner.standard != NONE && bare != NULL && bare->is_public) {
    diagnostic_note(checker->diagnostics, (Place){0}, "the prelude has `%.*s`, which needs no qualifier",
                    TEXT_ARGUMENTS(near.wanted));
    diagnostic_offer(checker->diagnostics,
                     (DiagnosticFix){FIX_REPLACE, lookup->place, path_text(checker, path), near.wanted});
  } else if (owner.standard != NONE && near.best.length == 0) {
    foreign_note_spelling(checker, near.wanted);
  }
  near_suggest(checker, &near);
}

static void report_unknown_qualifier(const Lookup *lookup, uint32_t position, uint32_t home) {
  Checker *checker = lookup->checker;
  const Identifier qualifier = lookup->path->qualifiers[position];
  if (home != NONE && checker->modules.items[home]->lacks_names[SPACE_TYPE])
    return;
  Near near = {.wanted = name_text(checker, qualifier.name)};
  if (position == 0)
    consider_members(lookup, home, SPACE_MODULE, &near);
  if (position == 0 || home == checker->prelude)
    for (uint32_t i = 0; module_standard_name(i).length > 0; i++)
      near_consider(&near, module_standard_name(i));
  if (home != NONE)
    consider_members(lookup, home, SPACE_TYPE, &near);
  const Text text = qualifiers_text(lookup, position + 1);
  diagnostic_report(checker->diagnostics, "E_UNBOUND", qualifier.place, "unknown module or type `%.*s`",
                    TEXT_ARGUMENTS(text));
  if (!foreign_note_spelling(checker, near.wanted))
    near_suggest(checker, &near);
}

// ---- Constructors

// Whether a constructor that a module declares, or the prelude, can be named by the one that looks for it.
static bool constructor_is_visible(const Lookup *lookup, const Symbol *symbol) {
  Checker *checker = lookup->checker;
  if (!is_visible(checker, symbol, lookup->module) || !data_is_open_to(checker, symbol->index, lookup->module))
    return false;
  if (lookup->path->qualifier_count > 0 || symbol->module == lookup->module || symbol->module != checker->prelude)
    return true;
  const Symbol *own = symbol_in_sight(checker, lookup->module, SPACE_TYPE, symbol->declaration->name.name);
  return own == NULL || own->kind == SYMBOL_ALIAS;
}

static const Symbol *next_visible(const Lookup *lookup, const Symbol *symbol) {
  while (symbol != NULL && !constructor_is_visible(lookup, symbol))
    symbol = symbol->namesake;
  return symbol;
}

static void report_ambiguous(const Lookup *lookup, const Symbol *first, const Symbol *second) {
  Checker *checker = lookup->checker;
  const Text name = name_text(checker, first->name.name);
  const char *one = print_symbol(checker, lookup->module, checker->data.items[first->index].symbol);
  const char *other = print_symbol(checker, lookup->module, checker->data.items[second->index].symbol);
  diagnostic_report(checker->diagnostics, "B012", lookup->place,
                    "the constructor `%.*s` is ambiguous: write `%s.%.*s` or `%s.%.*s`", TEXT_ARGUMENTS(name), one,
                    TEXT_ARGUMENTS(name), other, TEXT_ARGUMENTS(name));
  diagnostic_note(checker->diagnostics, first->name.place, "`%s` has it here", one);
  diagnostic_note(checker->diagnostics, second->name.place, "`%s` has it here", other);
}

// Finds the one visible constructor among those of `home`, and for a bare name the imported ones and the prelude's.
// Returns false after B012.
static bool pick_constructor(const Lookup *lookup, uint32_t home, const Symbol **picked) {
  Checker *checker = lookup->checker;
  const Name name = lookup->path->name;
  const bool is_bare = lookup->path->qualifier_count == 0 && home != checker->prelude;
  const Symbol *const chains[] = {symbol_find(checker, home, SPACE_CONSTRUCTOR, name),
                                  is_bare ? symbol_imported_constructor(checker, home, name) : NULL,
                                  is_bare ? symbol_find(checker, checker->prelude, SPACE_CONSTRUCTOR, name) : NULL};
  *picked = NULL;
  for (size_t i = 0; i < sizeof chains / sizeof *chains; i++)
    for (const Symbol *next = next_visible(lookup, chains[i]); next != NULL;
         next = next_visible(lookup, next->namesake)) {
      if (*picked != NULL && (*picked)->index != next->index) {
        report_ambiguous(lookup, *picked, next);
        return false;
      }
      *picked = *picked != NULL ? *picked : next;
    }
  return true;
}

static const Symbol *constructor_of_type(const Lookup *lookup, const Symbol *type) {
  Checker *checker = lookup->checker;
  const uint32_t data = data_of(checker, type);
  if (data == NONE || !data_is_open_to(checker, data, lookup->module))
    return NULL;
  const uint32_t found = map_get(&checker->constructor_index, map_pair(data, lookup->path->name));
  return found == NONE ? NULL : checker->symbols.items[found];
}

// ---- Paths

static bool is_broken(const Symbol *symbol) {
  return symbol != NULL &&
         (symbol->kind == SYMBOL_BROKEN || (symbol->space == SPACE_TYPE && symbol->index == TYPE_BROKEN));
}

// Returns false if the qualifier's declaration was refused.
static bool find_first_owner(const Lookup *lookup, Name name, Owner *owner) {
  Checker *checker = lookup->checker;
  const Symbol *import = symbol_find(checker, lookup->module, SPACE_MODULE, name);
  const Symbol *own = symbol_in_sight(checker, lookup->module, SPACE_TYPE, name);
  const uint32_t data = data_of(checker, own);
  // A type hides the standard module of its name, unless it is the library's own.
  const bool hides =
      own != NULL && !checker->modules.items[lookup->module]->in_library &&
      (data == NONE || own->kind == SYMBOL_ALIAS || checker->data.items[data].module != checker->prelude);
  *owner = (Owner){import != NULL ? import->index : NONE, NONE, own};
  if (import != NULL && import->kind == SYMBOL_GO_IMPORT) {
    diagnostic_report(checker->diagnostics, "E_UNBOUND", lookup->place, "a Go package has no %s `%.*s`",
                      SPACE_WORDS[lookup->space], TEXT_ARGUMENTS(path_text(checker, lookup->path)));
    if (lookup->space == SPACE_CONSTRUCTOR)
      diagnostic_note(checker->diagnostics, (Place){0},
                      "a Go constant is compared in a guard: `n if n == Pkg.Name => ...`");
    return false;
  }
  if (import == NULL && !hides && module_is_standard(name_text(checker, name)))
    owner->standard = name;
  if (import == NULL && own == NULL)
    owner->type = symbol_find(checker, checker->prelude, SPACE_TYPE, name);
  return !is_broken(import) && !is_broken(own);
}

static void survey_qualifier(const Lookup *lookup, uint32_t position, const Owner *owner) {
  Checker *checker = lookup->checker;
  if (checker->survey == NULL)
    return;
  const Identifier qualifier = lookup->path->qualifiers[position];
  const bool owns_constructor = position + 1 == lookup->path->qualifier_count && lookup->space == SPACE_CONSTRUCTOR &&
                                constructor_of_type(lookup, owner->type) != NULL;
  if (owner->module != NONE && !owns_constructor)
    survey_symbol(checker, qualifier.place, symbol_find(checker, lookup->module, SPACE_MODULE, qualifier.name));
  else if (owner->standard != NONE && !owns_constructor)
    survey_standard_module(checker, qualifier);
  else
    survey_symbol(checker, qualifier.place, owner->type);
}

// Returns false after an error.
static bool find_owner(const Lookup *lookup, Owner *owner) {
  Checker *checker = lookup->checker;
  const Path *path = lookup->path;
  uint32_t home = lookup->module;
  if (!find_first_owner(lookup, path->qualifiers[0].name, owner))
    return false;
  for (uint32_t i = 0;;) {
    if (owner->module == NONE && owner->standard == NONE && owner->type == NULL) {
      report_unknown_qualifier(lookup, i, home);
      return false;
    }
    survey_qualifier(lookup, i, owner);
    if (++i == path->qualifier_count)
      return true;
    const Name name = path->qualifiers[i].name;
    home = owner->standard != NONE ? module_standard(checker, owner->standard) : owner->module;
    *owner = (Owner){NONE, NONE, home == NONE ? NULL : symbol_find(checker, home, SPACE_TYPE, name)};
    if (home == checker->prelude && module_is_standard(name_text(checker, name)))
      owner->standard = name;
    if (owner->type != NULL && !is_visible(checker, owner->type, lookup->module)) {
      report_private(lookup, owner->type, qualifiers_text(lookup, i + 1));
      return false;
    }
    if (is_broken(owner->type))
      return false;
  }
}

Qualified resolve_qualifiers(Checker *checker, uint32_t module, const Path *path) {
  Owner owner;
  if (!find_owner(&(Lookup){checker, module, SPACE_VALUE, path, {0}}, &owner))
    return (Qualified){NONE, NONE};
  const uint32_t home = owner.standard != NONE ? module_standard(checker, owner.standard) : owner.module;
  return (Qualified){home, data_of(checker, owner.type)};
}

static const Symbol *resolve_qualified(const Lookup *lookup) {
  Checker *checker = lookup->checker;
  Owner owner;
  if (!find_owner(lookup, &owner))
    return NULL;
  const Symbol *symbol = lookup->space == SPACE_CONSTRUCTOR ? constructor_of_type(lookup, owner.type) : NULL;
  if (symbol != NULL)
    return symbol;
  if (owner.standard != NONE)
    owner.module = module_standard(checker, owner.standard);
  const Symbol *member =
      owner.module == NONE ? NULL : find_member(checker, owner.module, lookup->space, lookup->path->name);
  if (member == NULL) {
    report_unknown_member(lookup, owner);
    return NULL;
  }
  if (lookup->space != SPACE_CONSTRUCTOR)
    symbol = is_visible(checker, member, lookup->module) ? member : NULL;
  else if (!pick_constructor(lookup, owner.module, &symbol))
    return NULL;
  if (symbol == NULL)
    report_private(lookup, member, path_text(checker, lookup->path));
  else if (symbol->kind == SYMBOL_BROKEN && lookup->space == SPACE_VALUE)
    graph_report_misuse(checker, symbol->module, symbol->name.name, lookup->place);
  return symbol;
}

const Symbol *resolve_path(Checker *checker, uint32_t module, Space space, const Path *path, Place place, Near *near) {
  const Lookup lookup = {checker, module, space, path, place};
  const Symbol *symbol = NULL;
  if (path->qualifier_count > 0) {
    symbol = resolve_qualified(&lookup);
  } else {
    if (space != SPACE_CONSTRUCTOR)
      symbol = resolve_bare(checker, module, space, path->name);
    else if (!pick_constructor(&lookup, module, &symbol))
      return NULL;
    if (symbol == NULL)
      report_unknown_bare(&lookup, near);
  }
  survey_symbol(checker, path->place, symbol);
  return is_broken(symbol) ? NULL : symbol;
}
