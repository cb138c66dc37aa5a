# `make library-page` writes specs/library.md from the comments in frontend/library/. The test fails when it is stale.
TEST_TARGETS += library-page-test
LIBRARY_PAGE = python3 -B tests/library/page.py frontend/library

.PHONY: library-page library-page-test
library-page:
	@mkdir -p $(BUILD)
	$(LIBRARY_PAGE) > $(BUILD)/library.md
	cp $(BUILD)/library.md specs/library.md

library-page-test:
	@$(LIBRARY_PAGE) | cmp -s - specs/library.md || { echo 'specs/library.md is stale: run make library-page' >&2; exit 1; }
