// The names that graphs see. A file's scope is built only if it, or a file that imports it, may have a graph.
#include "frontend/check/names/symbols.h"
#include "frontend/check/survey/surveyor.h"
#include "frontend/graph/parts.h"

Graphs *graphs_of(Checker *checker) {
  if (checker->graphs == NULL) {
    checker->graphs = ARENA_NEW(checker->arena, Graphs, 1);
    *checker->graphs = (Graphs){.checker = checker,
                                .arena = checker->arena,
                                .table = &checker->program->graphs,
                                .taken_labels = {.arena = checker->arena},
                                .part_index = {.arena = checker->arena}};
  }
  return checker->graphs;
}

Text text_joined(Arena *arena, Text left, Text right) {
  if (left.length == 0)
    return right;
  char *bytes = arena_allocate(arena, left.length + right.length);
  memcpy(bytes, left.bytes, left.length);
  memcpy(bytes + left.length, right.bytes, right.length);
  return (Text){bytes, left.length + right.length};
}

GraphScope *scope_new(Graphs *graphs, GraphScope scope) {
  scope.number = graphs->scopes++;
  return arena_copy(graphs->arena, &scope, sizeof scope);
}

Part *part_new(Graphs *graphs, GraphScope *scope, PartSort sort, Identifier name, const Declaration *declaration) {
  Part *part = ARENA_NEW(graphs->arena, Part, 1);
  *part = (Part){.sort = sort,
                 .broken = declaration != NULL && declaration->broken,
                 .name = name,
                 .scope = scope,
                 .declaration = declaration};
  if (sort == PART_CONSTANT)
    part->constant.scope = scope;
  return part;
}

Part *scope_find(const Graphs *graphs, const GraphScope *scope, Name name) {
  const uint32_t found = map_get(&graphs->part_index, map_pair(scope->number, name));
  return found == NONE ? NULL : graphs->parts.items[found];
}

Part *scope_bind(Graphs *graphs, const GraphScope *scope, Name name, Part *part) {
  Part *earlier = scope_find(graphs, scope, name);
  if (earlier == NULL) {
    map_set(&graphs->part_index, map_pair(scope->number, name), graphs->parts.count);
    ARRAY_PUSH(graphs->arena, &graphs->parts, part);
  }
  return earlier;
}

PartSort part_sort_of(const Declaration *declaration) {
  switch (declaration->kind) {
  case DECLARATION_CONSTANT: return PART_CONSTANT;
  case DECLARATION_NODE: return PART_NODE;
  case DECLARATION_KIND: return PART_KIND;
  case DECLARATION_FORM: return PART_FORM;
  case DECLARATION_GRAPH: return PART_GRAPH;
  default: return PART_FUNCTION;
  }
}

// The checker reports a name that is declared twice. Names with a capital get parts too, which nothing looks up.
static void declare_at_top(Graphs *graphs, GraphScope *scope, Identifier name, const Declaration *declaration) {
  Part *part = part_new(graphs, scope, part_sort_of(declaration), name, declaration);
  if (name.name != NONE && scope_bind(graphs, scope, name.name, part) == NULL)
    ARRAY_PUSH(graphs->arena, &scope->parts, part);
}

GraphScope *scope_of_file(Graphs *graphs, uint32_t module) {
  while (graphs->files.count <= module)
    ARRAY_PUSH(graphs->arena, &graphs->files, NULL);
  if (graphs->files.items[module] != NULL)
    return graphs->files.items[module];
  const Module *source = graphs->checker->modules.items[module];
  GraphScope *scope =
      scope_new(graphs, (GraphScope){.module = module, .node_prefix = TEXT(""), .function_prefix = source->prefix});
  graphs->files.items[module] = scope->file = scope->home = scope;
  for (uint32_t i = 0; i < source->syntax.declarations.count; i++) {
    const Declaration *declaration = source->syntax.declarations.items[i];
    declare_at_top(graphs, scope, declaration->name, declaration);
    if (declaration->kind == DECLARATION_TRAIT && !declaration->broken)
      for (uint32_t j = 0; j < declaration->trait.methods.count; j++)
        declare_at_top(graphs, scope, declaration->trait.methods.items[j]->name, declaration);
  }
  return scope;
}

static bool is_within(const GraphScope *inner, const GraphScope *outer) {
  while (inner != outer && inner->instance != NULL)
    inner = inner->instance->scope;
  return inner == outer;
}

// Inside the instance `grid`, the node `grid_row_0` is also `row_0`.
static Part *find_generated(Graphs *graphs, const GraphScope *scope, Name name) {
  const Text spelling = name_text(graphs->checker, name);
  if (memchr(spelling.bytes, '_', spelling.length) == NULL)
    return NULL;
  const Name full = table_find(&graphs->checker->names, text_joined(graphs->arena, scope->node_prefix, spelling));
  Part *node = full == NONE ? NULL : scope_find(graphs, scope->home, full);
  return node != NULL && is_within(node->scope, scope) ? node : NULL;
}

Part *scope_lookup(Graphs *graphs, const GraphScope *scope, Name name) {
  Part *part = scope_find(graphs, scope, name);
  if (part == NULL && scope->instance != NULL)
    part = find_generated(graphs, scope, name);
  return part != NULL ? part : scope_find(graphs, scope->file, name);
}

Part *scope_use(Graphs *graphs, const GraphScope *scope, Identifier name) {
  Part *part = scope_lookup(graphs, scope, name.name);
  if (part != NULL && part->name.name == name.name)
    survey_part(graphs->checker, name.place, part->name);
  return part;
}

Part *scope_lookup_path(Graphs *graphs, const GraphScope *scope, const Path *path) {
  if (path->qualifier_count == 0)
    return scope_use(graphs, scope, (Identifier){path->name, path->place});
  const Symbol *import = symbol_find(graphs->checker, scope->module, SPACE_MODULE, path->qualifiers[0].name);
  if (path->qualifier_count > 1 || import == NULL || import->kind != SYMBOL_IMPORT)
    return NULL;
  Part *part = scope_find(graphs, scope_of_file(graphs, import->index), path->name);
  if (part == NULL || part->declaration == NULL || !part->declaration->is_public)
    return NULL;
  survey_symbol(graphs->checker, path->qualifiers[0].place, import);
  survey_part(graphs->checker, path->place, part->name);
  return part;
}

const Path *applied_path(const Expression *expression) {
  if (expression->kind != EXPRESSION_POSTFIX || expression->postfix.suffixes.count != 1 ||
      expression->postfix.suffixes.items[0].kind != SUFFIX_CALL ||
      expression->postfix.subject->kind != EXPRESSION_VARIABLE)
    return NULL;
  return &expression->postfix.subject->path;
}

PartSort binding_sort(Graphs *graphs, const GraphScope *scope, const Expression *value) {
  const Path *path = applied_path(value);
  if (path == NULL)
    return PART_CONSTANT;
  const Part *applied = scope_lookup_path(graphs, scope, path);
  if (applied != NULL)
    return applied->sort == PART_FORM ? PART_INSTANCE : PART_CONSTANT;
  return path->qualifier_count == 0 && text_is(name_text(graphs->checker, path->name), "make") ? PART_FAMILY
                                                                                               : PART_CONSTANT;
}

bool graph_claims(Checker *checker, uint32_t module, const Declaration *declaration) {
  if (declaration->kind != DECLARATION_CONSTANT || declaration->broken || checker->modules.items[module]->in_library ||
      applied_path(declaration->constant.value) == NULL)
    return false;
  Graphs *graphs = graphs_of(checker);
  return binding_sort(graphs, scope_of_file(graphs, module), declaration->constant.value) != PART_CONSTANT;
}

bool graph_resolve_in_form(Checker *checker, const GraphScope *form, Name name, Place place, const Symbol **symbol) {
  const Part *part = scope_find(checker->graphs, form, name);
  if (part == NULL)
    return false;
  survey_part(checker, place, part->name);
  *symbol = part->sort == PART_CONSTANT ? part->constant.symbol : NULL;
  if (part->sort != PART_CONSTANT)
    report_misplaced(checker->graphs, part, place, "a value");
  return true;
}

static void list_constants(Checker *checker, const Part *part) {
  if (part->sort == PART_CONSTANT && part->constant.symbol != NULL)
    ARRAY_PUSH(checker->arena, &checker->program->constants, part->constant.symbol->index);
  if (part->sort == PART_INSTANCE && !part->broken)
    for (uint32_t i = 0; i < part->whole.scope->parts.count; i++)
      list_constants(checker, part->whole.scope->parts.items[i]);
}

void graph_list_constants(Checker *checker, const Symbol *symbol) {
  Graphs *graphs = checker->graphs;
  if (graphs != NULL && checker->diagnostics->error_count == 0 && symbol->space == SPACE_VALUE)
    list_constants(checker, scope_find(graphs, scope_of_file(graphs, symbol->module), symbol->name.name));
}
