// Lambda lifting. First, from the inside out, each function gets the set of outer things that it mentions, inner
// functions among them. Then, in the order of definition, a mentioned function is replaced by what it must be passed.
//
//   fn f(k) = { fn go(n) = ... k ... go(n - 1); map(fn(x) => go(x), xs) }
//
// `go` mentions k and itself, so it captures k. The lambda mentions `go`, so it captures k too, and calls `f.go(k, x)`.
//
// Passing captures on could be quadratic, so a group with many takes them in one tuple, its *environment*, which is
// built where the group is defined; the back end boxes a large tuple. A function that only its parent refers to, a few
// times, passes nothing on and is spared. Copying captures into each function that they are nested through could be
// quadratic too, so a function that needs very many of its parent's takes the parent's environment instead: a *link*.
#include "frontend/lower/lift/lift.h"

enum { MOST_FLAT_CAPTURES = 8, FEW_REFERENCES = 4, MOST_INHERITED = 32 };

static void add_once(const Writer *writer, Outers *set, Outer *outer) {
  if (outer->mark != writer->mark)
    ARRAY_PUSH(writer->arena, set, outer);
  outer->mark = writer->mark;
}

// Adds what `draft` names itself to what the functions inside it have handed up, and hands the result up in turn.
static void collect_mentions(Writer *writer, Draft *draft) {
  const Outers handed_up = draft->mentioned;
  draft->mentioned = (Outers){0};
  draft->inner_mention_count = handed_up.count;
  writer->mark++;
  for (const DraftNode *node = draft->nodes.items; node < draft->nodes.items + draft->nodes.count; node++) {
    if (node->role == ROLE_OUTER)
      add_once(writer, &draft->mentioned, node->outer);
    else if (node->role == ROLE_LIFTED && node->lifted->parent != draft)
      add_once(writer, &draft->mentioned, &node->lifted->self);
  }
  for (uint32_t i = 0; i < handed_up.count; i++)
    add_once(writer, &draft->mentioned, handed_up.items[i]);
  for (uint32_t i = 0; i < draft->mentioned.count; i++)
    if (draft->mentioned.items[i]->owner != draft->parent)
      ARRAY_PUSH(writer->arena, &draft->parent->mentioned, draft->mentioned.items[i]);
}

// Whether it has so few references that passing it many captures costs little.
static bool is_spared(const Draft *draft) {
  if (draft->is_anonymous || draft->loop != NULL)
    return true;
  bool seldom = draft->referrers.count <= FEW_REFERENCES;
  for (uint32_t i = 0; seldom && i < draft->referrers.count; i++)
    seldom = draft->referrers.items[i] == draft->parent;
  return seldom;
}

static void box(Writer *writer, CaptureGroup *group, Draft *parent, uint32_t spare) {
  const Numbers types = numbers_filled(writer->arena, group->captures.count, NONE);
  group->boxed = true;
  group->positions.arena = writer->arena;
  for (uint32_t i = 0; i < types.count; i++) {
    types.items[i] = outer_node(group->captures.items[i])->type;
    map_set(&group->positions, group->captures.items[i]->index, i);
  }
  DraftNode *environment = &parent->nodes.items[spare];
  environment->role = ROLE_ENVIRONMENT;
  environment->type = lowering_add_type(writer->lowering, CORE_TUPLE, 0, types);
  environment->group = group;
  environment->source.name = TEXT("environment");
  group->passed = (Outers){0};
  ARRAY_PUSH(writer->arena, &group->passed, draft_capture(writer, parent, spare));
}

static void link_to_parent(const Writer *writer, CaptureGroup *group, const Draft *parent) {
  if (group->captures.count <= MOST_INHERITED || parent->group == NULL || !parent->group->boxed)
    return;
  Outers kept = {0};
  for (uint32_t i = 0; i < group->captures.count; i++)
    if (group->captures.items[i]->owner == parent)
      ARRAY_PUSH(writer->arena, &kept, group->captures.items[i]);
  if (group->captures.count - kept.count <= MOST_INHERITED)
    return;
  ARRAY_PUSH(writer->arena, &kept, parent->group->passed.items[0]);
  group->captures = kept;
  group->link = parent->group;
}

// The members are positions in `run`. Every other function that they mention has its group.
static void make_group(Writer *writer, Draft *const *run, const uint32_t *members, uint32_t count, uint32_t spare) {
  CaptureGroup *group = ARENA_NEW(writer->arena, CaptureGroup, 1);
  bool may_be_linked_to = false;
  writer->mark++;
  for (uint32_t i = 0; i < count; i++) {
    const Outers mentioned = run[members[i]]->mentioned;
    may_be_linked_to |= run[members[i]]->inner_mention_count > MOST_INHERITED;
    for (uint32_t j = 0; j < mentioned.count; j++) {
      const Draft *function = mentioned.items[j]->function;
      if (function == NULL)
        add_once(writer, &group->captures, mentioned.items[j]);
      else if (function->group != NULL)
        for (uint32_t k = 0; k < function->group->passed.count; k++)
          add_once(writer, &group->captures, function->group->passed.items[k]);
    }
  }
  may_be_linked_to &= group->captures.count > MOST_INHERITED;
  link_to_parent(writer, group, run[0]->parent);
  group->passed = group->captures;
  if (group->link != NULL && group->captures.count == 1) // It adds nothing to the parent's environment.
    *group = *group->link;
  else if (may_be_linked_to || (group->captures.count > MOST_FLAT_CAPTURES && !is_spared(run[members[0]])))
    box(writer, group, run[0]->parent, spare);
  for (uint32_t i = 0; i < count; i++)
    run[members[i]]->group = group;
}

// Splits adjacent inner functions into groups, callees first.
static void group_run(Writer *writer, Draft *const *run) {
  const uint32_t length = run[0]->run_length, first = run[0]->number;
  if (length == 1) {
    make_group(writer, run, (const uint32_t[]){0}, 1, run[0]->environments);
    return;
  }
  Arcs calls = {0};
  for (uint32_t i = 0; i < length; i++)
    for (uint32_t j = 0; j < run[i]->mentioned.count; j++) {
      const Draft *callee = run[i]->mentioned.items[j]->function;
      if (callee != NULL && callee->number >= first && callee->number < first + length)
        ARRAY_PUSH(writer->arena, &calls, (Arc){i, callee->number - first});
    }
  const Digraph graph = digraph_make(writer->arena, length, calls);
  const Components groups = components_find(writer->arena, &graph);
  for (uint32_t i = 0; i < groups.count; i++)
    make_group(writer, run, groups.members + groups.first[i], groups.first[i + 1] - groups.first[i],
               run[0]->environments + i);
}

static bool use_is_open(const Lowering *lowering, const Use *use) {
  for (uint32_t i = 0; i < use->arguments.count; i++)
    if (lowering_type_is_open(lowering, use->arguments.items[i]))
      return true;
  for (uint32_t i = 0; i < use->rows.count; i++)
    if (lowering_type_is_open(lowering, lowering->program->rows.items[use->rows.items[i]].type))
      return true;
  return false;
}

static bool mentions_type_variable(const Lowering *lowering, const Draft *draft) {
  for (uint32_t i = 0; i < draft->group->passed.count; i++)
    if (lowering_type_is_open(lowering, outer_node(draft->group->passed.items[i])->type))
      return true;
  for (const DraftNode *node = draft->nodes.items; node < draft->nodes.items + draft->nodes.count; node++) {
    const bool inherits = node->role == ROLE_LIFTED && draft_inherits_scope(node->lifted);
    if (lowering_type_is_open(lowering, node->type) ||
        (node->use != NULL && !inherits && use_is_open(lowering, node->use)))
      return true;
  }
  return false;
}

// A function that refers to a generic one of an enclosing scope must pass that scope's variables, so it is generic too.
static void find_generic(const Writer *writer) {
  ARRAY(const Draft *) pending = {0};
  for (uint32_t i = 1; i < writer->drafts.count; i++) {
    Draft *draft = writer->drafts.items[i];
    draft->is_generic = !draft_inherits_scope(draft) ||
                        (draft->scope != CORE_GROUND_SCOPE && mentions_type_variable(writer->lowering, draft));
    if (draft->is_generic && draft_inherits_scope(draft))
      ARRAY_PUSH(writer->arena, &pending, draft);
  }
  while (pending.count > 0) {
    const Draft *generic = pending.items[--pending.count];
    for (uint32_t i = 0; i < generic->referrers.count; i++) {
      Draft *referrer = generic->referrers.items[i];
      if (!referrer->is_generic)
        ARRAY_PUSH(writer->arena, &pending, referrer);
      referrer->is_generic = true;
    }
  }
}

void lift_find_captures(Writer *writer) {
  for (uint32_t i = 0; i < writer->completed.count; i++)
    if (writer->completed.items[i]->parent != NULL)
      collect_mentions(writer, writer->completed.items[i]);
  for (uint32_t i = 1; i < writer->drafts.count; i += writer->drafts.items[i]->run_length)
    group_run(writer, &writer->drafts.items[i]);
  find_generic(writer);
}
