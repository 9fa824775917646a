#!/usr/bin/env bash
# Fails if the compiler warned about any object of a release build, however long ago it was made.
# Usage: check_warnings.sh BUILD_FOLDER
set -euo pipefail
cd "$1"

# Ninja names only the objects that are still part of the build.
objects=$(ninja -t targets all | sed -n 's/: CXX_COMPILER__.*//p')
status=0
while read -r object; do
  if grep -qsF ' [-W' "$object.warnings"; then
    cat "$object.warnings" >&2
    status=1
  fi
done <<<"$objects"
((status == 0)) || echo "The compiler gave the warnings above, and here they count as errors." >&2
exit "$status"
