// A rename must not change what the program means, so it is tried before it is offered. Each program that has either
// name is checked again with the edits made. It must have no more errors than before, and the same names, counted in
// the checker's order, must mean the renamed thing: so none has been captured, hidden or left behind.
//
// That says nothing of code that the checker has not seen, such as a statement with a syntax error. If the name is
// spelt there, the rename is refused.
#include "driver/lsp/features/features.h"
#include "driver/lsp/features/uses.h"

// A program, as it was before.
typedef struct {
  Source *main;
  uint32_t error_count;
  Numbers occurrences; // Those that mean the target.
} Before;

typedef struct {
  Request *request;
  Target target;
  ARRAY(Before) programs;
} Renaming;

// Refuses if there is nothing that can be renamed.
static bool find_target(Request *request, Cursor *cursor, Target *target) {
  *cursor = cursor_at(request, request->offset);
  const Referent *referent = cursor->referent;
  if (referent == NULL) {
    request_refuse(request, "there is no name here whose declaration is known");
    return false;
  }
  if (referent->declared.line == 0) {
    request_refuse(request, "`%.*s` is not declared in this program", TEXT_ARGUMENTS(referent->name));
    return false;
  }
  *target = uses_target(cursor->analysis, referent);
  return request_may_edit(request, target->home);
}

json_t *rename_prepare(Request *request) {
  Cursor cursor;
  Target target;
  if (!find_target(request, &cursor, &target))
    return NULL;
  return positions_write_range(source_positions(request->source), cursor.range);
}

static bool check_spelling(Request *request, Text old_name, Text new_name) {
  const Lexeme *old_lexeme = lexemes_read(request->arena, old_name).items;
  const Lexeme *new_lexeme = lexemes_read(request->arena, new_name).items;
  if (!lexeme_is_name(new_lexeme) || !text_equal(new_lexeme->spelling, new_name))
    request_refuse(request, "`%s` is not a name", new_name.bytes);
  else if (new_lexeme->kind != old_lexeme->kind)
    request_refuse(request, "this name must start in %s case", old_lexeme->kind == TOKEN_UPPER ? "upper" : "lower");
  return request->refusal == NULL;
}

// ---- Before

// For a token that is spelt like the target, and of which the checker has said nothing. In code that it has checked,
// such a token is a keyword, a type variable, a port's label or a member of Go's.
static bool may_be_use(const Renaming *renaming, Analysis *analysis, Source *source, const Lexeme *lexeme) {
  const Target *target = &renaming->target;
  const OutlineEntry *around = outline_around(source_outline(source), lexeme->place);
  const bool follows_dot = lexeme > source_lexemes(source).items && lexeme[-1].kind == TOKEN_DOT;
  if (target->kind == REFERENT_LOCAL &&
      (follows_dot || around != outline_around(source_outline(source), target->declared)))
    return false;
  if (target->kind == REFERENT_FIELD && !follows_dot && lexeme[1].kind != TOKEN_COLON)
    return false;
  // A form is checked only where it is applied.
  const bool in_form = around != NULL && text_starts_with(around->signature, TEXT("form "));
  return analysis->compilation.diagnostics.error_count > 0 || (in_form && lexeme[1].kind != TOKEN_COLON);
}

static void refuse_unseen(Renaming *renaming, Analysis *analysis, uint32_t file) {
  Source *source = analysis_source(analysis, file);
  const Lexemes lexemes = source_lexemes(source);
  for (uint32_t i = 0; i < lexemes.count && renaming->request->refusal == NULL; i++) {
    const Lexeme *lexeme = &lexemes.items[i];
    const Place place = {file, lexeme->place.line, lexeme->place.column};
    if (text_equal(lexeme->spelling, renaming->target.name) && survey_find(&analysis->survey, place) == NULL &&
        may_be_use(renaming, analysis, source, lexeme))
      request_refuse(renaming->request, "cannot tell what the `%s` at %s:%u:%u means, since that code is not checked",
                     renaming->target.name.bytes, source->path, place.line, place.column);
  }
}

static Numbers occurrences_of(Analysis *analysis, const Target *target) {
  Numbers numbers = {0};
  for (uint32_t i = 0; i < analysis->survey.occurrences.count; i++)
    if (uses_is_of(analysis, &analysis->survey.occurrences.items[i], target))
      ARRAY_PUSH(analysis->request->arena, &numbers, i);
  return numbers;
}

static void note_before(void *context, Analysis *analysis) {
  Renaming *renaming = context;
  const Diagnostics *diagnostics = &analysis->compilation.diagnostics;
  const Before before = {analysis_source(analysis, 0), diagnostics->error_count,
                         occurrences_of(analysis, &renaming->target)};
  ARRAY_PUSH(renaming->request->arena, &renaming->programs, before);
  const bool crosses_files = renaming->target.kind == REFERENT_DECLARED || renaming->target.kind == REFERENT_FIELD;
  for (uint32_t file = 0; file < (crosses_files ? diagnostics->files.count : 1); file++)
    if (!place_is_library_name(diagnostics->files.items[file].name))
      refuse_unseen(renaming, analysis, file);
}

// ---- After

static Variants apply(Arena *arena, NameUses uses, Text new_name) {
  Variants variants = {0};
  for (uint32_t i = 0; i < uses.count;) {
    const Source *source = uses.items[i].source;
    Buffer text = {.arena = arena};
    size_t copied = 0;
    for (; i < uses.count && uses.items[i].source == source; i++) {
      buffer_add(&text, text_slice(source->text, copied, uses.items[i].range.start));
      buffer_add(&text, new_name);
      copied = uses.items[i].range.end;
    }
    buffer_add(&text, text_slice(source->text, copied, source->text.length));
    variants_set(arena, &variants, source, buffer_text(&text));
  }
  return variants;
}

// The declaration moves along its line if there are uses before it.
static Target renamed(Target target, NameUses uses, Text new_name) {
  const Positions *positions = source_positions(target.home);
  const size_t line = positions_find_place(positions, (Place){0, target.declared.line, 1});
  const size_t declared = positions_find_place(positions, target.declared);
  for (const NameUse *use = uses.items; use < uses.items + uses.count; use++)
    if (use->source == target.home && use->range.start >= line && use->range.start < declared)
      target.declared.column = (uint32_t)(target.declared.column + new_name.length - target.name.length);
  target.name = new_name;
  return target;
}

// The last error that names it, or else the first of all.
static Text telling_error(Arena *arena, const Diagnostics *diagnostics, Text name) {
  const char *quoted = text_format(arena, "`%s`", name.bytes).bytes;
  Text message = {0};
  for (const Diagnostic *each = diagnostics->list.items; each < diagnostics->list.items + diagnostics->list.count;
       each++)
    if (!diagnostic_is_warning(each) && (message.bytes == NULL || strstr(each->message.bytes, quoted) != NULL))
      message = each->message;
  return message;
}

static void compare(Request *request, const Before *before, Variants variants, const Target *target) {
  Arena arena = {0};
  Analysis *analysis = analysis_start(request, &arena, before->main, variants);
  analysis_survey(analysis);
  const Diagnostics *diagnostics = &analysis->compilation.diagnostics;
  const Numbers after = occurrences_of(analysis, target);
  if (diagnostics->error_count > before->error_count)
    request_refuse(request, "that would cause an error: %s", telling_error(&arena, diagnostics, target->name).bytes);
  else if (!text_equal(table_key(after.items, after.count),
                       table_key(before->occurrences.items, before->occurrences.count)))
    request_refuse(request, "that would change what another `%s` means, or be hidden by it", target->name.bytes);
  arena_free(&arena);
}

static json_t *write_changes(Request *request, NameUses uses, Text new_name) {
  json_t *changes = json_object();
  json_t *edits = NULL;
  for (uint32_t i = 0; i < uses.count; i++) {
    Source *source = uses.items[i].source;
    if (i == 0 || source != uses.items[i - 1].source) {
      edits = json_array();
      json_object_set_new(changes, request_uri(request, source), edits);
    }
    json_array_append_new(edits, source_edit(source, uses.items[i].range, new_name));
  }
  return json_pack("{s:o}", "changes", changes);
}

json_t *rename_answer(Request *request) {
  const Text new_name = transport_text(json_object_get(request->parameters, "newName"));
  Renaming renaming = {.request = request};
  if (!find_target(request, &(Cursor){0}, &renaming.target) || !check_spelling(request, renaming.target.name, new_name))
    return NULL;
  const NameUses uses = uses_find(request, &renaming.target, &(UsesWitness){note_before, &renaming, new_name});
  for (uint32_t i = 0; i < uses.count && request->refusal == NULL; i++)
    request_may_edit(request, uses.items[i].source);
  const Variants variants = apply(request->arena, uses, new_name);
  const Target target = renamed(renaming.target, uses, new_name);
  for (uint32_t i = 0; i < renaming.programs.count && request->refusal == NULL; i++)
    compare(request, &renaming.programs.items[i], variants, &target);
  return request->refusal == NULL ? write_changes(request, uses, new_name) : NULL;
}
