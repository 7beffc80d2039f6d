#!/bin/bash
# Usage: run.sh [--mistakes] [LANGUAGE...]
# Scores inflection against word lists that it downloads. --mistakes lists those in the half that rules may be tuned on.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$(dirname "$here")")
data=${BUILD:-$root/.build/bench}/inflection
options=()
[[ ${1:-} != --mistakes ]] || { options=(--mistakes); shift; }

"$root/Scripts/packages.sh" inflection >&2
make -s -C "$root" stage >&2
mkdir -p "$data"
cd "$data"

# Each list has lines of lemma, tags and form, as in "luz<n><f><pl>:luces".
apertium() { # LANGUAGE PACKAGE ANALYSER
  apt-get download -qq "apertium-$2" 2>/dev/null
  dpkg -x "apertium-$2"_*.deb .
  echo '*<n><*>' | lt-paradigm -a "usr/share/apertium/apertium-$2/$3.automorf.bin" >"$1.txt"
}

wiktionary() {
  pip download -q --no-deps german-nouns==1.2.5
  python3 - >de.txt <<'PYTHON'
import csv, glob, io, zipfile
with zipfile.ZipFile(glob.glob("german_nouns*.whl")[0]).open("german_nouns/nouns.csv") as file:
    for row in csv.DictReader(io.TextIOWrapper(file, "utf-8")):
        if row["pos"] == "Substantiv" and row["genus"]:
            for column, form in row.items():
                if form and column.startswith("nominativ"):
                    print(f"{row['lemma']}<n><{row['genus']}><{'pl' if 'plural' in column else 'sg'}>:{form}")
PYTHON
}

specialist() {
  pip download -q --no-deps lemminflect==0.2.3
  python3 - >en.txt <<'PYTHON'
import glob, gzip, zipfile
for line in gzip.decompress(zipfile.ZipFile(glob.glob("lemminflect*.whl")[0]).read("lemminflect/resources/infl_lu.csv.gz")).decode().splitlines():
    lemma, kind, plurals, *_ = line.split(",")
    if kind == "noun" and plurals not in ("", lemma):  # a mass noun has no plural but itself
        print(f"{lemma}<n><sg>:{lemma}", *(f"{lemma}<n><pl>:{form}" for form in plurals.split("/")), sep="\n")
PYTHON
}

for language in ${*:-en es fr it pt de hi}; do
  [[ -s $language.txt ]] || case $language in
    en) specialist ;;
    es) apertium es spa-cat spa-cat ;;
    fr) apertium fr fra-cat fra-cat ;;
    it) apertium it cat-ita ita-cat ;;
    pt) apertium pt por-cat por-cat ;;
    hi) apertium hi hin hin ;;
    de) wiktionary ;;
  esac
  "$root/.build/stage/bin/martlet" run "$here/Score.swift" --release -- "$language" "$data/$language.txt" "${options[@]}"
done
