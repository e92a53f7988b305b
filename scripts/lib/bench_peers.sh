# shellcheck shell=bash disable=SC2154
# The parts of scripts/bench that time another program beside ours.

released_commit=626d7cb

# Usage: against_released LABEL RELEASED_PROGRAM PROGRAM CONFIG OPTION...
# The release makes a run, and then today's program makes the same from its config.yaml. The ratio goes to $work/ratios.
against_released() {
  local before now
  before=$(gparcade=$2 evolve "${@:4}" --set evaluation.test_episodes=1 | jq .seconds)
  rm -rf "$work/before" && mv "$work/run" "$work/before"
  now=$(gparcade=$3 evolve "$work/before/config.yaml" | jq .seconds)
  cmp "$work/before/generations.csv" "$work/run/generations.csv"
  row "$1" '%8.2f x' "$(calculate "$before / $now" | tee -a "$work/ratios")"
}

released() {
  heading "The same run as in $released_commit, on one thread"
  local old=$PWD/build-released config
  if [[ ! -d $old/source ]]; then
    mkdir -p "$old/source"
    git archive "$released_commit" | tar -x -C "$old/source"
  fi
  cmake -G Ninja -S tests/bench/released -B "$old" -DRELEASED="$old/source" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING >&2
  build "$old" gparcade bench_cart bench_user_games
  build build bench_cart bench_user_games

  local clock=(--set "stop={seconds: ${GPARCADE_BENCH_SECONDS:-10}, generations: null, target: null}")
  for config in snake:extended snake:rating pacman pacman/arcade platformer platformer/reactive gems/general runner; do
    local chosen=()
    [[ $config != *:* ]] || chosen=(--set "primitives=${config#*:}" --set islands.variants=null)
    against_released "$config" "$old/gparcade/gparcade" "$gparcade" "${config%:*}" "${clock[@]}" "${chosen[@]}"
  done
  row "  geometric mean" '%8.2f x' "$(jq -s 'map(log) | add / length | exp' "$work/ratios")"

  against_released snake "$old/gparcade/gparcade" "$gparcade" snake "${clock[@]}"
  against_released "ant/koza, 500 generations" "$old/gparcade/gparcade" "$gparcade" ant/koza --set stop.generations=500
  against_released "a user's cart" "$old/bench_cart" build/tests/bench_cart cart
  for config in balancer:all lander:formula lander:rating forager:all; do
    against_released "a user's $config" "$old/bench_user_games" build/tests/bench_user_games "${config%:*}" --set "primitives=${config#*:}"
  done
}

# DEAP's own ant example, at Koza's settings.
deap() {
  heading "Beside DEAP"
  install_missing python3-deap python3-numpy
  (cd "$work" && apt-get -qq download deap-doc 2>/dev/null)
  dpkg-deb -x "$work"/deap-doc_*.deb "$work/deap"
  cd "$work/deap/usr/share/doc/deap-doc/examples/gp" || return
  sed -i -e 's/population(n=300)/population(n=1024)/' -e 's/0.5, 0.2, 40/0.9, 0, 50/' \
    -e 's/gp.genFull, pset=pset, min_=1, max_=2/gp.genHalfAndHalf, pset=pset, min_=1, max_=5/' \
    -e 's/^def main/toolbox.decorate("mate", gp.staticLimit(lambda tree: tree.height, 16))\n&/' ant.py
  local theirs
  theirs=$(seconds_of /usr/bin/python3 ant.py)
  cd "$OLDPWD" || return
  row "its run of Koza's ant" '%8.1f s' "$theirs"
  row "run ant/koza, whole process" '%8.0f x' "$(calculate "$theirs / $(seconds_of koza_runs) * 20")"
}
