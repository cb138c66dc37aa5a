// A Vec and a slice share their elements across a call. Where the two cannot share memory, the callee gets a copy, and
// afterwards the original gets each element in which the copy differs from what it was:
//
//   p0_v := toGo_b0(p0)
//   p0_was_v := append(p0_v[:0:0], p0_v...)
//   sort.Ints(p0_v)
//   for i_v := 0; i_v < len(p0_was_v) && ...; i_v++ {
//   	if p0_v[i_v] != p0_was_v[i_v] {
//   		(*p0)[i_v] = int64(p0_v[i_v])
//
// So what a callback or another task has meanwhile done to the other elements stays, and an element that would not
// survive a round trip is left alone.
#include "backend/interop/interop.h"

Passage interop_passage(const Interop *interop, const char *indent) {
  return (Passage){.indent = indent, .before = {.arena = interop->arena}, .afterwards = {.arena = interop->arena}};
}

static Conversion element_of(const Interop *interop, Conversion vec) {
  return (Conversion){vec.direction, match_element(interop->program, vec.type),
                      interop_go(interop, vec.go_type)->parts.items[0], vec.border};
}

// Another task may change the Vec while Go runs, or be given a Go value that has kept the slice.
static bool can_share_memory(Interop *interop, Conversion vec) {
  const Conversion element = element_of(interop, vec);
  const GoType *go = interop_go(interop, element.go_type);
  const GroundKind kind = interop_ground(interop, element.type)->kind;
  const bool needs_no_check = kind == GROUND_INT || kind == GROUND_FLOAT || kind == GROUND_BOOL || kind == GROUND_BYTE;
  const bool is_same =
      text_is(go->key, interop_type(interop, element.type)) || (kind == GROUND_BYTE && text_is(go->key, "uint8"));
  return vec.direction == TO_GO && !interop->program->is_concurrent && needs_no_check && is_same;
}

// An argument that is an earlier one again gets the same copy.
static void share_copy(Interop *interop, Passage *passage, Conversion vec, const char *name) {
  const char *indent = passage->indent;
  for (uint32_t i = 0; i < passage->vecs.count; i++) {
    const Conversion earlier = passage->vecs.items[i];
    const char *other = passage->vec_names.items[i].bytes;
    const uint32_t identity = interop_go(interop, element_of(interop, earlier).go_type)->identity;
    if (earlier.type != vec.type || identity != interop_go(interop, element_of(interop, vec).go_type)->identity)
      continue;
    const char *same = vec.direction == TO_GO
                           ? interop_format(interop, "%s == %s", name, other)
                           : interop_format(interop, "len(%s) > 0 && len(%s) == len(%s) && &%s[0] == &%s[0]", name,
                                            name, other, name, other);
    buffer_format(&passage->before, "%sif %s {\n%s\t%s_v = %s_v\n%s}\n", indent, same, indent, name, other, indent);
  }
  ARRAY_PUSH(interop->arena, &passage->vecs, vec);
  ARRAY_PUSH(interop->arena, &passage->vec_names, text_of(name));
}

static const char *differs(const Interop *interop, Conversion element, const char *now, const char *was) {
  const GroundKind kind = interop_ground(interop, element.type)->kind;
  if (kind == GROUND_FLOAT)
    return interop_format(interop, "floatsDiffer(float64(%s), float64(%s))", now, was);
  return interop_format(interop, kind <= GROUND_TEXT ? "%s != %s" : "valuesDiffer(%s, %s)", now, was);
}

static void copy_back(Interop *interop, Passage *passage, Conversion vec, const char *name) {
  const Conversion element = element_of(interop, vec);
  const bool to_go = vec.direction == TO_GO;
  const char *indent = passage->indent;
  const char *original = to_go ? interop_format(interop, "(*%s)", name) : name;
  const char *copy = interop_format(interop, to_go ? "%s_v" : "(*%s_v)", name);
  const char *now = interop_format(interop, "%s[i_v]", copy);
  const char *value = interop_convert(interop, to_go ? FROM_GO : TO_GO, element.type, element.go_type, now);
  const char *assignment = interop_format(interop, "%s[i_v] = %s", original, value);
  const GroundKind kind = interop_ground(interop, element.type)->kind;
  if (kind > GROUND_TEXT && kind != GROUND_EXTERN) {
    buffer_format(&passage->afterwards, "%sfor i_v := 0; i_v < len(%s) && i_v < len(*%s_v); i_v++ {\n%s\t%s\n%s}\n",
                  indent, name, name, indent, assignment, indent);
    return;
  }
  buffer_format(&passage->before, "%s%s_was_v := append(%s[:0:0], %s...)\n", indent, name, copy, copy);
  buffer_format(&passage->afterwards, "%sfor i_v := 0; i_v < len(%s_was_v) && i_v < len(*%s%s); i_v++ {\n", indent,
                name, name, to_go ? "" : "_v");
  buffer_format(&passage->afterwards, "%s\tif %s {\n%s\t\t%s\n%s\t}\n%s}\n", indent,
                differs(interop, element, now, interop_format(interop, "%s_was_v[i_v]", name)), indent, assignment,
                indent, indent);
}

// Elements with parts of their own come back only from a package's own functions.
static bool comes_back(const Interop *interop, Conversion vec) {
  const Conversion element = element_of(interop, vec);
  const GroundKind kind = interop_ground(interop, element.type)->kind;
  if (kind > GROUND_TEXT && kind != GROUND_EXTERN)
    return vec.border.exported && vec.direction == FROM_GO;
  return match_type(interop->program, &interop->go, vec.direction == TO_GO ? FROM_GO : TO_GO, element.type,
                    element.go_type) &&
         (kind == GROUND_EXTERN || interop_go(interop, element.go_type)->kind != GO_ANY);
}

const char *interop_pass(Interop *interop, Passage *passage, Direction direction, uint32_t type, uint32_t go_type,
                         const char *name) {
  const Conversion conversion = {direction, type, go_type, interop->border};
  const GroundKind kind = interop_ground(interop, type)->kind;
  const bool is_shared = kind == GROUND_VEC && interop_go(interop, go_type)->kind == GO_SLICE;
  if (is_shared && can_share_memory(interop, conversion))
    return interop_format(interop, "(*%s)[:len(*%s):len(*%s)]", name, name, name);
  const char *converted = interop_convert(interop, direction, type, go_type, name);
  if (kind <= GROUND_UNIT || kind == GROUND_EXTERN)
    return converted;
  buffer_format(&passage->before, "%s%s_v := %s\n", passage->indent, name, converted);
  if (is_shared && comes_back(interop, conversion)) {
    share_copy(interop, passage, conversion, name);
    copy_back(interop, passage, conversion, name);
  }
  return interop_format(interop, "%s_v", name);
}
