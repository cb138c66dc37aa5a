#include "backend/code/dump.h"

#include "base/json.h"

#include <inttypes.h>

// A type may be exponentially large as a tree, and regions may nest thousands deep.
enum { LONGEST_TYPE = 200, DEEPEST_INDENT = 40 };

typedef struct {
  Buffer *out;
  const Module *module;
  Steps steps;
} Printer;

// Names from a bundle may be any bytes.
static void add_name(Buffer *out, Text name) {
  for (size_t i = 0; i < name.length; i++) {
    const unsigned char byte = (unsigned char)name.bytes[i];
    buffer_add_byte(out, (char)(byte < ' ' || byte > '~' ? '?' : byte));
  }
}

static void add_type(Buffer *out, const Module *module, uint32_t type, size_t limit);

static void add_types(Buffer *out, const Module *module, Numbers types, size_t limit) {
  for (uint32_t i = 0; i < types.count && (i == 0 || out->length <= limit); i++) {
    buffer_add_string(out, i == 0 ? "(" : ", ");
    add_type(out, module, types.items[i], limit);
  }
  buffer_add_string(out, types.count > 0 ? ")" : "");
}

static void add_type(Buffer *out, const Module *module, uint32_t type, size_t limit) {
  static const char *const words[SHAPE_TAGGED + 1] = {
      [SHAPE_INT] = "Int",     [SHAPE_FLOAT] = "Float", [SHAPE_CHAR] = "Char",       [SHAPE_BYTE] = "Byte",
      [SHAPE_TEXT] = "Text",   [SHAPE_VEC] = "Vec",     [SHAPE_BUFFER] = "Buffer",   [SHAPE_REF] = "Ref",
      [SHAPE_SLICE] = "Slice", [SHAPE_POOL] = "Pool",   [SHAPE_ADDRESS] = "Address", [SHAPE_STAGE] = "Stage",
      [SHAPE_UNIT] = "Unit",   [SHAPE_BOOL] = "Bool",   [SHAPE_CHAN] = "Chan"};
  const Program *program = module->program;
  const uint32_t number = type < program->types.count ? module->types.same[type] : type;
  const Type *about = module_type(module, number);
  uint32_t element = about->element;
  if (out->length > limit) {
    buffer_add_string(out, "...");
  } else if (about->shape == SHAPE_FUNCTION) {
    add_types(out, module, (Numbers){.items = &element, .count = 1}, limit);
    buffer_add_string(out, " -> ");
    add_type(out, module, about->result, limit);
  } else if (about->shape == SHAPE_EXTERN) {
    add_name(out, program->extern_types.items[element].name);
  } else if (about->names != NULL) {
    add_name(out, about->names->name);
    if (!about->is_guard)
      add_types(out, module, program->types.items[number].children, limit);
  } else if (words[about->shape] == NULL) {
    add_types(out, module, about->constructors.items[0].fields, limit);
  } else {
    const bool holds = about->shape == SHAPE_VEC || about->shape == SHAPE_REF || about->shape == SHAPE_SLICE ||
                       about->shape == SHAPE_POOL;
    buffer_add_string(out, words[about->shape]);
    add_types(out, module, (Numbers){.items = &element, .count = holds}, limit);
  }
}

void dump_type(Buffer *out, const Module *module, uint32_t type) {
  add_type(out, module, type, out->length + LONGEST_TYPE);
}

static void add_literal(Buffer *out, const Literal *literal) {
  double number = 0;
  switch (literal->kind) {
  case LITERAL_INT: buffer_format(out, "%" PRId64, (int64_t)literal->bits); break;
  case LITERAL_CHAR: buffer_format(out, "'\\u{%" PRIX64 "}'", literal->bits); break;
  case LITERAL_TEXT: json_add_string(out, literal->text); break;
  case LITERAL_FLOAT:
    memcpy(&number, &literal->bits, sizeof number);
    buffer_format(out, "%.17g", number);
    break;
  }
}

static void add_constructor(const Printer *printer, uint32_t type, uint32_t constructor) {
  const Type *about = module_type(printer->module, type);
  if (about->names != NULL && constructor < about->names->constructors.count)
    add_name(printer->out, about->names->constructors.items[constructor].name);
  else if (about->shape == SHAPE_BOOL)
    buffer_add_string(printer->out, constructor == 1 ? "true" : "false");
  else
    buffer_add_string(printer->out, about->shape == SHAPE_UNIT ? "()" : "tuple");
}

// An immediate stands where it is used, and a block or a loop goes by its position.
static void add_value(const Printer *printer, uint32_t position) {
  const Step *step = &printer->steps.items[position];
  if (step->kind == STEP_LITERAL) {
    add_literal(printer->out, &printer->module->literals.items[step->index]);
  } else if (step->kind == STEP_ZERO) {
    buffer_add_string(printer->out, "unset");
  } else if (step_is_immediate(step)) {
    add_constructor(printer, step->type, step->constructor);
  } else {
    if (step->name != NULL && !step_opens(step->kind))
      add_name(printer->out, *step->name);
    buffer_format(printer->out, "%c%" PRIu32, step_opens(step->kind) ? '@' : '%', position);
  }
}

static void add_declaration(const Printer *printer, uint32_t position) {
  const Step *step = &printer->steps.items[position];
  buffer_add_string(printer->out, step->is_owned ? "owned " : "");
  add_value(printer, position);
  buffer_add_string(printer->out, step->may_be_unset ? "?: " : ": ");
  dump_type(printer->out, printer->module, step->type);
}

static void add_field(const Printer *printer, const Step *step) {
  const Types *types = &printer->module->types;
  const uint32_t whole = step->operands.items[step->kind == STEP_LINK ? step->operands.count - 1 : 0];
  const Step *object = &printer->steps.items[whole];
  const uint32_t type = types_through_ref(types, object->type);
  const uint32_t constructor = step->kind == STEP_LINK ? object->constructor : step->constructor;
  const DataNames *names = types->list.items[type].names;
  const bool is_named = names != NULL && constructor < names->constructors.count;
  const Texts labels = is_named ? names->constructors.items[constructor].labels : (Texts){0};
  if (is_named)
    add_constructor(printer, type, constructor);
  buffer_add_byte(printer->out, '.');
  if (step->index < labels.count)
    add_name(printer->out, labels.items[step->index]);
  else
    buffer_add_number(printer->out, step->index);
}

static void add_routine_name(Buffer *out, const Routine *routine) {
  add_name(out, routine->name);
  if (routine->held > 0)
    buffer_format(out, "/%" PRIu32, routine->held);
}

// What the step's `index` or `constructor` says.
static void add_detail(const Printer *printer, const Step *step) {
  Buffer *out = printer->out;
  const Module *module = printer->module;
  const Program *program = module->program;
  buffer_add_byte(out, ' ');
  switch (step->kind) {
  case STEP_CONSTRUCT:
  case STEP_ALLOCATE: add_constructor(printer, step->type, step->constructor); break;
  case STEP_FIELD:
  case STEP_LOAD:
  case STEP_ADDRESS:
  case STEP_STORE:
  case STEP_LINK: add_field(printer, step); break;
  case STEP_PRIMITIVE:
  case STEP_CHECK: buffer_add(out, primitive_name((Primitive)step->index)); break;
  case STEP_GLOBAL:
  case STEP_DEFINE: add_name(out, program->functions.items[step->index].name); break;
  case STEP_EXTERN: add_name(out, program->externs.items[step->index].name); break;
  case STEP_GRAPH: add_name(out, program->graphs.graphs.items[step->index].name); break;
  case STEP_CALL:
  case STEP_CLOSURE:
  case STEP_STAGE: add_routine_name(out, module_routine(module, step->index)); break;
  case STEP_PARTIAL:
  case STEP_HAS_ARITY: buffer_add_number(out, step->index); break;
  case STEP_CASE: {
    const Step *opener = &printer->steps.items[step->opener];
    const uint32_t type = printer->steps.items[opener->operands.items[0]].type;
    if (type_has_constructors(module_type(module, type)))
      add_constructor(printer, type, step->index);
    else
      add_literal(out, &module->literals.items[step->index]);
    break;
  }
  default: out->length--;
  }
}

static void add_step(const Printer *printer, uint32_t position, uint32_t depth) {
  const Step *step = &printer->steps.items[position];
  buffer_format(printer->out, "%5" PRIu32 "  %*s", position, 2 * (int)(depth < DEEPEST_INDENT ? depth : DEEPEST_INDENT),
                "");
  if (step_gives_value(step->kind) && step->type != printer->module->types.unit) {
    add_declaration(printer, position);
    buffer_add_string(printer->out, " = ");
  }
  buffer_add_string(printer->out, step_traits[step->kind].name);
  add_detail(printer, step);
  for (uint32_t i = 0; i < step->operands.count; i++) {
    buffer_add_string(printer->out, i == 0 ? " " : ", ");
    add_value(printer, step->operands.items[i]);
  }
  buffer_add_byte(printer->out, '\n');
}

void dump_routine(Buffer *out, const Module *module, const Routine *routine) {
  const Printer printer = {out, module, routine->steps};
  buffer_add_string(out, "routine ");
  add_routine_name(out, routine);
  buffer_add_byte(out, '(');
  for (uint32_t i = 0; i < routine->arity; i++) {
    buffer_add_string(out, i > 0 ? ", " : "");
    add_declaration(&printer, i);
  }
  buffer_add_string(out, "): ");
  dump_type(out, module, routine->result);
  buffer_add_byte(out, '\n');
  for (uint32_t i = routine->arity, depth = 0; i < routine->steps.count; i++) {
    const Step *step = &routine->steps.items[i];
    depth -= step_ends_region(step->kind) && depth > 0;
    if (!step_is_immediate(step))
      add_step(&printer, i, depth);
    depth += step_opens(step->kind) || step->kind == STEP_CASE;
  }
}
