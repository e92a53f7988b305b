# shellcheck shell=bash disable=SC2034
# What the viewers' tests share. Each defines `at_exit`, to end what it has started.

gparcade=$1
scratch=$(mktemp -d)
trap 'at_exit; rm -rf "$scratch"' EXIT

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

same() { [[ $1 == "$2" ]] || fail "expected '$1' but got '$2'"; }

eventually() {
  for _ in {1..300}; do
    "$@" && return
    sleep 0.1
  done
  return 1
}

actions_in() { tail -n +2 "$1" | cut -d, -f2 | paste -sd' '; }
