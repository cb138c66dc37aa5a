// `a * b`. One side has a single open port, the *product*, and the other side's ports are its *pieces*. For `[T; n]`
// the adapter is a scatter or a gather. For a record it is an ordinary kind, whose functions take or fill the fields.
#include "frontend/check/declarations/declare.h"
#include "frontend/check/names/resolve.h"
#include "frontend/graph/wiring.h"

typedef struct {
  bool scatters;
  OpenPort *product; // NULL if this reading is not possible.
  PortRun pieces;
  uint32_t record; // A data type, or NONE for `[T; n]`.
  Numbers fields;  // For a record, each piece's field.
  const char *fault;
  const OpenPort *culprit; // A piece that the fault is about, or NULL.
} Reading;

// The data type of a record whose fields the wiring's file may see, or NONE.
static uint32_t record_of(const Wirer *wirer, Contract contract) {
  const Checker *checker = wirer->graphs->checker;
  const Type *type = type_get(&checker->types, contract.type);
  if (type->kind != CORE_DATA || !data_is_open_to(checker, type->index, wirer->whole->whole.scope->module))
    return NONE;
  const DataNames *names = &checker->program->data.items[type->index].names;
  return names->constructors.count == 1 && names->constructors.items[0].labels.count > 0 ? type->index : NONE;
}

static uint32_t piece_type(Checker *checker, const Reading *reading, uint32_t field) {
  const Type *type = type_get(&checker->types, reading->product->contract.type);
  if (reading->record == NONE)
    return type->children[0];
  const uint32_t declared = checker->program->data.items[reading->record].layout.items[0].items[field];
  return type_substitute(&checker->types, declared, type->children, type->child_count);
}

// Finds each piece's field, or says what is wrong with the first that has none.
static void pair_pieces(const Wirer *wirer, Reading *reading) {
  Checker *checker = wirer->graphs->checker;
  bool *taken = ARENA_NEW(checker->arena, bool, reading->pieces.count);
  for (uint32_t i = 0; i < reading->pieces.count && reading->fault == NULL; i++) {
    const OpenPort *piece = reading->culprit = &reading->pieces.items[i];
    const uint32_t field = reading->record == NONE
                               ? i
                               : map_get(&checker->label_index, checker_key(checker, reading->record, 0, piece->label));
    if (field == NONE || taken[field]) {
      reading->fault =
          text_format(checker->arena,
                      field == NONE ? "it has no field `%.*s`" : "several ports have the label of its field `%.*s`",
                      NAME_ARGUMENTS(checker, piece->label))
              .bytes;
      return;
    }
    taken[field] = true;
    ARRAY_PUSH(checker->arena, &reading->fields, field);
    const Contract wanted = {piece_type(checker, reading, field), NONE};
    if (!contracts_equal(wanted, piece->contract) && wanted.type != TYPE_BROKEN)
      reading->fault = text_format(checker->arena, "the port `%.*s` is `%s`, and would have to be `%s`",
                                   NAME_ARGUMENTS(checker, piece->label), contract_text(wirer, piece->contract),
                                   contract_text(wirer, wanted))
                           .bytes;
  }
}

static Reading read_as(const Wirer *wirer, bool scatters, PortRun single, PortRun pieces) {
  const Checker *checker = wirer->graphs->checker;
  Reading reading = {.scatters = scatters,
                     .pieces = pieces,
                     .record = single.count == 1 ? record_of(wirer, single.items->contract) : NONE};
  if (single.count != 1 || (reading.record == NONE && single.items->contract.count == NONE))
    return reading;
  reading.product = single.items;
  const uint32_t size = reading.record == NONE ? reading.product->contract.count
                                               : checker->program->data.items[reading.record].layout.items[0].count;
  if (size == pieces.count)
    pair_pieces(wirer, &reading);
  else
    reading.fault = text_format(checker->arena, "it has %u %s%s, but the %s side has %u open %s%s", size,
                                reading.record == NONE ? "element" : "field", plural(size), scatters ? "right" : "left",
                                pieces.count, scatters ? "input" : "output", plural(pieces.count))
                        .bytes;
  return reading;
}

static void report_misfit(const Wirer *wirer, Place place, const Reading *reading) {
  Checker *checker = wirer->graphs->checker;
  diagnostic_report(checker->diagnostics, "E_PORT", place, "`*` cannot %s `%.*s: %s`: %s",
                    reading->scatters ? "scatter" : "gather into", NAME_ARGUMENTS(checker, reading->product->label),
                    contract_text(wirer, reading->product->contract), reading->fault);
  note_ports(wirer, (PortRun){reading->product, 1}, reading->scatters, NULL);
  note_ports(wirer, reading->pieces, !reading->scatters, reading->culprit);
}

static void report_no_product(const Wirer *wirer, Place place, PortRun outputs, PortRun inputs) {
  Diagnostics *diagnostics = wirer->graphs->checker->diagnostics;
  diagnostic_report(
      diagnostics, "E_PORT", place,
      "`*` needs one side with a single open port that is a product, but here %u output%s and %u input%s are open",
      outputs.count, plural(outputs.count), inputs.count, plural(inputs.count));
  note_ports(wirer, outputs, true, NULL);
  note_ports(wirer, inputs, false, NULL);
  diagnostic_note(
      diagnostics, (Place){0},
      "a product is `[T; n]` or a record with visible fields, not a List or a tuple; `=>` joins ports by label");
}

// ---- Records

static Port port_of(const Wirer *wirer, const OpenPort *port) {
  return (Port){name_text(wirer->graphs->checker, port->label), port->contract, NONE};
}

static void scatter_record(const Wirer *wirer, const Reading *reading, GraphKind *kind) {
  for (uint32_t i = 0; i < reading->pieces.count; i++)
    kind_add_field(wirer->graphs, wirer->whole, kind, port_of(wirer, &reading->pieces.items[i]),
                   reading->fields.items[i]);
}

static void gather_record(const Wirer *wirer, const Reading *reading, GraphKind *kind) {
  const TypedExpressions values = {ARENA_NEW(wirer->graphs->arena, TypedExpression, kind->inputs.count),
                                   kind->inputs.count};
  for (uint32_t i = 0; i < values.count; i++)
    values.items[reading->fields.items[i]] = kind_input(kind, i);
  kind_add_output(wirer->graphs, wirer->whole, kind, port_of(wirer, reading->product),
                  (TypedExpression){TYPED_CONSTRUCT, reading->product->contract.type, kind->place,
                                    .construct = {.data = reading->record, .values = values}});
}

// ---- Adapters

static void list_ports(const Checker *checker, Ports *ports, PortRun run) {
  for (uint32_t i = 0; i < run.count; i++)
    ARRAY_PUSH(checker->arena, ports, (Port){name_text(checker, run.items[i].label), run.items[i].contract, NONE});
}

static GraphKind adapter_kind(Wirer *wirer, const Reading *reading, Place place) {
  const Checker *checker = wirer->graphs->checker;
  const Part *whole = wirer->whole;
  const PortRun product = {reading->product, 1};
  GraphKind kind = {.sort = reading->record != NONE ? GRAPH_COMPUTE
                            : reading->scatters     ? GRAPH_SCATTER
                                                    : GRAPH_GATHER,
                    .place = place};
  kind.name = text_format(checker->arena, "%.*s%.*s.%s#%u", TEXT_ARGUMENTS(whole->scope->function_prefix),
                          NAME_ARGUMENTS(checker, whole->name.name), reading->scatters ? "scatter" : "gather",
                          ++wirer->adapters);
  if (reading->record == NONE) {
    list_ports(checker, reading->scatters ? &kind.inputs : &kind.outputs, product);
  } else if (reading->scatters) {
    list_ports(checker, &kind.inputs, product);
    scatter_record(wirer, reading, &kind);
  } else {
    list_ports(checker, &kind.inputs, reading->pieces);
    gather_record(wirer, reading, &kind);
  }
  return kind;
}

bool adapt(Wirer *wirer, const WiringLink *link, uint32_t step, PortRun outputs, PortRun inputs) {
  Reading reading = read_as(wirer, true, outputs, inputs);
  if (reading.product == NULL || reading.fault != NULL) {
    const Reading gather = read_as(wirer, false, inputs, outputs);
    if (reading.product == NULL || (gather.product != NULL && gather.fault == NULL))
      reading = gather;
  }
  if (reading.product == NULL || reading.fault != NULL) {
    if (reading.product == NULL)
      report_no_product(wirer, link->place, outputs, inputs);
    else
      report_misfit(wirer, link->place, &reading);
    note_instance(wirer->graphs, wirer->whole->whole.scope);
    return false;
  }
  const GraphKind kind = adapter_kind(wirer, &reading, link->place);
  wirer->fragment.graph.steps.items[step] =
      node_add(wirer->graphs, kind.name, kind_add(wirer->graphs, kind, (KindLabels){0}), NONE);
  for (uint32_t i = 0; i < outputs.count; i++)
    wire_edge(wirer, &outputs.items[i], &(OpenPort){.step = step, .port = i});
  for (uint32_t i = 0; i < inputs.count; i++)
    wire_edge(wirer, &(OpenPort){.step = step, .port = i}, &inputs.items[i]);
  return true;
}
