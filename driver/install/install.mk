# install, uninstall and dist. PREFIX and DESTDIR have their usual meanings.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
MANDIR ?= $(PREFIX)/share/man
COMPLETIONDIR ?= $(PREFIX)/share/bash-completion/completions
# `$(SETUP) NEED:PACKAGE...` installs what is missing.
SETUP := driver/install/setup.sh
BUILD_PACKAGES := $(firstword $(CC)):build-essential pkg-config:pkg-config libfyaml.pc:libfyaml-dev \
  jansson.pc:libjansson-dev go:golang-go
PROGRAMS := monocert monocert-verify
DISTRIBUTED := $(wildcard Makefile README.md LICENSE .clang-format .clang-tidy .flake8 .ci .gitignore) \
  base frontend mono certs backend driver verifier tests specs

.PHONY: install uninstall dist

install: all
	install -d "$(DESTDIR)$(BINDIR)" "$(DESTDIR)$(MANDIR)/man1" "$(DESTDIR)$(COMPLETIONDIR)"
	install -m 755 $(PROGRAMS:%=$(BUILD)/%) "$(DESTDIR)$(BINDIR)"
	install -m 644 $(PROGRAMS:%=driver/install/%.1) "$(DESTDIR)$(MANDIR)/man1"
	install -m 644 driver/install/completion.bash "$(DESTDIR)$(COMPLETIONDIR)/monocert"
	ln -sf monocert "$(DESTDIR)$(COMPLETIONDIR)/monocert-verify"

uninstall:
	rm -f $(foreach program,$(PROGRAMS),"$(DESTDIR)$(BINDIR)/$(program)" "$(DESTDIR)$(MANDIR)/man1/$(program).1" \
	  "$(DESTDIR)$(COMPLETIONDIR)/$(program)")

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(BUILD)/monocert-$(VERSION).tar.gz --transform 's,^,monocert-$(VERSION)/,S' \
	  --sort=name --owner=0 --group=0 --numeric-owner --exclude=verifier/build --exclude=node_modules \
	  --exclude=__pycache__ $(DISTRIBUTED)
