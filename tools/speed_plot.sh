#!/usr/bin/env bash
# Draws docs/pictures/ticks.svg from the JSON of `zombs bench horde`, which it reads on standard input.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

table=$(cat)
install_packages gnuplot-nox jq
# A line for each size: the tick on all threads, on one, and DetourCrowd's.
if ! rows=$(jq --raw-output '.rows | map(select(.name == "horde" or .name == "one thread")) |
  group_by(.size)[] | def first_of(number): first((.[] | number // empty), "NaN");
  [.[0].size, first_of(select(.name == "horde" and .peer_name == null).ours),
    first_of(select(.name == "one thread").ours), first_of(select(.peer_name == "detour").peer)] |
  join(" ")' <<<"$table") || [[ -z $rows ]]; then
  echo "speed_plot.sh: standard input is not what 'zombs bench horde --json' prints" >&2
  exit 2
fi
threads=$(jq '[.rows[].threads // 1] | max' <<<"$table")
gnuplot >docs/pictures/ticks.svg <<EOF
\$rows <<END
$rows
END
set terminal svg size 640,400 font "sans-serif,13" background "white"
set logscale xy
set xlabel "zombies"
set ylabel "median tick, ms"
set xrange [800:62500]
set yrange [0.3:100]
set xtics ("1,000" 1e3, "3,000" 3e3, "10,000" 1e4, "25,000" 2.5e4, "50,000" 5e4)
set grid
set key top left Left reverse
plot \$rows using 1:4 with linespoints linewidth 2 pointtype 5 linecolor "#3060a0" title "DetourCrowd, 1 thread", \
  \$rows using 1:3 with linespoints linewidth 2 pointtype 7 linecolor "#b02020" title "Zombs, 1 thread", \
  \$rows using 1:2 with linespoints linewidth 2 pointtype 6 linecolor "#d08080" title "Zombs, $threads threads", \
  1000.0 / 60 dashtype 2 linecolor "black" title "60 Hz"
EOF
