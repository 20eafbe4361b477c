#compdef babyshark
# It asks babyshark for the commands, flags and names, so it cannot fall behind.

local -a ask=($words[1] --lang en --color never) choices

while [[ $words[2] == --(lang|color) ]] && ((CURRENT > 3)); do
  words[2,3]=()
  ((CURRENT -= 2))
done

if [[ $PREFIX == -* ]]; then
  choices=(${(f)"$($ask $words[2] --help | sed -n 's/^  \(--[a-z-]*\)[ A-Z]*  /\1:/p')"})
  _describe option choices
  return
fi

case $words[CURRENT-1] in
  --lang) compadd en ko ;;
  --color) compadd auto always never ;;
  --as) compadd $($ask check --help | sed -n 's/^ *--as NAME//p' | sed 's/,\| or / /g') ;;
  --format) compadd $($ask $words[2] --help | sed -n 's/^ *--format NAME//p' | sed 's/,\| or \|(.*)/ /g') ;;
  --mistake | mistakes) compadd $($ask mistakes | grep '^[a-z-]*$') ;;
  gen) compadd $($ask gen | cut -d' ' -f1) ;;
  *)
    if ((CURRENT == 2)); then
      choices=(${(f)"$($ask --help | sed -n '/^Commands:/,/^$/s/^  \([a-z]*\) */\1:/p')"})
      _describe command choices
    fi
    _files
    ;;
esac
