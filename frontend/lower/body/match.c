// Compiles a match to a backtracking automaton, whose size is linear in the source. Neighbouring rows that test the
// same part next form a *run*, and share a switch. When no row of a run matches, control goes on to the next run.
//
//   match (a, b) {            block
//     (Nil, _) => x,            switch a; case Nil: x; case Cons: (switch b; case 0: y; otherwise; exit); end
//     (Cons(_, _), 0) => y,   join
//     _ => z }                z
//
// A range, and alternatives inside a pattern, are tried once the row has passed its switches, as a guard is.
//
// A field is read from the `case` that matched its parent, where the totality rule can see it. That nests a region for
// each test, so past a certain depth rows are tried one by one, with tests that close again at once.
#include "base/threshold.h"
#include "frontend/lower/body/body.h"
#include "frontend/lower/patterns/clause.h"
#include "frontend/lower/walk.h"

#include <stdlib.h>

// How deep one match, and all that are open, may nest before they turn flat. Source nesting adds fewer than seven
// regions a level to the second, which keeps a body within NODE_NESTING_LIMIT.
enum { MATCH_NESTING = THRESHOLD(48, 2), TOTAL_NESTING = 500 };

// In expressions.
enum { SHORT_BODY = 24 };

// As the place to go on failure: the match is exhaustive, so this cannot happen.
#define NOWHERE NONE

// Where some alternatives meet again.
typedef struct {
  uint32_t block;
  Numbers locals; // What each of them binds.
} Choice;

typedef struct {
  Clause clause; // Loses its tests from the front as they are made.
  const Arm *arm;
  const Choice *choice;
  Place place;
  uint32_t order;
  enum {
    ROW_ARM,         // Goes on to the arm's guard and body.
    ROW_CHOICE,      // Stands for all the alternatives of its arm, and has no tests of its own.
    ROW_ALTERNATIVE, // Has no arm, and leaves the block of its `choice` with its bindings.
  } kind;
} Row;

typedef struct {
  uint32_t value, matched_case; // The latest nodes for a part, or NONE. They count only while they are visible.
} PartNodes;

typedef struct {
  Writer *writer;
  Parts parts;
  ARRAY(PartNodes) nodes;
  Numbers path;
  Place place;
  uint32_t destination, flat_depth;
} Matcher;

static Matcher matcher_start(Writer *writer, uint32_t type, uint32_t subject, Place place) {
  Lowering *lowering = writer->lowering;
  const uint32_t depth = writer->draft->depth + MATCH_NESTING;
  Matcher matcher = {.writer = writer,
                     .parts = parts_start(writer->arena, lowering->program, &lowering->builder, type),
                     .place = place,
                     .flat_depth = depth < TOTAL_NESTING ? depth : TOTAL_NESTING};
  ARRAY_PUSH(writer->arena, &matcher.nodes, (PartNodes){subject, NONE});
  return matcher;
}

static Clause add_clause(Matcher *matcher, uint32_t part, const TypedPattern *pattern) {
  const Clause clause = clause_make(&matcher->parts, part, pattern);
  while (matcher->nodes.count < matcher->parts.list.count)
    ARRAY_PUSH(matcher->writer->arena, &matcher->nodes, (PartNodes){NONE, NONE});
  return clause;
}

static void fail(Writer *writer, uint32_t failure) {
  if (failure == NOWHERE)
    draft_emit(writer, NODE_UNREACHABLE, 0, 0, NO_OPERANDS);
  else
    draft_exit(writer, failure, NONE);
}

// The part's parent has a visible value, and is known to have the right constructor.
static uint32_t read_field(const Matcher *matcher, const Part *part) {
  Writer *writer = matcher->writer;
  const PartNodes parent = matcher->nodes.items[part->parent];
  if (matcher->parts.list.items[part->parent].constructor_count == 1)
    return draft_field(writer, part->type, part->field, parent.value);
  if (draft_is_visible(writer, parent.matched_case))
    return draft_field(writer, part->type, part->field, parent.matched_case);
  const uint32_t block = draft_block(writer, part->type);
  draft_switch(writer, parent.value);
  draft_exit(writer, block, draft_field(writer, part->type, part->field, draft_case(writer, part->constructor)));
  draft_close_switch(writer, false);
  fail(writer, NOWHERE);
  return draft_join(writer, block);
}

static uint32_t value_of(Matcher *matcher, uint32_t wanted) {
  const Part *parts = matcher->parts.list.items;
  matcher->writer->place = matcher->place;
  for (uint32_t part = wanted; part != 0 && !draft_is_visible(matcher->writer, matcher->nodes.items[part].value);
       part = parts[part].parent)
    ARRAY_PUSH(matcher->writer->arena, &matcher->path, part);
  while (matcher->path.count > 0) {
    const uint32_t part = matcher->path.items[--matcher->path.count];
    matcher->nodes.items[part].value = read_field(matcher, &parts[part]);
  }
  return matcher->nodes.items[wanted].value;
}

static void bind_local(Writer *writer, uint32_t local, uint32_t value) {
  if (writer->locals[local].assigned) {
    const uint32_t cell = lowering_add_type(writer->lowering, CORE_REF, 0, OPERANDS(writer->locals[local].type));
    value = draft_primitive(writer, PRIMITIVE_REF_NEW, cell, OPERANDS(value));
  }
  writer->meanings[local] = (Meaning){writer->draft, value};
  NodeSource *source = &draft_node(writer, value)->source;
  if (source->name.length == 0)
    source->name = writer->locals[local].name;
}

// This and the functions below that give a Bool say whether control may fall out of what they wrote, which then means
// failure.
static bool write_rows(Matcher *matcher, Row *rows, uint32_t count, uint32_t failure);

static void list_locals(Arena *arena, const TypedPattern *pattern, Numbers *locals) {
  if (pattern->kind == TYPED_PATTERN_BIND || pattern->kind == TYPED_PATTERN_NAMED)
    ARRAY_PUSH(arena, locals, pattern->kind == TYPED_PATTERN_BIND ? pattern->local : pattern->named.local);
  const uint32_t most = pattern->kind == TYPED_PATTERN_CHOICE ? 1 : NONE;
  for (uint32_t i = 0; i < most && typed_pattern_part(pattern, i) != NULL; i++)
    list_locals(arena, typed_pattern_part(pattern, i), locals);
}

// Goes on, with their locals bound, if one of the alternatives matches the part.
static void write_choice(Matcher *matcher, uint32_t part, TypedPatterns alternatives, uint32_t failure) {
  Writer *writer = matcher->writer;
  Choice choice = {0};
  list_locals(writer->arena, &alternatives.items[0], &choice.locals);
  const Numbers types = numbers_filled(writer->arena, choice.locals.count, NONE);
  for (uint32_t i = 0; i < types.count; i++)
    types.items[i] = writer->locals[choice.locals.items[i]].type;
  Row *rows = ARENA_NEW(writer->arena, Row, alternatives.count);
  for (uint32_t i = 0; i < alternatives.count; i++) {
    const TypedPattern *alternative = &alternatives.items[i];
    rows[i] = (Row){add_clause(matcher, part, alternative), NULL, &choice, alternative->place, i, ROW_ALTERNATIVE};
  }
  choice.block = draft_block(writer, draft_packed_type(writer, types));
  if (write_rows(matcher, rows, alternatives.count, failure))
    fail(writer, failure);
  const uint32_t passed = draft_join(writer, choice.block);
  const Numbers values = draft_unpack(writer, passed == NONE ? draft_unit(writer) : passed, types);
  for (uint32_t i = 0; i < values.count; i++)
    bind_local(writer, choice.locals.items[i], values.items[i]);
}

static void pass_bindings(Writer *writer, const Choice *choice) {
  const Numbers values = numbers_filled(writer->arena, choice->locals.count, NONE);
  for (uint32_t i = 0; i < values.count; i++)
    values.items[i] = writer->meanings[choice->locals.items[i]].node;
  draft_exit(writer, choice->block, draft_pack(writer, draft_node(writer, choice->block)->type, values));
}

static void fail_if(Writer *writer, uint32_t value, Primitive comparison, int64_t bound, uint32_t failure) {
  const LiteralKind kind = draft_node(writer, value)->type == CORE_CHAR ? LITERAL_CHAR : LITERAL_INT;
  const uint32_t literal = draft_literal(writer, (Literal){.kind = kind, .bits = (uint64_t)bound});
  draft_if(writer, draft_primitive(writer, comparison, CORE_BOOL, OPERANDS(value, literal)), true);
  fail(writer, failure);
  draft_close_switch(writer, false);
}

// The clause has passed its tests. Goes on, with its locals bound, if it passes the rest.
static void finish_clause(Matcher *matcher, const Clause *clause, uint32_t failure) {
  Writer *writer = matcher->writer;
  for (uint32_t i = 0; i < clause->nested.count; i++) {
    const Nested nested = clause->nested.items[i];
    if (nested.pattern->kind == TYPED_PATTERN_CHOICE) {
      write_choice(matcher, nested.part, nested.pattern->alternatives, failure);
    } else if (failure != NOWHERE) {
      const uint32_t value = value_of(matcher, nested.part);
      fail_if(writer, value, PRIMITIVE_LESS, nested.pattern->range.least, failure);
      fail_if(writer, value, PRIMITIVE_GREATER, nested.pattern->range.greatest, failure);
    }
  }
  for (uint32_t i = 0; i < clause->bindings.count; i++)
    bind_local(writer, clause->bindings.items[i].local, value_of(matcher, clause->bindings.items[i].part));
}

void write_binding(Writer *writer, const TypedPattern *pattern, uint32_t value) {
  if (pattern->kind == TYPED_PATTERN_BIND) {
    bind_local(writer, pattern->local, value);
  } else if (pattern->kind != TYPED_PATTERN_ANY) {
    Matcher matcher = matcher_start(writer, pattern->type, value, pattern->place);
    const Clause clause = add_clause(&matcher, 0, pattern);
    finish_clause(&matcher, &clause, NOWHERE);
  }
}

// The row has passed its tests.
static bool write_leaf(Matcher *matcher, const Row *row, uint32_t failure) {
  if (row->kind == ROW_CHOICE)
    write_choice(matcher, 0, row->arm->alternatives, failure);
  else
    finish_clause(matcher, &row->clause, failure);
  if (row->kind == ROW_ALTERNATIVE) {
    pass_bindings(matcher->writer, row->choice);
    return false;
  }
  if (row->arm->guard == NULL)
    write_toward(matcher->writer, row->arm->body, matcher->destination);
  else
    write_when(matcher->writer, row->arm->guard, row->arm->body, matcher->destination);
  return row->arm->guard != NULL;
}

static Test take_test(Row *row) {
  row->clause.tests.count--;
  return *row->clause.tests.items++;
}

// Goes on in the same region if the test passes.
static void write_flat_test(Matcher *matcher, Test test, uint32_t failure) {
  Writer *writer = matcher->writer;
  const uint32_t value = value_of(matcher, test.part);
  const bool has_one_other = matcher->parts.list.items[test.part].constructor_count == 2;
  const uint32_t passed = has_one_other ? NONE : draft_block(writer, CORE_UNIT);
  draft_switch(writer, value);
  draft_case(writer, has_one_other ? 1 - test.tag : test.tag);
  draft_exit(writer, has_one_other ? failure : passed, NONE);
  draft_close_switch(writer, false);
  if (!has_one_other) {
    draft_exit(writer, failure, NONE);
    draft_join(writer, passed);
  }
}

static int compare_rows(const void *left_row, const void *right_row) {
  const Row *left = left_row, *right = right_row;
  const uint64_t left_key = map_pair(left->clause.tests.items->tag, left->order);
  return left_key < map_pair(right->clause.tests.items->tag, right->order) ? -1 : 1;
}

// The rows all test one part next.
static bool write_switch(Matcher *matcher, Row *rows, uint32_t count, uint32_t failure) {
  Writer *writer = matcher->writer;
  const uint32_t part = rows[0].clause.tests.items->part;
  qsort(rows, count, sizeof *rows, compare_rows);
  draft_switch(writer, value_of(matcher, part));
  uint32_t case_count = 0;
  for (uint32_t start = 0, end = 0; start < count; start = end, case_count++) {
    const uint32_t tag = rows[start].clause.tests.items->tag;
    for (; end < count && rows[end].clause.tests.items->tag == tag; end++)
      take_test(&rows[end]);
    writer->place = rows[start].place;
    matcher->nodes.items[part].matched_case = draft_case(writer, tag);
    if (write_rows(matcher, rows + start, end - start, failure))
      fail(writer, failure);
  }
  const bool complete = case_count == matcher->parts.list.items[part].constructor_count;
  draft_close_switch(writer, complete);
  return !complete;
}

static bool write_run(Matcher *matcher, Row *rows, uint32_t count, uint32_t failure, bool flat) {
  // A lone row that cannot fail needs a test only to reach fields.
  while (count == 1 && rows->clause.tests.count > 0) {
    const bool has_fields = matcher->parts.list.items[rows->clause.tests.items->part].has_children;
    if (failure == NOWHERE && (flat || !has_fields))
      take_test(rows);
    else if (flat)
      write_flat_test(matcher, take_test(rows), failure);
    else
      break;
  }
  return rows->clause.tests.count == 0 ? write_leaf(matcher, rows, failure)
                                       : write_switch(matcher, rows, count, failure);
}

static uint32_t run_length(const Row *rows, uint32_t count) {
  uint32_t length = 1;
  while (length < count && rows[0].clause.tests.count > 0 && rows[length].clause.tests.count > 0 &&
         rows[length].clause.tests.items->part == rows[0].clause.tests.items->part)
    length++;
  return length;
}

static bool write_rows(Matcher *matcher, Row *rows, uint32_t count, uint32_t failure) {
  Writer *writer = matcher->writer;
  const bool flat = writer->draft->depth >= matcher->flat_depth;
  for (;;) {
    const uint32_t length = flat ? 1 : run_length(rows, count);
    if (length == count)
      return write_run(matcher, rows, count, failure, flat);
    const uint32_t next = draft_block(writer, CORE_UNIT);
    if (write_run(matcher, rows, length, next, flat))
      draft_exit(writer, next, NONE);
    const bool reached = draft_node(writer, next)->count > 0;
    draft_join(writer, next);
    if (!reached) // What is left are alternatives that earlier ones cover.
      return false;
    rows += length;
    count -= length;
  }
}

static bool count_expression(void *context, const TypedExpression *expression) {
  uint32_t *size = context;
  bool repeatable =
      expression->kind != TYPED_LAMBDA && expression->kind != TYPED_MATCH && expression->kind != TYPED_LOOP;
  for (uint32_t i = 0; expression->kind == TYPED_BLOCK && i < expression->block.count; i++)
    repeatable = repeatable && expression->block.items[i].kind == TYPED_ITEM_DISCARD;
  *size += repeatable ? 1 : SHORT_BODY + 1;
  return *size <= SHORT_BODY;
}

// Whether each alternative gets its own copy of the body, and so can share a switch with the neighbouring arms. An atom
// is no longer than a jump to it. A short body is worth copying if the alternatives bind fields: passed through a
// `join`, those would no longer be seen to be fields.
static bool is_repeated(const Arm *arm, const Clause *alternative) {
  uint32_t size = 0;
  walk_expression(arm->body, count_expression, &size);
  return arm->guard == NULL && size <= (alternative->bindings.count > 0 ? SHORT_BODY : 1);
}

void write_match(Writer *writer, const TypedExpression *match, uint32_t destination) {
  const uint32_t subject = write_value(writer, match->match.subject);
  Matcher matcher = matcher_start(writer, match->match.subject->type, subject, match->place);
  matcher.destination = destination;
  ARRAY(Row) rows = {0};
  for (const Arm *arm = match->match.arms; arm < match->match.arms + match->match.count; arm++) {
    const Clause first = add_clause(&matcher, 0, &arm->alternatives.items[0]);
    const Place place = arm->alternatives.items[0].place;
    if (arm->alternatives.count > 1 && !is_repeated(arm, &first)) {
      ARRAY_PUSH(writer->arena, &rows, (Row){.arm = arm, .place = place, .order = rows.count, .kind = ROW_CHOICE});
      continue;
    }
    for (uint32_t i = 0; i < arm->alternatives.count; i++) {
      const Clause clause = i == 0 ? first : add_clause(&matcher, 0, &arm->alternatives.items[i]);
      ARRAY_PUSH(writer->arena, &rows, (Row){clause, arm, NULL, place, rows.count, ROW_ARM});
    }
  }
  if (write_rows(&matcher, rows.items, rows.count, NOWHERE))
    fail(writer, NOWHERE);
}
