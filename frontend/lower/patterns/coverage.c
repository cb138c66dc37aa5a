// Maranget's usefulness search, over a trie of the clauses so that a question costs only the clauses that agree with
// it.
//
// A trie node is what remains of the clauses that began with the same tests. It has a *fork* for each part that one of
// them tests next, and a fork has an edge for each tag. The search builds a value that passes the question's tests and
// reaches no node where a clause ends. Forks on parts that the question tests are followed at once. The others wait in
// the *frontier*, from which the lowest part is decided first: if some constructor has no edge, the value takes that
// one and the forks are dropped; otherwise every constructor is tried.
//
//   added: (Nil, _), (Cons, true)     asked: (_, _)     Nil ends a clause; after Cons, false has no edge: not covered
//
// Frontiers are hash-consed, so none is searched twice. The problem is NP-complete all the same, hence the fuel.
#include "frontend/lower/patterns/coverage.h"

#include <stdlib.h>

// What making a frontier's cell costs, where following one fork costs 1.
enum { CELL_COST = 24 };

typedef struct {
  bool ends_clause;
  // Lists of forks. A part is *loose* when some constructor is in no clause's test of it.
  uint32_t loose_forks, loose_count, other_forks;
} TrieNode;

typedef struct {
  uint32_t part, next, edges, edge_count;
} Fork;

typedef struct {
  uint32_t tag, next;
} Edge;

// A frontier is a list of these, by rising part and fork.
typedef struct {
  uint32_t fork, next;
  uint32_t searched; // By the question of this number.
} Cell;

// The constructor that the value has at a part. The forks on that part are the cells from `first` up to `rest`.
typedef struct {
  Test test;
  uint32_t first, rest;
  bool last;
} Choice;

struct Coverage {
  Arena *arena;
  const Part *parts;
  int64_t *fuel;
  uint32_t *tag_counts; // By part: how many tags the clauses test it for.
  ARRAY(TrieNode) nodes;
  ARRAY(Fork) forks;
  ARRAY(Edge) edges;
  ARRAY(Cell) cells;
  Map fork_at, child_at, cell_at; // By node and part; by fork and tag; by fork and next cell.
  // The current question.
  const Clause *asked;
  uint32_t question;
  bool wants_witness;
  uint32_t *asked_tags; // By part, or NONE.
  ARRAY(Choice) choices;
  Numbers reached;
  ARRAY(uint64_t) waiting; // Pairs of a part and a fork.
  Numbers seen_tags;       // By constructor: the last `mark` at which it had an edge.
  uint32_t mark;
};

static uint32_t add_node(Coverage *coverage) {
  ARRAY_PUSH(coverage->arena, &coverage->nodes, (TrieNode){.loose_forks = NONE, .other_forks = NONE});
  return coverage->nodes.count - 1;
}

Coverage *coverage_start(const Parts *parts, const Clause *clauses, uint32_t count, int64_t *fuel) {
  Arena *arena = parts->arena;
  Coverage *coverage = ARENA_NEW(arena, Coverage, 1);
  coverage->arena = coverage->fork_at.arena = coverage->child_at.arena = coverage->cell_at.arena = arena;
  coverage->parts = parts->list.items;
  coverage->fuel = fuel;
  coverage->tag_counts = ARENA_NEW(arena, uint32_t, parts->list.count);
  coverage->asked_tags = numbers_filled(arena, parts->list.count, NONE).items;
  Map seen = {.arena = arena};
  for (uint32_t i = 0; i < count; i++)
    for (uint32_t j = 0; j < clauses[i].tests.count; j++) {
      const Test test = clauses[i].tests.items[j];
      const uint32_t before = seen.count;
      map_set(&seen, map_pair(test.part, test.tag), 0);
      coverage->tag_counts[test.part] += seen.count - before;
    }
  add_node(coverage);
  return coverage;
}

static uint32_t fork_for(Coverage *coverage, uint32_t node, uint32_t part) {
  uint32_t fork = map_get(&coverage->fork_at, map_pair(node, part));
  if (fork != NONE)
    return fork;
  fork = coverage->forks.count;
  TrieNode *owner = &coverage->nodes.items[node];
  const bool loose = coverage->tag_counts[part] != coverage->parts[part].constructor_count;
  uint32_t *list = loose ? &owner->loose_forks : &owner->other_forks;
  ARRAY_PUSH(coverage->arena, &coverage->forks, (Fork){.part = part, .next = *list, .edges = NONE});
  *list = fork;
  owner->loose_count += loose;
  map_set(&coverage->fork_at, map_pair(node, part), fork);
  return fork;
}

void coverage_add(Coverage *coverage, const Clause *clause) {
  uint32_t node = 0;
  for (uint32_t i = 0; i < clause->tests.count; i++) {
    const Test test = clause->tests.items[i];
    const uint32_t fork = fork_for(coverage, node, test.part);
    node = map_get(&coverage->child_at, map_pair(fork, test.tag));
    if (node != NONE)
      continue;
    node = add_node(coverage);
    map_set(&coverage->child_at, map_pair(fork, test.tag), node);
    ARRAY_PUSH(coverage->arena, &coverage->edges, (Edge){test.tag, coverage->forks.items[fork].edges});
    coverage->forks.items[fork].edges = coverage->edges.count - 1;
    coverage->forks.items[fork].edge_count++;
  }
  coverage->nodes.items[node].ends_clause = true;
}

static void follow_edge(Coverage *coverage, uint32_t fork, uint32_t tag) {
  *coverage->fuel -= 4;
  const uint32_t child = fork == NONE ? NONE : map_get(&coverage->child_at, map_pair(fork, tag));
  if (child != NONE)
    ARRAY_PUSH(coverage->arena, &coverage->reached, child);
}

static void follow_forks(Coverage *coverage, uint32_t list, bool may_wait) {
  for (uint32_t fork = list; fork != NONE; fork = coverage->forks.items[fork].next) {
    const uint32_t part = coverage->forks.items[fork].part;
    *coverage->fuel -= 1;
    if (coverage->asked_tags[part] != NONE)
      follow_edge(coverage, fork, coverage->asked_tags[part]);
    else if (may_wait)
      ARRAY_PUSH(coverage->arena, &coverage->waiting, map_pair(part, fork));
  }
}

// Goes on from the nodes in `reached`, and collects the forks that must wait. Returns true if a clause ends on the way.
// A fork on a loose part need not wait, unless a witness is wanted: the value can always avoid it.
static bool advance(Coverage *coverage) {
  const Clause *asked = coverage->asked;
  coverage->waiting.count = 0;
  while (coverage->reached.count > 0) {
    const uint32_t number = coverage->reached.items[--coverage->reached.count];
    const TrieNode node = coverage->nodes.items[number];
    if (node.ends_clause) {
      coverage->reached.count = 0;
      return true;
    }
    follow_forks(coverage, node.other_forks, true);
    if (coverage->wants_witness || node.loose_count <= asked->tests.count) {
      follow_forks(coverage, node.loose_forks, coverage->wants_witness);
      continue;
    }
    for (uint32_t i = 0; i < asked->tests.count; i++) {
      const Test test = asked->tests.items[i];
      if (coverage->tag_counts[test.part] != coverage->parts[test.part].constructor_count)
        follow_edge(coverage, map_get(&coverage->fork_at, map_pair(number, test.part)), test.tag);
    }
  }
  return false;
}

static int compare_pairs(const void *left, const void *right) {
  return *(const uint64_t *)left < *(const uint64_t *)right ? -1 : 1;
}

static void sort_waiting(const Coverage *coverage) {
  if (coverage->waiting.count > 1)
    qsort(coverage->waiting.items, coverage->waiting.count, sizeof(uint64_t), compare_pairs);
}

static uint32_t part_of_cell(const Coverage *coverage, uint32_t cell) {
  return coverage->forks.items[coverage->cells.items[cell].fork].part;
}

// Returns `frontier` with the waiting forks merged in.
static uint32_t extend_frontier(Coverage *coverage, uint32_t frontier) {
  if (coverage->waiting.count == 0)
    return frontier;
  sort_waiting(coverage);
  const uint64_t highest = coverage->waiting.items[coverage->waiting.count - 1];
  for (; frontier != NONE; frontier = coverage->cells.items[frontier].next) {
    const uint64_t pair = map_pair(part_of_cell(coverage, frontier), coverage->cells.items[frontier].fork);
    if (pair > highest)
      break;
    ARRAY_PUSH(coverage->arena, &coverage->waiting, pair);
  }
  sort_waiting(coverage);
  for (uint32_t i = coverage->waiting.count; i-- > 0;) {
    const uint32_t fork = (uint32_t)coverage->waiting.items[i];
    uint32_t cell = map_get(&coverage->cell_at, map_pair(fork, frontier));
    if (cell == NONE) {
      cell = coverage->cells.count;
      ARRAY_PUSH(coverage->arena, &coverage->cells, (Cell){fork, frontier, 0});
      map_set(&coverage->cell_at, map_pair(fork, frontier), cell);
    }
    *coverage->fuel -= CELL_COST;
    frontier = cell;
  }
  return frontier;
}

// Returns the first constructor for which none of the choice's forks has an edge, or the number of constructors.
static uint32_t first_missing_tag(Coverage *coverage, const Choice *choice, uint32_t constructor_count) {
  while (coverage->seen_tags.count < constructor_count)
    ARRAY_PUSH(coverage->arena, &coverage->seen_tags, 0);
  coverage->mark++;
  for (uint32_t cell = choice->first; cell != choice->rest; cell = coverage->cells.items[cell].next) {
    const Fork *fork = &coverage->forks.items[coverage->cells.items[cell].fork];
    for (uint32_t edge = fork->edges; edge != NONE; edge = coverage->edges.items[edge].next)
      coverage->seen_tags.items[coverage->edges.items[edge].tag] = coverage->mark;
    *coverage->fuel -= fork->edge_count;
  }
  uint32_t tag = 0;
  while (tag < constructor_count && coverage->seen_tags.items[tag] == coverage->mark)
    tag++;
  return tag;
}

// Starts to decide the frontier's lowest part. The choice is `last` if its tag is one that has no edge.
static Choice choose(Coverage *coverage, uint32_t frontier) {
  const uint32_t part = part_of_cell(coverage, frontier), constructor_count = coverage->parts[part].constructor_count;
  Choice choice = {.test = {part, NONE}, .first = frontier, .rest = frontier, .last = true};
  uint32_t edge_count = 0;
  bool complete = false;
  for (; choice.rest != NONE && part_of_cell(coverage, choice.rest) == part;
       choice.rest = coverage->cells.items[choice.rest].next) {
    const uint32_t count = coverage->forks.items[coverage->cells.items[choice.rest].fork].edge_count;
    edge_count += count;
    complete = complete || count == constructor_count;
    *coverage->fuel -= 1;
  }
  if (constructor_count == 0 || (edge_count < constructor_count && !coverage->wants_witness))
    return choice;
  const uint32_t missing = complete ? constructor_count : first_missing_tag(coverage, &choice, constructor_count);
  choice.last = missing < constructor_count;
  choice.test.tag = choice.last ? missing : NONE;
  return choice;
}

// Moves the latest choice that can move to its next constructor, and follows those edges. Returns NULL if none can.
static const Choice *try_next_constructor(Coverage *coverage) {
  while (coverage->choices.count > 0 && coverage->choices.items[coverage->choices.count - 1].last)
    coverage->choices.count--;
  if (coverage->choices.count == 0)
    return NULL;
  Choice *choice = &coverage->choices.items[coverage->choices.count - 1];
  choice->test.tag = choice->test.tag == NONE ? 0 : choice->test.tag + 1;
  choice->last = choice->test.tag + 1 == coverage->parts[choice->test.part].constructor_count;
  for (uint32_t cell = choice->first; cell != choice->rest; cell = coverage->cells.items[cell].next)
    follow_edge(coverage, coverage->cells.items[cell].fork, choice->test.tag);
  return choice;
}

// Takes constructors without edges for as long as there are some. Returns true if that empties the frontier.
static bool escapes(Coverage *coverage, uint32_t frontier) {
  while (frontier != NONE) {
    if (coverage->cells.items[frontier].searched == coverage->question)
      return false;
    coverage->cells.items[frontier].searched = coverage->question;
    const Choice choice = choose(coverage, frontier);
    ARRAY_PUSH(coverage->arena, &coverage->choices, choice);
    if (!choice.last)
      return false;
    frontier = choice.rest;
  }
  return true;
}

static CoverageVerdict search(Coverage *coverage) {
  coverage->question++;
  coverage->choices.count = coverage->reached.count = 0;
  ARRAY_PUSH(coverage->arena, &coverage->reached, 0);
  for (uint32_t frontier = NONE; *coverage->fuel >= 0;) {
    if (!advance(coverage) && escapes(coverage, extend_frontier(coverage, frontier)))
      return NOT_COVERED;
    const Choice *choice = try_next_constructor(coverage);
    if (choice == NULL)
      return COVERED;
    frontier = choice->rest;
  }
  return COVERAGE_TOO_COSTLY;
}

CoverageVerdict coverage_of_clause(Coverage *coverage, const Clause *clause) {
  for (uint32_t i = 0; i < clause->tests.count; i++)
    coverage->asked_tags[clause->tests.items[i].part] = clause->tests.items[i].tag;
  coverage->asked = clause;
  const CoverageVerdict verdict = search(coverage);
  for (uint32_t i = 0; i < clause->tests.count; i++)
    coverage->asked_tags[clause->tests.items[i].part] = NONE;
  return verdict;
}

CoverageVerdict coverage_of_all(Coverage *coverage, Clause *missing) {
  *missing = (Clause){0};
  coverage->wants_witness = true;
  const CoverageVerdict verdict = coverage_of_clause(coverage, missing);
  coverage->wants_witness = false;
  for (uint32_t i = 0; verdict == NOT_COVERED && i < coverage->choices.count; i++)
    ARRAY_PUSH(coverage->arena, &missing->tests, coverage->choices.items[i].test);
  return verdict;
}
