# Compares generated graphs with their written-out twins and with a model, tries extreme shapes, and looks for races.
TEST_TARGETS += graph-tests
SOAK_TARGETS += graph-soak
TEST_PACKAGES += python3:python3 yaml.py:python3-yaml
GRAPH_TESTS = MONOCERT='$(abspath $(BUILD)/monocert)' python3 -B -m unittest discover -s tests/graphs

.PHONY: graph-tests graph-soak
graph-tests: all
	@$(GRAPH_TESTS) -p '*_test.py'

graph-soak: all
	@GRAPH_BATCHES=40 $(GRAPH_TESTS) -p expansion_test.py
