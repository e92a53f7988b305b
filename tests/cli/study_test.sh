#!/usr/bin/env bash
# A study on several levels with its own measure, and its champions on others.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

mkdir trails
printf '9 1\n.##\n' >trails/a.trl
printf '9 2\n.###\n...##\n' >trails/b.trl
cat >study.yaml <<YAML
game: {name: ant, level: [santa-fe, long-road], steps: 60}
population.size: 20
islands.count: 1
stop.generations: 2
evaluation.test_on.level: trails
output.report: false
compare: {runs: 3, measure: score - ticks / 10, grid: {selection.size: [1, 5]}}
YAML
expect 0 "score - ticks / 10" gparcade compare study.yaml --out study --quiet
expect 0 "folder,measure,selection.size" head -n 1 study/runs.csv
awk -F, 'NR == 1 { for (i = 1; i <= NF; i++) at[$i] = i; next }
  { sum += $at["score"] - $at["ticks"] / 10 } END { print sum / (NR - 1) }' study/variant-1/seed-1/test.csv >by-hand
awk -F, -v wanted="$(<by-hand)" 'NR == 2 { exit ($12 - wanted) ^ 2 > 1e-8 }' study/runs.csv || fail "the measure is not that of test.csv"

# The test's levels are deterministic, so playing them again must give the same results.
results() { jq -c '[.variants[] | .mean, [.levels[] | .level, .mean]], .pairs'; }
[[ $(gparcade evaluate study --json | results) == "$(results <study/comparison.json)" ]] || fail "other results"

gparcade evaluate study --level long-road --set compare.measure=score --csv again.csv --json >again.json
[[ $(jq '.pairs | length' again.json) == 1 ]] || fail "no test"
alone=$(gparcade evaluate study/variant-2/seed-3 --level long-road --json --csv episodes.csv | jq '.measures.score + 0')
expect 0 "selection.size=5,3,$alone," tail -n 1 again.csv
expect 0 "ticks,fitness,nodes,depth" head -n 1 episodes.csv
[[ $(gparcade evaluate study --set game.steps=5,9 --json | jq length) == 2 ]] || fail "not a result for each value"
expect 2 "did you mean 'ticks'" gparcade evaluate study --set compare.measure=tick
expect 2 "has no effect" gparcade evaluate study --set compare.runs=9
expect 2 "evaluated alone" gparcade evaluate study agent:follower

expect 0 "b.trl" gparcade run ant --level santa-fe --level trails --set stop.generations=1 --set output.report=false --out several --quiet
expect 0 "trails/b.trl is a valid level" gparcade check trails --game ant
expect 2 "no effect outside training" gparcade evaluate agent:forward --game platformer --set game.patience=10,20
[[ $(gparcade evaluate agent:greedy --game pacman --set game.coast=2,null --episodes 1 --json | jq length) == 2 ]] ||
  fail "null is not a value of a list"
