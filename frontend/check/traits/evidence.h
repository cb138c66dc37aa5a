// Why a type has a trait, or why it has not.
#ifndef FRONTEND_CHECK_TRAITS_EVIDENCE_H
#define FRONTEND_CHECK_TRAITS_EVIDENCE_H

#include "frontend/check/checker.h"

// That `type`, of `scope`, must have `trait`.
typedef struct {
  uint32_t module; // Whose names messages use.
  uint32_t scope, trait, type;
} Demand;

// The impl, written or structural, for a type constructor applied to its variables. Else NONE, and `lack` says why.
uint32_t impl_find(Checker *checker, uint32_t trait, uint32_t generic, Lack *lack);
// `Point.Show`, for an impl that stands in the module.
Text impl_name(Checker *checker, uint32_t module, uint32_t trait, uint32_t generic);
// Asks for a written impl's methods to be checked, and gives a structural one its rows.
void impl_complete(Checker *checker, uint32_t number);

// The row that meets the demand, whose impls are then queued. Else NONE, and `lack` says why.
uint32_t row_find(Checker *checker, Demand demand, Lack *lack);
// False if the lack may follow from an error that has been reported.
bool lack_is_news(const Checker *checker, Lack lack);
// Adds notes to the latest report.
void lack_explain(Checker *checker, Demand demand, Lack lack);

#endif
