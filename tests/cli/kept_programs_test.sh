#!/usr/bin/env bash
# --generation, --rank and `population`, as a user types them.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

gparcade run snake --set game.width=12 --set population.size=20 --set islands.count=2 --set stop.generations=12 \
  --set evaluation.test_episodes=5 --set output.report=false --out run --quiet >/dev/null

gparcade inspect run --rank 1 --format sexpr | cmp - run/champion.gp
IFS=, read -r _ _ _ nodes _ _ program < <(sed -n 3p run/hall_of_fame.csv)
gparcade inspect run --rank 2 --json | jq -e --arg text "$program" ".nodes == $nodes and .program == \$text" >/dev/null ||
  fail "rank 2 is not the second row"
nodes=$(grep '^5,' run/generations.csv | sort -t, -k3,3gr -k6,6n | head -n 1 | cut -d, -f6)
expect 0 "Nodes: $nodes" gparcade inspect run --generation 5
expect 0 "game.width=12" gparcade evaluate run --generation 0 --episodes 2
expect 0 "run:rank=2" gparcade evaluate run agent:greedy --rank 2 --episodes 2
expect 0 "score" gparcade watch run --generation 11 --gif best.gif --size 64x64 --seconds 0.1
expect 2 "no generation 12" gparcade inspect run --generation 12
expect 2 "no rank 11" gparcade inspect run --rank 11
expect 2 "without --generation" gparcade inspect run --rank 1 --generation 1
expect 2 "with a run folder" gparcade inspect run/champion.gp --rank 1
expect 2 "has not kept" gparcade inspect "$source_dir/tests/stored/format-1" --generation 1

gparcade population run >population.csv
[[ $(head -n 1 population.csv) == island,fitness,score,nodes,program && $(wc -l <population.csv) == 41 ]] || fail "not the population"
mean=$(awk -F, '$1 == "1" { sum += $2 } END { printf "%.8g", sum / 20 }' population.csv)
[[ $mean == $(tail -n 1 run/generations.csv | cut -d, -f4) ]] || fail "not the last generation"
expect 2 "no checkpoint" gparcade population "$source_dir/results/snake/default"
