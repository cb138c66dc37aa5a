// Why a residue is not marked total, in words. The monomorphizer's judge only explains here: the marks that a report
// shows, and that a policy is held to, are those that the verifier accepted.
#ifndef CERTS_AUDIT_OBSTACLE_H
#define CERTS_AUDIT_OBSTACLE_H

#include "certs/audit/report.h"
#include "mono/totality.h"

// By plain residue.
const Obstacle *obstacle_find_all(const Report *report);
// "`skip` calls an extern (`now`)". It calls the residue `subject` "it".
Text obstacle_text(const Report *report, Obstacle obstacle, uint32_t subject);

#endif
