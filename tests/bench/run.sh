#!/usr/bin/env bash
# Installs what is missing, builds a release in build/bench, and runs the benchmarks: all, or those
# named. See --help.
set -euo pipefail

# shellcheck source=deploy/setup.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../deploy/setup.sh"
cd "$project_root"

install_packages "python3: runs the benchmarks"
if [[ " $* " != *" --help "* ]]; then
    install_packages "${game_packages[@]}" "libcmocka-dev: the build of the tests asks for it" \
        "libvterm-dev: reads the client's screen" "chromium: loads the page" \
        "chromium-driver: drives it" "python3-websocket: tells the driver what to do" \
        "python3-fastjsonschema: the tests' client checks messages with it"
    build build/bench -DCMAKE_BUILD_TYPE=Release -DGOLEMIST_TESTS=ON
fi
exec /usr/bin/python3 tests/bench/run.py --build "$project_root/build/bench" "$@"
