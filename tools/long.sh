#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers, fuzzing and benchmarks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" "${test_packages[@]}" clang libclang-rt-dev
scratch=$(mktemp -d)
trap 'jobs -p | xargs -r kill; rm -rf "$scratch"' EXIT
export XDG_CONFIG_HOME=$scratch XDG_STATE_HOME=$scratch

echo "== Benchmarks"
build release zombs zombs_peers
bench() { # NAME TARGET
  local table
  table=$(build/release/zombs bench "$1" --json)
  jq --compact-output '.rows[]' <<<"$table"
  jq --exit-status "$2" <<<"$table"
}
bench bus '.rows[] | select(.size == 10000 and .peer_name == "caf") | .ours <= .peer / 2'
bench horde '.rows[] | select(.name == "horde p99" and .size == 2000) | .ours < 1000 / 60'
bench record 'def costs(name): [.rows[] | select(.name == name).ours];
  costs("recording")[0] < 0.05 * 1000 / 60 and costs("seek worst")[0] < 1000 and
  (costs("trace") | .[1] <= 1.05 * .[0])'

echo "== Bandwidth"
bandwidth() { # MOST_BYTES_A_SECOND GAME...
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
bandwidth 20000 arena/cube --bots 16 --score-limit 999
bandwidth 100000 horde/lobby --zombies 2000 --bots 4

echo "== Paths"
if [[ -d ../shared/data/grids ]]; then
  bench path '[.rows[] | select(.name == "path")] | .[0].ours <= (map(.peer) | min) / 20'
else
  echo "Skipped: the maps are not in ../shared/data/grids."
fi

echo "== Packages"
tools/package.sh
tools/packaging/check.sh

echo "== The manual's commands"
tests/manual/run.sh

echo "== Fuzzing, beside the checks that follow"
build fuzz packet_fuzzer
mkdir -p build/fuzz/corpus
build/fuzz/tests/packet_fuzzer -max_total_time=600 -timeout=10 -rss_limit_mb=1024 \
  -artifact_prefix=build/fuzz/ build/fuzz/corpus >build/fuzz/log 2>&1 &
fuzzer=$!

echo "== Soak"
build/release/zombs soak --runs 5 --out build/soak

echo "== Debug, in which each file compiles on its own, and native"
build debug
build native zombs

echo "== Sanitizers"
build sanitize
cp -r build/release/share build/sanitize/
ctest --preset sanitize --parallel "$(nproc)"

echo "== The four builds play the same game"
for game in 'story/1 --zombies 400' 'story/4 --ticks 4000' 'arena/cube --bots 8'; do
  read -ra arguments <<<"$game"
  build/release/zombs sim "${arguments[@]}" --log-level warn
  for preset in debug native sanitize; do "build/$preset/zombs" replay --verify last; done
done

echo "== Fuzzing"
wait $fuzzer || { tail -n 60 build/fuzz/log && false; }
tail -n 2 build/fuzz/log
echo "All long checks passed."
