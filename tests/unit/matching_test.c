// Random matches against brute force: the verdict on coverage, and then what the compiled body gives for every value.
#include "frontend/frontend.h"
#include "tests/unit/suite.h"

// The subject is a triple of `T`. Patterns look two levels deep, so values of that depth tell them all apart.
#define DECLARATION "type T = A | B(Bool) | C(Int, T);"
enum { A, B, C, COLUMNS = 3, LITERALS = 2, MOST_ARMS = 8, MOST_ALTERNATIVES = 3, ROUNDS = 300 };

// A value, or a pattern. A Bool or an Int is a tree without fields.
typedef struct Tree {
  enum { EXACT, ANY, BIND } kind;
  int tag;
  const struct Tree *fields[COLUMNS];
} Tree;

typedef struct {
  Tree alternatives[MOST_ALTERNATIVES];
  int count;
  enum { UNGUARDED, GUARD_FAILS, GUARD_HOLDS } guard;
} RandomArm;

static const Tree binder = {.kind = BIND}, wildcard = {.kind = ANY};
static Arena arena;
static uint64_t state;

static int below(int bound) {
  state = state * 6364136223846793005U + 1442695040888963407U;
  return (int)(state >> 33) % bound;
}

static Tree *tree(int tag, const Tree *first, const Tree *second) {
  return arena_copy(&arena, &(Tree){EXACT, tag, {first, second}}, sizeof(Tree));
}

static Tree *random_scalar(int bound) {
  Tree *scalar = tree(below(bound), NULL, NULL);
  scalar->kind = below(2) == 0 ? ANY : EXACT;
  return scalar;
}

static Tree *random_pattern(int depth) {
  const int tag = below(3);
  Tree *pattern = tree(tag, NULL, NULL);
  pattern->kind = depth == 0 || below(2) == 0 ? ANY : EXACT;
  if (pattern->kind == EXACT && tag != A)
    pattern->fields[0] = random_scalar(tag == B ? 2 : LITERALS);
  if (pattern->kind == EXACT && tag == C)
    pattern->fields[1] = random_pattern(depth - 1);
  return pattern;
}

static void print_pattern(Buffer *out, const Tree *pattern) {
  if (pattern->kind != EXACT) {
    buffer_add_string(out, pattern->kind == ANY ? "_" : "x");
  } else if (pattern->tag == A) {
    buffer_add_string(out, "A");
  } else if (pattern->tag == B) {
    buffer_format(out, "B(%s)", pattern->fields[0]->kind == ANY ? "_" : pattern->fields[0]->tag ? "true" : "false");
  } else {
    buffer_format(out, "C(%c, ", pattern->fields[0]->kind == ANY ? '_' : '0' + pattern->fields[0]->tag);
    print_pattern(out, pattern->fields[1]);
    buffer_add_string(out, ")");
  }
}

// A random column, or the T inside it, binds x.
static void random_alternative(Tree *triple) {
  Tree *columns[COLUMNS];
  for (int i = 0; i < COLUMNS; i++)
    triple->fields[i] = columns[i] = random_pattern(2);
  Tree *spot = columns[below(COLUMNS)];
  if (spot->kind == EXACT && spot->tag == C)
    spot->fields[1] = &binder;
  else
    *spot = binder;
}

static bool matches(const Tree *pattern, const Tree *value, const Tree **bound) {
  if (pattern->kind == BIND)
    *bound = value;
  bool same = pattern->kind != EXACT || pattern->tag == value->tag;
  for (int i = 0; same && pattern->kind == EXACT && i < COLUMNS && pattern->fields[i] != NULL; i++)
    same = matches(pattern->fields[i], value->fields[i], bound);
  return same;
}

// Returns what x is bound to, or NULL if no alternative matches.
static const Tree *try_arm(const RandomArm *arm, const Tree *value) {
  const Tree *bound = NULL;
  for (int i = 0; i < arm->count; i++)
    if (matches(&arm->alternatives[i], value, &bound))
      return bound;
  return NULL;
}

typedef ARRAY(const Tree *) Trees;

static Trees all_values(int depth) {
  Trees values = {0};
  ARRAY_PUSH(&arena, &values, tree(A, NULL, NULL));
  const Trees inner = depth == 0 ? (Trees){0} : all_values(depth - 1);
  for (int i = 0; depth > 0 && i < 2; i++)
    ARRAY_PUSH(&arena, &values, tree(B, tree(i, NULL, NULL), NULL));
  for (int i = 0; i <= LITERALS; i++)
    for (uint32_t j = 0; j < inner.count; j++)
      ARRAY_PUSH(&arena, &values, tree(C, tree(i, NULL, NULL), inner.items[j]));
  return values;
}

static Trees all_triples(void) {
  const Trees values = all_values(2);
  Trees triples = {0};
  for (uint32_t i = 0; i < values.count * values.count * values.count; i++) {
    Tree *triple = tree(0, values.items[i % values.count], values.items[i / values.count % values.count]);
    triple->fields[2] = values.items[i / values.count / values.count];
    ARRAY_PUSH(&arena, &triples, triple);
  }
  return triples;
}

// The first node after `at`, at its own depth, that goes on or closes the switch or block that `at` is in.
static uint32_t next_at_depth(Body body, uint32_t at) {
  for (int depth = 0;;) {
    const Operation operation = body.items[++at].operation;
    const bool closes = operation == NODE_JOIN || operation == NODE_OTHERWISE || operation == NODE_END;
    if (depth == 0 && (closes || operation == NODE_CASE))
      return at;
    depth += (operation == NODE_BLOCK || operation == NODE_SWITCH) - closes;
  }
}

// Runs a body that takes a triple and the two Bools, and returns a pair.
static Tree run(const Core *core, Body body, const Tree *triple, Tree *values) {
  values[0] = *triple;
  values[1] = (Tree){.tag = 0};
  values[2] = (Tree){.tag = 1};
  for (uint32_t at = 3;; at++) {
    const Node node = body.items[at];
    const uint32_t *operands = node.operands.items;
    if (node.operation == NODE_RETURN)
      return values[operands[0]];
    if (node.operation == NODE_LITERAL) {
      values[at] = (Tree){.tag = (int)core->literals.items[node.index].bits};
    } else if (node.operation == NODE_CONSTRUCT) {
      values[at] = (Tree){.tag = (int)node.index};
      for (uint32_t i = 0; i < node.operands.count; i++)
        values[at].fields[i] = &values[operands[i]];
    } else if (node.operation == NODE_FIELD) {
      values[at] = *values[operands[0]].fields[node.index];
    } else if (node.operation == NODE_EXIT) {
      at = next_at_depth(body, operands[0]);
      values[at] = node.operands.count == 2 ? values[operands[1]] : (Tree){0};
    } else if (node.operation == NODE_SWITCH) {
      const bool literals = core->types.items[body.items[operands[0]].type].kind == CORE_INT;
      for (at++; body.items[at].operation == NODE_CASE; at = next_at_depth(body, at)) {
        const uint32_t index = body.items[at].index;
        if ((int)(literals ? core->literals.items[index].bits : index) == values[operands[0]].tag)
          break;
      }
      values[at] = values[operands[0]];
    } else if (node.operation != NODE_BLOCK) {
      ck_abort_msg("reached %.*s", TEXT_ARGUMENTS(node_operation_name(node.operation)));
    }
  }
}

// `padding` regions are opened around it, so that it may be compiled flat.
static Text print_match(const RandomArm *arms, int count, int padding) {
  Buffer out = {.arena = &arena};
  buffer_add_string(&out, DECLARATION "fn f(v: (T, T, T), no: Bool, yes: Bool): (Int, T) = ");
  for (int i = 0; i < padding; i++)
    buffer_add_string(&out, "if yes then ");
  buffer_add_string(&out, "match v {\n");
  for (int i = 0; i < count; i++) {
    for (int j = 0; j < arms[i].count; j++)
      for (int column = 0; column < COLUMNS; column++) {
        buffer_add_string(&out, column > 0 ? ", " : j > 0 ? ") | (" : "(");
        print_pattern(&out, arms[i].alternatives[j].fields[column]);
      }
    const char *guard = arms[i].guard == UNGUARDED ? "" : arms[i].guard == GUARD_HOLDS ? " if yes" : " if no";
    buffer_format(&out, i % 2 == 0 ? ")%s => (%d, x),\n" : ")%s => { let y = x; (%d, y) },\n", guard, i);
  }
  buffer_add_string(&out, "}");
  for (int i = 0; i < padding; i++)
    buffer_add_string(&out, " else (-1, A)");
  buffer_add_string(&out, ";");
  return buffer_text(&out);
}

// Counts the arms that no value reaches, and sets whether some value passes them all.
static int count_redundant(const RandomArm *arms, int count, Trees triples, bool *missing) {
  bool reached[MOST_ARMS] = {0};
  *missing = false;
  for (uint32_t i = 0; i < triples.count; i++) {
    bool covered = false;
    for (int arm = 0; arm < count && !covered; arm++)
      if (try_arm(&arms[arm], triples.items[i]) != NULL) {
        reached[arm] = true;
        covered = arms[arm].guard == UNGUARDED;
      }
    *missing = *missing || !covered;
  }
  int redundant = 0;
  for (int arm = 0; arm < count; arm++)
    redundant += !reached[arm];
  return redundant;
}

static void check_behaviour(const Core *core, const RandomArm *arms, Trees triples, Text source) {
  const Body body = core->definitions.items[0].body;
  Tree *values = ARENA_NEW(&arena, Tree, body.count);
  for (uint32_t i = 0; i < triples.count; i += 1 + (uint32_t)below(body.count > 1000 ? 200 : 4)) {
    int arm = 0;
    while (try_arm(&arms[arm], triples.items[i]) == NULL || arms[arm].guard == GUARD_FAILS)
      arm++;
    const Tree result = run(core, body, triples.items[i], values);
    if (result.fields[0]->tag != arm || !matches(try_arm(&arms[arm], triples.items[i]), result.fields[1], NULL))
      ck_abort_msg("value %u should take arm %d of %.*s", i, arm, TEXT_ARGUMENTS(source));
  }
}

// Returns whether the match was a valid one.
static bool check_random_match(int padding) {
  RandomArm arms[MOST_ARMS] = {0};
  const int count = 2 + below(MOST_ARMS - 1);
  for (int i = 0; i < count; i++) {
    arms[i].count = 1 + below(MOST_ALTERNATIVES);
    arms[i].guard = below(4) == 0 ? GUARD_FAILS + below(2) : UNGUARDED;
    for (int j = 0; j < arms[i].count; j++)
      random_alternative(&arms[i].alternatives[j]);
  }
  if (below(2) == 0)
    arms[count - 1] = (RandomArm){{{EXACT, 0, {&binder, &wildcard, &wildcard}}}, 1, UNGUARDED};
  const Text source = print_match(arms, count, padding);
  const Trees triples = all_triples();
  bool missing = false;
  const int redundant = count_redundant(arms, count, triples, &missing);

  Diagnostics diagnostics = {.arena = &arena};
  Core core;
  const bool valid =
      frontend_compile(&arena, &(FrontendInput){.path = TEXT("main.mc"), .contents = source}, &diagnostics, &core);
  int said_redundant = 0, said_missing = 0;
  for (uint32_t i = 0; i < diagnostics.list.count; i++) {
    said_redundant += strcmp(diagnostics.list.items[i].code, "E_REDUNDANT") == 0;
    said_missing += strcmp(diagnostics.list.items[i].code, "E_NON_EXHAUSTIVE") == 0;
  }
  ck_assert_msg(said_redundant == redundant && said_missing == missing && valid == (redundant == 0 && !missing),
                "%d redundant and %d missing in %.*s", redundant, missing, TEXT_ARGUMENTS(source));
  if (valid)
    check_behaviour(&core, arms, triples, source);
  arena_free(&arena);
  return valid;
}

START_TEST(random_matches_agree_with_brute_force) {
  static const int paddings[] = {0, 497, 500};
  int valid = 0;
  state = (uint64_t)_i;
  for (int round = 0; round < ROUNDS; round++)
    valid += check_random_match(paddings[_i]);
  ck_assert_int_gt(valid, ROUNDS / 20);
  ck_assert_int_lt(valid, ROUNDS - ROUNDS / 20);
}
END_TEST

void suite_add_tests(TCase *tests) {
  tcase_add_loop_test(tests, random_matches_agree_with_brute_force, 0, 3);
}
