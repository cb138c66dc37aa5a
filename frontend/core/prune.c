// Mark, then copy. Each table has one `visit_` function, which hands every index in an entry to `follow`. While
// marking, `follow` queues the entry that is meant; while copying, it gives that entry's new number. So the two phases
// cannot disagree about what an entry refers to.
#include "frontend/core/prune.h"

typedef enum {
  FILES,
  LITERALS,
  TRAITS,
  SCOPES,
  TYPES,
  DATA,
  IMPLS,
  ROWS,
  USES,
  DEFINITIONS,
  KINDS,
  NODES,
  FAMILIES,
  GRAPHS,
  TABLE_COUNT
} Which;

typedef struct {
  Which table;
  uint32_t index;
} Entry;

typedef struct {
  Arena *arena, *scratch;
  const Core *core;
  bool copying;
  Numbers numbers[TABLE_COUNT]; // NONE for an entry that is not reached; once copying, the new number of the others.
  ARRAY(Entry) pending;
  Numbers family_of; // By graph node, or NONE.
  Numbers switches;  // The operand types of the open switches.
} Pruner;

static uint32_t follow(Pruner *pruner, Which table, uint32_t index) {
  uint32_t *number = &pruner->numbers[table].items[index];
  if (*number == NONE) {
    *number = 0;
    ARRAY_PUSH(pruner->scratch, &pruner->pending, (Entry){table, index});
  }
  return *number;
}

// While marking, nothing is allocated: the result is NULL.
static void *duplicate(const Pruner *pruner, const void *items, uint32_t count, size_t size) {
  return pruner->copying ? arena_copy(pruner->arena, items, count * size) : NULL;
}

static Numbers follow_all(Pruner *pruner, Which table, Numbers indices) {
  const Numbers copy = {duplicate(pruner, indices.items, indices.count, sizeof(uint32_t)), indices.count, 0};
  for (uint32_t i = 0; i < indices.count; i++) {
    const uint32_t number = follow(pruner, table, indices.items[i]);
    if (copy.items != NULL)
      copy.items[i] = number;
  }
  return copy;
}

// The copy shares no memory with its original, so names, and numbers that index no table, are duplicated too.
static Numbers keep_numbers(const Pruner *pruner, Numbers numbers) {
  return (Numbers){duplicate(pruner, numbers.items, numbers.count, sizeof(uint32_t)), numbers.count, 0};
}

static Text keep_text(const Pruner *pruner, Text text) {
  if (!pruner->copying || text.length == 0)
    return TEXT("");
  return (Text){text_to_string(pruner->arena, text), text.length};
}

static Texts keep_texts(const Pruner *pruner, Texts texts) {
  Text *copy = duplicate(pruner, texts.items, texts.count, sizeof *copy);
  for (uint32_t i = 0; copy != NULL && i < texts.count; i++)
    copy[i] = keep_text(pruner, texts.items[i]);
  return (Texts){copy, texts.count, 0};
}

static GoName keep_go_name(const Pruner *pruner, GoName name) {
  return (GoName){keep_text(pruner, name.path), keep_text(pruner, name.name)};
}

static Literal keep_literal(const Pruner *pruner, Literal literal) {
  if (literal.kind == LITERAL_TEXT)
    literal.text = keep_text(pruner, literal.text);
  return literal;
}

static CoreTrait keep_trait(const Pruner *pruner, CoreTrait trait) {
  return (CoreTrait){keep_text(pruner, trait.name), keep_texts(pruner, trait.methods)};
}

static DataNames keep_data_names(const Pruner *pruner, DataNames names) {
  ConstructorNames *copy = duplicate(pruner, names.constructors.items, names.constructors.count, sizeof *copy);
  for (uint32_t i = 0; copy != NULL && i < names.constructors.count; i++)
    copy[i] = (ConstructorNames){.name = keep_text(pruner, copy[i].name), .labels = keep_texts(pruner, copy[i].labels)};
  return (DataNames){keep_text(pruner, names.name),
                     names.place,
                     {copy, names.constructors.count, 0},
                     keep_text(pruner, names.comment)};
}

static const NodeSource *keep_sources(const Pruner *pruner, const CoreDefinition *definition) {
  NodeSource *copy = duplicate(pruner, definition->sources, definition->body.count, sizeof *copy);
  for (uint32_t i = 0; copy != NULL && i < definition->body.count; i++)
    copy[i].name = keep_text(pruner, copy[i].name);
  return copy;
}

static Place visit_place(Pruner *pruner, Place place) {
  place.file = follow(pruner, FILES, place.file);
  return place;
}

static CoreScope visit_scope(Pruner *pruner, CoreScope scope) {
  CoreBound *bounds = duplicate(pruner, scope.bounds.items, scope.bounds.count, sizeof *bounds);
  for (uint32_t i = 0; i < scope.bounds.count; i++) {
    const uint32_t trait = follow(pruner, TRAITS, scope.bounds.items[i].trait);
    if (bounds != NULL)
      bounds[i].trait = trait;
  }
  scope.bounds.items = bounds;
  scope.bounds.capacity = 0;
  scope.variables = keep_texts(pruner, scope.variables);
  scope.parent = follow(pruner, SCOPES, scope.parent);
  return scope;
}

static CoreType visit_type(Pruner *pruner, CoreType type) {
  if (type.kind == CORE_DATA)
    type.index = follow(pruner, DATA, type.index);
  type.scope = follow(pruner, SCOPES, type.scope);
  type.children = follow_all(pruner, TYPES, type.children);
  return type;
}

static CoreData visit_data(Pruner *pruner, CoreData data) {
  Numbers *layout = duplicate(pruner, data.layout.items, data.layout.count, sizeof *layout);
  for (uint32_t i = 0; i < data.layout.count; i++) {
    const Numbers fields = follow_all(pruner, TYPES, data.layout.items[i]);
    if (layout != NULL)
      layout[i] = fields;
  }
  data.layout = (Layout){layout, data.layout.count, 0};
  data.names = keep_data_names(pruner, data.names);
  data.names.place = visit_place(pruner, data.names.place);
  data.scope = follow(pruner, SCOPES, data.scope);
  return data;
}

static CoreImpl visit_impl(Pruner *pruner, CoreImpl impl) {
  impl.trait = follow(pruner, TRAITS, impl.trait);
  impl.scope = follow(pruner, SCOPES, impl.scope);
  impl.type = follow(pruner, TYPES, impl.type);
  impl.methods = follow_all(pruner, DEFINITIONS, impl.methods);
  return impl;
}

static CoreRow visit_row(Pruner *pruner, CoreRow row) {
  if (row.kind == CORE_ROW_IMPL)
    row.index = follow(pruner, IMPLS, row.index);
  row.type = follow(pruner, TYPES, row.type);
  row.premises = follow_all(pruner, ROWS, row.premises);
  return row;
}

static CoreUse visit_use(Pruner *pruner, CoreUse use) {
  if (use.kind == CORE_USE_DEFINITION)
    use.index = follow(pruner, DEFINITIONS, use.index);
  use.arguments = follow_all(pruner, TYPES, use.arguments);
  use.rows = follow_all(pruner, ROWS, use.rows);
  use.defaulted = keep_numbers(pruner, use.defaulted);
  return use;
}

// Whether the innermost open switch has literals for cases.
static bool switches_on_literals(const Pruner *pruner) {
  const CoreTypeKind kind = pruner->core->types.items[pruner->switches.items[pruner->switches.count - 1]].kind;
  return kind == CORE_INT || kind == CORE_CHAR || kind == CORE_TEXT;
}

static Node visit_node(Pruner *pruner, Body body, Node node) {
  if (node.operation == NODE_SWITCH)
    ARRAY_PUSH(pruner->scratch, &pruner->switches, body.items[node.operands.items[0]].type);
  else if (node.operation == NODE_END || node.operation == NODE_OTHERWISE)
    pruner->switches.count--;
  else if (node.operation == NODE_LITERAL || (node.operation == NODE_CASE && switches_on_literals(pruner)))
    node.index = follow(pruner, LITERALS, node.index);
  else if (node_is_reference(node.operation))
    node.index = follow(pruner, USES, node.index);
  else if (node.operation == NODE_GRAPH)
    node.index = follow(pruner, GRAPHS, node.index);
  if (node_has_type(node.operation))
    node.type = follow(pruner, TYPES, node.type);
  node.operands = keep_numbers(pruner, node.operands);
  return node;
}

static CoreDefinition visit_definition(Pruner *pruner, CoreDefinition definition) {
  const Body body = definition.body;
  Node *nodes = duplicate(pruner, body.items, body.count, sizeof *nodes);
  for (uint32_t i = 0; i < body.count; i++) {
    const Node node = visit_node(pruner, body, body.items[i]);
    if (nodes != NULL)
      nodes[i] = node;
  }
  definition.name = keep_text(pruner, definition.name);
  definition.sources = keep_sources(pruner, &definition);
  definition.body = (Body){nodes, body.count, 0};
  definition.place = visit_place(pruner, definition.place);
  definition.scope = follow(pruner, SCOPES, definition.scope);
  definition.type = follow(pruner, TYPES, definition.type);
  return definition;
}

static Ports visit_ports(Pruner *pruner, Ports ports) {
  Port *copy = duplicate(pruner, ports.items, ports.count, sizeof *copy);
  for (uint32_t i = 0; i < ports.count; i++) {
    Port port = ports.items[i];
    port.label = keep_text(pruner, port.label);
    port.contract.type = follow(pruner, TYPES, port.contract.type);
    if (port.function != NONE)
      port.function = follow(pruner, DEFINITIONS, port.function);
    if (copy != NULL)
      copy[i] = port;
  }
  return (Ports){copy, ports.count, 0};
}

static GraphKind visit_kind(Pruner *pruner, GraphKind kind) {
  kind.name = keep_text(pruner, kind.name);
  kind.place = visit_place(pruner, kind.place);
  kind.inputs = visit_ports(pruner, kind.inputs);
  kind.outputs = visit_ports(pruner, kind.outputs);
  return kind;
}

static GraphNode visit_graph_node(Pruner *pruner, GraphNode node) {
  node.name = keep_text(pruner, node.name);
  node.kind = follow(pruner, KINDS, node.kind);
  return node;
}

static GraphFamily visit_family(Pruner *pruner, GraphFamily family) {
  for (uint32_t i = 0; i < family.count; i++)
    follow(pruner, NODES, family.first + i);
  family.name = keep_text(pruner, family.name);
  family.first = follow(pruner, NODES, family.first);
  family.kind = follow(pruner, KINDS, family.kind);
  return family;
}

static Graph visit_graph(Pruner *pruner, Graph graph) {
  graph.name = keep_text(pruner, graph.name);
  graph.steps = follow_all(pruner, NODES, graph.steps);
  graph.edges.items = duplicate(pruner, graph.edges.items, graph.edges.count, sizeof(GraphEdge));
  graph.edges.capacity = 0;
  return graph;
}

static Extern visit_extern(Pruner *pruner, Extern function) {
  function.name = keep_text(pruner, function.name);
  function.go = keep_go_name(pruner, function.go);
  function.members = keep_texts(pruner, function.members);
  function.place = visit_place(pruner, function.place);
  function.parameters = follow_all(pruner, TYPES, function.parameters);
  function.result = follow(pruner, TYPES, function.result);
  return function;
}

static ExternType visit_extern_type(Pruner *pruner, ExternType type) {
  type.name = keep_text(pruner, type.name);
  type.go = keep_go_name(pruner, type.go);
  type.literal = keep_text(pruner, type.literal);
  type.place = visit_place(pruner, type.place);
  return type;
}

static void mark_entry(Pruner *pruner, Entry entry) {
  const Core *core = pruner->core;
  switch (entry.table) {
  case SCOPES: visit_scope(pruner, core->scopes.items[entry.index]); break;
  case TYPES: visit_type(pruner, core->types.items[entry.index]); break;
  case DATA: visit_data(pruner, core->data.items[entry.index]); break;
  case IMPLS: visit_impl(pruner, core->impls.items[entry.index]); break;
  case ROWS: visit_row(pruner, core->rows.items[entry.index]); break;
  case USES: visit_use(pruner, core->uses.items[entry.index]); break;
  case DEFINITIONS: visit_definition(pruner, core->definitions.items[entry.index]); break;
  case KINDS: visit_kind(pruner, core->graphs.kinds.items[entry.index]); break;
  case NODES:
    visit_graph_node(pruner, core->graphs.nodes.items[entry.index]);
    if (pruner->family_of.items[entry.index] != NONE)
      follow(pruner, FAMILIES, pruner->family_of.items[entry.index]);
    break;
  case FAMILIES: visit_family(pruner, core->graphs.families.items[entry.index]); break;
  case GRAPHS: visit_graph(pruner, core->graphs.graphs.items[entry.index]); break;
  case FILES:
  case LITERALS:
  case TRAITS:
  case TABLE_COUNT: break;
  }
}

static void mark(Pruner *pruner) {
  const Core *core = pruner->core;
  follow(pruner, FILES, 0);
  follow(pruner, SCOPES, CORE_GROUND_SCOPE);
  follow_all(pruner, DEFINITIONS, core->roots.functions);
  for (uint32_t i = 0; i < core->externs.count; i++)
    visit_extern(pruner, core->externs.items[i]);
  for (uint32_t i = 0; i < core->extern_types.count; i++)
    visit_extern_type(pruner, core->extern_types.items[i]);
  while (pruner->pending.count > 0)
    mark_entry(pruner, pruner->pending.items[--pruner->pending.count]);
}

static void renumber(Numbers numbers) {
  uint32_t next = 0;
  for (uint32_t i = 0; i < numbers.count; i++)
    if (numbers.items[i] != NONE)
      numbers.items[i] = next++;
}

#define COPY_REACHED(table, member, visit)                                                                             \
  for (uint32_t i = 0; i < core->member.count; i++)                                                                    \
    if (pruner->numbers[table].items[i] != NONE)                                                                       \
  ARRAY_PUSH(pruner->arena, &pruned.member, visit(pruner, core->member.items[i]))

static Core copy_reached(Pruner *pruner) {
  const Core *core = pruner->core;
  Core pruned = {.roots = core->roots};
  COPY_REACHED(FILES, files, keep_text);
  COPY_REACHED(LITERALS, literals, keep_literal);
  COPY_REACHED(TRAITS, traits, keep_trait);
  COPY_REACHED(SCOPES, scopes, visit_scope);
  COPY_REACHED(TYPES, types, visit_type);
  COPY_REACHED(DATA, data, visit_data);
  COPY_REACHED(IMPLS, impls, visit_impl);
  COPY_REACHED(ROWS, rows, visit_row);
  COPY_REACHED(USES, uses, visit_use);
  COPY_REACHED(DEFINITIONS, definitions, visit_definition);
  COPY_REACHED(KINDS, graphs.kinds, visit_kind);
  COPY_REACHED(NODES, graphs.nodes, visit_graph_node);
  COPY_REACHED(FAMILIES, graphs.families, visit_family);
  COPY_REACHED(GRAPHS, graphs.graphs, visit_graph);
  for (uint32_t i = 0; i < core->externs.count; i++)
    ARRAY_PUSH(pruner->arena, &pruned.externs, visit_extern(pruner, core->externs.items[i]));
  for (uint32_t i = 0; i < core->extern_types.count; i++)
    ARRAY_PUSH(pruner->arena, &pruned.extern_types, visit_extern_type(pruner, core->extern_types.items[i]));
  for (uint32_t i = 0; i < core->constants.count; i++) {
    const uint32_t constant = pruner->numbers[DEFINITIONS].items[core->constants.items[i]];
    if (constant != NONE)
      ARRAY_PUSH(pruner->arena, &pruned.constants, constant);
  }
  pruned.roots.package = keep_text(pruner, core->roots.package);
  pruned.roots.comments = keep_texts(pruner, core->roots.comments);
  pruned.roots.functions = follow_all(pruner, DEFINITIONS, core->roots.functions);
  return pruned;
}

Core core_prune(Arena *arena, const Core *core) {
  const GraphTable *graphs = &core->graphs;
  const uint32_t counts[TABLE_COUNT] = {
      [FILES] = core->files.count,         [LITERALS] = core->literals.count,
      [TRAITS] = core->traits.count,       [SCOPES] = core->scopes.count,
      [TYPES] = core->types.count,         [DATA] = core->data.count,
      [IMPLS] = core->impls.count,         [ROWS] = core->rows.count,
      [USES] = core->uses.count,           [DEFINITIONS] = core->definitions.count,
      [KINDS] = graphs->kinds.count,       [NODES] = graphs->nodes.count,
      [FAMILIES] = graphs->families.count, [GRAPHS] = graphs->graphs.count,
  };
  Arena scratch = {0};
  Pruner pruner = {.arena = arena, .scratch = &scratch, .core = core};
  for (uint32_t table = 0; table < TABLE_COUNT; table++)
    pruner.numbers[table] = numbers_filled(&scratch, counts[table], NONE);
  pruner.family_of = numbers_filled(&scratch, graphs->nodes.count, NONE);
  for (uint32_t family = 0; family < graphs->families.count; family++)
    for (uint32_t i = 0; i < graphs->families.items[family].count; i++)
      pruner.family_of.items[graphs->families.items[family].first + i] = family;

  mark(&pruner);
  for (uint32_t table = 0; table < TABLE_COUNT; table++)
    renumber(pruner.numbers[table]);
  pruner.copying = true;
  const Core pruned = copy_reached(&pruner);
  arena_free(&scratch);
  return pruned;
}
