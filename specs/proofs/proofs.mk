# `make proofs` builds the Lean model, its checker and its theorems, and then runs the suites that need them. It needs
# Lean 4.33, whose `lake` must be on PATH or named by LAKE. No other target needs Lean.
LAKE ?= lake
PROOFS := $(BUILD)/proofs

.PHONY: proofs proofs-build
proofs: proofs-build
	@$(SETUP) $(BUILD_PACKAGES) $(TEST_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) -s all $(TEST_PROGRAMS)
	@LAKE='$(LAKE)' $(RUN_SUITES) $(wildcard tests/proofs/*_lean.py)

# Lake writes beside the sources, so it is given a copy.
proofs-build:
	@command -v $(LAKE) >/dev/null || { echo 'Install Lean 4.33, or set LAKE to the path of its `lake`.' >&2; exit 2; }
	@rm -rf $(PROOFS)/Monocert && mkdir -p $(PROOFS)
	@cp -R specs/proofs/Monocert specs/proofs/Main.lean specs/proofs/lakefile.toml $(PROOFS)
	@cd $(PROOFS) && $(LAKE) build --quiet
