#include "backend/go/helpers.h"

#include "backend/go/values.h"

#include <inttypes.h>

enum { CASES_IN_A_FUNCTION = 64, LARGEST_POOL = 32, LARGEST_SLACK = THRESHOLD(256, 2), DEEPEST_SIZED = 8 };

// Gives the helper's name, and whether it has yet to be declared.
static bool is_new(GoFile *file, const char **name, const char *word, uint32_t type) {
  const Text text = text_format(file->arena, "%s_h%" PRIu32, word, type);
  *name = text.bytes;
  return go_first_mention(file, text);
}

static void declare(GoFile *file, const char *format, ...) __attribute__((format(printf, 2, 3)));

static void declare(GoFile *file, const char *format, ...) {
  const size_t start = file->helpers.length;
  va_list arguments;
  va_start(arguments, format);
  buffer_format_list(&file->helpers, format, arguments);
  va_end(arguments);
  runtime_use(&file->runtime, (Text){file->helpers.bytes + start, file->helpers.length - start});
}

static const char *return_word(const GoFile *file, uint32_t result) {
  return result == file->module->types.unit ? "" : "return ";
}

static const char *result_of(GoFile *file, uint32_t result) {
  Buffer text = {.arena = file->arena};
  go_add_result(file, &text, result);
  return buffer_text(&text).bytes;
}

typedef struct {
  uint32_t size, alignment;
} Extent;

// As Go lays a value out on a 64-bit machine. Short members stand together, so they are padded only once.
static Extent extent_of(const Module *module, uint32_t number, uint32_t depth) {
  const Type *type = module_type(module, number);
  if (type->shape == SHAPE_BYTE || type->shape == SHAPE_BOOL || type->shape == SHAPE_ENUM || type->shape == SHAPE_UNIT)
    return (Extent){1, 1};
  if (type->shape == SHAPE_CHAR)
    return (Extent){4, 4};
  if (!type_is_by_value(type) || depth == DEEPEST_SIZED)
    return (Extent){8 * type->words, 8};
  const Members members = type->constructors.items[0].members;
  const bool has_tag = type->shape == SHAPE_UNION && type->witness == NONE;
  Extent whole = {has_tag || members.count == 0, 1};
  for (uint32_t i = 0; i < members.count; i++) {
    const Extent member = extent_of(module, members.items[i].type, depth + 1);
    whole.size += member.size;
    whole.alignment = member.alignment > whole.alignment ? member.alignment : whole.alignment;
  }
  whole.size = (whole.size + whole.alignment - 1) / whole.alignment * whole.alignment;
  return whole;
}

uint32_t go_element_size(const Module *module, uint32_t vec) {
  return extent_of(module, module_type(module, vec)->element, 0).size;
}

const char *go_helper_filled(GoFile *file, uint32_t vec) {
  const char *name = NULL, *element = go_type(file, module_type(file->module, vec)->element);
  if (is_new(file, &name, "filled", vec))
    declare(file,
            "\nfunc %s(count int64, value %s, place string) %s {\n"
            "\titems := make([]%s, filledLength(count, %" PRIu32 ", place))\n"
            "\tfor i := range items {\n\t\titems[i] = value\n\t}\n\treturn &items\n}\n",
            name, element, go_type(file, vec), element, go_element_size(file->module, vec));
  return name;
}

// What is dropped must not stay alive, and nor must room for many more elements than are left.
const char *go_helper_truncate(GoFile *file, uint32_t vec) {
  const uint32_t type = module_type(file->module, vec)->element;
  const char *name = NULL, *element = go_type(file, type);
  if (!is_new(file, &name, "truncate", vec))
    return name;
  declare(file,
          "\nfunc %s(most int64, vec %s) {\n\titems := *vec\n\tkept := keptLength(most, len(items))\n"
          "\tif cap(items) > %d && kept < cap(items)/4 {\n"
          "\t\t*vec = append(make([]%s, 0, 2*kept), items[:kept]...)\n\t\treturn\n\t}\n",
          name, go_type(file, vec), LARGEST_SLACK, element);
  if (module_type(file->module, type)->has_pointers)
    declare(file, "\tvar unset %s\n\tfor i := kept; i < len(items); i++ {\n\t\titems[i] = unset\n\t}\n", element);
  declare(file, "\t*vec = (*vec)[:kept]\n}\n");
  return name;
}

// Each cell is an object of its own, so that a tail does not keep the elements before it alive.
const char *go_helper_list(GoFile *file, uint32_t list) {
  const char *name = NULL;
  if (!is_new(file, &name, "listOf", list))
    return name;
  const uint32_t element = module_type(file->module, list)->constructors.items[1].fields.items[0];
  const Text fields[] = {TEXT("items[i]"), TEXT("list")};
  Buffer cell = {.arena = file->arena};
  go_add_construct(file, &cell, list, 1, fields);
  declare(file,
          "\nfunc %s(items []%s) (list %s) {\n\tfor i := len(items) - 1; i >= 0; i-- {\n\t\tlist = %s\n\t}\n"
          "\treturn list\n}\n",
          name, go_type(file, element), go_type(file, list), buffer_text(&cell).bytes);
  return name;
}

// Go allocates an array sooner than a slice of the same size.
const char *go_helper_refill(GoFile *file, uint32_t pool) {
  const char *name = NULL, *slice = go_type(file, pool);
  if (!is_new(file, &name, "refill", pool))
    return name;
  declare(file, "\n//go:noinline\nfunc %s(last int) %s {\n\tswitch last {\n", name, slice);
  for (uint32_t last = 0, next = 2; next < LARGEST_POOL; last = next, next *= 2)
    declare(file, "\tcase %" PRIu32 ":\n\t\treturn new([%" PRIu32 "]%s)[:0]\n", last, next, slice + 2);
  declare(file, "\t}\n\treturn new([%d]%s)[:0]\n}\n", LARGEST_POOL, slice + 2);
  return name;
}

const char *go_helper_partial(GoFile *file, uint32_t type, uint32_t arity, uint32_t given) {
  const char *name = NULL;
  if (!is_new(file, &name, text_format(file->arena, "give%" PRIu32 "of%" PRIu32, given, arity).bytes, type))
    return name;
  Buffer outer = {.arena = file->arena}, inner = outer, arguments = outer, selector = outer;
  uint32_t rest = type, made = type;
  for (uint32_t i = 0; i < given; i++)
    made = module_type(file->module, made)->result;
  for (uint32_t i = 0; i < arity; i++, rest = module_type(file->module, rest)->result) {
    const uint32_t parameter = module_type(file->module, rest)->element;
    if (parameter == file->module->types.unit)
      continue;
    buffer_format(i < given ? &outer : &inner, "%sv%" PRIu32 " %s", i < given || inner.length > 0 ? ", " : "", i,
                  go_type(file, parameter));
    buffer_format_item(&arguments, "v%" PRIu32, i);
  }
  go_add_depth_parameter(file, &inner, depths_of_type(&file->depths, made));
  go_add_depth_argument(file, &arguments, depths_of_type(&file->depths, made), depths_of_type(&file->depths, type));
  go_add_arity_selector(&selector, module_type(file->module, type), arity);
  const char *function = text_format(file->arena, "func(%s)%s", buffer_text(&inner).bytes, result_of(file, rest)).bytes;
  declare(file, "\n//go:noinline\nfunc %s(value %s%s) %s {\n\tcall := value%s\n\treturn %s {\n\t\t%scall(%s)\n\t}\n}\n",
          name, go_type(file, type), buffer_text(&outer).bytes, function, buffer_text(&selector).bytes, function,
          return_word(file, rest), buffer_text(&arguments).bytes);
  return name;
}

const char *go_helper_push(GoFile *file, uint32_t type) {
  const char *name = NULL;
  if (is_new(file, &name, "push", type))
    declare(file,
            "\n//go:noinline\nfunc %s(last *stage, values ...%s) *stage {\n"
            "\treturn &stage{last, values, last.run, %" PRIu32 ", last.lacking - int32(len(values))}\n}\n",
            name, go_type(file, type), type);
  return name;
}

// Declares the functions that move a stage's arguments into the tuple, from the back, and adds a call of each.
static void declare_gatherers(GoFile *file, Buffer *calls, const char *name, uint32_t tuple) {
  const Members members = module_type(file->module, tuple)->constructors.items[0].members;
  for (uint32_t i = 0; i < members.count; i++) {
    if (i % CASES_IN_A_FUNCTION == 0) {
      buffer_format(calls, "\t\t\t%sg%" PRIu32 "(last, all, ends[:])\n", name, i);
      declare(file, "\nfunc %sg%" PRIu32 "(last *stage, all %s, ends []int) {\n\tswitch last.kind {\n", name, i,
              go_type(file, tuple));
    }
    declare(file,
            "\tcase %" PRIu32 ":\n\t\tvalues := last.values.([]%s)\n"
            "\t\tends[%" PRIu32 "] -= len(values)\n\t\tcopy(all.f%" PRIu32 "[ends[%" PRIu32 "]:], values)\n",
            members.items[i].type, go_type(file, members.items[i].type), i, i, i);
    if (i + 1 == members.count || (i + 1) % CASES_IN_A_FUNCTION == 0)
      declare(file, "\t}\n}\n");
  }
}

static uint32_t stage_callee(const GoFile *file) {
  return depths_of_type(&file->depths, file->module->types.stage);
}

// Of the `func` that runs a full stage.
static const char *run_parameters(const GoFile *file) {
  return file->depths.takes_depth[stage_callee(file)] ? "last *stage, depth int" : "last *stage";
}

const char *go_helper_stage(GoFile *file, const Routine *routine) {
  const char *name = NULL;
  if (!is_new(file, &name, "stageOf", routine->number))
    return name;
  const uint32_t tuple = routine->steps.items[0].type;
  const Members members = module_type(file->module, tuple)->constructors.items[0].members;
  Buffer calls = {.arena = file->arena}, body = calls, callee = calls;
  declare_gatherers(file, &calls, name, tuple);
  for (uint32_t i = 0; i < members.count; i++)
    buffer_format(&body, "%s%" PRIu32, i > 0 ? ", " : "\t\tends := [...]int{", members.items[i].length);
  if (members.count > 0)
    buffer_format(&body, "}\n\t\tfor ; last.previous != nil; last = last.previous {\n%s\t\t}\n",
                  buffer_text(&calls).bytes);
  go_add_callee(file, &callee, routine);
  Buffer arguments = {.arena = file->arena};
  buffer_add_string(&arguments, "all");
  go_add_depth_argument(file, &arguments, stage_callee(file), routine->number);
  declare(file,
          "\n//go:noinline\nfunc %s() *stage {\n\trun := func(%s)%s {\n\t\tall := new(%s)\n%s\t\t%s%s(%s)\n\t}\n"
          "\treturn &stage{run: run, lacking: %" PRIu32 "}\n}\n",
          name, run_parameters(file), result_of(file, routine->result), go_cell_type(file, tuple, 0),
          buffer_text(&body).bytes, return_word(file, routine->result), buffer_text(&callee).bytes,
          buffer_text(&arguments).bytes, routine->wide_arity);
  return name;
}

const char *go_helper_finish(GoFile *file, uint32_t result) {
  const char *name = NULL;
  if (is_new(file, &name, "finish", result))
    declare(file, "\nfunc %s(%s)%s {\n\t%slast.run.(func(%s)%s)(last%s)\n}\n", name, run_parameters(file),
            result_of(file, result), return_word(file, result), run_parameters(file), result_of(file, result),
            file->depths.takes_depth[stage_callee(file)] ? ", depth" : "");
  return name;
}

// The routine's parameters from `first` up to `end`, as v0, v1, ...
static void add_parameters(GoFile *file, Buffer *parameters, Buffer *arguments, const Routine *routine, uint32_t first,
                           uint32_t end) {
  for (uint32_t i = first; i < end; i++) {
    if (routine->steps.items[i].type != file->module->types.unit) {
      buffer_format_item(parameters, "v%" PRIu32 " %s", i, go_type(file, routine->steps.items[i].type));
      buffer_format_item(arguments, "v%" PRIu32, i);
    }
  }
}

const char *go_helper_entry(GoFile *file, const Routine *routine) {
  Buffer name = {.arena = file->arena}, parameters = name, arguments = name, callee = name;
  go_add_routine(&name, routine);
  if (!go_first_mention(file, buffer_text(&name)))
    return name.bytes;
  add_parameters(file, &parameters, &arguments, routine, 0, routine->arity);
  buffer_format_item(&arguments, "0");
  go_add_callee(file, &callee, routine);
  declare(file, "\nfunc %s(%s)%s {\n\t%s%s(%s)\n}\n", name.bytes, buffer_text(&parameters).bytes,
          result_of(file, routine->result), return_word(file, routine->result), buffer_text(&callee).bytes,
          buffer_text(&arguments).bytes);
  return name.bytes;
}

const char *go_helper_link(GoFile *file, const Routine *routine) {
  Buffer name = {.arena = file->arena}, parameters = name, arguments = name;
  go_add_routine(&name, routine);
  buffer_add_string(&name, "link");
  if (!go_first_mention(file, buffer_text(&name)))
    return name.bytes;
  add_parameters(file, &parameters, &arguments, routine, 0, routine->arity);
  go_add_depth_parameter(file, &parameters, routine->number);
  declare(file, "\nvar %s func(%s)%s\n", name.bytes, buffer_text(&parameters).bytes, result_of(file, routine->result));
  buffer_format(&file->links, "\t%s = ", name.bytes);
  go_add_callee(file, &file->links, routine);
  buffer_add_byte(&file->links, '\n');
  return name.bytes;
}

static void add_call_at_depth(GoFile *file, Buffer *body, uint32_t type, uint32_t arity) {
  Buffer parameters = {.arena = file->arena}, arguments = parameters, value = parameters;
  buffer_add_string(&value, "value");
  go_add_arity_selector(&value, module_type(file->module, type), arity);
  for (uint32_t i = 0; i < arity; i++, type = module_type(file->module, type)->result) {
    const uint32_t parameter = module_type(file->module, type)->element;
    if (parameter != file->module->types.unit) {
      buffer_format(&parameters, "v%" PRIu32 " %s, ", i, go_type(file, parameter));
      buffer_format(&arguments, "v%" PRIu32 ", ", i);
    }
  }
  buffer_format(body, "\tif call := %s; call != nil {\n\t\t%s = func(%s_ int)%s {\n\t\t\t%scall(%sdepth)\n\t\t}\n\t}\n",
                buffer_text(&value).bytes, value.bytes, buffer_text(&parameters).bytes, result_of(file, type),
                return_word(file, type), buffer_text(&arguments).bytes);
}

const char *go_helper_at_depth(GoFile *file, uint32_t type) {
  const char *name = NULL, *spelling = go_type(file, type);
  if (!is_new(file, &name, "atDepth", type))
    return name;
  Buffer body = {.arena = file->arena};
  for (uint32_t arity = 1; arity <= WIDE; arity++)
    if ((module_type(file->module, type)->arities >> arity & 1) != 0)
      add_call_at_depth(file, &body, type, arity);
  declare(file, "\n//go:noinline\nfunc %s(value %s, depth int) %s {\n%s\treturn value\n}\n", name, spelling, spelling,
          buffer_text(&body).bytes);
  return name;
}

const char *go_helper_deeper(GoFile *file, const Routine *routine) {
  Buffer name = {.arena = file->arena}, parameters = name, held = name, arguments = name, callee = name, place = name;
  go_add_routine(&name, routine);
  buffer_add_string(&name, "deeper");
  if (!go_first_mention(file, buffer_text(&name)))
    return name.bytes;
  add_parameters(file, &parameters, &held, routine, 0, routine->held);
  add_parameters(file, &parameters, &arguments, routine, routine->held, routine->arity);
  buffer_format_item(&parameters, "depth int");
  buffer_format_item(&arguments, "depth");
  go_add_callee(file, &callee, routine);
  if (routine->held > 0)
    buffer_format(&callee, "(%s)", buffer_text(&held).bytes);
  go_add_place(file, &place, routine->place);
  const bool is_unit = routine->result == file->module->types.unit;
  const Text result = is_unit ? TEXT("") : text_format(file->arena, " (result %s)", go_type(file, routine->result));
  const uint32_t mask = file->depths.periods[routine->number] - 1;
  const Text call = depths_is_sampled(&file->depths, routine->number)
                        ? text_format(file->arena, "goDeeperSampled(depth, %" PRIu32, mask)
                        : TEXT("goDeeper(depth");
  declare(file, "\n//go:noinline\nfunc %s(%s)%s {\n\t%s, %s, func() {\n\t\t%s%s(%s)\n\t})\n%s}\n", name.bytes,
          buffer_text(&parameters).bytes, result.bytes, call.bytes, buffer_text(&place).bytes,
          is_unit ? "" : "result = ", buffer_text(&callee).bytes, buffer_text(&arguments).bytes,
          is_unit ? "" : "\treturn result\n");
  return name.bytes;
}
