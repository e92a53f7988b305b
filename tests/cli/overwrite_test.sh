#!/usr/bin/env bash
# Nothing that is stored is destroyed: not by an output, by `resume`, or by a run that lost its folder.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

printf '4 4\n.##\n..#\n..#\n' >trail.trl
cat >small.yaml <<'YAML'
game: {name: ant, level: trail.trl, steps: 12}
population: {size: 10}
islands: {count: 1}
stop: {generations: 6}
output: {report: false}
YAML
gparcade run small.yaml --out run --quiet >/dev/null
gparcade compare small.yaml --runs 2 --out compared --quiet >/dev/null
printf '; game: ant\n(move-forward)\n' | tee a.gp >b.gp

state() { find . -type f ! -name .lock -print0 | sort -z | xargs -0 sha256sum; }
# Usage: refused TEXT ARGUMENT...   And no file changes.
refused() {
  local before
  before=$(state)
  expect 2 "$1" gparcade "${@:2}"
  [[ $(state) == "$before" ]] || fail "${*:2} changed a file"
}

ln -s run/summary.json link.csv
ln -s run/front.csv dangling.csv
ln a.gp hard.csv
for own in run/{champion.gp,test.csv,report.html,inputs/1/trail.trl} compared/{runs.csv,variant-1/seed-1/timing.csv} link.csv dangling.csv; do
  refused "a run folder's own files" evaluate a.gp --csv "$own"
done
refused "an input" evaluate a.gp --csv hard.csv
refused "an input" watch a.gp --gif ./a.gp
refused "an input" play --game ant --level trail.trl --record trail.trl
refused "not a table of episodes" evaluate --csv a.gp b.gp
refused "also the output of --gif" watch a.gp --gif new --record ./new
for _ in first again; do
  gparcade evaluate run --episodes 2 --csv run/mine.csv >/dev/null
  gparcade watch run --gif film --record game.csv --size 64x64 --quiet >/dev/null
done
refused "not a table of episodes" evaluate run --csv game.csv
refused "not a trace" watch run --gif film --record run/mine.csv
expect 0 "episode,seed" gparcade evaluate run --episodes 1 --csv /dev/stdout

for folder in run compared; do
  refused "already had 6 generations" resume $folder --set stop.generations=5
  refused "already had 60 individuals" resume $folder --set stop.individuals=30
  refused "ticks, and stops count" resume $folder --set stop.ticks=1
  refused "seconds, and stops count" resume $folder --set stop.seconds=0
  refused "has a champion that scores" resume $folder --set stop.target=0
  echo '#' >>$folder/inputs/1/trail.trl
  refused "has changed since" resume $folder
  refused "has changed since" resume $folder --set stop.generations=7
  cp trail.trl $folder/inputs/1/trail.trl
done

cp -r run unchecked
rm unchecked/inputs/1.xxh3
printf '4 4\n.#\n' >unchecked/inputs/1/trail.trl
refused "the champion now scores" resume unchecked --set stop.generations=7

# As results/ keeps a run.
mkdir bare
cp -r run/{config.yaml,champion.gp,inputs} bare
refused "nothing that says how far" resume bare
jq 'del(.seconds)' run/summary.json >bare/summary.json
refused "already had 6 generations" resume bare --set stop.seconds=0
sed -i 's/^seed: 1/seed: 2/' bare/config.yaml
refused "another champion" resume bare --set stop.generations=8
cp run/config.yaml bare
gparcade resume bare --set stop.generations=8 --quiet >/dev/null
gparcade run small.yaml --set stop.generations=8 --out longer --quiet >/dev/null
same_run bare longer

mkdir own
cp small.yaml own/config.yaml
refused "not a run folder" resume own
refused "not a run folder" report own
mkdir digest
cp -r compared/{config.yaml,inputs,runs.csv,comparison.json} digest
refused "folders are gone" resume digest

member=compared/variant-1/seed-1
refused "part of a comparison" resume $member --set stop.generations=8
cp -r $member extended
gparcade resume extended --set stop.generations=8 --quiet >/dev/null
cp -r extended/. $member
refused "other stops" resume compared
refused "other stops" report compared
expect 0 "after 8 generations" gparcade resume compared --set stop.generations=8

for folder in run compared; do
  summary=$(find $folder -name summary.json | head -n 1)
  whole=$(jq .champion "$summary")
  : >"$summary"
  gparcade resume $folder --quiet >/dev/null
  [[ $(jq .champion "$summary") == "$whole" ]] || fail "$summary was not written again"
done

gparcade run small.yaml --set stop.generations=8 --out closed >&- 2>&-
same_run closed longer

"$GPARCADE" run small.yaml --set stop.generations=1e9 --out reused --threads 1 --quiet 2>message &
await has_rows 2 reused/timing.csv
kill -STOP $!
rm -r reused
gparcade run small.yaml --set stop.generations=8 --out reused --quiet >/dev/null
kill -CONT $!
if wait $!; then fail "a run went on without its folder"; fi
expect 0 "was removed" cat message
same_run reused longer
