#!/usr/bin/env bash
# tests/fuzz/coverage.sh [TARGET...]: runs each target once over all that it has learnt, and prints
# how many of the branches it reaches in the code that it is for. See run.sh for the build folder.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
build=$(cd "${GOLEMIST_FUZZ_BUILD:-$here/../../build/tests-sanitize}" && pwd)

declare -A code=(
    [art]='common/art/'
    [battle]='common/(rules|codec)/battle/'
    [client]='client/(core|link|screens)/'
    [content]='common/content/'
    [expedition]='common/(rules/|codec/)?expedition/'
    [gate]='server/api/[a-z_]+[.]c|server/session/'
    [import]='common/codec/golemist/(stored|loadouts)[.]c'
    [json]='common/json/(parse|print|pen|read)[.]c'
    [mod]='common/content/'
    [proxy]='common/net/proxy[.]c'
    [replay]='common/replay/'
    [requests]='server/(api|arena|accounts|chat)/'
    [sound]='client/sound/'
    [web]='server/web/(request|site)[.]c|common/net/websocket[.]c'
)

[[ $# -gt 0 ]] || set -- "${!code[@]}"
for target in "$@"; do
    "$build/tests/fuzz_$target" -runs=0 -print_coverage=1 "$build/fuzz/$target" 2>&1 |
        awk -v target="$target" -v code="${code[$target]}" '
            /^(UN)?COVERED_FUNC:/ && $NF ~ code && !seen[$NF]++ {
                split($5, edges, "/")
                reached += edges[1]
                all += edges[2]
            }
            END { printf "%s: %d of %d, %.0f%%\n", target, reached, all, 100 * reached / all }'
done
