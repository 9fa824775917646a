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

# The player is French: he has accents and a space in his home, AZERTY keys and a decimal comma.
export HOME="$scratch/Zoë Lefèvre"
unset XDG_CACHE_HOME XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME
data=$HOME/.local/share/zombs
settings=$HOME/.config/zombs/settings.toml
mkdir -p "${settings%/*}" locales
localedef --inputfile=fr_FR --charmap=ISO-8859-15 locales/fr_FR
in_french=(env "LOCPATH=$scratch/locales" LC_ALL=fr_FR)
[[ $("${in_french[@]}" locale decimal_point) == , ]]
setxkbmap fr
# xdotool types by letter, so these are where a US keyboard has W, A, Q, Z and M.
forward=z left=q hook_left=a adrenaline=w map=comma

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
  "${in_french[@]}" "$zombs" "$@" --size 320x240 --json >summary 2>errors &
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

has_report() { compgen -G "$data/reports/*.zlog" >/dev/null; }

has_saved() { grep -q "$1" <<<"$("$zombs" saves --json)"; } # PATTERN

# F5 does nothing until the game has begun.
saves_with() { # PATTERN
  xdotool key F5
  has_saved "$1"
}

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
xdotool keydown $forward
await 'he has walked to the door' recorded Moved '"player/1".*"position":\[7\.'
xdotool key $map h Escape r
await 'the door is open' recorded DoorOpened '"from":"door/1"'
await 'the key that he still holds has taken him across the next floor' has_walked_upstairs
xdotool keyup $forward key $adrenaline
await 'he has had adrenaline' recorded EffectBegan '"kind":"adrenaline"'
await 'the mouse has turned him' turns
xdotool click 1
await 'he has swung' recorded WeaponUsed '"kind":"melee"'
quit_by_menu
verify
cmp summary replayed || fail 'the replay has another summary'
has_saved '"is_automatic":true,[^}]*"Upstairs"' || fail 'the new floor was not saved'

# Continue passes over a damaged save, and leaves it alone.
echo 'not a save' >"$data/saves/00000009.zsave"
launch
xdotool key Return
await 'he has gone on upstairs, and saved there' saves_with '"is_automatic":false,[^}]*"Upstairs"'
quit_by_menu
grep -qx 'not a save' "$data/saves/00000009.zsave" || fail 'the damaged save was touched'

"$zombs" play "$data/saves/00000001.zsave" --autopilot --ticks 5 --size 320x240 --json >summary
saved_at=$("$zombs" saves --json | jq '.saves[] | select(.file | endswith("00000001.zsave")).label.tick')
(($(jq .ticks summary) == saved_at + 5)) || fail '--ticks did not count from the save'

# A key goes up in another window. The menu has opened meanwhile, and its second row saves.
play arena/cube
xdotool keydown d
await 'he is on his way' recorded Press '"right"'
xdotool windowfocus 0 keyup d
await 'the window has the focus again' has_focus
xdotool key Down Return
await 'he has saved from the menu' has_saved '"mode":"hook"'
xdotool key Escape
await 'the key is up' recorded Release '"right"'
quit_by_menu

# A bad line costs no other. A key that is bound in the menu works at once, and is stored.
printf 'mouse_sensitivity = 1,5\narena_back = ["N"]\n' >"$settings"
play arena/cube
grep -qF "$settings:1:" errors || fail 'the bad line was not named'
xdotool key Escape Down Down Down Return Up Up Return Return i Escape Escape Escape n i
await 'the new key is his' recorded Press '"forward"'
recorded Press '"back"' || fail 'the good line was lost'
quit_by_menu
diff "$settings" - <<'END' || fail 'the settings are not as they should be'
mouse_sensitivity = 1,5
arena_back = ["N"]
arena_forward = ["I", "Stick up"]
END

# The window changes at once, although --size had overruled it.
is_sized() { grep -q "Geometry: $1" <<<"$(xdotool search --name '^Zombs$' getwindowgeometry)"; }
play arena/cube
xdotool key Escape Down Down Down Return Return Left
await 'the window fills the screen' is_sized 640x480
xdotool key Right
await 'it is a window again' is_sized 320x240
xdotool key Escape Escape Escape
quit_by_menu
rm "$settings"

play arena/cube
await 'he has jumped and hooked' hooks
xdotool mousedown 1
await 'he has fired' recorded WeaponUsed '"kind":"laser"'
xdotool mouseup 1 key F2 f F1 Escape $hook_left Escape $left
await 'the game is back from the title and the menu' recorded Press '"left"'
if recorded Press 'hook_forward|hook_left'; then fail 'a key reached the paused game'; fi
quit_by_menu
verify

# The services say what they did, and carry on after a crash.
tell() { "$zombs" inject --socket game.sock <<<"{\"to\": \"$1\", \"type\": \"$2\"}" >/dev/null; }
is_heard() { # The first call may find the mixer without a device.
  "$zombs" inject --socket game.sock >/dev/null \
    <<<'{"to": "audio_mixer", "type": "PlaySound", "body": {"sound": "door_open"}}'
  recorded SoundPlayed door_open
}
launch play practice/hook --record game.zlog --listen game.sock
await 'frames are drawn' recorded FrameDrawn '"milliseconds":'
for service in audio_mixer saver recorder render; do
  tell $service Crash
  await "$service has restarted" recorded ActorRestarted "\"actor\":\"$service\""
done
await 'the mixer plays again' is_heard
tell saver Save
await 'the saver saves again' recorded GameSaved '"is_automatic":false'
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
grep -q '"right"' <<<"$("$zombs" trace "$data"/reports/*.zlog --type Press)" ||
  fail 'the report lacks the key that was pressed'

# Leaving for another game finishes the recording.
play arena/cube
xdotool key F2 Down Down Return
quit_by_menu
verify

# The mouse alone begins a hard story: the title's second row, an arrow, and the row under that.
launch
xdotool mousemove 320 207 click 1 mousemove 408 192 click 1 mousemove 320 205 click 1
await 'the story is a hard one' saves_with '"mode":"story","difficulty":"hard"'
quit_by_menu

# Horde, with the last of the shipped mods, which brings its own level.
played_swarm() { grep -q '"kind":"scattergun"' <<<"$("$zombs" trace last --json 2>/dev/null)"; }
launch
xdotool key Up Up Up Up Up Return Up Up Up Left Down Down Down Return
await 'the mod has given him its weapon' played_swarm
quit_by_menu

# OpenAL reads the game's defaults, and then the user's own, which overrule them.
printf '[pulse]\nallow-moves = no\n' >"$HOME/.alsoftrc"
lets_user_overrule() { [[ $(grep -o "allow-moves' = '[a-z]*" errors | tr -d "' \n") == *=true*=no ]]; }
ALSOFT_LOGLEVEL=3 play arena/cube
await "sound may move to other outputs, unless he has said no" lets_user_overrule
quit_by_menu

# From a desktop's menu, nobody reads standard error. A script's command must not wait for anybody.
window_at() { xdotool mousemove "$1" "$2" getmouselocation | sed 's/.*window://'; } # X Y
shows_error_box() { grep -q '^zombs: OpenGL' errors && [[ $(window_at 320 170) != $(window_at 0 0) ]]; }
closes_error_box() {
  xdotool windowfocus "$(window_at 320 170)" key Return
  has_stopped
}
export MESA_GL_VERSION_OVERRIDE=2.1
"$zombs" 2>errors &
game=$!
await 'the lack of OpenGL is shown in a box' shows_error_box
await 'the box is closed' closes_error_box
wait "$game" || (($? == 2)) || fail 'the error had another exit status'
timeout $patience_seconds "$zombs" play arena/cube 2>errors || (($? == 2)) || fail 'a command waited'
timeout $patience_seconds "$zombs" 2>&1 | cat >errors || (($? == 2)) || fail 'a pipeline waited'
grep -q '^zombs: OpenGL' errors || fail 'the error was not printed'
unset MESA_GL_VERSION_OVERRIDE

# Hosting from the title, for this machine alone, and a line of chat.
said_online() { grep -q "$1" errors; }
chats() {
  xdotool key t
  sleep 0.3 # Letters count only once the line has opened.
  xdotool key w w Return
  said_online 'says: w'
}
launch
xdotool key Up Up Up Up Return Return Up Right Down Return
await 'he has joined his own server' said_online 'playing as'
said_online 'at 127.0.0.1:' || fail 'it listens beyond this machine'
await 'his chat has reached the server' chats
kill "$game"
await 'the game has quit' has_stopped
game=
