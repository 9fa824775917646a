#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers, fuzzing and benchmarks.
# Usage: long.sh [STAGE...]
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

stages=(benchmarks memory bandwidth packages manual soak fuzzing sanitizers builds)

# A `bench` that misses its target fails the run only at its end, so that later checks still run.
missed=()

bench() { # NAME TARGET
  local table
  table=$(build/release/zombs bench "$1" --json)
  jq --compact-output '.rows[]' <<<"$table"
  jq --exit-status "def costs(name): [.rows[] | select(.name == name).ours];
    def against(peer): [.rows[] | select(.peer_name == peer) | .ours / .peer]; $2" <<<"$table" ||
    missed+=("$1")
}

benchmarks() {
  bench bus 'against("caf") | length == 3 and max <= 1 / 3'
  bench horde '(against("detour") | length == 3 and max <= 3 / 4) and against("loop")[0] <= 1.5 and
    (costs("memory") | max < 4)'
  bench paced 'costs("p99")[0] < 1000 / 60'
  bench record 'costs("recording")[0] < 0.05 * 1000 / 60 and costs("seek worst")[0] < 1000 and
    (costs("trace") | .[1] <= 1.05 * .[0])'
  # Painting new portraits takes a few calls in some frames, however large the horde.
  bench render 'def level(name): costs(name) | .[1] <= .[0] + 16;
    all(.rows[] | select(.size == 1000 and .unit == "ms/frame" and .peer); .ours <= .peer / 5) and
    level("corridor calls") and level("hall calls")'
  tools/window_speed.sh build/release/zombs |
    jq --exit-status --compact-output '., .first_title_seconds < 1 and .paused_percent_of_a_core < 5'
  if [[ -d ../shared/data/grids ]]; then
    bench path '[.rows[] | select(.name == "path")] | .[0].ours <= (map(.peer) | min) / 20'
  else
    echo "Skipped the paths: the maps are not in ../shared/data/grids."
  fi
}

memory() {
  bench memory '[costs("heap"), costs("peak resident")] | all(.[-1] <= 1.1 * .[0])'
}

download_of() { # MOST_BYTES_A_SECOND GAME...
  build/release/zombs serve "${@:2}" --bind 127.0.0.1 --port 0 >/dev/null 2>"$scratch/server" &
  local server=$! address=
  while [[ -z $address ]] && kill -0 $server; do
    sleep 0.1
    address=$(sed -n 's/.*serving .* at //p' "$scratch/server")
  done
  env -u DISPLAY -u WAYLAND_DISPLAY build/release/zombs join "$address" --autopilot --ticks 900 --json |
    jq --exit-status --compact-output "del(.scores), .bytes_in_a_second < $1"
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
  tools/packaging/bare_root.sh deb archive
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

install_packages "${play_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch

build release zombs zombs_peers
for stage in "${stages[@]}"; do
  echo "== $stage"
  "$stage"
done
if ((${#missed[@]} > 0)); then
  echo "These benchmarks missed a target: ${missed[*]}." >&2
  exit 1
fi
echo "All long checks passed."
