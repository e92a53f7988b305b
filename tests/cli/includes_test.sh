#!/usr/bin/env bash
# Includes point one way: experiments -> games -> gp, and no folders include each other.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

(cd "$source_dir" && grep -roE '^#include "[^"]+"' gp games experiments) |
  sed -E 's|/[^/]*:#include "| |; s|/[^/]*"$||' | sort -u >folders.txt
has_rows 50 folders.txt || fail "too few includes were found"
if grep -E '^(gp\S* (games|experiments)|games\S* experiments)' folders.txt; then fail "these point the wrong way"; fi
tsort folders.txt >/dev/null || fail "these folders include each other"
