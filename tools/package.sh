#!/usr/bin/env bash
# Installs what is missing, builds the game, and leaves a .deb and an archive in build/packages.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" dpkg-dev file
build release zombs zombs-server
rm -rf build/packages
cpack --config build/release/CPackConfig.cmake -B "$PWD/build/packages" >&2
rm -r build/packages/_CPack_Packages
ls build/packages/*
