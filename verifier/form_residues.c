// V_FORM: the documents of plain residues and of variants.
#include "form.h"

static Residue *read_name(Reader *reader, const char *key, uint32_t number) {
  read_document_start(reader);
  Residue *residue = &reader->bundle->residues[number];
  *residue = (Residue){.line = read_key(reader, key), .origin = NONE, .plain = NONE, .demander = NONE};
  uint32_t stated = read_number(reader);
  require(reader->check, "1.4", stated == number && more_tokens(reader), "expected the number %u and a name", number);
  residue->name = read_rest(reader);
  reader->check->subject = residue->name;
  return residue;
}

static void read_citation(Reader *reader, Residue *residue) {
  expect_token(reader, "by");
  residue->demander = read_number(reader);
  expect_token(reader, "at");
  residue->demand_at = read_number(reader);
}

static bool same_key(const Residue *left, const Residue *right) {
  if (left->origin != right->origin || left->instance != right->instance || left->plain != right->plain)
    return false;
  uint32_t count = left->callback_count;
  return count == right->callback_count &&
         (count == 0 || memcmp(left->callbacks, right->callbacks, count * sizeof(Callback)) == 0);
}

// A key gives one name, so this also finds a repeated key, which is a later rule's to refuse.
static void check_name(Reader *reader, uint32_t number, const Claim *name) {
  Check *check = reader->check;
  Residue *residue = &reader->bundle->residues[number];
  check->line = residue->line;
  require(check, "1.9", claim_holds(name), "the name is not the one that the key demands: %s", claim_difference(name));
  const Residue *first = &reader->bundle->residues[keys_add(check, KEYS_RESIDUES, residue->name, number)];
  require(check, "1.9", same_key(first, residue), "line %u has this name for another key", first->line);
  residue->repeats_key = first != residue;
  check->line = reader->line;
}

static List read_instantiation(Reader *reader, Residue *residue, uint32_t scope) {
  enum { AS_ROOT, AS_DEMANDED };
  const Bundle *bundle = reader->bundle;
  read_key(reader, "instantiation");
  expect_token(reader, "instance");
  residue->instance = read_index(reader, bundle->instances.count, "instances");
  const Instance *instance = &bundle->instances.at[residue->instance];
  require(reader->check, "1.8", instance->scope == scope, "the instance is not of the origin's scope, %u, but of %u",
          scope, instance->scope);
  expect_group(reader);
  if (READ_CHOICE(reader, "root", "demanded") == AS_DEMANDED)
    read_citation(reader, residue);

  Claim claim = claim_of(reader->check, reader->rest);
  for (uint32_t i = 0; i < instance->arguments.count; i++) {
    claim_text(&claim, "; ");
    claim_span(&claim, bundle->scopes.at[scope].variables[i]);
    claim_text(&claim, " = t");
    claim_number(&claim, instance->arguments.at[i]);
    claim_text(&claim, " ");
    claim_types(&claim, (List){&instance->arguments.at[i], 1});
    require(reader->check, "1.9", !claim.missing, "the line does not state the instance's argument %u: %s", i,
            claim_difference(&claim));
  }
  reader->rest = claim.rest;
  return instance->arguments;
}

static Marks read_marks(Reader *reader) {
  Marks marks = {.parameter = NONE, .ceiling = NONE};
  read_key(reader, "marks");
  if (accept_token(reader, "none"))
    return marks;
  if (accept_token(reader, "total")) {
    marks.total = true;
    marks.group = read_number(reader);
    marks.rank = read_number(reader);
    if (!accept_token(reader, "-"))
      marks.parameter = read_number(reader);
    if (reader->bundle->format > 1 && marks.parameter != NONE && more_tokens(reader)) {
      expect_token(reader, "below");
      marks.ceiling = read_number(reader);
    }
    if (!accept_group(reader))
      return marks;
  }
  expect_token(reader, "pure");
  marks.pure = true;
  return marks;
}

static void read_plain_residue(Reader *reader, uint32_t number) {
  Check *check = reader->check;
  Bundle *bundle = reader->bundle;
  Residue *residue = read_name(reader, "residue", number);

  read_key(reader, "origin");
  residue->origin = read_index(reader, bundle->definitions.count, "definitions");
  Definition *origin = &bundle->definitions.at[residue->origin];
  Span word = read_token(reader);
  require(check, "1.9", spans_equal(word, origin->word), "the word is not the origin's name: expected %s, found %s",
          quoted(check, origin->word), quoted(check, word));
  origin->residue_count++;
  origin->last_residue = number;

  List arguments = read_instantiation(reader, residue, origin->scope);
  read_key(reader, "finiteness");
  residue->finiteness = read_rest(reader);
  read_key(reader, "b017");
  residue->b017 = read_rest(reader);
  residue->marks = read_marks(reader);
  read_key(reader, "signature");
  residue->signature = read_marked_index(reader, 't', bundle->ground.count, "types");
  read_key(reader, "body");
  residue->body = read_body(reader, bundle->ground.count, bundle->residue_count);

  Claim name = claim_of(check, residue->name);
  claim_span(&name, origin->word);
  if (arguments.count > 0) {
    claim_text(&name, "[");
    claim_types(&name, arguments);
    claim_text(&name, "]");
  }
  check_name(reader, number, &name);
}

static void read_callbacks(Reader *reader, Residue *variant) {
  read_key(reader, "callbacks");
  if (accept_token(reader, "none"))
    return;
  variant->callbacks = ALLOCATE(reader->check, count_ahead(reader, ';') + 1, Callback);
  do {
    Callback *callback = &variant->callbacks[variant->callback_count++];
    callback->parameter = read_number(reader);
    callback->target = read_number(reader);
    callback->held = read_number(reader);
  } while (accept_group(reader));
}

static Claim claim_variant_name(Reader *reader, const Residue *variant) {
  const Bundle *bundle = reader->bundle;
  Claim name = claim_of(reader->check, variant->name);
  claim_span(&name, bundle->residues[variant->plain].name);
  claim_text(&name, "{");
  for (uint32_t i = 0; i < variant->callback_count && !name.missing; i++) {
    Callback callback = variant->callbacks[i];
    if (callback.target >= bundle->plain_count)
      return claim_of(reader->check, span_of("")); // it has no name to demand, and V_CALLBACK will refuse it
    claim_text(&name, i > 0 ? ", " : "");
    claim_number(&name, callback.parameter);
    claim_text(&name, "=");
    claim_span(&name, bundle->residues[callback.target].name);
    claim_text(&name, "/");
    claim_number(&name, callback.held);
  }
  claim_text(&name, "}");
  return name;
}

static void read_variant(Reader *reader, uint32_t number) {
  const Bundle *bundle = reader->bundle;
  Residue *variant = read_name(reader, "variant", number);
  read_key(reader, "plain");
  variant->plain = read_index(reader, bundle->plain_count, "plain residues");
  read_callbacks(reader, variant);
  read_key(reader, "demanded");
  if (!accept_token(reader, "none"))
    read_citation(reader, variant);
  read_key(reader, "from");
  variant->from = read_list(reader, bundle->residues[variant->plain].body.count, "plain nodes");
  read_key(reader, "body");
  variant->body = read_body(reader, bundle->ground.count, bundle->residue_count);
  require(reader->check, "1.8", variant->from.count == variant->body.count,
          "`from` does not have one number for each node: expected %u, found %u", variant->body.count,
          variant->from.count);

  Claim name = claim_variant_name(reader, variant);
  check_name(reader, number, &name);
}

void read_residues(Reader *reader) {
  Bundle *bundle = reader->bundle;
  bundle->plain_count = count_keys(reader, "residue");
  bundle->residue_count = bundle->plain_count + count_keys(reader, "variant");
  bundle->residues = ALLOCATE(reader->check, bundle->residue_count, Residue);
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    read_plain_residue(reader, i);
  for (uint32_t i = bundle->plain_count; i < bundle->residue_count; i++)
    read_variant(reader, i);
}
