#!/usr/bin/env bash
# Checks that the game plays from a prefix, from the .deb and from the archive, for a user who is not
# root and cannot see the checkout. It unpacks what tools/package.sh has made, and installs nothing.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

install_packages desktop-file-utils man-db
umask 022
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"
cp tools/packaging/plays.sh "$scratch"

# In a mount namespace of its own, an empty folder covers the checkout.
plays() { # PROGRAM
  local namespace=(--mount) user=(--reuid=65534 --regid=65534 --clear-groups)
  if ((EUID != 0)); then
    namespace+=(--map-current-user --keep-caps)
    user=(--inh-caps=-all --ambient-caps=-all)
  fi
  # shellcheck disable=SC2016 # The inner shell expands these.
  unshare "${namespace[@]}" sh -ec 'cd /; mount -t tmpfs none "$0"; exec "$@"' "$(pwd -P)" \
    setpriv "${user[@]}" bash "$scratch/plays.sh" "$1"
}

echo "-- A prefix"
cmake --install build/release --prefix "$scratch/prefix"
plays "$scratch/prefix/bin/zombs"

echo "-- The .deb"
dpkg-deb --extract build/packages/zombs_*.deb "$scratch/deb"
usr=$scratch/deb/usr
ln -s /usr/share/fonts "$usr/share/fonts" # It depends on their package.
plays "$usr/bin/zombs"
desktop-file-validate "$usr/share/applications/zombs.desktop"
for program in zombs zombs-server; do
  "$usr/bin/$program" --version
  man --warnings --local-file "$usr/share/man/man6/$program.6.gz" 2>&1 >/dev/null | (! grep .)
done
dpkg-deb --field build/packages/zombs_*.deb Depends | (! grep -E 'boost|recast|tcod')

echo "-- The archive, through a link"
games="$scratch/Mes jeux préférés"
mkdir "$games"
tar --extract --file build/packages/zombs-*.tar.gz --directory "$games" --strip-components 1
ln -s "$games/bin/zombs" "$scratch/link"
plays "$scratch/link"
ldd "$games/bin/zombs" | grep -F "$games/bin/../lib/zombs/libcaf_core" >/dev/null
echo "The packages play."
