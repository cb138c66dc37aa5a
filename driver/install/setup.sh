#!/bin/sh
# setup.sh NEED:PACKAGE... installs the Debian packages whose needs are not met. A need is a command, a pkg-config
# module written NAME.pc, or a Python module written NAME.py. Where there is no apt, it says what to install.
set -eu

is_met() {
  case $1 in
    *.pc) pkg-config --exists "${1%.pc}" ;;
    *.py) python3 -c "import ${1%.py}" ;;
    *) command -v "$1" ;;
  esac >/dev/null 2>&1
}

missing=
for entry; do
  is_met "${entry%%:*}" || missing="$missing ${entry#*:}"
done
[ -n "$missing" ] || exit 0

if ! is_met apt-get; then
  echo "Please install your system's equivalents of these Debian packages:$missing" >&2
  exit 2
fi
as_root=
if [ "$(id -u)" != 0 ]; then
  if ! is_met sudo; then
    echo "Please run this as root: apt-get install$missing" >&2
    exit 2
  fi
  as_root=sudo
fi
echo "Installing with apt${as_root:+, through sudo}:$missing"
# One unreachable source fails the update, and need not stop the installation.
$as_root apt-get update -qq || true
# shellcheck disable=SC2086 # The list is to be split.
$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
