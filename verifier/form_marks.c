// V_FORM: what V_TOTAL and V_GRAPH are to confirm: a residue's marks, and the closing `inert` and `parallel`.
#include "form.h"

void read_marks(Bundle *bundle, Residue *residue) {
  read_key(bundle, "marks");
  if (accept_token(bundle, "none"))
    return;
  residue->total = accept_token(bundle, "total");
  if (residue->total) {
    residue->group = read_number(bundle);
    residue->rank = read_number(bundle);
    residue->parameter = accept_token(bundle, "-") ? NONE : read_number(bundle);
  }
  residue->pure = !residue->total || accept_token(bundle, ";");
  if (residue->pure)
    expect(bundle, "pure");
}

static List read_rising(Bundle *bundle, const char *word, uint32_t limit) {
  expect(bundle, word);
  List list = read_list(bundle, "", limit, word);
  for (uint32_t i = 1; i < list.count; i++)
    require(list.at[i] > list.at[i - 1], "the %s do not rise", word);
  return list;
}

void read_closing_marks(Bundle *bundle) {
  bundle->inert_line = read_key(bundle, "inert");
  bundle->inert = read_rising(bundle, "types", bundle->ground.count);
  read_key(bundle, "parallel");
  bundle->parallel = read_rising(bundle, "kinds", bundle->kinds.count);
}
