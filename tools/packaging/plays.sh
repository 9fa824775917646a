#!/usr/bin/env bash
# Checks that an installed program plays, records, saves and draws the story's first floor, for a user
# who is not root and has no display. Usage: plays.sh PROGRAM
set -euo pipefail
trap 'echo "$1 does not play: line $LINENO of $0 fails" >&2' ERR

((EUID != 0))
HOME=$(mktemp -d --suffix=' Zoë')
trap 'rm -rf "$HOME"' EXIT
cd "$HOME"
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

"$1" sim story/1 --ticks 3600 --save game.zsave --json --log-level warn | grep '"ticks":3600,'
"$1" replay --verify last
"$1" sim game.zsave --ticks 60 --json --log-level warn
"$1" play story/1 --autopilot --ticks 600 --size 640x360 --screenshot floor.png 2>&1 | tee log
# A missing model or sound is only a warning, and a blank picture packs into a few kilobytes.
(($(grep --count --extended-regexp '^(warning|error).*share/zombs' log) == 0))
(($(stat --format=%s floor.png) > 50000))
