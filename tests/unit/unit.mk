# Each tests/unit/NAME_test.c is one Check program; `make unit-NAME` runs it and `make unit` runs them all.
# The other .c files here are linked into each.
UNIT_NAMES := $(patsubst tests/unit/%_test.c,%,$(wildcard tests/unit/*_test.c))
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/objects/%.o,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))

$(BUILD)/objects/tests/%.o: WARNINGS = -Wall $(WERROR)

$(BUILD)/tests/unit/%: $(BUILD)/objects/tests/unit/%_test.o $(UNIT_SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(YAML_LIBS) $(shell pkg-config --libs check)

.PHONY: unit
unit: $(UNIT_NAMES:%=unit-%)

unit-%: $(BUILD)/tests/unit/%
	@$<

-include $(wildcard $(BUILD)/objects/tests/*/*.d)
