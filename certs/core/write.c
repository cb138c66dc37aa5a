// Writes the header and the Core document.
#include "base/code/go_use.h"
#include "base/code/spelling.h"
#include "certs/bundle.h"
#include "certs/core/spell.h"

#include <inttypes.h>

static void spell_words(Buffer *out, Texts words) {
  for (uint32_t i = 0; i < words.count; i++)
    spell_word(out, words.items[i]);
}

static void spell_named(Buffer *out, Text name, Place place) {
  spell_word(out, name);
  spell_number(out, place.file);
  buffer_add_byte(out, ':');
  buffer_add_number(out, place.line);
  buffer_add_byte(out, ':');
  buffer_add_number(out, place.column);
}

static void spell_literal(Buffer *out, const Literal *literal) {
  switch (literal->kind) {
  case LITERAL_INT: buffer_format(out, " int %" PRId64, (int64_t)literal->bits); break;
  case LITERAL_FLOAT: buffer_format(out, " float %016" PRIx64, literal->bits); break;
  case LITERAL_CHAR: buffer_format(out, " char %" PRIu64, literal->bits); break;
  case LITERAL_TEXT:
    spell_keyword(out, "text");
    if (literal->text.length > 0)
      spell_word(out, literal->text);
    break;
  }
}

static void spell_trait(Buffer *out, const CoreTrait *trait) {
  spell_word(out, trait->name);
  spell_words(out, trait->methods);
}

static void spell_file(Buffer *out, const Text *name) {
  spell_word(out, *name);
}

static void spell_scope(Buffer *out, const CoreScope *scope) {
  spell_number(out, scope->parent);
  buffer_add_byte(out, ';');
  spell_words(out, scope->variables);
  buffer_add_byte(out, ';');
  for (uint32_t i = 0; i < scope->bounds.count; i++) {
    spell_number(out, scope->bounds.items[i].trait);
    spell_number(out, scope->bounds.items[i].variable);
  }
}

static void spell_go_name(Buffer *out, GoName name) {
  spell_word(out, name.path);
  spell_word(out, name.name);
}

static void spell_extern_type(Buffer *out, const ExternType *type) {
  spell_named(out, type->name, type->place);
  if (type->literal.length > 0) {
    spell_keyword(out, "literal");
    spell_word(out, type->literal);
    return;
  }
  spell_keyword(out, type->pointer ? "pointer" : "value");
  spell_go_name(out, type->go);
}

static void spell_core_type(Buffer *out, const CoreType *type) {
  spell_type(out, type->kind, type->index, type->children);
  if (type->kind == CORE_VARIABLE) {
    spell_number(out, type->scope);
    spell_number(out, type->index);
  }
}

static void spell_data(Buffer *out, const CoreData *data) {
  spell_named(out, data->names.name, data->names.place);
  spell_number(out, data->scope);
  for (uint32_t i = 0; i < data->layout.count; i++) {
    const ConstructorNames *constructor = &data->names.constructors.items[i];
    buffer_add_byte(out, ';');
    spell_word(out, constructor->name);
    for (uint32_t field = 0; field < data->layout.items[i].count; field++) {
      if (constructor->labels.count > 0)
        spell_word(out, constructor->labels.items[field]);
      spell_number(out, data->layout.items[i].items[field]);
    }
  }
}

static void spell_extern_signature(Buffer *out, const Extern *external) {
  spell_go_name(out, external->go);
  spell_words(out, external->members);
  spell_group(out, external->parameters);
  buffer_add_byte(out, ';');
  spell_number(out, external->result);
}

static void spell_extern(Buffer *out, const Extern *external) {
  spell_named(out, external->name, external->place);
  spell_keyword(out, go_form_name(external->form));
  spell_extern_signature(out, external);
}

static void spell_format_1_extern(Buffer *out, const Extern *external) {
  spell_named(out, external->name, external->place);
  spell_extern_signature(out, external);
}

static void spell_impl(Buffer *out, const CoreImpl *impl) {
  spell_number(out, impl->trait);
  spell_number(out, impl->scope);
  spell_number(out, impl->type);
  spell_group(out, impl->methods);
}

static void spell_evidence_row(Buffer *out, const CoreRow *row) {
  spell_keyword(out, row->kind == CORE_ROW_BOUND ? "bound" : "impl");
  spell_number(out, row->type);
  spell_number(out, row->index);
  spell_numbers(out, row->premises);
}

static void spell_use(Buffer *out, const CoreUse *use) {
  spell_keyword(out, use->kind == CORE_USE_METHOD ? "method" : "definition");
  spell_number(out, use->index);
  if (use->kind == CORE_USE_METHOD) {
    spell_numbers(out, use->rows);
    return;
  }
  spell_group(out, use->arguments);
  spell_group(out, use->rows);
  spell_group(out, use->defaulted);
}

static void spell_definition(Buffer *out, const CoreDefinition *definition) {
  spell_named(out, definition->name, definition->place);
  spell_number(out, definition->scope);
  spell_number(out, definition->type);
}

static void spell_definition_body(Buffer *out, const CoreDefinition *definition) {
  spell_body(out, definition->body);
}

static void spell_places(Buffer *out, const CoreDefinition *definition) {
  for (uint32_t i = 0; i < definition->body.count; i++) {
    const NodeSource *source = &definition->sources[i];
    spell_number(out, source->line);
    buffer_add_byte(out, ':');
    buffer_add_number(out, source->column);
    if (source->name.length > 0) {
      buffer_add_byte(out, ':');
      word_encode(out, source->name);
    }
  }
}

static void spell_port(Buffer *out, const char *direction, const Port *port) {
  buffer_add_byte(out, ';');
  spell_keyword(out, direction);
  spell_word(out, port->label);
  spell_number(out, port->contract.type);
  spell_optional(out, port->contract.count);
}

static void spell_kind(Buffer *out, const GraphKind *kind) {
  spell_keyword(out, kind->sort == GRAPH_COMPUTE ? "compute" : kind->sort == GRAPH_SCATTER ? "scatter" : "gather");
  spell_named(out, kind->name, kind->place);
  for (uint32_t i = 0; i < kind->inputs.count; i++)
    spell_port(out, "in", &kind->inputs.items[i]);
  for (uint32_t i = 0; i < kind->outputs.count; i++) {
    spell_port(out, "out", &kind->outputs.items[i]);
    spell_optional(out, kind->outputs.items[i].function);
  }
}

static void spell_graph_node(Buffer *out, const GraphNode *node) {
  spell_word(out, node->name);
  spell_number(out, node->kind);
}

static void spell_family(Buffer *out, const GraphFamily *family) {
  spell_word(out, family->name);
  spell_number(out, family->kind);
  spell_number(out, family->first);
  spell_number(out, family->count);
}

static void spell_graph(Buffer *out, const Graph *graph) {
  spell_word(out, graph->name);
  spell_group(out, graph->steps);
  for (uint32_t i = 0; i < graph->edges.count; i++) {
    const GraphEdge *edge = &graph->edges.items[i];
    uint32_t ends[] = {edge->from_step, edge->from_port, edge->to_step, edge->to_port};
    spell_group(out, (Numbers){ends, 4, 0});
  }
}

static void spell_roots(Buffer *out, const Roots *roots) {
  spell_key(out, "roots");
  spell_keyword(out, roots->kind == ROOTS_PROGRAM ? "program" : roots->kind == ROOTS_PACKAGE ? "package" : "none");
  if (roots->kind == ROOTS_PACKAGE)
    spell_word(out, roots->package);
  spell_numbers(out, roots->functions);
}

static void spell_comment(Buffer *out, uint32_t *row_count, const char *owner, uint32_t index, Text comment) {
  if (comment.length == 0)
    return;
  if (*row_count == 0)
    spell_table(out, "comments", 1);
  spell_row(out, (*row_count)++);
  spell_keyword(out, owner);
  spell_number(out, index);
  spell_word(out, comment);
}

// The table is left out if it would have no rows.
static void spell_comments(Buffer *out, const Core *core) {
  uint32_t row_count = 0;
  for (uint32_t i = 0; i < core->roots.comments.count; i++)
    spell_comment(out, &row_count, "root", i, core->roots.comments.items[i]);
  for (uint32_t i = 0; i < core->data.count; i++)
    spell_comment(out, &row_count, "data", i, core->data.items[i].names.comment);
}

// A macro, because each table has its own type of row.
#define SPELL_TABLE(out, key, table, spell_item)                                                                       \
  do {                                                                                                                 \
    spell_table(out, key, (table).count);                                                                              \
    for (uint32_t row = 0; row < (table).count; row++) {                                                               \
      spell_row(out, row);                                                                                             \
      spell_item(out, &(table).items[row]);                                                                            \
    }                                                                                                                  \
  } while (0)

void bundle_write_core(Buffer *out, BundleHeader header, const Core *core) {
  buffer_format(out, "---\nmonocert: %u\nkind: %s", header.format, bundle_kind_name(header.kind));
  spell_document(out);
  SPELL_TABLE(out, "files", core->files, spell_file);
  SPELL_TABLE(out, "literals", core->literals, spell_literal);
  SPELL_TABLE(out, "traits", core->traits, spell_trait);
  SPELL_TABLE(out, "scopes", core->scopes, spell_scope);
  SPELL_TABLE(out, "extern_types", core->extern_types, spell_extern_type);
  SPELL_TABLE(out, "types", core->types, spell_core_type);
  SPELL_TABLE(out, "data", core->data, spell_data);
  SPELL_TABLE(out, "externs", core->externs, (header.format == 1 ? spell_format_1_extern : spell_extern));
  SPELL_TABLE(out, "impls", core->impls, spell_impl);
  SPELL_TABLE(out, header.format == 1 ? "rows" : "evidence", core->rows, spell_evidence_row);
  SPELL_TABLE(out, "uses", core->uses, spell_use);
  SPELL_TABLE(out, "definitions", core->definitions, spell_definition);
  SPELL_TABLE(out, "bodies", core->definitions, spell_definition_body);
  SPELL_TABLE(out, "places", core->definitions, spell_places);
  spell_key(out, "constants");
  spell_keyword(out, "order");
  spell_numbers(out, core->constants);
  SPELL_TABLE(out, "kinds", core->graphs.kinds, spell_kind);
  SPELL_TABLE(out, "nodes", core->graphs.nodes, spell_graph_node);
  SPELL_TABLE(out, "families", core->graphs.families, spell_family);
  SPELL_TABLE(out, "graphs", core->graphs.graphs, spell_graph);
  spell_roots(out, &core->roots);
  if (header.format > 1)
    spell_comments(out, core);
  spell_document(out);
  if (header.kind == BUNDLE_CORE)
    spell_end(out, core->definitions.count);
}
