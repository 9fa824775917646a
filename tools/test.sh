#!/usr/bin/env bash
# Installs what is missing, builds everything, and runs every test and then the linters.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages "${play_packages[@]}" "${test_packages[@]}"
build release
tools/check_warnings.sh build/release
ctest --preset release --parallel "$(nproc)"
tools/lint.sh
