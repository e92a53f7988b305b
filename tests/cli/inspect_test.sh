#!/usr/bin/env bash
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

printf '; game: snake\n(if-danger-ahead (if-danger-ahead turn-left turn-right) move-forward)\n' >wary.gp

expect 0 "Nodes: 3, from 5 (40% fewer)" gparcade inspect wary.gp --simplify
expect 0 "never  │  └─ else: turn-right" gparcade inspect wary.gp --profile --episodes 3
gparcade inspect wary.gp --profile --episodes 3 --json |
  jq -e '.nodes == 5 and .depth == 3 and .primitives["if-danger-ahead"] == 2 and .profile.episodes == 3 and
         .profile.runs[0] == .profile.decisions and .profile.runs[3] == 0' >/dev/null || fail "the JSON is wrong"

# With --format, standard output holds that form alone.
gparcade inspect wary.gp --drop-unused --format sexpr >used.gp 2>warning.txt
[[ $(<used.gp) == $'; game: snake\n(if-danger-ahead (turn-left) (move-forward))' ]] || fail "$(<used.gp)"
expect 0 "may play other episodes differently" cat warning.txt
[[ $(gparcade inspect used.gp --format tree | wc -l) == 3 ]] || fail "the tree has other lines"
[[ $(gparcade inspect used.gp --format svg) == "<svg "*"</svg>" ]] || fail "the SVG has other lines"
[[ $(gparcade inspect used.gp --format dot) == "digraph "*"}" ]] || fail "the graph has other lines"
gparcade inspect used.gp --format cpp | "${CXX:-c++}" -std=c++17 -fsyntax-only -x c++ -

expect 2 "--format: unknown choice 'png'" gparcade inspect wary.gp --format png
expect 2 "either --json or --format" gparcade inspect wary.gp --format svg --json
expect 2 "missing.gp" gparcade inspect missing.gp
