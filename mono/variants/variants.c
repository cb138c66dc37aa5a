// A queue visits each function that the emitted program will hold, starting from the roots and constants. Visiting a
// plain residue gives it a variant without callbacks if that improves its body; visiting any body may request further
// variants.
//
// The queue ends because a key names only plain residues, of which there are finitely many. That can still be very
// many, as when a recursion permutes eight callbacks, so two allowances bound the output: one for the copies of a
// residue that a single call sets off, and one for the size of all variants against that of the plain program.
#include "mono/variants/variants.h"

#include "base/buffer.h"
#include "base/code/images.h"
#include "base/table.h"
#include "mono/variants/rewrite.h"

enum { COPIES_PER_SEED = 24, GROWTH_FACTOR = 8, GROWTH_BASE = 200000 };

typedef struct {
  uint32_t residue;
  uint32_t seed; // The first variant in the chain of requests that led here. NONE for a plain residue.
} Visit;

typedef struct {
  Arena *arena, *scratch;
  Specialization *specialization;
  Fixable fixable;
  ARRAY(Visit) queue;
  Visit current;
  bool *queued;          // By plain residue.
  const uint64_t *sizes; // Likewise: nodes and operands.
  Table keys;
  Numbers key_variants; // By key.
  Numbers key;          // Room to build one in.
  Map copies;           // From a seed and a plain residue.
  uint64_t size_left;
  uint32_t max_residues;
} Variants;

static Text variant_name(const Variants *variants, const Residue *variant) {
  const Residue *residues = variants->specialization->residues.items;
  Buffer name = {.arena = variants->arena};
  buffer_add(&name, residues[variant->plain].name);
  buffer_add_byte(&name, '{');
  for (uint32_t i = 0; i < variant->callbacks.count; i++) {
    const Callback callback = variant->callbacks.items[i];
    buffer_format(&name, "%s%u=%.*s/%u", i > 0 ? ", " : "", callback.parameter,
                  TEXT_ARGUMENTS(residues[callback.target].name), callback.held);
  }
  buffer_add_byte(&name, '}');
  return buffer_text(&name);
}

// Its body follows when it is visited, and its demand when its first caller's body is done.
static uint32_t add_variant(Variants *variants, uint32_t plain, Callbacks callbacks) {
  const Callbacks kept = {arena_copy(variants->arena, callbacks.items, callbacks.count * sizeof(Callback)),
                          callbacks.count, 0};
  Residue variant = specialization_start_variant(variants->specialization, plain, kept);
  variant.name = variant_name(variants, &variant);
  ARRAY_PUSH(variants->arena, &variants->specialization->residues, variant);
  return variants->specialization->residues.count - 1;
}

static Text make_key(Variants *variants, uint32_t plain, Callbacks callbacks) {
  variants->key.count = 0;
  ARRAY_PUSH(variants->scratch, &variants->key, plain);
  for (uint32_t i = 0; i < callbacks.count; i++) {
    ARRAY_PUSH(variants->scratch, &variants->key, callbacks.items[i].parameter);
    ARRAY_PUSH(variants->scratch, &variants->key, callbacks.items[i].target);
    ARRAY_PUSH(variants->scratch, &variants->key, callbacks.items[i].held);
  }
  return table_key(variants->key.items, variants->key.count);
}

static bool has_room(const Variants *variants) {
  return variants->specialization->residues.count < variants->max_residues;
}

static uint32_t request_variant(void *context, uint32_t plain, Callbacks callbacks) {
  Variants *variants = context;
  const Text key = make_key(variants, plain, callbacks);
  const uint32_t found = table_find(&variants->keys, key);
  if (found != NONE)
    return variants->key_variants.items[found];
  const uint32_t seed =
      variants->current.seed != NONE ? variants->current.seed : variants->specialization->residues.count;
  const uint32_t earlier = map_get(&variants->copies, map_pair(seed, plain));
  if (!has_room(variants) || earlier == COPIES_PER_SEED || variants->sizes[plain] > variants->size_left)
    return NONE;
  map_set(&variants->copies, map_pair(seed, plain), earlier == NONE ? 1 : earlier + 1);
  variants->size_left -= variants->sizes[plain];
  const uint32_t variant = add_variant(variants, plain, callbacks);
  table_intern(&variants->keys, key);
  ARRAY_PUSH(variants->scratch, &variants->key_variants, variant);
  ARRAY_PUSH(variants->scratch, &variants->queue, (Visit){variant, seed});
  return variant;
}

static void queue_plain(Variants *variants, uint32_t residue) {
  if (residue == NONE || variants->queued[residue])
    return;
  variants->queued[residue] = true;
  ARRAY_PUSH(variants->scratch, &variants->queue, (Visit){residue, NONE});
}

static void follow_references(Variants *variants, uint32_t holder) {
  Residue *residues = variants->specialization->residues.items;
  const Body body = residues[holder].body;
  for (uint32_t i = 0; i < body.count; i++) {
    const uint32_t target = body.items[i].index;
    if (!node_is_reference(body.items[i].operation))
      continue;
    if (target < variants->specialization->plain_count)
      queue_plain(variants, target);
    else if (target > holder && residues[target].demand.residue == NONE)
      residues[target].demand = (Demand){holder, i};
  }
}

// Returns false if the body gains nothing, in which case no variant was requested either.
static bool write_body(Variants *variants, uint32_t number) {
  const RewriteSetting setting = {variants->specialization, &variants->fixable, request_variant, variants};
  const Residue variant = variants->specialization->residues.items[number];
  const Rewritten rewritten = rewrite_body(variants->arena, &setting, variant.plain, variant.callbacks);
  variants->specialization->residues.items[number].body = rewritten.body;
  variants->specialization->residues.items[number].from = rewritten.from;
  return rewritten.changed;
}

static bool makes_closure(Body body) {
  for (uint32_t i = 0; i < body.count; i++)
    if (body.items[i].operation == NODE_CLOSURE)
      return true;
  return false;
}

static void visit(Variants *variants, uint32_t number) {
  Specialization *specialization = variants->specialization;
  if (number >= specialization->plain_count) {
    write_body(variants, number);
  } else if (!variants->fixable.wide[number] && has_room(variants) &&
             makes_closure(specialization->residues.items[number].body)) {
    const uint32_t replacement = add_variant(variants, number, (Callbacks){0});
    if (write_body(variants, replacement))
      number = replacement;
    else
      specialization->residues.count--;
  }
  follow_references(variants, number);
}

void variants_make(Arena *arena, const Core *core, uint32_t max_residues, Specialization *specialization) {
  bool has_closures = false;
  for (uint32_t i = 0; i < core->definitions.count; i++)
    has_closures |= makes_closure(core->definitions.items[i].body);
  if (!has_closures)
    return;
  Arena scratch = {0};
  uint64_t *sizes = ARENA_NEW(&scratch, uint64_t, specialization->plain_count);
  Variants variants = {.arena = arena,
                       .scratch = &scratch,
                       .specialization = specialization,
                       .fixable = fixable_find(&scratch, specialization),
                       .queued = ARENA_NEW(&scratch, bool, specialization->plain_count),
                       .sizes = sizes,
                       .keys = {.arena = &scratch},
                       .copies = {.arena = &scratch},
                       .size_left = GROWTH_BASE,
                       .max_residues = max_residues};
  for (uint32_t i = 0; i < specialization->plain_count; i++) {
    const Body body = specialization->residues.items[i].body;
    for (uint32_t k = 0; k < body.count; k++)
      sizes[i] += 1 + body.items[k].operands.count;
    variants.size_left += GROWTH_FACTOR * sizes[i];
  }
  const Numbers ground = images_ground_residues(&scratch, core, specialization);
  for (uint32_t i = 0; i < core->roots.functions.count; i++)
    queue_plain(&variants, ground.items[core->roots.functions.items[i]]);
  for (uint32_t i = 0; i < core->constants.count; i++)
    queue_plain(&variants, ground.items[core->constants.items[i]]);
  for (uint32_t next = 0; next < variants.queue.count; next++) {
    variants.current = variants.queue.items[next];
    visit(&variants, variants.current.residue);
  }
  arena_free(&scratch);
}
