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

expect 0 $'if danger_ahead:\n  turn_left\nelse:\n  move_forward' gparcade inspect used.gp --format infix

# Without its one sensor, the snake plays as the better of its two arms does.
mean_of() { gparcade evaluate "$1" --game snake --episodes 20 --json | jq .mean; }
echo '(move-forward)' >ahead.gp
echo '(turn-left)' >left.gp
gparcade inspect used.gp --importance --episodes 20 --json |
  jq -e --argjson whole "$(mean_of used.gp)" --argjson ahead "$(mean_of ahead.gp)" --argjson left "$(mean_of left.gp)" \
    '.importance | .score == $whole and .sensors[0].sensor == "danger-ahead" and
     .sensors[0].score == ([$ahead, $left] | max)' >/dev/null || fail "the importance is wrong"
expect 0 "danger-ahead" gparcade inspect used.gp --importance

# A trace needs no display, and is what `replay` prints for its actions.
gparcade watch used.gp --seed 3 --trace >printed.csv
gparcade replay --game snake --seed 3 --actions printed.csv | cmp - printed.csv || fail "the trace does not replay"
env -u DISPLAY -u WAYLAND_DISPLAY "$GPARCADE" watch used.gp --seed 3 --record recorded.csv </dev/null >/dev/null 2>&1
cmp printed.csv recorded.csv || fail "the recording is not the trace"
