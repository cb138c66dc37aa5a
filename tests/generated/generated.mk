# Generated programs against an evaluator.
TEST_TARGETS += differential
SOAK_TARGETS += differential-soak
TEST_PACKAGES += python3:python3

.PHONY: differential differential-soak
differential: all
	@MONOCERT_CACHE=off python3 -B tests/generated/differential.py $(BUILD)/monocert --count 200

differential-soak: all
	@MONOCERT_CACHE=off python3 -B tests/generated/differential.py $(BUILD)/monocert --count 10000 --seed 1000
