# Random edits of real bundles. To cover a new feature, use it in one of these programs.
FORGED_SOURCES := tests/faults/subject.mc specs/examples/demo.mc
TEST_TARGETS += forgeries
SOAK_TARGETS += forgeries-soak
TEST_PACKAGES += python3:python3

.PHONY: forgeries forgeries-soak
forgeries: all
	@python3 -B tests/forgeries/forge.py $(BUILD)/monocert $(FORGED_SOURCES) --count 2000

forgeries-soak: all
	@python3 -B tests/forgeries/forge.py $(BUILD)/monocert $(FORGED_SOURCES) --count 100000 --seed 10000
