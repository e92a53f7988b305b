#!/usr/bin/env bash
# A runner course from the file to an evolved player.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

cat >gate.txt <<'END'
create a game called Gate of width 12 reward 50 every 1 unit traveled
create level 1 with speed 5 with walls gate
create walls gate of height 7 and width 1 at (8, 3)
END
expect 0 "It can be won" gparcade check gate.txt --game runner --solve
expect 0 "3 ........#...|" gparcade preview gate.txt --game runner --stage "level 1"
expect 0 "63,-,237,315,level 1,dead" fly gate.txt - 0
expect 0 "103,-,117,515,level 1,won" fly gate.txt U 20
expect 0 '"win_rate": 1' gparcade run runner --level gate.txt --set population.size=20 --set stop.generations=3 --json

sed 's/(8, 3)/(8, 3), (8, 0)/' gate.txt >shut.txt
expect 0 $'It cannot be won.\nNo player gets past column 8 of level 1' gparcade check shut.txt --game runner --solve
sed 's/speed 5/speed 11/' gate.txt >fast.txt
expect 2 "fast.txt:2:27: '11' is too large" gparcade check fast.txt --game runner

gparcade preview --game runner --seed 7 --format source >generated.txt
[[ $(gparcade preview --game runner --seed 7) == "$(gparcade preview --game runner generated.txt)" ]] ||
  fail "a printed course is not the generated one"
