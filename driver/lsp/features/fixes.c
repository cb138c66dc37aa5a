// Quick fixes: those that the checker offers, and what the note of each warning advises.
#include "base/near.h"
#include "driver/lsp/features/diagnostics.h"
#include "driver/lsp/features/features.h"
#include "driver/lsp/features/uses.h"

typedef struct {
  Request *request;
  Analysis *analysis;
  const Diagnostic *diagnostic;
  json_t *actions;
} Fixer;

// Takes the edits.
static void add_action(const Fixer *fixer, Text title, json_t *edits) {
  Request *request = fixer->request;
  json_array_append_new(fixer->actions, json_pack("{s:o, s:s, s:[o], s:{s:{s:o}}}", "title",
                                                  transport_string(request->arena, title), "kind", "quickfix",
                                                  "diagnostics", diagnostics_write(fixer->analysis, fixer->diagnostic),
                                                  "edit", "changes", request_uri(request, request->source), edits));
}

static void add_edit(const Fixer *fixer, Text title, Range range, Text replacement) {
  add_action(fixer, title, json_pack("[o]", source_edit(fixer->request->source, range, replacement)));
}

// NULL for the file's first, before which nothing can be looked at.
static const Lexeme *lexeme_at(Source *source, Place place) {
  const uint32_t position = lexemes_from(source_lexemes(source), place);
  return position == 0 ? NULL : &source_lexemes(source).items[position];
}

// ---- The checker's fixes

// Empty if the source does not have what the fix says is written.
static Range find_written(Source *source, const Lexeme *first, const DiagnosticFix *fix) {
  const Text written = fix->written;
  const Lexeme *last = first;
  while (last->kind == TOKEN_UPPER && last[1].kind == TOKEN_DOT && lexeme_is_name(last + 2))
    last += 2;
  const Range path = {source_lexeme_range(source, first).start, source_lexeme_range(source, last).end};
  // The report may be of a label or a text further on, and not of this name.
  if (written.length == 0 && near_consider(&(Near){.wanted = last->spelling}, fix->meant))
    return source_lexeme_range(source, last);
  if (text_equal(text_slice(source->text, path.start, path.end), written))
    return path;
  for (const Lexeme *part = last; part >= first; part--)
    if (text_equal(part->spelling, written))
      return source_lexeme_range(source, part);
  return text_equal(first[-1].spelling, written) ? source_lexeme_range(source, first - 1) : (Range){0};
}

static void offer_replacement(const Fixer *fixer, const DiagnosticFix *fix) {
  Source *source = fixer->request->source;
  const Lexeme *first = fix->place.file == 0 ? lexeme_at(source, fix->place) : NULL;
  const Range range = first == NULL ? (Range){0} : find_written(source, first, fix);
  if (range.end > range.start)
    add_edit(fixer,
             text_format(source->arena, "Change `%.*s` to `%.*s`",
                         TEXT_ARGUMENTS(text_slice(source->text, range.start, range.end)), TEXT_ARGUMENTS(fix->meant)),
             range, fix->meant);
}

// Only for the signature of a top-level function or an impl, which has the variable if it spells it as a type.
static void offer_bound(const Fixer *fixer, const DiagnosticFix *fix) {
  Source *source = fixer->request->source;
  const OutlineEntry *owner = outline_around(source_outline(source), fix->place);
  if (owner == NULL || (owner->kind != OUTLINE_FUNCTION && owner->kind != OUTLINE_IMPL))
    return;
  const TokenKind stop = owner->kind == OUTLINE_IMPL ? TOKEN_OPEN_BRACE : TOKEN_ASSIGN;
  const Lexeme *end = &source_lexemes(source).items[lexemes_from(source_lexemes(source), owner->start)];
  bool has_variable = false, has_bounds = false;
  for (; end->kind != stop && end->kind != TOKEN_END; end++) {
    has_variable |= text_equal(end->spelling, fix->written) && end[1].kind != TOKEN_COLON;
    has_bounds |= end->kind == TOKEN_WHERE;
  }
  if (!has_variable || end->kind != stop)
    return;
  const size_t at = source_lexeme_range(source, end - 1).end;
  const char *joint = !has_bounds ? " where " : end[-1].kind == TOKEN_COMMA ? " " : ", ";
  add_edit(fixer, text_format(source->arena, "Add the bound `%s`", fix->meant.bytes), (Range){at, at},
           text_format(source->arena, "%s%s", joint, fix->meant.bytes));
}

// ---- Warnings

// An unused name may still be assigned to, or call itself.
static void offer_underscore(const Fixer *fixer) {
  Request *request = fixer->request;
  const Occurrence *declared = survey_find(&fixer->analysis->survey, fixer->diagnostic->place);
  if (declared == NULL)
    return;
  const Target target = uses_target(fixer->analysis, &declared->referent);
  const NameUses uses = uses_in_main_file(fixer->analysis, &target);
  const Text name = text_format(request->arena, "_%s", target.name.bytes);
  json_t *edits = json_array();
  for (uint32_t i = 0; i < uses.count; i++)
    json_array_append_new(edits, source_edit(request->source, uses.items[i].range, name));
  add_action(fixer, text_format(request->arena, "Name it `%s`", name.bytes), edits);
}

// A value in parentheses starts before its place.
static void offer_discarding(const Fixer *fixer, const Lexeme *first) {
  Source *source = fixer->request->source;
  while (first[-1].kind == TOKEN_OPEN_PAREN && first - 1 > source_lexemes(source).items)
    first--;
  const size_t start = source_lexeme_range(source, first).start;
  if (first[-1].kind == TOKEN_SEMICOLON || first[-1].kind == TOKEN_OPEN_BRACE || first[-1].kind == TOKEN_CLOSE_BRACE)
    add_edit(fixer, TEXT("Discard it with `let _ =`"), (Range){start, start}, TEXT("let _ = "));
}

// From `first` through `last`, and the end of the line if nothing else is on it.
static Range removal(const Source *source, const Lexeme *first, const Lexeme *last) {
  Range range = {source_lexeme_range(source, first).start, source_lexeme_range(source, last).end};
  const Text rest = text_slice(source->text, range.end, source->text.length);
  if (first->place.column == 1)
    range.end += text_starts_with(rest, TEXT("\r\n")) ? 2 : text_starts_with(rest, TEXT("\n"));
  return range;
}

static void offer_removing_import(const Fixer *fixer, const Lexeme *name) {
  const Source *source = fixer->request->source;
  const Lexeme *last = name;
  Range range = source_lexeme_range(source, name);
  if (text_is(name[-1].spelling, "import")) {
    while (last->kind != TOKEN_SEMICOLON && last->kind != TOKEN_END)
      last++;
    range = removal(source, name - 1, last);
  } else if (name[-1].kind == TOKEN_COMMA) {
    range.start = source_lexeme_range(source, name - 1).start;
  } else if (name[1].kind == TOKEN_COMMA && lexeme_is_name(name + 2)) {
    range.end = source_lexeme_range(source, name + 2).start;
  } else {
    // It is the only one in its list.
    while (last->kind != TOKEN_CLOSE_PAREN && last->kind != TOKEN_END)
      last++;
    range = (Range){source_lexeme_range(source, name - 2).end, source_lexeme_range(source, last).end};
  }
  add_edit(fixer, text_format(source->arena, "Remove the import of `%.*s`", TEXT_ARGUMENTS(name->spelling)), range,
           TEXT(""));
}

static void offer_fixes(const Fixer *fixer) {
  const Diagnostic *diagnostic = fixer->diagnostic;
  for (uint32_t i = 0; i < diagnostic->fixes.count; i++)
    if (diagnostic->fixes.items[i].kind == FIX_BOUND)
      offer_bound(fixer, &diagnostic->fixes.items[i]);
    else
      offer_replacement(fixer, &diagnostic->fixes.items[i]);
  const Lexeme *first = lexeme_at(fixer->request->source, diagnostic->place);
  const Text code = first == NULL ? TEXT("") : text_of(diagnostic->code);
  if (text_is_among(code, "W_UNUSED_LOCAL W_UNUSED_FUNCTION"))
    offer_underscore(fixer);
  else if (text_is_among(code, "W_UNUSED_RESULT W_UNUSED_VALUE"))
    offer_discarding(fixer, first);
  else if (text_is(code, "W_UNUSED_IMPORT"))
    offer_removing_import(fixer, first);
}

static bool wants_quick_fixes(const json_t *only) {
  for (size_t i = 0; i < json_array_size(only); i++)
    if (text_is(transport_text(json_array_get(only, i)), "quickfix"))
      return true;
  return json_array_size(only) == 0;
}

json_t *fixes_answer(Request *request) {
  Source *source = request->source;
  if (!wants_quick_fixes(transport_member(request->parameters, "context.only")) || !request_may_edit(request, source)) {
    request->refusal = NULL;
    return json_array();
  }
  Fixer fixer = {request, analysis_start(request, request->arena, source, (Variants){0}), NULL, json_array()};
  analysis_survey(fixer.analysis);
  const Diagnostics *diagnostics = &fixer.analysis->compilation.diagnostics;
  // An editor may ask for the fixes of a whole line, with the cursor anywhere on it.
  const Range asked = positions_read_range(source_positions(source), json_object_get(request->parameters, "range"));
  const uint32_t first = positions_place_at(source_positions(source), asked.start).line;
  const uint32_t last = positions_place_at(source_positions(source), asked.end).line;
  for (uint32_t i = 0; i < diagnostics->list.count; i++) {
    fixer.diagnostic = &diagnostics->list.items[i];
    if (fixer.diagnostic->place.file == 0 && fixer.diagnostic->place.line >= first &&
        fixer.diagnostic->place.line <= last)
      offer_fixes(&fixer);
  }
  return fixer.actions;
}
