# A second compiler for the generated programs, in which every size at which it changes its method is tiny. Only the
# files that can see such a size are compiled again. See base/threshold.h.
TINY_SOURCES := $(sort $(filter backend/%,$(SOURCES)) $(shell grep -l THRESHOLD $(SOURCES)))
TEST_PROGRAMS += $(BUILD)/monocert-tiny
SOAK_SUITES += tests/generated/differential_test.py

.PHONY: tiny
tiny: all $(BUILD)/monocert-tiny

$(BUILD)/monocert-tiny: $(BUILD)/objects/driver/main.o $(TINY_SOURCES:%.c=$(BUILD)/tiny/%.o) $(LIBRARY)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/tiny/%.o: %.c
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_FLAGS) -DMONOCERT_TINY $(CPPFLAGS) $(CFLAGS) -O0 -MMD -MP -c -o $@ $<

-include $(TINY_SOURCES:%.c=$(BUILD)/tiny/%.d)
