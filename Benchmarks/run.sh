#!/bin/bash
# Usage: run.sh mount|update|resize|animate-views|animate|scroll|launch|idle...
#        run.sh grid|nested|shuffle|shuffle-list|chart|scripts...   for Martlet alone
# Builds what is needed and prints one JSON line for each scene and each of PEERS (default "martlet gtk qt"), ROUNDS times.
# Starts a private Xvfb unless BENCH_SERVER_PID names the X server behind DISPLAY. BUILD is the folder for binaries.
set -euo pipefail
is_wide() { [[ " grid nested shuffle shuffle-list chart scripts " == *" $1 "* ]]; }
for scene in "${@:-}"; do
  case $scene in mount | update | resize | animate-views | animate | scroll | launch | idle) ;;
  *) is_wide "$scene" || { sed -n 2,3p "$0" >&2; exit 2; } ;; esac
done
scenes=("$@")
here=$(cd "$(dirname "$0")" && pwd)
root=$(dirname "$here")
build=${BUILD:-$root/.build/bench}
lib=$root/.build/stage/lib/martlet
peers=${PEERS:-martlet gtk qt}
mkdir -p "$build"

stale() { # PEER SOURCE...
  [[ ! -e $build/$1_peer || -n $(find "${@:2}" "$here/Peers/bench.h" -newer "$build/$1_peer" -print -quit) ]]
}

compile() { # PROGRAM FOLDER [LIBRARY]
  stale "$1" "$here/$2" "$here/Driver" "$lib/libMartlet.so" || return 0
  gcc -O2 -c "$here/Driver/driver.c" -o "$build/driver.o" $(pkg-config --cflags gtk4)
  swiftc -O -whole-module-optimization -swift-version 6 -parse-as-library -module-name "$2" "$here/$2"/*.swift \
    -import-objc-header "$here/Driver/driver.h" -I "$lib/modules" "$lib/libMartlet.so" "${@:3}" "$build/driver.o" \
    $(pkg-config --libs-only-L --libs-only-l gtk4) -Xlinker -rpath -Xlinker "$lib" -o "$build/$1_peer"
}

build_martlet() {
  make -s -C "$root" stage
  for scene in "${scenes[@]}"; do
    if is_wide "$scene"; then compile wide Wide "$lib/libMartletCharts.so"; else compile martlet Scenes; fi
  done
}

build_gtk() {
  stale gtk "$here/Peers/gtk_peer.c" || return 0
  gcc -O2 "$here/Peers/gtk_peer.c" -o "$build/gtk_peer" $(pkg-config --cflags --libs gtk4) -lm
}

build_qt() {
  "$root/Scripts/packages.sh" qt
  stale qt "$here/Peers/qt_peer.cpp" || return 0
  g++ -O2 -std=c++17 -fPIC -DQML_DIR="\"$here/Peers/qml\"" "$here/Peers/qt_peer.cpp" -o "$build/qt_peer" \
    $(pkg-config --cflags --libs Qt6Quick)
}

"$root/Scripts/packages.sh" build bench >&2
for peer in $peers; do
  case $peer in martlet | gtk | qt) "build_$peer" >&2 ;; *) echo "PEERS: there is no peer $peer" >&2; exit 2 ;; esac
done

if [[ -z ${BENCH_SERVER_PID:-} ]]; then
  exec 3< <(exec Xvfb ${BENCH_DISPLAY:-} -displayfd 1 -screen 0 1920x1280x24 -nolisten tcp -noreset 2>/dev/null)
  export BENCH_SERVER_PID=$!
  trap 'kill $BENCH_SERVER_PID' EXIT
  read -r -u 3 number
  export DISPLAY=:$number
fi

# Software rendering, with each toolkit spared its GL probe, session bus and accessibility bridge.
export LC_ALL=C.UTF-8 XDG_CACHE_HOME=$build/cache DBUS_SESSION_BUS_ADDRESS=disabled:
export GDK_BACKEND=x11 GSK_RENDERER=cairo GDK_DEBUG=gl-disable GTK_A11Y=none
export QT_QPA_PLATFORM=xcb QT_QUICK_BACKEND=software QT_XCB_GL_INTEGRATION=none

measure() { # PEER SCENE
  if [[ $2 == launch ]]; then # the run with the median wall time
    for _ in {1..11}; do BENCH_T0=$EPOCHREALTIME "$build/$1_peer" launch; done | sort -t: -k4 -n | sed -n 6p
  elif is_wide "$2"; then
    [[ $1 != martlet ]] || timeout 300 "$build/wide_peer" "$2" | sed "s/\"mount\"/\"$2\"/"
  else
    timeout 300 "$build/$1_peer" "$2"
  fi
}

for _ in $(seq "${ROUNDS:-1}"); do
  for scene in "$@"; do
    for peer in $peers; do measure "$peer" "$scene"; done
  done
done
