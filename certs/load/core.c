// Reads the Core document. Fields are read one statement at a time, since C does not order an initializer's.
#include "certs/load/reader.h"

#include "base/code/go_use.h"

#include <ctype.h>
#include <stdlib.h>

static Texts read_words(Reader *reader) {
  Texts words = {0};
  while (reader_has_token(reader))
    ARRAY_PUSH(reader->arena, &words, reader_word(reader));
  return words;
}

static uint64_t read_bits(Reader *reader, int base) {
  // A negative number wraps around to its two's complement.
  return strtoull(text_to_string(reader->arena, reader_token(reader)), NULL, base);
}

static Literal read_literal(Reader *reader) {
  if (reader_accept(reader, "int"))
    return (Literal){.kind = LITERAL_INT, .bits = read_bits(reader, 10)};
  if (reader_accept(reader, "float"))
    return (Literal){.kind = LITERAL_FLOAT, .bits = read_bits(reader, 16)};
  if (reader_accept(reader, "char"))
    return (Literal){.kind = LITERAL_CHAR, .bits = read_bits(reader, 10)};
  reader_require(reader, reader_accept(reader, "text"), "a literal is of no known kind");
  return (Literal){.kind = LITERAL_TEXT, .text = reader_has_token(reader) ? reader_word(reader) : TEXT("")};
}

static CoreTrait read_trait(Reader *reader) {
  const Text name = reader_word(reader);
  return (CoreTrait){name, read_words(reader)};
}

static CoreScope read_scope(Reader *reader) {
  CoreScope scope = {.parent = reader_number(reader)};
  reader_next_group(reader);
  scope.variables = read_words(reader);
  const Numbers bounds = reader_group(reader);
  for (uint32_t i = 0; i + 1 < bounds.count; i += 2)
    ARRAY_PUSH(reader->arena, &scope.bounds, (CoreBound){bounds.items[i], bounds.items[i + 1]});
  return scope;
}

static GoName read_go_name(Reader *reader) {
  const Text path = reader_word(reader);
  return (GoName){path, reader_word(reader)};
}

static ExternType read_extern_type(Reader *reader) {
  ExternType type = {.name = reader_word(reader)};
  type.place = reader_place(reader);
  if (reader_accept(reader, "literal")) {
    type.literal = reader_word(reader);
    return type;
  }
  type.pointer = text_is(reader_token(reader), "pointer");
  type.go = read_go_name(reader);
  return type;
}

static void read_types(Reader *reader, Core *core) {
  for (reader_take(reader, "types"); reader_next_row(reader);) {
    CoreType type = reader_type_row(reader);
    for (uint32_t i = 0; i < type.children.count && reader->problem == NULL; i++) {
      reader_require(reader, type.children.items[i] < core->types.count, "a type holds a later one");
      if (reader->problem == NULL && type.scope == CORE_GROUND_SCOPE)
        type.scope = core->types.items[type.children.items[i]].scope;
    }
    ARRAY_PUSH(reader->arena, &core->types, type);
  }
}

static CoreData read_data(Reader *reader) {
  CoreData data = {.names.name = reader_word(reader)};
  data.names.place = reader_place(reader);
  data.scope = reader_number(reader);
  while (reader_next_group(reader)) {
    ConstructorNames constructor = {.name = reader_word(reader)};
    Numbers fields = {0};
    while (reader_has_token(reader)) {
      if (!isdigit((unsigned char)reader->line.bytes[0]))
        ARRAY_PUSH(reader->arena, &constructor.labels, reader_word(reader));
      ARRAY_PUSH(reader->arena, &fields, reader_number(reader));
    }
    ARRAY_PUSH(reader->arena, &data.names.constructors, constructor);
    ARRAY_PUSH(reader->arena, &data.layout, fields);
  }
  return data;
}

static GoForm read_go_form(Reader *reader) {
  for (GoForm form = GO_FORM_CALL; form < GO_FORM_COUNT; form++)
    if (reader_accept(reader, go_form_name(form)))
      return form;
  reader_require(reader, false, "an extern is of no known form");
  return GO_FORM_CALL;
}

static Extern read_extern(Reader *reader) {
  Extern external = {.name = reader_word(reader)};
  external.place = reader_place(reader);
  external.form = reader->format == 1 ? GO_FORM_CALL : read_go_form(reader);
  external.go = read_go_name(reader);
  external.members = read_words(reader);
  external.parameters = reader_group(reader);
  reader_next_group(reader);
  external.result = reader_number(reader);
  return external;
}

static CoreImpl read_impl(Reader *reader) {
  CoreImpl impl = {.trait = reader_number(reader)};
  impl.scope = reader_number(reader);
  impl.type = reader_number(reader);
  impl.methods = reader_group(reader);
  return impl;
}

static CoreRow read_evidence_row(Reader *reader) {
  CoreRow row = {.kind = text_is(reader_token(reader), "bound") ? CORE_ROW_BOUND : CORE_ROW_IMPL};
  row.type = reader_number(reader);
  row.index = reader_number(reader);
  row.premises = reader_numbers(reader);
  return row;
}

static CoreUse read_use(Reader *reader) {
  CoreUse use = {.kind = text_is(reader_token(reader), "method") ? CORE_USE_METHOD : CORE_USE_DEFINITION};
  use.index = reader_number(reader);
  if (use.kind == CORE_USE_METHOD) {
    use.rows = reader_numbers(reader);
    return use;
  }
  use.arguments = reader_group(reader);
  use.rows = reader_group(reader);
  use.defaulted = reader_group(reader);
  return use;
}

static CoreDefinition read_definition(Reader *reader) {
  CoreDefinition definition = {.name = reader_word(reader)};
  definition.place = reader_place(reader);
  definition.scope = reader_number(reader);
  definition.type = reader_number(reader);
  return definition;
}

static void read_bodies(Reader *reader, const Core *core) {
  reader_take(reader, "bodies");
  for (uint32_t i = 0; i < core->definitions.count && reader_next_row(reader); i++)
    core->definitions.items[i].body = reader_body(reader);
  reader_take(reader, "places");
  for (uint32_t i = 0; i < core->definitions.count && reader_next_row(reader); i++) {
    CoreDefinition *definition = &core->definitions.items[i];
    NodeSource *sources = ARENA_NEW(reader->arena, NodeSource, definition->body.count);
    for (uint32_t node = 0; node < definition->body.count; node++)
      sources[node] = reader_node_source(reader);
    definition->sources = sources;
  }
}

static GraphKind read_kind(Reader *reader) {
  const Text sort = reader_token(reader);
  GraphKind kind = {.sort = text_is(sort, "compute")   ? GRAPH_COMPUTE
                            : text_is(sort, "scatter") ? GRAPH_SCATTER
                                                       : GRAPH_GATHER};
  kind.name = reader_word(reader);
  kind.place = reader_place(reader);
  while (reader_next_group(reader)) {
    const bool output = text_is(reader_token(reader), "out");
    Port port = {.label = reader_word(reader)};
    port.contract.type = reader_number(reader);
    port.contract.count = reader_optional(reader);
    port.function = output ? reader_optional(reader) : NONE;
    Ports *ports = output ? &kind.outputs : &kind.inputs;
    ARRAY_PUSH(reader->arena, ports, port);
  }
  return kind;
}

static GraphNode read_graph_node(Reader *reader) {
  const Text name = reader_word(reader);
  return (GraphNode){name, reader_number(reader)};
}

static GraphFamily read_family(Reader *reader) {
  GraphFamily family = {.name = reader_word(reader)};
  family.kind = reader_number(reader);
  family.first = reader_number(reader);
  family.count = reader_number(reader);
  return family;
}

static Graph read_graph(Reader *reader) {
  Graph graph = {.name = reader_word(reader)};
  graph.steps = reader_group(reader);
  while (reader_next_group(reader)) {
    GraphEdge edge = {.from_step = reader_number(reader)};
    edge.from_port = reader_number(reader);
    edge.to_step = reader_number(reader);
    edge.to_port = reader_number(reader);
    ARRAY_PUSH(reader->arena, &graph.edges, edge);
  }
  return graph;
}

static Roots read_roots(Reader *reader) {
  reader_take(reader, "roots");
  const Text kind = reader_token(reader);
  Roots roots = {.kind = text_is(kind, "program")   ? ROOTS_PROGRAM
                         : text_is(kind, "package") ? ROOTS_PACKAGE
                                                    : ROOTS_NONE};
  if (roots.kind == ROOTS_PACKAGE)
    roots.package = reader_word(reader);
  roots.functions = reader_numbers(reader);
  return roots;
}

static void read_comments(Reader *reader, Core *core) {
  const uint32_t root_count = core->roots.functions.count;
  core->roots.comments = (Texts){ARENA_NEW(reader->arena, Text, root_count), root_count, 0};
  for (reader_take(reader, "comments"); reader_next_row(reader);) {
    const bool is_root = text_is(reader_token(reader), "root");
    const uint32_t index = reader_number(reader);
    const Text comment = reader_word(reader);
    const bool exists = index < (is_root ? root_count : core->data.count);
    reader_require(reader, exists, "a comment is of nothing");
    if (exists)
      *(is_root ? &core->roots.comments.items[index] : &core->data.items[index].names.comment) = comment;
  }
}

// A macro, because each table has its own type of row.
#define READ_TABLE(reader, key, table, read_item)                                                                      \
  for (reader_take(reader, key); reader_next_row(reader);)                                                             \
  ARRAY_PUSH((reader)->arena, &(table), read_item(reader))

Core reader_core(Reader *reader) {
  Core core = {0};
  READ_TABLE(reader, "files", core.files, reader_word);
  READ_TABLE(reader, "literals", core.literals, read_literal);
  READ_TABLE(reader, "traits", core.traits, read_trait);
  READ_TABLE(reader, "scopes", core.scopes, read_scope);
  READ_TABLE(reader, "extern_types", core.extern_types, read_extern_type);
  read_types(reader, &core);
  READ_TABLE(reader, "data", core.data, read_data);
  READ_TABLE(reader, "externs", core.externs, read_extern);
  READ_TABLE(reader, "impls", core.impls, read_impl);
  READ_TABLE(reader, reader->format == 1 ? "rows" : "evidence", core.rows, read_evidence_row);
  READ_TABLE(reader, "uses", core.uses, read_use);
  READ_TABLE(reader, "definitions", core.definitions, read_definition);
  read_bodies(reader, &core);
  reader_take(reader, "constants");
  reader_token(reader);
  core.constants = reader_numbers(reader);
  READ_TABLE(reader, "kinds", core.graphs.kinds, read_kind);
  READ_TABLE(reader, "nodes", core.graphs.nodes, read_graph_node);
  READ_TABLE(reader, "families", core.graphs.families, read_family);
  READ_TABLE(reader, "graphs", core.graphs.graphs, read_graph);
  core.roots = read_roots(reader);
  if (reader_at_key(reader, "comments"))
    read_comments(reader, &core);
  return core;
}
