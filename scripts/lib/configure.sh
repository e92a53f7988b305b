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
