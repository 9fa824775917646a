#!/usr/bin/env bash
# Times the real window from outside, on an X server of its own, and prints the results as JSON.
# It needs xvfb, xauth and xdotool. Usage: window_speed.sh PROGRAM [FIRST_DISPLAY_TO_TRY]
set -euo pipefail
export LC_ALL=C

if [[ ${2:-} != --on-own-server ]]; then
  scratch=$(mktemp -d)
  trap 'rm -rf "$scratch"' EXIT
  xvfb-run --server-num="${2:-99}" --auto-servernum \
    --server-args="-screen 0 640x360x24 -br -noreset -fbdir $scratch" \
    bash "$0" "$1" --on-own-server "$scratch"
  exit
fi
zombs=$1
scratch=$3
export SDL_VIDEODRIVER=x11 ALSOFT_DRIVERS=null XDG_CACHE_HOME=$scratch XDG_CONFIG_HOME=$scratch \
  XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch
trap 'jobs -p | xargs -r kill' EXIT

is_black() { [[ -z $(tail -c 1024 "$scratch/Xvfb_screen0" | tr -d '\0\377') ]]; }

launch() { # ARGUMENTS...: returns once its first picture is on the screen.
  until is_black; do sleep 0.01; done
  "$zombs" "$@" --log-level warn >/dev/null &
  game=$!
  while is_black; do
    kill -0 "$game"
    sleep 0.01
  done
}

close() {
  kill "$game"
  wait "$game"
}

time_title() { # NAME
  local start=$EPOCHREALTIME
  launch
  awk "BEGIN { printf \"\\\"$1\\\": %.2f, \", $EPOCHREALTIME - $start }"
  close
}

processor_seconds() {
  awk -v hertz="$(getconf CLK_TCK)" '{ print ($14 + $15) / hertz }' "/proc/$game/stat"
}

printf '{'
time_title first_title_seconds # With no shaders in Mesa's cache.
time_title title_seconds

# Mesa counts the frames of each half second.
GALLIUM_HUD=fps GALLIUM_HUD_VISIBLE=false GALLIUM_HUD_DUMP_DIR=$scratch \
  "$zombs" play story/1 --autopilot --ticks 1200 --size 640x360 --quality low --log-level warn >/dev/null
sort -n "$scratch/fps" | awk '{ all[NR] = $1 } END { printf "\"frames_a_second\": %.0f, ", all[int(NR / 2) + 1] }'

launch play story/1 --quality low
xdotool search --onlyvisible --name '^Zombs$' windowfocus --sync
xdotool key Escape sleep 2
before=$(processor_seconds)
sleep 5
awk "BEGIN { printf \"\\\"paused_percent_of_a_core\\\": %.1f}\\n\", ($(processor_seconds) - $before) * 100 / 5 }"
close
