# `make portability` builds both programs with warnings as errors under clang, and against musl, and runs cases on each.
MUSL := $(abspath $(BUILD))/musl
PORTABLE_SUITES := SUITES='tests/cases/driver.yaml tests/cases/reading.yaml tests/commands/releases_test.py'

.PHONY: portability portability-clang portability-musl
portability: portability-clang portability-musl

portability-clang:
	@$(SETUP) clang:clang
	@$(MAKE) $(IN_PARALLEL) -s suites $(PORTABLE_SUITES) BUILD=$(BUILD)/clang CC=clang CFLAGS=-O0 WERROR=-Werror

# musl-gcc sees none of the system's headers or libraries, so the two that are needed are copied beside the build.
portability-musl:
	@$(SETUP) musl-gcc:musl-tools
	@mkdir -p $(MUSL)/borrowed
	@cp -u $(addprefix $(shell pkg-config --variable=includedir libfyaml)/,libfyaml.h jansson.h jansson_config.h) \
	  $(addprefix $(shell pkg-config --variable=libdir libfyaml)/,libfyaml.a libjansson.a) $(MUSL)/borrowed
	@musl-gcc -c -o $(MUSL)/borrowed/fortified.o tests/portability/fortified.c
	@$(MAKE) $(IN_PARALLEL) -s suites $(PORTABLE_SUITES) BUILD=$(MUSL) CC=musl-gcc CFLAGS=-O0 WERROR=-Werror \
	  CPPFLAGS='-isystem $(MUSL)/borrowed' LDFLAGS='-static -L$(MUSL)/borrowed $(MUSL)/borrowed/fortified.o'
