#!/usr/bin/env bash
# The installed program plays every game from an empty folder, and bash completes it.
# shellcheck source=tests/package/harness.sh
source "$(dirname "$0")/harness.sh"

for folder in "$source_dir"/configs/*/; do
  game=$(basename "$folder")
  tiny_run "$game" "$game" gparcade
  [[ -s $game/report.html ]] || fail "$game has no report"
  holds '.episodes == 2' gparcade evaluate "$game" --episodes 2
done
tiny_run snake spread on_ranks 2 "$GPARCADE"
same_run snake spread

gparcade check /usr/share/gparcade/configs/pacman/arcade.yaml >/dev/null
gparcade check /usr/share/gparcade/levels/ant/santa-fe.trl --game ant >/dev/null

# The tutorial, word for word, but for the build and the viewer that waits for a person.
awk '/^```/ { on = $0 == "```sh"; next } on && !/^scripts\/|^export |--worst/' "$source_dir/docs/tutorial.md" >tutorial.sh
expect 0 identical bash -e tutorial.sh

for library in libtbb libyaml-cpp libboost-program-options; do
  expect 0 "$library" dpkg-query --show --showformat="\${Depends}" gparcade
done

# shellcheck source=packaging/completion.bash
source /usr/share/bash-completion/completions/gparcade

# Usage: completes WORD... WANTED   The last word, after the others, has just this completion.
completes() {
  COMP_WORDS=(gparcade "${@:1:$#-1}") COMP_CWORD=$(($# - 1)) COMPREPLY=()
  # As in an interactive shell, a command that fails in there ends nothing.
  _gparcade gparcade "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
  [[ ${COMPREPLY[*]} == "${*: -1}" ]] || fail "'${COMP_WORDS[*]}' is completed to '${COMPREPLY[*]}'"
}
completes eva evaluate
completes run ant/ko ant/koza
completes watch --wor --worst
completes play --game pac pacman
completes run snake --set stop.gen stop.generations=
completes resume runs/ ""
