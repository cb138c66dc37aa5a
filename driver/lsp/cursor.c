#include "driver/lsp/cursor.h"

#include "driver/lsp/unclosed.h"
#include "frontend/standard.h"

// Stands for the name that is being completed.
#define PLACEHOLDER "being_completed"

static Survey question_about(Source *source, size_t start, bool wants_candidates) {
  const Lexeme *lexemes = source_lexemes(source).items;
  const uint32_t name = source_lexeme_from(source, start);
  uint32_t first = name;
  while (first >= 2 && lexemes[first - 1].kind == TOKEN_DOT && lexemes[first - 2].kind == TOKEN_UPPER)
    first -= 2;
  Survey survey = {.focus = positions_place_at(source_positions(source), start),
                   .follows_value = first > 0 && lexemes[first - 1].kind == TOKEN_DOT};
  for (uint32_t i = first; i < name && !survey.follows_value; i += 2)
    ARRAY_PUSH(source->arena, &survey.qualifiers, lexemes[i].spelling);
  // A member of Go's is only found among the candidates.
  survey.wants_candidates = wants_candidates || survey.follows_value || survey.qualifiers.count > 0;
  return survey;
}

// The text with `word` in place of the range, and with its declaration cut off at `cut` unless that is SIZE_MAX.
static Text rewrite(Source *source, Range range, Text word, size_t cut) {
  Buffer text = {.arena = source->arena};
  buffer_add(&text, text_slice(source->text, 0, range.start));
  buffer_add(&text, word);
  size_t resumes = range.end;
  if (cut != SIZE_MAX) {
    buffer_add(&text, text_slice(source->text, range.end, cut));
    buffer_add(&text, unclosed_ending(source, cut, &resumes));
  }
  buffer_add(&text, text_slice(source->text, resumes, source->text.length));
  return buffer_text(&text);
}

// Where the last token on the offset's line ends, or the offset if that is later.
static size_t end_of_line(Source *source, size_t offset) {
  const uint32_t line = positions_place_at(source_positions(source), offset).line;
  const Lexeme *next = &source_lexemes(source).items[source_lexeme_from(source, offset)];
  for (; next->kind != TOKEN_END && next->place.line == line; next++)
    offset = source_lexeme_range(source, next).end;
  return offset;
}

static const Referent *find_referent(const Survey *survey, Text name) {
  const Occurrence *occurrence = survey_find(survey, survey->focus);
  if (occurrence != NULL && text_equal(occurrence->referent.name, name))
    return &occurrence->referent;
  for (uint32_t i = 0; i < survey->candidates.count; i++)
    if (survey->candidates.items[i].kind == REFERENT_GO_MEMBER && text_equal(survey->candidates.items[i].name, name))
      return &survey->candidates.items[i];
  return NULL;
}

// Tries the text as it is, then cut off at the end of the line, and then just after the word.
static Analysis *ask(Request *request, Range range, Text word, bool wants_candidates) {
  Source *source = request->source;
  const size_t cuts[] = {SIZE_MAX, end_of_line(source, range.end), range.end};
  Analysis *whole = NULL;
  for (size_t i = 0; i < sizeof cuts / sizeof *cuts && (i == 0 || cuts[i] != cuts[i - 1]); i++) {
    Variants variants = {0};
    variants_set(request->arena, &variants, source, rewrite(source, range, word, cuts[i]));
    Analysis *analysis = analysis_start(request, request->arena, source, variants);
    analysis->survey = question_about(source, range.start, wants_candidates);
    analysis_survey(analysis);
    const Survey *survey = &analysis->survey;
    const bool has_members = wants_candidates && survey->qualifiers.count > 0 && survey->candidates.count > 0;
    if (survey->is_reached || has_members || find_referent(survey, word) != NULL ||
        analysis->compilation.diagnostics.error_count == 0)
      return analysis;
    whole = whole != NULL ? whole : analysis;
  }
  return whole;
}

Cursor cursor_at(Request *request, size_t offset) {
  Source *source = request->source;
  const Lexeme *lexemes = source_lexemes(source).items;
  const Lexeme *name = &lexemes[source_lexeme_from(source, offset)];
  if (name > lexemes && (!lexeme_is_name(name) || source_lexeme_range(source, name).start > offset))
    name--;
  const Range range = source_lexeme_range(source, name);
  if (!lexeme_is_name(name) || offset < range.start || offset > range.end)
    return (Cursor){0};
  Analysis *analysis = ask(request, range, name->spelling, false);
  return (Cursor){analysis, find_referent(&analysis->survey, name->spelling), range, analysis->survey.type};
}

Analysis *cursor_candidates(Request *request, Range range) {
  return ask(request, range, TEXT(PLACEHOLDER), true);
}

// ---- Referents

Source *referent_source(Analysis *analysis, const Referent *referent) {
  Request *request = analysis->request;
  if (referent->kind == REFERENT_STANDARD_MODULE)
    return request_source(request, module_standard_file(request->arena, referent->name).path);
  if (referent->kind == REFERENT_IMPORT)
    return analysis_source(analysis, referent->file);
  return referent->declared.line == 0 ? NULL : analysis_source(analysis, referent->declared.file);
}

// As Go's documentation has it.
static Text go_signature(Arena *arena, const GoMember *member) {
  const Text name = member->name;
  const Text type = member->declaration;
  const bool is_function = member->kind == GO_MEMBER_FUNCTION || member->kind == GO_MEMBER_METHOD;
  if (is_function && text_starts_with(type, TEXT("func")))
    return text_format(arena, "func %.*s%.*s", TEXT_ARGUMENTS(name),
                       TEXT_ARGUMENTS(text_slice(type, strlen("func"), type.length)));
  if (member->kind == GO_MEMBER_TYPE)
    return text_format(arena, "type %.*s", TEXT_ARGUMENTS(name));
  const char *word = member->kind == GO_MEMBER_CONSTANT ? "const " : member->kind == GO_MEMBER_VARIABLE ? "var " : "";
  return text_format(arena, "%s%.*s %.*s", word, TEXT_ARGUMENTS(name), TEXT_ARGUMENTS(type));
}

// For what no outline has.
static Text plain_signature(Arena *arena, const Referent *referent, const char *type) {
  if (referent->kind == REFERENT_GO_MEMBER)
    return go_signature(arena, referent->member);
  if (referent->kind == REFERENT_STANDARD_MODULE)
    return text_format(arena, "module %.*s", TEXT_ARGUMENTS(referent->name));
  if (referent->declared.line == 0)
    return text_format(arena, "type %.*s", TEXT_ARGUMENTS(referent->name));
  return text_format(arena, "%.*s: %s", TEXT_ARGUMENTS(referent->name), type != NULL ? type : "_");
}

Description referent_describe(Analysis *analysis, const Referent *referent, const char *type) {
  Arena *arena = analysis->request->arena;
  Description description = {.language = referent->kind == REFERENT_GO_MEMBER ? "go" : "monocert"};
  if (referent->kind != REFERENT_LOCAL && referent->declared.line != 0)
    description.entry =
        outline_find(source_outline(analysis_source(analysis, referent->declared.file)), referent->declared);
  const OutlineEntry *entry = description.entry;
  description.signature = entry != NULL ? entry->signature : plain_signature(arena, referent, type);
  if (entry != NULL && entry->kind == OUTLINE_CONSTANT && type != NULL && strchr(entry->signature.bytes, ':') == NULL)
    description.signature = text_format(arena, "%s: %s", entry->signature.bytes, type);
  description.display = entry != NULL && entry->kind != OUTLINE_CONSTANT ? entry->display : description.signature;
  description.comment = entry != NULL ? entry->comment : TEXT("");
  // A record's constructor is mostly on the line of its type, and has no comment but that one's.
  if (entry != NULL && entry->kind != OUTLINE_FIELD && entry->parent != NONE && entry->comment.length == 0)
    description.comment = source_outline(referent_source(analysis, referent))->entries.items[entry->parent].comment;
  if (referent->kind == REFERENT_IMPORT || referent->kind == REFERENT_STANDARD_MODULE)
    description.comment = source_outline(referent_source(analysis, referent))->comment;
  if (referent->kind == REFERENT_GO_MEMBER && referent->member->problem.length > 0)
    description.comment =
        text_format(arena, "`%.*s` %.*s.", TEXT_ARGUMENTS(referent->name), TEXT_ARGUMENTS(referent->member->problem));
  return description;
}
