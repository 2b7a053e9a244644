#!/bin/sh
# Builds a release in build/bench and runs the benchmarks: all, or those named. See --help.
set -eu
root=$(cd "$(dirname "$0")/../.." && pwd)
build=$root/build/bench
cmake -S "$root" -B "$build" -DCMAKE_BUILD_TYPE=Release -DGOLEMIST_TESTS=ON >/dev/null
cmake --build "$build" --parallel "$(nproc)" \
    --target golemist golemistd bench_decisions bench_floor bench_load >/dev/null
exec /usr/bin/python3 "$root/tests/bench/run.py" --build "$build" "$@"
