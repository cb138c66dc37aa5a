# The entry points: demo, test, sanitize and soak. Other .mk files append to TEST_TARGETS and SOAK_TARGETS, and name
# what those need in TEST_PACKAGES, as tests/setup.sh reads it. Only recipes use the three, so no order of inclusion
# matters.
BUILD_PACKAGES := $(firstword $(CC)):build-essential pkg-config:pkg-config libfyaml.pc:libfyaml-dev go:golang-go
TEST_PACKAGES += check.pc:check
SANITIZERS := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
MAKEFLAGS += --no-print-directory
# Two jobs, unless the caller has chosen.
IN_PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j2)

.PHONY: demo test sanitize soak

demo:
	@tests/setup.sh $(BUILD_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) -s all
	@echo '== Certify specs/examples/demo.mc'
	$(BUILD)/monocert certify specs/examples/demo.mc -o $(BUILD)/demo.cert.yaml
	@printf '\n== Check the certificates again, with the verifier alone\n'
	$(BUILD)/monocert-verify $(BUILD)/demo.cert.yaml
	@printf '\n== Build the program from the verified bundle, and run it\n'
	$(BUILD)/monocert run $(BUILD)/demo.cert.yaml

test:
	@tests/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) all
	@$(MAKE) $(IN_PARALLEL) --output-sync unit $(TEST_TARGETS)
	@$(MAKE) cases

# A sanitizer's usual exit status is 1, which tests would take for a refusal.
sanitize:
	@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	  $(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)'

soak:
	@tests/setup.sh $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) all
	@$(MAKE) $(SOAK_TARGETS)
