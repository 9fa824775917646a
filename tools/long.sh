#!/usr/bin/env bash
# The checks that take too long for every change: other builds, sanitizers and benchmarks.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" "${test_packages[@]}" jq

echo "== Benchmarks"
build release zombs
zombs=build/release/zombs
$zombs bench bus --json | tee /dev/stderr |
  jq -e '.rows[] | select(.size == 10000 and .peer_name == "caf") | .ours <= .peer / 2'
$zombs bench horde --json | tee /dev/stderr |
  jq -e '.rows[] | select(.name == "horde p99" and .size == 2000) | .ours < 1000 / 60'

echo "== Each file compiles on its own, which a unity build does not show"
build dev

echo "== Sanitizers"
build sanitize
ctest --preset sanitize --parallel "$(nproc)"

echo "== The three builds play the same game"
for preset in release dev sanitize; do
  "build/$preset/zombs" sim story/1 --zombies 400 --json --log-level off
done | uniq | tee /dev/stderr | [ "$(wc -l)" = 1 ]
echo "All long checks passed."
