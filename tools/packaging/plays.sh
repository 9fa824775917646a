#!/usr/bin/env bash
# Checks that an installed program wins the story and draws its first floor, for a user who is not
# root and has no display. Usage: plays.sh PROGRAM
set -euo pipefail

((EUID != 0))
HOME=$(mktemp -d --suffix=' Zoë')
trap 'rm -rf "$HOME"' EXIT
cd "$HOME"
unset DISPLAY WAYLAND_DISPLAY XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

"$1" sim story/1 --json --log-level warn | grep '"outcome":"won"'
"$1" play story/1 --autopilot --ticks 600 --size 640x360 --screenshot floor.png 2>&1 | tee log
# A missing model or sound is only a warning, and a blank picture packs into a few kilobytes.
if grep -E '^(warning|error).*share/zombs' log; then exit 1; fi
(($(stat --format=%s floor.png) > 50000))
