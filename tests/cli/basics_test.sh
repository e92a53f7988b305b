#!/usr/bin/env bash
# Help, exit statuses, and what each small command prints.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

expect 0 "gparcade 0." gparcade --version
for command in $(gparcade --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p'); do
  expect 0 "  gparcade $command" gparcade "$command" --help
done
expect 2 "did you mean 'run'?" gparcade rum
expect 2 "did you mean '--seed'?" gparcade run snake --sead 1
expect 2 "run needs CONFIG" gparcade run
expect 2 "did you mean 'ant/koza'?" gparcade run ant/kosa
expect 2 "did you mean 'population.size'?" gparcade run snake --set population.sise=1
expect 2 "GiB" gparcade run snake --set population.size=1e7 --set islands.count=1e5
[[ ! -e runs ]] || fail "bad input left a folder behind"

expect 0 "ant/koza" gparcade list
expect 0 "(if-danger-two-ahead a b)" gparcade list snake
printf 'game: {name: snake}\n' >plain.yaml
expect 0 "valid config" gparcade check plain.yaml
printf '3 3\n#?\n' >bad.trl
expect 2 "bad.trl:2:" gparcade check --game ant bad.trl

printf 'action\nL\nF\n' >moves.csv
expect 0 $'tick,action,x,y,score,status\n1,L,8,9,0,running\n2,F,8,8,0,running' gparcade replay --game snake --actions moves.csv

small=(--set population.size=50 --set stop.generations=6 --set islands.interval=3 --set evaluation.test_episodes=20)
gparcade run plain.yaml "${small[@]}" --threads 1 --json --quiet >summary.json
cmp summary.json runs/snake-1/summary.json || fail "--json is not the summary"
jq -e '.generations == 6 and .individuals == 1200 and .test.episodes == 20' summary.json >/dev/null || fail "wrong summary"
expect 0 "error" gparcade run plain.yaml "${small[@]}" --threads 3 --set output.champions=true
same_run runs/snake-1 runs/snake-2
GPARCADE_NO_AVX512=1 gparcade run runs/snake-1/config.yaml --quiet >/dev/null
same_run runs/snake-1 runs/snake-3
