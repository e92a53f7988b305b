#!/usr/bin/env bash
# The manual quotes the examples as they are, and its programs play.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

# Usage: blocks LANGUAGE PAGE...   Writes the pages' blocks of code to LANGUAGE-1, LANGUAGE-2, ...
blocks() {
  local pages=("${@:2}")
  awk -v language="$1" '/^```/ { file = $0 == "```" language ? language "-" ++count : ""; next }
    file { print >file }' "${pages[@]/#/$source_dir/docs/}"
}

blocks cpp library.md extending.md
for example in "$source_dir"/examples/*.cpp; do
  quote=$(grep -lxF -- "$(head -n 1 "$example")" cpp-*) || fail "the manual does not quote $example"
  diff "$example" "$quote" || fail "the manual misquotes $example"
done

blocks lisp programs.md
for program in lisp-*; do
  mv "$program" "$program.gp"
  gparcade evaluate "$program.gp" --episodes 1 --quiet >/dev/null || fail "docs/programs.md: $(<"$program.gp")"
done
