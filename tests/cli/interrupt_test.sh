#!/usr/bin/env bash
# An interrupt is answered, and ends a generation or a test that would take hours.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

# All programs survive, so each island keeps a snake that plays millions of ticks on the large board.
cat >slow.yaml <<YAML
game: {name: snake, width: 60, height: 61, patience: 100000}
population: {size: 4, prime: $source_dir/results/snake/default, max_nodes: 2000, max_depth: 100}
selection: {elites: 4}
islands: {count: 2}
evaluation: {episodes: 10000, racing_episodes: 10000, validation_episodes: 1, test_episodes: 1}
stages: {quick: {game: {width: 4, height: 4, start_length: 2, patience: 9}, generations: 2}}
stop: {generations: 1000}
output: {report: false}
YAML

# Usage: interrupt FOLDER TEXT PROCESS...   The job is the last one that was started.
interrupt() {
  local status=0
  kill -TERM "${@:3}"
  wait $! || status=$?
  ((status == 130)) || fail "an interrupt gave $status"
  [[ $(<message) == *"gparcade: stopping"*"$2"*"resume $1"* ]] || fail "$(<message)"
}

gparcade run slow.yaml --set stop.generations=2 --out unbroken --quiet &>/dev/null

"$GPARCADE" run slow.yaml --out generation --threads 1 --quiet 2>message &
await has_rows 3 generation/timing.csv
sleep 0.2
interrupt generation "the next was abandoned" $!
gparcade resume generation --set stop.generations=2 --quiet &>/dev/null
same_run generation unbroken

"$GPARCADE" run slow.yaml --set stop.generations=2 --set evaluation.test_episodes=1e6 --out test --threads 1 --quiet 2>message &
await has_rows 3 test/timing.csv
interrupt test "before the result" $!
[[ ! -e test/summary.json ]] || fail "a test that was cut short has a result"
same_run test unbroken

if [[ ! -f $(dirname "$GPARCADE")/libgparcade_mpi.so ]]; then
  echo "skipped: the rest needs MPI"
  exit 77
fi
# The third rank has no island, so it waits while the others are cancelled.
# shellcheck disable=SC2016
on_ranks 3 bash -c 'echo $$ >>ranks; exec "$@"' - "$GPARCADE" run slow.yaml --out shared --quiet 2>message &
await has_rows 3 shared/timing.csv
sleep 0.2
mapfile -t ranks <ranks
interrupt shared "the next was abandoned" "${ranks[@]}"
on_ranks 2 "$GPARCADE" resume shared --set stop.generations=2 --quiet &>/dev/null
same_run shared unbroken
