#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers, fuzzing and benchmarks.
# Usage: long.sh [STAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

stages=(benchmarks crowds memory assets bandwidth packages manual soak fuzzing sanitizers builds)

# A missed target fails the run only at its end, so that every later one is still checked.
missed=()
unchecked=()

# Keeps a command's JSON for the targets that follow. If it fails, they have no value and are missed.
measure() { # COMMAND...
  measurements=$("$@") || measurements=null
  jq --compact-output '.rows[]? // .' <<<"$measurements"
}

# The filter must give at least one number, and each must hold. A ratio is a number only if both of
# its sides had as many threads.
target() { # WHAT FILTER CONDITION
  local found
  found=$(jq --compact-output '
    def row($name; $size; $peer):
      [.rows[] | select(.name == $name and ($size == null or .size == $size) and .peer_name == $peer)][0];
    def cost($name; $size): row($name; $size; null).ours;
    def costs($name): [.rows[] | select(.name == $name).ours];
    def ratio($name; $size; $peer):
      row($name; $size; $peer) | if .threads == .peer_threads then .ours / .peer else null end;
    ['"$2"']' <<<"$measurements" 2>/dev/null) || found='[]'
  local verdict="$1: $found, and the target is $3"
  if jq --exit-status "length > 0 and all(type == \"number\" and . $3)" <<<"$found" >/dev/null; then
    echo "met: $verdict"
  else
    echo "MISSED: $verdict"
    missed+=("$verdict")
  fi
}

# It runs on exit, so that a later stage that fails does not hide them.
report_misses() {
  ((${#unchecked[@]} == 0)) || printf 'Not checked: %s.\n' "${unchecked[@]}" >&2
  ((${#missed[@]} == 0)) || printf 'Missed: %s.\n' "${missed[@]}" >&2
}

bench() { measure build/release/zombs bench "$@" --threads 2 --json; }

with_seconds() { # COMMAND...: adds to its JSON how long it took.
  local began=${EPOCHREALTIME/,/.} json
  json=$("$@") || return
  jq ".seconds = ${EPOCHREALTIME/,/.} - $began" <<<"${json:-null}"
}

# The targets are those of docs/performance.md.
benchmarks() {
  bench bus
  target 'the bus against raw CAF' 'ratio("bus"; 1000, 10000, 100000; "caf")' '<= 1 / 3'

  bench horde
  target 'a tick against DetourCrowd' 'ratio("horde"; 1000, 3000, 10000; "detour")' '<= 3 / 4'
  target 'a tick against a plain loop' 'ratio("horde"; 10000; "loop")' '<= 1.5'
  target "a second thread's gain" 'cost("one thread"; 10000) / cost("horde"; 10000)' '>= 1.6'
  target "the growth of a zombie's cost" 'cost("horde"; 50000) / cost("horde"; 1000) / 50' '<= 1.5'
  target 'KB a zombie' 'costs("memory")[]' '< 4'

  bench paced
  target 'the 99th percentile at 60 Hz, ms' 'cost("p99"; 10000)' '< 1000 / 60'
  target 'the same through a pile and a gravity bomb' 'cost("pile p99"; 10000)' '< 1000 / 60'

  bench record
  target 'the automatic recording, ms a tick' 'costs("recording")[]' '< 0.05 * 1000 / 60'
  target 'the worst seek, ms' 'costs("seek worst")[]' '< 1000'
  target "trace's heap for ten times the log" 'costs("trace") | .[1] / .[0]' '<= 1.05'

  bench render
  target 'a frame against an untuned one' 'ratio("corridor", "hall"; 1000; "untuned")' '<= 1 / 5'
  # Painting new portraits takes a few calls in some frames, however large the horde.
  target 'the draw calls that ten times the horde adds' \
    'costs("corridor calls", "hall calls") | .[1] - .[0]' '<= 16'
  target 'a frame of the first floor in software, ms' 'costs("story/1")[]' '<= 1000 / 60'

  measure with_seconds build/release/zombs sim story/1 --json --log-level warn
  target 'the whole story against real time' '.ticks / 60 / .seconds' '>= 200'

  measure tools/window_speed.sh build/release/zombs
  target 'seconds to the title screen' '.first_title_seconds, .title_seconds' '< 1'
  target 'a paused game, percent of a core' '.paused_percent_of_a_core' '< 5'
  target 'frames a second in a window, in software' '.frames_a_second' '>= 60'

  if [[ -d ../shared/data/grids ]]; then
    bench path
    target "the game's paths against Boost and libtcod" \
      'ratio("game path"; null; "boost", "libtcod")' '<= 1 / 20'
    target "the subgoal graph's paths against them" 'ratio("path"; null; "boost", "libtcod")' '<= 1 / 20'
  else
    unchecked+=("the paths, since their maps are not in ../shared/data/grids")
  fi
}

crowds() {
  build release test_simulation
  build/release/tests/test_simulation --no-skip --test-suite=long
}

memory() {
  bench memory
  target 'memory after two hours against 20 minutes' \
    'costs("heap", "peak resident") | .[-1] / .[0]' '<= 1.1'
}

assets() {
  find build/release/assets/generator -name '*.stamp' -delete
  measure with_seconds build release zombs_data
  target 'seconds to generate the assets' '.seconds' '< 120'
}

download_of() { # MOST_BYTES_A_SECOND GAME...
  build/release/zombs serve "${@:2}" --bind 127.0.0.1 --port 0 >/dev/null 2>"$scratch/server" &
  local server=$! address=
  while [[ -z $address ]] && kill -0 $server; do
    sleep 0.1
    address=$(sed -n 's/.*serving .* at //p' "$scratch/server")
  done
  measure env SDL_VIDEODRIVER=offscreen build/release/zombs join "$address" --autopilot --ticks 900 --json
  target "bytes a second to a client of ${*:2}" '.bytes_in_a_second' "< $1"
  kill $server
  wait $server
}

bandwidth() {
  download_of 20000 arena/cube --bots 16 --score-limit 999
  download_of 100000 horde/lobby --zombies 2000 --bots 4
}

packages() {
  tools/package.sh
  tools/packaging/check.sh
  tools/packaging/bare_root.sh deb archive server
}

manual() {
  tests/manual/run.sh
}

soak() {
  build/release/zombs soak --runs 5 --out build/soak
}

# A finding is left in the target's folder, and the fuzzer runs it again if it is named.
fuzzing() {
  build fuzz fuzzer
  # shellcheck disable=SC2016 # The inner shell expands these.
  printf '%s\n' save recording level model packets | xargs -n 1 -P "$(nproc)" sh -c '
    corpus=build/fuzz/corpus/$0 && mkdir -p "$corpus"
    build/fuzz/tests/fuzzer -max_total_time=300 -timeout=10 -rss_limit_mb=1024 \
      -artifact_prefix="$corpus/" "$corpus" >"$corpus.log" 2>&1 || { tail -n 60 "$corpus.log"; exit 1; }
    echo "$0: $(tail -n 1 "$corpus.log")"'
}

sanitizers() {
  build sanitize
  cp -r build/release/share build/sanitize/
  ctest --preset sanitize --parallel "$(nproc)"
}

# In the debug build each file compiles on its own. All four must play the same game.
builds() {
  build debug
  build native zombs
  build sanitize zombs
  for game in 'story/1 --zombies 400' 'story/4 --ticks 4000' 'arena/cube --bots 8'; do
    read -ra arguments <<<"$game"
    build/release/zombs sim "${arguments[@]}" --log-level warn
    for preset in debug native sanitize; do "build/$preset/zombs" replay --verify last; done
  done
}

for stage in "$@"; do
  if [[ " ${stages[*]} " != *" $stage "* ]]; then
    echo "The stages are: ${stages[*]}. With none named, all run."
    [[ $stage == --help ]] && exit 0
    exit 2
  fi
done
(($# == 0)) || stages=("$@")

install_packages "${play_packages[@]}" "${test_packages[@]}" clang-19 libclang-rt-19-dev
scratch=$(mktemp -d)
trap 'report_misses; jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_DATA_HOME=$scratch XDG_STATE_HOME=$scratch

build release zombs zombs-server zombs_peers
for stage in "${stages[@]}"; do
  echo "== $stage"
  "$stage"
done
((${#missed[@]} == 0)) || exit 1
echo "All long checks passed."
