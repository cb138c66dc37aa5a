# `make lint` runs every linter, and each can be run alone. It installs nothing.
FOLDERS := $(wildcard .ci .github) base frontend mono certs backend driver verifier tests specs
find_files = $(sort $(shell find $(FOLDERS) -name node_modules -prune -o -name build -prune -o -name '$(1)' -print))
LINTERS := lint-format lint-monocert lint-warnings lint-go lint-python lint-shell lint-layers lint-verifier lint-tidy

.PHONY: lint $(LINTERS)
lint: $(LINTERS)

lint-format:
	@clang-format --dry-run --Werror $(call find_files,*.[ch])

lint-monocert: $(BUILD)/monocert
	@$(BUILD)/monocert fmt --check frontend/library specs/examples

lint-warnings:
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) -Werror -fsyntax-only $(SOURCES)

lint-tidy:
	@printf '%s\n' $(call find_files,*.c) | xargs -P 2 -I FILE \
	  clang-tidy --quiet FILE -- $(PROJECT_FLAGS) -fno-caret-diagnostics

lint-go:
	@differences=$$(gofmt -d $(call find_files,*.go) </dev/null) && [ -z "$$differences" ] || \
	  { echo "$$differences"; exit 1; }

lint-python:
	@flake8 $(FOLDERS)

lint-shell:
	@shellcheck .ci/run $(call find_files,*.sh) $(call find_files,*.bash)

lint-layers:
	@tests/lint/layers.sh

lint-verifier:
	@CC='$(CC)' tests/lint/independence.sh
