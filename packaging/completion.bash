# shellcheck shell=bash
# Completes gparcade's commands, options, games and presets, by asking the program for them.

_gparcade_section() { sed -n "/^$1:/,/^\$/s/^  \([^ ]*\).*/\1/p"; }

_gparcade() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} choices=
  if ((COMP_CWORD == 1)); then
    choices="$("$program" --help | _gparcade_section Commands) --help --version"
  elif [[ $word == -* ]]; then
    choices=$("$program" "$command" --help 2>/dev/null | sed 's/-h \[ //' | _gparcade_section Options)
  elif [[ $previous == --game || $previous == list ]]; then
    choices=$("$program" list | _gparcade_section Games)
  elif [[ $previous == --set ]]; then
    choices=$("$program" list --keys | _gparcade_section Keys | sed 's/$/=/')
    compopt -o nospace 2>/dev/null
  elif [[ $previous =~ ^(resume|report|population)$ ]]; then
    compopt -o dirnames 2>/dev/null
  elif [[ $previous =~ ^(run|compare|check)$ ]]; then
    choices="$("$program" list | _gparcade_section Presets)"
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _gparcade gparcade
