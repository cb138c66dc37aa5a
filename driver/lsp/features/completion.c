// Everything that could stand at the cursor, the nearest scope first. The editor picks by what has been typed.
#include "driver/go/packages.h"
#include "driver/lsp/cursor.h"
#include "driver/lsp/features/features.h"
#include "driver/lsp/unclosed.h"
#include "driver/system/lines.h"
#include "driver/system/path.h"

#include <ctype.h>
#include <dirent.h>
#include <stdlib.h>
#include <sys/stat.h>

// The protocol's CompletionItemKind.
typedef enum {
  OFFER_METHOD = 2,
  OFFER_FUNCTION = 3,
  OFFER_CONSTRUCTOR = 4,
  OFFER_FIELD = 5,
  OFFER_VARIABLE = 6,
  OFFER_INTERFACE = 8,
  OFFER_MODULE = 9,
  OFFER_KEYWORD = 14,
  OFFER_FILE = 17,
  OFFER_FOLDER = 19,
  OFFER_CONSTANT = 21,
  OFFER_STRUCT = 22,
} OfferKind;

typedef struct {
  Request *request;
  Table labels;
  json_t *items;
} Offers;

static const char KEYWORDS[] = "fn let var if then else match for in while break continue return true false type alias "
                               "trait impl where pub opaque import from extern test";

// Returns the item, or NULL if an earlier one has that label.
static json_t *offer(Offers *offers, Text label, OfferKind kind) {
  Arena *arena = offers->request->arena;
  if (!table_add(&offers->labels, label))
    return NULL;
  json_t *item = json_pack("{s:o, s:i, s:s}", "label", transport_string(arena, label), "kind", (int)kind, "sortText",
                           text_format(arena, "%06u", offers->labels.keys.count).bytes);
  json_array_append_new(offers->items, item);
  return item;
}

static void add_description(const Offers *offers, json_t *item, Text signature, Text comment) {
  Arena *arena = offers->request->arena;
  if (item == NULL)
    return;
  json_object_set_new(item, "detail", transport_string(arena, signature));
  if (comment.length == 0)
    return;
  json_t *text = transport_string(arena, comment);
  const bool is_markdown = offers->request->session->client.markdown_completion;
  json_object_set_new(item, "documentation",
                      is_markdown ? json_pack("{s:s, s:o}", "kind", "markdown", "value", text) : text);
}

// ---- Names

static OfferKind kind_of(const Referent *referent, const OutlineEntry *entry) {
  static const OfferKind OF_GO[] = {[GO_MEMBER_FUNCTION] = OFFER_FUNCTION, [GO_MEMBER_VARIABLE] = OFFER_VARIABLE,
                                    [GO_MEMBER_CONSTANT] = OFFER_CONSTANT, [GO_MEMBER_TYPE] = OFFER_STRUCT,
                                    [GO_MEMBER_METHOD] = OFFER_METHOD,     [GO_MEMBER_HIDDEN] = OFFER_METHOD,
                                    [GO_MEMBER_FIELD] = OFFER_FIELD,       [GO_MEMBER_PROMOTED] = OFFER_FIELD};
  static const OfferKind OF_ENTRY[] = {[OUTLINE_IMPORT] = OFFER_MODULE,
                                       [OUTLINE_TYPE] = OFFER_STRUCT,
                                       [OUTLINE_CONSTRUCTOR] = OFFER_CONSTRUCTOR,
                                       [OUTLINE_FIELD] = OFFER_FIELD,
                                       [OUTLINE_FUNCTION] = OFFER_FUNCTION,
                                       [OUTLINE_CONSTANT] = OFFER_CONSTANT,
                                       [OUTLINE_TRAIT] = OFFER_INTERFACE,
                                       [OUTLINE_IMPL] = OFFER_INTERFACE,
                                       [OUTLINE_METHOD] = OFFER_METHOD,
                                       [OUTLINE_GRAPH_PART] = OFFER_FUNCTION,
                                       [OUTLINE_TEST] = OFFER_FUNCTION};
  if (referent->kind == REFERENT_GO_MEMBER)
    return OF_GO[referent->member->kind];
  if (entry != NULL)
    return OF_ENTRY[entry->kind];
  if (referent->kind == REFERENT_STANDARD_MODULE)
    return OFFER_MODULE;
  return referent->declared.line == 0 ? OFFER_STRUCT : OFFER_VARIABLE;
}

static void offer_names(Offers *offers, Range word) {
  Analysis *analysis = cursor_candidates(offers->request, word);
  const Survey *survey = &analysis->survey;
  for (const Referent *each = survey->candidates.items; each < survey->candidates.items + survey->candidates.count;
       each++) {
    const bool is_being_declared = place_equal(each->declared, survey->focus);
    const bool is_unusable = each->kind == REFERENT_GO_MEMBER && each->member->problem.length > 0;
    if (is_being_declared || is_unusable || memchr(each->name.bytes, ' ', each->name.length) != NULL)
      continue;
    const Description description = referent_describe(analysis, each, each->type);
    add_description(offers, offer(offers, each->name, kind_of(each, description.entry)), description.signature,
                    description.comment);
  }
  Text keywords = survey->follows_value || survey->qualifiers.count > 0 ? TEXT("") : text_of(KEYWORDS);
  for (Text keyword; lines_next_part(&keywords, ' ', &keyword);)
    offer(offers, keyword, OFFER_KEYWORD);
}

// At the start of an argument of a constructor.
static void offer_labels(Offers *offers, Range word) {
  Request *request = offers->request;
  Source *source = request->source;
  const Open *call = unclosed_call_at(source, word.start);
  if (call == NULL || call->opener[-1].kind != TOKEN_UPPER ||
      source_lexeme_range(source, call->item).start < word.start)
    return;
  const Cursor callee = cursor_at(request, source_lexeme_range(source, call->opener - 1).start);
  const OutlineEntry *entry =
      callee.referent == NULL ? NULL : referent_describe(callee.analysis, callee.referent, NULL).entry;
  if (entry == NULL || entry->kind != OUTLINE_CONSTRUCTOR)
    return;
  const Outline *outline = source_outline(referent_source(callee.analysis, callee.referent));
  for (entry++; entry < outline->entries.items + outline->entries.count && entry->kind == OUTLINE_FIELD; entry++)
    add_description(offers,
                    offer(offers, text_format(request->arena, "%.*s:", TEXT_ARGUMENTS(entry->name)), OFFER_FIELD),
                    entry->signature, entry->comment);
}

// ---- The path of an import

// Where the packages of Go's standard library are; NULL if Go cannot be asked.
static const char *standard_folder(Request *request) {
  Analysis *analysis = analysis_start(request, request->arena, request->source, (Variants){0});
  const GoPackage *package = packages_describe_in(&analysis->compilation, NULL, TEXT("errors"));
  if (package == NULL || package->folder.length == 0)
    return NULL;
  return path_folder(request->arena, text_to_string(request->arena, package->folder));
}

static void offer_file(Offers *offers, const char *folder, const char *name, bool is_go, Range typed) {
  struct stat status;
  if (name[0] == '.' || stat(path_join(offers->request->arena, folder, name), &status) != 0)
    return;
  const bool is_folder = S_ISDIR(status.st_mode);
  const bool is_importable = is_go ? is_folder && !text_is_among(text_of(name), "internal testdata vendor cmd builtin")
                                   : is_folder || text_ends_with(text_of(name), TEXT(".mc"));
  json_t *item = is_importable ? offer(offers, text_of(name),
                                       is_go       ? OFFER_MODULE
                                       : is_folder ? OFFER_FOLDER
                                                   : OFFER_FILE)
                               : NULL;
  if (item != NULL)
    json_object_set_new(item, "textEdit", source_edit(offers->request->source, typed, text_of(name)));
}

// `path` is from the opening quote up to the cursor.
static void offer_paths(Offers *offers, Range path) {
  Request *request = offers->request;
  const Text text = request->source->text;
  const bool is_go = text_starts_with(text_slice(text, path.start, path.end), TEXT("go:"));
  const size_t start = path.start + (is_go ? strlen("go:") : 0);
  Range last = {path.end, path.end};
  while (last.start > start && text.bytes[last.start - 1] != '/')
    last.start--;
  const char *root = is_go ? standard_folder(request) : path_folder(request->arena, request->source->path);
  if (root == NULL)
    return;
  const char *folder =
      path_join(request->arena, root, text_to_string(request->arena, text_slice(text, start, last.start)));
  struct dirent **entries = NULL;
  const int count = scandir(folder, &entries, NULL, alphasort);
  for (int i = 0; i < count; i++) {
    offer_file(offers, folder, entries[i]->d_name, is_go, last);
    free(entries[i]);
  }
  free((void *)entries);
}

// ---- Where the cursor is

static bool is_word_byte(char byte) {
  return isalnum((unsigned char)byte) || byte == '_';
}

static Range word_at(Text text, size_t offset) {
  Range word = {offset, offset};
  while (word.start > 0 && is_word_byte(text.bytes[word.start - 1]))
    word.start--;
  while (word.end < text.length && is_word_byte(text.bytes[word.end]))
    word.end++;
  return word;
}

// `gap` runs from the end of a token to the cursor.
static bool ends_in_comment(Text gap) {
  for (size_t at = gap.length; at > 0 && gap.bytes[at - 1] != '\n'; at--)
    if (gap.bytes[at - 1] == '/')
      return true;
  return false;
}

static void offer_all(Offers *offers) {
  Request *request = offers->request;
  Source *source = request->source;
  const Lexeme *lexemes = source_lexemes(source).items;
  const Lexeme *next = &lexemes[source_lexeme_from(source, request->offset)];
  const Range last = next > lexemes ? source_lexeme_range(source, next - 1) : (Range){0};
  const TokenKind kind = next > lexemes ? next[-1].kind : TOKEN_END;
  // A text that is not closed yet is a bad token.
  const bool in_literal = kind >= TOKEN_INT && kind != TOKEN_COMPOUND && kind != TOKEN_END &&
                          (request->offset < last.end || (request->offset == last.end && kind != TOKEN_TEXT_SPLICE));
  if (in_literal) {
    if (next - lexemes >= 2 && text_is(next[-2].spelling, "from") && (kind == TOKEN_BAD || request->offset < last.end))
      offer_paths(offers, (Range){last.start + 1, request->offset});
    return;
  }
  const Text trigger = transport_text(transport_member(request->parameters, "context.triggerCharacter"));
  const bool in_comment =
      last.end < request->offset && ends_in_comment(text_slice(source->text, last.end, request->offset));
  if (in_comment || (trigger.length > 0 && kind != TOKEN_DOT))
    return;
  const Range word = word_at(source->text, request->offset);
  offer_labels(offers, word);
  offer_names(offers, word);
}

json_t *completion_answer(Request *request) {
  Offers offers = {request, {.arena = request->arena}, json_array()};
  offer_all(&offers);
  return json_pack("{s:b, s:o}", "isIncomplete", 0, "items", offers.items);
}
