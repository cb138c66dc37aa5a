TEST_PACKAGES += nvim:neovim
