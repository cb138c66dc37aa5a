# `make audit-page` drives the HTML report in headless Chromium, and leaves screenshots in $(BUILD)/screenshots.
TEST_PACKAGES += git:git
SOAK_TARGETS += audit-page

.PHONY: audit-page
audit-page: all
	@$(SETUP) python3:python3 $${CHROMIUM:-chromium}:chromium
	@mkdir -p $(BUILD)/screenshots
	@SCREENSHOTS='$(abspath $(BUILD))/screenshots' $(RUN_SUITES) tests/audit/browser.py
