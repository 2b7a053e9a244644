# Completes commands and flags from the program's own --help, and file names otherwise.

function __golemist_offers
    set -l words (commandline -opc)
    set -l invocation $words[1]
    set -l help ($invocation --help 2>/dev/null)
    for word in $words[2..-1]
        if contains -- $word (string replace -rf '^  ([a-z][a-z-]*).*' '$1' -- $help)
            set -a invocation $word
            set help ($invocation --help 2>/dev/null)
        end
    end
    if string match -q -- '-*' (commandline -ct)
        string replace -rf '^  --(?:\[no-\])?([a-z-]+).*' -- '--$1' $help
    else
        string replace -rf '^  ([a-z][a-z-]*).*' '$1' -- $help
    end
end

complete -c (status basename | string replace .fish '') -a '(__golemist_offers)'
