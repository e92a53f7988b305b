#!/usr/bin/env bash
# The default search gives the same bytes on any threads and ranks, after a resume, and from its stored config.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

cat >bare.yaml <<'YAML'
game: {name: snake, width: 12, height: 6, start_length: 3, patience: 40}
seed: 4
evaluation: {validation_episodes: 32, test_episodes: 5}
output: {report: false}
stop: {generations: 110}
YAML
gparcade run bare.yaml --out whole --threads 1 --quiet >/dev/null
for event in restart migration; do
  grep -q "$event" whole/events.csv || fail "the run had no $event, so this test shows too little"
done

gparcade run bare.yaml --out parts --threads 3 --set stop.generations=17 --quiet >/dev/null
# Each event is decided at the end of one generation, and so must come through a checkpoint.
for generations in $(cut -d, -f1 whole/events.csv | awk 'NR > 1 && $1 > 17 && $1 < 109 { print $1; print $1 + 1 }' | sort -nu) 110; do
  gparcade resume parts --set stop.generations="$generations" --quiet >/dev/null
done
same_run whole parts

gparcade run whole/config.yaml --out again --quiet >/dev/null
same_run whole again

if [[ -f $(dirname "$GPARCADE")/libgparcade_mpi.so ]]; then
  on_ranks 3 "$GPARCADE" run bare.yaml --out ranks --quiet >/dev/null
  same_run whole ranks
fi

expect 2 "auto needs the selection method portfolio" gparcade run bare.yaml --set selection.method=nsga2 --set evaluation.episodes=auto
expect 2 "cannot be null" gparcade run bare.yaml --set islands.topology=leader --set islands.restart_after=null
