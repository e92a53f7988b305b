#!/usr/bin/env bash
# A report with a large tree, in a real browser at 390 px.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

command -v chromium >/dev/null || exit 77

cp -r "$source_dir/results/platformer/reactive" run
cp "$source_dir/tests/stored/format-1/generations.csv" run
gparcade report run >/dev/null
{ cat run/report.html && echo "<script>$(cat "$source_dir/tests/cli/phone_driver.js")</script>"; } >driven.html
echo '<script>onmessage = (event) => (document.title = event.data)</script>
<iframe src="driven.html" width="390" height="800"></iframe>' >phone.html

expect 0 "drawn; faults: []</title>" in_browser "file://$PWD/phone.html" --virtual-time-budget=5000
