# `make demo` installs what the compiler needs, builds it, and takes one program along the whole path.
.PHONY: demo
demo:
	@$(SETUP) $(BUILD_PACKAGES)
	@$(MAKE) $(IN_PARALLEL) -s all
	@echo '== Certify specs/examples/demo.mc'
	$(BUILD)/monocert certify specs/examples/demo.mc -o $(BUILD)/demo.cert.yaml
	@printf '\n== Check the certificates again, with the verifier alone\n'
	$(BUILD)/monocert-verify $(BUILD)/demo.cert.yaml
	@printf '\n== Build the program from the verified bundle, and run it\n'
	$(BUILD)/monocert run $(BUILD)/demo.cert.yaml
