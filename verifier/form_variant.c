// V_FORM: the document of a variant.
#include "callback.h"
#include "form.h"

// A target that is no plain residue has no name to demand. That is V_CALLBACK's to refuse.
static bool has_demanded_name(const Bundle *bundle, const Residue *variant) {
  Span name = variant->name;
  bool right = take(bundle, &name, "${", bundle->residues[variant->plain].name);
  for (uint32_t i = 0; right && i < callback_count(variant); i++) {
    Callback callback = callback_at(variant, i);
    if (callback.target >= bundle->plain_count)
      return true;
    Span target = bundle->residues[callback.target].name;
    right = take(bundle, &name, i == 0 ? "#=$/#" : ", #=$/#", callback.parameter, target, callback.held);
  }
  return right && spans_equal(name, span_of("}"));
}

void read_variant(Bundle *bundle, uint32_t number) {
  Residue *variant = read_residue_name(bundle, "variant", number);
  read_key(bundle, "plain");
  variant->plain = read_index(bundle, "", bundle->plain_count, "plain residues");
  read_key(bundle, "callbacks");
  for (bool more = !accept_token(bundle, "none"); more; more = accept_token(bundle, ";"))
    for (int i = 0; i < 3; i++)
      append(bundle, &variant->callbacks, read_number(bundle));
  read_key(bundle, "demanded");
  if (!accept_token(bundle, "none"))
    read_demand(bundle, variant);
  read_key(bundle, "from");
  variant->from = read_list(bundle, "", bundle->residues[variant->plain].body.count, "plain nodes");
  read_key(bundle, "body");
  variant->body = read_body(bundle, bundle->ground.count, bundle->residue_count);
  require(variant->from.count == variant->body.count, "`from` does not have one number for each node");
  require_own_name(bundle, number, has_demanded_name(bundle, variant));
}
