#!/usr/bin/env bash
# `evaluate` and `compare`, as a user types them.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

cat >small.yaml <<'YAML'
game: {name: snake}
population: {size: 40}
islands: {count: 2}
evaluation: {episodes: 1, validation_episodes: 4, test_episodes: 10}
stop: {generations: 3}
compare:
  runs: 3
  variants:
    ../init: {primitives: init}
    "=1+1, full": {primitives: full}
YAML

# Usage: same_results FOLDER FOLDER
same_results() {
  cmp "$1/runs.csv" "$2/runs.csv" || fail "$1 and $2 have other runs"
  cmp "$1/comparison.json" "$2/comparison.json" || fail "$1 and $2 have other results"
}

expect 0 "2 variants" gparcade check small.yaml
expect 2 "in the variant" gparcade check small.yaml --set compare.variants.bad.primitives=nothing
expect 2 "nothing to compare" gparcade compare ant

expect 0 "too few runs" gparcade compare small.yaml --out one --threads 1
[[ -s one/report.html && ! -e one/variant-1/seed-1/report.html && ! -e init ]] || fail "the wrong files were written"
expect 0 "\"'=1+1, full\",3," cat one/runs.csv
expect 2 "not empty" gparcade compare small.yaml --out one
gparcade compare one/config.yaml --out three --threads 3 --quiet --json | cmp - one/comparison.json
same_results one three

touch before
gparcade resume one --quiet >/dev/null
[[ -z $(find one -type f -newer before) ]] || fail "a finished comparison was changed"

gparcade compare small.yaml --out grown --runs 2 --set stop.generations=2 --quiet >/dev/null
gparcade resume grown --set compare.runs=3 --set stop.generations=3 --quiet >/dev/null
same_results one grown
expect 2 "already had 3" gparcade resume grown --set stop.generations=1
sed -i 's/size: 40/size: 41/' grown/config.yaml
expect 2 "has changed" gparcade resume grown

many=(small.yaml --runs 60 --set output.report=false --threads 2 --quiet)
gparcade compare "${many[@]}" --out unbroken >/dev/null
for signal in TERM KILL; do
  "$GPARCADE" compare "${many[@]}" --out "$signal" &>/dev/null &
  await test -f "$signal/variant-1/seed-1/summary.json"
  kill "-$signal" $! 2>/dev/null || true
  wait $! 2>/dev/null || true
  touch before
  gparcade resume "$signal" --quiet >/dev/null
  [[ ! $signal/variant-1/seed-1/summary.json -nt before ]] || fail "a finished run was repeated"
  same_results unbroken "$signal"
done

"$GPARCADE" compare small.yaml --set stop.generations=1000000 --out endless --quiet 2>message &
await test -f endless/variant-1/seed-1/generations.csv
expect 2 "another gparcade process" gparcade resume endless
kill -TERM $!
status=0
wait $! || status=$?
[[ $status == 130 && $(<message) == *"gparcade resume endless"* ]] || fail "an interrupt gave $status"

champion=one/variant-2/seed-1
gparcade evaluate "$champion" --episodes 20 --csv episodes.csv >/dev/null
IFS=, read -r _ seed score _ _ ticks < <(tail -1 episodes.csv)
gparcade evaluate "$champion" --seed "$seed" --episodes 1 --json |
  jq -e ".mean == $score and .ticks == $ticks" >/dev/null || fail "an episode did not repeat from its seed"
gparcade evaluate "$champion" "$champion/champion.gp" --episodes 20 --json |
  jq -e '.[1].differences[0].level == 20' >/dev/null || fail "two players met other episodes"
expect 2 "overwrite" gparcade evaluate "$champion/champion.gp" --csv "$champion/champion.gp"

printf '; game: ant\n(move-forward)\n' >ant.gp
expect 0 "every episode is the same" gparcade evaluate ant.gp
gparcade evaluate ant.gp --set game.steps=1-2,5 --episodes 10 --json |
  jq -e 'map(.ticks) == [10, 20, 50]' >/dev/null || fail "a range did not give a row for each value"
