#!/bin/bash
# Times SwiftData beside SQLite's C API, on 100,000 models: the median of seven interleaved runs, each a new process.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$(dirname "$here")")
data=${BUILD:-$root/.build/bench}/data

"$root/Scripts/packages.sh" build bench >&2
make -s -C "$root" stage >&2
mkdir -p "$data"
cd "$data"
gcc -O2 "$here/peer.c" -o peer $(pkg-config --cflags --libs sqlite3)

for _ in {1..7}; do
  rm -f martlet.store peer.store
  for task in save fetch list list-by-title; do
    echo "$task martlet $("$root/.build/stage/bin/martlet" run "$here/DataBenchmark.swift" --release -- $task martlet.store)"
    [[ $task == list* ]] || echo "$task c $(./peer $task peer.store)"
  done
done >runs

median() { grep "^$1 $2 " runs | cut -d' ' -f3 | sort -n | sed -n 4p; }
printf '%-14s %8s %8s\n' ms Martlet C
for task in save fetch list list-by-title; do printf '%-14s %8s %8s\n' $task "$(median $task martlet)" "$(median $task c)"; done
