# shellcheck shell=bash disable=SC2034
# Where the Windows build keeps things, and how it runs CMake. Sourced from the root of the checkout.
source scripts/packages.sh
source scripts/windows/sources.sh

cache=${SKYLOG_WINDOWS_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/skylog-windows}
host_qt=$cache/host-qt
mingw=x86_64-w64-mingw32
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}

# choose_flavour [--quick]: the optimised and the unoptimised libraries lie side by side.
choose_flavour() {
    case $* in
    '') flavour=optimised optimisation=-O2 ;;
    --quick) flavour=quick optimisation=-O0 ;;
    *)
        echo "The only option is --quick." >&2
        exit 2
        ;;
    esac
    prefix=$cache/$flavour/prefix
    skylog_build=$PWD/build-windows-$flavour
}

# once STAMP COMMAND...: skips the command if it has ever succeeded. Delete the stamp to have it run again.
once() {
    local stamp=$cache/done/$1
    if [[ ! -e $stamp ]]; then
        echo "== $1"
        "${@:2}"
        mkdir -p "${stamp%/*}"
        touch "$stamp"
    fi
}

# cross_configure SOURCE BUILD [CMAKE-OPTION...]
cross_configure() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$cache/windows_toolchain.cmake" -DCMAKE_BUILD_TYPE=Release \
        -DCMAKE_FIND_ROOT_PATH="$prefix" -DCMAKE_PREFIX_PATH="$prefix" -DQT_HOST_PATH="$host_qt/usr" \
        -DQT_HOST_PATH_CMAKE_DIR="$host_qt/usr/lib/x86_64-linux-gnu/cmake" --no-warn-unused-cli "${@:3}"
}
