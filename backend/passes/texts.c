// Leaves out Texts and Buffers that are made only to be copied:
//
//   - A Buffer that is filled and read in one straight run, as by `show` of a number, becomes a join of what is added.
//   - A join or a number's digits that are only added to a Buffer are added piece by piece.
//
// Both copy a Text later than the program did. It may be part of a far larger one, so it must not wait for a call.
#include "backend/code/builder.h"
#include "backend/passes/passes.h"
#include "backend/passes/sweep.h"

enum { LONGEST_RUN = 64, DEEPEST_JOIN = 4 };

// Each way to add to a Buffer, and the primitive that gives the same as a Text.
static const struct {
  Primitive adds, gives;
} spellings[] = {{PRIMITIVE_BUFFER_ADD_INT, PRIMITIVE_INT_TEXT}, {PRIMITIVE_BUFFER_ADD_CHAR, PRIMITIVE_CHAR_TEXT}};

enum { SPELLING_COUNT = sizeof spellings / sizeof *spellings };

static uint32_t find_spelling(const Step *step, bool adds) {
  uint32_t i = 0;
  while (i < SPELLING_COUNT && !step_is_primitive(step, adds ? spellings[i].adds : spellings[i].gives))
    i++;
  return i;
}

static bool adds_to(const Step *step, uint32_t buffer) {
  return (step_is_primitive(step, PRIMITIVE_BUFFER_ADD) || find_spelling(step, true) < SPELLING_COUNT) &&
         step->operands.items[1] == buffer;
}

// If all the uses of the new Buffer are additions and then one reading, in its own run, the position of that; or NONE.
// One must add a number or a Char. A join of Texts alone may be one of them, where the Buffer would have made a copy.
static uint32_t find_reading(Steps steps, const uint32_t *uses, uint32_t buffer) {
  bool spells = false;
  for (uint32_t i = buffer + 1, added = 0; i < buffer + LONGEST_RUN && !step_steers(steps.items[i].kind); i++) {
    if (step_is_primitive(&steps.items[i], PRIMITIVE_BUFFER_TEXT) && steps.items[i].operands.items[0] == buffer)
      return spells && uses[buffer] == added + 1 ? i : NONE;
    if (step_traits[steps.items[i].kind].runs_code)
      return NONE;
    added += adds_to(&steps.items[i], buffer);
    spells |= adds_to(&steps.items[i], buffer) && find_spelling(&steps.items[i], true) < SPELLING_COUNT;
  }
  return NONE;
}

// The steps keep their positions: each addition becomes its Text, or an unused literal.
static void join_additions(Module *module, Routine *routine, uint32_t buffer, uint32_t reading) {
  Step *steps = routine->steps.items;
  Numbers parts = {0};
  for (uint32_t i = buffer + 1; i < reading; i++) {
    if (!adds_to(&steps[i], buffer))
      continue;
    const uint32_t spelling = find_spelling(&steps[i], true);
    ARRAY_PUSH(&routine->memory, &parts, spelling < SPELLING_COUNT ? i : steps[i].operands.items[0]);
    steps[i].kind = spelling < SPELLING_COUNT ? STEP_PRIMITIVE : STEP_LITERAL;
    steps[i].index = spelling < SPELLING_COUNT
                         ? spellings[spelling].gives
                         : module_add_literal(module, (Literal){.kind = LITERAL_TEXT, .text = TEXT("")});
    steps[i].type = module->types.text;
    steps[i].operands.count = spelling < SPELLING_COUNT;
  }
  steps[reading].index = PRIMITIVE_TEXT_JOIN;
  steps[reading].operands = parts;
}

static void join_buffers(Module *module, Routine *routine) {
  const uint32_t *uses = steps_count_uses(module->scratch, routine->steps);
  bool has_changed = false;
  for (uint32_t i = 0; i < routine->steps.count; i++) {
    const uint32_t reading = step_is_primitive(&routine->steps.items[i], PRIMITIVE_BUFFER_NEW)
                                 ? find_reading(routine->steps, uses, i)
                                 : NONE;
    if (reading != NONE)
      join_additions(module, routine, i, reading);
    has_changed |= reading != NONE;
  }
  if (has_changed)
    simplify_again(module, routine);
}

typedef struct {
  Builder builder;
  Steps steps;
  const uint32_t *uses, *loops, *waits, *map;
  uint32_t addition; // The one at hand.
} Splitter;

static void add_pieces(Splitter *splitter, uint32_t text, uint32_t depth) {
  const Step *step = &splitter->steps.items[text];
  const uint32_t buffer = splitter->map[splitter->steps.items[splitter->addition].operands.items[1]];
  const bool is_passing = splitter->uses[text] == 1 && splitter->loops[text] == splitter->loops[splitter->addition];
  const uint32_t spelling = is_passing ? find_spelling(step, false) : SPELLING_COUNT;
  const bool is_recent = splitter->waits[splitter->addition] <= text;
  if (is_passing && is_recent && depth < DEEPEST_JOIN && step_is_primitive(step, PRIMITIVE_TEXT_JOIN)) {
    for (uint32_t i = 0; i < step->operands.count; i++)
      add_pieces(splitter, step->operands.items[i], depth + 1);
  } else if (spelling < SPELLING_COUNT) {
    builder_statement(&splitter->builder, STEP_PRIMITIVE, spellings[spelling].adds,
                      OPERANDS(splitter->map[step->operands.items[0]], buffer));
  } else {
    builder_statement(&splitter->builder, STEP_PRIMITIVE, PRIMITIVE_BUFFER_ADD, OPERANDS(splitter->map[text], buffer));
  }
}

static void split_additions(Module *module, Routine *routine) {
  const Steps steps = routine->steps;
  uint32_t *map = ARENA_NEW(module->scratch, uint32_t, steps.count);
  Splitter splitter = {.builder = {.module = module},
                       .steps = steps,
                       .uses = steps_count_uses(module->scratch, steps),
                       .loops = steps_find_loops(module->scratch, steps),
                       .waits = steps_find_waits(module->scratch, steps),
                       .map = map};
  for (uint32_t i = 0; i < steps.count; i++) {
    const Step step = builder_translate(&splitter.builder, &steps.items[i], map);
    splitter.addition = i;
    if (step_is_primitive(&step, PRIMITIVE_BUFFER_ADD))
      add_pieces(&splitter, steps.items[i].operands.items[0], 0);
    else
      map[i] = builder_push(&splitter.builder, step);
  }
  sweep_steps(module->scratch, splitter.builder.steps);
  builder_finish(&splitter.builder, routine);
}

void pass_texts(Module *module, Routine *routine) {
  if (steps_have_primitive(routine->steps, PRIMITIVE_BUFFER_NEW))
    join_buffers(module, routine);
  if (routine->is_hot && steps_have_primitive(routine->steps, PRIMITIVE_BUFFER_ADD))
    split_additions(module, routine);
}
