#!/usr/bin/env bash
# Plays the real window with real keys and mouse, on an X server of its own. It waits for what the
# growing recording shows and never for a length of time, so a slow machine only makes it slow.
# Usage: window_test.sh PROGRAM
set -euo pipefail

if [[ ${2:-} != --on-own-server ]]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 640x480x24 -noreset' \
    bash "$0" "$1" --on-own-server
fi
zombs=$(realpath "$1")
patience_seconds=120
export SDL_VIDEODRIVER=x11 ALSOFT_DRIVERS=null

scratch=$(mktemp -d)
game=
trap '[[ -z $game ]] || kill -KILL "$game" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch"
export XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state

fail() {
  echo "window test: $1" >&2
  cat errors >&2
  exit 1
}

is_running() { kill -0 "$game" 2>/dev/null; }
has_stopped() { ! is_running; }

await() { # WHAT COMMAND...
  local deadline=$((SECONDS + patience_seconds))
  until "${@:2}"; do
    is_running || "${@:2}" || fail "the game stopped before $1"
    ((SECONDS < deadline)) || fail "gave up waiting until $1"
    sleep 0.1
  done
  echo "ok: $1"
}

recorded() { # TYPE [PATTERN]
  grep -qE "${2:-.}" <<<"$("$zombs" trace game.zlog --type "$1" --json 2>/dev/null)"
}

has_focus() { xdotool search --onlyvisible --name '^Zombs$' windowfocus 2>/dev/null; }

launch() { # ARGUMENTS...
  rm -f game.zlog
  "$zombs" "$@" --size 320x240 --json >summary 2>errors &
  game=$!
  await 'the window is open' has_focus
}

play() { # LEVEL
  launch play "$1" --bots 0 --record game.zlog
  await 'the player is in the world' recorded PlayerSpawned
}

quit_by_menu() {
  xdotool key Escape Up Return
  await 'the game has quit' has_stopped
  wait "$game" || fail "the exit status was $?"
  game=
  grep -q '"hash"' summary || fail 'there was no summary'
}

verify() {
  "$zombs" replay --verify game.zlog --json >replayed 2>errors || fail 'the replay differs'
  [[ ! -s errors ]] || fail 'the recording was not finished'
}

turns() {
  xdotool mousemove_relative 20 0
  recorded Look '"yaw":-'
}

# A slow frame may fall between the two keys, and outlast the jump.
hooks() {
  xdotool key --delay 0 space e
  recorded GravityChanged
}

takes_control() {
  xdotool key Return
  [[ -s game.zlog ]]
}

has_report() { compgen -G 'data/zombs/reports/*.zlog' >/dev/null; }

# A corridor with a door across it, and the floor's end behind that.
write_floor() { # FILE FIRST_LINE
  cat >"$1" <<END
$2
mode = "story"
cell = 3.0
layers = ["""
#####
.....
#####
"""]
starts = [{ position = [1.5, 0, 4.5], forward = [1, 0, 0], items = ["adrenaline"] }]
doors = [{ position = [7.5, 0, 4.5] }]
objectives = [{ deed = "reach", position = [13.5, 0, 4.5], text = "Go through" }]
END
}

has_walked_upstairs() {
  "$zombs" trace game.zlog --type Moved --json 2>/dev/null |
    sed -n '/"position":\[11\./,$p' | grep -E '"position":\[7\.' >/dev/null
}

write_floor first.toml 'next = "second.toml"'
write_floor second.toml 'name = "Upstairs"'
play first.toml
xdotool keydown w
await 'he has walked to the door' recorded Moved '"player/1".*"position":\[7\.'
xdotool key m h Escape r
await 'the door is open' recorded DoorOpened '"from":"door/1"'
await 'the key that he still holds has taken him across the next floor' has_walked_upstairs
xdotool keyup w key z
await 'he has had adrenaline' recorded EffectBegan '"kind":"adrenaline"'
await 'the mouse has turned him' turns
xdotool click 1
await 'he has swung' recorded WeaponUsed '"kind":"melee"'
quit_by_menu
verify
cmp summary replayed || fail 'the replay has another summary'

play arena/cube
await 'he has jumped and hooked' hooks
xdotool mousedown 1
await 'he has fired' recorded WeaponUsed '"kind":"laser"'
xdotool mouseup 1 key F2 f F1 Escape q Escape a
await 'the game is back from the title and the menu' recorded Press '"left"'
if recorded Press 'hook_forward|hook_left'; then fail 'a key reached the paused game'; fi
quit_by_menu
verify

# Taking control of a replay begins a recording at that tick, and F9 saves a report of it.
mv game.zlog watched.zlog
launch replay watched.zlog --tick 3 --record game.zlog
await 'he has taken control' takes_control
await 'the new game runs' recorded Tick
xdotool key d
await 'the keys are his' recorded Press '"right"'
xdotool key F9
await 'there is a bug report' has_report
quit_by_menu
verify
recorded Tick '"tick":4,' || fail 'the new game did not begin where the replay stood'
if recorded Tick '"tick":3,'; then fail 'the new game began too early'; fi
grep -q '"right"' <<<"$("$zombs" trace data/zombs/reports/*.zlog --type Press)" ||
  fail 'the report lacks the key that was pressed'

# Leaving for another game finishes the recording.
play arena/cube
xdotool key F2 Down Down Return
quit_by_menu
verify

# The title's first row starts the story.
launch
xdotool mousemove 320 232 click 1
quit_by_menu

# Hosting from the title, for this machine alone, and a line of chat.
said_online() { grep -q "$1" errors; }
chats() {
  xdotool key t
  sleep 0.3 # Letters count only once the line has opened.
  xdotool key w w Return
  said_online 'says: w'
}
launch
xdotool key Down Down Down Down Return Return Up Right Down Return
await 'he has joined his own server' said_online 'playing as'
said_online 'at 127.0.0.1:' || fail 'it listens beyond this machine'
await 'his chat has reached the server' chats
kill "$game"
await 'the game has quit' has_stopped
game=
