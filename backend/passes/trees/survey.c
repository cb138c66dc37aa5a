// In `match m { Node(left, key, right) => ... }`, an owned `m` has three parts: itself, `left` and `right`. To read
// `key` needs only the first, while to pass `m` on needs all three. A view has no parts of its own: any use of it needs
// all that it was made from.
#include "backend/passes/trees/survey.h"

#include "backend/code/cells.h"

// The part for that field of `parent`, or NONE if no step reads it.
static uint32_t find_part(const Survey *survey, uint32_t parent, uint32_t constructor, uint32_t field) {
  for (uint32_t i = parent + 1; i < survey->count; i++) {
    const Part *part = &survey->parts[i];
    if (part->parent == parent && part->constructor == constructor && part->field == field)
      return i;
  }
  return NONE;
}

uint32_t survey_find_node(const Survey *survey, uint32_t part, uint32_t position) {
  const Numbers readers = survey->parts[part].readers;
  for (uint32_t i = 0; i < readers.count && readers.items[i] < position; i++)
    if (position < survey->scope_ends[readers.items[i]])
      return survey->steps.items[readers.items[i]].operands.items[0];
  return NONE;
}

uint32_t survey_dead_links(const Survey *survey, uint32_t part, uint32_t position) {
  const Module *module = survey->forest->module;
  const uint32_t type = survey->parts[part].type, constructor = cells_constructor(module, type);
  const Numbers fields = module_type(module, type)->constructors.items[constructor].fields;
  uint32_t dead = 0;
  for (uint32_t field = 0; field < fields.count; field++) {
    const uint32_t link = find_part(survey, part, constructor, field);
    if (fields.items[field] == type && (link == NONE || (survey->parts[link].whole & ~survey->needed[position]) != 0))
      dead |= 1U << field;
  }
  return dead;
}

static bool stays_in_sight(const Forest *forest, uint32_t outer, uint32_t inner) {
  return forest->is_tree[outer] ? inner == outer : forest->is_holder[outer] && forest->is_holder[inner];
}

bool survey_follows(const Survey *survey, const Step *construct, uint32_t operand) {
  return stays_in_sight(survey->forest, construct->type, survey->steps.items[construct->operands.items[operand]].type);
}

static bool is_followed_field(const Survey *survey, const Step *step) {
  return step->kind == STEP_FIELD &&
         stays_in_sight(survey->forest, survey->steps.items[step->operands.items[0]].type, step->type);
}

static uint32_t add_part(Survey *survey, Part part) {
  if (survey->count == MOST_PARTS)
    return NONE;
  const uint32_t number = survey->count++;
  survey->parts[number] = part;
  for (uint32_t above = number; above != NONE; above = survey->parts[above].parent)
    survey->parts[above].whole |= survey_bit(number);
  return number;
}

static uint32_t part_of_field(Survey *survey, const Step *field) {
  const uint32_t parent = survey->part[field->operands.items[0]];
  if (parent == NONE)
    return NONE;
  const uint32_t known = find_part(survey, parent, field->constructor, field->index);
  const Part part = {survey->parts[parent].root, parent, field->constructor, field->index, field->type, 0, {0}};
  return known != NONE ? known : add_part(survey, part);
}

// A routine has fewer parameters than there can be parts, so each gets its own.
static void name_part(Survey *survey, const Version *version, const Claim *claim, uint32_t position) {
  const Step *step = &survey->steps.items[position];
  const Part root = {.root = position, .parent = NONE, .type = step->type};
  if (step->kind == STEP_FIELD && survey->part[step->operands.items[0]] != NONE)
    ARRAY_PUSH(survey->arena, &survey->parts[survey->part[step->operands.items[0]]].readers, position);
  if (!survey->forest->is_holder[step->type] || step_is_immediate(step))
    return;
  if (step->kind == STEP_PARAMETER) {
    const uint32_t number = add_part(survey, root);
    survey->reach[position] = survey_bit(number);
    survey->part[position] = (version->key.given & survey_bit(position)) != 0 ? number : NONE;
  } else if (step->kind == STEP_PRESENT) {
    survey->part[position] = survey->part[step->operands.items[0]];
  } else if (is_followed_field(survey, step)) {
    survey->part[position] = part_of_field(survey, step);
  } else if (step->kind == STEP_VARIABLE || step->kind == STEP_CONSTRUCT || step->kind == STEP_CALL) {
    survey->part[position] = claim->is_shared ? NONE : add_part(survey, root);
  }
}

// A variable outlasts the roots that are made after it, and those that are set along with it.
static void find_visible(Arena *arena, const Survey *survey) {
  const Steps steps = survey->steps;
  const uint32_t *targets = steps_find_targets(arena, steps);
  for (uint32_t i = 0; i < steps.count; i++) {
    for (uint32_t k = 0; k < survey->count && steps.items[i].kind == STEP_VARIABLE; k++) {
      const uint32_t root = survey->parts[k].root;
      if (root < i && (targets[root] == NONE || targets[root] != targets[i]))
        survey->visible[i] |= survey_bit(k);
    }
  }
}

static bool is_made_from(const Survey *survey, const Claim *claim, const Step *view, uint32_t operand) {
  switch (view->kind) {
  case STEP_VARIABLE:
  case STEP_PRESENT: return true;
  case STEP_FIELD: return is_followed_field(survey, view);
  case STEP_CONSTRUCT: return survey_follows(survey, view, operand);
  case STEP_CALL: return survey->forest->is_holder[view->type] && (claim->lent & survey_bit(operand)) != 0;
  default: return false;
  }
}

// One round. Returns whether a variable has come to reach more.
static bool extend_reach(const Survey *survey, const Claim *claims) {
  Parts *reach = survey->reach;
  bool has_grown = false;
  for (uint32_t i = 0; i < survey->steps.count; i++) {
    const Step *step = &survey->steps.items[i];
    const uint32_t *operands = step->operands.items;
    if (survey->part[i] != NONE) {
      reach[i] = survey->parts[survey->part[i]].whole;
    } else if (step->kind == STEP_SET && survey->part[operands[0]] == NONE) {
      const Parts more = reach[operands[1]] & survey->visible[operands[0]] & ~reach[operands[0]];
      reach[operands[0]] |= more;
      has_grown |= more != 0;
    } else {
      for (uint32_t k = 0; k < step->operands.count; k++)
        if (reach[operands[k]] != 0 && is_made_from(survey, &claims[i], step, k))
          reach[i] |= reach[operands[k]];
    }
  }
  return has_grown;
}

// A switch looks only at the value itself, and so does a field of anything but a node.
static Parts needed_by(const Survey *survey, const Step *step) {
  const uint32_t *operands = step->operands.items;
  if (step->kind == STEP_SWITCH || step->kind == STEP_PRESENT)
    return 0;
  if (step->kind == STEP_SET)
    return survey->reach[operands[1]];
  if (step->kind == STEP_FIELD && !survey->forest->is_tree[survey->steps.items[operands[0]].type])
    return 0;
  if (step->kind == STEP_FIELD && survey->part[operands[0]] != NONE)
    return survey_bit(survey->part[operands[0]]);
  Parts needed = 0;
  for (uint32_t k = 0; k < step->operands.count; k++)
    needed |= survey->reach[operands[k]];
  return needed;
}

static Parts without_root(const Survey *survey, Parts parts, uint32_t value) {
  const uint32_t part = survey->part[value];
  return part != NONE && survey->parts[part].root == value ? parts & ~survey->reach[value] : parts;
}

// One round, from the end. `at` has, by opener, what is needed where a jump to it arrives, or by the later cases of a
// switch. Returns whether a loop has come to need more.
static bool extend_needs(const Survey *survey, Parts *at) {
  const Step *steps = survey->steps.items;
  Parts needed = 0;
  bool has_grown = false;
  for (uint32_t i = survey->steps.count; i-- > 0;) {
    const Step *step = &steps[i];
    if (step_ends_region(step->kind) && steps[step->opener].kind != STEP_LOOP)
      at[step->opener] |= needed;
    if (step_ends_region(step->kind) || step_role(step->kind) == ROLE_EXIT)
      needed = 0;
    if (step->kind == STEP_JUMP) {
      needed = at[step->operands.items[0]];
      for (uint32_t set = i - 1; steps[set].kind == STEP_SET; set--)
        needed = without_root(survey, needed, steps[set].operands.items[0]);
    } else if (step->kind == STEP_SWITCH) {
      needed = at[i];
    } else if (step->kind == STEP_LOOP) {
      has_grown |= (needed & ~at[i]) != 0;
      at[i] |= needed;
    }
    needed = without_root(survey, needed, i);
    survey->needed[i] = needed;
    needed |= needed_by(survey, step);
  }
  return has_grown;
}

static uint32_t *find_scope_ends(Arena *arena, Steps steps) {
  uint32_t *ends = ARENA_NEW(arena, uint32_t, steps.count);
  for (uint32_t i = 0, end = steps.count; i < steps.count; i++) {
    const Step *step = &steps.items[i];
    ends[i] = end;
    if (step_opens(step->kind) || step_ends_region(step->kind))
      end = step->next != NONE ? step->next : ends[step->opener];
  }
  return ends;
}

Survey survey_make(Arena *arena, const Forest *forest, const Version *version, const Claim *claims) {
  const Steps steps = module_routine(forest->module, version->key.routine)->steps;
  Survey survey = {.forest = forest,
                   .arena = arena,
                   .steps = steps,
                   .scope_ends = find_scope_ends(arena, steps),
                   .part = numbers_filled(arena, steps.count, NONE).items,
                   .reach = ARENA_NEW(arena, Parts, steps.count),
                   .visible = ARENA_NEW(arena, Parts, steps.count),
                   .needed = ARENA_NEW(arena, Parts, steps.count)};
  for (uint32_t i = 0; i < steps.count; i++)
    name_part(&survey, version, &claims[i], i);
  find_visible(arena, &survey);
  for (bool has_grown = true; has_grown;)
    has_grown = extend_reach(&survey, claims);
  Parts *at = ARENA_NEW(arena, Parts, steps.count);
  for (bool has_grown = true; has_grown;)
    has_grown = extend_needs(&survey, at);
  return survey;
}
