#!/usr/bin/env bash
# A run that is interrupted, killed or out of disk resumes to the bytes of an unbroken one.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

cat >endless.yaml <<'YAML'
game: {name: snake}
population: {size: 100}
islands: {count: 2}
evaluation: {episodes: 1, racing_episodes: 1, validation_episodes: 4, test_episodes: 10}
stop: {generations: 1000000}
output: {report: false}
YAML

# Usage: break_off FOLDER SIGNAL STATUS CONDITION...
break_off() {
  local folder=$1 signal=$2 wanted=$3 status=0
  shift 3
  "$GPARCADE" run endless.yaml --out "$folder" --threads 1 --quiet &
  await "$@"
  kill "-$signal" $!
  wait $! || status=$?
  ((status == wanted)) || fail "SIG$signal gave status $status"
}

# Usage: resumes_unbroken FOLDER
resumes_unbroken() {
  local stop=stop.generations=$(($(wc -l <"$1/timing.csv") + 5))
  gparcade resume "$1" --set "$stop" --quiet >/dev/null
  gparcade run endless.yaml --set "$stop" --out "$1-unbroken" --quiet >/dev/null
  same_run "$1" "$1-unbroken"
  expect 0 "is finished" gparcade resume "$1"
}

for signal in INT TERM; do
  break_off "$signal" "$signal" 130 has_rows 5 "$signal/timing.csv"
  [[ -f $signal/checkpoint ]] || fail "SIG$signal saved nothing"
  resumes_unbroken "$signal"
done

break_off early KILL 137 has_rows 2 early/timing.csv
resumes_unbroken early

break_off late KILL 137 test -f late/checkpoint
printf '9,0,half a ro' >>late/generations.csv
printf 'half a checkpoint' >late/checkpoint.partial
resumes_unbroken late

# A limit on file size stands in for a full disk.
with_little_disk() (
  ulimit -f 8
  gparcade "$@"
)
gparcade run endless.yaml --set stop.generations=3 --out full --quiet >/dev/null
cp full/checkpoint saved
expect 1 "cannot write full/checkpoint" with_little_disk resume full --set stop.generations=6 --quiet
cmp saved full/checkpoint || fail "the old checkpoint was lost"
resumes_unbroken full
