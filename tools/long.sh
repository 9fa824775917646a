#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers and benchmarks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" "${test_packages[@]}"
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export XDG_STATE_HOME=$scratch

echo "== Benchmarks"
build release zombs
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

echo "== Soak"
build/release/zombs soak --runs 5 --out build/soak

echo "== Debug, in which each file compiles on its own, and native"
build debug
build native zombs

echo "== Sanitizers"
build sanitize
ctest --preset sanitize --parallel "$(nproc)"

echo "== The four builds play the same game"
for game in 'story/1 --zombies 400' 'story/4 --ticks 4000' 'arena/cube --bots 8'; do
  read -ra arguments <<<"$game"
  build/release/zombs sim "${arguments[@]}" --log-level warn
  for preset in debug native sanitize; do "build/$preset/zombs" replay --verify last; done
done
echo "All long checks passed."
