#!/bin/sh
# embed.sh SYMBOL FILE...: prints C source that defines SYMBOL as an array of EmbeddedFile (base/embedded.h).
set -eu
symbol=$1
shift
echo '#include "base/embedded.h"'
number=0
for file; do
  echo "static const unsigned char file_$((number += 1))[] = {"
  od -An -v -tu1 "$file" | sed 's/[0-9][0-9]*/&,/g'
  echo '0};'
done
echo "const EmbeddedFile ${symbol}[] = {"
number=0
for file; do
  echo "{\"${file##*/}\", {(const char *)file_$((number += 1)), sizeof file_$number - 1}},"
done
echo '{0}};'
