// V_TYPES: Core alone is well typed, so that a monomorphizer may rely on it. Certificates do not need this rule, since
// V_B017 and V_BODY type every residue.
//
// A trait does not declare its methods' types. But a use through a bound shows one: in `showTo(out, x)` with `x: a`,
// `a` can only stand for Self. The first such use is the method's *model*, and the others and every impl must agree
// with it.
#include "rules.h"
#include "text.h"
#include "typing.h"
#include <ctype.h>

// A function's type as a node shows it: the types of its operands, and then its own. A definition has no node.
typedef struct {
  const Body *body;
  const Node *node;
  uint32_t rest;
  uint32_t taken; // how many parameters have been read from it
} Signature;

typedef struct {
  const Definition *sample; // the method in some impl, or NULL. Without one, no use of it is ever copied
  Signature model;
  List variables; // arguments for the model's scope: all NONE, but the one for Self
  uint32_t *self_argument;
} Method;

static uint32_t take_parameter(Typing *typing, Signature *signature) {
  uint32_t position = signature->taken++;
  if (signature->node && position < signature->node->operands.count)
    return operand_type(signature->body, signature->node, position);
  uint32_t arrow = signature->rest;
  require(typing->check, "12.1", typing->types->at[arrow].keyword == TYPE_ARROW,
          "node %u is not well typed: its callee has more parameters than %s", typing->number,
          type_text(typing->check, typing->types, arrow));
  signature->rest = arrow_rest(typing->types, arrow);
  return arrow_parameter(typing->types, arrow);
}

// Neither has more operands than the arity.
static void require_signature(Typing *typing, const char *clause, Signature declared, List arguments, Signature found,
                              uint32_t arity) {
  spend(typing->check, arity);
  for (uint32_t i = 0; i < arity; i++) {
    uint32_t expected = take_parameter(typing, &declared);
    require_substitution(typing, clause, expected, arguments, take_parameter(typing, &found));
  }
  require_substitution(typing, clause, declared.rest, arguments, found.rest);
}

static void check_call(Typing *typing, Signature found, uint32_t definition, List arguments) {
  const Definition *callee = &typing->check->bundle->definitions.at[definition];
  require_argument_count(typing->check, "12.1", typing->body, typing->number, callee->body.arity);
  require_signature(typing, "12.1", (Signature){.rest = callee->type}, arguments, found, callee->body.arity);
}

static void require_model(Typing *typing, Method *method, uint32_t self, Signature found) {
  *method->self_argument = self;
  require_signature(typing, "12.2", method->model, method->variables, found, method->sample->body.arity);
}

static void check_use_of_bound(Typing *typing, Signature found, Method *method, uint32_t self) {
  Check *check = typing->check;
  if (!method->sample)
    return;
  require_argument_count(check, "12.2", typing->body, typing->number, method->sample->body.arity);
  if (!method->model.node) {
    const Type *variable = &typing->types->at[self];
    uint32_t count = check->bundle->scopes.at[variable->scope].variable_count;
    spend(check, count);
    uint32_t *arguments = ALLOCATE(check, count, uint32_t);
    for (uint32_t i = 0; i < count; i++)
      arguments[i] = NONE;
    *method = (Method){method->sample, found, {arguments, count}, &arguments[variable->index]};
  }
  require_model(typing, method, self, found);
}

static void check_reference(Typing *typing, const Node *node, Method *methods) {
  const Bundle *bundle = typing->check->bundle;
  const Use *use = &bundle->uses.at[node->index];
  Signature found = {.body = typing->body, .node = node, .rest = node->type};
  if (use->definition != NONE) {
    check_call(typing, found, use->definition, use->types);
    return;
  }
  const Evidence *evidence = &bundle->evidence.at[use->evidence.at[0]];
  if (evidence->impl != NONE)
    check_call(typing, found, bundle->impls.at[evidence->impl].methods.at[use->method],
               bundle->types.at[evidence->type].children);
  else
    check_use_of_bound(typing, found, &methods[bundle->traits.at[evidence->trait].first_method + use->method],
                       evidence->type);
}

// A refusal is placed at the model, and names the impl's method.
static void check_impl_method(Typing *typing, Method *method, const Impl *impl, const Definition *own) {
  Check *check = typing->check;
  check->subject = own->word;
  check->line = method->model.body->line;
  typing->number = (uint32_t)(method->model.node - method->model.body->nodes);
  require(check, "12.2", own->body.arity == method->sample->body.arity, "the method has %u parameters, and %s has %u",
          own->body.arity, quoted(check, method->sample->word), method->sample->body.arity);
  require_model(typing, method, impl->type, (Signature){.rest = own->type});
}

static void require_own_name(Check *check, Span word, uint32_t line) {
  check->line = line;
  uint32_t first = keys_add(check, KEYS_TYPE_NAMES, word, line);
  require(check, "12.3", first == line, "the type on line %u has the name %s too", first, quoted(check, word));
}

// Residues are named after their types, so two types of one name would give two residues one name.
static void check_type_names(Check *check) {
  const Bundle *bundle = check->bundle;
  for (uint32_t i = 0; i < bundle->extern_types.count; i++)
    require_own_name(check, bundle->extern_types.at[i].word, bundle->extern_types.line + i);
  for (uint32_t i = 0; i < bundle->data.count; i++)
    require_own_name(check, bundle->data.at[i].word, bundle->data.line + i);
  for (uint32_t i = 0; i < bundle->types.count; i++) {
    const char *keyword = type_keywords[bundle->types.at[i].keyword];
    check->line = bundle->types.line + i;
    bool is_built_in =
        isupper(keyword[0]) || bundle->types.at[i].keyword == TYPE_TUPLE || bundle->types.at[i].keyword == TYPE_ARROW;
    require(check, "12.3", !is_built_in || keys_find(check, KEYS_TYPE_NAMES, span_of(keyword)) == NONE,
            "a declared type has the name of this built-in one, `%s`", keyword);
  }
}

void check_types(Check *check) {
  check_type_names(check);

  const Bundle *bundle = check->bundle;
  const Definition *definitions = bundle->definitions.at;
  Typing typing = {.check = check,
                   .types = &bundle->types,
                   .parts = search_new(check, bundle->types.count),
                   .found = ALLOCATE(check, bundle->types.count, uint32_t)};
  Method *methods = ALLOCATE(check, bundle->method_count, Method);
  for (const Impl *impl = bundle->impls.at; impl < bundle->impls.at + bundle->impls.count; impl++)
    for (uint32_t i = 0; i < impl->methods.count; i++)
      methods[bundle->traits.at[impl->trait].first_method + i].sample = &definitions[impl->methods.at[i]];

  for (uint32_t i = 0; i < bundle->definitions.count; i++) {
    const Body *body = &definitions[i].body;
    check->subject = definitions[i].word;
    check->line = body->line;
    check_node_types(&typing, body, definitions[i].type);
    for (typing.number = 0; typing.number < body->count; typing.number++) {
      const Node *node = &body->nodes[typing.number];
      if (node->has_reference && node->operation != OP_MENTION)
        check_reference(&typing, node, methods);
    }
  }

  for (const Impl *impl = bundle->impls.at; impl < bundle->impls.at + bundle->impls.count; impl++)
    for (uint32_t i = 0; i < impl->methods.count; i++) {
      Method *method = &methods[bundle->traits.at[impl->trait].first_method + i];
      if (method->model.node)
        check_impl_method(&typing, method, impl, &definitions[impl->methods.at[i]]);
    }
}
