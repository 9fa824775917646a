#!/usr/bin/env bash
# Sourced by play.sh, test.sh and long.sh: the Debian packages that each needs, and how to get them.

# shellcheck disable=SC2034 # The scripts that source this use them.
play_packages=(
  cmake g++ ninja-build pkgconf fonts-dejavu-core
  doctest-dev flite1-dev libcaf-dev libcli11-dev libenet-dev libglew-dev libglm-dev libimgui-dev
  libmeshoptimizer-dev libmsgpack-cxx-dev libopenal-dev libsdl2-dev libspdlog-dev libstb-dev
  libpugixml-dev libsndfile1-dev libsodium-dev libtomlplusplus-dev libutfcpp-dev libzstd-dev
  libasound2-dev libuv1-dev libwayland-dev libx11-dev nlohmann-json3-dev zlib1g-dev
  libegl1 libegl-mesa0 libgl1 libgl1-mesa-dri
)
# shellcheck disable=SC2034
test_packages=(
  clang-format-19 clang-tidy-19 jq locales mypy python3-jsonschema python3-msgpack shellcheck weston
  xauth xdotool xfonts-base xvfb libboost-graph-dev librecast-dev libtcod-dev
)

# Installs those of the named packages that are missing. On another system it names them and goes
# on, since they may well be there under other names.
install_packages() {
  if ! command -v dpkg-query >/dev/null || ! command -v apt-get >/dev/null; then
    echo "This is not Debian. The build needs your system's equivalents of: $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    if [[ $(dpkg-query --show --showformat='${db:Status-Status}\n' "$package" 2>/dev/null |
      head -n 1) != installed ]]; then
      missing+=("$package")
    fi
  done
  ((${#missing[@]} > 0)) || return 0
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  echo "Installing ${missing[*]}" >&2
  # One unreachable source of many is no reason to stop: the install says if it matters.
  "${as_root[@]}" apt-get update >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install --yes --no-install-recommends "${missing[@]}" >&2
}

# build PRESET [TARGET...]. Progress goes to standard error, which leaves the output to the game.
build() {
  local root
  root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
  [[ -f $root/build/$1/build.ninja ]] || cmake -S "$root" --preset "$1" >&2
  cmake --build "$root/build/$1" --parallel "$(nproc)" --target "${2:-all}" "${@:3}" >&2
}
