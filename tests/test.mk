# The entry points: test, sanitize and soak. tests/harness/run.py finds the suites. Other .mk files append to
#   TEST_PROGRAMS   what must be built before the suites run
#   TEST_PACKAGES   what must be installed, as driver/install/setup.sh reads it
#   SOAK_TARGETS    long runs that are no suite
# Only recipes use these, so no order of inclusion matters.
TEST_PACKAGES += check.pc:check python3:python3 yaml.py:python3-yaml time:time gzip:gzip script:bsdutils gdb:gdb
SANITIZERS := -O1 -g -fno-omit-frame-pointer -fsanitize=address,undefined -fno-sanitize-recover=all
MAKEFLAGS += --no-print-directory
# Two jobs, unless the caller has chosen.
IN_PARALLEL = $(if $(filter -j%,$(MAKEFLAGS)),,-j2)

# Starts a script of tests/ with the programs under test first on PATH, and with tests/support.py in reach.
TEST_PYTHON = PATH='$(abspath $(BUILD))':"$$PATH" PYTHONPATH='$(CURDIR)/tests' MONOCERT_CACHE='$(abspath $(BUILD))/cache' \
  MONOCERT_CHECK_PASSES=1 python3 -B
RUN_SUITES = $(TEST_PYTHON) tests/harness/run.py --only '$(ONLY)'
SUITES ?= tests
CASES ?= *
SOAK_SUITES += tests/backend/growth_test.py tests/backend/recursion_test.py tests/backend/space_test.py \
  tests/backend/trees_test.py tests/graphs/expansion_test.py tests/interop tests/library/json_test.py tests/limits \
  tests/syntax/format_test.py tests/tasks

.PHONY: test suites cases sanitize soak

# `make test SUITES='tests/audit tests/cases/core.yaml' ONLY=word` picks suites, and tests by name.
test:
	@$(SETUP) $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) -s all $(TEST_PROGRAMS)
	@$(RUN_SUITES) $(SUITES)

# The same, without installing anything or building the tests' own programs.
suites: all
	@$(RUN_SUITES) $(SUITES)

cases: all
	@$(RUN_SUITES) $(CASES:%=tests/cases/%.yaml)

# A sanitizer's usual exit status is 1, which tests would take for a refusal.
sanitize:
	@ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 \
	  $(MAKE) test BUILD=$(BUILD)/sanitize CFLAGS='$(SANITIZERS)'

soak:
	@$(SETUP) $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) -s all $(TEST_PROGRAMS)
	@MONOCERT_SOAK=1 $(RUN_SUITES) $(SOAK_SUITES)
	@$(MAKE) $(SOAK_TARGETS)
