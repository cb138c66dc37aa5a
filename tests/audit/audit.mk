# `make audit-examples` holds the examples to their policy.
# `make audit-page` drives the HTML report in headless Chromium, and leaves screenshots in $(BUILD)/screenshots.
TEST_TARGETS += audit-examples
TEST_PACKAGES += git:git
SOAK_TARGETS += audit-page
# An example with a .err file is one that is refused.
AUDITED_EXAMPLES = $(filter-out $(patsubst %.err,%.mc,$(wildcard specs/examples/*.err)),\
  $(wildcard specs/examples/*.mc specs/examples/*/main.mc))

.PHONY: audit-examples audit-page
audit-examples: all
	@mkdir -p $(BUILD)/audits
	@for example in $(AUDITED_EXAMPLES); do \
	  $(BUILD)/monocert audit $$example --policy specs/examples/policy.yaml --format html \
	    -o $(BUILD)/audits/$$(echo $${example#specs/examples/} | tr / -).html || exit; \
	done
	@echo "$(words $(AUDITED_EXAMPLES)) examples keep their policy; the reports are in $(BUILD)/audits"

audit-page: all
	@$(SETUP) python3:python3 $${CHROMIUM:-chromium}:chromium
	@mkdir -p $(BUILD)/screenshots
	@SCREENSHOTS='$(abspath $(BUILD))/screenshots' $(RUN_SUITES) tests/audit/browser.py
