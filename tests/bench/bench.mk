# `make bench` prints each figure beside its target. Its parts also run alone, and take a subset and a number of runs:
#   make bench-run ONLY="trees gunzip" REPEAT=5
# They need python3 and ocamlopt, and also time rustc where there is one.
REPEAT ?= 3
BENCH_PYTHON = python3 -B
BENCH_OPTIONS = --build $(BUILD) --repeat $(REPEAT) $(ONLY)

.PHONY: bench bench-everyday bench-run bench-library bench-interop bench-compile bench-growth bench-editor
# One after another even under -j, since each needs the machine to itself.
bench:
	@$(MAKE) --no-print-directory -j1 -k bench-everyday bench-run bench-library bench-interop bench-compile bench-growth bench-editor

bench-everyday bench-run bench-library bench-interop bench-compile bench-growth bench-editor: all $(BUILD)/bench/stopwatch

bench-everyday:
	@$(BENCH_PYTHON) tests/bench/everyday.py $(BENCH_OPTIONS)

bench-run:
	@$(BENCH_PYTHON) tests/bench/running.py $(BENCH_OPTIONS)

bench-library:
	@$(BENCH_PYTHON) tests/bench/library.py $(BENCH_OPTIONS)

bench-interop:
	@$(BENCH_PYTHON) tests/bench/interop.py $(BENCH_OPTIONS)

bench-compile:
	@$(BENCH_PYTHON) tests/bench/compiling.py $(BENCH_OPTIONS)

bench-growth:
	@$(BENCH_PYTHON) tests/bench/growth.py $(BENCH_OPTIONS)

bench-editor:
	@PYTHONPATH=tests $(BENCH_PYTHON) tests/bench/editing.py $(BENCH_OPTIONS)

$(BUILD)/bench/stopwatch: tests/bench/stopwatch.c
	@mkdir -p $(@D)
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) -O2 -o $@ $<
