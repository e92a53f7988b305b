#!/usr/bin/env bash
# The report's replay in a real browser: play, speed, pause and the slider.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

gparcade run ant --out run --quiet --set stop.generations=1 --set population.size=20 >/dev/null
{ cat run/report.html && echo "<script>$(cat "$source_dir/tests/cli/replay_driver.js")</script>"; } >driven.html

title() { in_browser "file://$PWD/driven.html" | grep '<title>'; }
# The ant takes 15 steps a second.
expect 0 "<title>15 45 45 true 100 true</title>" title
