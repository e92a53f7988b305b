#!/usr/bin/env bash
# The generated pages of the manual agree with the program.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

GPARCADE=$GPARCADE "$source_dir/scripts/reference" --check
