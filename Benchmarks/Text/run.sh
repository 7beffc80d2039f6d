#!/bin/bash
# Usage: run.sh [english|arabic|chinese]...
# Times the layout of 5,000 paragraphs in Martlet, Qt and Pango: the median of five interleaved runs, each a new process.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$(dirname "$here")")
data=${BUILD:-$root/.build/bench}/text

"$root/Scripts/packages.sh" build bench qt >&2
make -s -C "$root" stage >&2
mkdir -p "$data"
cd "$data"
g++ -O2 -std=c++17 -fPIC "$here/peers.cpp" -o peers $(pkg-config --cflags --libs Qt6Gui pangocairo)
[[ -d usr ]] || { apt-get download -qq fortunes fortunes-zh libreoffice-l10n-ar 2>/dev/null && for package in *.deb; do dpkg -x "$package" .; done; }

for language in ${*:-english arabic chinese}; do
  python3 "$here/paragraphs.py" "$language" >"$language.txt"
  for _ in {1..5}; do
    "$root/.build/stage/bin/martlet" run "$here/TextBenchmark.swift" --release -- "$data/$language.txt"
    QT_QPA_PLATFORM=offscreen ./peers qt "$language.txt"
    ./peers pango "$language.txt"
  done >"$language.runs" 2>"$language.log"
  echo "$language, in µs a paragraph: first 200, all 5,000, new width"
  for peer in martlet qt pango; do
    printf '  %-8s' "$peer"
    for column in 2 3 4; do printf ' %9s' "$(grep "^$peer " "$language.runs" | cut -d' ' -f$column | sort -n | sed -n 3p)"; done
    echo
  done
done
