// Loops, and the jumps out of them. A loop becomes an inner function that ends each round with a tail call of itself,
// in a shape that the totality rule can follow:
//
//   for i in lo..hi { body }      fn for(i, n) = if i < n then { body; for(i + 1, n) };  for(lo, hi)
//
// `continue` leaves a block around the body, and `break` returns. A loop that holds a `return` gives an *outcome*, of
// the type Result(R, Bool), where R is the result of the function around it: Ok(r) if that is to return r, and
// Err(false) if the loop just ended.
//
// `return f(x)` must be a tail call, so the loop cannot make it. It puts the arguments into a Ref and gives Err(true),
// and the call is made after the outermost loop: it is *postponed*.
#include "frontend/lower/body/body.h"

typedef struct {
  DraftNode call;
  uint32_t slot;   // In the function: a Ref to an Option of the arguments.
  Numbers types;   // Of the arguments.
  uint32_t packed; // Their type together: Unit, that of the only one, or a tuple.
} Postponed;

typedef ARRAY(Postponed) PostponedCalls;

struct LoopDraft {
  Draft *function;           // The nearest draft around it that is no loop.
  PostponedCalls *postponed; // Shared with the loops around it, up to that function.
  uint32_t outcome;          // The type that it gives, which may be Unit.
  uint32_t round;            // The block that `continue` leaves.
};

static uint32_t data_type(const Writer *writer, uint32_t data, Numbers arguments) {
  return lowering_add_type(writer->lowering, CORE_DATA, data, arguments);
}

// ---- Jumps

static void give_no_result(Writer *writer, bool has_postponed) {
  const uint32_t outcome = writer->draft->loop->outcome;
  if (outcome == CORE_UNIT)
    draft_return(writer, draft_unit(writer));
  else
    draft_return(writer,
                 draft_emit(writer, NODE_CONSTRUCT, outcome, RESULT_ERR, OPERANDS(draft_bool(writer, has_postponed))));
}

void write_break(Writer *writer) {
  give_no_result(writer, false);
}

void write_continue(Writer *writer) {
  writer->draft->effect_count++;
  draft_exit(writer, writer->draft->loop->round, NONE);
}

// Whether the value is that of a call that has just been written, and that could lead back here. The library leads
// back to no other file but through a function value or a method. A function that is declared inside the loop cannot
// be called from outside it.
static bool can_postpone(const Writer *writer, uint32_t value) {
  const DraftNode *node = draft_node(writer, value);
  if (value + 1 != writer->draft->nodes.count || node->operation != NODE_CALL)
    return false;
  if (node->role == ROLE_LIFTED) {
    const LoopDraft *home = node->lifted->parent->loop;
    return home == NULL || home->function != writer->draft->loop->function;
  }
  if (node->role == ROLE_METHOD)
    return true;
  const Function *callee = writer->lowering->program->functions.items[node->use->index];
  return !callee->in_library || callee->place.file == writer->draft->place.file;
}

// Takes back the call that has just been written.
static void postpone(Writer *writer) {
  Draft *own = writer->draft;
  Postponed postponed = {.call = own->nodes.items[--own->nodes.count]};
  const Numbers arguments = postponed.call.operands;
  for (uint32_t i = 0; i < arguments.count; i++)
    ARRAY_PUSH(writer->arena, &postponed.types, draft_node(writer, arguments.items[i])->type);
  postponed.packed = draft_packed_type(writer, postponed.types);
  const uint32_t option = data_type(writer, writer->lowering->program->prelude.option, OPERANDS(postponed.packed));

  // The function has come as far as the call of its outermost loop, which is written last.
  writer->draft = own->loop->function;
  const uint32_t none = draft_emit(writer, NODE_CONSTRUCT, option, OPTION_NONE, NO_OPERANDS);
  const uint32_t cell = lowering_add_type(writer->lowering, CORE_REF, 0, OPERANDS(option));
  postponed.slot = draft_primitive(writer, PRIMITIVE_REF_NEW, cell, OPERANDS(none));
  writer->draft = own;

  const uint32_t packed = draft_pack(writer, postponed.packed, arguments);
  const uint32_t some = draft_emit(writer, NODE_CONSTRUCT, option, OPTION_SOME, OPERANDS(packed));
  const uint32_t slot = draft_reach(writer, (Meaning){own->loop->function, postponed.slot});
  draft_primitive(writer, PRIMITIVE_REF_SET, CORE_UNIT, OPERANDS(some, slot));
  ARRAY_PUSH(writer->arena, own->loop->postponed, postponed);
  give_no_result(writer, true);
}

void write_return(Writer *writer, uint32_t value) {
  const LoopDraft *loop = writer->draft->loop;
  if (loop == NULL)
    draft_return(writer, value);
  else if (can_postpone(writer, value))
    postpone(writer);
  else
    draft_return(writer, draft_emit(writer, NODE_CONSTRUCT, loop->outcome, RESULT_OK, OPERANDS(value)));
}

static Draft *nearest_function(const Writer *writer) {
  return writer->draft->loop == NULL ? writer->draft : writer->draft->loop->function;
}

static uint32_t write_text_literal(Writer *writer, Text text) {
  return draft_literal(writer, (Literal){.kind = LITERAL_TEXT, .text = text});
}

// For a `?` in a test. `error` is NONE for `None`. Gives a value that is never reached.
static uint32_t write_test_failure(Writer *writer, uint32_t error, const TypedSuffix *suffix) {
  uint32_t reason = write_text_literal(writer, error == NONE ? TEXT("`?` met None") : TEXT("`?` met the error "));
  if (error != NONE) {
    const uint32_t shown = write_call(writer, suffix->show, CORE_TEXT, OPERANDS(error));
    reason = draft_primitive(writer, PRIMITIVE_TEXT_JOIN, CORE_TEXT, OPERANDS(reason, shown));
  }
  return draft_primitive(writer, PRIMITIVE_CRASH, suffix->type, OPERANDS(reason));
}

uint32_t write_try(Writer *writer, uint32_t subject, const TypedSuffix *suffix) {
  const Type whole = writer->lowering->types.items[draft_node(writer, subject)->type];
  const bool is_option = whole.index == writer->lowering->program->prelude.option;
  const uint32_t success = is_option ? OPTION_SOME : RESULT_OK;
  const uint32_t result = draft_result_type(writer, nearest_function(writer));
  const uint32_t block = draft_block(writer, suffix->type);
  draft_switch(writer, subject);
  for (uint32_t tag = 0; tag < 2; tag++) {
    const uint32_t matched = draft_case(writer, tag);
    if (tag == success) {
      draft_exit(writer, block, draft_field(writer, suffix->type, 0, matched));
      continue;
    }
    uint32_t error = is_option ? NONE : draft_field(writer, whole.children[1], 0, matched);
    if (suffix->crashes)
      draft_exit(writer, block, write_test_failure(writer, error, suffix));
    else
      write_return(writer, draft_emit(writer, NODE_CONSTRUCT, result, tag, (Numbers){&error, is_option ? 0 : 1, 0}));
  }
  draft_close_switch(writer, true);
  return draft_join(writer, block);
}

// ---- The loop's own function

// The nodes of its parameters.
enum { PARAMETER_LIST = 0, PARAMETER_COUNTER = 0, PARAMETER_LIMIT = 1 };

static void open_round(Writer *writer) {
  writer->draft->loop->round = draft_block(writer, CORE_UNIT);
}

// Writes the body. Returns whether another round can follow; if not, the current region has ended.
static bool close_round(Writer *writer, const Loop *loop) {
  const uint32_t round = writer->draft->loop->round;
  write_toward(writer, loop->body, round);
  const bool goes_on = draft_node(writer, round)->count > 0;
  draft_join(writer, round);
  writer->place = writer->draft->place;
  return goes_on;
}

static void go_round(Writer *writer, Numbers arguments) {
  draft_return(writer, write_lifted_call(writer, writer->draft, arguments));
}

static void write_while(Writer *writer, const Loop *loop) {
  open_round(writer);
  write_break_unless(writer, loop->subject);
  if (close_round(writer, loop))
    go_round(writer, NO_OPERANDS);
}

static void write_list_loop(Writer *writer, const Loop *loop) {
  draft_switch(writer, PARAMETER_LIST);
  draft_case(writer, LIST_NIL);
  write_break(writer);
  const uint32_t cell = draft_case(writer, LIST_CONS);
  const uint32_t element = draft_field(writer, loop->pattern->type, 0, cell);
  const uint32_t rest = draft_field(writer, loop->subject->type, 1, cell);
  open_round(writer);
  write_binding(writer, loop->pattern, element);
  if (close_round(writer, loop))
    go_round(writer, OPERANDS(rest));
  draft_close_switch(writer, true);
}

static void open_if_counter(Writer *writer, Primitive comparison) {
  draft_if(writer, draft_primitive(writer, comparison, CORE_BOOL, OPERANDS(PARAMETER_COUNTER, PARAMETER_LIMIT)), true);
}

static void close_with_end(Writer *writer) {
  draft_close_switch(writer, false);
  write_break(writer);
}

static uint32_t write_walk(Writer *writer, const Use *function, uint32_t type, Meaning collection) {
  return write_call(writer, function, type, OPERANDS(draft_reach(writer, collection), PARAMETER_COUNTER));
}

// Over a range, or the indexes of a collection. An inclusive range tests before it adds, so that it cannot wrap.
static void write_counting_loop(Writer *writer, const Loop *loop, Meaning collection) {
  open_if_counter(writer, loop->inclusive ? PRIMITIVE_AT_MOST : PRIMITIVE_LESS);
  open_round(writer);
  if (loop->walk[WALK_HAS] != NULL) {
    draft_if(writer, write_walk(writer, loop->walk[WALK_HAS], CORE_BOOL, collection), false);
    write_continue(writer);
    draft_close_switch(writer, false);
  }
  write_binding(writer, loop->pattern,
                loop->kind == LOOP_RANGE ? PARAMETER_COUNTER
                                         : write_walk(writer, loop->walk[WALK_AT], loop->pattern->type, collection));
  if (close_round(writer, loop)) {
    if (loop->inclusive)
      open_if_counter(writer, PRIMITIVE_LESS);
    const uint32_t next =
        loop->walk[WALK_NEXT] != NULL
            ? write_walk(writer, loop->walk[WALK_NEXT], CORE_INT, collection)
            : draft_primitive(writer, PRIMITIVE_ADD, CORE_INT, OPERANDS(PARAMETER_COUNTER, draft_int(writer, 1)));
    go_round(writer, OPERANDS(next, PARAMETER_LIMIT));
    if (loop->inclusive)
      close_with_end(writer);
  }
  close_with_end(writer);
}

// ---- The code around it

// Returns the first arguments of the loop's function. `subject` receives the node of the collection.
static Numbers write_start(Writer *writer, const TypedExpression *expression, uint32_t *subject) {
  const Loop *loop = expression->loop;
  if (loop->kind == LOOP_WHILE)
    return NO_OPERANDS;
  *subject = write_value(writer, loop->subject);
  uint32_t arguments[2] = {*subject, NONE};
  if (loop->kind == LOOP_RANGE)
    arguments[PARAMETER_LIMIT] = write_value(writer, loop->limit);
  writer->place = expression->place;
  if (loop->kind == LOOP_INDEXED) {
    arguments[PARAMETER_COUNTER] = draft_int(writer, 0);
    arguments[PARAMETER_LIMIT] = write_call(writer, loop->walk[WALK_LIMIT], CORE_INT, OPERANDS(*subject));
  }
  return numbers_copy(writer->arena, arguments, loop->kind == LOOP_LIST ? 1 : 2);
}

static Draft *add_loop_draft(Writer *writer, const TypedExpression *expression, Numbers arguments) {
  const Draft *parent = writer->draft;
  LoopDraft *own = ARENA_NEW(writer->arena, LoopDraft, 1);
  own->function = nearest_function(writer);
  own->postponed = parent->loop != NULL ? parent->loop->postponed : ARENA_NEW(writer->arena, PostponedCalls, 1);
  own->outcome = CORE_UNIT;
  if (expression->loop->returns)
    own->outcome = data_type(writer, writer->lowering->program->prelude.result,
                             OPERANDS(draft_result_type(writer, own->function), CORE_BOOL));
  uint32_t type = own->outcome;
  for (uint32_t i = arguments.count; i-- > 0;)
    type = lowering_add_type(writer->lowering, CORE_ARROW, 0,
                             OPERANDS(draft_node(writer, arguments.items[i])->type, type));
  const Text word = expression->loop->kind == LOOP_WHILE ? TEXT("while") : TEXT("for");
  const Text name = lowering_fresh_name(writer->lowering, parent->name, word, true);
  Draft *draft = draft_add(writer, name, expression->place, parent->scope, type, arguments.count);
  draft->loop = own;
  draft->run_length = 1;
  return draft;
}

// Makes whichever of the calls has its arguments waiting. Ends the current region.
static void make_postponed_call(Writer *writer, const PostponedCalls *calls) {
  for (const Postponed *postponed = calls->items; postponed < calls->items + calls->count; postponed++) {
    const uint32_t option = writer->lowering->types.items[draft_node(writer, postponed->slot)->type].children[0];
    draft_switch(writer, draft_primitive(writer, PRIMITIVE_REF_GET, option, OPERANDS(postponed->slot)));
    const uint32_t packed = draft_field(writer, postponed->packed, 0, draft_case(writer, OPTION_SOME));
    const Numbers arguments = draft_unpack(writer, packed, postponed->types);
    const uint32_t number = draft_emit(writer, NODE_CALL, postponed->call.type, postponed->call.index, arguments);
    DraftNode *call = draft_node(writer, number);
    call->role = postponed->call.role;
    call->use = postponed->call.use;
    call->lifted = postponed->call.lifted;
    call->source = postponed->call.source;
    if (call->role == ROLE_LIFTED)
      ARRAY_PUSH(writer->arena, &call->lifted->referrers, writer->draft);
    draft_return(writer, number);
    draft_close_switch(writer, false);
  }
  draft_emit(writer, NODE_UNREACHABLE, 0, 0, NO_OPERANDS);
}

// Leaves the current draft unless the loop just ended. A loop hands on the outcome of one inside it as it is.
static void act_on_outcome(Writer *writer, uint32_t outcome, const LoopDraft *ended, bool has_postponed) {
  const bool in_loop = writer->draft->loop != NULL;
  const uint32_t block = has_postponed ? draft_block(writer, CORE_UNIT) : NONE;
  draft_switch(writer, outcome);
  const uint32_t returned = draft_case(writer, RESULT_OK);
  draft_return(writer,
               in_loop ? outcome : draft_field(writer, draft_result_type(writer, ended->function), 0, returned));
  if (!has_postponed) {
    draft_close_switch(writer, false);
    return;
  }
  draft_if(writer, draft_field(writer, CORE_BOOL, 0, draft_case(writer, RESULT_ERR)), false);
  draft_exit(writer, block, NONE);
  draft_close_switch(writer, false);
  if (in_loop)
    draft_return(writer, outcome);
  else
    make_postponed_call(writer, ended->postponed);
  draft_close_switch(writer, true);
  draft_join(writer, block);
}

void write_loop(Writer *writer, const TypedExpression *expression) {
  const Loop *loop = expression->loop;
  Meaning collection = {writer->draft, NONE};
  const Numbers arguments = write_start(writer, expression, &collection.node);
  Draft *draft = add_loop_draft(writer, expression, arguments);
  const uint32_t postponed_before = draft->loop->postponed->count;

  draft_begin(writer, draft);
  if (loop->kind == LOOP_WHILE)
    write_while(writer, loop);
  else if (loop->kind == LOOP_LIST)
    write_list_loop(writer, loop);
  else
    write_counting_loop(writer, loop, collection);
  ARRAY_PUSH(writer->arena, &writer->completed, draft);
  writer->draft = draft->parent;

  writer->place = expression->place;
  draft->environments = draft_spare(writer);
  const uint32_t outcome = write_lifted_call(writer, draft, arguments);
  if (loop->returns)
    act_on_outcome(writer, outcome, draft->loop, draft->loop->postponed->count > postponed_before);
}
