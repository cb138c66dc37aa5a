#include "frontend/check/types/freeze.h"

Freezer freezer_start(Terms *terms, uint32_t boundary) {
  return (Freezer){.terms = terms, .stamp = ++terms->stamp, .boundary = boundary};
}

static uint32_t remember(const Freezer *freezer, Term *term, uint32_t type, bool has_hole) {
  term->stamp = freezer->stamp;
  term->frozen = type;
  term->has_hole = has_hole;
  return type;
}

// The type of a term if it takes no walk to find; else NONE.
static uint32_t freeze_leaf(Freezer *freezer, Term *term) {
  TypeTable *types = freezer->terms->types;
  if (term->sort == TERM_BROKEN || term_is_ground_type(term))
    return term->applied.type;
  if (term->stamp == freezer->stamp)
    return term->frozen;
  if (freezer->boundary != 0 && (term->sort != TERM_APPLIED || term->rank <= freezer->boundary)) {
    ARRAY_PUSH(&freezer->terms->scratch, &freezer->variables, term);
    return remember(freezer, term, type_variable(types, freezer->variables.count - 1), false);
  }
  if (term->sort == TERM_UNKNOWN)
    return remember(freezer, term, CORE_UNIT, true);
  if (term->sort == TERM_RIGID)
    return remember(freezer, term, type_variable(types, term->rigid.position), false);
  return NONE;
}

static uint32_t freeze(Freezer *freezer, Term *term, uint32_t depth);

// Pushes the part's type on the table's stack, and returns whether it has a hole.
static bool push_part(Freezer *freezer, Term *part, uint32_t depth) {
  const uint32_t type = freeze(freezer, part, depth);
  type_push(freezer->terms->types, type);
  return term_find(part)->has_hole;
}

static uint32_t freeze_instance(Freezer *freezer, Term *term, uint64_t variables, uint32_t depth) {
  TypeTable *types = freezer->terms->types;
  const uint32_t base = types->stack.count;
  bool has_hole = false;
  for (uint32_t i = 0; variables >> i != 0; i++)
    if (variables >> i & 1)
      has_hole |= push_part(freezer, term->applied.arguments->terms[i], depth + 1);
    else
      type_push(types, NONE);
  uint32_t arguments[TYPE_LAST_BIT];
  const uint32_t count = types->stack.count - base;
  for (uint32_t i = 0; i < count; i++)
    arguments[i] = types->stack.items[base + i];
  types->stack.count = base;
  return remember(freezer, term, type_substitute(types, term->applied.type, arguments, count), has_hole);
}

static uint32_t freeze_applied(Freezer *freezer, Term *term, uint32_t depth) {
  Terms *terms = freezer->terms;
  const uint64_t variables = term_shortcut(terms, term);
  if (variables != 0)
    return freeze_instance(freezer, term, variables, depth);
  const uint32_t base = terms->types->stack.count;
  bool has_hole = false;
  for (uint32_t i = 0; i < term->applied.count; i++)
    has_hole |= push_part(freezer, term_children(terms, term)[i], depth + 1);
  const uint32_t type = type_make_from_stack(terms->types, term->applied.kind, term->applied.index, base);
  return remember(freezer, term, type, has_hole);
}

static uint32_t freeze(Freezer *freezer, Term *term, uint32_t depth) {
  Terms *terms = freezer->terms;
  term = term_find(term);
  uint32_t type = freeze_leaf(freezer, term);
  if (type != NONE)
    return type;
  terms->types->too_deep |= depth > TYPE_MAX_DEPTH;
  // Parameters go first, so that variables are numbered from the left; then the arrows, from the right.
  const uint32_t spine = terms->stack.count;
  while (!terms_exhausted(terms)) {
    term_push(terms, term);
    if (term->applied.kind != CORE_ARROW || term_shortcut(terms, term) != 0)
      break;
    freeze(freezer, term_children(terms, term)[0], depth + 1);
    term = term_find(term_children(terms, term)[1]);
    if (freeze_leaf(freezer, term) != NONE)
      break;
  }
  while (terms->stack.count > spine && !terms_exhausted(terms))
    type = freeze_applied(freezer, terms->stack.items[--terms->stack.count], depth);
  terms->stack.count = spine;
  return terms_exhausted(terms) ? TYPE_BROKEN : type;
}

uint32_t term_freeze(Freezer *freezer, Term *term) {
  type_table_open(freezer->terms->types);
  const uint32_t type = freeze(freezer, term, 0);
  type_table_close(freezer->terms->types);
  return type;
}
