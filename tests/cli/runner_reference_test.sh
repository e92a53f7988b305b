#!/usr/bin/env bash
# The worked examples on the original's courses, through `replay`.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

samples=${GPARCADE_REFERENCE_DATA:-$source_dir/../shared/data}/runner
if [[ ! -d $samples ]]; then
  echo "skipped: the reference data runner is not present"
  exit 77
fi
expect 0 "927,-,237,3837,level 2,won" fly "$samples/example.txt" - 0
expect 0 "1243,-,333,12466,level 2,won" fly "$samples/example.txt" D 16
expect 0 "91,-,303,273,level 1,dead" fly "$samples/example.txt" D 11
expect 0 "44,-,153,132,level 1,dead" fly "$samples/example.txt" U 14
expect 0 "32,U,45,96,level 1,dead" fly "$samples/example.txt" U 2000
expect 0 "39,D,471,117,level 1,dead" fly "$samples/example.txt" D 2000
expect 0 "21,-,237,12,level 1,dead" fly "$samples/complex_input.txt" - 0
