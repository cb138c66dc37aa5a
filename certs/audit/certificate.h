// One residue's certificate in words, for `monocert show` and the HTML report.
#ifndef CERTS_AUDIT_CERTIFICATE_H
#define CERTS_AUDIT_CERTIFICATE_H

#include "certs/audit/obstacle.h"

// What the certificates of a report are read from.
typedef struct {
  const Report *report;
  Texts evidence; // By plain residue: its `b017` line, as the verifier accepted it.
  const Obstacle *obstacles;
} Certificates;

Certificates certificate_prepare(const Report *report);
// Each claim of an entry's certificate, and then the body that the back end is given for it.
void certificate_write(Buffer *out, const Certificates *certificates, uint32_t number);

// What a mark means, as a sentence.
Text certificate_total_text(Arena *arena, const Report *report, const ReportEntry *entry);
#define CERTIFICATE_PURE_TEXT                                                                                          \
  "It uses no Go, input, output or mutable constant. It may change what its arguments reach, and call them."

#endif
