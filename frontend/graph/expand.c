// The expansion, which makes every node before any wiring is looked at. A scope's kinds come first, and then its nodes,
// families and instances in source order. An instance is a new scope, expanded in the same way:
//
//   form scaled(n: Int) = { kind k(l) = ...; let row = make(n, k); row };
//   let grid = scaled(2);
//
// gives the constant `grid.n`, the kind `grid.k`, and the nodes `grid_row_0` and `grid_row_1`.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/graph/parts.h"

// The efforts are in the units of `graphs_spend`.
enum { MOST_NODES = 1000 * 1000, MEMBER_EFFORT = 24, NAME_BYTES_PER_EFFORT = 16 };

static void expand_scope(Graphs *graphs, GraphScope *scope, uint32_t depth);

static const Suffix *call_of(const Expression *application) {
  return &application->postfix.suffixes.items[0];
}

// ---- Nodes

static bool reserve_nodes(Graphs *graphs, const Part *part, uint32_t count, Place place) {
  if (count <= MOST_NODES - graphs->written_nodes) {
    graphs->written_nodes += count;
    const size_t length = part->scope->node_prefix.length + name_text(graphs->checker, part->name.name).length;
    return graphs_spend(graphs, count * (length / NAME_BYTES_PER_EFFORT), part->scope, part->name);
  }
  diagnostic_report(graphs->checker->diagnostics, "E_LIMIT", place,
                    "with `%.*s` the program passes the limit of 1,000,000 graph nodes",
                    NAME_ARGUMENTS(graphs->checker, part->name.name));
  note_instance(graphs, part->scope);
  graphs->stopped = true;
  return false;
}

// Gives `node` its full name at the top level, and a row in the table. `maker` is the declaration that it comes from.
static bool name_node(Graphs *graphs, Part *node, const Part *maker, Name name, uint32_t kind, Name label) {
  Checker *checker = graphs->checker;
  const GraphScope *home = node->scope->home;
  const Part *holder = scope_bind(graphs, home, name, node);
  if (holder != NULL && holder != node) {
    diagnostic_report(checker->diagnostics, "E_DUPLICATE", maker->name.place,
                      "`%.*s` makes a node named `%.*s`, but that name is taken",
                      NAME_ARGUMENTS(checker, maker->name.name), NAME_ARGUMENTS(checker, name));
    diagnostic_note(checker->diagnostics, holder->name.place, "%s has it here", part_description(holder));
    note_instance(graphs, maker->scope);
    return false;
  }
  if (label != NONE && map_get(&graphs->taken_labels, map_pair(kind, label)) != NONE) {
    diagnostic_report(checker->diagnostics, "E_DUPLICATE", maker->name.place,
                      "the node `%.*s` would have two inputs, or two outputs, labelled `%.*s`",
                      NAME_ARGUMENTS(checker, name), NAME_ARGUMENTS(checker, label));
    diagnostic_note(checker->diagnostics, graphs->table->kinds.items[kind].place,
                    "its kind has such a port beside the one that takes the node's label");
    note_instance(graphs, maker->scope);
    return false;
  }
  node->nodes.first =
      node_add(graphs, text_joined(graphs->arena, home->function_prefix, name_text(checker, name)), kind, label);
  node->nodes.count = 1;
  return true;
}

// The kind that `name` names, or NONE after an error.
static uint32_t named_kind(Graphs *graphs, const GraphScope *scope, const Expression *name, const char *unknown_code) {
  Checker *checker = graphs->checker;
  const bool bare = name->kind == EXPRESSION_VARIABLE && name->path.qualifier_count == 0;
  const Part *part = bare ? scope_use(graphs, scope, (Identifier){name->path.name, name->path.place}) : NULL;
  if (part != NULL && (part->sort == PART_KIND || part->broken))
    return part->broken ? NONE : part->kind;
  if (!bare) {
    diagnostic_report(checker->diagnostics, "E_MAKE", name->place, "this must be the bare name of a kind")->width =
        expression_width(name);
    diagnostic_note(
        checker->diagnostics, (Place){0},
        "for families of families, or kinds with arguments, write a form: a kind inside one sees its parameters");
  } else if (part != NULL) {
    diagnostic_report(checker->diagnostics, "E_MAKE", name->place, "`%.*s` is %s, not a kind",
                      NAME_ARGUMENTS(checker, name->path.name), part_description(part));
    diagnostic_note(checker->diagnostics, (Place){0},
                    "a kind is declared like `kind k(label) = <- label: Int; -> label: Int = label + 1;`");
  } else if (!names_may_be_lost(checker, scope->module)) {
    diagnostic_report(checker->diagnostics, unknown_code, name->place, "there is no kind named `%.*s`",
                      NAME_ARGUMENTS(checker, name->path.name));
    note_near_part(graphs, scope, name->path.name, 1U << PART_KIND);
  }
  return NONE;
}

// For `node n = k(label);`. NONE after an error.
static uint32_t kind_at_label(Graphs *graphs, const Part *node, Name *label) {
  Diagnostics *diagnostics = graphs->checker->diagnostics;
  const Expression *value = node->declaration->node.instance;
  if (binding_sort(graphs, node->scope, value) != PART_CONSTANT) {
    diagnostic_report(diagnostics, "E_MAKE", value->place,
                      "a `make` or a form's application is bound by `let`, not by `node`")
        ->width = expression_width(value);
    return NONE;
  }
  const Path *path = applied_path(value);
  const Expression *argument =
      path != NULL && call_of(value)->arguments.count == 1 ? call_of(value)->arguments.items[0].value : NULL;
  if (argument == NULL || argument->kind != EXPRESSION_VARIABLE || argument->path.qualifier_count > 0) {
    diagnostic_report(diagnostics, "E_SYNTAX", value->place, "expected a kind at a label, such as `double(x)`")->width =
        expression_width(value);
    return NONE;
  }
  *label = argument->path.name;
  return named_kind(graphs, node->scope, value->postfix.subject, "E_UNBOUND");
}

static bool expand_node(Graphs *graphs, Part *node) {
  Checker *checker = graphs->checker;
  Name label = NONE;
  const uint32_t kind =
      node->declaration->node.instance == NULL ? kind_declare(graphs, node) : kind_at_label(graphs, node, &label);
  if (kind == NONE || !reserve_nodes(graphs, node, 1, node->name.place))
    return false;
  const Text name = text_joined(graphs->arena, node->scope->node_prefix, name_text(checker, node->name.name));
  return name_node(graphs, node, node, table_intern(&checker->names, name), kind, label);
}

// Inside a form, a member's name without the prefix must be free too.
static bool clashes_in_form(Graphs *graphs, const Part *family, Text local) {
  Checker *checker = graphs->checker;
  const Name name = family->scope->instance == NULL ? NONE : table_find(&checker->names, local);
  const Part *holder = name == NONE ? NULL : scope_find(graphs, family->scope, name);
  if (holder != NULL)
    report_duplicate(checker, "the generated name ", (Identifier){name, family->name.place}, holder->name.place);
  return holder != NULL;
}

static bool expand_family(Graphs *graphs, Part *family) {
  Checker *checker = graphs->checker;
  const Expression *value = family->declaration->constant.value;
  const Suffix *call = call_of(value);
  if (call->arguments.count != 2) {
    diagnostic_report(checker->diagnostics, "E_MAKE", value->place,
                      "`make` takes a count and a kind, as in `make(4, k)`")
        ->width = expression_width(value);
    return false;
  }
  const uint32_t count = static_count(graphs, family->scope, call->arguments.items[0].value);
  const uint32_t kind = named_kind(graphs, family->scope, call->arguments.items[1].value, "E_MAKE");
  if (count == NONE || kind == NONE || !reserve_nodes(graphs, family, count, call->arguments.items[0].value->place))
    return false;
  const Text stem = text_joined(graphs->arena, family->scope->node_prefix, name_text(checker, family->name.name));
  family->nodes.first = graphs->nodes.count;
  family->nodes.count = count;
  Buffer spelling = {.arena = graphs->arena};
  buffer_add(&spelling, stem);
  buffer_add_byte(&spelling, '_');
  for (uint32_t i = 0; i < count; i++) {
    spelling.length = stem.length + 1;
    buffer_add_number(&spelling, i);
    const Text full = buffer_text(&spelling);
    const Name name = table_intern(&checker->names, full);
    Part *member = part_new(graphs, family->scope, PART_NODE, (Identifier){name, family->name.place}, NULL);
    if (clashes_in_form(graphs, family, text_slice(full, family->scope->node_prefix.length, full.length)) ||
        !name_node(graphs, member, family, name, kind, name))
      return false;
  }
  if (count > 0)
    ARRAY_PUSH(graphs->arena, &graphs->table->families,
               (GraphFamily){text_joined(graphs->arena, family->scope->home->function_prefix, stem), kind,
                             family->nodes.first, count});
  return true;
}

// ---- Instances

static Part *declare_member(Graphs *graphs, GraphScope *scope, const Declaration *declaration) {
  Part *part = part_new(graphs, scope, part_sort_of(declaration), declaration->name, declaration);
  const Part *earlier = scope_bind(graphs, scope, declaration->name.name, part);
  if (earlier != NULL)
    report_duplicate(graphs->checker, "", declaration->name, earlier->name.place);
  else
    ARRAY_PUSH(graphs->arena, &scope->parts, part);
  return part;
}

static Part *declare_constant(Graphs *graphs, GraphScope *scope, Identifier name, TypeSyntax *type, Expression *value) {
  const Declaration constant = {.kind = DECLARATION_CONSTANT, .name = name, .constant = {type, value}};
  return declare_member(graphs, scope, arena_copy(graphs->arena, &constant, sizeof constant));
}

static Expression *variable_expression(Arena *arena, Identifier name) {
  const Expression variable = {.kind = EXPRESSION_VARIABLE, .place = name.place, .path = {.name = name.name}};
  return arena_copy(arena, &variable, sizeof variable);
}

// For each variable x in `pattern`, which is part of the pattern of `unpack`: `let x = { unpack; x };`
static void declare_unpacked(Graphs *graphs, GraphScope *scope, Item *unpack, const Pattern *pattern) {
  if (pattern->kind == PATTERN_VARIABLE) {
    const Identifier name = {pattern->variable, pattern->place};
    const Expression block = {.kind = EXPRESSION_BLOCK,
                              .place = pattern->place,
                              .block = {{unpack, 1, 0}, variable_expression(graphs->arena, name)}};
    declare_constant(graphs, scope, name, NULL, arena_copy(graphs->arena, &block, sizeof block));
  } else if (pattern->kind == PATTERN_TUPLE) {
    for (uint32_t i = 0; i < pattern->tuple.count; i++)
      declare_unpacked(graphs, scope, unpack, pattern->tuple.items[i]);
  } else if (pattern->kind == PATTERN_CONSTRUCTOR) {
    for (uint32_t i = 0; i < pattern->constructor.fields.count; i++)
      declare_unpacked(graphs, scope, unpack, pattern->constructor.fields.items[i].pattern);
  } else if (pattern->kind == PATTERN_ALTERNATIVES) {
    declare_unpacked(graphs, scope, unpack, pattern->alternatives.items[0]);
  } else if (pattern->kind == PATTERN_NAMED) {
    const Identifier name = pattern->named.name;
    declare_unpacked(graphs, scope, unpack, pattern->named.pattern);
    declare_unpacked(graphs, scope, unpack, &(Pattern){PATTERN_VARIABLE, name.place, .variable = name.name});
  } else if (pattern->kind == PATTERN_LIST) {
    for (uint32_t i = 0; i < pattern->list.elements.count; i++)
      declare_unpacked(graphs, scope, unpack, pattern->list.elements.items[i]);
    if (pattern->list.rest != NULL)
      declare_unpacked(graphs, scope, unpack, pattern->list.rest);
  }
}

static void declare_argument(Graphs *graphs, GraphScope *scope, const Parameter *parameter, uint32_t position,
                             Expression *value) {
  Pattern *pattern = parameter->pattern;
  const bool named = pattern->kind == PATTERN_VARIABLE;
  const Identifier name = {
      named ? pattern->variable : table_intern(&graphs->checker->names, text_format(graphs->arena, "%u", position + 1)),
      pattern->place};
  declare_constant(graphs, scope, name, parameter->type, value)->constant.scope = scope->instance->scope;
  if (named || pattern->kind == PATTERN_WILDCARD)
    return;
  Item *unpack = ARENA_NEW(graphs->arena, Item, 1);
  *unpack = (Item){.kind = ITEM_LET, .let = {.pattern = pattern, .value = variable_expression(graphs->arena, name)}};
  // This one holds the pattern to the argument even if it binds nothing.
  const Expression check = {.kind = EXPRESSION_BLOCK, .place = pattern->place, .block = {{unpack, 1, 0}, NULL}};
  const Name check_name = table_intern(&graphs->checker->names, text_format(graphs->arena, "%u.pattern", position + 1));
  declare_constant(graphs, scope, (Identifier){check_name, pattern->place}, NULL,
                   arena_copy(graphs->arena, &check, sizeof check));
  declare_unpacked(graphs, scope, unpack, pattern);
}

// Hands a constant of an instance to the checker. Its annotation is the form's, though its value may be the caller's.
static void define_constant(Graphs *graphs, Part *part) {
  Checker *checker = graphs->checker;
  const GraphScope *written = part->constant.scope;
  const Text name = text_joined(graphs->arena, part->scope->function_prefix, name_text(checker, part->name.name));
  Symbol symbol = declared_symbol(written->module, part->declaration, SYMBOL_FUNCTION, SPACE_VALUE);
  symbol.index = function_add(checker, written->module, part->declaration, NULL, name);
  part->constant.symbol = arena_copy(graphs->arena, &symbol, sizeof symbol);
  TypeNames names = type_names_start(checker, part->scope->module, NULL);
  const TypeSyntax *annotation = part->declaration->constant.type;
  Definition *definition = checker->definitions.items[symbol.index];
  definition->form = written->instance != NULL ? written : NULL;
  definition->progress = PROGRESS_SIGNED;
  definition->function.type = annotation == NULL ? NONE : written_type(checker, &names, annotation);
  ARRAY_PUSH(graphs->arena, &graphs->bodies, symbol.index);
}

static bool may_instantiate(Graphs *graphs, const Part *instance, const Part *form, uint32_t depth) {
  Checker *checker = graphs->checker;
  const Expression *value = instance->declaration->constant.value;
  const uint32_t given = call_of(value)->arguments.count, wanted = form->declaration->form.parameters.count;
  if (given != wanted) {
    diagnostic_report(checker->diagnostics, "E_ARITY", value->place,
                      "the form `%.*s` takes %u argument%s, but is given %u", NAME_ARGUMENTS(checker, form->name.name),
                      wanted, plural(wanted), given)
        ->width = expression_width(value);
    diagnostic_note(checker->diagnostics, form->name.place, "it is declared here");
    return false;
  }
  if (depth >= SYNTAX_MAX_NESTING) {
    diagnostic_report(checker->diagnostics, "E_LIMIT", value->place,
                      "instances of forms pass the nesting limit of 1,000");
    note_instance(graphs, instance->scope);
    graphs->stopped = true;
    return false;
  }
  const uint64_t members = 1 + (uint64_t)wanted + form->declaration->form.members.count;
  const size_t length = instance->scope->function_prefix.length + name_text(checker, instance->name.name).length;
  return graphs_spend(graphs, members * (MEMBER_EFFORT + length / NAME_BYTES_PER_EFFORT), instance->scope,
                      instance->name);
}

static bool expand_instance(Graphs *graphs, Part *instance, uint32_t depth) {
  const Expression *value = instance->declaration->constant.value;
  const GraphScope *outer = instance->scope;
  const Part *form = scope_lookup_path(graphs, outer, applied_path(value));
  if (form->broken || !may_instantiate(graphs, instance, form, depth))
    return false;
  graphs->instances++;
  const Text name = name_text(graphs->checker, instance->name.name);
  GraphScope *scope = scope_new(
      graphs, (GraphScope){.module = form->scope->module,
                           .file = form->scope,
                           .home = outer->home,
                           .instance = instance,
                           .node_prefix = text_joined(graphs->arena,
                                                      text_joined(graphs->arena, outer->node_prefix, name), TEXT("_")),
                           .function_prefix = text_joined(
                               graphs->arena, text_joined(graphs->arena, outer->function_prefix, name), TEXT("."))});
  const Declaration *declaration = form->declaration;
  for (uint32_t i = 0; i < declaration->form.parameters.count; i++)
    declare_argument(graphs, scope, &declaration->form.parameters.items[i], i,
                     call_of(value)->arguments.items[i].value);
  for (uint32_t i = 0; i < declaration->form.members.count; i++)
    declare_member(graphs, scope, declaration->form.members.items[i]);
  expand_scope(graphs, scope, depth + 1);
  instance->whole.scope = scope;
  instance->whole.wiring = declaration->form.wiring;
  return true;
}

// ---- Scopes

// Finds the `let`s that are not constants. A form's argument is always one.
static void sort_bindings(Graphs *graphs, const GraphScope *scope) {
  for (uint32_t i = 0; i < scope->parts.count; i++) {
    Part *part = scope->parts.items[i];
    if (part->sort != PART_CONSTANT || part->broken || part->constant.scope != scope)
      continue;
    part->sort = binding_sort(graphs, scope, part->declaration->constant.value);
    if (part->sort != PART_CONSTANT && part->declaration->constant.type != NULL) {
      diagnostic_report(graphs->checker->diagnostics, "E_TYPE", part->declaration->constant.type->place,
                        "`%.*s` is %s, which has no type", NAME_ARGUMENTS(graphs->checker, part->name.name),
                        part_description(part));
      part->broken = true;
    }
  }
}

static bool expand_part(Graphs *graphs, Part *part, uint32_t depth) {
  switch (part->sort) {
  case PART_NODE: return expand_node(graphs, part);
  case PART_FAMILY: return expand_family(graphs, part);
  case PART_INSTANCE: return expand_instance(graphs, part, depth);
  case PART_GRAPH:
    part->whole.scope = part->scope;
    part->whole.wiring = part->declaration->graph;
    return true;
  case PART_CONSTANT:
    if (part->scope->instance != NULL)
      define_constant(graphs, part);
    return true;
  default: return true;
  }
}

static void expand_scope(Graphs *graphs, GraphScope *scope, uint32_t depth) {
  sort_bindings(graphs, scope);
  for (uint32_t i = 0; i < scope->parts.count; i++) {
    Part *part = scope->parts.items[i];
    if (part->sort == PART_KIND && !part->broken) {
      part->kind = graphs->stopped ? NONE : kind_declare(graphs, part);
      part->broken = part->kind == NONE;
    }
  }
  for (uint32_t i = 0; i < scope->parts.count; i++) {
    Part *part = scope->parts.items[i];
    part->broken = part->broken || graphs->stopped || !expand_part(graphs, part, depth);
    if (!part->broken && (part->sort == PART_INSTANCE || part->sort == PART_GRAPH))
      ARRAY_PUSH(graphs->arena, &graphs->unwired, part);
  }
}

// A scope that has the form's own names and nothing behind them: enough to tell which forms it applies.
static const GraphScope *shadowing_scope(Graphs *graphs, const Part *form) {
  GraphScope *scope = scope_new(graphs, *form->scope);
  const Declaration *declaration = form->declaration;
  Part *own = part_new(graphs, scope, PART_FUNCTION, form->name, declaration);
  for (uint32_t i = 0; i < declaration->form.parameters.count; i++)
    if (declaration->form.parameters.items[i].pattern->kind == PATTERN_VARIABLE)
      scope_bind(graphs, scope, declaration->form.parameters.items[i].pattern->variable, own);
  for (uint32_t i = 0; i < declaration->form.members.count; i++)
    scope_bind(graphs, scope, declaration->form.members.items[i]->name.name, own);
  return scope;
}

// Imports have no cycles, so a recursive form has all of its cycle in one file.
static void refuse_recursive_forms(Graphs *graphs, const GraphScope *file) {
  Parts forms = {0};
  for (uint32_t i = 0; i < file->parts.count; i++)
    if (file->parts.items[i]->sort == PART_FORM && !file->parts.items[i]->broken) {
      file->parts.items[i]->whole.vertex = forms.count;
      ARRAY_PUSH(graphs->arena, &forms, file->parts.items[i]);
    }
  Arcs needs = {0};
  for (uint32_t i = 0; i < forms.count; i++) {
    const GraphScope *scope = shadowing_scope(graphs, forms.items[i]);
    const Declarations members = forms.items[i]->declaration->form.members;
    for (uint32_t j = 0; j < members.count; j++) {
      const Path *path =
          members.items[j]->kind == DECLARATION_CONSTANT ? applied_path(members.items[j]->constant.value) : NULL;
      const Part *applied = path == NULL ? NULL : scope_lookup_path(graphs, scope, path);
      if (applied != NULL && applied->sort == PART_FORM && applied->scope == file && !applied->broken)
        ARRAY_PUSH(graphs->arena, &needs, (Arc){i, applied->whole.vertex});
    }
  }
  order_parts(graphs, forms, needs);
}

static bool has_graphs(Checker *checker, uint32_t module) {
  const Declarations declarations = checker->modules.items[module]->syntax.declarations;
  for (uint32_t i = 0; i < declarations.count; i++)
    if (part_sort_of(declarations.items[i]) > PART_CONSTANT || graph_claims(checker, module, declarations.items[i]))
      return true;
  return false;
}

void graph_expand_module(Checker *checker, uint32_t module) {
  if (!has_graphs(checker, module))
    return;
  Graphs *graphs = graphs_of(checker);
  GraphScope *file = scope_of_file(graphs, module);
  graphs->unwired.count = graphs->bodies.count = 0;
  refuse_recursive_forms(graphs, file);
  expand_scope(graphs, file, 0);
  if (!graphs->stopped)
    wire_all(graphs);
  for (uint32_t i = 0; i < graphs->bodies.count && !graphs->stopped; i++)
    function_reach(checker, graphs->bodies.items[i]);
}
