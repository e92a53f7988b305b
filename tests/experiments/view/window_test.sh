#!/usr/bin/env bash
# Plays in a real window, with real key presses. Usage: xvfb-run --auto-servernum window_test.sh GPARCADE
set -euo pipefail
source "$(dirname "$0")/checks.sh"

# Xvfb has no graphics card, and imitating one is slow.
SDL_FRAMEBUFFER_ACCELERATION=0 "$gparcade" play --game platformer --record "$scratch/game.csv" </dev/null >"$scratch/out" &
player=$!
at_exit() { kill "$player" 2>/dev/null || true; }

window=$(timeout 30 xdotool search --sync --onlyvisible --name gparcade)
xdotool windowfocus --sync "$window"
# While it is paused, each full stop is one tick, so nothing here depends on time.
xdotool key p period keydown Right key period keydown a key period period comma keyup Right key period keyup a
xdotool key question question s period period q
wait "$player"

same "- R RJ J S -" "$(actions_in "$scratch/game.csv")"
grep -q "tick 6" "$scratch/out"
