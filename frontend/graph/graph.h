// Static graphs, as the checker sees them. Each output of a node or a kind becomes an ordinary function of its inputs,
// and each argument and constant of a form's instance an ordinary constant, so their bodies are checked like any
// other. What remains, the nodes and the edges, goes into the program's GraphTable.
#ifndef FRONTEND_GRAPH_GRAPH_H
#define FRONTEND_GRAPH_GRAPH_H

#include "frontend/check/checker.h"

// Whether a top-level `let` is a `make` or a form's application, and so is no constant.
bool graph_claims(Checker *checker, uint32_t module, const Declaration *declaration);
// Expands and wires all that the module declares, and makes each graph's symbol a function. The module's names have
// been entered, those of graphs and their parts as SYMBOL_BROKEN, and its types resolved.
void graph_expand_module(Checker *checker, uint32_t module);
// For a bare name in a body that belongs to a form's instance. Returns false if the form does not bind it; else the
// symbol is the constant's, or NULL after an error.
bool graph_resolve_in_form(Checker *checker, const struct GraphScope *form, Name name, Place place,
                           const Symbol **symbol);
// For a name that is no value of `module`: if it is `make`, a node, a kind or a form, reports that and returns true.
bool graph_report_misuse(Checker *checker, uint32_t module, Name name, Place place);
// If the symbol names a form's instance, adds the constants of that to the program's list.
void graph_list_constants(Checker *checker, const Symbol *symbol);
// A form is checked once for each instance. This keeps one of each diagnostic that was therefore repeated.
void graph_drop_repeats(Checker *checker);

#endif
