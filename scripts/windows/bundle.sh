# shellcheck shell=bash disable=SC2034,SC2154
# Turns built programs into a folder that runs on Windows, a zip and an installer. Sourced after cache.sh.

plugins=(platforms/qwindows styles/qmodernwindowsstyle sqldrivers/qsqlite iconengines/qsvgicon imageformats/q{gif,jpeg,svg,webp})

# build_skylog BUILD TARGET...
build_skylog() {
    cross_configure . "$1" --log-level=WARNING -DSKYLOG_WERROR="${SKYLOG_WERROR:-OFF}" -DCMAKE_CROSSCOMPILING_EMULATOR=wine
    cmake --build "$1" --parallel "$jobs" --target "${@:2}"
}

# add_imports FOLDER FILE: copies the libraries that the file needs, and those that they need, but not Windows's own.
add_imports() {
    local name found imports
    imports=$("$mingw-objdump" --private-headers "$2" | sed -n 's/^\tDLL Name: //p')
    for name in $imports; do
        found=$prefix/bin/$name
        [[ -f $found ]] || found=$("$mingw-g++-posix" -print-file-name="$name")
        if [[ -f $found ]]; then
            if [[ ! $1/$name -nt $found ]]; then
                "$mingw-strip" -o "$1/$name" "$found"
                add_imports "$1" "$found"
            fi
            continue
        fi
        name=${name,,}
        if [[ $name != api-ms-win-* && ! -f /usr/$mingw/lib/lib${name%.*}.a ]]; then
            echo "$2 needs $name, which is neither built nor a part of Windows." >&2
            return 1
        fi
    done
}

# add_libraries FOLDER PLUGIN...: all that the programs in the folder need in order to run.
add_libraries() {
    local folder=$1 plugin file
    for plugin in "${@:2}"; do
        mkdir -p "$folder/plugins/${plugin%/*}"
        "$mingw-strip" -o "$folder/plugins/$plugin.dll" "$prefix/plugins/$plugin.dll"
        add_imports "$folder" "$prefix/plugins/$plugin.dll"
    done
    for file in "$folder"/*.exe; do
        add_imports "$folder" "$file"
    done
    install -D --mode=644 --target-directory="$folder/translations" "$host_qt"/usr/share/qt6/translations/qtbase_{en,pl}.qm
    printf '[Paths]\r\nPrefix = .\r\n' >"$folder/qt.conf"
}

# add_notices FOLDER
add_notices() {
    local folder=$1/licences
    install -D --mode=644 --target-directory="$folder/texts" "$cache"/src/qt6-base/LICENSES/* /usr/share/common-licenses/{,L}GPL-[23]*
    cp "$prefix"/notices/* "$folder"
    cp /usr/share/doc/gcc-mingw-w64-base/copyright "$folder/gcc.txt"
    cp /usr/share/doc/mingw-w64-common/copyright "$folder/mingw-w64.txt"
    cp /usr/share/doc/nsis-common/copyright "$folder/nsis.txt"
    {
        cat resources/windows/notices.txt
        find "$cache/downloads" -name '*.tar.?z' -printf '  %f\n' | sort
    } >"$folder/README.txt"
}

# make_zip FOLDER OUTPUT: the zip holds the folder itself.
make_zip() {
    rm -f "$2"
    (cd "$(dirname "$1")" && zip --quiet --recurse-paths -9 -X "$2" "$(basename "$1")")
}

# make_installer FOLDER OUTPUT VERSION ICON
make_installer() {
    local removals=$1.removals.nsh
    # shellcheck disable=SC2016
    find "$1" -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) -printf ' "$INSTDIR/%P"\n' |
        sed 's|/|\\|g' >"$removals"
    LC_ALL=C.UTF-8 makensis -V2 -WX -INPUTCHARSET UTF8 -DFILES="$1" -DOUTPUT="$2" -DVERSION="$3" -DICON="$4" \
        -DREMOVALS="$removals" resources/windows/installer.nsi
}
