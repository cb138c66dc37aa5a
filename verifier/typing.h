// The typing of nodes, for residues (V_BODY) and for Core alone (V_TYPES).
#pragma once
#include "check.h"

typedef struct {
  Check *check;
  const Types *types; // the body types
  const Body *body;
  uint32_t number; // of the node at hand
  // For Core alone: the parts of a declared type that a substitution has met, and the type found for each.
  Search parts;
  uint32_t *found;
} Typing;

// Types the nodes of a body whose function has this type, but for those with references, switches and graphs.
void check_node_types(Typing *typing, const Body *body, uint32_t signature);

// For Core alone: that `found` is the declared type with the arguments in place of its variables.
void require_substitution(Typing *typing, const char *clause, uint32_t declared, List arguments, uint32_t found);
