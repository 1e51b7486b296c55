# shellcheck shell=bash disable=SC2154
# Fetches from Debian 13, whatever Debian this is, through a list of apt's that is private to the cache. Apt checks the
# signatures, and nothing is installed. Sourced by scripts/windows/cache.sh.

trixie_apt() {
    apt-get --quiet -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::Etc::PreferencesParts="$cache/apt/preferences.d" \
        -o Dir::State="$cache/apt" -o Dir::State::status="$cache/apt/status" \
        -o Dir::Cache="$cache/apt" -o Debug::NoLocking=true -o APT::Sandbox::User="$(id -un)" "$@"
}

list_trixie() {
    mkdir -p "$cache"/apt/{lists,archives}/partial "$cache/apt/preferences.d"
    : >"$cache/apt/status"
    local origin
    origin="[arch=amd64 signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror)"
    printf '%s %s %s main\n' deb "$origin" trixie deb-src "$origin" trixie deb-src "$origin" bookworm >"$cache/apt/sources.list"
    trixie_apt update --error-on=any
}

# unpack_source PACKAGE [SUITE]: leaves the source in $cache/src/PACKAGE, with Debian's patches and security fixes.
unpack_source() {
    local downloads=$cache/downloads/$1
    rm -rf "$downloads" "${cache:?}/src/$1"
    mkdir -p "$downloads" "$cache/src"
    (cd "$downloads" && trixie_apt source --download-only --only-source "$1/${2:-trixie}")
    dpkg-source --no-copy --extract "$downloads"/*.dsc "$cache/src/$1"
}

# unpack_upstream PACKAGE: the same, but as its authors released it.
unpack_upstream() {
    local downloads=$cache/downloads/$1
    rm -rf "$downloads" "${cache:?}/src/$1"
    mkdir -p "$downloads" "$cache/src/$1"
    (cd "$downloads" && trixie_apt source --tar-only --only-source "$1/trixie")
    tar --extract --strip-components=1 --directory="$cache/src/$1" --file "$downloads"/*.orig.tar.?z
}

# unpack_binaries FOLDER PACKAGE...: the files of these packages alone.
unpack_binaries() {
    local folder=$1 package
    shift
    rm -rf "$folder"
    mkdir -p "$folder"
    (cd "$folder" && trixie_apt download "$@")
    for package in "$folder"/*.deb; do
        dpkg-deb --extract "$package" "$folder"
        rm "$package"
    done
}

# A cross-build needs moc, rcc and lrelease of the same Qt. These are Debian 13's, pointed at their own C library.
unpack_host_qt() {
    local packages program libraries=$host_qt/usr/lib/x86_64-linux-gnu
    mapfile -t packages < <(trixie_apt install --simulate --no-install-recommends \
        qt6-base-dev qt6-tools-dev qt6-tools-dev-tools qt6-l10n-tools qt6-translations-l10n | awk '$1 == "Inst" { print $2 }')
    unpack_binaries "$host_qt" "${packages[@]}"
    for program in "$host_qt"/usr/lib/qt6/{bin,libexec}/*; do
        if [[ ! -L $program ]] && patchelf --print-interpreter "$program" &>/dev/null; then
            patchelf --set-interpreter "$libraries/ld-linux-x86-64.so.2" "$program"
            patchelf --force-rpath --set-rpath "$libraries" "$program"
        fi
    done
}
