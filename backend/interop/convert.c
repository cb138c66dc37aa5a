// A scalar is converted in place, as in `int32(x)`. Anything else is converted by a function, written once for each
// pair of types: `toGo_b3(value)`.
#include "backend/interop/interop.h"

#include <inttypes.h>

static const char *convert_scalar(Interop *interop, Conversion conversion, const char *value) {
  const GoType *go = interop_go(interop, conversion.go_type);
  const GroundKind kind = interop_ground(interop, conversion.type)->kind;
  const char *own = interop_type(interop, conversion.type);
  const bool is_same = go->kind == GO_ANY || text_is(go->key, own);
  if (conversion.direction == TO_GO)
    return is_same ? value : interop_format(interop, "%s(%s)", interop_go_type(interop, conversion.go_type), value);
  if (kind == GROUND_CHAR)
    return interop_format(interop, "charOf(int64(%s))", value);
  if (!is_same)
    value = interop_format(interop, "%s(%s)", own, value);
  return kind == GROUND_TEXT && !interop->texts_are_valid ? interop_format(interop, "validText(%s)", value) : value;
}

static bool is_externs_function(const Interop *interop, Conversion conversion) {
  return !conversion.border.exported && interop_ground(interop, conversion.type)->kind == GROUND_ARROW;
}

static const char *function_name(const Interop *interop, uint32_t number) {
  const Conversion conversion = interop->conversions.items[number];
  const bool to_go = conversion.direction == TO_GO;
  if (is_externs_function(interop, conversion))
    return interop_format(interop, "%s%u", to_go ? INTEROP_CALLBACK : INTEROP_FUNCTION_FROM_GO, number);
  return interop_format(interop, "%s_b%u", to_go ? "toGo" : "fromGo", number);
}

const char *interop_convert(Interop *interop, Direction direction, uint32_t type, uint32_t go_type, const char *value) {
  const Conversion conversion = {direction, type, go_type, interop->border};
  const GroundKind kind = interop_ground(interop, type)->kind;
  if (kind <= GROUND_TEXT)
    return convert_scalar(interop, conversion, value);
  if (kind == GROUND_UNIT)
    return "struct{}{}";
  if (kind == GROUND_EXTERN) {
    const uint32_t handle = interop->go.extern_types.items[interop_ground(interop, type)->index];
    const bool is_copied = go_index_holds_by_pointer(interop->go.index, handle, go_type);
    if (direction == TO_GO)
      return is_copied ? interop_format(interop, "*%s", value) : value;
    if (!is_copied)
      return handle == go_type ? value : interop_format(interop, "%s(%s)", interop_type(interop, type), value);
  }
  const uint32_t key[] = {direction, type, go_type, conversion.border.in_turn, conversion.border.exported};
  const uint32_t number = table_intern(&interop->conversion_numbers, table_key(key, sizeof key / sizeof *key));
  if (number == interop->conversions.count)
    ARRAY_PUSH(interop->arena, &interop->conversions, conversion);
  const bool is_sliced = direction == FROM_GO && interop_go(interop, go_type)->kind == GO_ARRAY;
  return interop_format(interop, "%s(%s%s)", function_name(interop, number), value, is_sliced ? "[:]" : "");
}

static void write_vec(Interop *interop, Buffer *out, Conversion element, const char *go_element) {
  const bool to_go = element.direction == TO_GO;
  const char *source = to_go ? "*value" : "value", *item = to_go ? "(*value)[i]" : "value[i]";
  buffer_format(out, "\titems := make([]%s, len(%s))\n", to_go ? go_element : interop_type(interop, element.type),
                source);
  const char *converted = interop_convert(interop, element.direction, element.type, element.go_type, item);
  if (converted == item && interop_ground(interop, element.type)->kind != GROUND_EXTERN &&
      interop_go(interop, element.go_type)->kind != GO_ANY)
    buffer_format(out, "\tcopy(items, %s)\n", source);
  else
    buffer_format(out, "\tfor i := range items {\n\t\titems[i] = %s\n\t}\n", converted);
}

static void write_list(Interop *interop, Buffer *out, uint32_t list, Conversion element, const char *go_element) {
  if (element.direction == TO_GO) {
    const char *head = interop_field(interop, list, 1, 0, "value");
    buffer_format(out, "\titems := []%s{}\n\tfor %s {\n\t\titems = append(items, %s)\n\t\tvalue = %s\n\t}\n",
                  go_element, interop_test(interop, list, 1, "value"),
                  interop_convert(interop, TO_GO, element.type, element.go_type, head),
                  interop_field(interop, list, 1, 1, "value"));
  } else {
    const Text fields[] = {text_of(interop_convert(interop, FROM_GO, element.type, element.go_type, "value[i]")),
                           TEXT("items")};
    buffer_format(out, "\tvar items %s = %s\n\tfor i := len(value) - 1; i >= 0; i-- {\n\t\titems = %s\n\t}\n",
                  interop_type(interop, list), interop_construct(interop, list, 0, NULL),
                  interop_construct(interop, list, 1, fields));
  }
}

static void write_sequence(Interop *interop, Buffer *out, Conversion conversion) {
  const GoType *go = interop_go(interop, conversion.go_type);
  const bool is_vec = interop_ground(interop, conversion.type)->kind == GROUND_VEC;
  const Conversion element = {conversion.direction, match_element(interop->program, conversion.type),
                              go->parts.items[0], conversion.border};
  const char *go_element = interop_go_type(interop, element.go_type);
  if (is_vec)
    write_vec(interop, out, element, go_element);
  else
    write_list(interop, out, conversion.type, element, go_element);
  if (conversion.direction == TO_GO && go->kind == GO_ARRAY)
    buffer_format(out, "\tcheckArrayLength(len(items), %" PRIu64 ")\n\treturn *(*[%" PRIu64 "]%s)(items)\n", go->length,
                  go->length, go_element);
  else
    buffer_format(out, "\treturn %sitems\n", conversion.direction == FROM_GO && is_vec ? "&" : "");
}

// None is nil. Some is what it holds, or a pointer to a copy of that.
static void write_option(Interop *interop, Buffer *out, Conversion option) {
  const GoType *go = interop_go(interop, option.go_type);
  const uint32_t element = match_optional(interop->program, option.type);
  const bool points = option.border.exported || match_points_to(interop->program, go, element);
  const uint32_t go_element = points ? go->parts.items[0] : option.go_type;
  if (option.direction == TO_GO) {
    const char *held = interop_field(interop, option.type, 1, 0, "value");
    buffer_format(out, "\tif %s {\n\t\treturn nil\n\t}\n\tvar item %s = %s\n\treturn %sitem\n",
                  interop_test(interop, option.type, 0, "value"), interop_go_type(interop, go_element),
                  interop_convert(interop, TO_GO, element, go_element, held), points ? "&" : "");
    return;
  }
  const Text held = text_of(interop_convert(interop, FROM_GO, element, go_element, points ? "*value" : "value"));
  buffer_format(out, "\tif value == nil {\n\t\treturn %s\n\t}\n\treturn %s\n",
                interop_construct(interop, option.type, 0, NULL), interop_construct(interop, option.type, 1, &held));
}

static bool is_declared(const Interop *interop, Conversion conversion) {
  return conversion.border.exported && interop->surface.declarations.items[conversion.type] != NONE;
}

static void write_body(Interop *interop, Buffer *out, Conversion conversion) {
  const GroundKind kind = interop_ground(interop, conversion.type)->kind;
  if (is_declared(interop, conversion))
    interop_write_declared_conversion(interop, out, conversion);
  else if (kind == GROUND_EXTERN)
    buffer_add_string(out, "\treturn &value\n");
  else if (kind == GROUND_ARROW)
    interop_write_function_conversion(interop, out, conversion);
  else if (match_optional(interop->program, conversion.type) != NONE)
    write_option(interop, out, conversion);
  else
    write_sequence(interop, out, conversion);
}

// Go assigns a type literal to and from the types defined from it, so the name of a slice or a func is not needed.
static const char *foreign_side(Interop *interop, Conversion conversion) {
  const GoType *go = interop_go(interop, conversion.go_type);
  if (match_optional(interop->program, conversion.type) != NONE)
    return interop_go_type(interop, conversion.go_type);
  if (go->kind == GO_ARRAY && conversion.direction == FROM_GO)
    return interop_format(interop, "[]%s", interop_go_type(interop, go->parts.items[0]));
  if (go->kind == GO_FUNCTION || go->kind == GO_SLICE || go->kind == GO_ARRAY)
    return go_foreign_literal(interop->file, conversion.go_type);
  return interop_go_type(interop, conversion.go_type);
}

void interop_write_conversion(Interop *interop, Buffer *out, uint32_t number) {
  const Conversion conversion = interop->conversions.items[number];
  const char *foreign = foreign_side(interop, conversion);
  const char *own = interop_type(interop, conversion.type);
  const bool to_go = conversion.direction == TO_GO;
  // The function that it gives is found on the stack by this one's name, which inlining would take from it.
  if (is_externs_function(interop, conversion))
    buffer_add_string(out, "\n//go:noinline");
  buffer_format(out, "\nfunc %s(value %s) %s {\n", function_name(interop, number), to_go ? own : foreign,
                to_go ? foreign : own);
  interop->border = conversion.border;
  write_body(interop, out, conversion);
  buffer_add_string(out, "}\n");
}
