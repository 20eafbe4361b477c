# Bash completion. It asks babyshark for the commands, flags and names, so it cannot fall behind.
# shellcheck shell=bash

_babyshark() {
  local program=$1 word=$2 previous=$3 verb=${COMP_WORDS[1]} choices=
  _babyshark_ask() { "$program" --lang en --color never "$@" 2>/dev/null; }

  case $previous in
    --lang) choices='en ko' ;;
    --color) choices='auto always never' ;;
    --as) choices=$(_babyshark_ask check --help | sed -n 's/^ *--as NAME//p' | sed 's/,\| or / /g') ;;
    --format) [[ $verb == export ]] && choices='pairs icpc' || choices='text markdown json' ;;
    --mistake | mistakes) choices=$(_babyshark_ask mistakes | grep '^[a-z-]*$') ;;
    gen) choices=$(_babyshark_ask gen | cut -d' ' -f1) ;;
  esac
  if [[ $word == -* ]]; then
    choices=$(_babyshark_ask "$verb" --help | grep -o '^  --[a-z-]*')
  elif ((COMP_CWORD == 1)); then
    choices=$(_babyshark_ask --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _babyshark babyshark
