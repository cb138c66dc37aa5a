#!/usr/bin/env bash
# One run of `monocert audit` writes every report, so each diagnostic is in the log once. Its status is the step's.
set -euo pipefail
folder=$(mktemp -d "$RUNNER_TEMP/audit.XXXXXX")
status=0
monocert audit --base "$BASE" ${PACKAGE:+--package "$PACKAGE"} ${POLICY:+--policy "$POLICY"} --format text \
  --format "markdown=$folder/audit.md" --format "sarif=$folder/audit.sarif" --format "html=$folder/audit.html" \
  --format "json=$folder/audit.json" -- "$PROGRAM" || status=$?

# A usage error leaves no reports.
if [ -e "$folder/audit.md" ]; then
  cat "$folder/audit.md" >>"$GITHUB_STEP_SUMMARY"
  # Each program needs an artifact and a category of its own, and an artifact's name cannot hold a slash.
  checksum=$(printf '%s' "$PROGRAM $PACKAGE" | cksum)
  {
    echo "folder=$folder"
    echo "name=monocert-${PROGRAM//[^A-Za-z0-9._-]/-}-${checksum%% *}"
  } >>"$GITHUB_OUTPUT"
fi
exit "$status"
