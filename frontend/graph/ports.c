// Messages about ports.
#include "frontend/check/types/print.h"
#include "frontend/graph/wiring.h"

enum { MOST_PORTS_NOTED = 3 };

static uint32_t element_type(const Wirer *wirer, Contract contract) {
  return type_get(&wirer->graphs->checker->types, contract.type)->children[0];
}

const char *contract_text(const Wirer *wirer, Contract contract) {
  const uint32_t type = contract.count == NONE ? contract.type : element_type(wirer, contract);
  const char *text = print_type(wirer->graphs->checker, wirer->whole->whole.scope->module, type, (Texts){0});
  return contract.count == NONE ? text : text_format(wirer->graphs->arena, "[%s; %u]", text, contract.count).bytes;
}

static bool is_like(const OpenPort *port, const OpenPort *like) {
  return !port->joined &&
         (like == NULL || (port->label == like->label && contracts_equal(port->contract, like->contract)));
}

static uint32_t count_like(PortRun run, const OpenPort *like) {
  uint32_t count = 0;
  for (uint32_t i = 0; i < run.count; i++)
    count += is_like(&run.items[i], like);
  return count;
}

static Place port_place(const Declaration *declaration, bool output, uint32_t position) {
  const PortSyntax *port = declaration->node.ports.items;
  while ((port->value != NULL) != output || position-- > 0)
    port++;
  return port->label.place;
}

// Ports that come from one line of one kind share a picture of it.
void note_ports(const Wirer *wirer, PortRun run, bool outputs, const OpenPort *like) {
  const Graphs *graphs = wirer->graphs;
  const uint32_t total = count_like(run, like);
  Place shown = {0};
  for (uint32_t i = 0, noted = 0; i < run.count && noted < MOST_PORTS_NOTED; i++) {
    const OpenPort *port = &run.items[i];
    if (!is_like(port, like))
      continue;
    const GraphNode *node = &graphs->table->nodes.items[wirer->fragment.graph.steps.items[port->step]];
    const Place place = port_place(graphs->kinds.items[node->kind].declaration, outputs, port->port);
    const bool more = ++noted == MOST_PORTS_NOTED && total > noted;
    diagnostic_note(graphs->checker->diagnostics, memcmp(&place, &shown, sizeof place) == 0 ? (Place){0} : place,
                    "`%.*s` has the %s `%.*s: %s`%s", TEXT_ARGUMENTS(node->name), outputs ? "output" : "input",
                    NAME_ARGUMENTS(graphs->checker, port->label), contract_text(wirer, port->contract),
                    more ? text_format(graphs->arena, ", and there are %u more", total - noted).bytes : "");
    shown = place;
  }
}

static const char *operand_text(const Wirer *wirer, const Wiring *operand) {
  if (operand->kind != WIRING_NAME && operand->kind != WIRING_MEMBER)
    return "(...)";
  const Text name = name_text(wirer->graphs->checker, operand->name);
  if (operand->kind == WIRING_NAME)
    return text_to_string(wirer->graphs->arena, name);
  return text_format(wirer->graphs->arena, "%.*s[%llu]", TEXT_ARGUMENTS(name), (unsigned long long)operand->index)
      .bytes;
}

static PortRun seam_outputs(const Wirer *wirer, const Seam *seam) {
  return (PortRun){wirer->fragment.outputs.items + seam->outputs, seam->outputs_end - seam->outputs};
}

static PortRun seam_inputs(const Wirer *wirer, const Seam *seam) {
  return (PortRun){wirer->fragment.inputs.items + seam->inputs, wirer->fragment.inputs.count - seam->inputs};
}

void report_clash(const Wirer *wirer, const Seam *seam, const OpenPort *port) {
  Checker *checker = wirer->graphs->checker;
  const PortRun outputs = seam_outputs(wirer, seam), inputs = seam_inputs(wirer, seam);
  const uint32_t offered = count_like(outputs, port), wanted = count_like(inputs, port);
  const char *label = text_to_string(checker->arena, name_text(checker, port->label));
  const char *contract = contract_text(wirer, port->contract);
  const char *left = operand_text(wirer, seam->left), *right = operand_text(wirer, seam->link->operand);
  diagnostic_report(checker->diagnostics, "E_PORT", seam->link->place,
                    "`=>` joins one output to one input, but %u output%s and %u input%s are `%s: %s`; for many ports, "
                    "write `%s * %s`",
                    offered, plural(offered), wanted, plural(wanted), label, contract, left, right);
  note_ports(wirer, outputs, true, port);
  note_ports(wirer, inputs, false, port);
  if (wanted == 1)
    diagnostic_note(checker->diagnostics, (Place){0},
                    "`*` gathers the outputs into one input, which must then be a product: `<- %s: [%s; %u];`", label,
                    contract, offered);
  else if (offered == 1)
    diagnostic_note(checker->diagnostics, (Place){0},
                    "`*` scatters one output over the inputs, and it must then be a product: `-> %s: [%s; %u] = ...;`",
                    label, contract, wanted);
  else
    diagnostic_note(checker->diagnostics, (Place){0},
                    "put a node between them that takes `[%s; %u]` and gives `[%s; %u]`: `%s * between * %s`", contract,
                    offered, contract, wanted, left, right);
  note_instance(wirer->graphs, wirer->whole->whole.scope);
}

void warn_if_unjoined(const Wirer *wirer, const Seam *seam) {
  if (seam->open_outputs == 0 || seam->inputs == wirer->fragment.inputs.count)
    return;
  const PortRun outputs = seam_outputs(wirer, seam), inputs = seam_inputs(wirer, seam);
  const OpenPort *output = &outputs.items[outputs.count - 1], *input = &inputs.items[0];
  const bool scatters = seam->open_outputs == 1 && output->contract.count == inputs.count &&
                        element_type(wirer, output->contract) == input->contract.type;
  const bool gathers = inputs.count == 1 && input->contract.count == seam->open_outputs &&
                       element_type(wirer, input->contract) == output->contract.type;
  if (output->joined || (!scatters && !gathers))
    return;
  diagnostic_report(wirer->graphs->checker->diagnostics, "W_PORT", seam->link->place,
                    "this `=>` joins nothing, as no output has an input's label and contract; `%s * %s` would %s `%s`",
                    operand_text(wirer, seam->left), operand_text(wirer, seam->link->operand),
                    scatters ? "scatter" : "gather",
                    contract_text(wirer, scatters ? output->contract : input->contract));
}
