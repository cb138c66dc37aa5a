// Takes any bytes as a bundle of each kind. None may be both.
#include "tests/fuzz/target.h"
#include "verifier/verify.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  const Verdict certificates = verify_bundle((const char *)bytes, size, false);
  const Verdict refutation = verify_bundle((const char *)bytes, size, true);
  if (certificates.outcome == VERDICT_VERIFIED && refutation.outcome == VERDICT_VERIFIED)
    abort();
  return 0;
}
