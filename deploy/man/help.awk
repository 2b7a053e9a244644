# Turns the output of --help into scdoc. `depth` is 0 for the program, and more for its commands.

function escaped(text) {
    gsub(/[\\*_]/, "\\\\&", text)
    sub(/^[-.#;[|]/, "\\\\&", text)
    return text
}

NR == 1 {
    sub(/^Usage: /, "")
    print depth == 0 ? "# SYNOPSIS\n\n*" escaped($0) "*" : "\n## " escaped($0)
    next
}

# The program's own page says these once.
depth > 0 && /^  --(help|version) / { next }

/^(Commands|Options|Settings).*:$/ {
    sub(/:$/, "", $1)
    if (depth == 0)
        print "\n# " toupper($1) "\n"
    next
}

/^  [^ ]/ {
    term = substr($0, 3)
    text = ""
    if (match(term, /  +/)) {
        text = substr(term, RSTART + RLENGTH)
        term = substr(term, 1, RSTART - 1)
    }
    print "\n*" escaped(term) "*"
    if (text != "")
        print "\t" escaped(text)
    next
}

/^   / {
    sub(/^ +/, "")
    print "\t" escaped($0)
    next
}

{ print escaped($0) }
