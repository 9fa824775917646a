#!/usr/bin/env bash
# Builds a level in the editor's real window with real keys and mouse, and has a bot win it. It waits
# for what the title and the files show and never for a length of time.
# Usage: editor_test.sh PROGRAM
set -euo pipefail

if [[ ${2:-} != --on-own-server ]]; then
  exec xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' \
    bash "$0" "$1" --on-own-server
fi
zombs=$(realpath "$1")
# shellcheck source=tools/editor_driver.sh
source "$(dirname "$0")/../tools/editor_driver.sh"

level=data/zombs/levels/two_rooms.toml
autosave_lacks() { autosave_has '^cell' && ! autosave_has "$1"; }
has_no_autosave() { ! autosave_has '^cell'; }

open_editor --quality low
draw_two_rooms
furnish_two_rooms
await 'all is placed' autosave_has '^\[\[objectives'
built=$(cat state/zombs/autosaves/*.toml)

xdotool key ctrl+z ctrl+z
await 'the objective and the zombie are undone' autosave_lacks '^zombies|objectives'
xdotool key ctrl+z ctrl+z ctrl+z ctrl+z ctrl+z
await 'all is undone' has_no_autosave
xdotool key ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y ctrl+y
await 'all is redone' autosave_has '^\[\[objectives'

point_at 20 26
xdotool key F5
await 'it is being played' is_titled 'Zombs playtest'
xdotool key F5
await 'the editor is back, with the work unsaved' is_titled '^untitled\* - Zombs editor$'

kill -KILL "$editor"
await 'it has crashed' has_stopped
open_editor --quality low
xdotool key Return
await 'the work is recovered' is_titled '^untitled\* - Zombs editor$'

# Quitting asks first. The first time the answer is Cancel, and the second time Save.
xdotool key ctrl+q Escape ctrl+q Return
enter two_rooms
await_exit
[[ $(cat $level) == "$built" ]] || fail "what was saved is not what was built: $(cat $level)"
has_no_autosave || fail 'an autosave was left behind'
for line in 'lock = "red_key"' 'item = "red_key"' '^zombies' '^#{18}\.{7}#\.{7}#{17}$'; do
  grep -qE "$line" $level || fail "the level lacks $line: $(cat $level)"
done

"$zombs" level check two_rooms
"$zombs" sim two_rooms --json --record game.zlog >summary
grep -q '"outcome":"won"' summary || fail "the bot did not win: $(cat summary)"
[[ -n $("$zombs" trace game.zlog --type DoorUnlocked) ]] || fail 'it won without the key'

open_editor scare.toml --quality low
draw_two_rooms
stage_a_scare
xdotool mousemove 1100 490 click 1 # Add a message.
enter raiseaw
await 'a type is found by a part of its name' autosave_has RaiseAwareness
click_cell 21 22
drag 21 22 22 22
await 'the region is moved' autosave_has 'position = \[34.5, 0, 36.75\]'
xdotool mousemove 1100 357 click 1 key ctrl+a BackSpace # Its id.
enter ward
await 'the trigger follows its new name' autosave_has 'region = "ward"'
xdotool key ctrl+z
await 'the name is undone in one step' autosave_has 'region = "region_1"'
xdotool key ctrl+s ctrl+q
await_exit
"$zombs" level check scare.toml
"$zombs" sim scare.toml --json --record scare.zlog >summary
grep -q '"outcome":"won"' summary || fail "the bot did not get past the trigger: $(cat summary)"
[[ -n $("$zombs" trace scare.zlog --type SpawnZombie --from triggers) ]] || fail 'no zombie came'

# A Tiled map that does not say which layer is its walls makes the editor ask.
cat >yard.tmx <<'END'
<map orientation="orthogonal" width="3" height="1" tilewidth="8" tileheight="8">
  <layer name="Hedges and fences"><data encoding="csv">1,0,1</data></layer>
</map>
END
open_editor --quality low
xdotool key ctrl+o
enter "$PWD/yard.tmx"
xdotool mousemove 480 290 click 1 key Return
await 'the ticked layer has become walls' autosave_has '^#\.#$'
kill "$editor"
await 'the editor has quit' has_stopped

# Ctrl+Z is on the layout's own Z, or where a US keyboard has it if there is none. The numbers are X's
# for the keys that a US keyboard labels Z, W and Y.
for layout_and_key in ru:52 fr:25 de:29; do
  setxkbmap "${layout_and_key%:*}"
  open_editor --quality low
  drag 18 21 24 27
  await 'a room is drawn' is_titled '^untitled\* - Zombs editor$'
  xdotool key "ctrl+${layout_and_key#*:}"
  await "it is undone by $layout_and_key" is_titled '^untitled - Zombs editor$'
  kill "$editor"
  await 'the editor has quit' has_stopped
done
editor=
