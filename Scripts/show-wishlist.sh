#!/bin/bash
# Usage: show-wishlist.sh MARTLET   Opens Wishlist or, with no display, draws its screens.
set -euo pipefail
martlet=$1
[[ -z ${DISPLAY:-}${WAYLAND_DISPLAY:-} ]] || exec "$martlet" run Examples/Wishlist

screens=$PWD/.build/screens
"$martlet" render Examples/Wishlist \
  --step "shot $screens/wishlist.png" \
  --step "tap Add Trip" --step "shot $screens/add-trip.png" --step "key Escape" \
  --step "tap Cherry Blossoms" --step "shot $screens/trip.png" \
  --step "tap Goals" --step "shot $screens/goals.png" \
  --step "tap Search" -o "$screens/search.png"
echo "There is no display, so Wishlist's screens were drawn into $screens"
