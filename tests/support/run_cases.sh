#!/usr/bin/env bash
# Runs a Catch2 program. Where it passes but lacked reference data, exits with 77, which ctest counts as skipped.
status=0
output=$("$@" 2>&1) || status=$?
echo "$output"
if ((status == 0)) && grep -q '^skipped:' <<<"$output"; then exit 77; fi
exit "$status"
