#!/usr/bin/env bash
# Sourced by what works the editor's window with xdotool, on an X server of its own. It sets up a
# scratch folder that also holds the user's data and state. The caller sets `zombs` to the program.

patience_seconds=120
export SDL_VIDEODRIVER=x11 ALSOFT_DRIVERS=null

scratch=$(mktemp -d)
editor=
trap '[[ -z $editor ]] || kill -KILL "$editor" 2>/dev/null; rm -rf "$scratch"' EXIT
cd "$scratch" || exit
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state

fail() {
  echo "editor: $1" >&2
  cat errors >&2
  exit 1
}

is_running() { kill -0 "$editor" 2>/dev/null; }
has_stopped() { ! is_running; }

await() { # WHAT COMMAND...
  local deadline=$((SECONDS + patience_seconds))
  until "${@:2}"; do
    is_running || "${@:2}" || fail "it stopped before $1"
    ((SECONDS < deadline)) || fail "gave up waiting until $1"
    sleep 0.1
  done
  echo "ok: $1"
}

is_titled() { xdotool search --onlyvisible --name "$1" windowfocus 2>/dev/null; }
autosave_has() { grep -qsE -- "$1" state/zombs/autosaves/*.toml; }

open_editor() { # ARGUMENTS...
  "${zombs:?}" edit "$@" --size 1280x720 2>errors &
  editor=$!
  await 'the editor is open' is_titled 'Zombs editor$'
}

await_exit() {
  await 'the editor has quit' has_stopped
  wait "$editor" || fail "the exit status was $?"
  editor=
}

# The plan is 592 points high about (548, 320), and has a margin of 4% round a level that fits it.
point_at() { # X Z, in a square level of `side` cells
  local cells=${side:-50}
  xdotool mousemove $((548 + (2 * $1 + 1 - cells) * 29600 / (104 * cells))) \
    $((320 + (2 * $2 + 1 - cells) * 29600 / (104 * cells)))
}

drag() { # X Z X Z [BUTTON]
  point_at "$1" "$2"
  xdotool mousedown "${5:-1}"
  point_at "$3" "$4"
  xdotool mouseup "${5:-1}"
}

click_cell() { drag "$1" "$2" "$1" "$2"; }

enter() { # TEXT
  xdotool type --delay 0 -- "$1"
  xdotool key Return
}

take() { # THING
  xdotool key p
  enter "$1"
}

# The tutorial's level: two rooms, a locked door, its key, a zombie and an objective.
draw_two_rooms() {
  drag 18 21 24 27
  drag 26 21 32 27
}

# A region in the first room opens a sealed door, and a zombie appears behind that.
stage_a_scare() {
  take start
  click_cell 19 24
  take 'sealed door'
  click_cell 25 24
  take objective
  click_cell 31 26
  take trigger
  drag 21 21 22 27
  click_cell 25 24 # A new trigger asks what it is to work.
  await 'the trigger opens the door' autosave_has ReleaseDoor
  xdotool mousemove 952 490 click 1 # Pick, beside Send.
  click_cell 30 22
  await 'the trigger spawns a zombie' autosave_has SpawnZombie
}

furnish_two_rooms() {
  take start
  click_cell 19 24
  take 'red door'
  click_cell 25 24
  click_cell 22 22 # The door has put its key into the hand.
  take walker
  click_cell 30 22
  take objective
  click_cell 31 26
}
