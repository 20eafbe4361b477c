# Bash completion. It asks babyshark for the commands, flags and names, so it cannot fall behind.
# shellcheck shell=bash

_babyshark() {
  local program=$1 word=$2 previous=$3 choices='' at=1 verb i
  while [[ ${COMP_WORDS[at]} == --lang || ${COMP_WORDS[at]} == --color ]]; do ((at += 2)); done
  verb=${COMP_WORDS[at]}
  for ((i = 1; i < COMP_CWORD; i++)); do
    [[ ${COMP_WORDS[i]} == -- ]] || continue
    # A command follows, and then its own words, for which the shell offers files.
    COMPREPLY=()
    if [[ $verb == check && $previous == -- ]]; then mapfile -t COMPREPLY < <(compgen -c -- "$word" | sort -u); fi
    return
  done
  _babyshark_ask() { "$program" --lang en --color never "$@" 2>/dev/null; }

  case $previous in
    --lang) choices='en ko' ;;
    --color) choices='auto always never' ;;
    --as) choices=$(_babyshark_ask check --help | sed -n 's/^ *--as NAME//p' | sed 's/,\| or / /g') ;;
    --format) choices=$(_babyshark_ask "$verb" --help | sed -n 's/^ *--format NAME//p' | sed 's/,\| or \|(.*)/ /g') ;;
    --mistake | mistakes) choices=$(_babyshark_ask mistakes | grep '^[a-z-]*$') ;;
    gen) choices=$(_babyshark_ask gen | cut -d' ' -f1) ;;
  esac
  if [[ $word == -* ]]; then
    choices=$(_babyshark_ask "$verb" --help | grep -o '^  --[a-z-]*')
  elif ((COMP_CWORD == at)); then
    choices=$(_babyshark_ask --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\).*/\1/p')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}

complete -o default -F _babyshark babyshark
