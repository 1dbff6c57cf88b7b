# shellcheck shell=bash
# Bash completion for jenga. It reads the program's own help, so it cannot fall behind.

_jenga() {
  local -r current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
  local -a command=()
  ((COMP_CWORD > 1)) && command=("${COMP_WORDS[1]}")
  [[ ${COMP_WORDS[1]} == classic ]] && ((COMP_CWORD > 2)) && command+=("${COMP_WORDS[2]}")

  local help words=''
  help=$("${COMP_WORDS[0]}" "${command[@]}" --help 2>/dev/null)
  if [[ $previous == --* && $help =~ "$previous "([a-z]+(\|[a-z]+)+) ]]; then
    words=${BASH_REMATCH[1]//|/ }
  elif [[ $current == -* ]]; then
    words=$(grep -E '^ +-' <<<"$help" | grep -oE -e '--[a-z-]+')
  else
    words=$(sed -nE 's/^  ([a-z]+)  .*/\1/p' <<<"$help")
  fi
  COMPREPLY=()
  local word
  for word in $words; do
    [[ $word == "$current"* ]] && COMPREPLY+=("$word")
  done
  return 0
}

complete -o default -F _jenga jenga
