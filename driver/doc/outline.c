// The syntax tree says where each thing starts. Its signature is the tokens from there up to a stop, such as `=`.
#include "driver/doc/outline.h"

#include "driver/doc/lexemes.h"
#include "frontend/syntax/comments.h"
#include "frontend/syntax/parser.h"

typedef struct {
  Arena *arena;
  Outline *outline;
  Table names;
  SyntaxFile syntax;
  Lexemes lexemes;
  Map trailing_comments; // By line.
  bool in_library;
} Outliner;

// Some neighbouring lexemes.
typedef struct {
  uint32_t first, end;
} Stretch;

// Up to one of `stops` or a closer outside all brackets, and no further than `limit`. It has at least one lexeme.
static Stretch stretch_from(const Outliner *outliner, uint32_t first, const char *stops, Place limit) {
  const uint32_t last = lexemes_from(outliner->lexemes, limit);
  uint32_t end = first + 1;
  for (uint32_t depth = 0; end < last; end++) {
    const Lexeme *lexeme = &outliner->lexemes.items[end];
    if (depth == 0 && (lexeme_closes(lexeme) || text_is_among(lexeme->spelling, stops)))
      break;
    depth += lexeme_opens(lexeme);
    depth -= lexeme_closes(lexeme);
  }
  return (Stretch){first, end};
}

static Text on_one_line(const Outliner *outliner, Stretch stretch) {
  const Lexeme *first = &outliner->lexemes.items[stretch.first];
  const Lexeme *end = &outliner->lexemes.items[stretch.end];
  Buffer line = {.arena = outliner->arena};
  for (const Lexeme *lexeme = first; lexeme < end; lexeme++) {
    const bool is_last_comma = lexeme->kind == TOKEN_COMMA && lexeme + 1 < end && lexeme_closes(lexeme + 1);
    const bool is_first_bar = lexeme->kind == TOKEN_BAR && lexeme > first && lexeme[-1].kind == TOKEN_ASSIGN;
    if (is_last_comma || is_first_bar)
      continue;
    const bool is_apart = lexeme > first && lexeme_end(lexeme - 1) != lexeme->spelling.bytes;
    if (is_apart && lexeme[-1].kind != TOKEN_OPEN_PAREN && lexeme->kind != TOKEN_CLOSE_PAREN)
      buffer_add_byte(&line, ' ');
    buffer_add(&line, lexeme->spelling);
  }
  return buffer_text(&line);
}

static Text as_written(const Outliner *outliner, Stretch stretch) {
  const char *start = outliner->lexemes.items[stretch.first].spelling.bytes;
  return (Text){start, (size_t)(lexeme_end(&outliner->lexemes.items[stretch.end - 1]) - start)};
}

// Of several things that start on one line, the comment above it, or else the one at its end, is the first one's.
static Text comment_for(const Outliner *outliner, const OutlineEntry *entry) {
  const uint32_t count = outliner->outline->entries.count;
  if (count > 0 && outliner->outline->entries.items[count - 1].start.line == entry->start.line)
    return TEXT("");
  const Text above = comments_above(outliner->arena, &outliner->syntax, entry->start.line);
  const uint32_t trailing = map_get(&outliner->trailing_comments, entry->start.line);
  if (above.length > 0 || trailing == NONE || entry->parent == NONE)
    return above;
  const Text text = outliner->syntax.comments.items[trailing].text;
  return text_slice(text, strlen(text_starts_with(text, TEXT("// ")) ? "// " : "//"), text.length);
}

// Completes the entry, and returns its number. Unless it has a start and an end, those are the stretch's.
static uint32_t add_entry(Outliner *outliner, OutlineEntry entry, Identifier name, Stretch stretch) {
  Outline *outline = outliner->outline;
  const Lexeme *last = &outliner->lexemes.items[stretch.end - 1];
  if (entry.start.line == 0)
    entry.start = outliner->lexemes.items[stretch.first].place;
  if (entry.end.line == 0)
    entry.end = (Place){0, last->place.line, last->place.column + (uint32_t)last->spelling.length};
  entry.signature = on_one_line(outliner, stretch);
  entry.display =
      entry.kind == OUTLINE_TYPE || entry.kind == OUTLINE_TRAIT ? as_written(outliner, stretch) : entry.signature;
  entry.name = name.name == NONE ? entry.signature : outliner->names.keys.items[name.name];
  entry.place = name.place;
  entry.comment = comment_for(outliner, &entry);
  map_set(&outline->places, map_pair(name.place.line, name.place.column), outline->entries.count);
  ARRAY_PUSH(outliner->arena, &outline->entries, entry);
  return outline->entries.count - 1;
}

// ---- Members

static void add_constructors(Outliner *outliner, const Declaration *type, uint32_t parent) {
  const bool is_public = type->is_public && !type->data.opaque;
  for (uint32_t i = 0; i < type->data.constructors.count; i++) {
    const ConstructorSyntax *syntax = &type->data.constructors.items[i];
    const Stretch whole = stretch_from(outliner, lexemes_from(outliner->lexemes, syntax->name.place), "| ;", type->end);
    const OutlineEntry constructor = {.kind = OUTLINE_CONSTRUCTOR, .parent = parent, .is_public = is_public};
    const OutlineEntry field = {
        .kind = OUTLINE_FIELD, .parent = add_entry(outliner, constructor, syntax->name, whole), .is_public = is_public};
    for (uint32_t j = 0; j < syntax->fields.count && syntax->fields.items[j].label.name != NONE; j++) {
      const Identifier label = syntax->fields.items[j].label;
      add_entry(outliner, field, label,
                stretch_from(outliner, lexemes_from(outliner->lexemes, label.place), ",", type->end));
    }
  }
}

static void add_methods(Outliner *outliner, const Declaration *owner, FunctionSyntaxes methods, uint32_t parent) {
  for (uint32_t i = 0; i < methods.count; i++) {
    const FunctionSyntax *method = methods.items[i];
    OutlineEntry entry = {.kind = OUTLINE_METHOD, .parent = parent, .is_public = owner->is_public};
    if (method->body != NULL)
      entry.end = method->body->end;
    const uint32_t keyword = lexemes_from(outliner->lexemes, method->name.place) - 1;
    add_entry(outliner, entry, method->name, stretch_from(outliner, keyword, "= ;", owner->end));
  }
}

// ---- Declarations

static const struct {
  OutlineKind kind;
  const char *stops;
} SHAPES[] = {
    [DECLARATION_IMPORT] = {OUTLINE_IMPORT, ";"},       [DECLARATION_DATA] = {OUTLINE_TYPE, ";"},
    [DECLARATION_ALIAS] = {OUTLINE_TYPE, ";"},          [DECLARATION_FUNCTION] = {OUTLINE_FUNCTION, "= ;"},
    [DECLARATION_CONSTANT] = {OUTLINE_CONSTANT, "= ;"}, [DECLARATION_TRAIT] = {OUTLINE_TRAIT, ";"},
    [DECLARATION_IMPL] = {OUTLINE_IMPL, "{"},           [DECLARATION_EXTERN_FUNCTION] = {OUTLINE_FUNCTION, "= ;"},
    [DECLARATION_EXTERN_TYPE] = {OUTLINE_TYPE, "= ;"},  [DECLARATION_NODE] = {OUTLINE_GRAPH_PART, "="},
    [DECLARATION_KIND] = {OUTLINE_GRAPH_PART, "="},     [DECLARATION_GRAPH] = {OUTLINE_GRAPH_PART, ";"},
    [DECLARATION_FORM] = {OUTLINE_GRAPH_PART, "= {"},   [DECLARATION_TEST] = {OUTLINE_TEST, "{"},
};

static void add_declaration(Outliner *outliner, const Declaration *declaration, uint32_t parent) {
  const DeclarationKind kind = declaration->kind;
  if (declaration->name.name == NONE && (declaration->broken || (kind != DECLARATION_IMPL && kind != DECLARATION_TEST)))
    return;
  // That a function of the library is a primitive is no concern of its users.
  const bool hides_extern = outliner->in_library && kind == DECLARATION_EXTERN_FUNCTION;
  const uint32_t first = lexemes_from(outliner->lexemes, declaration->place) + declaration->is_public + hides_extern;
  const bool is_opaque = kind == DECLARATION_DATA && !declaration->broken && declaration->data.opaque;
  const OutlineEntry entry = {.kind = SHAPES[kind].kind,
                              .start = declaration->place,
                              .end = declaration->end,
                              .parent = parent,
                              .is_public = declaration->is_public};
  const uint32_t number = add_entry(outliner, entry, declaration->name,
                                    stretch_from(outliner, first, is_opaque ? "=" : SHAPES[kind].stops, entry.end));
  if (declaration->broken)
    return;
  if (kind == DECLARATION_DATA)
    add_constructors(outliner, declaration, number);
  if (kind == DECLARATION_TRAIT)
    add_methods(outliner, declaration, declaration->trait.methods, number);
  if (kind == DECLARATION_IMPL)
    add_methods(outliner, declaration, declaration->impl.methods, number);
  for (uint32_t i = 0; kind == DECLARATION_FORM && i < declaration->form.members.count; i++)
    add_declaration(outliner, declaration->form.members.items[i], number);
}

static Text opening_comment(const Outliner *outliner) {
  const Comments comments = outliner->syntax.comments;
  uint32_t count = 0;
  while (count < comments.count && comments.items[count].place.line == count + 1 && !comments.items[count].trails)
    count++;
  const bool is_apart = outliner->lexemes.items[0].place.line > count + 1 || outliner->lexemes.count == 1;
  return is_apart ? comments_above(outliner->arena, &outliner->syntax, count + 1) : TEXT("");
}

Outline outline_read(Arena *arena, SourceFile file) {
  Outline outline = {.places = {.arena = arena}, .diagnostics = {.arena = arena}};
  Outliner outliner = {.arena = arena,
                       .outline = &outline,
                       .names = {.arena = arena},
                       .lexemes = lexemes_read(arena, file.contents),
                       .trailing_comments = {.arena = arena},
                       .in_library = place_is_library_name(file.name)};
  ARRAY_PUSH(arena, &outline.diagnostics.files, file);
  outliner.syntax = syntax_parse(arena, &outliner.names, &outline.diagnostics, 0);
  for (uint32_t i = 0; i < outliner.syntax.comments.count; i++)
    if (outliner.syntax.comments.items[i].trails)
      map_set(&outliner.trailing_comments, outliner.syntax.comments.items[i].place.line, i);
  outline.comment = opening_comment(&outliner);
  for (uint32_t i = 0; i < outliner.syntax.declarations.count; i++)
    add_declaration(&outliner, outliner.syntax.declarations.items[i], NONE);
  return outline;
}

const OutlineEntry *outline_find(const Outline *outline, Place place) {
  const uint32_t found = map_get(&outline->places, map_pair(place.line, place.column));
  return found == NONE ? NULL : &outline->entries.items[found];
}

const OutlineEntry *outline_around(const Outline *outline, Place place) {
  const OutlineEntry *entries = outline->entries.items;
  uint32_t low = 0, high = outline->entries.count;
  while (low < high) {
    const uint32_t middle = low + (high - low) / 2;
    if (place_is_before(place, entries[middle].start))
      high = middle;
    else
      low = middle + 1;
  }
  const OutlineEntry *found = low == 0 ? NULL : &entries[low - 1];
  while (found != NULL && found->parent != NONE)
    found = &entries[found->parent];
  return found;
}
