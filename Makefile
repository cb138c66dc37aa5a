# `make` builds build/monocert and build/monocert-verify, and installs nothing.
# Each folder's own targets are in a .mk file there.
VERSION := 0.1.0
BUILD ?= build
CFLAGS ?= -O2 -g
# Some builds of Go would hand these to cgo.
unexport CFLAGS LDFLAGS
WARNINGS := -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings \
  -Wcast-qual -Wvla -Wformat=2 $(WERROR)
PROJECT_FLAGS = -std=c11 -D_XOPEN_SOURCE=700 -DMONOCERT_VERSION='"$(VERSION)"' -I. $(shell pkg-config --cflags libfyaml jansson)
YAML_LIBS = $(shell pkg-config --libs libfyaml)
LIBS = $(YAML_LIBS) $(shell pkg-config --libs jansson) -pthread

SOURCES := $(sort $(shell find base frontend mono certs backend driver -name '*.c'))
# Each of these folders becomes an array of EmbeddedFile named after it: frontend/library is `embedded_library`.
EMBEDDED := $(wildcard frontend/library certs/audit/page backend/runtime backend/interop/package backend/interop/calling \
  backend/tasks/concurrent backend/debug/debugging backend/debug/profiling driver/explanations driver/go/probe)
OBJECTS := $(patsubst %.c,$(BUILD)/objects/%.o,$(filter-out driver/main.c,$(SOURCES))) \
  $(EMBEDDED:%=$(BUILD)/embedded/%.o)
LIBRARY := $(BUILD)/libmonocert.a

.PHONY: all clean
.DELETE_ON_ERROR:
.SECONDARY:
.SECONDEXPANSION:

all: $(BUILD)/monocert $(BUILD)/monocert-verify

$(BUILD)/monocert: $(BUILD)/objects/driver/main.o $(LIBRARY)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS)

$(BUILD)/monocert-verify: $(wildcard verifier/*.[ch] verifier/Makefile)
	$(MAKE) -C verifier BUILD='$(if $(filter /%,$(BUILD)),,../)$(BUILD)/verifier' VERSION=$(VERSION) CFLAGS='$(CFLAGS)'
	cp $(BUILD)/verifier/monocert-verify $@

$(LIBRARY): $(OBJECTS)
	@rm -f $@
	@$(AR) qcs $@ $^

$(BUILD)/objects/%.o: %.c
	@mkdir -p $(@D)
	@echo "CC $<"
	@$(CC) $(PROJECT_FLAGS) $(WARNINGS) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/embedded/%.c: base/embed.sh % $$(sort $$(wildcard %/*))
	@mkdir -p $(@D)
	@sh base/embed.sh embedded_$(notdir $*) $(filter $*/%,$^) > $@

$(BUILD)/embedded/%.o: $(BUILD)/embedded/%.c
	@$(CC) $(PROJECT_FLAGS) $(CFLAGS) -c -o $@ $<

clean:
	rm -rf $(BUILD)

include $(sort $(wildcard driver/*/*.mk specs/*.mk specs/*/*.mk tests/*.mk tests/*/*.mk))
-include $(SOURCES:%.c=$(BUILD)/objects/%.d)
