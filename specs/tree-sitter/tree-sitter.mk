# `make tree-sitter-tests` generates the parser in the build folder, runs the grammar's own tests, and parses every
# example and all of the library. It needs the tree-sitter CLI (0.25 or later) and node.
TREE_SITTER ?= tree-sitter

.PHONY: tree-sitter-tests
tree-sitter-tests:
	@command -v $(TREE_SITTER) >/dev/null || { echo 'Install the tree-sitter CLI, or set TREE_SITTER to its path.'; exit 2; }
	@rm -rf $(BUILD)/tree-sitter && mkdir -p $(BUILD) && cp -r specs/tree-sitter $(BUILD)/tree-sitter
	@cd $(BUILD)/tree-sitter && export TREE_SITTER_LIBDIR="$$PWD/lib" && $(TREE_SITTER) generate && $(TREE_SITTER) test && \
	  find '$(CURDIR)/specs/examples' '$(CURDIR)/frontend/library' -name '*.mc' > sources && \
	  $(TREE_SITTER) parse --quiet --stat --paths sources
