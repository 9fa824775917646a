#!/usr/bin/env bash
# Runs the commands that the README and the docs show, with the release build: see commands.toml.
# Those of docs/players/installing.md need what tools/package.sh makes.
# Usage: run.sh [PAGE...]
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages gnuplot-nox iproute2 jq python3 xauth xvfb

# On a network of their own, which leads nowhere, the examples' ports are free.
namespace=(--net)
((EUID == 0)) || namespace+=(--map-current-user --keep-caps)
exec unshare "${namespace[@]}" sh -ec 'ip link set lo up; exec "$@"' - \
  xvfb-run --auto-servernum --server-args='-screen 0 1280x720x24 -noreset' \
  python3 -B tests/manual/run_commands.py "$@"
