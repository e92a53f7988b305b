#!/usr/bin/env bash
# Input past a limit is refused under a 4 GiB cap on memory, and input just below it is read.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"
ulimit -v 4194304

# Usage: repeated COUNT TEXT   Each & in the text stands for its number.
repeated() { seq "$1" | sed "s/.*/$2/" | tr -d '\n'; }
# Usage: checked STATUS TEXT FILE [OPTION...]   The file's text comes from standard input.
checked() {
  cat >"$3"
  expect "$1" "$2" gparcade check --threads 1 "${@:3}"
}
program() { checked "$1" "$2" my.gp --game snake <<<"$3"; }
config() { checked "$1" "$2" my.yaml <<<"game.name: snake"$'\n'"$3"; }

expect 2 "larger than the limit of 32 MiB" gparcade replay --game snake --actions /dev/zero

nested() { echo "$(repeated "$1" '(do turn-left ') turn-right $(repeated "$1" ')')"; }
program 0 "1999 nodes" "$(nested 999)"
program 2 "nested more than 1000 deep" "$(nested 100000)"
tree=turn-left
for _ in {1..15}; do tree="(do $tree $tree)"; done
program 0 "65535 nodes" "$tree"
program 2 "more than 65535 nodes" "(do $tree turn-left)"
program 0 "1 node" "(program $(repeated 256 '(defun f& () turn-left)') (f1))"
program 2 "more than 256 functions" "(program $(repeated 257 '(defun f& () turn-left)') (f1))"

config 2 "more than 2000 items" "$(repeated 30000 'key&: 1|' | tr '|' '\n')"
config 2 "more than 100 stages" "stages: {$(repeated 101 's&: {generations: 1},')}"
config 0 "valid" "stages: {$(repeated 100 's&: {generations: 1},')}"
config 0 "1000 variants" "compare.variants: {$(repeated 1000 'v&: {seed: &},')}"
config 2 "1 to 1000 names" "compare.variants: {$(repeated 1001 'v&: ,')}"
config 2 "more than 32 keys" "compare.grid: {$(repeated 33 'key&: 1,')}"
large="islands.variants: [$(repeated 2000 '{},')]"
config 2 "more than 250000 values" "$large"$'\n'"compare.variants: {$(repeated 1000 'v&: ,')}"
config 2 "more than 250000 values" "$large"$'\n'"compare.grid: {seed: 1-1000}"

{ echo turn-left; head -c 25M /dev/zero | tr '\0' ' '; } >padded.gp
config 2 "64 MiB together" "population.prime: [$(repeated 500 'padded.gp,')]"

config 2 "at most 10000 islands" "islands: {count: 10001, topology: complete}"
config 2 "the islands need" "population.size: 10000000"
config 2 "the islands need" "population: {size: 100000, max_nodes: 9000, max_depth: 99, init: ptc2, init_min_nodes: 8000}"
# Programs that may grow to 100 nodes are reckoned at over half of the memory, though these stay small.
expect 0 "up to 1 run at a time" gparcade compare ant --runs 1 --threads 2 --out wide --set stop.seconds=0 \
  --set 'population={size: 1500000, max_nodes: 100, init_max_depth: 1}' --set variation.unique=false --set output.checkpoints=false
if gparcade list | grep -q '^  pacman '; then
  expect 2 "the levels of" gparcade run pacman --level generated --out never --threads 1 \
    --set evaluation.validation_episodes=1000000
  [[ ! -e never ]] || fail "a run that cannot fit has begun"
fi
