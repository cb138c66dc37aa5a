# Compares generated graphs with their written-out twins and with a model, and tries graphs of extreme shapes.
TEST_TARGETS += graph-tests
SOAK_TARGETS += graph-soak
TEST_PACKAGES += python3:python3
GRAPH_TESTS = MONOCERT='$(abspath $(BUILD)/monocert)' python3 -B -m unittest discover -s tests/graphs

.PHONY: graph-tests graph-soak
graph-tests: all
	@$(GRAPH_TESTS) -p '*_test.py'

graph-soak: all
	@GRAPH_BATCHES=40 $(GRAPH_TESTS) -p expansion_test.py
