# Checks the includes of C files against layers.txt, which is the first file that it is given.

function expand(words, list, count, i, all) {
    count = split(words, list, " ")
    for (i = 1; i <= count; i++)
        all = all " " (list[i] in rows && list[i] ~ /^[A-Z]+$/ ? rows[list[i]] : list[i])
    return all
}

# The nearest folder at or above the path that has a row.
function layer_of(path) {
    while (sub(/\/[^\/]*$/, "", path))
        if (path in rows)
            return path
    return ""
}

# True when one of the words is the header, a folder above it, or the start of an outside header.
function names(words, header, list, count, i) {
    count = split(words, list, " ")
    for (i = 1; i <= count; i++)
        if (header == list[i] || index(header, list[i] (list[i] ~ /^</ ? "" : "/")) == 1)
            return 1
    return 0
}

function refuse(why) {
    print FILENAME ":" FNR ": " why " (see .ci/layers.txt)"
    failed = 1
}

NR == FNR {
    if (NF > 0 && $1 !~ /^#/) {
        name = $1
        $1 = ""
        rows[name] = expand($0)
        for (field = 2; field <= NF; field++)
            if ($field ~ /^</)
                guarded = guarded " " $field
    }
    next
}

FNR == 1 {
    layer = layer_of(FILENAME)
    if (layer == "")
        refuse("its folder has no row")
}

$1 == "#include" {
    header = $2
    is_ours = gsub(/"/, "", header) > 0
    if (is_ours && layer_of(header) == layer)
        next
    if ((is_ours || names(guarded, header)) && !names(rows[layer], header))
        refuse(layer " may not include " $2)
}

END {
    exit failed
}
