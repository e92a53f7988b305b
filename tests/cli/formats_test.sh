#!/usr/bin/env bash
# Files of other tools work in the commands as they are, or are refused by name.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"
cp "$source_dir"/tests/formats/*/* .

expect 0 "mirror image" gparcade check deap-calls.gp
expect 0 "Nodes: 3" gparcade inspect snakepit-report.gp
printf 'Snake game\n(turn-left)\nError:\t900\n\n\nDone!\n(do\n (turn-left)\n (turn-right))\nError:\t800\n' >whole-log.txt
expect 0 "valid program: snake, with 3 nodes" gparcade check whole-log.txt --game snake
cp ecj-log.gp out.stat
expect 0 "valid program: ant, with 8 nodes" gparcade check out.stat --game ant

# Usage: converts GAME FILE SIZE   `check` gives the size, and our own form holds the same level.
converts() {
  expect 0 "valid level: $3" gparcade check "$2" --game "$1"
  gparcade preview "$2" --game "$1" --format source >ours.txt
  expect 0 "valid level: $3" gparcade check ours.txt --game "$1"
  [[ $(gparcade preview "$2" --game "$1") == "$(gparcade preview ours.txt --game "$1")" ]] || fail "$2 has changed"
}
converts ant deap-style-trail.txt "4 x 3, 4 pieces"
converts pacman berkeley-style.lay "8 x 5"
converts pacman crowd.lay "15 x 5"
converts platformer mario-text-level.txt "40 x 15"
converts gems stonesngems-one-line.txt "4 x 2, 50 ticks, 1 gems required"
converts gems three-caves.txt:2 "2 x 3, 1000000 ticks"

expect 0 "three-caves.txt:3 is a valid level: 3 x 1" gparcade check three-caves.txt --game gems
expect 2 "there is no level 4: the file has 3 levels" gparcade check three-caves.txt:4 --game gems
expect 2 "three-caves.txt:1" gparcade preview three-caves.txt --game gems --format source
expect 0 "three-caves.txt:3" gparcade preview three-caves.txt --game gems
expect 2 "add --game NAME" gparcade check mario-text-level.txt
gparcade run gems --level three-caves.txt:3 --set stop.generations=2 --set output.report=false --out third --quiet >/dev/null
rm three-caves.txt
gparcade evaluate third --json --quiet | jq -e '.mean == 17' >/dev/null || fail "the run does not keep its cave"

expect 2 "this is BDCFF" gparcade check bdcff-tiny.bd --game gems
expect 2 "docs/games/gems.md" gparcade check bdcff-tiny.bd
expect 2 "this is a GVGAI file" gparcade evaluate agent:greedy --game gems --level gvgai-cave.txt
expect 2 "this is an ECJ .params file" gparcade run ecj-style.params
expect 2 "thousand.csv:1: field 3: the tick limit" gparcade check thousand.csv --game gems
