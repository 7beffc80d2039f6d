#!/bin/bash
# Usage: growth.sh [SCENE...]   Times Martlet's scenes at their usual size and at ten times that, and prints the table.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
(($#)) || set -- mount update resize animate-views animate scroll grid nested shuffle shuffle-list chart scripts

median() { # FACTOR SCENE
  BENCH_FACTOR=$1 PEERS=martlet ROUNDS=${ROUNDS:-3} "$here/run.sh" "$2" | grep -o '"cpu_ms":[0-9.]*' | cut -d: -f2 | sort -n |
    awk '{ times[NR] = $1 } END { print times[int((NR + 1) / 2)] }'
}

printf '| scene | usual | tenfold | growth |\n| --- | --- | --- | --- |\n'
for scene in "$@"; do
  awk -v scene="$scene" -v small="$(median 1 "$scene")" -v large="$(median 10 "$scene")" \
    'BEGIN { printf "| `%s` | %.3g | %.3g | %.1f |\n", scene, small, large, large / small }'
done
