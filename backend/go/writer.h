// Writes one routine as Go, spaced exactly as gofmt would.
#ifndef BACKEND_GO_WRITER_H
#define BACKEND_GO_WRITER_H

#include "backend/go/file.h"
#include "backend/go/plan.h"
#include "backend/go/primitives.h"

// The body of one Go function: the routine's own, or a part's.
typedef struct {
  Buffer text;
  uint32_t part; // Its first step, or NONE.
  uint32_t indent;
  // The source line that Go gives to what is written at `counted`.
  Place place;
  size_t counted;
  size_t after_label; // Where the latest label ended.
  Numbers targets;    // Of a part: those of its jumps that its caller makes.
  bool jumps_further; // Of a part: whether others go beyond its caller.
} GoBody;

// The larger sets of slots that the routine drops. See drops.c.
typedef struct {
  Buffer text;
  Map rows; // From a set to its row.
} DropTable;

typedef struct {
  GoFile *file;
  Arena *scratch;
  const Routine *routine;
  Steps steps;
  Plan plan;
  ARRAY(GoBody) bodies; // The innermost is being written.
  bool in_data;         // Whether a constant is being written at the top level.
  DropTable drops;
} Writer;

void go_write_routine(GoFile *file, Arena *scratch, const Routine *routine);

// lines.c
Buffer *go_out(Writer *writer);
// Starts a line, after a directive if Go would give it another place. Pass `(Place){0}` where that does not matter.
Buffer *go_line(Writer *writer, Place place);
// A whole line.
void go_put(Writer *writer, const char *text);
void go_indent(Writer *writer, int change);
// Adds the directive for a place, and returns whether there is one.
bool go_add_directive(const GoFile *file, Buffer *out, Place place);

// expression.c. `depth` is gofmt's: operators have spaces around them at depth 1, and mostly none deeper.
void go_add_variable(Writer *writer, Buffer *out, uint32_t position);
// The same, but never the local into which the value has been taken.
void go_add_home(Writer *writer, Buffer *out, uint32_t position);
// The step's variable, or its expression if it is folded.
void go_add_operand(Writer *writer, Buffer *out, uint32_t position, uint32_t depth);
// The same as a primary expression, in parentheses if need be.
Text go_primary(Writer *writer, uint32_t position, uint32_t depth);
void go_add_expression(Writer *writer, Buffer *out, uint32_t position, uint32_t depth);
// The first `count` operands, as `go_add_construct` wants them.
const Text *go_fields(Writer *writer, const Step *step, uint32_t count);
void go_add_template(Writer *writer, Buffer *out, uint32_t position, Text template, uint32_t depth);
// The test that a switch makes for a `case`, or its opposite.
void go_add_condition(Writer *writer, Buffer *out, uint32_t value, uint32_t index, bool is_wanted);

// statement.c
// Starts the statement that gives a step's variable its value, up to the expression.
Buffer *go_start_definition(Writer *writer, uint32_t position);
// Any step that is not one of control.
void go_write_statement(Writer *writer, uint32_t position);

// control.c
void go_write_steps(Writer *writer);

// parts.c
// The name of a declaration that belongs to the routine.
const char *go_derived_name(Writer *writer, const char *suffix);
void go_add_slot(Buffer *out, uint32_t type, uint32_t slot);
// The local into which a value is taken from its slot.
void go_add_taken(Buffer *out, uint32_t position);
void go_open_frame(Writer *writer);
void go_open_part(Writer *writer, uint32_t first);
void go_close_part(Writer *writer, uint32_t last);
// Goes to a block, a loop or PLAN_RETURN, which may be in an enclosing part. A result must be in the frame by then.
void go_write_jump(Writer *writer, uint32_t target);

// drops.c. The first two stand before and after a statement, and the last after the routine.
void go_write_drops(Writer *writer, uint32_t position);
void go_forget_taken(Writer *writer, uint32_t position);
void go_declare_drops(Writer *writer);

#endif
