TEST_PACKAGES += nvim:neovim
SOAK_SUITES += tests/editor/corpus_test.py
