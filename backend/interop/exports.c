// Writes the declarations that surface.c has planned.
#include "backend/go/values.h"
#include "backend/interop/interop.h"

static const char *shown_type(const Interop *interop, uint32_t type) {
  return interop_go_type(interop, interop->surface.go_types.items[type]);
}

static const char *convert(Interop *interop, Direction direction, uint32_t type, const char *value) {
  return interop_convert(interop, direction, type, interop->surface.go_types.items[type], value);
}

// The source's name for a parameter, unless that would hide something that the function's body needs.
static Text name_parameter(const Interop *interop, Table *taken, Text source_name) {
  static const char predeclared[] = "append bool byte error false float64 int64 len new nil rune string true";
  Text name = source_name.length > 0 ? surface_lower_case(interop->arena, source_name)
                                     : text_format(interop->arena, "v%u", taken->keys.count + 1);
  if (surface_is_keyword(name) || text_is_among(name, predeclared) ||
      table_find(&interop->file->runtime.names, name) != NONE)
    name = text_format(interop->arena, "%sArg", name.bytes);
  return surface_claim(taken, name);
}

static const char *call_routine(Interop *interop, const Function *function, const Routine *routine,
                                const Text *values) {
  Buffer arguments = {.arena = interop->arena};
  if (routine->wide_arity > 0)
    go_add_construct(interop->file, &arguments, routine->steps.items[0].type, 0, values);
  for (uint32_t i = 0; i < function->arity && routine->wide_arity == 0; i++)
    if (values[i].length > 0)
      buffer_format_item(&arguments, "%s", values[i].bytes);
  return interop_format(interop, "%s(%s)", interop_routine(interop, routine->number), buffer_text(&arguments).bytes);
}

// What every way into the package starts with.
static Passage enter(const Interop *interop) {
  Passage passage = interop_passage(interop, "\t");
  if (interop->program->externs.count > 0) {
    buffer_add_string(&passage.before, "\treturned_v := false\n\tdefer passCrashOn(&returned_v)\n");
    buffer_add_string(&passage.afterwards, "\treturned_v = true\n");
  }
  if (interop->border.in_turn)
    buffer_add_string(&passage.before, "\ttakeTurn()\n\tdefer leaveTurn()\n");
  return passage;
}

static const char *describe_function(const Interop *interop, const SurfaceFunction *shown, const SurfaceType *owner) {
  static const struct {
    const char *method, *meaning;
  } accessors[] = {
      {"Len", "gives the number of entries"},
      {"Has", "reports whether the key is there"},
      {"Get", "gives the key's value, and whether it has one"},
      {"Keys", "gives the keys, in the container's order"},
      {"Values", "gives the values, in the container's order"},
      {"Insert", "adds an entry. If it has a result, that is a new container, and this one stays as it is"},
      {"Remove", "drops the key. If it has a result, that is a new container, and this one stays as it is"}};
  for (size_t i = 0; shown->role == SURFACE_AS_METHOD && i < sizeof accessors / sizeof *accessors; i++)
    if (text_is(shown->name, accessors[i].method))
      return interop_format(interop, "%s %s.", shown->name.bytes, accessors[i].meaning);
  if (owner != NULL)
    return interop_format(interop, "%s makes an empty %s.", shown->name.bytes, owner->name.bytes);
  Buffer origin = {.arena = interop->arena};
  go_add_remark(&origin, interop->program->functions.items[shown->function].origin);
  return interop_format(interop, "%s calls the Monocert function %s.", shown->name.bytes, buffer_text(&origin).bytes);
}

// `owner` is NULL, or the type that the function belongs to.
static void write_function(Interop *interop, Buffer *out, const SurfaceFunction *shown, const SurfaceType *owner) {
  const Function *function = &interop->program->functions.items[shown->function];
  const GoType *signature = interop_go(interop, shown->go_type);
  const bool is_method = shown->role == SURFACE_AS_METHOD;
  Table names = {.arena = interop->arena};
  Texts parameters = {0};
  Text *values = ARENA_NEW(interop->arena, Text, function->arity);
  Passage passage = enter(interop);
  for (uint32_t i = 0; i < function->arity; i++) {
    const uint32_t type = function->body.items[i].type, go_type = interop->surface.go_types.items[type];
    if (interop_is_unit(interop, type))
      continue;
    const bool is_receiver = is_method && i + 1 == function->arity;
    const Text name = name_parameter(interop, &names, is_receiver ? TEXT("handle") : function->sources[i].name);
    ARRAY_PUSH(interop->arena, &parameters, name);
    values[i] = text_of(interop_pass(interop, &passage, FROM_GO, type, go_type, name.bytes));
  }
  interop_write_comment(interop, out, shown->comment, describe_function(interop, shown, owner));
  buffer_add_string(out, "\nfunc ");
  if (is_method && owner != NULL && parameters.count > 0)
    buffer_format(out, "(%s %s) ", parameters.items[parameters.count - 1].bytes, owner->name.bytes);
  buffer_format(out, "%s%s {\n", shown->name.bytes, go_foreign_signature(interop->file, signature, parameters.items));
  const char *call = call_routine(interop, function, module_routine(interop->module, shown->function), values);
  interop_write_call_from_go(interop, out, &passage, call, function->result, signature->results);
  buffer_add_string(out, "}\n");
}

// ---- JSON

static void write_codec(Interop *interop, Buffer *out, const SurfaceFunction *shown, const SurfaceType *owner) {
  const Function *function = &interop->program->functions.items[shown->function];
  const bool marshals = shown->role == SURFACE_AS_MARSHAL;
  const Text argument = text_of(marshals ? convert(interop, FROM_GO, owner->type, "value") : "validText(string(text))");
  const char *call = call_routine(interop, function, module_routine(interop->module, shown->function), &argument);
  Passage passage = enter(interop);
  if (marshals)
    buffer_format(
        out,
        "\n// MarshalJSON gives what Json.encode does.\nfunc (value %s) MarshalJSON() (text []byte, problem error) {\n",
        owner->name.bytes);
  else
    buffer_format(out,
                  "\n// UnmarshalJSON reads what Json.decode does.\nfunc (value *%s) UnmarshalJSON(text []byte) "
                  "(problem error) {\n",
                  owner->name.bytes);
  buffer_format(out, "\tdefer returnCrash(&problem)\n%s\tresult_v := %s\n%s", buffer_text(&passage.before).bytes, call,
                buffer_text(&passage.afterwards).bytes);
  if (marshals) {
    buffer_add_string(out, "\treturn []byte(result_v), nil\n}\n");
    return;
  }
  buffer_format(out, "\tif %s {\n\t\treturn %s\n\t}\n", interop_test(interop, function->result, 1, "result_v"),
                interop_error_to_go(interop, function->result));
  buffer_format(out, "\t*value = %s\n\treturn nil\n}\n",
                convert(interop, TO_GO, owner->type, interop_field(interop, function->result, 0, 0, "result_v")));
}

// Left to itself, encoding/json would write a handle as `{}`, and read nothing into it.
static void write_no_codec(Buffer *out, const char *name, SurfaceRole role) {
  if (role == SURFACE_AS_MARSHAL)
    buffer_format(
        out, "\n// MarshalJSON fails.\nfunc (%s) MarshalJSON() ([]byte, error) {\n\treturn nil, noCodec(\"%s\")\n}\n",
        name, name);
  else
    buffer_format(out,
                  "\n// UnmarshalJSON fails.\nfunc (*%s) UnmarshalJSON([]byte) error {\n\treturn noCodec(\"%s\")\n}\n",
                  name, name);
}

static void write_methods(Interop *interop, Buffer *out, const SurfaceType *declared) {
  bool has_role[SURFACE_AS_UNMARSHAL + 1] = {false};
  for (uint32_t i = 0; i < declared->methods.count; i++) {
    const SurfaceFunction *method = &declared->methods.items[i];
    has_role[method->role] = true;
    if (method->role == SURFACE_AS_MARSHAL || method->role == SURFACE_AS_UNMARSHAL)
      write_codec(interop, out, method, declared);
    else
      write_function(interop, out, method, declared);
  }
  const bool is_handle = declared->kind == SURFACE_VARIANT || declared->kind == SURFACE_OPAQUE;
  for (SurfaceRole role = SURFACE_AS_MARSHAL; role <= SURFACE_AS_UNMARSHAL && is_handle; role++)
    if (!has_role[role])
      write_no_codec(out, declared->name.bytes, role);
}

// ---- Types

// `fallback` follows the type's name.
static void write_type_comment(const Interop *interop, Buffer *out, const SurfaceType *declared, const char *fallback) {
  const GroundType *type = interop_ground(interop, declared->type);
  const Text comment = type->kind == GROUND_DATA ? interop->program->data.items[type->index].comment : TEXT("");
  interop_write_comment(interop, out, comment, interop_format(interop, "%s %s", declared->name.bytes, fallback));
}

static void write_record(Interop *interop, Buffer *out, const SurfaceType *declared) {
  const Numbers fields = surface_record_fields(interop_ground(interop, declared->type));
  Texts lines = {0};
  for (uint32_t i = 0; i < fields.count; i++)
    ARRAY_PUSH(
        interop->arena, &lines,
        text_format(interop->arena, "%s %s", declared->members.items[i].bytes, shown_type(interop, fields.items[i])));
  write_type_comment(interop, out, declared, "is copied to and from Monocert, field by field.");
  go_declare_struct(out, declared->name.bytes, lines);
}

static const ConstructorNames *constructor_names(const Interop *interop, const SurfaceType *declared) {
  return interop->program->data.items[interop_ground(interop, declared->type)->index].constructors.items;
}

static void write_enumeration(Interop *interop, Buffer *out, const SurfaceType *declared) {
  const char *name = declared->name.bytes;
  write_type_comment(interop, out, declared, "is one of the constants below.");
  buffer_format(out, "\ntype %s int\n\nconst (\n\t%s %s = iota\n", name, declared->members.items[0].bytes, name);
  for (uint32_t i = 1; i < declared->members.count; i++)
    buffer_format(out, "\t%s\n", declared->members.items[i].bytes);
  buffer_format(out,
                ")\n\n// String gives the constructor's name.\nfunc (value %s) String() string {\n"
                "\tif value < 0 || value >= %u {\n\t\treturn \"%s(\" + strconv.Itoa(int(value)) + \")\"\n\t}\n"
                "\treturn [...]string{",
                name, declared->members.count, name);
  for (uint32_t i = 0; i < declared->members.count; i++) {
    buffer_add_string(out, i > 0 ? ", " : "");
    go_add_string(out, constructor_names(interop, declared)[i].name);
  }
  buffer_add_string(out, "}[value]\n}\n");
}

static void write_constructor(Interop *interop, Buffer *out, const SurfaceType *declared, uint32_t constructor) {
  const Numbers fields = interop_ground(interop, declared->type)->layout.items[constructor];
  const Texts labels = constructor_names(interop, declared)[constructor].labels;
  Table names = {.arena = interop->arena};
  Buffer parameters = {.arena = interop->arena};
  Text *values = ARENA_NEW(interop->arena, Text, fields.count);
  for (uint32_t i = 0; i < fields.count; i++) {
    const Text name = name_parameter(interop, &names, i < labels.count ? labels.items[i] : TEXT(""));
    buffer_format_item(&parameters, "%s %s", name.bytes, shown_type(interop, fields.items[i]));
    values[i] = text_of(convert(interop, FROM_GO, fields.items[i], name.bytes));
  }
  const char *name = declared->members.items[constructor].bytes, *type = declared->name.bytes;
  buffer_format(
      out, "\n// %s makes a %s.\nfunc %s(%s) %s {\n\treturn %s\n}\n", name, type, name, buffer_text(&parameters).bytes,
      type, convert(interop, TO_GO, declared->type, interop_construct(interop, declared->type, constructor, values)));
}

static void write_view(Interop *interop, Buffer *out, const SurfaceType *declared, uint32_t constructor, Text word) {
  const Numbers fields = interop_ground(interop, declared->type)->layout.items[constructor];
  Buffer results = {.arena = interop->arena}, zeros = results, values = results;
  for (uint32_t i = 0; i < fields.count; i++) {
    const char *field = interop_field(interop, declared->type, constructor, i, "value");
    buffer_format(&results, "%s, ", shown_type(interop, fields.items[i]));
    buffer_format(&zeros, "*new(%s), ", shown_type(interop, fields.items[i]));
    buffer_format(&values, "%s, ", convert(interop, TO_GO, fields.items[i], field));
  }
  const bool is_bare = fields.count == 0;
  const char *method = interop_format(interop, "%s%s", is_bare ? "Is" : "As", word.bytes);
  buffer_format(out, "\n// %s %s made by %s.\nfunc (handle %s) %s() %s%sbool%s {\n", method,
                is_bare ? "reports whether it was" : "gives the fields, and true, if it was",
                declared->members.items[constructor].bytes, declared->name.bytes, method, is_bare ? "" : "(",
                buffer_text(&results).bytes, is_bare ? "" : ")");
  const char *value = convert(interop, FROM_GO, declared->type, "handle");
  if (declared->members.count == 1) {
    buffer_format(out, "\tvalue := %s\n\t_ = value\n\treturn %strue\n}\n", value, buffer_text(&values).bytes);
    return;
  }
  buffer_format(out, "\tif value := %s; %s {\n\t\treturn %strue\n\t}\n\treturn %sfalse\n}\n", value,
                interop_test(interop, declared->type, constructor, "value"), buffer_text(&values).bytes,
                buffer_text(&zeros).bytes);
}

static void write_handle(Interop *interop, Buffer *out, const SurfaceType *declared) {
  Text lines[] = {text_format(interop->arena, "value %s", interop_type(interop, declared->type)), TEXT("valid bool")};
  write_type_comment(interop, out, declared, "is a handle on a Monocert value. Its zero value is not valid.");
  go_declare_struct(out, declared->name.bytes, (Texts){.items = lines, .count = 2});
  Table words = {.arena = interop->arena};
  for (uint32_t i = 0; i < declared->members.count; i++) {
    write_constructor(interop, out, declared, i);
    const Text word = surface_upper_case(interop->arena, constructor_names(interop, declared)[i].name);
    write_view(interop, out, declared, i, surface_claim(&words, word));
  }
}

void interop_write_exports(Interop *interop, Buffer *out) {
  const Surface *surface = &interop->surface;
  for (uint32_t i = 0; i < surface->functions.count; i++)
    write_function(interop, out, &surface->functions.items[i], NULL);
  for (uint32_t i = 0; i < surface->types.count; i++) {
    const SurfaceType *declared = &surface->types.items[i];
    switch (declared->kind) {
    case SURFACE_STRUCT: write_record(interop, out, declared); break;
    case SURFACE_ENUMERATION: write_enumeration(interop, out, declared); break;
    case SURFACE_VARIANT:
    case SURFACE_OPAQUE: write_handle(interop, out, declared); break;
    }
    write_methods(interop, out, declared);
  }
}

static void write_record_conversion(Interop *interop, Buffer *out, const SurfaceType *declared, Direction direction) {
  const Numbers fields = surface_record_fields(interop_ground(interop, declared->type));
  if (direction == TO_GO) {
    buffer_format(out, "\tvar record %s\n", declared->name.bytes);
    for (uint32_t i = 0; i < fields.count; i++)
      buffer_format(out, "\trecord.%s = %s\n", declared->members.items[i].bytes,
                    convert(interop, TO_GO, fields.items[i], interop_field(interop, declared->type, 0, i, "value")));
    buffer_add_string(out, "\treturn record\n");
    return;
  }
  Text *values = ARENA_NEW(interop->arena, Text, fields.count);
  for (uint32_t i = 0; i < fields.count; i++)
    values[i] = text_of(convert(interop, FROM_GO, fields.items[i],
                                interop_format(interop, "value.%s", declared->members.items[i].bytes)));
  buffer_format(out, "\treturn %s\n", interop_construct(interop, declared->type, 0, values));
}

void interop_write_declared_conversion(Interop *interop, Buffer *out, Conversion conversion) {
  const SurfaceType *declared = &interop->surface.types.items[interop->surface.declarations.items[conversion.type]];
  const char *name = declared->name.bytes;
  const bool is_enumeration = declared->kind == SURFACE_ENUMERATION;
  if (declared->kind == SURFACE_STRUCT)
    write_record_conversion(interop, out, declared, conversion.direction);
  else if (conversion.direction == TO_GO)
    buffer_format(out, "\treturn %s%s\n", name, is_enumeration ? "(value)" : "{value: value, valid: true}");
  else if (is_enumeration)
    buffer_format(
        out,
        "\tif value < 0 || value >= %u {\n\t\tpanic(fail(value.String()+\" is none of the constants\", \"\"))\n"
        "\t}\n\treturn %s(value)\n",
        declared->members.count, interop_type(interop, conversion.type));
  else
    buffer_format(out,
                  "\tif !value.valid {\n\t\tpanic(fail(\"a zero %s is not valid\", \"\"))\n\t}\n\treturn value.value\n",
                  name);
}
