#!/usr/bin/env bash
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

gparcade run snake --out run --quiet --set population.size=30 --set stop.generations=4 >/dev/null
mv run/report.html first.html
expect 0 run/report.html gparcade report run
cmp first.html run/report.html || fail "the report does not repeat"
expect 2 "not a run folder" gparcade report nowhere

gparcade run snake --out defining --quiet --set population.size=30 --set stop.generations=4 --set functions.count=2 >/dev/null
expect 0 "<b>$(jq .champion.nodes defining/summary.json) nodes</b>" cat defining/report.html
expect 0 "(defun f2 ()" cat defining/report.html

if ! command -v chromium >/dev/null; then
  echo "skipped: the rest needs chromium"
  exit 77
fi

in_browser "file://$scratch/run/report.html" >page.html
! grep CONSOLE browser.log || fail "the browser complained"
[[ $(grep -c '<div class="canvas"><svg' page.html) == 7 ]] || fail "charts are missing"
! grep -E '(src|href)="(https?:)?//' page.html || fail "the page needs the network"

link=$(sed -n 's/.*download="snake-seed-1-[0-9a-f]*-test-scores.svg" href="\([^"]*\)".*/\1/p' run/report.html)
in_browser "$link" >saved.svg
[[ $(<saved.svg) == "<svg "*"episodes</text>"* ]] || fail "the saved chart is not a sound SVG file"
! grep parsererror saved.svg || fail "the saved chart is not well formed"
