# Programs at and past each limit. The soak adds those that take seconds and gigabytes, and runs the deep ones.
TEST_TARGETS += limit-tests
SOAK_TARGETS += limit-soak
TEST_PACKAGES += python3:python3
LIMIT_TESTS = MONOCERT='$(abspath $(BUILD)/monocert)' python3 -B tests/limits/limits_test.py

.PHONY: limit-tests limit-soak
limit-tests: all
	@$(LIMIT_TESTS)

limit-soak: all
	@LIMITS_SOAK=1 $(LIMIT_TESTS)
