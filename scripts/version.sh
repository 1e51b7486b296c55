# shellcheck shell=bash disable=SC2034
# The one version number, which is in CMakeLists.txt. Sourced from the root of the checkout.
version=$(sed -n 's/^project(Skylog VERSION \([0-9.]*\).*/\1/p' CMakeLists.txt)
: "${version:?is not in the project line of CMakeLists.txt}"
