# shellcheck shell=bash
# The parts of scripts/bench about a researcher's own questions.
# shellcheck disable=SC2154
source scripts/lib/conda.sh

questions() {
  heading "Formulas, lists of levels and what a run keeps: at the usual size, and at ten times that"
  local times level fixed=(--set population.size=200 --set islands.count=2 --set islands.restart_after=null)
  for times in 1 10; do
    echo "  x $times"
    local long=("${fixed[@]}" --set "stop={generations: $((20 * times)), seconds: null, target: null}")
    programs_row "snake" evolve snake "${long[@]}"
    programs_row "  with a fitness formula" evolve snake "${long[@]}" --set 'fitness=score - 0 * turns'
    programs_row "  with registers and functions" evolve snake "${long[@]}" --set 'primitives.with=[store, recall, if, less, constant, sin]'
    programs_row "  with three objectives" evolve snake "${long[@]}" --set selection.method=nsga2 --set 'objectives=[score, -turns, -nodes]'
    rm -rf "$work/mazes" && mkdir "$work/mazes"
    for ((level = 1; level <= 10 * times; level++)); do
      "$gparcade" preview generated --game pacman --seed "$level" --format source >"$work/mazes/$level.txt"
    done
    time_row "evaluate on $((10 * times)) mazes" evaluate agent:greedy --game pacman --level "$work/mazes" --episodes $((200 * times))
    time_row "run on them" evolve pacman --level "$work/mazes" --set "stop={generations: 2, seconds: null}" --set evaluation.test_episodes=10
    evolve ant --set stop.target=null --set population.size=20 --set stop.generations=$((5000 * times)) >/dev/null
    time_row "report --figures, $((5000 * times)) generations" "$gparcade" report "$work/run" --figures "$work/figures"
    time_row "inspect --generation, the last" "$gparcade" inspect "$work/run" --generation $((5000 * times - 1))
    evolve snake --set population.size=$((5000 * times)) --set stop.generations=2 >/dev/null
    time_row "population, $((10000 * times)) programs" "$gparcade" population "$work/run"
    time_row "inspect --importance, $((100 * times)) episodes" "$gparcade" inspect results/pacman/default --importance --episodes $((100 * times)) --threads 1
    rm -rf "$work/study"
    time_row "compare, $((20 * times)) small runs" "$gparcade" compare ant --runs $((20 * times)) --set stop.generations=3 --out "$work/study" --threads 1 --quiet
    time_row "evaluate that comparison" evaluate "$work/study"
  done
}

# Usage: score_row LABEL CONFIG OPTION...   On all cores.
score_row() {
  row "$1" '%s' "$(threads=$(nproc) evolve "${@:2}" | jq -r '"scores \(.test.mean), wins \(.test.win_rate), in \(.seconds | round) s"')"
}

search() {
  heading "The default search, against the clock"
  local seed
  echo 'game: snake' >"$work/bare.yaml"
  for seed in {1..10}; do
    score_row "snake, seed $seed" snake --seed $((3000 + seed)) --set stop.seconds=15
    score_row "  bare" "$work/bare.yaml" --seed $((5000 + seed)) --set 'stop={seconds: 30, target: perfect}'
  done
  score_row "platformer/reactive" platformer/reactive --set stop.seconds=60
  score_row "pacman" pacman --set stop.seconds=30
  score_row "pacman/roaming" pacman/roaming
  score_row "gems/roaming" gems/roaming
}

python() {
  heading "Through Python"
  in_environment env -C "$work" "$environment/bin/python" "$PWD/tests/bench/from_python.py" | sed 's/^/  /'
}
