#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers and benchmarks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" "${test_packages[@]}" jq

echo "== Benchmarks"
build release zombs
bench() { # NAME TARGET
  local table
  table=$(build/release/zombs bench "$1" --json)
  jq --compact-output '.rows[]' <<<"$table"
  jq --exit-status ".rows[] | $2" <<<"$table"
}
bench bus 'select(.size == 10000 and .peer_name == "caf") | .ours <= .peer / 2'
bench horde 'select(.name == "horde p99" and .size == 2000) | .ours < 1000 / 60'

echo "== Each file compiles on its own, which a unity build does not show"
build dev

echo "== Sanitizers"
build sanitize
ctest --preset sanitize --parallel "$(nproc)"

echo "== The three builds play the same game"
for game in 'story/1 --zombies 400' 'arena/cube --bots 8'; do
  read -ra arguments <<<"$game"
  summaries=$(for preset in release dev sanitize; do
    "build/$preset/zombs" sim "${arguments[@]}" --json --log-level off
  done | uniq)
  echo "$summaries"
  [[ $summaries != *$'\n'* ]]
done
echo "All long checks passed."
