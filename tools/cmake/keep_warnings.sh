#!/usr/bin/env bash
# Runs a compiler, and keeps what it says in OBJECT.warnings as well as printing it.
# Usage: keep_warnings.sh COMPILER ARGUMENT... -o OBJECT ARGUMENT...
previous=
for argument; do
  [[ $previous != -o ]] || said=$argument.warnings
  previous=$argument
done
"$@" 2>"${said:?}"
status=$?
cat "$said" >&2
exit "$status"
