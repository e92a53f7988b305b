#!/usr/bin/env bash
# The examples build with the last commit fetched into them: unoptimised, with two games and no optional part.
# shellcheck source=tests/package/harness.sh
source "$(dirname "$0")/harness.sh"

build_examples -DGPARCADE_GIT_URL="$source_dir" -DGPARCADE_GIT_TAG="$(git -C "$source_dir" rev-parse HEAD)" \
  -DCMAKE_BUILD_TYPE=None -DCMAKE_CXX_FLAGS=-O0 -DGPARCADE_WARNINGS_AS_ERRORS=ON \
  -DGPARCADE_WINDOW=OFF -DGPARCADE_MPI=OFF "-DGPARCADE_GAMES=snake;platformer"

echo "game: cart" >cart.yaml
tiny_run cart.yaml cart built/cart
holds '.episodes == 2' built/cart evaluate cart --episodes 2
holds '.mean > 0' built/platformer_agent evaluate agent:hopper --game platformer --episodes 2

tiny_run snake installed gparcade
tiny_run snake fetched built/cart
same_run installed fetched
