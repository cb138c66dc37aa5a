// Fills an editor's Survey. Each function here does nothing if none was asked for.
#ifndef FRONTEND_CHECK_SURVEY_SURVEYOR_H
#define FRONTEND_CHECK_SURVEY_SURVEYOR_H

#include "frontend/check/bodies/body.h"
#include "frontend/survey.h"

// ---- occurrences.c. A later note of a place replaces an earlier one.

void survey_symbol(Checker *checker, Place place, const Symbol *symbol);
void survey_standard_module(Checker *checker, Identifier name);
// The first qualifier of a path that leads into a Go package.
void survey_go_path(Checker *checker, uint32_t module, const Path *path);
// A name of a node, a kind, a form or a member of one.
void survey_part(Checker *checker, Place place, Identifier declared);
void survey_label(Checker *checker, Place place, uint32_t data, uint32_t constructor, uint32_t field);
void survey_local(Inference *inference, Place place, const Binding *binding);
// Notes the declarations themselves, once all is checked, and lists the candidates that are not of a body.
void survey_conclude(Checker *checker);

// ---- focus.c

// A name has been checked as a value or a field of this type.
void survey_value(Inference *inference, Place place, Term *term);
// A field or a Go member is about to be taken of `subject`.
void survey_subject(Inference *inference, Place place, Term *subject);
// Prints the types that concern the focus, which are now as well known as they will be.
void survey_end_body(Inference *inference);
void survey_list_top_level(Checker *checker);

// For those two files:
Referent referent_of_symbol(const Checker *checker, const Symbol *symbol);
Referent referent_of_field(const Checker *checker, uint32_t data, uint32_t constructor, uint32_t field);
Referent referent_of_local(const Checker *checker, const Binding *binding);

static inline bool survey_is_focus(const Checker *checker, Place place) {
  return checker->survey != NULL && place.line != 0 && place_equal(checker->survey->focus, place);
}

#endif
