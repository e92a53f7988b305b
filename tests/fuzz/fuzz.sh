#!/usr/bin/env bash
# Fuzzes one reader, starting from the project's own files. An input that fails is saved beside the fuzzer.
# Usage: tests/fuzz/fuzz.sh program|foreign-program|config|level|foreign-level|actions|checkpoint|raced-checkpoint GAME [LIBFUZZER_OPTION...]
GPARCADE=${GPARCADE:-$(dirname "$0")/../../build-sanitize/gparcade}
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/../cli/harness.sh"
reader=$1 game=$2
shift 2

cat >tiny.yaml <<YAML
game: {name: $game}
population: {size: 3, max_nodes: 40}
functions: {count: 1, arguments: 1}
islands: {count: 2, interval: 1, restart_after: 3, variants: [{selection: {method: lexicase}}, {}]}
evaluation: {episodes: 1, validation_episodes: 1, test_episodes: 1}
stop: {generations: 2}
output: {report: false}
YAML
# Checkpoints of the default search hold more.
[[ $reader != raced-checkpoint ]] || sed -i '/^islands/d; s/{episodes: 1, /{/; s/, max_nodes: 40//' tiny.yaml
reader=${reader#raced-}
gparcade run tiny.yaml --out run --threads 1 --quiet >/dev/null

shopt -s nullglob
case $reader in
  program)
    echo "(program (defun twice (x) (do x x)) (defun half () 0.5) (twice (rate (+ (half) -1e3))))" >functions.gp
    seeds=(run/champion.gp functions.gp "$source_dir/results/$game"/*/champion.gp) ;;
  config)
    sed 's/^seed.*/stages: {easy: {game: \&small {width: 9}, generations: 1}, next: {game: {<<: *small}, fitness: 1}}/' \
      run/config.yaml >staged.yaml
    echo "{game.name: $game, compare: {variants: {a: , b: {seed: 2}}, grid: {selection.size: 2-3}}}" >grid.yaml
    echo "{game: $game, fitness: 'max(score, -1.5e2) / (1 + sqrt(ticks))', objectives: [min(won, depth), -nodes]}" >formulas.yaml
    seeds=(tiny.yaml formulas.yaml staged.yaml grid.yaml "$source_dir/configs"/{ant,snake,runner}/*.yaml "$source_dir/tests/formats/refused"/*.params) ;;
  level) seeds=("$source_dir/games/$game/levels"/*) ;;
  foreign-program) seeds=("$source_dir/tests/formats/$game"/*.gp) ;;
  foreign-level) seeds=("$source_dir/tests/formats"/{"$game",refused}/*.{txt,lay,bd}) ;;
  actions)
    for action in F L R U D J RJS -; do
      printf 'A title\r\n"tick";"Action"\r\n1;%s\r\n;\r\n2;"%s"\r\n' "$action" "$action" >"$action.csv"
    done
    seeds=(./*.csv) ;;
  checkpoint)
    # Without its clock time, which follows the first line and the first block's frame.
    dd if=/dev/zero of=run/checkpoint bs=1 count=8 seek=$(($(head -n 1 run/checkpoint | wc -c) + 16)) conv=notrunc status=none
    seeds=(run/checkpoint) ;;
  *) fail "there is no reader $reader" ;;
esac

fuzzer=$(dirname "$GPARCADE")/tests/fuzz/${reader#foreign-}_fuzz
IFS=,
"$fuzzer" -seed_inputs="${seeds[*]}" -artifact_prefix="$fuzzer-$game-" -verbosity=0 -print_final_stats=1 -timeout=120 "$@"
