// Confirms that a tree's node is written over only when nothing will see what it held.
//
// The nodes that a routine knows of are divided into *plots*: one for each parameter and each new owned value, which
// are *roots*, and one for each owned field of a plot. Every value reaches a set of plots. In
//
//   left = field m 0;   new = call insert left;   node = construct new key right, over m
//
// the call spends the plot of `left`, and the `construct` spends those of `new`, `right` and the top of `m`. A walk
// forwards keeps what has befallen each plot on some path, and refuses a use of one that is spent. A step that it does
// not understand *exposes* all that its operands reach, which can then never be spent.
#include "backend/check/trees.h"

enum { SPARE_PLOT = 63 };

typedef struct {
  uint32_t root, parent, constructor, field;
  uint64_t whole; // Itself and the plots below it.
} Plot;

typedef struct {
  uint64_t spent, exposed;
  uint64_t hollow, cut; // The nodes that have had a link cleared, and what those links led to.
} Fate;

typedef struct {
  const Module *module;
  const TreeFacts *all;
  const TreeContract *contract;
  const Step *steps;
  const uint32_t *targets;
  Plot plots[SPARE_PLOT];
  uint32_t plot_count;
  // By step:
  uint32_t *plot; // NONE unless it is owned.
  uint64_t *reach;
  bool *is_fixed; // It is made of literals alone, so Go may make it once for the whole run.
  Fate *saved;    // On entry to a switch or a loop, or at any jump to a block.
  Fate now;
  uint64_t private; // The plots of the lent parameters that are not kept.
  bool has_grown;
  const char *broken;
} Auditor;

static uint64_t bit(uint32_t number) {
  return number < 64 ? (uint64_t)1 << number : 0;
}

static bool require(Auditor *auditor, bool holds, const char *rule) {
  if (!holds && auditor->broken == NULL)
    auditor->broken = rule;
  return holds;
}

static bool is_followed(const Auditor *auditor, uint32_t outer, uint32_t inner) {
  const TreeFacts *all = auditor->all;
  return all->is_holder[outer] && all->is_holder[inner] && (!all->is_tree[outer] || inner == outer);
}

// ---- Plots

static uint32_t find_plot(Auditor *auditor, Plot wanted) {
  for (uint32_t i = 0; i < auditor->plot_count; i++) {
    const Plot *plot = &auditor->plots[i];
    if (plot->root == wanted.root && plot->parent == wanted.parent && plot->constructor == wanted.constructor &&
        plot->field == wanted.field)
      return i;
  }
  if (!require(auditor, auditor->plot_count < SPARE_PLOT, "too many trees are claimed to be owned"))
    return 0;
  const uint32_t number = auditor->plot_count++;
  auditor->plots[number] = wanted;
  for (uint32_t above = number; above != NONE; above = auditor->plots[above].parent)
    auditor->plots[above].whole |= bit(number);
  return number;
}

// The plot of a step that claims to be owned, or NONE if such a step cannot be. The walk checks a root's operands.
static uint32_t claim_plot(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  const Plot root = {.root = position, .parent = NONE};
  switch (step->kind) {
  case STEP_PARAMETER: return (auditor->contract->given & bit(position)) != 0 ? find_plot(auditor, root) : NONE;
  case STEP_CONSTRUCT:
    return auditor->is_fixed[position] && auditor->all->is_tree[step->type] ? NONE : find_plot(auditor, root);
  case STEP_VARIABLE:
  case STEP_CALL: return find_plot(auditor, root);
  case STEP_PRESENT: return auditor->plot[step->operands.items[0]];
  case STEP_FIELD: {
    const uint32_t holder = step->operands.items[0], parent = auditor->plot[holder];
    if (parent == NONE || !is_followed(auditor, auditor->steps[holder].type, step->type))
      return NONE;
    return find_plot(auditor, (Plot){auditor->plots[parent].root, parent, step->constructor, step->index, 0});
  }
  default: return NONE;
  }
}

static void lay_out(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  bool is_fixed = step->kind == STEP_CONSTRUCT || step->kind == STEP_TABLE || step->kind == STEP_LIST;
  for (uint32_t k = 0; k < step->operands.count; k++)
    is_fixed &= auditor->is_fixed[step->operands.items[k]];
  auditor->is_fixed[position] =
      step_is_immediate(step) || (is_fixed && !module_type(auditor->module, step->type)->is_packed);
  if (auditor->contract->facts[position].is_owned) {
    auditor->plot[position] = auditor->all->is_holder[step->type] ? claim_plot(auditor, position) : NONE;
    require(auditor, auditor->plot[position] != NONE, "a tree is claimed to be owned, and may be shared");
  } else if (step->kind == STEP_PARAMETER && auditor->all->is_holder[step->type]) {
    auditor->reach[position] = bit(find_plot(auditor, (Plot){.root = position, .parent = NONE}));
    auditor->private |= (auditor->contract->kept & bit(position)) == 0 ? auditor->reach[position] : 0;
  }
}

// The plots whose roots cannot get a new value while the variable is in scope.
static uint64_t lasting_plots(const Auditor *auditor, uint32_t variable) {
  uint64_t lasting = 0;
  for (uint32_t i = 0; i < auditor->plot_count; i++) {
    const uint32_t root = auditor->plots[i].root, target = auditor->targets[root];
    lasting |= (target == NONE ? root : target) < variable ? bit(i) : 0;
  }
  return lasting;
}

// ---- What befalls them

static void look_at(Auditor *auditor, uint64_t plots) {
  require(auditor, (plots & (auditor->now.spent | auditor->now.hollow)) == 0,
          "a tree is used after it has been given away or written over");
}

static void expose(Auditor *auditor, uint64_t plots) {
  look_at(auditor, plots);
  require(auditor, (plots & auditor->private) == 0, "a lent tree is kept");
  auditor->now.exposed |= plots;
}

static void require_sole_use(Auditor *auditor, uint64_t plots) {
  require(auditor, (plots & auditor->now.spent) == 0, "a node is spent twice");
  require(auditor, (plots & auditor->now.exposed) == 0, "a node that is kept elsewhere is spent");
}

static void give_away(Auditor *auditor, uint32_t value) {
  require(auditor, auditor->plot[value] != NONE || step_is_immediate(&auditor->steps[value]),
          "a tree that is not owned is given away");
  look_at(auditor, auditor->reach[value]);
  require_sole_use(auditor, auditor->reach[value]);
  auditor->now.spent |= auditor->reach[value];
}

// The top plot of a value that is about to be stored into, or NONE if it may not be.
static uint32_t writable_plot(Auditor *auditor, uint32_t node, uint32_t position) {
  const bool is_owned_node = node < position && auditor->plot[node] != NONE &&
                             auditor->all->is_tree[auditor->steps[node].type] &&
                             module_type(auditor->module, auditor->steps[node].type)->shape == SHAPE_POINTER;
  if (!require(auditor, is_owned_node, "a node that is not owned is written over"))
    return NONE;
  require_sole_use(auditor, bit(auditor->plot[node]));
  return auditor->plot[node];
}

static void clear(Auditor *auditor, Clearing clearing, uint32_t position) {
  const uint32_t top = writable_plot(auditor, clearing.node, position);
  auditor->now.hollow |= bit(top);
  for (uint32_t i = 0; i < auditor->plot_count; i++)
    if (auditor->plots[i].parent == top && (clearing.links & bit(auditor->plots[i].field)) != 0)
      auditor->now.cut |= bit(i);
}

static void take_node(Auditor *auditor, uint32_t node, uint32_t position) {
  const uint32_t top = node == SPARE_NODE ? SPARE_PLOT : writable_plot(auditor, node, position);
  require_sole_use(auditor, bit(top));
  auditor->now.spent |= bit(top);
}

static void renew(Auditor *auditor, uint32_t value) {
  if (auditor->plot[value] == NONE || auditor->plots[auditor->plot[value]].root != value)
    return;
  const Fate now = auditor->now;
  const uint64_t others = ~auditor->reach[value];
  auditor->now = (Fate){now.spent & others, now.exposed & others, now.hollow & others, now.cut & others};
}

// Returns whether that adds anything to what is saved for the opener.
static bool save(Auditor *auditor, uint32_t opener) {
  const Fate old = auditor->saved[opener], now = auditor->now;
  auditor->saved[opener] =
      (Fate){old.spent | now.spent, old.exposed | now.exposed, old.hollow | now.hollow, old.cut | now.cut};
  return memcmp(&old, &auditor->saved[opener], sizeof old) != 0;
}

// ---- Steps

// An owned value takes what it is made of. Any other reaches it.
static void put_in(Auditor *auditor, uint32_t holder, uint32_t value) {
  if (auditor->plot[holder] != NONE) {
    give_away(auditor, value);
  } else {
    look_at(auditor, auditor->reach[value]);
    auditor->reach[holder] |= auditor->reach[value];
  }
}

static void assign(Auditor *auditor, uint32_t variable, uint32_t value) {
  const uint64_t before = auditor->reach[variable];
  put_in(auditor, variable, value);
  if (auditor->plot[variable] != NONE || auditor->reach[value] == 0)
    return;
  const uint64_t lasting = lasting_plots(auditor, variable);
  expose(auditor, auditor->reach[value] & ~lasting);
  auditor->reach[variable] &= lasting;
  auditor->has_grown |= auditor->reach[variable] != before;
}

// Only a node's fields can change, and an owned node's are in its top plot.
static void audit_field(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  const uint32_t holder = step->operands.items[0], type = auditor->steps[holder].type;
  if (auditor->all->is_tree[type])
    look_at(auditor, auditor->plot[holder] != NONE ? bit(auditor->plot[holder]) : auditor->reach[holder]);
  if (auditor->plot[position] == NONE && is_followed(auditor, type, step->type))
    auditor->reach[position] |= auditor->reach[holder];
}

static bool is_still_in_node(const Auditor *auditor, uint32_t value, uint32_t node, uint32_t field) {
  const Step *step = &auditor->steps[value];
  return node < SPARE_NODE && step->kind == STEP_FIELD && step->index == field &&
         auditor->plot[step->operands.items[0]] == auditor->plot[node] &&
         (bit(auditor->plot[value]) & auditor->now.cut) == 0;
}

static void audit_construct(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  const TreeFact *fact = &auditor->contract->facts[position];
  for (uint32_t k = 0; k < step->operands.count; k++) {
    const uint32_t value = step->operands.items[k];
    if ((fact->unchanged & bit(k)) != 0)
      require(auditor, is_still_in_node(auditor, value, fact->node, k), "a field that changes is not written");
    if (is_followed(auditor, step->type, auditor->steps[value].type))
      put_in(auditor, position, value);
    else
      expose(auditor, auditor->reach[value]);
  }
}

// What is given is spent first, so that nothing lent can be a part of it.
static void audit_call(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  const TreeFact *fact = &auditor->contract->facts[position];
  const TreeContract unknown = {.routine = step->index, .kept = UINT64_MAX, .shares_result = true};
  const TreeContract *callee = fact->callee == NONE ? &unknown : &auditor->all->contracts.items[fact->callee];
  require(auditor, callee->routine == step->index && callee->has_spare == (fact->node != NONE),
          "a call relies on the wrong contract");
  require(auditor, auditor->plot[position] == NONE || !callee->shares_result, "a shared result is claimed to be owned");
  for (uint32_t k = 0; k < step->operands.count; k++)
    if ((callee->given & bit(k)) != 0)
      give_away(auditor, step->operands.items[k]);
  for (uint32_t k = 0; k < step->operands.count; k++) {
    const uint64_t lent = (callee->given & bit(k)) == 0 ? auditor->reach[step->operands.items[k]] : 0;
    look_at(auditor, lent);
    if ((~callee->kept & bit(k)) == 0)
      expose(auditor, lent);
    if (auditor->plot[position] == NONE && auditor->all->is_holder[step->type])
      auditor->reach[position] |= lent;
  }
}

static void audit_return(Auditor *auditor, uint32_t value) {
  if (auditor->contract->shares_result || !auditor->all->is_holder[auditor->steps[value].type])
    look_at(auditor, auditor->reach[value]);
  else
    give_away(auditor, value);
}

static void audit_jump(Auditor *auditor, uint32_t position) {
  const uint32_t target = auditor->steps[position].operands.items[0];
  for (uint32_t set = position - 1; auditor->steps[set].kind == STEP_SET; set--)
    renew(auditor, auditor->steps[set].operands.items[0]);
  auditor->has_grown |= save(auditor, target) && auditor->steps[target].kind == STEP_LOOP;
}

static void audit_step(Auditor *auditor, uint32_t position) {
  const Step *step = &auditor->steps[position];
  const TreeFact *fact = &auditor->contract->facts[position];
  const uint32_t *operands = step->operands.items;
  for (uint32_t i = 0; i < fact->clearings.count; i++)
    clear(auditor, fact->clearings.items[i], position);
  if (fact->node != NONE)
    take_node(auditor, fact->node, position);
  if (auditor->broken != NULL)
    return;
  switch (step->kind) {
  case STEP_PRESENT: auditor->reach[position] |= auditor->reach[operands[0]]; break;
  case STEP_FIELD: audit_field(auditor, position); break;
  case STEP_CONSTRUCT: audit_construct(auditor, position); break;
  case STEP_CALL: audit_call(auditor, position); break;
  case STEP_RETURN: audit_return(auditor, operands[0]); break;
  case STEP_JUMP: audit_jump(auditor, position); break;
  case STEP_SET: assign(auditor, operands[0], operands[1]); break;
  case STEP_VARIABLE:
    if (step->operands.count > 0)
      assign(auditor, position, operands[0]);
    break;
  case STEP_SWITCH: // It may look at any value, since no store changes a constructor.
  case STEP_LOOP:
    save(auditor, position);
    auditor->now = auditor->saved[position];
    break;
  default:
    for (uint32_t k = 0; k < step->operands.count; k++)
      expose(auditor, auditor->reach[operands[k]]);
  }
  if (step_ends_region(step->kind))
    auditor->now = auditor->saved[step->opener];
  renew(auditor, position);
}

static Flaw visit_steps(Auditor *auditor, uint32_t count, void (*visit)(Auditor *auditor, uint32_t position)) {
  for (uint32_t i = 0; i < count; i++) {
    visit(auditor, i);
    if (auditor->broken != NULL)
      return (Flaw){auditor->broken, i};
  }
  return (Flaw){0};
}

Flaw check_trees(Arena *scratch, const Module *module, const TreeFacts *all, uint32_t contract) {
  const TreeContract *terms = &all->contracts.items[contract];
  if (terms->facts == NULL)
    return (Flaw){terms->kept == UINT64_MAX && terms->shares_result ? NULL : "a promise rests on no facts", 0};
  const Steps steps = module_routine(module, terms->routine)->steps;
  Auditor auditor = {.module = module,
                     .all = all,
                     .contract = terms,
                     .steps = steps.items,
                     .targets = steps_find_targets(scratch, steps),
                     .plot = numbers_filled(scratch, steps.count, NONE).items,
                     .reach = ARENA_NEW(scratch, uint64_t, steps.count),
                     .is_fixed = ARENA_NEW(scratch, bool, steps.count),
                     .saved = ARENA_NEW(scratch, Fate, steps.count),
                     .has_grown = true};
  Flaw flaw = visit_steps(&auditor, steps.count, lay_out);
  for (uint32_t i = 0; i < steps.count; i++)
    if (auditor.plot[i] != NONE)
      auditor.reach[i] = auditor.plots[auditor.plot[i]].whole;
  // Until each loop starts with all that its earlier rounds can do, and each variable reaches all that it is set to.
  while (auditor.has_grown && flaw.rule == NULL) {
    auditor.has_grown = false;
    auditor.now = (Fate){.spent = terms->has_spare ? 0 : bit(SPARE_PLOT)};
    flaw = visit_steps(&auditor, steps.count, audit_step);
  }
  return flaw;
}
