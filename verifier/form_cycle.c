// V_FORM: the last document of a refutation.
#include "form.h"

static void read_demand(Reader *reader, Demand *demand) {
  const Bundle *bundle = reader->bundle;
  demand->definition = read_index(reader, bundle->definitions.count, "definitions");
  demand->evidence = read_index(reader, bundle->evidence.count, "evidence");
  demand->method = read_number(reader);
  demand->reason = READ_CHOICE(reader, "call", "pass", "premise");
  if (demand->reason == REASON_PREMISE)
    demand->outer = read_index(reader, reader->row, "earlier demands");
  else
    demand->node = read_index(reader, bundle->definitions.at[demand->definition].body.count, "nodes");
  if (demand->reason != REASON_CALL)
    demand->need = read_index(reader, reader->row, "earlier demands");
}

static void read_step(Reader *reader, CycleStep *step) {
  static const uint32_t format_1_sorts[] = {CYCLE_ANY_USE, CYCLE_TYPE, CYCLE_EVIDENCE, CYCLE_SCOPE};
  if (reader->bundle->format == 1)
    step->sort = format_1_sorts[READ_CHOICE(reader, "use", "type", "row", "scope")];
  else
    step->sort = READ_CHOICE(reader, "use", "type", "method");
  if (step->sort == CYCLE_USE)
    step->definition = read_index(reader, reader->bundle->definitions.count, "definitions");
  step->index = read_number(reader);
  step->parameter = read_number(reader);
  if (step->sort != CYCLE_SCOPE)
    step->positions = read_list(reader, ANY_COUNT, "numbers");
}

void read_cycle(Reader *reader) {
  Bundle *bundle = reader->bundle;
  read_document_start(reader);
  if (bundle->format > 1) {
    OPEN_TABLE(reader, bundle->demands, "demands", ANY_COUNT);
    while (next_row(reader))
      read_demand(reader, &bundle->demands.at[reader->row]);
  }
  OPEN_TABLE(reader, bundle->cycle, "cycle", ANY_COUNT);
  while (next_row(reader))
    read_step(reader, &bundle->cycle.at[reader->row]);
}
