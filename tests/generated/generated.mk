# Generated programs against an evaluator, and generated call graphs against a brute-force expansion.
TEST_TARGETS += differential call-graphs
SOAK_TARGETS += differential-soak call-graphs-soak
TEST_PACKAGES += python3:python3

.PHONY: differential differential-soak call-graphs call-graphs-soak
differential: all
	@MONOCERT_CACHE=off python3 -B tests/generated/differential.py $(BUILD)/monocert --count 200

differential-soak: all
	@MONOCERT_CACHE=off python3 -B tests/generated/differential.py $(BUILD)/monocert --count 10000 --seed 1000

call-graphs: all
	@python3 -B tests/generated/call_graphs.py $(BUILD)/monocert --count 300

call-graphs-soak: all
	@python3 -B tests/generated/call_graphs.py $(BUILD)/monocert --count 10000 --seed 1000
