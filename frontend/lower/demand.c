// Numbers and names for definitions and impls.
#include "frontend/lower/lowering.h"

#include <string.h>

// Returns how often the name had been claimed before.
static uint32_t claim_name(Lowering *lowering, Text name) {
  const uint32_t number = table_intern(&lowering->names, name);
  if (number == lowering->name_counts.count)
    ARRAY_PUSH(lowering->scratch, &lowering->name_counts, 0);
  return lowering->name_counts.items[number]++;
}

// The function `area` of geo.mc and one inside the main file's `geo` both want to be `geo.area`.
void lowering_reserve_names(Lowering *lowering) {
  for (uint32_t i = 0; i < lowering->program->functions.count; i++) {
    const Text name = lowering->program->functions.items[i]->name;
    if (name.length > 0 && memchr(name.bytes, '.', name.length) != NULL)
      claim_name(lowering, name);
  }
}

Text lowering_fresh_name(Lowering *lowering, Text parent, Text name, bool numbered) {
  const Text stem = text_format(lowering->arena, "%.*s.%.*s", TEXT_ARGUMENTS(parent), TEXT_ARGUMENTS(name));
  for (;;) {
    const uint32_t turn = claim_name(lowering, stem) + 1;
    if (turn == 1 && !numbered)
      return stem;
    const Text candidate = text_format(lowering->arena, "%.*s#%u", TEXT_ARGUMENTS(stem), turn);
    if (claim_name(lowering, candidate) == 0)
      return candidate;
  }
}

uint32_t lowering_add_definition(Lowering *lowering, Text name, Place place) {
  ARRAY_PUSH(lowering->arena, &lowering->core->definitions, (CoreDefinition){.name = name, .place = place});
  return lowering->core->definitions.count - 1;
}

static uint32_t add_job(Lowering *lowering, Job job, Text name, Place place) {
  job.definition = lowering_add_definition(lowering, name, place);
  ARRAY_PUSH(lowering->scratch, &lowering->jobs, job);
  return job.definition;
}

uint32_t lowering_declare_function(Lowering *lowering, uint32_t function) {
  uint32_t *definition = &lowering->function_definitions.items[function];
  const Function *source = lowering->program->functions.items[function];
  if (*definition == NONE)
    *definition = lowering_add_definition(lowering, source->name, source->place);
  return *definition;
}

uint32_t lowering_demand_function(Lowering *lowering, uint32_t function) {
  const uint32_t definition = lowering_declare_function(lowering, function);
  if (!lowering->has_job[function])
    ARRAY_PUSH(lowering->scratch, &lowering->jobs,
               (Job){.kind = JOB_FUNCTION, .index = function, .definition = definition});
  lowering->has_job[function] = true;
  return definition;
}

uint32_t lowering_demand_constructor(Lowering *lowering, uint32_t data, uint32_t constructor) {
  uint32_t definition = map_get(&lowering->constructor_definitions, map_pair(data, constructor));
  if (definition != NONE)
    return definition;
  const DataNames *names = &lowering->program->data.items[data].names;
  const Text name = lowering_fresh_name(lowering, names->name, names->constructors.items[constructor].name, false);
  const Job job = {.kind = JOB_CONSTRUCTOR, .index = data, .constructor = constructor};
  definition = add_job(lowering, job, name, names->place);
  map_set(&lowering->constructor_definitions, map_pair(data, constructor), definition);
  return definition;
}

uint32_t lowering_demand_impl(Lowering *lowering, uint32_t impl) {
  if (lowering->impl_numbers.items[impl] != NONE)
    return lowering->impl_numbers.items[impl];
  const Impl *source = &lowering->program->impls.items[impl];
  const Texts methods = lowering->program->traits.items[source->trait].names.methods;
  const CoreImpl lowered = {.trait = source->trait,
                            .scope = source->scope,
                            .type = lowering_import_type(lowering, source->type, source->scope),
                            .methods = numbers_filled(lowering->arena, methods.count, NONE)};
  for (uint32_t i = 0; i < methods.count; i++)
    lowered.methods.items[i] =
        source->structural
            ? add_job(lowering, (Job){.kind = JOB_STRUCTURAL, .index = impl},
                      lowering_fresh_name(lowering, source->name, methods.items[i], false), source->place)
            : lowering_demand_function(lowering, source->methods.items[i]);
  lowering->impl_numbers.items[impl] = lowering->core->impls.count;
  ARRAY_PUSH(lowering->arena, &lowering->core->impls, lowered);
  return lowering->impl_numbers.items[impl];
}
