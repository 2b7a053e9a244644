#compdef golemist golemistd golemist-bot
# Completes commands and flags from the program's own --help, and file names otherwise.

local word help
local -a invocation=("$words[1]") offers
help=$("$invocation[@]" --help 2>/dev/null)
for word in "${(@)words[2,CURRENT-1]}"; do
    if [[ $word != -* && $help == *$'\n  '"$word"[$' \n']* ]]; then
        invocation+=("$word")
        help=$("$invocation[@]" --help 2>/dev/null)
    fi
done

if [[ $PREFIX == -* ]]; then
    offers=(${(f)"$(sed -n 's/^  --\(\[no-\]\)\{0,1\}\([a-z-]*\).*/--\2/p' <<<"$help")"})
elif [[ $help != *$'\n  '"$words[CURRENT-1] "[A-Z]* ]]; then
    offers=(${(f)"$(sed -n 's/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help")"})
fi
compadd -a offers || _files
