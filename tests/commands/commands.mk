# `make commands` runs tests/commands/*.sh, and `make commands-NAME` one of them. ONLY=word picks tests by name.
TEST_TARGETS += commands
TEST_PACKAGES += script:bsdutils

.PHONY: commands
commands: all
	@tests/commands/run $(BUILD) $(sort $(wildcard tests/commands/*.sh))

commands-%: all
	@tests/commands/run $(BUILD) tests/commands/$*.sh
