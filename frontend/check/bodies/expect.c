// Comparing the type that an expression has with the one it must have, and explaining a mismatch.
#include "frontend/check/bodies/pending.h"
#include "frontend/check/names/foreign.h"

const char *missing_hint(Inference *inference, const Partial *partial) {
  if (partial == NULL || !partial->single)
    return "";
  return text_format(inference->scratch, "; missing %u argument%s to %.*s?", partial->missing, plural(partial->missing),
                     TEXT_ARGUMENTS(partial->callee))
      .bytes;
}

// A function is only a surprise where no function is wanted.
static const char *hint_against(Inference *inference, Found found, Term *wanted) {
  return term_is(term_find(wanted), CORE_ARROW) ? "" : missing_hint(inference, found.partial);
}

static void note_evidence(Inference *inference, Text variable, const char *type, Evidence evidence) {
  if (evidence.source != NULL)
    diagnostic_note(inference->checker->diagnostics, evidence.place, "`%.*s` is `%s` because of %s",
                    TEXT_ARGUMENTS(variable), type, evidence.source);
}

static void report_conflict(Inference *inference, const Unification *unification, Found found, Span span) {
  Term *variable = unification->variable;
  const Site *site = variable->unknown.site;
  const Text name = site->names[variable->unknown.position];
  const char *first = body_print(inference, variable);
  const char *second = body_print(inference, unification->other);
  const bool whole = term_find(unification->other) == term_find(found.term);
  body_report(inference, "B017", span, "conflicting evidence for the type variable `%.*s` of `%.*s`: `%s` and `%s`%s",
              TEXT_ARGUMENTS(name), TEXT_ARGUMENTS(site->name), first, second,
              whole ? hint_against(inference, found, variable) : "");
  note_evidence(inference, name, first, site->evidence[variable->unknown.position]);
  note_evidence(inference, name, second, site->current);
}

static void note_outcome(Inference *inference, UnifyOutcome outcome, const Unification *unification) {
  Diagnostics *diagnostics = inference->checker->diagnostics;
  if (outcome == UNIFY_INFINITE)
    diagnostic_note(diagnostics, (Place){0}, "no type can contain itself");
  else if (outcome == UNIFY_ESCAPE)
    diagnostic_note(diagnostics, (Place){0},
                    "`%s` is an inner function's own type variable, and cannot enter the type of anything outside it",
                    body_print(inference, unification->escaped));
}

static void note_rigid(Inference *inference, Term *variable) {
  const char *name = body_print(inference, variable);
  diagnostic_note(inference->checker->diagnostics, (Place){0},
                  "`%s` is a type variable: it stands for any type that a caller may choose", name);
  foreign_note_spelling(inference->checker, text_of(name));
}

void advise_on_found(Inference *inference, Term *found) {
  const CheckedProgram *program = inference->checker->program;
  const uint32_t data = term_is(found, CORE_DATA) ? found->applied.index : NONE;
  Diagnostics *diagnostics = inference->checker->diagnostics;
  if (found->sort == TERM_RIGID)
    note_rigid(inference, found);
  else if (term_is(found, CORE_REF))
    diagnostic_note(diagnostics, (Place){0}, "`Ref.get(r)` reads a Ref");
  else if (data == program->prelude.option || data == program->prelude.result)
    diagnostic_note(diagnostics, (Place){0}, "this may hold no value: `match` on it, or use `%swithDefault`",
                    data == program->prelude.result ? "Result." : "");
}

// The mend for a mismatch of these two types, or NULL.
static const char *conversion(const Inference *inference, const Term *wanted, const Term *found) {
  if (term_is(wanted, CORE_FLOAT) && term_is(found, CORE_INT))
    return "`Int` and `Float` never mix: write a literal as `1.0`, or use `Int.toFloat`";
  if (term_is(wanted, CORE_INT) && term_is(found, CORE_FLOAT))
    return "`Int` and `Float` never mix: use `Int.toFloat` or `Float.toInt`";
  if (term_is(wanted, CORE_TEXT) && found->sort == TERM_APPLIED && found->applied.kind < CORE_TEXT)
    return "`show(x)` and `\"${x}\"` make a `Text` of a value";
  if (body_is_list(inference, wanted) && term_is(found, CORE_TEXT))
    return "a `Text` is no list: use the functions of `Text`, such as `Text.length`, or `Text.chars(t)`";
  if (body_is_list(inference, wanted) && term_is(found, CORE_VEC))
    return "a `Vec` is no list: use the functions of `Vec`, such as `Vec.length`, or `Vec.toList(v)`";
  if (term_is(wanted, CORE_VEC) && body_is_list(inference, found))
    return "`Vec.of(xs)` makes a `Vec` of a list";
  if (term_is(wanted, CORE_ARROW) && (body_is_list(inference, found) || term_is(found, CORE_VEC)))
    return "the library takes the function first and the collection last: `map(f, xs)`, or `xs |> map(f)`";
  return NULL;
}

// Notes the mend for the commonest mismatches.
static void note_advice(Inference *inference, Term *wanted, Found found) {
  Diagnostics *diagnostics = inference->checker->diagnostics;
  Term *term = term_find(found.term);
  const char *advice = conversion(inference, wanted, term);
  if (found.partial != NULL && !found.partial->single && !term_is(wanted, CORE_ARROW))
    diagnostic_note(diagnostics, (Place){0}, "`%.*s` still lacks %u argument%s", TEXT_ARGUMENTS(found.partial->callee),
                    found.partial->missing, plural(found.partial->missing));
  else if (advice != NULL)
    diagnostic_note(diagnostics, (Place){0}, "%s", advice);
  else if (wanted->sort == TERM_RIGID)
    note_rigid(inference, wanted);
  else if (term->sort != TERM_APPLIED || !term_is(wanted, term->applied.kind))
    advise_on_found(inference, term);
}

static void report_mismatch(Inference *inference, UnifyOutcome outcome, const Unification *unification, Found found,
                            const Expected *expected, Span span) {
  if ((outcome == UNIFY_CLASH || outcome == UNIFY_INFINITE) && unification->variable != NULL) {
    report_conflict(inference, unification, found, span);
    note_outcome(inference, outcome, unification);
    return;
  }
  body_report(inference, "E_TYPE", span, "expected `%s`, found `%s`%s", body_print(inference, expected->term),
              body_print(inference, found.term), hint_against(inference, found, expected->term));
  if (expected->reason != NULL)
    diagnostic_note(inference->checker->diagnostics, expected->place, "%s", expected->reason);
  if (outcome == UNIFY_CLASH)
    note_advice(inference, term_find(expected->term), found);
  note_outcome(inference, outcome, unification);
}

void meet_limit(Inference *inference, Place place) {
  if (inference->at_limit)
    inference->checker->types.too_deep = false;
  else
    checker_report_limit(inference->checker, place, inference->definition->function.name);
  inference->at_limit = true;
  inference->broken = true;
}

Found expect(Inference *inference, Found found, const Expected *expected, Span span) {
  if (expected == NULL || expected->term == found.term)
    return found;
  if (inference->at_limit)
    return (Found){.term = body_broken(inference)};
  if (expected->site != NULL)
    expected->site->current = (Evidence){span.place, "this argument"};
  if (found.site != NULL)
    found.site->current =
        (Evidence){expected->place.line != 0 ? expected->place : span.place, "the type that the result must have"};
  Unification unification = {.terms = inference->terms, .sites = {expected->site, found.site}};
  const UnifyOutcome outcome = term_unify(&unification, expected->term, found.term);
  if (terms_exhausted(inference->terms))
    meet_limit(inference, span.place);
  else if (outcome != UNIFY_AGREED)
    report_mismatch(inference, outcome, &unification, found, expected, span);
  pending_wake(inference);
  return outcome == UNIFY_AGREED ? found : (Found){.term = expected->term};
}

bool expect_pattern(Inference *inference, Term *pattern, Found subject, Place place) {
  if (inference->at_limit)
    return false;
  Unification unification = {.terms = inference->terms};
  const UnifyOutcome outcome = term_unify(&unification, subject.term, pattern);
  if (terms_exhausted(inference->terms))
    meet_limit(inference, place);
  else if (outcome != UNIFY_AGREED)
    body_report(inference, "E_TYPE", (Span){place, 0}, "this pattern matches `%s`, but the value is `%s`%s",
                body_print(inference, pattern), body_print(inference, subject.term),
                missing_hint(inference, subject.partial));
  pending_wake(inference);
  return outcome == UNIFY_AGREED && term_find(subject.term)->sort != TERM_BROKEN;
}
