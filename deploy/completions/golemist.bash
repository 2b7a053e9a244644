# shellcheck shell=bash
# Completes commands and flags from the program's own --help, and file names otherwise.

_golemist_complete() {
    local word help path=("$1")
    help=$("$1" --help 2>/dev/null)
    for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        if [[ $word != -* && $help == *$'\n  '"$word"[$' \n']* ]]; then
            path+=("$word")
            help=$("${path[@]}" --help 2>/dev/null)
        fi
    done

    local offers
    if [[ $2 == -* ]]; then
        offers=$(sed -n 's/^  --\(\[no-\]\)\{0,1\}\([a-z-]*\).*/--\2/p' <<<"$help")
    elif [[ $3 == --* && $help == *$'\n  '"$3 "[!\ ]* ]]; then
        offers=$(sed -n "s/^  $3 \([a-z]*|[a-z|]*\).*/\1/p" <<<"$help" | tr '|' ' ')
    else
        offers=$(sed -n 's/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help")
    fi
    mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$2")
}

complete -o default -F _golemist_complete golemist golemistd golemist-bot
