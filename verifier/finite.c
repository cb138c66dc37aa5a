// V_FINITE: every type variable has a limit on its height that nothing in Core can exceed.
//
// With `a <= 2`, the use `f[List(a)]` has height 3, so f's variable needs a limit of at least 3. If that variable is
// `a` itself no limit will do: that is polymorphic recursion. This file checks the limits of scopes, and
// finite_definitions.c those of definitions.
#include "rules.h"
#include "text.h"

// The height of each type of a table, with each variable at its scope's limit.
static const uint32_t *measure(Check *check, const Types *types) {
  uint32_t *heights = ALLOCATE(check, types->count, uint32_t);
  for (uint32_t i = 0; i < types->count; i++) {
    const Type *type = &types->at[i];
    heights[i] = type->keyword == TYPE_VARIABLE ? check->bundle->scopes.at[type->scope].limits.at[type->index] : 1;
    for (uint32_t j = 0; j < type->children.count; j++)
      if (heights[type->children.at[j]] >= heights[i])
        heights[i] = heights[type->children.at[j]] + 1;
  }
  return heights;
}

void require_within(Check *check, uint32_t argument, uint32_t height, List limits) {
  require(check, "3.2", height <= limits.at[argument], "type argument %u has height %u, above its limit of %u",
          argument, height, limits.at[argument]);
}

static void require_all_within(Check *check, const uint32_t *heights, List arguments, List limits) {
  for (uint32_t i = 0; i < arguments.count; i++)
    require_within(check, i, heights[arguments.at[i]], limits);
}

static void check_scope_limits(Check *check, const Scope *scope) {
  const Bundle *bundle = check->bundle;
  List inherited = bundle->format == 1 ? bundle->scopes.at[scope->parent].limits : (List){0};
  for (uint32_t i = 0; i < scope->variable_count; i++) {
    uint32_t least = i < inherited.count ? inherited.at[i] : 1;
    require(check, "3.1", scope->limits.at[i] >= least, "limit %u is 0, or below the parent's: %u, against %u", i,
            scope->limits.at[i], least);
  }
}

// Format 1 has only the limits of scopes, and holds every use and all evidence to them.
static void check_format_1_uses(Check *check, const uint32_t *heights) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->uses.count; i++) {
    const Use *use = &bundle->uses.at[i];
    check->line = bundle->uses.line + i;
    if (use->definition != NONE)
      require_all_within(check, heights, use->types, bundle->definitions.at[use->definition].limits);
  }
  for (uint32_t i = 0; i < bundle->evidence.count; i++) {
    const Evidence *evidence = &bundle->evidence.at[i];
    check->line = bundle->evidence.line + i;
    if (evidence->impl != NONE)
      require_all_within(check, heights, bundle->types.at[evidence->type].children,
                         bundle->scopes.at[bundle->impls.at[evidence->impl].scope].limits);
  }
}

static void check_statement(Check *check, const Residue *residue, const uint32_t *ground_heights) {
  const Bundle *bundle = check->bundle;
  const Instance *instance = &bundle->instances.at[residue->instance];
  List limits = bundle->definitions.at[residue->origin].limits;
  require_all_within(check, ground_heights, instance->arguments, limits);

  Claim claim = claim_of(check, residue->finiteness);
  if (limits.count == 0)
    claim_text(&claim, "none");
  for (uint32_t i = 0; i < limits.count; i++) {
    claim_text(&claim, i > 0 ? "; " : "");
    claim_span(&claim, bundle->scopes.at[instance->scope].variables[i]);
    claim_text(&claim, " ");
    claim_number(&claim, ground_heights[instance->arguments.at[i]]);
    claim_text(&claim, " <= ");
    claim_number(&claim, limits.at[i]);
  }
  require(check, "3.4", claim_holds(&claim), "the line does not state each argument's height and limit: %s",
          claim_difference(&claim));
}

void check_finite(Check *check) {
  const Bundle *bundle = check->bundle;
  const Scope *scopes = bundle->scopes.at;
  for (uint32_t i = 0; i < bundle->scopes.count; i++) {
    check->line = bundle->scope_limits_line + i;
    check_scope_limits(check, &scopes[i]);
  }

  const uint32_t *heights = measure(check, &bundle->types);
  if (bundle->format == 1)
    check_format_1_uses(check, heights);
  else
    check_definition_limits(check, heights);
  for (uint32_t i = 0; i < bundle->types.count; i++) {
    const Type *type = &bundle->types.at[i];
    check->line = bundle->types.line + i;
    if (type->keyword == TYPE_DATA)
      require_all_within(check, heights, type->children, scopes[bundle->data.at[type->index].scope].limits);
  }

  const uint32_t *ground_heights = measure(check, &bundle->ground);
  for (uint32_t i = 0; i < bundle->instances.count; i++) {
    const Instance *instance = &bundle->instances.at[i];
    check->line = bundle->instances.line + i;
    require_all_within(check, ground_heights, instance->arguments, scopes[instance->scope].limits);
  }
  for (uint32_t i = 0; i < bundle->plain_count; i++)
    check_statement(check, visit_residue(check, i, LINE_FINITENESS), ground_heights);
}
