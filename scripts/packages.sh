# shellcheck shell=bash
# The Debian packages that Beetledeck needs, and the steps that the other scripts share. Source it from the root.

# shellcheck disable=SC2034  # the lists are read by the scripts that source this file
BUILD_PACKAGES=(g++ cmake ninja-build qt6-base-dev qt6-qpa-plugins qt6-wayland libgl-dev libqcustomplot-dev
    libtomlplusplus-dev libarchive-dev libhwy-dev libjpeg-dev librapidcheck-dev libbenchmark-dev zlib1g-dev
    libboost-math-dev libcli11-dev librsvg2-bin qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqt6sql6-sqlite
    fonts-dejavu-core p7zip-full qt6-translations-l10n python3 python3-pil openssl dbus-daemon)
LIBRARIES="a C++20 compiler, CMake 3.25 and Ninja; Qt 6.4 or later (base with SQLite and D-Bus, and the Linguist tools);
QCustomPlot for Qt 6, toml++, libarchive, zlib, Highway, Boost.Math, CLI11 and libjpeg; rsvg-convert and 7-Zip;
and for the tests RapidCheck, Google Benchmark, Python 3 with Pillow, OpenSSL and dbus-daemon"
LINT_PACKAGES=(git clang-format-19 clang-tidy-22 shellcheck flake8 mypy g++-mingw-w64-x86-64-posix)
WINDOWS_PACKAGES=(g++-mingw-w64-x86-64-posix dpkg-dev lsb-release make nasm tcl nsis zip)

install_missing() {
    local missing=() package
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "There is no apt here, so nothing is installed for you. Beetledeck needs $LIBRARIES." >&2
        echo "On Debian this step would install: $*" >&2
        return
    fi
    for package in "$@"; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] || missing+=("$package")
    done
    ((${#missing[@]})) || return 0

    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    ((EUID == 0)) || as_root=(sudo "${as_root[@]}")
    echo "Installing: ${missing[*]}" >&2
    "${as_root[@]}" apt-get update -qq >&2
    "${as_root[@]}" apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET...]
build() {
    local preset=$1 options=()
    shift
    # Unity batches make the first build much quicker. An existing build keeps the settings it has.
    [[ -e build/$preset/build.ninja ]] || options+=(-DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=16)
    # CI builds only once, which is quickest with one batch a target.
    [[ -z ${CI:-} ]] || options+=(-DBEETLEDECK_WARNINGS_AS_ERRORS=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0)
    cmake --preset "$preset" --log-level=WARNING "${options[@]}" >&2
    cmake --build --preset "$preset" --parallel "$(nproc)" --target "${@:-all}" >&2
}
