#!/usr/bin/env bash
# Does what a stranger would, each time in a bare Debian root that is thrown away afterwards, as a
# user who has sudo. The roots take their packages from where this machine takes Debian's.
#
# Usage: bare_root.sh [RELEASE...] [WAY...]. The releases are 12 and 13. The default is both, and all of:
#   deb      installs the .deb that tools/package.sh has made, and plays. Only on this machine's release
#   archive  installs what docs/players/installing.md says that the archive needs, unpacks it, and
#            plays. Only on this machine's release and later ones
#   server   unpacks the archive and installs nothing, so that there is no SDL, OpenGL or OpenAL. Then
#            zombs-server serves a game to a client, and runs the scenarios. On the same releases
#   source   clones what is committed, and runs the README's two commands, and plays
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/packages.sh
source tools/packages.sh

declare -A codenames=([12]=bookworm [13]=trixie)
releases=() ways=()
for argument; do
  case $argument in
    12 | 13) releases+=("$argument") ;;
    deb | archive | server | source) ways+=("$argument") ;;
    *) echo "'$argument' is not 12, 13, deb, archive, server or source" >&2 && exit 2 ;;
  esac
done
((${#releases[@]} > 0)) || releases=(12 13)
((${#ways[@]} > 0)) || ways=(deb archive server source)
own_release=$(cut --delimiter=. --fields=1 /etc/debian_version)
own_codename=${codenames[$own_release]:?this machine runs neither Debian 12 nor 13}

install_packages git mmdebstrap
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
chmod 755 "$scratch"

# shellcheck disable=SC2016 # These are apt's fields.
apt-get indextargets --format 'deb $(REPO_URI) $(RELEASE) $(COMPONENT)' \
  'Origin: Debian' 'Created-By: Packages' | sort -u | grep " $own_codename" >"$scratch/own.list" || {
  echo "apt knows no source of Debian $own_release here. Has apt-get update been run?" >&2
  exit 2
}
apt-config dump Acquire::http Acquire::https Acquire::Check-Date Acquire::Check-Valid-Until \
  >"$scratch/apt.conf"

# The user's home has what is in $home, and the user runs the script on standard input.
in_bare_root() {
  local as_root=()
  ((EUID == 0)) || as_root=(sudo)
  cat >"$home/script"
  sed "s/ $own_codename/ ${codenames[$release]}/" "$scratch/own.list" >"$scratch/sources.list"
  # shellcheck disable=SC2016 # mmdebstrap gives each hook the root as $1.
  "${as_root[@]}" mmdebstrap --variant=minbase --include=sudo --format=null \
    --aptopt="$scratch/apt.conf" --dpkgopt=force-unsafe-io \
    --customize-hook='cp /etc/hosts "$1/etc/"' \
    --customize-hook="cp -r '$home' \"\$1/home/player\"" \
    --customize-hook='chroot "$1" sh -ec "useradd player; chown -R player: /home/player"' \
    --customize-hook='echo "player ALL=(ALL) NOPASSWD: ALL" >"$1/etc/sudoers.d/player"' \
    --customize-hook='chroot "$1" env -i /bin/su --login player --command "bash -eux script"' \
    "${codenames[$release]}" - "$scratch/sources.list" </dev/null
}

try_deb() {
  cp build/packages/zombs_*.deb tools/packaging/plays.sh "$home"
  in_bare_root <<'EOF'
sudo DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends ./zombs_*.deb
bash plays.sh zombs
sudo apt-get remove -qq zombs
test ! -e /usr/share/zombs
EOF
}

try_archive() {
  cp build/packages/zombs-*.tar.gz tools/packaging/plays.sh "$home"
  sed -n 's/^sudo apt install \(lib.*\)/\1/p' docs/players/installing.md >"$home/libraries"
  in_bare_root <<'EOF'
sudo DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends $(<libraries)
tar xf zombs-*.tar.gz
bash plays.sh "$PWD"/zombs-*/bin/zombs
EOF
}

try_server() {
  cp -r build/packages/zombs-*.tar.gz tools/packaging/serves.sh tests/scenarios "$home"
  in_bare_root <<'EOF'
tar xf zombs-*.tar.gz
test -z "$(find /usr/lib zombs-*/lib -name 'libSDL*' -o -name 'libGL.*' -o -name 'libopenal*')"
bash serves.sh "$PWD"/zombs-*/bin/zombs-server scenarios
EOF
}

try_source() {
  git clone --quiet "file://$PWD" "$home/zombs"
  in_bare_root <<'EOF'
sudo rm -r /var/lib/apt/lists # A new system may have none.
cd zombs
tools/play.sh
bash tools/packaging/plays.sh "$PWD/build/release/zombs"
tools/test.sh
EOF
}

# The .deb names its own release's libraries, and the archive needs its C library or a later one.
applies() {
  case $way in
    deb) ((release == own_release)) ;;
    archive | server) ((release >= own_release)) ;;
  esac
}

worked=()
for release in "${releases[@]}"; do
  for way in "${ways[@]}"; do
    if ! applies; then
      echo "-- Left out: $way on Debian $release, since this machine's packages are for $own_release"
      continue
    fi
    echo "-- A bare Debian $release root: $way"
    home=$(mktemp -d --tmpdir="$scratch")
    "try_$way"
    worked+=("$release/$way")
  done
done
echo "Worked in a bare root: ${worked[*]:-nothing was tried}"
