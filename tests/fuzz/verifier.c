// Takes any bytes as a bundle of each kind. None may be of two.
#include "tests/fuzz/target.h"
#include "verifier/verify.h"

#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  int verified = 0;
  for (BundleKind kind = BUNDLE_CERTIFICATES; kind <= BUNDLE_CORE; kind++)
    verified += verify_bundle((const char *)bytes, size, kind).outcome == VERDICT_VERIFIED;
  if (verified > 1)
    abort();
  return 0;
}
