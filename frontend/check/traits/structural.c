// A structural impl demands its trait of each type argument and each field. A demand on a field comes down to demands
// on variables, which are the impl's premises; but on the way it passes other structural impls, whose premises may not
// all be known yet. With
//
//   type A(a) = A(B(a));   type B(b) = B(Option(A(b)), Set(b));
//
// Eq for A needs whatever Eq for B needs, which needs A's, and Ord(b) for the Set. So each Structure lists who depends
// on it, and passes on every premise that it gains, or its failure, until nothing changes. Types are never substituted
// into, so this ends even on data types that recur at a larger type.
#include "frontend/check/traits/structural.h"

#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/check/traits/evidence.h"

// That `owner` needs `trait` of `type`, which is in the owner's variables.
typedef struct {
  uint32_t owner; // A structure.
  uint32_t trait, type;
} Need;

struct Structure {
  uint32_t trait, generic;
  Bounds premises;
  ARRAY(Need) dependents; // The needs that this structure answers.
  bool failed;
  Lack lack;
};

typedef struct {
  Checker *checker;
  ARRAY(Need) needs; // In order; those before `next` have been met.
  uint32_t next;
  Map seen;
} Solver;

bool structural_would_disagree(const Checker *checker, uint32_t trait, uint32_t generic) {
  const CheckedProgram *program = checker->program;
  const uint32_t equality = map_get(&checker->impl_index, map_pair(program->prelude.eq, generic));
  return program->traits.items[trait].derivation == DERIVATION_HASH && equality != NONE &&
         !program->impls.items[equality].structural;
}

bool structural_applies(const Checker *checker, uint32_t trait, uint32_t generic) {
  const CoreTypeKind kind = type_get(&checker->types, generic)->kind;
  return (kind == CORE_DATA || kind == CORE_TUPLE) &&
         checker->program->traits.items[trait].derivation != DERIVATION_NONE &&
         !structural_would_disagree(checker, trait, generic);
}

Layout structural_fields(Checker *checker, uint32_t generic) {
  const Type *type = type_get(&checker->types, generic);
  if (type->kind == CORE_DATA)
    return checker->program->data.items[type->index].layout;
  Layout layout = {0};
  ARRAY_PUSH(checker->arena, &layout, numbers_copy(checker->arena, type->children, type->child_count));
  return layout;
}

static void add_need(Solver *solver, Need need) {
  const uint64_t key = checker_key(solver->checker, need.owner, need.trait, need.type);
  if (map_get(&solver->seen, key) != NONE)
    return;
  map_set(&solver->seen, key, 0);
  ARRAY_PUSH(solver->checker->arena, &solver->needs, need);
}

// Passes a premise of the impl that answers `need` on to the need's owner.
static void pass_premise(Solver *solver, Need need, CoreBound premise) {
  const uint32_t argument = type_get(&solver->checker->types, need.type)->children[premise.variable];
  add_need(solver, (Need){need.owner, premise.trait, argument});
}

static Structure *find_structure(Solver *solver, uint32_t trait, uint32_t generic) {
  Checker *checker = solver->checker;
  uint32_t number = map_get(&checker->structure_index, map_pair(trait, generic));
  if (number != NONE)
    return checker->structures.items[number];
  number = checker->structures.count;
  Structure *structure = ARENA_NEW(checker->arena, Structure, 1);
  *structure = (Structure){.trait = trait, .generic = generic};
  ARRAY_PUSH(checker->arena, &checker->structures, structure);
  map_set(&checker->structure_index, map_pair(trait, generic), number);
  const Type type = *type_get(&checker->types, generic);
  for (uint32_t i = 0; i < type.child_count; i++)
    add_need(solver, (Need){number, trait, type.children[i]});
  const Layout fields = structural_fields(checker, generic);
  for (uint32_t i = 0; i < fields.count; i++)
    for (uint32_t j = 0; j < fields.items[i].count; j++)
      add_need(solver, (Need){number, trait, fields.items[i].items[j]});
  return structure;
}

static void fail(Checker *checker, uint32_t first, Lack lack) {
  Numbers failing = {0};
  ARRAY_PUSH(checker->arena, &failing, first);
  while (failing.count > 0) {
    Structure *structure = checker->structures.items[failing.items[--failing.count]];
    if (structure->failed)
      continue;
    structure->failed = true;
    structure->lack = lack;
    for (uint32_t i = 0; i < structure->dependents.count; i++)
      ARRAY_PUSH(checker->arena, &failing, structure->dependents.items[i].owner);
  }
}

static void add_premise(Solver *solver, Need need, uint32_t variable) {
  Checker *checker = solver->checker;
  Structure *owner = checker->structures.items[need.owner];
  const CoreBound premise = {need.trait, variable};
  ARRAY_PUSH(checker->arena, &owner->premises, premise);
  for (uint32_t i = 0; i < owner->dependents.count; i++)
    pass_premise(solver, owner->dependents.items[i], premise);
  if (checker->program->traits.items[need.trait].includes_equality)
    add_need(solver, (Need){need.owner, checker->program->prelude.eq, need.type});
}

static void meet(Solver *solver, Need need) {
  Checker *checker = solver->checker;
  const CheckedProgram *program = checker->program;
  const Type type = *type_get(&checker->types, need.type);
  if (type.broken)
    return;
  if (type.kind == CORE_VARIABLE) {
    add_premise(solver, need, type.index);
    return;
  }
  const uint32_t generic = type_generic(&checker->types, type.kind, type.index, type.child_count);
  const uint32_t impl = map_get(&checker->impl_index, map_pair(need.trait, generic));
  if (impl != NONE) {
    const CoreScope scope = program->scopes.items[program->impls.items[impl].scope];
    for (uint32_t i = 0; i < scope.bounds.count; i++)
      pass_premise(solver, need, scope.bounds.items[i]);
  } else if (structural_applies(checker, need.trait, generic)) {
    Structure *structure = find_structure(solver, need.trait, generic);
    ARRAY_PUSH(checker->arena, &structure->dependents, need);
    for (uint32_t i = 0; i < structure->premises.count; i++)
      pass_premise(solver, need, structure->premises.items[i]);
    if (structure->failed)
      fail(checker, need.owner, structure->lack);
  } else {
    const uint32_t holder = type_get(&checker->types, checker->structures.items[need.owner]->generic)->index;
    fail(checker, need.owner, (Lack){need.trait, need.type, holder});
  }
}

static void add_impl(Checker *checker, const Structure *structure) {
  CheckedProgram *program = checker->program;
  const Type type = *type_get(&checker->types, structure->generic);
  const Symbol *symbol = symbol_of_type(checker, structure->generic);
  CoreScope scope = {.bounds = {structure->premises.items, structure->premises.count, 0}};
  scope.variables = symbol != NULL ? program->scopes.items[program->data.items[type.index].scope].variables
                                   : made_up_variables(checker, type.child_count);
  // A tuple's impls stand with their traits.
  const Symbol *home = symbol != NULL ? symbol : checker->traits.items[structure->trait];
  const uint32_t method = program->traits.items[structure->trait].types.items[0];
  const Impl impl = {.name = impl_name(checker, home->module, structure->trait, structure->generic),
                     .place = home->name.place,
                     .in_library = true,
                     .trait = structure->trait,
                     .scope = type.child_count == 0 ? CORE_GROUND_SCOPE : checker_add_scope(checker, scope),
                     .type = structure->generic,
                     .structural = true,
                     .method_type = type_substitute(&checker->types, method, &structure->generic, 1)};
  map_set(&checker->impl_index, map_pair(impl.trait, impl.type), program->impls.count);
  ARRAY_PUSH(checker->arena, &program->impls, impl);
}

uint32_t structural_impl(Checker *checker, uint32_t trait, uint32_t generic, Lack *lack) {
  Solver solver = {.checker = checker, .seen = {.arena = checker->arena}};
  const uint32_t first = checker->structures.count;
  const Structure *structure = find_structure(&solver, trait, generic);
  while (solver.next < solver.needs.count)
    meet(&solver, solver.needs.items[solver.next++]);
  for (uint32_t i = first; i < checker->structures.count; i++)
    if (!checker->structures.items[i]->failed)
      add_impl(checker, checker->structures.items[i]);
  *lack = structure->lack;
  return map_get(&checker->impl_index, map_pair(trait, generic));
}
