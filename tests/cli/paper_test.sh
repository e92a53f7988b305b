#!/usr/bin/env bash
# report --figures, and the reports of stored folders.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

cat >study.yaml <<'END'
game: ant
population: {size: 20}
stop: {generations: 3}
compare: {runs: 3, variants: {plain: {}, "50%_more": {population: {size: 30}}}}
END
gparcade compare study.yaml --out study --quiet >/dev/null
expect 0 figures/tests.tex gparcade report study --figures figures
for chart in test-scores learning-curves learning-curves-by-ticks primitive-use; do
  [[ $(<"figures/$chart.svg") == "<svg "*"</svg>" ]] || fail "$chart.svg is no picture"
  has_rows 3 "figures/$chart.csv" || fail "$chart.csv has no data"
done
expect 0 '50\%\_more & ' cat figures/variants.tex
expect 0 "plain,1,$(jq '.test.mean + 0' study/variant-1/seed-1/summary.json)" cat figures/test-scores.csv

# Its own files are written again, but nothing else is lost.
expect 0 figures/tests.tex gparcade report study --figures figures
echo "my notes" >figures/tests.tex
expect 2 tests.tex gparcade report study --figures figures
expect 0 "my notes" cat figures/tests.tex
expect 2 "not a folder" gparcade report study --figures study.yaml

cp -r "$source_dir/tests/stored/format-1" "$source_dir/results" .
for folder in format-1 results/*/*; do
  gparcade report "$folder" --figures "paper/$folder" >/dev/null
  ! grep -q "have finished\|not finished" "$folder/report.html" || fail "$folder is called unfinished"
done
expect 0 "<b>$(jq .generations results/snake/default/summary.json)</b>" cat results/snake/default/report.html
