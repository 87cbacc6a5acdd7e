# shellcheck shell=bash
# What the packages that bring their own libraries have in common. Source it from the root.

version=$(sed -n 's/^project(Beetledeck VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
packages=$PWD/build/packages

# start_bundle SYSTEM sets `name`, and fills the folder `bundle` with what is the same on every system.
start_bundle() {
    name=beetledeck-$version-$1
    bundle=$PWD/build/bundles/$name
    rm -rf "$bundle"
    mkdir -p "$packages" "$bundle"/{licences/common,translations}
    cp -r README.md LICENSE docs examples "$bundle/"
    find "$bundle" -name __pycache__ -prune -exec rm -r {} +
    cp packaging/licences.txt "$bundle/licences/README.txt"
    cp /usr/share/common-licenses/* "$bundle/licences/common/"
    cp /usr/share/qt6/translations/qtbase_pl.qm "$bundle/translations/"
    add_licences /usr/share/qt6/translations/qtbase_pl.qm /usr/include/{boost/version.hpp,CLI/CLI.hpp,toml++/toml.h}
}

# add_licences FILE... adds the licence of the Debian package that each file comes from.
add_licences() {
    local file package
    for file in "$@"; do
        # Debian 12 lists some files without their /usr.
        dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}"
    done | cut -d: -f1 | sort -u | while read -r package; do
        {
            dpkg-query --show --showformat 'Source: ${source:Package}\nVersion: ${source:Version}\n' "$package"
            cat "/usr/share/doc/$package/copyright"
        } >"$bundle/licences/$package.txt"
    done
}
