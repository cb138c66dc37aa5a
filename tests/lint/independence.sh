#!/bin/sh
# Shows that the verifier shares nothing with the compiler: it builds from a copy of its folder alone, it holds no link
# and no copy of a compiler file, and it stays within its size. Run from the project's root.
set -eu
line_limit=5400

fail() {
  echo "verifier/: $1" >&2
  exit 1
}

digests() {
  find "$@" -type f -name '*.[ch]' -exec sha256sum {} + | cut -d' ' -f1 | sort -u
}

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

[ -z "$(find verifier -type l)" ] || fail "it holds a symbolic link"
! grep -rnE --include='*.[ch]' '# *include *["<](/|\.\./)' verifier || fail "it includes a file outside its folder"
[ -z "$({ digests verifier && digests base frontend mono certs backend driver; } | sort | uniq -d)" ] ||
  fail "it holds a copy of a file of the compiler"
lines=$(find verifier -name '*.[ch]' -exec cat {} + | wc -l)
[ "$lines" -le $line_limit ] || fail "it has $lines lines, and the limit is $line_limit"

cp -R verifier "$scratch/alone"
MAKEFLAGS='' make -s -C "$scratch/alone" BUILD="$scratch/built" CFLAGS=-Werror >/dev/null
"$scratch/built/monocert-verify" --version >/dev/null
