# Two programs that between them take source to Go with nothing untrusted. They are linked from objects and not from
# the library, so that any reference to mono/ or to the certificates' writer fails.
trusted_objects = $(filter $(foreach folder,base $(1),$(BUILD)/objects/$(folder)% $(BUILD)/embedded/$(folder)%),$(OBJECTS))
TEST_PROGRAMS += $(addprefix $(BUILD)/tests/trust/,source_to_core bundle_to_go mutant_command)
SOAK_SUITES += tests/trust tests/generated/call_graphs_test.py

$(BUILD)/tests/trust/source_to_core: $(BUILD)/objects/tests/trust/source_to_core.o \
  $(call trusted_objects,frontend certs/core certs/load/bytes)
$(BUILD)/tests/trust/bundle_to_go: $(BUILD)/objects/tests/trust/bundle_to_go.o \
  $(call trusted_objects,certs/load backend)
$(BUILD)/tests/trust/source_to_core $(BUILD)/tests/trust/bundle_to_go:
	@mkdir -p $(@D)
	@$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

# The command that links a compiler, but for the mutated file and the output. The mutant's definitions take the place
# of the library's. Leaving out debugging information makes it several times faster.
$(BUILD)/tests/trust/mutant_command: $(BUILD)/monocert
	@mkdir -p $(@D)
	@echo $(CC) $(filter-out -DMONOCERT_VERSION%,$(PROJECT_FLAGS)) $(CFLAGS) -O0 -g0 -w -s $(LDFLAGS) MUTANT \
	  $(BUILD)/objects/driver/main.o $(LIBRARY) $(LIBS) >$@
