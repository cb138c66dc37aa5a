// The focus: its type, and the names that could stand in its place.
#include "frontend/check/go/types.h"
#include "frontend/check/names/imports.h"
#include "frontend/check/names/modules.h"
#include "frontend/check/names/resolve.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/survey/surveyor.h"

static void offer(Checker *checker, Referent referent) {
  ARRAY_PUSH(checker->arena, &checker->survey->candidates, referent);
}

static void offer_go_members(Checker *checker, GoMembers members) {
  for (const GoMember *member = members.items; member < members.items + members.count; member++)
    if (member->kind != GO_MEMBER_HIDDEN)
      offer(checker, (Referent){.kind = REFERENT_GO_MEMBER, .name = member->name, .member = member});
}

// ---- In a body

void survey_value(Inference *inference, Place place, Term *term) {
  if (!survey_is_focus(inference->checker, place))
    return;
  BodyFocus *focus = &inference->focus;
  const Survey *survey = inference->checker->survey;
  focus->term = term;
  focus->bindings.count = 0;
  if (survey->wants_candidates && survey->qualifiers.count == 0 && !survey->follows_value)
    for (uint32_t i = inference->bindings.count; i-- > 0;)
      ARRAY_PUSH(inference->scratch, &focus->bindings, inference->bindings.items[i]);
}

void survey_subject(Inference *inference, Place place, Term *subject) {
  if (survey_is_focus(inference->checker, place))
    inference->focus.subject = subject;
}

static void offer_fields(Inference *inference, Term *record) {
  Checker *checker = inference->checker;
  Terms *terms = inference->terms;
  const uint32_t number = record->applied.index;
  const CoreData *data = &checker->program->data.items[number];
  if (data->layout.count != 1 || !data_is_open_to(checker, number, inference->module))
    return;
  const TermArguments *arguments = term_arguments(terms, term_children(terms, record), record->applied.count);
  for (uint32_t i = 0; i < data->names.constructors.items[0].labels.count; i++) {
    Referent field = referent_of_field(checker, number, 0, i);
    field.type = body_print(inference, term_instance(terms, data->layout.items[0].items[i], arguments));
    offer(checker, field);
  }
}

static void offer_members(Inference *inference, Term *subject) {
  Checker *checker = inference->checker;
  if (term_is(subject, CORE_DATA))
    offer_fields(inference, subject);
  const uint32_t go_type = term_is(subject, CORE_EXTERN) ? go_type_of_handle(checker, subject->applied.index) : NONE;
  if (go_type != NONE)
    offer_go_members(checker, go_index_members(checker->go->index, go_type));
}

void survey_end_body(Inference *inference) {
  Survey *survey = inference->checker->survey;
  const BodyFocus *focus = &inference->focus;
  Term *term = focus->term == NULL && focus->local != NONE ? inference->local_terms.items[focus->local] : focus->term;
  if (term == NULL && focus->subject == NULL)
    return;
  // A body may be checked twice, and the last time counts.
  survey->is_reached = true;
  survey->candidates.count = 0;
  survey->type = term == NULL || term_find(term)->sort == TERM_BROKEN ? NULL : body_print(inference, term);
  for (uint32_t i = 0; i < focus->bindings.count; i++) {
    Referent local = referent_of_local(inference->checker, &focus->bindings.items[i]);
    local.type = body_print(inference, inference->local_terms.items[focus->bindings.items[i].local]);
    offer(inference->checker, local);
  }
  if (focus->subject != NULL && survey->wants_candidates)
    offer_members(inference, term_find(focus->subject));
}

// ---- At the top level

static bool can_be_named(const Checker *checker, const Symbol *symbol) {
  if (symbol->kind == SYMBOL_GO_TYPE || (!symbol->is_public && symbol->module != MAIN_MODULE))
    return false;
  return symbol->kind != SYMBOL_CONSTRUCTOR || data_is_open_to(checker, symbol->index, MAIN_MODULE);
}

static bool is_imported_bare(const Checker *checker, const Symbol *symbol) {
  if (symbol->module == MAIN_MODULE)
    return false;
  return symbol_in_sight(checker, MAIN_MODULE, symbol->space, symbol->name.name) == symbol ||
         symbol_imported_constructor(checker, MAIN_MODULE, symbol->name.name) == symbol;
}

static void offer_module(Checker *checker, uint32_t module) {
  const Numbers symbols = checker->modules.items[module]->symbols;
  for (uint32_t i = 0; i < symbols.count; i++)
    if (can_be_named(checker, checker->symbols.items[symbols.items[i]]))
      offer(checker, referent_of_symbol(checker, checker->symbols.items[symbols.items[i]]));
}

static void offer_bare(Checker *checker) {
  offer_module(checker, MAIN_MODULE);
  for (uint32_t i = 0; i < checker->symbols.count; i++)
    if (is_imported_bare(checker, checker->symbols.items[i]) && can_be_named(checker, checker->symbols.items[i]))
      offer(checker, referent_of_symbol(checker, checker->symbols.items[i]));
  offer_module(checker, checker->prelude);
  for (uint32_t i = 0; module_standard_name(i).length > 0; i++)
    offer(checker, (Referent){.kind = REFERENT_STANDARD_MODULE, .name = module_standard_name(i)});
}

static void offer_constructors(Checker *checker, uint32_t data) {
  for (uint32_t i = 0; i < checker->symbols.count; i++) {
    const Symbol *symbol = checker->symbols.items[i];
    if (symbol->kind == SYMBOL_CONSTRUCTOR && symbol->index == data && can_be_named(checker, symbol))
      offer(checker, referent_of_symbol(checker, symbol));
  }
}

// `Http.` has the package's members, and `Time.Duration.` the type's.
static void offer_in_package(Checker *checker, Text path, Texts qualifiers) {
  GoIndex *index = checker->go->index;
  const GoPackage *package = go_index_package(index, go_file_at(checker, (Place){0}), path, TEXT(""));
  if (package == NULL)
    return;
  const GoMember *type = qualifiers.count == 2 ? go_member_find(package->members, qualifiers.items[1]) : NULL;
  if (qualifiers.count == 1)
    offer_go_members(checker, package->members);
  else if (type != NULL && type->kind == GO_MEMBER_TYPE && type->type != NONE)
    offer_go_members(checker, go_index_members(index, go_index_held(index, type->type)));
}

static void offer_qualified(Checker *checker, Texts qualifiers) {
  Identifier *names = ARENA_NEW(checker->arena, Identifier, qualifiers.count);
  for (uint32_t i = 0; i < qualifiers.count; i++)
    names[i].name = table_intern(&checker->names, qualifiers.items[i]);
  const Text package = go_import_path(checker, MAIN_MODULE, names[0].name);
  if (package.length > 0) {
    offer_in_package(checker, package, qualifiers);
    return;
  }
  const Path path = {.qualifiers = names, .qualifier_count = qualifiers.count};
  const Qualified owner = resolve_qualifiers(checker, MAIN_MODULE, &path);
  if (owner.module != NONE)
    offer_module(checker, owner.module);
  if (owner.data != NONE)
    offer_constructors(checker, owner.data);
}

void survey_list_top_level(Checker *checker) {
  const Survey *survey = checker->survey;
  if (survey->qualifiers.count > 0)
    offer_qualified(checker, survey->qualifiers);
  else if (!survey->follows_value)
    offer_bare(checker);
}
