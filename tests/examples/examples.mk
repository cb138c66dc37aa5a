# Runs the programs of specs/examples/, and compares the larger ones with outside tools.
TEST_TARGETS += examples
TEST_PACKAGES += python3:python3 gzip:gzip

.PHONY: examples
examples: all
	@MONOCERT='$(abspath $(BUILD)/monocert)' python3 -B -m unittest discover -s tests/examples -p '*_test.py'
