#!/bin/bash
# Draws Wishlist's pictures into its asset catalog. Needs `martlet` and ImageMagick.
set -euo pipefail
cd "$(dirname "$0")"
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT

for name in $(sed -n 's/^#Preview("\(.*\)").*/\1/p' Pictures.swift); do
  set=../Wishlist/Assets.xcassets/$name.imageset
  mkdir -p "$set"
  martlet render --preview "$name" --size 800x600 --scale 2 -o "$scratch/picture.png"
  convert "$scratch/picture.png" -strip -quality 88 -sampling-factor 4:4:4 "$set/$name.jpg"
  cat >"$set/Contents.json" <<JSON
{
  "images" : [
    {
      "filename" : "$name.jpg",
      "idiom" : "universal"
    }
  ],
  "info" : {
    "author" : "xcode",
    "version" : 1
  }
}
JSON
done
