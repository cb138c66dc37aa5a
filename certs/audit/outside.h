// What a program uses outside itself: Go's packages, and the effects of primitives.
#ifndef CERTS_AUDIT_OUTSIDE_H
#define CERTS_AUDIT_OUTSIDE_H

#include "certs/audit/report.h"

// Fills the report's externs, packages and effects. `program` is its bundle, linked.
void outside_survey(Report *report, const Program *program);

// The word for it in a policy and in every report.
const char *outside_effect_name(Access effect);
// Returns ACCESS_NONE for any other word.
Access outside_effect_find(Text name);

#endif
