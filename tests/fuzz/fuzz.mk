# `make fuzz` runs each libFuzzer target for FUZZ_SECONDS, with ASan and UBSan; `make fuzz-loader` runs one.
# What they find is left in $(BUILD)/fuzz/, and running a target's program on such a file shows the fault again.
FUZZ_SECONDS ?= 600
FUZZ := $(BUILD)/fuzz
FUZZ_FLAGS = $(SANITIZERS) -fsanitize=fuzzer-no-link

.PHONY: fuzz fuzz-library
fuzz: fuzz-source fuzz-verifier fuzz-loader

fuzz-library:
	@$(SETUP) clang:clang python3:python3 yaml.py:python3-yaml
	@$(MAKE) -s BUILD=$(FUZZ) CC=clang CFLAGS='$(FUZZ_FLAGS)' WARNINGS= $(FUZZ)/libmonocert.a

$(FUZZ)/verifier: tests/fuzz/verifier.c $(wildcard verifier/*.[ch])
	@mkdir -p $(@D)
	@clang $(PROJECT_FLAGS) $(SANITIZERS) -fsanitize=fuzzer -o $@ $< $(VERIFIER_SOURCES) $(YAML_LIBS)

$(FUZZ)/source $(FUZZ)/loader: $(FUZZ)/%: tests/fuzz/%.c fuzz-library
	@clang $(PROJECT_FLAGS) $(SANITIZERS) -fsanitize=fuzzer -o $@ $< $(FUZZ)/libmonocert.a $(LIBS)

$(FUZZ)/corpus: | all
	@python3 -B tests/fuzz/seed.py $(BUILD)/monocert $@

fuzz-source fuzz-verifier fuzz-loader: fuzz-%: $(FUZZ)/% $(FUZZ)/corpus
	$< -max_total_time=$(FUZZ_SECONDS) -timeout=30 -max_len=12000 -print_final_stats=1 -verbosity=0 -print_funcs=0 \
	  -artifact_prefix=$(FUZZ)/$*- $(FUZZ)/corpus/$*
