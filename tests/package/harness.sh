# shellcheck shell=bash
# What the tests of the packages share. scripts/test-package runs them, with the .deb installed.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cli/harness.sh"

tiny=(--set population.size=20 --set islands.count=2 --set 'stop={generations: 2, seconds: null, target: null}'
  --set 'evaluation={episodes: 1, racing_episodes: 0, validation_episodes: 2, test_episodes: 2}' --quiet)

# Usage: tiny_run PRESET FOLDER PROGRAM...
tiny_run() { "${@:3}" run "$1" --out "$2" "${tiny[@]}" >/dev/null; }

examples=(cart experiment_in_code platformer_agent)

# Usage: build_examples [CMAKE_OPTION...]   A copy, so that they can reach nothing else of the checkout.
build_examples() {
  cp -r "$source_dir/examples" examples
  cmake -S examples -B built -G Ninja --log-level=WARNING "$@"
  cmake --build built --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}" \
    --target "${examples[@]}" >build.log || fail "$(tail -n 40 build.log)"
}

# Usage: holds FILTER COMMAND...   The JSON that the command prints passes the jq filter.
holds() {
  local output
  output=$("${@:2}" --json --quiet)
  jq -e "$1" <<<"$output" >/dev/null || fail "${*:2} does not give $1:"$'\n'"$output"
}
