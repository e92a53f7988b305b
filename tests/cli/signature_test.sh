#!/usr/bin/env bash
# A small fixed run of each game has a fixed hash, as have its generated levels, so that no speed-up changes behaviour unnoticed.
# After a change that is meant to alter play or search: bash tests/cli/signature_test.sh --update
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

stored=$source_dir/tests/stored/signatures.txt
for game in $(gparcade list --json | jq -r '.games[].name'); do
  for set in $(gparcade list "$game" --json | jq -r '.sets[].name'); do
    cat >small.yaml <<YAML
game: {name: $game}
primitives: $set
population: {size: 30, max_nodes: 60}
islands: {count: 2, interval: 2}
selection: {method: tournament}
variation: {insertion: 0.2, hoist: 0.1, shrink: 0.1, constant: 0.1}
evaluation: {episodes: 1, racing_episodes: 1, validation_episodes: 2, test_episodes: 1}
stop: {generations: 4}
output: {report: false}
YAML
    gparcade run small.yaml --out "$game-$set" --quiet >/dev/null
    echo "$game $set $(cat "$game-$set"/{generations.csv,champion.gp} | sha256sum | cut -c1-16)"
  done
  cat >default.yaml <<YAML
game: {name: $game}
primitives: {with: [if, less, constant, add, multiply, sin, cos, tanh, exp, log, sqrt, store, recall]}
population: {size: 12}
evaluation: {validation_episodes: 2, test_episodes: 1}
stop: {generations: 6}
output: {report: false}
YAML
  gparcade run default.yaml --out "$game" --quiet >/dev/null
  echo "$game default-search $(cat "$game"/{generations.csv,champion.gp} | sha256sum | cut -c1-16)"
  if levels=$(for seed in {1..10}; do gparcade preview generated --game "$game" --format source --seed "$seed" 2>&1 || exit; done); then
    echo "$game generated-levels $(sha256sum <<<"$levels" | cut -c1-16)"
  fi
done >found.txt

[[ ${1:-} != --update ]] || cp found.txt "$stored"
diff <(sort "$stored") <(sort found.txt) || fail "these runs have changed, or are missing"
