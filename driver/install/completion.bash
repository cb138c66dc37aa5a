# Bash completion for monocert and monocert-verify. Commands, options and codes are read from the programs themselves.

_monocert_words() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$2" || true)
}

_monocert() {
  local program=$1 current=$2 previous=$3 command='' word
  COMPREPLY=()
  for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
    case $word in
      --) return ;;
      run | build | emit | check | certify | audit | why | explain) command=${command:-$word} ;;
    esac
  done
  if [[ $previous == --format ]]; then
    _monocert_words 'text json sarif markdown dot html' "$current"
  elif [[ $current == -* ]]; then
    _monocert_words "$("$program" ${command:+"$command"} --help | grep -oE -- '--[a-z-]+' | sort -u)" "$current"
  elif [[ $command == explain ]]; then
    _monocert_words "$("$program" explain | grep -oE '\<([EVW]_[A-Z0-9_]+|B[0-9]{3})\>' | sort -u)" "$current"
  elif [[ -z $command && $program != *-verify ]]; then
    _monocert_words 'run build emit check certify audit why explain' "$current"
  fi
}

complete -o default -F _monocert monocert monocert-verify
