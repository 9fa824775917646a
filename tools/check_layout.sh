#!/usr/bin/env bash
# Checks the rules of the layout that the compiler cannot. docs/architecture.md gives the reasons.
set -euo pipefail
cd "$(dirname "$0")/.."

# Includes run downwards. A line has a folder and then the folders in it, the lowest first, and each
# of those may include only what stands to its left. So folders that are joined by | may not include
# each other, and nor may those that no line names, such as the kinds in actors/game. A folder's own
# files stand above all the folders in it, unless a dot gives them another place.
order='
.                            messages levels|assets actors render tools
messages                     text system codec values rules|snapshot types . patterns
messages/system              . desktop
levels                       geometry physics triggers navigation|format solvability editing import
assets                       loaders generator
assets/generator             . modelling characters|props|sounds|textures
assets/generator/characters  builder definitions
actors                       bus storage game|io app
actors/app                   mods
actors/bus                   crypto . workers
actors/game                  orders|holds
actors/io/audio_mixer        . openal
actors/storage               migrations
render                       gl canvas scene effects world settings input window ui
render/scene                 style|view sprites scenery models
render/ui                    . gui|hud menu title|inspector
tools                        trace scenario shrink|bench|check|schemas|editor|viewer cli
tools/cli                    files commands parser windowed
'

# Each line has a pattern for headers from outside, and then the only folders that may include them.
# A header that no line matches is taken to be a system header.
libraries='
^[a-z_]+$                                         .
^(fmt|glm|spdlog|stb)/                            .
^(msgpack|nlohmann/|toml\+\+/|utf8)               messages
^(pugixml|sodium|zlib|zstd)                       levels/import actors/bus/crypto actors/storage tools/scenario
^(meshoptimizer|sndfile)                          assets
^caf/                                             actors/bus
^enet/                                            actors/io/network
^(AL|flite)/                                      actors/io/audio_mixer/openal
^(SDL|GL/|imgui|backends/imgui)                   render tools/editor tools/viewer
^CLI/                                             tools/cli/parser
^(boost|libtcod|recastnavigation)/                tools/bench/peers
.                                                 messages/system
'

folders=(messages levels assets actors render tools)
faults=0

report() { # CAUSE LINES
  if [[ -n $2 ]]; then
    printf '%s:\n%s\n\n' "$1" "$2" >&2
    faults=$((faults + 1))
  fi
}

# Prints the place and the header of each include that opens with MARK, as "file:line header".
includes() { # MARK FOLDER...
  grep -rnE --include='*.[ch]pp' "^\s*#\s*include\s*$1" "${@:2}" |
    sed -E 's/^([^:]+:[0-9]+):[^<"]*[<"]([^>"]+).*/\1 \2/' | sort
}

report 'these includes do not start at the root' "$(
  includes '"' "${folders[@]}" tests | awk '$2 !~ /\// || $2 ~ /\.\.\//'
)"

report 'these includes do not run downwards' "$(includes '"' "${folders[@]}" | order=$order awk '
  BEGIN {
    for (line = split(ENVIRON["order"], lines, "\n"); line > 0; --line) {
      for (word = split(lines[line], words, " "); word > 1; --word)
        for (peer = split(words[word], peers, "|"); peer > 0; --peer) ranks[words[1], peers[peer]] = word
    }
  }
  function rank(folder, name) {
    if ((folder, name) in ranks) return ranks[folder, name]
    return name == "." ? 99 : 50
  }
  {
    last = split($1, from, "/"); from[last] = "."
    last = split($2, to, "/"); to[last] = "."
    folder = "."
    for (i = 1; from[i] == to[i] && from[i] != "."; ++i) folder = (i == 1 ? "" : folder "/") from[i]
    if (from[i] != to[i] && rank(folder, from[i]) <= rank(folder, to[i])) print
  }')"

report 'these headers belong in other folders' "$(includes '<' "${folders[@]}" | libraries=$libraries awk '
  BEGIN { split(ENVIRON["libraries"], lines, "\n") }
  {
    line = 1
    while ((count = split(lines[line], words, " ")) == 0 || $2 !~ words[1]) ++line
    for (word = 2; word <= count; ++word)
      if (words[word] == "." || index($1, words[word] "/") == 1) next
    print
  }')"

# Two types of one name in one namespace would link without a word, and then crash.
report 'these types are defined twice' "$(
  grep -rhoE --include='*.hpp' -e '^namespace zombs\S*' \
    -e '^(class|struct|enum class) \w+( final)?( :.*)? \{|^ZOMBS_ENUM\(\w+' \
    "${folders[@]}" |
    sed -E 's/^(class |struct |enum class |ZOMBS_ENUM\()(\w+).*/\2/' |
    awk '/^namespace / { space = $2; next } { print space "::" $0 }' | sort | uniq -d
)"

((faults == 0))
