// V_FORM: the order of the documents, and the header, plain residues, closing and cycle.
#include "form.h"

Residue *read_residue_name(Bundle *bundle, const char *key, uint32_t number) {
  read_document_start(bundle);
  Residue *residue = &bundle->residues[number];
  *residue = (Residue){.line = read_key(bundle, key), .origin = NONE, .demander = NONE};
  require(read_number(bundle) == number && more_tokens(bundle), "expected the number %u and a name", number);
  bundle->residue = residue->name = read_rest(bundle);
  return residue;
}

void read_demand(Bundle *bundle, Residue *residue) {
  expect(bundle, "by");
  residue->demander = read_number(bundle);
  expect(bundle, "at");
  residue->demand = read_number(bundle);
}

// A key gives one name, so this also finds a repeated key, which is a later rule's to refuse.
void require_own_name(Bundle *bundle, uint32_t number, bool as_demanded) {
  Residue *own = visit_residue(bundle, number, 0);
  require(as_demanded, "the name is not the one that the key demands");
  const Residue *first = &bundle->residues[keys_add(bundle, &bundle->residues, own->name, number)];
  bool same = first->origin == own->origin && first->instance == own->instance && first->plain == own->plain;
  require(same && lists_equal(first->callbacks, own->callbacks), "line %u has this name for another key", first->line);
  own->repeated = first != own;
  bundle->verdict.line = own->body.line;
}

static List read_instantiation(Bundle *bundle, Residue *residue, uint32_t scope) {
  read_key(bundle, "instantiation");
  expect(bundle, "instance");
  const Instance *instance = &bundle->instances.at[residue->instance = INDEX(instances)];
  require(instance->scope == scope, "the instance is not of the origin's scope");
  expect(bundle, ";");
  if (CHOICE("root", "demanded"))
    read_demand(bundle, residue);
  const uint32_t *types = instance->arguments.at;
  for (uint32_t i = 0; i < instance->arguments.count; i++)
    require(take(bundle, &bundle->rest, "; $ = t# @", bundle->scopes.at[scope].variables[i], types[i],
                 (List){&types[i], 1}),
            "the line does not state the instance's argument %u", i);
  return instance->arguments;
}

static void read_residue(Bundle *bundle, uint32_t number) {
  Residue *residue = read_residue_name(bundle, "residue", number);
  read_key(bundle, "origin");
  Definition *origin = &bundle->definitions.at[residue->origin = INDEX(definitions)];
  require(spans_equal(read_token(bundle), origin->word), "the word is not the origin's name");
  origin->residue = number;
  origin->residue_count++;
  List arguments = read_instantiation(bundle, residue, origin->scope);
  read_key(bundle, "finiteness");
  residue->finiteness = read_rest(bundle);
  read_key(bundle, "b017");
  residue->b017 = read_rest(bundle);
  read_marks(bundle, residue);
  read_key(bundle, "signature");
  residue->signature = read_index(bundle, "t", bundle->ground.count, "types");
  read_key(bundle, "body");
  residue->body = read_body(bundle, bundle->ground.count, bundle->residue_count);
  Span name = residue->name;
  bool starts_right = take(bundle, &name, arguments.count > 0 ? "$[@]" : "$", origin->word, arguments);
  require_own_name(bundle, number, starts_right && name.length == 0);
}

static void read_certificates(Bundle *bundle) {
  read_ground(bundle);
  bundle->plain_count = count_keys(bundle, "residue");
  bundle->residue_count = bundle->plain_count + count_keys(bundle, "variant");
  bundle->residues = ALLOCATE(bundle->residue_count, Residue);
  for (uint32_t i = 0; i < bundle->residue_count; i++)
    (i < bundle->plain_count ? read_residue : read_variant)(bundle, i);
  read_document_start(bundle);
  for (Claim *set = OPEN(sets, "sets", NONE); next_row(bundle); set++) {
    set->word = read_word(bundle);
    set->numbers = read_list(bundle, "", bundle->plain_count, "plain residues");
  }
  read_closing_marks(bundle);
}

static void read_cycle(Bundle *bundle) {
  read_document_start(bundle);
  for (Claim *step = OPEN(cycle, "cycle", NONE); next_row(bundle); step++) {
    step->sort = CHOICE("use", "row", "type", "scope");
    step->index = read_number(bundle);
    step->parameter = read_number(bundle);
    step->numbers = step->sort == STEP_SCOPE ? (List){0} : read_list(bundle, "", NONE, "numbers");
  }
}

void check_form(Bundle *bundle) {
  split_lines(bundle);
  keys_prepare(bundle, bundle->lines.count + 256); // and room for the primitives
  primitives_add_keys(bundle);
  bundle->numbers = ALLOCATE(bundle->bytes.length, uint32_t); // a number takes two bytes: half is for `operand_types`
  read_document_start(bundle);
  read_key(bundle, "monocert");
  require(read_number(bundle) == 1, "this verifier reads only format 1");
  read_key(bundle, "kind");
  bool refutation = CHOICE("certificates", "refutation");
  require(refutation == bundle->refutation, "check this kind %s --refutation", refutation ? "with" : "without");
  read_core(bundle);
  (refutation ? read_cycle : read_certificates)(bundle);
  read_last_line(bundle);
}
