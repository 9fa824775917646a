#!/usr/bin/env bash
# Takes the screenshots of docs/players/editor.md, by following its tutorial in the real window.
# Usage: editor_pictures.sh PROGRAM
set -euo pipefail

if [[ ${2:-} != --on-own-server ]]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' \
    bash "$0" "$1" --on-own-server
fi
zombs=$(realpath "$1")
pictures=$(realpath "$(dirname "$0")/../docs/pictures")
# shellcheck source=tools/editor_driver.sh
source "$(dirname "$0")/editor_driver.sh"

# An editor with nothing left to do takes no processor time.
is_at_rest() {
  local before
  before=$(cut -d ' ' -f 14,15 "/proc/$editor/stat")
  sleep 1
  [[ $(cut -d ' ' -f 14,15 "/proc/$editor/stat") == "$before" ]]
}

picture() { # NAME
  await "$1 is drawn" is_at_rest
  import -window root -quality 80 "$pictures/editor_$1.jpg"
}

open_editor --quality medium
draw_two_rooms
picture rooms
furnish_two_rooms
point_at 25 24
xdotool key v click --repeat 4 4
picture things
kill "$editor"
await_exit

open_editor scare.toml --quality medium
draw_two_rooms
stage_a_scare
point_at 25 24
xdotool click --repeat 5 4 mousemove 548 660
picture triggers
kill "$editor"
await_exit

open_editor story/1 --quality medium
xdotool key k m
drag 4 4 9 44
picture keys
xdotool key ctrl+q
await_exit
