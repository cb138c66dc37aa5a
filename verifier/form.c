// V_FORM: the order of the documents, the header and the closing.
#include "form.h"
#include "primitives.h"
#include "rules.h"

enum { NEWEST_FORMAT = 2 };

static void read_header(Reader *reader) {
  static const char *const kinds[] = {"certificates", "refutation", "core", NULL};
  static const char *const advice[] = {"without --refutation or --core", "with --refutation", "with --core"};
  Bundle *bundle = reader->bundle;
  read_document_start(reader);

  read_key(reader, "monocert");
  bundle->format = read_number(reader);
  require(reader->check, "1.3", bundle->format >= 1 && bundle->format <= NEWEST_FORMAT,
          "this verifier reads formats 1 and 2, not %u", bundle->format);

  read_key(reader, "kind");
  BundleKind kind = read_choice(reader, kinds);
  require(reader->check, "1.3", kind == bundle->kind, "check this kind %s", advice[kind]);
  require(reader->check, "1.3", kind != BUNDLE_CORE || bundle->format > 1, "format 1 has no kind `core`");
}

static void add_primitive_keys(Check *check) {
  for (uint32_t i = 0; i < primitive_count; i++)
    if (primitives[i].first_format <= check->bundle->format)
      keys_add(check, KEYS_PRIMITIVES, span_of(primitives[i].name), i);
}

// A line such as `inert: types 0 3`.
static Listing read_listing(Reader *reader, const char *key, const char *what, uint32_t count) {
  uint32_t line = read_key(reader, key);
  expect_token(reader, what);
  return (Listing){read_list(reader, count, what), line};
}

static Listing read_rising(Reader *reader, const char *key, const char *what, uint32_t count) {
  Listing listing = read_listing(reader, key, what, count);
  List list = listing.numbers;
  for (uint32_t i = 1; i < list.count; i++)
    require(reader->check, "1.4", list.at[i] > list.at[i - 1], "the %s do not rise: %u follows %u", what, list.at[i],
            list.at[i - 1]);
  return listing;
}

static void read_sharing(Reader *reader) {
  Bundle *bundle = reader->bundle;
  bundle->shareable = read_rising(reader, "shareable", "types", bundle->ground.count);
  bundle->orders = read_listing(reader, "orders", "of", ORDER_UNKNOWN + 1);
  require(reader->check, "1.8", bundle->orders.numbers.count == bundle->ground.count,
          "there is not one order for each type: expected %u, found %u", bundle->ground.count,
          bundle->orders.numbers.count);
  bundle->isolated = read_rising(reader, "isolated", "functions", bundle->residue_count);
  bundle->handovers = read_listing(reader, "handovers", "nodes", ANY_COUNT);
  require(reader->check, "1.8", bundle->handovers.numbers.count % 2 == 0, "the last hand-over lacks its node");
}

static void read_closing(Reader *reader) {
  Bundle *bundle = reader->bundle;
  read_document_start(reader);
  OPEN_TABLE(reader, bundle->sets, "sets", ANY_COUNT);
  while (next_row(reader)) {
    Set *set = &bundle->sets.at[reader->row];
    set->word = read_word(reader);
    set->residues = read_list(reader, bundle->plain_count, "plain residues");
  }
  bundle->inert = read_rising(reader, "inert", "types", bundle->ground.count);
  bundle->parallel = read_rising(reader, "parallel", "kinds", bundle->kinds.count);
  if (bundle->format > 1 && count_keys(reader, "shareable") > 0)
    read_sharing(reader);
}

void check_form(Check *check, Bundle *bundle, Span bytes) {
  Reader reader = {.check = check, .bundle = bundle};
  uint32_t line_count = split_lines(&reader, bytes);
  reader.numbers = ALLOCATE(check, bytes.length / 2, uint32_t); // a number takes a digit and the space before it
  keys_prepare(check, line_count + primitive_count);

  read_header(&reader);
  add_primitive_keys(check);
  read_core(&reader);
  switch (bundle->kind) {
  case BUNDLE_CERTIFICATES:
    read_ground(&reader);
    read_residues(&reader);
    read_closing(&reader);
    read_last_line(&reader, bundle->residue_count);
    break;
  case BUNDLE_REFUTATION:
    read_cycle(&reader);
    read_last_line(&reader, bundle->cycle.count);
    break;
  case BUNDLE_CORE:
    read_document_start(&reader);
    read_last_line(&reader, bundle->definitions.count);
    break;
  }
}
