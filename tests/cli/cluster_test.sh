#!/usr/bin/env bash
# Runs under mpirun give the bytes of one process, and survive the loss of a rank.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

if [[ ! -f $(dirname "$GPARCADE")/libgparcade_mpi.so ]]; then
  echo "skipped: this build has no MPI"
  exit 77
fi

cat >small.yaml <<'YAML'
game: {name: snake}
population: {size: 60}
islands: {count: 3, interval: 2, migrants: 2, topology: complete}
evaluation: {episodes: 1, racing_episodes: 1, validation_episodes: 4, test_episodes: 10}
stop: {generations: 9}
output: {report: false}
compare: {runs: 3, variants: {init: {primitives: init}, full: {primitives: full}}}
YAML

gparcade run small.yaml --out alone --quiet >/dev/null
for ranks in 2 4; do
  on_ranks "$ranks" "$GPARCADE" run small.yaml --out "on-$ranks" --quiet --json >summary.json
  jq -es 'length == 1' summary.json >/dev/null || fail "$ranks ranks did not print one summary"
  same_run alone "on-$ranks"
done

on_ranks 2 "$GPARCADE" run small.yaml --out moved --set stop.generations=3 --quiet >/dev/null
on_ranks 3 "$GPARCADE" resume moved --set stop.generations=6 --quiet >/dev/null
gparcade resume moved --set stop.generations=9 --quiet >/dev/null
same_run alone moved

expect 2 "did you mean 'seed'?" on_ranks 2 "$GPARCADE" run small.yaml --set sead=1
# As MPICH's launcher and a plain srun start their processes.
for count in PMI_SIZE SLURM_STEP_NUM_TASKS; do
  expect 2 "not by a launcher that" env "$count=2" "$GPARCADE" run small.yaml
done
expect 2 "not empty" on_ranks 2 "$GPARCADE" run small.yaml --out alone

# shellcheck disable=SC2016
own_seed=(bash -c 'exec "$@" --seed "$OMPI_COMM_WORLD_RANK"' - "$GPARCADE")
expect 2 "add --apart" on_ranks 2 "${own_seed[@]}" run small.yaml
expect 2 "add --apart" on_ranks 2 "${own_seed[@]}" compare small.yaml
mkdir 0 1
cp small.yaml 0
cat small.yaml - <<<'seed: 2' >1/small.yaml
# shellcheck disable=SC2016
expect 2 "different seeds, configs" on_ranks 2 bash -c 'cd "$OMPI_COMM_WORLD_RANK" && exec "$@"' - "$GPARCADE" run small.yaml --out "$scratch/mixed"
on_ranks 2 "${own_seed[@]}" run small.yaml --apart --quiet &>/dev/null
[[ $(jq -sc 'map(.seed) | sort' runs/*/summary.json) == '[0,1]' ]] || fail "the ranks did not run apart"

on_ranks 2 "$GPARCADE" run small.yaml --out "$scratch/killed" --set stop.generations=1000000 --quiet &>/dev/null &
job=$!
await test -f killed/checkpoint
pkill -KILL --newest --full -- "^$GPARCADE run .*$scratch/killed"
if wait "$job"; then fail "the job did not notice the loss of a rank"; fi
stop=stop.generations=$(($(wc -l <killed/timing.csv) + 3))
gparcade resume killed --set "$stop" --quiet >/dev/null
gparcade run small.yaml --out unbroken --set "$stop" --quiet >/dev/null
same_run unbroken killed

gparcade compare small.yaml --out compared --quiet >/dev/null
on_ranks 3 "$GPARCADE" compare small.yaml --out shared --quiet --json | cmp - compared/comparison.json
cmp compared/runs.csv shared/runs.csv || fail "three ranks made other runs"
