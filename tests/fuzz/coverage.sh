#!/usr/bin/env bash
# tests/fuzz/coverage.sh [TARGET...]: runs each target once over all that it has learnt, and prints
# how many lines it reaches in the code that it is for. See run.sh for where that learning is.
set -euo pipefail

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
learnt=$(cd "${GOLEMIST_FUZZ_BUILD:-$project_root/build/tests-sanitize}/fuzz" && pwd)
folder=$project_root/build/fuzz-coverage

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

# A build of its own, since the sanitizers add branches that no sound program takes.
cmake -S "$project_root" -B "$folder" -DCMAKE_C_COMPILER=clang -DCMAKE_BUILD_TYPE=Debug \
    "-DCMAKE_C_FLAGS_DEBUG=-fprofile-instr-generate -fcoverage-mapping" \
    -DGOLEMIST_TESTS=ON -DGOLEMIST_FUZZ=ON -DGOLEMIST_PAGE=OFF >/dev/null
cmake --build "$folder" --parallel "$(nproc)" --target fuzzers >/dev/null
cd "$folder"

[[ $# -gt 0 ]] || set -- "${!code[@]}"
for target in "$@"; do
    rm -f "$target"-*.profraw
    LLVM_PROFILE_FILE=$folder/$target-%m.profraw "tests/fuzz_$target" -runs=0 "$learnt/$target" 2>"$target.log"
    llvm-profdata merge -o "$target.profdata" "$target"-*.profraw
    llvm-cov report "tests/fuzz_$target" -object tests/fuzz/libhosted_arena.so \
        -instr-profile "$target.profdata" 2>>"$target.log" |
        awk -v target="$target" -v code="${code[$target]}" '
            $1 ~ code && $1 ~ /[.]c$/ { all += $8; reached += $8 - $9 }
            END {
                if (all == 0) exit 1
                printf "%s: %d of %d lines, %.0f%%\n", target, reached, all, 100 * reached / all
            }'
done
