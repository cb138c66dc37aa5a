// V_FORM: the order of the documents, and the header, plain residues, closing and cycle.
#include "form.h"

void read_residue_name(Bundle *bundle, const char *key, uint32_t number) {
  Residue *residue = &bundle->residues[number];
  read_document_start(bundle);
  residue->line = read_key(bundle, key);
  require(bundle, read_number(bundle) == number, "the document does not have its own number, %u", number);
  bundle->residue = residue->name = read_rest(bundle);
}

void read_demand(Bundle *bundle, Residue *residue) {
  expect(bundle, "by");
  residue->demander = read_number(bundle);
  expect(bundle, "at");
  residue->demand = read_number(bundle);
}

// A key gives one name, so this also finds a repeated key, which is a later rule's to refuse.
void require_own_name(Bundle *bundle, uint32_t number, bool demanded_by_key) {
  Residue *residue = visit_residue(bundle, number, 0);
  require(bundle, demanded_by_key, "the name is not the one that the key demands");
  const Residue *first = &bundle->residues[keys_add(bundle, KEY_RESIDUE, residue->name, number)];
  require(bundle,
          first->origin == residue->origin && first->instance == residue->instance && first->plain == residue->plain &&
              lists_equal(first->callbacks, residue->callbacks),
          "the one on line %u has the same name and another key", first->line);
  residue->repeated = first != residue;
  bundle->verdict.line = residue->body.line;
}

static void read_instantiation(Bundle *bundle, Residue *residue, uint32_t scope) {
  read_key(bundle, "instantiation");
  expect(bundle, "instance");
  residue->instance = read_index(bundle, bundle->instances.count, "instance");
  const Instance *instance = &bundle->instances.at[residue->instance];
  require(bundle, instance->scope == scope, "the instance is not of the origin's scope");
  expect_semicolon(bundle);
  residue->demander = NONE;
  if (read_choice(bundle, (const char *const[]){"root", "demanded", NULL}))
    read_demand(bundle, residue);
  Span *text = &bundle->rest;
  for (uint32_t i = 0; i < instance->arguments.count; i++)
    require(bundle,
            take_string(text, "; ") && take(text, bundle->scopes.at[scope].variables[i]) && take_string(text, " = t") &&
                take_number(text, instance->arguments.at[i]) && take_string(text, " ") &&
                take_types(bundle, text, (List){&instance->arguments.at[i], 1}),
            "the line does not state the instance's argument %u", i);
}

static void read_marks(Bundle *bundle, Residue *residue) {
  read_key(bundle, "marks");
  if (accept(bundle, "none"))
    return;
  residue->total = accept(bundle, "total");
  if (residue->total) {
    residue->group = read_number(bundle);
    residue->rank = read_number(bundle);
    residue->parameter = read_optional_number(bundle);
  }
  residue->pure = !residue->total || accept_semicolon(bundle);
  if (residue->pure)
    expect(bundle, "pure");
}

static void read_residue(Bundle *bundle, uint32_t number) {
  Residue *residue = &bundle->residues[number];
  read_residue_name(bundle, "residue", number);
  read_key(bundle, "origin");
  residue->origin = read_index(bundle, bundle->definitions.count, "definition");
  Definition *origin = &bundle->definitions.at[residue->origin];
  require(bundle, spans_equal(read_token(bundle), origin->word), "the word is not the origin's name");
  origin->residue = number;
  origin->residue_count++;
  read_instantiation(bundle, residue, origin->scope);
  read_key(bundle, "finiteness");
  residue->finiteness = read_rest(bundle);
  read_key(bundle, "b017");
  residue->b017 = read_rest(bundle);
  read_marks(bundle, residue);
  read_key(bundle, "signature");
  residue->signature = read_marked_index(bundle, 't', bundle->ground.count, "type");
  read_key(bundle, "body");
  residue->body = read_body(bundle, bundle->ground.count, bundle->residue_count);

  Span name = residue->name;
  List arguments = bundle->instances.at[residue->instance].arguments;
  bool demanded = take(&name, origin->word) &&
                  (arguments.count == 0 ||
                   (take_string(&name, "[") && take_types(bundle, &name, arguments) && take_string(&name, "]")));
  require_own_name(bundle, number, demanded && name.length == 0);
}

static void read_set(Bundle *bundle, uint32_t number) {
  bundle->sets.at[number].word = read_word(bundle);
  bundle->sets.at[number].members = read_indices(bundle, bundle->plain_count, "residue");
}

static List read_rising(Bundle *bundle, const char *key, const char *word, uint32_t limit, const char *table) {
  read_key(bundle, key);
  expect(bundle, word);
  List list = read_indices(bundle, limit, table);
  for (uint32_t i = 1; i < list.count; i++)
    require(bundle, list.at[i] > list.at[i - 1], "the %s do not rise", word);
  return list;
}

static void read_certificates(Bundle *bundle) {
  read_ground(bundle);
  for (const Line *line = bundle->lines.at; line < bundle->lines.at + bundle->lines.count; line++) {
    bundle->plain_count += line_has_key(line, "residue");
    bundle->residue_count += line_has_key(line, "residue") || line_has_key(line, "variant");
  }
  bundle->residues = allocate(bundle, bundle->residue_count, sizeof(Residue));
  for (uint32_t i = 0; i < bundle->residue_count; i++)
    (i < bundle->plain_count ? read_residue : read_variant)(bundle, i);
  read_document_start(bundle);
  READ_TABLE(bundle, sets, "sets", read_set);
  bundle->inert = read_rising(bundle, "inert", "types", bundle->ground.count, "type");
  bundle->inert_line = bundle->verdict.line;
  bundle->parallel = read_rising(bundle, "parallel", "kinds", bundle->kinds.count, "kind");
}

static void read_step(Bundle *bundle, uint32_t number) {
  Step *step = &bundle->cycle.at[number];
  step->sort = read_choice(bundle, (const char *const[]){"use", "row", "type", "scope", NULL});
  step->index = read_number(bundle);
  step->parameter = read_number(bundle);
  if (step->sort != STEP_SCOPE)
    step->positions = read_indices(bundle, NONE, "position");
}

void check_form(Bundle *bundle) {
  split_lines(bundle);
  keys_prepare(bundle, bundle->lines.count + PRIMITIVE_CAPACITY);
  primitives_add_keys(bundle);
  // A number takes two bytes or more, which leaves half of this for `operand_types`. Untouched pages cost nothing.
  bundle->numbers = allocate(bundle, bundle->bytes.length, sizeof(uint32_t));
  read_document_start(bundle);
  read_key(bundle, "monocert");
  require(bundle, read_number(bundle) == 1, "this verifier reads only format 1");
  read_key(bundle, "kind");
  bool refutation = read_choice(bundle, (const char *const[]){"certificates", "refutation", NULL});
  require(bundle, refutation == bundle->refutation, "the bundle is of the other kind: check it %s --refutation",
          refutation ? "with" : "without");
  read_core(bundle);
  if (bundle->refutation) {
    read_document_start(bundle);
    READ_TABLE(bundle, cycle, "cycle", read_step);
  } else
    read_certificates(bundle);
  read_key(bundle, "end");
  uint32_t count = bundle->refutation ? bundle->cycle.count : bundle->residue_count;
  require(bundle, read_number(bundle) == count, "`end` is not the count, %u", count);
  next_line(bundle);
  require(bundle, bundle->verdict.line > bundle->lines.count, "the bundle goes on after its `end` line");
}
