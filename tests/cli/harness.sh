# shellcheck shell=bash
# What the tests of the command line share. Each runs in an empty folder, with $GPARCADE as the program.
set -euo pipefail

source_dir=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
GPARCADE=$(realpath "${GPARCADE:-$source_dir/build/gparcade}")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

gparcade() { "$GPARCADE" "$@"; }

fail() {
  echo "FAILED at line ${BASH_LINENO[-2]}: $*" >&2
  exit 1
}

# Usage: expect STATUS TEXT COMMAND...   The command exits so, and its output holds the text.
expect() {
  local wanted=$1 text=$2 status=0 output
  shift 2
  output=$("$@" 2>&1) || status=$?
  [[ $status == "$wanted" && $output == *"$text"* ]] || fail "$* gave $status, not $wanted with '$text':"$'\n'"$output"
}

# Usage: same_run FOLDER FOLDER
same_run() {
  cmp "$1/generations.csv" "$2/generations.csv" || fail "$1 and $2 have other generations"
  cmp "$1/champion.gp" "$2/champion.gp" || fail "$1 and $2 have other champions"
  local table
  for table in hall_of_fame best events operators; do
    cmp "$1/$table.csv" "$2/$table.csv" || fail "$1 and $2 have another $table.csv"
  done
}

# Usage: await COMMAND...   Waits until the command succeeds.
await() {
  local tries
  for ((tries = 0; tries < 6000; tries++)); do
    if "$@" 2>/dev/null; then return; fi
    sleep 0.02
  done
  fail "never came true: $*"
}

# Usage: has_rows COUNT FILE
has_rows() { [[ -f $2 ]] && (($(wc -l <"$2") >= $1)); }

# Usage: on_ranks COUNT PROGRAM ARGUMENT...   The ranks talk through shared memory, with one thread each.
on_ranks() {
  local count=$1
  shift
  OMPI_ALLOW_RUN_AS_ROOT=1 OMPI_ALLOW_RUN_AS_ROOT_CONFIRM=1 timeout 300 \
    mpirun --oversubscribe --bind-to none --mca btl self,vader --mca btl_vader_single_copy_mechanism none \
    --mca mpi_yield_when_idle 1 -n "$count" "$@" --threads 1
}

# Usage: in_browser ADDRESS [OPTION...]   Prints a page as Chromium holds it after loading. Its log is browser.log.
in_browser() {
  local flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
    --disable-component-update --disable-sync --enable-logging=stderr "--user-data-dir=$scratch/profile")
  ((EUID != 0)) || flags+=(--no-sandbox)
  chromium "${flags[@]}" "${@:2}" --dump-dom "$1" 2>browser.log
}

# Usage: actions_in TRACE   Its actions, on one line.
actions_in() { tail -n +2 "$1" | cut -d, -f2 | paste -sd' '; }

# Usage: fly COURSE ACTION COUNT   The runner plays the action so many times, then stays.
fly() {
  awk -v action="$2" -v count="$3" 'BEGIN { print "action"; for (i = 0; i < 2000; i++) print i < count ? action : "-" }' >actions.csv
  gparcade replay --game runner --level "$1" --actions actions.csv
}
