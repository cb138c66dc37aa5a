# `make cases` runs tests/cases/*.yaml. CASES='core library' picks files, and ONLY=word picks cases by name.
CASES ?= *

$(BUILD)/tests/run-cases: $(patsubst %.c,$(BUILD)/objects/%.o,$(wildcard tests/runner/*.c)) $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(YAML_LIBS)

.PHONY: cases
cases: all $(BUILD)/tests/run-cases
	@MONOCERT_CACHE='$(abspath $(BUILD))/cache' $(BUILD)/tests/run-cases $(BUILD)/monocert \
	  --only '$(ONLY)' $(CASES:%=tests/cases/%.yaml)
