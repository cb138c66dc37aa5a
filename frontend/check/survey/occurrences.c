// What each name means. The checker calls these where it resolves one.
#include "frontend/check/names/modules.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/check/types/print.h"

static Text place_key(const Place *place) {
  return (Text){(const char *)place, sizeof *place};
}

const Occurrence *survey_find(const Survey *survey, Place place) {
  const uint32_t found = table_find(&survey->places, place_key(&place));
  return found == NONE ? NULL : &survey->occurrences.items[found];
}

static void note(Checker *checker, Place place, Referent referent) {
  Survey *survey = checker->survey;
  if (place.line == 0 || place_is_library_name(checker->diagnostics->files.items[place.file].name))
    return;
  const uint32_t number = table_intern(&survey->places, place_key(&place));
  if (number == survey->occurrences.count)
    ARRAY_PUSH(checker->arena, &survey->occurrences, (Occurrence){place, referent});
  // A name that the checker makes up may borrow the place of a written one.
  if (text_equal(survey->occurrences.items[number].referent.name, referent.name))
    survey->occurrences.items[number].referent = referent;
}

// ---- Referents

Referent referent_of_symbol(const Checker *checker, const Symbol *symbol) {
  Referent referent = {.name = name_text(checker, symbol->name.name), .declared = symbol->name.place};
  if (symbol->kind == SYMBOL_FUNCTION)
    referent.is_generic = checker->program->functions.items[symbol->index]->scope != CORE_GROUND_SCOPE;
  if (symbol->kind == SYMBOL_GO_IMPORT)
    referent.kind = REFERENT_GO_IMPORT;
  if (symbol->kind == SYMBOL_IMPORT) {
    referent.kind = REFERENT_IMPORT;
    referent.file = checker->modules.items[symbol->index]->file;
  }
  return referent;
}

static Referent referent_of_label(const Checker *checker, Identifier label) {
  return (Referent){.kind = REFERENT_FIELD, .name = name_text(checker, label.name), .declared = label.place};
}

Referent referent_of_field(const Checker *checker, uint32_t data, uint32_t constructor, uint32_t field) {
  const Declaration *declaration = checker->data.items[data].symbol->declaration;
  return referent_of_label(checker, declaration->data.constructors.items[constructor].fields.items[field].label);
}

Referent referent_of_local(const Checker *checker, const Binding *binding) {
  return (Referent){.kind = REFERENT_LOCAL,
                    .name = name_text(checker, binding->name.name),
                    .declared = binding->name.place,
                    .is_generic = binding->scheme != NULL};
}

// ---- Uses

void survey_symbol(Checker *checker, Place place, const Symbol *symbol) {
  if (checker->survey != NULL && symbol != NULL)
    note(checker, place, referent_of_symbol(checker, symbol));
}

void survey_standard_module(Checker *checker, Identifier name) {
  if (checker->survey != NULL)
    note(checker, name.place, (Referent){.kind = REFERENT_STANDARD_MODULE, .name = name_text(checker, name.name)});
}

void survey_go_path(Checker *checker, uint32_t module, const Path *path) {
  if (checker->survey != NULL)
    survey_symbol(checker, path->qualifiers[0].place,
                  symbol_find(checker, module, SPACE_MODULE, path->qualifiers[0].name));
}

void survey_part(Checker *checker, Place place, Identifier declared) {
  if (checker->survey != NULL && declared.name != NONE)
    note(checker, place, (Referent){.name = name_text(checker, declared.name), .declared = declared.place});
}

void survey_label(Checker *checker, Place place, uint32_t data, uint32_t constructor, uint32_t field) {
  if (checker->survey != NULL && field != NONE)
    note(checker, place, referent_of_field(checker, data, constructor, field));
}

void survey_local(Inference *inference, Place place, const Binding *binding) {
  Checker *checker = inference->checker;
  if (checker->survey == NULL)
    return;
  note(checker, place, referent_of_local(checker, binding));
  if (survey_is_focus(checker, place))
    inference->focus.local = binding->local;
}

// ---- Declarations

static void note_labels(Checker *checker, const ConstructorSyntax *constructor) {
  for (uint32_t i = 0; i < constructor->fields.count; i++) {
    const Identifier label = constructor->fields.items[i].label;
    if (label.name != NONE)
      note(checker, label.place, referent_of_label(checker, label));
  }
}

static void note_symbol(Checker *checker, const Symbol *symbol) {
  if (symbol->kind == SYMBOL_GO_TYPE || symbol->declaration == NULL)
    return;
  survey_symbol(checker, symbol->name.place, symbol);
  const Function *function = symbol->kind == SYMBOL_FUNCTION ? checker->program->functions.items[symbol->index] : NULL;
  if (survey_is_focus(checker, symbol->name.place) && function != NULL && function->kind == FUNCTION_CONSTANT &&
      function->type != NONE)
    checker->survey->type = print_type(checker, MAIN_MODULE, function->type, (Texts){0});
  if (symbol->kind == SYMBOL_CONSTRUCTOR)
    note_labels(checker, &symbol->declaration->data.constructors.items[symbol->member]);
  if (symbol->declaration->kind != DECLARATION_FORM || symbol->declaration->broken)
    return;
  const Declarations members = symbol->declaration->form.members;
  for (uint32_t i = 0; i < members.count; i++)
    survey_part(checker, members.items[i]->name.place, members.items[i]->name);
}

// The name of an impl's method means the trait's.
static void note_methods(Checker *checker, const Impl *impl) {
  const Symbol *trait = checker->traits.items[impl->trait];
  const FunctionSyntaxes declared = trait->declaration->trait.methods;
  for (uint32_t i = 0; i < impl->methods.count; i++)
    if (impl->methods.items[i] != NONE)
      survey_part(checker, checker->program->functions.items[impl->methods.items[i]]->place, declared.items[i]->name);
}

void survey_conclude(Checker *checker) {
  if (checker->survey == NULL)
    return;
  for (uint32_t i = 0; i < checker->symbols.count; i++)
    note_symbol(checker, checker->symbols.items[i]);
  for (uint32_t i = 0; i < checker->program->impls.count; i++)
    if (!checker->program->impls.items[i].in_library)
      note_methods(checker, &checker->program->impls.items[i]);
  if (checker->survey->wants_candidates)
    survey_list_top_level(checker);
}
