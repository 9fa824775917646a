#!/usr/bin/env bash
# Checks the rules of the layout that the compiler cannot. docs/architecture.md gives the reasons.
set -euo pipefail
cd "$(dirname "$0")/.."

faults=0
report() { # CAUSE LINES
  if [[ -n $2 ]]; then
    printf '%s:\n%s\n\n' "$1" "$2" >&2
    faults=$((faults + 1))
  fi
}

includes() { grep -rnE --include='*.[ch]pp' '^\s*#\s*include' "$@" || true; }

may_include() { # FOLDER PATTERN
  report "$1/ may include only $2" "$(includes "$1" | grep '"' | grep -vE "\"($2)/" | sort || true)"
}

may_include messages 'messages'
may_include levels 'messages|levels'
may_include assets 'messages|assets'
may_include render 'messages|levels|assets|actors/bus|render'
for kind in actors/*/; do
  may_include "${kind%/}" "messages|levels|assets|actors/bus|${kind%/}"
done
report 'actors/ may not include render/, tools/ or tests/' \
  "$(includes actors | grep -E '"(render|tools|tests)/' || true)"
report 'includes start at the root' "$(includes messages levels assets actors render tools tests |
  grep '"' | grep -E '"[^/]*"|\.\./' || true)"

report 'only the bus includes CAF' \
  "$(includes messages levels assets actors render | grep '<caf/' | grep -v '^actors/bus/' || true)"
report 'the simulation includes no device' "$(includes messages levels assets actors |
  grep -E '<(SDL|GL/|AL/|enet/)' | grep -vE '^actors/(audio|network)/' || true)"

# The layers below tools/ cannot reach messages/system/. Each of these keeps one need to itself.
own_platform='actors/io/audio_mixer/device|actors/bus/workers/tcp|levels/editing/autosave'
report "only messages/system/ includes the system's headers" "$(
  includes messages levels assets actors render tools |
    grep -E '<((sys|linux|net|netinet|arpa)/\w+|dlfcn|fcntl|malloc|netdb|poll|pthread|spawn|unistd)\.h>' |
    grep -vE "^(messages/system/|($own_platform)\.cpp)" || true
)"

# Two types of one name in namespace zombs would link without a word, and then crash.
report 'these types are defined twice' "$(
  grep -rhoE --include='*.hpp' '^(class|struct|enum class) \w+( final)?( :.*)? \{|^ZOMBS_ENUM\(\w+' \
    --exclude-dir=generator messages levels assets actors render tools |
    sed -E 's/^(class |struct |enum class |ZOMBS_ENUM\()(\w+).*/\2/' | sort | uniq -d
)"

((faults == 0))
