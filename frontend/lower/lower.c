// Copies the program's tables to Core, demands its own declarations, and does the jobs that this gives rise to.
#include "frontend/lower/lower.h"

#include "frontend/lower/body/body.h"
#include "frontend/lower/constants.h"
#include "frontend/lower/lift/lift.h"
#include "frontend/lower/structural/structural.h"

// Drafts are dead once their job is done. Freeing them in batches keeps them in the cache, at few calls to `free`.
enum { JOBS_PER_ARENA = 16 };

static Numbers import_types(Lowering *lowering, Numbers types, uint32_t scope) {
  const Numbers imported = numbers_filled(lowering->arena, types.count, NONE);
  for (uint32_t i = 0; i < types.count; i++)
    imported.items[i] = lowering_import_type(lowering, types.items[i], scope);
  return imported;
}

static void copy_declarations(Lowering *lowering, SourceFiles files) {
  const CheckedProgram *program = lowering->program;
  Arena *arena = lowering->arena;
  Core *core = lowering->core;
  for (uint32_t i = 0; i < files.count; i++)
    ARRAY_PUSH(arena, &core->files, files.items[i].name);
  for (uint32_t i = CORE_GROUND_SCOPE + 1; i < program->scopes.count; i++)
    ARRAY_PUSH(arena, &core->scopes, program->scopes.items[i]);
  for (uint32_t i = 0; i < program->traits.count; i++)
    ARRAY_PUSH(arena, &core->traits, program->traits.items[i].names);
  core->extern_types = program->extern_types;
  for (uint32_t i = 0; i < program->data.count; i++) {
    const CoreData *source = &program->data.items[i];
    CoreData data = {.names = source->names, .scope = source->scope};
    for (uint32_t j = 0; j < source->layout.count; j++)
      ARRAY_PUSH(arena, &data.layout, import_types(lowering, source->layout.items[j], data.scope));
    ARRAY_PUSH(arena, &core->data, data);
  }
  for (uint32_t i = 0; i < program->externs.count; i++) {
    Extern function = program->externs.items[i];
    function.parameters = import_types(lowering, function.parameters, CORE_GROUND_SCOPE);
    function.result = lowering_import_type(lowering, function.result, CORE_GROUND_SCOPE);
    ARRAY_PUSH(arena, &core->externs, function);
  }
}

static Ports import_ports(Lowering *lowering, Ports ports) {
  Ports imported = {0};
  for (uint32_t i = 0; i < ports.count; i++) {
    Port port = ports.items[i];
    port.contract.type = lowering_import_type(lowering, port.contract.type, CORE_GROUND_SCOPE);
    if (port.function != NONE)
      port.function = lowering_declare_function(lowering, port.function);
    ARRAY_PUSH(lowering->arena, &imported, port);
  }
  return imported;
}

static void copy_graphs(Lowering *lowering) {
  const GraphTable *source = &lowering->program->graphs;
  GraphTable *graphs = &lowering->core->graphs;
  *graphs = (GraphTable){.nodes = source->nodes, .families = source->families, .graphs = source->graphs};
  for (uint32_t i = 0; i < source->kinds.count; i++) {
    GraphKind kind = source->kinds.items[i];
    kind.inputs = import_ports(lowering, kind.inputs);
    kind.outputs = import_ports(lowering, kind.outputs);
    ARRAY_PUSH(lowering->arena, &graphs->kinds, kind);
  }
}

static void for_own_functions(Lowering *lowering, uint32_t (*action)(Lowering *lowering, uint32_t function)) {
  const CheckedProgram *program = lowering->program;
  for (uint32_t i = 0; i < program->functions.count; i++)
    if (!program->functions.items[i]->in_library && program->functions.items[i]->kind != FUNCTION_EXTERN)
      action(lowering, i);
}

static void demand_own_declarations(Lowering *lowering) {
  for_own_functions(lowering, lowering_demand_function);
  for (uint32_t i = 0; i < lowering->program->impls.count; i++)
    if (!lowering->program->impls.items[i].in_library)
      lowering_demand_impl(lowering, i);
}

static void demand_roots(Lowering *lowering) {
  const CheckedProgram *program = lowering->program;
  Roots *roots = &lowering->core->roots;
  *roots = (Roots){.kind = program->roots.kind, .package = program->roots.package, .comments = program->roots.comments};
  for (uint32_t i = 0; i < program->roots.functions.count; i++)
    ARRAY_PUSH(lowering->arena, &roots->functions,
               lowering_demand_function(lowering, program->roots.functions.items[i]));
}

static uint32_t function_type(Lowering *lowering, Numbers parameters, uint32_t result) {
  for (uint32_t i = parameters.count; i-- > 0;)
    result = lowering_add_type(lowering, CORE_ARROW, 0, OPERANDS(parameters.items[i], result));
  return result;
}

static Draft *add_draft(Writer *writer, const Job *job, uint32_t scope, uint32_t type, uint32_t arity) {
  const CoreDefinition *definition = &writer->lowering->core->definitions.items[job->definition];
  Draft *draft = draft_add(writer, definition->name, definition->place, scope, type, arity);
  draft->definition = job->definition;
  draft->is_generic = true;
  return draft;
}

static void draft_function(Writer *writer, const Job *job) {
  const Function *function = writer->lowering->program->functions.items[job->index];
  const bool written = function->kind == FUNCTION_PLAIN || function->kind == FUNCTION_CONSTANT;
  if (written && function->body == NULL) {
    draft_begin(writer, add_draft(writer, job, function->scope, CORE_UNIT, 0));
    draft_emit(writer, NODE_UNREACHABLE, 0, 0, NO_OPERANDS);
    return;
  }
  Draft *draft = add_draft(writer, job, function->scope, function->type, function->arity);
  if (written) {
    writer->locals = function->locals.items;
    writer->meanings = ARENA_NEW(writer->arena, Meaning, function->locals.count);
    write_function(writer, draft, function->parameters, function->body);
  } else {
    draft_begin(writer, draft);
    write_wrapper(writer, function);
  }
}

static void draft_constructor(Writer *writer, const Job *job) {
  Lowering *lowering = writer->lowering;
  const CoreData *data = &lowering->program->data.items[job->index];
  const Numbers fields = data->layout.items[job->constructor];
  Numbers variables = {0};
  for (uint32_t i = 0; i < lowering->program->scopes.items[data->scope].variables.count; i++)
    ARRAY_PUSH(writer->arena, &variables, lowering_add_type(lowering, CORE_VARIABLE, i, NO_OPERANDS));
  const uint32_t type = function_type(lowering, fields, lowering_add_type(lowering, CORE_DATA, job->index, variables));
  draft_begin(writer, add_draft(writer, job, data->scope, type, fields.count));
  write_constructor_wrapper(writer, job->constructor);
}

static void draft_structural(Writer *writer, const Job *job) {
  const CheckedProgram *program = writer->lowering->program;
  const Impl *impl = &program->impls.items[job->index];
  const uint32_t arity = program->traits.items[impl->trait].arities.items[0];
  draft_begin(writer, add_draft(writer, job, impl->scope, impl->method_type, arity));
  structural_write(writer, impl);
}

static void finish_lifted(Writer *writer) {
  Lowering *lowering = writer->lowering;
  lift_find_captures(writer);
  for (uint32_t i = 1; i < writer->drafts.count; i++) {
    Draft *draft = writer->drafts.items[i];
    if (!draft->is_lambda)
      draft->definition = lowering_add_definition(lowering, draft->name, draft->place);
  }
  for (uint32_t i = 0; i + 1 < writer->completed.count; i++) {
    lift_finish(writer, writer->completed.items[i]);
    ARRAY_PUSH(lowering->scratch, &lowering->lifted,
               (Arc){writer->drafts.items[0]->definition, writer->completed.items[i]->definition});
  }
}

static void do_job(Lowering *lowering, Arena *arena, Job job) {
  Writer writer = {.lowering = lowering, .arena = arena};
  switch (job.kind) {
  case JOB_FUNCTION: draft_function(&writer, &job); break;
  case JOB_CONSTRUCTOR: draft_constructor(&writer, &job); break;
  case JOB_STRUCTURAL: draft_structural(&writer, &job); break;
  }
  finish_lifted(&writer);
  lift_finish(&writer, writer.drafts.items[0]);
}

static void do_jobs(Lowering *lowering) {
  Arena drafts = {0};
  while (lowering->jobs_done < lowering->jobs.count) {
    if (lowering->jobs_done % JOBS_PER_ARENA == 0)
      arena_free(&drafts);
    do_job(lowering, &drafts, lowering->jobs.items[lowering->jobs_done++]);
  }
  arena_free(&drafts);
}

void lower_program(Arena *arena, const CheckedProgram *program, Diagnostics *diagnostics, Core *core) {
  Arena scratch = {0};
  Lowering lowering = {.arena = arena,
                       .scratch = &scratch,
                       .program = program,
                       .core = core,
                       .builder = core_builder_start(arena, &scratch, core),
                       .types = {program->types.items, program->types.count, 0},
                       .function_definitions = numbers_filled(&scratch, program->functions.count, NONE),
                       .has_job = ARENA_NEW(&scratch, bool, program->functions.count),
                       .impl_numbers = numbers_filled(&scratch, program->impls.count, NONE),
                       .constructor_definitions = {.arena = &scratch},
                       .final_results = {.arena = &scratch},
                       .names = {.arena = &scratch},
                       .lambdas = {.arena = &scratch}};
  lowering_reserve_names(&lowering);
  copy_declarations(&lowering, diagnostics->files);
  for_own_functions(&lowering, lowering_declare_function);
  copy_graphs(&lowering);
  // Equal lambdas share the name of the first to be lowered. Starting from the roots keeps that name independent of
  // unused code, and of the order of declarations.
  demand_roots(&lowering);
  do_jobs(&lowering);
  demand_own_declarations(&lowering);
  do_jobs(&lowering);
  constants_order(&lowering, diagnostics);
  arena_free(&scratch);
}
