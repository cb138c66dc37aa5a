// Operators of different precedence always get parentheses, except under a comparison. That leaves little of gofmt's
// rule for spaces: a comparison has them, and any other operator has them at depth 1.
#include "backend/go/foreign.h"
#include "backend/go/helpers.h"
#include "backend/go/packing.h"
#include "backend/go/values.h"
#include "backend/go/writer.h"

#include <inttypes.h>

static const Step *step_at(const Writer *writer, uint32_t position) {
  return &writer->steps.items[position];
}

static const Type *type_at(const Writer *writer, uint32_t position) {
  return module_type(writer->file->module, step_at(writer, position)->type);
}

static bool is_written_out(const Writer *writer, uint32_t position) {
  return writer->plan.steps[position].is_folded || writer->in_data;
}

// A conversion keeps Go from fusing a product with the sum that it goes into.
static bool is_rounded(const Writer *writer, uint32_t position) {
  const Step *step = step_at(writer, position);
  return step->kind == STEP_PRIMITIVE && type_at(writer, position)->shape == SHAPE_FLOAT &&
         (step->index == PRIMITIVE_MULTIPLY || step->index == PRIMITIVE_FLOAT_DIVIDE);
}

// A composite literal counts as unary, since it needs parentheses in the head of an `if`.
static Precedence precedence_of(const Writer *writer, uint32_t position) {
  const Step *step = step_at(writer, position);
  const Module *module = writer->file->module;
  if (!is_written_out(writer, position) || is_rounded(writer, position))
    return PRECEDENCE_PRIMARY;
  switch (step->kind) {
  case STEP_PRIMITIVE: return go_primitive(module, writer->steps, step).precedence;
  case STEP_LITERAL: {
    const Literal *literal = &module->literals.items[step->index];
    return literal->kind != LITERAL_TEXT && literal->bits >> 63 != 0 ? PRECEDENCE_UNARY : PRECEDENCE_PRIMARY;
  }
  case STEP_HAS_ARITY:
  case STEP_IS_FULL: return PRECEDENCE_COMPARISON;
  case STEP_CLOSURE:
  case STEP_PARTIAL:
  case STEP_WRAP: return go_has_one_arity(type_at(writer, position)) ? PRECEDENCE_PRIMARY : PRECEDENCE_UNARY;
  case STEP_CONSTRUCT:
  case STEP_ADDRESS:
  case STEP_ZERO: return PRECEDENCE_UNARY;
  default: return PRECEDENCE_PRIMARY;
  }
}

void go_add_home(Writer *writer, Buffer *out, uint32_t position) {
  const Step *step = step_at(writer, position);
  const StepPlan *plan = &writer->plan.steps[position];
  if (plan->slot != NONE) {
    go_add_slot(out, step->type, plan->slot);
  } else if (plan->takes_over) {
    go_add_home(writer, out, step->operands.items[0]);
  } else {
    go_add_local(out, step, position, plan->has_source_name);
  }
}

void go_add_variable(Writer *writer, Buffer *out, uint32_t position) {
  if (writer->plan.steps[position].is_taken)
    go_add_taken(out, position);
  else
    go_add_home(writer, out, position);
}

void go_add_operand(Writer *writer, Buffer *out, uint32_t position, uint32_t depth) {
  if (is_written_out(writer, position))
    go_add_expression(writer, out, position, depth);
  else
    go_add_variable(writer, out, position);
}

static void add_grouped(Writer *writer, Buffer *out, uint32_t position, uint32_t depth, bool has_parentheses) {
  buffer_add_string(out, has_parentheses ? "(" : "");
  go_add_operand(writer, out, position, has_parentheses && depth > 1 ? depth - 1 : depth);
  buffer_add_string(out, has_parentheses ? ")" : "");
}

Text go_primary(Writer *writer, uint32_t position, uint32_t depth) {
  Buffer text = {.arena = writer->scratch};
  add_grouped(writer, &text, position, depth, precedence_of(writer, position) != PRECEDENCE_PRIMARY);
  return buffer_text(&text);
}

const Text *go_fields(Writer *writer, const Step *step, uint32_t count) {
  Text *fields = ARENA_NEW(writer->scratch, Text, count);
  for (uint32_t i = 0; i < count; i++) {
    const Step *operand = step_at(writer, step->operands.items[i]);
    Buffer text = {.arena = writer->scratch};
    if (operand->kind != STEP_ZERO && operand->type != writer->file->module->types.unit)
      go_add_operand(writer, &text, step->operands.items[i], 1);
    fields[i] = (Text){text.bytes, text.length};
  }
  return fields;
}

static void add_operator(Writer *writer, Buffer *out, Numbers operands, GoPrimitive operator, uint32_t depth) {
  const bool compares = operator.precedence == PRECEDENCE_COMPARISON;
  for (uint32_t i = 0; i < operands.count; i++) {
    const Precedence inner = precedence_of(writer, operands.items[i]);
    const bool continues = i == 0 && inner == operator.precedence;
    const bool is_bare = compares || continues || inner >= (i == 0 ? PRECEDENCE_UNARY : PRECEDENCE_PRIMARY);
    const char *space = compares || depth == 1 ? " " : "";
    if (i > 0)
      buffer_format(out, "%s%s%s", space, operator.go, space);
    add_grouped(writer, out, operands.items[i], continues ? depth : depth + 1, !is_bare);
  }
}

// The type that a Vec or Ref points to.
static void add_pointee(Writer *writer, Buffer *out, const Type *type) {
  buffer_format(out, "%s%s", type->shape == SHAPE_VEC ? "[]" : "", go_type(writer->file, type->element));
}

// The operand is a Vec, or its slice if that has been read already.
static void add_slice(Writer *writer, Buffer *out, uint32_t operand, bool is_indexed) {
  const char *value = go_primary(writer, operand, 1).bytes;
  if (type_at(writer, operand)->shape == SHAPE_SLICE)
    buffer_add_string(out, value);
  else
    buffer_format(out, is_indexed ? "(*%s)" : "*%s", value);
}

void go_add_template(Writer *writer, Buffer *out, uint32_t position, Text template, uint32_t depth) {
  const Step *step = step_at(writer, position);
  runtime_use(&writer->file->runtime, template);
  for (const char *at = template.bytes; at < template.bytes + template.length; at++) {
    if (*at == '@')
      go_add_place(writer->file, out, step->place);
    else if (*at == '?')
      add_pointee(writer, out, type_at(writer, position));
    else if (*at == '~')
      go_add_variable(writer, out, position);
    else if (*at == '`')
      buffer_format(out, "%" PRIu32, step_at(writer, step->operands.items[0])->type);
    else if (*at == '\'')
      buffer_add_number(out, go_element_size(writer->file->module,
                                             step_at(writer, step->operands.items[step->operands.count - 1])->type));
    else if (*at == '#')
      add_slice(writer, out, step->operands.items[0], at[1] == '[');
    else if (*at == '$' && at > template.bytes && (at[-1] == '-' || at[-1] == '!')) // These keep gofmt's depth.
      buffer_add(out, go_primary(writer, step->operands.items[at[1] - '0'], depth));
    else if (*at == '$')
      buffer_add(out, go_primary(writer, step->operands.items[at[1] - '0'], 1));
    else if (*at == '%' || *at == '^')
      go_add_operand(writer, out, step->operands.items[at[1] - '0'], depth + (*at == '^'));
    else
      buffer_add_byte(out, *at);
    at += *at == '$' || *at == '%' || *at == '^';
  }
}

static bool is_passed(const Writer *writer, uint32_t operand, bool keeps_units) {
  return keeps_units || step_at(writer, operand)->type != writer->file->module->types.unit;
}

// The last argument of a step that runs a recursion, or NULL.
static const char *counted_depth(const Writer *writer, const Step *step) {
  const Depths *depths = &writer->file->depths;
  const uint32_t callee = depths_callee(depths, writer->steps, step);
  return callee != NONE ? depths_argument(depths, writer->routine->number, callee) : NULL;
}

// gofmt prints a call with several arguments one deeper.
static uint32_t call_depth(const Writer *writer, const Step *step, uint32_t first, bool keeps_units, uint32_t depth) {
  uint32_t count = counted_depth(writer, step) != NULL;
  for (uint32_t i = first; i < step->operands.count; i++)
    count += is_passed(writer, step->operands.items[i], keeps_units);
  return depth + (count > 1);
}

static void add_arguments(Writer *writer, Buffer *out, const Step *step, uint32_t first, bool keeps_units,
                          uint32_t depth) {
  const char *separator = "";
  depth = call_depth(writer, step, first, keeps_units, depth);
  buffer_add_byte(out, '(');
  for (uint32_t i = first; i < step->operands.count; i++) {
    if (is_passed(writer, step->operands.items[i], keeps_units)) {
      buffer_add_string(out, separator);
      go_add_operand(writer, out, step->operands.items[i], depth);
      separator = ", ";
    }
  }
  if (counted_depth(writer, step) != NULL)
    buffer_format(out, "%s%s", separator, counted_depth(writer, step));
  buffer_add_byte(out, ')');
}

// A callback that may lead back here is made to hold the depth, which Go would not pass on. Sampling starts anew.
static void add_extern_call(Writer *writer, Buffer *out, const Step *step) {
  const GoCall call = go_extern(writer->file, step->index, step->place);
  const bool is_finished = call.finisher.length > 0;
  buffer_format(out, "%s%s%s(", call.finisher.bytes, is_finished ? "(" : "", call.wrapper.bytes);
  for (uint32_t i = 0; i < step->operands.count; i++) {
    buffer_add_string(out, i > 0 ? ", " : "");
    const uint32_t type = step_at(writer, step->operands.items[i])->type;
    const Depths *depths = &writer->file->depths;
    const bool recurs = depths->component[depths_of_type(depths, type)] == depths->component[writer->routine->number] &&
                        !depths_is_sampled(depths, writer->routine->number);
    if (recurs)
      buffer_format(out, "%s(", go_helper_at_depth(writer->file, type));
    go_add_operand(writer, out, step->operands.items[i], step->operands.count > 1 ? 2 : 1);
    buffer_add_string(out, recurs ? ", depth)" : "");
  }
  buffer_add_string(out, is_finished ? "))" : ")");
}

static void add_primitive(Writer *writer, Buffer *out, uint32_t position, uint32_t depth) {
  const Step *step = step_at(writer, position);
  const GoPrimitive primitive = go_primitive(writer->file->module, writer->steps, step);
  if (step->index == PRIMITIVE_VEC_FILLED) {
    buffer_add_string(out, go_helper_filled(writer->file, step->type));
    go_add_template(writer, out, position, TEXT("(^0, ^1, @)"), depth);
  } else if (step->index == PRIMITIVE_VEC_TRUNCATE) {
    buffer_add_string(out, go_helper_truncate(writer->file, step_at(writer, step->operands.items[1])->type));
    go_add_template(writer, out, position, TEXT("(^0, ^1)"), depth);
  } else if (primitive.precedence >= PRECEDENCE_UNARY) {
    go_add_template(writer, out, position, text_of(primitive.go), depth);
  } else {
    buffer_add_string(out, is_rounded(writer, position) ? "float64(" : "");
    add_operator(writer, out, step->operands, primitive, depth);
    buffer_add_string(out, is_rounded(writer, position) ? ")" : "");
  }
}

static void add_table(Writer *writer, Buffer *out, const Step *step) {
  buffer_format(out, "[]%s{", go_type(writer->file, module_type(writer->file->module, step->type)->element));
  for (uint32_t i = 0; i < step->operands.count; i++) {
    buffer_add_string(out, i > 0 ? ", " : "");
    go_add_operand(writer, out, step->operands.items[i], 1);
  }
  buffer_add_byte(out, '}');
}

// A constant that would be allocated is made once, at the top level.
static bool add_as_data(Writer *writer, Buffer *out, uint32_t position) {
  const Step *step = step_at(writer, position);
  if (writer->in_data || writer->plan.constant_depths[position] == 0 || step_is_immediate(step) ||
      (step->kind == STEP_CONSTRUCT && !type_is_boxed(type_at(writer, position))))
    return false;
  GoFile *file = writer->file;
  Buffer value = {.arena = writer->scratch};
  writer->in_data = true;
  go_add_expression(writer, &value, position, 1);
  writer->in_data = false;
  buffer_format(&file->helpers, "\nvar data_d%" PRIu32 " = ", file->data_count);
  buffer_add(&file->helpers, buffer_text(&value));
  buffer_add_byte(&file->helpers, '\n');
  buffer_format(out, "data_d%" PRIu32, file->data_count++);
  return true;
}

// A routine that counts its own depth starts from nothing when it is a value of a type that passes none.
static void add_closure_routine(GoFile *file, Buffer *out, const Step *closure) {
  const Routine *routine = module_routine(file->module, closure->index);
  const Depths *depths = &file->depths;
  if (depths->takes_depth[routine->number] && !depths->takes_depth[depths_of_type(depths, closure->type)])
    buffer_add_string(out, go_helper_entry(file, routine));
  else
    go_add_callee(file, out, routine);
}

// A closure, a partial application or a stage, as a value of its type.
static void add_function_value(Writer *writer, Buffer *out, uint32_t position, uint32_t depth) {
  GoFile *file = writer->file;
  const Step *step = step_at(writer, position);
  const Numbers operands = step->operands;
  const bool is_bare = go_has_one_arity(type_at(writer, position));
  if (!is_bare) {
    const uint32_t arity = step->kind == STEP_CLOSURE
                               ? module_routine(file->module, step->index)->arity - operands.count
                           : step->kind == STEP_PARTIAL ? step->index - (operands.count - 1)
                                                        : 0;
    buffer_format(out, "%s{takes%" PRIu32 ": ", go_type(file, step->type), arity);
    depth = 1;
  }
  if (step->kind == STEP_CLOSURE)
    add_closure_routine(file, out, step);
  if (step->kind == STEP_PARTIAL)
    buffer_add_string(
        out, go_helper_partial(file, step_at(writer, operands.items[0])->type, step->index, operands.count - 1));
  if (step->kind == STEP_WRAP)
    go_add_operand(writer, out, operands.items[0], depth);
  else if (operands.count > 0)
    add_arguments(writer, out, step, 0, false, depth);
  buffer_add_string(out, is_bare ? "" : "}");
}

static void add_selection(Writer *writer, Buffer *out, uint32_t function, uint32_t arity, uint32_t depth) {
  buffer_add(out, go_primary(writer, function, depth));
  go_add_arity_selector(out, type_at(writer, function), arity);
}

static void add_field(Writer *writer, Buffer *out, const Step *step, uint32_t depth) {
  const uint32_t whole = step->operands.items[0];
  const uint32_t type = types_through_ref(&writer->file->module->types, step_at(writer, whole)->type);
  const Constructor *constructor = &module_type(writer->file->module, type)->constructors.items[step->constructor];
  go_add_field(writer->file, out, type, step->constructor, step->index,
               go_primary(writer, whole, constructor->positions[step->index].element != NONE ? 1 : depth));
}

static void add_construct(Writer *writer, Buffer *out, const Step *step, uint32_t depth) {
  if (module_type(writer->file->module, step->type)->is_packed && step->operands.count > 0) {
    buffer_add_string(out, go_packer(writer->file, step->type, step->constructor));
    add_arguments(writer, out, step, 0, false, depth);
  } else {
    go_add_construct(writer->file, out, step->type, step->constructor, go_fields(writer, step, step->operands.count));
  }
}

static void add_helper_call(Writer *writer, Buffer *out, const char *helper, const Step *step, uint32_t depth) {
  buffer_add_string(out, helper);
  add_arguments(writer, out, step, 0, true, depth);
}

void go_add_expression(Writer *writer, Buffer *out, uint32_t position, uint32_t depth) {
  GoFile *file = writer->file;
  const Step *step = step_at(writer, position);
  const Numbers operands = step->operands;
  if (add_as_data(writer, out, position))
    return;
  switch (step->kind) {
  case STEP_LITERAL: go_add_literal(file, out, &file->module->literals.items[step->index]); break;
  case STEP_GLOBAL: go_add_global(file, out, step->index); break;
  case STEP_PRESENT: go_add_operand(writer, out, operands.items[0], depth); break;
  case STEP_TABLE: add_table(writer, out, step); break;
  case STEP_PRIMITIVE: add_primitive(writer, out, position, depth); break;
  case STEP_ADDRESS: buffer_add_byte(out, '&'); // fall through
  case STEP_LOAD:
  case STEP_FIELD: add_field(writer, out, step, depth); break;
  case STEP_CLOSURE:
  case STEP_PARTIAL:
  case STEP_WRAP: add_function_value(writer, out, position, depth); break;
  case STEP_UNWRAP: add_selection(writer, out, operands.items[0], 0, depth); break;
  case STEP_IS_FULL:
    buffer_format(out, "%s.lacking == 0", go_primary(writer, operands.items[0], depth + 1).bytes);
    break;
  case STEP_LIST: add_helper_call(writer, out, go_helper_list(file, step->type), step, depth); break;
  case STEP_FINISH: add_helper_call(writer, out, go_helper_finish(file, step->type), step, depth); break;
  case STEP_SEARCH:
    runtime_use(&file->runtime, TEXT("findKey"));
    add_helper_call(writer, out, "findKey", step, depth);
    break;
  case STEP_SLOT: go_add_template(writer, out, position, TEXT("&#[^1]"), depth); break;
  case STEP_ELEMENT: go_add_template(writer, out, position, TEXT("$0[^1]"), depth); break;
  case STEP_STAGE:
    add_helper_call(writer, out, go_helper_stage(file, module_routine(file->module, step->index)), step, depth);
    break;
  case STEP_PUSH:
    add_helper_call(writer, out, go_helper_push(file, step_at(writer, operands.items[1])->type), step, depth);
    break;
  case STEP_CONSTRUCT:
  case STEP_ALLOCATE: add_construct(writer, out, step, depth); break;
  case STEP_HAS_ARITY:
    add_selection(writer, out, operands.items[0], step->index, depth + 1);
    buffer_add_string(out, " != nil");
    break;
  case STEP_CALL:
    if (file->knots[step->index] < file->knots[writer->routine->number])
      buffer_add_string(out, go_helper_link(file, module_routine(file->module, step->index)));
    else
      go_add_callee(file, out, module_routine(file->module, step->index));
    add_arguments(writer, out, step, 0, false, depth);
    break;
  case STEP_GRAPH:
    go_add_graph(file, out, writer->steps, step);
    add_arguments(writer, out, step, 0, false, depth);
    break;
  case STEP_EXTERN: add_extern_call(writer, out, step); break;
  case STEP_INVOKE:
    add_selection(writer, out, operands.items[0], operands.count - 1, call_depth(writer, step, 1, false, depth));
    add_arguments(writer, out, step, 1, false, depth);
    break;
  default: go_add_zero(file, out, step->type);
  }
}

// The comparison that holds just when this one does not, or NULL. With a NaN, only `==` and `!=` have one.
static const char *opposite_comparison(const Writer *writer, const Step *step) {
  static const char *const opposites[] = {"!=", "==", ">=", ">", "<=", "<"};
  if (step->kind != STEP_PRIMITIVE || step->index < PRIMITIVE_EQUAL || step->index > PRIMITIVE_AT_LEAST ||
      (step->index > PRIMITIVE_UNEQUAL && type_at(writer, step->operands.items[0])->shape == SHAPE_FLOAT))
    return NULL;
  return opposites[step->index - PRIMITIVE_EQUAL];
}

void go_add_condition(Writer *writer, Buffer *out, uint32_t value, uint32_t index, bool is_wanted) {
  const Step *step = step_at(writer, value);
  const Type *type = type_at(writer, value);
  const char *opposite = is_written_out(writer, value) ? opposite_comparison(writer, step) : NULL;
  if (!type_has_constructors(type)) {
    go_add_operand(writer, out, value, 2);
    buffer_add_string(out, is_wanted ? " == " : " != ");
    go_add_literal(writer->file, out, &writer->file->module->literals.items[index]);
  } else if (type->shape == SHAPE_BOOL && (index == 1) == is_wanted) {
    go_add_operand(writer, out, value, 1);
  } else if (opposite != NULL) {
    add_operator(writer, out, step->operands, (GoPrimitive){.go = opposite, .precedence = PRECEDENCE_COMPARISON}, 1);
  } else {
    const Text subject = go_primary(writer, value, type->shape == SHAPE_BOOL ? 1 : 2);
    go_add_test(writer->file, out, step->type, index, is_wanted, subject);
  }
}
