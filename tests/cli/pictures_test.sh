#!/usr/bin/env bash
# What needs no display: GIFs and previews.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"
unset DISPLAY WAYLAND_DISPLAY

expect 2 "neither a display nor a terminal" gparcade play --game ant --record game.csv </dev/null
[[ -z $(ls) ]] || fail "a game that was not played left a file"

echo '(if-danger-ahead (turn-left) (if-food-ahead (move-forward) (if-danger-left (move-forward) (turn-left))))' >s.gp
watch=(gparcade watch s.gp --game snake --gif s.gif --speed 1024 --size 64x64 --json)
for pair in best:max worst:min; do
  expected=$(gparcade evaluate s.gp --game snake --episodes 50 --json | jq ".${pair#*:}")
  [[ $("${watch[@]}" "--${pair%:*}" --episodes 50 | jq .score) == "$expected" ]] || fail "not the ${pair%:*} episode"
done
[[ $(head -c 6 s.gif) == GIF89a ]] || fail "no GIF"
expect 2 "only without --worst" "${watch[@]}" --best --worst
watch=(gparcade watch s.gp --game snake)
expect 2 "WIDTHxHEIGHT" "${watch[@]}" --gif s.gif --size 9
expect 2 "--speed" "${watch[@]}" --gif s.gif --speed nan
expect 2 "cannot write" "${watch[@]}" --gif missing/s.gif
expect 2 "is not a file" "${watch[@]}" --gif .

for game in platformer pacman gems runner; do
  gparcade preview --game "$game" --level generated --seed 3 --format source >level.txt
  cmp <(gparcade preview --game "$game" --level generated --seed 3) <(gparcade preview --game "$game" level.txt)
  expect 0 "</svg>" gparcade preview --game "$game" level.txt --format svg
done
expect 0 "▶ ■ ■ ■" gparcade preview --game ant
expect 2 "has no stages" gparcade preview --game ant --stage 1
