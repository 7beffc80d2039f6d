#!/bin/bash
# Usage: stage.sh BUILD PREFIX   Lays out an installation from SwiftPM's build folder.
# The objects are linked here because two dynamic products of SwiftPM would each get their own copy of the engine.
set -euo pipefail
build=$1
prefix=$2
lib=$prefix/lib/martlet
modules=(MartletSupport MartletGraphics MartletCatalogs MartletCLDR MartletMarkdown MartletFoundation MartletText
  MartletImages MartletPaint MartletCore MartletControls MartletPlatform MartletRequests MartletHeadless MartletApp MartletTesting
  MartletTransfer MartletPublishers Martlet SwiftUI PhotosUI UniformTypeIdentifiers CoreTransferable
  MartletKits UIKit AppKit Cocoa CoreGraphics QuartzCore MartletLogging os OSLog _Testing_UIKit _Testing_AppKit _Testing_CoreGraphics)

# Left as it is when nothing changed, so that apps built against it stay up to date.
if [[ -e $lib/compiler-version && -z $(find -L "$build" -newer "$lib/compiler-version" -name '*.o' -print -quit) ]]; then
  exit 0
fi

toolchain=$(swiftc -print-target-info | sed -n 's/.*"runtimeResourcePath": "\(.*\)".*/\1/p')

# A packaged app has Swift's libraries beside these, and they must win over any toolchain's.
link() { # NAME "MODULES" [FLAG...]
  local name=$1 objects=() module
  for module in $2; do
    # The build folder keeps the objects of deleted files, so the list of sources decides.
    while IFS= read -r source; do
      objects+=("$build/$module.build/$(basename "$source").o")
    done < <(find "Sources/$module" -name '*.swift')
  done
  shift 2
  swiftc -emit-library -use-ld=lld -o "$lib/$name" "${objects[@]}" "$@" \
    -no-toolchain-stdlib-rpath -Xlinker -rpath -Xlinker "\$ORIGIN:$toolchain/linux" \
    -Xlinker -soname -Xlinker "$name" -Xlinker -Bsymbolic -Xlinker --no-undefined
}

rm -rf "$lib"
mkdir -p "$prefix/bin" "$prefix/libexec" "$lib/modules"
link libMartlet.so "${modules[*]} MartletOverrides" -l_FoundationICU -lcmark-gfm -lcmark-gfm-extensions \
  $(pkg-config --libs-only-L --libs-only-l harfbuzz fontconfig cairo gdk-pixbuf-2.0)
link libMartletGTK.so MartletGTK "$lib/libMartlet.so" $(pkg-config --libs-only-L --libs-only-l gtk4)
# Combine imports it, and in the main library would have every app load it.
link libMartletNetworking.so "MartletNetworking Combine" "$lib/libMartlet.so"
link libMartletCharts.so Charts "$lib/libMartlet.so"
link libMartletData.so "MartletSQLite MartletData SwiftData" "$lib/libMartlet.so" $(pkg-config --libs-only-L --libs-only-l sqlite3)
cp -R Sources/CGTK "$lib/"
{
  printf -- '-Xcc\n%s\n' $(pkg-config --cflags-only-I gtk4)
  printf '%s\n' $(pkg-config --libs-only-L --libs-only-l gtk4)
} >"$lib/gtk-flags"
for module in "${modules[@]}" MartletGTK MartletNetworking Combine MartletSQLite MartletData SwiftData Charts; do cp "$build/Modules/$module".swift{module,doc} "$lib/modules/"; done
basename -s .swiftmodule "$lib"/modules/*.swiftmodule "$toolchain"/linux/*.swiftmodule CoreFoundation CGTK >"$lib/module-names"
cp "$build/MartletMacros-tool" "$lib/MartletMacros"
cp LICENSE "$lib/"
for group in runtime extras; do Scripts/packages.sh --list $group >"$lib/$group-packages"; done
install "$build/martlet" "$prefix/bin/"
install "$build/martlet-studio" "$prefix/libexec/"
swiftc --version >"$lib/compiler-version" 2>/dev/null
