# shellcheck shell=bash
# What the parts of scripts/bench share. It sets $work, $gparcade and $yardstick.
# shellcheck disable=SC2154

calculate() { jq -n "$1"; }
heading() { printf '\n%s\n' "$*"; }

# Usage: row LABEL FORMAT VALUE...
row() {
  printf '  %-52s' "$1"
  # shellcheck disable=SC2059
  printf "$2\n" "${@:3}"
}

# The ticks in a second of whatever prints an evaluation or a summary as JSON.
ticks_per_second() { "$@" | jq '.ticks_per_second // (.ticks_simulated // .ticks) / .seconds'; }

# The wall-clock seconds of a whole process.
seconds_of() {
  local start=$EPOCHREALTIME
  "$@" >/dev/null
  calculate "$EPOCHREALTIME - $start"
}

# Usage: evolve CONFIG OPTION...   On $threads threads or one, and without a report unless an option asks.
# It prints the summary, with the speed of the ticks that were really stepped.
evolve() {
  rm -rf "$work/run"
  local speed
  speed=$("$gparcade" run "$1" --out "$work/run" --quiet --threads "${threads:-1}" --set output.report=false "${@:2}" |
    sed -n 's|.* \([^ ]*\) M moves/s.*|\1|p')
  jq ".ticks_per_second = $speed * 1e6" "$work/run/summary.json"
}

# Usage: evolve_for SECONDS CONFIG OPTION...
evolve_for() {
  evolve "$2" --set "stop={seconds: $1, generations: null, target: null}" --set evaluation.test_episodes=1 "${@:3}"
}

evaluate() { "$gparcade" evaluate "$@" --threads 1 --json --quiet; }

# Usage: speed_row LABEL COMMAND...   Beside the yardstick, which is $yardstick ticks a second.
speed_row() {
  local speed
  speed=$(ticks_per_second "${@:2}")
  row "$1" '%8.2f M ticks/s  %6.3f x the yardstick' "$(calculate "$speed / 1e6")" "$(calculate "$speed / $yardstick")"
}

# Usage: programs_row LABEL COMMAND...
programs_row() { row "$1" '%8.0f k programs/s' "$("${@:2}" | jq '.individuals / .seconds / 1000')"; }

# Usage: time_row LABEL COMMAND...
time_row() { row "$1" '%8.3f s' "$(seconds_of "${@:2}")"; }
