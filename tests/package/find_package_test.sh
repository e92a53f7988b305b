#!/usr/bin/env bash
# The examples build against the installed library, and each does what the manual says.
# shellcheck source=tests/package/harness.sh
source "$(dirname "$0")/harness.sh"

examples+=(methods pendulum tartarus)
build_examples -DCMAKE_PREFIX_PATH=/usr

built/experiment_in_code >experiment.txt
expect 0 "migration after generation 5:" cat experiment.txt
eaten=$(sed -n 's/^on unseen episodes it eats \([0-9]*\).*/\1/p' experiment.txt)
((eaten >= 30)) || fail "the callback should go on to 40 apples, not $eaten"
(($(grep -c ^migration experiment.txt) < 100)) || fail "the callback did not end the run"

holds '.[0].mean > .[1].mean' built/platformer_agent evaluate agent:hopper agent:sprinter --game platformer \
  --set game.difficulty=1 --episodes 100
built/platformer_agent watch agent:hopper --game platformer --gif hopper.gif --seconds 1 &>/dev/null
expect 0 "GIF image" file hopper.gif

(($(wc -l <examples/cart.cpp) <= 60)) || fail "the cart has more than 60 lines"
cat >cart.yaml <<'YAML'
game: cart
population: {size: 200}
evaluation: {test_episodes: 200}
stop: {generations: 20}
compare: {runs: 5, variants: {evolved: {}, blind: {primitives: [push-left, push-right, do]}}}
YAML
# The textbook control for the least time: push right while x + v|v| is negative.
echo "(if (less (add position (multiply velocity (max velocity (subtract 0 velocity)))) 0) push-right push-left)" \
  >textbook.gp
built/cart run cart --out random --set population.size=200 --set stop.generations=1 --quiet >/dev/null
built/cart run cart.yaml --out learned --quiet >/dev/null
holds '.[1].mean > .[0].mean + 15 and .[1].mean > 0.97 * .[2].mean and .[1].win_rate > 0.99' \
  built/cart evaluate random learned textbook.gp
expect 0 velocity built/cart inspect learned --simplify --profile
built/cart watch learned --gif cart.gif --seconds 1 &>/dev/null
expect 0 "GIF image" file cart.gif

built/cart run cart.yaml --out extended --set stop.generations=5 --quiet >/dev/null
built/cart resume extended --set stop.generations=20 --quiet >/dev/null
same_run learned extended
on_ranks 2 built/cart run cart.yaml --out spread --quiet >/dev/null
same_run learned spread
holds '.pairs[0] | .a12 == 1 and .p < 0.05' built/cart compare cart.yaml --out compared --set stop.generations=3

for limit in methods:40 pendulum:50 tartarus:70; do
  (($(wc -l <"examples/${limit%:*}.cpp") <= ${limit#*:})) || fail "the example $limit has too many lines"
done

expect 0 "a chance that falls with the rank" built/methods list
expect 0 selection.bias built/methods list --keys
expect 2 "selection.bias: expected a number from 0 to 1" built/methods check ant --set selection.bias=2
holds '[.variants[].name] == ["built-in", "rank", "swap"] and ([.variants[].ticks_simulated] | unique | length) == 3' \
  built/methods compare examples/methods.yaml --runs 3 --set stop.generations=5 --out methods
own=(ant --set selection.method=rank --set variation.swap=1 --set islands.count=3 --set stop.target=null --quiet)
built/methods run "${own[@]}" --set stop.generations=12 --out whole --threads 3 >/dev/null
on_ranks 2 built/methods run "${own[@]}" --set stop.generations=5 --out parts >/dev/null
built/methods resume parts --set stop.generations=12 --quiet >/dev/null
same_run whole parts

holds '.test.mean > -160' built/pendulum run examples/pendulum.yaml --out swung
printf 'action\n2\n-0.5\n' >torques.csv
built/pendulum replay --game pendulum --actions torques.csv >trace.csv
[[ $(actions_in trace.csv) == "2 -0.5" ]] || fail "the trace lost its torques"
built/pendulum inspect swung --format cpp >player.hpp
"${CXX:-c++}" -std=c++17 -fsyntax-only -x c++ player.hpp

holds '.test.mean > 3' built/tartarus run tartarus --out pushed --set evaluation.episodes=16 --set stop.generations=40
expect 0 "Decisions: 8000" built/tartarus inspect pushed --simplify --profile

# Usage: lacks WORD PART   With the word misspelt, the cart gets one short error, which names the part.
lacks() {
  sed "s/\b$1\b/misspelt/g" examples/cart.cpp >broken.cpp
  if "${CXX:-c++}" -std=c++20 -fsyntax-only -I/usr/include/gparcade broken.cpp 2>errors.txt; then
    fail "a game without $1 compiles"
  fi
  expect 0 "a game needs: $2" cat errors.txt
  (($(grep -c 'error:' errors.txt) == 1 && $(wc -l <errors.txt) <= 15)) || fail "too long:"$'\n'"$(<errors.txt)"
}
lacks name "static constexpr auto name"
lacks State "struct State"
lacks start "State start(Seed) const"
lacks step "bool step(State&, Action) const"
lacks outcome "Outcome outcome(const State&) const"
lacks declare "static void declare(Table<G>&)"
