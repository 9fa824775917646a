#!/usr/bin/env bash
# A warning does not stop a player's build, and yet fails the test command and a developer's build.
set -euo pipefail
tools=$(realpath "$(dirname "$0")/../tools")
scratch=$(mktemp -d --suffix=' Zoë')
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
  echo "warnings test: $1" >&2
  exit 1
}

cat >CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.25)
project(careless LANGUAGES CXX)
include("$tools/cmake/warnings.cmake")
add_library(careless OBJECT careless.cpp)
target_compile_options(careless PRIVATE \${zombs_warnings})
END
build() { cmake -G Ninja -B "$1" -DCMAKE_BUILD_TYPE="$1" . && cmake --build "$1"; } # TYPE

echo 'void careless(int unused) {}' >careless.cpp
build Release || fail 'a warning stopped the release build'
build Release # There is nothing to compile this time, and the warning must not be forgotten.
if "$tools/check_warnings.sh" Release 2>said; then fail 'the check passed a warning'; fi
grep -q unused-parameter said || fail 'the check did not show the warning'
if build Debug; then fail "a warning did not stop a developer's build"; fi

echo 'void careless(int) {}' >careless.cpp
build Release
"$tools/check_warnings.sh" Release || fail 'the check failed on a warning that was mended'

echo 'void careless(' >careless.cpp
if build Release; then fail 'an error did not stop the release build'; fi
