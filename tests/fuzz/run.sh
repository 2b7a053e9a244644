#!/usr/bin/env bash
# Runs the fuzzers of a build that has -DGOLEMIST_FUZZ=ON.
set -euo pipefail
here=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)

usage() {
    cat <<'TEXT'
Usage: tests/fuzz/run.sh SECONDS [TARGET...]

Runs each target, by default all, for that long.
  GOLEMIST_FUZZ_JOBS    how many run at once (default: as many as there are cores)
  GOLEMIST_FUZZ_BUILD   the build folder (default: build/tests-sanitize)
  GOLEMIST_FUZZ_SEED    libFuzzer's seed (default: 1)

What a target has learnt is kept in BUILD/fuzz/TARGET, and a find in BUILD/fuzz/TARGET-crash-*.
To see a find again, give its file to the program BUILD/tests/fuzz_TARGET.
TEXT
}

if [[ ! ${1:-} =~ ^[1-9][0-9]*$ ]]; then
    usage >&2
    exit 2
fi
seconds=$1
shift
build=$(cd "${GOLEMIST_FUZZ_BUILD:-$here/../../build/tests-sanitize}" && pwd)
targets=("$@")
if [[ ${#targets[@]} -eq 0 ]]; then
    for source in "$here"/fuzz_*.c; do
        name=$(basename "$source" .c)
        targets+=("${name#fuzz_}")
    done
fi

# Databases in memory, where there is such a folder, spare the servers their syncs.
[[ -w /dev/shm ]] && export TMPDIR=/dev/shm
TMPDIR=$(mktemp -d)
export TMPDIR
trap 'rm -rf "$TMPDIR"' EXIT

# An input that is a run of choices needs no true example, only something long to start from.
seed_with_noise() {
    LC_ALL=C awk -v folder="$1" 'BEGIN {
        srand(1)
        for (file = 0; file < 8; file++)
            for (byte = 0; byte < 300; byte++)
                printf "%c", 1 + int(rand() * 255) >(folder "/noise" file)
    }'
}

fuzz() {
    local target=$1 work=$build/fuzz/$1
    local options=(-max_total_time="$seconds" -seed="${GOLEMIST_FUZZ_SEED:-1}" -timeout=60
        -len_control=0 -print_funcs=0 -artifact_prefix="$work-" "$work")
    mkdir -p "$work"
    if [[ -d $here/seeds/$target ]]; then
        options+=(-max_len=4096 -dict="$here/json.dict" "$here/seeds/$target")
    else
        options+=(-max_len=400)
        seed_with_noise "$work"
    fi
    if "$build/tests/fuzz_$target" "${options[@]}" >"$work.log" 2>&1; then
        echo "$target: $(grep -E '^#[0-9]+.DONE' "$work.log")"
    else
        grep -v -E '^#[0-9]+\s' "$work.log" | tail -n 60
        echo "$target: FAILED. All of its output is in $work.log."
        touch "$TMPDIR/failed"
    fi
}

for target in "${targets[@]}"; do
    while [[ $(jobs -r | wc -l) -ge ${GOLEMIST_FUZZ_JOBS:-$(nproc)} ]]; do
        wait -n
    done
    fuzz "$target" &
done
wait
[[ ! -e $TMPDIR/failed ]]
