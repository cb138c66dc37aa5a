# `make library-page` rewrites specs/library.md from its list of modules on.
.PHONY: library-page
library-page: $(BUILD)/monocert
	sed '/^Modules: /,$$d' specs/library.md > $(BUILD)/library.md
	$(BUILD)/monocert doc --markdown >> $(BUILD)/library.md
	cp $(BUILD)/library.md specs/library.md
