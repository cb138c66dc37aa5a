// What the files of this folder share: the named things that graphs are made of, and the scopes that hold them.
#ifndef FRONTEND_GRAPH_PARTS_H
#define FRONTEND_GRAPH_PARTS_H

#include "base/components.h"
#include "frontend/graph/graph.h"

typedef struct GraphScope GraphScope;

typedef enum {
  PART_FUNCTION, // Any other value: it only takes up its name.
  PART_CONSTANT,
  PART_KIND,
  PART_FORM,
  PART_NODE,
  PART_FAMILY,   // `let w = make(n, k);`
  PART_INSTANCE, // `let x = f(a);`
  PART_GRAPH,
} PartSort;

// One end of an edge that is yet to be made.
typedef struct {
  uint32_t step, port;
  Name label;
  Contract contract;
  bool joined;
} OpenPort;

typedef ARRAY(OpenPort) OpenPorts;

// A wired graph or instance. Its open ports are in order, by step and then by port.
typedef struct {
  Graph graph;
  OpenPorts inputs, outputs;
} Fragment;

typedef enum { COUNT_UNSEEN, COUNT_WAITING, COUNT_KNOWN } CountProgress;

// The value of a static expression, or why it has none.
typedef struct {
  uint64_t bits;
  const char *fault; // NULL if it is static; empty if that was reported earlier.
  Place place;       // Of the fault.
} StaticValue;

typedef struct {
  PartSort sort;
  bool broken; // An error was reported in it, so whatever uses it is let pass.
  Identifier name;
  GraphScope *scope;              // Where it is declared.
  const Declaration *declaration; // NULL for a member of a family.
  union {
    struct {
      GraphScope *scope;    // Where its value is written: for a form's argument, outside the instance.
      const Symbol *symbol; // In an instance.
      CountProgress progress;
      StaticValue value;
    } constant;
    uint32_t kind; // In the GraphTable.
    struct {
      uint32_t first, count;
    } nodes; // Of a node or a family.
    struct {
      GraphScope *scope; // Where the wiring is written.
      const Wiring *wiring;
      uint32_t vertex; // Its position among the forms, or among the graphs and instances, of the module at hand.
      Fragment *fragment;
    } whole; // A form, an instance or a graph.
  };
} Part;

typedef ARRAY(Part *) Parts;

// A file's top level, or one instance of a form.
struct GraphScope {
  uint32_t number;
  uint32_t module;      // In which its source stands.
  GraphScope *file;     // That module's top level.
  GraphScope *home;     // The top level where the outermost instance is bound, and where every node has its name.
  const Part *instance; // NULL at the top level.
  Text node_prefix;     // "grid_a_"
  Text function_prefix; // "grid.a."
  Parts parts;          // In source order, without generated nodes.
};

// What the wiring needs to know of a kind beyond its row in the GraphTable.
typedef struct {
  const Declaration *declaration; // NULL for an adapter.
  Numbers inputs, outputs;        // Each port's label, or NONE where it is the node's own.
  bool is_crowded;                // Its outputs are those of the kind before it. See crowded.c.
} KindLabels;

typedef struct {
  Name label;
  uint32_t user; // The graph or instance that last took it as a step.
  Place used_at;
  uint32_t second_halves; // How many it has been given, if it is crowded.
} NodeFacts;

typedef struct Graphs {
  Checker *checker;
  Arena *arena;
  GraphTable *table;
  ARRAY(GraphScope *) files; // By module; NULL until it is needed.
  Parts parts;
  Map taken_labels;        // By kind and Name: written on a side that also has the node's own label.
  Map part_index;          // By scope and Name.
  ARRAY(KindLabels) kinds; // Beside the table's.
  ARRAY(NodeFacts) nodes;  // Beside the table's.
  Parts unwired;           // The graphs and instances of the module at hand.
  Numbers bodies;          // The functions and constants made for it.
  uint32_t written_nodes, scopes, instances, wirings;
  uint64_t effort;
  bool stopped; // A limit was passed.
} Graphs;

// After some syntax errors, an unknown name proves nothing.
static inline bool names_may_be_lost(const Checker *checker, uint32_t module) {
  return checker->modules.items[module]->lacks_names[SPACE_VALUE];
}

// ---- scope.c

Graphs *graphs_of(Checker *checker);
GraphScope *scope_of_file(Graphs *graphs, uint32_t module);
GraphScope *scope_new(Graphs *graphs, GraphScope scope);
Part *part_new(Graphs *graphs, GraphScope *scope, PartSort sort, Identifier name, const Declaration *declaration);
// Gives the part a name in the scope. If the name is taken, returns what has it.
Part *scope_bind(Graphs *graphs, const GraphScope *scope, Name name, Part *part);
// What the scope itself binds, or NULL.
Part *scope_find(const Graphs *graphs, const GraphScope *scope, Name name);
// What a name or a path means in the scope, or NULL.
Part *scope_lookup(Graphs *graphs, const GraphScope *scope, Name name);
// Likewise for a name as it is written, which an editor is told of.
Part *scope_use(Graphs *graphs, const GraphScope *scope, Identifier name);
Part *scope_lookup_path(Graphs *graphs, const GraphScope *scope, const Path *path);
// The sort of part that a declaration makes, with every `let` a constant.
PartSort part_sort_of(const Declaration *declaration);
// What `expression` applies, if it is one call of a name; else NULL.
const Path *applied_path(const Expression *expression);
// PART_FAMILY, PART_INSTANCE or PART_CONSTANT, for a `let` with this value.
PartSort binding_sort(Graphs *graphs, const GraphScope *scope, const Expression *value);
Text text_joined(Arena *arena, Text left, Text right);

// ---- report.c

// "a node"
const char *part_description(const Part *part);
// Adds notes that say which instance the latest report is about.
void note_instance(Graphs *graphs, const GraphScope *scope);
// Suggests a near name among the parts of the given sorts, one bit for each.
void note_near_part(Graphs *graphs, const GraphScope *scope, Name name, uint32_t sorts);
// Reports that a part is used where it cannot be: `wanted` is "a value" or the like.
void report_misplaced(Graphs *graphs, const Part *part, Place place, const char *wanted);
// Counts work that the source does not pay for. Returns false, after one E_LIMIT, once there has been too much.
bool graphs_spend(Graphs *graphs, uint64_t effort, const GraphScope *scope, Identifier cause);
// Reports each cycle among `parts`, marks its members as broken, and gives all of them with the needed ones first.
Numbers order_parts(Graphs *graphs, Parts parts, Arcs needs);

// ---- count.c

// The value of a static count, or NONE after an error. A count above NONE - 1 is given as that.
uint32_t static_count(Graphs *graphs, GraphScope *scope, const Expression *count);

// ---- kind.c

// Adds the kind that a node or a kind with ports declares. NONE after an error.
uint32_t kind_declare(Graphs *graphs, const Part *part);
uint32_t kind_add(Graphs *graphs, GraphKind kind, KindLabels labels);
uint32_t node_add(Graphs *graphs, Text name, uint32_t kind, Name label);

// For a kind that the compiler makes: the value of an input; an output with this body, which may use all the inputs;
// and an output that is a field of the one input.
TypedExpression kind_input(const GraphKind *kind, uint32_t input);
void kind_add_output(Graphs *graphs, const Part *owner, GraphKind *kind, Port output, TypedExpression body);
void kind_add_field(Graphs *graphs, const Part *owner, GraphKind *kind, Port output, uint32_t field);

// ---- crowded.c

bool crowded_is(const GraphKind *kind);
// Leaves the kind one output, the tuple, and gives the kind that takes that apart.
GraphKind crowded_divide(Graphs *graphs, const Part *part, GraphKind *kind);
// That one output, as if it had been written.
PortSyntax crowded_output(Arena *arena, const Part *part);

// ---- wire.c

// Wires every graph and instance in `graphs->unwired`.
void wire_all(Graphs *graphs);

#endif
