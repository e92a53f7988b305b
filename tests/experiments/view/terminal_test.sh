#!/usr/bin/env bash
# Plays in a real terminal. Usage: terminal_test.sh GPARCADE
set -euo pipefail
source "$(dirname "$0")/checks.sh"

terminal() { tmux -u -S "$scratch/tmux" -f /dev/null "$@"; }
at_exit() { terminal kill-server 2>/dev/null || true; }
screen() { terminal capture-pane -p; }
shows() { screen | grep -qF -- "$1"; }
expect() { eventually shows "$1" || { screen; fail "the terminal does not show: $1"; }; }
# Usage: start COLUMNS ROWS ARGUMENT...
start() {
  terminal resize-window -x "$1" -y "$2"
  shift 2
  terminal send-keys "clear; '$gparcade' $*; echo status \$?" Enter
  expect "? keys"
}

terminal new-session -d -c "$scratch" "env -u DISPLAY -u WAYLAND_DISPLAY bash --norc"

echo '(if-food-ahead (move-forward) (turn-right))' >"$scratch/ant.gp"
start 80 24 watch ant.gp --game ant --paused
expect "if-food-ahead"
terminal send-keys . . . ,
expect "tick 2 "
expect "Score 2"
terminal send-keys t Left . t q
expect "status 0"
expect "tick 3, score 2"

# Keys latch, and the recording replays.
start 80 24 play --game platformer --record game.csv
terminal send-keys p . Right s . . a . Space . '?'
expect "freeze creatures"
terminal send-keys '?' q
expect "status 0"
same "- RS RS RJS -" "$(actions_in "$scratch/game.csv")"
same "$(cat "$scratch/game.csv")" "$("$gparcade" replay --game platformer --actions "$scratch/game.csv")"

# A small terminal follows the ant to the far side of its grid.
start 30 8 play --game ant
terminal send-keys Left Up
expect "tick 2"
expect "▲"

terminal send-keys C-c
expect "status 130"
same 01 "$(terminal display-message -p '#{alternate_on}#{cursor_flag}')"

status=0
env -u DISPLAY -u WAYLAND_DISPLAY "$gparcade" play --game ant </dev/null 2>"$scratch/error" || status=$?
same 2 "$status"
grep -q "neither a display nor a terminal" "$scratch/error"
