// `decodeFrom`. All that knows JSON's syntax is in Json.mc; what is written here only ties its helpers to one type. For
// `type Shape = Dot | Box(w: Int, h: Int) | Line(Int, Int)` it is, as source:
//
//   readCase(expected, fn(hasFields, name) => match (hasFields, name) {
//     (false, "Dot") => Ok(Dot),
//     (true, "Box") => {
//       let (w, h) = (Ref.new(None), Ref.new(None));
//       readMembers(fn(key) => match key { "w" => readField(w, input), "h" => readField(h, input), _ => skip(input) },
//                   input)?;
//       Ok(Box(filled("w", w)?, filled("h", h)?))
//     },
//     (true, "Line") => Ok(Line(readPart(0, 2, input)?, readPart(1, 2, input)?)),
//     _ => noCase(),
//   }, input)
#include "base/buffer.h"
#include "frontend/lower/body/body.h"
#include "frontend/lower/structural/structural.h"

#include <stdlib.h>

typedef struct {
  Writer *writer;
  const Impl *impl;
  Draft *method;    // Its one parameter is the input.
  uint32_t result;  // The type Result(Self, Problem).
  uint32_t problem; // That type.
} Decoder;

// One arm of a switch on Text.
typedef struct {
  uint32_t literal;
  uint32_t position; // Of a field or a constructor.
} Choice;

typedef ARRAY(Choice) Choices;

static uint32_t result_of(const Decoder *decoder, uint32_t type) {
  Lowering *lowering = decoder->writer->lowering;
  return lowering_add_type(lowering, CORE_DATA, lowering->program->prelude.result, OPERANDS(type, decoder->problem));
}

static uint32_t arrow(const Decoder *decoder, uint32_t parameter, uint32_t result) {
  return lowering_add_type(decoder->writer->lowering, CORE_ARROW, 0, OPERANDS(parameter, result));
}

static uint32_t write_text_literal(Writer *writer, Text text) {
  return draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = text});
}

static uint32_t write_input(const Decoder *decoder) {
  return draft_reach(decoder->writer, (Meaning){decoder->method, 0});
}

// `argument` is the helper's type argument and `row` the evidence for its bound. Either is NONE if it has none.
static uint32_t call_helper(const Decoder *decoder, DecodeHelper helper, uint32_t argument, uint32_t row, uint32_t type,
                            Numbers operands) {
  Writer *writer = decoder->writer;
  Use *use = ARENA_NEW(writer->arena, Use, 1);
  *use = (Use){.kind = CORE_USE_DEFINITION,
               .index = writer->lowering->program->traits.items[decoder->impl->trait].helpers.items[helper],
               .arguments = numbers_filled(writer->arena, argument != NONE, argument),
               .rows = numbers_filled(writer->arena, row != NONE, row)};
  return write_call(writer, use, type, operands);
}

// `result?`
static uint32_t write_unwrap(const Decoder *decoder, uint32_t type, uint32_t result) {
  Writer *writer = decoder->writer;
  const uint32_t block = draft_block(writer, type);
  draft_switch(writer, result);
  draft_exit(writer, block, draft_field(writer, type, 0, draft_case(writer, RESULT_OK)));
  const uint32_t problem = draft_field(writer, decoder->problem, 0, draft_case(writer, RESULT_ERR));
  draft_return(writer, draft_emit(writer, NODE_CONSTRUCT, decoder->result, RESULT_ERR, OPERANDS(problem)));
  draft_close_switch(writer, true);
  return draft_join(writer, block);
}

// `helper(operands)?`, for a helper that gives a field.
static uint32_t write_field(const Decoder *decoder, DecodeHelper helper, uint32_t row, Numbers operands) {
  const uint32_t type = structural_row_type(decoder->writer, row);
  return write_unwrap(decoder, type, call_helper(decoder, helper, type, row, result_of(decoder, type), operands));
}

static Draft *begin_lambda(Writer *writer, uint32_t type, uint32_t arity) {
  const Text name = lowering_fresh_name(writer->lowering, writer->draft->name, TEXT("fn"), true);
  Draft *lambda = draft_add(writer, name, writer->place, writer->draft->scope, type, arity);
  lambda->is_lambda = true;
  lambda->is_anonymous = true;
  lambda->run_length = 1;
  lambda->environments = draft_spare(writer);
  draft_begin(writer, lambda);
  return lambda;
}

// Returns the function value.
static uint32_t end_lambda(Writer *writer, Draft *lambda) {
  ARRAY_PUSH(writer->arena, &writer->completed, lambda);
  writer->draft = lambda->parent;
  return write_closure(writer, lambda);
}

static void add_choice(Writer *writer, Choices *choices, Text text, uint32_t position) {
  const uint32_t literal = core_literal(&writer->lowering->builder, (Literal){.kind = LITERAL_TEXT, .text = text});
  ARRAY_PUSH(writer->arena, choices, (Choice){literal, position});
}

static int compare_choices(const void *left, const void *right) {
  const uint32_t first = ((const Choice *)left)->literal, second = ((const Choice *)right)->literal;
  return (first > second) - (first < second);
}

// The cases of a switch must rise.
static void open_choices(Writer *writer, Choices choices, uint32_t subject) {
  qsort(choices.items, choices.count, sizeof *choices.items, compare_choices);
  draft_switch(writer, subject);
}

// The lambda that reads the value of one key into its slot.
static uint32_t write_member_reader(const Decoder *decoder, Texts labels, Numbers rows, Numbers slots) {
  enum { KEY = 0 };
  Writer *writer = decoder->writer;
  const uint32_t status = result_of(decoder, CORE_UNIT);
  Draft *lambda = begin_lambda(writer, arrow(decoder, CORE_TEXT, status), 1);
  const uint32_t input = write_input(decoder);
  Choices choices = {0};
  for (uint32_t i = 0; i < labels.count; i++)
    add_choice(writer, &choices, labels.items[i], i);
  open_choices(writer, choices, KEY);
  for (uint32_t i = 0; i < choices.count; i++) {
    const uint32_t field = choices.items[i].position, row = rows.items[field];
    draft_case(writer, choices.items[i].literal);
    const uint32_t slot = draft_reach(writer, (Meaning){lambda->parent, slots.items[field]});
    const uint32_t type = structural_row_type(writer, row);
    draft_return(writer, call_helper(decoder, DECODE_FIELD, type, row, status, OPERANDS(slot, input)));
  }
  draft_close_switch(writer, false);
  draft_return(writer, call_helper(decoder, DECODE_SKIP, NONE, NONE, status, OPERANDS(input)));
  return end_lambda(writer, lambda);
}

static uint32_t write_empty_slot(Writer *writer, uint32_t type) {
  Lowering *lowering = writer->lowering;
  const uint32_t option = lowering_add_type(lowering, CORE_DATA, lowering->program->prelude.option, OPERANDS(type));
  const uint32_t none = draft_emit(writer, NODE_CONSTRUCT, option, OPTION_NONE, NO_OPERANDS);
  const uint32_t reference = lowering_add_type(lowering, CORE_REF, 0, OPERANDS(option));
  return draft_primitive(writer, PRIMITIVE_REF_NEW, reference, OPERANDS(none));
}

static void write_labelled_fields(const Decoder *decoder, Texts labels, Numbers rows, Numbers fields) {
  Writer *writer = decoder->writer;
  const Numbers slots = numbers_filled(writer->arena, rows.count, NONE);
  for (uint32_t i = 0; i < rows.count; i++)
    slots.items[i] = write_empty_slot(writer, structural_row_type(writer, rows.items[i]));
  const uint32_t reader = write_member_reader(decoder, labels, rows, slots);
  const uint32_t input = write_input(decoder);
  const uint32_t status =
      call_helper(decoder, DECODE_MEMBERS, NONE, NONE, result_of(decoder, CORE_UNIT), OPERANDS(reader, input));
  write_unwrap(decoder, CORE_UNIT, status);
  for (uint32_t i = 0; i < rows.count; i++) {
    const uint32_t label = write_text_literal(writer, labels.items[i]);
    fields.items[i] = write_field(decoder, DECODE_FILLED, rows.items[i], OPERANDS(label, slots.items[i]));
  }
}

static void write_positional_fields(const Decoder *decoder, Numbers rows, Numbers fields) {
  Writer *writer = decoder->writer;
  const uint32_t input = write_input(decoder);
  if (rows.count == 1) {
    fields.items[0] = write_field(decoder, DECODE_ONLY_FIELD, rows.items[0], OPERANDS(input));
    return;
  }
  const uint32_t count = draft_int(writer, rows.count);
  for (uint32_t i = 0; i < rows.count; i++)
    fields.items[i] = write_field(decoder, DECODE_PART, rows.items[i], OPERANDS(draft_int(writer, i), count, input));
}

// Reads the constructor's fields, and returns.
static void write_constructor(const Decoder *decoder, uint32_t constructor) {
  Writer *writer = decoder->writer;
  const Texts labels = structural_names(writer, decoder->impl, constructor).labels;
  const Numbers rows = decoder->impl->field_rows.items[constructor];
  const Numbers fields = numbers_filled(writer->arena, rows.count, NONE);
  if (labels.count > 0)
    write_labelled_fields(decoder, labels, rows, fields);
  else if (rows.count > 0)
    write_positional_fields(decoder, rows, fields);
  for (uint32_t i = 0; i < fields.count; i++)
    if (fields.items[i] == NONE)
      fields.items[i] = draft_unit(writer);
  const uint32_t value = draft_emit(writer, NODE_CONSTRUCT, decoder->impl->type, constructor, fields);
  draft_return(writer, draft_emit(writer, NODE_CONSTRUCT, decoder->result, RESULT_OK, OPERANDS(value)));
}

// The arms for the constructors with fields, or for those without. Control goes on if none has the name.
static void write_cases(const Decoder *decoder, bool with_fields) {
  enum { HAS_FIELDS = 0, NAME = 1 };
  Writer *writer = decoder->writer;
  Choices choices = {0};
  for (uint32_t i = 0; i < decoder->impl->field_rows.count; i++)
    if ((decoder->impl->field_rows.items[i].count > 0) == with_fields)
      add_choice(writer, &choices, structural_names(writer, decoder->impl, i).name, i);
  if (choices.count == 0)
    return;
  const uint32_t block = draft_block(writer, CORE_UNIT);
  draft_if(writer, HAS_FIELDS, !with_fields);
  draft_exit(writer, block, NONE);
  draft_close_switch(writer, false);
  open_choices(writer, choices, NAME);
  for (uint32_t i = 0; i < choices.count; i++) {
    draft_case(writer, choices.items[i].literal);
    write_constructor(decoder, choices.items[i].position);
  }
  draft_close_switch(writer, false);
  draft_exit(writer, block, NONE);
  draft_join(writer, block);
}

// What a message says was expected: `"Dot", {"Box": ...}`.
static Text describe_cases(const Decoder *decoder) {
  enum { MOST_LISTED = 12 };
  const Layout rows = decoder->impl->field_rows;
  Buffer list = {.arena = decoder->writer->arena};
  for (uint32_t i = 0; i < rows.count && i < MOST_LISTED; i++) {
    const Text name = structural_names(decoder->writer, decoder->impl, i).name;
    const bool is_bare = rows.items[i].count == 0;
    buffer_format_item(&list, "%s\"%.*s\"%s", is_bare ? "" : "{", TEXT_ARGUMENTS(name), is_bare ? "" : ": ...}");
  }
  if (rows.count > MOST_LISTED)
    buffer_format_item(&list, "...");
  return buffer_text(&list);
}

static void write_sum(const Decoder *decoder) {
  Writer *writer = decoder->writer;
  const uint32_t self = decoder->impl->type;
  Draft *lambda = begin_lambda(writer, arrow(decoder, CORE_BOOL, arrow(decoder, CORE_TEXT, decoder->result)), 2);
  write_cases(decoder, false);
  write_cases(decoder, true);
  draft_return(writer, call_helper(decoder, DECODE_NO_CASE, self, NONE, decoder->result, NO_OPERANDS));
  const uint32_t reader = end_lambda(writer, lambda);
  const uint32_t cases = write_text_literal(writer, describe_cases(decoder));
  const uint32_t input = write_input(decoder);
  draft_return(writer, call_helper(decoder, DECODE_CASE, self, NONE, decoder->result, OPERANDS(cases, reader, input)));
}

void structural_write_decode(Writer *writer, const Impl *impl) {
  const Type *types = writer->lowering->types.items;
  const uint32_t result = types[impl->method_type].children[1];
  const Decoder decoder = {writer, impl, writer->draft, result, .problem = types[result].children[1]};
  if (impl->field_rows.count == 1 && impl->field_rows.items[0].count > 0)
    write_constructor(&decoder, 0);
  else
    write_sum(&decoder);
  ARRAY_PUSH(writer->arena, &writer->completed, decoder.method);
}
