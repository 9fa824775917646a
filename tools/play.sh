#!/usr/bin/env bash
# Installs what is missing, builds the game and runs it with the given arguments.
set -euo pipefail
root=$(cd "$(dirname "$0")/.." && pwd)
# shellcheck source=tools/packages.sh
source "$root/tools/packages.sh"

install_packages "${play_packages[@]}"
build release zombs zombs-server

if (($# == 0)) && [[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]]; then
  echo "There is no display, so the autopilot plays offscreen." >&2
  set -- play story/1 --autopilot --ticks 7200 --screenshot "$root/build/screenshot.png"
fi
exec "$root/build/release/zombs" "$@"
