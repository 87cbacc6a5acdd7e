#!/usr/bin/env bash
# Makes the archive for any Linux: both programs, and every library that they need but glibc.
set -euo pipefail
cd "$(dirname "$0")/../.."
source scripts/packages.sh
source packaging/bundle.sh

install_missing "${BUILD_PACKAGES[@]}" patchelf xz-utils
build release beetledeck beetledeck-cli
start_bundle linux-x86_64

mkdir -p "$bundle"/{bin,lib/fonts}
install --strip build/release/bin/beetledeck{,-cli} "$bundle/bin/"
printf '[Paths]\nPrefix = ..\n' >"$bundle/bin/qt.conf"

qt_plugins=/usr/lib/x86_64-linux-gnu/qt6/plugins
plugins=(platforms/libq{xcb,wayland-generic,offscreen}.so wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so platforminputcontexts/lib{compose,ibus}platforminputcontextplugin.so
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
install -m 644 "${libraries[@]}" "$bundle/lib/"
mapfile -t originals < <(realpath "${libraries[@]}")
add_licences "${originals[@]}" "${plugins[@]/#/$qt_plugins/}" "${fonts[@]}"

# Unlike LD_LIBRARY_PATH, a path in the programs is not passed on to the bots that they start. In its older form, RPATH,
# it also serves the plugins and the libraries' own needs, so those files stay as Debian built them.
# shellcheck disable=SC2016  # the loader expands it
patchelf --force-rpath --set-rpath '$ORIGIN/../lib' "$bundle"/bin/beetledeck*

tar --create --xz --owner=0 --group=0 --file "$packages/$name.tar.xz" --directory "$bundle/.." "$name"
echo "$packages/$name.tar.xz"
