// Loads any bytes, as the driver does while the verifier is still judging them.
#include "certs/bundle.h"
#include "tests/fuzz/target.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  Arena arena = {0};
  Bundle bundle;
  Text problem;
  bundle_load(&arena, bundle_normalize(&arena, (Text){(const char *)bytes, size}), &bundle, &problem);
  arena_free(&arena);
  return 0;
}
