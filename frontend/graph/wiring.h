// One graph or instance while it is being wired. Its steps are taken from left to right, and their ports go on two
// stacks, so the ports of the operand at hand are always the topmost.
#ifndef FRONTEND_GRAPH_WIRING_H
#define FRONTEND_GRAPH_WIRING_H

#include "frontend/graph/parts.h"

typedef struct {
  Graphs *graphs;
  const Part *whole;
  uint32_t number; // For NodeFacts.user.
  uint32_t adapters;
  Fragment fragment;
} Wirer;

// The two sides of one `=>` or `*`, as positions on the stacks.
typedef struct {
  const Wiring *left; // The operand just before the operator.
  const WiringLink *link;
  uint32_t outputs, outputs_end; // The left side's, joined ones too.
  uint32_t open_outputs;         // How many of those are not joined.
  uint32_t inputs;               // The right side's, all open, up to the top.
} Seam;

// Some ports that lie side by side on a stack.
typedef struct {
  OpenPort *items;
  uint32_t count;
} PortRun;

static inline bool contracts_equal(Contract left, Contract right) {
  return left.type == right.type && left.count == right.count;
}

void wire_edge(Wirer *wirer, OpenPort *from, OpenPort *to);

// ---- adapt.c

// For `*`: puts an adapter at `step`, and joins all of both runs to it. Returns false after E_PORT.
bool adapt(Wirer *wirer, const WiringLink *link, uint32_t step, PortRun outputs, PortRun inputs);

// ---- ports.c

// `[Int; 4]`
const char *contract_text(const Wirer *wirer, Contract contract);
// Notes each of the first few open ports of the run; if `like` is given, only those with its label and contract.
void note_ports(const Wirer *wirer, PortRun run, bool outputs, const OpenPort *like);
// E_PORT for a `=>` at which `port` has several candidates, or is one of several.
void report_clash(const Wirer *wirer, const Seam *seam, const OpenPort *port);
// A `=>` has joined nothing: warns if `*` was probably meant.
void warn_if_unjoined(const Wirer *wirer, const Seam *seam);

#endif
