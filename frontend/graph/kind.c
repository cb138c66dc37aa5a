// Kinds. `kind k(l) = <- l: Int; <- x: Text; -> y: Int = e;` gives the function `fn k.y(l: Int, x: Text): Int = e;`,
// which all the nodes of the kind share. A node with ports of its own is the one node of a kind.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/symbols.h"
#include "frontend/check/names/written.h"
#include "frontend/graph/parts.h"

enum { LONGEST_CONTRACT = 1000 * 1000 * 1000, FUNCTION_EFFORT = 16 };

static void take_labels(Graphs *graphs, uint32_t kind, Numbers side) {
  bool has_own = false;
  for (uint32_t i = 0; i < side.count; i++)
    has_own |= side.items[i] == NONE;
  for (uint32_t i = 0; i < side.count && has_own; i++)
    if (side.items[i] != NONE)
      map_set(&graphs->taken_labels, map_pair(kind, side.items[i]), 0);
}

uint32_t kind_add(Graphs *graphs, GraphKind kind, KindLabels labels) {
  take_labels(graphs, graphs->kinds.count, labels.inputs);
  take_labels(graphs, graphs->kinds.count, labels.outputs);
  ARRAY_PUSH(graphs->arena, &graphs->table->kinds, kind);
  ARRAY_PUSH(graphs->arena, &graphs->kinds, labels);
  return graphs->kinds.count - 1;
}

uint32_t node_add(Graphs *graphs, Text name, uint32_t kind, Name label) {
  ARRAY_PUSH(graphs->arena, &graphs->table->nodes, (GraphNode){name, kind});
  ARRAY_PUSH(graphs->arena, &graphs->nodes, (NodeFacts){.label = label});
  return graphs->nodes.count - 1;
}

TypedExpression kind_input(const GraphKind *kind, uint32_t input) {
  return (TypedExpression){TYPED_LOCAL, kind->inputs.items[input].contract.type, kind->place, .local = input};
}

void kind_add_output(Graphs *graphs, const Part *owner, GraphKind *kind, Port output, TypedExpression body) {
  Checker *checker = graphs->checker;
  const GraphScope *scope =
      owner->sort == PART_GRAPH || owner->sort == PART_INSTANCE ? owner->whole.scope : owner->scope;
  const uint32_t number =
      function_add(checker, scope->module, owner->declaration, NULL,
                   text_format(checker->arena, "%.*s.%.*s", TEXT_ARGUMENTS(kind->name), TEXT_ARGUMENTS(output.label)));
  checker->definitions.items[number]->progress = PROGRESS_CHECKED;
  Function *function = checker->program->functions.items[number];
  function->kind = FUNCTION_PLAIN;
  function->place = kind->place;
  function->arity = kind->inputs.count;
  function->parameters = (TypedPatterns){ARENA_NEW(checker->arena, TypedPattern, function->arity), function->arity};
  function->body = arena_copy(checker->arena, &body, sizeof body);
  const uint32_t base = checker->types.stack.count;
  for (uint32_t i = 0; i < function->arity; i++) {
    const Port *input = &kind->inputs.items[i];
    function->parameters.items[i] = (TypedPattern){TYPED_PATTERN_BIND, input->contract.type, kind->place, .local = i};
    ARRAY_PUSH(checker->arena, &function->locals, (Local){input->label, input->contract.type, false});
    type_push(&checker->types, input->contract.type);
  }
  function->type = type_arrows_from_stack(&checker->types, base, body.type);
  ARRAY_PUSH(checker->arena, &kind->outputs, (Port){output.label, output.contract, number});
}

void kind_add_field(Graphs *graphs, const Part *owner, GraphKind *kind, Port output, uint32_t field) {
  const TypedExpression whole = kind_input(kind, 0);
  const TypedSuffix suffix = {TYPED_SUFFIX_FIELD, output.contract.type, kind->place, .field = field};
  TypedExpression body = {.kind = TYPED_POSTFIX, .type = output.contract.type, .place = kind->place};
  body.postfix.head = arena_copy(graphs->arena, &whole, sizeof whole);
  body.postfix.suffixes = arena_copy(graphs->arena, &suffix, sizeof suffix);
  body.postfix.count = 1;
  kind_add_output(graphs, owner, kind, output, body);
}

// Sets `*sound` to false after an error.
static Contract resolve_contract(Graphs *graphs, GraphScope *scope, const PortSyntax *port, bool *sound) {
  Checker *checker = graphs->checker;
  TypeNames names = type_names_start(checker, scope->module, NULL);
  const uint32_t errors = checker->diagnostics->error_count;
  Contract contract = {written_type(checker, &names, port->type), NONE};
  *sound &= contract.type != TYPE_BROKEN;
  if (port->count != NULL) {
    contract.type = type_make(&checker->types, CORE_DATA, checker->program->prelude.list, &contract.type, 1);
    checker_report_limit(checker, port->type->place, TEXT(""));
    contract.count = static_count(graphs, scope, port->count);
    *sound &= contract.count != NONE;
    if (contract.count != NONE && contract.count > LONGEST_CONTRACT)
      diagnostic_report(checker->diagnostics, "E_LIMIT", port->count->place,
                        "this count passes the limit of 1,000,000,000 for a contract")
          ->width = expression_width(port->count);
  }
  *sound &= checker->diagnostics->error_count == errors;
  return contract;
}

static bool labels_are_distinct(Checker *checker, PortSyntaxes ports) {
  Map seen = {.arena = checker->arena};
  bool distinct = true;
  for (uint32_t i = 0; i < ports.count; i++) {
    const PortSyntax *port = &ports.items[i];
    const uint64_t key = map_pair(port->value != NULL, port->label.name);
    const uint32_t earlier = map_get(&seen, key);
    if (earlier != NONE)
      report_duplicate(checker, port->value != NULL ? "the output " : "the input ", port->label,
                       ports.items[earlier].label.place);
    else
      map_set(&seen, key, i);
    distinct &= earlier == NONE;
  }
  return distinct;
}

static Parameters input_parameters(Arena *arena, PortSyntaxes ports) {
  Parameters parameters = {0};
  for (uint32_t i = 0; i < ports.count; i++)
    if (ports.items[i].value == NULL) {
      const Pattern pattern = {PATTERN_VARIABLE, ports.items[i].label.place, .variable = ports.items[i].label.name};
      ARRAY_PUSH(arena, &parameters, (Parameter){arena_copy(arena, &pattern, sizeof pattern), ports.items[i].type});
    }
  return parameters;
}

static void add_output_functions(Graphs *graphs, const Part *part, PortSyntaxes ports, GraphKind *kind) {
  Checker *checker = graphs->checker;
  const Parameters parameters = input_parameters(graphs->arena, part->declaration->node.ports);
  Port *output = kind->outputs.items;
  for (uint32_t i = 0; i < ports.count; i++) {
    const PortSyntax *port = &ports.items[i];
    if (port->value == NULL)
      continue;
    const FunctionSyntax syntax = {
        .name = port->label, .parameters = parameters, .result = port->type, .body = port->value};
    const Text name =
        text_format(graphs->arena, "%.*s.%.*s", TEXT_ARGUMENTS(kind->name), TEXT_ARGUMENTS(output->label));
    output->function = function_add(checker, part->scope->module, part->declaration,
                                    arena_copy(graphs->arena, &syntax, sizeof syntax), name);
    Definition *definition = checker->definitions.items[output->function];
    definition->form = part->scope->instance != NULL ? part->scope : NULL;
    definition->progress = PROGRESS_SIGNED;
    definition->function.type = output->contract.type;
    for (uint32_t j = kind->inputs.count; j-- > 0;)
      definition->function.type =
          type_arrow(&checker->types, kind->inputs.items[j].contract.type, definition->function.type);
    checker_report_limit(checker, port->label.place, name);
    ARRAY_PUSH(graphs->arena, &graphs->bodies, output->function);
    output++;
  }
}

static uint32_t add_crowded(Graphs *graphs, const Part *part, GraphKind kind, KindLabels labels) {
  const GraphKind second = crowded_divide(graphs, part, &kind);
  PortSyntax output = crowded_output(graphs->arena, part);
  add_output_functions(graphs, part, (PortSyntaxes){.items = &output, .count = 1}, &kind);
  kind_add(graphs, second, labels);
  labels.is_crowded = true;
  return kind_add(graphs, kind, labels);
}

uint32_t kind_declare(Graphs *graphs, const Part *part) {
  Checker *checker = graphs->checker;
  const Declaration *declaration = part->declaration;
  GraphKind kind = {.sort = GRAPH_COMPUTE,
                    .name =
                        text_joined(graphs->arena, part->scope->function_prefix, name_text(checker, part->name.name)),
                    .place = part->name.place};
  KindLabels labels = {.declaration = declaration};
  if (!labels_are_distinct(checker, declaration->node.ports))
    return NONE;
  bool sound = true;
  for (uint32_t i = 0; i < declaration->node.ports.count; i++) {
    const PortSyntax *syntax = &declaration->node.ports.items[i];
    const Port port = {name_text(checker, syntax->label.name), resolve_contract(graphs, part->scope, syntax, &sound),
                       NONE};
    Ports *ports = syntax->value == NULL ? &kind.inputs : &kind.outputs;
    Numbers *names = syntax->value == NULL ? &labels.inputs : &labels.outputs;
    ARRAY_PUSH(graphs->arena, ports, port);
    ARRAY_PUSH(graphs->arena, names, syntax->label.name == declaration->node.label ? NONE : syntax->label.name);
  }
  const bool is_crowded = sound && crowded_is(&kind);
  const uint64_t effort =
      (uint64_t)kind.outputs.count * (FUNCTION_EFFORT + (is_crowded ? FUNCTION_EFFORT : kind.inputs.count)) +
      kind.inputs.count;
  if (!graphs_spend(graphs, effort, part->scope, part->name))
    return NONE;
  if (is_crowded)
    return add_crowded(graphs, part, kind, labels);
  add_output_functions(graphs, part, declaration->node.ports, &kind);
  return sound ? kind_add(graphs, kind, labels) : NONE;
}
