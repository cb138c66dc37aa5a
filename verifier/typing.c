// Clause 7.3: what each node demands of its own type and its operands'. Types are hash-consed, so equal types have
// equal numbers. Only the fields of a data type differ between residues, which have layouts, and Core, which
// substitutes.
#include "typing.h"
#include "primitives.h"
#include "text.h"
#include <stdio.h>

static bool is_substitution(Typing *typing, uint32_t declared, List arguments, uint32_t found) {
  const Type *types = typing->types->at;
  search_restart(&typing->parts);
  search_add(&typing->parts, declared);
  typing->found[declared] = found;
  for (uint32_t part; (part = search_next(&typing->parts)) != NONE;) {
    const Type *open = &types[part];
    const Type *filled = &types[typing->found[part]];
    if (open->scope == 0 || open->keyword == TYPE_VARIABLE) {
      if (typing->found[part] != (open->scope == 0 ? part : arguments.at[open->index]))
        return false;
      continue;
    }
    if (!same_head(open, filled))
      return false;
    spend(typing->check, open->children.count);
    for (uint32_t i = 0; i < open->children.count; i++) {
      uint32_t child = open->children.at[i];
      if (search_add(&typing->parts, child))
        typing->found[child] = filled->children.at[i];
      else if (typing->found[child] != filled->children.at[i])
        return false;
    }
  }
  return true;
}

void require_substitution(Typing *typing, const char *clause, uint32_t declared, List arguments, uint32_t found) {
  Check *check = typing->check;
  require(check, clause, is_substitution(typing, declared, arguments, found),
          "node %u is not well typed: expected the declared %s with its type arguments put in, found %s",
          typing->number, type_text(check, typing->types, declared), type_text(check, typing->types, found));
}

static void require_type(Typing *typing, const char *what, uint32_t expected, uint32_t found) {
  Check *check = typing->check;
  require(check, "7.3", found == expected, "node %u is not well typed: %s should be %s, and is %s", typing->number,
          what, type_text(check, typing->types, expected), type_text(check, typing->types, found));
}

static void require_sort(Typing *typing, bool holds, const char *sort, uint32_t found) {
  require(typing->check, "7.3", holds, "node %u is not well typed: it needs %s, not %s", typing->number, sort,
          type_text(typing->check, typing->types, found));
}

static void require_operand_count(Typing *typing, const Node *node, uint32_t count) {
  require(typing->check, "7.3", node->operands.count == count,
          "node %u is not well typed: it takes %u operands, not %u", typing->number, count, node->operands.count);
}

// The fields as they are declared, of a constructor that the type has.
static List declared_fields(const Typing *typing, const Type *type, uint32_t constructor) {
  return type->keyword == TYPE_DATA ? typing->check->bundle->data.at[type->index].fields[constructor] : type->children;
}

static void require_field(Typing *typing, uint32_t whole, uint32_t constructor, uint32_t field, uint32_t found) {
  const Type *type = &typing->types->at[whole];
  List declared = declared_fields(typing, type, constructor);
  require_sort(typing, field < declared.count, "a type with that field", whole);
  if (type->keyword != TYPE_DATA)
    require_type(typing, "the field", declared.at[field], found);
  else if (typing->check->bundle->kind == BUNDLE_CORE)
    require_substitution(typing, "7.3", declared.at[field], type->children, found);
  else
    require_type(typing, "the field", type->fields[constructor].at[field], found);
}

static void check_construct(Typing *typing, const Node *node) {
  const Type *type = &typing->types->at[node->type];
  require_sort(typing, node->index < constructor_count(typing->check->bundle, type), "a type with that constructor",
               node->type);
  require_operand_count(typing, node, declared_fields(typing, type, node->index).count);
  for (uint32_t i = 0; i < node->operands.count; i++)
    require_field(typing, node->type, node->index, i, operand_type(typing->body, node, i));
}

// That the field which a `field` or `update` node names has this type.
static void check_named_field(Typing *typing, const Node *node, uint32_t found) {
  const Node *operand = &typing->body->nodes[node->operands.at[0]];
  if (operand->operation == OP_CASE) {
    uint32_t whole = typing->body->nodes[switched_value(typing->body, operand)].type;
    require_sort(typing, typing->types->at[whole].keyword == TYPE_DATA, "a switch on a data type", whole);
    require_field(typing, whole, operand->index, node->index, found);
    return;
  }
  uint32_t count = constructor_count(typing->check->bundle, &typing->types->at[operand->type]);
  require_sort(typing, count == 1, "a type with one constructor", operand->type);
  require_field(typing, operand->type, 0, node->index, found);
}

static void check_list(Typing *typing, const Node *node) {
  uint32_t element = list_element(typing->check->bundle, node->type);
  require_sort(typing, element != NONE, "a list", node->type);
  for (uint32_t i = 0; i < node->operands.count; i++)
    require_type(typing, "an element", element, operand_type(typing->body, node, i));
}

static void check_apply(Typing *typing, const Node *node) {
  uint32_t function = operand_type(typing->body, node, 0);
  require_sort(typing, typing->types->at[function].keyword == TYPE_ARROW, "a function", function);
  require_type(typing, "the argument", arrow_parameter(typing->types, function), operand_type(typing->body, node, 1));
  require_type(typing, "its type", arrow_rest(typing->types, function), node->type);
}

static void check_extern(Typing *typing, const Node *node) {
  const Bundle *bundle = typing->check->bundle;
  const Extern *function = &bundle->externs.at[node->index];
  require_operand_count(typing, node, function->parameters.count);
  for (uint32_t i = 0; i < node->operands.count; i++)
    require_type(typing, "an argument", as_body_type(bundle, function->parameters.at[i]),
                 operand_type(typing->body, node, i));
  require_type(typing, "its type", as_body_type(bundle, function->result), node->type);
}

static void check_exit(Typing *typing, const Node *node) {
  uint32_t block = operand_type(typing->body, node, 0);
  if (node->operands.count == 2)
    require_type(typing, "its value", block, operand_type(typing->body, node, 1));
  else
    require_sort(typing, typing->types->at[block].keyword == TYPE_UNIT, "a value, or a block of Unit", block);
}

static const char *operands_text(Typing *typing, const Node *node) {
  enum { ROOM = 300 };
  char *text = ALLOCATE(typing->check, ROOM, char);
  for (uint32_t i = 0; i < node->operands.count && i < PRIMITIVE_MOST_OPERANDS; i++) {
    size_t used = strlen(text);
    snprintf(text + used, ROOM - used, "%s%s", i > 0 ? ", " : "",
             type_text(typing->check, typing->types, operand_type(typing->body, node, i)));
  }
  return text;
}

// `rest` is what is left of the signature after the parameters before this node.
static void check_node(Typing *typing, const Node *node, uint32_t rest) {
  Check *check = typing->check;
  const Body *body = typing->body;
  switch (node->operation) {
  case OP_PARAM: require_type(typing, "its type", arrow_parameter(typing->types, rest), node->type); break;
  case OP_RETURN: require_type(typing, "its value", rest, operand_type(body, node, 0)); break;
  case OP_APPLY: check_apply(typing, node); break;
  case OP_EXTERN: check_extern(typing, node); break;
  case OP_CONSTRUCT: check_construct(typing, node); break;
  case OP_LIST: check_list(typing, node); break;
  case OP_FIELD: check_named_field(typing, node, node->type); break;
  case OP_EXIT: check_exit(typing, node); break;
  case OP_JOIN: require_type(typing, "its type", body->nodes[node->opener].type, node->type); break;
  case OP_UPDATE:
    require_type(typing, "its type", operand_type(body, node, 0), node->type);
    check_named_field(typing, node, operand_type(body, node, 1));
    break;
  case OP_LITERAL: {
    Keyword keyword = check->bundle->literals.at[node->index].type;
    require_sort(typing, typing->types->at[node->type].keyword == keyword, type_keywords[keyword], node->type);
    break;
  }
  case OP_PRIMITIVE:
    require(check, "7.3", primitive_fits(typing->types, body, node),
            "node %u is not well typed: `%s` does not give %s from (%s)", typing->number, primitives[node->index].name,
            type_text(check, typing->types, node->type), operands_text(typing, node));
    break;
  default: break;
  }
}

void check_node_types(Typing *typing, const Body *body, uint32_t signature) {
  typing->body = body;
  uint32_t rest = signature;
  for (uint32_t i = 0; i < body->count; i++) {
    typing->number = i;
    check_node(typing, &body->nodes[i], rest);
    if (i < body->arity)
      rest = arrow_rest(typing->types, rest);
  }
}
