#!/usr/bin/env bash
# Cross-builds for Windows, and makes the portable zip and the installer.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/packages.sh
source packaging/bundle.sh
source packaging/windows/libraries.sh

install_missing "${BUILD_PACKAGES[@]}" "${WINDOWS_PACKAGES[@]}"
build_windows_libraries
build windows beetledeck beetledeck-cli
start_bundle windows-x64

runtime=()
for library in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
    runtime+=("$(realpath "$($mingw-g++-posix -print-file-name=$library.dll)")")
done
cp build/windows/bin/beetledeck{,-cli}.exe "${runtime[@]}" packaging/windows/terminal.cmd \
    "$prefix"/bin/{Qt6{Concurrent,Core,Gui,Network,PrintSupport,Sql,Widgets},libQCustomPlotQt6,libarchive}.dll "$bundle/"
for plugin in platforms/qwindows styles/qwindowsvistastyle imageformats/q{jpeg,gif} sqldrivers/qsqlite; do
    install -D "$prefix/plugins/$plugin.dll" "$bundle/plugins/$plugin.dll"
done
printf '[Paths]\r\nPrefix = .\r\n' >"$bundle/qt.conf"
$mingw-strip "$bundle"/*.{exe,dll} "$bundle"/plugins/*/*

for library in "${shipped_libraries[@]}"; do
    cp "$prefix/licences/$library.txt" "$bundle/licences/"
done
add_licences "${runtime[@]}" /usr/share/nsis/Include/MUI2.nsh

rm -f "$packages/$name.zip"
(cd "$bundle/.." && zip --quiet --recurse-paths "$packages/$name.zip" "$name")

# The uninstaller removes only what was installed, so it needs the list, with each folder after its files.
removals=$bundle.nsh
find "$bundle" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf " \"\$INSTDIR/%P\"\n" |
    tr / "\\\\" >"$removals"
LC_ALL=C.UTF-8 makensis -V2 -WX -DVERSION="$version" -DBUNDLE="$bundle" -DREMOVALS="$removals" \
    -DICON="$PWD/build/windows/app/beetledeck.ico" -DOUTPUT="$packages/$name-setup.exe" packaging/windows/installer.nsi >&2
printf '%s\n' "$packages/$name"{.zip,-setup.exe}
