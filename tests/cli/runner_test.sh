#!/usr/bin/env bash
# A runner course from the file to an evolved player, and the worked examples through `replay`.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

# Usage: replay COURSE ACTION COUNT   Plays the action so many times, then stays.
replay() {
  awk -v action="$2" -v count="$3" 'BEGIN { print "action"; for (i = 0; i < 2000; i++) print i < count ? action : "-" }' >actions.csv
  gparcade replay --game runner --level "$1" --actions actions.csv
}

cat >gate.txt <<'END'
create a game called Gate of width 12 reward 50 every 1 unit traveled
create level 1 with speed 5 with walls gate
create walls gate of height 7 and width 1 at (8, 3)
END
expect 0 "It can be won" gparcade check gate.txt --game runner --solve
expect 0 "3 ........#...|" gparcade preview gate.txt --game runner --stage "level 1"
expect 0 "63,-,237,315,level 1,dead" replay gate.txt - 0
expect 0 "103,-,117,515,level 1,won" replay gate.txt U 20
expect 0 '"win_rate": 1' gparcade run runner --level gate.txt --set population.size=20 --set stop.generations=3 --json

sed 's/(8, 3)/(8, 3), (8, 0)/' gate.txt >shut.txt
expect 0 $'It cannot be won.\nNo player gets past column 8 of level 1' gparcade check shut.txt --game runner --solve
sed 's/speed 5/speed 11/' gate.txt >fast.txt
expect 2 "fast.txt:2:27: '11' is too large" gparcade check fast.txt --game runner

gparcade preview --game runner --seed 7 --format source >generated.txt
[[ $(gparcade preview --game runner --seed 7) == "$(gparcade preview --game runner generated.txt)" ]] ||
  fail "a printed course is not the generated one"

samples=${GPARCADE_REFERENCE_DATA:-$source_dir/../shared/data}/runner
if [[ ! -d $samples ]]; then
  echo "skipped: the reference data runner is not present"
  exit 0
fi
expect 0 "927,-,237,3837,level 2,won" replay "$samples/example.txt" - 0
expect 0 "1243,-,333,12466,level 2,won" replay "$samples/example.txt" D 16
expect 0 "91,-,303,273,level 1,dead" replay "$samples/example.txt" D 11
expect 0 "44,-,153,132,level 1,dead" replay "$samples/example.txt" U 14
expect 0 "32,U,45,96,level 1,dead" replay "$samples/example.txt" U 2000
expect 0 "39,D,471,117,level 1,dead" replay "$samples/example.txt" D 2000
expect 0 "21,-,237,12,level 1,dead" replay "$samples/complex_input.txt" - 0
