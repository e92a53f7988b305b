#!/usr/bin/env bash
# Every option is obeyed or refused, and what `run` prints is true.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

printf '; game: ant\n(move-forward)\n' >ant.gp
printf 'action\nF\n' >moves.csv

expect 0 "--episodes N (=1000)" gparcade evaluate --help
expect 0 "plays 1000 episodes" gparcade evaluate ant.gp
expect 0 "plays 5 episodes" gparcade evaluate ant.gp --episodes 5 --episodes 5
expect 2 "both '5' and '6'" gparcade evaluate ant.gp --episodes 5 --episodes 6
expect 2 "--out: its value is empty" gparcade run ant --out ''
expect 0 "\`memory.registers\` has no effect on programs without" gparcade run ant --set memory.registers=4 \
  --set stop.generations=1 --out idle
[[ $(gparcade run idle/config.yaml --out again 2>&1) != *"no effect"* ]] || fail "a stored default is remarked on"
expect 2 "use --seed" gparcade evaluate ant.gp --set seed=3
for command in "evaluate ant.gp" "inspect ant.gp" "watch ant.gp" "check ant.gp" "list ant" "preview --game ant" \
  "play --game ant" "replay --game snake --actions moves.csv"; do
  read -ra words <<<"$command"
  expect 2 "'population' has no effect" gparcade "${words[@]}" --set population.size=5
done
expect 2 "--json: it does not apply" gparcade replay --game snake --actions moves.csv --json
expect 2 "--json: it does not apply" gparcade preview --game ant --json
expect 2 "--level: it does not apply" gparcade resume . --level=x
expect 2 "--set: it does not apply" gparcade report . --set seed=1
expect 2 "says otherwise" gparcade run ant --seed 1 --set seed=2
expect 2 "says otherwise" gparcade run ant --level a --set game.level=b
expect 2 "says otherwise" gparcade compare ant --runs 1 --set compare.runs=2
expect 2 "already given" gparcade preview a --game ant --level b
expect 2 "already given" gparcade list ant --game snake
expect 2 "--keys: works only" gparcade list ant --keys
expect 2 "--markdown: works only" gparcade list --markdown --json
expect 2 "--solve: works only" gparcade check ant --solve
expect 2 "--seed: works only" gparcade check ant.gp --seed 2
expect 2 "--episodes: works only" gparcade inspect ant.gp --episodes 2
expect 2 "--profile: works only" gparcade inspect ant.gp --profile --format sexpr
expect 2 "--text: works only" gparcade watch ant.gp --gif a.gif --text

tiny=(--set population.size=10 --set islands.count=1 --set stop.generations=4 --set output.report=false --quiet)
expect 0 "the command \`compare\`" gparcade run ant "${tiny[@]}" --set compare.runs=3
expect 0 "generation 4: fitness" gparcade run ant "${tiny[@]}" --set output.champions=true --set islands.interval=2

stage=(--set 'stages={easy: {game: {steps: 9}, generations: 4}}')
expect 0 "never trained on the game itself" gparcade run ant "${tiny[@]}" "${stage[@]}" --out staged
jq -e '.unfinished_stage == "easy"' staged/summary.json >/dev/null || fail "the summary hides the stage"
expect 0 "that it was trained on" gparcade resume staged --set stop.generations=5

expect 0 "One gives no interval" gparcade run snake "${tiny[@]}" --set evaluation.test_episodes=1

# A stored run's stages follow its game where they only repeat it.
printf '4 4\n.##\n..#\n..#\n' >trail.trl
gparcade run staged/config.yaml --level trail.trl --out moved --quiet >/dev/null
gparcade run ant "${tiny[@]}" "${stage[@]}" --set stop.generations=5 --set stop.target=null --level trail.trl --out direct >/dev/null
same_run moved direct
