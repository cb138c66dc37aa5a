#include "frontend/check/types/term.h"

// Small declarations share one scratch arena, which saves clearing a fresh block for each.
enum { TERMS_WORTH_FREEING = 500 };

void terms_forget(Terms *terms) {
  terms->woken = (Waiters){0};
  if (terms->count >= TERMS_WORTH_FREEING) {
    arena_free(&terms->scratch);
    terms->count = 0;
    terms->clock = 0;
  }
  terms->unfolded = (Map){.arena = &terms->scratch};
  terms->instances = (TermList){0};
}

uint32_t terms_tick(Terms *terms) {
  return ++terms->clock;
}

bool terms_exhausted(const Terms *terms) {
  // A byte of source makes only a few terms, unless generics with very many variables multiply them.
  return terms->count > TYPE_MAX_COUNT + 4 * terms->types->most_parts || terms->types->too_many ||
         terms->types->too_deep;
}

static Term *new_term(Terms *terms, TermSort sort, uint32_t rank) {
  Term *term = ARENA_NEW(&terms->scratch, Term, 1);
  term->sort = sort;
  term->rank = rank;
  term->identity = terms->count++;
  return term;
}

Term *term_unknown(Terms *terms) {
  return new_term(terms, TERM_UNKNOWN, terms_tick(terms));
}

Term *term_rigid(Terms *terms, Text name) {
  Term *term = new_term(terms, TERM_RIGID, terms_tick(terms));
  term->rigid.name = name;
  return term;
}

Term **term_array(Terms *terms, uint32_t count) {
  return ARENA_NEW(&terms->scratch, Term *, count);
}

static uint32_t highest_rank(Term **items, uint32_t count) {
  uint32_t rank = 0;
  for (uint32_t i = 0; i < count; i++)
    if (term_find(items[i])->rank > rank)
      rank = term_find(items[i])->rank;
  return rank;
}

Term *term_applied(Terms *terms, CoreTypeKind kind, uint32_t index, Term **children, uint32_t count) {
  Term *term = new_term(terms, TERM_APPLIED, highest_rank(children, count));
  term->applied.kind = kind;
  term->applied.index = index;
  term->applied.count = count;
  term->applied.type = NONE;
  term->applied.children = children;
  return term;
}

Term *term_applied_to(Terms *terms, CoreTypeKind kind, uint32_t index, Term *child) {
  Term **children = term_array(terms, 1);
  children[0] = child;
  return term_applied(terms, kind, index, children, 1);
}

Term *term_arrow(Terms *terms, Term *parameter, Term *result) {
  Term **children = term_array(terms, 2);
  children[0] = parameter;
  children[1] = result;
  return term_applied(terms, CORE_ARROW, 0, children, 2);
}

static void set_instance(const Terms *terms, Term *term, uint32_t number, const TermArguments *arguments) {
  const Type *type = type_get(terms->types, number);
  term->applied.kind = type->kind;
  term->applied.index = type->index;
  term->applied.count = type->child_count;
  term->applied.type = number;
  term->applied.arguments = arguments;
}

Term *term_ground(Terms *terms, uint32_t type) {
  Arena *arena = terms->types->arena;
  while (terms->grounds.count <= type)
    ARRAY_PUSH(arena, &terms->grounds, NULL);
  if (terms->grounds.items[type] == NULL) {
    Term *term = ARENA_NEW(arena, Term, 1);
    term->sort = type == TYPE_BROKEN ? TERM_BROKEN : TERM_APPLIED;
    set_instance(terms, term, type, NULL);
    terms->grounds.items[type] = term;
  }
  return terms->grounds.items[type];
}

const TermArguments *term_arguments(Terms *terms, Term **items, uint32_t count) {
  TermArguments *arguments = ARENA_NEW(&terms->scratch, TermArguments, 1);
  *arguments = (TermArguments){terms->count++, highest_rank(items, count), count, items};
  return arguments;
}

Term *term_instance(Terms *terms, uint32_t number, const TermArguments *arguments) {
  const Type *type = type_get(terms->types, number);
  if (type->variables == 0)
    return term_ground(terms, number);
  if (type->kind == CORE_VARIABLE)
    return arguments->terms[type->index];
  if (type->size > TYPE_SMALL) {
    const uint64_t key = map_pair(arguments->identity, number);
    const uint32_t known = map_get(&terms->unfolded, key);
    if (known != NONE)
      return terms->instances.items[known];
    map_set(&terms->unfolded, key, terms->instances.count);
  }
  Term *term = new_term(terms, TERM_APPLIED, arguments->rank);
  set_instance(terms, term, number, arguments);
  if (type->size > TYPE_SMALL)
    ARRAY_PUSH(&terms->scratch, &terms->instances, term);
  return term;
}

Term **term_children(Terms *terms, Term *term) {
  if (term->applied.children == NULL && term->applied.count > 0) {
    Arena *arena = term->applied.arguments == NULL ? terms->types->arena : &terms->scratch;
    const uint32_t *types = type_get(terms->types, term->applied.type)->children;
    term->applied.children = ARENA_NEW(arena, Term *, term->applied.count);
    for (uint32_t i = 0; i < term->applied.count; i++)
      term->applied.children[i] = term_instance(terms, types[i], term->applied.arguments);
  }
  return term->applied.children;
}

Term **term_parts(Terms *terms, Term *term, CoreTypeKind kind, uint32_t index, uint32_t count) {
  term = term_find(term);
  const bool fits = term_is(term, kind) && term->applied.index == index && term->applied.count == count;
  return fits ? term_children(terms, term) : NULL;
}

uint64_t term_shortcut(const Terms *terms, const Term *term) {
  if (term->sort != TERM_APPLIED || term->applied.arguments == NULL)
    return 0;
  const Type *type = type_get(terms->types, term->applied.type);
  // A short arrow is unfolded, so that a walk loops along its result and does not recurse into it.
  const bool short_arrow = type->kind == CORE_ARROW && type->size <= TYPE_SMALL;
  return short_arrow || type->variables >> TYPE_LAST_BIT ? 0 : type->variables;
}

void waiters_append(Waiters *waiters, Waiters more) {
  if (more.first == NULL)
    return;
  if (waiters->first == NULL)
    waiters->first = more.first;
  else
    waiters->last->next = more.first;
  waiters->last = more.last;
}
