#!/usr/bin/env bash
# Opens the title on a Wayland screen of twice the usual density, where there is no GLX to ask.
# Weston runs in a window of an X server, whose pixels can be read and whose pointer can be moved.
# Usage: wayland_test.sh PROGRAM
set -euo pipefail

if [[ ${2:-} != --in ]]; then
  command -v weston >/dev/null || exit 77
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  xvfb-run --auto-servernum --server-args="-screen 0 960x720x24 -noreset -fbdir $scratch" \
    bash "$0" "$1" --in "$scratch"
  exit
fi
zombs=$(realpath "$1")
cd "$3"
export HOME=$PWD XDG_RUNTIME_DIR=$PWD ALSOFT_DRIVERS=null
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME WAYLAND_DISPLAY
trap 'jobs -p | xargs --no-run-if-empty kill; wait' EXIT

# On Wayland, SDL 2.26 leaks a screen's name and modes and a window's frame, in any program.
printf 'leak:%s\n' libSDL2 libdecor libwayland-client >outside_leaks
export LSAN_OPTIONS=suppressions=outside_leaks

fail() {
  echo "wayland test: $1" >&2
  cat errors >&2
  exit 1
}

await() { # WHAT COMMAND...
  local deadline=$((SECONDS + 120))
  until "${@:2}"; do
    ((SECONDS <= deadline)) || fail "gave up waiting until $1"
    sleep 0.1
  done
  echo "ok: $1"
}

colour_at() { # X Y
  tail --bytes=$((4 * (960 * (720 - $2) - $1))) Xvfb_screen0 | od -An -tx4 -N4 | cut -c4-
}

# Quit is the seventh row. It lights up under the pointer only if the two agree on where it is.
lights_up_quit() {
  xdotool mousemove $((400 + RANDOM % 40)) 458
  [[ $(colour_at 600 458 || true) == 332e1c ]]
}

has_quit() { ! kill -0 "$game" 2>/dev/null; }

weston --backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=screen \
  --width=480 --height=360 --scale=2 2>errors &
await 'there is a Wayland screen' test -S screen
env -u DISPLAY WAYLAND_DISPLAY=screen SDL_VIDEODRIVER=wayland "$zombs" --size 480x360 2>>errors &
game=$!
await 'the picture fills the screen, and the pointer is where it seems' lights_up_quit
xdotool click 1
await 'the click has hit' has_quit
wait "$game" || fail "the game ended with status $?"
