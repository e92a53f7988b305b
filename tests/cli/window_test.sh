#!/usr/bin/env bash
# Playing in a real window, with real key presses, on a display of its own.
[[ ${1:-} == --inside ]] || exec xvfb-run --auto-servernum --server-args="-screen 0 1280x1024x24 -noreset" bash "$0" --inside
# shellcheck source=tests/cli/harness.sh
source "$(dirname "$0")/harness.sh"

# Xvfb has no graphics card, and imitating one is slow.
SDL_FRAMEBUFFER_ACCELERATION=0 timeout 60 "$GPARCADE" play --game platformer --record game.csv </dev/null >out &
player=$!

xdotool windowfocus --sync "$(timeout 60 xdotool search --sync --onlyvisible --name gparcade)"
# While it is paused, each full stop is one tick, so nothing here depends on time.
xdotool key p period keydown Right key period keydown a key period period comma keyup Right key period keyup a
xdotool key question question s period period q
wait "$player"

[[ $(actions_in game.csv) == "- R RJ J S -" ]] || fail "other keys were played: $(actions_in game.csv)"
expect 0 "tick 6" cat out
