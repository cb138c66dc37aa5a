// What an audit knows about one verified bundle. Every format prints from this, so all of them agree.
#ifndef CERTS_AUDIT_REPORT_H
#define CERTS_AUDIT_REPORT_H

#include "base/code/primitive.h"
#include "base/code/spelling.h"
#include "base/diagnostic.h"
#include "certs/bundle.h"

// A plain residue, or a variant with callbacks. A variant without any is part of its plain residue's entry.
typedef struct {
  Text name; // For people: decoded, and safe on a terminal.
  const Residue *residue;
  uint32_t plain;    // The entry of its plain residue, which may be itself.
  uint32_t running;  // The bundle's residue whose body the back end is given: itself, or its variant without callbacks.
  uint32_t demander; // An earlier entry, or NONE for a root.
  Place use;         // Where the demander refers to it; for a root, its definition.
  Place own_use;     // The last use on the way from the root that is in the program's own files.
  Place cause;       // What a violation points at: `own_use`, or for a new residue the place that it is charged to.
  uint32_t size, closures;
  uint32_t height;   // Of its highest type argument, or 0.
  bool is_new;       // Since the baseline.
  bool emitted;      // Whether the linked program reaches it. If not, variants have taken over its calls.
  bool is_accessory; // Only the accessors that the compiler adds to a package reach it. No limit counts it.
} ReportEntry;

// A definition, and its copies.
typedef struct {
  Text name;
  uint32_t definition;
  Numbers entries; // The instantiation set, then the variants.
  uint32_t plain_count;
  uint64_t size, emitted_size; // With and without its replaced residues.
} ReportOrigin;

typedef struct {
  const Extern *declared;
  Text name, go_name; // `upper` and `strings.ToUpper`.
  uint32_t caller;    // The first entry that calls it.
  Place call;
} ReportExtern;

// A Go package that the program imports.
typedef struct {
  Text path;
  Text go_name; // The extern or the type that needs it.
  Place place;  // In the program's own files.
} ReportPackage;

typedef ARRAY(ReportPackage) ReportPackages;

// A use of a primitive that reaches outside the program.
typedef struct {
  Access effect;
  Primitive primitive;
  uint32_t holder; // The first entry that has it.
  Place place;     // The use in the program's own files that led there.
} ReportEffect;

typedef ARRAY(ReportEffect) ReportEffects;

// A use whose type arguments nothing determined.
typedef struct {
  const CoreUse *use;
  uint32_t holder; // The first entry that has the use.
  Place place;
} ReportHole;

typedef struct {
  Text name;
  uint32_t entry; // NONE for a residue that is gone.
  uint32_t old_size;
} ReportChange;

typedef ARRAY(ReportChange) ReportChanges;

// A line of the program's own files, and what it did to the residues.
typedef struct {
  Place place; // None for changes within the library.
  ReportChanges added, resized;
  int64_t growth;
} ReportCause;

// A change that is not one of size.
typedef struct {
  const char *rule; // `new_extern`, `new_effect`, `lost_total` or `lost_parallel`.
  Text subject, message;
  Place place;
  uint32_t entry; // Or NONE.
} ReportFinding;

typedef struct {
  bool compared;
  bool foreign; // It seems to be of another program.
  Text absence; // Why `--base` gave nothing to compare with; else empty.
  uint32_t old_count;
  uint64_t old_size, old_limited_size;
  ReportChanges added, removed, grown, shrunk;
  ReportChanges renamed;     // By their old names.
  ARRAY(ReportCause) causes; // The greatest growth first.
  ARRAY(ReportFinding) findings;
} ReportBaseline;

// The file that `--built` has shown to be what the bundle builds.
typedef struct {
  Text path; // Empty if there is none.
  bool executable;
  uint64_t size;
  uint64_t *code_sizes; // By definition: the bytes of machine code, or of Go, in its functions.
  uint64_t code_size;   // Their sum.
} ReportBuilt;

typedef struct {
  bool checked;
  Texts unapplied;         // Its keys that need a baseline, if there was none.
  Texts unused_exceptions; // The names under `except` that are no definition of the program.
  Diagnostics violations;  // The code of each is its rule.
  Numbers entries;         // For each violation, the residue that it names, or NONE.
} ReportPolicy;

typedef struct {
  Arena *arena;
  const Bundle *bundle;
  Text bytes;                 // Of the bundle.
  SourceFiles files;          // What every place indexes: Core's files, with paths from the working directory.
  ARRAY(ReportEntry) entries; // The plain residues, numbered as in the bundle, and then the variants.
  Numbers entry_of;           // By residue or variant of the bundle.
  uint32_t plain_count;
  uint64_t size, emitted_size, closures;
  uint64_t limited_size; // Of the entries that are not accessory.
  Texts definition_names;
  TypeNames type_words;
  Texts type_names;            // By ground type; read it through `report_type_name`.
  Numbers type_heights;        // By ground type.
  ARRAY(ReportOrigin) origins; // Largest first.
  ARRAY(ReportExtern) externs; // Those that some residue calls.
  ReportPackages packages;
  ReportPackages type_packages; // One for each extern type that no called extern gives.
  ReportEffects effects[ACCESS_NONE];
  Numbers roots, constants; // Entries.
  ARRAY(ReportHole) holes;  // Those in the program's own files.
  Numbers graphs, nodes;    // The graphs that some residue runs, and their nodes.
  const bool *parallel;     // By graph kind.
  ReportBaseline baseline;
  ReportPolicy policy;
  ReportBuilt built;
} Report;

Report report_make(Arena *arena, const Bundle *bundle, Text bytes, SourceFiles files);

// "125 definitions, 242 residues and 19 variants": the counts that the verifier prints.
Text report_counts_text(const Report *report);
// Whether it has type variables or callback variants, and so can have several copies.
bool report_is_generic(const Report *report, const ReportOrigin *origin);
// The definition that a name most likely means: its own, one that it names without the module or with an import's name
// for it, a near one, or NULL.
const ReportOrigin *report_guess_origin(const Report *report, Text name);
Text report_origin_name(const Report *report, const ReportEntry *entry);
// Its demander's name, or if that is long, the name of the demander's origin.
Text report_demander_text(const Report *report, const ReportEntry *entry);
Place report_origin_place(const Report *report, const ReportEntry *entry);
Numbers report_type_arguments(const Report *report, const ReportEntry *entry);
Text report_type_name(const Report *report, uint32_t type);
// The name of the type variable that an argument fills.
Text report_variable_name(const Report *report, uint32_t definition, uint32_t position);
// Where a node of a plain residue stands; failing that, where its definition does.
Place report_node_place(const Report *report, uint32_t entry, uint32_t node);
// `place` if it is in the program's own files, and otherwise the use in them that led to the entry.
Place report_own_place(const Report *report, uint32_t entry, Place place);
// "nothing determines `a` of `length`, so it is Unit".
Text report_hole_text(const Report *report, const ReportHole *hole);

#endif
