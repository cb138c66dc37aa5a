// A team's limits on monomorphization: reading them from YAML, and holding a report to them.
#ifndef CERTS_AUDIT_POLICY_POLICY_H
#define CERTS_AUDIT_POLICY_POLICY_H

#include "certs/audit/report.h"

typedef enum {
  // These take a number.
  POLICY_MAX_RESIDUES,
  POLICY_MAX_PER_GENERIC,
  POLICY_MAX_TYPE_HEIGHT,
  POLICY_MAX_NEW_RESIDUES,
  POLICY_MAX_SIZE,
  POLICY_MAX_SIZE_GROWTH,
  // These take a list.
  POLICY_REQUIRE_TOTAL,
  POLICY_ALLOW_EXTERNS,
  POLICY_ALLOW_EFFECTS,
  // This maps names to numbers.
  POLICY_EXCEPT,
  POLICY_RULE_COUNT,
} PolicyRule;

typedef struct {
  Text text;
  uint32_t line, column;
  uint32_t limit; // Under `except`.
} PolicyItem;

typedef struct {
  bool given;
  uint32_t limit;
  ARRAY(PolicyItem) items;
} PolicySetting;

typedef struct {
  SourceFile file;
  PolicySetting settings[POLICY_RULE_COUNT];
} Policy;

// The rule's key in a policy file, which is also the code of its violations.
const char *policy_rule_name(PolicyRule rule);
// Returns a PolicyRule, or NONE.
uint32_t policy_rule_find(Text name);

// Returns false, with a message that starts with the place in `problem`, if the file is no policy.
bool policy_read(Arena *arena, Text path, Text contents, Policy *policy, Text *problem);
// Fills `report->policy`. The limits on growth apply only to a report that has been compared with a baseline.
void policy_enforce(const Policy *policy, Report *report);

#endif
