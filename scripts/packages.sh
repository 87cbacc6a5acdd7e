# shellcheck shell=bash
# The Debian 12 packages that Beetledeck needs, and the steps that the other scripts share. Source it from the root.

# shellcheck disable=SC2034  # the lists are read by the scripts that source this file
BUILD_PACKAGES=(g++ cmake ninja-build pkgconf qt6-base-dev qt6-qpa-plugins libgl-dev libqcustomplot-dev
    libtomlplusplus-dev libarchive-dev libigraph-dev libhwy-dev libjpeg-dev librapidcheck-dev libbenchmark-dev zlib1g-dev
    qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools libqt6sql6-sqlite fonts-dejavu-core p7zip-full
    qt6-translations-l10n python3 python3-pil openssl dbus-daemon)
LINT_PACKAGES=(git clang-format-19 clang-tidy-19 shellcheck flake8 mypy)

install_missing() {
    local missing=() package
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. Make sure that the equivalents of these are installed: $*" >&2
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
    [[ -z ${CI:-} ]] || options+=(-DBEETLEDECK_WARNINGS_AS_ERRORS=ON)
    cmake --preset "$preset" --log-level=WARNING "${options[@]}" >&2
    cmake --build --preset "$preset" --parallel "$(nproc)" --target "${@:-all}" >&2
}
