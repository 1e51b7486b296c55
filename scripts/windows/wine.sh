# shellcheck shell=bash
# Sourced by the scripts that run Windows programs.

# Gives the script a Windows of its own in $scratch, which is removed, with all that runs in it, when the script ends.
start_wine() {
    scratch=$(mktemp -d)
    export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    # No offer to download .NET or a browser, and no entries in the menus of the Linux desktop.
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    trap 'wineserver --kill || true; wineserver --wait; rm -rf "$scratch"' EXIT
    mkdir "$WINEPREFIX" "$scratch/home"
    wineserver --persistent
    # Wine links Documents and the like to the home folder.
    HOME=$scratch/home wine wineboot --init
    wine winecfg -v win10
}
