#!/usr/bin/env bash
# build.sh PROGRAM PAGE.scd OUTPUT.gz
# Builds a manual page. Its line "@HELP@" becomes what --help says of the program and each of its
# commands, so that the options are written only in the program's own tables.
set -euo pipefail
program=$1 page=$2 output=$3

describe() {
    local help command
    help=$("$program" "$@" --help)
    awk -v depth=$# -f "$(dirname "$0")/help.awk" <<<"$help"
    sed -n '/^Commands (each/,/^$/s/^  \([a-z][a-z-]*\).*/\1/p' <<<"$help" | while read -r command; do
        describe "$@" "$command"
    done
}

{
    sed '/^@HELP@$/,$d' "$page"
    describe
    sed '1,/^@HELP@$/d' "$page"
} | cat -s | scdoc | gzip -9n >"$output.new"
mv "$output.new" "$output"
