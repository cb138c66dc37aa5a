#!/bin/sh
# Fails if a folder includes a header that the layout keeps from it. Run from the project's root.
status=0

# allow FOLDER PATTERN: each quoted include in FOLDER starts with something that PATTERN matches.
allow() {
  if grep -rnE --include='*.[ch]' '^ *# *include *"' "$1" | grep -vE "include *\"($2)[A-Za-z0-9_/]*(\\.h)?\""; then
    echo "$1 may include only: $2" >&2
    status=1
  fi
}

allow base 'base/'
allow frontend 'base/|frontend/'
allow mono 'base/|mono/'
allow certs 'base/|frontend/core/|mono/|certs/'
# What writes Core and what loads a bundle is trusted, so it may use nothing that is not.
allow certs/bundle.h 'base/'
allow certs/core 'base/|frontend/core/|certs/bundle|certs/core/'
allow certs/load 'base/|certs/bundle|certs/load/'
allow backend 'base/|backend/'
allow driver 'base/|frontend/|mono/|certs/|backend/|driver/'
exit $status
