#!/usr/bin/env bash
# Takes the screenshots in docs/pictures anew. It finds each moment in the log of the autopilot's game.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" imagemagick jq xauth xdotool xvfb
build release zombs
unset DISPLAY WAYLAND_DISPLAY XDG_RUNTIME_DIR
zombs=build/release/zombs
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch/config XDG_DATA_HOME=$scratch/data XDG_STATE_HOME=$scratch/state
mkdir -p docs/pictures

# picture NAME TYPE CONDITION OFFSET LEVEL [ARGUMENTS...]: OFFSET ticks from the first such message.
picture() {
  local tick
  $zombs sim "${@:5}" --ticks 20000 --record "$scratch/game.zlog" --log-level warn
  tick=$($zombs trace "$scratch/game.zlog" --json --type "$2" | jq -es "map(select($3))[0].tick")
  $zombs play "${@:5}" --autopilot --ticks $((tick + $4)) --screenshot "$scratch/$1.png"
  convert "$scratch/$1.png" -quality 85 "docs/pictures/$1.jpg"
}

by_first='.body.killer == "player/1"'
picture story WeaponUsed '.body.kind == "flamethrower"' 16 story/1
picture roof WeaponUsed '.body.kind == "laser" and .tick > 6400' 2 story/6
picture wall KillScored "$by_first and .body.up[1:] != \"Y\"" -4 arena/cube --skill hard
picture ceiling KillScored "$by_first and .body.up == \"-Y\"" -4 arena/shafts --skill hard

# series SCRIPT ZOMBIES SIZE FROM EVERY TO: adds frames of Horde's hall to the folder SCRIPT.
series() {
  $zombs play horde/lobby --script "tools/pictures/$1.toml" --zombies "$2" --size "$3" --ticks "$6" \
    --frames "$scratch/series" --frames-from "$4" --frames-every "$5" --no-auto-record --log-level error
  mkdir -p "$scratch/$1"
  mv "$scratch"/series/* "$scratch/$1"
}

# He has been dragged off the bridge, and the ring that his landing cleared is closing.
series horde 10000 1280x720 724 1 724
convert "$scratch"/horde/*.png -quality 85 docs/pictures/horde.jpg

# The rise is a time-lapse. The rest runs at its own speed, less the waits. The crop takes off the
# black bars of the scene.
series pile 1000 800x450 270 35 865
series pile 1000 800x450 905 6 995
series pile 1000 800x450 1060 5 1180
series pile 1000 800x450 1382 5 1482
series pile 1000 800x450 1570 5 1660
mogrify -gravity center -crop 800x336+0+0 +repage -gamma 1.15 "$scratch"/pile/*.png
convert -delay 8 -loop 0 "$scratch"/pile/*.png -resize 80% -quality 45 docs/pictures/pile.webp
montage "$scratch"/pile/0000{0585,0941,1100,1160,1427,1600}.png -tile 2x -geometry +3+3 \
  -background black -quality 85 docs/pictures/pile.jpg

$zombs sim story/1 --ticks 7200 --log-level warn
read -r tick zombie < <($zombs trace last --json --type MindChanged --where mind=hunting |
  jq -ers '.[0] | "\(.tick) \(.from)"')
$zombs replay last --tick $((tick + 4)) --inspect "$zombie" --screenshot "$scratch/inspector.png"
convert "$scratch/inspector.png" -quality 85 docs/pictures/inspector.jpg

# shellcheck disable=SC2016 # The inner shell expands it.
xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24' bash -c \
  '"$0" & sleep 5; import -window root -quality 85 docs/pictures/title.jpg; kill $!' $zombs

tools/editor_pictures.sh $zombs
