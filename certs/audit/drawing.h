// Boxes and arrows, for `dot` and `html`. A drawing is folded until it is small enough to read.
#ifndef CERTS_AUDIT_DRAWING_H
#define CERTS_AUDIT_DRAWING_H

#include "certs/audit/report.h"
#include "mono/finiteness.h"

typedef struct {
  Text title, detail;
  bool folded; // It stands for several things.
  bool marked; // It is new since the baseline.
} DrawingBox;

typedef struct {
  uint32_t from, to;
  Text label;
  bool marked; // The type grows along it.
} DrawingArrow;

typedef struct {
  Text title;
  ARRAY(DrawingBox) boxes;
  ARRAY(DrawingArrow) arrows;
} Drawing;

// Who first demanded whom. With many residues, a box holds all the copies of a definition.
Drawing drawing_of_demands(const Report *report);
// A static graph. A large family is one box.
Drawing drawing_of_graph(const Report *report, uint32_t number);
// The growing cycle of a rejected program: arrow i leads from box i to the next. Its places index `files`.
Drawing drawing_of_cycle(Arena *arena, const Core *core, SourceFiles files, Cycle cycle);

#endif
