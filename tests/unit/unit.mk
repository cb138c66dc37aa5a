# Each NAME_test.c is one Check program. For those of tests/unit/, `make unit-NAME` builds and runs one, and the other
# .c files there are linked into each.
UNIT_SUPPORT := $(patsubst %.c,$(BUILD)/objects/%.o,$(filter-out %_test.c,$(wildcard tests/unit/*.c)))
TEST_PROGRAMS += $(patsubst %.c,$(BUILD)/%,$(wildcard tests/unit/*_test.c))

$(BUILD)/objects/tests/%.o: WARNINGS = -Wall $(WERROR)

$(BUILD)/tests/unit/%_test: $(BUILD)/objects/tests/unit/%_test.o $(UNIT_SUPPORT) $(LIBRARY)
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell pkg-config --libs check)

unit-%: $(BUILD)/tests/unit/%_test
	@$<

-include $(wildcard $(BUILD)/objects/tests/*/*.d)
