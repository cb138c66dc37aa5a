# shellcheck shell=bash
# Bash completion for monocert and monocert-verify. Commands, options and their values are read from the programs
# themselves. Where nothing is offered, bash completes a file's name.

_monocert_words() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2" || true)
}

_monocert() {
  local program=$1 current=$2 previous=$3 command='' commands usage word
  COMPREPLY=()
  commands=$("$program" --help | sed -n '/^Commands:/,/^$/s/^  \([a-z][a-z]*\) .*/\1/p')
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    [[ $word == -- ]] && return
    [[ -z $command && $'\n'$commands$'\n' == *$'\n'"$word"$'\n'* ]] && command=$word
  done
  # Bash splits `--option=value` into three words.
  [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}
  usage=$("$program" ${command:+"$command"} --help)
  if [[ $previous == --format ]]; then
    _monocert_words 'text json sarif markdown dot html' "$current"
  elif [[ $previous == --dump ]]; then
    _monocert_words "$("$program" emit --dump list | cut -d ' ' -f 1)" "$current"
  elif [[ $previous == -o || ($previous == --* && $usage =~ "$previous "[A-Z]) ]]; then
    return
  elif [[ $current == -* ]]; then
    _monocert_words "$(grep -oE -- '--[a-z-]+' <<<"$usage" | sort -u)" "$current"
  elif [[ $command == explain ]]; then
    _monocert_words "$("$program" explain | grep -oE '\<([EVW]_[A-Z0-9_]+|B[0-9]{3})\>' | sort -u)" "$current"
  elif [[ -z $command ]]; then
    _monocert_words "$commands" "$current"
  fi
}

complete -o default -F _monocert monocert monocert-verify
