# The verifier's own tests, which need nothing of the compiler. specs/testing.md describes them.
TEST_PROGRAMS += $(BUILD)/tests/verifier/entry_test
SOAK_TARGETS += verifier-guards verifier-cost coverage
TEST_PACKAGES += python3:python3
GCOV ?= gcov

# All of the verifier but `main`, for programs that call `verify_bundle` of verifier/verify.h.
VERIFIER_SOURCES := $(filter-out verifier/main.c,$(wildcard verifier/*.c))
PROBED := $(BUILD)/tests/verifier/probed
COVERED := $(BUILD)/tests/verifier/covered

.PHONY: verifier-guards verifier-cost coverage

$(BUILD)/tests/verifier/entry_test: $(patsubst %.c,$(BUILD)/objects/%.o,tests/verifier/entry_test.c tests/unit/suite.c $(VERIFIER_SOURCES))
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(YAML_LIBS) $(shell pkg-config --libs check)

$(PROBED)/monocert-verify: $(wildcard verifier/*.[ch] tests/verifier/probe/*)
	@mkdir -p $(@D)
	@$(CC) -O2 -c -o $(@D)/probe.o tests/verifier/probe/probe.c
	@$(CC) $(PROJECT_FLAGS) -O1 -g -fsanitize-coverage=trace-pc -include tests/verifier/probe/probe.h -o $@ \
	  verifier/*.c $(@D)/probe.o $(YAML_LIBS)

verifier-guards verifier-cost: verifier-%: all $(PROBED)/monocert-verify
	@$(TEST_PYTHON) tests/verifier/$*.py

# Fails if any line of the verifier has not run. gcov marks such a line with #####.
coverage: all
	@rm -rf $(COVERED) && mkdir -p $(COVERED)
	@$(CC) $(PROJECT_FLAGS) -O0 --coverage -o $(COVERED)/monocert-verify verifier/*.c $(YAML_LIBS)
	@VERIFIER_UNDER_TEST='$(abspath $(COVERED))/monocert-verify' $(RUN_SUITES) $(wildcard tests/verifier/*_test.py)
	@$(GCOV) --stdout $(COVERED)/*.gcda | awk -F: '$$3 == "Source" { file = $$4 } $$1 ~ /[0-9#]/ { lines++ } \
	  $$1 ~ /#/ { missed++; print file ":" $$0 } END { print lines - missed " of " lines " lines ran"; exit missed || !lines }'

-include $(wildcard $(BUILD)/objects/verifier/*.d)
