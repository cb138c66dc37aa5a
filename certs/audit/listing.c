#include "certs/audit/listing.h"

#include "base/code/primitive.h"
#include "base/table.h"
#include "base/utf8.h"
#include "certs/audit/wording.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

// Deeper regions are indented no further, which keeps a listing linear in its body.
enum { INDENT_LIMIT = 32, FLOAT_DIGIT_LIMIT = 17 };

typedef struct {
  Buffer *out;
  Arena *arena; // Freed after each body.
  const Core *core;
  const Specialization *specialization; // NULL while listing Core, whose references are uses.
  const TypeNames *types;
  Numbers *slots;
  bool names_exactly; // Otherwise a variant without callbacks goes by its plain residue's name, as in a report.
  Body body;
  Text *names;      // By node: what an operand calls its value.
  uint32_t *owners; // By `case` node: the node whose value it matched.
  Numbers switches; // The operands of the open switches.
  Numbers blocks;   // The open blocks.
  uint32_t depth;
} Listing;

static void add(const Listing *listing, const char *words) {
  buffer_add_string(listing->out, words);
}

static void add_name(const Listing *listing, Text name) {
  buffer_add(listing->out, wording_printable(listing->arena, name));
}

static bool add_slot(const Listing *listing, char slot, uint32_t number) {
  if (listing->slots == NULL)
    return false;
  buffer_add_byte(listing->out, slot);
  ARRAY_PUSH(listing->out->arena, listing->slots, number);
  return true;
}

static void add_type(const Listing *listing, uint32_t type) {
  if (add_slot(listing, LISTING_TYPE_SLOT, type))
    return;
  Buffer words = {.arena = listing->arena};
  names_add_types(&words, listing->types, &type, 1);
  buffer_add(listing->out, wording_name(listing->arena, buffer_text(&words)));
}

static void add_type_arguments(const Listing *listing, Numbers types) {
  for (uint32_t i = 0; i < types.count; i++) {
    add(listing, i == 0 ? "[" : ", ");
    add_type(listing, types.items[i]);
  }
  add(listing, types.count > 0 ? "]" : "");
}

static void add_use(const Listing *listing, const CoreUse *use) {
  const Core *core = listing->core;
  if (use->kind == CORE_USE_DEFINITION) {
    add_name(listing, core->definitions.items[use->index].name);
    add_type_arguments(listing, use->arguments);
    return;
  }
  CoreRow row = core->rows.items[use->rows.items[0]];
  const CoreScope *scope = &core->scopes.items[core->types.items[row.type].scope];
  const uint32_t trait =
      row.kind == CORE_ROW_IMPL ? core->impls.items[row.index].trait : scope->bounds.items[row.index].trait;
  add_name(listing, core->traits.items[trait].name);
  add(listing, ".");
  add_name(listing, core->traits.items[trait].methods.items[use->index]);
  add_type_arguments(listing, (Numbers){&row.type, 1, 0});
}

static void add_residue(const Listing *listing, uint32_t number) {
  const Residue *residue = &listing->specialization->residues.items[number];
  if (!listing->names_exactly && residue->plain != NONE && residue->callbacks.count == 0)
    residue = &listing->specialization->residues.items[residue->plain];
  buffer_add(listing->out, wording_name(listing->arena, residue->name));
}

static void add_reference(const Listing *listing, uint32_t reference) {
  if (listing->specialization == NULL)
    add_use(listing, &listing->core->uses.items[reference]);
  else if (!add_slot(listing, LISTING_RESIDUE_SLOT, reference))
    add_residue(listing, reference);
}

// The shortest decimal that reads back as the same number.
static Text float_text(Arena *arena, uint64_t bits) {
  double value = 0;
  memcpy(&value, &bits, sizeof value);
  Text text = text_format(arena, "%.1f", value);
  for (int digits = 1; digits <= FLOAT_DIGIT_LIMIT && strtod(text.bytes, NULL) != value; digits++)
    text = text_format(arena, "%.*g", digits, value);
  return text;
}

static Text quoted(Arena *arena, Text text, char quote) {
  Buffer out = {.arena = arena};
  buffer_add_byte(&out, quote);
  for (size_t i = 0; i < text.length; i++) {
    const char byte = text.bytes[i];
    if (byte == quote || byte == '\\' || byte == '\n')
      buffer_add_byte(&out, '\\');
    buffer_add(&out, byte == '\n' ? TEXT("n") : text_slice(text, i, i + 1));
  }
  buffer_add_byte(&out, quote);
  return wording_printable(arena, buffer_text(&out));
}

static Text literal_text(const Listing *listing, uint32_t number) {
  const Literal *literal = &listing->core->literals.items[number];
  Buffer character = {.arena = listing->arena};
  switch (literal->kind) {
  case LITERAL_INT: return text_format(listing->arena, "%" PRId64, (int64_t)literal->bits);
  case LITERAL_FLOAT: return float_text(listing->arena, literal->bits);
  case LITERAL_CHAR: utf8_add(&character, (uint32_t)literal->bits); break;
  case LITERAL_TEXT: return quoted(listing->arena, literal->text, '"');
  }
  return quoted(listing->arena, buffer_text(&character), '\'');
}

// A literal without a name is written where it is used. A name that is taken already gets its node's number.
static void name_values(Listing *listing, const NodeSource *sources, Numbers from) {
  Table taken = {.arena = listing->arena};
  for (uint32_t i = 0; i < listing->body.count; i++) {
    const Node *node = &listing->body.items[i];
    const Text name = wording_printable(listing->arena, sources[from.count > 0 ? from.items[i] : i].name);
    if (name.length == 0 && node->operation == NODE_LITERAL)
      listing->names[i] = (Text){0};
    else if (name.length > 0 && table_add(&taken, name))
      listing->names[i] = name;
    else
      listing->names[i] = text_format(listing->arena, "%.*s%%%u", TEXT_ARGUMENTS(name), i);
  }
}

static void add_value(const Listing *listing, uint32_t node) {
  const Text name = listing->names[node];
  buffer_add(listing->out, name.length > 0 ? name : literal_text(listing, listing->body.items[node].index));
}

static void add_operands(const Listing *listing, const char *opening, Numbers operands, const char *closing) {
  add(listing, opening);
  for (uint32_t i = 0; i < operands.count; i++) {
    add(listing, i > 0 ? ", " : "");
    add_value(listing, operands.items[i]);
  }
  add(listing, closing);
}

static const GroundType *type_of(const Listing *listing, uint32_t node) {
  return &listing->types->types.items[listing->body.items[node].type];
}

static const ConstructorNames *constructor_of(const Listing *listing, const GroundType *type, uint32_t index) {
  return &listing->core->data.items[type->index].names.constructors.items[index];
}

// The constructor or the literal that a `case` or a `construct` names. Unit and tuples have none.
static void add_head(const Listing *listing, const GroundType *type, uint32_t index) {
  if (type->kind == GROUND_DATA)
    add_name(listing, constructor_of(listing, type, index)->name);
  else if (type->kind == GROUND_BOOL)
    add(listing, index == 0 ? "false" : "true");
  else if (type->kind != GROUND_UNIT && type->kind != GROUND_TUPLE)
    buffer_add(listing->out, literal_text(listing, index));
}

// `point.x`, or `pair.0` where there are no labels.
static void add_field(const Listing *listing, const Node *node, const char *joint) {
  const uint32_t operand = node->operands.items[0];
  const bool matched = listing->body.items[operand].operation == NODE_CASE;
  const uint32_t owner = matched ? listing->owners[operand] : operand;
  const GroundType *type = type_of(listing, owner);
  Texts labels = {0};
  if (type->kind == GROUND_DATA)
    labels = constructor_of(listing, type, matched ? listing->body.items[operand].index : 0)->labels;
  add_value(listing, owner);
  add(listing, joint);
  if (labels.count > 0)
    add_name(listing, labels.items[node->index]);
  else
    buffer_add_number(listing->out, node->index);
}

static void add_construction(const Listing *listing, uint32_t number) {
  const Node *node = &listing->body.items[number];
  add_head(listing, type_of(listing, number), node->index);
  if (node->operands.count > 0 || type_of(listing, number)->kind == GROUND_UNIT)
    add_operands(listing, "(", node->operands, ")");
}

static void add_named_call(const Listing *listing, const char *sort, Text name, Numbers operands) {
  add(listing, sort);
  add_name(listing, name);
  add_operands(listing, "(", operands, ")");
}

static void add_expression(const Listing *listing, uint32_t number) {
  const Node *node = &listing->body.items[number];
  const Core *core = listing->core;
  const Numbers operands = node->operands;
  switch (node->operation) {
  case NODE_LITERAL: buffer_add(listing->out, literal_text(listing, node->index)); break;
  case NODE_CONSTANT: add_reference(listing, node->index); break;
  case NODE_CALL:
  case NODE_CLOSURE:
    add(listing, node->operation == NODE_CLOSURE ? "closure " : "");
    add_reference(listing, node->index);
    add_operands(listing, "(", operands, ")");
    break;
  case NODE_APPLY:
    add_value(listing, operands.items[0]);
    add_operands(listing, "(", (Numbers){operands.items + 1, 1, 0}, ")");
    break;
  case NODE_PRIMITIVE: add_named_call(listing, "@", primitive_name((Primitive)node->index), operands); break;
  case NODE_EXTERN: add_named_call(listing, "extern ", core->externs.items[node->index].name, operands); break;
  case NODE_GRAPH: add_named_call(listing, "graph ", core->graphs.graphs.items[node->index].name, operands); break;
  case NODE_CONSTRUCT: add_construction(listing, number); break;
  case NODE_LIST: add_operands(listing, "[", operands, "]"); break;
  case NODE_FIELD: add_field(listing, node, "."); break;
  case NODE_UPDATE:
    add_field(listing, node, " with ");
    add(listing, " = ");
    add_value(listing, operands.items[1]);
    break;
  default: break; // The others are statements.
  }
}

static void start_line(const Listing *listing, const char *words) {
  const uint32_t depth = listing->depth < INDENT_LIMIT ? listing->depth : INDENT_LIMIT;
  buffer_format(listing->out, "\n%*s%s", (int)(2 * depth), "", words);
}

static void add_declaration(const Listing *listing, uint32_t node) {
  add_value(listing, node);
  add(listing, ": ");
  add_type(listing, listing->body.items[node].type);
}

static void start_binding(const Listing *listing, uint32_t node) {
  start_line(listing, "let ");
  add_declaration(listing, node);
  add(listing, " = ");
}

// Whether the next node returns this one's value, so that the two can share a line.
static bool is_returned(const Listing *listing, uint32_t number) {
  const Node *node = &listing->body.items[number];
  return node->operation != NODE_PARAM && node->operation != NODE_JOIN && number + 1 < listing->body.count &&
         node[1].operation == NODE_RETURN && node[1].operands.items[0] == number;
}

static void write_case(Listing *listing, uint32_t number) {
  const uint32_t owner = listing->switches.items[listing->switches.count - 1];
  listing->owners[number] = owner;
  listing->depth--;
  start_line(listing, "");
  add_head(listing, type_of(listing, owner), listing->body.items[number].index);
  add(listing,
      type_of(listing, owner)->kind == GROUND_UNIT || type_of(listing, owner)->kind == GROUND_TUPLE ? "_ =>" : " =>");
  listing->depth++;
}

static void write_node(Listing *listing, uint32_t number) {
  const Node *node = &listing->body.items[number];
  const Numbers operands = node->operands;
  switch (node->operation) {
  case NODE_PARAM: break;
  case NODE_BLOCK:
    start_line(listing, "block ");
    add_value(listing, number);
    ARRAY_PUSH(listing->arena, &listing->blocks, number);
    listing->depth++;
    break;
  case NODE_JOIN:
    listing->depth--;
    start_binding(listing, number);
    add(listing, "result of ");
    add_value(listing, listing->blocks.items[--listing->blocks.count]);
    break;
  case NODE_EXIT:
    start_line(listing, "exit ");
    add_value(listing, operands.items[0]);
    add_operands(listing, operands.count > 1 ? " with " : "", (Numbers){operands.items + 1, operands.count - 1, 0}, "");
    break;
  case NODE_MENTION:
    start_line(listing, "mention ");
    add_reference(listing, node->index);
    break;
  case NODE_SWITCH:
    start_line(listing, "match ");
    add_value(listing, operands.items[0]);
    ARRAY_PUSH(listing->arena, &listing->switches, operands.items[0]);
    listing->depth += 2;
    break;
  case NODE_CASE: write_case(listing, number); break;
  case NODE_OTHERWISE:
  case NODE_END:
    listing->switches.count--;
    listing->depth -= 2;
    if (node->operation == NODE_OTHERWISE)
      start_line(listing, "otherwise");
    break;
  case NODE_RETURN:
    start_line(listing, "return ");
    if (is_returned(listing, number - 1))
      add_expression(listing, number - 1);
    else
      add_value(listing, operands.items[0]);
    break;
  case NODE_UNREACHABLE: start_line(listing, "unreachable"); break;
  default: // It gives a value.
    if (listing->names[number].length == 0 || is_returned(listing, number))
      break;
    start_binding(listing, number);
    add_expression(listing, number);
  }
}

// All after the name. `type` is curried over the origin's parameters, and `from` is empty unless it is a variant's.
static void write_body(Listing *listing, const CoreDefinition *origin, uint32_t type, Numbers from) {
  const Body body = listing->body;
  listing->names = ARENA_NEW(listing->arena, Text, body.count);
  listing->owners = ARENA_NEW(listing->arena, uint32_t, body.count);
  name_values(listing, origin->sources, from);
  const uint32_t arity = body_arity(body);
  add(listing, "(");
  for (uint32_t i = 0; i < arity; i++) {
    add(listing, i > 0 ? ", " : "");
    add_declaration(listing, i);
  }
  add(listing, "): ");
  for (uint32_t i = body_arity(origin->body); i > 0; i--)
    type = listing->types->types.items[type].children.items[1];
  add_type(listing, type);
  listing->depth = 1;
  for (uint32_t i = 0; i < body.count; i++)
    write_node(listing, i);
  add(listing, "\n");
}

static void write_residue(Buffer *out, const Bundle *bundle, const TypeNames *types, uint32_t number, Numbers *slots,
                          bool names_exactly) {
  Arena arena = {0};
  const Residue *residue = &bundle->specialization.residues.items[number];
  Listing listing = {.out = out,
                     .arena = &arena,
                     .core = &bundle->core,
                     .specialization = &bundle->specialization,
                     .types = types,
                     .slots = slots,
                     .names_exactly = names_exactly,
                     .body = residue->body};
  add(&listing, "fn ");
  add_reference(&listing, number);
  write_body(&listing, &bundle->core.definitions.items[residue->origin], residue->type, residue->from);
  arena_free(&arena);
}

void listing_write_residue(Buffer *out, const Bundle *bundle, const TypeNames *types, uint32_t number, Numbers *slots) {
  write_residue(out, bundle, types, number, slots, false);
}

void listing_write_residues(Buffer *out, const Bundle *bundle) {
  const TypeNames types = names_prepare(out->arena, &bundle->core, bundle->specialization.types);
  for (uint32_t i = 0; i < bundle->specialization.residues.count; i++) {
    buffer_add_string(out, i > 0 ? "\n" : "");
    write_residue(out, bundle, &types, i, NULL, true);
  }
}

// Core's types are spelt as ground types are, with each variable taken for an extern type of its name.
static TypeNames name_core_types(Arena *arena, const Core *core) {
  Core named = *core;
  named.extern_types.capacity = 0;
  GroundTypes types = {0};
  for (uint32_t i = 0; i < core->types.count; i++) {
    const CoreType *type = &core->types.items[i];
    GroundType ground = {.kind = GROUND_EXTERN, .index = named.extern_types.count};
    if (type->kind == CORE_VARIABLE)
      ARRAY_PUSH(arena, &named.extern_types,
                 (ExternType){.name = core->scopes.items[type->scope].variables.items[type->index]});
    else
      ground = (GroundType){.kind = (GroundKind)type->kind, .index = type->index, .children = type->children};
    ARRAY_PUSH(arena, &types, ground);
  }
  return names_prepare(arena, &named, types);
}

// `[a: Eq + Show, b]`.
static void add_variables(const Listing *listing, const CoreScope *scope) {
  Buffer *traits = ARENA_NEW(listing->arena, Buffer, scope->variables.count);
  for (uint32_t i = 0; i < scope->bounds.count; i++) {
    Buffer *list = &traits[scope->bounds.items[i].variable];
    list->arena = listing->arena;
    buffer_add_string(list, list->length == 0 ? ": " : " + ");
    buffer_add(list, listing->core->traits.items[scope->bounds.items[i].trait].name);
  }
  for (uint32_t i = 0; i < scope->variables.count; i++) {
    add(listing, i == 0 ? "[" : ", ");
    add_name(listing, scope->variables.items[i]);
    add_name(listing, (Text){traits[i].bytes, traits[i].length});
  }
  add(listing, scope->variables.count > 0 ? "]" : "");
}

void listing_write_core(Buffer *out, const Core *core) {
  const TypeNames types = name_core_types(out->arena, core);
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    Arena arena = {0};
    Listing listing = {.out = out, .arena = &arena, .core = core, .types = &types, .body = definition->body};
    add(&listing, i > 0 ? "\nfn " : "fn ");
    add_name(&listing, definition->name);
    add_variables(&listing, &core->scopes.items[definition->scope]);
    write_body(&listing, definition, definition->type, (Numbers){0});
    arena_free(&arena);
  }
}
