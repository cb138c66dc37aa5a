# Looks at the Go itself: that gofmt and go vet accept it, and what it must not hold or do.
TEST_TARGETS += emitted-go
TEST_PACKAGES += python3:python3 yaml.py:python3-yaml

.PHONY: emitted-go
emitted-go: all
	@MONOCERT='$(abspath $(BUILD)/monocert)' python3 -B -m unittest discover -s tests/backend -p '*_test.py'
