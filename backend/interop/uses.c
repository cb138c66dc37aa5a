// The Go for what an extern does, given its arguments as Go's own values. base/go/uses.h has the signatures.
#include "backend/interop/interop.h"

typedef struct {
  Interop *interop;
  Passage *passage;
  const Extern *use;
  GoBinding binding;
  const GoType *function;
  Texts arguments;
  Text wrapper;
} Use;

// In a template, a digit after `$` is an argument; `$R` is the first result's type, and `$E` what that points to.
// `lines` run first, and `value` gives the results.
static const struct {
  const char *lines, *value;
} TEMPLATES[GO_OPERATION_NONE] = {
    [GO_OPERATION_OPTION] = {"", "$0, $0 != nil"},
    [GO_OPERATION_EQUAL] = {"", "interface{}($0) == interface{}($1)"},
    [GO_OPERATION_ERROR] = {"", "errorOfText($0)"},
    [GO_OPERATION_MESSAGE] = {"", "errorMessage($0)"},
    [GO_OPERATION_WRAP] = {"", "wrapError($0, $1)"},
    [GO_OPERATION_ERROR_AS] = {"var target_v $R\nis_v := errorAs($0, &target_v)\n", "target_v, is_v"},
    [GO_OPERATION_ANY] = {"", "interface{}($0)"},
    [GO_OPERATION_CAST] = {"", "interface{}($0).($R)"},
    [GO_OPERATION_NEW] = {"", "($R)(new($E))"},
    [GO_OPERATION_SIZE] = {"", "len($0)"},
    [GO_OPERATION_GET] = {"", "$1[$0]"},
    [GO_OPERATION_SET] = {"", "$2[$0] = $1"},
    [GO_OPERATION_DELETE] = {"", "delete($1, $0)"},
    [GO_OPERATION_KEYS] =
        {"keys_v := make($R, 0, len($0))\nfor key_v := range $0 {\n\tkeys_v = append(keys_v, key_v)\n}\n", "keys_v"},
    [GO_OPERATION_ITEMS] = {"items_v := $0\n", "items_v[:]"},
    [GO_OPERATION_POINTER] = {"var copy_v $E = $0\n", "($R)(&copy_v)"},
    [GO_OPERATION_LOAD] = {"", "*$0"},
    [GO_OPERATION_STORE] = {"", "*$1 = $0"},
    [GO_OPERATION_CHANNEL] = {"", "make($R, $0)"},
    [GO_OPERATION_SEND] = {"", "$1 <- $0"},
    [GO_OPERATION_RECEIVE] = {"", "<-$0"},
    [GO_OPERATION_POLL] = {"item_v, is_v := *new($R), false\nselect {\ncase item_v, is_v = <-$0:\ndefault:\n}\n",
                           "item_v, is_v"},
    [GO_OPERATION_CLOSE] = {"", "close($0)"},
    [GO_OPERATION_COMPLEX] = {"", "complex($0, $1)"},
    [GO_OPERATION_WIDEN] = {"", "($R)($0)"},
    [GO_OPERATION_PARTS] = {"", "real($0), imag($0)"},
};

static const GoType *result_type(const Use *use) {
  return interop_go(use->interop, use->function->results.items[0]);
}

static const char *expand(const Use *use, const char *template) {
  Buffer out = {.arena = use->interop->arena};
  for (const char *next = template; *next != '\0'; next++) {
    if (*next != '$')
      buffer_add_byte(&out, *next);
    else if (*++next == 'R')
      buffer_add_string(&out, interop_go_type(use->interop, use->function->results.items[0]));
    else if (*next == 'E')
      buffer_add_string(&out, interop_go_type(use->interop, result_type(use)->parts.items[0]));
    else
      buffer_add(&out, use->arguments.items[*next - '0']);
  }
  return buffer_text(&out).bytes;
}

static void add_lines(const Use *use, const char *lines) {
  for (const char *end; (end = strchr(lines, '\n')) != NULL; lines = end + 1)
    buffer_format(&use->passage->before, "%s%.*s\n", use->passage->indent, (int)(end - lines), lines);
}

static const char *operation(const Use *use, GoOperation which) {
  const char *value = TEMPLATES[which].value;
  if (which == GO_OPERATION_NEW && result_type(use)->kind == GO_MAP)
    value = "make($R)";
  if (which == GO_OPERATION_CAST && use->function->results.items[0] == GO_TYPE_INT)
    value = "integerIn($0)";
  add_lines(use, expand(use, TEMPLATES[which].lines));
  return expand(use, value);
}

// The arguments from `first` on. `go vet` refuses a format that is not constant and has nothing after it.
static const char *call(const Use *use, const char *callee, uint32_t first) {
  const Interop *interop = use->interop;
  Buffer list = {.arena = interop->arena};
  for (uint32_t i = first; i < use->arguments.count; i++)
    buffer_format_item(&list, "%s", use->arguments.items[i].bytes);
  if (use->arguments.count < use->function->parts.count)
    buffer_format_item(&list, "nil...");
  else if (match_spreads(interop->program, &interop->go, use->use->parameters, use->function))
    buffer_add_string(&list, "...");
  return interop_format(interop, "%s(%s)", callee, buffer_text(&list).bytes);
}

// The first argument, at exactly the type of its parameter.
static const char *receiver(const Use *use) {
  const Interop *interop = use->interop;
  const GroundType *own = interop_ground(interop, use->use->parameters.items[0]);
  const uint32_t wanted = use->function->parts.items[0];
  if (own->kind == GROUND_EXTERN && interop->go.extern_types.items[own->index] == wanted)
    return use->arguments.items[0].bytes;
  return interop_format(interop, "(%s)(%s)", interop_go_type(interop, wanted), use->arguments.items[0].bytes);
}

// Declares a type whose methods call the functions that it holds, and gives its name.
static const char *declare_adapter(const Use *use, Buffer *out) {
  Interop *interop = use->interop;
  const Texts methods = use->use->members;
  const char *name = interop_format(interop, "%s_adapter", use->wrapper.bytes);
  Texts fields = {0};
  for (uint32_t i = 0; i < methods.count; i++)
    ARRAY_PUSH(interop->arena, &fields,
               text_format(interop->arena, "m%u %s", i, interop_go_type(interop, use->function->parts.items[i])));
  go_declare_struct(out, name, fields);
  for (uint32_t i = 0; i < methods.count; i++) {
    const GoType *method = interop_go(interop, use->function->parts.items[i]);
    Text *names = ARENA_NEW(interop->arena, Text, method->parts.count);
    Buffer list = {.arena = interop->arena};
    for (uint32_t k = 0; k < method->parts.count; k++) {
      names[k] = text_format(interop->arena, "p%u", k);
      buffer_format_item(&list, "%s", names[k].bytes);
    }
    buffer_format(out, "\nfunc (a *%s) %.*s%s {\n\t%sa.m%u(%s%s)\n}\n", name, TEXT_ARGUMENTS(methods.items[i]),
                  go_foreign_signature(interop->file, method, names), method->results.count > 0 ? "return " : "", i,
                  buffer_text(&list).bytes, method->variadic ? "..." : "");
  }
  return name;
}

static const char *make_interface(const Use *use, Buffer *out) {
  const char *adapter = declare_adapter(use, out);
  Buffer list = {.arena = use->interop->arena};
  for (uint32_t i = 0; i < use->arguments.count; i++)
    buffer_format_item(&list, "%s", use->arguments.items[i].bytes);
  return interop_format(use->interop, "%s(&%s{%s})", expand(use, "$R"), adapter, buffer_text(&list).bytes);
}

static const char *make_struct(const Use *use) {
  const Interop *interop = use->interop;
  const Texts labels = use->use->members;
  const uint32_t first = use->arguments.count - labels.count;
  const char *type = expand(use, use->binding.by_address ? "$E" : "$R");
  add_lines(use, first > 0 ? interop_format(interop, "var made_v %s = %s\n", type, use->arguments.items[0].bytes)
                           : interop_format(interop, "var made_v %s\n", type));
  for (uint32_t i = 0; i < labels.count; i++)
    add_lines(use, interop_format(interop, "made_v.%.*s = %s\n", TEXT_ARGUMENTS(labels.items[i]),
                                  use->arguments.items[first + i].bytes));
  return use->binding.by_address ? "&made_v" : "made_v";
}

static const char *make(const Use *use, Buffer *out) {
  const GoKind kind = result_type(use)->kind;
  if (use->use->members.count == 0 && use->arguments.count > 0)
    return receiver(use);
  if (use->binding.by_address || kind == GO_STRUCT)
    return make_struct(use);
  if (use->use->members.count > 0)
    return make_interface(use, out);
  return expand(use, kind == GO_MAP || kind == GO_CHANNEL ? "make($R)" : "*new($R)");
}

const char *interop_use(Interop *interop, Buffer *out, Passage *passage, GoCall site, Texts arguments) {
  const Extern *declared = &interop->program->externs.items[site.index];
  const GoBinding binding = interop->go.externs.items[site.index];
  const Use use = {interop, passage, declared, binding, interop_go(interop, binding.function), arguments, site.wrapper};
  if (extern_is_operation(declared)) {
    const GoOperation which = go_operation_named(declared->go.name);
    return which == GO_OPERATION_INVOKE ? call(&use, receiver(&use), 1) : operation(&use, which);
  }
  if (declared->form == GO_FORM_MAKE)
    return make(&use, out);
  const bool is_member = declared->members.count > 0;
  const char *target =
      is_member ? interop_format(interop, "%s.%.*s", receiver(&use), TEXT_ARGUMENTS(declared->members.items[0]))
                : go_foreign(interop->file, declared->go);
  if (declared->form == GO_FORM_CALL)
    return call(&use, target, is_member ? 1 : 0);
  if (declared->form == GO_FORM_WRITE)
    return interop_format(interop, "%s = %s", target, arguments.items[arguments.count - 1].bytes);
  // Left to itself, an untyped constant would be an `int`, which it may not fit.
  if (!is_member && !result_type(&use)->named && go_type_is_scalar(result_type(&use)))
    return interop_format(interop, "%s(%s)", expand(&use, "$R"), target);
  return interop_format(interop, "%s%s", binding.by_address ? "&" : "", target);
}
