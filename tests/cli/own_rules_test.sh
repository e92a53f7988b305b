#!/usr/bin/env bash
# A program plays under the rules that it was made for, wherever its file lies.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

printf '5 4\n.##\n..#\n..###\n' >"my: #1.trl"
gparcade run ant --level "my: #1.trl" --set game.steps=11 --set population.size=20 --set stop.generations=3 \
  --set output.report=false --out run --quiet >/dev/null
rm "my: #1.trl"

result() { gparcade evaluate "$@" --episodes 1 --json | jq -c '[.mean, .ticks, .trained_with]'; }
own=$(jq -c '[.test.mean, .test.ticks, null]' run/summary.json)

mkdir elsewhere
cp run/champion.gp elsewhere/copy.gp
gparcade inspect run --simplify --format sexpr >elsewhere/simple.gp
gparcade inspect elsewhere/copy.gp --format sexpr | sed 's/$/\r/' >elsewhere/crlf.gp
grep -v '^;' run/champion.gp >run/unmarked.gp
ln -s ../run/unmarked.gp elsewhere/link.gp
for player in run run/champion.gp run/unmarked.gp elsewhere/*.gp; do
  [[ $(result "$player") == "$own" ]] || fail "$player plays under other rules"
done
[[ $(cd run && result unmarked.gp) == "$own" ]] || fail "a bare name is not seen to be in the folder"

expect 0 "game.level=inputs/1/my: #1.trl, game.steps=11." gparcade evaluate elsewhere/copy.gp
expect 0 "run was trained with game.steps=11." gparcade evaluate run --set game.steps=12
[[ $(result run --level "run/inputs/1/my: #1.trl") == "$own" ]] || fail "a level is another under another path"

# Beside another player, it meets that one's game, and is said to.
printf '; game: ant\n; set: a remark, not a key\n(move-forward)\n' >plain.gp
gparcade evaluate plain.gp elsewhere/copy.gp --episodes 1 --json |
  jq -e '.[0].options == .[1].options and .[1].trained_with["game.steps"] == "11"' >/dev/null || fail "two games in one table"

expect 2 "plain.gp:1: this is a program for 'ant'" gparcade evaluate plain.gp --game snake
expect 2 "a program for 'ant'" gparcade watch run --game snake
printf '; game: snake\n(move-forward)\n' >snake.gp
expect 2 "a program for 'snake'" gparcade evaluate run snake.gp
printf '; game: ant\n; game.stepz: 3\n(move-forward)\n' >typo.gp
expect 2 "typo.gp:2: unknown key" gparcade evaluate typo.gp

# Several levels travel too, though two have one name.
mkdir one two
printf '4 2\n.###\n' >one/level.trl
printf '4 3\n.#\n.#\n.##\n' >two/level.trl
gparcade run ant --level one/level.trl --level two/level.trl --set game.steps=9 --set population.size=20 \
  --set stop.generations=2 --set output.report=false --out both --quiet >/dev/null
cp both/champion.gp both.gp
own=$(gparcade evaluate both --episodes 2 --json | jq -c 'del(.player, .seconds)')
rm -r one two both
[[ $(gparcade evaluate both.gp --episodes 2 --json | jq -c 'del(.player, .seconds)') == "$own" ]] || fail "a list of levels was lost"
[[ $own == *inputs/1/level.trl*inputs/2/level.trl* ]] || fail "a repeated --level was dropped"
