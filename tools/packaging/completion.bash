# shellcheck shell=bash
# The program itself knows what can follow: see tools/cli/parser/self_description.hpp.
_zombs() {
  local candidate _
  COMPREPLY=()
  while IFS=$'\t' read -r candidate _; do
    if [[ $candidate != :files ]]; then
      COMPREPLY+=("$candidate")
    elif ((${#COMPREPLY[@]} == 0)); then
      compopt -o default # Readline's own way with files knows quotes, tildes and variables.
    else
      compopt -o filenames
      mapfile -t -O ${#COMPREPLY[@]} COMPREPLY < <(compgen -f -- "$2")
    fi
  done < <("${1/#\~/$HOME}" --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2" 2>/dev/null)
}
complete -F _zombs zombs zombs-server
