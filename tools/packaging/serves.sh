#!/usr/bin/env bash
# Checks that an installed zombs-server serves a game to a client on this machine, and runs scenarios.
# Usage: serves.sh PROGRAM SCENARIOS
set -euo pipefail
trap 'echo "$1 does not serve: line $LINENO of $0 fails" >&2' ERR

scenarios=$(realpath "$2")
HOME=$(mktemp -d)
trap 'jobs -p | xargs --no-run-if-empty kill; wait; rm -rf "$HOME"' EXIT
cd "$HOME"
unset XDG_CONFIG_HOME XDG_DATA_HOME XDG_STATE_HOME

touch log
"$1" serve arena/cube --bots 2 --bind 127.0.0.1 --port 0 --record game.zlog 2>log &
server=$!
address=
while [[ -z $address ]]; do
  kill -0 $server || { cat log >&2 && false; }
  sleep 0.1
  address=$(sed -n 's/.*serving .* at //p' log)
done
"$1" join "$address" --autopilot --ticks 300 --json | grep '"player":"player/'
kill $server
wait $server
"$1" replay --verify game.zlog

"$1" test "$scenarios"
