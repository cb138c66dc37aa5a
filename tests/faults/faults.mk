# A compiler whose mono/ and certs/ hold the faults of faults.py. The faulty copies take the place of the library's.
TEST_TARGETS += faults
TEST_PACKAGES += python3:python3

$(BUILD)/faulty/monocert: $(BUILD)/objects/driver/main.o $(LIBRARY) $(wildcard tests/faults/*.py tests/faults/*.h)
	@rm -rf $(@D) && mkdir -p $(@D)
	@python3 -B tests/faults/inject.py $(@D)
	@$(CC) $(PROJECT_FLAGS) $(CFLAGS) -O0 $(LDFLAGS) -o $@ $< $(@D)/*.c $(LIBRARY) $(YAML_LIBS)

.PHONY: faults
faults: all $(BUILD)/faulty/monocert
	@MONOCERT_VERIFIER=$(BUILD)/monocert-verify python3 -B tests/faults/run.py $(BUILD)/faulty/monocert
