// Puts together the back end's program: the residues, and what Core states once for all of them, in ground types.
#include "base/code/images.h"
#include "certs/bundle.h"

typedef struct {
  Arena *arena;
  const Core *core;
  const Specialization *specialization;
  Images images;
  Numbers residues; // By definition, for those in the ground scope.
} Linker;

static uint32_t ground_type(const Linker *linker, uint32_t type) {
  return images_of(&linker->images, linker->specialization, 0, type);
}

static Function link_function(const Linker *linker, const Residue *residue) {
  const CoreDefinition *origin = &linker->core->definitions.items[residue->origin];
  Function function = {.name = residue->name,
                       .origin = origin->name,
                       .place = origin->place,
                       .arity = body_arity(residue->body),
                       .result = residue->type,
                       .body = residue->body,
                       .sources = origin->sources};
  const Residue *plain = residue->plain != NONE ? &linker->specialization->residues.items[residue->plain] : residue;
  function.is_marked_total = plain->totality.marked;
  for (uint32_t i = body_arity(origin->body); i > 0; i--)
    function.result = linker->specialization->types.items[function.result].children.items[1];
  if (residue->plain != NONE) {
    NodeSource *sources = ARENA_NEW(linker->arena, NodeSource, residue->from.count);
    for (uint32_t i = 0; i < residue->from.count; i++)
      sources[i] = origin->sources[residue->from.items[i]];
    function.sources = sources;
  }
  return function;
}

static void link_functions(const Linker *linker, Program *program) {
  const uint32_t count = linker->specialization->residues.count;
  program->functions.items = ARENA_NEW(linker->arena, Function, count);
  program->functions.count = count;
  for (uint32_t i = 0; i < count; i++) {
    const Residue *residue = &linker->specialization->residues.items[i];
    program->functions.items[i] = link_function(linker, residue);
    if (residue->plain != NONE && residue->callbacks.count == 0) {
      program->functions.items[residue->plain].body = program->functions.items[i].body;
      program->functions.items[residue->plain].sources = program->functions.items[i].sources;
    }
  }
}

// Leaves out those without a residue, such as a constant that only an unused method mentions.
static Numbers link_definitions(const Linker *linker, Numbers definitions) {
  Numbers residues = {0};
  for (uint32_t i = 0; i < definitions.count; i++)
    if (linker->residues.items[definitions.items[i]] != NONE)
      ARRAY_PUSH(linker->arena, &residues, linker->residues.items[definitions.items[i]]);
  return residues;
}

static Ports link_ports(const Linker *linker, Ports ports) {
  Ports linked = {0};
  for (uint32_t i = 0; i < ports.count; i++) {
    Port port = ports.items[i];
    port.contract.type = ground_type(linker, port.contract.type);
    port.function = port.function == NONE ? NONE : linker->residues.items[port.function];
    ARRAY_PUSH(linker->arena, &linked, port);
  }
  return linked;
}

static void link_graphs(const Linker *linker, Program *program) {
  const GraphTable *table = &linker->core->graphs;
  program->graphs = (GraphTable){.nodes = table->nodes, .families = table->families, .graphs = table->graphs};
  for (uint32_t i = 0; i < table->kinds.count; i++) {
    GraphKind kind = table->kinds.items[i];
    kind.inputs = link_ports(linker, kind.inputs);
    kind.outputs = link_ports(linker, kind.outputs);
    ARRAY_PUSH(linker->arena, &program->graphs.kinds, kind);
  }
  bool *parallel = ARENA_NEW(linker->arena, bool, table->kinds.count);
  for (uint32_t i = 0; i < linker->specialization->parallel.count; i++)
    parallel[linker->specialization->parallel.items[i]] = true;
  program->parallel = parallel;
}

Program bundle_link(Arena *arena, const Bundle *bundle) {
  const Core *core = &bundle->core;
  const Linker linker = {arena, core, &bundle->specialization, images_prepare(arena, core),
                         images_ground_residues(arena, core, &bundle->specialization)};
  Program program = {.files = core->files,
                     .literals = core->literals,
                     .extern_types = core->extern_types,
                     .types = bundle->specialization.types,
                     .parallel_handovers = bundle->specialization.sharing.handovers,
                     .constants = link_definitions(&linker, core->constants),
                     .roots = {core->roots.kind, core->roots.package, link_definitions(&linker, core->roots.functions),
                               core->roots.comments}};
  for (uint32_t i = 0; i < core->data.count; i++)
    ARRAY_PUSH(arena, &program.data, core->data.items[i].names);
  for (uint32_t i = 0; i < core->externs.count; i++) {
    Extern external = core->externs.items[i];
    external.parameters = images_of_all(arena, &linker.images, linker.specialization, 0, external.parameters);
    external.result = ground_type(&linker, external.result);
    ARRAY_PUSH(arena, &program.externs, external);
  }
  link_functions(&linker, &program);
  link_graphs(&linker, &program);
  return program;
}
