#!/bin/bash
# Times each frame of Wishlist's zooms in a real window at twice the scale, on one core. A line is one zoom: its first
# frame, which builds the page, then the worst and the median of the others, in milliseconds.
set -euo pipefail
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$(dirname "$here")")
build=${BUILD:-$root/.build/bench}/zoom

"$root/Scripts/packages.sh" build bench test >&2
make -s -C "$root" stage >&2
mkdir -p "$build"
gcc -O2 -shared -fPIC "$here/frames.c" -o "$build/frames.so" $(pkg-config --cflags --libs gtk4)

exec 3< <(exec Xvfb -displayfd 1 -screen 0 1000x2000x24 -nolisten tcp -noreset 2>/dev/null)
trap 'kill $(jobs -p) '$! EXIT
read -r -u 3 number
export DISPLAY=:$number LC_ALL=C.UTF-8 DBUS_SESSION_BUS_ADDRESS=disabled: GDK_BACKEND=x11 GDK_SCALE=2 GTK_A11Y=none
export MARTLET_DATA=$build/data
rm -rf "$MARTLET_DATA"
: >"$build/frames"
taskset -c 0 env LD_PRELOAD="$build/frames.so" "$root/.build/stage/bin/martlet" run "$root/Examples/Wishlist" --release >>"$build/frames" &
xdotool search --sync --onlyvisible --name Wishlist sleep 2 >/dev/null

zoom() { # NAME X Y
  xdotool mousemove $(($2 * 2)) $(($3 * 2)) mousedown 1 sleep 1
  : >"$build/frames"
  xdotool mouseup 1 sleep 1.5
  tail -n +2 "$build/frames" | sort -n | awk -v name="$1" -v first="$(head -1 "$build/frames")" \
    '{ times[NR] = $1 } END { printf "%-16s first %6.2f   worst %6.2f   median %6.2f   frames %d\n", name, first, times[NR], times[int(NR / 2)], NR + 1 }'
}

zoom "wide card" 200 240
zoom "back" 38 30
zoom "small card" 250 530
zoom "back" 38 30
zoom "wide card again" 200 240
zoom "back" 38 30
zoom "sheet" 364 30
zoom "close" 38 62
