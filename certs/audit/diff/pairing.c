// Each test gives a key to the declarations that have no partner yet, and those with equal keys pair up, in the order
// of the source. The tests run from the surest to the least sure, for types and then for definitions. A pair counts as
// one thing in later hashes, so an edit to a callee does not disguise its renamed caller.
//
// Pairs are one to one. So a second function or type is new, however like the first it is.
#include "certs/audit/diff/pairing.h"

#include "base/table.h"

#include <stdlib.h>

// A round can pair the callers of what the last one paired.
enum { ROUND_LIMIT = 4 };

typedef enum {
  BY_NAME,           // The same name, unless it has an ordinal: `main.fn#2` is whichever lambda now comes second.
  BY_OWNER_AND_NAME, // An inner function, a constructor or a method of something renamed.
  BY_LOCAL_NAME,     // The same name and type in another file.
  BY_SHAPE_AND_HINT, // Renamed, and otherwise the same.
  BY_SHAPE,
  BY_OWNER_AND_SHAPE, // A lambda with another ordinal.
  BY_OWNED_SHAPE,     // A lambda that another function now holds.
  BY_RECEIVER,        // An edited lambda, given to the same function as before.
  BY_OWNER_AND_TYPE,  // An edited lambda.
  BY_ANY_NAME,
} Test;

typedef struct {
  uint32_t number;
  Text name;
  Text local; // The name without its owner's or, if it has none, without its file's.
  Text hint;  // For a data type, its first constructor's name.
  Text file;
  Place place;
  uint32_t type;     // NONE unless it is a definition.
  uint32_t owner;    // The named function that it is written in, or the type that it is a method or constructor of.
  uint32_t receiver; // The first function that is given it as an argument.
} Declaration;

typedef struct {
  const Core *core;
  ARRAY(Declaration) declarations;
  Declaration *in_order; // Of the source.
  Numbers identities;    // For one with a partner, the number of the earlier of the two; else NONE.
  Shapes shapes;
} Side;

typedef struct {
  Arena *arena;
  Side earlier, later;
  bool definitions; // Whether these are being paired, or types.
} Pairing;

static bool has_ordinal(Text name) {
  return memchr(name.bytes, '#', name.length) != NULL;
}

// `lib/geo.area` without `lib/geo.`, which is its file's name without `mc`.
static Text without_file(Text name, Text file) {
  const Text prefix = text_slice(file, 0, text_ends_with(file, TEXT(".mc")) ? file.length - 2 : 0);
  return text_starts_with(name, prefix) ? text_slice(name, prefix.length, name.length) : name;
}

static Declaration *declare(Arena *arena, Side *side, Text name, Place place) {
  const Text file = side->core->files.items[place.file];
  const Declaration declaration = {.number = side->declarations.count,
                                   .name = name,
                                   .local = place.file == 0 ? name : without_file(name, file),
                                   .file = file,
                                   .place = place,
                                   .type = NONE,
                                   .owner = NONE,
                                   .receiver = NONE};
  ARRAY_PUSH(arena, &side->declarations, declaration);
  return &side->declarations.items[declaration.number];
}

// The owner's name is the longest start of this one's that ends before a dot, has no ordinal and names a declaration.
static void find_owner(const Table *names, Numbers numbers, Declaration *declaration) {
  const Text name = declaration->name;
  const char *ordinal = memchr(name.bytes, '#', name.length);
  const size_t start = name.length - declaration->local.length;
  for (size_t end = ordinal != NULL ? (size_t)(ordinal - name.bytes) : name.length; end-- > start;) {
    const uint32_t found = name.bytes[end] == '.' ? table_find(names, text_slice(name, 0, end)) : NONE;
    if (found == NONE)
      continue;
    declaration->owner = numbers.items[found];
    declaration->local = text_slice(name, end, name.length);
    return;
  }
}

// A method belongs to its type, in whichever file the impl stands.
static void adopt_methods(Arena *arena, Side *side, const CoreImpl *impl) {
  const CoreType *type = &side->core->types.items[impl->type];
  const CoreTrait *trait = &side->core->traits.items[impl->trait];
  for (uint32_t i = 0; type->kind == CORE_DATA && i < impl->methods.count; i++) {
    Declaration *method = &side->declarations.items[shapes_definition(side->core, impl->methods.items[i])];
    method->owner = type->index;
    method->local =
        text_format(arena, "%.*s.%.*s", TEXT_ARGUMENTS(trait->name), TEXT_ARGUMENTS(trait->methods.items[i]));
  }
}

// The declaration that a call or a closure names, or NONE.
static uint32_t target_of(const Core *core, const Node *node, Operation operation) {
  if (node->operation != operation || core->uses.items[node->index].kind != CORE_USE_DEFINITION)
    return NONE;
  return shapes_definition(core, core->uses.items[node->index].index);
}

static void find_receivers(Side *side, Body body) {
  for (const Node *node = body.items; node < body.items + body.count; node++) {
    const uint32_t callee = target_of(side->core, node, NODE_CALL);
    for (uint32_t i = 0; callee != NONE && i < node->operands.count; i++) {
      const uint32_t given = target_of(side->core, &body.items[node->operands.items[i]], NODE_CLOSURE);
      if (given != NONE && side->declarations.items[given].receiver == NONE)
        side->declarations.items[given].receiver = callee;
    }
  }
}

static int compare_places(const void *left_pointer, const void *right_pointer) {
  const Declaration *left = left_pointer, *right = right_pointer;
  const uint64_t left_place = map_pair(left->place.line, left->place.column);
  const uint64_t right_place = map_pair(right->place.line, right->place.column);
  if (left->place.file != right->place.file)
    return left->place.file < right->place.file ? -1 : 1;
  if (left_place != right_place)
    return left_place < right_place ? -1 : 1;
  return text_compare(left->name, right->name);
}

static Side prepare_side(Arena *arena, const Core *core) {
  Side side = {.core = core};
  for (uint32_t i = 0; i < core->data.count; i++) {
    const DataNames *names = &core->data.items[i].names;
    declare(arena, &side, names->name, names->place)->hint = names->constructors.items[0].name;
  }
  for (uint32_t i = 0; i < core->extern_types.count; i++)
    declare(arena, &side, core->extern_types.items[i].name, core->extern_types.items[i].place);
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    const CoreDefinition *definition = &core->definitions.items[i];
    declare(arena, &side, definition->name, definition->place)->type = definition->type;
  }
  const uint32_t count = side.declarations.count;
  Table names = {.arena = arena};
  const Numbers numbers = numbers_filled(arena, count, NONE);
  for (uint32_t i = 0; i < count; i++)
    numbers.items[table_intern(&names, side.declarations.items[i].name)] = i;
  for (uint32_t i = 0; i < core->definitions.count; i++) {
    find_owner(&names, numbers, &side.declarations.items[shapes_definition(core, i)]);
    find_receivers(&side, core->definitions.items[i].body);
  }
  for (uint32_t i = 0; i < core->impls.count; i++)
    adopt_methods(arena, &side, &core->impls.items[i]);
  side.in_order = arena_copy(arena, side.declarations.items, count * sizeof(Declaration));
  qsort(side.in_order, count, sizeof(Declaration), compare_places);
  side.identities = numbers_filled(arena, count, NONE);
  return side;
}

static uint32_t identity_of(const Side *side, uint32_t declaration) {
  return declaration == NONE ? NONE : side->identities.items[declaration];
}

static bool is_eligible(const Side *side, const Declaration *declaration, Test test) {
  const bool owner_is_paired = identity_of(side, declaration->owner) != NONE;
  const bool can_be_renamed = declaration->owner == NONE && !place_is_library_name(declaration->file);
  switch (test) {
  case BY_NAME: return !has_ordinal(declaration->name);
  case BY_OWNER_AND_NAME: return owner_is_paired && !has_ordinal(declaration->local);
  case BY_LOCAL_NAME: return can_be_renamed && !has_ordinal(declaration->local);
  case BY_SHAPE_AND_HINT:
  case BY_SHAPE: return can_be_renamed;
  case BY_OWNER_AND_SHAPE: return owner_is_paired;
  case BY_OWNED_SHAPE: return declaration->owner != NONE || has_ordinal(declaration->name);
  case BY_RECEIVER:
  case BY_OWNER_AND_TYPE: return owner_is_paired && has_ordinal(declaration->local);
  case BY_ANY_NAME: break;
  }
  return true;
}

static uint64_t type_shape(const Side *side, const Declaration *declaration) {
  return declaration->type == NONE ? 0 : side->shapes.types[declaration->type];
}

static uint64_t key_of(const Side *side, const Declaration *declaration, Test test) {
  const uint64_t owner = identity_of(side, declaration->owner);
  const uint32_t number = declaration->number;
  switch (test) {
  case BY_NAME:
  case BY_ANY_NAME: break;
  case BY_OWNER_AND_NAME: return shapes_mix_text(owner, declaration->local);
  case BY_LOCAL_NAME: return shapes_mix_text(type_shape(side, declaration), declaration->local);
  case BY_SHAPE_AND_HINT: return shapes_mix_text(side->shapes.declarations[number], declaration->hint);
  case BY_SHAPE:
  case BY_OWNED_SHAPE: return shapes_mix(place_is_library_name(declaration->file), side->shapes.declarations[number]);
  case BY_OWNER_AND_SHAPE: return shapes_mix(owner, side->shapes.declarations[number]);
  case BY_RECEIVER:
    return shapes_mix(shapes_mix(owner, type_shape(side, declaration)), identity_of(side, declaration->receiver));
  case BY_OWNER_AND_TYPE: return shapes_mix(owner, type_shape(side, declaration));
  }
  return shapes_mix_text(0, declaration->name);
}

static bool takes_part(const Pairing *pairing, const Side *side, const Declaration *declaration, Test test) {
  return side->identities.items[declaration->number] == NONE && (declaration->type != NONE) == pairing->definitions &&
         is_eligible(side, declaration, test);
}

// The earlier declarations that have one key, in order.
typedef struct {
  Numbers members;
  uint32_t taken;
} Queue;

// Returns how many pairs it made.
static uint32_t pair_by(const Pairing *pairing, Test test) {
  const Side *earlier = &pairing->earlier, *later = &pairing->later;
  Arena scratch = {0};
  Map queue_of = {.arena = &scratch};
  Queue *queues = ARENA_NEW(&scratch, Queue, earlier->declarations.count);
  for (uint32_t i = 0; i < earlier->declarations.count; i++) {
    const Declaration *declaration = &earlier->in_order[i];
    if (!takes_part(pairing, earlier, declaration, test))
      continue;
    const uint64_t key = key_of(earlier, declaration, test);
    if (map_get(&queue_of, key) == NONE)
      map_set(&queue_of, key, i);
    Queue *queue = &queues[map_get(&queue_of, key)];
    ARRAY_PUSH(&scratch, &queue->members, declaration->number);
  }
  uint32_t count = 0;
  for (uint32_t i = 0; i < later->declarations.count; i++) {
    const Declaration *declaration = &later->in_order[i];
    const bool is_candidate = takes_part(pairing, later, declaration, test);
    const uint32_t found = is_candidate ? map_get(&queue_of, key_of(later, declaration, test)) : NONE;
    if (found == NONE || queues[found].taken == queues[found].members.count)
      continue;
    const uint32_t partner = queues[found].members.items[queues[found].taken++];
    earlier->identities.items[partner] = partner;
    later->identities.items[declaration->number] = partner;
    count++;
  }
  arena_free(&scratch);
  return count;
}

static void hash_shapes(Pairing *pairing) {
  pairing->earlier.shapes = shapes_hash(pairing->arena, pairing->earlier.core, pairing->earlier.identities);
  pairing->later.shapes = shapes_hash(pairing->arena, pairing->later.core, pairing->later.identities);
}

static void pair_named(Pairing *pairing) {
  pair_by(pairing, BY_NAME);
  pair_by(pairing, BY_OWNER_AND_NAME);
  hash_shapes(pairing);
  if (pair_by(pairing, BY_LOCAL_NAME) > 0) {
    pair_by(pairing, BY_OWNER_AND_NAME);
    hash_shapes(pairing);
  }
  for (uint32_t round = 0; round < ROUND_LIMIT; round++) {
    uint32_t count = pair_by(pairing, BY_SHAPE_AND_HINT);
    count += pair_by(pairing, BY_SHAPE);
    count += pair_by(pairing, BY_OWNER_AND_NAME);
    if (count == 0)
      return;
    hash_shapes(pairing);
  }
}

Numbers pairing_find(Arena *arena, const Core *earlier, const Core *later) {
  Arena scratch = {0};
  Pairing pairing = {&scratch, prepare_side(&scratch, earlier), prepare_side(&scratch, later), false};
  pair_named(&pairing);
  pair_by(&pairing, BY_ANY_NAME);
  pairing.definitions = true;
  pair_named(&pairing);
  for (Test test = BY_OWNER_AND_SHAPE; test <= BY_ANY_NAME; test++)
    pair_by(&pairing, test);
  const Numbers partners = numbers_copy(arena, pairing.later.identities.items, pairing.later.identities.count);
  arena_free(&scratch);
  return partners;
}
