#!/usr/bin/env bash
# Builds the copy of Monocert that this action came with, and puts it on PATH for the rest of the job.
set -euo pipefail
if command -v monocert >/dev/null; then
  exit
fi
if ! pkg-config --exists libfyaml jansson; then
  sudo apt-get update
  sudo apt-get install --yes libfyaml-dev libjansson-dev pkg-config
fi
make --silent --jobs "$(nproc)" --directory "$GITHUB_ACTION_PATH/../../.." BUILD="$RUNNER_TEMP/monocert"
echo "$RUNNER_TEMP/monocert" >>"$GITHUB_PATH"
