# Builds $(BUILD)/monocert-verify from this folder alone, with libc and libfyaml.
VERSION ?= unknown
BUILD ?= build
CFLAGS ?= -O2 -g
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings \
  -Wcast-qual -Wvla -Wformat=2 $(WERROR)
PROJECT_FLAGS := -std=c11 -D_XOPEN_SOURCE=700 -DMONOCERT_VERSION='"$(VERSION)"' $(shell pkg-config --cflags libfyaml)

.PHONY: clean
.DELETE_ON_ERROR:

$(BUILD)/monocert-verify: $(patsubst %.c,$(BUILD)/%.o,$(sort $(wildcard *.c)))
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(shell pkg-config --libs libfyaml)

$(BUILD)/%.o: %.c $(wildcard *.h)
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -c -o $@ $<

clean:
	rm -rf $(BUILD)
