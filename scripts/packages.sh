# shellcheck shell=bash disable=SC2034
# The Debian packages that the scripts need, and how they are installed. Sourced by the other scripts.

build_packages=(
    cmake g++ ninja-build libgl1-mesa-dev libqrcodegencpp-dev libspeechd-dev nlohmann-json3-dev
    qt6-base-dev qt6-base-private-dev qt6-l10n-tools qt6-svg-dev qt6-tools-dev qt6-tools-dev-tools
    hunspell hunspell-pl
    fonts-dejavu-core libqt6sql6-sqlite qt6-image-formats-plugins qt6-qpa-plugins qt6-translations-l10n
)
# After Debian 12, the plugins that draw SVG icons are a package of their own.
grep --quiet --no-messages '^12\.' /etc/debian_version || build_packages+=(qt6-svg-plugins)
lint_packages=(clang-format-19 clang-tidy-19 shellcheck)
package_check_packages=(appstream desktop-file-utils dpkg-dev file git man-db shared-mime-info xauth xdotool xvfb)
windows_build_packages=(
    cmake debian-archive-keyring dpkg-dev g++ g++-mingw-w64-x86-64-posix make ninja-build patchelf tcl xz-utils
)
windows_package_packages=(icoutils librsvg2-bin nsis zip)
wine_packages=(fonts-dejavu-core wine wine64 xauth xvfb)
windows_check_packages=(poppler-utils unzip xdotool)

as_root() {
    if ((EUID == 0)); then
        "$@"
    else
        sudo "$@"
    fi
}

# install_missing PACKAGE...
install_missing() {
    if ! command -v dpkg-query >/dev/null; then
        echo "This is not a Debian system, so nothing is installed for you. See docs/building.md." >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            missing+=("$package")
    done
    if ((${#missing[@]} > 0)); then
        echo "Installing what is missing: ${missing[*]}"
        as_root apt-get update
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends "${missing[@]}"
    fi
}

# The mirror that this system takes Debian's packages from.
debian_mirror() {
    # shellcheck disable=SC2016
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 'Identifier: Packages' | sed -n 1p
}
