#!/usr/bin/env bash
# Users' names stay text in every file that is written, and never choose where it is written.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

markup="<script>'\"&amp"
level="=$markup.trl"
mkdir -p top/work
cd top/work
printf '4 2\n.##.\n..#.\n' >"../$level"
printf '; game: ant\n(program (defun %s (=x*/\\) (do =x*/\\ move-forward)) (%s turn-left))\n' "$markup" "$markup" >"=$markup.gp"
cat >my.yaml <<YAML
game:
  name: ant
  level: ../$level
population:
  size: 10
  prime: =$markup.gp
stages:
  /$markup: {generations: 1}
stop: {generations: 2}
compare:
  runs: 2
  variants:
    ../../escape:
    $scratch/absolute:
    =1+1:
    </title>$markup:
YAML

gparcade run my.yaml --out "$markup" --quiet >/dev/null
gparcade compare my.yaml --out "=$markup" --quiet >/dev/null
for page in "$markup/report.html" "=$markup/report.html"; do
  grep -qF '&lt;script&gt;' "$page" || fail "$page lacks the names"
  ! grep -qF "<script>'" "$page" || fail "a name is markup in $page"
done
[[ $(find "$scratch" -mindepth 1 -maxdepth 3 | wc -l) == 7 ]] || fail "something was written outside the output folders"

grep -q "^'=1+1," "=$markup/runs.csv" || fail "a variant is a formula in runs.csv"
gparcade evaluate "=$markup.gp" "$markup" --level "../$level" --csv scores.csv --quiet >/dev/null
! grep -E '(^|,)"?=' scores.csv "=$markup"/*.csv || fail "a name is a formula"

expect 0 "label=\"<script>'\\\"&amp;amp\"" gparcade inspect "=$markup.gp" --format dot
expect 0 "&lt;script&gt;&#39;&quot;&amp;amp" gparcade inspect "=$markup.gp" --format svg
gparcade inspect "=$markup.gp" --format cpp | "${CXX:-c++}" -std=c++17 -fsyntax-only -x c++ -

# The folders hold copies of all that they need.
rm "../$level" "=$markup.gp"
gparcade resume "$markup" --set stop.generations=3 --quiet >/dev/null
gparcade resume "=$markup" --set stop.generations=3 --quiet >/dev/null
