#!/usr/bin/env bash
# Watching and playing in a real terminal.
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

terminal() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
trap 'terminal kill-server; rm -rf "$scratch"' EXIT
shows() { [[ $(terminal capture-pane -p) == *"$1"* ]]; }
# Usage: start COLUMNS ROWS ARGUMENT...
start() {
  terminal resize-window -x "$1" -y "$2"
  shift 2
  terminal send-keys "clear; '$GPARCADE' $*; echo status \$?" Enter
  await shows "Score 0"
}

terminal new-session -d -c "$scratch" "env -u DISPLAY -u WAYLAND_DISPLAY HISTFILE=/dev/null bash --norc"

echo '(if-food-ahead (move-forward) (turn-right))' >ant.gp
# A terminal without colours works too.
terminal send-keys "export TERM=xterm-mono" Enter
start 80 24 watch ant.gp --game ant --paused
await shows "if-food-ahead"
terminal send-keys . . . ,
await shows "tick 2 "
terminal send-keys t Left . t q
await shows "status 0"
await shows "tick 3, score 2"

# Keys latch, and the recording replays.
terminal send-keys "export TERM=xterm-256color" Enter
start 80 24 play --game platformer --record game.csv
terminal send-keys p . Right s . . a . Space . '?'
await shows "freeze creatures"
terminal send-keys '?' q
await shows "status 0"
[[ $(actions_in game.csv) == "- RS RS RJS -" ]] || fail "keys did not latch: $(actions_in game.csv)"
gparcade replay --game platformer --actions game.csv | cmp - game.csv

# A small terminal follows the ant to the far side of its grid.
# Ctrl-C restores it, and keeps the recording.
start 30 8 play --game ant --record ant.csv
terminal send-keys Left Up
await shows "tick 2"
await shows "▲"
terminal send-keys C-c
await shows "status 130"
[[ $(terminal display-message -p '#{alternate_on}#{cursor_flag}') == 01 ]] || fail "the terminal is not restored"
[[ $(actions_in ant.csv) == "L F" ]] || fail "the recording is lost"
