#!/usr/bin/env bash
# Makes the archive for any Linux: both programs, and every library that they need but glibc.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/packages.sh
source packaging/bundle.sh

install_missing "${BUILD_PACKAGES[@]}" patchelf xz-utils
build release beetledeck beetledeck-cli
start_bundle linux-x86_64

mkdir -p "$bundle"/{bin,lib/{fallback,fonts}}
install --strip build/release/bin/beetledeck{,-cli} "$bundle/bin/"
printf '[Paths]\nPrefix = ..\n' >"$bundle/bin/qt.conf"

qt_plugins=/usr/lib/x86_64-linux-gnu/qt6/plugins
plugins=(platforms/libq{xcb,wayland-generic,offscreen}.so wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so wayland-graphics-integration-client/libqt-plugin-wayland-egl.so
    platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
    imageformats/libq{jpeg,gif}.so sqldrivers/libqsqlite.so)
for plugin in "${plugins[@]}"; do
    install -D -m 644 "$qt_plugins/$plugin" "$bundle/plugins/$plugin"
done

# For a system that has no fonts.
fonts=(/usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold,Mono}.ttf)
cp "${fonts[@]}" "$bundle/lib/fonts/"

glibc='/lib(c|m|dl|rt|pthread|resolv)[.]so'
mapfile -t libraries < <(ldd "$bundle"/bin/beetledeck* "$bundle"/plugins/*/* |
    awk '$2 == "=>" { print $3 }' | grep -Ev "$glibc" | sort -u)
# On Wayland, Qt draws a window's frame only if the system's graphics driver loads, and that needs the system's own, newer
# libraries. So those that a desktop shares with us are used only where it has none.
install -m 644 "${libraries[@]}" "$bundle/lib/fallback/"
mv "$bundle"/lib/fallback/lib{Qt6,QCustomPlot,archive,b2,double-conversion,hwy,jpeg,md4c,proxy,sqlite3,toml}* "$bundle/lib/"
mapfile -t originals < <(realpath "${libraries[@]}")
add_licences "${originals[@]}" "${plugins[@]/#/$qt_plugins/}" "${fonts[@]}"

# Unlike LD_LIBRARY_PATH, a path in the programs is not passed on to the bots that they start. In its older form, RPATH,
# it also serves the plugins and the libraries' own needs, so those files stay as Debian built them.
# shellcheck disable=SC2016  # the loader expands it
patchelf --force-rpath --set-rpath '$ORIGIN/../lib:/usr/lib/x86_64-linux-gnu:/usr/lib64:$ORIGIN/../lib/fallback' \
    "$bundle"/bin/beetledeck*

tar --create --xz --owner=0 --group=0 --file "$packages/$name.tar.xz" --directory "$bundle/.." "$name"
echo "$packages/$name.tar.xz"
