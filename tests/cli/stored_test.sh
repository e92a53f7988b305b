#!/usr/bin/env bash
# Run folders of earlier releases still open. tests/stored/ has one for each checkpoint format: never remake them.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

for stored in "$source_dir"/tests/stored/*/; do
  run=$(basename "$stored")
  cp -r "$stored" "$run"
  expect 0 "is finished" gparcade resume "$run"
  expect 0 "Nodes: $(jq .champion.nodes "$run/summary.json")" gparcade inspect "$run"
  expect 0 report.html gparcade report "$run"
  expect 0 island,fitness gparcade population "$run"

  # Its config still means the search that it meant.
  gparcade run "$run/config.yaml" --out "$run-again" --quiet &>/dev/null
  cmp "$run/generations.csv" "$run-again/generations.csv" || fail "the config of $run now means another search"

  IFS=, read -r seed score _ < <(tail -n 1 "$run/test.csv")
  gparcade evaluate "$run" --seed "$seed" --episodes 1 --json --quiet | jq -e ".mean == $score" >/dev/null ||
    fail "the champion of $run plays its test episode differently"

  # Only a run that went on from its checkpoint, rather than from the start, keeps the stored times.
  generations=$(($(jq .generations "$run/summary.json") + 2))
  expect 0 "Evolved $generations generations" gparcade resume "$run" --set stop.generations="$generations"
  head -n -2 "$run/timing.csv" | cmp - "$stored/timing.csv" || fail "$run started again"
  expect 0 Nodes gparcade inspect "$run" --generation $((generations - 1))
done
