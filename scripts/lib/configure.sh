# shellcheck shell=bash

# Usage: configure FOLDER [CMAKE_OPTION...]
configure() {
  local folder=$1
  shift
  # A folder that was configured before keeps its generator.
  CMAKE_GENERATOR=Ninja cmake -S . -B "$folder" -DGPARCADE_TESTS=ON --log-level=WARNING "$@" >&2
}

# Usage: build FOLDER [TARGET...]
build() {
  local folder=$1
  shift
  cmake --build "$folder" --parallel "$(nproc)" --target "${@:-all}" >&2
}

# Usage: run_tests FOLDER [CTEST_OPTION...]
run_tests() {
  local folder=$1
  shift
  ctest --test-dir "$folder" --parallel "$(nproc)" --output-on-failure --timeout 900 "$@"
  # ctest names the tests that were skipped, but not why.
  grep -h '^skipped:' "$folder/Testing/Temporary/LastTest.log" | sort -u || true
}
