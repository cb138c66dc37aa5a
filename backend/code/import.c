#include "backend/code/import.h"

#include "backend/code/builder.h"
#include "backend/code/calls.h"
#include "backend/code/merge.h"

// A longer list is made from a table, and a record with more fields is updated by copying it whole.
enum { SHORT_LIST = THRESHOLD(8, 2), SHORT_RECORD = THRESHOLD(16, 5) };

typedef struct {
  Module *module;
  Builder builder;
  const Function *function;
  Numbers map;       // By node: its step.
  Numbers variables; // Those of the open blocks. Each block is the step after its variable.
  Numbers switches;  // The values that the open switches look at.
  Numbers operands;  // Of the node at hand.
} Importer;

// Gives the function's routine. A new one has only its signature until the importer reaches it in `live`.
static Routine *request(Module *module, uint32_t number) {
  if (module->routines.items[number] != NULL)
    return module->routines.items[number];
  const Function *function = &module->program->functions.items[number];
  Routine *routine = ARENA_NEW(module->arena, Routine, 1);
  *routine = (Routine){.number = number,
                       .name = function->name,
                       .origin = function->origin,
                       .place = function->place,
                       .arity = function->arity,
                       .result = module->types.same[function->result]};
  if (function->arity > WIDE) {
    const Numbers fields = numbers_filled(module->arena, function->arity, 0);
    for (uint32_t i = 0; i < fields.count; i++)
      fields.items[i] = module->types.same[function->body.items[i].type];
    const Step tuple = {.kind = STEP_PARAMETER, .type = types_add_wide(&module->types, fields)};
    ARRAY_PUSH(module->arena, &routine->steps, tuple);
    routine->wide_arity = function->arity;
    routine->arity = 1;
  }
  module->routines.items[number] = routine;
  ARRAY_PUSH(module->arena, &module->live, number);
  return routine;
}

// If the tuple of a wide function can keep anything alive, all the parameters are read from it at once, so that each
// lives only as long as it is needed. Otherwise each is read where it is used, which leaves Go less to compile.
static void import_wide_parameters(Importer *importer, const Routine *routine) {
  const Module *module = importer->module;
  const Numbers types = module_type(module, routine->steps.items[0].type)->constructors.items[0].fields;
  bool has_pointers = false;
  for (uint32_t i = 0; i < types.count; i++)
    has_pointers |= module_type(module, types.items[i])->has_pointers;
  builder_push(&importer->builder, routine->steps.items[0]);
  for (uint32_t i = 0; i < types.count; i++) {
    const uint32_t parameter = has_pointers ? builder_field(&importer->builder, 0, 0, i) : NONE;
    ARRAY_PUSH(module->arena, &importer->map, parameter);
  }
}

static uint32_t import_operand(Importer *importer, uint32_t node) {
  const bool is_unread = node < importer->function->arity && importer->map.items[node] == NONE;
  return is_unread ? builder_field(&importer->builder, 0, 0, node) : importer->map.items[node];
}

static uint32_t import_list(Builder *builder, uint32_t type, Numbers elements) {
  if (elements.count > SHORT_LIST) {
    const uint32_t slice =
        types_derive(&builder->module->types, SHAPE_SLICE, builder_step(builder, elements.items[0])->type);
    const uint32_t table = builder_value(builder, STEP_TABLE, slice, 0, elements);
    return builder_value(builder, STEP_LIST, type, 0, OPERANDS(table));
  }
  uint32_t list = builder_construct(builder, type, 0, NO_OPERANDS);
  for (uint32_t i = elements.count; i-- > 0;)
    list = builder_construct(builder, type, 1, OPERANDS(elements.items[i], list));
  return list;
}

static uint32_t import_update(Builder *builder, uint32_t type, uint32_t field, uint32_t record, uint32_t value) {
  const uint32_t count = module_type(builder->module, type)->constructors.items[0].fields.count;
  if (count > SHORT_RECORD) {
    const uint32_t copy = builder_value(builder, STEP_CLONE, type, 0, OPERANDS(record));
    builder_statement(builder, STEP_STORE, field, OPERANDS(copy, value));
    return copy;
  }
  uint32_t fields[SHORT_RECORD];
  for (uint32_t i = 0; i < count; i++)
    fields[i] = i == field ? value : builder_field(builder, record, 0, i);
  return builder_construct(builder, type, 0, (Numbers){.items = fields, .count = count});
}

// What can crash is split into a check and an operation that cannot.
static uint32_t import_primitive(Builder *builder, uint32_t type, Primitive primitive, Numbers operands) {
  if (primitive == PRIMITIVE_DIVIDE || primitive == PRIMITIVE_REMAINDER)
    builder_statement(builder, STEP_CHECK, primitive, OPERANDS(operands.items[1]));
  if (primitive == PRIMITIVE_VEC_GET || primitive == PRIMITIVE_VEC_SET || primitive == PRIMITIVE_TEXT_BYTE ||
      primitive == PRIMITIVE_TEXT_CHAR)
    builder_statement(builder, STEP_CHECK, primitive, OPERANDS(operands.items[0], operands.items[1]));
  return builder_value(builder, STEP_PRIMITIVE, type, primitive, operands);
}

// A wide function that only passes its parameters on gives the graph its own tuple.
static uint32_t import_graph(Importer *importer, uint32_t type, const Node *node) {
  Builder *builder = &importer->builder;
  const Numbers operands = importer->operands;
  if (operands.count <= WIDE)
    return builder_value(builder, STEP_GRAPH, type, node->index, operands);
  const Numbers fields = numbers_filled(importer->module->arena, operands.count, 0);
  bool is_passed_on = operands.count == importer->function->arity;
  for (uint32_t i = 0; i < operands.count; i++) {
    fields.items[i] = builder_step(builder, operands.items[i])->type;
    is_passed_on &= node->operands.items[i] == i;
  }
  const uint32_t tuple =
      is_passed_on ? 0 : builder_construct(builder, types_add_wide(&importer->module->types, fields), 0, operands);
  return builder_value(builder, STEP_GRAPH, type, node->index, OPERANDS(tuple));
}

static uint32_t import_value(Importer *importer, const Node *node) {
  Module *module = importer->module;
  Builder *builder = &importer->builder;
  const Numbers operands = importer->operands;
  const uint32_t type = module->types.same[node->type];
  switch (node->operation) {
  case NODE_PARAM: return builder_value(builder, STEP_PARAMETER, type, 0, operands);
  case NODE_LITERAL: return builder_value(builder, STEP_LITERAL, type, node->index, operands);
  case NODE_CONSTANT: return builder_value(builder, STEP_GLOBAL, type, node->index, operands);
  case NODE_CALL: return builder_call(builder, request(module, module->same[node->index]), operands);
  case NODE_CLOSURE:
    return builder_value(builder, STEP_CLOSURE, type, request(module, module->same[node->index])->number, operands);
  case NODE_APPLY: return builder_value(builder, STEP_APPLY, type, 0, operands);
  case NODE_PRIMITIVE: return import_primitive(builder, type, (Primitive)node->index, operands);
  case NODE_EXTERN: return builder_value(builder, STEP_EXTERN, type, node->index, operands);
  case NODE_GRAPH: return import_graph(importer, type, node);
  case NODE_CONSTRUCT: return builder_construct(builder, type, node->index, operands);
  case NODE_LIST: return import_list(builder, type, operands);
  case NODE_UPDATE: return import_update(builder, type, node->index, operands.items[0], operands.items[1]);
  case NODE_FIELD: {
    const Node *whole = &importer->function->body.items[node->operands.items[0]];
    return builder_field(builder, operands.items[0], whole->operation == NODE_CASE ? whole->index : 0, node->index);
  }
  default: // A join.
    builder_statement(builder, STEP_CLOSE, 0, NO_OPERANDS);
    return importer->variables.items[--importer->variables.count];
  }
}

// Returns what the node stands for as an operand: a block's variable, or the value that a case has matched.
static uint32_t import_control(Importer *importer, const Node *node) {
  Module *module = importer->module;
  Builder *builder = &importer->builder;
  const Numbers operands = importer->operands;
  switch (node->operation) {
  case NODE_BLOCK: {
    const uint32_t variable = builder_value(builder, STEP_VARIABLE, module->types.same[node->type], 0, NO_OPERANDS);
    builder_statement(builder, STEP_BLOCK, 0, NO_OPERANDS);
    ARRAY_PUSH(module->arena, &importer->variables, variable);
    return variable;
  }
  case NODE_MENTION: request(module, module->same[node->index])->pinned = true; return NONE;
  case NODE_EXIT:
    if (operands.count > 1)
      builder_statement(builder, STEP_SET, 0, operands);
    return builder_statement(builder, STEP_JUMP, 0, OPERANDS(operands.items[0] + 1));
  case NODE_SWITCH:
    ARRAY_PUSH(module->arena, &importer->switches, operands.items[0]);
    return builder_statement(builder, STEP_SWITCH, 0, operands);
  case NODE_CASE:
    builder_statement(builder, STEP_CASE, node->index, NO_OPERANDS);
    return importer->switches.items[importer->switches.count - 1];
  case NODE_OTHERWISE:
  case NODE_END:
    importer->switches.count--;
    return builder_statement(builder, node->operation == NODE_END ? STEP_END : STEP_OTHERWISE, 0, NO_OPERANDS);
  case NODE_RETURN: return builder_statement(builder, STEP_RETURN, 0, operands);
  default: return builder_statement(builder, STEP_CRASH, 0, NO_OPERANDS);
  }
}

static void import_routine(Importer *importer, Routine *routine) {
  Arena *arena = importer->module->arena;
  Builder *builder = &importer->builder;
  const Function *function = &importer->module->program->functions.items[routine->number];
  importer->function = function;
  importer->map.count = 0;
  builder->place = function->place;
  if (routine->wide_arity > 0)
    import_wide_parameters(importer, routine);
  for (uint32_t i = routine->wide_arity; i < function->body.count; i++) {
    const Node *node = &function->body.items[i];
    const NodeSource *source = &function->sources[i];
    if (source->line != 0)
      builder->place = (Place){function->place.file, source->line, source->column};
    importer->operands.count = 0;
    for (uint32_t k = 0; k < node->operands.count; k++)
      ARRAY_PUSH(arena, &importer->operands, import_operand(importer, node->operands.items[k]));
    const bool gives_value = node_gives_value(node->operation);
    const uint32_t step = gives_value ? import_value(importer, node) : import_control(importer, node);
    if (gives_value && source->name.length > 0)
      builder_step(builder, step)->name = &source->name;
    ARRAY_PUSH(arena, &importer->map, step);
  }
  builder_finish(builder, routine);
  arena_reset(importer->module->scratch);
}

static uint32_t call_root(Builder *builder, uint32_t function, Numbers arguments) {
  const Routine *callee = request(builder->module, builder->module->same[function]);
  builder->place = builder->module->program->functions.items[function].place;
  return builder_call(builder, callee, arguments);
}

static Routine *build_start(Builder *builder) {
  Module *module = builder->module;
  const Program *program = module->program;
  const Numbers roots = program->roots.functions;
  Routine *start = module_add_routine(
      module,
      &(Routine){.name = TEXT("where the program starts"), .origin = TEXT("start"), .result = module->types.unit});
  start->pinned = true;
  for (uint32_t i = 0; i < program->constants.count; i++) {
    const uint32_t value = call_root(builder, program->constants.items[i], NO_OPERANDS);
    builder_statement(builder, STEP_DEFINE, program->constants.items[i], OPERANDS(value));
  }
  if (program->roots.kind == ROOTS_PROGRAM) {
    const uint32_t result = call_root(builder, roots.items[0], NO_OPERANDS);
    start->place = builder->place;
    if (roots.count > 1)
      call_root(builder, roots.items[1], OPERANDS(result));
  } else {
    for (uint32_t i = 0; i < roots.count; i++)
      request(module, roots.items[i])->pinned = true;
  }
  const uint32_t unit = builder_unit(builder);
  builder_statement(builder, STEP_RETURN, 0, OPERANDS(unit));
  builder_finish(builder, start);
  return start;
}

// A mark says that a residue ends if the function values that it is given do. A variant has its plain residue's mark,
// but calls its callbacks by name. So a routine ends if it runs nothing but routines that do, and any recursion through
// it is among marked ones.
static bool ends_by_itself(const Module *module, const CallGraph *calls, const Routine *routine) {
  if (calls->recursive[routine->number] && !module->program->functions.items[routine->number].is_marked_total)
    return false;
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    const Step *step = &routine->steps.items[i];
    const bool is_known =
        step->kind == STEP_CALL && (module_routine(module, step->index)->is_total ||
                                    calls->components.of[step->index] == calls->components.of[routine->number]);
    if (step_traits[step->kind].runs_code && !is_known)
      return false;
  }
  return true;
}

static void find_total_routines(const Module *module) {
  const CallGraph calls = calls_find(module, true);
  const Components *components = &calls.components;
  for (uint32_t c = 0; c < components->count; c++) {
    if (module_routine(module, components->members[components->first[c]]) == NULL)
      continue;
    bool is_total = true;
    for (uint32_t i = components->first[c]; i < components->first[c + 1]; i++)
      is_total = is_total && ends_by_itself(module, &calls, module_routine(module, components->members[i]));
    for (uint32_t i = components->first[c]; i < components->first[c + 1]; i++)
      module_routine(module, components->members[i])->is_total = is_total;
  }
}

Module import_program(Arena *arena, const Program *program, BackendOptions options) {
  const Merged merged = merge_program(arena, program);
  Module module = {
      .arena = arena,
      .scratch = ARENA_NEW(arena, Arena, 1),
      .program = program,
      .options = options,
      .types = types_arrange(arena, program, merged.types, options.is_plain),
      .literals = {.items = program->literals.items, .count = program->literals.count},
      .same = merged.functions,
      .routines = {.items = ARENA_NEW(arena, Routine *, program->functions.count), .count = program->functions.count}};
  Importer importer = {.module = &module, .builder = {.module = &module}};
  module.start = build_start(&importer.builder)->number;
  for (uint32_t i = 0; i < module.live.count; i++) {
    Routine *routine = module_routine(&module, module.live.items[i]);
    import_routine(&importer, routine);
    module.recycles_buffers |= steps_have_primitive(routine->steps, PRIMITIVE_BUFFER_FINISH);
  }
  ARRAY_PUSH(arena, &module.live, module.start);
  find_total_routines(&module);
  return module;
}
