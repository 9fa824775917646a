#!/usr/bin/env bash
# Runs the linters and the layout check on all code. It needs the release build's folder.
set -euo pipefail
cd "$(dirname "$0")/.."
folders=(messages levels assets actors render tools tests)

echo "clang-format"
find "${folders[@]}" -name '*.[ch]pp' -print0 | xargs -0 clang-format-19 --dry-run --Werror

echo "shellcheck"
find "${folders[@]}" \( -name '*.sh' -o -name '*.bash' \) -print0 |
  xargs -0 shellcheck --external-sources .ci/run

echo "mypy"
mypy --strict --cache-dir=/dev/null docs/developers/*.py tests/*.py tests/manual/*.py

echo "layout"
tools/check_layout.sh

# Nearly all of clang-tidy's time goes into the libraries' headers. The unity build's few large
# units hold every source, and read those headers a few times instead of hundreds.
# Unless it is given its file by name, it passes over a broken one and checks next to nothing.
echo "clang-tidy"
# shellcheck disable=SC2016 # The inner shell expands these.
sed -n 's/^ *"file": "\(.*\)",\{0,1\}$/\1/p' build/release/compile_commands.json |
  xargs -d '\n' -n 1 -P "$(nproc)" sh -c \
    'echo "  ${0#"$PWD"/}"; said=$(clang-tidy-19 --config-file=.clang-tidy -p build/release --quiet "$0" 2>&1) || { echo "$said"; exit 1; }'
echo "The linters have no complaint."
